title:
  en: "Priority goes round the whole table"
  fr: "La priorité fait le tour de la table"
about:
  en: >-
    A spell resolves only when every player has passed in a row, in turn order. Anyone may respond,
    even to a spell that is aimed at someone else (117.4).
  fr: >-
    Un sort ne se résout que lorsque tous les joueurs ont passé l'un après l'autre, dans l'ordre du
    tour. Chacun peut répondre, même à un sort qui vise quelqu'un d'autre (117.4).
level: 1
mana: assumed
passes: explicit
players:
  Ann:
    hand: [Lightning Bolt]
  Bob: {}
  Cleo:
    hand: [Counterspell]
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - pass: Ann
  - player: Cleo
    cast: Counterspell
    targets: [Lightning Bolt]
    ruling: illegal
    rule: 117.1a
    note:
      en: Bob comes first. Cleo gets to see whether he has an answer before spending hers.
      fr: Bob parle d'abord. Cleo peut ainsi voir s'il a une réponse avant de dépenser la sienne.
  - pass: Bob
  - {player: Cleo, cast: Counterspell, targets: [Lightning Bolt], ruling: legal}
  - resolve: all
  - expect: {life: {Bob: 20}}
