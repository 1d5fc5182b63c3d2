title:
  en: "A player who loses takes their cards along"
  fr: "Un joueur éliminé emporte ses cartes"
about: &point
  en: >-
    When a player leaves a multiplayer game, everything that they own leaves too, whoever controls
    it. What they had taken with an effect goes back (800.4a).
  fr: >-
    Quand un joueur quitte une partie multijoueurs, tout ce qu'il possède la quitte aussi, peu
    importe qui le contrôle. Ce dont un effet lui donnait le contrôle est rendu (800.4a).
level: 2
mana: assumed
players:
  Ann:
    battlefield:
      - {card: Exalted Angel, owner: Bob}
      - {card: Control Magic, attached_to: Exalted Angel}
    hand: [Shock]
  Bob:
    life: 2
    battlefield:
      - {card: Grizzly Bears, owner: Cleo}
      - {card: Control Magic, attached_to: Grizzly Bears}
  Cleo: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - player: Ann
    claim: {zones: {Ann: {battlefield: {Exalted Angel: 1}}}}
    ruling: rejected
    note:
      en: Ann controlled the Angel, but it is Bob's card.
      fr: Ann contrôlait l'Ange, mais la carte appartient à Bob.
  - {player: Cleo, claim: {cards: {Grizzly Bears: {controller: Cleo}}}, ruling: upheld}
auto_questions: none
quiz:
  - ask:
      en: Shock resolves. Does Ann keep the Angel?
      fr: Le Choc se résout. Ann garde-t-elle l'Ange ?
    answer: no
    why: *point
    after: 1
    check: {zones: {Ann: {battlefield: {Exalted Angel: 1}}}}
