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
title: "Queen Allenal of Ruadach: one Soldier joins creature tokens only"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Queen Allenal of Ruadach], hand: [Raise the Alarm, Strike It Rich]}
  Bob: {}
script:
  - {player: Ann, cast: Raise the Alarm}
  - resolve: all
  - {player: Ann, cast: Strike It Rich}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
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
---
title: "Quistis Trepe: Islands pay for a white spell"
choices: assume
players:
  Ann: {battlefield: [4 Island], hand: [Quistis Trepe]}
  Bob: {graveyard: [Chaplain's Blessing]}
script:
  - {player: Ann, cast: Quistis Trepe}
  - resolve: all
  - expect: {life: {Ann: 25}, cards: {Chaplain's Blessing: {zone: exile}}}
