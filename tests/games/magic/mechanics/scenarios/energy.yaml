title: Any amount of energy can be paid, up to what the player has
cards:
  Arc: {type: Instant, text: "You get {E}{E}{E}, then you may pay any amount of {E}. You gain that much life."}
  Coil: {type: Artifact, text: "Whenever you get one or more {E}, you gain 10 life.\nPay {E}: Draw a card."}
players: {Ann: {battlefield: [Coil], hand: [Arc]}, Bob: {}}
script:
  - {player: Ann, cast: Arc}
  - {player: Ann, choose: 2}
  - resolve: all
  - expect: {life: {Ann: 32}}
  - {player: Ann, activate: Coil}
  - {player: Ann, activate: Coil, ruling: illegal}
