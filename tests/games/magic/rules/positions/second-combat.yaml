title: Before attackers are declared means in the turn's first combat
mana: assumed
cards:
  Again: {type: Sorcery, text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
players: {Ann: {hand: [Again]}, Bob: {hand: [Siren's Call]}}
script:
  - {player: Ann, cast: Again, at: postcombat_main}
  - resolve: all
  - {player: Bob, cast: Siren's Call, at: beginning_of_combat, ruling: illegal}
  - expect: {turn: 1}
