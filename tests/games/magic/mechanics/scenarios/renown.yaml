title: Renown happens once
cards:
  Hero: {power: 1, toughness: 1, keywords: [renown 2, double strike, ingest]}
players: {Ann: {battlefield: [Hero]}, Bob: {}}
script:
  - {player: Ann, attack: [Hero]}
  - go_to: end
  - expect: {life: {Bob: 16}, cards: {Hero: {counters: {+1/+1: 2}}}, zones: {Bob: {exile: 2}}}
