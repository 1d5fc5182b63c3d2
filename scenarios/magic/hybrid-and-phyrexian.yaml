title:
  en: "Hybrid and Phyrexian mana"
  fr: "Mana hybride et mana phyrexian"
about:
  en: >-
    A hybrid symbol takes either of its colors. A Phyrexian symbol takes its color or 2 life.
    Neither choice changes the color of the spell.
  fr: >-
    Un symbole hybride se paie avec l'une de ses deux couleurs, un symbole phyrexian avec sa couleur
    ou 2 points de vie. Aucun de ces choix ne change la couleur du sort.
level: 1
cards:
  Bog Gardener: {cost: "{B/G}", type: Creature — Elf, power: 1, toughness: 1}
players:
  Maya:
    battlefield: [Forest]
    hand: [Bog Gardener]
  Theo:
    battlefield: [2 Swamp]
    hand: [Doom Blade, Gut Shot]
script:
  - {player: Maya, cast: Bog Gardener}
  - resolve: all
  - player: Theo
    cast: Doom Blade
    targets: [Bog Gardener]
    at: end
    ruling: illegal
    rule: 601.2c
    note:
      en: >-
        Only green mana was spent, and the creature is black and green all the same.
      fr: >-
        Seul du mana vert a été dépensé, mais la créature n'en est pas moins noire et verte.
  - {player: Theo, cast: Gut Shot, targets: [Bog Gardener], pay_life: 1, at: end, ruling: illegal, rule: 107.4f}
  - {player: Theo, cast: Gut Shot, targets: [Bog Gardener], pay_life: 2, at: end}
  - resolve: all
  - expect: {life: {Theo: 18}, cards: {Bog Gardener: {zone: graveyard}}}
