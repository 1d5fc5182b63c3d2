title:
  en: "Each player blocks only for themselves"
  fr: "Chacun ne bloque que pour soi"
about:
  en: >-
    Attackers may be split among several opponents. A player can block only those that attack them
    or their own planeswalkers (802.4a).
  fr: >-
    Les attaquants peuvent être répartis entre plusieurs adversaires. Un joueur ne peut bloquer que
    ceux qui l'attaquent, lui ou ses planeswalkers (802.4a).
level: 1
players:
  Ann:
    battlefield: [Grizzly Bears, Wild Mongrel]
  Bob: {}
  Cleo:
    battlefield: [Aerie Worshippers]
script:
  - {player: Ann, attack: {Grizzly Bears: Bob, Wild Mongrel: Cleo}}
  - {player: Cleo, block: {Aerie Worshippers: Grizzly Bears}, ruling: illegal, rule: 509.1a}
  - {player: Cleo, block: {Aerie Worshippers: Wild Mongrel}, ruling: legal}
  - go_to: postcombat_main
  - expect: {life: {Bob: 18, Cleo: 20}}
