title:
  en: "Suspending is not casting, but has the same timing"
  fr: "Suspendre n'est pas lancer, mais se fait aux mêmes moments"
about:
  en: >-
    Suspending a card is a special action. It is allowed only when the card could begin to be cast,
    so whatever forbids the spell forbids suspending it too.
  fr: >-
    Suspendre une carte est une action spéciale. Elle n'est permise que lorsqu'on pourrait commencer
    à lancer la carte : ce qui interdit le sort interdit aussi de le suspendre.
level: 2
cards:
  Drowsy Mammoth: {cost: "{6}{G}", type: Creature — Elephant, power: 6, toughness: 6, keywords: ["suspend 3—{G}"]}
players:
  Maya:
    battlefield: [Forest, 2 Island]
    hand: [Drowsy Mammoth, 2 Ancestral Vision]
  Theo:
    battlefield: [Aether Storm, Plains]
    hand: [Silence]
script:
  - {player: Maya, suspend: Drowsy Mammoth, ruling: illegal, rule: [116.2f, 601.3]}
  - player: Maya
    suspend: Ancestral Vision
    note:
      en: >-
        Aether Storm has nothing against sorceries.
      fr: >-
        Aether Storm n'a rien contre les rituels.
  - expect: {stack: [], zones: {Maya: {exile: [Ancestral Vision]}}}
  - {player: Theo, cast: Silence, at: beginning_of_combat}
  - player: Maya
    suspend: Ancestral Vision
    at: postcombat_main
    ruling: illegal
    rule: [116.2f, 601.3]
    note:
      en: >-
        Maya argues that nothing is being cast. That is true, and does not help.
      fr: >-
        Maya fait valoir que rien n'est lancé. C'est exact, et cela n'y change rien.
