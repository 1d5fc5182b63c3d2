title: Persist and undying return a creature once
cards:
  Imp: {power: 2, toughness: 2, keywords: [persist]}
  Ghoul: {power: 2, toughness: 2, keywords: [undying, afterlife 1]}
players: {Ann: {battlefield: [Imp, Ghoul], hand: [3 Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Imp]}
  - {player: Ann, cast: Zap, targets: [Ghoul]}
  - resolve: all
  - expect: {cards: {Imp: {power: 1}, Ghoul: {power: 3}, Spirit Token: {has: [flying]}}}
  - {player: Ann, cast: Zap, targets: [Imp]}
  - resolve: all
  - expect: {cards: {Imp: {zone: graveyard}}}
---
title: Echo is due once
cards:
  Yak: {power: 3, toughness: 3, keywords: ["echo—Pay 2 life."]}
players: {Ann: {hand: [Yak]}, Bob: {}}
script:
  - {player: Ann, cast: Yak}
  - go_to: {turn: 5, step: draw}
  - {player: Ann, choose: yes}
  - expect: {life: {Ann: 18}, cards: {Yak: {zone: battlefield}}}
---
title: Cumulative upkeep grows, and fading outlasts vanishing by a turn
cards:
  Glacier: {type: Artifact, keywords: ["cumulative upkeep—Pay 1 life."]}
  Fader: {type: Artifact, keywords: [fading 2]}
  Vanisher: {type: Artifact, keywords: [vanishing 2]}
choices: assume
players: {Ann: {hand: [Glacier, Fader, Vanisher]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Glacier}
  - {player: Ann, cast: Fader}
  - {player: Ann, cast: Vanisher}
  - go_to: {turn: 5, step: draw}
  - expect: {life: {Ann: 17}, zones: {Ann: {battlefield: [Glacier, Fader]}}}
  - go_to: {turn: 7, step: draw}
  - expect: {life: {Ann: 14}, zones: {Ann: {battlefield: [Glacier]}}}
---
title: Evolve, graft and modular move counters
cards:
  Bud: {power: 0, toughness: 1, keywords: [evolve]}
  Vine: {power: 0, toughness: 0, keywords: [graft 2]}
  Cog: {type: Artifact Creature, power: 0, toughness: 0, keywords: [modular 2]}
  Golem: {type: Artifact Creature, power: 1, toughness: 1}
choices: assume
players: {Ann: {battlefield: [Bud, Golem, {card: Vine, counters: {+1/+1: 2}}], hand: [Cog, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Cog}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Cog]}
  - resolve: all
  - expect: {cards: {Bud: {power: 1}, Vine: {power: 1}, Golem: {power: 4}}}
---
title: Choices as a creature enters
cards:
  Brute: {power: 1, toughness: 1, keywords: [riot, devour 2, tribute 3], text: "When this creature enters, if tribute wasn't paid, you gain 7 life."}
players: {Ann: {battlefield: [Bear], hand: [Brute]}, Bob: {}}
script:
  - {player: Ann, cast: Brute}
  - {player: Ann, choose: no}
  - {player: Ann, choose: [Bear]}
  - {player: Bob, choose: no}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Brute: {power: 3, has: [haste]}}}
---
title: A creature can exploit itself
cards:
  Leech: {power: 1, toughness: 1, text: "Exploit\nWhen this creature exploits a creature, you gain 6 life."}
players: {Ann: {hand: [Leech]}, Bob: {}}
script:
  - {player: Ann, cast: Leech}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 26}, cards: {Leech: {zone: graveyard}}}
---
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
---
title: Soulbond lasts while both are there
cards:
  Friend: {power: 1, toughness: 1, text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +5/+5."}
players: {Ann: {battlefield: [Friend], hand: [Bear, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Bear}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {cards: {Bear: {power: 7}, Friend: {power: 6}}}
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Friend: {power: 1}}}
---
title: Umbra armor is destroyed in the creature's place
cards:
  Shell: {type: Enchantment — Aura, keywords: [enchant creature, umbra armor]}
players: {Ann: {battlefield: [{card: Bear, damage: 1}, {card: Shell, attached_to: Bear}], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {zone: battlefield, damage: 0}, Shell: {zone: graveyard}}}
---
title: A champion gives back what it exiled
cards:
  Chief: {power: 5, toughness: 5, keywords: [champion a creature]}
players: {Ann: {battlefield: [Bear], hand: [Chief, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Chief}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Bear: {zone: exile}}}
  - {player: Ann, cast: Zap, targets: [Chief]}
  - resolve: all
  - expect: {cards: {Bear: {zone: battlefield}}}
---
title: An unearthed creature is exiled however it leaves
cards:
  Husk: {power: 2, toughness: 2, keywords: ["unearth {1}"]}
players: {Ann: {graveyard: [{card: Husk, id: one}, {card: Husk, id: two}], hand: [Zap]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: one}
  - {player: Ann, activate: two}
  - {player: Ann, cast: Zap, targets: [one]}
  - {player: Ann, attack: [two]}
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 18}, zones: {Ann: {exile: 2}}}
---
title: Cycling triggers, typecycling searches, and dredge replaces the draw
cards:
  Drifter: {power: 1, toughness: 1, text: "Islandcycling {1}\nWhen you cycle this card, you gain 4 life."}
  Idler: {type: Sorcery, text: "You gain 1 life.\nCycling {1}"}
  Mold: {power: 1, toughness: 1, keywords: [dredge 2]}
players: {Ann: {hand: [Drifter, Idler], graveyard: [Mold], library: [Island, 3 Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Drifter}
  - resolve: all
  - {player: Ann, activate: Idler}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 24}, zones: {Ann: {hand: [Island, Mold], library: 1}}}
---
title: Changeling is every creature type in every zone, and devoid has no colour
cards:
  Mimic: {cost: "{R}", power: 1, toughness: 1, keywords: [changeling, devoid]}
  Call: {type: Sorcery, text: Return target Yeti card from your graveyard to your hand.}
players: {Ann: {graveyard: [Mimic], hand: [Call]}, Bob: {}}
script:
  - {player: Ann, cast: Call, targets: [Mimic]}
  - resolve: all
  - expect: {cards: {Mimic: {zone: hand, colors: []}}}
---
title: Eternalize and encore make copies
cards:
  Priest: {cost: "{G}", power: 1, toughness: 1, keywords: [reach, "eternalize {1}"]}
  Diva: {power: 3, toughness: 3, keywords: ["encore {1}"]}
players: {Ann: {graveyard: [{card: Priest, id: dead}, Diva]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: dead}
  - {player: Ann, activate: Diva}
  - go_to: {turn: 2, step: upkeep}
  - expect: {life: {Bob: 17}, zones: {Ann: {battlefield: [Priest], exile: 2}}}
  - {player: Ann, attack: [Priest], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 13}}
---
title: Stun, shield and finality counters
cards:
  Imp: {power: 1, toughness: 1}
start: {step: untap}
players: {Ann: {battlefield: [{card: Bear, tapped: true, counters: {stun: 1, shield: 1, finality: 1}}], hand: [2 Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {tapped: true, counters: {finality: 1}}}}
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {zone: exile}}}
---
title: Reconfigure stops it being a creature while it is worn
cards:
  Visor: {type: Artifact Creature — Equipment, power: 1, toughness: 1, keywords: ["reconfigure {1}"], text: Equipped creature gets +7/+7.}
players: {Ann: {battlefield: [Visor, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Visor, targets: [Bear]}
  - {player: Ann, attack: [Visor], ruling: illegal}
  - {player: Ann, attack: [Bear]}
  - {player: Ann, activate: Visor, ability: 2, at: postcombat_main}
  - resolve: all
  - expect: {life: {Bob: 11}, cards: {Bear: {power: 2}, Visor: {power: 1}}}
---
title: An embalmed token's own trigger can refer to it
cards:
  Sprout: {power: 1, toughness: 1, keywords: ["embalm {1}"], text: "When this creature enters, put seven +1/+1 counters on it."}
players: {Ann: {graveyard: [Sprout]}, Bob: {}}
script:
  - {player: Ann, activate: Sprout}
  - {player: Ann, attack: [Sprout], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 12}}
---
title: Hideaway keeps one card for later, and amplify counts kin
cards:
  Vault: {type: Artifact, text: "Hideaway 2\n{1}: Put the exiled card into its owner's hand."}
  Imp: {type: Creature — Imp, power: 1, toughness: 1, keywords: [amplify 3]}
players: {Ann: {hand: [Vault, Imp], library: [Imp, Island, Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Vault}
  - {player: Ann, choose: Imp}
  - resolve: all
  - {player: Ann, activate: Vault}
  - resolve: all
  - {player: Ann, cast: Imp}
  - {player: Ann, choose: [Imp]}
  - {player: Ann, attack: [Imp], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 16}, zones: {Ann: {hand: [Imp, Forest], library: [Island]}}}
---
title: A trigger knows the X of the cycling or the monstrosity
cards:
  Tide: {type: Enchantment, text: "Cycling {X}\nWhen you cycle this card, you gain X life."}
  Ogre: {power: 1, toughness: 1, text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, each opponent loses X life."}
players: {Ann: {battlefield: [Ogre], hand: [Tide]}, Bob: {}}
script:
  - {player: Ann, activate: Tide, x: 3}
  - {player: Ann, activate: Ogre, x: 4}
  - resolve: all
  - expect: {life: {Ann: 23, Bob: 16}}
