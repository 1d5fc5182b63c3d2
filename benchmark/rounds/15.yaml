# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r15-001
topic: abilities
lang: en
lines: ["Opp's Pithing Needle is naming Birds of Paradise for some reason.", "My Birds has been in play since turn one and is untapped, may I still tap it for mana?"]
want: {"says": true}
---
id: r15-002
topic: targets
lang: en
lines: ["Steve (Sakura-Tribe Elder) is wearing my Lightning Greaves. Am I allowed to cast my own Rancor on him while they're on?"]
want: {"says": false}
---
id: r15-003
topic: keywords
lang: en
lines: ["We both have twenty life and my Vampire Nighthawk attacks. It gets blocked by an Ornithopter. What life total do I end on?"]
want: {"says": 22}
---
id: r15-004
topic: triggers
lang: en
lines: ["My opponent's Phantasmal Image is copying my Serra Angel.", "I target the Image with Giant Growth of all things.", "What ends up happening?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Phantasmal Image", 1], ["count", "Player", "battlefield", "Serra Angel", 1]]}
---
id: r15-005
topic: combat
lang: en
lines: ["I come from Hearthstone. Can I choose to attack one of my opponent's creatures directly?"]
want: {"says": false}
---
id: r15-006
topic: triggers
lang: en
lines: ["last two standing, Bea is on 31", "I have Sanguine Bond + Exquisite Blood", "I cast Revitalize, she has no responses", "does that kill her?"]
want: {"says": true}
---
id: r15-007
topic: stack
lang: en
lines: ["While a split second spell is on the stack, can mana abilities still be activated?"]
want: {"says": true}
---
id: r15-008
topic: triggers
lang: en
lines: ["Opponent cast The One Ring on their turn and got the protection. Now on mine, am I even allowed to declare Goblin Guide as an attacker against them?"]
want: {"says": true}
---
id: r15-009
topic: control
lang: en
lines: ["A few turns back I stole my opponent's Shivan Dragon with Control Magic.", "Just now the Control Magic ate a Disenchant.", "Who's got the dragon?"]
want: {"says": "Opponent"}
---
id: r15-010
topic: combat
lang: en
lines: ["ok big argument here", "Sam has 3 poison counters and 38 life", "I attack him with Blightsteel Colossus", "he blocks with Wall of Omens", "I assign 4 to the wall and the rest to him", "is Sam out of the game?"]
want: {"says": true}
---
id: r15-011
topic: triggers
lang: en
lines: ["their Narset, Parter of Veils is in play", "my turn, I drew for turn as normal", "main phase I cast Opt", "do I get the card from it"]
want: {"says": false}
---
id: r15-012
topic: keywords
lang: en
lines: ["I attacked with Serra Angel on my go and kept her upright because of vigilance.", "Now my cousin's Hill Giant is attacking me, am I OK to block with her as well?"]
want: {"says": true}
---
id: r15-013
topic: targets
lang: en
lines: ["Marcus overloads Cyclonic Rift and I'm sitting there with Sigarda, Host of Herons, who has hexproof. Does she get bounced anyway?"]
want: {"says": true}
---
id: r15-014
topic: timing
lang: en
lines: ["Opponent controls Teferi, Time Raveler and is casting Wrath of God. I'm holding Counterspell with UU up. Is it legal for me to cast it?"]
want: {"says": false}
---
id: r15-015
topic: abilities
lang: en
lines: ["They Push my Mogg Fanatic.", "In response I sac it, aiming the 1 damage at their Noble Hierarch.", "Does the Hierarch die even though the Fanatic is gone?"]
want: {"says": true}
---
id: r15-016
topic: replacement
lang: en
lines: ["Counters deck math time. I control Hardened Scales and Branching Evolution.", "I cast Battlegrowth on my Llanowar Elves and apply Scales first.", "How many +1/+1 counters land on it?"]
want: {"says": 4}
---
id: r15-017
topic: triggers
lang: fr
lines: ["mon adversaire est à 20, moi j'ai Guttersnipe", "je lance Opt", "il fait Contresort dessus mdr", "il est à combien de points de vie après ça ?"]
want: {"says": 18}
---
id: r15-018
topic: combat
lang: en
lines: ["Their Hill Giant attacks.", "I block using Stoneforge Mystic, who's carrying Sword of Fire and Ice.", "Is the giant's damage to her prevented?"]
want: {"says": true}
---
id: r15-019
topic: counters
lang: en
lines: ["I resolve Teferi, Hero of Dominaria and immediately plus him", "with the ability on the stack she Lightning Strikes Teferi", "loyalty after everything?"]
want: {"says": 2}
---
id: r15-020
topic: abilities
lang: en
lines: ["Table 3 here: Wasteland targeting a Snow-Covered Island, legal or not?"]
want: {"says": false}
---
id: r15-021
topic: triggers
lang: en
lines: ["Bob flips Murktide Regent on my upkeep, ouch (Dark Confidant). I was on 21, new total?"]
want: {"says": 14}
---
id: r15-022
topic: combat
lang: en
lines: ["draft at my LGS, Colossal Dreadmaw attacking, blocked by Typhoid Rats only", "most damage I can trample over to the player?"]
want: {"says": 5}
---
id: r15-023
topic: keywords
lang: en
lines: ["My friend's Wind Drake is attacking.", "I have a Colossal Dreadmaw, it's a huge dinosaur, surely it can block that?"]
want: {"says": false}
---
id: r15-024
topic: keywords
lang: en
lines: ["pizza's here so quick one", "my board is Avacyn, Angel of Hope and a Mother of Runes", "Greg slams Blasphemous Act, I do nothing", "does Mom die?"]
want: {"says": false}
---
id: r15-025
topic: keywords
lang: en
lines: ["used my last two lands on Go for the Throat at his Tolarian Terror, totally missed the ward", "he announces the trigger and I can't pay", "does the Terror survive"]
want: {"says": true}
---
id: r15-026
topic: stack
lang: en
lines: ["I Helix their Llanowar Elves (Lightning Helix)", "they Blossoming Defense it in response", "I at least gain my 3, yes?"]
want: {"says": false}
---
id: r15-027
topic: layers
lang: en
lines: ["Both graveyards were empty and opp had a Tarmogoyf.", "I cast Thoughtseize and made them discard Ponder.", "We disagree on goyf's p/t, what is it?"]
want: {"says": "1/2"}
---
id: r15-028
topic: replacement
lang: en
lines: ["I sided in Rest in Peace and it's on the battlefield.", "Yawgmoth player has a Young Wolf with no counter.", "I Bolt the wolf.", "Does undying trigger?"]
want: {"says": false}
---
id: r15-029
topic: combat
lang: en
lines: ["I've had a Wall of Omens for a few turns", "it has 0 power so I never attacked with it", "but now I used Giant Growth on it", "it's my turn, before combat", "so can the wall attack now?"]
want: {"says": false}
---
id: r15-030
topic: costs
lang: en
lines: ["There's an untapped Trinisphere in play.", "What do I have to pay for Mishra's Bauble?"]
want: {"says": 3}
---
id: r15-031
topic: stack
lang: en
lines: ["Opp casts Walking Ballista with X=1.", "Is that a legal target for Spell Snare?"]
want: {"says": true}
---
id: r15-032
topic: commander
lang: fr
lines: ["Mon commandant est Krenko, Mob Boss. Est-ce que je peux mettre Hélice d'éclair dans mon deck ?"]
want: {"says": false}
---
id: r15-033
topic: counters
lang: en
lines: ["I'm getting lost with all the bonuses", "I have Grizzly Bears", "it has one +1/+1 counter", "and a Bone Saw is equipped to it", "what are its numbers?"]
want: {"says": "4/3"}
---
id: r15-034
topic: keywords
lang: en
lines: ["Would my 1/1 with deathtouch really kill a 10/10 just by blocking it?"]
want: {"says": true}
---
id: r15-035
topic: combat
lang: fr
lines: ["Il me reste 4 points de vie et sa Craw Wurm m'attaque, pas de bloqueur.", "Je lance Fog avant les blessures.", "Je survis ?"]
want: {"says": true}
---
id: r15-036
topic: zones
lang: en
lines: ["Once an instant has done its thing, where is the card supposed to go?"]
want: {"says": "graveyard"}
---
id: r15-037
topic: triggers
lang: en
lines: ["I have the cat, Ajani's Pridemate", "I played Revitalize and gained 3", "and then Chaplain's Blessing and gained 5", "how many counters should the cat get altogether?"]
want: {"says": 2}
---
id: r15-038
topic: keywords
lang: en
lines: ["Store league, last round, opp is on 7 with no blockers", "I attack with Slickshot Show-Off", "before damage I cast Opt", "then Shock to the dome", "everything resolves", "is that exactly lethal?"]
want: {"says": true}
---
id: r15-039
topic: stack
lang: en
lines: ["Tron player casts Ulamog, the Ceaseless Hunger, targeting two of my Islands with the trigger", "I Counterspell Ulamog", "do my lands still get exiled??"]
want: {"says": true}
---
id: r15-040
topic: keywords
lang: fr
lines: ["Est-ce que la défense talismanique protège une créature d'un sort qui détruit toutes les créatures ?"]
want: {"says": false}
---
id: r15-041
topic: timing
lang: en
lines: ["It's my sister's turn and she is attacking. Could I play Lava Axe on her right now if I have five Mountains ready?"]
want: {"says": false}
---
id: r15-042
topic: combat
lang: en
lines: ["We're learning from the starter decks.", "Mia's Grizzly Bears attacks and Jonah's Giant Spider blocks.", "Which creature dies?"]
want: {"says": "Grizzly Bears"}
---
id: r15-043
topic: triggers
lang: en
lines: ["Got Smothering Tithe out and Denise just resolved Harmonize. She refuses to pay for any of it. How many Treasures do I make?"]
want: {"says": 3}
---
id: r15-044
topic: targets
lang: fr
lines: ["Mon adversaire veut cibler ma Gladecover Scout avec Choc, c'est légal ça ?"]
want: {"says": false}
---
id: r15-045
topic: combat
lang: fr
lines: ["J'attaque avec mon Dragon shivân et il bloque avec sa Recluse mortelle. Est-ce que mon dragon meurt ?"]
want: {"says": true}
---
id: r15-046
topic: layers
lang: en
lines: ["at 9 life, what size is my Death's Shadow"]
want: {"says": "4/4"}
---
id: r15-047
topic: turn
lang: en
lines: ["Last turn I used Giant Growth on my Runeclaw Bear.", "It's a new turn now. How big should the bear be?"]
want: {"says": "2/2"}
---
id: r15-048
topic: combat
lang: en
lines: ["I swung Inferno Titan at Dana, trigger aimed all 3 at her Trained Armodon", "she used Maze of Ith on my Titan in response", "Armodon dies regardless, correct?"]
want: {"says": true}
---
id: r15-049
topic: life
lang: en
lines: ["Playing on the porch. Grandpa's at 3 with Platinum Angel, and I Lava Axe him. Have I won?"]
want: {"says": false}
---
id: r15-050
topic: counters
lang: en
lines: ["I untap with Doubling Season and cast Elspeth, Sun's Champion in my main phase. Can I ult her on the spot?"]
want: {"says": true}
---
id: r15-051
topic: stack
lang: en
lines: ["Cube draft. My creatures are two Soldier tokens and a Serra Angel.", "Opponent casts Sheoldred's Edict on the nontoken creature mode.", "Which card do I have to sacrifice?"]
want: {"says": "Serra Angel"}
---
id: r15-052
topic: costs
lang: en
lines: ["Had exactly three artifacts when I cast Galvanic Blast at my opponent, but she destroyed one in response. How much does it deal?"]
want: {"says": 2}
---
id: r15-053
topic: commander
lang: en
lines: ["Running Thrasios and Tymna as partners. Tymna's been cast twice from the command zone, Thrasios never. Does Thrasios cost extra because of her?"]
want: {"says": false}
---
id: r15-054
topic: turn
lang: fr
lines: ["En duel, celui qui commence pioche à son premier tour ?"]
want: {"says": false}
---
id: r15-055
topic: commander
lang: en
lines: ["Settle a bet for our playgroup: do commanders have summoning sickness like other creatures?"]
want: {"says": true}
---
id: r15-056
topic: combat
lang: en
lines: ["they dash Ragavan and attack", "I block with Thalia, Guardian of Thraben", "they say it's a trade since both are 2/1s. Thalia lives, doesn't she?"]
want: {"says": true}
---
id: r15-057
topic: triggers
lang: fr
lines: ["Soirée entre potes, ma seule créature c'est Artiste de sang.", "Inès la flingue avec Choc.", "Sa capacité se déclenche pour sa propre mort ?"]
want: {"says": true}
---
id: r15-058
topic: life
lang: en
lines: ["Life total discrepancy at table 6, we started on 20.", "T1 I cracked Polluted Delta for Watery Grave, untapped.", "Then Thoughtseize on my opponent.", "What am I supposed to be at?"]
want: {"says": 15}
---
id: r15-059
topic: life
lang: en
lines: ["EDH, turn two, nobody has taken damage.", "Pitched Griselbrand to the yard last turn and now I Reanimate him.", "Where does that leave my life total?"]
want: {"says": 32}
---
id: r15-060
topic: keywords
lang: en
lines: ["Noor fired off Wrath of God and I answered with Teferi's Protection. Is my Solemn Simulacrum safe?"]
want: {"says": true}
---
id: r15-061
topic: zones
lang: en
lines: ["Opponent evokes Solitude targeting my Tarmogoyf and stacks it so Solitude gets sacrificed first.", "What zone does my goyf wind up in?"]
want: {"says": "exile"}
---
id: r15-062
topic: combat
lang: fr
lines: ["Mon Fencing Ace équipé d'un Bonesplitter attaque et personne ne bloque, ça fait combien de dégâts en tout ?"]
want: {"says": 6}
---
id: r15-063
topic: abilities
lang: en
lines: ["grafdiggers cage on their board - can i flashback lingering souls"]
want: {"says": false}
---
id: r15-064
topic: combat
lang: en
lines: ["hi, second game ever, sorry if this is dumb", "I attacked with Serra Angel and my boyfriend blocked with Giant Spider", "does my angel die?"]
want: {"says": false}
---
id: r15-065
topic: triggers
lang: en
lines: ["So if I equip Skullclamp to my Elvish Mystic and it keels over instantly, do I actually get to draw?"]
want: {"says": true}
---
id: r15-066
topic: keywords
lang: fr
lines: ["Petit désaccord au FNM.", "Je résous Colère de Dieu, en face il a un Chevalier noir avec protection contre le blanc.", "Le chevalier est détruit ou pas ?"]
want: {"says": true}
---
id: r15-067
topic: replacement
lang: en
lines: ["My mate has Blind Obedience, I cast Goblin Guide. It's got haste, so it can swing this turn, yeah?"]
want: {"says": false}
---
id: r15-068
topic: commander
lang: en
lines: ["Commander night. I've lifegained up to 74 but Ravi's commander, Uril, the Miststalker, has already done 16 combat damage to me.", "No auras left on it now. It swings at me and I have no blockers.", "Am I dead?"]
want: {"says": true}
---
id: r15-069
topic: mana
lang: en
lines: ["My lands are 3 Swamps, Cabal Coffers, and Urborg, Tomb of Yawgmoth. When I activate Coffers how much black does it add?"]
want: {"says": 5}
---
id: r15-070
topic: keywords
lang: en
lines: ["Fresh Kitchen Finks on their side, no counters. I bolt it.", "They want to bring it straight back. Does it come back?"]
want: {"says": true}
---
id: r15-071
topic: keywords
lang: en
lines: ["Tasha casts Farewell choosing creatures", "I respond Heroic Intervention, feeling very smart", "is my Beast Whisperer still on the battlefield when the dust settles?"]
want: {"says": false}
---
id: r15-072
topic: damage
lang: en
lines: ["After my Centaur Courser takes 2 from a Shock, what are its power and toughness?"]
want: {"says": "3/3"}
---
id: r15-073
topic: commander
lang: en
lines: ["Wes has been chipping at me all game with his commander Isamaru, Hound of Konda, I'm on 18 commander damage and 22 life.", "Isamaru, nothing attached, connects once more.", "Then Wes Shocks me.", "Is that lethal?"]
want: {"says": false}
---
id: r15-074
topic: combat
lang: en
lines: ["My son is attacking me with three things", "Wind Drake, Hill Giant and Grizzly Bears", "I block the Grizzly Bears with Wall of Wood", "How much damage do I take please"]
want: {"says": 5}
---
id: r15-075
topic: stack
lang: en
lines: ["Nadia Shocks Owen's Savannah Lions and Owen answers with Giant Growth on it. Which of the two spells resolves first?"]
want: {"says": "Giant Growth"}
---
id: r15-076
topic: triggers
lang: fr
lines: ["Tournoi Legacy, je contrôle un Jeune pyromancien.", "Dans le tour je joue Foudre sur l'adversaire, puis Ponder, puis des Elfes de Llanowar.", "Ça me donne combien de jetons ?"]
want: {"says": 2}
---
id: r15-077
topic: layers
lang: en
lines: ["My Seedborn Muse has Carl's Song of the Dryads stuck on it.", "Carl's turn is starting now.", "Do I untap my stuff during his untap step?"]
want: {"says": false}
---
id: r15-078
topic: triggers
lang: en
lines: ["sorry, long night, we've been at this game for three hours", "Aura Shards is mine", "Felix has a Sol Ring", "on his end step I cast Raise the Alarm", "he reckons tokens don't count for the Shards", "do the soldiers trigger it?"]
want: {"says": true}
---
id: r15-079
topic: costs
lang: en
lines: ["I'm down to 3 life and my only land is an untapped Forest.", "Opp attacks with Goblin Guide.", "Can I Dismember it by paying 4 life?"]
want: {"says": false}
---
id: r15-080
topic: layers
lang: fr
lines: ["Avec deux Archidruide elfe en jeu de mon côté, mes Elfes de Llanowar font quelle taille ?"]
want: {"says": "3/3"}
---
id: r15-081
topic: triggers
lang: en
lines: ["down to 1v1, zero cards in my library, Laboratory Maniac on my field", "I cast Divination and nobody responds", "who wins?"]
want: {"says": "Player"}
---
id: r15-082
topic: keywords
lang: en
lines: ["Wife cast Toxic Deluge paying 2 life.", "My Toski, Bearer of Secrets (just one of the 99) is indestructible though, so where is he afterwards?"]
want: {"says": "graveyard"}
---
id: r15-083
topic: multiplayer
lang: en
lines: ["My opponent is the monarch.", "I sneak in with Ornithopter for 0 and Grizzly Bears for 2, no blocks.", "Who has the crown after combat?"]
want: {"says": "Player"}
---
id: r15-084
topic: tokens
lang: en
lines: ["Parallel Lives AND Anointed Procession on my board, living the dream. Raise the Alarm gives me how many soldiers?"]
want: {"says": 8}
---
id: r15-085
topic: timing
lang: en
lines: ["Their Meddling Mage named Thalia, Guardian of Thraben.", "I've got an untapped Aether Vial on two and Thalia in hand.", "Can I vial her in?"]
want: {"says": true}
---
id: r15-086
topic: combat
lang: en
lines: ["Prerelease: Ines attacked with Boggart Brute and Paul put only his Giant Spider in front of it. Was that a legal block?"]
want: {"says": false}
---
id: r15-087
topic: mana
lang: en
lines: ["If I tap lands and don't spend the mana, do I keep it for my next turn?"]
want: {"says": false}
---
id: r15-088
topic: keywords
lang: fr
lines: ["On joue à la maison avec mon frère.", "Il a un Darksteel Myr, indestructible donc.", "Je lui colle un Disfigure dessus.", "Il me soutient que ça ne fait rien.", "Le myr part au cimetière, oui ou non ?"]
want: {"says": true}
---
id: r15-089
topic: turn
lang: en
lines: ["how many cards are you allowed to keep in your hand at the end of your turn"]
want: {"says": 7}
---
id: r15-090
topic: triggers
lang: en
lines: ["Panharmonicon's been on my side since turn 4.", "I hardcast Mulldrifter, that's how many cards off the ETB?"]
want: {"says": 4}
---
id: r15-091
topic: keywords
lang: en
lines: ["If I target their Bonecrusher Giant with Go for the Throat and it dies, do I still take the 2?"]
want: {"says": true}
---
id: r15-092
topic: stack
lang: fr
lines: ["Julien lance Homicide sur mon Ange de Serra.", "Je réponds par Désinvocation sur l'ange.", "Quel sort se résout en premier ?"]
want: {"says": "Unsummon"}
---
id: r15-093
topic: stack
lang: fr
lines: ["Il envoie Foudre sur mes Grizzlis", "en réponse je fais Croissance gigantesque dessus", "ils meurent quand même ?"]
want: {"says": false}
---
id: r15-094
topic: commander
lang: en
lines: ["Coming over from Standard, what's the starting life total in a normal Commander game?"]
want: {"says": 40}
---
id: r15-095
topic: counters
lang: en
lines: ["Can you use a planeswalker's plus ability and then its minus ability in the same turn?"]
want: {"says": false}
---
id: r15-096
topic: sba
lang: en
lines: ["I'm at 3, opponent's at 4.", "I cast Boros Charm for 4 at them.", "They respond with Lightning Bolt at me.", "Who takes the game?"]
want: {"says": "Opponent"}
---
id: r15-097
topic: triggers
lang: en
lines: ["Jo controls Rhystic Study", "I cast Cultivate and didn't pay the 1", "Amir then Negated my Cultivate lol", "Was Jo still entitled to her card?"]
want: {"says": true}
---
id: r15-098
topic: keywords
lang: en
lines: ["Sun Titan is my only creature and he's got Swiftfoot Boots on.", "Hana targets me with Diabolic Edict.", "Do I get to keep the Titan?"]
want: {"says": false}
---
id: r15-099
topic: stack
lang: en
lines: ["I paid for my Shivan Dragon and the lady running our games club played Essence Scatter on it.", "She says it goes straight to my graveyard. Is that true?"]
want: {"says": true}
---
id: r15-100
topic: abilities
lang: en
lines: ["Somebody put Pacifism on the Prodigal Pyromancer I've had for ages. Is he still able to tap to deal 1 damage?"]
want: {"says": true}
---
id: r15-101
topic: life
lang: fr
lines: ["Ronde 4, mon adversaire est à 11 et moi à 5, je lui mets une Hélice d'éclairs dans la tête. Il tombe à combien ?"]
want: {"says": 8}
---
id: r15-102
topic: stack
lang: fr
lines: ["Mon pote lance des Grizzlis.", "J'ai Négation en main et deux Îles dégagées, je peux les contrer avec ?"]
want: {"says": false}
---
id: r15-103
topic: zones
lang: en
lines: ["My Savannah Lions was holding Bonesplitter when it got killed by Murder. Where does the axe go, I mean the Bonesplitter?"]
want: {"says": "battlefield"}
---
id: r15-104
topic: keywords
lang: en
lines: ["Quinn casts Exsanguinate for X=10 and I flash out Safe Passage in response. Does that stop me losing the 10?"]
want: {"says": false}
---
id: r15-105
topic: timing
lang: en
lines: ["I only just played Centaur Courser on my turn.", "Now it's his turn and Goblin Piker is coming at me.", "Is the centaur able to block already?"]
want: {"says": true}
---
id: r15-106
topic: replacement
lang: en
lines: ["With Tatyova, Benthic Druid out I play Evolving Wilds", "then crack it for an Island", "cards drawn in total?"]
want: {"says": 2}
---
id: r15-107
topic: keywords
lang: en
lines: ["Smuggler's Copter has been out since last turn and I just cast Thraben Inspector.", "Can the Inspector crew it despite being summoning sick?"]
want: {"says": true}
---
id: r15-108
topic: keywords
lang: en
lines: ["This turn I've cast Opt and Manamorphose, and my opponent cast Consider.", "Now Grapeshot, everything at their face.", "Total damage?"]
want: {"says": 4}
---
id: r15-109
topic: replacement
lang: en
lines: ["Postboard game, my opponent began with Leyline of the Void.", "I cast Faithless Looting and discard Arclight Phoenix plus a Mountain.", "The Phoenix goes where?"]
want: {"says": "exile"}
---
id: r15-110
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge is chilling on my side, not a creature yet.", "I follow up with Hordeling Outburst.", "Each opponent takes how much?"]
want: {"says": 6}
---
id: r15-111
topic: counters
lang: en
lines: ["Cast Arcbound Ravager, then fed it my Ornithopter and my Memnite. Number of counters on the Ravager now?"]
want: {"says": 3}
---
id: r15-112
topic: timing
lang: en
lines: ["just cast llanowar elfs this turn, can i tap it for green right away"]
want: {"says": false}
---
id: r15-113
topic: triggers
lang: en
lines: ["four player pod, everyone else is above 30 and I'm at 23", "only nonland permanent I have is Phyrexian Arena", "then I drop Gary (Gray Merchant of Asphodel)", "what do I go up to?"]
want: {"says": 35}
---
id: r15-114
topic: stack
lang: en
lines: ["Could my opponent legally Stifle me tapping Llanowar Elves for mana?"]
want: {"says": false}
---
id: r15-115
topic: combat
lang: en
lines: ["I attack with Hill Giant, she blocks with Grizzly Bears.", "Before damage I cast Unsummon on her bears.", "Now that nothing is in the way does my giant hit her?"]
want: {"says": false}
---
id: r15-116
topic: triggers
lang: en
lines: ["I have my own Chalice of the Void on 1", "forgot about it and cast Lightning Bolt at their face", "opp says my own chalice counters it. are they right?"]
want: {"says": true}
---
id: r15-117
topic: life
lang: fr
lines: ["salut ! je suis à 20 pv", "mon adversaire fait Retour au pays sur mon Ange de Serra", "je monte à combien ?"]
want: {"says": 24}
---
id: r15-118
topic: combat
lang: fr
lines: ["Mon Chevalier blanc attaque.", "L'adversaire met ses Scathe Zombies en bloqueur.", "Il se passe quoi ?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Scathe Zombies", 1], ["count", "Player", "battlefield", "White Knight", 1]]}
---
id: r15-119
topic: costs
lang: en
lines: ["Playing Death and Taxes, my own Thalia, Guardian of Thraben is out. What's the total mana for my Swords to Plowshares?"]
want: {"says": 2}
---
id: r15-120
topic: layers
lang: en
lines: ["I've got Llanowar Elves, Fyndhorn Elves and Wood Elves, no other creatures", "Hoof time. Craterhoof Behemoth resolves, trigger resolves", "how large is the Wood Elves"]
want: {"says": "5/5"}
---
id: r15-121
topic: triggers
lang: en
lines: ["My Orcish Bowmasters was already on the battlefield when the opponent cast Brainstorm in my end step. How many Bowmasters triggers is that?"]
want: {"says": 3}
---
id: r15-122
topic: stack
lang: en
lines: ["My upkeep begins. I own Phyrexian Arena, my opponent owns Sulfuric Vortex, both trigger. Which card's trigger resolves first?"]
want: {"says": "Sulfuric Vortex"}
---
id: r15-123
topic: zones
lang: fr
lines: ["Mon Dragon shivân est exilé sous l'Oblivion Ring de Chloé depuis trois tours.", "Je pioche enfin Naturalisation", "et je casse l'enchantement avec.", "Où se retrouve le dragon ?"]
want: {"says": "battlefield"}
---
id: r15-124
topic: stack
lang: en
lines: ["Shardless Agent cascades into Crashing Footfalls and I cast it.", "Which of those two cards resolves last?"]
want: {"says": "Shardless Agent"}
---
id: r15-125
topic: stack
lang: en
lines: ["He cast Cut Down on my Llanowar Elves.", "I pumped with Giant Growth in response.", "He insists it only checks the size when he casts it.", "Is he right that the elf is destroyed?"]
want: {"says": false}
---
id: r15-126
topic: combat
lang: en
lines: ["my only creature is a Centaur Courser and its tapped", "his Hill Giant attacks me", "how many life do i lose"]
want: {"says": 3}
---
id: r15-127
topic: combat
lang: en
lines: ["Ollie wants me to pay 2 for his Propaganda when my Beast token is only going after his Garruk Wildspeaker. Do I have to?"]
want: {"says": false}
---
id: r15-128
topic: lands
lang: en
lines: ["Total newbie: what's the number of lands I can normally play in one turn?"]
want: {"says": 1}
---
id: r15-129
topic: triggers
lang: en
lines: ["Goblin Guide attacks me, trigger on the stack", "I Fatal Push the Guide before it resolves", "top card of my deck is a Swamp", "do I get the land anyway?"]
want: {"says": true}
---
id: r15-130
topic: keywords
lang: fr
lines: ["Un Homicide sur un Myr de sombracier, ça le tue ?"]
want: {"says": false}
---
id: r15-131
topic: keywords
lang: en
lines: ["Modern burn, my turn, Monastery Swiftspear in play", "Lava Spike at opp, resolves", "Bolt at opp, they Spell Pierce it and I don't pay", "Swiftspear's stats right now?"]
want: {"says": "3/4"}
---
id: r15-132
topic: triggers
lang: en
lines: ["Avenger of Zendikar and six Plants are out on my side.", "Already made my land drop, then I cast Rampant Growth and fetch a Forest.", "Will that Forest set off the Avenger's landfall too?"]
want: {"says": true}
---
id: r15-133
topic: life
lang: en
lines: ["Commander, I begin my turn on 40.", "Sylvan Library: I draw the two extra, put one back and pay to keep the other.", "Main phase I tap Ancient Tomb for mana.", "Can somebody tell me my life total?"]
want: {"says": 34}
---
id: r15-134
topic: copies
lang: en
lines: ["Kitchen table, I'm at 12. I play Clone and pick my opponent's Thragtusk to copy. Walk me through what happens."]
want: {"says": null, "facts": [["life", "Player", 17]]}
---
id: r15-135
topic: tournament
lang: en
lines: ["After taking two mulligans in a regular 1v1 match and keeping, how many cards do I start with?"]
want: {"says": 5}
---
id: r15-136
topic: tokens
lang: fr
lines: ["Un jeton de créature qui se fait détruire, ça déclenche bien les capacités « quand une créature meurt » ?"]
want: {"says": true}
---
id: r15-137
topic: layers
lang: en
lines: ["Fish board: Lord of Atlantis, Master of the Pearl Trident, Merfolk Mistbinder", "I animate my Mutavault", "it's a what/what?"]
want: {"says": "5/5"}
---
id: r15-138
topic: combat
lang: en
lines: ["Glistener Elf attacks me, I have no poison yet and declare no blocks.", "Then he casts Giant Growth on it.", "How many poison counters do I write down?"]
want: {"says": 4}
---
id: r15-139
topic: costs
lang: en
lines: ["Pauper night. Delving away six cards for Gurmag Angler leaves how much mana to pay?"]
want: {"says": 1}
---
id: r15-140
topic: triggers
lang: en
lines: ["Nekusar, the Mindrazer is across the table making everyone miserable", "I resolve Demonic Tutor and put the card in my hand", "does Nekusar ping me for that one?"]
want: {"says": false}
---
id: r15-141
topic: timing
lang: fr
lines: ["je débute, je viens de poser Gobelin enragé pendant ma première phase principale", "il peut attaquer direct ce tour-ci ?"]
want: {"says": true}
---
id: r15-142
topic: combat
lang: en
lines: ["Can two of my creatures gang up and block the same attacker?"]
want: {"says": true}
---
id: r15-143
topic: combat
lang: en
lines: ["Luis is hiding behind Ghostly Prison again.", "I want to send two Zombie tokens at him and my other three at Kim, who has nothing like that.", "What's the total mana I have to pay to attack?"]
want: {"says": 4}
---
id: r15-144
topic: stack
lang: en
lines: ["Domain guy paid just one mana for his Leyline Binding.", "So can I hit it with Abrupt Decay?"]
want: {"says": false}
---
id: r15-145
topic: damage
lang: en
lines: ["I want to clear out all my brother's little guys so I cast Pyroclasm.", "I have a Goblin Piker myself.", "Will it kill my own goblin too?"]
want: {"says": true}
---
id: r15-146
topic: lands
lang: en
lines: ["The guy across from me played Urborg, Tomb of Yawgmoth.", "I'm colour screwed with an untapped Reliquary Tower. Can it tap for black now?"]
want: {"says": true}
---
id: r15-147
topic: stack
lang: fr
lines: ["Je lance Dragon shivân.", "Thomas répond Contresort.", "Moi je fais Négation sur son Contresort.", "Plus personne ne répond.", "Mon dragon arrive bien sur le champ de bataille ?"]
want: {"says": true}
---
id: r15-148
topic: counters
lang: en
lines: ["Kitchen table infect, my nephew is sitting on nine poison.", "I have Evolution Sage.", "I drop a Forest and proliferate him.", "Game over for him?"]
want: {"says": true}
---
id: r15-149
topic: auras
lang: fr
lines: ["Léa a mis Pacifisme sur mon Géant des collines et m'attaque avec ses Grizzlis. J'ai le droit de bloquer avec le géant ?"]
want: {"says": false}
---
id: r15-150
topic: triggers
lang: fr
lines: ["j'ai Soul Warden sur la table", "Camille pose un Géant des collines chez elle", "ça déclenche ma Warden même si c'est pas ma créature ?"]
want: {"says": true}
---
id: r15-151
topic: triggers
lang: en
lines: ["heads up game, I have no creatures and my opponent just has Sigarda, Host of Herons", "I play Fleshbag Marauder", "what happens now"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Fleshbag Marauder", 1], ["count", "Opponent", "battlefield", "Sigarda, Host of Herons", 1]]}
---
id: r15-152
topic: triggers
lang: en
lines: ["Murder is on the stack pointed at my Mulldrifter, and I blink it with Ephemerate. Does the Murder fizzle?"]
want: {"says": true}
---
id: r15-153
topic: triggers
lang: en
lines: ["Game three and time's been called. I'm at 2.", "Opponent has Eidolon of the Great Revel.", "I cast Lightning Helix targeting the Eidolon.", "Do I lose before I gain the 3?"]
want: {"says": true}
---
id: r15-154
topic: commander
lang: fr
lines: ["Partie de Commander, mon général c'est Ezuri, chef renégat.", "Déjà lancé deux fois depuis la zone de commandement, et il vient d'y retourner.", "Il me faut combien de manas pour le rejouer ?"]
want: {"says": 7}
---
id: r15-155
topic: tokens
lang: en
lines: ["I've got nine lands and Impact Tremors", "tap seven of them for Avenger of Zendikar", "how much damage goes to each opponent all told?"]
want: {"says": 10}
---
id: r15-156
topic: targets
lang: en
lines: ["RCQ question - is my opponent allowed to Thoughtseize me through my Leyline of Sanctity?"]
want: {"says": false}
---
id: r15-157
topic: commander
lang: en
lines: ["Theo Chaos Warps my commander, Omnath, Locus of Rage.", "I don't want him shuffled in, so I take the commander replacement.", "Where's Omnath sitting after it resolves?"]
want: {"says": "command"}
---
id: r15-158
topic: triggers
lang: en
lines: ["Legacy side event: my library is empty, I resolve Thassa's Oracle, but there's a Torpor Orb on their side. Does the Oracle trigger?"]
want: {"says": false}
---
id: r15-159
topic: sba
lang: fr
lines: ["On perd à partir de combien de marqueurs poison ?"]
want: {"says": 10}
---
id: r15-160
topic: combat
lang: en
lines: ["I have 20 life. A Craw Wurm attacks me and I block it with my little Llanowar Elves.", "The wurm is way bigger than the elf. What is my life after that?"]
want: {"says": 20}
---
id: r15-161
topic: costs
lang: fr
lines: ["Combien de manas me coûte Divination si je contrôle un Électromancien gobelin ?"]
want: {"says": 2}
---
id: r15-162
topic: combat
lang: en
lines: ["The Ensnaring Bridge player has one card in hand, I have five. Can my Goblin Guide attack?"]
want: {"says": false}
---
id: r15-163
topic: combat
lang: en
lines: ["My dad remembers a different rule from the 90s. Does a blocker that gets tapped after blocking still deal its combat damage?"]
want: {"says": true}
---
id: r15-164
topic: combat
lang: fr
lines: ["Je suis à 17. Une 6/6 piétinement m'attaque, je bloque avec une 2/2 et il met le maximum sur moi. Il me reste combien de PV ?"]
want: {"says": 13}
---
id: r15-165
topic: triggers
lang: en
lines: ["mine: Zulaport Cutthroat, Llanowar Elves, Eternal Witness", "his: Serra Angel", "it's just the two of us left and he casts Damnation", "how much life does he lose from the cutthroat"]
want: {"says": 3}
---
id: r15-166
topic: commander
lang: en
lines: ["My commander Azusa, Lost but Seeking got Murdered.", "I chose to leave her in the graveyard.", "Next turn I play Eternal Witness targeting her, and again I don't use the command zone option.", "Which zone is Azusa in now?"]
want: {"says": "hand"}
---
id: r15-167
topic: triggers
lang: en
lines: ["My opponent cast Goryo's Vengeance on the Griselbrand in their graveyard.", "I responded by flashing in Containment Priest.", "The Priest resolved.", "Now the Vengeance resolves.", "Does Griselbrand make it onto the battlefield?"]
want: {"says": false}
---
id: r15-168
topic: triggers
lang: en
lines: ["I control Amulet of Vigor and play Simic Growth Chamber.", "Two triggers.", "I order them so the Amulet one resolves first.", "The bounce is still waiting on the stack.", "Am I able to tap the Chamber for mana at that point?"]
want: {"says": true}
---
id: r15-169
topic: sba
lang: en
lines: ["If a player controls three legendary creatures with the same name, how many of them get to stay?"]
want: {"says": 1}
---
id: r15-170
topic: timing
lang: en
lines: ["It's Farah's turn and she's comboing off with Grand Abolisher out.", "I have W open.", "Any chance I can Swords the Abolisher right now?"]
want: {"says": false}
---
id: r15-171
topic: lands
lang: en
lines: ["She played a Forest and I'd like to use my Cancel on it. Is that something I can do?"]
want: {"says": false}
---
id: r15-172
topic: replacement
lang: en
lines: ["It's my main phase and I put Harmonize on the stack.", "Gwen flashes in Notion Thief.", "Nobody has an answer.", "Then Harmonize resolves.", "Do I draw anything at all?"]
want: {"says": false}
---
id: r15-173
topic: triggers
lang: en
lines: ["I control Ledger Shredder, it's my opponent's turn.", "They cast Consider and afterwards Lightning Bolt at my face.", "Do I get to connive off their spells?"]
want: {"says": true}
---
id: r15-174
topic: combat
lang: en
lines: ["their Liliana of the Veil is at 3", "I attack her with Dragon's Rage Channeler, unblocked", "my graveyard is just a land and two instants", "what does Lili drop to?"]
want: {"says": 2}
---
id: r15-175
topic: control
lang: en
lines: ["borrowed my brother's Baneslayer Angel with Act of Treason", "he says I can't sac what I don't own", "can I sacrifice it to my Ashnod's Altar before the turn ends?"]
want: {"says": true}
---
id: r15-176
topic: turn
lang: en
lines: ["Do players ever get priority in the untap step?"]
want: {"says": false}
---
id: r15-177
topic: triggers
lang: en
lines: ["Does Sun Titan's ability go off if I bring him back with Zombify rather than casting him?"]
want: {"says": true}
---
id: r15-178
topic: commander
lang: en
lines: ["If a commander gets exiled, may its owner move it to the command zone?"]
want: {"says": true}
---
id: r15-179
topic: costs
lang: en
lines: ["I have one creature, Ali has three, Morgan has two.", "What does Blasphemous Act cost me, total mana?"]
want: {"says": 3}
---
id: r15-180
topic: layers
lang: fr
lines: ["J'ai Ange de Serra et Glorious Anthem.", "En face il joue Turn to Frog sur l'ange.", "Force et endurance de l'ange maintenant ?"]
want: {"says": "2/2"}
---
id: r15-181
topic: replacement
lang: en
lines: ["flashed back Faithless Looting, got Counterspelled. which pile does the looting go in"]
want: {"says": "exile"}
---
id: r15-182
topic: abilities
lang: en
lines: ["Someone landed Collector Ouphe. Sol Ring's a mana ability tho so I can still tap mine, right?"]
want: {"says": false}
---
id: r15-183
topic: stack
lang: en
lines: ["Pioneer, round 2. Opponent casts Fatal Push on my Steel Leaf Champion, nothing has left the battlefield this turn. Is it destroyed?"]
want: {"says": false}
---
id: r15-184
topic: commander
lang: en
lines: ["does gaining life reduce the commander damage youve taken"]
want: {"says": false}
---
id: r15-185
topic: triggers
lang: en
lines: ["Opponent is at 30 with Llanowar Elves, Birds of Paradise and Serra Angel.", "I cast Massacre Wurm.", "It resolves.", "So what happens to them?"]
want: {"says": null, "facts": [["life", "Opponent", 26], ["count", "Opponent", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Birds of Paradise", 1], ["pt", "Opponent", "Serra Angel", [2, 2]]]}
---
id: r15-186
topic: stack
lang: en
lines: ["My opponent tapped out for Supreme Verdict and I responded with Force of Will, pitching a blue card.", "He just shrugged.", "Does the Verdict get countered?"]
want: {"says": false}
---
id: r15-187
topic: tokens
lang: en
lines: ["They Beast Within'd my Sol Ring, rude. I do have a Glorious Anthem though. What size is the Beast I get?"]
want: {"says": "4/4"}
---
id: r15-188
topic: triggers
lang: en
lines: ["Dev has Grave Pact and I Path his Carrion Feeder, he lets it resolve. He claims the Pact triggers and we all have to sac. Is that correct?"]
want: {"says": false}
---
id: r15-189
topic: life
lang: en
lines: ["I'm still on the starting 20 and I play Revitalize. Not sure you can go over 20, what's my life now?"]
want: {"says": 23}
---
id: r15-190
topic: combat
lang: en
lines: ["casual 60 card at home, both on 20", "I send in Wurmcoil Engine and my roommate puts Colossal Dreadmaw in front of it", "what happens?"]
want: {"says": null, "facts": [["life", "Player", 26], ["count", "Player", "graveyard", "Wurmcoil Engine", 1], ["count", "Opponent", "graveyard", "Colossal Dreadmaw", 1]]}
---
id: r15-191
topic: triggers
lang: en
lines: ["Teysa Karlov, Viscera Seer and Doomed Traveler, all mine", "Traveler gets sacced to the Seer", "how many Spirits?"]
want: {"says": 2}
---
id: r15-192
topic: control
lang: fr
lines: ["J'ai piqué le Doomed Traveler de mon adversaire avec Contrôle mental.", "Il le tue avec Homicide.", "Qui récupère le jeton Esprit ?"]
want: {"says": "Player"}
---
id: r15-193
topic: lands
lang: en
lines: ["Their Blood Moon resolved last turn.", "Now I play Scalding Tarn as my land. Can I crack it for a basic Island?"]
want: {"says": false}
---
id: r15-194
topic: zones
lang: fr
lines: ["Mes Grizzlis portaient ma Rancœur.", "Hugo les a détruits avec Doom Blade.", "Au final elle va où, la Rancœur ?"]
want: {"says": "hand"}
---
id: r15-195
topic: triggers
lang: en
lines: ["Judge! I'm on 17 facing Sheoldred, the Apocalypse.", "I resolved Brainstorm without thinking.", "I only net one card, so what should my life pad say?"]
want: {"says": 11}
---
id: r15-196
topic: costs
lang: en
lines: ["With Becca's Drannith Magistrate on the table, can I cast my commander Meren of Clan Nel Toth out of the command zone? It's my main phase and I have the mana."]
want: {"says": false}
---
id: r15-197
topic: life
lang: en
lines: ["I was at 19 when my Siege Rhino entered.", "With its trigger on the stack my opponent hit me with Skullcrack.", "We have different numbers for my life, which is it meant to be?"]
want: {"says": 16}
---
id: r15-198
topic: layers
lang: en
lines: ["We're getting wrecked by Yuki's Elesh Norn, Grand Cenobite.", "I make a 3/3 Elephant token anyway.", "What are its actual power and toughness?"]
want: {"says": "1/1"}
---
id: r15-199
topic: auras
lang: en
lines: ["I put Holy Strength on my Grizzly Bears", "then my friend used Unsummon on the bears", "I know the bears go back to my hand but where do I put the Holy Strength card?"]
want: {"says": "graveyard"}
---
id: r15-200
topic: damage
lang: en
lines: ["My Grizzly Bears attacked and his Hill Giant blocked, so my bear died and the giant took 2.", "After the fight, still my turn, I cast Shock on the giant.", "Is that enough to kill it?"]
want: {"says": true}
