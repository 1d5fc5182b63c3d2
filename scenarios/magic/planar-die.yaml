title:
  en: "The planar die costs more each time"
  fr: "Le dé planaire coûte plus cher à chaque lancer"
about:
  en: >-
    Rolling is a special action with a sorcery's timing. The first roll of a turn is free, the next
    costs one mana, then two. A roll that a card makes is not counted.
  fr: >-
    Lancer le dé est une action spéciale, aux mêmes moments qu'un rituel. Le premier lancer du tour
    est gratuit, le suivant coûte un mana, puis deux. Un lancer dû à une carte ne compte pas.
level: 3
plane: Panopticon
players:
  Maya:
    battlefield: [Fractured Powerstone, 2 Island]
  Theo: {}
script:
  - {player: Maya, activate: Fractured Powerstone, ability: 2, result: blank}
  - resolve: all
  - player: Maya
    roll: planar
    result: chaos
    note:
      en: >-
        This roll is still free.
      fr: >-
        Ce lancer est encore gratuit.
  - player: Maya
    roll: planar
    result: blank
    ruling: illegal
    rule: 116.2i
    note:
      en: >-
        The roll did not use the stack, but the chaos ability does.
      fr: >-
        Le lancer n'a pas utilisé la pile, mais la capacité de chaos s'y trouve.
  - resolve: all
  - {player: Maya, roll: planar, result: blank}
  - {player: Maya, roll: planar, result: chaos, ruling: illegal, rule: 118.3}
  - expect: {zones: {Maya: {hand: 1}}}
