title:
  en: "Furnace of Rath: each replacement applies once"
  fr: "Fourneau de Rajh : chaque remplacement s'applique une fois"
about:
  en: >-
    A replacement effect gets one chance at an event, and does not apply again to its own result. A
    second one, even from a card of the same name, gets its own chance (614.5).
  fr: >-
    Un effet de remplacement ne modifie un événement qu'une fois, et ne s'applique pas à son propre
    résultat. Un second effet, même issu d'une carte du même nom, s'applique à son tour (614.5).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [2 Furnace of Rath]
    hand: [Lightning Bolt]
  Theo: {}
script:
  - {player: Maya, cast: Lightning Bolt, targets: [Theo]}
  - resolve: all
  - player: Maya
    claim: {life: {Theo: 8}}
    ruling: upheld
    note:
      en: One Furnace turns 3 into 6, and the other turns 6 into 12.
      fr: Un Fourneau change 3 en 6, et l'autre change 6 en 12.
