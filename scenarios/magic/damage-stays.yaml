title:
  en: "Damage stays until the turn ends"
  fr: "Les blessures restent jusqu'à la fin du tour"
about:
  en: >-
    Damage does not lower toughness: it is marked on the creature, and compared with its toughness
    again and again. Losing a bonus can make old damage lethal (120.6).
  fr: >-
    Les blessures ne réduisent pas l'endurance : elles sont marquées sur la créature, et sans cesse
    comparées à son endurance. La perte d'un bonus peut les rendre mortelles après coup (120.6).
level: 1
mana: assumed
players:
  Maya:
    hand: [Shock, Disenchant]
  Theo:
    battlefield: [Grizzly Bears, Glorious Anthem]
script:
  - {player: Maya, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {toughness: 3, damage: 2}}}
  - {player: Maya, cast: Disenchant, targets: [Glorious Anthem], at: end}
  - resolve: all
  - player: Maya
    claim: {cards: {Grizzly Bears: {zone: graveyard}}}
    ruling: upheld
    note:
      en: The 2 damage from the main phase was still there, now on a 2/2.
      fr: Les 2 blessures de la phase principale étaient toujours là, désormais sur une 2/2.
