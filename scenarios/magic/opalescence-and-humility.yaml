title:
  en: "Opalescence and Humility: an effect that has begun goes on"
  fr: "Opalescence et Humility : un effet entamé va jusqu'au bout"
about:
  en: >-
    Opalescence makes Humility a creature, so Humility removes its own ability. But an effect that
    has begun to apply in one layer still applies in the later ones (613.6).
  fr: >-
    L'Opalescence fait de Humility une créature, qui perd donc sa propre capacité. Mais un effet qui
    a commencé à s'appliquer dans une couche s'applique encore dans les suivantes (613.6).
level: 3
mana: assumed
players:
  Maya:
    battlefield: [Opalescence]
    hand: [Humility]
  Theo:
    battlefield: [Exalted Angel]
script:
  - {player: Maya, cast: Humility}
  - resolve: all
  - player: Theo
    claim: {cards: {Exalted Angel: {power: 4}}}
    ruling: rejected
    note:
      en: >-
        Humility still sets every creature to 1/1. Being newer than Opalescence, it does so to
        itself too.
      fr: >-
        Humility fixe toujours chaque créature à 1/1. Comme son effet est plus récent que celui de
        l'Opalescence, cela vaut aussi pour elle-même.
  - expect: {cards: {Exalted Angel: {power: 1}, Humility: {power: 1, toughness: 1}}}
