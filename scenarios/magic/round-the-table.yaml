title:
  en: "Priority goes round the whole table"
  fr: "La priorité fait le tour de la table"
about: &point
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
auto_questions: none
quiz:
  - ask:
      en: >-
        Ann passes. Who may be the first to respond to the Bolt?
      fr: >-
        Ann passe. Qui peut répondre en premier à son sort ?
    options:
      - {en: "Bob", fr: "Bob"}
      - {en: "Cleo", fr: "Cleo"}
      - {en: "whoever speaks first", fr: "le premier qui parle"}
    answer: A
    why: *point
    after: 1
    check: {priority: Bob}
    check_after: 2
