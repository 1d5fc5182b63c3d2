# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r10-001
topic: combat
lang: en
lines: ["Sealed deck. Their Colossal Dreadmaw attacks, I block with Centaur Courser.", "No tricks. They put the minimum on my guy.", "How much tramples over?"]
want: {"says": 3}
---
id: r10-002
topic: combat
lang: en
lines: ["hi, total newbie here. can a creature I only just played block on my opponent's next turn?"]
want: {"says": true}
---
id: r10-003
topic: commander
lang: fr
lines: ["Mon général c'est Kaalia de l'Immensité, déjà lancée deux fois depuis la zone de commandement et elle y est retournée.", "En face il y a une Sphere of Resistance.", "Ça me fait combien de manas pour la relancer ?"]
want: {"says": 9}
---
id: r10-004
topic: triggers
lang: fr
lines: ["Mon Voyageur damné se prend un Chemin vers l'exil.", "J'ai mon jeton Esprit ou pas ?"]
want: {"says": false}
---
id: r10-005
topic: triggers
lang: en
lines: ["Kitchen table dispute lol", "I Cloudshift my Eternal Witness, there's a Harmonize in my graveyard", "does her ETB go off agian?"]
want: {"says": true}
---
id: r10-006
topic: stack
lang: en
lines: ["Opp activates Prodigal Sorcerer targeting my Dark Confidant. I Shock the Sorcerer in response.", "Does my Confidant die regardless?"]
want: {"says": true}
---
id: r10-007
topic: mana
lang: fr
lines: ["je viens de poser mes Oiseaux de paradis ce tour-ci", "il me manque un mana pour finir mon tour, grr", "je les engage tout de suite, ça passe ?"]
want: {"says": false}
---
id: r10-008
topic: keywords
lang: en
lines: ["Is a Cyclonic Rift that's been overloaded able to bounce my opponent's Carnage Tyrant?"]
want: {"says": true}
---
id: r10-009
topic: layers
lang: en
lines: ["opp has Llanowar Elves and Birds of Paradise and is on 20 life. I slam Massacre Wurm, what happens?"]
want: {"says": null, "facts": [["life", "Opponent", 16], ["count", "Opponent", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Birds of Paradise", 1]]}
---
id: r10-010
topic: targets
lang: en
lines: ["Their creatures are Tarmogoyf and Gurmag Angler. I resolve Culling Ritual. Which of the two gets destroyed?"]
want: {"says": "Tarmogoyf"}
---
id: r10-011
topic: stack
lang: fr
lines: ["Il fait Foudre sur mes Elfes de Llanowar, je réponds par Croissance gigantesque : qu'est-ce qui se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r10-012
topic: commander
lang: fr
lines: ["Partie de Commander à quatre.", "Il me reste 22 PV.", "Le commandant de Théo m'a déjà mis 15 en combat.", "Là il m'en remet 5 avec, pas bloqué.", "Je suis éliminé ?"]
want: {"says": false, "facts": [["life", "Player", 17]]}
---
id: r10-013
topic: control
lang: en
lines: ["I took Tess's Shivan Dragon with Control Magic. Two turns later Raj Disenchants the Control Magic.", "Who controls the Dragon now?"]
want: {"says": "Tess"}
---
id: r10-014
topic: mulligan
lang: en
lines: ["I mulled twice in round one of our Modern night and kept. How many cards should I be starting with?"]
want: {"says": 5}
---
id: r10-015
topic: tournament
lang: en
lines: ["At a Competitive event, am I allowed to look at my own sideboard in the middle of a game?"]
want: {"says": true}
---
id: r10-016
topic: triggers
lang: en
lines: ["Young Pyromancer on my board", "I cast Consider", "then Lightning Bolt at the opponent", "then a Delver of Secrets", "how many Elementals should I have made?"]
want: {"says": 2}
---
id: r10-017
topic: combat
lang: en
lines: ["A 6/4 Craw Wurm attacked me", "I put a 1/1 token in front of it", "how much of the leftover damage hits me?"]
want: {"says": 0}
---
id: r10-018
topic: triggers
lang: en
lines: ["Beast Whisperer on my field, I use Reanimate on a Mulldrifter from my yard", "does the Whisperer trigger off that?"]
want: {"says": false}
---
id: r10-019
topic: control
lang: fr
lines: ["Avec Acte de trahison j'ai piqué l'Ange de Serra de Julien.", "Je la sacrifie à mon Viscera Seer.", "Elle va dans le cimetière de qui ?"]
want: {"says": "Julien"}
---
id: r10-020
topic: commander
lang: en
lines: ["If a commander gets put into play straight from the command zone without being cast, does that bump the tax?"]
want: {"says": false}
---
id: r10-021
topic: damage
lang: en
lines: ["My graveyard: Mishra's Bauble, Scalding Tarn, Consider, Expressive Iteration.", "I point Unholy Heat at their Prime Time.", "How much does it deal?"]
want: {"says": 6}
---
id: r10-022
topic: mana
lang: fr
lines: ["J'ai trois Marais dégagés et rien d'autre", "j'en engage un pour Messe noire", "ça me laisse combien de mana dispo au total, avec les deux autres ?"]
want: {"says": 5}
---
id: r10-023
topic: keywords
lang: en
lines: ["My Kitchen Finks already came back once and has the -1/-1 counter. It just ate a Lightning Helix.", "Does persist bring it back again?"]
want: {"says": false}
---
id: r10-024
topic: triggers
lang: en
lines: ["judge! my Lava Spike got hit by Spell Pierce and I didn't pay", "I have a Monastery Swiftspear out", "do I keep the prowess bonus?"]
want: {"says": true}
---
id: r10-025
topic: combat
lang: en
lines: ["Glistener Elf attacks, no blocks", "I Mutagenic Growth it twice, paying life", "opp had no poison before, how many counters now?"]
want: {"says": 5}
---
id: r10-026
topic: combat
lang: en
lines: ["Not sure how fighting works yet. My Hill Giant attacks and my opponent's Centaur Courser blocks, what happens to them?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Hill Giant", 1], ["count", "Opponent", "graveyard", "Centaur Courser", 1]]}
---
id: r10-027
topic: triggers
lang: en
lines: ["my opp has Eidolon of the Great Revel, I sac two Mountains for Fireblast at their face. since I paid 0 mana, does Eidolon shock me?"]
want: {"says": false}
---
id: r10-028
topic: triggers
lang: en
lines: ["I equip Skullclamp to a 1/1 Soldier token and it dies instantly. Tokens count for the two cards, yes?"]
want: {"says": true}
---
id: r10-029
topic: equipment
lang: en
lines: ["My knight was carrying Bonesplitter, the knight got killed by Murder", "do I get to keep the axe on the table?"]
want: {"says": true}
---
id: r10-030
topic: timing
lang: en
lines: ["I just resolved Liliana of the Veil in my main phase, stack's empty. Opp wants to Bolt her straight away. Do I get to +1 before he can?"]
want: {"says": true}
---
id: r10-031
topic: draw
lang: en
lines: ["Narset, Parter of Veils is on my opponent's side.", "It's my turn, I drew for the turn as normal.", "Now I cast Divination.", "Do I get any cards from it?"]
want: {"says": false}
---
id: r10-032
topic: combat
lang: fr
lines: ["Mon Croisé mirran porte un Scinde-os et j'ai aussi une Antienne glorieuse. Pas bloqué, il inflige combien en tout ?"]
want: {"says": 10}
---
id: r10-033
topic: counters
lang: en
lines: ["Doubling Season in play under my control, I cast Elspeth, Sun's Champion. What's her starting loyalty?"]
want: {"says": 8}
---
id: r10-034
topic: combat
lang: en
lines: ["Played Mutavault as my land this turn", "paid 1 with another land to animate it", "can it get in for two right now?"]
want: {"says": false}
---
id: r10-035
topic: layers
lang: en
lines: ["Death's Shadow on my side, I'm on 9, then I cycle Street Wraith. How big's the Shadow?"]
want: {"says": "6/6"}
---
id: r10-036
topic: replacement
lang: fr
lines: ["Repose en paix est sur la table. Je lance Foudre sur mon adversaire.", "Elle va où, ma Foudre, après ?"]
want: {"says": "exile"}
---
id: r10-037
topic: life
lang: fr
lines: ["Inès est à 18 PV.", "Elle joue Signature de sang sur elle-même.", "Puis je lui mets un Charme de Boros, mode 4 blessures.", "Il lui reste combien ?"]
want: {"says": 12}
---
id: r10-038
topic: stack
lang: en
lines: ["Will casts Krosan Grip on my Sensei's Divining Top", "I go to tap it in response to draw and put it on top", "he says nope. can I do that?"]
want: {"says": false}
---
id: r10-039
topic: sba
lang: fr
lines: ["J'ai un Roi des gobelins et un Piquier gobelin.", "L'adversaire joue Pyroclasme.", "Il se passe quoi ?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Goblin King", 1], ["count", "Player", "graveyard", "Goblin Piker", 1]]}
---
id: r10-040
topic: combat
lang: en
lines: ["My Prodigal Pyromancer has been out for ages and carries Basilisk Collar. I tap it to ping Owen's Terastodon.", "Is one point enough to take the elephant down?"]
want: {"says": true}
---
id: r10-041
topic: targets
lang: en
lines: ["I have Leyline of Sanctity from my opening hand, and on turn one my opponent tries to Thoughtseize me. Can they?"]
want: {"says": false}
---
id: r10-042
topic: replacement
lang: en
lines: ["I have Pitiless Plunderer and a Llanowar Elves", "Jo has Leyline of the Void, she kills the Elves with Go for the Throat", "Treasure for me or not?"]
want: {"says": false}
---
id: r10-043
topic: abilities
lang: en
lines: ["Pithing Needle naming Llanowar Elves: opponent claims I can't tap my Elves for mana any more. Has he got that right?"]
want: {"says": false}
---
id: r10-044
topic: combat
lang: fr
lines: ["Je bloque son Géant des collines avec mes Grizzlis", "avant les blessures je lui colle un Choc sur le Géant", "du coup le Géant meurt au combat ?"]
want: {"says": true}
---
id: r10-045
topic: triggers
lang: en
lines: ["EDH, Carla's at 40. I have Purphoros, God of the Forge and cast Hordeling Outburst.", "What's Carla on afterwards?"]
want: {"says": 34}
---
id: r10-046
topic: combat
lang: en
lines: ["I gave my Wall of Omens a Bonespliter so it has 2 power now. It's been out a few turns.", "So it can attack?"]
want: {"says": false}
---
id: r10-047
topic: combat
lang: en
lines: ["We just started.", "My cousin has 20 life.", "I attack with Serra Angel and Grizzly Bears and Savannah Lions.", "He blocks only the Lions, with a Wall of Wood.", "What should his dice say now?"]
want: {"says": 14}
---
id: r10-048
topic: triggers
lang: en
lines: ["Panharmonicon's mine, and I hard cast Mulldrifter. Cards drawn = how many?"]
want: {"says": 4}
---
id: r10-049
topic: keywords
lang: en
lines: ["Lightning Greaves are on my Kaalia of the Vast.", "I'd like to put Rancor on her too, casting it from hand. Legal?"]
want: {"says": false}
---
id: r10-050
topic: equipment
lang: fr
lines: ["C'est le tour de mon adversaire, il vise mes Elfes de Llanowar avec un Choc.", "J'ai des Jambières d'éclair qui traînent, équipées sur personne.", "Y a moyen de les équiper en réponse ?"]
want: {"says": false}
---
id: r10-051
topic: layers
lang: en
lines: ["Vic controls Elesh Norn, Grand Cenobite. I control a Baneslayer Angel. What size is my angel?"]
want: {"says": "3/3"}
---
id: r10-052
topic: commander
lang: en
lines: ["Drannith Magistrate is on Felix's board and my general, Meren of Clan Nel Toth, is waiting in the command zone. My main phase, 7 lands. Do I get to just cast her?"]
want: {"says": false}
---
id: r10-053
topic: copies
lang: en
lines: ["Mia's Grizzly Bears has three +1/+1 counters plus a Bonesplitter.", "My Phyrexian Metamorph enters as a copy of it.", "Power and toughness of mine?"]
want: {"says": "2/2"}
---
id: r10-054
topic: triggers
lang: en
lines: ["Modern, round 2. I cracked a Polluted Delta earlier this turn, now I Fatal Push their Thought-Knot Seer.", "Does it die?"]
want: {"says": true}
---
id: r10-055
topic: triggers
lang: en
lines: ["Kaalia of the Vast attacked and I dropped in Drakuseth, Maw of Flames off her trigger, tapped and attacking.", "Do I also get Drakuseth's attack trigger?"]
want: {"says": false}
---
id: r10-056
topic: triggers
lang: en
lines: ["I'm at 9 with Dark Confidant out. Upkeep, Bob flips Force of Will.", "What do I go to?"]
want: {"says": 4}
---
id: r10-057
topic: life
lang: fr
lines: ["Je suis à 7, j'envoie Hélice d'éclairs dans la tête de l'adversaire, je remonte à combien ?"]
want: {"says": 10}
---
id: r10-058
topic: counters
lang: en
lines: ["hardened scales is out on my side, walking ballista for x=3", "how many countres does it come in with"]
want: {"says": 4}
---
id: r10-059
topic: graveyard
lang: en
lines: ["Game 3, they boarded in Grafdigger's Cage and it's on the battlefield. Faithless Looting is in my bin and I have three Mountains. Flashback OK?"]
want: {"says": false}
---
id: r10-060
topic: combat
lang: en
lines: ["Standard showdown. I swing with a 3/2 menace, and my opponent's only untapped creature is Beza, the Bounding Spring. Can Beza block it?"]
want: {"says": false}
---
id: r10-061
topic: combat
lang: en
lines: ["When I attack, do I get to pick one of the other person's creatures to attack directly?"]
want: {"says": false}
---
id: r10-062
topic: combat
lang: en
lines: ["swinging Ghalta, Primal Hunger at my roommate", "he chumps with Wall of Omens and a 1/1 goblin token", "max damage I can push through to him?"]
want: {"says": 7}
---
id: r10-063
topic: triggers
lang: en
lines: ["I have Ajani's Pridemate. I played Revitalize and gained 3 life.", "Does he get one counter or three, how many?"]
want: {"says": 1}
---
id: r10-064
topic: losing
lang: en
lines: ["do you lose as soon as your deck has no cards left, even before you have to draw?"]
want: {"says": false}
---
id: r10-065
topic: losing
lang: fr
lines: ["On est en duel, moi à 2 PV et lui à 5. Je lance Tremblement de terre avec X=3, personne ne répond.", "Qui gagne ?"]
want: {"says": "Opponent"}
---
id: r10-066
topic: keywords
lang: en
lines: ["pod night, long game, everyone's cranky", "Dev's Sheoldred, the Apocalypse is wearing Swiftfoot Boots and it's his only creature", "I resolve Fleshbag Marauder. Does he have to give up Sheoldred even with the boots on?"]
want: {"says": true}
---
id: r10-067
topic: life
lang: en
lines: ["Start at 20. Turn one I crack Bloodstained Mire, get Blood Crypt untapped, and Thoughtseize my opponent. Life total?"]
want: {"says": 15}
---
id: r10-068
topic: keywords
lang: en
lines: ["Need a ruling at table 9.", "Last turn, their turn, my opponent cast The One Ring from hand and its trigger resolved.", "Now it's my turn.", "I attack with Goblin Guide.", "They don't block.", "Do they take any damage from it?"]
want: {"says": false}
---
id: r10-069
topic: mana
lang: en
lines: ["I've got Urza's Mine, Urza's Tower and Urza's Power Plant. Tapping all three makes how much?"]
want: {"says": 7}
---
id: r10-070
topic: damage
lang: en
lines: ["Does damage on a creature stay there from one turn to the next?"]
want: {"says": false}
---
id: r10-071
topic: stack
lang: fr
lines: ["Il lance Verdict suprême et moi Révocation dessus. Mes Grizzlis sont sauvés ?"]
want: {"says": false}
---
id: r10-072
topic: triggers
lang: en
lines: ["Grave Pact is mine", "I sac a Saproling token to Carrion Feeder", "Noor's only creature is Darksteel Colossus", "does she have to sacrifice it?"]
want: {"says": true}
---
id: r10-073
topic: losing
lang: en
lines: ["I control Platinum Angel and I'm at 3.", "Sam hits me with Lava Axe.", "Game over for me?"]
want: {"says": false, "facts": [["life", "Player", -2]]}
---
id: r10-074
topic: turn
lang: en
lines: ["What's the number of lands you can normally play in a turn?"]
want: {"says": 1}
---
id: r10-075
topic: tokens
lang: en
lines: ["Three of us playing. Omar casts Generous Gift on Lena's Gilded Lotus. Who ends up with the Elephant?"]
want: {"says": "Lena"}
---
id: r10-076
topic: lands
lang: en
lines: ["Already made my land drop, then I cast Azusa, Lost but Seeking in the same main phase. Another Forest from hand, is that allowed?"]
want: {"says": true}
---
id: r10-077
topic: triggers
lang: en
lines: ["I control Orcish Bowmasters.", "During my turn the opponent casts Opt and draws.", "It's the only card they drew this turn, do Bowmasters trigger?"]
want: {"says": true}
---
id: r10-078
topic: timing
lang: en
lines: ["It's my sister's turn and she's attacking me.", "I have Lava Axe in my hand, it says Sorcery, and enough Mountains.", "Could I play it right now to finish her off?"]
want: {"says": false}
---
id: r10-079
topic: costs
lang: en
lines: ["There are 7 creatures on the table between all of us, what does Blasphemous Act cost me, total mana?"]
want: {"says": 2}
---
id: r10-080
topic: sba
lang: en
lines: ["prerelease q", "their Serra Angel blocked my Grizzly Bears and took 2", "after combat I cast Disfigure on the Angel", "that finishes it off?"]
want: {"says": true}
---
id: r10-081
topic: sba
lang: fr
lines: ["Est-ce que Dismember tue le Myr de sombracier d'en face, vu qu'il est indestructible ?"]
want: {"says": true}
---
id: r10-082
topic: replacement
lang: en
lines: ["Fiery Emancipation is on my side", "Inferno Titan is attacking Lou unblocked", "its attack trigger went at somebody else", "no firebreathing", "how much combat damage does Lou eat?"]
want: {"says": 18}
---
id: r10-083
topic: layers
lang: fr
lines: ["Je lance Croissance gigantesque sur mon Dragon shivân", "après résolution, l'adversaire lui fait Transformation en grenouille", "il fait quelle taille au final ?"]
want: {"says": "4/4"}
---
id: r10-084
topic: auras
lang: en
lines: ["my Savannah Lions has Holy Strength on it", "the other player sent the lions back to my hand with Unsummon", "where do I put the Holy Strength card?"]
want: {"says": "graveyard"}
---
id: r10-085
topic: keywords
lang: en
lines: ["Chris played Wrath of God. Before it resolved I paid to regenerate my Thrun, the Last Troll.", "Did Thrun make it?"]
want: {"says": false}
---
id: r10-086
topic: costs
lang: en
lines: ["With two Ornithopters, a Darksteel Citadel and a Springleaf Drum on my side, Myr Enforcer comes to how many mana?"]
want: {"says": 3}
---
id: r10-087
topic: stack
lang: fr
lines: ["Petite question de débutant : poser un terrain, ça utilise la pile ?"]
want: {"says": false}
---
id: r10-088
topic: combat
lang: en
lines: ["Opp at 18, empty board.", "I have two Monastery Swiftspears and cast Opt precombat.", "Then I attack with both plus a 1/1 Goblin token from last turn.", "What do they drop to?"]
want: {"says": 13}
---
id: r10-089
topic: combat
lang: en
lines: ["stole Ben's Inferno Titan w/ Zealous Conscripts in my first main", "he says it's summoning sick since I only just got it", "am I allowed to swing with it this turn"]
want: {"says": true}
---
id: r10-090
topic: triggers
lang: en
lines: ["I'm at 12 facing Sheoldred, the Apocalypse", "in my main phase I resolve Brainstorm", "where does that leave my life total"]
want: {"says": 6}
---
id: r10-091
topic: combat
lang: en
lines: ["Yuki cast Fog after I attacked her with Vampire Nighthawk.", "Would I gain the lifelink life anyway?"]
want: {"says": false}
---
id: r10-092
topic: triggers
lang: en
lines: ["My Llanowar Elfs had Rancor on it", "Dad killed the Elves with a Shock", "once the dust settles, where's the Rancor?"]
want: {"says": "hand"}
---
id: r10-093
topic: stack
lang: en
lines: ["Does a spell with two targets still resolve when only one of them has become illegal?"]
want: {"says": true}
---
id: r10-094
topic: combat
lang: en
lines: ["I'm learning with the starter decks.", "I have 15 life and attack with Child of Night.", "Nobody blocks it.", "It says lifelink, so how much life do I have after?"]
want: {"says": 17}
---
id: r10-095
topic: triggers
lang: en
lines: ["Start of my turn, I have Phyrexian Arena and Bitterblossom.", "I put the Bitterblossom trigger on the stack first and the Arena one after it.", "Whose trigger goes off first, which card?"]
want: {"says": "Phyrexian Arena"}
---
id: r10-096
topic: multiplayer
lang: en
lines: ["I'm the monarch in our three way game with Ezra and Kim. Ezra attacks me with a 2/2 and it goes unblocked.", "Who's the monarch after combat?"]
want: {"says": "Ezra"}
---
id: r10-097
topic: replacement
lang: en
lines: ["Torbran, Thane of Red Fell is on my battlefield, I throw a Lightning Bolt at Uma's face", "she takes how much?"]
want: {"says": 5}
---
id: r10-098
topic: counters
lang: fr
lines: ["Mon Louveteau, sans marqueur, meurt sur un Choc et revient. Quelles sont sa force et son endurance ?"]
want: {"says": "2/2"}
---
id: r10-099
topic: timing
lang: en
lines: ["I control Vedalken Orrery", "it's the end step of the guy before me and I have plenty of mana up", "could I cast Cultivate now?"]
want: {"says": true}
---
id: r10-100
topic: turn
lang: en
lines: ["how many cards am I allowed to keep in my hand at the end of my turn"]
want: {"says": 7}
---
id: r10-101
topic: commander
lang: en
lines: ["Counting the commander, how many cards go in an EDH deck?"]
want: {"says": 100}
---
id: r10-102
topic: triggers
lang: fr
lines: ["Titan des tombes arrive chez moi.", "Au tour suivant il attaque.", "Personne n'a rien tué.", "J'en suis à combien de Zombies ?"]
want: {"says": 4}
---
id: r10-103
topic: triggers
lang: en
lines: ["Their Phantasmal Image is copying my Siege Rhino. I target the Image with Giant Growth.", "What happens to it?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Phantasmal Image", 1], ["count", "Player", "graveyard", "Giant Growth", 1]]}
---
id: r10-104
topic: lands
lang: en
lines: ["Do lands work right away, like can I tap a Forest for mana on the turn I put it down?"]
want: {"says": true}
---
id: r10-105
topic: tournament
lang: en
lines: ["Is it OK to roll a die to decide who wins the match when we're tied after extra turns?"]
want: {"says": false}
---
id: r10-106
topic: triggers
lang: en
lines: ["My Brutal Cathar had exiled their Siege Rhino a while ago, it's still day.", "Life totals now are 11 for me and 8 for them.", "They Shock the Cathar.", "Tell me what happens."]
want: {"says": null, "facts": [["count", "Opponent", "battlefield", "Siege Rhino", 1], ["life", "Player", 8], ["life", "Opponent", 11]]}
---
id: r10-107
topic: timing
lang: en
lines: ["It's Ali's turn and he controls Grand Abolisher. He attacks me with a 6/6.", "I've got Path to Exile and a Plains open, can I use it on the attacker?"]
want: {"says": false}
---
id: r10-108
topic: stack
lang: en
lines: ["My friend used Shock on my Runeclaw Bear", "I said wait and played Titanic Growth on it before the Shock happened", "is my bear still alive?"]
want: {"says": true}
---
id: r10-109
topic: mana
lang: en
lines: ["With Urborg, Tomb of Yawgmoth on my friend's side of the table, can my Reliquary Tower tap for black?"]
want: {"says": true}
---
id: r10-110
topic: combat
lang: en
lines: ["Draft.", "My Fencing Ace has a Short Sword on it.", "I attack with it.", "They block with Hill Giant.", "Does the Giant die?"]
want: {"says": true}
---
id: r10-111
topic: keywords
lang: fr
lines: ["Mon adversaire a un Ascète troll, donc défense talismanique. Si je lance Colère de Dieu, il y passe quand même ?"]
want: {"says": true}
---
id: r10-112
topic: targets
lang: en
lines: ["The other guy has a Gladecover Scout. It says hexproof.", "I want to use Lightning Strike on it, is that something I can do?"]
want: {"says": false}
---
id: r10-113
topic: replacement
lang: en
lines: ["Top 8, game two", "my Goblin Guide attacks", "they block with Kor Firewalker", "before damage I Skullcrack them", "does the Guide's damage now kill the Firewalker?"]
want: {"says": true}
---
id: r10-114
topic: combat
lang: en
lines: ["sorry if this is dumb, my little Typhoid Rats blocked a huge Craw Wurm, does the wurm really die from just 1 damage??"]
want: {"says": true}
---
id: r10-115
topic: combat
lang: fr
lines: ["J'attaque avec des Grizzlis enchantés par Rancœur", "il bloque avec un jeton 1/1", "combien de dégâts je peux faire passer au maximum ?"]
want: {"says": 3}
---
id: r10-116
topic: stack
lang: en
lines: ["They cast Emrakul, the Promised End and I Counterspell it. They say the cast trigger happens anyway.", "Is that correct?"]
want: {"says": true}
---
id: r10-117
topic: triggers
lang: en
lines: ["I've got Blood Artist and two Zombie tokens, my buddy has two Grizzly Bears, and he plays Day of Judgment.", "How many Artist triggers?"]
want: {"says": 5}
---
id: r10-118
topic: triggers
lang: en
lines: ["I have Niv-Mizzet, the Firemind out and use Vampiric Tutor... oops I mean Demonic Tutor. Does grabbing that card give me a ping?"]
want: {"says": false}
---
id: r10-119
topic: triggers
lang: en
lines: ["My opponent just Murdered my Wurmcoil Engine.", "What happens?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Wurmcoil Engine", 1], ["count", "Opponent", "graveyard", "Murder", 1]]}
---
id: r10-120
topic: triggers
lang: en
lines: ["I've got Zulaport Cutthroat and nothing else", "my brother wipes the board with Damnation", "will Cutthroat drain for its own death?"]
want: {"says": true}
---
id: r10-121
topic: turn
lang: en
lines: ["My opponent is attacking me with two creatures and I have one blocker.", "He's pointing at the one he wants me to block.", "Who actually decides that?"]
want: {"says": "Player"}
---
id: r10-122
topic: life
lang: en
lines: ["i have 20 life and play Sacred Nectar, then my friend hits me with a 1/1. i thought 20 was the max, what life am i actually on"]
want: {"says": 23}
---
id: r10-123
topic: losing
lang: fr
lines: ["Il faut combien de marqueurs poison pour perdre la partie ?"]
want: {"says": 10}
---
id: r10-124
topic: combat
lang: en
lines: ["My Grizzly Bears attacked. Her Giant Spider blocked them.", "Neither of us played anything else.", "Which creature dies?"]
want: {"says": "Grizzly Bears"}
---
id: r10-125
topic: targets
lang: en
lines: ["FNM, their Mosswood Dreadknight is 3/2 with a +1/+1 counter on top of that. Cut Down can hit it or no?"]
want: {"says": false}
---
id: r10-126
topic: timing
lang: en
lines: ["Opp controls Teferi, Time Raveler and casts Wrath of God on their turn. I'm holding Negate with two Islands up. Can I counter?"]
want: {"says": false}
---
id: r10-127
topic: stack
lang: en
lines: ["I cast Demonic Tutor", "Bree responds with Arcane Denial on it", "I Swan Song her Denial", "and then everybody passes", "which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r10-128
topic: priority
lang: en
lines: ["It's my opponent's main phase and they cast Ponder.", "I respond with Consider, and my Consider resolves.", "Who has priority at that point?"]
want: {"says": "Opponent"}
---
id: r10-129
topic: costs
lang: en
lines: ["pauper league, five cards in my graveyard and I delve all of them for Gurmag Angler. how much real mana is left to pay"]
want: {"says": 2}
---
id: r10-130
topic: combat
lang: en
lines: ["My opponent has Ensnaring Bridge and no cards in hand.", "My Noble Hierarch has been there since turn one.", "Is it legal to attack with it alone, given exalted would make it 1 power?"]
want: {"says": true}
---
id: r10-131
topic: sba
lang: en
lines: ["Both graveyards combined hold just a land and a creature, so their Tarmogoyf is 2/3. I Bolt it.", "Dead Goyf?"]
want: {"says": false}
---
id: r10-132
topic: triggers
lang: en
lines: ["Four player game, all three opponents still alive and healthy", "my only permanent besides lands is Phyrexian Arena", "then Gray Merchant of Asphodel comes down for me", "how much life do I gain?"]
want: {"says": 12}
---
id: r10-133
topic: keywords
lang: en
lines: ["This turn I've cast Pyretic Ritual, Desperate Ritual and Manamorphose.", "Opponent cast one Opt in the middle of that.", "Now Grapeshot, everything at their face. Total damage?"]
want: {"says": 5}
---
id: r10-134
topic: combat
lang: en
lines: ["I attacked with my Centaur Courser so it's tapped.", "Now it's his turn and he's coming at me with a goblin.", "Is the Courser able to block?"]
want: {"says": false}
---
id: r10-135
topic: graveyard
lang: en
lines: ["I flash back Lingering Souls, they Remand it", "does it go to my hand or where? Which zone?"]
want: {"says": "exile"}
---
id: r10-136
topic: layers
lang: en
lines: ["Merfolk mirror.", "I have Silvergill Adept and Master of the Pearl Trident.", "He has Lord of Atlantis and his own Master of the Pearl Trident.", "What's the p/t on my Adept?"]
want: {"says": "4/3"}
---
id: r10-137
topic: stack
lang: en
lines: ["I Stomp their Llanowar Elves (the Bonecrusher Giant adventure)", "they sac the Elves to Village Rites in response", "will I be able to cast the Giant from exile later?"]
want: {"says": false}
---
id: r10-138
topic: triggers
lang: en
lines: ["We're both at 30. I have Sanguine Bond, and I cast Revitalize. Walk me through what happens."]
want: {"says": null, "facts": [["life", "Player", 33], ["life", "Opponent", 27]]}
---
id: r10-139
topic: costs
lang: en
lines: ["The corner of my Shivan Dragon shows a 4 and two little fire symbols. How many lands do I need to tap for it if they're all Mountains?"]
want: {"says": 6}
---
id: r10-140
topic: stack
lang: en
lines: ["Hana casts Beast Within targeting my Smothering Tithe.", "I answer with Heroic Intervention. It isn't a creature so we weren't sure. Does the Tithe survive?"]
want: {"says": true}
---
id: r10-141
topic: timing
lang: en
lines: ["I forgot to play a land before attacking", "combat's done, it's still my turn and I haven't said I'm ending it", "may I put my Plains down in the second main phase?"]
want: {"says": true}
---
id: r10-142
topic: triggers
lang: en
lines: ["Pioneer night, table 4", "I have Arclight Phoenix in the graveyard", "precombat I cast Opt", "then Consider", "then a Ledger Shredder, and that's all", "moving to combat, is the bird coming back?"]
want: {"says": false}
---
id: r10-143
topic: stack
lang: en
lines: ["Opponent taps Aether Vial on 2 to put in Thalia, Guardian of Thraben. Is there a Thalia spell I can Essence Scatter?"]
want: {"says": false}
---
id: r10-144
topic: timing
lang: en
lines: ["Can a planeswalker use a loyalty ability the same turn it came into play?"]
want: {"says": true}
---
id: r10-145
topic: triggers
lang: en
lines: ["Tatyova, Benthic Druid is out for me.", "I play Evolving Wilds and crack it for a Forest.", "pizza's here so quick answer pls, how many cards do I draw in all?"]
want: {"says": 2}
---
id: r10-146
topic: losing
lang: en
lines: ["My library is empty, like literally zero cards", "Laboratory Maniac is on my battlefield", "I untap, nobody does anything, and I go to draw. Do I win?"]
want: {"says": true}
---
id: r10-147
topic: mana
lang: en
lines: ["opp has Collector Ouphe, is my Sol Ring still good for mana?"]
want: {"says": false}
---
id: r10-148
topic: triggers
lang: en
lines: ["Hangarback Walker with three +1/+1 counters on my side, it gets Fatal Pushed", "number of Thopters I get?"]
want: {"says": 3}
---
id: r10-149
topic: replacement
lang: en
lines: ["Blightsteel Colossus, not a commander, gets sacrificed to my Ashnod's Altar. Where does it wind up?"]
want: {"says": "library"}
---
id: r10-150
topic: combat
lang: en
lines: ["Grandpa attacks with one 4/4, no abilities.", "I have two untapped Grizzly Bears.", "Can both of them gang up and block it?"]
want: {"says": true}
---
id: r10-151
topic: commander
lang: en
lines: ["can a commander deal commander damage to its own owner when somebody else has taken control of it?"]
want: {"says": true}
---
id: r10-152
topic: planeswalkers
lang: fr
lines: ["Sa Liliana du voile est à 3 marqueurs, ma Foudre suffit pour s'en débarrasser ?"]
want: {"says": true}
---
id: r10-153
topic: tokens
lang: fr
lines: ["Un jeton renvoyé dans la main, on peut le rejouer ensuite ?"]
want: {"says": false}
---
id: r10-154
topic: costs
lang: en
lines: ["Thalia, Guardian of Thraben is mine. How much mana do I pay for my own Path to Exile?"]
want: {"says": 2}
---
id: r10-155
topic: auras
lang: en
lines: ["She put Pacifism on my Llanowar Elves, which I've had for a few turns.", "Can I still turn it sideways to get green mana?"]
want: {"says": true}
---
id: r10-156
topic: commander
lang: en
lines: ["Third time casting my commander Talrand, Sky Summoner out of the command zone.", "I do have a Sapphire Medallion in play.", "How much do I need to pay altogether?"]
want: {"says": 7}
---
id: r10-157
topic: combat
lang: fr
lines: ["Camille attaque avec son Chevalier noir.", "Ma seule créature, c'est des Lions des savanes, dégagés.", "Peuvent-ils le bloquer ?"]
want: {"says": false}
---
id: r10-158
topic: replacement
lang: en
lines: ["I run both Parallel Lives and Anointed Procession and they're both out. How many Soldiers does Raise the Alarm give me?"]
want: {"says": 8}
---
id: r10-159
topic: triggers
lang: en
lines: ["Mikaeus, the Unhallowed and a counterless Sakura-Tribe Elder are both mine. I sac Steve for a land. After everything resolves, what zone is Steve in?"]
want: {"says": "battlefield"}
---
id: r10-160
topic: mana
lang: en
lines: ["My elves: Priest of Titania (not summoning sick) and Elvish Mystic.", "Across the table Gus has two Llanowar Elves.", "How much green does the Priest tap for?"]
want: {"says": 4}
---
id: r10-161
topic: keywords
lang: en
lines: ["Blasphemous Act is about to resolve and my Birds of Paradise is holding Sword of Fire and Ice. Do I loose the Birds?"]
want: {"says": false}
---
id: r10-162
topic: mana
lang: en
lines: ["Blood Moon is on the other side", "my lands are a basic Island and a Hallowed Fountain, both untapped", "can I cast Lightning Bolt off those?"]
want: {"says": true}
---
id: r10-163
topic: layers
lang: en
lines: ["Limited game, my Hill Giant got Giant Growth from me and then Disfigure from them, both resolved. Its current size?"]
want: {"says": "4/4"}
---
id: r10-164
topic: triggers
lang: fr
lines: ["Je sacrifie mon Simulacre solennel à mon Ashnod's Altar.", "Léa dit que sacrifier ça compte comme mourir et que je peux piocher.", "Elle a raison ?"]
want: {"says": true}
---
id: r10-165
topic: commander
lang: en
lines: ["Commander game.", "I'm on 63 life thanks to lifegain", "but Rosa's commander Gishath, Sun's Avatar has already hit me for 14 in combat.", "She swings with it again.", "I have no blockers.", "Am I dead?"]
want: {"says": true}
---
id: r10-166
topic: stack
lang: en
lines: ["Greg Doom Blades my Sun Titan", "in response I cast Momentary Blink on it", "Greg insists the Blade still kills it when it comes back. Is he right?"]
want: {"says": false}
---
id: r10-167
topic: commander
lang: en
lines: ["In multiplayer Commander does whoever goes first get to draw on turn one?"]
want: {"says": true}
---
id: r10-168
topic: timing
lang: fr
lines: ["On a le droit de jouer un éphémère pendant l'entretien de l'adversaire ?"]
want: {"says": true}
---
id: r10-169
topic: keywords
lang: en
lines: ["I dashed Ragavan and he survived combat.", "We go through my end step with no plays.", "Where should he be when the opponent untaps?"]
want: {"says": "hand"}
---
id: r10-170
topic: combat
lang: en
lines: ["My wife has Ghostly Prison.", "I'm totally tapped out, no floating mana, no rocks.", "May my Serra Angel still attack her, seeing as it has vigilance?"]
want: {"says": false}
---
id: r10-171
topic: stack
lang: en
lines: ["Opponent has Chalice of the Void on 2. I cast Abrupt Decay targeting the Chalice.", "Does it get destroyed?"]
want: {"says": true}
---
id: r10-172
topic: layers
lang: en
lines: ["I used Giant Growth on my Grizzly Bears during my turn.", "That turn is over and my friend has started hers.", "How big are the Bears at the moment?"]
want: {"says": "2/2"}
---
id: r10-173
topic: triggers
lang: en
lines: ["Theo has Torpor Orb. I play Craterhoof Behemoth with six elves out, do they get the pump?"]
want: {"says": false}
---
id: r10-174
topic: costs
lang: en
lines: ["Legacy side event, I'm at 5 life with zero untapped lands and my hand is Force of Will plus Brainstorm. Can I Force their Show and Tell?"]
want: {"says": true}
---
id: r10-175
topic: planeswalkers
lang: en
lines: ["Opponent plays Teferi, Hero of Dominaria and ticks him up. I Lightning Strike Teferi.", "What loyalty is he left with?"]
want: {"says": 2}
---
id: r10-176
topic: layers
lang: en
lines: ["Someone stuck Kenrith's Transformation on my Consecrated Sphinx", "I've also got Glorious Anthem going", "so what are its stats"]
want: {"says": "4/4"}
---
id: r10-177
topic: losing
lang: en
lines: ["Burn mirror.", "We're both on 3.", "He casts Lava Spike at me.", "I respond with Lightning Bolt to his dome.", "Who takes the game?"]
want: {"says": "Player"}
---
id: r10-178
topic: layers
lang: en
lines: ["I cast Overrun with Elvish Archdruid and Imperious Perfect on my board.", "I also have Glorious Anthem.", "How large does the Perfect get?"]
want: {"says": "7/7"}
---
id: r10-179
topic: triggers
lang: en
lines: ["I control Smothering Tithe.", "Ingrid resolves Harmonize.", "She refuses to pay for anything.", "How many Treasures is that?"]
want: {"says": 3}
---
id: r10-180
topic: mana
lang: en
lines: ["All I have is three Forests and one Plains, and Wrath of God costs four. Is that enough to play it?"]
want: {"says": false}
---
id: r10-181
topic: combat
lang: fr
lines: ["J'ai attaqué avec mon Ange de Serra à mon tour.", "Maintenant c'est Hugo qui m'attaque avec un 3/3.", "Elle a le droit de bloquer ?"]
want: {"says": true}
---
id: r10-182
topic: triggers
lang: en
lines: ["Nadia has Rhystic Study out and I play Arcane Signet without paying the 1. Marcus then counters the Signet, does she still get her card?"]
want: {"says": true}
---
id: r10-183
topic: stack
lang: en
lines: ["Second game ever! My Shivan Dragon has been on the table since last turn and now my boyfriend wants to use Cancel on it.", "Does that work?"]
want: {"says": false}
---
id: r10-184
topic: keywords
lang: en
lines: ["Pioneer RCQ. Villain's Graveyard Trespasser has ward. I cast Supreme Verdict with no other cards in hand. Does the Trespasser get destroyed?"]
want: {"says": true}
---
id: r10-185
topic: combat
lang: en
lines: ["I blocked his Goblin Piker with my Youthful Knight. Mine has first strike, which I don't really get. Does my knight live?"]
want: {"says": true}
---
id: r10-186
topic: targets
lang: fr
lines: ["Je voudrais jouer Lame du destin sur son Vampire sengien, c'est possible ?"]
want: {"says": false}
---
id: r10-187
topic: combat
lang: en
lines: ["I cast Smuggler's Copter last turn and Thraben Inspector just now. May the freshly cast Inspector crew it?"]
want: {"says": true}
---
id: r10-188
topic: tokens
lang: en
lines: ["I played Divination and took my two cards. Where is the Divination supposed to go afterwards?"]
want: {"says": "graveyard"}
---
id: r10-189
topic: combat
lang: en
lines: ["Attacked with Ragavan, Nimble Pilferer.", "Opp blocked with an Ornithopter.", "I Unholy Heat the thopter before damage.", "Does the monkey connect and make a Treasure?"]
want: {"says": false}
---
id: r10-190
topic: costs
lang: en
lines: ["down to 3 life, one untapped Forest and nothing else for mana", "Dismember in hand", "can I cast it on thier Goyf by paying life?"]
want: {"says": false}
---
id: r10-191
topic: triggers
lang: en
lines: ["Bloodbraid Elf cascades into Lightning Bolt and I cast it at my opponent. Of those two, which card resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r10-192
topic: replacement
lang: en
lines: ["So Avacyn, Angel of Hope is sitting across from me with no buffs and I fire off Toxic Deluge paying 8 life. That actually kills her, right?"]
want: {"says": true}
---
id: r10-193
topic: stack
lang: en
lines: ["Life is 10 me, 14 them.", "I Lightning Helix their Savannah Lions.", "They Unsummon the Lions in response.", "so what happens now"]
want: {"says": null, "facts": [["life", "Player", 10], ["count", "Opponent", "hand", "Savannah Lions", 1], ["count", "Player", "graveyard", "Lightning Helix", 1]]}
---
id: r10-194
topic: life
lang: en
lines: ["I was at 22 when Pete Swords'd my Serra Avenger... no wait, it was my Terastodon, no counters or anything. What am I at now?"]
want: {"says": 31}
---
id: r10-195
topic: tournament
lang: en
lines: ["What's the most cards a Constructed sideboard can have?"]
want: {"says": 15}
---
id: r10-196
topic: stack
lang: fr
lines: ["tournoi en boutique, ronde 3", "je lance Divination", "il répond Contresort", "j'ai Négation en main et deux Îles dégagées", "jpeux contrer son contre ?"]
want: {"says": true}
---
id: r10-197
topic: combat
lang: en
lines: ["My son is attacking with his Wind Drake, which flies.", "I have a Giant Spider that's untapped. It doesn't fly but it says reach.", "Is it allowed to block the Drake?"]
want: {"says": true}
---
id: r10-198
topic: triggers
lang: fr
lines: ["J'ai une Garde des âmes en jeu, mon pote pose des Grizzlis", "je gagne un PV même si c'est pas ma créature ?"]
want: {"says": true}
---
id: r10-199
topic: stack
lang: en
lines: ["Opponent casts Walking Ballista with X=2", "I've got Spell Snare", "is the Ballista a legal target?"]
want: {"says": false}
---
id: r10-200
topic: stack
lang: en
lines: ["They cast Dovin's Veto on my Collected Company.", "I fire back with Mana Leak on the Veto and they're tapped out.", "Will my CoCo resolve?"]
want: {"says": false}
