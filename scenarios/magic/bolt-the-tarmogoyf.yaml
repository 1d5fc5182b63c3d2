title:
  en: "Tarmogoyf: damage is checked after the spell has gone"
  fr: "Tarmogoyf : les blessures sont vérifiées après le départ du sort"
about: &point
  en: >-
    Damage does not destroy a creature by itself: a state-based action does, once the spell has
    finished resolving and is in the graveyard (704.3).
  fr: >-
    Les blessures ne détruisent pas une créature par elles-mêmes : c'est une action basée sur un
    état qui le fait, une fois le sort résolu et mis au cimetière (704.3).
level: 2
mana: assumed
players:
  Maya:
    hand: [Lightning Bolt]
    graveyard: [Mountain]
  Theo:
    battlefield: [Tarmogoyf]
    graveyard: [Rampant Growth]
script:
  - expect: {cards: {Tarmogoyf: {power: 2, toughness: 3}}}
  - {player: Maya, cast: Lightning Bolt, targets: [Tarmogoyf]}
  - resolve: all
  - player: Theo
    claim: {cards: {Tarmogoyf: {zone: battlefield}}}
    ruling: upheld
    note:
      en: >-
        The Bolt is the first instant in a graveyard. When the game looks, it sees a 3/4 with 3
        damage.
      fr: >-
        La Foudre est le premier éphémère dans un cimetière. Au moment de la vérification, la
        créature est une 3/4 avec 3 blessures.
  - expect: {cards: {Tarmogoyf: {toughness: 4, damage: 3}}}
auto_questions: none
quiz:
  - ask:
      en: Does Tarmogoyf survive the Bolt?
      fr: Le Tarmogoyf survit-il à la Foudre ?
    answer: yes
    why: *point
    after: 2
    check: {cards: {Tarmogoyf: {zone: battlefield}}}
