title: "Quartzwood Crasher: only damage from tramplers counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Quartzwood Crasher, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Quartzwood Crasher, Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {cards: {Dinosaur Beast Token: {power: 6, toughness: 6}}}
