title: A Case is solved in the end step
cards:
  Riddle: {type: Enchantment — Case, text: "To solve — You control a creature.\nSolved — Creatures you control get +7/+7."}
players: {Ann: {battlefield: [Riddle, Bear]}, Bob: {}}
script:
  - go_to: end
  - expect: {cards: {Bear: {power: 2}}}
  - resolve: all
  - expect: {cards: {Bear: {power: 9}}}
