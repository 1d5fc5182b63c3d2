title: A tied vote has the second outcome, and an extra vote breaks the tie
cards:
  Poll:
    type: Sorcery
    text: "Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 5 life. If famine gets more votes or the vote is tied, you lose 1 life."
  Whip: {power: 1, toughness: 1, text: "While voting, you get an additional vote."}
players: {Ann: {hand: [2 Poll, Whip]}, Bob: {}}
script:
  - {player: Ann, cast: Poll}
  - {player: Ann, choose: feast}
  - {player: Bob, choose: famine}
  - resolve: all
  - expect: {life: {Ann: 19}}
  - {player: Ann, cast: Whip}
  - resolve: all
  - {player: Ann, cast: Poll}
  - {player: Ann, choose: [feast, feast]}
  - {player: Bob, choose: famine}
  - resolve: all
  - expect: {life: {Ann: 24}}
---
title: Each vote counts
cards:
  Poll:
    type: Sorcery
    text: "Starting with you, each player votes for coin or cake. For each coin vote, create a Gold token. You gain 3 life for each cake vote."
players: {Ann: {hand: [Poll]}, Bob: {}, Cat: {}}
script:
  - {player: Ann, cast: Poll}
  - {player: Ann, choose: coin}
  - {player: Bob, choose: cake}
  - {player: Cat, choose: coin}
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {battlefield: [2 Gold Token]}}}
---
title: A vote for a permanent does not target it
cards:
  Ban:
    type: Sorcery
    text: "Starting with you, each player votes for a creature you don't control. Exile each permanent with the most votes or tied for most votes."
  Ghost: {power: 1, toughness: 1, keywords: [shroud]}
  Ox: {power: 1, toughness: 1}
players: {Ann: {hand: [Ban]}, Bob: {battlefield: [Bear, Ghost, Ox]}}
script:
  - {player: Ann, cast: Ban}
  - {player: Ann, choose: Ghost}
  - {player: Bob, choose: Ox}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Bear]}}}
