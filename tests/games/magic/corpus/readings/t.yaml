title: "Taeko, the Patient Avalanche: a bounce counts and a death does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Taeko, the Patient Avalanche", Grizzly Bears, Llanowar Elves], hand: [Unsummon, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {"Taeko, the Patient Avalanche": {power: 4, toughness: 5}}}
  - {player: Ann, cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {"Taeko, the Patient Avalanche": {counters: {+1/+1: 1}}}}
---
title: "Taigam, Master Opportunist: the copy resolves and the card waits"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Taigam, Master Opportunist"], hand: [Chaplain's Blessing, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2, exile: [Grizzly Bears]}}}
  - go_to: {turn: 3, step: precombat_main}
  - expect: {zones: {Ann: {exile: [Grizzly Bears]}}}
---
title: "Taii Wakeen, Perfect Shot: only exact damage draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Taii Wakeen, Perfect Shot"], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Tainted Adversary: each payment is a counter and two Zombies"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tainted Adversary]}
  Bob: {}
script:
  - {player: Ann, cast: Tainted Adversary}
  - resolve: all
  - {player: Ann, choose: 1}
  - expect: {cards: {Tainted Adversary: {counters: {+1/+1: 1}}}, zones: {Ann: {battlefield: 3}}}
---
title: "Tainted Pact: a second card of one name ends it"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tainted Pact], library: [Forest, Island, Forest, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Tainted Pact}
  - resolve: all
  - {player: Ann, choose: no}
  - {player: Ann, choose: no}
  - expect: {zones: {Ann: {exile: 3, hand: 0}}}
---
title: "Tainted Sigil: every player's loss counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Tainted Sigil], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, activate: Tainted Sigil}
  - resolve: all
  - expect: {life: {Ann: 23}}
---
title: "Tale's End: only a legendary spell is a target"
mana: assumed
choices: assume
players:
  Ann: {hand: [Grizzly Bears, "Isamaru, Hound of Konda"]}
  Bob: {hand: [Tale's End]}
script:
  - {player: Ann, cast: Grizzly Bears}
  - {player: Bob, cast: Tale's End, targets: [Grizzly Bears], ruling: illegal}
  - resolve: all
  - {player: Ann, cast: "Isamaru, Hound of Konda"}
  - {player: Bob, cast: Tale's End, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}}}
---
title: "Tales of the Ancestors: everyone catches up"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tales of the Ancestors]}
  Bob: {hand: [3 Forest]}
  Cy: {hand: [Forest]}
script:
  - {player: Ann, cast: Tales of the Ancestors}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}, Bob: {hand: 3}, Cy: {hand: 3}}}
---
title: "Talion's Messenger: the discard gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Talion's Messenger]}
  Bob: {}
script:
  - {player: Ann, attack: [Talion's Messenger]}
  - resolve: all
  - expect: {cards: {Talion's Messenger: {counters: {+1/+1: 1}}}}
---
title: "Talion, the Kindly Lord: power counts as well as mana value"
mana: assumed
choices: assume
players:
  Ann: {hand: [Hill Giant]}
  Bob: {battlefield: ["Talion, the Kindly Lord"]}
script:
  - {player: Bob, choose: 3}
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {life: {Ann: 18}, zones: {Bob: {hand: 1}}}
---
title: "Tam, Mindful First-Year: a red creature is safe from red"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lightning Bolt]}
  Bob: {battlefield: ["Tam, Mindful First-Year", Hill Giant, Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Hill Giant], ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Tameshi, Reality Architect: a returned land draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tameshi, Reality Architect"], hand: [Boomerang]}
  Bob: {battlefield: [Forest]}
script:
  - {player: Ann, cast: Boomerang, targets: [Forest]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Tamiyo Meets the Story Circle: each card is two Clues"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: Tamiyo Meets the Story Circle, counters: {lore: 1}}], hand: [Forest, Island]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - expect: {zones: {Ann: {battlefield: 5}}}
---
title: "Tamiyo's Compleation: the Equipment comes off"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tamiyo's Compleation]}
  Bob: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {player: Ann, cast: Tamiyo's Compleation, targets: [Bonesplitter]}
  - resolve: all
  - expect: {cards: {Bonesplitter: {tapped: true}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Tamiyo, Field Researcher: each creature draws a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tamiyo, Field Researcher", Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: "Tamiyo, Field Researcher", loyalty: 1, targets: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Tasha's Hideous Laughter: it stops at twenty"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tasha's Hideous Laughter]}
  Bob: {library: [Forest, 5 Craw Wurm]}
script:
  - {player: Ann, cast: Tasha's Hideous Laughter}
  - resolve: all
  - expect: {zones: {Bob: {exile: 5, library: 1}}}
---
title: "Tasha, the Witch Queen: a card with a page counter is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tasha, the Witch Queen"]}
  Bob: {exile: [{card: Chaplain's Blessing, counters: {page: 1}}]}
script:
  - {player: Ann, activate: "Tasha, the Witch Queen", loyalty: -3}
  - resolve: all
  - expect: {life: {Ann: 25}}
---
title: "Taskmaster, Mercenary Mimic: it copies a card in a graveyard and keeps its name"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: ["Taskmaster, Mercenary Mimic"]}
  Bob: {graveyard: [Craw Wurm]}
script:
  - go_to: precombat_main
  - {player: Ann, choose: Craw Wurm}
  - resolve: all
  - expect: {cards: {"Taskmaster, Mercenary Mimic": {power: 6, toughness: 4}}}
---
title: "Taster of Wares: the stolen spell is cast with any mana"
choices: assume
players:
  Ann: {battlefield: [4 Swamp], hand: [Taster of Wares]}
  Bob: {hand: [Lightning Bolt]}
script:
  - {player: Ann, cast: Taster of Wares}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Tatsumasa, the Dragon's Fang: it returns when the token dies"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tatsumasa, the Dragon's Fang"], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, activate: "Tatsumasa, the Dragon's Fang", ability: 1}
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Dragon Spirit Token]}
  - resolve: all
  - expect: {cards: {"Tatsumasa, the Dragon's Fang": {zone: battlefield}}}
---
title: "Tayam, Luminous Enigma: three counters bring back a permanent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tayam, Luminous Enigma", {card: Craw Wurm, counters: {+1/+1: 3}}], library: [Grizzly Bears, Lightning Bolt, Divination]}
  Bob: {}
script:
  - {player: Ann, activate: "Tayam, Luminous Enigma"}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Craw Wurm: {power: 6, toughness: 4}}}
---
title: "Technomancer: six mana's worth returns"
mana: assumed
choices: assume
players:
  Ann: {hand: [Technomancer], library: [Juggernaut, Iron Myr, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Technomancer}
  - resolve: all
  - {player: Ann, choose: [Juggernaut, Iron Myr]}
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Teferi's Time Twist: a creature returns with a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Teferi's Time Twist]}
  Bob: {}
script:
  - {player: Ann, cast: Teferi's Time Twist, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Tekuthal, Inquiry Dominus: three counters make it indestructible"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tekuthal, Inquiry Dominus", {card: Craw Wurm, counters: {+1/+1: 3}}]}
  Bob: {}
script:
  - {player: Ann, activate: "Tekuthal, Inquiry Dominus"}
  - resolve: all
  - expect: {cards: {"Tekuthal, Inquiry Dominus": {has: [indestructible]}, Craw Wurm: {power: 6, toughness: 4}}}
---
title: "Telim'Tor's Edict: another's permanent is out of reach"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Telim'Tor's Edict]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Telim'Tor's Edict, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, cast: Telim'Tor's Edict, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: exile}}}
---
title: "Tellah, Great Sage: eight mana is eight damage"
choices: assume
players:
  Ann: {battlefield: ["Tellah, Great Sage", 8 Mountain], hand: [Blaze]}
  Bob: {}
script:
  - {player: Ann, cast: Blaze, targets: [Bob], x: 7}
  - resolve: all
  - expect: {life: {Bob: 5}, cards: {"Tellah, Great Sage": {zone: graveyard}}, zones: {Ann: {hand: 2}}}
---
title: "Temple of the Dragon Queen: a revealed Dragon keeps it untapped"
mana: assumed
choices: assume
players:
  Ann: {hand: [Temple of the Dragon Queen, Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, play: Temple of the Dragon Queen}
  - expect: {cards: {Temple of the Dragon Queen: {tapped: false}}}
---
title: "Temporal Cleansing: the owner picks the place"
mana: assumed
choices: assume
players:
  Ann: {hand: [Temporal Cleansing]}
  Bob: {battlefield: [Grizzly Bears], library: [Forest, Island]}
script:
  - {player: Ann, cast: Temporal Cleansing, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Bob, choose: 1}
  - expect: {zones: {Bob: {library: [Forest, Grizzly Bears, Island]}}}
---
title: "Temporal Intervention: a warped spell is enough"
choices: assume
players:
  Ann: {battlefield: [4 Swamp], hand: [Bygone Colossus, Temporal Intervention]}
  Bob: {hand: [Grizzly Bears]}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - {player: Ann, cast: Temporal Intervention, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Tempt with Discovery: an opponent who searches gives a second land"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tempt with Discovery], library: [3 Forest]}
  Bob: {library: [2 Island]}
script:
  - {player: Ann, cast: Tempt with Discovery}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [2 Forest]}, Bob: {battlefield: [Island]}}}
---
title: "Tenth District Hero: the second step protects the others"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Tenth District Hero, id: it}, Llanowar Elves], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: it, ability: 1, paying: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, activate: it, ability: 2, paying: [Hill Giant]}
  - resolve: all
  - expect: {cards: {it: {power: 5, toughness: 5}, Llanowar Elves: {has: [indestructible]}}}
---
title: "Teo, Spirited Glider: a nonland discard gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Teo, Spirited Glider"], library: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, attack: ["Teo, Spirited Glider"]}
  - resolve: all
  - expect: {cards: {"Teo, Spirited Glider": {counters: {+1/+1: 1}}}}
---
title: "Terra, Magical Adept: the copy lasts until the end step"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: Esper Terra, counters: {lore: 1}}, Glorious Anthem]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {cards: {Esper Terra: {power: 8, toughness: 8}}}
  - go_to: end
  - resolve: all
  - expect: {cards: {Esper Terra: {power: 7, toughness: 7}}}
---
title: "Tetsuo, Imperial Champion: the Equipment's mana value is the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tetsuo, Imperial Champion", {card: Bonesplitter, attached_to: "Tetsuo, Imperial Champion"}], hand: [Lightning Bolt, Divination]}
  Bob: {}
script:
  - {player: Ann, attack: ["Tetsuo, Imperial Champion"]}
  - {player: Ann, choose: 2}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 17}, zones: {Ann: {hand: [Divination]}}}
---
title: "Thanos, the Mad Titan: it spares itself"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Thanos, the Mad Titan"]}
  Bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
script:
  - {player: Ann, activate: "Thanos, the Mad Titan"}
  - resolve: all
  - {player: Ann, choose: odd}
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}, cards: {"Thanos, the Mad Titan": {counters: {+1/+1: 2}}}}
---
title: "The Aetherspark: combat damage adds loyalty"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant, {card: The Aetherspark, attached_to: Hill Giant}]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, attack: [Hill Giant]}
  - go_to: end_of_combat
  - expect: {cards: {The Aetherspark: {counters: {loyalty: 7}}}}
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, attack: {Grizzly Bears: The Aetherspark}, ruling: illegal}
---
title: "The Ancient One: the discarded card's mana value is milled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Ancient One], library: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: The Ancient One}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {zones: {Bob: {graveyard: 4}}}
---
title: "The Animus: the card gets a memory counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Animus]}
  Bob: {graveyard: ["Isamaru, Hound of Konda"]}
script:
  - go_to: end
  - {player: Ann, choose: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {counters: {memory: 1}, zone: exile}}}
---
title: "The Apprentice's Folly: the copy is a Reflection with haste"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Isamaru, Hound of Konda"], hand: [The Apprentice's Folly]}
  Bob: {}
script:
  - {player: Ann, cast: The Apprentice's Folly}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "The Astonishing Ant-Man: each counter removed is an Insect"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: The Astonishing Ant-Man, counters: {+1/+1: 3}}]}
  Bob: {}
script:
  - {player: Ann, activate: The Astonishing Ant-Man, x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}, cards: {The Astonishing Ant-Man: {counters: {+1/+1: 1}}}}
---
title: "The Balrog, Durin's Bane: any player's sacrifice counts"
choices: assume
players:
  Ann: {battlefield: [4 Swamp, 2 Mountain, Mogg Fanatic], hand: ["The Balrog, Durin's Bane"]}
  Bob: {}
script:
  - {player: Ann, activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: "The Balrog, Durin's Bane"}
  - resolve: all
  - expect: {cards: {"The Balrog, Durin's Bane": {zone: battlefield}}}
---
title: "The Beast, Deathless Prince: a stolen creature hits its owner"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "The Beast, Deathless Prince", tapped: true}, Llanowar Elves], hand: [Act of Treason]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - go_to: end
  - expect: {zones: {Ann: {hand: 1}}, cards: {"The Beast, Deathless Prince": {tapped: false}}}
---
title: "The Biblioplex: it needs none or seven"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Biblioplex], hand: [Forest], library: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: The Biblioplex, ability: 2, ruling: illegal}
  - {player: Ann, play: Forest}
  - {player: Ann, activate: The Biblioplex, ability: 2}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Lightning Bolt]}}}
---
title: "The Black Gate: the player with the most life cannot block it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Black Gate, Grizzly Bears], life: 10}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, activate: The Black Gate, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Hill Giant: Grizzly Bears}, ruling: illegal}
---
title: "The Coming of Galactus: the last chapter makes the token"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: The Coming of Galactus, counters: {lore: 3}}]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {cards: {Galactus: {power: 16, toughness: 16}}}
---
title: "The End: a card from hand is replaced"
mana: assumed
choices: assume
players:
  Ann: {hand: [The End]}
  Bob: {battlefield: [Grizzly Bears], hand: [Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears, Forest]}
script:
  - {player: Ann, cast: The End, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - expect: {zones: {Bob: {exile: 4, hand: [Forest]}}}
---
title: "The Endstone: life becomes ten"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Endstone]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {life: {Ann: 10}}
---
title: "The Eternal Wanderer: the card returns in its owner's end step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Eternal Wanderer]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: The Eternal Wanderer, loyalty: 1, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
---
title: "The Eternal Wanderer: only one creature attacks it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [The Eternal Wanderer]}
script:
  - {player: Ann, attack: {Grizzly Bears: The Eternal Wanderer, Hill Giant: The Eternal Wanderer}, ruling: illegal}
  - {player: Ann, attack: {Grizzly Bears: The Eternal Wanderer, Hill Giant: Bob}}
---
title: "The Eternal Wanderer: its player picks what stays"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Eternal Wanderer]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, activate: The Eternal Wanderer, loyalty: -4}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "The Fifth Doctor: only creatures that stayed home grow"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: The Fifth Doctor, tapped: true}, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end
  - resolve: all
  - expect: {cards: {The Fifth Doctor: {tapped: false, counters: {+1/+1: 1}}, Grizzly Bears: {tapped: true, power: 2, toughness: 2}}}
---
title: "The Final Days: flashed back, it counts creature cards"
mana: assumed
choices: assume
players:
  Ann: {graveyard: [The Final Days, 3 Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: The Final Days, using: flashback}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "The First Tyrannic War: an X creature gets a counter for each land"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [3 Forest], hand: [The First Tyrannic War, Endless One]}
  Bob: {}
script:
  - {player: Ann, cast: The First Tyrannic War}
  - resolve: all
  - expect: {cards: {Endless One: {power: 3, toughness: 3}}}
---
title: "The Golden Throne: a creature becomes three mana"
choices: assume
players:
  Ann: {battlefield: [The Golden Throne, Ornithopter], hand: [Gray Ogre]}
  Bob: {}
script:
  - {player: Ann, cast: Gray Ogre}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [The Golden Throne, Gray Ogre]}}}
---
title: "The Goose Mother: half of three is two"
mana: assumed
choices: assume
players:
  Ann: {hand: [The Goose Mother]}
  Bob: {}
script:
  - {player: Ann, cast: The Goose Mother, x: 3}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [The Goose Mother, 2 Food Token]}}}
---
title: "The Huntsman's Redemption: a creature is found"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: The Huntsman's Redemption, counters: {lore: 1}}, Llanowar Elves], library: [Island, Lightning Bolt, Grizzly Bears]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {zones: {Ann: {hand: [Island, Grizzly Bears]}}}
---
title: "The Irencrag: it becomes an Equipment"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: The Irencrag, id: crag}], hand: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {player: Ann, activate: crag, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {power: 5, toughness: 5}}}
---
title: "The Kenriths' Royal Funeral: the dearer legend sets X"
mana: assumed
choices: assume
players:
  Ann: {hand: [The Kenriths' Royal Funeral], graveyard: ["Isamaru, Hound of Konda", Sliver Queen]}
  Bob: {}
script:
  - {player: Ann, cast: The Kenriths' Royal Funeral}
  - resolve: all
  - {player: Ann, choose: ["Isamaru, Hound of Konda", Sliver Queen]}
  - expect: {zones: {Ann: {hand: 5}}, life: {Ann: 15}}
---
title: "The Last Ronin: a lone attacker grows"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: The Last Ronin, counters: {lore: 2}}, Grizzly Bears]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 15, Ann: 25}}
---
title: "The Last Ronin's Technique: sneaked in, the tokens attack"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [The Last Ronin's Technique]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: declare_blockers
  - {player: Ann, cast: The Last Ronin's Technique, using: sneak}
  - resolve: all
  - go_to: end_of_combat
  - expect: {life: {Bob: 17}}
---
title: "The Lord of Pain: the caster is not the target"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Lord of Pain], hand: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "The Lord of Pain: with one opponent its player takes the damage"
mana: assumed
choices: assume
players:
  Ann: {hand: [Hill Giant]}
  Bob: {battlefield: [The Lord of Pain]}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "The Lost and the Damned: a land from the library makes a Spawn, one from the hand none"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Lost and the Damned], hand: [Island, Rampant Growth], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, play: Island}
  - {player: Ann, cast: Rampant Growth}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "The Lunar Whale: it has to have attacked"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Lunar Whale, Grizzly Bears], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest, ruling: illegal}
  - {player: Ann, activate: The Lunar Whale}
  - resolve: all
  - {player: Ann, attack: [The Lunar Whale]}
  - go_to: postcombat_main
  - {player: Ann, play: Forest}
  - expect: {cards: {Forest: {zone: battlefield}}}
---
title: "The Masamune: a death trigger comes twice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Blood Artist, {card: The Masamune, attached_to: Blood Artist}], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: Bob}
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 18}}
---
title: "The Millennium Calendar: each permanent that untaps adds a counter"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [The Millennium Calendar, {card: Forest, count: 3, tapped: true}]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {The Millennium Calendar: {counters: {time: 3}}}}
---
title: "The Mindskinner: each opponent mills in place of the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Mindskinner], hand: [Lightning Bolt]}
  Bob: {library: [5 Forest]}
  Cy: {library: [5 Island]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 20}, zones: {Bob: {graveyard: 3}, Cy: {graveyard: 3}}}
---
title: "The Mycotyrant: each permanent card counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Mycotyrant, 2 Llanowar Elves], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {The Mycotyrant: {power: 3, toughness: 3}}}
---
title: "The Rollercrusher Ride: four types double the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Rollercrusher Ride], hand: [Lightning Bolt], graveyard: [Shock, Divination, Forest, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 14}}
---
title: "The Ruinous Wrecking Crew: X limits the modes"
mana: assumed
choices: assume
players:
  Ann: {hand: [The Ruinous Wrecking Crew]}
  Bob: {}
script:
  - {player: Ann, cast: The Ruinous Wrecking Crew, x: 1}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {life: {Bob: 18}}
---
title: "The Ruinous Wrecking Crew: the last mode hits every player"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [The Ruinous Wrecking Crew]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: The Ruinous Wrecking Crew, x: 1}
  - resolve: all
  - {player: Ann, choose: 4}
  - {player: Ann, choose: Llanowar Elves}
  - expect: {cards: {Llanowar Elves: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
---
title: "The Sentry, Golden Guardian: the opponent gets the token"
mana: assumed
choices: assume
players:
  Ann: {hand: ["The Sentry, Golden Guardian"]}
  Bob: {}
script:
  - {player: Ann, cast: "The Sentry, Golden Guardian"}
  - resolve: all
  - expect: {cards: {The Void: {controller: Bob, power: 5, toughness: 5}}}
---
title: "The Skullspore Nexus: the token has the powers as they last were"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Skullspore Nexus, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant], hand: [Wrath of God]}
  Bob: {}
script:
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - expect: {cards: {Fungus Dinosaur Token: {power: 6, toughness: 6}}}
---
title: "The Tale of Tamiyo: it goes on while the two share a type"
mana: assumed
choices: assume
players:
  Ann: {hand: [The Tale of Tamiyo], library: [Forest, Island, Grizzly Bears, Lightning Bolt, Hill Giant, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: The Tale of Tamiyo}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears], graveyard: 4}}}
---
title: "The Unbeatable Squirrel Girl: each Squirrel makes another"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Unbeatable Squirrel Girl]}
  Bob: {}
script:
  - {player: Ann, activate: The Unbeatable Squirrel Girl}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "The Ur-Dragon: it works from the command zone"
choices: assume
players:
  Ann: {battlefield: [5 Mountain], command: [The Ur-Dragon], hand: [Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, cast: Shivan Dragon}
  - resolve: all
  - expect: {cards: {Shivan Dragon: {zone: battlefield}}}
---
title: "The Wandering Minstrel: five Towns make an Elemental"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [The Wandering Minstrel, 5 Adventurer's Inn]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - expect: {cards: {Elemental Token: {power: 2, toughness: 2}}}
---
title: "Theater of Horrors: an opponent has to lose life first"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Theater of Horrors], hand: [Lightning Bolt], library: [Grizzly Bears, 3 Forest]}
  Bob: {}
script:
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Theater of Horrors: an opponent who has left the game counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Theater of Horrors], hand: [Lightning Bolt], library: [Grizzly Bears, 3 Forest]}
  Bob: {life: 3}
  Cy: {}
script:
  - go_to: {turn: 4, step: precombat_main}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "There and Back Again: Smaug leaves fourteen Treasures"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: There and Back Again, counters: {lore: 2}}], hand: [Murder]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Smaug]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 14}}}
---
title: "Thieving Amalgam: the opponent's top card is manifested"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {library: [Grizzly Bears, Forest]}
  Bob: {battlefield: [Thieving Amalgam]}
script:
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 2}, Ann: {library: [Forest]}}}
---
title: "Thieving Skydiver: a kick needs an X"
mana: assumed
choices: assume
players:
  Ann: {hand: [Thieving Skydiver]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, cast: Thieving Skydiver, kicker: 1, x: 0, ruling: illegal}
  - {player: Ann, cast: Thieving Skydiver, kicker: 1, x: 1}
  - resolve: all
  - expect: {cards: {Sol Ring: {controller: Ann}}}
---
title: "Thought Sponge: the opponent's draws count"
mana: assumed
choices: assume
players:
  Ann: {hand: [Thought Sponge, Ancestral Recall]}
  Bob: {}
script:
  - {player: Ann, cast: Ancestral Recall, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Thought Sponge}
  - resolve: all
  - expect: {cards: {Thought Sponge: {counters: {+1/+1: 3}}}}
---
title: "Thousand Moons Smithy: its own mana makes a Gnome"
choices: assume
players:
  Ann: {battlefield: [Barracks of the Thousand], hand: [Elite Vanguard]}
  Bob: {}
script:
  - {player: Ann, cast: Elite Vanguard}
  - resolve: all
  - expect: {cards: {Gnome Soldier Token: {power: 3, toughness: 3}}}
---
title: "Thousand-Faced Shadow: the copy attacks as well"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves, Hill Giant], hand: [Thousand-Faced Shadow]}
  Bob: {}
script:
  - {player: Ann, attack: [Llanowar Elves, Hill Giant]}
  - go_to: declare_blockers
  - {player: Ann, activate: Thousand-Faced Shadow, paying: [Llanowar Elves]}
  - resolve: all
  - go_to: end_of_combat
  - expect: {life: {Bob: 13}}
---
title: "Thousand-Year Storm: only earlier spells count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Thousand-Year Storm], hand: [3 Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob], hold: true}
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 8}}
---
title: "Thousand-Year Storm: a countered spell is still copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Thousand-Year Storm], hand: [2 Shock]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - {player: Bob, cast: Cancel, targets: [Shock]}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "Threefold Signal: a spell of three colours is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Threefold Signal], hand: [Woolly Thoctar]}
  Bob: {}
script:
  - {player: Ann, cast: Woolly Thoctar, replicate: 1}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Throw from the Saddle: the bonus comes before the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Throw from the Saddle]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Throw from the Saddle, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {power: 3, toughness: 3}}}
---
title: "Thrull Wizard: either payment will do"
choices: assume
players:
  Ann: {battlefield: [Swamp, 4 Island], hand: [Walking Corpse]}
  Bob: {battlefield: [Thrull Wizard, 2 Swamp]}
script:
  - {player: Ann, cast: Walking Corpse}
  - {player: Bob, activate: Thrull Wizard, targets: [Walking Corpse]}
  - resolve: all
  - expect: {cards: {Walking Corpse: {zone: battlefield}}}
---
title: "Thryx, the Sudden Storm: a big spell is cheaper and safe"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Thryx, the Sudden Storm"], hand: [Craw Wurm]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, cast: Craw Wurm}
  - {player: Bob, cast: Cancel, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: battlefield}}}
---
title: "Thunderous Velocipede: a big creature gets three counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Thunderous Velocipede], hand: [Grizzly Bears, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Craw Wurm}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}, Craw Wurm: {counters: {+1/+1: 3}}}}
---
title: "Thwart the Grave: a creature and a Wizard return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Thwart the Grave], graveyard: [Grizzly Bears, Prodigal Sorcerer]}
  Bob: {}
script:
  - {player: Ann, cast: Thwart the Grave, targets: [Grizzly Bears, Prodigal Sorcerer]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Tiamat: it finds other Dragons"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tiamat], library: [Shivan Dragon, Tiamat]}
  Bob: {}
script:
  - {player: Ann, cast: Tiamat}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Shivan Dragon]}}}
---
title: "Tiana, Ship's Caretaker: the Equipment is back at the end step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tiana, Ship's Caretaker", Bonesplitter], hand: [Shatter]}
  Bob: {}
script:
  - {player: Ann, cast: Shatter, targets: [Bonesplitter]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: [Bonesplitter]}}}
---
title: "Tibalt's Trickery: a card with the countered spell's name is passed over"
mana: assumed
choices: assume
players:
  Ann: {hand: [Grizzly Bears, Tibalt's Trickery], library: [Forest, Grizzly Bears, Hill Giant, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - {player: Ann, cast: Tibalt's Trickery, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: 1}
  - expect: {cards: {Hill Giant: {zone: battlefield}}, zones: {Ann: {library: [Island, Grizzly Bears]}}}
---
title: "Tifa's Limit Break: the last tier triples"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: [Tifa's Limit Break]}
  Bob: {}
script:
  - {player: Ann, cast: Tifa's Limit Break, targets: [Craw Wurm], modes: [3]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 18, toughness: 12}}}
---
title: "Time to Feed: the loser's death gives life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: [Time to Feed]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Time to Feed, targets: [Grizzly Bears, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}, life: {Ann: 23}}
---
title: "Tinybones, the Pickpocket: any mana pays for the card"
choices: assume
players:
  Ann: {battlefield: ["Tinybones, the Pickpocket", 2 Swamp]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {player: Ann, attack: ["Tinybones, the Pickpocket"]}
  - go_to: end_of_combat
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Tinybones, Trinket Thief: only an empty hand costs life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Tinybones, Trinket Thief"]}
  Bob: {}
  Cy: {hand: [Forest]}
script:
  - {player: Ann, activate: "Tinybones, Trinket Thief"}
  - resolve: all
  - expect: {life: {Bob: 10, Cy: 20}}
---
title: "Titan's Presence: the revealed card's power is the limit"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Titan's Presence, Juggernaut]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - {player: Ann, cast: Titan's Presence, targets: [Hill Giant]}
  - resolve: all
  - {player: Ann, cast: Titan's Presence, targets: [Craw Wurm]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Craw Wurm]}}}
---
title: "Titania, Nature's Force: only a Forest is played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Titania, Nature's Force"], graveyard: [Forest, Island]}
  Bob: {}
script:
  - {player: Ann, play: Island, ruling: illegal}
  - {player: Ann, play: Forest}
  - resolve: all
  - expect: {cards: {Elemental Token: {power: 5, toughness: 3}}}
---
title: "Tithe: being behind finds two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tithe], library: [3 Plains]}
  Bob: {battlefield: [Forest]}
script:
  - {player: Ann, cast: Tithe, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [2 Plains]}}}
---
title: "Tithe Taker: an ability costs more in its player's turn"
choices: assume
players:
  Ann: {battlefield: [Tithe Taker]}
  Bob: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
  - {player: Bob, activate: Prodigal Sorcerer, targets: [Ann]}
  - resolve: all
  - expect: {cards: {Mountain: {tapped: true}}}
---
title: "Tolsimir, Friend to Wolves: it brings its Wolf"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Tolsimir, Friend to Wolves"]}
  Bob: {}
script:
  - {player: Ann, cast: "Tolsimir, Friend to Wolves"}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}, life: {Ann: 23}}
---
title: "Tomik, Wielder of Law: two attackers cost three life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Tomik, Wielder of Law"]}
script:
  - {player: Ann, attack: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}}, life: {Ann: 17}}
---
title: "Too Evil to Stay Dead: teamwork lifts the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: [Too Evil to Stay Dead], graveyard: [Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, cast: Too Evil to Stay Dead, targets: [Shivan Dragon], ruling: illegal}
  - {player: Ann, cast: Too Evil to Stay Dead, targets: [Shivan Dragon], using: teamwork}
  - resolve: all
  - expect: {cards: {Shivan Dragon: {zone: battlefield}}}
---
title: "Torch the Tower: what it kills is exiled"
mana: assumed
choices: assume
players:
  Ann: {hand: [Torch the Tower]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Torch the Tower, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
---
title: "Torch the Witness: excess damage gives a Clue"
mana: assumed
choices: assume
players:
  Ann: {hand: [Torch the Witness]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Torch the Witness, targets: [Llanowar Elves], x: 1}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Clue Token]}}}
---
title: "Toxrill, the Corrosive: each creature shrinks by its own counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Toxrill, the Corrosive"]}
  Bob: {battlefield: [{card: Craw Wurm, counters: {slime: 2}}, Grizzly Bears]}
script:
  - expect: {cards: {Craw Wurm: {power: 4, toughness: 2}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Trade Route Envoy: with no counters about it gets one"
mana: assumed
choices: assume
players:
  Ann: {hand: [Trade Route Envoy]}
  Bob: {}
script:
  - {player: Ann, cast: Trade Route Envoy}
  - resolve: all
  - expect: {cards: {Trade Route Envoy: {counters: {+1/+1: 1}}}, zones: {Ann: {hand: 0}}}
---
title: "Tragic Arrogance: one permanent may be chosen twice"
mana: assumed
choices: assume
players:
  Ann: {hand: [Tragic Arrogance]}
  Bob: {battlefield: [Ornithopter, Sol Ring, Craw Wurm, Forest]}
script:
  - {player: Ann, cast: Tragic Arrogance}
  - resolve: all
  - {player: Ann, choose: Ornithopter}
  - {player: Ann, choose: Ornithopter}
  - expect: {zones: {Bob: {battlefield: [Ornithopter, Forest]}}}
---
title: "Tragic Trajectory: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {hand: [Bygone Colossus, Tragic Trajectory]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - {player: Ann, cast: Tragic Trajectory, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Transcendent Archaic: three colours draw three and discard two"
choices: assume
players:
  Ann: {battlefield: [5 Forest, Island, Mountain], hand: [Transcendent Archaic], library: [3 Plains]}
  Bob: {}
script:
  - {player: Ann, cast: Transcendent Archaic}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Transcendent Dragon: the countered spell is cast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Grizzly Bears]}
  Bob: {hand: [Transcendent Dragon]}
script:
  - {player: Ann, cast: Grizzly Bears}
  - {player: Bob, cast: Transcendent Dragon}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
---
title: "Transmogrant's Crown: one black mana equips it"
choices: assume
players:
  Ann: {battlefield: [Transmogrant's Crown, Swamp, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Transmogrant's Crown, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
---
title: "Transmutation Font: the three names have to differ"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Transmutation Font, 2 Treasure Token, Food Token, Clue Token], library: [Sol Ring]}
  Bob: {}
script:
  - {player: Ann, activate: Transmutation Font, ability: 2, paying: [Treasure Token, Treasure Token, Food Token], ruling: illegal}
  - {player: Ann, activate: Transmutation Font, ability: 2, paying: [Treasure Token, Clue Token, Food Token]}
  - resolve: all
  - expect: {cards: {Sol Ring: {zone: battlefield}}}
---
title: "Transmute Artifact: an unpaid difference buries the card"
choices: assume
players:
  Ann: {battlefield: [2 Island, Darksteel Relic], hand: [Transmute Artifact], library: [Sol Ring]}
  Bob: {}
script:
  - {player: Ann, cast: Transmute Artifact}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: [Sol Ring, Darksteel Relic, Transmute Artifact]}}}
---
title: "Trenzalore Clocktower: it refills the hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Trenzalore Clocktower, counters: {time: 12}}, Changeling Outcast], graveyard: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Trenzalore Clocktower, ability: 2}
  - resolve: all
  - expect: {zones: {Ann: {hand: 7, graveyard: 0, exile: [Trenzalore Clocktower]}}}
---
title: "Trial of Agony: the opponent picks which one burns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Trial of Agony]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Cy: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Trial of Agony, targets: [Grizzly Bears, Craw Wurm], ruling: illegal}
  - {player: Ann, cast: Trial of Agony, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - {player: Bob, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
  - {player: Ann, attack: {Llanowar Elves: Bob}}
  - {player: Bob, block: {Hill Giant: Llanowar Elves}, ruling: illegal}
---
title: "Trickster's Stratagem: the owner picks the place"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Trickster's Stratagem], library: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears], library: [Forest, Island]}
script:
  - {player: Ann, cast: Trickster's Stratagem, targets: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - {player: Bob, choose: 1}
  - expect: {zones: {Bob: {library: [Forest, Grizzly Bears, Island]}}, cards: {Llanowar Elves: {counters: {+1/+1: 1}}}}
---
title: "Triple Triad: only a cheaper card of another player is free"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Triple Triad], library: [Hill Giant, Forest]}
  Bob: {library: [Grizzly Bears]}
  Cy: {library: [Craw Wurm]}
script:
  - resolve: all
  - go_to: precombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Craw Wurm, ruling: illegal}
---
title: "Triton Tactics: the blocked creature stays tapped"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears], hand: [Triton Tactics]}
script:
  - {player: Ann, attack: [Hill Giant]}
  - {player: Bob, cast: Triton Tactics, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Bob, block: {Grizzly Bears: Hill Giant}}
  - go_to: {turn: 3, step: precombat_main}
  - expect: {cards: {Hill Giant: {tapped: true}}}
---
title: "Triumphant Chomp: with no Dinosaur it deals two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Triumphant Chomp]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Triumphant Chomp, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Turn the Earth: each card goes to its own library"
mana: assumed
choices: assume
players:
  Ann: {hand: [Turn the Earth], graveyard: [Lightning Bolt]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {player: Ann, cast: Turn the Earth, targets: [Lightning Bolt, Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {library: 41}, Bob: {library: 41}}, life: {Ann: 22}}
---
title: "Turnabout: only the chosen type is tapped"
mana: assumed
choices: assume
players:
  Ann: {hand: [Turnabout]}
  Bob: {battlefield: [Forest, Grizzly Bears]}
script:
  - {player: Ann, cast: Turnabout, targets: [Bob]}
  - resolve: all
  - {player: Ann, choose: Land}
  - {player: Ann, choose: 1}
  - expect: {cards: {Forest: {tapped: true}, Grizzly Bears: {tapped: false}}}
---
title: "Turncoat Kunoichi: without sneak the creature comes back"
mana: assumed
choices: assume
players:
  Ann: {hand: [Turncoat Kunoichi, Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Turncoat Kunoichi}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Turncoat Kunoichi]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Turntimber Symbiosis: a cheap creature gets three counters"
mana: assumed
choices: assume
players:
  Ann: {hand: [Turntimber Symbiosis], library: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Turntimber Symbiosis}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 3}}}, zones: {Ann: {library: [Forest]}}}
---
title: "Turtles in Time: only those who shuffle draw"
mana: assumed
choices: assume
players:
  Ann: {hand: [Turtles in Time]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Turtles in Time}
  - resolve: all
  - {player: Bob, choose: no}
  - expect: {zones: {Ann: {hand: 7}, Bob: {hand: [Grizzly Bears]}}}
---
title: "Twilight Diviner: a creature that has died again is still copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Twilight Diviner], hand: [Llanowar Elves, Zombify, Lightning Bolt], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Zombify, targets: [Grizzly Bears]}
  - resolve: top
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Twilight Diviner, Llanowar Elves, Grizzly Bears Token]}}}
---
title: "Twilight Diviner: a creature cast from the graveyard counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Twilight Diviner, Walking Corpse], graveyard: [Gravecrawler]}
  Bob: {}
script:
  - {player: Ann, cast: Gravecrawler}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Twins of Discord: the chosen parity cannot block"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Twins of Discord]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, attack: [Twins of Discord]}
  - resolve: all
  - {player: Ann, choose: even}
  - {player: Bob, block: {Grizzly Bears: Twins of Discord}, ruling: illegal}
  - {player: Bob, block: {Llanowar Elves: Twins of Discord}}
---
title: "Tymna the Weaver: an opponent who has lost still counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Tymna the Weaver, Grizzly Bears, Llanowar Elves]}
  Bob: {life: 2}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Bob, Llanowar Elves: Cy}}
  - go_to: postcombat_main
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}, life: {Ann: 18}}
