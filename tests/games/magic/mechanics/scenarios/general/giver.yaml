title: A granted ability sacrifices the very Equipment that grants it
cards:
  Dart: {type: Artifact — Equipment, text: "Equipped creature has \"Sacrifice Dart: Dart deals 7 damage to target player.\""}
players: {Ann: {battlefield: [Bear, {card: Dart, id: worn, attached_to: Bear}, {card: Dart, id: spare}]}, Bob: {}}
script:
  - {player: Ann, activate: Bear, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 13}, cards: {worn: {zone: graveyard}, spare: {zone: battlefield}, Bear: {zone: battlefield}}}
