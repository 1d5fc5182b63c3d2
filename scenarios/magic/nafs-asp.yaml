title:
  en: "Nafs Asp: pay before the trigger, not after"
  fr: "Vipère haje : on paie avant le déclenchement, pas après"
about:
  en: >-
    The Asp leaves a delayed trigger for its victim's next draw step. Stopping it is a special
    action, which has to be taken before that step begins.
  fr: >-
    La Vipère laisse une capacité à retardement pour la prochaine étape de pioche de sa victime.
    L'empêcher est une action spéciale, à effectuer avant le début de cette étape.
level: 3
players:
  Maya:
    battlefield: [Nafs Asp]
  Theo:
    battlefield: [Island]
script:
  - {player: Maya, attack: [Nafs Asp]}
  - player: Theo
    end_effect: Nafs Asp
    at: {turn: 2, step: draw}
    ruling: illegal
    rule: 116.2c
    note:
      en: >-
        Theo wanted to see the card first. The ability has triggered, and offers no payment as it
        resolves.
      fr: >-
        Theo voulait d'abord voir sa carte. La capacité s'est déclenchée, et ne propose aucun
        paiement à sa résolution.
  - resolve: all
  - expect: {life: {Theo: 18}}
  - {player: Maya, attack: [Nafs Asp], at: {turn: 3, step: declare_attackers}}
  - {player: Theo, end_effect: Nafs Asp, at: {turn: 4, step: upkeep}}
  - go_to: precombat_main
  - expect: {life: {Theo: 17}}
