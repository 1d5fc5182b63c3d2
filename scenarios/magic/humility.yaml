title:
  en: "Humility and Muraganda Petroglyphs: layers"
  fr: "Humility et les Pétroglyphes de Muraganda : les couches"
about:
  en: >-
    Effects apply by kind, whichever came first: abilities are removed, then size is set, then
    bonuses and counters are added. Run this with --explain "Stone Owl" to see each layer.
  fr: >-
    Les effets s'appliquent par catégorie, quel que soit leur ordre d'arrivée : on retire les
    capacités, on fixe la force et l'endurance, puis on ajoute bonus et marqueurs. L'option `--explain "Stone Owl"` montre chaque couche.
level: 3
mana: assumed
cards:
  Stone Owl: {type: Artifact Creature — Bird, power: 0, toughness: 5, keywords: [flying, indestructible]}
players:
  Maya:
    battlefield: [Muraganda Petroglyphs, {card: Stone Owl, counters: {+1/+1: 1}}]
  Theo:
    hand: [Humility]
start: {player: Theo}
script:
  - expect: {cards: {Stone Owl: {power: 1, toughness: 6}}}
  - {player: Theo, cast: Humility}
  - resolve: all
  - player: Theo
    claim: {cards: {Stone Owl: {power: 1, toughness: 1}}}
    ruling: rejected
    note:
      en: >-
        Humility is the newest effect, but age only settles the order within one layer.
      fr: >-
        Humility est l'effet le plus récent, mais l'ancienneté ne départage que les effets d'une
        même couche.
  - player: Maya
    claim: {cards: {Stone Owl: {has: [indestructible]}}}
    ruling: rejected
    note:
      en: >-
        Indestructible has been an ability since 2013, and goes with the others.
      fr: >-
        L'indestructible est une capacité depuis 2013, et disparaît avec les autres.
  - expect: {cards: {Stone Owl: {power: 4, toughness: 4}}}
