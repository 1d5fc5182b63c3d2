title: A Class gains its levels in order
cards:
  Course: {type: Enchantment — Class, text: "{1}: Level 2\nWhen this Class becomes level 2, you gain 7 life.\n{2}: Level 3\nCreatures you control get +7/+7."}
players: {Ann: {battlefield: [Course, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Course, ability: 2, ruling: illegal}
  - {player: Ann, activate: Course}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Bear: {power: 2}}}
  - {player: Ann, activate: Course}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Bear: {power: 9}}}
