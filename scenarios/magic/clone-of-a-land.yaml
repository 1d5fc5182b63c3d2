title:
  en: "Copying an animated land gives a land"
  fr: "Copier un terrain animé donne un terrain"
about: &point
  en: >-
    An effect that turns a land into a creature is not copied. Clone may choose it, since it is a
    creature now, but gets only what is printed (707.2).
  fr: >-
    L'effet qui fait d'un terrain une créature n'est pas copié. Le Clone peut le choisir, puisque
    c'est alors une créature, mais ne reçoit que ce qui est imprimé (707.2).
level: 3
mana: assumed
players:
  Maya:
    battlefield: [Mutavault]
    hand: [{card: Clone, id: Alpha}]
  Theo: {}
script:
  - {player: Maya, activate: Mutavault, ability: 2}
  - resolve: all
  - {player: Maya, cast: Clone}
  - resolve: all
  - {player: Maya, choose: Mutavault}
  - player: Maya
    claim: {cards: {Alpha: {types: [land, creature]}}}
    ruling: rejected
    note:
      en: The copy does have the ability, so Maya can pay {1} to animate it too.
      fr: >-
        La copie a bien la capacité : Maya peut payer {1} pour l'animer à son tour.
  - expect: {cards: {Alpha: {zone: battlefield, types: [land]}}}
auto_questions: none
quiz:
  - ask:
      en: Clone copies Mutavault. Is the copy a creature?
      fr: Le Clone copie le Mutecaveau. La copie est-elle une créature ?
    answer: no
    why: *point
    after: 3
    check: {cards: {Alpha: {types: [land, creature]}}}
