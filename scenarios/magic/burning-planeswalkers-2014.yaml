title:
  en: "Damaging a planeswalker under the 2014 rules"
  fr: "Blesser un planeswalker selon les règles de 2014"
about:
  en: >-
    In 2014 a burn spell was aimed at the player. As the damage was dealt, its controller could move
    all of it to one of that player's planeswalkers.
  fr: >-
    En 2014, un sort de blessures visait le joueur. Au moment de les infliger, son contrôleur
    pouvait toutes les reporter sur un planeswalker de ce joueur.
level: 3
fixed_rules: true
rules: 2014
mana: assumed
players:
  Maya:
    hand: [Earthquake, Lightning Bolt]
  Theo:
    battlefield: [{card: Nissa Revane, counters: {loyalty: 4}}]
script:
  - {player: Maya, cast: Lightning Bolt, targets: [Nissa Revane], ruling: illegal, rule: [601.2c, 306.7]}
  - {player: Maya, cast: Lightning Bolt, targets: [Theo]}
  - resolve: all
  - {player: Maya, choose: Nissa Revane}
  - player: Maya
    cast: Earthquake
    x: 1
    note:
      en: >-
        No target is needed. Any noncombat damage to an opponent will do.
      fr: >-
        Aucune cible n'est requise : toute blessure infligée hors combat à un adversaire convient.
  - resolve: all
  - {player: Maya, choose: Nissa Revane}
  - expect: {life: {Maya: 19, Theo: 20}, cards: {Nissa Revane: {zone: graveyard}}}
