title: The player names a card from outside the game
cards:
  Plea: {type: Sorcery, text: You may reveal a creature card you own from outside the game and put it into your hand.}
players: {Ann: {hand: [Plea]}, Bob: {}}
script:
  - {player: Ann, cast: Plea}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Bear]}}}
---
title: Nothing comes from outside a Commander game
cards:
  Plea: {type: Sorcery, text: You may reveal a creature card you own from outside the game and put it into your hand.}
players: {Ann: {hand: [Plea], command: [Bear]}, Bob: {}}
script:
  - {player: Ann, cast: Plea}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}}
---
title: Learning can fetch a Lesson
cards:
  Study: {type: Sorcery, text: Learn.}
  Basics: {type: Sorcery — Lesson, text: Draw a card.}
players: {Ann: {hand: [Study]}, Bob: {}}
script:
  - {player: Ann, cast: Study}
  - {player: Ann, choose: Basics}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Basics]}}}
