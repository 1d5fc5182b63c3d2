title:
  en: "Shroud and hexproof"
  fr: "Linceul et défense talismanique"
about:
  en: >-
    Hexproof stops opponents from targeting a permanent. Shroud stops everyone. Neither does
    anything against a spell that has no target.
  fr: >-
    La défense talismanique empêche les adversaires de cibler un permanent ; le linceul en empêche
    tout le monde. Aucun des deux n'arrête un sort sans cible.
level: 1
mana: assumed
cards:
  Fern Stalker: {type: Creature — Cat, power: 2, toughness: 2, keywords: [hexproof]}
players:
  Maya:
    battlefield: [Fern Stalker, Lightning Greaves]
    hand: [Healing Salve]
  Theo:
    hand: [Shock, Wrath of God]
script:
  - player: Maya
    activate: Lightning Greaves
    targets: [Fern Stalker]
    note:
      en: >-
        Hexproof lets Maya's own ability through.
      fr: >-
        La défense talismanique laisse passer la capacité de Maya.
  - {player: Theo, cast: Shock, targets: [Fern Stalker], ruling: illegal, rule: 702.11b}
  - resolve: all
  - player: Maya
    cast: Healing Salve
    modes: [2]
    targets: [Fern Stalker]
    ruling: illegal
    rule: 702.18a
    note:
      en: >-
        The Greaves give shroud, which knows no friends.
      fr: >-
        Les Jambières donnent le linceul, qui ne fait pas d'exception.
  - {player: Theo, cast: Wrath of God, at: {turn: 2, step: precombat_main}}
  - resolve: all
  - expect: {cards: {Fern Stalker: {zone: graveyard}}}
