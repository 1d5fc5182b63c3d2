title:
  en: "Shields that prevent or redirect damage"
  fr: "Les boucliers qui préviennent ou redirigent les blessures"
about:
  en: >-
    "The next 3 damage" sets up a shield that wears away point by point. It has to be there before
    the damage, and what is left of it ends with the turn.
  fr: >-
    Prévenir les prochaines blessures crée un bouclier qui s'use point par point. Il doit être en
    place avant les blessures, et ce qu'il en reste disparaît avec le tour.
level: 2
mana: assumed
players:
  Maya:
    hand: [Shock, Lightning Bolt]
  Theo:
    battlefield: [Nomads en-Kor, Aerie Worshippers]
    hand: [Healing Salve]
script:
  - {player: Maya, cast: Shock, targets: [Nomads en-Kor]}
  - {player: Theo, cast: Healing Salve, modes: [2], targets: [Aerie Worshippers], hold: true}
  - player: Theo
    activate: Nomads en-Kor
    targets: [Aerie Worshippers]
    times: 2
    note:
      en: >-
        Each activation moves one point, and the Salve waits where the damage will land.
      fr: >-
        Chaque activation déplace une blessure, et l'Onguent attend là où elles arriveront.
  - resolve: all
  - {player: Maya, cast: Lightning Bolt, targets: [Aerie Worshippers]}
  - resolve: all
  - player: Theo
    claim: {cards: {Aerie Worshippers: {damage: 0}}}
    ruling: rejected
    note:
      en: >-
        Only one point of the shield was left.
      fr: >-
        Il ne restait qu'un point au bouclier.
  - expect: {cards: {Aerie Worshippers: {damage: 2}, Nomads en-Kor: {zone: battlefield, damage: 0}}}
