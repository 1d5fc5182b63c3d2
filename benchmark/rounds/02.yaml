# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r02-001
topic: tokens
lang: en
lines: ["Token deck is doing its thing: I have both Parallel Lives and Anointed Procession and I resolve Hordeling Outburst. How many goblins?"]
want: {"says": 12}
---
id: r02-002
topic: targeting
lang: en
lines: ["Somebody put Whispersilk Cloak on a Colossal Dreadmaw and it's been beating us up for three turns.", "Will my Wrath of God take care of it?"]
want: {"says": true}
---
id: r02-003
topic: layers
lang: en
lines: ["I have just two Llanowar Elves on board and hard cast Craterhoof Behemoth. How big is each elf once the trigger resolves?"]
want: {"says": "4/4"}
---
id: r02-004
topic: keywords
lang: fr
lines: ["Le contact mortel suffit-il à tuer une créature indestructible ?"]
want: {"says": false}
---
id: r02-005
topic: mana
lang: en
lines: ["hi! I just put down Llanowar Elves this turn", "can I tap it for green straight away?"]
want: {"says": false}
---
id: r02-006
topic: triggers
lang: en
lines: ["I control Eidolon of the Great Revel and cast my own Lava Spike at the opponent. He says I take 2 as well. Correct?"]
want: {"says": true}
---
id: r02-007
topic: triggers
lang: en
lines: ["FNM question. I have Orcish Bowmasters on the battlefield and my opponent takes their normal draw for the turn. Do I get a ping?"]
want: {"says": false}
---
id: r02-008
topic: targeting
lang: en
lines: ["I cast Inquisition of Kozilek", "their hand is Force of Will and two Islands", "Force can be cast for free, so can I take it?"]
want: {"says": false}
---
id: r02-009
topic: triggers
lang: en
lines: ["Kim has Mayhem Devil. I'm the one who cracks a Treasure, not her.", "She claims she gets a ping off it. Is she right?"]
want: {"says": true}
---
id: r02-010
topic: zones
lang: en
lines: ["I brought back my own Serra Angel with Animate Dead", "a turn later Fran Naturalizes the Animate Dead", "where's the Angel now?"]
want: {"says": "graveyard"}
---
id: r02-011
topic: targeting
lang: en
lines: ["My opponent controls Guardian of the Guildpact", "I've got six snow lands and a Skred", "can I target it"]
want: {"says": false}
---
id: r02-012
topic: mana
lang: en
lines: ["all I have are four Forests", "the card in my hand is Hill Giant, it costs four", "so can I play it?"]
want: {"says": false}
---
id: r02-013
topic: commander
lang: en
lines: ["EDH night. I'm sitting pretty at 58 life but Nora's commander Gishath has already hit me for 14 in combat.", "Here he comes again, no buffs, and I have no blockers.", "Am I dead?"]
want: {"says": true}
---
id: r02-014
topic: combat
lang: en
lines: ["Sorry if this is dumb, but can a tapped creature block?"]
want: {"says": false}
---
id: r02-015
topic: combat
lang: en
lines: ["my big Colossal Dreadmaw attacked and got blocked by a tiny Typhoid Rats. my son says the dinosaur dies, is that true??"]
want: {"says": true}
---
id: r02-016
topic: commander
lang: en
lines: ["Edgar Markov is still in my command zone, haven't cast him all game", "I cast Vampire Nighthawk and Jo Counterspells it", "do I get the 1/1 vampire anyway"]
want: {"says": true}
---
id: r02-017
topic: counters
lang: en
lines: ["I have Ajani's Pridemate", "I cast Revitalize and gain 3 life", "how big does the cat get? I wasn't sure if it's one counter or three"]
want: {"says": "3/3"}
---
id: r02-018
topic: combat
lang: en
lines: ["I have Ensnaring Bridge and no cards in hand. Opponent wants to attack with a lone Noble Hierarch that he's had all game. Is that a legal attack?"]
want: {"says": true}
---
id: r02-019
topic: costs
lang: en
lines: ["three player game, I have 2 creatures", "Alice has 3", "Bob has 1", "what does Blasphemous Act cost me, total mana?"]
want: {"says": 3}
---
id: r02-020
topic: zones
lang: fr
lines: ["Ma Rancœur est sur mes Elfes de Llanowar", "l'adversaire tue les elfes avec Poussée fatale", "elle finit dans quelle zone, la Rancœur ?"]
want: {"says": "hand"}
---
id: r02-021
topic: targeting
lang: en
lines: ["My opponent cast Murktide Regent for just UU, delving five.", "Can I Spell Snare it since they paid two?"]
want: {"says": false}
---
id: r02-022
topic: triggers
lang: en
lines: ["Tess controls Purphoros, God of the Forge", "I cast Llanowar Elves and she says Purphoros shocks me for that. does it trigger?"]
want: {"says": false}
---
id: r02-023
topic: triggers
lang: en
lines: ["I'm at 20, opp has Sheoldred, the Apocalypse", "main phase I resolve Brainstorm", "what am I at?"]
want: {"says": 14}
---
id: r02-024
topic: targeting
lang: en
lines: ["my Gishath is wearing Swiftfoot Boots", "Marcus overloads Cyc Rift, because of course he does", "does Gishath get bounced even with hexproof?"]
want: {"says": true}
---
id: r02-025
topic: mana
lang: en
lines: ["My lands are Cabal Coffers, Urborg, Tomb of Yawgmoth, two Swamps and two Forests.", "I pay the 2 and tap Coffers. How much black does it add?"]
want: {"says": 6}
---
id: r02-026
topic: triggers
lang: en
lines: ["Last two standing: I'm at 5 with Nekusar, the Mindrazer, opponent is at 2.", "I pass, and he goes to his draw step.", "Who wins?"]
want: {"says": "Player"}
---
id: r02-027
topic: replacement
lang: en
lines: ["Torbran's on my battlefield, I Bolt Jake's face. how much does he take"]
want: {"says": 5}
---
id: r02-028
topic: timing
lang: en
lines: ["they have 3feri (Teferi, Time Raveler) out", "on their turn they cast Supreme Verdict", "can I respond with Boros Charm?"]
want: {"says": false}
---
id: r02-029
topic: winning
lang: fr
lines: ["Je suis à 1 PV avec mon Arène phyrexiane, mon adversaire est à 2.", "Mon entretien commence et personne ne fait rien.", "Qui gagne la partie ?"]
want: {"says": "Opponent"}
---
id: r02-030
topic: combat
lang: en
lines: ["Draft, match two.", "I attacked with Centaur Courser.", "He blocked with Wind Drake.", "Before damage I Shocked the Drake.", "Does my Courser hit him now?"]
want: {"says": false}
---
id: r02-031
topic: combat
lang: en
lines: ["I attack with Questing Beast, opponent is at 4 with no blockers and casts Fog. Is he dead anyway?"]
want: {"says": true}
---
id: r02-032
topic: combat
lang: fr
lines: ["J'attaque avec mon Ange de Serra", "mon pote veut bloquer avec son Mur d'augures", "il a le droit ?"]
want: {"says": false}
---
id: r02-033
topic: life
lang: en
lines: ["Turn one from 20: Polluted Delta, crack it, Watery Grave untapped, Thoughtseize them. My life total?"]
want: {"says": 15}
---
id: r02-034
topic: targeting
lang: fr
lines: ["je lance Contrainte, en face il n'a que Ange de Serra et deux Plaines en main. je peux lui faire défausser l'ange ?"]
want: {"says": false}
---
id: r02-035
topic: life
lang: fr
lines: ["je suis à 10 pv", "l'adversaire fait Retour au pays sur mon Gueuleffroi colossal", "je monte à combien ?"]
want: {"says": 16}
---
id: r02-036
topic: combat
lang: en
lines: ["Slickshot Show-Off on my side", "I Bolt my opponent's face", "then Opt", "attack with Slickshot, no blocks", "nothing else after that", "how much damage did they take this turn in total?"]
want: {"says": 8}
---
id: r02-037
topic: triggers
lang: fr
lines: ["salut, on n'est pas d'accord à la table", "j'ai un Surineur de Zulaport", "et des Elfes de Llanowar", "Camille fait Chemin vers l'exil sur les elfes", "le Surineur se déclenche ?"]
want: {"says": false}
---
id: r02-038
topic: keywords
lang: fr
lines: ["Mon Louveteau sans marqueur vient de se manger un Choc. Il revient en combien/combien ?"]
want: {"says": "2/2"}
---
id: r02-039
topic: lands
lang: en
lines: ["Do lands count as spells when you play them?"]
want: {"says": false}
---
id: r02-040
topic: stack
lang: en
lines: ["Nick casts Cultivate", "Bea responds with Arcane Denial on it", "and I Swan Song the Denial", "which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r02-041
topic: triggers
lang: en
lines: ["Ada has Smothering Tithe. I Brainstorm and I'm not paying for any of it lol. How many Treasures does she make?"]
want: {"says": 3}
---
id: r02-042
topic: abilities
lang: fr
lines: ["Hugo m'attaque avec son Gueuleffroi colossal. Mon Assassin royal, dégagé, est là depuis trois tours : ai-je le droit de le détruire avant les blessures ?"]
want: {"says": true}
---
id: r02-043
topic: triggers
lang: en
lines: ["Dana paid the 1 for my Rhystic Study on her first spell. Now she's casting a second one, Cultivate, same turn.", "Does Rhystic trigger again?"]
want: {"says": true}
---
id: r02-044
topic: combat
lang: en
lines: ["Standard showdown: opp at 15 with nothing to block, my Unstoppable Slasher connects. What's he on after the trigger?"]
want: {"says": 6}
---
id: r02-045
topic: layers
lang: en
lines: ["Victor put Kenrith's Transformation on my Avacyn, Angel of Hope", "next turn he adds Elesh Norn, Grand Cenobite to his board", "what are my poor elk's stats?"]
want: {"says": "1/1"}
---
id: r02-046
topic: combat
lang: en
lines: ["Can I attack my opponent's creatures directly, like in Hearthstone?"]
want: {"says": false}
---
id: r02-047
topic: timing
lang: en
lines: ["It's my opponent's turn and I have three untapped Islands and Divination in my hand. Can I cast it now so the mana isn't wasted?"]
want: {"says": false}
---
id: r02-048
topic: turn
lang: en
lines: ["In a two player match, does the person on the play draw a card on their first turn?"]
want: {"says": false}
---
id: r02-049
topic: targeting
lang: en
lines: ["opponent has Leyline of Sanctity", "I have Grapeshot as my first spell and want to aim it at their Dark Confidant instead", "allowed?"]
want: {"says": true}
---
id: r02-050
topic: triggers
lang: en
lines: ["I have Young Pyromancer", "cast Opt", "opponent Spell Pierces it and I can't pay", "still get an Elemental?"]
want: {"says": true}
---
id: r02-051
topic: life
lang: en
lines: ["Burn mirror, game three", "I'm at 3 and he's on 12", "opp Skullcracks me", "in response I Lightning Helix him", "he has nothing else", "do I lose?"]
want: {"says": false, "facts": [["life", "Player", 3]]}
---
id: r02-052
topic: lands
lang: fr
lines: ["on peut poser combien de terrains par tour normalement ?"]
want: {"says": 1}
---
id: r02-053
topic: abilities
lang: en
lines: ["Opp's Pithing Needle names Noble Hierarch", "mine's been in play since turn one and is untapped", "can it still make mana?"]
want: {"says": true}
---
id: r02-054
topic: combat
lang: fr
lines: ["Partie de Commander, Marc a Prison fantomale.", "Je n'ai que 3 manas disponibles.", "Puis-je l'attaquer avec mes deux Grizzlis ?"]
want: {"says": false}
---
id: r02-055
topic: mulligan
lang: en
lines: ["After two mulligans in a 1v1 match, how many cards does a player keep in hand?"]
want: {"says": 5}
---
id: r02-056
topic: combat
lang: en
lines: ["I attacked with Youthful Knight", "he blocked with his Grizzly Bears", "my card says first strike. Does my knight make it out alive?"]
want: {"says": true}
---
id: r02-057
topic: replacement
lang: fr
lines: ["Mon adversaire a lancé Brouillard ce tour-ci.", "Après le combat je lui envoie Choc dans la tête.", "Les blessures sont prévenues ?"]
want: {"says": false}
---
id: r02-058
topic: combat
lang: en
lines: ["is a creature with flying allowed to block one that doesn't have flying"]
want: {"says": true}
---
id: r02-059
topic: triggers
lang: en
lines: ["I have Tatyova, Benthic Druid and an Evolving Wilds that's been sitting there", "on Cole's turn I crack it for an Island", "does Tatyova draw me a card even though it's not my turn?"]
want: {"says": true}
---
id: r02-060
topic: keywords
lang: en
lines: ["I play Prey Upon so my Centaur Courser fights her Grizzly Bears", "which one dies?"]
want: {"says": "Grizzly Bears"}
---
id: r02-061
topic: layers
lang: en
lines: ["I've got Soul-Scar Mage.", "I Shock my opponent's Serra Angel.", "Next turn, how big is the Angel?"]
want: {"says": "2/2"}
---
id: r02-062
topic: life
lang: en
lines: ["im on 14 life", "i attack with healers hawk and it isnt blocked", "whats my life after"]
want: {"says": 15}
---
id: r02-063
topic: tokens
lang: en
lines: ["Opponent has a 4/4 Angel token and I Petty Theft it", "he picked it up like he's going to replay it. does the token stay in his hand?"]
want: {"says": false}
---
id: r02-064
topic: triggers
lang: en
lines: ["Carl has three 1/1 Soldier tokens and a Serra Angel. I slam Massacre Wurm. How much life does Carl lose?"]
want: {"says": 6}
---
id: r02-065
topic: commander
lang: en
lines: ["Does gaining life reduce the commander damage a player has already taken?"]
want: {"says": false}
---
id: r02-066
topic: costs
lang: en
lines: ["I have five Mountains and tap them all for Blaze at my opponent. I don't really get the X. How much damage can it do?"]
want: {"says": 4}
---
id: r02-067
topic: targeting
lang: en
lines: ["opp's only creature is Gladecover Scout", "I minus two my Liliana of the Veil, who's at 3, targeting him", "hexproof or not, does it get sacrificed?"]
want: {"says": true}
---
id: r02-068
topic: winning
lang: en
lines: ["library is empty, I have Lab Man on the battlefield", "cast Divination, nobody has a response", "is that a win for me?"]
want: {"says": true}
---
id: r02-069
topic: stack
lang: en
lines: ["Judge! Opponent has Chalice on 2. I cast Abrupt Decay targeting the Chalice of the Void. Does it get destroyed?"]
want: {"says": true}
---
id: r02-070
topic: turn
lang: en
lines: ["How many cards am I allowed to keep in my hand at the end of my turn?"]
want: {"says": 7}
---
id: r02-071
topic: commander
lang: en
lines: ["If a commander gets milled, is its owner allowed to move it from the graveyard to the command zone?"]
want: {"says": true}
---
id: r02-072
topic: stack
lang: fr
lines: ["En tournoi à la boutique, il lance Anneau solaire.", "J'ai Négation et deux Îles dégagées.", "Ça marche sur un artefact ?"]
want: {"says": true}
---
id: r02-073
topic: zones
lang: en
lines: ["Opp casts Anger of the Gods", "I have Kitchen Finks, no counters on it", "what zone is Finks in afterwards?"]
want: {"says": "exile"}
---
id: r02-074
topic: combat
lang: en
lines: ["I attack with Hill Giant, she blocks with her 1/1 Soldier token", "the giant has 3 power so there's 2 left over", "does she take any of that?"]
want: {"says": false}
---
id: r02-075
topic: combat
lang: en
lines: ["Authority of the Consuls on Raj's side", "I cast Goblin Guide in my first main", "it has haste so it can swing this turn, yes?"]
want: {"says": false}
---
id: r02-076
topic: costs
lang: en
lines: ["With Damping Sphere in play I've already cast two spells this turn. How much mana is my Lightning Bolt?"]
want: {"says": 3}
---
id: r02-077
topic: sba
lang: en
lines: ["my friend put Dead Weight on my Savannah Lions", "I've never seen minus numbers before, what happens now?"]
want: {"facts": [["count", "Player", "graveyard", "Savannah Lions", 1]]}
---
id: r02-078
topic: triggers
lang: fr
lines: ["Thomas est à 20.", "J'ai un Gobelin des rues sur la table.", "Je lui mets une Foudre.", "Il lui reste combien de points de vie ?"]
want: {"says": 15}
---
id: r02-079
topic: zones
lang: en
lines: ["Grafdigger's Cage is on their side.", "I flash in Snapcaster Mage targeting Lightning Bolt in my yard.", "Do I get to flash the Bolt back?"]
want: {"says": false}
---
id: r02-080
topic: zones
lang: en
lines: ["Mikaeus, the Unhallowed and a Thragtusk with no counters, both mine. Dad Doom Blades the Thragtusk. Where is it when the dust settles?"]
want: {"says": "battlefield"}
---
id: r02-081
topic: counters
lang: en
lines: ["Doubling Season is on my battlefield", "Walking Ballista, X=3", "how many counters does it come in with?"]
want: {"says": 6}
---
id: r02-082
topic: sba
lang: en
lines: ["Ben has Avacyn, Angel of Hope and thinks he's untouchable. I'm at 31, Toxic Deluge paying 8. Is Avacyn dead?"]
want: {"says": true}
---
id: r02-083
topic: triggers
lang: en
lines: ["Leyline Binding cast for just one mana thanks to full domain, with my Up the Beanstalk in play. Beans trigger?"]
want: {"says": true}
---
id: r02-084
topic: tokens
lang: en
lines: ["Priya owns and controls a Smothering Tithe and I've had enough, so Beast Within on it", "who gets the 3/3?"]
want: {"says": "Priya"}
---
id: r02-085
topic: triggers
lang: en
lines: ["Opponent has Leyline of the Void. My Young Wolf, no counters, eats a Fatal Push. Does undying bring it back?"]
want: {"says": false}
---
id: r02-086
topic: abilities
lang: en
lines: ["Across from me is Karn, the Great Creator.", "I have an untapped Sol Ring in this cube draft. Can I tap it for mana?"]
want: {"says": false}
---
id: r02-087
topic: sba
lang: fr
lines: ["Julien contrôle un Myr de sombracier", "je joue Défiguration dessus", "il part au cimetière malgré l'indestructible ?"]
want: {"says": true}
---
id: r02-088
topic: triggers
lang: fr
lines: ["Je suis à 20 et mon Thragcorne, en jeu depuis longtemps, est ciblé par la Désinvocation adverse.", "Il se passe quoi exactement ?"]
want: {"facts": [["count", "Player", "hand", "Thragtusk", 1], ["life", "Player", 20]]}
---
id: r02-089
topic: commander
lang: en
lines: ["I'm on Meren of Clan Nel Toth tonight.", "I've cast her from the command zone once and she's back there.", "My opponent has a Sphere of Resistance. What's the total mana to recast her?"]
want: {"says": 7}
---
id: r02-090
topic: combat
lang: en
lines: ["Prodigal Pyromancer has been on my side for ages and is holding a Basilisk Collar. if I tap him to ping my brother's Shivan Dragon, is that enough to kill it"]
want: {"says": true}
---
id: r02-091
topic: sba
lang: en
lines: ["Graveyards have only a land and a creature between them, so his Goyf is 2/3", "I Bolt it. does Tarmogoyf die?"]
want: {"says": false}
---
id: r02-092
topic: stack
lang: fr
lines: ["Je lance un Vagabond des pensées", "Inès répond avec Dispersion d'essence", "je pioche mes deux cartes ou pas ?"]
want: {"says": false}
---
id: r02-093
topic: combat
lang: en
lines: ["I have 20 life.", "My sister attacks with Colossal Dreadmaw.", "I block with Giant Spider.", "She puts 4 on the spider and the rest on me.", "What is my life now?"]
want: {"says": 18}
---
id: r02-094
topic: life
lang: en
lines: ["I have Rhox Faithmender and Sanguine Bond, one opponent left", "I cast Kitchen Finks", "then a second Kitchen Finks", "how much life does my opponent lose in all?"]
want: {"says": 8}
---
id: r02-095
topic: counters
lang: en
lines: ["Opponent has three creatures and I have one.", "I resolve Sunfall.", "How many counters go on my Incubator?"]
want: {"says": 4}
---
id: r02-096
topic: layers
lang: en
lines: ["Scooze out with no counters", "I pay GGG to eat Goblin Guide, Lava Spike and Monastery Swiftspear from their graveyard", "stats on Scavenging Ooze?"]
want: {"says": "4/4"}
---
id: r02-097
topic: mana
lang: en
lines: ["Rui has a Collector Ouphe out", "I've got Llanowar Elves from two turns ago, untapped. can those still tap for mana?"]
want: {"says": true}
---
id: r02-098
topic: phasing
lang: en
lines: ["I resolved Teferi's Protection on my turn with a Sun Titan out", "next player goes, casts Farewell, all four modes", "is my Titan exiled?"]
want: {"says": false}
---
id: r02-099
topic: combat
lang: fr
lines: ["je pique le Dragon shivân de Léa avec Acte de trahison, avant mon combat", "je peux attaquer avec tout de suite ?"]
want: {"says": true}
---
id: r02-100
topic: life
lang: en
lines: ["Opponent at 14 controls Murktide Regent with two +1/+1 counters. I evoke Solitude and exile it.", "What do they go to?"]
want: {"says": 19}
---
id: r02-101
topic: counters
lang: fr
lines: ["Avec Écailles renforcées en jeu de mon côté, ma Baliste ambulante lancée pour X=2 arrive avec combien de marqueurs ?"]
want: {"says": 3}
---
id: r02-102
topic: zones
lang: en
lines: ["I stole Emma's Shivan Dragon with Control Magic", "she's salty and Unsummons it", "which zone does the dragon go to?"]
want: {"says": "hand", "facts": [["count", "Emma", "hand", "Shivan Dragon", 1]]}
---
id: r02-103
topic: combat
lang: en
lines: ["My Fencing Ace attacks and nobody blocks. What does double strike make that, how much damage?"]
want: {"says": 2}
---
id: r02-104
topic: stack
lang: en
lines: ["Quick one before the round starts: is it legal to target a spell that can't be countered with a counterspell?"]
want: {"says": true}
---
id: r02-105
topic: combat
lang: en
lines: ["My Blightsteel Colossus attacks and Zoe chumps with Grizzly Bears. I assign the minimum to the bear and trample the rest over. How many poison counters does she get?"]
want: {"says": 9}
---
id: r02-106
topic: stack
lang: en
lines: ["They have Meddling Mage on Thalia, Guardian of Thraben.", "My Aether Vial is untapped with two counters.", "Can I Vial Thalia in?"]
want: {"says": true}
---
id: r02-107
topic: combat
lang: fr
lines: ["Est-ce qu'une créature avec le défenseur a le droit de bloquer ?"]
want: {"says": true}
---
id: r02-108
topic: zones
lang: en
lines: ["When a sorcery has finished doing its thing, where does the card go?"]
want: {"says": "graveyard"}
---
id: r02-109
topic: damage
lang: en
lines: ["Does damage on a creature go away at the end of the turn?"]
want: {"says": true}
---
id: r02-110
topic: zones
lang: en
lines: ["I cast Raise Dead on the Hill Giant in my graveyard. Where do I put the giant?"]
want: {"says": "hand"}
---
id: r02-111
topic: combat
lang: en
lines: ["Their Ragavan is attacking. My only creature is an untapped Brazen Borrower. May I block the monkey?"]
want: {"says": false}
---
id: r02-112
topic: combat
lang: en
lines: ["I attacked with my Serra Angel and my cousin told me to turn her sideways. Does she have to tap?"]
want: {"says": false}
---
id: r02-113
topic: triggers
lang: en
lines: ["I control Grave Pact and Sakura-Tribe Elder", "Will's only creature is a Gladecover Scout", "I sac Steve to go get a Forest", "does Will lose the Scout?"]
want: {"says": true}
---
id: r02-114
topic: layers
lang: fr
lines: ["Antienne glorieuse chez moi", "Croissance gigantesque sur mes Elfes de Llanowar", "ils font quelle taille jusqu'à la fin du tour ?"]
want: {"says": "5/5"}
---
id: r02-115
topic: mana
lang: en
lines: ["I have full Tron assembled, Mine, Power Plant and Tower", "opp resolves Blood Moon. how much mana does my Urza's Tower tap for now?"]
want: {"says": 1}
---
id: r02-116
topic: triggers
lang: en
lines: ["I attack Sam with Kaalia of the Vast and her trigger puts The Ur-Dragon in, tapped and attacking. No other Dragons on my side. Does the Ur-Dragon's attack trigger go off?"]
want: {"says": false}
---
id: r02-117
topic: layers
lang: en
lines: ["Lathril, Blade of the Elves with Blackblade Reforged equipped, I control seven lands. Power and toughness?"]
want: {"says": "9/10"}
---
id: r02-118
topic: zones
lang: en
lines: ["My Centaur Courser was carrying my Bonesplitter", "the centaur got killed by Murder", "where does the axe, I mean the Bonesplitter, go?"]
want: {"says": "battlefield"}
---
id: r02-119
topic: timing
lang: en
lines: ["It's Omar's turn and he controls Grand Abolisher. He casts Craterhoof.", "I'm holding Counterspell with two Islands up, am I able to use it?"]
want: {"says": false}
---
id: r02-120
topic: commander
lang: en
lines: ["what life total does everyone start on in a normal four player Commander game"]
want: {"says": 40}
---
id: r02-121
topic: combat
lang: en
lines: ["Otis swings at me with Baneslayer Angel, we're both on 20", "I activate Maze of Ith on it. what happens?"]
want: {"facts": [["life", "Player", 20], ["life", "Otis", 20]]}
---
id: r02-122
topic: targeting
lang: en
lines: ["Opponent Fatal Pushes my Llanowar Elves", "I respond with Veil of Summer", "is the elf safe?"]
want: {"says": true}
---
id: r02-123
topic: life
lang: fr
lines: ["Je contrôle Arène phyrexiane et rien d'autre à part des Marais, et je pose Marchand gris d'Asphodèle. Mon adversaire perd combien de PV ?"]
want: {"says": 4}
---
id: r02-124
topic: abilities
lang: en
lines: ["My Prodigal Pyromancer has been in play a long time, it's untapped, and it has my opponent's Pacifism on it. May I still tap it to deal 1 damage?"]
want: {"says": true}
---
id: r02-125
topic: triggers
lang: en
lines: ["Opponent plays Deep-Cavern Bat.", "With its trigger on the stack I kill it with Burst Lightning.", "Can he still exile a card from my hand?"]
want: {"says": false}
---
id: r02-126
topic: triggers
lang: fr
lines: ["J'ai une Garde des âmes en jeu et c'est mon adversaire qui pose des Grizzlis.", "Je gagne un point de vie aussi dans ce cas ?"]
want: {"says": true}
---
id: r02-127
topic: combat
lang: fr
lines: ["Mes Grizzlis enchantés par Rancœur attaquent, bloqués par des Oiseaux de paradis. Combien de blessures passent au maximum sur le joueur ?"]
want: {"says": 3}
---
id: r02-128
topic: targeting
lang: en
lines: ["Learning with the starter decks. My opponent has a Vampire Nighthawk.", "Does Doom Blade work on it?"]
want: {"says": false}
---
id: r02-129
topic: triggers
lang: en
lines: ["I have Arclight Phoenix in the graveyard.", "Precombat I cast Opt, Shock and Ledger Shredder, nothing else.", "Go to combat. Does the bird come back?"]
want: {"says": false}
---
id: r02-130
topic: counters
lang: en
lines: ["Glistener Elf is unblocked", "I add Giant Growth", "and a second Giant Growth", "opponent had no poison before. how many counters now?"]
want: {"says": 7}
---
id: r02-131
topic: keywords
lang: en
lines: ["my wife has Sigarda, Host of Herons as her only creature", "I play Fleshbag Marauder. does she have to sac Sigarda"]
want: {"says": false}
---
id: r02-132
topic: layers
lang: en
lines: ["kitchen table elves, and the math is hurting my head", "I have Elvish Archdruid and two Llanowar Elves", "plus Coat of Arms", "my roomate has one Gladecover Scout, no other creatures around", "what size is one of my Llanowars?"]
want: {"says": "5/5"}
---
id: r02-133
topic: planeswalkers
lang: en
lines: ["Can a planeswalker use a loyalty ability the same turn it comes down?"]
want: {"says": true}
---
id: r02-134
topic: zones
lang: en
lines: ["Hugo's Blightsteel Colossus is his only creature", "I make him sacrifice it with Diabolic Edict", "where does it wind up?"]
want: {"says": "library"}
---
id: r02-135
topic: stack
lang: en
lines: ["She cast Shock on my Grizzly Bears", "I used Giant Growth on them before the Shock happened", "do my bears live?"]
want: {"says": true}
---
id: r02-136
topic: combat
lang: en
lines: ["My opponent has 20 life and no creatures", "I attack with Air Elemental and Centaur Courser together", "how much life does he have left?"]
want: {"says": 13}
---
id: r02-137
topic: costs
lang: en
lines: ["Thalia, Guardian of Thraben on the other side, I have zero untapped lands. Can I cast Mishra's Bauble?"]
want: {"says": false}
---
id: r02-138
topic: stack
lang: en
lines: ["I cast Wrath of God, opp Dovin's Vetoes it, I fire Counterspell at the Veto. Does my Wrath resolve?"]
want: {"says": false}
---
id: r02-139
topic: combat
lang: en
lines: ["Wind Drake is attacking me and my Giant Spider is untapped. It doesn't fly but it says reach, so can it block the drake?"]
want: {"says": true}
---
id: r02-140
topic: stack
lang: en
lines: ["Legacy: he activates Wasteland on my Volcanic Island. I tap the Volc and Stifle the ability. Do I keep my land?"]
want: {"says": true}
---
id: r02-141
topic: planeswalkers
lang: en
lines: ["I cast Liliana of the Veil and tick her up", "on their turn they Lightning Strike her", "loyalty left?"]
want: {"says": 1}
---
id: r02-142
topic: costs
lang: en
lines: ["I'm on 3 life with a single Swamp untapped and nothing else. Could I cast Dismember on his Goblin Guide?"]
want: {"says": false}
---
id: r02-143
topic: tokens
lang: en
lines: ["Settle a kitchen table argument: do tokens count as dying when they're destroyed?"]
want: {"says": true}
---
id: r02-144
topic: mana
lang: fr
lines: ["Petite question : le mana non dépensé, ça se garde pour le tour suivant ?"]
want: {"says": false}
---
id: r02-145
topic: combat
lang: fr
lines: ["Mon Ange pourfendeur bloque son Faucon de nuit vampire.", "Il me dit que le contact mortel va le tuer.", "Mon ange survit ?"]
want: {"says": true}
---
id: r02-146
topic: keywords
lang: en
lines: ["I've got a Beast Whisperer out", "Pete casts Farewell choosing creatures", "I respond with Heroic Intervention", "does my Beast Whisperer survive?"]
want: {"says": false}
---
id: r02-147
topic: costs
lang: en
lines: ["I control five artifacts", "Myr Enforcer costs me how much?"]
want: {"says": 2}
---
id: r02-148
topic: triggers
lang: fr
lines: ["J'ai Sheoldred, l'Apocalypse et 20 points de vie", "je résous Divination. du coup mon total, c'est quoi ?"]
want: {"says": 24}
---
id: r02-149
topic: layers
lang: en
lines: ["My Grizzly Bears has Holy Strength on it.", "I also equipped Bonesplitter to it.", "What are its numbers now?"]
want: {"says": "5/4"}
---
id: r02-150
topic: sba
lang: en
lines: ["I equip Skullclamp to my Llanowar Elves. What happens?"]
want: {"facts": [["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Player", "battlefield", "Skullclamp", 1]]}
---
id: r02-151
topic: replacement
lang: en
lines: ["Containment Priest is on my side of the table.", "My opponent Ephemerates his own Mulldrifter.", "Does it stay in exile?"]
want: {"says": true}
---
id: r02-152
topic: winning
lang: en
lines: ["Last turn of extra turns. I'm at 2 and my opponent is at 3, and he controls Eidolon of the Great Revel.", "I cast Lightning Bolt at him.", "Who wins the game?"]
want: {"says": "Opponent"}
---
id: r02-153
topic: targeting
lang: en
lines: ["Sun Titan just came in for me and I'm eyeing the Cultivate in my graveyard. It's only three mana, so can the Titan target it?"]
want: {"says": false}
---
id: r02-154
topic: control
lang: en
lines: ["I cast Control Magic on my opponent's Wurmcoil Engine last turn", "now he taps Homeward Path for its second ability", "who controls the Wurmcoil?"]
want: {"says": "Opponent"}
---
id: r02-155
topic: layers
lang: en
lines: ["my graveyard is Mishra's Bauble, Mountain and Lightning Bolt", "my Ragavan dies", "what size is my Dragon's Rage Channeler now"]
want: {"says": "3/3"}
---
id: r02-156
topic: combat
lang: en
lines: ["The other player is attacking with one Hill Giant.", "I have two untapped Grizzly Bears.", "Am I allowed to block with both of them?"]
want: {"says": true}
---
id: r02-157
topic: zones
lang: en
lines: ["Their Enduring Curiosity is a creature right now and I hit it with Go for the Throat. Once the stack is empty, where is that card?"]
want: {"says": "battlefield"}
---
id: r02-158
topic: triggers
lang: en
lines: ["Commander game, Theo is still on 40", "I have Purphoros, God of the Forge and Impact Tremors", "I cast Dragon Fodder", "nobody responds", "what's Theo at after everything?"]
want: {"says": 34}
---
id: r02-159
topic: triggers
lang: en
lines: ["Pioneer. I'm at 20 and I cast Go for the Throat on my opponent's Bonecrusher Giant.", "What should my life pad say afterwards?"]
want: {"says": 18}
---
id: r02-160
topic: life
lang: en
lines: ["Aetherflux Reservoir has been on my side since last turn", "this turn I cast Sol Ring, it resolves", "then Arcane Signet, resolves too", "then Ornithopter", "total life gained?"]
want: {"says": 6}
---
id: r02-161
topic: keywords
lang: fr
lines: ["Mes Fourbes de cuisine ont déjà un marqueur -1/-1. Elles se prennent un Homicide, est-ce qu'elles reviennent ?"]
want: {"says": false}
---
id: r02-162
topic: combat
lang: en
lines: ["I only started last week. I played Centaur Courser on my turn.", "Now it's my friend's turn and he attacks with Savannah Lions.", "Can my centaur block even though it's new?"]
want: {"says": true}
---
id: r02-163
topic: tokens
lang: en
lines: ["I run Teysa Karlov and she's on the field with my Wurmcoil Engine", "Mia Murders the Wurmcoil", "how many wurm tokens do I end up with?"]
want: {"says": 4}
---
id: r02-164
topic: layers
lang: en
lines: ["Monstrous Rage on my own Monastery Swiftspear, first spell of the turn. What's she attacking as, power and toughness?"]
want: {"says": "5/4"}
---
id: r02-165
topic: lands
lang: en
lines: ["Azusa, Lost but Seeking is out on my side, it's my main phase and I've played two lands so far. Room for a third?"]
want: {"says": true}
---
id: r02-166
topic: keywords
lang: en
lines: ["Anger is in my graveyard and I control three Mountains and three Forests", "main phase one I cast Colossal Dreadmaw", "ok to attack with it right away?"]
want: {"says": true}
---
id: r02-167
topic: zones
lang: fr
lines: ["Je lance Colère de Dieu et Chloé la contre avec Trou de mémoire. Où va ma carte ?"]
want: {"says": "library"}
---
id: r02-168
topic: stack
lang: fr
lines: ["Il cible mon Araignée géante avec Lame du destin", "en réponse je fais Désinvocation sur l'araignée", "quel sort se résout en premier ?"]
want: {"says": "Unsummon"}
---
id: r02-169
topic: targeting
lang: fr
lines: ["Mon adversaire a une Éclaireuse des clairières, avec la défense talismanique. Si je lance Pyroclasme, elle meurt quand même ?"]
want: {"says": true}
---
id: r02-170
topic: stack
lang: en
lines: ["I cast Bloodbraid Elf", "cascade flips Lightning Bolt and I cast it at my opponent", "what resolves first, the Elf or the Bolt?"]
want: {"says": "Lightning Bolt"}
---
id: r02-171
topic: triggers
lang: fr
lines: ["Ma Vive-lance du monastère est sur le champ de bataille", "je lance Foudre sur l'adversaire, il fait Contresort", "la prouesse se déclenche quand meme ?"]
want: {"says": true}
---
id: r02-172
topic: commander
lang: fr
lines: ["Mon commandant c'est Sheoldred, l'Apocalypse", "déjà lancée deux fois depuis la zone de commandement, et elle y est retournée", "ça me fait combien de mana pour la troisième ?"]
want: {"says": 8}
---
id: r02-173
topic: tokens
lang: en
lines: ["I control Kalitas, Traitor of Ghet", "opp has Llanowar Elves, Grizzly Bears and a 1/1 Goblin token", "I cast Pyroclasm", "how many Zombies for me?"]
want: {"says": 2}
---
id: r02-174
topic: triggers
lang: en
lines: ["Vivi Ornitier on my board", "I play Burst Lightning unkicked at my opponent", "how much damage do they take altogether?"]
want: {"says": 3}
---
id: r02-175
topic: combat
lang: en
lines: ["Yusuf attacks me with Lathril, Blade of the Elves", "all I've got is one untapped Wall of Omens", "can the wall get in the way?"]
want: {"says": false}
---
id: r02-176
topic: life
lang: en
lines: ["four player pod, I'm down to 12 and my three opponents are all above 20. Exsanguinate with X=5. What do I go up to?"]
want: {"says": 27}
---
id: r02-177
topic: zones
lang: en
lines: ["I flash back Lingering Souls and my opponent Remands it. Where does the card end up?"]
want: {"says": "exile"}
---
id: r02-178
topic: targeting
lang: en
lines: ["So I moved Lightning Greaves onto my Serra Angel", "now I'd like to put my own Rancor on her too", "legal?"]
want: {"says": false}
---
id: r02-179
topic: sba
lang: en
lines: ["Pauper league. I control Ornithopter, Darksteel Citadel and Bonesplitter", "Galvanic Blast on their Myr Enforcer", "enough to kill it?"]
want: {"says": true}
---
id: r02-180
topic: layers
lang: en
lines: ["I'm at 10 with Death's Shadow in play", "opponent Bolts my face", "how large is the Shadow after that?"]
want: {"says": "6/6"}
---
id: r02-181
topic: winning
lang: en
lines: ["I've got Platinum Angel and 3 life", "Greg hits me in the face with Boros Charm for 4. have I lost?"]
want: {"says": false, "facts": [["life", "Player", -1]]}
---
id: r02-182
topic: triggers
lang: en
lines: ["My board is Panharmonicon and some lands", "I pay full price for Mulldrifter", "how many cards am I drawing here"]
want: {"says": 4}
---
id: r02-183
topic: commander
lang: en
lines: ["Our cEDH guy landed Drannith Magistrate on turn two. My commander Talrand, Sky Summoner is in the command zone and I have plenty of mana. Can I cast him?"]
want: {"says": false}
---
id: r02-184
topic: targeting
lang: en
lines: ["RCQ, game three. my opponent animates Mutavault and attacks", "I point Cut Down at it. is that a legal target?"]
want: {"says": true}
---
id: r02-185
topic: keywords
lang: en
lines: ["Sealed deck. Smuggler's Copter has been on my side since last turn, and I just cast Savannah Lions. Can the summoning sick Lions crew it?"]
want: {"says": true}
---
id: r02-186
topic: triggers
lang: en
lines: ["Lena's Esper Sentinel is staring at me. My first spell this turn is Birds of Paradise. Does that set it off?"]
want: {"says": false}
---
id: r02-187
topic: timing
lang: en
lines: ["With Vedalken Orrery on my board, am I allowed to drop a Day of Judgment during Hannah's end step?"]
want: {"says": true}
---
id: r02-188
topic: winning
lang: en
lines: ["How many poison counters knock a player out in EDH?"]
want: {"says": 10}
---
id: r02-189
topic: stack
lang: en
lines: ["Storm count check: I cast three spells this turn, opponent cast one, and now I cast Grapeshot with everything at his face. Total damage?"]
want: {"says": 5}
---
id: r02-190
topic: triggers
lang: en
lines: ["There's a Torpor Orb across the table and I just resolved Eternal Witness with Sol Ring in my yard. Do I get the Ring back?"]
want: {"says": false}
---
id: r02-191
topic: triggers
lang: en
lines: ["I cast Phlage, Titan of Fire's Fury from hand, trigger aimed at my opponent, both of us at 20. Can you walk me through what happens?"]
want: {"facts": [["life", "Player", 23], ["life", "Opponent", 17], ["count", "Player", "graveyard", "Phlage, Titan of Fire's Fury", 1]]}
---
id: r02-192
topic: life
lang: en
lines: ["We are both at 20. I cast Lightning Bolt at my uncle, then he casts Lightning Helix at me. What is my life total?"]
want: {"says": 17, "facts": [["life", "Player", 17]]}
---
id: r02-193
topic: keywords
lang: en
lines: ["Vandalblast overloaded by the guy on my left, does my Darksteel Citadel go to the graveyard with the rest of the artifacts"]
want: {"says": false}
---
id: r02-194
topic: triggers
lang: en
lines: ["The One Ring is on my side, untapped, with two burden counters. I tap it. How many cards is that?"]
want: {"says": 3}
---
id: r02-195
topic: stack
lang: en
lines: ["Ivy targets my Ashnod's Altar with Krosan Grip", "I wanted to answer with Swan Song, have the blue open", "can I?"]
want: {"says": false}
---
id: r02-196
topic: combat
lang: en
lines: ["Felix has Ghostly Prison and a Liliana of the Veil", "I'm completely tapped out of lands", "can my Hill Giant, which I've had for a few turns, attack Liliana without paying?"]
want: {"says": true}
---
id: r02-197
topic: tokens
lang: en
lines: ["My Skyclave Apparition exiled my opponent's Tarmogoyf earlier.", "Now the Apparition dies to his Bolt.", "Which of us gets the Illusion?"]
want: {"says": "Opponent"}
---
id: r02-198
topic: targeting
lang: en
lines: ["Modern, round 2", "I cracked a Polluted Delta earlier this turn", "now Fatal Push on their Sheoldred, the Apocalypse", "does she die?"]
want: {"says": true}
---
id: r02-199
topic: life
lang: en
lines: ["playing EDH, I'm at 30", "Reanimate on the Craterhoof Behemoth in Luke's graveyard", "where does that leave my life total?"]
want: {"says": 22}
---
id: r02-200
topic: stack
lang: en
lines: ["My friend's Shivan Dragon came into play last turn.", "I just drew Cancel. Can I use it to get rid of the dragon?"]
want: {"says": false}
