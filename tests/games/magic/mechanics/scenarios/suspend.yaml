title: A card that gains suspend in exile counts down and comes back with haste
cards:
  Relic: {power: 1, toughness: 1, text: "When this creature dies, exile it with a time counter on it and it gains suspend."}
choices: assume
players: {Ann: {battlefield: [Relic], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Relic]}
  - {player: Ann, attack: [Relic], at: {turn: 3, step: declare_attackers}, ruling: legal}
