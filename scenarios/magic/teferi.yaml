title:
  en: "Teferi: instants at sorcery speed"
  fr: "Téfeiri : des éphémères à la vitesse d'un rituel"
about:
  en: >-
    Against Teferi a spell needs its caster's own main phase and an empty stack. Abilities are not
    spells, and keep their timing.
  fr: >-
    Face à Téfeiri, un sort exige la phase principale de son lanceur et une pile vide. Les capacités
    ne sont pas des sorts et ne sont pas touchées.
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Drudge Skeletons]
    hand: [Healing Salve]
  Theo:
    battlefield: ["Teferi, Mage of Zhalfir"]
    hand: [Shock]
script:
  - {player: Theo, cast: Shock, targets: [Drudge Skeletons], at: precombat_main}
  - player: Maya
    cast: Healing Salve
    modes: [2]
    targets: [Drudge Skeletons]
    ruling: illegal
    rule: [601.3, 307.5]
    note:
      en: >-
        It is Maya's own main phase, but a response never finds the stack empty.
      fr: >-
        C'est bien la phase principale de Maya, mais une réponse ne trouve jamais la pile vide.
  - {player: Maya, activate: Drudge Skeletons}
  - resolve: all
  - expect: {cards: {Drudge Skeletons: {zone: battlefield, tapped: true}}}
