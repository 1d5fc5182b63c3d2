title:
  en: "At an event: a missed trigger"
  fr: "En tournoi : un déclenchement manqué"
about: &point
  en: >-
    Each player answers for their own triggers. One that is forgotten did not happen, and if it is
    noticed soon enough the opponent decides whether it still does.
  fr: >-
    Chacun répond de ses propres déclenchements. Celui qui est oublié n'a pas eu lieu et, s'il est
    remarqué assez tôt, l'adversaire décide s'il a lieu quand même.
level: 3
rel: competitive
players:
  Ann:
    battlefield: [Lifegift]
    hand: [Forest]
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - go_to: end
  - player: Ann
    missed: Lifegift
    ruling: illegal
    rule: 603.3
    note:
      en: Bob did not have to point it out. The trigger only helps Ann, so there is no Warning.
      fr: Bob n'avait pas à le signaler. La capacité ne fait qu'aider Ann, donc pas d'avertissement.
  - expect: {life: {Ann: 20}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Ann plays her Forest, forgets Lifegift, and remembers it in her end step. Who decides whether the
        trigger goes on the stack?
      fr: >-
        Ann joue sa Forêt, oublie sa capacité déclenchée, et s'en souvient à son étape de fin. Qui décide si
        elle va sur la pile ?
    options:
      - {en: "Ann", fr: "Ann"}
      - {en: "Bob", fr: "Bob"}
      - {en: "nobody: it always does", fr: "personne : elle y va toujours"}
    answer: B
    why: *point
    after: 0
