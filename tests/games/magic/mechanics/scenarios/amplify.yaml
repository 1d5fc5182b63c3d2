title: Hideaway keeps one card for later, and amplify counts kin
cards:
  Vault: {type: Artifact, text: "Hideaway 2\n{1}: Put the exiled card into its owner's hand."}
  Imp: {type: Creature — Imp, power: 1, toughness: 1, keywords: [amplify 3]}
players: {Ann: {hand: [Vault, Imp], library: [Imp, Island, Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Vault}
  - {player: Ann, choose: Imp}
  - resolve: all
  - {player: Ann, activate: Vault}
  - resolve: all
  - {player: Ann, cast: Imp}
  - {player: Ann, choose: [Imp]}
  - {player: Ann, attack: [Imp], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 16}, zones: {Ann: {hand: [Imp, Forest], library: [Island]}}}
