# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r01-001
topic: combat
lang: en
lines: ["four player game, nobody's out yet, no pillowfort stuff", "Carla goaded my Hill Giant with Disrupt Decorum", "my turn now, it's untapped. can I swing it at Carla out of spite?"]
want: {"says": false}
---
id: r01-002
topic: equipment
lang: en
lines: ["Uril, the Miststalker is wearing my Swiftfoot Boots, am I allowed to put my own Rancor on him"]
want: {"says": true}
---
id: r01-003
topic: counters
lang: en
lines: ["Walking Ballista for X=2 with my Hardened Scales out, number of counters?"]
want: {"says": 3}
---
id: r01-004
topic: targeting
lang: fr
lines: ["Ma Colère de Dieu tue bien son Carnage Tyrant malgré la défense talismanique ?"]
want: {"says": true}
---
id: r01-005
topic: lands
lang: en
lines: ["Under Blood Moon, will my Steam Vents come in untapped if I pay no life?"]
want: {"says": true}
---
id: r01-006
topic: turn
lang: en
lines: ["1v1 constructed, does whoever goes first draw on turn one?"]
want: {"says": false}
---
id: r01-007
topic: tokens
lang: en
lines: ["Young Pyromancer was out the whole turn while I cast Ponder, Lotus Petal and Lightning Bolt. Elemental count?"]
want: {"says": 2}
---
id: r01-008
topic: costs
lang: en
lines: ["what number is the \"mana value\" of Shivan Dragon"]
want: {"says": 6}
---
id: r01-009
topic: timing
lang: en
lines: ["With Vedalken Orrery on my board, could I Wrath of God in the middle of Theo's declare attackers step?"]
want: {"says": true}
---
id: r01-010
topic: cards
lang: en
lines: ["Sun Titan enters for me and my graveyard is just Lightning Bolt, Solemn Simulacrum and Llanowar Elves. Which of those can it bring back?"]
want: {"says": "Llanowar Elves"}
---
id: r01-011
topic: layers
lang: en
lines: ["Death's Shadow on my side, me at 11", "I take a Bolt to the face", "how big's the Shadow"]
want: {"says": "5/5"}
---
id: r01-012
topic: targeting
lang: en
lines: ["Opponent began the game with Leyline of Sanctity. Turn one Thoughtseize at them, legal?"]
want: {"says": false}
---
id: r01-013
topic: commander
lang: en
lines: ["Commander night. Ben's general is Ghalta, Primal Hunger and it already connected with Lucy once for 12, she's on 28", "I took it with Act of Treason and swung it at Lucy, no blocks", "is Lucy dead?"]
want: {"says": true}
---
id: r01-014
topic: stack
lang: en
lines: ["Legacy side event. Opp's Chalice of the Void has two counters and I cast Abrupt Decay on it.", "Does the Chalice counter my Decay?"]
want: {"says": false}
---
id: r01-015
topic: timing
lang: en
lines: ["my main phase, Liliana of the Veil resolves, nothing triggers", "opp wants to Bolt her straight away", "do I get to activate her before he can?"]
want: {"says": true}
---
id: r01-016
topic: triggers
lang: en
lines: ["Board is Zulaport Cutthroat plus two Saproling tokens, all mine", "Jo wipes with Damnation", "Cutthroat dies at the same time as the little guys, does it trigger for them at all?"]
want: {"says": true}
---
id: r01-017
topic: targeting
lang: en
lines: ["she Cut Downs my Grizzly Bears", "I Giant Growth it in responce", "is the bear dead?"]
want: {"says": false}
---
id: r01-018
topic: storm
lang: en
lines: ["this turn I cast Desperate Ritual then Manamorphose", "opponent cast Opt in between", "now Grapeshot, everything at his dome", "total damage?"]
want: {"says": 4}
---
id: r01-019
topic: mana
lang: en
lines: ["Can Dom crack his Treasure for mana while my Collector Ouphe is around?"]
want: {"says": false}
---
id: r01-020
topic: zones
lang: fr
lines: ["J'ai piqué le Dragon shivân de Marc avec Act of Treason", "il fait Désinvocation dessus", "le dragon va où ?"]
want: {"says": "hand"}
---
id: r01-021
topic: costs
lang: en
lines: ["I've got Seat of the Synod, Great Furnace, Ornithopter, Memnite and Springleaf Drum", "Myr Enforcer costs me what?"]
want: {"says": 2}
---
id: r01-022
topic: stack
lang: en
lines: ["Pete hard cast Kozilek, Butcher of Truth, I Counterspelled it, and I say that stops his draw four as well. Am I right?"]
want: {"says": false}
---
id: r01-023
topic: players
lang: en
lines: ["me on 2, opponent on 3", "opponent controls Eidolon of the Great Revel", "I cast Lightning Bolt at their face", "who wins?"]
want: {"says": "Opponent"}
---
id: r01-024
topic: commander
lang: en
lines: ["pod's arguing, pls settle", "Hannah has Avacyn, Angel of Hope", "I fire off Toxic Deluge paying 8 life", "does Avacyn actually die?"]
want: {"says": true}
---
id: r01-025
topic: layers
lang: en
lines: ["Mo just slammed Blood Moon.", "My Command Tower, in a deck led by Atraxa, Praetors' Voice: will it still make green?"]
want: {"says": false}
---
id: r01-026
topic: tokens
lang: en
lines: ["Opponent has Rest in Peace and Naturalizes my Wurmcoil Engine, walk me through what happens"]
want: {"facts": [["count", "Player", "graveyard", "Wurmcoil Engine", 0], ["count", "Player", "exile", "Wurmcoil Engine", 1]]}
---
id: r01-027
topic: targeting
lang: en
lines: ["Tariq cast Beast Within on my Sakura-Tribe Elder", "naturally I sacced Steve for a land in response", "am I owed a 3/3?"]
want: {"says": false}
---
id: r01-028
topic: poison
lang: en
lines: ["no poison on me so far", "in his first main phase he casts Might of Old Krosa on Glistener Elf", "elf attacks", "I've got no blockers", "how much poison do I end up with?"]
want: {"says": 5}
---
id: r01-029
topic: stack
lang: fr
lines: ["Je lance Divination, il répond par Contresort, et je joue Negate sur son Contresort. Quel sort se résout en premier ?"]
want: {"says": "Negate"}
---
id: r01-030
topic: triggers
lang: en
lines: ["I've got a Soul Warden.", "My roommate casts Dragon Fodder and makes his goblins.", "How much life do I gain, if any?"]
want: {"says": 2}
---
id: r01-031
topic: life
lang: en
lines: ["Opp is on 20 with Volcanic Island, Wasteland, Underground Sea and a basic Island.", "I resolve Price of Progress. Their life total after?"]
want: {"says": 14}
---
id: r01-032
topic: planeswalkers
lang: fr
lines: ["On peut activer deux capacités de loyauté du même planeswalker dans le même tour ?"]
want: {"says": false}
---
id: r01-033
topic: stack
lang: en
lines: ["My upkeep begins.", "I control Phyrexian Arena and my opponent controls Sulfuric Vortex.", "Which card's trigger resolves first?"]
want: {"says": "Sulfuric Vortex"}
---
id: r01-034
topic: triggers
lang: fr
lines: ["Mon Eternal Witness s'est fait contrer par Essence Scatter.", "Je récupère quand même une carte du cimetière ?"]
want: {"says": false}
---
id: r01-035
topic: tokens
lang: fr
lines: ["Avec ma Saison de dédoublement, Dragon Fodder me donne combien de gobelins ?"]
want: {"says": 4}
---
id: r01-036
topic: triggers
lang: en
lines: ["weird one at table 4", "opponent casts Giant Growth on my Phantasmal Bear", "so what happens"]
want: {"facts": [["count", "Player", "graveyard", "Phantasmal Bear", 1], ["count", "Opponent", "graveyard", "Giant Growth", 1]]}
---
id: r01-037
topic: combat
lang: fr
lines: ["j'attaque avec une 5/5 sans capacité", "Max bloque avec ses Grizzlis", "je les tue avec Foudre avant les blessures", "Max prend les 5 ?"]
want: {"says": false}
---
id: r01-038
topic: layers
lang: fr
lines: ["Croissance gigantesque résolue sur mon Géant des collines", "ensuite, même tour, elle lui lance Turn to Frog", "force et endurance au final ?"]
want: {"says": "4/4"}
---
id: r01-039
topic: combat
lang: en
lines: ["Draft, I'm at 6.", "Opp attacks with Colossal Dreadmaw and I block with Mogg Fanatic.", "Before damage I sac the Fanatic to ping his face.", "Do I lose this combat and the game?"]
want: {"says": true}
---
id: r01-040
topic: triggers
lang: en
lines: ["Clamp question: I stick Skullclamp on a 1/1 Elf token. Cards drawn?"]
want: {"says": 2}
---
id: r01-041
topic: tokens
lang: en
lines: ["Anointed Procession AND Parallel Lives on my board, I cast Raise the Alarm. How many soldiers is that"]
want: {"says": 8}
---
id: r01-042
topic: stack
lang: fr
lines: ["Camille joue Verdict suprême, je réponds Contresort. Mes Elfes de Llanowar sont sauvés ?"]
want: {"says": false}
---
id: r01-043
topic: triggers
lang: en
lines: ["Rhystic Study is out on my side. Dev casts Cultivate and pays the 1.", "Then Marta Counterspells it.", "Marta says she won't pay, so do I get to draw off her spell?"]
want: {"says": true}
---
id: r01-044
topic: combat
lang: en
lines: ["my tiny Typhoid Rats blocked a huge Craw Wurm", "i know the rats die", "but does the wurm die too??"]
want: {"says": true}
---
id: r01-045
topic: commander
lang: en
lines: ["My commander's Niv-Mizzet Reborn, cast from the command zone twice already", "I control Ruby Medallion and Sapphire Medallion", "how much mana for cast number three?"]
want: {"says": 7}
---
id: r01-046
topic: triggers
lang: en
lines: ["judge! my Lava Spike got Spell Pierced and I didn't pay, does my Monastery Swiftspear get prowess regardless?"]
want: {"says": true}
---
id: r01-047
topic: tournament
lang: en
lines: ["Is a player allowed to concede while a spell is on the stack?"]
want: {"says": true}
---
id: r01-048
topic: life
lang: en
lines: ["just drew the very last card of my deck for my turn, have I lost right now?"]
want: {"says": false}
---
id: r01-049
topic: combat
lang: en
lines: ["Sealed deck, Carnage Tyrant is attacking me", "I put Wall of Omens in front of it", "most damage he can trample over?"]
want: {"says": 3}
---
id: r01-050
topic: costs
lang: en
lines: ["if i delve away 6 cards for gurmag angler how much actual mana is left to pay"]
want: {"says": 1}
---
id: r01-051
topic: layers
lang: en
lines: ["fish player has two Lord of Atlantis and a Master of the Pearl Trident", "I need the size of the Master before I block"]
want: {"says": "4/4"}
---
id: r01-052
topic: commander
lang: fr
lines: ["soirée EDH, mon général c'est Edgar Markov", "Léa lui colle un Retour au pays", "j'ai le droit de le remettre en zone de commandement ?"]
want: {"says": true}
---
id: r01-053
topic: mana
lang: en
lines: ["Is it possible to respond to someone tapping a land for mana?"]
want: {"says": false}
---
id: r01-054
topic: commander
lang: fr
lines: ["Mon commandant, Elesh Norn, Grand Cenobite, est retourné en zone de commandement après son unique lancement.", "Ça me fait combien de mana pour la rejouer ?"]
want: {"says": 9}
---
id: r01-055
topic: turn
lang: en
lines: ["How many cards am I allowed to hold at the end of my turn before discarding?"]
want: {"says": 7}
---
id: r01-056
topic: triggers
lang: en
lines: ["During my end step the opponent Brainstorms into my Orcish Bowmasters. Do the Bowmasters trigger?"]
want: {"says": true}
---
id: r01-057
topic: equipment
lang: fr
lines: ["Mes Grizzlis attaquent et ne sont pas bloqués", "j'ai un Bonesplitter qui traîne, et du mana", "possible de l'équiper maintenant, avant les dégâts ?"]
want: {"says": false}
---
id: r01-058
topic: keywords
lang: en
lines: ["Modern FNM", "I cracked Polluted Delta this turn", "then Fatal Push on his Sheoldred, the Apocalypse", "does that kill her?"]
want: {"says": true}
---
id: r01-059
topic: layers
lang: en
lines: ["Liv's Birds of Paradise has a +1/+1 counter on it", "I enchant it with Kenrith's Transformation", "power and toughness on the elk?"]
want: {"says": "4/4"}
---
id: r01-060
topic: stack
lang: en
lines: ["Can Spell Pierce be aimed at the Walking Ballista my opponent is casting? It's an artifact after all."]
want: {"says": false}
---
id: r01-061
topic: zones
lang: en
lines: ["The creature holding my Short Sword got killed by Murder, so where do I put the sword?"]
want: {"says": "battlefield"}
---
id: r01-062
topic: keywords
lang: en
lines: ["Would Pyroclasm kill my opponent's Silver Knight, seeing as it doesn't target?"]
want: {"says": false}
---
id: r01-063
topic: stack
lang: en
lines: ["opponent played Shock on my Grizzly Bears", "I said wait!! and played Giant Growth on them", "which card goes first?"]
want: {"says": "Giant Growth"}
---
id: r01-064
topic: commander
lang: en
lines: ["In multiplayer, when a player loses, do I get to keep a creature of theirs that I stole?"]
want: {"says": false}
---
id: r01-065
topic: triggers
lang: en
lines: ["I run Teysa Karlov and Blood Artist, both on the field", "plus Viscera Seer and three Spirit tokens", "sac all three spirits one after another", "how many Blood Artist triggers in all?"]
want: {"says": 6}
---
id: r01-066
topic: statics
lang: en
lines: ["Lantern player has Ensnaring Bridge and one card in hand.", "I have five cards in hand and a Goblin Guide.", "Can Guide attack?"]
want: {"says": false}
---
id: r01-067
topic: life
lang: en
lines: ["I'm on 10 and attack with Vampire Nighthawk", "a 1/1 flying Bird token blocks", "what's my life afterwards? not sure if I gain 1 or 2"]
want: {"says": 12}
---
id: r01-068
topic: stack
lang: en
lines: ["I pay 1 and tap Nevinyrral's Disk", "Gus responds by bouncing it with Into the Roil", "will his Sol Ring be destroyed even so?"]
want: {"says": true}
---
id: r01-069
topic: triggers
lang: en
lines: ["Burn mirror. I sac two Mountains for Fireblast while his Eidolon of the Great Revel is out, does Eidolon zap me?"]
want: {"says": false}
---
id: r01-070
topic: layers
lang: en
lines: ["Graveyards contain a land and a sorcery, nothing else", "opponent Bolts my Tarmogoyf", "does goyf live?"]
want: {"says": true}
---
id: r01-071
topic: replacement
lang: en
lines: ["Ed has Furnace of Rath", "I have Dictate of the Twin Gods", "Ed's Hill Giant attacks me and gets through", "how much damage am I eating?"]
want: {"says": 12}
---
id: r01-072
topic: planeswalkers
lang: fr
lines: ["dis, une Foudre directement sur la Liliana du voile d'en face, c'est légal ?"]
want: {"says": true}
---
id: r01-073
topic: timing
lang: en
lines: ["It's my girlfriend's turn and I have lots of spare mana, so could I play Divination now?"]
want: {"says": false}
---
id: r01-074
topic: planeswalkers
lang: en
lines: ["quick one before the round starts, can planeswalkers use a loyalty ability the turn they come down"]
want: {"says": true}
---
id: r01-075
topic: tokens
lang: en
lines: ["made a 3/3 Beast token earlier", "Sven aims Doom Blade at it", "I Ephemerate the token to save it", "do I still have a Beast afterwards?"]
want: {"says": false}
---
id: r01-076
topic: combat
lang: en
lines: ["My son says my Giant Spider is able to block his Wind Drake even though spiders don't fly. Is he right?"]
want: {"says": true}
---
id: r01-077
topic: combat
lang: en
lines: ["played Mutavault as my land this turn", "animated it with another land", "opp called a judge when I turned it sideways to attack. was the attack legal?"]
want: {"says": false}
---
id: r01-078
topic: life
lang: fr
lines: ["À 10 points de vie, je résous Hélice d'éclairs sur mon adversaire : je remonte à combien ?"]
want: {"says": 13}
---
id: r01-079
topic: mulligans
lang: en
lines: ["After two mulligans in a 1v1 match, how many cards do you keep?"]
want: {"says": 5}
---
id: r01-080
topic: triggers
lang: en
lines: ["ok I lost count, help", "Tatyova, Benthic Druid is in play for me", "I play Evolving Wilds", "crack it for an Island", "then Rampant Growth for a Forest", "how many cards did Tatyova draw me altogether?"]
want: {"says": 3}
---
id: r01-081
topic: zones
lang: en
lines: ["I unearthed Dregscape Zombie, and Colin hit it with Unsummon.", "Where does the zombie wind up?"]
want: {"says": "exile"}
---
id: r01-082
topic: targeting
lang: en
lines: ["Marcus answered my overloaded Cyclonic Rift with Heroic Intervention and is looking very smug.", "Does his Llanowar Elves get bounced anyway?"]
want: {"says": true}
---
id: r01-083
topic: costs
lang: en
lines: ["How much do I need to pay for Mishra's Bauble with an untapped Trinisphere across the table?"]
want: {"says": 3}
---
id: r01-084
topic: combat
lang: en
lines: ["Three of my Zombies want to attack Noor, who has Ghostly Prison. What do I have to pay?"]
want: {"says": 6}
---
id: r01-085
topic: keywords
lang: en
lines: ["Kitchen Finks, no counters, traded with a Hill Giant in combat. It comes back as a what by what?"]
want: {"says": "2/1"}
---
id: r01-086
topic: zones
lang: en
lines: ["I flash back Faithless Looting", "opp Remands it", "hand, graveyard or exile?"]
want: {"says": "exile"}
---
id: r01-087
topic: timing
lang: fr
lines: ["En tournoi, l'adversaire déclare son Guide gobelin attaquant.", "Je flashe Snapcaster Mage avant les bloqueurs.", "Est-ce que je peux bloquer avec ?"]
want: {"says": true}
---
id: r01-088
topic: triggers
lang: fr
lines: ["j'ai Doomed Traveler, mon adversaire a des Grizzlis", "je joue Colère de Dieu", "il se passe quoi ?"]
want: {"facts": [["count", "Player", "graveyard", "Doomed Traveler", 1], ["count", "Opponent", "graveyard", "Grizzly Bears", 1]]}
---
id: r01-089
topic: life
lang: en
lines: ["Commander, Sam is still on 40", "my permanents: Phyrexian Arena, Necropotence, some Swamps", "Gray Merchant of Asphodel comes down", "what does Sam drop to?"]
want: {"says": 33}
---
id: r01-090
topic: combat
lang: en
lines: ["Omar is hiding behind Propaganda and also has Jace Beleren.", "I have zero mana available. Is it legal to send my Serra Angel at Jace?"]
want: {"says": true}
---
id: r01-091
topic: life
lang: en
lines: ["I'm at 7 and Lightning Helix their Mogg Fanatic", "they sacrifice it in response, pinging my Wall of Omens", "my life now?"]
want: {"says": 7}
---
id: r01-092
topic: replacement
lang: fr
lines: ["J'ai lancé Brouillard ce tour-ci, est-ce que ça protège mes Grizzlis du Choc qu'il leur envoie ensuite ?"]
want: {"says": false}
---
id: r01-093
topic: costs
lang: en
lines: ["I'm on 3 life with one Mountain untapped and nothing else", "Dismember in hand", "can I pay 1 and 4 life to cast it on his Goblin Guide?"]
want: {"says": false}
---
id: r01-094
topic: zones
lang: en
lines: ["Took Mia's Shivan Dragon with Control Magic", "Raj then casts Terminate on it", "what zone is the dragon in now"]
want: {"says": "graveyard"}
---
id: r01-095
topic: zones
lang: en
lines: ["My Savannah Lions had Holy Strength on it", "the lions got sent back to my hand with Unsummon", "where does the Holy Strength go?"]
want: {"says": "graveyard"}
---
id: r01-096
topic: players
lang: en
lines: ["I attack with Craw Wurm.", "My opponent blocks with two Grizzly Bears at once.", "Which of us decides how the Wurm's damage gets split?"]
want: {"says": "Player"}
---
id: r01-097
topic: triggers
lang: en
lines: ["so I Reanimated the Mulldrifter in my buddy's graveyard", "he insists that since I never cast it there's no draw", "I do get the two cards, right?"]
want: {"says": true}
---
id: r01-098
topic: zones
lang: en
lines: ["Rancor's on my Llanowar Elves", "elves get Shocked by Dana", "where's the Rancor when the dust settles?"]
want: {"says": "hand"}
---
id: r01-099
topic: keywords
lang: fr
lines: ["La célérité permet-elle aussi d'utiliser une capacité avec le symbole d'engagement dès l'arrivée de la créature ?"]
want: {"says": true}
---
id: r01-100
topic: combat
lang: en
lines: ["Opponent, at 10 life, attacks with Baneslayer Angel.", "I block with Serra Angel.", "How does this play out?"]
want: {"facts": [["count", "Opponent", "graveyard", "Baneslayer Angel", 0], ["count", "Player", "graveyard", "Serra Angel", 1], ["life", "Opponent", 15]]}
---
id: r01-101
topic: costs
lang: fr
lines: ["c'est moi qui contrôle Thalia, gardienne de Thraben", "ma propre Foudre me coûte combien ?"]
want: {"says": 2}
---
id: r01-102
topic: tokens
lang: en
lines: ["krenko mob boss + 4 goblin tokens, hes been out for a couple turns", "tap him", "how many goblins do i control total after, counting krenko"]
want: {"says": 10}
---
id: r01-103
topic: combat
lang: en
lines: ["prerelease, opp swings with Boggart Brute and all I have is one untapped Centaur Courser, is there a legal block for me"]
want: {"says": false}
---
id: r01-104
topic: mana
lang: en
lines: ["I have four Forests and one Plains, all untapped.", "That's five lands, and Serra Angel costs five.", "So can I play her?"]
want: {"says": false}
---
id: r01-105
topic: replacement
lang: en
lines: ["Torbran, Thane of Red Fell is chilling on my side", "I throw a Lightning Bolt at Greg's face", "how much does Greg take?"]
want: {"says": 5}
---
id: r01-106
topic: life
lang: en
lines: ["From 20: crack Bloodstained Mire, get Blood Crypt untapped, Thoughtseize my opponent. What am I at?"]
want: {"says": 15}
---
id: r01-107
topic: combat
lang: fr
lines: ["J'ai attaqué avec mon Ange de Serra à mon tour.", "Maintenant Paul m'attaque avec ses Grizzlis.", "Elle peut bloquer, du coup ?"]
want: {"says": true}
---
id: r01-108
topic: costs
lang: en
lines: ["All my lands are tapped, I'm at 12, hand is Force of Will and Brainstorm", "she casts Show and Tell", "can I counter it?"]
want: {"says": true}
---
id: r01-109
topic: statics
lang: en
lines: ["Round 2, opponent named Mind Stone with Pithing Needle.", "Is tapping my Mind Stone for mana still allowed?"]
want: {"says": true}
---
id: r01-110
topic: keywords
lang: en
lines: ["Premodern at the LGS", "I put a regen shield on River Boa", "he follows up with Terminate on it", "Boa survives?"]
want: {"says": false}
---
id: r01-111
topic: layers
lang: en
lines: ["Humility is in play and my Stoneforge Mystic carries Sword of Feast and Famine. P/T?"]
want: {"says": "3/3"}
---
id: r01-112
topic: zones
lang: en
lines: ["They boarded in Grafdigger's Cage and it's in play.", "My Aether Vial is on 2.", "Can I still Vial in Thalia, Guardian of Thraben from hand?"]
want: {"says": true}
---
id: r01-113
topic: costs
lang: en
lines: ["Nadia casts Krosan Grip on my Ashnod's Altar", "I've got a Goblin token lying around", "with Grip still on the stack can I sac the goblin to the Altar for mana?"]
want: {"says": true}
---
id: r01-114
topic: layers
lang: fr
lines: ["Nico vient de poser Elesh Norn, Grand Cenobite, mon Ange de Serra fait quelle taille ?"]
want: {"says": "2/2"}
---
id: r01-115
topic: cards
lang: en
lines: ["Inquisition of Kozilek shows me Forest, Bloodbraid Elf, Tarmogoyf and Force of Will. What card am I able to take?"]
want: {"says": "Tarmogoyf"}
---
id: r01-116
topic: equipment
lang: en
lines: ["Got Lightning Greaves on Kaalia of the Vast, my only creature", "drew Sword of Fire and Ice and played it", "can I equip the sword to her as well?"]
want: {"says": false}
---
id: r01-117
topic: life
lang: en
lines: ["We're playing EDH and Fiona hasn't taken any damage yet.", "She attacks me with Wurmcoil Engine.", "Before damage I cast Swords to Plowshares on it.", "What is her life total now?"]
want: {"says": 46}
---
id: r01-118
topic: statics
lang: en
lines: ["Already drew for my turn, and across from me is Narset, Parter of Veils.", "If I cast Opt now, will I draw off it?"]
want: {"says": false}
---
id: r01-119
topic: replacement
lang: en
lines: ["Ines controls Dauthi Voidwalker", "I chump with Solemn Simulacrum and her Craw Wurm kills it", "sad robot still draws me a card yeah?"]
want: {"says": false}
---
id: r01-120
topic: keywords
lang: en
lines: ["How many poison counters take a player out in EDH? My friend swears it's higher than in 60 card."]
want: {"says": 10}
---
id: r01-121
topic: triggers
lang: en
lines: ["I control Grave Pact and Sakura-Tribe Elder", "my opponent's lone creature is Serra Angel", "I sacrifice the Elder to its own ability. what happens?"]
want: {"facts": [["count", "Opponent", "graveyard", "Serra Angel", 1], ["count", "Player", "graveyard", "Sakura-Tribe Elder", 1]]}
---
id: r01-122
topic: combat
lang: en
lines: ["Fencing Ace has this double strike thing. If nobody blocks it, how much does the other player lose?"]
want: {"says": 2}
---
id: r01-123
topic: combat
lang: fr
lines: ["Je suis à 20.", "Inès attaque avec Colossal Dreadmaw, je bloque avec des Grizzlis.", "Elle fait passer le maximum en piétinement.", "Il me reste combien de points de vie ?"]
want: {"says": 16}
---
id: r01-124
topic: combat
lang: en
lines: ["My Glissa Sunslayer blocks a Craw Wurm at the store draft. Glissa comes out of that alive, correct?"]
want: {"says": true}
---
id: r01-125
topic: lands
lang: en
lines: ["whats the limit on lands you can play each turn, normally"]
want: {"says": 1}
---
id: r01-126
topic: stack
lang: fr
lines: ["J'engage mon Sorcier sybarite pour faire 1 à ses Elfes de Llanowar", "en réponse il tue le sorcier avec Choc", "les elfes meurent quand même ?"]
want: {"says": true}
---
id: r01-127
topic: turn
lang: fr
lines: ["on pioche combien de cartes pour la main de départ ?"]
want: {"says": 7}
---
id: r01-128
topic: stack
lang: en
lines: ["Cavern of Souls on Giant", "he taps it for green as part of casting Primeval Titan", "I Counterspell", "does that stop the Titan?"]
want: {"says": false}
---
id: r01-129
topic: zones
lang: en
lines: ["Cube draft, my Grave Titan ran into Memory Lapse. Where do I put the card?"]
want: {"says": "library"}
---
id: r01-130
topic: combat
lang: en
lines: ["hi, total newbie here. can a creature block if I only just played it last turn and it still has summoning sickness?"]
want: {"says": true}
---
id: r01-131
topic: triggers
lang: en
lines: ["Kaalia of the Vast swings and I cheat in Aurelia, the Warleader tapped and attacking.", "Does Aurelia's extra combat ability trigger?"]
want: {"says": false}
---
id: r01-132
topic: players
lang: en
lines: ["I'm the monarch thanks to Palace Sentinels", "Tess attacks me with Ornithopter holding a Bonesplitter, I can't block it", "who's the monarch after combat?"]
want: {"says": "Tess"}
---
id: r01-133
topic: combat
lang: en
lines: ["I have 20 life", "Mum attacks with Hill Giant, Wind Drake and Grizzly Bears", "I block just the bears with my Wall of Wood", "what should my life counter say?"]
want: {"says": 15}
---
id: r01-134
topic: stack
lang: en
lines: ["big stack incoming", "I cast Torment of Hailfire for X=6", "Abe responds with Negate on it", "I Swan Song the Negate", "everybody passes", "which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r01-135
topic: statics
lang: en
lines: ["I control Teferi, Time Raveler", "opponent casts Thoughtseize in her main phase", "am I able to Mana Leak that?"]
want: {"says": true}
---
id: r01-136
topic: timing
lang: en
lines: ["End of opp's turn I flash in Snapcaster Mage", "give Serum Visions flashback", "cast it right now, that's fine?"]
want: {"says": false}
---
id: r01-137
topic: triggers
lang: en
lines: ["Dark Confidant flipped Cryptic Command for me, how much life do I lose"]
want: {"says": 4}
---
id: r01-138
topic: counters
lang: en
lines: ["Arcbound Ravager with its one counter eats three Treasure tokens", "then eats itself, modular onto my Ornithopter", "how many +1/+1 counters on the thopter?"]
want: {"says": 4}
---
id: r01-139
topic: keywords
lang: en
lines: ["RCQ game 3, he's got Kor Firewalker", "I'm on Jeskai and cast Supreme Verdict", "Firewalker dies, yes?"]
want: {"says": true}
---
id: r01-140
topic: mana
lang: en
lines: ["Urza's Mine, Urza's Tower, Urza's Power Plant, tap all three: how much mana have I got floating?"]
want: {"says": 7}
---
id: r01-141
topic: damage
lang: en
lines: ["I blocked her Serra Angel with my Wind Drake and it took 2", "same turn, after the fight, I play Shock on the angel", "does that add up and kill it?"]
want: {"says": true}
---
id: r01-142
topic: zones
lang: en
lines: ["They Path my Wall of Omens.", "I respond with Restoration Angel, blinking the Wall.", "Once everything resolves, where is the Wall?"]
want: {"says": "battlefield"}
---
id: r01-143
topic: commander
lang: en
lines: ["what life total does everyone start on in a normal four player Commander game?"]
want: {"says": 40}
---
id: r01-144
topic: triggers
lang: fr
lines: ["j'ai un Artiste de sang et un jeton Zombie", "l'adversaire met une Foudre sur le jeton", "ça déclenche l'artiste ou pas ?"]
want: {"says": true}
---
id: r01-145
topic: combat
lang: fr
lines: ["Je débute. Mon Géant des collines peut-il bloquer le Dragon shivân de ma copine ?"]
want: {"says": false}
---
id: r01-146
topic: commander
lang: en
lines: ["do mana symbols in a card's text box count toward its color identity"]
want: {"says": true}
---
id: r01-147
topic: combat
lang: en
lines: ["are flying creatures allowed to block ones on the ground"]
want: {"says": true}
---
id: r01-148
topic: triggers
lang: fr
lines: ["Guttersnipe est chez moi", "je lance Opt, puis Divination", "combien de blessures l'adversaire a pris en tout ?"]
want: {"says": 4}
---
id: r01-149
topic: life
lang: en
lines: ["I'm at 2 with Vampire Nighthawk untapped", "opp attacks with White Knight and Grizzly Bears", "I block the Bears with Nighthawk and let the Knight through", "does lifelink keep me alive?"]
want: {"says": false}
---
id: r01-150
topic: life
lang: en
lines: ["Commander game, I'm at 40 and Viv has Sheoldred, the Apocalypse", "like an idiot I cast Wheel of Fortune", "where does that leave my life total?"]
want: {"says": 26}
---
id: r01-151
topic: costs
lang: en
lines: ["Five Mountains, one Blaze in my hand, and I don't get the X. What's the most damage I can do with it?"]
want: {"says": 4}
---
id: r01-152
topic: targeting
lang: en
lines: ["Sorry if this is dumb, but does Doom Blade work on Vampire Nighthawk?"]
want: {"says": false}
---
id: r01-153
topic: keywords
lang: en
lines: ["Only creature I own is Darksteel Colossus, and Bea casts Diabolic Edict targeting me. Does it get to stay on the battlefield since its indestructable?"]
want: {"says": false}
---
id: r01-154
topic: mana
lang: en
lines: ["My lands are three Swamps, Cabal Coffers and Urborg, Tomb of Yawgmoth. How much black does activating Coffers add?"]
want: {"says": 5}
---
id: r01-155
topic: combat
lang: en
lines: ["Coming from Hearthstone: can I choose to attack a specific enemy creature?"]
want: {"says": false}
---
id: r01-156
topic: costs
lang: en
lines: ["Thalia, Guardian of Thraben is on the table", "villain pays three for Lightning Helix", "is it a legal target for my Spell Snare?"]
want: {"says": true}
---
id: r01-157
topic: combat
lang: en
lines: ["His Craw Wurm attacked.", "I put a 1/1 Soldier token in the way.", "He says the leftover 5 goes to me.", "Is that true?"]
want: {"says": false}
---
id: r01-158
topic: commander
lang: en
lines: ["In our Commander game I'd taken 14 from Lena's commander, Gishath, Sun's Avatar", "since then I lifegained up to 85", "Gishath hits me again, unblocked", "do I survive?"]
want: {"says": false}
---
id: r01-159
topic: mana
lang: en
lines: ["Can you tap a land for mana the same turn you put it down?"]
want: {"says": true}
---
id: r01-160
topic: timing
lang: en
lines: ["I've got Azusa, Lost but Seeking and Leyline of Anticipation", "it's Rob's end step", "any chance I can drop a Forest from my hand now?"]
want: {"says": false}
---
id: r01-161
topic: life
lang: fr
lines: ["mdr je suis à 2 pv avec mon Ange de platine en jeu", "Théo m'envoie une Foudre dans la tête", "j'ai perdu ?"]
want: {"says": false}
---
id: r01-162
topic: triggers
lang: en
lines: ["Pauper league: I target their Tolarian Terror with Cast Down and have no mana left over. Is my spell countered?"]
want: {"says": true}
---
id: r01-163
topic: commander
lang: en
lines: ["Kim has Nekusar, the Mindrazer", "I Demonic Tutor for a card and put it in my hand", "does Nekusar ping me for that one?"]
want: {"says": false}
---
id: r01-164
topic: combat
lang: en
lines: ["Second week playing! I block a 2/1 with my Prodigal Pyromancer, then tap it to ping my opponent. Will it still deal its combat damage while tapped?"]
want: {"says": true}
---
id: r01-165
topic: combat
lang: en
lines: ["Kitchen table game, my brother's down to 5 life.", "My Colossal Dreadmaw is carrying Basilisk Collar and attacks.", "He blocks with Wall of Omens.", "Have I got lethal?"]
want: {"says": true}
---
id: r01-166
topic: copies
lang: en
lines: ["Hugo built a monster: Grizzly Bears with three +1/+1 counters and a Rancor", "I play Phyrexian Metamorph copying it", "what are my copy's stats?"]
want: {"says": "2/2"}
---
id: r01-167
topic: zones
lang: fr
lines: ["Son Ange de Serra se prend mon Lava Coil. Il finit dans quelle zone ?"]
want: {"says": "exile"}
---
id: r01-168
topic: players
lang: fr
lines: ["Sophie a un Géant des collines", "Lucas le lui prend avec Act of Treason, attaque, et finit son tour", "qui contrôle le géant au tour suivant ?"]
want: {"says": "Sophie"}
---
id: r01-169
topic: keywords
lang: fr
lines: ["Hugo pense que son Myr de sombracier ne craint rien.", "Je lance Disfigure dessus, il meurt ?"]
want: {"says": true}
---
id: r01-170
topic: stack
lang: en
lines: ["Jake played Shivan Dragon last turn and I just drew Cancel", "can i use it to get rid of the dragon"]
want: {"says": false}
---
id: r01-171
topic: targeting
lang: fr
lines: ["il a un Chevalier noir sur la table", "j'ai Chemin vers l'exil en main et une Plaine dégagée", "je peux le viser ?"]
want: {"says": false}
---
id: r01-172
topic: mana
lang: fr
lines: ["J'ai Priest of Titania depuis deux tours et des Elfes de Llanowar", "Julien a un Elvish Mystic", "la prêtresse produit combien de mana ?"]
want: {"says": 3}
---
id: r01-173
topic: layers
lang: en
lines: ["ok so Grizzly Bears", "I put Holy Strength on it", "then Giant Growth", "what numbers does it have now?"]
want: {"says": "6/7"}
---
id: r01-174
topic: layers
lang: en
lines: ["On my last turn I used Titanic Growth on my Runeclaw Bear.", "Now it's my friend's turn. How big is the bear?"]
want: {"says": "2/2"}
---
id: r01-175
topic: layers
lang: en
lines: ["I had Llanowar Elves, Elvish Mystic and Fyndhorn Elves, then cast Craterhoof Behemoth. How large is the Mystic once the trigger's done?"]
want: {"says": "5/5"}
---
id: r01-176
topic: triggers
lang: en
lines: ["I own a Guttersnipe. Lightning Bolt is on the stack, and Twincast has just resolved to copy it. Does the copy itself give me another Guttersnipe trigger?"]
want: {"says": false}
---
id: r01-177
topic: combat
lang: en
lines: ["attacked with my Hill Giant on my turn so he's sideways", "now my sister is attacking with her bear", "can the giant block?"]
want: {"says": false}
---
id: r01-178
topic: commander
lang: en
lines: ["If a commander would get shuffled into its owner's library, may the owner send it to the command zone instead?"]
want: {"says": true}
---
id: r01-179
topic: damage
lang: en
lines: ["My yard has Scalding Tarn, Mishra's Bauble, Consider and Ragavan, Nimble Pilferer.", "Unholy Heat on their Primeval Titan.", "How much damage does it deal?"]
want: {"says": 6}
---
id: r01-180
topic: auras
lang: en
lines: ["My friend put Pacifism on my Llanowar Elves, which I've had for three turns.", "Do they still work for making mana?"]
want: {"says": true}
---
id: r01-181
topic: statics
lang: en
lines: ["EDH question", "Yuki played Drannith Magistrate on turn two, rude", "Meren of Clan Nel Toth is in my command zone and I have the mana", "may I cast her?"]
want: {"says": false}
---
id: r01-182
topic: players
lang: en
lines: ["Jonas cast Serra Angel ages ago.", "Petra stole it with Mind Control.", "I just used Disenchant on the Mind Control.", "Who has the Angel?"]
want: {"says": "Jonas"}
---
id: r01-183
topic: statics
lang: en
lines: ["Rae has Grand Abolisher", "we're in MY main phase now", "I wanna Path to Exile it, ok to do that?"]
want: {"says": true}
---
id: r01-184
topic: combat
lang: en
lines: ["Swiftspear attacks, no blocks", "I cast Opt and then Consider before damage", "how hard does she hit?"]
want: {"says": 3}
---
id: r01-185
topic: planeswalkers
lang: en
lines: ["Opponent resolves Karn Liberated.", "He uses the -3 to exile my Mountain.", "I then Shock Karn.", "What's Karn's loyalty?"]
want: {"says": 1}
---
id: r01-186
topic: statics
lang: en
lines: ["There's a Torpor Orb on Phil's side and I just resolved Craterhoof Behemoth. Please tell me my team gets the pump. Does it?"]
want: {"says": false}
---
id: r01-187
topic: layers
lang: en
lines: ["Someone across the table dropped Urborg, Tomb of Yawgmoth. Does my Reliquary Tower tap for black now?"]
want: {"says": true}
---
id: r01-188
topic: layers
lang: en
lines: ["My Grizzly Bears, alongside my Elesh Norn, Grand Cenobite and my Glorious Anthem, is what size?"]
want: {"says": "5/5"}
---
id: r01-189
topic: players
lang: en
lines: ["It's my turn and my opponent's Opt just finished resolving. Who has priority?"]
want: {"says": "Player"}
---
id: r01-190
topic: winning
lang: en
lines: ["cEDH, two cards left in my library", "Thassa's Oracle resolves, it's my only permanent besides lands", "nobody has a response to the trigger. is that a win?"]
want: {"says": true}
---
id: r01-191
topic: damage
lang: en
lines: ["Does damage on a creature carry over into the next turn?"]
want: {"says": false}
---
id: r01-192
topic: triggers
lang: en
lines: ["I hardcast Griselbrand for eight with the opponent's Containment Priest out, and he says it gets exiled. Is he correct?"]
want: {"says": false}
---
id: r01-193
topic: counters
lang: en
lines: ["Garruk Wildspeaker has been sitting at 3 loyalty and then I land Doubling Season", "I use his +1", "does he go to 5?"]
want: {"says": false}
---
id: r01-194
topic: timing
lang: en
lines: ["I attacked with my Runeclaw Bear.", "Dad has already chosen his blocker.", "Am I still permitted to use Giant Growth on the bear, or did I miss my chance?"]
want: {"says": true}
---
id: r01-195
topic: triggers
lang: en
lines: ["Wes draws the extra card from his Phyrexian Arena in upkeep. Does that set off my Smothering Tithe or not?"]
want: {"says": true}
---
id: r01-196
topic: keywords
lang: en
lines: ["my Young Wolf already came back once so it had a +1/+1 counter", "last turn Ali put a -1/-1 counter on it", "now he Bolts it", "does wolfie come back again?"]
want: {"says": true}
---
id: r01-197
topic: combat
lang: en
lines: ["I attack with Grizzly Bears and my opponent blocks with Youthful Knight, which says first strike. What happens to them?"]
want: {"facts": [["count", "Player", "graveyard", "Grizzly Bears", 1], ["count", "Opponent", "graveyard", "Youthful Knight", 0]]}
---
id: r01-198
topic: triggers
lang: en
lines: ["Their Leyline Binding enters, trigger targeting my Murktide Regent", "with the trigger on the stack I destroy Binding with Nature's Claim", "does Murktide leave the battlefield at any point?"]
want: {"says": false}
---
id: r01-199
topic: costs
lang: en
lines: ["I have 2 creatures, Ana has 5, Jules has 1", "what's my Blasphemous Act going to cost in total mana?"]
want: {"says": 1}
---
id: r01-200
topic: stack
lang: en
lines: ["Opp casts Grapeshot as her ninth spell of the turn", "storm trigger goes on the stack", "I'm holding Stifle, can it hit that?"]
want: {"says": true}
