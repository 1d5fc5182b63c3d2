title:
  en: "At an event: an answer to \"go\" is in the end step"
  fr: "En tournoi : répondre à « à toi », c'est agir à l'étape de fin"
about: &point
  en: >-
    A player who interrupts "go" acts in the end step, unless they name another moment. The active
    player gets priority back, but not their main phase (MTR 4.2).
  fr: >-
    Le joueur qui interrompt un « à toi » agit à l'étape de fin, sauf s'il précise un autre moment.
    Le joueur actif récupère la priorité, mais pas sa phase principale (MTR 4.2).
level: 2
mana: assumed
passes: tournament
players:
  Maya:
    battlefield: [Grizzly Bears]
    hand: [Shock]
  Theo:
    hand: [Unsummon]
start: {step: postcombat_main}
script:
  - {player: Maya, propose: end_turn}
  - {player: Theo, cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, cast: Grizzly Bears, ruling: illegal, rule: 302.1}
  - player: Maya
    cast: Shock
    targets: [Theo]
    ruling: legal
    note:
      en: The turn is not over, so an instant is still possible.
      fr: >-
        Le tour n'est pas fini : un éphémère reste possible.
  - expect: {step: end}
auto_questions: none
quiz:
  - ask:
      en: >-
        In her second main phase Maya says "Go", and Theo answers with Unsummon on the Bears. Can Maya cast
        them again this turn?
      fr: >-
        Pendant sa seconde phase principale, Maya dit « À toi », et Theo répond en lui renvoyant sa créature
        en main. Peut-elle la relancer ce tour-ci ?
    answer: no
    why: *point
    after: 0
    check: {step: postcombat_main}
    check_after: 3
