title: Like creatures on both sides of a double block
players:
  Ann:
    battlefield: [Exalted Angel, {card: Grizzly Bears, count: 2}, {card: Wild Mongrel, summoning_sick: true}, 4 Plains]
  Bob:
    battlefield:
      - Exalted Angel
      - {card: Ogre, count: 3}
      - {card: Volrath's Curse, attached_to: "Ann's Exalted Angel"}
      - {card: Lightning Greaves, attached_to: "Bob's Exalted Angel"}
choices: assume
auto_questions: none
script:
  - {player: Ann, attack: [2 Grizzly Bears]}
  - {player: Bob, block: [{Ogre: Grizzly Bears}, {Ogre: Grizzly Bears}, {Ogre: Grizzly Bears}]}
  - go_to: postcombat_main
cards:
  Ogre: {cost: "{3}{R}", type: Creature — Ogre, power: 3, toughness: 3}
