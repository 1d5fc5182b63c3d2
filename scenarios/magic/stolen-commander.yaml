title:
  en: "A stolen commander still deals commander damage"
  fr: "Un commandant volé inflige toujours des blessures de commandant"
about:
  en: >-
    The 21 combat damage is counted for each commander card, whoever controls it at the time
    (903.10a).
  fr: >-
    Les 21 blessures de combat se comptent par carte de commandant, quel que soit son contrôleur du
    moment (903.10a).
level: 3
format: commander
mana: assumed
players:
  Ann:
    hand: [Act of Treason]
  Bob:
    battlefield: [{card: Sliver Queen, commander: true}]
  Cleo:
    life: 26
    commander_damage: {Sliver Queen: 14}
script:
  - {player: Ann, cast: Act of Treason, targets: [Sliver Queen]}
  - resolve: all
  - {player: Ann, attack: [Sliver Queen], against: Cleo}
  - go_to: postcombat_main
  - player: Ann
    claim: {lost: [Cleo]}
    ruling: upheld
    note:
      en: Bob's 14 and Ann's 7 came from the same card.
      fr: Les 14 blessures de Bob et les 7 d'Ann viennent de la même carte.
