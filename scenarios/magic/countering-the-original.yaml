title:
  en: "A copy is a spell of its own"
  fr: "Une copie est un sort à part entière"
about:
  en: >-
    Once a copy is on the stack it no longer depends on the original. Countering one leaves the
    other (707.10).
  fr: >-
    Une fois sur la pile, la copie ne dépend plus de l'original. Contrecarrer l'un laisse l'autre
    intact (707.10).
level: 2
mana: assumed
players:
  Maya:
    hand: [{card: Lightning Bolt, id: Alpha}, Twincast]
  Theo:
    hand: [Counterspell]
script:
  - {player: Maya, cast: Lightning Bolt, targets: [Theo], hold: true}
  - {player: Maya, cast: Twincast, targets: [Lightning Bolt]}
  - resolve: top
  - {player: Maya, choose: Theo}
  - {player: Theo, cast: Counterspell, targets: [Alpha]}
  - resolve: all
  - player: Maya
    claim: {life: {Theo: 17}}
    ruling: upheld
    note:
      en: To stop both, Theo had to counter the Bolt while Twincast was still waiting.
      fr: Pour tout arrêter, Theo devait contrecarrer la Foudre avant la résolution de la Jumelance.
