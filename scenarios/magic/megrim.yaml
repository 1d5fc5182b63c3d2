title:
  en: "Megrim: a trigger in cleanup brings a second cleanup"
  fr: "Céphalalgie : un déclenchement fait recommencer le nettoyage"
about: &point
  en: >-
    The cleanup step usually gives nobody priority. If something triggers in it, players do get
    priority, and the turn cannot end until a cleanup step goes by with nothing happening.
  fr: >-
    D'ordinaire, l'étape de nettoyage ne donne la priorité à personne. Si une capacité s'y
    déclenche, les joueurs la reçoivent, et le tour ne finit qu'après un nettoyage sans histoire.
level: 3
players:
  Alexander:
    hand: [8 Forest]
  Caesar:
    battlefield: [Megrim]
start: {player: Alexander, step: cleanup}
script:
  - expect: {step: cleanup, stack: [Megrim], priority: Alexander, zones: {Alexander: {hand: 7}}}
  - pass: [Alexander, Caesar]
  - expect: {turn: 1, step: cleanup, stack: [], life: {Alexander: 18}}
    note:
      en: >-
        It is still Alexander's turn, and either player could cast an instant. When both pass, a
        new cleanup step begins. With seven cards in hand there is no discard, so it is the last.
      fr: >-
        C'est encore le tour d'Alexander, et chacun pourrait lancer un éphémère. Quand les deux
        passent, un nouveau nettoyage commence. Avec sept cartes en main, pas de défausse : ce sera
        le dernier.
  - pass: [Alexander, Caesar]
  - expect: {turn: 2, active: Caesar, step: upkeep, life: {Alexander: 18}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Megrim's trigger resolves, and then both players pass. What comes next?
      fr: >-
        La capacité déclenchée se résout, puis les deux joueurs passent. Que vient-il ensuite ?
    options:
      - {en: "Caesar's turn", fr: "le tour de Caesar"}
      - {en: "another cleanup step", fr: "une autre étape de nettoyage"}
      - {en: "another end step", fr: "une autre étape de fin"}
    answer: B
    why: *point
    after: 0
