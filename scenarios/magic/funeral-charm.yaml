title:
  en: "Funeral Charm: a window between the draw and the main phase"
  fr: "Charme funéraire : une fenêtre entre la pioche et la phase principale"
about:
  en: >-
    Players get priority in the draw step, after the card is drawn. A sorcery has to wait for the
    main phase, so an instant can take it away first.
  fr: >-
    Les joueurs reçoivent la priorité pendant l'étape de pioche, une fois la carte piochée. Un rituel
    doit attendre la phase principale : un éphémère peut donc le faire défausser avant.
level: 2
players:
  Alexander:
    battlefield: [4 Swamp]
    library: [Damnation, 10 Swamp]
  Caesar:
    battlefield: [Swamp, Dauthi Slayer]
    hand: [Funeral Charm]
start: {player: Alexander, step: draw}
script:
  - player: Alexander
    cast: Damnation
    at: precombat_main
    ruling: illegal
    rule: 117.4
    note:
      en: Reaching the main phase takes a pass from both players, and Caesar never gave one.
      fr: Pour arriver à la phase principale, il faut que les deux joueurs passent. Caesar ne l'a pas fait.
  - {player: Caesar, cast: Funeral Charm, modes: [1], targets: [Alexander], before: Damnation}
  - expect: {step: draw, stack: [Funeral Charm]}
  - {player: Alexander, cast: Damnation, ruling: illegal, rule: 307.1}
  - resolve: top
  - expect: {zones: {Alexander: {hand: 0, graveyard: [Damnation]}}, cards: {Dauthi Slayer: {zone: battlefield}}}
