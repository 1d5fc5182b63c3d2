title:
  en: "At an event: the right actions in the wrong order"
  fr: "En tournoi : les bonnes actions dans le désordre"
about: &point
  en: >-
    Strictly, a land must be there before it pays for a spell. At an event, actions made in one go
    may stand if some order of them is legal and nothing was learned in between (MTR 4.3).
  fr: >-
    En toute rigueur, un terrain doit être là avant de payer un sort. En tournoi, des actions faites
    d'un seul geste peuvent être acceptées s'il existe un ordre légal et qu'aucune information n'a
    été gagnée entre-temps (MTR 4.3).
level: 3
passes: tournament
rel: competitive
players:
  Maya:
    battlefield: [Forest]
    hand: [Grizzly Bears, Forest]
  Theo: {}
script:
  - player: Maya
    cast: Grizzly Bears
    ruling: illegal
    rule: 118.3
    note:
      en: Maya puts the Bears and her second land on the table together.
      fr: Maya pose d'un même geste les Grizzlis et son second terrain.
  - {player: Maya, play: Forest}
  - player: Maya
    cast: Grizzly Bears
    ruling: legal
    note:
      en: Theo may ask for the proper order, so as to respond at the right moment.
      fr: Theo peut demander que l'ordre correct soit suivi, pour répondre au bon moment.
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        In one go, Maya puts down Grizzly Bears, then her second Forest, and taps both lands. Theo calls a
        judge. May the play stand?
      fr: >-
        D'un seul geste, Maya pose sa créature, puis sa deuxième Forêt, et engage les deux terrains. Theo
        appelle un arbitre. Le jeu peut-il rester ainsi ?
    answer: yes
    why: *point
    after: 0
