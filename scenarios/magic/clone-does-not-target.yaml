title:
  en: "Clone chooses without targeting"
  fr: "Le Clone choisit sans cibler"
about: &point
  en: >-
    Only the word "target" makes a target. Clone's creature is chosen as it enters, so shroud and
    hexproof do not stop it (115.10a).
  fr: >-
    Il n'y a de cible que si le texte emploie ce mot. La créature à copier est choisie à l'arrivée
    du Clone : ni le linceul ni la défense talismanique ne s'y opposent (115.10a).
level: 2
mana: assumed
players:
  Maya:
    hand: [Clone, Unsummon]
  Theo:
    battlefield: [Exalted Angel, {card: Lightning Greaves, attached_to: Exalted Angel}]
script:
  - {player: Maya, cast: Unsummon, targets: [Exalted Angel], ruling: illegal, rule: 702.18a}
  - {player: Maya, cast: Clone}
  - resolve: all
  - {player: Maya, choose: Theo's Exalted Angel}
  - player: Maya
    claim: {cards: {Maya's Exalted Angel: {power: 4, has: [flying]}}}
    ruling: upheld
    note:
      en: >-
        The copy has flying, which is printed. It has neither shroud nor haste, which come from the
        Greaves.
      fr: >-
        La copie a le vol, qui est imprimé. Elle n'a ni le linceul ni la célérité, qui viennent des
        Jambières.
auto_questions: [legal]
quiz:
  - ask:
      en: Can Clone enter as a copy of the Angel?
      fr: Le Clone peut-il arriver en tant que copie de l'Ange ?
    answer: yes
    why: *point
    after: 2
    check: {cards: {Maya's Exalted Angel: {power: 4}}}
