# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r07-001
topic: costs
lang: en
lines: ["sitting at 49 life with Aetherflux Reservoir, can I fire the laser and take someone down with me"]
want: {"says": false}
---
id: r07-002
topic: commander
lang: en
lines: ["Edgar Markov hasn't left my command zone all game. When I cast Vampire Nighthawk do I really get a free 1/1?"]
want: {"says": true}
---
id: r07-003
topic: replacement
lang: en
lines: ["With Torbran, Thane of Red Fell on my side, Bolt to my opponent's face deals how much?"]
want: {"says": 5}
---
id: r07-004
topic: targets
lang: fr
lines: ["Mon adversaire a une Éclaireuse des clairières, donc défense talismanique.", "Je lance Pyroclasme. Elle meurt quand même ?"]
want: {"says": true}
---
id: r07-005
topic: targets
lang: en
lines: ["Lightning Strike says \"any target\". Does that mean I can point it at my opponent himself?"]
want: {"says": true}
---
id: r07-006
topic: targets
lang: en
lines: ["Judge, if I Remand a Supreme Verdict, do I at least draw the card?"]
want: {"says": true}
---
id: r07-007
topic: targets
lang: en
lines: ["game 2, villain starts with Leyline of Sanctity in play", "Swamp, go to Thoughtseize them", "is that a legal play?"]
want: {"says": false}
---
id: r07-008
topic: zones
lang: en
lines: ["Opp plays Deep-Cavern Bat", "with its trigger on the stack I kill it with Burst Lightning", "they look at my hand and pick my Screaming Nemesis", "where is the Nemesis at the end of all this?"]
want: {"says": "hand"}
---
id: r07-009
topic: stack
lang: en
lines: ["Somebody fires Krosan Grip at my Sol Ring while I've got Rhystic Study in play. Split second and all, does Rhystic still trigger?"]
want: {"says": true}
---
id: r07-010
topic: stack
lang: en
lines: ["three of us at the table", "Zoe casts Blasphemous Act", "Max responds with Opt", "on top of that I cast Heroic Intervention", "everyone passes. Which spell resolves first?"]
want: {"says": "Heroic Intervention"}
---
id: r07-011
topic: zones
lang: en
lines: ["Their Grafdigger's Cage is out.", "I flash in Snapcaster Mage and target Lightning Bolt in my yard. Can I flash the Bolt back?"]
want: {"says": false}
---
id: r07-012
topic: stack
lang: en
lines: ["His Shivan Dragon has been on the table for two turns and I just drew Essence Scatter. Can I use it to get rid of the dragon?"]
want: {"says": false}
---
id: r07-013
topic: targets
lang: en
lines: ["Would it be legal to put Rancor on my own Mulldrifter while it has Swiftfoot Boots equipped?"]
want: {"says": true}
---
id: r07-014
topic: general
lang: en
lines: ["Sorry if this is dumb, but am I allowed to play an instant during the other person's turn?"]
want: {"says": true}
---
id: r07-015
topic: combat
lang: en
lines: ["My son is attacking me with Serra Angel", "I have an untapped Giant Spider but it doesn't say flying anywhere", "can it block her?"]
want: {"says": true}
---
id: r07-016
topic: triggers
lang: en
lines: ["playing my Talrand, Sky Summoner deck, he's on the field", "cast Opt and Ben Negates it out of pure spite", "do I get a drake out of that or not"]
want: {"says": true}
---
id: r07-017
topic: triggers
lang: en
lines: ["If I have Soul Warden and play Raise the Alarm, how much life do I get from it?"]
want: {"says": 2}
---
id: r07-018
topic: timing
lang: en
lines: ["Across the table there's a Teferi, Time Raveler", "it's their end step and my Aether Vial is untapped with 2 counters", "may I vial in Thalia, Guardian of Thraben?"]
want: {"says": true}
---
id: r07-019
topic: triggers
lang: en
lines: ["got Panharmonicon out", "land for turn is Bojuka Bog", "does the bog trigger twice so I can hit two graveyards?"]
want: {"says": false}
---
id: r07-020
topic: zones
lang: fr
lines: ["Je lance Gueuleffroi colossal.", "Inès le contre avec Trou de mémoire.", "Il va où, mon dino ?"]
want: {"says": "library"}
---
id: r07-021
topic: targets
lang: en
lines: ["Bogles matchup. Their lone creature is Gladecover Scout and I use the -2 on Liliana of the Veil targeting them.", "Will they have to sacrifice it?"]
want: {"says": true}
---
id: r07-022
topic: triggers
lang: en
lines: ["I have Grave Pact and a Mulldrifter", "Luis Paths the Mulldrifter", "does everyone else have to sac something?"]
want: {"says": false}
---
id: r07-023
topic: zones
lang: en
lines: ["The One Ring enters under my control without being cast. Do I get the protection from everything?"]
want: {"says": false}
---
id: r07-024
topic: layers
lang: en
lines: ["ok table is split on this one", "Marcus has Avacyn, Angel of Hope out", "I pay 8 life into Toxic Deluge", "does Avacyn actually die?"]
want: {"says": true}
---
id: r07-025
topic: general
lang: en
lines: ["is it legal to have two copies of the same nonbasic land in a commander deck"]
want: {"says": false}
---
id: r07-026
topic: replacement
lang: en
lines: ["I'm on 12 with Gisela, Blade of Goldnight in play and my opponent aims Lightning Bolt at me. What happens?"]
want: {"facts": [["life", "Player", 11]]}
---
id: r07-027
topic: layers
lang: en
lines: ["Owen controls Avacyn, Angel of Hope and a Serra Angel.", "I stuck Kenrith's Transformation on Avacyn.", "Then I Doom Blade the Serra.", "Owen claims it's still indestructible.", "Is he right?"]
want: {"says": false}
---
id: r07-028
topic: layers
lang: en
lines: ["FNM, my Young Wolf with no counters gets hit by Disfigure", "it comes back, yeah?"]
want: {"says": true}
---
id: r07-029
topic: stack
lang: fr
lines: ["Paul vise mes Elfes de Llanowar avec Foudre, je réponds par Croissance gigantesque.", "Quel sort se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r07-030
topic: zones
lang: en
lines: ["When my Enduring Curiosity, still a creature, eats a Go for the Throat, where does it finish up?"]
want: {"says": "battlefield"}
---
id: r07-031
topic: zones
lang: en
lines: ["evoked Solitude pitching a white card", "sac trigger still on the stack, I Ephemerate it", "opp called a judge", "do I get to keep Solitude?"]
want: {"says": true}
---
id: r07-032
topic: stack
lang: fr
lines: ["Négation peut contrer une Machine guivrétreinte, vu que c'est un artefact ?"]
want: {"says": false}
---
id: r07-033
topic: replacement
lang: en
lines: ["I drew for turn as usual", "opponent controls Narset, Parter of Veils", "main phase I cast Opt", "do I draw off it?"]
want: {"says": false}
---
id: r07-034
topic: mana
lang: fr
lines: ["Partie de Commander, mon général est Talrand, Sky Summoner.", "Thomas pose Lune de sang.", "Ma Tour de commandement peut encore faire du bleu ?"]
want: {"says": false}
---
id: r07-035
topic: counters
lang: fr
lines: ["Avec Écailles renforcées sur table de mon côté, ma Baliste ambulante lancée pour X=2 arrive avec combien de marqueurs ?"]
want: {"says": 3}
---
id: r07-036
topic: combat
lang: en
lines: ["Played Mutavault as my land this turn", "animated it with a Swamp", "opp stopped me when I went to atack. Was I allowed to swing with it?"]
want: {"says": false}
---
id: r07-037
topic: triggers
lang: fr
lines: ["J'ai des Fourbes de cuisine sans marqueur.", "L'adversaire résout Fureur des dieux.", "La persistance les fait revenir ?"]
want: {"says": false}
---
id: r07-038
topic: layers
lang: fr
lines: ["Nico contrôle Antienne glorieuse et un Ange de Serra", "je lance Transformation en grenouille sur l'ange", "c'est quoi sa force et son endurance du coup ?"]
want: {"says": "2/2"}
---
id: r07-039
topic: general
lang: en
lines: ["Can a creature with flying block one that doesn't fly?"]
want: {"says": true}
---
id: r07-040
topic: triggers
lang: en
lines: ["My opponent has Nekusar, the Mindrazer and it's my draw step, turn 7 or so. How much damage am I taking from it?"]
want: {"says": 2}
---
id: r07-041
topic: replacement
lang: en
lines: ["token deck is popping off", "Parallel Lives AND Anointed Procession on my board", "I cast Raise the Alarm", "how many soldiers?"]
want: {"says": 8}
---
id: r07-042
topic: stack
lang: fr
lines: ["Camille balance Foudre sur mes Grizzlis", "je réponds avec Changenuage dessus", "ils prennent les 3 blessures en revenant ?"]
want: {"says": false}
---
id: r07-043
topic: combat
lang: en
lines: ["Dana is hiding behind Propaganda and I have zero mana open.", "Am I still allowed to send my Sun Titan at her Narset, Parter of Veils?"]
want: {"says": true}
---
id: r07-044
topic: life
lang: en
lines: ["we have different life totals written down, help", "I started at 20", "shocked in Steam Vents", "cast Thoughtseize on my opponent", "then Dismembered their Serra Angel paying 2 life for one phyrexian symbol and mana for the rest", "what should I be at?"]
want: {"says": 14}
---
id: r07-045
topic: triggers
lang: en
lines: ["Kev resolves Harmonize into my Smothering Tithe", "he's tapped out and pays for none of it", "how many Treasures do I end up with"]
want: {"says": 3}
---
id: r07-046
topic: general
lang: en
lines: ["Just learning. Is a tapped creature able to block?"]
want: {"says": false}
---
id: r07-047
topic: mana
lang: en
lines: ["I have one Swamp and four Plains, all untapped. Is that enough for Vampire Nighthawk?"]
want: {"says": false}
---
id: r07-048
topic: triggers
lang: en
lines: ["Opp's Narset, Parter of Veils came down at 5 and used her minus once.", "On my turn I resolve Goblin Chainwhirler.", "What's her loyalty afterwards?"]
want: {"says": 2}
---
id: r07-049
topic: combat
lang: en
lines: ["Smuggler's Copter has been out since last turn", "I just cast Thalia, Guardian of Thraben", "can she crew it while summoning sick?"]
want: {"says": true}
---
id: r07-050
topic: timing
lang: en
lines: ["Liliana of the Veil resolved just now in my main phase, stack's empty. Opp insists I have to wait a turn to use her. Can I minus right away?"]
want: {"says": true}
---
id: r07-051
topic: targets
lang: en
lines: ["Would Go for the Throat work on a Myr Enforcer?"]
want: {"says": false}
---
id: r07-052
topic: sba
lang: fr
lines: ["Défiguration sur un Myr de sombracier, ça le tue ?"]
want: {"says": true}
---
id: r07-053
topic: mana
lang: en
lines: ["They named Mutavault with Pithing Needle. Can I still tap mine for colorless?"]
want: {"says": true}
---
id: r07-054
topic: general
lang: fr
lines: ["En duel, il faut combien de marqueurs poison pour perdre ?"]
want: {"says": 10}
---
id: r07-055
topic: life
lang: en
lines: ["At 20 life I hardcast Phlage, Titan of Fire's Fury from hand, trigger at my opponent, and have to sacrifice it. What's my life?"]
want: {"says": 23}
---
id: r07-056
topic: auras
lang: en
lines: ["There's a Pacifism on my Llanowar Elves, which I've had since turn one. Can I still tap them for mana?"]
want: {"says": true}
---
id: r07-057
topic: combat
lang: fr
lines: ["j'attaque avec Chevalier blanc", "mon frère veut bloquer avec ses Rats typhoïdiens", "il a le droit ?"]
want: {"says": false}
---
id: r07-058
topic: general
lang: en
lines: ["can two of my creatures gang up and block the same attacker"]
want: {"says": true}
---
id: r07-059
topic: layers
lang: en
lines: ["Weirdest board ever: Pete and I EACH have an Elesh Norn, Grand Cenobite.", "I also have Grizzly Bears.", "What are the Bears' stats?"]
want: {"says": "2/2"}
---
id: r07-060
topic: combat
lang: en
lines: ["My White Knight attacks and his Grizzly Bears block. Both are 2/2 so which one dies?"]
want: {"says": "Grizzly Bears"}
---
id: r07-061
topic: stack
lang: en
lines: ["I spend my last two lands on Go for the Throat at their Tolarian Terror", "forgot about ward, can't pay", "what happens here?"]
want: {"facts": [["count", "Opponent", "battlefield", "Tolarian Terror", 1], ["count", "Player", "graveyard", "Go for the Throat", 1]]}
---
id: r07-062
topic: combat
lang: en
lines: ["A Shivan Dragon is attacking me and I put my Ornithopter in front of it. How much of the damage spills over onto me?"]
want: {"says": 0}
---
id: r07-063
topic: zones
lang: en
lines: ["I activate Aether Vial on 2", "in response opp flashes in Containment Priest", "I go ahead and choose Stoneforge Mystic anyway, oops", "where does the Mystic go?"]
want: {"says": "exile"}
---
id: r07-064
topic: zones
lang: en
lines: ["Does my Muldrotha, the Gravetide let me cast Harmonize out of my graveyard on my turn?"]
want: {"says": false}
---
id: r07-065
topic: general
lang: en
lines: ["Counting the commander itself, how many cards go in an EDH deck?"]
want: {"says": 100}
---
id: r07-066
topic: combat
lang: en
lines: ["I attack with Shivan Dragon, no blocks", "then I pay for its firebreathing thing three times", "how much damage does he take?"]
want: {"says": 8}
---
id: r07-067
topic: layers
lang: en
lines: ["my Stoneforge Mystic puts Batterskull in", "living weapon resolves", "p/t on the Germ?"]
want: {"says": "4/4"}
---
id: r07-068
topic: sba
lang: en
lines: ["Rob's been sitting at -4 life behind Platinum Angel for three turns lol", "I finally topdeck Naturalize and hit the Angel", "does he lose on the spot?"]
want: {"says": true}
---
id: r07-069
topic: triggers
lang: en
lines: ["Pioneer RCQ round 2.", "I cracked Fabled Passage this turn, then cast Fatal Push targeting opp's Sheoldred, the Apocalypse.", "Does she die?"]
want: {"says": true}
---
id: r07-070
topic: general
lang: en
lines: ["Does damage on a creature carry over to the next turn like in Hearthstone?"]
want: {"says": false}
---
id: r07-071
topic: general
lang: en
lines: ["what life total do you start on in a four player commander game?"]
want: {"says": 40}
---
id: r07-072
topic: stack
lang: fr
lines: ["Je lance Ange de Serra.", "En réponse mon pote joue Silence.", "Mon ange arrive bien en jeu ?"]
want: {"says": true}
---
id: r07-073
topic: counters
lang: en
lines: ["My Mossborn Hydra has its one counter.", "I play Fabled Passage, let the trigger resolve, then sac it for a Forest.", "Counters on the hydra now?"]
want: {"says": 4}
---
id: r07-074
topic: timing
lang: en
lines: ["It's my girlfriend's turn and she's attacking with everything", "I have Day of Judgment in hand and four Plains untapped", "can I cast it now to save myself?"]
want: {"says": false}
---
id: r07-075
topic: layers
lang: en
lines: ["My nonland permanents are Purphoros, God of the Forge and Torbran, Thane of Red Fell, nothing else.", "Both have been out for ages. Can Purph attack?"]
want: {"says": false}
---
id: r07-076
topic: general
lang: en
lines: ["Is a 16 card sideboard legal in Modern?"]
want: {"says": false}
---
id: r07-077
topic: combat
lang: en
lines: ["I'm down to 3 life and a Colossal Dreadmaw is attacking me", "no blockers, but I play Fog", "so what happens now?"]
want: {"facts": [["life", "Player", 3]]}
---
id: r07-078
topic: mana
lang: fr
lines: ["Mon Archidruide elfe est là depuis deux tours, avec deux Elfes de Llanowar. Il produit combien de mana à lui seul ?"]
want: {"says": 3}
---
id: r07-079
topic: costs
lang: en
lines: ["I'm completely tapped out and D&T has Thalia, Guardian of Thraben.", "They cast Stoneforge Mystic.", "I have Force of Will and a Brainstorm to pitch. Can I Force it?"]
want: {"says": false}
---
id: r07-080
topic: life
lang: en
lines: ["We're playing EDH and I'm at 40.", "Reanimate on the Elesh Norn, Grand Cenobite in Tariq's graveyard. Where does that leave my life total?"]
want: {"says": 33}
---
id: r07-081
topic: zones
lang: en
lines: ["opp makes me sacrifice my only creature with Diabolic Edict", "it's Blightsteel Colossus", "what zone does it wind up in?"]
want: {"says": "library"}
---
id: r07-082
topic: targets
lang: en
lines: ["Jo's Kaalia of the Vast is wearing Swiftfoot Boots. I overload Cyc Rift.", "Kaalia gets bounced anyway, right?"]
want: {"says": true}
---
id: r07-083
topic: layers
lang: en
lines: ["Only a land and a sorcery in the graveyards, so my Tarmogoyf is 2/3.", "Opponent Bolts it. Does Goyf survive?"]
want: {"says": true}
---
id: r07-084
topic: replacement
lang: en
lines: ["How much loyalty does Teferi, Time Raveler come in with if I already control Doubling Season?"]
want: {"says": 8}
---
id: r07-085
topic: triggers
lang: en
lines: ["Store championship. I Torch the Tower my opponent's 1/1 Heartfire Hero, no bargain.", "He says I take 1 from its death trigger.", "Is he correct?"]
want: {"says": false}
---
id: r07-086
topic: mana
lang: en
lines: ["opp resolved Stony Silence, can I at least crack my Treasure token for mana"]
want: {"says": false}
---
id: r07-087
topic: combat
lang: fr
lines: ["Mon Ange pourfendeur bloque un Dragon shivân que l'adversaire a gonflé à 9/5.", "Est-ce que mon ange survit ?"]
want: {"says": true}
---
id: r07-088
topic: zones
lang: fr
lines: ["Mes Grizzlis portent ma Rancœur.", "L'adversaire joue Jour de condamnation.", "Il se passe quoi ?"]
want: {"facts": [["count", "Player", "graveyard", "Grizzly Bears", 1], ["count", "Player", "hand", "Rancor", 1]]}
---
id: r07-089
topic: triggers
lang: en
lines: ["My board: Teysa Karlov, Zulaport Cutthroat, Ashnod's Altar, Llanowar Elves.", "Elves go into the Altar.", "How much life does each opponent lose?"]
want: {"says": 2}
---
id: r07-090
topic: costs
lang: en
lines: ["just resolved Sakura-Tribe Elder this turn", "my brother says Steve is summoning sick and has to wait", "can I sac it right now for the land?"]
want: {"says": true}
---
id: r07-091
topic: costs
lang: en
lines: ["six cards in my graveyard, one untapped Swamp, my main phase. Gurmag Angler castable?"]
want: {"says": true}
---
id: r07-092
topic: general
lang: fr
lines: ["Est-ce qu'on perd dès que sa bibliothèque est vide, même sans avoir à piocher ?"]
want: {"says": false}
---
id: r07-093
topic: life
lang: en
lines: ["I'm at 15 life.", "My Vampire Nighthawk attacks and nobody blocks.", "What do I change my life counter to?"]
want: {"says": 17}
---
id: r07-094
topic: zones
lang: en
lines: ["I control Meren of Clan Nel Toth and have 2 experience counters.", "My end step, I target Mulldrifter in my graveyrad.", "Where does it end up?"]
want: {"says": "hand"}
---
id: r07-095
topic: stack
lang: en
lines: ["Stack from the bottom is my Collected Company, their Force of Will, my Veil of Summer. What resolves first?"]
want: {"says": "Veil of Summer"}
---
id: r07-096
topic: replacement
lang: en
lines: ["Opponent opened on Leyline of the Void.", "Now he Bolts my Young Wolf. What happens to it?"]
want: {"facts": [["count", "Player", "exile", "Young Wolf", 1]]}
---
id: r07-097
topic: triggers
lang: en
lines: ["I move Skullclamp onto a 1/1 Soldier token and it keels over instantly. Does the clamp trigger even though it was only a token?"]
want: {"says": true}
---
id: r07-098
topic: zones
lang: en
lines: ["On my turn I use Kess, Dissident Mage to cast Divination from my graveyard.", "Yusuf Negates it.", "Where does the Divination go?"]
want: {"says": "exile"}
---
id: r07-099
topic: triggers
lang: fr
lines: ["petit débat au FNM", "l'adversaire fait Chemin vers l'exil sur mon Thragcorne", "j'ai droit à ma bête 3/3 ou pas ?"]
want: {"says": true}
---
id: r07-100
topic: life
lang: en
lines: ["Earlier I Shocked my opponent's Screaming Nemesis and he sent the 2 at my face.", "Then I killed it with Go for the Throat.", "Now I Lightning Helix him.", "Do I gain the 3?"]
want: {"says": false}
---
id: r07-101
topic: triggers
lang: fr
lines: ["j'ai Secousses d'impact", "je lance Surgissement de hordelins", "ça fait combien de dégats à l'adversaire en tout"]
want: {"says": 3}
---
id: r07-102
topic: triggers
lang: en
lines: ["Isshin, Two Heavens as One stays home", "my Hero of Bladehold attacks", "how many Soldier tokens come in?"]
want: {"says": 4}
---
id: r07-103
topic: combat
lang: en
lines: ["Colossal Dreadmaw attacks, they block with Grizzly Bears. What's the most damage that can go through to the player?"]
want: {"says": 4}
---
id: r07-104
topic: damage
lang: en
lines: ["Affinity here, controlling Ornithopter, Myr Enforcer and a Treasure token", "Galvanic Blast at the dome", "how much is it?"]
want: {"says": 4}
---
id: r07-105
topic: mana
lang: en
lines: ["Cabal Coffers, Urborg, Tomb of Yawgmoth, two Swamps and two Forests are my lands. How much black does the Coffers ability add?"]
want: {"says": 6}
---
id: r07-106
topic: combat
lang: en
lines: ["opp is hellbent behind Ensnaring Bridge, zero cards in hand", "my Ornithopter has been out a few turns", "is it able to attack?"]
want: {"says": true}
---
id: r07-107
topic: general
lang: fr
lines: ["Avec contact mortel et piétinement, est-ce qu'il suffit d'assigner 1 blessure au bloqueur pour faire passer le reste ?"]
want: {"says": true}
---
id: r07-108
topic: general
lang: en
lines: ["how many cards can you keep in your hand at the end of your turn before you have to discard"]
want: {"says": 7}
---
id: r07-109
topic: general
lang: en
lines: ["When I attack, do I get to pick one of their creatures to attack directly?"]
want: {"says": false}
---
id: r07-110
topic: zones
lang: en
lines: ["I put Pacifism on my sister's Air Elemental", "later she used Fling and sacrificed it", "where does my Pacifism card go?"]
want: {"says": "graveyard"}
---
id: r07-111
topic: targets
lang: en
lines: ["I Cut Down their Monastery Swiftspear", "they respond with Monstrous Rage on it", "prowess and everything resolves", "does Cut Down still kill it?"]
want: {"says": false}
---
id: r07-112
topic: combat
lang: en
lines: ["My Grizzly Bears attacked and got blocked by a 1/1 token.", "I killed the token with Shock before damage.", "Does my oponent take the 2 from the bears now?"]
want: {"says": false}
---
id: r07-113
topic: commander
lang: en
lines: ["EDH night.", "Felix is on 55 life but has already taken 10 commander damage from my Lathril, Blade of the Elves", "this turn she's holding Colossus Hammer and has a +1/+1 counter", "I swing at him with her, he has no blockers", "is he dead?"]
want: {"says": true}
---
id: r07-114
topic: triggers
lang: fr
lines: ["J'ai une Vive-lance du monastère.", "Je joue Option, puis Choc sur l'adversaire.", "Elle fait quelle taille maintenant ?"]
want: {"says": "3/4"}
---
id: r07-115
topic: costs
lang: en
lines: ["I cast Prismatic Ending with X=2, paying with a Plains and two Islands, on their Fable of the Mirror-Breaker. Does Fable get exiled?"]
want: {"says": false}
---
id: r07-116
topic: zones
lang: en
lines: ["Priya casts Farewell choosing creatures. I respond with Heroic Intervention.", "Does my Avenger of Zendikar survive?"]
want: {"says": false}
---
id: r07-117
topic: costs
lang: en
lines: ["Mia has Ghostly Prison. If I want to come at her with three goblin tokens, how much mana do I have to cough up?"]
want: {"says": 6}
---
id: r07-118
topic: layers
lang: en
lines: ["My Giant Spider took 2 damage from Shock this turn. What are its power and toughness right now?"]
want: {"says": "2/4"}
---
id: r07-119
topic: combat
lang: en
lines: ["Kaalia of the Vast swings and I cheat in The Ur-Dragon tapped and attacking. Kaalia was my only attacker.", "Does Ur-Dragon's draw ability trigger?"]
want: {"says": false}
---
id: r07-120
topic: combat
lang: en
lines: ["Dev's Blightsteel Colossus comes at me and I have nothing to block with, no poison yet. How many poison counters do I get?"]
want: {"says": 11}
---
id: r07-121
topic: triggers
lang: en
lines: ["my Wurmcoil Engine is just sitting there minding its own business", "opponent casts Generous Gift on it", "walk me through it, what happens?"]
want: {"facts": [["count", "Player", "graveyard", "Wurmcoil Engine", 1], ["count", "Opponent", "graveyard", "Generous Gift", 1]]}
---
id: r07-122
topic: counters
lang: en
lines: ["Cast Murktide Regent delving away Opt, Lightning Bolt, Thoughtseize and two Islands. What does it enter as, size wise?"]
want: {"says": "6/6"}
---
id: r07-123
topic: life
lang: fr
lines: ["Je contrôle Arène phyrexiane et que des terrains à part ça.", "Je joue Marchand gris d'Asphodèle.", "Mon adversaire perd combien de PV ?"]
want: {"says": 4}
---
id: r07-124
topic: combat
lang: en
lines: ["I played Grizzly Bears on my turn and passed.", "Now my dad attacks with a 2/2 with no abilities.", "Are my bears allowed to block already?"]
want: {"says": true}
---
id: r07-125
topic: sba
lang: en
lines: ["Burn mirror, game three.", "I'm at 3 and my opponent is at 2.", "I control Eidolon of the Great Revel.", "He casts Lightning Bolt at me.", "Who wins?"]
want: {"says": "Player"}
---
id: r07-126
topic: combat
lang: fr
lines: ["Tour 1, Montagne, Guide gobelin. Il peut attaquer direct ?"]
want: {"says": true}
---
id: r07-127
topic: commander
lang: fr
lines: ["soirée EDH entre potes", "ma commandante c'est Sheoldred, l'Apocalypse", "déjà lancée deux fois depuis la zone de commandement, et elle y est retournée", "faut payer combien de mana au total pour la troisième ?"]
want: {"says": 8}
---
id: r07-128
topic: targets
lang: en
lines: ["my friend has a Gladecover Scout", "can i shock it"]
want: {"says": false}
---
id: r07-129
topic: combat
lang: en
lines: ["Questing Beast is attacking me", "I've got two untapped Grizzly Bears, 4 power combined", "can I double block?"]
want: {"says": false}
---
id: r07-130
topic: general
lang: en
lines: ["In a 1v1 match does the player going first draw on their first turn?"]
want: {"says": false}
---
id: r07-131
topic: triggers
lang: en
lines: ["There's a Torpor Orb on Greg's side", "I play Eternal Witness with Cultivate in my yard", "do I get the Cultivate back?"]
want: {"says": false}
---
id: r07-132
topic: replacement
lang: en
lines: ["My opponent casts Harmonize and I flash in Notion Thief in response. Who draws the three cards?"]
want: {"says": "Player"}
---
id: r07-133
topic: layers
lang: en
lines: ["I was at 8 with Death's Shadow out", "cast Thoughtseize on my opp", "how large is the Shadow after that?"]
want: {"says": "7/7"}
---
id: r07-134
topic: tokens
lang: en
lines: ["I Beast Within my opponent's Gaea's Cradle. Which of us gets the 3/3?"]
want: {"says": "Opponent"}
---
id: r07-135
topic: combat
lang: en
lines: ["I attacked with my big Colossal Dreadmaw and my friend blocked with tiny Typhoid Rats.", "Does my dinosaur seriously die to that??"]
want: {"says": true}
---
id: r07-136
topic: mana
lang: en
lines: ["I don't get the symbols in the corner, what's the mana value of Serra Angel?"]
want: {"says": 5}
---
id: r07-137
topic: general
lang: en
lines: ["Am I entitled to look through my opponent's graveyard whenever I want during a match?"]
want: {"says": true}
---
id: r07-138
topic: costs
lang: en
lines: ["On my own turn, no mana left, opp casts Fatal Push on my Ragavan. Can I pitch Brainstorm to Force of Negation?"]
want: {"says": false}
---
id: r07-139
topic: combat
lang: en
lines: ["my Serra Angel attacked last turn and is fine", "now its my cousins turn and he attacks with Grizzly Bears", "can the angel block even tho she attacked"]
want: {"says": true}
---
id: r07-140
topic: combat
lang: en
lines: ["I attack with Goblin Guide, he blocks with Kor Firewalker", "before damage I Skullcrack him", "does the Firewalker die in combat?"]
want: {"says": true}
---
id: r07-141
topic: stack
lang: en
lines: ["Opponent plays Steam Vents and pays 2 life. Is there anything there I can target with Stifle?"]
want: {"says": false}
---
id: r07-142
topic: stack
lang: en
lines: ["They paid just UU for Murktide Regent thanks to delve.", "Could my Spell Queller exile it off the stack?"]
want: {"says": false}
---
id: r07-143
topic: triggers
lang: en
lines: ["Tatyova, Benthic Druid is out on my side", "play Evolving Wilds", "crack it, grab an Island", "so thats how many cards drawn?"]
want: {"says": 2}
---
id: r07-144
topic: triggers
lang: fr
lines: ["j'ai un Gobelin des rues en jeu", "je joue Divination et Hugo la contre avec Négation", "il prend les 2 dégâts malgré tout ?"]
want: {"says": true}
---
id: r07-145
topic: general
lang: fr
lines: ["Un jeton renvoyé dans la main, on peut le rejouer ensuite ?"]
want: {"says": false}
---
id: r07-146
topic: general
lang: en
lines: ["Can you run two commanders if they both have partner?"]
want: {"says": true}
---
id: r07-147
topic: combat
lang: en
lines: ["Slickshot Show-Off attacks, unblocked.", "Before damage I cast Opt, and Bolt their face.", "Counting the Bolt, how much damage do they take in total?"]
want: {"says": 8}
---
id: r07-148
topic: combat
lang: fr
lines: ["Mes Grizzlis enchantés par Rancœur attaquent et personne ne bloque, combien de blessures ?"]
want: {"says": 4}
---
id: r07-149
topic: layers
lang: en
lines: ["I've got Glorious Anthem and Grizzly Bears.", "I play Giant Growth on the bears. How big do they get?"]
want: {"says": "6/6"}
---
id: r07-150
topic: triggers
lang: en
lines: ["Aetherflux Reservoir has been on my field since last turn.", "This turn I cast Sol Ring, let everything resolve, then Ornithopter, same thing, then Opt.", "How much life did I gain altogether?"]
want: {"says": 6}
---
id: r07-151
topic: zones
lang: en
lines: ["I tap out for Sheoldred, the Apocalypse.", "They have No More Lies and I can't pay.", "Which zone is Sheoldred in now?"]
want: {"says": "exile"}
---
id: r07-152
topic: general
lang: en
lines: ["What's the minimum number of cards for a draft deck?"]
want: {"says": 40}
---
id: r07-153
topic: mana
lang: en
lines: ["With Talrand, Sky Summoner as my general, could Arcane Signet make red mana?"]
want: {"says": false}
---
id: r07-154
topic: triggers
lang: en
lines: ["Chloe's creatures are three 1/1 Goblin tokens and a Serra Angel", "I slam Massacre Wurm", "how much life is she losing?"]
want: {"says": 6}
---
id: r07-155
topic: damage
lang: en
lines: ["In my graveyard: Mountain, Opt and Ornithopter.", "I cast Unholy Heat on their Gurmag Angler. For how much?"]
want: {"says": 6}
---
id: r07-156
topic: stack
lang: en
lines: ["hi! second game ever", "she cast Shock on my Grizzly Bears", "I said wait, and played Giant Growth on them before it resolved", "do they live?"]
want: {"says": true}
---
id: r07-157
topic: life
lang: en
lines: ["How much life does my opponent lose for resolving Divination while I control Sheoldred, the Apocalypse?"]
want: {"says": 4}
---
id: r07-158
topic: targets
lang: en
lines: ["Sun Titan just entered on my side and there's a Cultivate in my graveyard, that's 3 mana. Is it a legal target?"]
want: {"says": false}
---
id: r07-159
topic: costs
lang: en
lines: ["My lands are Steam Vents and two Plains. How much mana does Leyline Binding cost for me?"]
want: {"says": 3}
---
id: r07-160
topic: costs
lang: en
lines: ["I've got 3 creatures, Ali has 4, nobody else has any. What does Blasphemous Act cost me, total mana?"]
want: {"says": 2}
---
id: r07-161
topic: timing
lang: fr
lines: ["Je viens tout juste de poser mon Pyromancien sybarite, je peux l'engager tout de suite pour pinger ?"]
want: {"says": false}
---
id: r07-162
topic: general
lang: en
lines: ["Where do I put a sorcery card after it's done its thing?"]
want: {"says": "graveyard"}
---
id: r07-163
topic: commander
lang: en
lines: ["Meren of Clan Nel Toth is my commander, cast her once, she died, back in the zone", "I have two Swamps and three Forests untapped and no other mana", "is that enough to bring her out again?"]
want: {"says": false}
---
id: r07-164
topic: life
lang: en
lines: ["I'm at 17.", "Their Unstoppable Slasher gets through unblocked. What am I on once the trigger's done?"]
want: {"says": 7}
---
id: r07-165
topic: mana
lang: en
lines: ["My opponent controls Urborg, Tomb of Yawgmoth, so can my Forest tap for black too?"]
want: {"says": true}
---
id: r07-166
topic: layers
lang: en
lines: ["Coat of Arms is on the table, I have two Llanowar Elves and my roommate has a Gladecover Scout. No other creatures.", "How big is his Scout?"]
want: {"says": "3/3"}
---
id: r07-167
topic: triggers
lang: fr
lines: ["Quelle taille fait mon Frère de bande d'Ajani après que j'ai lancé Hélice d'éclairs sur l'adversaire ?"]
want: {"says": "3/3"}
---
id: r07-168
topic: control
lang: fr
lines: ["l'adversaire m'a volé mon Élémental d'air avec Contrôle magique", "je détruis l'aura avec Naturalisation", "qui contrôle l'élémental ?"]
want: {"says": "Player"}
---
id: r07-169
topic: control
lang: fr
lines: ["J'ai piqué le Dragon shivân de Léa avec Acte de trahison.", "Ai-je le droit de le sacrifier pour lancer Jet ?"]
want: {"says": true}
---
id: r07-170
topic: costs
lang: en
lines: ["pauper league. yard is 2 Brainstorm, a Counterspell, an Island and a Delver of Secrets", "Tolarian Terror costs me how many mana?"]
want: {"says": 4}
---
id: r07-171
topic: targets
lang: fr
lines: ["Est-ce que je peux cibler le Faucon de nuit vampire d'en face avec Lame du destin ?"]
want: {"says": false}
---
id: r07-172
topic: life
lang: fr
lines: ["Je suis à 10 points de vie avec Sheoldred, l'Apocalypse en jeu.", "Je me cible avec Signature de sang.", "Je finis à combien ?"]
want: {"says": 12}
---
id: r07-173
topic: triggers
lang: en
lines: ["My opponent targets my Bonecrusher Giant with Get Lost. Who takes the 2 damage?"]
want: {"says": "Opponent"}
---
id: r07-174
topic: combat
lang: en
lines: ["they attack with Ragavan", "I block with Thalia, Guardian of Thraben", "no tricks. which creature goes to the graveyard?"]
want: {"says": "Ragavan, Nimble Pilferer"}
---
id: r07-175
topic: layers
lang: en
lines: ["Brought my Shivan Dragon back from the bin with Animate Dead, what's its power and toughness now?"]
want: {"says": "4/5"}
---
id: r07-176
topic: combat
lang: en
lines: ["kitchen table game, my wife attacks me with Lathril, Blade of the Elves", "I don't block, I just use Maze of Ith on Lathril", "she reaches for her elf tokens", "does she get any?"]
want: {"says": false}
---
id: r07-177
topic: costs
lang: en
lines: ["Damping Sphere is out and I've cast one spell this turn. What's the total mana for my Mana Leak?"]
want: {"says": 3}
---
id: r07-178
topic: zones
lang: en
lines: ["Already made my land drop, then I cast Cultivate and put a Forest onto the battlefield.", "Will my Omnath, Locus of Rage make another 5/5 for that one?"]
want: {"says": true}
---
id: r07-179
topic: targets
lang: en
lines: ["Is Spell Snare able to hit Stomp, the adventure half of Bonecrusher Giant?"]
want: {"says": true}
---
id: r07-180
topic: triggers
lang: en
lines: ["Flipped Murktide Regent to my Dark Confidant, ouch. How much life do I lose?"]
want: {"says": 7}
---
id: r07-181
topic: timing
lang: en
lines: ["It's Hannah's turn and she has Grand Abolisher", "I want to spin my Sensei's Divining Top at her end step", "allowed?"]
want: {"says": false}
---
id: r07-182
topic: control
lang: en
lines: ["Ivy took my Serra Angel with Control Magic", "I tap Homeward Path for its second ability", "her aura is still attached though", "who controls the angel now?"]
want: {"says": "Player"}
---
id: r07-183
topic: triggers
lang: en
lines: ["I cast Teferi's Protection on Sam's turn with Phyrexian Arena on my board, so it phased out.", "Now Sam's done and my own turn is starting.", "Is the Arena back in time to trigger this upkeep?"]
want: {"says": true}
---
id: r07-184
topic: triggers
lang: en
lines: ["Legacy side event: opponent has Eidolon of the Great Revel and casts Lava Spike. I Daze it by bouncing an Island, no mana spent.", "Does Eidolon trigger off my Daze?"]
want: {"says": true}
---
id: r07-185
topic: stack
lang: en
lines: ["I cast two Manamorphose and then Grapeshot at my opponent.", "With the storm trigger on the stack they Counterspell the original.", "Do the copies still happen?"]
want: {"says": true}
---
id: r07-186
topic: stack
lang: en
lines: ["Turn one Sol Ring from the guy across from me, of course. Can I Swan Song it?"]
want: {"says": false}
---
id: r07-187
topic: commander
lang: en
lines: ["Opponent has Drannith Magistrate.", "My commander Yuriko, the Tiger's Shadow is in the command zone.", "I attack with Ornithopter and it goes unblocked.", "With an Island and a Swamp untapped, can I ninjutsu her in?"]
want: {"says": true}
---
id: r07-188
topic: layers
lang: en
lines: ["I have Llanowar Elves and Grizzly Bears", "then here comes Craterhoof", "what size is the elf once the trigger resolves?"]
want: {"says": "4/4"}
---
id: r07-189
topic: timing
lang: en
lines: ["My opponent has T3feri (Teferi, Time Raveler).", "I cast Bloodbraid Elf and cascade into Lightning Bolt.", "Am I permitted to cast the Bolt?"]
want: {"says": false}
---
id: r07-190
topic: commander
lang: en
lines: ["cast Kaalia of the Vast from the command zone in my first main", "Lightning Greaves were already out, slap them on her for 0", "she good to attack this turn?"]
want: {"says": true}
---
id: r07-191
topic: triggers
lang: en
lines: ["I have one Soldier token, opponent has Sheoldred, the Apocalypse and Psychic Frog. I cast Sunfall.", "How many counters does my Incubator get?"]
want: {"says": 3}
---
id: r07-192
topic: life
lang: en
lines: ["I have 20 life", "Tim attacks with Grizzly Bears, Serra Angel and Typhoid Rats", "I block the Rats with my Llanowar Elves, thats my only guy", "how much life do I have left after?"]
want: {"says": 14}
---
id: r07-193
topic: commander
lang: en
lines: ["The Ur-Dragon is my buddy's commander and it has connected with me twice, 10 each time.", "I started on 40 and nothing else has touched me.", "He's already shaking my hand. Am I out of the game?"]
want: {"says": false}
---
id: r07-194
topic: triggers
lang: en
lines: ["My Orcish Bowmasters is already in play", "opp Brainstorms in their main phase", "how many bowmaster triggers is that?"]
want: {"says": 3}
---
id: r07-195
topic: targets
lang: en
lines: ["my only creature is Isshin, Two Heavens as One and he's got Lightning Greaves on", "can I equip Colossus Hammer to him as well? I have the 8 mana"]
want: {"says": false}
---
id: r07-196
topic: triggers
lang: en
lines: ["Nina wiped the board with Day of Judgment while I had Pitiless Plunderer and a Llanowar Elves", "they died at the same time so she thinks no treasure. Do I get one?"]
want: {"says": true}
---
id: r07-197
topic: triggers
lang: en
lines: ["Standard showdown, my Vivi Ornitier starts the turn with no counters", "Opt", "then Burst Lightning upstairs", "both resolve", "opp asks for Vivi's stats before deciding on blocks, what do I tell him?"]
want: {"says": "2/5"}
---
id: r07-198
topic: stack
lang: en
lines: ["Opp has Chalice of the Void on 1.", "My Cavern of Souls names Human and I use its colored mana for Guide of Souls.", "Does the Guide resolve?"]
want: {"says": true}
---
id: r07-199
topic: life
lang: en
lines: ["Four player Commander, everyone still at 40.", "I Exsanguinate for X=5. What's my life total after?"]
want: {"says": 55}
---
id: r07-200
topic: mana
lang: en
lines: ["I tapped a Forest and played Llanowar Elves.", "Can I tap the elves straight away to pay for Giant Growth?"]
want: {"says": false}
