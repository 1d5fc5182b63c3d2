title:
  en: "Skullcrack: \"can't be prevented\" beats a shield"
  fr: "Défoncecrâne : « ne peut pas » l'emporte sur un bouclier"
about:
  en: >-
    When one effect prevents damage and another says that damage can't be prevented, the "can't"
    wins, whichever is newer (615.12).
  fr: >-
    Quand un effet prévient des blessures et qu'un autre interdit de les prévenir, l'interdiction
    l'emporte, quel que soit l'effet le plus récent (615.12).
level: 2
mana: assumed
players:
  Maya:
    hand: [Skullcrack, Lightning Bolt]
  Theo:
    hand: [Healing Salve]
script:
  - {player: Maya, cast: Skullcrack, targets: [Theo]}
  - resolve: all
  - {player: Maya, cast: Lightning Bolt, targets: [Theo]}
  - {player: Theo, cast: Healing Salve, modes: [2], targets: [Theo], ruling: legal}
  - resolve: all
  - player: Theo
    claim: {life: {Theo: 17}}
    ruling: rejected
    note:
      en: The Salve may be cast, and it resolves, but for this turn its shield stops nothing.
      fr: L'Onguent peut être lancé et se résout, mais son bouclier n'arrête rien ce tour-ci.
  - expect: {life: {Theo: 14}}
