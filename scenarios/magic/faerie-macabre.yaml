title:
  en: "Faerie Macabre: an ability used from the hand"
  fr: "Færie macabre : une capacité qui s'active depuis la main"
about: &point
  en: >-
    An ability whose cost discards its own card works from the hand. The card is shown, targets are
    chosen, and only then is the cost paid. No spell is cast at any point.
  fr: >-
    Une capacité qui demande de se défausser de sa propre carte fonctionne depuis la main. On montre
    la carte, on choisit les cibles, et on ne paie qu'ensuite. Aucun sort n'est lancé.
level: 2
players:
  Maya:
    battlefield: [Plains]
    hand: [Silence]
    graveyard: [Think Twice]
  Theo:
    hand: [Faerie Macabre]
script:
  - {player: Maya, cast: Silence}
  - resolve: all
  - player: Theo
    activate: Faerie Macabre
    targets: [Think Twice, Faerie Macabre]
    at: end
    ruling: illegal
    rule: 601.2c
    note:
      en: >-
        Targets come before payment, so the Faerie is still in the hand when they are chosen.
      fr: >-
        Les cibles précèdent le paiement : la Færie est encore en main quand on les choisit.
  - player: Theo
    activate: Faerie Macabre
    targets: [Think Twice]
    at: end
    note:
      en: >-
        Silence stops spells. This is an ability.
      fr: >-
        Silence interdit les sorts. Ceci est une capacité.
  - resolve: all
  - expect: {zones: {Maya: {exile: [Think Twice]}, Theo: {graveyard: [Faerie Macabre]}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Silence resolves. Can Theo still use the ability of Faerie Macabre this turn?
      fr: >-
        Silence se résout. Theo peut-il encore utiliser ce tour-ci la capacité de la carte qu'il a en main ?
    answer: yes
    why: *point
    after: 1
    check: {cards: {Think Twice: {zone: exile}}}
