# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r12-001
topic: triggers
lang: fr
lines: ["Je suis à 10 points de vie avec des Fourbes de cuisine sans marqueur", "l'adversaire leur envoie un Choc", "il se passe quoi ?"]
want: {"facts": [["life", "Player", 12], ["pt", "Player", "Kitchen Finks", [2, 1]]]}
---
id: r12-002
topic: turn
lang: en
lines: ["how many cards am i allowed to keep in my hand when my turn ends"]
want: {"says": 7}
---
id: r12-003
topic: replacement
lang: en
lines: ["opp has Leyline of the Void", "and just Terminated my Wurmcoil Engine", "do I at least make the two wurms?"]
want: {"says": false}
---
id: r12-004
topic: commander
lang: en
lines: ["My commander Meren of Clan Nel Toth is in the zone, and this'll be the third time I cast her from there", "I do have a Jet Medallion out", "what's the total mana?"]
want: {"says": 7}
---
id: r12-005
topic: triggers
lang: en
lines: ["Two players left. I control Sanguine Bond plus Exquisite Blood, Greta is on 34.", "I cast Revitalize and she has no answer.", "Does Greta lose the game?"]
want: {"says": true}
---
id: r12-006
topic: stack
lang: en
lines: ["opp's on the play and casts Fable of the Mirror-Breaker", "Spell Snare in my hand, one Island open", "legal target?"]
want: {"says": false}
---
id: r12-007
topic: stack
lang: en
lines: ["I Inquisition of Kozilek my opponent and see Cryptic Command, Island, Primeval Titan and Thoughtseize. Which card am I forced to take?"]
want: {"says": "Thoughtseize"}
---
id: r12-008
topic: keywords
lang: fr
lines: ["Défiguration sur un Myr de sombracier, il finit dans quelle zone ?"]
want: {"says": "graveyard"}
---
id: r12-009
topic: triggers
lang: en
lines: ["my opponent runs Nekusar, the Mindrazer and has him in play", "I'm at 20 life with just two cards in hand", "he casts Wheel of Fortnue", "where does that leave my life total?"]
want: {"says": 13}
---
id: r12-010
topic: zones
lang: en
lines: ["Snappy gave my Lightning Helix flashback", "I flash it back at opp, they Mana Leak, I can't pay", "Helix goes where?"]
want: {"says": "exile"}
---
id: r12-011
topic: keywords
lang: en
lines: ["Their Supreme Verdict can't be countered, I know, but may I cast Absorb on it just to gain the 3?"]
want: {"says": true}
---
id: r12-012
topic: life
lang: en
lines: ["I was at 16 when Nico Swords'd my Ghalta, Primal Hunger. what should my life be?"]
want: {"says": 28}
---
id: r12-013
topic: layers
lang: en
lines: ["Opponent resolved Blood Moon. Does my Hallowed Fountain still tap for blue?"]
want: {"says": false}
---
id: r12-014
topic: commander
lang: en
lines: ["Still at a comfy 31 life, but Noor's commander Gishath has already connected with me for 14 this game", "she swings Gishath at me again and I've got no blockers", "am I dead?"]
want: {"says": true}
---
id: r12-015
topic: life
lang: en
lines: ["We both have 20 life, first turns of the game.", "I play Revitalize. Is 20 the max? What does my life go to?"]
want: {"says": 23}
---
id: r12-016
topic: combat
lang: en
lines: ["They animate Mutavault and attack with it. Is Go for the Throat a legal play on it?"]
want: {"says": true}
---
id: r12-017
topic: keywords
lang: en
lines: ["I aim Cut Down at a 1/2 Monastery Swiftspear. in response its controller casts Giant Growth on it", "does my Cut Down still kill it?"]
want: {"says": false}
---
id: r12-018
topic: triggers
lang: en
lines: ["down to me and Ivo. Ivo has Lab Man on the battlefield and zero cards in his library", "he casts Opt and I've got nothing", "who wins this?"]
want: {"says": "Ivo"}
---
id: r12-019
topic: layers
lang: en
lines: ["stats check please: a 4/4 Angel token of mine, while I control Mirari's Wake and Intangible Virtue"]
want: {"says": "6/6"}
---
id: r12-020
topic: state
lang: en
lines: ["I have 2 life left and my opponent has 5. I cast Lava Axe at him and he has no cards to play. Who's the winner?"]
want: {"says": "Player"}
---
id: r12-021
topic: zones
lang: en
lines: ["I put my Holy Strength on my Silvercoat Lion", "later the other player used Unsummon on the lion", "what happens to my two cards?"]
want: {"facts": [["count", "Player", "hand", "Silvercoat Lion", 1], ["count", "Player", "graveyard", "Holy Strength", 1]]}
---
id: r12-022
topic: combat
lang: en
lines: ["a Craw Wurm attacked me and i put a little 1/1 token in front of it", "the token obviously died", "how much of the leftover damage hits me?"]
want: {"says": 0}
---
id: r12-023
topic: triggers
lang: en
lines: ["Joss has Sun Titan and Sakura-Tribe Elder, nothing else. I hit him with Crackling Doom and he does nothing in response. Which creature does he have left?"]
want: {"says": "Sakura-Tribe Elder"}
---
id: r12-024
topic: keywords
lang: en
lines: ["i cast Veil of Summer earlier in the turn, now opp wants to Lightning Bolt me. does Veil stop him targeting me?"]
want: {"says": false}
---
id: r12-025
topic: triggers
lang: fr
lines: ["Vagabond des pensées joué pour son coût d'évocation, je pioche bien mes deux cartes ?"]
want: {"says": true}
---
id: r12-026
topic: combat
lang: en
lines: ["Wen is hiding behind Ghostly Prison again. I want to send three goblin tokens at her and two more at Carl, who has nothing", "how much mana does that attack cost me?"]
want: {"says": 6}
---
id: r12-027
topic: multiplayer
lang: en
lines: ["Basil casts Generous Gift on Cleo's Rhystic Study. Who ends up with the Elephant?"]
want: {"says": "Cleo"}
---
id: r12-028
topic: replacement
lang: fr
lines: ["Saison de dédoublement de mon côté, j'y ajoute un Titan des tombes : ça donne combien de zombies à son arrivée ?"]
want: {"says": 4}
---
id: r12-029
topic: commander
lang: en
lines: ["does gaining life wipe off any of the commander damage I've taken"]
want: {"says": false}
---
id: r12-030
topic: stack
lang: fr
lines: ["Hugo lance Titan solaire et je réponds par Fuite de mana, personne n'ajoute rien. Quel sort se résout en premier ?"]
want: {"says": "Mana Leak"}
---
id: r12-031
topic: stack
lang: fr
lines: ["Camille lance Foudre sur mes Elfes de Llanowar. en réponse je leur mets Croissance gigantesque", "ils survivent ?"]
want: {"says": true}
---
id: r12-032
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge is out on my side, devotion way too low for him to be a creature.", "I cast Hordeling Outburst.", "How much damage does my opponent take from Purph?"]
want: {"says": 6}
---
id: r12-033
topic: keywords
lang: en
lines: ["new to this deck, borrowed it for the RCQ", "I evoke Solitude pitching a white card", "with the sacrifice trigger on the stack I Ephemerate it", "do I get to keep Solitude?"]
want: {"says": true}
---
id: r12-034
topic: triggers
lang: en
lines: ["Does my Esper Sentinel trigger off Paula's Llanowar Elves if that's her first spell of the turn?"]
want: {"says": false}
---
id: r12-035
topic: replacement
lang: en
lines: ["Torbran's on my board and I Bolt Felix in the face, what's the damage?"]
want: {"says": 5}
---
id: r12-036
topic: timing
lang: en
lines: ["Milo's got Drannith Magistrate. my commander Edgar Markov is in the command zone and I have plenty of mana, main phase. may I cast Edgar"]
want: {"says": false}
---
id: r12-037
topic: stack
lang: en
lines: ["His Shivan Dragon came into play last turn and I've just drawn Cancel. Can I use it to get rid of the dragon?"]
want: {"says": false}
---
id: r12-038
topic: triggers
lang: en
lines: ["Legacy, round 2. I'm at 17 and my opponent has Sheoldred, the Apocalypse. I Brainstormed without thinking", "what do I write on the life pad for me?"]
want: {"says": 11}
---
id: r12-039
topic: stack
lang: en
lines: ["They Abrupt Decay my Counterbalance.", "I Force of Will the Decay, pitching Ponder and paying 1.", "Is Counterbalance still around afterwards?"]
want: {"says": false}
---
id: r12-040
topic: tournament
lang: en
lines: ["Is it OK to concede a game while my opponent's spell is still on the stack?"]
want: {"says": true}
---
id: r12-041
topic: mana
lang: en
lines: ["casual elf mirror with my cousin", "mine: Priest of Titania (not summoning sick) and Llanowar Elves", "his: Elvish Visionary and Wood Elves", "Priest taps for how much?"]
want: {"says": 4}
---
id: r12-042
topic: triggers
lang: en
lines: ["clamp a 1/1 Servo token with Skullclamp, it keels over right away as a 2/0. does that count as dying so I draw my 2?"]
want: {"says": true}
---
id: r12-043
topic: combat
lang: en
lines: ["So I misread the card and Lightning Struck my opponent's Phyrexian Obliterator. I've got six lands in play.", "How many permanents must I sacrifice?"]
want: {"says": 3}
---
id: r12-044
topic: targeting
lang: en
lines: ["game 2 they start with Leyline of Sanctity in play", "I kept a Thoughtseize hand, obviously", "can I point it at them?"]
want: {"says": false}
---
id: r12-045
topic: triggers
lang: en
lines: ["Pioneer weekly. Opponent targets my Bonecrusher Giant with Lightning Strike. Do they take 2 even though the Giant's going to die?"]
want: {"says": true}
---
id: r12-046
topic: combat
lang: fr
lines: ["J'attaque avec mon Ange pourfendeur, en face il y a un Dragon shivân dégagé. Il peut la bloquer ?"]
want: {"says": false}
---
id: r12-047
topic: stack
lang: en
lines: ["top 8 of the store champs and my brain is fried", "opp on 11 life, I cast Searing Blood on their Llanowar Elves", "no responses. what's the result?"]
want: {"facts": [["life", "Opponent", 8], ["count", "Opponent", "graveyard", "Llanowar Elves", 1]]}
---
id: r12-048
topic: combat
lang: en
lines: ["help!!", "I've only got 3 life", "a Craw Wurm is attacking me", "no creatures on my side", "I cast Fog before the damage", "am I still alive after combat?"]
want: {"says": true}
---
id: r12-049
topic: combat
lang: en
lines: ["I have Fencing Ace holding a Short Sword. he attacks and nobody blocks", "double strike confuses me, how much does the other player lose altogether?"]
want: {"says": 4}
---
id: r12-050
topic: targeting
lang: en
lines: ["Doom Blade in my hand", "her creature is Walking Corpse", "the shop guy was busy so asking here, can I destroy it with that?"]
want: {"says": false}
---
id: r12-051
topic: keywords
lang: en
lines: ["Show and Tell player put in Emrakul, the Aeons Torn. Swords to Plowshares can hit that, no?"]
want: {"says": false}
---
id: r12-052
topic: tournament
lang: en
lines: ["What's the maximum number of cards my sideboard may have at a Standard event?"]
want: {"says": 15}
---
id: r12-053
topic: timing
lang: fr
lines: ["je viens tout juste de poser mon Pyromancien sybarite, je peux l'engager pour faire 1 point dès ce tour-ci ?"]
want: {"says": false}
---
id: r12-054
topic: timing
lang: en
lines: ["their Meddling Mage named Thalia, Guardian of Thraben. my untapped Vial is on 2", "can I Vial her in regardless?"]
want: {"says": true}
---
id: r12-055
topic: triggers
lang: en
lines: ["My Thragtusk has been in play since last turn and eats a Path to Exile from the opponent. I choose not to search.", "What happens now?"]
want: {"facts": [["count", "Player", "exile", "Thragtusk", 1]]}
---
id: r12-056
topic: mana
lang: en
lines: ["My lands: Cabal Coffers, Urborg Tomb of Yawgmoth, two Swamps and a Forest. When I activate Coffers, how many black mana does the ability add?"]
want: {"says": 5}
---
id: r12-057
topic: multiplayer
lang: en
lines: ["In a four player free-for-all, does whoever goes first draw a card on their first turn?"]
want: {"says": true}
---
id: r12-058
topic: combat
lang: en
lines: ["Glistener Elf got in unblocked and he pumped it with Giant Growth before damage. I had no poison before. How many poison counters am I on?"]
want: {"says": 4}
---
id: r12-059
topic: layers
lang: fr
lines: ["Mes Grizzly Bears (j'ai la carte en anglais) portent une Rancœur et je contrôle aussi Antienne glorieuse. Ça leur fait quelle force/endurance ?"]
want: {"says": "5/3"}
---
id: r12-060
topic: costs
lang: en
lines: ["I sacrificed my Llanowar Elves to cast Village Rites and Bram Counterspelled it. Surely I get the elf back?"]
want: {"says": false}
---
id: r12-061
topic: tokens
lang: fr
lines: ["J'ai un jeton Soldat 1/1.", "Je lui lance Changenuage pour le faire clignoter.", "Il revient bien sur le champ de bataille ?"]
want: {"says": false}
---
id: r12-062
topic: combat
lang: en
lines: ["Swiftspear in play, I go Bauble, then Lava Spike at their face. How big is she when I attack?"]
want: {"says": "3/4"}
---
id: r12-063
topic: stack
lang: en
lines: ["Ok so I cast Demonic Tutor", "Rhea answers with Arcane Denial on it", "I Swan Song her Denial", "the other two are off getting snacks and say they pass", "nobody adds anything else", "which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r12-064
topic: tournament
lang: en
lines: ["After two mulligans, how many cards do I keep in my opening hand in a normal 1v1 match?"]
want: {"says": 5}
---
id: r12-065
topic: life
lang: fr
lines: ["je suis à 15, lui à 12", "Hélice d'éclairs dans sa tronche", "je remonte à combien ?"]
want: {"says": 18}
---
id: r12-066
topic: triggers
lang: en
lines: ["got Panharmonicon and sad robot (Solemn Simulacrum) in play", "my brother Murders the robot", "do I get to draw two off that instead of one?"]
want: {"says": false}
---
id: r12-067
topic: mana
lang: fr
lines: ["Mon board depuis deux tours : Archidruide elfe et deux Elfes de Llanowar", "l'archidruide produit combien de mana quand je l'engage ?"]
want: {"says": 3}
---
id: r12-068
topic: combat
lang: en
lines: ["Ragavan attacks into my Thalia, Guardian of Thraben and I block. Does she live through it?"]
want: {"says": true}
---
id: r12-069
topic: turn
lang: fr
lines: ["On perd tout de suite quand on n'a plus de cartes dans sa bibliothèque, même sans avoir à piocher ?"]
want: {"says": false}
---
id: r12-070
topic: stack
lang: en
lines: ["pod of four, I've got Rhystic Study out", "Devon casts Cultivate and says he won't pay the 1", "does that mean his Cultivate gets countered?"]
want: {"says": false}
---
id: r12-071
topic: triggers
lang: fr
lines: ["Ronde 3 du tournoi de la boutique", "il me reste 10 PV et en face y a Sheoldred, l'Apocalypse", "je résous Divination", "je tombe à combien ?"]
want: {"says": 6}
---
id: r12-072
topic: stack
lang: en
lines: ["I Helix their Llanowar Elves", "they respond with Blossoming Defense on it", "is the 3 life still mine?"]
want: {"says": false}
---
id: r12-073
topic: combat
lang: en
lines: ["my Shivan Dragon attacked and wasnt blocked. then I paid for its red ability three times", "how hard does it hit?"]
want: {"says": 8}
---
id: r12-074
topic: commander
lang: en
lines: ["Our group's arguing. Somebody loses in a multiplayer game, do the permanents they own hang around on the battlefield afterwards?"]
want: {"says": false}
---
id: r12-075
topic: combat
lang: en
lines: ["Can two of my creatures team up and block the same attacker?"]
want: {"says": true}
---
id: r12-076
topic: keywords
lang: en
lines: ["opp stuck Dead Weight on my Serra Avenger last turn", "I tap Mom (Mother of Runes, been out a while) and give Avenger pro black", "does the Dead Weight fall off?"]
want: {"says": true}
---
id: r12-077
topic: triggers
lang: en
lines: ["Marisol just drew for turn and refuses to pay the 2 for my Smothering Tithe, so that's a Treasure for me, yeah?"]
want: {"says": true}
---
id: r12-078
topic: triggers
lang: en
lines: ["upkeep, my Bob trigger resolves (Dark Confidant). flips Tarmogoyf", "how much life does that cost me?"]
want: {"says": 2}
---
id: r12-079
topic: triggers
lang: en
lines: ["my own Chalice of the Void has one counter", "if I cast Ragavan from hand for R does my Chalice counter him too?"]
want: {"says": true}
---
id: r12-080
topic: keywords
lang: en
lines: ["Krosan Grip is on the stack targeting my Sensei's Divining Top", "Top's untapped, can I tap it to draw and tuck it to safety?"]
want: {"says": false}
---
id: r12-081
topic: combat
lang: en
lines: ["Just cast Smuggler's Copter this turn", "my Thraben Inspector has been around since turn 1", "if I crew it can the Copter attack now?"]
want: {"says": false}
---
id: r12-082
topic: triggers
lang: en
lines: ["Tatyova, Benthic Druid has been out since last turn", "land for turn is Evolving Wilds", "crack it, fetch an Island", "then Rampant Growth for a Forest", "how many cards did Tatyova draw me in total?"]
want: {"says": 3}
---
id: r12-083
topic: triggers
lang: en
lines: ["Pioneer night, we lost track of the life pad.", "Opponent was at 16.", "I resolve Siege Rhino.", "Next turn I cast Resto Angel and blink the Rhino.", "Nothing else touched their life.", "What are they at?"]
want: {"says": 10}
---
id: r12-084
topic: combat
lang: fr
lines: ["Est-ce qu'une créature engagée a le droit de bloquer ?"]
want: {"says": false}
---
id: r12-085
topic: combat
lang: en
lines: ["Lantern player has Ensnaring Bridge and is holding 4 cards", "I've got 6 in hand and a Reality Smasher", "can Smasher attack?"]
want: {"says": false}
---
id: r12-086
topic: triggers
lang: en
lines: ["opp's Phantasmal Image is copying my Grave Titan", "I just target it with Icy Manipulator", "do they have to sac it?"]
want: {"says": true}
---
id: r12-087
topic: triggers
lang: en
lines: ["I control Beast Whisperer and an Elvish Piper that's ready to go", "use the Piper to cheat in Craw Wurm", "card from Whisperer, yes or no?"]
want: {"says": false}
---
id: r12-088
topic: control
lang: en
lines: ["I took my opponent's Steel Leaf Champion with Claim the Firstborn and attacked", "had no sac outlet so I just passed the turn", "whose control is it under during their upkeep?"]
want: {"says": "Opponent"}
---
id: r12-089
topic: timing
lang: en
lines: ["I only started last week", "I put down Llanowar Elves this turn", "may I tap it for the green mana right away?"]
want: {"says": false}
---
id: r12-090
topic: state
lang: en
lines: ["two hour game, please end it", "Ana's been sitting at -6 life behind Platinum Angel for three turns", "I finally topdeck Disenchant and kill the Angel", "is she out on the spot?"]
want: {"says": true}
---
id: r12-091
topic: life
lang: en
lines: ["Turn one from 20: Flooded Strand, fetch Watery Grave untapped, Thoughtseize them. Turn two I crack Polluted Delta for a basic Swamp. They haven't touched me. My life?"]
want: {"says": 14}
---
id: r12-092
topic: layers
lang: en
lines: ["Dad put Coat of Arms into play for his two 1/1 Goblin tokens and forgot I have two 1/1 Goblin tokens as well. No other creatures anywhere. So each of mine is what now, power and toughness?"]
want: {"says": "4/4"}
---
id: r12-093
topic: commander
lang: en
lines: ["Deckbuilding q: would Deathrite Shaman be legal in a Commander deck led by Talrand, Sky Summoner?"]
want: {"says": false}
---
id: r12-094
topic: timing
lang: en
lines: ["It's my uncle's turn and he's about to end it", "I have three Islands I didn't use", "could I play Divination now so they aren't wasted?"]
want: {"says": false}
---
id: r12-095
topic: keywords
lang: en
lines: ["Lucas casts Farewell choosing creatures", "I respond with Heroic Intervention, feeling very smart", "does my Seedborn Muse stay on the battlefield?"]
want: {"says": false}
---
id: r12-096
topic: commander
lang: en
lines: ["If somebody steals my commander and hits me with it, does that combat damage count toward my 21?"]
want: {"says": true}
---
id: r12-097
topic: triggers
lang: en
lines: ["Commander, me against Lou, Fran and Teo, everyone still in and above 20. Lou uses Go for the Throat on my Kokusho, the Evening Star (not my commander)", "how much do I gain?"]
want: {"says": 15}
---
id: r12-098
topic: stack
lang: en
lines: ["Cracked a Polluted Delta earlier this turn, now I Push their Sheoldred, the Apocalypse. Does that get her?"]
want: {"says": true}
---
id: r12-099
topic: layers
lang: en
lines: ["If I use Giant Growth on Grizzly Bears what do the numbers in the corner become?"]
want: {"says": "5/5"}
---
id: r12-100
topic: control
lang: fr
lines: ["Je pique le Gueuleffroi colossal adverse avec Acte de trahison pendant ma première phase principale, est-ce qu'il peut attaquer direct ?"]
want: {"says": true}
---
id: r12-101
topic: mana
lang: en
lines: ["Someone at the table dropped Stony Silence. Tapping my Sol Ring is a mana ability though, so that still works, doesn't it?"]
want: {"says": false}
---
id: r12-102
topic: zones
lang: en
lines: ["attacked my roommate with Wurmcoil Engine and she had Condemn for it", "which zone is my Wurmcoil in now"]
want: {"says": "library"}
---
id: r12-103
topic: timing
lang: en
lines: ["It's Yusuf's turn, he controls Grand Abolisher and is casting Sun Titan.", "I'm holding Counterspell with two Islands up. Any way I get to cast it?"]
want: {"says": false}
---
id: r12-104
topic: combat
lang: en
lines: ["Colossal Dreadmaw is coming at me", "I block with Giant Spider", "what's the most damage that can get through to me?"]
want: {"says": 2}
---
id: r12-105
topic: zones
lang: en
lines: ["where does an ordinary sorcery go after I've finished doing what it says?"]
want: {"says": "graveyard"}
---
id: r12-106
topic: planeswalkers
lang: en
lines: ["Opp attacks me with Goblin Guide. I flash in The Wandering Emperor.", "It's their turn, but can I use her -2 on the Guide straight away?"]
want: {"says": true}
---
id: r12-107
topic: state
lang: en
lines: ["I have two copies of Shock", "I cast one and then the other at my sister's Serra Angel in the same turn", "do they add up and kill it?"]
want: {"says": true}
---
id: r12-108
topic: triggers
lang: fr
lines: ["Avec mon Gobelin des rues en jeu, je lance Divination", "Théo la contre avec Contresort", "il prend qd meme les 2 blessures ?"]
want: {"says": true}
---
id: r12-109
topic: triggers
lang: fr
lines: ["Secousses d'impact est à moi.", "Je prends le Géant des collines de Jules avec Acte de trahison.", "Ça déclenche mon enchantement ?"]
want: {"says": false}
---
id: r12-110
topic: timing
lang: en
lines: ["Vedalken Orrery is on my side of the table", "Ines has just declared attackers against me", "is casting Damnation rigth now legal?"]
want: {"says": true}
---
id: r12-111
topic: triggers
lang: en
lines: ["Kim's one and only creature is Carnage Tyrant", "I have Grave Pact, Ashnod's Altar and a Zombie token", "sac the zombie to the altar", "does Kim have to give up the Tyrant even with hexproof?"]
want: {"says": true}
---
id: r12-112
topic: targeting
lang: fr
lines: ["il a posé un Chevalier blanc tour 2. j'ai Poussée fatale en main et un marais dispo", "je peux le cibler ?"]
want: {"says": false}
---
id: r12-113
topic: layers
lang: en
lines: ["my graveyard: Mishra's Bauble, Scalding Tarn, Lightning Bolt, Preordain", "DRC on the battlefield is how big?"]
want: {"says": "3/3"}
---
id: r12-114
topic: costs
lang: en
lines: ["Shivan Dragon shows a 4 in a grey circle and two fire symbols. How many Mountains do I have to tap for it?"]
want: {"says": 6}
---
id: r12-115
topic: keywords
lang: en
lines: ["Hana's Ur-Dragon is wearing Swiftfoot Boots", "end of her turn I overload Cyc Rift", "she's waving the boots at me like that helps. does the dragon get bounced?"]
want: {"says": true}
---
id: r12-116
topic: triggers
lang: en
lines: ["My turn, already drew in my draw step. Opp controls Narset, Parter of Veils", "I cast Opt in my main phase. Will I draw from it?"]
want: {"says": false}
---
id: r12-117
topic: turn
lang: en
lines: ["Just learning. Does the damage on a creature go away by itself at the end of the turn?"]
want: {"says": true}
---
id: r12-118
topic: state
lang: fr
lines: ["Il faut combien de marqueurs poison pour perdre une partie normale en duel ?"]
want: {"says": 10}
---
id: r12-119
topic: combat
lang: en
lines: ["Does blocking make my creature tap?"]
want: {"says": false}
---
id: r12-120
topic: stack
lang: en
lines: ["Opponent taps Stoneforge Mystic and two lands to put in Batterskull.", "I'd like to Negate that. Possible?"]
want: {"says": false}
---
id: r12-121
topic: triggers
lang: en
lines: ["Young Peezy on my board, I cast Ponder", "gets Dazed and I'm tapped out", "Elemental token for me all the same?"]
want: {"says": true}
---
id: r12-122
topic: triggers
lang: en
lines: ["RCQ, I have Orcish Bowmasters on the battlefield", "at my end step opponent casts Consider, first card they've drawn this turn", "do the Bowmasters trigger?"]
want: {"says": true}
---
id: r12-123
topic: combat
lang: en
lines: ["Questing Beast with Rancor on it attacks, opp blocks with Hill Giant. I assign the bare minimum to the Giant. How much tramples over?"]
want: {"says": 5}
---
id: r12-124
topic: timing
lang: en
lines: ["there's a Grafdigger's Cage on the other side, so is flashing back my Faithless Looting still an option"]
want: {"says": false}
---
id: r12-125
topic: costs
lang: en
lines: ["pauper league night", "Gurmag Angler, exiling six cards from my yard for delve", "how much actual mana is left to pay?"]
want: {"says": 1}
---
id: r12-126
topic: commander
lang: en
lines: ["We're trying Commander for the first time tonight, four of us. What life total does each person begin with?"]
want: {"says": 40}
---
id: r12-127
topic: commander
lang: fr
lines: ["Soirée Commander, mon général c'est Marwyn, the Nurturer", "déjà lancée trois fois depuis la zone de commandement, et elle y est retournée", "ça me revient à combien de manas pour la rejouer ?"]
want: {"says": 9}
---
id: r12-128
topic: keywords
lang: fr
lines: ["petite question de règles : une créature indestructible, on peut quand même la sacrifier ?"]
want: {"says": true}
---
id: r12-129
topic: layers
lang: en
lines: ["Fish player had Lord of Atlantis and Master of the Pearl Trident as his only creatures. I Fatal Pushed the Master", "so the Lord is what size now?"]
want: {"says": "2/2"}
---
id: r12-130
topic: zones
lang: en
lines: ["Opp casts Leyline Binding, trigger targets my Sheoldred, the Apocalypse", "I Disenchant the Binding while the trigger's on the stack", "does Sheoldred stay on the battlefield the whole time?"]
want: {"says": true}
---
id: r12-131
topic: copies
lang: en
lines: ["Could my Phyrexian Metamorph come in as a copy of Rui's Blightsteel Colossus while the Colossus has Swiftfoot Boots equipped?"]
want: {"says": true}
---
id: r12-132
topic: combat
lang: en
lines: ["Fiery Emancipation is mine, my Serra Angel attacks Dmitri and he lets it through. He takes how much?"]
want: {"says": 12}
---
id: r12-133
topic: triggers
lang: en
lines: ["Burn player has Eidolon of the Great Revel out and casts Boros Charm at me. I Counterspell the Charm", "he says I take 2 from Eidolon for that. Is he right?"]
want: {"says": true}
---
id: r12-134
topic: triggers
lang: en
lines: ["With Teysa Karlov on my battlefield, I feed Doomed Traveler to Carrion Feeder.", "How many Spirits come out?"]
want: {"says": 2}
---
id: r12-135
topic: combat
lang: en
lines: ["I attacked with my Gigantosaurus, it's a 10/10!!", "my girlfriend blocked with Typhoid Rats", "she says my dinosaur dies to that tiny thing. really?"]
want: {"says": true}
---
id: r12-136
topic: combat
lang: en
lines: ["My son is attacking with Wind Drake, which has flying. I have an untapped Giant Spider, which doesn't fly but says reach.", "Is the spider allowed to block?"]
want: {"says": true}
---
id: r12-137
topic: counters
lang: en
lines: ["I sink six mana into Walking Ballista, how many counters does it show up with?"]
want: {"says": 3}
---
id: r12-138
topic: triggers
lang: en
lines: ["Arclight Phoenix is in my bin", "precombat I cast Opt, Consider and Shock, but the Shock was countered", "move to combat", "does the pheonix come back?"]
want: {"says": true}
---
id: r12-139
topic: replacement
lang: en
lines: ["He Skullcracked me at the start of my main phase, putting me to 4", "same turn I play Kitchen Finks", "am I back up to 6?"]
want: {"says": false}
---
id: r12-140
topic: counters
lang: en
lines: ["Opponent plays Teferi, Hero of Dominaria and ticks him up", "once that resolves I Bolt Teferi", "loyalty now?"]
want: {"says": 2}
---
id: r12-141
topic: triggers
lang: en
lines: ["Elif has a Torpor Orb nobody noticed under her deck box", "I've just resolved Avenger of Zendikar with nine lands", "do I get any plants?"]
want: {"says": false}
---
id: r12-142
topic: triggers
lang: en
lines: ["storm count help", "this turn I cast Desperate Ritual", "then Manamorphose", "opp cast an Opt in the middle of that", "now Grapeshot, everything at their head", "total damage?"]
want: {"says": 4}
---
id: r12-143
topic: zones
lang: en
lines: ["I cast E Wit and target the Beast Within in my graveyard. Tariq Bolts the Witness with her trigger still on the stack", "where's my Beast Within after all that?"]
want: {"says": "hand"}
---
id: r12-144
topic: keywords
lang: en
lines: ["My Gladecover Scout has hexproof. Am I still permitted to cast my Titanic Growth on her?"]
want: {"says": true}
---
id: r12-145
topic: life
lang: en
lines: ["I'm on 11 life. My Vampire Nighthawk attacks and isn't blocked. It has lifelink, so what number do I turn my die to?"]
want: {"says": 13}
---
id: r12-146
topic: triggers
lang: en
lines: ["1v1 at the kitchen table, I'm on 12 and my opponent is on 9", "my only nonland permanent is Phyrexian Arena and I play Gary", "what happens?"]
want: {"facts": [["life", "Player", 16], ["life", "Opponent", 5]]}
---
id: r12-147
topic: keywords
lang: fr
lines: ["Mon pote a un Bogle insaisissable", "je lance Colère de Dieu", "il me soutient que la défense talismanique le protège. Le Bogle meurt ou pas ?"]
want: {"says": true}
---
id: r12-148
topic: zones
lang: en
lines: ["Tapped six for Prime Time", "oponent Remands", "does the Titan go to my graveyard or my hand or what, which is it?"]
want: {"says": "hand"}
---
id: r12-149
topic: zones
lang: en
lines: ["Zoe controls Dauthi Voidwalker and Terminates my Mulldrifter. Where do I put the Mulldrifter?"]
want: {"says": "exile"}
---
id: r12-150
topic: triggers
lang: fr
lines: ["j'ai une Garde des âmes sur table", "l'adversaire joue Sonner l'alerte", "je gagne combien de PV ?"]
want: {"says": 2}
---
id: r12-151
topic: commander
lang: en
lines: ["All my lands are tapped, but my commander Yuriko is on the battlefield under my control.", "Is Deadly Rollick on Ravi's Seedborn Muse something I can do?"]
want: {"says": true}
---
id: r12-152
topic: targeting
lang: en
lines: ["My own Goreclaw has Lightning Greaves on. Am I allowed to stick Rancor on her without moving the Greaves first?"]
want: {"says": false}
---
id: r12-153
topic: zones
lang: en
lines: ["my Savannah Lions had Bonesplitter equiped and my friend killed the lions with Murder", "where does the Bonesplitter go"]
want: {"says": "battlefield"}
---
id: r12-154
topic: timing
lang: en
lines: ["Across from me there's a Teferi, Time Raveler. He casts Memory Deluge in his main phase, am I able to Spell Pierce it?"]
want: {"says": false}
---
id: r12-155
topic: turn
lang: en
lines: ["Two-player match and I chose to play first. Do I draw in my first draw step?"]
want: {"says": false}
---
id: r12-156
topic: combat
lang: fr
lines: ["Mon Ange de Serra a attaqué à mon tour. maintenant Inès m'attaque avec son Faucon de nuit vampire", "l'ange peut encore bloquer ?"]
want: {"says": true}
---
id: r12-157
topic: timing
lang: en
lines: ["I cast Runeclaw Bear on my turn, so it's summoning sick I think. now it's Ben's turn and he attacks with Goblin Piker", "is my bear OK to block?"]
want: {"says": true}
---
id: r12-158
topic: combat
lang: fr
lines: ["mes Rats typhoïdiens bloquent son Gueuleffroi colossal. avant les blessures il lance Brouillard", "le contact mortel tue son dino malgré tout ?"]
want: {"says": false}
---
id: r12-159
topic: combat
lang: en
lines: ["Pete attacks me with Serra Angel, which stays untapped because vigilance", "can I still aim Maze of Ith at it when there's nothing to untap?"]
want: {"says": true}
---
id: r12-160
topic: combat
lang: en
lines: ["My Youthful Knight attacks. Mia blocks it with Grizzly Bears.", "Which of the two cards dies?"]
want: {"says": "Grizzly Bears"}
---
id: r12-161
topic: triggers
lang: en
lines: ["landfall deck, this is about to get silly", "we've run out of dice", "I have 7 lands and four Scute Swarms (the real one and three copies)", "I play my eighth land", "how many Scutes do I have after that?"]
want: {"says": 8}
---
id: r12-162
topic: replacement
lang: en
lines: ["token deck finally doing the thing lol. Parallel Lives and Anointed Procession are both on my side", "I resolve Spectral Procession. how many spirits do I put down?"]
want: {"says": 12}
---
id: r12-163
topic: keywords
lang: en
lines: ["Jude fires off Exsanguinate for X=15 and I'm at 9", "I cast Teferi's Protection in response", "that's life loss and not damage, he says. Do I survive?"]
want: {"says": true}
---
id: r12-164
topic: triggers
lang: en
lines: ["Legacy side event. Opponent's lands are two Volcanic Island, a Wasteland and a basic Island.", "My Price of Progress resolves.", "How much is dealt to them?"]
want: {"says": 6}
---
id: r12-165
topic: tournament
lang: en
lines: ["Quick one before I hand in my list: would a 58 card main deck be legal for Modern?"]
want: {"says": false}
---
id: r12-166
topic: zones
lang: fr
lines: ["mon Titan solaire attaque, et j'ai un Anneau solaire au cimetière", "c'est pas une créature, mais je peux le ramener avec ?"]
want: {"says": true}
---
id: r12-167
topic: control
lang: en
lines: ["Anouk milled her own Sheoldred, Whispering One. on my turn I Reanimate it out of her yard, I'm at 33 so the life is fine", "who controls Sheoldred?"]
want: {"says": "Player"}
---
id: r12-168
topic: counters
lang: en
lines: ["Hardened Scales + Branching Evolution both mine. Battlegrowth on my Grizzly Bears, which has no counters yet", "I apply Scales first and then Evolution. how many counters land on it?"]
want: {"says": 4}
---
id: r12-169
topic: combat
lang: en
lines: ["The other guy attacks with Boggart Brute (menace?). My only creature is Centaur Courser. Can it block him?"]
want: {"says": false}
---
id: r12-170
topic: zones
lang: fr
lines: ["Bonsoir, on n'est pas d'accord à table.", "J'avais un Géant des collines.", "Il était enchanté par ma Rancœur.", "Il s'est pris un Homicide.", "Au final, elle atterrit où, la Rancœur ?"]
want: {"says": "hand"}
---
id: r12-171
topic: keywords
lang: en
lines: ["Pyroclasm doesn't target, so it'll kill their Kor Firewalker, correct?"]
want: {"says": false}
---
id: r12-172
topic: keywords
lang: en
lines: ["Gus has Avacyn, Angel of Hope in the 99 and she's on the field. I Toxic Deluge paying 8 life. Where does Avacyn wind up?"]
want: {"says": "graveyard"}
---
id: r12-173
topic: triggers
lang: en
lines: ["starter deck question", "Ajani's Pridemate is in play with no counters and I gain 3 life from Revitalize", "what is the cat's power and toughness after?"]
want: {"says": "3/3"}
---
id: r12-174
topic: triggers
lang: fr
lines: ["Je contrôle Artiste de sang et des Oiseaux de paradis", "Léa a juste des Elfes de Llanowar", "elle joue Pyroclasme, va savoir pourquoi", "mon Artiste se déclenche combien de fois ?"]
want: {"says": 3}
---
id: r12-175
topic: triggers
lang: en
lines: ["Aristocrats night. My creatures are Zulaport Cutthroat and three 1/1 Soldier tokens. Bea untaps and casts Wrath of God.", "How much life do I gain on the way out?"]
want: {"says": 4}
---
id: r12-176
topic: layers
lang: en
lines: ["Sasha has Elesh Norn, Grand Cenobite", "she Beast Withins my Sol Ring, rude", "how large is the Beast I get, with Elesh there?"]
want: {"says": "1/1"}
---
id: r12-177
topic: triggers
lang: en
lines: ["My Elvish Visionary got hit by Essence Scatter as I was playing it.", "Do I still take the card it says to draw?"]
want: {"says": false}
---
id: r12-178
topic: keywords
lang: en
lines: ["Bogles matchup, my least favourite", "their only creature is a Slippery Bogle", "it has Ethereal Armor on", "I play Liliana of the Veil", "minus 2 on them", "does the bogle bite it?"]
want: {"says": true}
---
id: r12-179
topic: triggers
lang: en
lines: ["I'm at exactly 51 with Aetherflux Reservoir on the table. Last opponent is at 38. Is it legal to fire the laser at him?"]
want: {"says": true}
---
id: r12-180
topic: costs
lang: en
lines: ["Affinity math. On my board: Seat of the Synod, Vault of Whispers, Ornithopter, Springleaf Drum, Frogmite.", "Myr Enforcer costs me what?"]
want: {"says": 2}
---
id: r12-181
topic: state
lang: en
lines: ["Game three, we're both at 3.", "I cast Lightning Helix at his face.", "He responds with Bolt at mine.", "Who takes the game?"]
want: {"says": "Opponent"}
---
id: r12-182
topic: combat
lang: en
lines: ["Sorry if this is dumb, but can I attack my friend's creature directly like in Hearthstone?"]
want: {"says": false}
---
id: r12-183
topic: stack
lang: fr
lines: ["FNM ce soir, mon adversaire lance Titan des tombes. J'ai le droit de le contrer avec Négation ?"]
want: {"says": false}
---
id: r12-184
topic: layers
lang: en
lines: ["I had Llanowar Elves, Elvish Mystic and Fyndhorn Elves, no other creatures", "then I slammed Craterhoof", "what size is the Mystic once the trigger's done?"]
want: {"says": "5/5"}
---
id: r12-185
topic: state
lang: en
lines: ["Anger of the Gods resolved against my Kitchen Finks with no counters. My opponent claims it's exiled and persist doesn't happen, is she correct?"]
want: {"says": true}
---
id: r12-186
topic: triggers
lang: en
lines: ["Opponent is at 15 and his whole board is four 1/1 Saproling tokens. I play Massacre Wurm. Walk me through what happens."]
want: {"facts": [["life", "Opponent", 7]]}
---
id: r12-187
topic: combat
lang: en
lines: ["played Raging Goblin a second ago in my first main phase, is he able to attack this turn already?"]
want: {"says": true}
---
id: r12-188
topic: replacement
lang: en
lines: ["With my Doubling Season out I cast Elspeth, Sun's Champion. Could I ult her for -7 that very same main phase?"]
want: {"says": true}
---
id: r12-189
topic: triggers
lang: en
lines: ["I control Soul-Scar Mage. Lightning Strike on their Sheoldred, the Apocalypse", "what's her power going forward?"]
want: {"says": 1}
---
id: r12-190
topic: keywords
lang: fr
lines: ["La seule créature de Maxime, c'est un Titan solaire équipé des Jambières d'éclair.", "Je cible Maxime avec Édit diabolique.", "Il est obligé de sacrifier le Titan malgré le linceul ?"]
want: {"says": true}
---
id: r12-191
topic: layers
lang: en
lines: ["I elked Omar's Consecrated Sphinx with Kenrith's Transformation last round. now it's my draw step and I draw my card", "he's reaching for his deck. does the Sphinx trigger?"]
want: {"says": false}
---
id: r12-192
topic: triggers
lang: fr
lines: ["Vive-lance du monastère en jeu chez moi", "ce tour j'ai lancé des Elfes de Llanowar puis un Choc sur l'adversaire", "elle est de quelle taille maintenant ?"]
want: {"says": "2/3"}
---
id: r12-193
topic: keywords
lang: en
lines: ["old school kitchen table stuff: my Prodigal Sorcerer has been out for ages and carries Basilisk Collar", "I tap him to ping my wife's Colossal Dreadmaw", "is one point really enough to kill it?"]
want: {"says": true}
---
id: r12-194
topic: zones
lang: fr
lines: ["Si je fais Retour au pays sur l'Ange de Serra de mon adversaire, c'est qui qui gagne les points de vie ?"]
want: {"says": "Opponent"}
---
id: r12-195
topic: keywords
lang: en
lines: ["will 13 damage from Blasphemous Act get rid of that stupid squirrel Toski"]
want: {"says": false}
---
id: r12-196
topic: state
lang: en
lines: ["Modern FNM. Graveyards have just a land and a sorcery between them, so opp's Goyf is 2/3.", "I Bolt it.", "Is it dead?"]
want: {"says": false}
---
id: r12-197
topic: costs
lang: en
lines: ["Board is a mess, I count exactly six creatures across the whole table. What does Blasphemous Act run me, total mana?"]
want: {"says": 3}
---
id: r12-198
topic: combat
lang: en
lines: ["they put Pacifism on my Hill Giant", "i know he cant attack but he can at least defend me right?"]
want: {"says": false}
---
id: r12-199
topic: triggers
lang: en
lines: ["Cube draft at the shop. My upkeep begins.", "I have Phyrexian Arena, my opponent has Sulfuric Vortex, both trigger.", "Which card's trigger resolves first?"]
want: {"says": "Sulfuric Vortex"}
---
id: r12-200
topic: stack
lang: en
lines: ["Tron guy casts Ulamog, the Ceaseless Hunger, targeting two of my Islands. I counter Ulamog with Counterspell", "are my Islands exiled anyway?"]
want: {"says": true}
