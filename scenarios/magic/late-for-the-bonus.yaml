title:
  en: "A spell's bonus misses latecomers; an enchantment's does not"
  fr: "Le bonus d'un sort ignore les retardataires, pas celui d'un enchantement"
about:
  en: >-
    A spell that changes creatures affects those that are there as it resolves. A permanent's static
    ability affects whatever fits it at each moment (611.2c).
  fr: >-
    Un sort qui modifie des créatures affecte celles qui sont là quand il se résout. La capacité
    statique d'un permanent affecte, à chaque instant, tout ce qui lui correspond (611.2c).
level: 1
mana: assumed
players:
  Maya:
    battlefield: [Glorious Anthem, Wild Mongrel]
    hand: [Charge, Grizzly Bears]
  Theo: {}
script:
  - {player: Maya, cast: Charge}
  - resolve: all
  - {player: Maya, cast: Grizzly Bears}
  - resolve: all
  - player: Maya
    claim: {cards: {Grizzly Bears: {power: 4}}}
    ruling: rejected
    note:
      en: The Bears get the Anthem's bonus, but came too late for the Charge.
      fr: Les Grizzlis profitent de l'Antienne, mais sont arrivés trop tard pour la Charge.
  - expect: {cards: {Grizzly Bears: {power: 3}, Wild Mongrel: {power: 4}}}
