# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r21-001
topic: replacement
lang: en
lines: ["I have Torbran, Thane of Red Fell.", "Shock at their face.", "Then my unblocked 1/1 red Goblin token connects.", "Total damage to them this turn?"]
want: {"says": 7}
---
id: r21-002
topic: zones
lang: en
lines: ["My Sun Titan's attacking and there's an Evolving Wilds in my bin, can the trigger grab a land like that?"]
want: {"says": true}
---
id: r21-003
topic: triggers
lang: en
lines: ["I'm at 8 and opp's at 14.", "My Siege Rhino resolves.", "With the trigger on the stack they Path it.", "What's my life once everything has resolved?"]
want: {"says": 11, "facts": [["life", "Player", 11], ["life", "Opponent", 11]]}
---
id: r21-004
topic: keywords
lang: fr
lines: ["Trois blessures de Foudre sur le Myr de sombracier de mon frère, ça le tue ?"]
want: {"says": false}
---
id: r21-005
topic: tournament
lang: en
lines: ["Minimum deck size for a booster draft?"]
want: {"says": 40}
---
id: r21-006
topic: counters
lang: en
lines: ["I control Hardened Scales and Branching Evolution", "something puts one +1/+1 counter on my Grizzly Bears", "what's the most counters I can get out of that?"]
want: {"says": 4}
---
id: r21-007
topic: commander
lang: fr
lines: ["La taxe de commandant augmente de combien de manas à chaque fois ?"]
want: {"says": 2}
---
id: r21-008
topic: abilities
lang: en
lines: ["My Shivan Dragon is attacking so it's tapped.", "I have two Mountains left.", "Can I use its +1/+0 thing twice while it's tapped?"]
want: {"says": true}
---
id: r21-009
topic: combat
lang: en
lines: ["A Hill Giant attacks me.", "I put my 1/1 Llanowar Elves in front of it.", "The elf dies, I get that.", "How much damage do I take myself?"]
want: {"says": 0}
---
id: r21-010
topic: triggers
lang: en
lines: ["does my opponents Mystic Remora trigger when i cast Solemn Simulacrum? its an artifact"]
want: {"says": false}
---
id: r21-011
topic: targets
lang: en
lines: ["I've got Leyline of Sanctity and my opponent wants to Thoughtseize me, can he?"]
want: {"says": false}
---
id: r21-012
topic: control
lang: en
lines: ["I borrowed my opponent's Hill Giant using Act of Treason. My turn is over now.", "Who has the Giant?"]
want: {"says": "Opponent"}
---
id: r21-013
topic: combat
lang: en
lines: ["Does blocking make my creature tap?"]
want: {"says": false}
---
id: r21-014
topic: stack
lang: en
lines: ["I cast Tarmogoyf with three more lands untapped.", "They Mana Leak it.", "I pay the three.", "Is it countered?"]
want: {"says": false}
---
id: r21-015
topic: copies
lang: en
lines: ["Her Grizzly Bears has three +1/+1 counters and a Rancor.", "My Phyrexian Metamorph enters copying it.", "What size is mine?"]
want: {"says": "2/2"}
---
id: r21-016
topic: commander
lang: en
lines: ["Do two partner commanders add their damage together for the 21?"]
want: {"says": false}
---
id: r21-017
topic: costs
lang: en
lines: ["They've got Stony Silence. I have a Treasure token.", "Mana abilities are exempt, right, so I can crack it?"]
want: {"says": false}
---
id: r21-018
topic: triggers
lang: fr
lines: ["Si je sacrifie mon Simulacre solennel à mon Voyant de viscères, j'ai bien droit à la pioche ?"]
want: {"says": true}
---
id: r21-019
topic: tokens
lang: en
lines: ["Empty the Warrens as the fourth spell of the turn gives me how many Goblins?"]
want: {"says": 8}
---
id: r21-020
topic: combat
lang: en
lines: ["Store championship, round 2. I attack with Ragavan and my opponent has no untapped creatures but flashes in Snapcaster Mage during declare attackers.", "Is Snappy allowed to block?"]
want: {"says": true}
---
id: r21-021
topic: lands
lang: en
lines: ["Azusa, Lost but Seeking is on my battlefield. I've dropped two lands so far this turn.", "Got room for a third?"]
want: {"says": true}
---
id: r21-022
topic: planeswalkers
lang: en
lines: ["Teferi, Time Raveler is at 2 loyalty. My main phase, haven't used him yet.", "Can I -3 and just let him die?"]
want: {"says": false}
---
id: r21-023
topic: triggers
lang: fr
lines: ["Sur mon board : Surineur de Zulaport et deux Elfes de Llanowar. Quelqu'un joue Pyroclasme.", "Chaque adversaire perd combien ?"]
want: {"says": 3}
---
id: r21-024
topic: zones
lang: en
lines: ["My Young Wolf has one +1/+1 counter from undying.", "I put a -1/-1 counter on it with Yawgmoth, Thran Physician, sacrificing a different creature.", "Later it gets Bolted.", "Will undying bring it back again?"]
want: {"says": true}
---
id: r21-025
topic: basics
lang: en
lines: ["I have three cards in my hand and one of them is Divination.", "I cast it.", "How many cards am I holding afterwards?"]
want: {"says": 4}
---
id: r21-026
topic: combat
lang: en
lines: ["They're at 18, I attack with Slickshot Show-Off.", "They don't block.", "I cast Mutagenic Growth on it.", "What do they go to?"]
want: {"says": 13, "facts": [["life", "Opponent", 13]]}
---
id: r21-027
topic: triggers
lang: fr
lines: ["Quand un jeton de créature est détruit, ça compte comme une créature qui meurt ?"]
want: {"says": true}
---
id: r21-028
topic: commander
lang: en
lines: ["Commander is Azusa, Lost but Seeking.", "Cast her from the zone once.", "She got bounced to my hand and I recast her from there.", "Now she's died and gone to the command zone.", "What's the price this time, all in?"]
want: {"says": 5}
---
id: r21-029
topic: costs
lang: en
lines: ["Five creatures are on the battlefield between all of us; what's the total mana for Blasphemous Act?"]
want: {"says": 4}
---
id: r21-030
topic: tokens
lang: fr
lines: ["Je détruis l'Anneau solaire de mon adversaire avec Réveiller la bête.", "C'est qui qui récupère la 3/3 ?"]
want: {"says": "Opponent"}
---
id: r21-031
topic: triggers
lang: en
lines: ["Their Phantasmal Image is copying my Wurmcoil Engine.", "I target the Image with Lightning Bolt.", "What happens next?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Phantasmal Image", 1], ["count", "Player", "graveyard", "Lightning Bolt", 1]]}
---
id: r21-032
topic: triggers
lang: en
lines: ["Mayhem Devil on my side.", "Seth cracks two Treasures.", "I sacrifice my Sakura-Tribe Elder.", "How many pings is that for me?"]
want: {"says": 3}
---
id: r21-033
topic: life
lang: en
lines: ["I was down to 6 life. I cast Revitalize.", "What am I at then?"]
want: {"says": 9, "facts": [["life", "Player", 9]]}
---
id: r21-034
topic: triggers
lang: fr
lines: ["Je suis à 14.", "Mon adversaire a Sheoldred, l'Apocalypse.", "Je lance Divination.", "Combien de points de vie il me reste après ?"]
want: {"says": 10, "facts": [["life", "Player", 10]]}
---
id: r21-035
topic: keywords
lang: en
lines: ["I have no poison yet.", "Blighted Agent attacks me.", "They Might of Old Krosa'd it in their first main phase.", "How many poison counters do I get?"]
want: {"says": 5}
---
id: r21-036
topic: triggers
lang: fr
lines: ["Je contrôle Artiste de sang. Lucas exile mes Grizzlis avec Retour au pays.", "L'Artiste se déclenche ?"]
want: {"says": false}
---
id: r21-037
topic: costs
lang: en
lines: ["I control Foundry Inspector and Etherium Sculptor.", "How much do I have to pay for Sol Ring?"]
want: {"says": 0}
---
id: r21-038
topic: combat
lang: en
lines: ["When I'm attacked, can I choose not to block even though I have creatures?"]
want: {"says": true}
---
id: r21-039
topic: stack
lang: en
lines: ["Uncle Rob cast Silence during my main phase, in response to my Cultivate.", "Does that stop the Cultivate?"]
want: {"says": false}
---
id: r21-040
topic: costs
lang: en
lines: ["I'm completely tapped out but I control an Island, may I Daze their Tarmogoyf by picking the tapped Island up?"]
want: {"says": true}
---
id: r21-041
topic: layers
lang: en
lines: ["Two Elvish Archdruids and a Llanowar Elves on my side, how big's the Llanowar?"]
want: {"says": "3/3", "facts": [["pt", "Player", "Llanowar Elves", [3, 3]]]}
---
id: r21-042
topic: costs
lang: en
lines: ["All my lands are tapped but my commander is on the battlefield, so is Deadly Rollick castable on Omar's Serra Angel?"]
want: {"says": true}
---
id: r21-043
topic: stack
lang: fr
lines: ["Je lance Décomposition abrupte sur son Tarmogoyf. Il tente un Contresort dessus.", "Le Tarmo est détruit quand même ?"]
want: {"says": true}
---
id: r21-044
topic: combat
lang: en
lines: ["My Serra Angel has a +1/+1 counter.", "I attack, no blocks.", "Boros Charm for double strike before damage.", "How much gets through altogether?"]
want: {"says": 10}
---
id: r21-045
topic: keywords
lang: en
lines: ["Will Supreme Verdict deal with a True-Name Nemesis that named me?"]
want: {"says": true}
---
id: r21-046
topic: basics
lang: en
lines: ["How many cards do we each draw to begin the game?"]
want: {"says": 7}
---
id: r21-047
topic: stack
lang: en
lines: ["My Colossal Dreadmaw got hit with Essence Scatter as I played it, does it go back in my hand or where?"]
want: {"says": "graveyard"}
---
id: r21-048
topic: layers
lang: fr
lines: ["Mon Ange de Serra fait quelle taille si je contrôle aussi Elesh Norn, Grand Cénobite ?"]
want: {"says": "6/6", "facts": [["pt", "Player", "Serra Angel", [6, 6]]]}
---
id: r21-049
topic: basics
lang: en
lines: ["My opponent plays Mind Rot on me", "I only have one card in my hand", "how many do I discard?"]
want: {"says": 1}
---
id: r21-050
topic: timing
lang: en
lines: ["I cast Raise the Alarm in my first main phase and got two soldiers. They're only tokens.", "Can they attack this turn?"]
want: {"says": false}
---
id: r21-051
topic: commander
lang: en
lines: ["Counting the commander, how many cards make up an EDH deck?"]
want: {"says": 100}
---
id: r21-052
topic: tokens
lang: fr
lines: ["Combien de zombies me donne l'arrivée de mon Titan des tombes quand j'ai Panharmonicus ?"]
want: {"says": 4}
---
id: r21-053
topic: triggers
lang: en
lines: ["It's my turn and I control Impact Tremors.", "My opponent has Soul Warden.", "My Grizzly Bears enters and both trigger.", "Which trigger resolves first?"]
want: {"says": "Soul Warden"}
---
id: r21-054
topic: priority
lang: en
lines: ["After I cast a spell, can I hold priority and cast an instant before my opponent gets to do anything?"]
want: {"says": true}
---
id: r21-055
topic: triggers
lang: en
lines: ["Goblin Guide attacks me and reveals a Swamp, which goes to my hand.", "The Guide's controller also has Orcish Bowmasters.", "Does that set off the Bowmasters?"]
want: {"says": false}
---
id: r21-056
topic: stack
lang: en
lines: ["I've cast Teferi's Protection and it resolved, my Sol Ring phased out.", "Same turn, Dan overloads Vandalblast.", "Will I have the Ring back on my next turn?"]
want: {"says": true}
---
id: r21-057
topic: counters
lang: en
lines: ["I control Doubling Season and Elspeth, Sun's Champion.", "I use her +1.", "Does she go up by two?"]
want: {"says": false}
---
id: r21-058
topic: combat
lang: fr
lines: ["Thomas m'attaque avec son Ange de Serra.", "Je bloque avec ma Sinistre strix.", "L'ange y passe ?"]
want: {"says": true}
---
id: r21-059
topic: tournament
lang: en
lines: ["I lost game one to my opponent in our best of three. Who chooses whether to play first in game two?"]
want: {"says": "Player"}
---
id: r21-060
topic: targets
lang: en
lines: ["Their Gurmag Angler only cost them one mana thanks to delve, so can I Abrupt Decay it?"]
want: {"says": false}
---
id: r21-061
topic: zones
lang: en
lines: ["She played Oblivion Ring and chose my Shivan Dragon.", "I went to put it in my discard pile and she stopped me.", "Where does it belong?"]
want: {"says": "exile"}
---
id: r21-062
topic: keywords
lang: fr
lines: ["Mes Elfes de Llanowar viennent d'arriver.", "Je leur équipe mes Jambières d'éclair.", "Je peux les engager pour du mana tout de suite ?"]
want: {"says": true}
---
id: r21-063
topic: basics
lang: en
lines: ["Are lands spells?"]
want: {"says": false}
---
id: r21-064
topic: winning
lang: en
lines: ["ok so I have Sanguine Bond and Exquisite Blood", "one opponent left, on 35", "I gain 1 life off my Soul Warden", "nobody has an answer", "does he just die?"]
want: {"says": true}
---
id: r21-065
topic: triggers
lang: fr
lines: ["J'ai Jeune pyromancien.", "Je joue Choc sur l'adversaire.", "Ensuite Divination.", "Et pour finir un Guide gobelin.", "Ça me fait combien de jetons au total ?"]
want: {"says": 2}
---
id: r21-066
topic: life
lang: en
lines: ["Kitchen table, I'm on 17.", "I Infernal Grasp his Serra Angel.", "Then Night's Whisper.", "What should my life pad say?"]
want: {"says": 13, "facts": [["life", "Player", 13]]}
---
id: r21-067
topic: targets
lang: en
lines: ["I tried to Doom Blade my brother's Vampire Nighthawk and he said no way. Can I do it?"]
want: {"says": false}
---
id: r21-068
topic: triggers
lang: en
lines: ["Opp countered my Ulamog, the Ceaseless Hunger with Counterspell, do the two permanents I targeted get exiled anyway?"]
want: {"says": true}
---
id: r21-069
topic: sba
lang: en
lines: ["I control Sheoldred, the Apocalypse. My neighbour casts his own Sheoldred, the Apocalypse.", "Do we both get to keep them?"]
want: {"says": true}
---
id: r21-070
topic: multiplayer
lang: en
lines: ["If a player gets knocked out of a multiplayer game, do the permanents they own stay on the battlefield?"]
want: {"says": false}
---
id: r21-071
topic: costs
lang: en
lines: ["Board: Viscera Seer, Ashnod's Altar, one Goblin token. I want the scry AND the two mana from that one goblin.", "Possible?"]
want: {"says": false}
---
id: r21-072
topic: triggers
lang: en
lines: ["cube draft at the shop lol", "I enchant my Grizzly Bears with Rancor", "with Rancor still on the stack they Shock the Bears", "does Rancor bounce to my hand?"]
want: {"says": false, "facts": [["count", "Player", "graveyard", "Rancor", 1]]}
---
id: r21-073
topic: timing
lang: fr
lines: ["On peut jouer un éphémère pendant le tour de l'adversaire ?"]
want: {"says": true}
---
id: r21-074
topic: commander
lang: en
lines: ["I'm at 40.", "Ravi's commander is Ghalta, Primal Hunger, and it has hit me once in combat for 12.", "Now he casts Chandra's Ignition on Ghalta.", "So I'm at 16.", "Is that a commander damage kill?"]
want: {"says": false}
---
id: r21-075
topic: timing
lang: en
lines: ["my opponent flipped through my hand with Duress, it's resolving and they've named my Lightning Bolt", "can I cast the Bolt now before it's discarded?"]
want: {"says": false}
---
id: r21-076
topic: combat
lang: en
lines: ["can one normal creature block two attackers at once"]
want: {"says": false}
---
id: r21-077
topic: replacement
lang: en
lines: ["Authority of the Consuls is on Kai's board", "I cast Ball Lightning", "does it come in tapped despite haste?"]
want: {"says": true}
---
id: r21-078
topic: targets
lang: en
lines: ["Fatal Push with no revolt against a 4/4 Rhino token from Crashing Footfalls, does that kill it?"]
want: {"says": true}
---
id: r21-079
topic: replacement
lang: en
lines: ["Narset, Parter of Veils is on Colin's side.", "I already drew for my turn.", "Main phase, I cast Divination.", "Do I get any cards out of it?"]
want: {"says": false}
---
id: r21-080
topic: triggers
lang: en
lines: ["Wes has Esper Sentinel, no buffs.", "It's Lena's turn and I haven't cast anything during it.", "I fire off Brainstorm.", "Sentinel triggers even on someone else's turn?"]
want: {"says": true}
---
id: r21-081
topic: combat
lang: en
lines: ["I attack with a 4/4 that has trample and deathtouch.", "It's blocked by Wall of Omens.", "I'd like to assign 1 to the Wall and 3 to the player, is that legal?"]
want: {"says": true}
---
id: r21-082
topic: combat
lang: en
lines: ["My friend has 20 life and no creatures. I attack with Air Elemental and Savannah Lions together.", "What is his life after?"]
want: {"says": 14}
---
id: r21-083
topic: triggers
lang: en
lines: ["How many Treasures do I make off Smothering Tithe if my three opponents each draw two cards and nobody pays?"]
want: {"says": 6}
---
id: r21-084
topic: planeswalkers
lang: en
lines: ["Their Liliana of the Veil came down and ticked up. On my turn I attack her with Monastery Swiftspear, no spells, no blocks.", "What loyalty is she left with?"]
want: {"says": 3}
---
id: r21-085
topic: costs
lang: en
lines: ["If I spend five Mountains on Blaze, how much damage is X?"]
want: {"says": 4}
---
id: r21-086
topic: triggers
lang: en
lines: ["Bowmasters is already on my side.", "Opponent resolves Treasure Cruise in their main phase.", "Number of triggers?"]
want: {"says": 3}
---
id: r21-087
topic: triggers
lang: en
lines: ["I have Guardian Project out. Raise the Alarm gives me two Soldiers.", "Do I draw anything from the Project?"]
want: {"says": false}
---
id: r21-088
topic: stack
lang: en
lines: ["They're activating Aether Vial on two counters.", "I respond with Abrade, destroying the Vial.", "They still get to put a two-drop in?"]
want: {"says": true}
---
id: r21-089
topic: sba
lang: fr
lines: ["J'ai Araignée géante, Lions des savanes et Grizzlis.", "Mon adversaire résout Fureur des dieux.", "Laquelle de mes créatures reste en vie ?"]
want: {"says": "Giant Spider"}
---
id: r21-090
topic: replacement
lang: en
lines: ["Kalitas, Traitor of Ghet is across from me.", "My Bloodghast gets Fatal Pushed.", "What zone is Bloodghast in now?"]
want: {"says": "exile", "facts": [["count", "Player", "exile", "Bloodghast", 1]]}
---
id: r21-091
topic: keywords
lang: en
lines: ["I cast Prey Upon choosing my Colossal Dreadmaw and their Hill Giant.", "I don't know what fight means, what happens?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Hill Giant", 1], ["count", "Player", "battlefield", "Colossal Dreadmaw", 1]]}
---
id: r21-092
topic: timing
lang: en
lines: ["It's thier turn, they've attacked with Goblin Guide and it's tapped. I cast The Wandering Emperor with flash.", "Can I use the -2 on the Guide during their combat?"]
want: {"says": true}
---
id: r21-093
topic: zones
lang: en
lines: ["There's a Grave Titan token copy on my side from Rite of Replication.", "I Ephemerate the token.", "Does it return?"]
want: {"says": false}
---
id: r21-094
topic: damage
lang: en
lines: ["Judge! Galvanic Blast to the face while I control Ornithopter, Memnite and Great Furnace, how much is it?"]
want: {"says": 4}
---
id: r21-095
topic: basics
lang: en
lines: ["Is a land usable for mana on the very same turn I put it down, if it's a basic one?"]
want: {"says": true}
---
id: r21-096
topic: combat
lang: en
lines: ["Does Phyrexian Crusader take any damage when it blocks Monastery Swiftspear?"]
want: {"says": false}
---
id: r21-097
topic: keywords
lang: en
lines: ["I control a Slippery Bogle with nothing on it.", "Villain casts Pyroclasm.", "rip bogle? does it die"]
want: {"says": true, "facts": [["count", "Player", "graveyard", "Slippery Bogle", 1]]}
---
id: r21-098
topic: combat
lang: en
lines: ["My White Knight attacks.", "Their Goblin Guide blocks.", "Which creature dies?"]
want: {"says": "Goblin Guide"}
---
id: r21-099
topic: costs
lang: fr
lines: ["Pour attaquer Hugo avec deux créatures alors qu'il a Prison fantomale, je dois payer combien ?"]
want: {"says": 4}
---
id: r21-100
topic: layers
lang: en
lines: ["Lord of Atlantis is on my opponent's side.", "I animate my Mutavault.", "How big is the Vault?"]
want: {"says": "3/3"}
---
id: r21-101
topic: layers
lang: en
lines: ["Dragon's Rage Channeler with instant, sorcery, land and artifact in my yard is what size?"]
want: {"says": "3/3"}
---
id: r21-102
topic: targets
lang: en
lines: ["My girlfriend has Ornithopter.", "I drew Naturalize.", "It's a creature, but is it OK to destroy it with that?"]
want: {"says": true}
---
id: r21-103
topic: targets
lang: en
lines: ["Duress reveals Snapcaster Mage, Island and Counterspell. What do they have to discard?"]
want: {"says": "Counterspell"}
---
id: r21-104
topic: triggers
lang: en
lines: ["I cast Malakir Rebirth on my Serra Angel. Same turn, Damnation resolves.", "When the dust settles where is the Angel?"]
want: {"says": "battlefield"}
---
id: r21-105
topic: stack
lang: en
lines: ["Maya activates Mind Stone, paying 1 and sacrificing it.", "I control Sheoldred, the Apocalypse.", "Does she lose life when that resolves?"]
want: {"says": true}
---
id: r21-106
topic: replacement
lang: en
lines: ["Leyline of the Void started in play for my opponent. They discard Faithless Looting.", "Does their own card go to the graveyard normally?"]
want: {"says": true}
---
id: r21-107
topic: stack
lang: en
lines: ["Opp pays 1 life and sacrifices Flooded Strand.", "In response I'd like to Wasteland it.", "Can I?"]
want: {"says": false}
---
id: r21-108
topic: life
lang: fr
lines: ["Élodie a un Titan de la fournaise, sans bonus.", "Je l'exile avec Retour au pays.", "Elle gagne combien de PV ?"]
want: {"says": 6}
---
id: r21-109
topic: targets
lang: en
lines: ["Shock says any target. Does that mean I can aim it at my friend himself?"]
want: {"says": true}
---
id: r21-110
topic: costs
lang: en
lines: ["I have one Forest and one Mountain, both untapped.", "Grizzly Bears costs a 1 and a tree symbol.", "Can the Mountain pay for the 1?"]
want: {"says": true}
---
id: r21-111
topic: keywords
lang: en
lines: ["Heroic Intervention resolved for me, then Ali plays Farewell choosing creatures. Is my Llanowar Elves safe?"]
want: {"says": false}
---
id: r21-112
topic: layers
lang: fr
lines: ["Mon Dragon shivân a un marqueur +1/+1.", "On lui lance Transformation en grenouille.", "C'est quoi ses stats ?"]
want: {"says": "2/2", "facts": [["pt", "Player", "Shivan Dragon", [2, 2]]]}
---
id: r21-113
topic: zones
lang: fr
lines: ["J'ai un Louveteau sans aucun marqueur.", "Il se prend un Choc.", "Est-ce qu'il revient sur le champ de bataille ?"]
want: {"says": true, "facts": [["pt", "Player", "Young Wolf", [2, 2]]]}
---
id: r21-114
topic: layers
lang: en
lines: ["Stan stuck Darksteel Mutation on my Birds of Paradise last round", "it's untapped now", "can it tap for mana still?"]
want: {"says": false}
---
id: r21-115
topic: zones
lang: fr
lines: ["Mon Pincecrâne équipe mon Géant des collines. Le géant est exilé par Chemin vers l'exil.", "Et le Pincecrâne, il se retrouve où ?"]
want: {"says": "battlefield", "facts": [["count", "Player", "battlefield", "Skullclamp", 1]]}
---
id: r21-116
topic: basics
lang: en
lines: ["what life do you start with in a normal 1v1 game"]
want: {"says": 20}
---
id: r21-117
topic: triggers
lang: en
lines: ["I've got Beast Whisperer.", "Cast Elvish Mystic, and Tariq Counterspells it out of spite.", "Do I draw off the Whisperer?"]
want: {"says": true}
---
id: r21-118
topic: triggers
lang: en
lines: ["Somebody wrathed while I had Pitiless Plunderer and two other dudes, all three died together. Treasures for the other two still happen?"]
want: {"says": true}
---
id: r21-119
topic: stack
lang: en
lines: ["I Counterspelled the original Grapeshot after the storm trigger made its copies. Are the copies gone as well?"]
want: {"says": false}
---
id: r21-120
topic: layers
lang: en
lines: ["I have a 4/5 Tarmogoyf.", "They resolve Rest in Peace and its trigger.", "What is Goyf now?"]
want: {"says": "0/1", "facts": [["pt", "Player", "Tarmogoyf", [0, 1]]]}
---
id: r21-121
topic: multiplayer
lang: en
lines: ["Turn order is me, Dana, Eric, Fay. It's my turn, I cast Cultivate and pass priority. Who gets the first chance to respond?"]
want: {"says": "Dana"}
---
id: r21-122
topic: counters
lang: en
lines: ["The One Ring has two burden counters and it's untapped", "I tap it", "I draw how many?"]
want: {"says": 3}
---
id: r21-123
topic: keywords
lang: en
lines: ["Opponent controls Graveyard Trespasser, front face.", "My last card in hand is Go for the Throat and I cast it on the Trespasser.", "Ward triggers.", "Does the Trespasser die?"]
want: {"says": false}
---
id: r21-124
topic: triggers
lang: en
lines: ["I have Consecrated Sphynx.", "Milo resolves Divination.", "How many cards can I draw off that?"]
want: {"says": 4}
---
id: r21-125
topic: life
lang: en
lines: ["First turns of a Commander game, I've tapped Ancient Tomb twice and nothing else has touched me. Life total?"]
want: {"says": 36, "facts": [["life", "Player", 36]]}
---
id: r21-126
topic: winning
lang: en
lines: ["My library has exactly two cards.", "Thassa's Oracle enters, and she's my only permanent apart from lands.", "Trigger resolves with no responses.", "Do I win?"]
want: {"says": true}
---
id: r21-127
topic: damage
lang: en
lines: ["My opponent controls three nonbasic lands and two Islands. How much does Price of Progress deal to them?"]
want: {"says": 6}
---
id: r21-128
topic: combat
lang: en
lines: ["second game ever, sorry", "my Wall of Omens says defender", "a Hill Giant is attacking me", "can the wall block it?"]
want: {"says": true}
---
id: r21-129
topic: mana
lang: en
lines: ["My Gaea's Cradle taps for how much with two Llanowar Elves and three Saproling tokens on my side?"]
want: {"says": 5}
---
id: r21-130
topic: triggers
lang: fr
lines: ["Soirée commander entre potes", "Manon a Dîme étouffante", "je pioche ma carte du tour et je refuse de payer", "elle a un trésor ?"]
want: {"says": true}
---
id: r21-131
topic: keywords
lang: en
lines: ["Does an overloaded Cyclonic Rift from across the table pick up my Carnage Tyrant, hexproof and all?"]
want: {"says": true}
---
id: r21-132
topic: costs
lang: en
lines: ["With five artifacts on my side, what's left to pay for Thought Monitor?"]
want: {"says": 2}
---
id: r21-133
topic: layers
lang: en
lines: ["Mum has Glorious Anthem on her side.", "I have a Savannah Lions.", "Does my lion get the +1/+1 too?"]
want: {"says": false, "facts": [["pt", "Player", "Savannah Lions", [2, 1]]]}
---
id: r21-134
topic: targets
lang: en
lines: ["Can Feed the Swarm take out Becky's Sol Ring?"]
want: {"says": false}
---
id: r21-135
topic: costs
lang: en
lines: ["Flashing back Faithless Looting through a Thalia, Guardian of Thraben costs how much mana?"]
want: {"says": 4}
---
id: r21-136
topic: stack
lang: fr
lines: ["Mon adversaire vise mon Ange de Serra avec Homicide.", "Je réponds Changenuage sur l'ange.", "Changenuage se résout.", "Homicide la détruit ensuite ?"]
want: {"says": false, "facts": [["count", "Player", "battlefield", "Serra Angel", 1]]}
---
id: r21-137
topic: targets
lang: en
lines: ["Ty's permanents are Sol Ring, Serra Angel and some Plains. Which of his cards can my Reclamation Sage blow up?"]
want: {"says": "Sol Ring"}
---
id: r21-138
topic: zones
lang: en
lines: ["I brought back my own Grave Titan with Animate Dead.", "A turn later Pat Disenchants the Animate Dead.", "Where does the Titan go?"]
want: {"says": "graveyard"}
---
id: r21-139
topic: sba
lang: en
lines: ["Yesterday's argument: I Shocked her Hill Giant on my turn.", "On my next turn I Shocked it again.", "Should it have died?"]
want: {"says": false}
---
id: r21-140
topic: keywords
lang: fr
lines: ["mes Grizzlis portent le Marteau de guerre loxodon", "j'attaque, pas de bloqueur", "j'étais à 10, je remonte à combien ?"]
want: {"says": 15, "facts": [["life", "Player", 15]]}
---
id: r21-141
topic: keywords
lang: en
lines: ["My Serra Angel has Bear Umbra on it.", "Felix casts Wrath of God and points out the can't be regenerated bit.", "I say the Angel stays and only the Umbra goes.", "Am I right?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Serra Angel", 1], ["count", "Player", "graveyard", "Bear Umbra", 1]]}
---
id: r21-142
topic: targets
lang: fr
lines: ["Je peux contrer un Dragon shivân avec Négation ?"]
want: {"says": false}
---
id: r21-143
topic: tokens
lang: en
lines: ["Rampaging Baloths on my board.", "I play Evolving Wilds.", "Crack it and fetch a Forest.", "Total beasts made?"]
want: {"says": 2}
---
id: r21-144
topic: triggers
lang: en
lines: ["Aetherflux Reservoir has been out since last turn and I'm casting my third spell of this turn, how much life from that one trigger?"]
want: {"says": 3}
---
id: r21-145
topic: timing
lang: en
lines: ["We weren't sure: may creatures be cast after combat too?"]
want: {"says": true}
---
id: r21-146
topic: commander
lang: en
lines: ["When my commander dies, may I just leave it in the graveyard so I can reanimate it later?"]
want: {"says": true}
---
id: r21-147
topic: stack
lang: en
lines: ["I cast Sol Ring.", "Noor hits it with Dovin's Veto.", "I Counterspell the Veto.", "Does my Ring end up on the battlefield?"]
want: {"says": false, "facts": [["count", "Player", "graveyard", "Sol Ring", 1]]}
---
id: r21-148
topic: life
lang: en
lines: ["I'm at 2 life.", "They attack with two Grizzly Bears.", "I block one with a 1/1 lifelinker that has no first strike; the other is unblocked.", "Do I die?"]
want: {"says": false, "facts": [["life", "Player", 1]]}
---
id: r21-149
topic: triggers
lang: en
lines: ["Hangarback Walker, mine, two counters on it. Opponent Fatal Pushes it.", "How many Thopters are coming?"]
want: {"says": 2}
---
id: r21-150
topic: combat
lang: en
lines: ["Gus sends a 10/10 with no trample at me.", "I block with Mother of Runes, who's been out since turn one.", "Then I tap her to give herself pro green, his guy is mono green.", "Does Mom live?"]
want: {"says": true}
---
id: r21-151
topic: layers
lang: en
lines: ["I have a Serra Angel.", "My friend used Disfigure on her just now.", "She isn't dead I think, but what is her power and toughness?"]
want: {"says": "2/2", "facts": [["pt", "Player", "Serra Angel", [2, 2]]]}
---
id: r21-152
topic: combat
lang: fr
lines: ["J'attaque avec Ange pourfendeur.", "En face, Sarah bloque avec son Faucon de nuit vampire.", "Je perds mon ange à cause du contact mortel ?"]
want: {"says": false}
---
id: r21-153
topic: zones
lang: en
lines: ["Opp controls Containment Priest.", "I resolve Collected Company and pick Tarmogoyf.", "Does it get onto the battlefield?"]
want: {"says": false}
---
id: r21-154
topic: combat
lang: en
lines: ["I played Inkmoth Nexus as my land this turn.", "Animated it using another land.", "Good to attack with it?"]
want: {"says": false}
---
id: r21-155
topic: keywords
lang: fr
lines: ["La vigilance, ça permet d'attaquer le tour où la créature arrive ?"]
want: {"says": false}
---
id: r21-156
topic: stack
lang: en
lines: ["I cast Bloodbraid Elf. Cascade hits Lightning Bolt and I cast it at their face.", "Which of the two resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r21-157
topic: lands
lang: en
lines: ["Does the land from my Rampant Growth use up my land drop for the turn?"]
want: {"says": false}
---
id: r21-158
topic: costs
lang: en
lines: ["On my own turn with zero mana up, could I pitch a blue card to Force of Negation to stop their Lightning Bolt?"]
want: {"says": false}
---
id: r21-159
topic: layers
lang: en
lines: ["What does a Grizzly Bears turn into, numbers-wise, with Holy Strength attached?"]
want: {"says": "3/4"}
---
id: r21-160
topic: costs
lang: en
lines: ["Would three Mountains and two Plains... oops I mean four Mountains and one Plains, be enough to cast Serra Angel?"]
want: {"says": false}
---
id: r21-161
topic: costs
lang: fr
lines: ["Ronde 2 en boutique. Mon adversaire a Thalia, vigile de Thraben.", "Je n'ai qu'une Montagne dégagée, rien d'autre.", "Je peux lui mettre une Foudre ?"]
want: {"says": false}
---
id: r21-162
topic: layers
lang: en
lines: ["I have Llanowar Elves and Birds of Paradise.", "Then my opponent lands Elesh Norn, Grand Cenobite.", "what happens to my dorks"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Player", "graveyard", "Birds of Paradise", 1]]}
---
id: r21-163
topic: zones
lang: en
lines: ["Opponent's Memory Lapse counters my Tarmogoyf, so where does the card end up?"]
want: {"says": "library"}
---
id: r21-164
topic: zones
lang: fr
lines: ["Dans quelle zone va mon Titan solaire s'il est contré par Déférence ?"]
want: {"says": "hand"}
---
id: r21-165
topic: tokens
lang: en
lines: ["Priya Generous Gifted my Darksteel Citadel lol. It doesn't get destroyed, but do I get the elephant?"]
want: {"says": true}
---
id: r21-166
topic: triggers
lang: en
lines: ["I control Ledger Shredder.", "On their turn, my opponent casts Opt and then Consider.", "Do I connive?"]
want: {"says": true}
---
id: r21-167
topic: layers
lang: en
lines: ["Psychosis Crawler, mine, five cards in my hand and seven in my opponent's - power and toughness?"]
want: {"says": "5/5"}
---
id: r21-168
topic: keywords
lang: en
lines: ["I attack with Typhoid Rats and my friend doesn't block.", "He has 20 life.", "Does deathtouch make him lose the game?"]
want: {"says": false, "facts": [["life", "Opponent", 19]]}
---
id: r21-169
topic: tournament
lang: en
lines: ["Is a player free to concede at any point in a game, even with spells on the stack?"]
want: {"says": true}
---
id: r21-170
topic: combat
lang: en
lines: ["My opponent swings at me with Serra Angel and Grizzly Bears, and I'm on 11. I cast Aetherize before blocks.", "How does that play out?"]
want: {"says": null, "facts": [["life", "Player", 11], ["count", "Opponent", "hand", "Serra Angel", 1], ["count", "Opponent", "hand", "Grizzly Bears", 1]]}
---
id: r21-171
topic: tokens
lang: en
lines: ["I cast Wrath of God.", "My opponent Swan Songs it.", "Which of us gets the bird?"]
want: {"says": "Player"}
---
id: r21-172
topic: layers
lang: en
lines: ["Under Blood Moon is my Scalding Tarn able to fetch?"]
want: {"says": false}
---
id: r21-173
topic: stack
lang: en
lines: ["I tapped my Prodigal Pyromancer to deal 1 to his Llanowar Elves. He quickly killed my Pyromancer with Shock before it happened.", "Do the Elves still get hit?"]
want: {"says": true}
---
id: r21-174
topic: sba
lang: en
lines: ["Their Sheoldred, the Apocalypse blocked my Grizzly Bears and took 2.", "Postcombat I Lightning Strike her.", "Does that finish her off?"]
want: {"says": true}
---
id: r21-175
topic: triggers
lang: en
lines: ["Cathars' Crusade and a plain Grizzly Bears are on my battlefield. I cast Raise the Alarm.", "After all the triggers, the Bears are what?"]
want: {"says": "4/4", "facts": [["pt", "Player", "Grizzly Bears", [4, 4]]]}
---
id: r21-176
topic: commander
lang: en
lines: ["Lucy Swords my commander and I choose not to leave it in exile. Which zone is it in after that?"]
want: {"says": "command"}
---
id: r21-177
topic: triggers
lang: en
lines: ["Terror of the Peaks is mine, I follow up with Colossal Dreadmaw and aim the trigger at Bo. How hard does it hit him?"]
want: {"says": 6}
---
id: r21-178
topic: sba
lang: en
lines: ["I'm at 10 life with Death's Shadow on the battlefield. Opponent casts Swords to Plowshares on my other creature, a Gurmag Angler.", "What happens to the Shadow?"]
want: {"says": null, "facts": [["life", "Player", 15], ["count", "Player", "graveyard", "Death's Shadow", 1]]}
---
id: r21-179
topic: combat
lang: en
lines: ["My commander Talrand, Sky Summoner is home with four Drakes.", "Iris attacks me with a Grizzly Bears wearing Whispersilk Cloak.", "Can I quadruple-block it?"]
want: {"says": false}
---
id: r21-180
topic: triggers
lang: fr
lines: ["Y a un Orbe de torpeur sur la table. Je pose Marchand gris d'Asphodèle.", "Mes adversaires perdent des PV ?"]
want: {"says": false}
---
id: r21-181
topic: mana
lang: en
lines: ["Ashnod's Altar plus a Grizzly Bears I cast ten seconds ago: legal to sac it for mana this turn?"]
want: {"says": true}
---
id: r21-182
topic: timing
lang: en
lines: ["Could I move my Swiftfoot Boots onto my Sun Titan in response to a Murder aimed at it?"]
want: {"says": false}
---
id: r21-183
topic: triggers
lang: en
lines: ["Yara has three 1/1 Soldier tokens and nothing else. I slam Massacre Worm.", "How much life does she lose?"]
want: {"says": 6}
---
id: r21-184
topic: triggers
lang: en
lines: ["Phyrexian Arena came down in my main phase just now", "my group says wait till next turn", "do I get the extra card this turn?"]
want: {"says": false}
---
id: r21-185
topic: timing
lang: fr
lines: ["ai-je le droit de lancer Colère de Dieu pendant que mon adversaire m'attaque"]
want: {"says": false}
---
id: r21-186
topic: counters
lang: en
lines: ["With my Doubling Season in play, what loyalty does Elspeth, Sun's Champion enter on?"]
want: {"says": 8}
---
id: r21-187
topic: life
lang: en
lines: ["Bob flips Force of Will while I'm at 17. What do I drop to?"]
want: {"says": 12, "facts": [["life", "Player", 12]]}
---
id: r21-188
topic: stack
lang: en
lines: ["Pauper night.", "Opponent casts Lightning Bolt at me.", "I flash in Spellstutter Sprite, my only Faerie.", "Can it counter the Bolt?"]
want: {"says": true}
---
id: r21-189
topic: stack
lang: en
lines: ["Can a mana ability, like tapping a basic land, be responded to?"]
want: {"says": false}
---
id: r21-190
topic: combat
lang: en
lines: ["Grandpa attacks with Craw Wurm. I block it with both of my Grizzly Bears.", "Will the Wurm die?"]
want: {"says": true}
---
id: r21-191
topic: triggers
lang: en
lines: ["My opponent has Eidolon of the Great Revel.", "I cast Fireblast by sacrificng two Mountains.", "He says I take 2 since I paid no mana.", "Is that correct?"]
want: {"says": false}
---
id: r21-192
topic: stack
lang: fr
lines: ["Je lance Pacifisme sur les Grizzlis de mon adversaire.", "Il répond avec Désinvocation sur ses Grizzlis.", "Qu'est-ce qui se passe ?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Pacifism", 1], ["count", "Opponent", "hand", "Grizzly Bears", 1]]}
---
id: r21-193
topic: costs
lang: en
lines: ["I control Goblin Electromancer.", "Also Baral, Chief of Compliance.", "Lightning Strike is in my hand.", "How little mana can I cast it for?"]
want: {"says": 1}
---
id: r21-194
topic: keywords
lang: en
lines: ["My Swiftspear attacks after I cast Goblin Guide and no other spell this turn; how big is she?"]
want: {"says": "1/2", "facts": [["pt", "Player", "Monastery Swiftspear", [1, 2]]]}
---
id: r21-195
topic: control
lang: en
lines: ["Took Jo's Grave Titan with Act of Treason.", "I also have a Viscera Seer.", "After combat am I allowed to sacrifice her Titan to it?"]
want: {"says": true}
---
id: r21-196
topic: mana
lang: en
lines: ["Swamp, tap it for Dark Ritual", "use one of that for a second Dark Ritual", "how much black is floating?"]
want: {"says": 5}
---
id: r21-197
topic: stack
lang: en
lines: ["Chalice of the Void with one counter is mine. If I cast my own Lightning Bolt, does it get countered too?"]
want: {"says": true}
---
id: r21-198
topic: sba
lang: fr
lines: ["Dislocation suffit pour tuer Sheoldred, l'Apocalypse ?"]
want: {"says": true}
---
id: r21-199
topic: winning
lang: en
lines: ["I'm at 3, opponent at 3.", "I Lava Spike them.", "They respond with Lightning Bolt at me.", "Who takes the game?"]
want: {"says": "Opponent"}
---
id: r21-200
topic: zones
lang: en
lines: ["I dashed Ragavan. He connected and survived combat.", "We've gone through my end step, where is he?"]
want: {"says": "hand"}
