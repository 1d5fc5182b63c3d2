title: Living weapon, fabricate and backup
cards:
  Claw: {type: Artifact — Equipment, text: "Living weapon\nEquipped creature gets +3/+7."}
  Smith: {power: 1, toughness: 1, keywords: [fabricate 2]}
  Aide: {power: 1, toughness: 1, text: "Reach\nBackup 1\nMenace"}
passes: tournament
players: {Ann: {battlefield: [Bear], hand: [Claw, Smith, Aide]}, Bob: {}}
script:
  - {player: Ann, cast: Claw}
  - resolve: all
  - {player: Ann, cast: Smith}
  - {player: Ann, choose: no}
  - resolve: all
  - {player: Ann, cast: Aide}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Phyrexian Germ Token: {toughness: 7}, Bear: {power: 3, has: [menace]}}, zones: {Ann: {battlefield: 7}}}
  - {player: Ann, claim: {cards: {Bear: {has: [reach]}}}, ruling: rejected}
