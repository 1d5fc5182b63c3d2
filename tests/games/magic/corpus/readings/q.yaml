title: "Quartzwood Crasher: only damage from tramplers counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Quartzwood Crasher, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Quartzwood Crasher, Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {cards: {Dinosaur Beast Token: {power: 6, toughness: 6}}}
---
title: "Quilled Greatwurm: six counters bring it back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 6}}], graveyard: [Quilled Greatwurm]}
  Bob: {}
script:
  - {player: Ann, cast: Quilled Greatwurm}
  - resolve: all
  - expect: {cards: {Quilled Greatwurm: {zone: battlefield}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Quina, Qu Gourmet: two tokens come with one Frog"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Quina, Qu Gourmet"], hand: [Raise the Alarm]}
  Bob: {}
script:
  - {player: Ann, cast: Raise the Alarm}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Quina, Qu Gourmet", 2 Soldier Token, Frog Token]}}}
