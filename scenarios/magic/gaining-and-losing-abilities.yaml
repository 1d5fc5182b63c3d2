title:
  en: "Gaining and losing abilities: the newer effect wins"
  fr: "Gagner et perdre des capacités : l'effet le plus récent l'emporte"
about:
  en: >-
    Effects that add abilities and effects that remove them share a layer, and apply from oldest to
    newest. "Loses all abilities" does not stop one from being gained later (613.7).
  fr: >-
    Les effets qui ajoutent des capacités et ceux qui en retirent sont dans la même couche, et
    s'appliquent du plus ancien au plus récent. Perdre toutes ses capacités n'empêche pas d'en
    acquérir ensuite (613.7).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Grizzly Bears]
    hand: [Jump]
  Theo:
    battlefield: [Wild Mongrel]
    hand: [Turn to Frog]
script:
  - {player: Maya, cast: Jump, targets: [Grizzly Bears]}
  - {player: Theo, cast: Turn to Frog, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, attack: [Grizzly Bears]}
  - player: Theo
    block: {Wild Mongrel: Grizzly Bears}
    ruling: illegal
    rule: 702.9b
    note:
      en: >-
        Theo responded, so his spell resolved first and is the older effect. He should have let Jump
        resolve.
      fr: >-
        Theo a répondu : son sort s'est résolu le premier, et son effet est le plus ancien. Il
        aurait dû laisser le Saut se résoudre.
  - go_to: postcombat_main
  - expect: {life: {Theo: 19}}
