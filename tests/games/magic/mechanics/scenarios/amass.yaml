title: Amass grows one Army, bolster the weakest, and monstrosity works once
cards:
  Muster: {type: Sorcery, text: "Amass Orcs 2. Amass Zombies 1. Bolster 5."}
  Ogre: {power: 4, toughness: 4, text: "{1}: Monstrosity 2.\nWhen this creature becomes monstrous, you gain 1 life."}
players: {Ann: {battlefield: [Ogre], hand: [Muster]}, Bob: {}}
script:
  - {player: Ann, cast: Muster}
  - resolve: all
  - {player: Ann, activate: Ogre, times: 2}
  - resolve: all
  - expect: {life: {Ann: 21}, cards: {Ogre: {power: 6}, Orc Army Token: {power: 8}}}
