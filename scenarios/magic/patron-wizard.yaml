title:
  en: "Patron Wizard: priority after each resolution"
  fr: "Patron des sorciers : la priorité après chaque résolution"
about: &point
  en: >-
    The stack resolves one object at a time, and players may act in between. Caesar can therefore
    tax Wrath of God one Wizard at a time, and see each answer before tapping the next.
  fr: >-
    La pile se résout un objet à la fois, et l'on peut agir entre deux résolutions. Caesar peut donc
    taxer la Colère de Dieu un sorcier à la fois, et voir chaque réponse avant d'engager le suivant.
level: 2
cards:
  Novice Wizard: {cost: "{U}", type: Creature — Human Wizard, power: 1, toughness: 1}
players:
  Alexander:
    battlefield: [7 Plains]
    hand: [Wrath of God]
  Caesar:
    battlefield: [Patron Wizard, 4 Novice Wizard]
script:
  - {player: Alexander, cast: Wrath of God}
  - {player: Caesar, activate: Patron Wizard, targets: [Wrath of God], paying: [Novice Wizard]}
  - expect: {stack: [Patron Wizard, Wrath of God], priority: Caesar}
  - resolve: top
  - {player: Alexander, choose: yes, for: Patron Wizard}
  - expect: {stack: [Wrath of God], priority: Alexander}
    note:
      en: Paying once does not make the spell safe. It resolves only when both players pass in a row.
      fr: >-
        Payer une fois ne met pas le sort à l'abri. Il ne se résout que si les deux joueurs passent
        à la suite.
  - {player: Caesar, activate: Patron Wizard, targets: [Wrath of God], paying: [Novice Wizard]}
  - resolve: top
    note:
      en: Two untapped Plains cannot cover this tax and three more, so Alexander saves the mana.
      fr: >-
        Deux plaines dégagées ne couvriront pas cette taxe et les trois suivantes : Alexander garde
        son mana.
  - {player: Alexander, choose: no, for: Patron Wizard}
  - expect: {stack: [], zones: {Alexander: {graveyard: [Wrath of God]}, Caesar: {battlefield: 5}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        The ability resolves, and Alexander pays {1}. Can Caesar then tap another Wizard for it before Wrath
        of God resolves?
      fr: >-
        La capacité se résout, et Alexander paie {1}. Caesar peut-il alors engager un autre sorcier pour la
        réactiver avant que le sort d'Alexander se résolve ?
    answer: yes
    why: *point
    after: 2
    check: {stack: [Patron Wizard, Wrath of God]}
    check_after: 7
