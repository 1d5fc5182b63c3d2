title:
  en: "Turn to Frog: size is set before bonuses are added"
  fr: "Transformation en grenouille : la base d'abord, les bonus ensuite"
about:
  en: >-
    An effect that sets power and toughness always applies before those that raise or lower them,
    even when it is newer (613.4).
  fr: >-
    Un effet qui fixe la force et l'endurance s'applique toujours avant ceux qui les augmentent ou
    les réduisent, même s'il est plus récent (613.4).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Grizzly Bears]
    hand: [Giant Growth]
  Theo:
    hand: [Turn to Frog]
script:
  - {player: Maya, cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, attack: [Grizzly Bears]}
  - {player: Theo, cast: Turn to Frog, targets: [Grizzly Bears]}
  - resolve: all
  - player: Maya
    claim: {cards: {Grizzly Bears: {power: 4, toughness: 4}}}
    ruling: upheld
    note:
      en: The base becomes 1/1, and the +3/+3 is added to that.
      fr: La base devient 1/1, et le +3/+3 s'y ajoute.
  - go_to: postcombat_main
  - expect: {life: {Theo: 16}}
