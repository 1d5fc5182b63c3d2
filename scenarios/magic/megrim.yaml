title:
  en: "Megrim: a trigger in cleanup brings a second cleanup"
  fr: "Céphalalgie : un déclenchement fait recommencer le nettoyage"
about:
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
