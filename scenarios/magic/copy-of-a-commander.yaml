title:
  en: "A copy of a commander is not a commander"
  fr: "La copie d'un commandant n'est pas un commandant"
about:
  en: >-
    Being a commander belongs to the card itself, and is not copied. A copy's combat damage does not
    count towards the 21 (903.3).
  fr: >-
    Être un commandant est propre à la carte elle-même, et ne se copie pas. Les blessures de combat
    d'une copie ne comptent pas dans les 21 (903.3).
level: 3
format: commander
mana: assumed
players:
  Ann:
    battlefield: [Lightning Greaves]
    hand: [Clone]
  Bob:
    battlefield: [{card: Sliver Queen, commander: true}]
  Cleo:
    life: 26
    commander_damage: {Sliver Queen: 14}
script:
  - {player: Ann, cast: Clone}
  - resolve: all
  - {player: Ann, choose: Bob's Sliver Queen}
  - {player: Ann, activate: Lightning Greaves, targets: [Ann's Sliver Queen]}
  - resolve: all
  - {player: Ann, attack: [Ann's Sliver Queen], against: Cleo}
  - go_to: postcombat_main
  - player: Ann
    claim: {lost: [Cleo]}
    ruling: rejected
    note:
      en: Cleo has still been dealt only 14 by Bob's commander.
      fr: Cleo n'a toujours subi que 14 blessures du commandant de Bob.
  - expect: {life: {Cleo: 19}}
