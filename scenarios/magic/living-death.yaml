title:
  en: "Living Death: five triggers from one resolution"
  fr: "Mort vivante : cinq déclenchements pour une seule résolution"
about:
  en: >-
    While Living Death waits on the stack, both players fight over what will be in the graveyards.
    When it finally resolves, five abilities trigger and have to be put in order.
  fr: >-
    Pendant que la Mort vivante attend sur la pile, les joueurs se disputent le contenu des
    cimetières. Quand elle se résout enfin, cinq capacités se déclenchent, qu'il faut ordonner.
level: 3
players:
  Alexander:
    battlefield: [Viridian Emissary, Lifegift, Scrabbling Claws, 5 Swamp]
    hand: [Living Death]
    graveyard: [Argothian Wurm, Shadowborn Demon]
    library: [10 Forest]
  Caesar:
    battlefield: [Blood Artist, Dauthi Slayer, Island, 3 Swamp]
    hand: [Quicken, Mind Extraction, Desecration Demon]
    library: [10 Island]
script:
  - {player: Alexander, cast: Living Death}
  - {player: Caesar, cast: Quicken}
  - resolve: top
  - player: Caesar
    cast: Mind Extraction
    targets: [Caesar]
    paying: [Dauthi Slayer]
    note:
      en: >-
        A sorcery cannot normally be a response, but Quicken allows this one. Caesar's plan is to
        fill the graveyard, so that Living Death has something to bring back.
      fr: >-
        Un rituel ne peut normalement pas servir de réponse, mais la Promptitude le permet.
        Caesar veut remplir son cimetière, pour que la Mort vivante ait quelque chose à ramener.
  - {player: Caesar, choose: Alexander, for: Blood Artist}
  - expect: {stack: [Blood Artist, Mind Extraction, Living Death], priority: Caesar}
  - resolve: top
  - expect: {stack: [Mind Extraction, Living Death], life: {Alexander: 19, Caesar: 21}}
  - resolve: top
  - expect: {stack: [Living Death], zones: {Caesar: {graveyard: {Desecration Demon: 1}}}}
  - player: Alexander
    activate: Scrabbling Claws
    ability: 1
    targets: [Desecration Demon]
    ruling: illegal
    rule: 601.2c
    note:
      en: Alexander can only point at Caesar, who then picks which card to exile.
      fr: Alexander ne peut désigner que Caesar, qui choisit ensuite la carte à exiler.
  - {player: Alexander, activate: Scrabbling Claws, ability: 1, targets: [Caesar]}
  - expect: {stack: [Scrabbling Claws, Living Death]}
  - resolve: top
  - player: Caesar
    choose: Desecration Demon
    for: Scrabbling Claws
    note:
      en: Caesar gives up the Demon, though exiling Quicken would have done just as well.
      fr: Caesar renonce au démon, alors que n'importe quelle carte de son cimetière aurait suffi.
  - expect: {stack: [Living Death], cards: {Desecration Demon: {zone: exile}}}
  - resolve: top
    note:
      en: >-
        Living Death works in three stages, not all at once: exile, sacrifice, return. So what is
        sacrificed does not come back. Nobody gets priority between the stages, and every trigger
        waits until the spell is done.
      fr: >-
        La Mort vivante agit en trois temps, et non d'un coup : exil, sacrifice, retour. Ce qui est
        sacrifié ne revient donc pas. Personne ne reçoit la priorité entre-temps, et toutes les
        capacités déclenchées attendent la fin du sort.
  - {player: Alexander, order: [Argothian Wurm, Viridian Emissary, Shadowborn Demon]}
  - {player: Alexander, choose: Dauthi Slayer, for: Shadowborn Demon}
  - {player: Caesar, choose: Alexander, for: Blood Artist}
  - {player: Caesar, choose: Alexander, for: Blood Artist}
  - expect:
      stack: [Blood Artist, Blood Artist, Shadowborn Demon, Viridian Emissary, Argothian Wurm]
      priority: Alexander
    note:
      en: >-
        Blood Artist died together with Viridian Emissary and saw both deaths, hence two triggers.
        Each player orders their own; Caesar's went on last, so they resolve first.
      fr: >-
        L'Artiste de sang, mort en même temps que l'Émissaire viridian, a vu les deux morts, d'où
        deux déclenchements. Chacun ordonne ses capacités ; celles de Caesar, empilées en dernier,
        se résolvent en premier.
  - resolve: top
  - resolve: top
  - expect:
      stack: [Shadowborn Demon, Viridian Emissary, Argothian Wurm]
      life: {Alexander: 17, Caesar: 23}
  - resolve: top
  - expect: {stack: [Viridian Emissary, Argothian Wurm], cards: {Dauthi Slayer: {zone: graveyard}}}
  - resolve: top
  - {player: Alexander, choose: Forest, for: Viridian Emissary}
  - expect: {stack: [Lifegift, Argothian Wurm]}
    note:
      en: A new trigger goes on top of those that are left, however long they have been there.
      fr: Une nouvelle capacité déclenchée se place au-dessus de celles qui restent, même plus anciennes.
  - resolve: top
  - {player: Alexander, choose: yes, for: Lifegift}
  - expect: {stack: [Argothian Wurm], life: {Alexander: 18}}
  - resolve: top
  - {player: Alexander, choose: no, for: Argothian Wurm}
  - {player: Caesar, choose: Swamp, for: Argothian Wurm}
  - expect: {stack: [], cards: {Argothian Wurm: {zone: library}, Shadowborn Demon: {zone: battlefield}}}
  - pass: [Alexander, Caesar]
  - expect: {step: beginning_of_combat, life: {Alexander: 18, Caesar: 23}}
auto_questions: [legal, next, priority]
