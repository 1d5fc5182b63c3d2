title: Reconfigure stops it being a creature while it is worn
cards:
  Visor: {type: Artifact Creature — Equipment, power: 1, toughness: 1, keywords: ["reconfigure {1}"], text: Equipped creature gets +7/+7.}
players: {Ann: {battlefield: [Visor, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Visor, targets: [Bear]}
  - {player: Ann, attack: [Visor], ruling: illegal}
  - {player: Ann, attack: [Bear]}
  - {player: Ann, activate: Visor, ability: 2, at: postcombat_main}
  - resolve: all
  - expect: {life: {Bob: 11}, cards: {Bear: {power: 2}, Visor: {power: 1}}}
