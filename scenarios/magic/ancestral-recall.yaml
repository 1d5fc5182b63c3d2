title:
  en: "Ancestral Recall: \"your turn\" is only an offer"
  fr: "Ancestral Recall : « à toi » n'est qu'une proposition"
about: &point
  en: >-
    Ending the turn is a shortcut over every step that is left. The other player may stop it in any
    of them, and most often picks the end step.
  fr: >-
    Finir son tour est un raccourci qui saute toutes les étapes restantes. L'autre joueur peut
    l'arrêter dans n'importe laquelle, et choisit le plus souvent l'étape de fin.
level: 1
players:
  Alexander:
    battlefield: [2 Forest]
  Caesar:
    battlefield: [Island]
    hand: [Ancestral Recall]
start: {player: Alexander, step: draw}
script:
  - {player: Alexander, propose: end_turn}
  - {player: Caesar, cast: Ancestral Recall, targets: [Caesar]}
  - expect: {active: Alexander, step: end, stack: [Ancestral Recall]}
  - resolve: top
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Caesar: {hand: 3}}, cards: {Island: {tapped: false}}}
    note:
      en: The Island untapped right afterwards, so Caesar starts this turn with the cards and the mana.
      fr: L'île s'est dégagée juste après ; Caesar commence donc son tour avec les cartes et le mana.
auto_questions: none
quiz:
  - ask:
      en: >-
        Alexander says "Your turn". Can Caesar still cast Ancestral Recall during Alexander's turn?
      fr: >-
        Alexander dit « À toi ». Caesar peut-il encore lancer son éphémère pendant le tour d'Alexander ?
    answer: yes
    why: *point
    after: 0
    check: {active: Alexander, stack: [Ancestral Recall]}
    check_after: 2
