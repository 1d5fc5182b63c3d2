# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r08-001
topic: mana
lang: en
lines: ["my lands: Cabal Coffers, Urborg, Tomb of Yawgmoth, 2 Swamps and 2 Forests", "when I activate Coffers how much black does it add"]
want: {"says": 6}
---
id: r08-002
topic: damage
lang: en
lines: ["I control Darksteel Citadel, Ornithopter and Bonesplitter, Galvanic Blast at the opponent deals how much?"]
want: {"says": 4}
---
id: r08-003
topic: layers
lang: en
lines: ["They Elked my Zetalpa, Primal Dawn with Kenrith's Transformation, but I still have Shadowspear equipped to it and a Glorious Anthem in play. What are its stats now?"]
want: {"says": "5/5"}
---
id: r08-004
topic: triggers
lang: en
lines: ["Nico attacks me with Kaalia of the Vast", "her trigger drops in The Ur-Dragon, tapped and attacking", "no other attackers. Does he get the Ur-Dragon attack trigger?"]
want: {"says": false}
---
id: r08-005
topic: triggers
lang: en
lines: ["opp's creatures are three 1/1 Goblin tokens and a Serra Angel, he's at 15", "I resolve Massacre Wurm", "what happens?"]
want: {"says": null, "facts": [["life", "Opponent", 9], ["pt", "Opponent", "Serra Angel", [2, 2]]]}
---
id: r08-006
topic: commander
lang: fr
lines: ["Soirée Commander, Gaspard est à 25 PV et a déjà pris 18 blessures de commandant de mon Aurélia, la Meneuse de guerre", "je l'attaque avec elle, il bloque pas", "il a perdu là ?"]
want: {"says": true}
---
id: r08-007
topic: commander
lang: fr
lines: ["Meren du clan Nel Toth, ma commandante, a été lancée deux fois depuis la zone de commandement et elle vient d'y retourner", "faut combien de manas en tout pour la rejouer"]
want: {"says": 8}
---
id: r08-008
topic: effects
lang: fr
lines: ["En face il n'a qu'un Chevalier blanc, protection contre le noir", "je lui balance Édit diabolique", "il est obligé de le sacrifier ?"]
want: {"says": true}
---
id: r08-009
topic: sba
lang: en
lines: ["graveyards have only a land and a sorcery so his Tarmogoyf is 2/3", "I Bolt it", "he says it survives. is that right?"]
want: {"says": true}
---
id: r08-010
topic: combat
lang: en
lines: ["Is Maze of Ith able to stop a Zetalpa, Primal Dawn that's attacking me from dealing its damage? It has vigilance so it isn't even tapped."]
want: {"says": true}
---
id: r08-011
topic: combat
lang: en
lines: ["I attack with Serra Angel", "my boyfriend doesn't block", "then it's his turn and he attacks with Savannah Lions", "is my angel able to block even though she attacked?"]
want: {"says": true}
---
id: r08-012
topic: triggers
lang: fr
lines: ["J'ai Artiste de sang et deux jetons Soldat, mon adversaire a juste un Gueuleffroi colossal", "il lance Jour de condamnation", "je gagne combien de points de vie ?"]
want: {"says": 4}
---
id: r08-013
topic: stack
lang: en
lines: ["Opp has Thalia, Guardian of Thraben so they paid two for their Lightning Bolt", "does that let me Spell Snare it?"]
want: {"says": false}
---
id: r08-014
topic: stack
lang: en
lines: ["Modern, round 2. Opp has Chalice of the Void on 2 and I cast Abrupt Decay at it. Does the Chalice get destroyed?"]
want: {"says": true}
---
id: r08-015
topic: effects
lang: en
lines: ["opp has Grafdigger's Cage", "I play Snapcaster Mage and give the Lightning Bolt in my yard flashback", "can I then cast the Bolt?"]
want: {"says": false}
---
id: r08-016
topic: replacement
lang: en
lines: ["I have Containment Priest", "my opponent casts Reanimate on the Grave Titan in their graveyard", "what's the result?"]
want: {"says": null, "facts": [["count", "Opponent", "exile", "Grave Titan", 1], ["count", "Opponent", "battlefield", "Grave Titan", 0]]}
---
id: r08-017
topic: combat
lang: en
lines: ["hi, just started playing. can a creature I only cast last turn be used to block on my opponent's turn right after?"]
want: {"says": true}
---
id: r08-018
topic: costs
lang: en
lines: ["Hana is hiding behind Propaganda", "I want to send three Zombies at her and two more at Luis, who has nothing", "how much mana do I need to pay?"]
want: {"says": 6}
---
id: r08-019
topic: triggers
lang: en
lines: ["Isshin, Two Heavens as One is on my board but stays home", "Grave Titan attacks by himself", "how many Zombies do I make?"]
want: {"says": 4}
---
id: r08-020
topic: costs
lang: en
lines: ["I have 3 creatures and Sam has 4, nobody else has any", "what does Blasphemous Act cost me right now, total mana?"]
want: {"says": 2}
---
id: r08-021
topic: keywords
lang: en
lines: ["The card Giant Spider says Reach but not Flying. Is it allowed to block an Air Elemental?"]
want: {"says": true}
---
id: r08-022
topic: timing
lang: en
lines: ["They've got Teferi, Time Raveler", "they cast Sunfall on their turn", "I have Dovin's Veto and the mana for it. can I counter?"]
want: {"says": false}
---
id: r08-023
topic: zones
lang: en
lines: ["Theo has Rest in Peace out", "I sac my Sakura-Tribe Elder to get a basic", "which pile do I put Steve in?"]
want: {"says": "exile"}
---
id: r08-024
topic: sba
lang: en
lines: ["Down to 4 life with Platinum Angel in play, and my brother throws a Lava Axe at my face. Have I lost?"]
want: {"says": false}
---
id: r08-025
topic: triggers
lang: en
lines: ["Jonas casts Farewell choosing only creatures. I have Pitiless Plunderer plus four goblin tokens", "any treasures for me out of that?"]
want: {"says": false}
---
id: r08-026
topic: triggers
lang: en
lines: ["Had Beast Whisperer out, cast Craterhoof, and of course Devin Counterspelled it.", "I still get my card though, yes?"]
want: {"says": true}
---
id: r08-027
topic: layers
lang: en
lines: ["Elf deck vs elf deck at my place. Coat of Arms is out, I control two Llanowar Elves, my wife controls two of her own, and that is every creature. How large is one of my Llanowars?"]
want: {"says": "4/4"}
---
id: r08-028
topic: planeswalkers
lang: en
lines: ["Played Liliana of the Veil, ticked her up precombat", "combat's over, second main", "can I edict with the -2 now?"]
want: {"says": false}
---
id: r08-029
topic: counters
lang: en
lines: ["Vivi Ornitier entered last turn with no counters. This turn I cast Shock, Llanowar Elves and Divination, in that order. Vivi's size now?"]
want: {"says": "2/5"}
---
id: r08-030
topic: life
lang: fr
lines: ["Romain lance Retour au pays sur le Tyran... pardon, sur le Dragon shivân d'Océane. Qui gagne les points de vie ?"]
want: {"says": "Océane"}
---
id: r08-031
topic: combat
lang: en
lines: ["When I attack, do I get to pick one of their creatures to attack instead of the player?"]
want: {"says": false}
---
id: r08-032
topic: commander
lang: en
lines: ["Does gaining life take away any of the commander damage I've been dealt?"]
want: {"says": false}
---
id: r08-033
topic: life
lang: fr
lines: ["Je suis à 17.", "Je joue Saisie des pensées sur mon adversaire.", "Puis Signature de sang en me ciblant.", "Il me reste combien de PV ?"]
want: {"says": 13}
---
id: r08-034
topic: costs
lang: en
lines: ["It's my own turn, I'm tapped out and opp responds to my spell with Counterspell. Can I pitch Brainstorm to Force of Negation?"]
want: {"says": false}
---
id: r08-035
topic: life
lang: en
lines: ["I'm on 14 facing Sheoldred, the Apocalypse and I resolve Brainstorm. Life total after?"]
want: {"says": 8}
---
id: r08-036
topic: planeswalkers
lang: fr
lines: ["Jace Beleren arrive avec ses 3 marqueurs, je fais +2", "au tour d'après, Inès lui met une Frappe foudroyante", "il meurt ?"]
want: {"says": false}
---
id: r08-037
topic: triggers
lang: en
lines: ["Oskar has Rhystic Study", "I use Sun Titan's attack trigger to bring back my Sakura-Tribe Elder", "he goes \"do you pay the 1?\" Does Rhystic even trigger here?"]
want: {"says": false}
---
id: r08-038
topic: keywords
lang: en
lines: ["my Kitchen Finks has no counters on it", "opponent resolves Anger of the Gods", "does persist bring it back?"]
want: {"says": false}
---
id: r08-039
topic: effects
lang: en
lines: ["Opp casts Inquisition of Kozilek on me", "my hand is Bloodbraid Elf, Tarmogoyf, Force of Will and a Swamp", "which card can they take?"]
want: {"says": "Tarmogoyf"}
---
id: r08-040
topic: zones
lang: en
lines: ["I stole Kofi's Consecrated Sphinx with Control Magic", "a turn later I attack him with it", "he casts Aetherize", "where does the Sphinx go?"]
want: {"says": "hand"}
---
id: r08-041
topic: counters
lang: en
lines: ["Mossborn Hydra has its one counter. I play Fabled Passage, let the trigger resolve, then crack it for a Forest", "how many counters is the hydra at when the dust settles?"]
want: {"says": 4}
---
id: r08-042
topic: combat
lang: en
lines: ["My daughter attacked with her Gigantosaurus and I blocked with my little Typhoid Rats.", "I know my rats die.", "Does her dinosaur really die too, from just 1 damage?"]
want: {"says": true}
---
id: r08-043
topic: stack
lang: en
lines: ["Opponent casts Supreme Verdict.", "I know it won't be countered, I just need a spell cast for prowess. Is it legal to target it with Spell Pierce?"]
want: {"says": true}
---
id: r08-044
topic: zones
lang: en
lines: ["Where do you put a sorcery card once it has finished doing its thing?"]
want: {"says": "graveyard"}
---
id: r08-045
topic: combat
lang: en
lines: ["I have Birds of Paradise, Sun Titan and Eternal Witness, all untapped", "a Shivan Dragon is coming at me", "which of my creatures is able to block it?"]
want: {"says": "Birds of Paradise"}
---
id: r08-046
topic: zones
lang: fr
lines: ["Un sort de créature qui se fait contrecarrer finit dans quelle zone ?"]
want: {"says": "graveyard"}
---
id: r08-047
topic: triggers
lang: en
lines: ["I blocked Screaming Nemesis with my Sheoldred, the Apocalypse and the Nemesis died", "opp now wants to send 4 damage at my face with it", "does it still trigger when the damage was lethal?"]
want: {"says": true}
---
id: r08-048
topic: costs
lang: en
lines: ["My lands are two Steam Vents, a Plains and a Forest. How much mana is Leyline Binding for me?"]
want: {"says": 2}
---
id: r08-049
topic: turn
lang: en
lines: ["What's the most cards you can keep in your hand when your turn ends?"]
want: {"says": 7}
---
id: r08-050
topic: layers
lang: en
lines: ["Opponent animates Mutavault", "they also control two Lord of Atlantis", "what's the vault's P/T?"]
want: {"says": "4/4"}
---
id: r08-051
topic: layers
lang: en
lines: ["My graveyard: Ornithopter, a Mountain, and a Lightning Bolt. What size is my Dragon's Rage Channeler?"]
want: {"says": "3/3"}
---
id: r08-052
topic: triggers
lang: en
lines: ["I've got Panharmonicon and Tatyova, Benthic Druid. Playing a basic Forest gives me two Tatyova triggers, correct?"]
want: {"says": false}
---
id: r08-053
topic: cards
lang: en
lines: ["The One Ring has two burden counters on it and I tap it, how many do I draw?"]
want: {"says": 3}
---
id: r08-054
topic: combat
lang: en
lines: ["I've got two Llanowar Elves that can attack and I slam Craterhoof Behemoth", "no other creatures on my side", "all three go at Pavel, who has no blockers", "math is hard, how much is he taking?"]
want: {"says": 16}
---
id: r08-055
topic: triggers
lang: en
lines: ["Bram has Notion Thief, I have Psychosis Crawler and five cards in hand", "I cast Divination, forgetting about the Thief. oops", "does Bram at least lose life to my Crawler?"]
want: {"says": false}
---
id: r08-056
topic: stack
lang: fr
lines: ["Lucie lance un Titan des tombes, j'ai Négation en main et le mana qu'il faut. Je peux le contrer avec ?"]
want: {"says": false}
---
id: r08-057
topic: cards
lang: en
lines: ["I'm holding three cards and one of them is Divination. After I play it, how many will be in my hand?"]
want: {"says": 4}
---
id: r08-058
topic: zones
lang: en
lines: ["my Savannah Lions was holding Loxodon Warhammer", "the lions got killed by Shock", "where is the hammer meant to be now"]
want: {"says": "battlefield"}
---
id: r08-059
topic: counters
lang: en
lines: ["cast Murktide Regent delving five cards", "two instants, one sorcery, two lands", "how big is he on arrival"]
want: {"says": "6/6"}
---
id: r08-060
topic: triggers
lang: en
lines: ["Smothering Tithe on my side. Lou casts Blue Sun's Zenith on herself for X=7 and pays for none of the draws. How many Treasures is that for me?"]
want: {"says": 7}
---
id: r08-061
topic: commander
lang: en
lines: ["If my commander gets exiled, do I have the option of moving it to the command zone?"]
want: {"says": true}
---
id: r08-062
topic: tokens
lang: en
lines: ["Joanna's Skyclave Apparition exiled Tariq's Liliana of the Veil", "later Tariq Fatal Pushes the Apparition with revolt", "which player gets the Illusion?"]
want: {"says": "Tariq"}
---
id: r08-063
topic: stack
lang: fr
lines: ["On peut contrecarrer un contresort avec un autre contresort ?"]
want: {"says": true}
---
id: r08-064
topic: commander
lang: en
lines: ["Edgar Markov hasn't left my command zone all game", "turn three I cast Vampire Nighthawk", "do I make a vamp token off that?"]
want: {"says": true}
---
id: r08-065
topic: sba
lang: en
lines: ["Both of us are on 3. I Bolt their face, they respond by Bolting mine, no further plays. Who wins?"]
want: {"says": "Opponent"}
---
id: r08-066
topic: counters
lang: en
lines: ["Mikaeus, the Unhallowed and Hill Giant on my side", "someone Murders the Giant and undying brings it back", "I also have Hardened Scales btw", "what size is the Giant now?"]
want: {"says": "6/6"}
---
id: r08-067
topic: keywords
lang: fr
lines: ["Mon pote a une Éclaireuse des clairières avec la défense talismanique. Si je lance Pyroclasme, elle y passe quand même ?"]
want: {"says": true}
---
id: r08-068
topic: combat
lang: en
lines: ["Cube draft at the shop: they cast Fog after my Questing Beast goes unblocked. Do they take the 4 regardless?"]
want: {"says": true}
---
id: r08-069
topic: lands
lang: en
lines: ["Sorry if this is obvious, but may I tap a basic land for mana on the very turn I play it?"]
want: {"says": true}
---
id: r08-070
topic: stack
lang: en
lines: ["my friend used Shock on my Llanowar Elves", "before it happened i played Giant Growth on them", "do my elves live??"]
want: {"says": true}
---
id: r08-071
topic: stack
lang: en
lines: ["Aiden casts Thoughtseize on Mei", "Mei responds with Veil of Summer, which resolves", "does the Thoughtseize fizzle?"]
want: {"says": true}
---
id: r08-072
topic: costs
lang: en
lines: ["With an untapped Trinisphere out, what do I really pay for Myr Enforcer when I control six artifacts?"]
want: {"says": 3}
---
id: r08-073
topic: keywords
lang: en
lines: ["playing with the starter decks", "my roommate has Gladecover Scout", "i want to Disfigure it, will that work"]
want: {"says": false}
---
id: r08-074
topic: effects
lang: en
lines: ["Pioneer RCQ. Their Monastery Swiftspear is a plain 1/2 and I aim Cut Down at it", "they respond with Giant Growth on it", "does Cut Down still kill it?"]
want: {"says": false}
---
id: r08-075
topic: abilities
lang: en
lines: ["Stony Silence is in play on the other side. Could I at least remove a counter from my Walking Ballista to ping? It's on 3 counters."]
want: {"says": false}
---
id: r08-076
topic: timing
lang: en
lines: ["It's Greta's turn and she has Grand Abolisher", "she attacks me with a Colossal Dreadmaw", "I'm holding Fog with a Forest up, may I cast it?"]
want: {"says": false}
---
id: r08-077
topic: effects
lang: en
lines: ["Opponent has Narset, Parter of Veils", "on my turn I drew for turn as usual, then cast Baleful Strix", "do I draw off the Strix?"]
want: {"says": false}
---
id: r08-078
topic: sba
lang: en
lines: ["Library's empty, Lab Man is on my battlefield, and I pay 1 and crack Mind Stone to draw. Nobody responds. Is that a win?"]
want: {"says": true}
---
id: r08-079
topic: effects
lang: en
lines: ["I control Sigarda, Host of Herons and no other creature", "Yusuf plays Fleshbag Marauder", "he insists it gets around hexproof so I have to sac her. do I?"]
want: {"says": false}
---
id: r08-080
topic: mana
lang: en
lines: ["I have five lands, four Plains and one Mountain, nothing else. Is that enough for Goblin Chieftain? It's only a 3 cost."]
want: {"says": false}
---
id: r08-081
topic: triggers
lang: en
lines: ["Aetherflux Reservoir has been on my board since last turn", "this turn I cast Sol Ring, then Mind Stone, then Ornithopter, letting each resolve", "how much life did I gain in all?"]
want: {"says": 6}
---
id: r08-082
topic: keywords
lang: en
lines: ["my Kaalia of the Vast is wearing Swiftfoot Boots", "I'd like to put Rancor on her too, main phase, is that ok with the hexproof?"]
want: {"says": true}
---
id: r08-083
topic: costs
lang: en
lines: ["So close. On 49 life, can I fire Aetherflux Reservoir at someone and just go negative?"]
want: {"says": false}
---
id: r08-084
topic: sba
lang: en
lines: ["Would a Toxic Deluge for 8 actually kill Avacyn, Angel of Hope? The whole pod is arguing."]
want: {"says": true}
---
id: r08-085
topic: turn
lang: en
lines: ["In a two-player tournament match, does the person on the play draw a card on their first turn?"]
want: {"says": false}
---
id: r08-086
topic: timing
lang: en
lines: ["It is my opponent's turn and he is attacking me. I have Divination in my hand and three untapped Islands. Could I play it now to look for help?"]
want: {"says": false}
---
id: r08-087
topic: lands
lang: en
lines: ["Blood Moon resolved. Can my Wasteland still be sacrificed to destroy their Ancient Tomb?"]
want: {"says": false}
---
id: r08-088
topic: triggers
lang: en
lines: ["I cast Stoneforge Mystic into their Torpor Orb. Still get to go find Batterskull?"]
want: {"says": false}
---
id: r08-089
topic: zones
lang: en
lines: ["They Stomp my Llanowar Elves (the Bonecrusher Giant adventure)", "I save the elf with Unsummon", "where does their Giant card go?"]
want: {"says": "graveyard"}
---
id: r08-090
topic: triggers
lang: en
lines: ["Judge! I Shocked their Bonecrusher Giant and they Cloudshifted it in response.", "They want me to take 2 even though my spell fizzled.", "Do I take it?"]
want: {"says": true}
---
id: r08-091
topic: combat
lang: en
lines: ["I put Bonesplitter on my Fencing Ace.", "He attacks and nobody blocks him.", "How much life does the other player lose?"]
want: {"says": 6}
---
id: r08-092
topic: combat
lang: en
lines: ["my Youthful Knight (first strike) blocks their Grizzly Bears", "they say both die because 2 damage each", "does my knight die?"]
want: {"says": false}
---
id: r08-093
topic: triggers
lang: en
lines: ["I cast Deep-Cavern Bat, and with its trigger on the stack my opponent kills it with Burst Lightning", "their hand is just a Sunfall", "what happens with the trigger now?"]
want: {"says": null, "facts": [["count", "Opponent", "hand", "Sunfall", 1], ["count", "Player", "graveyard", "Deep-Cavern Bat", 1]]}
---
id: r08-094
topic: effects
lang: en
lines: ["Dress Down just resolved", "opp is at 5 life with Death's Shadow", "he's claiming it's a 13/13 now, is that correct?"]
want: {"says": true}
---
id: r08-095
topic: triggers
lang: en
lines: ["Their Unstoppable Slasher already came back once and has a stun counter left on it. I Go for the Throat it. Is it coming back again?"]
want: {"says": false}
---
id: r08-096
topic: abilities
lang: en
lines: ["There's a Pacifism on my Prodigal Pyromancer", "he's been in play a few turns and is untapped", "can he still tap to do his 1 damage thing?"]
want: {"says": true}
---
id: r08-097
topic: layers
lang: fr
lines: ["Ma Lyra Aubevenant s'est pris un Grenouillifier. Mon Ange de Serra garde le lien de vie que Lyra lui donnait ?"]
want: {"says": false}
---
id: r08-098
topic: turn
lang: fr
lines: ["Bonjour, je débute : on pioche combien de cartes pour sa main de départ ?"]
want: {"says": 7}
---
id: r08-099
topic: commander
lang: en
lines: ["EDH night. Hugo is on 31 life and has taken 14 commander damage from my Gishath, Sun's Avatar", "I send Gishath at him again", "no blocks", "is he out of the game?"]
want: {"says": true}
---
id: r08-100
topic: life
lang: en
lines: ["We both started at 20.", "First I hit Ben with Lava Axe.", "Next turn my Air Elemental attacked him and he couldn't block.", "We lost the dice, what should Ben be on?"]
want: {"says": 11}
---
id: r08-101
topic: triggers
lang: en
lines: ["spellslinger deck is finally doing the thing", "I've got Guttersnipe and Talrand, Sky Summoner", "Marek is on 23", "I Lightning Bolt him", "then Shock, also at him", "what should his dice say now?"]
want: {"says": 14}
---
id: r08-102
topic: zones
lang: en
lines: ["I dashed Ragavan, Nimble Pilferer and he connected", "I pass the turn, nobody does anything", "where should the monkey be during my opponent's upkeep?"]
want: {"says": "hand"}
---
id: r08-103
topic: counters
lang: en
lines: ["What loyalty does Garruk Wildspeaker come in with when I have Doubling Season?"]
want: {"says": 6}
---
id: r08-104
topic: triggers
lang: en
lines: ["I sac a Goblin token to my Goblin Bombardment aiming at my opponent's face. I also have Grave Pact. Her only creature is a Carnage Tyrant and she's on 12.", "Walk me through what happens"]
want: {"says": null, "facts": [["life", "Opponent", 11], ["count", "Opponent", "graveyard", "Carnage Tyrant", 1]]}
---
id: r08-105
topic: timing
lang: en
lines: ["My opponent attacks with a Hill Giant", "I flash in The Wandering Emperor during declare attackers", "am I allowed to use her -2 on the Giant right away, on their turn?"]
want: {"says": true}
---
id: r08-106
topic: poison
lang: en
lines: ["Infect player here. Glistener Elf is unblocked and I pump with Giant Growth and Mutagenic Growth.", "Opp had no poison before; how many counters do they have after damage?"]
want: {"says": 6}
---
id: r08-107
topic: lands
lang: en
lines: ["how many lands r u normally allowed to put down per turn"]
want: {"says": 1}
---
id: r08-108
topic: life
lang: en
lines: ["I have 13 life", "I attack with Vampire Nighthawk and my cousin blocks it with Ornithopter", "what is my life afterwards? I don't really get lifelink"]
want: {"says": 15}
---
id: r08-109
topic: combat
lang: fr
lines: ["Je contrôle Chef de clan gobelin depuis deux tours.", "En première phase principale je lance Chair à dragon.", "Les deux jetons peuvent attaquer tout de suite ?"]
want: {"says": true}
---
id: r08-110
topic: combat
lang: en
lines: ["I attacked with Boggart Brute, it has a word called menace", "my sister put only her Wall of Omens in front of it", "is she allowed to do that"]
want: {"says": false}
---
id: r08-111
topic: turn
lang: en
lines: ["I used Act of Treason on my opponent's Serra Angel and attacked with it.", "Then I ended my turn.", "Who controls the angel now?"]
want: {"says": "Opponent"}
---
id: r08-112
topic: abilities
lang: en
lines: ["Their Pithing Needle names Llanowar Elves. Mine's been out since turn one, may I still tap it for G?"]
want: {"says": true}
---
id: r08-113
topic: control
lang: en
lines: ["Noor owns a Terror of the Peaks", "Felix took it with Mind Control a couple of turns ago", "I tap my Homeward Path for its second ability", "who has the dragon now?"]
want: {"says": "Noor"}
---
id: r08-114
topic: commander
lang: en
lines: ["Lathril, Blade of the Elves is my general", "cast her from the command zone turn 4, she ate a Pongify", "recast, she got countered", "recast again, board wipe", "she's back in the zone. What's the total mana for try number four?"]
want: {"says": 10}
---
id: r08-115
topic: keywords
lang: en
lines: ["Pauper league night", "Sofia has Guardian of the Guildpact", "I have Cast Down. she says I can't, I say it's nonlegendary so I can. Can I target it?"]
want: {"says": false}
---
id: r08-116
topic: keywords
lang: en
lines: ["So I responded to Wrath of God with Teferi's Protection and it resolved.", "Does my Seedborn Muse die to the Wrath anyway, since it doesn't target?"]
want: {"says": false}
---
id: r08-117
topic: combat
lang: fr
lines: ["Sa Boule fulgurante m'attaque et je mets mon Mur d'augures devant. Je prends combien au maximum ?"]
want: {"says": 2}
---
id: r08-118
topic: effects
lang: en
lines: ["cracked a Fabled Passage earlier this turn", "now Fatal Push on their Sheoldred, the Apocalypse", "does she die"]
want: {"says": true}
---
id: r08-119
topic: replacement
lang: en
lines: ["With Parallel Lives AND Anointed Procession both on my board, how many soldiers does one Raise the Alarm make?"]
want: {"says": 8}
---
id: r08-120
topic: combat
lang: en
lines: ["So my Colossal Dreadmaw attacks and it gets blocked by a Grizzly Bears. With trample, what is the most damage that can go through to the player?"]
want: {"says": 4}
---
id: r08-121
topic: replacement
lang: en
lines: ["On my turn, with my Bloodletter of Aclazotz out, I Lava Axe the opponent. How much life do they lose from it?"]
want: {"says": 10}
---
id: r08-122
topic: stack
lang: en
lines: ["Zed casts Wrath of God, I answer with Heroic Intervention, and after that everybody passes. Which spell resolves first?"]
want: {"says": "Heroic Intervention"}
---
id: r08-123
topic: combat
lang: en
lines: ["Wen has Ghostly Prison and a Jace Beleren.", "I've got zero mana open, am I allowed to swing my Sun Titan at Jace?"]
want: {"says": true}
---
id: r08-124
topic: combat
lang: en
lines: ["Three of us at the kitchen table: me, Ola and Finn", "I have a Shivan Dragon and a Serra Angel, both been out for ages", "can the Dragon go at Ola and the Angel at Finn in the same combat? This is a normal Commander game"]
want: {"says": true}
---
id: r08-125
topic: damage
lang: en
lines: ["Grandpa's Colossal Dreadmaw took 3 from my Lightning Strike, and in that same turn I hit it with a second Lightning Strike. Do those add up and kill it?"]
want: {"says": true}
---
id: r08-126
topic: life
lang: en
lines: ["Dmitri runs Nekusar, the Mindrazer and it's on the table. I start my turn at 36 and go through my draw step. What's my life after?"]
want: {"says": 34}
---
id: r08-127
topic: costs
lang: en
lines: ["Blaze has an X and a red symbol in the corner.", "I would like it to do 4 damage.", "How much mana do I need altogether?"]
want: {"says": 5}
---
id: r08-128
topic: triggers
lang: en
lines: ["I'm at 2, they're at 3 and control Eidolon of the Great Revel. If I Lightning Bolt them, do I die first?"]
want: {"says": true}
---
id: r08-129
topic: triggers
lang: en
lines: ["Authority of the Consuls on my side", "opp attacks with Voice of Victory and makes the mobilize tokens", "how much life do I gain from that?"]
want: {"says": 2}
---
id: r08-130
topic: life
lang: en
lines: ["at 12 life with Dark Confidant", "upkeep, Bob flips Murktide Regent", "ouch. what am I at? I'd normally delve it for two"]
want: {"says": 5}
---
id: r08-131
topic: combat
lang: en
lines: ["swung with a Grizzly Bears carrying Sword of Feast and Famine", "Milo wants to chump with the 3/3 Beast token he got from Beast Within", "legal block?"]
want: {"says": false}
---
id: r08-132
topic: combat
lang: en
lines: ["Can tapped creatures block?"]
want: {"says": false}
---
id: r08-133
topic: stack
lang: en
lines: ["Dario is casting his commander, Korvold, Fae-Cursed King", "only thing in my hand is Swan Song", "is Korvold a legal target for it?"]
want: {"says": false}
---
id: r08-134
topic: turn
lang: en
lines: ["Last turn I cast Titanic Growth on my Grizzly Bears. Now it's a new turn, so how big are they supposed to be?"]
want: {"says": "2/2"}
---
id: r08-135
topic: combat
lang: fr
lines: ["Maëlle attaque avec son Dragon shivân", "je bloque avec l'Ange pourfendeur", "elle le pompe trois fois", "mon ange survit ?"]
want: {"says": true}
---
id: r08-136
topic: abilities
lang: fr
lines: ["je viens de poser mes Elfes de Llanowar ce tour ci, je peux les engager direct pour du mana ?"]
want: {"says": false}
---
id: r08-137
topic: combat
lang: en
lines: ["gave my Wurmcoil Engine a Rancor and attacked", "Callum, on 7 life, blocks with his Wall of Omens", "can I kill him with this attack?"]
want: {"says": true}
---
id: r08-138
topic: combat
lang: en
lines: ["If I remove an attacker's only blocker after blocks, does an attacker without trample deal its damage to the player?"]
want: {"says": false}
---
id: r08-139
topic: combat
lang: fr
lines: ["On est tous les deux à 20", "j'attaque avec Gueuleffroi colossal", "mon adversaire bloque avec son Vampire de la lune sinistre, j'assigne 1 au vampire et le reste à lui", "il se passe quoi ?"]
want: {"says": null, "facts": [["life", "Opponent", 16], ["count", "Player", "graveyard", "Colossal Dreadmaw", 1], ["count", "Opponent", "graveyard", "Vampire of the Dire Moon", 1]]}
---
id: r08-140
topic: keywords
lang: en
lines: ["Can Swords to Plowshares hit Animar, Soul of Elements? he's getting out of hand lol"]
want: {"says": false}
---
id: r08-141
topic: effects
lang: en
lines: ["Anouk overloaded Vandalblast", "I had Sol Ring, Thran Dynamo and Darksteel Citadel", "I know the rocks are gone, but is the Citadel destroyed too?"]
want: {"says": false}
---
id: r08-142
topic: commander
lang: en
lines: ["Priyanka landed a Drannith Magistrate last turn", "now it's my main phase, I have 7 lands and Muldrotha, the Gravetide is waiting in the command zone, never cast", "can I cast her?"]
want: {"says": false}
---
id: r08-143
topic: commander
lang: en
lines: ["what life total does everyone begin on in a regular four player Commander game"]
want: {"says": 40}
---
id: r08-144
topic: life
lang: en
lines: ["Opp at 12 with a 5/5 Gurmag Angler", "I evoke Solitude and exile the fish", "what do they go to"]
want: {"says": 17}
---
id: r08-145
topic: prevention
lang: fr
lines: ["J'ai lancé Brouillard pendant son attaque", "après le combat il m'envoie Foudre dans la tête", "les 3 blessures sont prévenues aussi ?"]
want: {"says": false}
---
id: r08-146
topic: combat
lang: en
lines: ["Their Savannah Lions attacked and I blocked with Giant Spider. Which one dies?"]
want: {"says": "Savannah Lions"}
---
id: r08-147
topic: lands
lang: en
lines: ["Already made my land drop this turn, then resolved Azusa, Lost but Seeking", "still main phase. I can drop another Forest now, can't I?"]
want: {"says": true}
---
id: r08-148
topic: tokens
lang: en
lines: ["Ravi used Generous Gift on Camille's Cabal Coffers, who is it that gets the elephant?"]
want: {"says": "Camille"}
---
id: r08-149
topic: costs
lang: fr
lines: ["j'ai deux Électromancien gobelin sur le champ de bataille", "du coup Divination me coûte combien de mana ?"]
want: {"says": 1}
---
id: r08-150
topic: combat
lang: fr
lines: ["Une créature sans le vol ni la portée a le droit de bloquer une volante ?"]
want: {"says": false}
---
id: r08-151
topic: zones
lang: fr
lines: ["Mon Titan de la fournaise était exilé sous son Cercle de l'oubli.", "Je viens de détruire le Cercle avec Naturalisation.", "Il va où, le Titan ?"]
want: {"says": "battlefield"}
---
id: r08-152
topic: combat
lang: en
lines: ["FNM Pioneer. I cast Smuggler's Copter two turns ago", "this turn I played a Llanowar Elves", "can the summoning sick elf crew it?"]
want: {"says": true}
---
id: r08-153
topic: combat
lang: en
lines: ["I blocked a Hill Giant with my Savannah Lions, then used Unsummon on my own Lions before damage so they wouldnt die", "do I get hurt by the giant now that nothing is in the way?"]
want: {"says": false}
---
id: r08-154
topic: stack
lang: en
lines: ["Mum played Shivan Dragon last turn and it's sitting on the table.", "I just drew Essence Scatter.", "Can I use it to get rid of the dragon?"]
want: {"says": false}
---
id: r08-155
topic: zones
lang: en
lines: ["I flashed back Lightning Bolt with Snapcaster Mage and it got Remanded. Hand, graveyard or exile for the Bolt?"]
want: {"says": "exile"}
---
id: r08-156
topic: layers
lang: fr
lines: ["trois Rats implacables chez moi", "mon frère en a un aussi, on a le même deck mdr", "quelle taille font les miens ?"]
want: {"says": "5/5"}
---
id: r08-157
topic: triggers
lang: en
lines: ["Does my Orcish Bowmasters trigger off the normal card my opponent draws for their turn?"]
want: {"says": false}
---
id: r08-158
topic: keywords
lang: en
lines: ["Marisol overloads Cyclonic Rift", "my Uril, the Miststalker has hexproof so I left him on the table", "she says he gets bounced with everything else. Is she right?"]
want: {"says": true}
---
id: r08-159
topic: keywords
lang: en
lines: ["Tess controls Avacyn, Angel of Hope", "I pay 1 for my Shadowspear's ability and it resolves", "then I Murder Avacyn", "does that get rid of her?"]
want: {"says": true}
---
id: r08-160
topic: keywords
lang: en
lines: ["storm question", "this turn I cast Dark Ritual, then Brainstorm", "opp cast Spell Pierce somewhere in there and I paid", "then I cast Ornithopter", "now Grapeshot, everything at their face", "how much damage?"]
want: {"says": 5}
---
id: r08-161
topic: life
lang: en
lines: ["Commander, four players, I'm sitting at 28 and everyone else is above 20", "I already control Phyrexian Arena and a Viscera Seer, no other nonland stuff", "Gary (Gray Merchant of Asphodel) comes down and resolves", "what do I go up to?"]
want: {"says": 43}
---
id: r08-162
topic: life
lang: en
lines: ["burn mirror, I'm at 12", "I cast Lightning Helix at their face", "they respond with Skullcrack at mine", "both resolve, my life?"]
want: {"says": 9}
---
id: r08-163
topic: keywords
lang: fr
lines: ["Je lance Croissance gigantesque sur ma Vive-lance du monastère, elle est à combien de force et d'endurance une fois tout résolu ?"]
want: {"says": "5/6"}
---
id: r08-164
topic: timing
lang: en
lines: ["are instants ok to play during the other persons turn"]
want: {"says": true}
---
id: r08-165
topic: stack
lang: en
lines: ["I cast Bloodbraid Elf and cascade into Lightning Bolt, which I cast at their face. Of those two cards which one resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r08-166
topic: effects
lang: fr
lines: ["tournoi en boutique, ronde 3", "mon adversaire veut jouer Lame du destin sur ma Sheoldred, l'Apocalypse", "c'est légal ?"]
want: {"says": false}
---
id: r08-167
topic: stack
lang: en
lines: ["If a spell has two targets and only one of them becomes illegal, does the spell still resolve?"]
want: {"says": true}
---
id: r08-168
topic: stack
lang: fr
lines: ["Bastien cible mon Ange de Serra avec Homicide.", "En réponse je fais Changenuage sur l'ange.", "Quand elle revient, l'Homicide la détruit ?"]
want: {"says": false}
---
id: r08-169
topic: counters
lang: en
lines: ["I have Ajani's Pridemate with no counters yet and two Healer's Hawks", "both hawks attack and aren't blocked", "how big does the cat get?"]
want: {"says": "4/4"}
---
id: r08-170
topic: effects
lang: en
lines: ["First time using a fight card!", "I play Prey Upon picking my Hill Giant and my opponent's Grizzly Bears", "so what happens exactly?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Grizzly Bears", 1], ["count", "Player", "battlefield", "Hill Giant", 1]]}
---
id: r08-171
topic: combat
lang: en
lines: ["Lantern player has Ensnaring Bridge and one card in hand", "I have six cards in hand", "can my Goblin Guide attack?"]
want: {"says": false}
---
id: r08-172
topic: abilities
lang: en
lines: ["Top 8, Legacy. They cheated in Emrakul, the Aeons Torn.", "Karakas can bounce it despite the protection, yeah?"]
want: {"says": true}
---
id: r08-173
topic: tokens
lang: en
lines: ["Lena Murdered my 4/4 Angel token", "next turn I play Eternal Witness", "could it fetch the Angel back to my hand?"]
want: {"says": false}
---
id: r08-174
topic: triggers
lang: en
lines: ["Teysa Karlov is out and I Skullclamp one of my 1/1 Spirit tokens. Cards drawn?"]
want: {"says": 4}
---
id: r08-175
topic: life
lang: en
lines: ["Ingrid was on 33 when she Reanimated my Avenger of Zendikar. Then she paid 2 life for an untapped Steam Vents.", "Where does that leave her life total?"]
want: {"says": 24}
---
id: r08-176
topic: commander
lang: en
lines: ["Can a commander with no haste attack the same turn it was cast from the command zone?"]
want: {"says": false}
---
id: r08-177
topic: sba
lang: fr
lines: ["Est-ce qu'une Défiguration suffit pour tuer un Myr de sombracier ? il est indestructible donc on hésite"]
want: {"says": true}
---
id: r08-178
topic: triggers
lang: en
lines: ["Bea's board is Zulaport Cutthroat and two Saproling tokens", "I wipe with Wrath of God, I'm at 3", "They all die together so I figured he never sees the others. Am I dead?"]
want: {"says": true}
---
id: r08-179
topic: triggers
lang: fr
lines: ["Repose en paix est sur la table depuis un moment", "mon Voyageur damné se prend un Choc", "est-ce que j'ai le jeton esprit ?"]
want: {"says": false}
---
id: r08-180
topic: stack
lang: fr
lines: ["Il joue Foudre sur mes Lions des savanes", "je réponds avec Croissance gigantesque", "personne ne rajoute rien, c'est quelle carte qui se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r08-181
topic: effects
lang: en
lines: ["Legacy side event", "villain has Chalice of the Void with one counter", "I tap Aether Vial on 1 to put in Mother of Runes", "does Mom make it onto the battlefield?"]
want: {"says": true}
---
id: r08-182
topic: layers
lang: en
lines: ["seven lands on my side", "Blackblade Reforged is equipped to my Lathril, Blade of the Elves", "power and toughness?"]
want: {"says": "9/10"}
---
id: r08-183
topic: keywords
lang: en
lines: ["I have Nowhere to Run on the battlefield from an earlier turn", "Kenji has a Carnage Tyrant", "can I point Go for the Throat at it?"]
want: {"says": true}
---
id: r08-184
topic: costs
lang: en
lines: ["Their Damping Sphere is out", "I've cast Dark Ritual and Ornithopter so far this turn", "how much mana will Grapeshot be?"]
want: {"says": 4}
---
id: r08-185
topic: zones
lang: en
lines: ["Sun Titan is back on my battlefield thanks to Animate Dead, and Elsa just Disenchanted the Animate Dead. Where's the Titan end up?"]
want: {"says": "graveyard"}
---
id: r08-186
topic: combat
lang: en
lines: ["Slickshot Show-Off attacks, no blocks", "before damage I cast Monstrous Rage on it", "then Shock to their face", "counting the Shock, what's the total damage they take?"]
want: {"says": 10}
---
id: r08-187
topic: costs
lang: en
lines: ["five instants and sorceries in my bin", "opponent controls Thalia, Guardian of Thraben", "Tolarian Terror costs me how much?"]
want: {"says": 2}
---
id: r08-188
topic: abilities
lang: fr
lines: ["Mon Squelette réassemblable est au cimetière et j'ai deux Marais dégagés.", "C'est l'étape de fin de mon adversaire, je peux le ramener maintenant ?"]
want: {"says": true}
---
id: r08-189
topic: replacement
lang: fr
lines: ["Avec Fourneau de Rajh en jeu, Charme de Boros en mode blessures sur un joueur ça fait combien ?"]
want: {"says": 8}
---
id: r08-190
topic: triggers
lang: en
lines: ["Rashid cracks his Evolving Wilds. My Mayhem Devil cares about that even though its his land, right?"]
want: {"says": true}
---
id: r08-191
topic: keywords
lang: en
lines: ["Game 2 they start with Leyline of Sanctity in play. Is Thoughtseize castable on them?"]
want: {"says": false}
---
id: r08-192
topic: replacement
lang: en
lines: ["Torbran, Thane of Red Fell and Impact Tremors are mine", "I cast Dragon Fodder", "how much does my opponent take altogether?"]
want: {"says": 6}
---
id: r08-193
topic: keywords
lang: en
lines: ["My only creature has Lightning Greaves on. Can I equip Skullclamp to it as well?"]
want: {"says": false}
---
id: r08-194
topic: poison
lang: en
lines: ["Quick one for the judge: a player loses at how many poison counters?"]
want: {"says": 10}
---
id: r08-195
topic: triggers
lang: en
lines: ["Ledger Shredder is mine", "on their own turn the opponent casts Ornithopter and then Goblin Guide", "do I get to connive?"]
want: {"says": true}
---
id: r08-196
topic: triggers
lang: en
lines: ["Young Pyromancer on my side, my Lightning Helix gets hit by Daze and I can't pay. Do I get the Elemental?"]
want: {"says": true}
---
id: r08-197
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge is my only red permanent so he isn't a creature atm. Does he still ping everyone when I play an Ornithopter?"]
want: {"says": true}
---
id: r08-198
topic: triggers
lang: fr
lines: ["j'ai Thragcorne en jeu", "l'adversaire lui met un Chemin vers l'exil", "j'ai droit à ma bête 3/3 même s'il est pas mort ?"]
want: {"says": true}
---
id: r08-199
topic: poison
lang: en
lines: ["Ximena has 35 life, no poison, no creatures", "I have two Colossal Dreadmaws that have been around a while", "Triumph of the Hordes, attack her with both", "that lethal?"]
want: {"says": true}
---
id: r08-200
topic: tokens
lang: fr
lines: ["Baloths déchaînés est de mon côté", "je pose Étendues sauvages en évolution", "je la craque dans la foulée pour une Forêt", "ça me fait combien de bêtes 4/4 ?"]
want: {"says": 2}
