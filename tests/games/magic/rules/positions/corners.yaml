title: a granted static ability is as new as its grant, in its own layer too
mana: assumed
cards:
  Grow: {type: Instant, text: 'Until end of turn, target creature gains "This creature has base power and toughness 7/7."'}
  Wings: {type: Instant, text: 'Until end of turn, target creature gains "Creatures you control have flying."'}
  Flatten: {type: Instant, text: Target creature has base power and toughness 0/1 until end of turn.}
  Clip: {type: Instant, text: Target creature loses flying until end of turn.}
players: {Ann: {battlefield: [Grizzly Bears], hand: [Grow, Wings, Flatten, Clip]}, Bob: {battlefield: [Wild Mongrel]}}
script:
  - {player: Ann, cast: Clip, targets: [Grizzly Bears]}
  - {player: Ann, cast: Wings, targets: [Grizzly Bears]}
  - {player: Ann, cast: Grow, targets: [Grizzly Bears]}
  - {player: Ann, cast: Flatten, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Wild Mongrel: Grizzly Bears}, ruling: legal}
  - expect: {cards: {Grizzly Bears: {power: 7}}}
---
title: a bonus that is a power waits for counters and later bonuses
cards:
  Chief: {power: 1, toughness: 1, text: "Other creatures you control get +0/+X, where X is this creature's power."}
  Flag: {type: Enchantment, text: "Creatures you control get +2/+0."}
players: {Ann: {battlefield: [{card: Chief, counters: {+1/+1: 1}}, Grizzly Bears, Flag]}, Bob: {}}
script:
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 6}}}
---
title: permanents with no name are not caught by the legend rule
cards:
  Fame: {type: Enchantment, text: All nonland permanents are legendary.}
players: {Ann: {battlefield: [Fame, {card: Grizzly Bears, face_down: true, count: 2}]}, Bob: {}}
script:
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: a creature put onto the battlefield attacking can be blocked though none was declared
mana: assumed
cards:
  Ambush: {type: Instant, text: "Create two 2/2 red Elk creature tokens that are tapped and attacking."}
players: {Ann: {hand: [Ambush]}, Bob: {battlefield: [Grizzly Bears]}}
script:
  - {player: Ann, cast: Ambush, at: declare_attackers}
  - resolve: all
  - {player: Bob, block: {Grizzly Bears: Elk Token}}
  - go_to: end
  - expect: {life: {Bob: 18}}
---
title: a designation in the command zone is no commander
players: {Ann: {command: [The Monarch]}, Bob: {command: [City's Blessing]}}
script:
  - expect: {life: {Ann: 20, Bob: 20}}
---
title: what phased out under a player who has left returns once their turn would have begun
mana: assumed
cards:
  Borrow: {type: Instant, text: Gain control of target creature until end of turn.}
  Blur: {type: Instant, text: Target creature phases out.}
players: {Ann: {battlefield: [Grizzly Bears], hand: [Shock]}, Bob: {}, Cat: {life: 1, hand: [Borrow, Blur]}}
script:
  - {player: Ann, cast: Shock, targets: [Cat]}
  - {player: Cat, cast: Blur, targets: [Grizzly Bears]}
  - {player: Cat, cast: Borrow, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Ann: {battlefield: 0}}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}}}
---
title: a turn goes on without the player who left during it, and nobody draws
mana: assumed
cards:
  Spite: {type: Enchantment, text: "If a player would draw a card, you gain 5 life instead."}
  Clock: {type: Enchantment, text: "At the beginning of each end step, you gain 1 life."}
  Dues: {type: Enchantment, text: "At the beginning of each opponent's end step, you gain 10 life."}
players: {Ann: {life: 2}, Bob: {battlefield: [Clock, Dues], hand: [Shock]}, Cat: {battlefield: [Spite]}}
start: {step: upkeep}
script:
  - {player: Bob, cast: Shock, targets: [Ann], at: upkeep}
  - resolve: all
  - expect: {priority: Bob, step: upkeep}
  - go_to: {player: Bob, step: upkeep}
  - expect: {turn: 2, active: Bob, life: {Bob: 21, Cat: 20}}
