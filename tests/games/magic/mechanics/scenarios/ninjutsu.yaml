title: Ninjutsu needs an unblocked attacker, and takes its place
cards:
  Ninja: {power: 4, toughness: 4, keywords: ["ninjutsu {1}"]}
players: {Ann: {battlefield: [Bear], hand: [Ninja]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - {player: Ann, activate: Ninja, ruling: illegal}
  - {player: Ann, activate: Ninja, at: declare_blockers}
  - go_to: end
  - expect: {life: {Bob: 16}, cards: {Bear: {zone: hand}, Ninja: {tapped: true}}}
