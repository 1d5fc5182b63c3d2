# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r18-001
topic: sba
lang: en
lines: ["Lena has Platinum Angel and 3 life.", "I hit her with Lava Axe, which resolves.", "Has she lost the game?"]
want: {"says": false}
---
id: r18-002
topic: combat
lang: en
lines: ["my wife has Propaganda and I have zero mana left", "she also has a Jace Beleren", "am I allowed to send my 3/3 beast token at Jace without paying anything"]
want: {"says": true}
---
id: r18-003
topic: life
lang: en
lines: ["three opponents, all above 20, and I'm hanging on at 6", "Exsanguinate for X=7 goes through", "where does that put my life total"]
want: {"says": 27}
---
id: r18-004
topic: targets
lang: fr
lines: ["Mon adversaire n'a qu'une Éclaireuse des clairières comme créature. Je lui lance Édit diabolique.", "Il doit la sacrifier même avec la défense talismanique ?"]
want: {"says": true}
---
id: r18-005
topic: sba
lang: en
lines: ["Do you lose the moment your library hits zero cards, before you have to draw again?"]
want: {"says": false}
---
id: r18-006
topic: abilities
lang: en
lines: ["They named Llanowar Elves with Pithing Needle for some reason. Mine's been out since turn one, it can still tap for G, correct?"]
want: {"says": true}
---
id: r18-007
topic: costs
lang: en
lines: ["It's my own turn, I'm tapped out, and they cast Silence. With that on the stack, can I pitch Brainstorm to Force of Negation?"]
want: {"says": false}
---
id: r18-008
topic: zones
lang: en
lines: ["I flash back Faithless Looting and it gets Remanded. Which zone is Looting in afterwards?"]
want: {"says": "exile"}
---
id: r18-009
topic: targets
lang: en
lines: ["Nina's only creature is a Sun Titan with Lightning Greaves on it. I play Fleshbag Marauder. Does she have to sac it through the shroud?"]
want: {"says": true}
---
id: r18-010
topic: stack
lang: en
lines: ["big counter war in our pod", "Max casts Torment of Hailfire", "I answer with Counterspell", "Max Swan Songs my Counterspell", "then Ida throws Negate at the Swan Song", "everyone passes. which spell resolves first??"]
want: {"says": "Negate"}
---
id: r18-011
topic: targets
lang: en
lines: ["RCQ, game three", "their Monastery Swiftspear is 1/2 and I Cut Down it", "they respond with Monstrous Rage on it", "does Cut Down still kill it?"]
want: {"says": false}
---
id: r18-012
topic: turn
lang: en
lines: ["How many cards am I allowed to keep in hand when my turn ends?"]
want: {"says": 7}
---
id: r18-013
topic: commander
lang: en
lines: ["So I lifegained my way up to 74 in our commander game, feeling very safe.", "Gishath, Sun's Avatar is Rosa's commander and has already hit me for 14 in combat.", "Here it comes again, unblocked.", "Am I really dead?"]
want: {"says": true}
---
id: r18-014
topic: combat
lang: en
lines: ["Sorry if this is dumb, but is a creature with flying allowed to block one that doesn't fly?"]
want: {"says": true}
---
id: r18-015
topic: targets
lang: en
lines: ["Just got the starter kit.", "My Gladecover Scout says hexproof.", "Can I myself cast Titanic Growth on her?"]
want: {"says": true}
---
id: r18-016
topic: commander
lang: en
lines: ["Edgar Markov hasn't left my command zone all game.", "Casting Vampire Nighthawk still makes me a vampire token, right?"]
want: {"says": true}
---
id: r18-017
topic: layers
lang: en
lines: ["If I have Goblin Chieftain and no other goblins, what's his own power and toughness?"]
want: {"says": "2/2"}
---
id: r18-018
topic: stack
lang: en
lines: ["FNM. Her Walking Ballista is on the stack with X=1.", "Is Spell Snare live against it?"]
want: {"says": true}
---
id: r18-019
topic: triggers
lang: en
lines: ["My Wurmcoil Engine ate a Swords to Plowshares, do I at least get the two little wurms?"]
want: {"says": false}
---
id: r18-020
topic: zones
lang: fr
lines: ["J'attaque avec mon Titan des tombes. L'adversaire lui lance Condamnation.", "Dans quelle zone va le titan ?"]
want: {"says": "library"}
---
id: r18-021
topic: triggers
lang: en
lines: ["My Young Wolf with no counters gets Bolted. No graveyard hate around. It comes back, yeah?"]
want: {"says": true}
---
id: r18-022
topic: timing
lang: en
lines: ["It's Aaron's turn, he controls Grand Abolisher and goes for Approach of the Second Sun. I'm holding Swan Song with an Island up. Can I fire it off?"]
want: {"says": false}
---
id: r18-023
topic: planeswalkers
lang: en
lines: ["I ticked up Liliana of the Veil before combat.", "Second main phase now, can the same Lili minus as well?"]
want: {"says": false}
---
id: r18-024
topic: sba
lang: en
lines: ["Will Toxic Deluge for 8 get rid of an Avacyn, Angel of Hope? Her owner keeps tapping the word indestructible at me."]
want: {"says": true}
---
id: r18-025
topic: triggers
lang: en
lines: ["Ravi has Esper Sentinal", "on my turn I cast Arcane Signet and paid the 1", "same turn I follow up with Rampant Growth", "another Sentinel trigger?"]
want: {"says": false}
---
id: r18-026
topic: damage
lang: en
lines: ["Opponent has Avacyn, Angel of Hope and Grizzly Bears, I have Hill Giant.", "In a fit of rage I cast Blasphemous Act.", "Walk me through what happens."]
want: {"facts": [["count", "Player", "graveyard", "Hill Giant", 1], ["count", "Opponent", "battlefield", "Grizzly Bears", 1], ["count", "Opponent", "battlefield", "Avacyn, Angel of Hope", 1]]}
---
id: r18-027
topic: targets
lang: en
lines: ["Somebody tried to Swan Song my Sol Ring as I cast it. Is that even a valid target?"]
want: {"says": false}
---
id: r18-028
topic: damage
lang: en
lines: ["He has Kor Firewalker blocking my Goblin Guide.", "Before damage I Skullcrack him.", "Does the Firewalker die to the Guide now?"]
want: {"says": true}
---
id: r18-029
topic: discard
lang: fr
lines: ["Je fais Contrainte et il révèle Forêt, Gueuleffroi colossal et Naturalisation. Quelle carte part au cimetière de sa main ?"]
want: {"says": "Naturalize"}
---
id: r18-030
topic: zones
lang: en
lines: ["dashed Ragavan, connected, life is good", "we go to my end step", "where's the monkey supposed to be once that's over?"]
want: {"says": "hand"}
---
id: r18-031
topic: tournament
lang: en
lines: ["At a tournament, am I allowed to look at my own sideboard during a game?"]
want: {"says": true}
---
id: r18-032
topic: costs
lang: fr
lines: ["Il me reste 2 points de vie et j'ai Analyse en profondeur au cimetière avec plein d'Îles dégagées. Le flashback, ça passe ?"]
want: {"says": false}
---
id: r18-033
topic: mana
lang: en
lines: ["Under their Blood Moon, is my Scalding Tarn able to fetch?"]
want: {"says": false}
---
id: r18-034
topic: zones
lang: fr
lines: ["Un jeton renvoyé en main peut-il être rejoué plus tard ?"]
want: {"says": false}
---
id: r18-035
topic: life
lang: fr
lines: ["On est à 12 chacun.", "Je balance Hélice d'éclairs sur lui.", "Il répond par un Choc sur moi.", "Je finis à combien ?"]
want: {"says": 13}
---
id: r18-036
topic: targets
lang: en
lines: ["Murktide Regent was cast for just UU by delving five cards. My opponent argues that this makes it a two drop and casts Fatal Push on it, no revolt.", "Is it destroyed?"]
want: {"says": false}
---
id: r18-037
topic: damage
lang: fr
lines: ["Il a résolu Brouillard ce tour-ci et il est à 3 PV.", "Je lui envoie une Foudre dans la tête.", "Est-ce qu'il survit ?"]
want: {"says": false}
---
id: r18-038
topic: triggers
lang: fr
lines: ["Vive-lance du monastère sur table de mon côté", "je joue Option puis Croissance gigantesque sur elle", "force et endurance au final ?"]
want: {"says": "6/7"}
---
id: r18-039
topic: abilities
lang: en
lines: ["there is a Pacifism on my Prodigal Pyromancer, which I've had for ages and is untapped", "may I still tap it to do 1 damage?"]
want: {"says": true}
---
id: r18-040
topic: life
lang: en
lines: ["I was at 31.", "Cast Reanimate targeting the Elesh Norn, Grand Cenobite in Pat's yard, it resolved.", "We lost track, what should my life be?"]
want: {"says": 24}
---
id: r18-041
topic: replacement
lang: en
lines: ["I have both Parallel Lives and Anointed Procession", "Raise the Alarm resolves", "how many soldiers am I digging out of the token box?"]
want: {"says": 8}
---
id: r18-042
topic: combat
lang: fr
lines: ["j'attaque avec Ange pourfendeur", "elle bloque avec Faucon de nuit vampire", "elle me dit que le contact mortel va tuer mon ange, elle a raison ?"]
want: {"says": false}
---
id: r18-043
topic: triggers
lang: en
lines: ["Dana's got Rhystic Study out, as usual", "I cast Cultivate and don't pay the 1, then Marco counters it with Negate once her trigger is done", "did Dana get to draw off my spell even though it ended up countered?"]
want: {"says": true}
---
id: r18-044
topic: costs
lang: en
lines: ["Thalia, Guardian of Thraben is on their side.", "I want to Force of Will their spell by pitching a blue card and paying 1 life.", "How much mana do I have to pay on top?"]
want: {"says": 1}
---
id: r18-045
topic: commander
lang: en
lines: ["The Ur-Dragon is chilling in my command zone. How much mana do I need for Shivan Dragon?"]
want: {"says": 5}
---
id: r18-046
topic: combat
lang: en
lines: ["My tiny Typhoid Rats blocked a Colossal Dreadmaw. Do they really kill that huge thing?"]
want: {"says": true}
---
id: r18-047
topic: mana
lang: en
lines: ["I own four Forests on the table and nothing else. Hill Giant costs four, so can I play it?"]
want: {"says": false}
---
id: r18-048
topic: turn
lang: en
lines: ["After two mulligans in a one-on-one game, how many cards do you end up keeping?"]
want: {"says": 5}
---
id: r18-049
topic: stack
lang: en
lines: ["Legacy: I cast Show and Tell, opponent casts Daze", "I'm out of lands but have an uncracked Lotus Petal", "can I use it to pay for Daze?"]
want: {"says": true}
---
id: r18-050
topic: targets
lang: en
lines: ["Villain has Leyline of Sanctity.", "Does the +1 on my Liliana of the Veil make them discard regardless?"]
want: {"says": true}
---
id: r18-051
topic: zones
lang: en
lines: ["Grafdigger's Cage is in play on the other side", "Faithless Looting in my graveyard, three Mountains untapped, my main phase", "flashback possible?"]
want: {"says": false}
---
id: r18-052
topic: combat
lang: fr
lines: ["salut, il m'attaque avec son Ange de Serra", "mon Araignée géante est dégagée, elle a le droit de bloquer ?"]
want: {"says": true}
---
id: r18-053
topic: triggers
lang: en
lines: ["I cast Lightning Bolt with Monastery Swiftspear on board", "opp Spell Pierces it and I don't pay", "is Swifty still getting the prowess bump?"]
want: {"says": true}
---
id: r18-054
topic: life
lang: fr
lines: ["Je contrôle Arène phyrexiane et Faucon de nuit vampire.", "J'enchaîne avec Marchand gris d'Asphodèle.", "Mon adversaire perd combien ?"]
want: {"says": 6}
---
id: r18-055
topic: triggers
lang: en
lines: ["Guide of Souls in play and no energy yet", "I cast Ocelot Pride, then Raise the Alarm", "energy count?"]
want: {"says": 3}
---
id: r18-056
topic: stack
lang: en
lines: ["My friend played Shivan Dragon last turn and it's on the table now", "I just drew Cancel!!", "can I use it on the dragon"]
want: {"says": false}
---
id: r18-057
topic: triggers
lang: fr
lines: ["En face il y a un Surineur de Zulaport et des Elfes de Llanowar. Je joue Fureur des dieux.", "Je perds des PV à cause du Surineur ?"]
want: {"says": false}
---
id: r18-058
topic: combat
lang: en
lines: ["hi, second game ever", "i played Centaur Courser on my turn", "now my freind is attacking me with Grizzly Bears", "he says its too new to block. can it block?"]
want: {"says": true}
---
id: r18-059
topic: layers
lang: en
lines: ["Three Llanowar Elves on my side, nothing else, then Craterhoof Behemoth resolves and so does its trigger.", "What size is the Hoof?"]
want: {"says": "9/9"}
---
id: r18-060
topic: sba
lang: en
lines: ["me and my cousin Eli are both at 3 life", "I cast Lightning Strike at him", "he responds with his own Lightning Strike at me", "who wins?"]
want: {"says": "Eli"}
---
id: r18-061
topic: sba
lang: en
lines: ["Both of us are at 2, and I'm the one with Eidolon of the Great Revel. Opponent casts Lightning Bolt at my face.", "Who takes the game?"]
want: {"says": "Player"}
---
id: r18-062
topic: cards
lang: en
lines: ["what number is the mana value of Air Elemental? the symbols confuse me"]
want: {"says": 5}
---
id: r18-063
topic: triggers
lang: en
lines: ["I hard cast Phlage, Titan of Fire's Fury from hand for three, aiming at my opponent. We're both on 20.", "what happens?"]
want: {"facts": [["life", "Player", 23], ["life", "Opponent", 17], ["count", "Player", "graveyard", "Phlage, Titan of Fire's Fury", 1]]}
---
id: r18-064
topic: sacrifice
lang: en
lines: ["Cass controls Sigarda, Host of Herons and a Llanowar Elves, I control Grave Pact. I sac my Sakura-Tribe Elder.", "Must Cass give up a creature?"]
want: {"says": false}
---
id: r18-065
topic: commander
lang: en
lines: ["Muldrotha, the Gravetide is my general. Cast her once from the zone, she died and went back.", "Recast, got Counterspelled, back to the zone again.", "total cost for attempt number three?"]
want: {"says": 10}
---
id: r18-066
topic: deck
lang: en
lines: ["What's the most copies of one nonland card I can put in a regular 60 card deck?"]
want: {"says": 4}
---
id: r18-067
topic: layers
lang: en
lines: ["My artifacts are one Construct token from Urza's Saga, a Springleaf Drum and two Mishra's Baubles. P/T on the Construct please."]
want: {"says": "4/4"}
---
id: r18-068
topic: triggers
lang: en
lines: ["Playing at my brother's, he has Mayhem Devil", "all I did was crack a Treasure for mana", "he wants to ping my Birds of Paradise for that, is he right?"]
want: {"says": true}
---
id: r18-069
topic: targets
lang: en
lines: ["Modern, round 2. I cracked Polluted Delta this turn, then cast Fatal Push on his Thought-Knot Seer. Does it die?"]
want: {"says": true}
---
id: r18-070
topic: stack
lang: en
lines: ["My sister cast Shock on my Grizzly Bears.", "Before it happened I used Giant Growth on them.", "Do my bears live?"]
want: {"says": true}
---
id: r18-071
topic: replacement
lang: en
lines: ["With Chatterfang, Squirrel General out I cast Raise the Alarm. How many tokens is that altogether?"]
want: {"says": 4}
---
id: r18-072
topic: triggers
lang: fr
lines: ["Mes Fourbes de cuisine, sans marqueur, meurent dans une Colère de Dieu. Ils reviennent bien, même si c'est écrit « ne peuvent pas être régénérées » ?"]
want: {"says": true}
---
id: r18-073
topic: costs
lang: en
lines: ["pauper, my graveyard is Brainstorm, Ponder, Counterspell, Thought Scour and two Islands", "how much for Tolarian Terror"]
want: {"says": 3}
---
id: r18-074
topic: mana
lang: en
lines: ["Cast Llanowar Elves just now, this turn.", "Could I tap them right away for green?"]
want: {"says": false}
---
id: r18-075
topic: costs
lang: en
lines: ["sitting at 49 life with Aetherflux Reservoir, can I pay the 50 and take someone down with me"]
want: {"says": false}
---
id: r18-076
topic: triggers
lang: en
lines: ["First Standard event in years, bear with me.", "My Enduring Curiosity is a creature and gets caught in Sunfall.", "Does it return as an enchantment?"]
want: {"says": false}
---
id: r18-077
topic: zones
lang: en
lines: ["My Hill Giant is holding my Bonesplitter.", "The other player casts Unsummon on the giant.", "what happens now?"]
want: {"facts": [["count", "Player", "hand", "Hill Giant", 1], ["count", "Player", "battlefield", "Bonesplitter", 1]]}
---
id: r18-078
topic: layers
lang: fr
lines: ["soirée EDH, on a un doute", "mes Elfes de Llanowar sont équipés de Scinde-os", "j'ai aussi Archidruide elfe", "ça donne quoi comme force/endurance pour les Llanowar ?"]
want: {"says": "4/2"}
---
id: r18-079
topic: combat
lang: en
lines: ["I've taken 6 poison already and I'm on 20 life.", "Glistener Elf attacks me, no blocks, and they Giant Growth it.", "Is that game?"]
want: {"says": true}
---
id: r18-080
topic: mana
lang: en
lines: ["lands are Cabal Coffers, Urborg Tomb of Yawgmoth, 3 Swamps and 2 Forests", "how much black does the Coffers ability add when I activate it?"]
want: {"says": 7}
---
id: r18-081
topic: zones
lang: en
lines: ["I stole Femi's Sun Titan with Control Magic", "then Jo cast Unsummon on it", "who gets the card in hand?"]
want: {"says": "Femi"}
---
id: r18-082
topic: targets
lang: en
lines: ["edh night, Ben's Korvold is wearing Swiftfoot Boots", "I overload Cyclonic Rift", "he reckons hexproof keeps the dragon on the table. does it get bounced or not?"]
want: {"says": true}
---
id: r18-083
topic: sba
lang: en
lines: ["Player A controls The One Ring, cast this turn, and has the protection. Player A is at 2 and casts Thoughtseize on Player B. Does A lose the game?"]
want: {"says": true}
---
id: r18-084
topic: triggers
lang: en
lines: ["Dev has four 1/1 Goblin tokens and a Hill Giant, and 30 life", "I drop Massacre Wurm", "he's doing the math very slowly", "how much life does he lose?"]
want: {"says": 8}
---
id: r18-085
topic: stack
lang: en
lines: ["I Lightning Helix their Ragavan and they sac it to Goblin Bombardment in response.", "Do I gain the 3 anyway?"]
want: {"says": false}
---
id: r18-086
topic: combat
lang: en
lines: ["Ensnaring Bridge player has two cards in hand.", "My Dragon's Rage Channeler has delirium and says it must attack.", "So can it attack?"]
want: {"says": false}
---
id: r18-087
topic: stack
lang: fr
lines: ["Tournoi en boutique, ronde 3. Il joue Lame du destin sur mon Titan solaire.", "En réponse je fais Changenuage dessus.", "Mon titan s'en sort ?"]
want: {"says": true}
---
id: r18-088
topic: damage
lang: fr
lines: ["J'ai une Araignée géante, mon adversaire a des Lions des savanes et des Oiseaux de paradis. Je lance Pyroclasme.", "Il se passe quoi ?"]
want: {"facts": [["count", "Player", "battlefield", "Giant Spider", 1], ["count", "Opponent", "graveyard", "Savannah Lions", 1], ["count", "Opponent", "graveyard", "Birds of Paradise", 1]]}
---
id: r18-089
topic: triggers
lang: en
lines: ["Commander game, everyone still on 40.", "My board is Panharmonicon and Impact Tremors.", "I cast Dragon Fodder.", "What's my opponent's life after all the triggers?"]
want: {"says": 36}
---
id: r18-090
topic: triggers
lang: en
lines: ["Sam wrathed the board while I had Zulaport Cutthroat and two Llanowar Elves. Does Cutthroat get to see the elves die if it's dying at the same time?"]
want: {"says": true}
---
id: r18-091
topic: stack
lang: en
lines: ["Is it legal to cast a counterspell targeting a spell that can't be countered?"]
want: {"says": true}
---
id: r18-092
topic: costs
lang: fr
lines: ["Camille contrôle Thalia, vigile de Thraben.", "Je n'ai qu'une seule Montagne, dégagée, et rien d'autre.", "J'ai de quoi lancer Choc sur Thalia ?"]
want: {"says": false}
---
id: r18-093
topic: life
lang: en
lines: ["I'm on 11.", "My Vampire Nighthawk attacks and a Healer's Hawk blocks it.", "The hawk only has 1 toughness so I'm not sure how the lifelink works. What is my life afterwards?"]
want: {"says": 13}
---
id: r18-094
topic: replacement
lang: en
lines: ["Sacrificing Blightsteel Colossus to Ashnod's Altar puts it where exactly? It's not my commander."]
want: {"says": "library"}
---
id: r18-095
topic: discard
lang: en
lines: ["Inquisition of Kozilek shows me a hand of Force of Will, Murktide Regent, Island and Counterspell. Which card can I take?"]
want: {"says": "Counterspell"}
---
id: r18-096
topic: priority
lang: en
lines: ["On my opponent's turn, their Grizzly Bears has just resolved.", "Who has priority?"]
want: {"says": "Opponent"}
---
id: r18-097
topic: combat
lang: en
lines: ["Arcades, the Strategist has been out a while, and so has my Wall of Omens. Opponent is down to 4 with no blockers", "just the wall swings. lethal?"]
want: {"says": true}
---
id: r18-098
topic: layers
lang: en
lines: ["We just sat down for Commander, I'm at 40, turn one Serra Ascendant. Tell my friends how big it is."]
want: {"says": "6/6"}
---
id: r18-099
topic: timing
lang: fr
lines: ["Peut-on lancer un éphémère pendant l'entretien de l'adversaire ?"]
want: {"says": true}
---
id: r18-100
topic: combat
lang: en
lines: ["I played Mutavault as my land this turn and animated it with another land. Can it swing?"]
want: {"says": false}
---
id: r18-101
topic: mana
lang: fr
lines: ["Avec deux Elfes de Llanowar à côté, mon Archidruide elfe (là depuis trois tours) produit combien de manas ?"]
want: {"says": 3}
---
id: r18-102
topic: triggers
lang: en
lines: ["Teysa Karlov plus Doomed Traveler on my side, and the Traveler gets Shocked. Number of spirits I end up with?"]
want: {"says": 2}
---
id: r18-103
topic: combat
lang: en
lines: ["Fencing Ace has my Holy Strength on it and nobody blocks its attack.", "How much damage does my opponent get in all?"]
want: {"says": 4}
---
id: r18-104
topic: damage
lang: en
lines: ["Draft. I'm at 13 and their Bonecrusher Giant is on the battlefield.", "I kill it with Lightning Strike.", "How much life have I got after that?"]
want: {"says": 11}
---
id: r18-105
topic: replacement
lang: en
lines: ["Torbran, Thane of Red Fell is on my side, so a Lightning Bolt from me to an opponent's face does how much?"]
want: {"says": 5}
---
id: r18-106
topic: abilities
lang: en
lines: ["Opponent controls Teferi, Time Raveler and it's their end step. My Aether Vial is untapped on 2. May I vial in Thalia, Guardian of Thraben?"]
want: {"says": true}
---
id: r18-107
topic: sba
lang: fr
lines: ["Est-ce que Défiguration tue un Myr de sombracier malgré l'indestructible ?"]
want: {"says": true}
---
id: r18-108
topic: damage
lang: en
lines: ["I attacked with Hill Giant and his Giant Spider blocked, and both survived. After combat, still my turn, I cast Shock on the Spider.", "Is that enough to finish it off?"]
want: {"says": true}
---
id: r18-109
topic: lands
lang: en
lines: ["Can you tap a basic land for mana on the same turn you played it?"]
want: {"says": true}
---
id: r18-110
topic: combat
lang: en
lines: ["I attack with Savannah Lions, my opponent blocks with Giant Spider, no tricks. Which one dies?"]
want: {"says": "Savannah Lions"}
---
id: r18-111
topic: triggers
lang: en
lines: ["Does my opponent's Bowmasters trigger off me putting two cards in hand with Stock Up?"]
want: {"says": false}
---
id: r18-112
topic: combat
lang: en
lines: ["We're learning from the box and disagree. I tapped my Llanowar Elves for mana during his turn.", "Now he attacks with Savannah Lions.", "Can the tapped elves block?"]
want: {"says": false}
---
id: r18-113
topic: replacement
lang: en
lines: ["Library's empty, Lab Man is on my board, and I crack Mind Stone to draw. Nobody has a response. Is that the win?"]
want: {"says": true}
---
id: r18-114
topic: layers
lang: fr
lines: ["Il a mis Grenouillifier sur mon Dragon shivân, mais j'ai Antienne glorieuse. Il fait quelle taille maintenant, mon dragon ?"]
want: {"says": "2/2"}
---
id: r18-115
topic: turn
lang: en
lines: ["In a two-player match, does whoever plays first draw a card on their first turn?"]
want: {"says": false}
---
id: r18-116
topic: targets
lang: en
lines: ["Could I stick Rancor on my own Llanowar Elves while they're equipped with Lightning Greaves?"]
want: {"says": false}
---
id: r18-117
topic: triggers
lang: en
lines: ["Yara starts her turn on 22 life.", "My Nekusar, the Mindrazer is on the battlefield.", "What's she on once her draw step is over?"]
want: {"says": 20}
---
id: r18-118
topic: zones
lang: en
lines: ["Where does a sorcery go after it has done its thing?"]
want: {"says": "graveyard"}
---
id: r18-119
topic: triggers
lang: en
lines: ["I've got Beast Whisperer. I Reanimate my Grave Titan. Card from the Whisperer, yes or no?"]
want: {"says": false}
---
id: r18-120
topic: combat
lang: en
lines: ["Isshin, Two Heavens as One stays home while my Hero of Bladehold attacks.", "How many Soldier tokens show up?"]
want: {"says": 4}
---
id: r18-121
topic: sba
lang: en
lines: ["I equip [[Skullclamp]] to my [[Llanowar Elves]]. What happens?"]
want: {"facts": [["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Player", "battlefield", "Skullclamp", 1]]}
---
id: r18-122
topic: layers
lang: en
lines: ["Death's Shadow on my side, me at 9 life", "I cycle Street Wraith", "size of the Shadow?"]
want: {"says": "6/6"}
---
id: r18-123
topic: costs
lang: fr
lines: ["Combien je dois payer pour attaquer avec trois créatures un joueur qui a Prison fantomale ?"]
want: {"says": 6}
---
id: r18-124
topic: timing
lang: en
lines: ["It's my boyfriend's turn and he is attacking. I have Divination and three untapped Islands.", "Is it ok to cast it now to look for help?"]
want: {"says": false}
---
id: r18-125
topic: replacement
lang: en
lines: ["Opp's Containment Priest is out.", "I Ephemerate my Stoneforge Mystic without thinking.", "Where does she finish?"]
want: {"says": "exile"}
---
id: r18-126
topic: commander
lang: fr
lines: ["Partie de Commander entre potes, mon général c'est Sheoldred, l'Apocalypse", "elle se prend un Retour au pays", "j'ai le droit de la remettre en zone de commandement ?"]
want: {"says": true}
---
id: r18-127
topic: combat
lang: fr
lines: ["Mon As de l'escrime porte Rancœur et attaque.", "Julien, qui est à 17, ne bloque pas.", "Il tombe à combien ?"]
want: {"says": 11}
---
id: r18-128
topic: combat
lang: en
lines: ["I have 20 life and a Colossal Dreadmaw is attacking me", "I put a plain 2/2 in front of it and he sends as much at me as he can", "how much life do i have left"]
want: {"says": 16}
---
id: r18-129
topic: targets
lang: en
lines: ["Pauper question, is Guardian of the Guildpact something I can target with Galvanic Blast?"]
want: {"says": false}
---
id: r18-130
topic: replacement
lang: en
lines: ["opp has Dauthi Voidwalker", "my Heartfire Hero gets Fatal Pushed", "do I get the damage from its death trigger"]
want: {"says": false}
---
id: r18-131
topic: triggers
lang: en
lines: ["Kaalia of the Vast attacks and I cheat in Goldspan Dragon tapped and attacking", "table is split on whether Goldspan's attack trigger gives me a treasure. does it?"]
want: {"says": false}
---
id: r18-132
topic: triggers
lang: en
lines: ["Meren of Clan Nel Toth, my end step, I have 2 experience counters", "target is the Eternal Witness in my graveyard", "battlefield or hand?"]
want: {"says": "hand"}
---
id: r18-133
topic: planeswalkers
lang: en
lines: ["Their Karn, the Great Creator is at 5 loyalty.", "They plus him.", "On my turn Goblin Guide attacks Karn unblocked, and after combat I Bolt him too.", "What loyalty is left?"]
want: {"says": 1}
---
id: r18-134
topic: multiplayer
lang: en
lines: ["Tess is the monarch. I poke her with some random 2/2 and she lets it through. Who has the crown after combat?"]
want: {"says": "Player"}
---
id: r18-135
topic: combat
lang: en
lines: ["Am I able to pick one of my opponent's creatures and attack it directly, like in Hearthstone?"]
want: {"says": false}
---
id: r18-136
topic: combat
lang: en
lines: ["Grandpa is at 15", "I attack with Air Elemental, Hill Giant and Grizzly Bears", "he blocks the Hill Giant with Wall of Omens", "What should his dice say now?"]
want: {"says": 9}
---
id: r18-137
topic: targets
lang: en
lines: ["Standard showdown. Their Llanowar Elves just got a Snakeskin Veil, which resolved.", "I've had Nowhere to Run on the battlefield since last turn.", "Can my Go for the Throat target the elf this turn?"]
want: {"says": true}
---
id: r18-138
topic: targets
lang: en
lines: ["Opp's Tarmogoyf is a 2/3 off a land and a creature in the graveyards, no instants anywhere. I Bolt it. Dead?"]
want: {"says": false}
---
id: r18-139
topic: combat
lang: en
lines: ["I blocked Craw Wurm with my Llanowar Elves. The wurm is way bigger. Does the leftover damage hit me?"]
want: {"says": false}
---
id: r18-140
topic: triggers
lang: en
lines: ["Pioneer, my turn, precombat main.", "I've cast Opt, Consider and Lightning Strike.", "The Strike got Negated tho.", "Arclight Phoenix is in the bin.", "Moving to combat, does the bird come back?"]
want: {"says": true}
---
id: r18-141
topic: costs
lang: en
lines: ["Karn, the Great Creator is across from me; I want to crack my Mishra's Bauble.", "Allowed?"]
want: {"says": false}
---
id: r18-142
topic: stack
lang: en
lines: ["They tapped Cavern of Souls, naming Human, for the white in Thalia, Guardian of Thraben. I Force of Will her.", "Is she countered?"]
want: {"says": false}
---
id: r18-143
topic: life
lang: en
lines: ["Vito, Thorn of the Dusk Rose and Rhox Faithmender are both mine", "I play Revitalize and point Vito at Carl, who has 19", "what does Carl drop to?"]
want: {"says": 13}
---
id: r18-144
topic: combat
lang: fr
lines: ["Je pique la Gueuleffroi colossal de Léa avec Acte de trahison avant mon combat, je peux attaquer avec tout de suite ?"]
want: {"says": true}
---
id: r18-145
topic: stack
lang: fr
lines: ["Hugo lance Verdict suprême et je réponds avec Contresort.", "Ça sauve mes Lions des savanes ?"]
want: {"says": false}
---
id: r18-146
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge is my only permanent apart from lands, so he isn't a creature", "I cast Ornithopter", "do my opponents get burned even so?"]
want: {"says": true}
---
id: r18-147
topic: triggers
lang: en
lines: ["Burn mirror.", "My life is 9 and theirs is 12.", "They control Eidolon of the Great Revel.", "I cast Lava Spike at them.", "Once that resolves I Bolt the Eidolon.", "What am I at?"]
want: {"says": 5}
---
id: r18-148
topic: counters
lang: fr
lines: ["J'ai Écailles renforcées et un Frère de bande d'Ajani sans marqueur.", "Je gagne 3 PV avec Hélice d'éclairs sur l'adversaire.", "Ça lui met combien de marqueurs, au chat ?"]
want: {"says": 2}
---
id: r18-149
topic: zones
lang: en
lines: ["My Grizzly Bears had my Holy Strength on it and then got killed by Murder.", "Where do I put the Holy Strength card?"]
want: {"says": "graveyard"}
---
id: r18-150
topic: commander
lang: en
lines: ["What's the starting life total in a normal four-player Commander game?"]
want: {"says": 40}
---
id: r18-151
topic: triggers
lang: en
lines: ["Their Skyclave Apparition exiled my Liliana of the Veil. I finally Bolt the Apparition.", "How large is the Illusion I get?"]
want: {"says": "3/3"}
---
id: r18-152
topic: planeswalkers
lang: en
lines: ["Opponent resolved Narset, Parter of Veils last turn. On my turn I took my normal draw, then cast Divination. How many cards does Divination actually give me?"]
want: {"says": 0}
---
id: r18-153
topic: copies
lang: en
lines: ["Talrand, Sky Summoner on my board, Opt on the stack, and I Twincast the Opt.", "I know I get a drake for Opt and one for Twincast.", "Does the copy make one too?"]
want: {"says": false}
---
id: r18-154
topic: replacement
lang: en
lines: ["Elspeth, Sun's Champion coming down with my Doubling Season already in play, what loyalty does she start at?"]
want: {"says": 8}
---
id: r18-155
topic: combat
lang: en
lines: ["Slickshot Show-Off attacks unblocked and before damage I cast Monstrous Rage on it. How hard does the bird hit?"]
want: {"says": 6}
---
id: r18-156
topic: combat
lang: en
lines: ["Boggart Brute is coming at me and the only creature I have is an untapped Hill Giant, can he stop it by blocking?"]
want: {"says": false}
---
id: r18-157
topic: life
lang: en
lines: ["My opponent, on 10, has a Murktide Regent with three +1/+1 counters. I evoke Solitude and exile it.", "What do they go up to?"]
want: {"says": 16}
---
id: r18-158
topic: commander
lang: en
lines: ["My commander is Krenko, Mob Boss.", "Is Boros Charm ok in the 99 if I have no way to make white?"]
want: {"says": false}
---
id: r18-159
topic: stack
lang: en
lines: ["This turn I cast Pyretic Ritual, Manamorphose and Desperate Ritual, and my opponent cast Opt. Now Grapeshot, everything at their face.", "How much damage in total?"]
want: {"says": 5}
---
id: r18-160
topic: costs
lang: en
lines: ["Counting up the table: I have 2 creatures, Ana has 3, Bo has 1. What does Blasphemous Act cost me, total mana?"]
want: {"says": 3}
---
id: r18-161
topic: targets
lang: fr
lines: ["petite question, ma Lame du destin peut cibler son Titan des tombes ou pas"]
want: {"says": false}
---
id: r18-162
topic: combat
lang: en
lines: ["Serra Angel attacked on my turn and it has vigilance, so when my opponent attacks next turn will she be able to block?"]
want: {"says": true}
---
id: r18-163
topic: commander
lang: en
lines: ["If a player gains life, does that wipe any of the commander damage they've taken?"]
want: {"says": false}
---
id: r18-164
topic: life
lang: en
lines: ["Started the turn on 20.", "Cracked Bloodstained Mire for Blood Crypt, untapped.", "Then Thoughtseize.", "My pad says 16, opp's says 15. What's the right number?"]
want: {"says": 15}
---
id: r18-165
topic: commander
lang: en
lines: ["Does a commander that would be shuffled into its owner's library have the option of going to the command zone instead?"]
want: {"says": true}
---
id: r18-166
topic: layers
lang: en
lines: ["my Blightsteel Colossus got hit with Kenrith's Transformation lol", "it's still carrying my Bonesplitter though", "stats?"]
want: {"says": "5/3"}
---
id: r18-167
topic: zones
lang: fr
lines: ["Ma Rancœur était sur mes Elfes de Llanowar, qui viennent de prendre une Foudre.", "Elle finit où, la Rancœur ?"]
want: {"says": "hand"}
---
id: r18-168
topic: control
lang: fr
lines: ["Manon a pris le Dragon shivân de Lucas avec Acte de trahison.", "Puis elle a lancé Changenuage dessus.", "Au tour suivant, qui contrôle le dragon ?"]
want: {"says": "Manon"}
---
id: r18-169
topic: triggers
lang: fr
lines: ["J'ai une Garde des âmes en jeu. C'est mon adversaire qui pose des Elfes de Llanowar.", "Je gagne quand même un point de vie ?"]
want: {"says": true}
---
id: r18-170
topic: counters
lang: en
lines: ["Mossborn Hydra has its one counter.", "I play Evolving Wilds, let the trigger resolve, then crack it for a Forest.", "How many counters are on it at the end?"]
want: {"says": 4}
---
id: r18-171
topic: targets
lang: fr
lines: ["Négation sur un Dragon shivân en train d'être lancé, c'est possible ?"]
want: {"says": false}
---
id: r18-172
topic: sba
lang: fr
lines: ["À partir de combien de marqueurs poison on perd la partie ?"]
want: {"says": 10}
---
id: r18-173
topic: triggers
lang: en
lines: ["Opponent casts Deep-Cavern Bat, and with the enters trigger on the stack I Shock the Bat. They want to take my Sunfall. Where is Sunfall when the trigger's done?"]
want: {"says": "hand"}
---
id: r18-174
topic: stack
lang: en
lines: ["Priya casts Collected Company. Noah responds with Spell Queller, which resolves, and its trigger targets the Company.", "Priya responds with Fatal Push on Noah's Llanowar Elves.", "Of what's on the stack, which card resolves next?"]
want: {"says": "Fatal Push"}
---
id: r18-175
topic: layers
lang: en
lines: ["Iris controls Elesh Norn, Grand Cenobite.", "I control Glorious Anthem and a Serra Angel.", "What's the Angel's power and toughness with both of those going?"]
want: {"says": "3/3"}
---
id: r18-176
topic: combat
lang: en
lines: ["Pod of four.", "My 4/4 flyer attacks Joel.", "Kim, who isn't being attacked, has an untapped Giant Spider and offers to block for him.", "Is that a legal block?"]
want: {"says": false}
---
id: r18-177
topic: tournament
lang: en
lines: ["Max sideboard size in constructed?"]
want: {"says": 15}
---
id: r18-178
topic: lands
lang: en
lines: ["Already dropped two lands on this turn of mine with Azusa, Lost but Seeking in play, still main phase, stack's empty.", "Room for a third?"]
want: {"says": true}
---
id: r18-179
topic: planeswalkers
lang: en
lines: ["During my opponent's declare attackers step I flash in The Wandering Emperor. Can I minus two right then on their tapped Sheoldred, the Apocalypse?"]
want: {"says": true}
---
id: r18-180
topic: costs
lang: en
lines: ["Leyline Binding with only a Raugrin Triome and an Overgrown Tomb for lands costs how many mana?"]
want: {"says": 1}
---
id: r18-181
topic: mana
lang: en
lines: ["There's a Collector Ouphe across the table. My Sol Ring still works because it's a mana ability, doesn't it?"]
want: {"says": false}
---
id: r18-182
topic: zones
lang: en
lines: ["My Animate Dead brought back my Grave Titan a few turns ago. Now Wes blows up the Animate Dead with Naturalize.", "Where does the Titan wind up?"]
want: {"says": "graveyard"}
---
id: r18-183
topic: commander
lang: en
lines: ["With partner commanders, is the tax tracked separately for each one?"]
want: {"says": true}
---
id: r18-184
topic: combat
lang: en
lines: ["opp cast Fog during my attack", "my attacker is Questing Beast, unblocked, they're at 4", "do I still kill them?"]
want: {"says": true}
---
id: r18-185
topic: combat
lang: en
lines: ["Smuggler's Copter has been on my side since last turn.", "I just cast Savannah Lions.", "Opponent called a judge when I tapped the Lions to crew. Is the crew legal?"]
want: {"says": true}
---
id: r18-186
topic: replacement
lang: en
lines: ["Hugo resolves Heroic Intervention to protect his Colossal Dreadmaw", "but my Farewell is still on the stack underneath, creature mode", "does the dino survive"]
want: {"says": false}
---
id: r18-187
topic: mana
lang: en
lines: ["Theo owns the Urborg, Tomb of Yawgmoth, not me, but can my Reliquary Tower tap for black anyway?"]
want: {"says": true}
---
id: r18-188
topic: commander
lang: en
lines: ["Counting the commander, how many cards does an EDH deck have to be?"]
want: {"says": 100}
---
id: r18-189
topic: triggers
lang: en
lines: ["Bloodbraid Elf cascades me into Lightning Bolt", "opp has Teferi, Time Raveler and is shaking his head", "do I get to cast the Bolt?"]
want: {"says": false}
---
id: r18-190
topic: stack
lang: en
lines: ["kitchen table argument!! I activated Prodigal Pyromancer at dad, who's on 1", "he Murdered the pyromancer in response", "does he still take the point and lose"]
want: {"says": true}
---
id: r18-191
topic: costs
lang: en
lines: ["Trinisphere untapped, and I've got Goblin Electromancer.", "what am I paying for Manamorphose in total?"]
want: {"says": 3}
---
id: r18-192
topic: turn
lang: en
lines: ["Last turn I gave my Centaur Courser a Giant Growth.", "It's my opponent's turn now, how big is the centaur?"]
want: {"says": "3/3"}
---
id: r18-193
topic: triggers
lang: en
lines: ["Torpor Orb is out on Mei's side", "I have five Llanowar Elves and slam Craterhoof because I forgot about it", "do my guys get the pump at all?"]
want: {"says": false}
---
id: r18-194
topic: triggers
lang: en
lines: ["I'm at 14, opp has Sheoldred, the Apocalypse", "I resolve Brainstorm, not my finest moment", "life total?"]
want: {"says": 8}
---
id: r18-195
topic: commander
lang: en
lines: ["Ugh, Oli landed Drannith Magistrate on turn two.", "My commander Meren of Clan Nel Toth is in the command zone and I've got the four mana in the right colours.", "Any way I'm allowed to just cast her on my turn?"]
want: {"says": false}
---
id: r18-196
topic: costs
lang: en
lines: ["I control my commander, Talrand, Sky Summoner, and every land I own is tapped. Jules aims Doom Blade at him.", "Deflecting Swat is in my hand, castable?"]
want: {"says": true}
---
id: r18-197
topic: layers
lang: en
lines: ["I have a Tarmogoyf with no counters and my opponent resolves Dress Down.", "What happens to it?"]
want: {"facts": [["count", "Player", "graveyard", "Tarmogoyf", 1]]}
---
id: r18-198
topic: stack
lang: en
lines: ["Judge! Opp has Chalice of the Void on 2 and a Tarmogoyf.", "I cast Abrupt Decay on the Goyf.", "Will my Decay resolve?"]
want: {"says": true}
---
id: r18-199
topic: triggers
lang: en
lines: ["Smothering Tithe is mine. Gus is my only opponent left and he casts Wheel of Fortune, tapped out so he pays for nothing. How many Treasures?"]
want: {"says": 7}
---
id: r18-200
topic: combat
lang: en
lines: ["my Youthful Knight attacks", "she blocks with Grizzly Bears", "bears have 2 power and my knight only has 1 toughness so does my knight die?"]
want: {"says": false}
