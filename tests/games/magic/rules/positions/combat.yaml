title: a set-up in combat keeps its attackers and blockers
players:
  Ann: {battlefield: [{card: Grizzly Bears, attacking: Bob}, {card: Nafs Asp, attacking: Bob}]}
  Bob: {battlefield: [{card: Wild Mongrel, blocking: Grizzly Bears}]}
start: {step: declare_blockers}
script:
  - {player: Bob, block: {Wild Mongrel: Nafs Asp}, ruling: illegal}
  - go_to: end_of_combat
  - expect: {life: {Bob: 19}, zones: {Ann: {graveyard: 1}, Bob: {graveyard: 1}}}
---
title: a first striker has already struck when the game starts at regular damage
players:
  Ann: {battlefield: [{card: "Thalia, Guardian of Thraben", attacking: Bob}, {card: Nafs Asp, attacking: Bob}]}
  Bob: {}
start: {step: combat_damage}
script:
  - expect: {life: {Bob: 19}}
---
title: each defending player blocks for themselves
players:
  Ann: {battlefield: [Grizzly Bears, Nafs Asp]}
  Bob: {battlefield: [Wild Mongrel]}
  Cat: {battlefield: [Drudge Skeletons]}
  Dan: {battlefield: [Sliver Queen]}
script:
  - {player: Ann, attack: {Grizzly Bears: Bob, Nafs Asp: Dan}}
  - {player: Bob, block: {Wild Mongrel: Nafs Asp}, ruling: illegal}
  - {player: Bob, block: {Wild Mongrel: Grizzly Bears}}
  - {player: Cat, block: {Drudge Skeletons: Nafs Asp}, ruling: illegal}
  - {player: Dan, block: {Sliver Queen: Nafs Asp}}
  - go_to: end
  - expect: {life: {Bob: 20, Dan: 20}, zones: {Ann: {graveyard: 2}}}
---
title: a first striker kills before it is hit, and regeneration takes the victim out of combat
mana: assumed
players:
  Ann: {battlefield: ["Thalia, Guardian of Thraben"], hand: [Wrath of God]}
  Bob: {battlefield: [Drudge Skeletons]}
script:
  - {player: Ann, attack: ["Thalia, Guardian of Thraben"]}
  - {player: Bob, block: {Drudge Skeletons: "Thalia, Guardian of Thraben"}}
  - {player: Bob, activate: Drudge Skeletons, times: 2}
  - go_to: postcombat_main
  - expect: {zones: {Ann: {graveyard: 0}, Bob: {graveyard: 0}}}
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 1}}}
---
title: regeneration does not help at zero toughness
mana: assumed
players:
  Ann: {hand: [Funeral Charm]}
  Bob: {battlefield: [Drudge Skeletons]}
script:
  - {player: Ann, cast: Funeral Charm, modes: [2], targets: [Drudge Skeletons]}
  - {player: Bob, activate: Drudge Skeletons}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 1}}}
---
title: a trampler blocked by a spell deals all its damage
mana: assumed
players:
  Ann: {battlefield: [Argothian Wurm]}
  Bob: {hand: [Curtain of Light]}
script:
  - {player: Ann, attack: [Argothian Wurm]}
  - {player: Bob, cast: Curtain of Light, targets: [Argothian Wurm], at: declare_blockers}
  - go_to: end
  - expect: {life: {Bob: 14}}
---
title: a trampler on a planeswalker does not reach the player
players:
  Ann: {battlefield: [Argothian Wurm]}
  Bob: {battlefield: [Nissa Revane, Grizzly Bears]}
script:
  - {player: Ann, attack: {Argothian Wurm: Nissa Revane}}
  - {player: Bob, block: {Grizzly Bears: Argothian Wurm}}
  - {player: Ann, assign: {Argothian Wurm: {Grizzly Bears: 2, Nissa Revane: 2, Bob: 2}}, ruling: illegal}
  - {player: Ann, assign: {Argothian Wurm: {Grizzly Bears: 2, Nissa Revane: 4}}}
  - go_to: end
  - expect: {life: {Bob: 20}, zones: {Bob: {graveyard: 2}}}
---
title: an attacker whose planeswalker is gone deals no damage
mana: assumed
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Shock]}
  Bob: {battlefield: [Nissa Revane]}
script:
  - {player: Ann, attack: {Grizzly Bears: Nissa Revane}}
  - {player: Ann, cast: Shock, targets: [Nissa Revane]}
  - go_to: end
  - expect: {life: {Bob: 20}, zones: {Bob: {graveyard: 1}}}
---
title: redirected damage meets protection and shields where it lands
mana: assumed
cards:
  Ash Warden: {type: Creature, power: 1, toughness: 1, keywords: [protection from red]}
players:
  Ann: {hand: [Lightning Bolt, Earthquake]}
  Bob: {battlefield: [Nomads en-Kor, Ash Warden]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Nomads en-Kor]}
  - {player: Bob, activate: Nomads en-Kor, targets: [Ash Warden], times: 3}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 0}}}
  - {player: Ann, cast: Earthquake, x: 1}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: [Nomads en-Kor]}}}
---
title: prevented damage gains the Angel nothing
mana: assumed
players:
  Ann: {battlefield: [Exalted Angel]}
  Bob: {hand: [Healing Salve]}
script:
  - {player: Ann, attack: [Exalted Angel]}
  - {player: Bob, cast: Healing Salve, modes: [2], targets: [Bob]}
  - go_to: end
  - expect: {life: {Ann: 21, Bob: 19}}
---
title: Earthquake can draw the game
mana: assumed
players:
  Ann: {life: 2, hand: [Earthquake]}
  Bob: {life: 3, battlefield: [Nissa Revane]}
script:
  - {player: Ann, cast: Earthquake, x: 3}
  - resolve: all
  - expect: {lost: [Ann, Bob], cards: {Nissa Revane: {counters: {loyalty: 2}}}}
---
title: the shielded player says which source's damage is prevented
mana: assumed
players:
  Ann: {battlefield: [Grizzly Bears, Exalted Angel]}
  Bob: {hand: [Healing Salve]}
script:
  - {player: Ann, attack: [Grizzly Bears, Exalted Angel]}
  - {player: Bob, cast: Healing Salve, modes: [2], targets: [Bob]}
  - {player: Bob, choose: Exalted Angel}
  - go_to: end
  - expect: {life: {Ann: 21, Bob: 17}}
---
title: in 2014 a player's shield may come before the redirection to a planeswalker
rules: 2014
mana: assumed
players:
  Ann: {hand: [Burst Lightning]}
  Bob: {battlefield: [Nissa Revane], hand: [Healing Salve]}
script:
  - {player: Ann, cast: Burst Lightning, kicker: true, targets: [Bob]}
  - {player: Bob, cast: Healing Salve, modes: [2], targets: [Bob]}
  - resolve: all
  - {player: Bob, choose: Healing Salve}
  - {player: Ann, choose: Nissa Revane}
  - expect: {life: {Bob: 20}, cards: {Nissa Revane: {counters: {loyalty: 1}}}}
---
title: protection from artifacts throws off Equipment
mana: assumed
cards:
  Rust Monk: {type: Creature, power: 1, toughness: 1, keywords: [protection from artifacts]}
players:
  Ann: {battlefield: [Rust Monk, {card: Lightning Greaves, attached_to: Rust Monk}]}
  Bob: {}
script:
  - {player: Ann, claim: {cards: {Rust Monk: {has: [haste]}}}, ruling: rejected}
  - {player: Ann, activate: Lightning Greaves, targets: [Rust Monk], ruling: illegal}
