title:
  en: "Playing a land, and putting one onto the battlefield"
  fr: "Jouer un terrain, ou le mettre sur le champ de bataille"
about:
  en: >-
    A land is played once a turn, in a main phase with the stack empty, and nobody can respond.
    Crucible of Worlds changes where it may come from, not how many. A land that a spell fetches is
    not played.
  fr: >-
    On joue un terrain par tour, en phase principale et pile vide, sans réponse possible. Le Creuset
    des mondes change sa provenance, pas ce nombre. Un terrain apporté par un sort n'est pas joué.
level: 1
players:
  Maya:
    battlefield: [Crucible of Worlds, Forest]
    hand: [Swamp, Rampant Growth]
    graveyard: [Island]
    library: [Plains, 3 Grizzly Bears]
  Theo: {}
script:
  - {player: Maya, play: Island}
  - expect: {stack: [], priority: Maya}
  - player: Maya
    play: Swamp
    ruling: illegal
    rule: 305.2b
    note:
      en: >-
        The land from the graveyard was this turn's land.
      fr: >-
        Le terrain venu du cimetière était le terrain du tour.
  - {player: Maya, cast: Rampant Growth}
  - resolve: all
  - {player: Maya, choose: Plains}
  - expect: {cards: {Plains: {zone: battlefield, tapped: true}}}
