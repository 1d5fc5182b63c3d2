# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r16-001
topic: triggers
lang: en
lines: ["Weird line but I'm out of removal: I cast Giant Growth on my opponent's Phantasmal Bear. What happens?"]
want: {"facts": [["count", "Opponent", "graveyard", "Phantasmal Bear", 1], ["count", "Player", "graveyard", "Giant Growth", 1]]}
---
id: r16-002
topic: triggers
lang: en
lines: ["My permanents are Phyrexian Arena, Vampire Nighthawk, Viscera Seer and some Swamps.", "Then my Gary comes down.", "Each opponent loses how much?"]
want: {"says": 7}
---
id: r16-003
topic: targeting
lang: fr
lines: ["Petite question : Lame du destin sur un Fossoyeur, c'est légal ?"]
want: {"says": false}
---
id: r16-004
topic: zones
lang: en
lines: ["My Siege Rhino was countered by Memory Lapse, so which zone do I put it in?"]
want: {"says": "library"}
---
id: r16-005
topic: layers
lang: en
lines: ["At 8 life, how large is my Death's Shadow?"]
want: {"says": "5/5"}
---
id: r16-006
topic: layers
lang: en
lines: ["My Blightsteel Colossus got turned into an elk by Kenrith's Transformation.", "I also control Mirari's Wake and Glorious Anthem.", "What are its stats?"]
want: {"says": "5/5"}
---
id: r16-007
topic: static
lang: en
lines: ["So Greg was on 2 with Platinum Angel in play and I hit him with Lava Axe.", "Next turn I Shattered the Angel.", "Does Greg lose now?"]
want: {"says": true}
---
id: r16-008
topic: commander
lang: fr
lines: ["En Commander, les blessures de deux commandants partenaires s'additionnent pour arriver aux 21 ?"]
want: {"says": false}
---
id: r16-009
topic: combat
lang: en
lines: ["My son is attacking me with Wind Drake, which says flying.", "I have Giant Spider standing up (not tapped). It doesn't fly but it says reach.", "Can it block?"]
want: {"says": true}
---
id: r16-010
topic: layers
lang: en
lines: ["Coat of Arms is in play. I own one Raging Goblin, and my cousin has three Goblin Pikers. No other creatures. What size is my Raging Goblin?"]
want: {"says": "4/4"}
---
id: r16-011
topic: commander
lang: en
lines: ["Etali, Primal Storm is my general. He's been cast once from the command zone and is back there now.", "I do have a Ruby Medallion.", "What's the total I pay to get him out again?"]
want: {"says": 7}
---
id: r16-012
topic: triggers
lang: fr
lines: ["Mon Louveteau est déjà revenu une fois, il a son marqueur +1/+1", "il se prend un Choc", "il revient encore ?"]
want: {"says": false}
---
id: r16-013
topic: zones
lang: en
lines: ["If I Ephemerate one of my Plant tokens from Avenger of Zendikar, does it come back?"]
want: {"says": false}
---
id: r16-014
topic: counters
lang: en
lines: ["hardened scales and branching evolution in play, i cast battlegrowth on my counterless Grizzly Bears and order them the best way for me. how many +1/+1 counters does it get"]
want: {"says": 4}
---
id: r16-015
topic: combat
lang: fr
lines: ["Je suis à 7 points de vie, j'attaque avec mon Ange pourfendeur et personne ne bloque. Je monte à combien ?"]
want: {"says": 12}
---
id: r16-016
topic: planeswalkers
lang: en
lines: ["My Karn, the Great Creator came in and I used his +1 with no target.", "On her turn, opponent Bolts Karn.", "Then she Shocks him too.", "How much loyalty is left?"]
want: {"says": 1}
---
id: r16-017
topic: triggers
lang: en
lines: ["I've got Purphoros, God of the Forge", "cast Hordeling Outburst", "how much does each opponent take?"]
want: {"says": 6}
---
id: r16-018
topic: costs
lang: en
lines: ["There are 6 creatures on the battlefield in total, two mine and four belonging to the others.", "What does Blasphemous Act cost me, in total mana?"]
want: {"says": 3}
---
id: r16-019
topic: static
lang: en
lines: ["Jo casts Farewell choosing creatures", "I respond with Heroic Intervention", "Does my Beast Whisperer survive?"]
want: {"says": false}
---
id: r16-020
topic: counters
lang: en
lines: ["Arcbound Ravager with its one counter, plus Arcbound Worker with its one counter", "I sac the Worker to Ravager", "and send the modular trigger to Ravager too", "how many counters on Ravager at the end?"]
want: {"says": 3}
---
id: r16-021
topic: triggers
lang: en
lines: ["My Grave Titan attacks while I control Panharmonicon. Does the attack trigger happen twice?"]
want: {"says": false}
---
id: r16-022
topic: triggers
lang: en
lines: ["I control Syr Konrad, the Grim and play Bojuka Bog on my opponent, exiling four creature cards from HER graveyard.", "Any Konrad pings from that?"]
want: {"says": false}
---
id: r16-023
topic: triggers
lang: en
lines: ["Yuki resolves Divination while my Consecrated Sphinx is out. If I take everything I'm entitled to, how many cards is that for me?"]
want: {"says": 4}
---
id: r16-024
topic: triggers
lang: en
lines: ["Teysa Karlov is out under my control.", "My Doomed Traveler gets Shocked.", "Number of Spirit tokens I end up with?"]
want: {"says": 2}
---
id: r16-025
topic: mana
lang: en
lines: ["with magus of the moon out on opps side can i still fetch with my scalding tarn"]
want: {"says": false}
---
id: r16-026
topic: control
lang: fr
lines: ["J'ai piqué le Géant des collines de mon adversaire avec Acte de trahison, j'ai attaqué, puis j'ai fini mon tour. Qui le contrôle à présent ?"]
want: {"says": "Opponent"}
---
id: r16-027
topic: zones
lang: en
lines: ["Post-board game. Rest in Peace is on her side, Kitchen Finks with no counters on mine.", "She Bolts the Finks.", "Do I get to persist it?"]
want: {"says": false}
---
id: r16-028
topic: mana
lang: en
lines: ["My lands: Cabal Coffers, Urborg, Tomb of Yawgmoth, two Swamps and a Reliquary Tower. When I activate Coffers how much black does it add?"]
want: {"says": 5}
---
id: r16-029
topic: combat
lang: en
lines: ["Lantern guy has Ensnaring Bridge and no cards in hand. My Noble Hierarch has been out for ages.", "May it attack by itself, considering exalted will make it 1 power?"]
want: {"says": true}
---
id: r16-030
topic: layers
lang: en
lines: ["My Serra Angel took 2 damage from a Shock just now. What is her power and toughness, does it go down?"]
want: {"says": "4/4"}
---
id: r16-031
topic: copies
lang: en
lines: ["Kicked Rite of Replication on Theo's Mulldrifter, it resolves, and I had no creatures before.", "How many Mulldrifters do I control?"]
want: {"says": 5}
---
id: r16-032
topic: combat
lang: en
lines: ["I don't know what \"fight\" means", "I cast Prey Upon picking my Centaur Courser and my opponent's Hill Giant", "what happens to them?"]
want: {"facts": [["count", "Player", "graveyard", "Centaur Courser", 1], ["count", "Opponent", "graveyard", "Hill Giant", 1]]}
---
id: r16-033
topic: combat
lang: en
lines: ["Hana's hiding behind Ghostly Prison and she also has a Jace Beleren.", "All my lands are tapped. Am I allowed to send my Centaur Courser at Jace without paying?"]
want: {"says": true}
---
id: r16-034
topic: layers
lang: en
lines: ["I delved away three instants and two lands to cast Murktide Regent.", "Opp wants to know its size, what do I tell him?"]
want: {"says": "6/6"}
---
id: r16-035
topic: commander
lang: en
lines: ["EDH night. Dev is at 52 life thanks to lifegain but has already eaten 14 commander damage from my Uril, the Miststalker.", "Uril has a Rancor on him, and connects unblocked", "is that game for Dev?"]
want: {"says": true}
---
id: r16-036
topic: layers
lang: en
lines: ["Yesterday's game: my Grizzly Bears had Holy Strength on it and I also cast Giant Growth on it.", "Then the turn ended.", "What are its numbers on the next turn?"]
want: {"says": "3/4"}
---
id: r16-037
topic: triggers
lang: en
lines: ["pod's been going 3 hours, pls settle this", "Opponent is on 3 life. My board is Zulaport Cutthroat and two Llanowar Elves", "I resolve Damnation. Is he dead?"]
want: {"says": true}
---
id: r16-038
topic: zones
lang: en
lines: ["After an instant is done doing its thing, where do I put the card?"]
want: {"says": "graveyard"}
---
id: r16-039
topic: targeting
lang: en
lines: ["My roommate wants to Murder my Gladecover Scout. The scout says hexproof on it and neither of us is sure. Is she allowed?"]
want: {"says": false}
---
id: r16-040
topic: combat
lang: en
lines: ["Opponent at 20 and no creatures.", "I Lava Spike him, then attack with Monastery Swiftspear, which has haste obv.", "Before damage I cast Mutagenic Growth on it.", "What's he on after combat?"]
want: {"says": 12}
---
id: r16-041
topic: zones
lang: fr
lines: ["Mon Ange de Serra est exilé sous son Cercle de l'oubli", "je casse le Cercle avec Naturalisation", "l'ange va où ?"]
want: {"says": "battlefield"}
---
id: r16-042
topic: combat
lang: en
lines: ["Infect player casts Might of Old Krosa on Glistener Elf in his first main phase and attacks. I have no blocks and no poison yet.", "How many poison counters do I get?"]
want: {"says": 5}
---
id: r16-043
topic: replacement
lang: en
lines: ["sacced my Sakura-Tribe Elder for a land while an opponent has Dauthi Voidwalker. which zone is steve in now?"]
want: {"says": "exile"}
---
id: r16-044
topic: combat
lang: en
lines: ["Pioneer night: I cast Smuggler's Copter this turn and crewed it with a Thraben Inspector that's been around since turn one. Is the Copter able to attack?"]
want: {"says": false}
---
id: r16-045
topic: costs
lang: en
lines: ["At 2 life with no untapped lands, hand is Force of Will and Brainstorm. Opponent casts Show and Tell. Am I able to Force it?"]
want: {"says": true}
---
id: r16-046
topic: triggers
lang: en
lines: ["Judge! I cracked Polluted Delta earlier this turn.", "Now I Fatal Push her Sheoldred, the Apocalypse.", "Is Sheoldred destroyed?"]
want: {"says": true}
---
id: r16-047
topic: layers
lang: fr
lines: ["Quelles sont la force et l'endurance de mon jeton Soldat 1/1 si je contrôle deux Antienne glorieuse ?"]
want: {"says": "3/3"}
---
id: r16-048
topic: replacement
lang: en
lines: ["Parallel Lives AND Anointed Procession both on my side, then Spectral Procession resolves. how many spirits am I making"]
want: {"says": 12}
---
id: r16-049
topic: control
lang: en
lines: ["Her Skyclave Apparition exiled my Liliana of the Veil two turns ago.", "I just Bolted the Apparition.", "Who gets the Illusion token?"]
want: {"says": "Player"}
---
id: r16-050
topic: triggers
lang: en
lines: ["Cube night at the shop, I'm on 20.", "They have Sheoldred, the Apocalypse.", "I Brainstorm on their turn without thinking.", "Life total after?"]
want: {"says": 14, "facts": [["life", "Player", 14]]}
---
id: r16-051
topic: combat
lang: en
lines: ["If an attacker with trample has its only blocker removed before damage, does all of its damage go to the defending player?"]
want: {"says": true}
---
id: r16-052
topic: commander
lang: en
lines: ["how many poison counters knock you out in EDH, given life is doubled?"]
want: {"says": 10}
---
id: r16-053
topic: life
lang: en
lines: ["Bea controls Nekusar, the Mindrazer and casts Wheel of Fortune", "I was at 41 with two cards in hand and a big library", "what am I at afterwards?"]
want: {"says": 34}
---
id: r16-054
topic: timing
lang: en
lines: ["They control Teferi, Time Raveler and it's their end step.", "I have an untapped Aether Vial on 2.", "Is it OK to Vial in Thalia, Guardian of Thraben now?"]
want: {"says": true}
---
id: r16-055
topic: combat
lang: en
lines: ["Grizzly Bears attacks, Centaur Courser blocks, nobody plays anything.", "Which creature dies?"]
want: {"says": "Grizzly Bears"}
---
id: r16-056
topic: targeting
lang: en
lines: ["Is Go for the Throat on an Esper Sentinel a legal play? Opp just tried it and I called a judge."]
want: {"says": false}
---
id: r16-057
topic: stack
lang: en
lines: ["Amulet player named Giant with Cavern of Souls", "used its colored mana to cast Primeval Titan", "I cast Counterspell on it anyway", "Is the Titan countered?"]
want: {"says": false}
---
id: r16-058
topic: zones
lang: en
lines: ["I flashed back Lingering Souls and it got Remanded.", "Hand, graveyard or exile, where does it go?"]
want: {"says": "exile"}
---
id: r16-059
topic: timing
lang: en
lines: ["total newbie here", "I already played a Forest this turn", "I have no special cards out", "but I've got another Forest in hand and forgot to play one last turn", "can I play it now to catch up?"]
want: {"says": false}
---
id: r16-060
topic: control
lang: en
lines: ["kitchen table game with my wife", "I borrowed her Craw Wurm with Act of Treason and attacked with it", "second main now, and I'd like to sac it to my Ashnod's Altar", "she thinks you can't sacrifice something you don't own. Can I do it?"]
want: {"says": true}
---
id: r16-061
topic: triggers
lang: fr
lines: ["Tournoi en boutique, il est à 2 PV", "j'ai un Guttersnipe et je lance Opt", "il contre avec Contresort", "j'ai gagné ou pas ?"]
want: {"says": true}
---
id: r16-062
topic: stack
lang: en
lines: ["Ivan casts Demonic Tutor, Lea answers with Counterspell, and I throw Swan Song at Lea's spell. Which card resolves first?"]
want: {"says": "Swan Song"}
---
id: r16-063
topic: sba
lang: en
lines: ["draft, game 3, time's almost up", "I Shocked his Serra Angel", "then same turn cast Disfigure on it", "dead angel?"]
want: {"says": true}
---
id: r16-064
topic: stack
lang: en
lines: ["he casts Walking Ballista for X=2, paying four. can I spell snare that"]
want: {"says": false}
---
id: r16-065
topic: combat
lang: en
lines: ["Sam has both Propaganda and Ghostly Prison, the coward. How much mana for me to attack him with a single creature?"]
want: {"says": 4}
---
id: r16-066
topic: combat
lang: fr
lines: ["Je bloque son 4/4 avec mes Elfes de Llanowar, en jeu depuis trois tours.", "J'ai le droit de les engager pour du mana une fois le blocage déclaré ?"]
want: {"says": true}
---
id: r16-067
topic: stack
lang: en
lines: ["Both of us at 3 life. I cast Lightning Strike at my opponent, and he responds with Lightning Bolt at me.", "Who wins the game?"]
want: {"says": "Opponent"}
---
id: r16-068
topic: stack
lang: en
lines: ["Overloaded Cyclonic Rift from me. Does that bounce Ana's Korvold, Fae-Cursed King if he's got Swiftfoot Boots on?"]
want: {"says": true}
---
id: r16-069
topic: combat
lang: fr
lines: ["Si je donne +3/+3 à mon Mur d'augures avec Croissance gigantesque, il peut attaquer ?"]
want: {"says": false}
---
id: r16-070
topic: triggers
lang: en
lines: ["I control two copies of Up the Beanstalk.", "With full domain I cast Leyline Binding for just W.", "How many cards do the Beanstalks draw me?"]
want: {"says": 2}
---
id: r16-071
topic: stack
lang: fr
lines: ["Inès lance Choc sur mes Grizzlis et je réponds avec Croissance gigantesque.", "Quel sort se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r16-072
topic: triggers
lang: en
lines: ["i pay 1 and put skullclamp on my llanowar elves, it dies instantly.", "friend claims the clamp falls off first so no cards. do i get teh draws?"]
want: {"says": true}
---
id: r16-073
topic: triggers
lang: en
lines: ["I've got a Soul Warden.", "My opponent plays Raise the Alarm and gets two soldiers.", "They're his, not mine, so how much life do I gain, if any?"]
want: {"says": 2}
---
id: r16-074
topic: life
lang: fr
lines: ["Je cible ses Grizzlis avec Hélice d'éclairs.", "Il les remonte en main avec Désinvocation en réponse.", "Est-ce que je gagne au moins les 3 points de vie ?"]
want: {"says": false}
---
id: r16-075
topic: triggers
lang: en
lines: ["Burn mirror, I'm at 2 and he's at 3", "he has Eidolon of the Great Revel", "I Bolt his face", "do I lose before it resolves?"]
want: {"says": true}
---
id: r16-076
topic: targeting
lang: en
lines: ["Can the burn player's sideboard Dismember kill my Kor Firewalker?"]
want: {"says": true}
---
id: r16-077
topic: costs
lang: en
lines: ["Down to 6 life with Bolas's Citadel going, my main phase, empty stack", "zero mana available", "top card of my library is Solemn Simulacrum", "may I cast it?"]
want: {"says": true}
---
id: r16-078
topic: combat
lang: en
lines: ["Their attacking Serra Angel is holding a Sword of Fire and Ice. Can Maze of Ith target her through the protection?"]
want: {"says": true}
---
id: r16-079
topic: sba
lang: fr
lines: ["De mon côté : Géant des collines et Elfes de Llanowar.", "Chez l'adversaire : des Grizzlis.", "Je lance Pyroclasme, il se passe quoi ?"]
want: {"facts": [["count", "Player", "battlefield", "Hill Giant", 1], ["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Grizzly Bears", 1]]}
---
id: r16-080
topic: combat
lang: en
lines: ["If a 3/3 with double strike isn't blocked, how much damage does the player take?"]
want: {"says": 6}
---
id: r16-081
topic: zones
lang: en
lines: ["I enchanted my Savannah Lions with Holy Strength", "then the other player cast Unsummon on the lions", "I know the cat goes to my hand but where does Holy Strength go?"]
want: {"says": "graveyard"}
---
id: r16-082
topic: costs
lang: en
lines: ["Pete controls Drannith Magistrate.", "My commander Edgar Markov is in the command zone and I have all the mana I need.", "Any way I can just cast him on my turn?"]
want: {"says": false}
---
id: r16-083
topic: replacement
lang: en
lines: ["Does Marta's Smothering Tithe go off when I take a three card pile from my Fact or Fiction?"]
want: {"says": false}
---
id: r16-084
topic: triggers
lang: en
lines: ["He Skullcracked me in response to my Lightning Helix at his face. I have an Ajani's Pridemate, does it pick up a counter when Helix resolves?"]
want: {"says": false}
---
id: r16-085
topic: life
lang: en
lines: ["Commander game, I'm still on my starting 40.", "Oponent hits my Wurmcoil Engine with Swords to Plowshares.", "Where does that leave my life total?"]
want: {"says": 46, "facts": [["life", "Player", 46]]}
---
id: r16-086
topic: static
lang: en
lines: ["my library is empty and I have Lab Man", "I cast Opt", "in response the opponent Swords to Plowshares the Maniac", "nobody does anything else", "do I win?"]
want: {"says": false}
---
id: r16-087
topic: targeting
lang: en
lines: ["Reanimate from me, targeting Sheoldred, Whispering One in my yard", "Tariq eats her with Scavenging Ooze in response. rude", "do I still lose the 7 life?"]
want: {"says": false}
---
id: r16-088
topic: mana
lang: fr
lines: ["Le mana que je n'ai pas dépensé pendant mon entretien, je le garde pour ma phase principale ?"]
want: {"says": false}
---
id: r16-089
topic: combat
lang: fr
lines: ["Mon Géant des collines est déjà déclaré attaquant, avec mon Ange de Serra", "là elle engage l'Ange avec son Manipulateur glacial", "elle dit que ça la retire du combat", "elle a raison ?"]
want: {"says": false}
---
id: r16-090
topic: replacement
lang: en
lines: ["1v1 commander, opp on 40", "I have Torbran, Thane of Red Fell + Guttersnipe", "Lightning Strike to his face", "wait no, he says, that can't be that much", "total damage he takes?"]
want: {"says": 9, "facts": [["life", "Opponent", 31]]}
---
id: r16-091
topic: stack
lang: en
lines: ["is Stifle allowed to target the ability of a Flooded Strand my opponent just cracked? he's saying lands are mana abilities"]
want: {"says": true}
---
id: r16-092
topic: combat
lang: en
lines: ["We're learning with the starter decks.", "I attacked with Serra Angel on my turn.", "Now my girlfriend attacks with a 2/2 on the ground.", "Can the Angel block it even though she attacked?"]
want: {"says": true}
---
id: r16-093
topic: life
lang: en
lines: ["Turn one from 20: Polluted Delta, fetch Watery Grave untapped, Thoughtseize my opponent. What should my life pad say?"]
want: {"says": 15}
---
id: r16-094
topic: targeting
lang: en
lines: ["Opponent started with Leyline of Sanctity on the battlefield. Can I Thoughtseize her?"]
want: {"says": false}
---
id: r16-095
topic: commander
lang: fr
lines: ["Soirée Commander. Je viens de lancer Krenko le caïd, il est arrivé, et je l'équipe avec mes Bottes de piedagile.", "Je peux l'engager tout de suite pour faire des gobelins ?"]
want: {"says": true}
---
id: r16-096
topic: zones
lang: en
lines: ["My Savannah Lions was carrying Bonesplitter when it got killed by Doom Blade", "do I have to put the Bonesplitter in the graveyard with it?"]
want: {"says": false}
---
id: r16-097
topic: tournament
lang: en
lines: ["Between games of a constructed match, can I side in three cards and take only two out, so I'm playing 61?"]
want: {"says": true}
---
id: r16-098
topic: commander
lang: en
lines: ["Deckbuilding argument: is a card with a hybrid green/white symbol in its cost allowed in a mono-green Commander deck?"]
want: {"says": false}
---
id: r16-099
topic: layers
lang: en
lines: ["Hammer time: animated Inkmoth Nexus, Colossus Hammer attached. How big is the Nexus?"]
want: {"says": "11/11"}
---
id: r16-100
topic: mana
lang: en
lines: ["With Blood Moon on the table, can my Command Tower tap for red even though my commander is mono blue?"]
want: {"says": true}
---
id: r16-101
topic: triggers
lang: fr
lines: ["l'adversaire met une Foudre sur mon Artiste de sang, est-ce qu'il se déclenche pour sa propre mort ?"]
want: {"says": true}
---
id: r16-102
topic: triggers
lang: en
lines: ["Aetherflux Reservoir has been on my board since last turn", "this turn I cast Ponder, let it resolve, then Preordain", "life gained so far this turn?"]
want: {"says": 3}
---
id: r16-103
topic: combat
lang: en
lines: ["Can I choose to attack one of my opponent's creatures directly, like in Hearthstone?"]
want: {"says": false}
---
id: r16-104
topic: triggers
lang: en
lines: ["Mill matchup. The Crab deck has a single Ruin Crab, plays Polluted Delta, cracks it and finds an Island.", "How many cards do I mill in all?"]
want: {"says": 6}
---
id: r16-105
topic: counters
lang: fr
lines: ["Ma créature a trois marqueurs +1/+1.", "L'adversaire lui met deux marqueurs -1/-1.", "Il lui reste combien de marqueurs +1/+1 ?"]
want: {"says": 1}
---
id: r16-106
topic: combat
lang: fr
lines: ["Une créature avec le vol peut-elle bloquer une créature qui ne vole pas ?"]
want: {"says": true}
---
id: r16-107
topic: triggers
lang: en
lines: ["modern fnm, my Lava Spike got Spell Pierced and I didn't pay. does my Monastery Swiftspear get prowes off it anyway"]
want: {"says": true}
---
id: r16-108
topic: sba
lang: fr
lines: ["Est-ce que Défiguration suffit pour tuer un Myr de sombracier malgré l'indestructible ?"]
want: {"says": true}
---
id: r16-109
topic: stack
lang: en
lines: ["This turn I've cast Pyretic Ritual and Manamorphose, and my opponent cast an Opt in between.", "Now Grapeshot, everything at his face.", "How much damage altogether?"]
want: {"says": 4}
---
id: r16-110
topic: combat
lang: fr
lines: ["Mon adversaire est à 21.", "J'attaque avec un 1/1 double initiative équipé d'un Bonesplitter.", "Pas de bloqueur.", "Il finit à combien de PV ?"]
want: {"says": 15}
---
id: r16-111
topic: combat
lang: en
lines: ["Four players: me, Ines, Karl and Mo.", "Ines cast Disrupt Decorum on her turn, so my Hill Giant is goaded.", "Now it's my combat and nothing stops me attacking anybody.", "Can I send the Giant at Ines out of spite?"]
want: {"says": false}
---
id: r16-112
topic: triggers
lang: fr
lines: ["j'ai Impact Tremors en jeu", "je pose Commandant des assiégeants, qui ramène ses trois gobelins", "combien de dégats pour chaque adversaire au total ?"]
want: {"says": 4}
---
id: r16-113
topic: combat
lang: en
lines: ["am i allowed to put two of my creatures in front of one attacker"]
want: {"says": true}
---
id: r16-114
topic: zones
lang: en
lines: ["Opp plays Portable Hole and targets my Ragavan, Nimble Pilferer with the trigger", "trigger still on the stack, I Abrade the Hole", "everything resolves", "where is the monkey?"]
want: {"says": "battlefield"}
---
id: r16-115
topic: triggers
lang: en
lines: ["I cast the Stomp half of Bonecrusher Giant at her Llanowar Elves.", "She sacrifices the Elves to Village Rites in response.", "Will I be able to cast the Giant from exile later?"]
want: {"says": false}
---
id: r16-116
topic: triggers
lang: fr
lines: ["Hugo a fait Chemin vers l'exil sur mon Simulacre solennel.", "Je pioche ma carte ou pas ?"]
want: {"says": false}
---
id: r16-117
topic: static
lang: en
lines: ["Opp's Pithing Needle names Wasteland.", "I just need mana. Can I still tap my Wasteland for colorless?"]
want: {"says": true}
---
id: r16-118
topic: triggers
lang: en
lines: ["Somebody dropped a Torpor Orb early on and we all forgot about it.", "Now I've cast Craterhoof Behemoth with five elves out. Do they get the pump?"]
want: {"says": false}
---
id: r16-119
topic: targeting
lang: en
lines: ["Meren of Clan Nel Toth is wearing Lightning Greaves on my side", "my brother slams Blasphemous Act", "I say shroud, he says tough luck", "does she die?"]
want: {"says": true}
---
id: r16-120
topic: combat
lang: en
lines: ["I attacked with Craw Wurm, a 6/4.", "He blocked with a little 1/1 soldier token.", "Does the leftover damage hit him?"]
want: {"says": false}
---
id: r16-121
topic: targeting
lang: en
lines: ["ok dumb one", "Greaves are on my Gishath, Sun's Avatar", "I want to stick a Rancor on him from my hand. legal, since they're all my own cards?"]
want: {"says": false}
---
id: r16-122
topic: combat
lang: en
lines: ["I'm on 4, and my opponent attacks with Questing Beast", "I have no creatures so I Fog", "he tells me I'm dead regardless. Am I?"]
want: {"says": true}
---
id: r16-123
topic: life
lang: en
lines: ["Sealed. I was at 18 when my Vampire Nighthawk attacked and got chumped by a 1/1 flying Thopter token. How much life do I have now?"]
want: {"says": 20}
---
id: r16-124
topic: triggers
lang: en
lines: ["During my opponent's main phase she casts Consider", "I've had Orcish Bowmasters out since last turn", "does her drawing the card trigger it?"]
want: {"says": true}
---
id: r16-125
topic: combat
lang: en
lines: ["Hi, just started this week. Can a creature that I played on my last turn block right away on my friend's turn, even if it has summoning sickness?"]
want: {"says": true}
---
id: r16-126
topic: life
lang: en
lines: ["im at 20 life and i cast Revitalize. is 20 the max or what number do i go to"]
want: {"says": 23}
---
id: r16-127
topic: multiplayer
lang: en
lines: ["I became the monarch off Palace Sentinels.", "Then Rosa Bolted my face on her turn.", "After that Felix got in on me with a Wind Drake, unblocked.", "Who has the crown?"]
want: {"says": "Felix"}
---
id: r16-128
topic: costs
lang: en
lines: ["I'm at exactly 1 life and have no mana up.", "Can I cast Mutagenic Growth by paying life, just to go out in style?"]
want: {"says": false}
---
id: r16-129
topic: life
lang: en
lines: ["My lifegain deck is finally doing the thing", "board: Rhox Faithmender, Sanguine Bond", "I play Sacred Nectar", "and aim the Bond at my opponent", "how much life does she lose?"]
want: {"says": 8}
---
id: r16-130
topic: commander
lang: en
lines: ["I've taken 14 from Rob's commander Zurgo Helmsmasher, life total 26.", "Zurgo comes at me again, no blockers.", "So I cast Fog.", "Rob insists commander damage counts anyway.", "Is he right?"]
want: {"says": false}
---
id: r16-131
topic: layers
lang: en
lines: ["Dana has Elesh Norn, Grand Cenobite", "I have Serra Angel and Honor of the Pure", "so my angel's p/t is what exactly"]
want: {"says": "3/3"}
---
id: r16-132
topic: combat
lang: en
lines: ["Sorry if this is obvious! My tiny Typhoid Rats blocked a huge Colossal Dreadmaw. Does the dinosaur really die from just 1 damage?"]
want: {"says": true}
---
id: r16-133
topic: timing
lang: en
lines: ["can my opponent respond to me playing a land, like does it use the stack"]
want: {"says": false}
---
id: r16-134
topic: zones
lang: en
lines: ["Quick one, Grafdigger's Cage is on the other side of the table. Can I still dredge Life from the Loam in my draw step? 40 cards in library."]
want: {"says": true}
---
id: r16-135
topic: stack
lang: fr
lines: ["mdr il tente Négation sur mon Verdict suprême, mon sort est contré ?"]
want: {"says": false}
---
id: r16-136
topic: replacement
lang: fr
lines: ["Avec le Fourneau de Rajh sur la table, ma Foudre inflige combien de blessures à l'adversaire ?"]
want: {"says": 6}
---
id: r16-137
topic: stack
lang: fr
lines: ["Je joue Dragon shivân", "en face il répond Contresort", "je fais Négation sur son Contresort et plus personne ne bouge", "mon dragon arrive bien sur le champ de bataille ?"]
want: {"says": true}
---
id: r16-138
topic: triggers
lang: en
lines: ["My Stuffy Doll named my opponent, who's at 30, and then he goes and casts Blasphemous Act anyway. Walk me through what happens?"]
want: {"facts": [["life", "Opponent", 17], ["count", "Player", "battlefield", "Stuffy Doll", 1]]}
---
id: r16-139
topic: costs
lang: en
lines: ["The card Blaze has an X in its cost, which confuses me. If I spend five Mountains on it in total, how much damage does it do?"]
want: {"says": 4}
---
id: r16-140
topic: stack
lang: en
lines: ["Round 3, Tron vs control", "I cast Ulamog, the Ceaseless Hunger targeting two of her Islands", "she Counterspells Ulamog", "do the Islands get exiled all the same?"]
want: {"says": true}
---
id: r16-141
topic: combat
lang: en
lines: ["My opponent blocked my Craw Wurm with both his Hill Giant and his Grizzly Bears. Which of us decides how the Wurm's damage is split up?"]
want: {"says": "Player"}
---
id: r16-142
topic: combat
lang: en
lines: ["Colossal Dreadmaw with Basilisk Collar equipped attacks", "blocked by Wall of Omens", "whats the most I can trample over for?"]
want: {"says": 5}
---
id: r16-143
topic: triggers
lang: en
lines: ["Opp has Esper Sentinel. This turn I already cast Sol Ring and paid the 1 for it.", "Now I'm casting Arcane Signet, does the Sentinel trigger again?"]
want: {"says": false}
---
id: r16-144
topic: tournament
lang: en
lines: ["First prerelease tomorrow, what's the minimum number of cards in a sealed deck?"]
want: {"says": 40}
---
id: r16-145
topic: layers
lang: en
lines: ["With just Elvish Mystic and Birds of Paradise on my side I resolve Craterhoof Behemoth and its trigger. How big does the Mystic get?"]
want: {"says": "4/4"}
---
id: r16-146
topic: combat
lang: en
lines: ["I have 20 life.", "My sister attacks with Serra Angel, Hill Giant and Grizzly Bears.", "I block the Bears with my Wall of Wood.", "The other two get through.", "We keep getting different numbers.", "How much life should I have left?"]
want: {"says": 13}
---
id: r16-147
topic: stack
lang: fr
lines: ["J'active mon Pyromancien sybarite sur les Elfes de Llanowar de Julie.", "En réponse elle le tue avec Homicide.", "Les elfes prennent la blessure malgré tout ?"]
want: {"says": true}
---
id: r16-148
topic: triggers
lang: en
lines: ["Last round I cast Teferi's Protection with Aesi, Tyrant of Gyre Strait and eight lands", "now it's my untap step and everything phases back in", "do the lands trigger Aesi?"]
want: {"says": false}
---
id: r16-149
topic: triggers
lang: en
lines: ["Noor's creatures are Wall of Stone, Llanowar Elves and Grizzly Bears", "I cast Crackling Doom", "which one does she have to sacrifice?"]
want: {"says": "Grizzly Bears"}
---
id: r16-150
topic: stack
lang: en
lines: ["my friend used Shock on my Bear Cub", "and I said wait and played Giant Growth on it before the shock happened", "does my bear live?"]
want: {"says": true}
---
id: r16-151
topic: stack
lang: en
lines: ["Cascading off Bloodbraid Elf I flip, in order: Forest, Siege Rhino, Dark Confidant, and Lightning Bolt would be next. Which card do I get to cast?"]
want: {"says": "Dark Confidant"}
---
id: r16-152
topic: mana
lang: fr
lines: ["Je contrôle un Archidruide elfe depuis deux tours et deux Elfes de Llanowar.", "Mon frère a aussi un Elfe de Llanowar de son côté.", "L'Archidruide produit combien de mana ?"]
want: {"says": 3}
---
id: r16-153
topic: combat
lang: en
lines: ["opponent attacks with Boggart Brute, it has \"menace\"", "I only have one creature, a Hill Giant", "its bigger so can it block?"]
want: {"says": false}
---
id: r16-154
topic: triggers
lang: en
lines: ["My opponent flashed in Containment Priest in response to my Collected Company. I choose a Kitchen Finks from the six cards.", "Do I at least gain the 2 life?"]
want: {"says": false}
---
id: r16-155
topic: combat
lang: en
lines: ["Kaalia of the Vast attacks and I use her trigger to drop in Drakuseth, Maw of Flames tapped and attacking.", "Will Drakuseth's own attack ability fire?"]
want: {"says": false}
---
id: r16-156
topic: sba
lang: en
lines: ["The graveyards have only a land and a sorcery between them, so his Tarmogoyf is 2/3.", "I Lightning Strike it.", "Goyf dies, yes?"]
want: {"says": false}
---
id: r16-157
topic: static
lang: en
lines: ["Camille's got Narset, Parter of Veils.", "In my upkeep I drew a card off Phyrexian Arena.", "Do I get my normal draw step card too?"]
want: {"says": false}
---
id: r16-158
topic: replacement
lang: en
lines: ["I have Doubling Season and just resolved Elspeth, Sun's Champion in my main phase", "table is groaning lol", "can she ult right away?"]
want: {"says": true}
---
id: r16-159
topic: commander
lang: fr
lines: ["Muldrotha, ma commandante, a été lancée deux fois depuis la zone de commandement.", "Elle vient d'y retourner, j'en peux plus.", "Ça me fait combien de mana en tout pour la troisième ?"]
want: {"says": 10}
---
id: r16-160
topic: commander
lang: en
lines: ["In a four player Commander game, how many cards do I keep after my first mulligan?"]
want: {"says": 7}
---
id: r16-161
topic: stack
lang: en
lines: ["He played Shivan Dragon last turn and it's on the table.", "I just drew Cancel. Could I get rid of the dragon with it?"]
want: {"says": false}
---
id: r16-162
topic: combat
lang: en
lines: ["Youthful Knight (mine) is blocked by Goblin Piker", "they both have 2 attack and 1 defence but mine has first strike", "will my knight survive"]
want: {"says": true}
---
id: r16-163
topic: layers
lang: fr
lines: ["Je lance Croissance gigantesque sur mon Dragon shivân, ça se résout.", "Ensuite Léo joue Turn to Frog dessus.", "Il fait quelle taille maintenant ?"]
want: {"says": "4/4"}
---
id: r16-164
topic: turn
lang: en
lines: ["How many cards am I allowed to have in my hand at the end of my turn before I need to discard?"]
want: {"says": 7}
---
id: r16-165
topic: triggers
lang: fr
lines: ["À 5 PV je pose ma Guivre de Pelakka, et l'adversaire lui met Homicide alors que le gain de vie est encore sur la pile. Qu'est-ce qui se passe ?"]
want: {"facts": [["life", "Player", 12], ["count", "Player", "graveyard", "Pelakka Wurm", 1]]}
---
id: r16-166
topic: planeswalkers
lang: en
lines: ["I plussed Liliana of the Veil to 4 before combat.", "In my second main phase he's left with one creature, so can I use her -2 as well?"]
want: {"says": false}
---
id: r16-167
topic: mana
lang: en
lines: ["Centaur Courser has a 2 and a tree in the corner. I have one Forest and two Mountains, all untapped.", "Is that enough to play it?"]
want: {"says": true}
---
id: r16-168
topic: triggers
lang: en
lines: ["When I swing with Sun Titan, is the Evolving Wilds in my graveyard a legal thing to bring back?"]
want: {"says": true}
---
id: r16-169
topic: control
lang: en
lines: ["Opponent stole my Shivan Dragon using Control Magic", "I activate Homeward Path", "the aura is still on it though", "who controls the dragon?"]
want: {"says": "Player"}
---
id: r16-170
topic: mana
lang: en
lines: ["Urza's Mine, Urza's Power Plant, Urza's Tower, all untapped and mine. Total mana if I tap the three?"]
want: {"says": 7}
---
id: r16-171
topic: combat
lang: en
lines: ["Ragavan, Nimble Pilferer attacked and they blocked with Memnite.", "I Bolted the Memnite before damage.", "Do I get my Treasure?"]
want: {"says": false}
---
id: r16-172
topic: tournament
lang: fr
lines: ["Combien de cartes au maximum dans la réserve en construit ?"]
want: {"says": 15}
---
id: r16-173
topic: triggers
lang: en
lines: ["I'm at 12 with a Thragtusk that's been out a few turns.", "Opponent casts Path to Exile on it, and I choose not to search.", "so what happens here"]
want: {"facts": [["count", "Player", "exile", "Thragtusk", 1], ["life", "Player", 12]]}
---
id: r16-174
topic: zones
lang: en
lines: ["Wrath of God kills my Grizzly Bears, which had my Rancor on it.", "Once the dust settles, where's the Rancor?"]
want: {"says": "hand"}
---
id: r16-175
topic: zones
lang: en
lines: ["I brought back my Serra Angel with Animate Dead.", "A turn later Chloe Disenchants the Animate Dead.", "Where does the Angel wind up?"]
want: {"says": "graveyard"}
---
id: r16-176
topic: costs
lang: en
lines: ["Pauper. Five cards in my graveyard and I delve all of them for Gurmag Angler. How much actual mana is left to pay?"]
want: {"says": 2}
---
id: r16-177
topic: sba
lang: en
lines: ["does damage on a creature carry over to the next turn?"]
want: {"says": false}
---
id: r16-178
topic: combat
lang: en
lines: ["My opp controls an Island. I've got Lord of Atlantis and I animate Mutavault.", "Does the Vault have islandwalk?"]
want: {"says": true}
---
id: r16-179
topic: static
lang: en
lines: ["Would a Toxic Deluge for X=8 actually get rid of the Avacyn, Angel of Hope across the table? She has no buffs or anything."]
want: {"says": true}
---
id: r16-180
topic: static
lang: en
lines: ["There's a Pacifism on my Llanowar Elves, which I've had since the start of the game. Can I still tap them for mana?"]
want: {"says": true}
---
id: r16-181
topic: layers
lang: en
lines: ["Cube draft at the LGS", "their Oko, Thief of Crowns elks my Walking Ballista, which had one +1/+1 counter", "power and toughness now?"]
want: {"says": "4/4"}
---
id: r16-182
topic: stack
lang: en
lines: ["Legacy side event. My opponent's Chalice of the Void is on two counters.", "If I point Abrupt Decay at the Chalice, does it get destroyed?"]
want: {"says": true}
---
id: r16-183
topic: triggers
lang: en
lines: ["Nadia has Rhystic Study out. I cast a Cultivate and don't pay the 1, then Ben hits it with Dovin's Veto.", "Does Nadia still get to draw even though my spell got countered?"]
want: {"says": true}
---
id: r16-184
topic: mana
lang: en
lines: ["Got three Treasure tokens but Wes has Collector Ouphe. They're mana abilities so I can still crack them, right?"]
want: {"says": false}
---
id: r16-185
topic: stack
lang: en
lines: ["Omar cast Krosan Grip on my Sol Ring", "I've got a face down Willbender and 2 untapped Islands", "he says split second stops everything", "can I unmorph it with the Grip on the stack?"]
want: {"says": true}
---
id: r16-186
topic: targeting
lang: fr
lines: ["Mon pote lance Colère de Dieu.", "Mon Chevalier noir a la protection contre le blanc.", "Il meurt quand même ?"]
want: {"says": true}
---
id: r16-187
topic: costs
lang: en
lines: ["Trinisphere is untapped on my opponent's board. What do I have to pay for Lotus Petal?"]
want: {"says": 3}
---
id: r16-188
topic: static
lang: en
lines: ["It's Luis's turn and he controls Grand Abolisher. He plays a Grizzly Bears. Does my Soul Warden still trigger"]
want: {"says": true}
---
id: r16-189
topic: combat
lang: en
lines: ["Trying to understand trample.", "Grizzly Bears blocks my Colossal Dreadmaw and I give the Bears only as much as I have to.", "How much goes to the player?"]
want: {"says": 4}
---
id: r16-190
topic: stack
lang: en
lines: ["Does copying a spell count as casting it for storm?"]
want: {"says": false}
---
id: r16-191
topic: triggers
lang: en
lines: ["Opp controls Ledger Shredder.", "First spell of my turn was Ornithopter, second was Memnite, and it connived then.", "Now I cast Opt as my third.", "Does it connive another time?"]
want: {"says": false}
---
id: r16-192
topic: stack
lang: en
lines: ["I resolve Inquisition of Kozilek", "their hand is Griselbrand, Force of Will, Swamp, Dark Ritual", "what card am I able to take?"]
want: {"says": "Dark Ritual"}
---
id: r16-193
topic: triggers
lang: en
lines: ["I have Grave Pact and Viscera Seer. The only creature my opponent controls is Carnage Tyrant.", "I sacrifice the Seer to its own ability.", "What happens?"]
want: {"facts": [["count", "Opponent", "graveyard", "Carnage Tyrant", 1], ["count", "Player", "graveyard", "Viscera Seer", 1]]}
---
id: r16-194
topic: costs
lang: en
lines: ["Facing Thalia, Guardian of Thraben with every land I have tapped", "Mishra's Bauble costs 0 so I can still play it, correct?"]
want: {"says": false}
---
id: r16-195
topic: timing
lang: en
lines: ["It's my dad's turn and he is attacking me.", "I have five untapped Mountains and Lava Axe in my hand, it says Sorcery.", "Can I use it on him now?"]
want: {"says": false}
---
id: r16-196
topic: costs
lang: en
lines: ["How much mana to flashback Faithless Looting when they've got Thalia, Guardian of Thraben?"]
want: {"says": 4}
---
id: r16-197
topic: timing
lang: en
lines: ["I just put down Evolving Wilds as my land. Can I tap and sacrifice it this same turn or do lands need to wait?"]
want: {"says": true}
---
id: r16-198
topic: life
lang: en
lines: ["I'm at 6, upkeep, Dark Confidant trigger", "Bob flips Fire // Ice", "what do I go to?"]
want: {"says": 2}
---
id: r16-199
topic: commander
lang: en
lines: ["Can two different players in a Commander pod each have the same legendary creature on the battlefield at once?"]
want: {"says": true}
---
id: r16-200
topic: timing
lang: en
lines: ["Opponent's end step, I flash in Snapcaster Mage", "trigger targets Serum Visions in my graveyard", "plenty of mana left", "can I cast the Visions before his turn ends?"]
want: {"says": false}
