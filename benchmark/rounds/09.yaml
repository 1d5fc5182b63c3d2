# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r09-001
topic: triggers
lang: en
lines: ["Amy has Esper Sentinel.", "I cast Sol Ring and paid the 1.", "Same turn I follow up with Arcane Signet.", "Sentinel trigger again?"]
want: {"says": false}
---
id: r09-002
topic: commander
lang: en
lines: ["Lifegain deck across the table is sitting on 88 life", "he's taken 9 commander damage from my Ghalta, Primal Hunger earlier", "Ghalta swings at him again, no blocks", "is he dead?"]
want: {"says": true}
---
id: r09-003
topic: triggers
lang: en
lines: ["So Ollie's on 40 and wheels us with Wheel of Fortune, totally forgetting my Sheoldred, the Apocalypse. What life total does Ollie end up at?"]
want: {"says": 26}
---
id: r09-004
topic: combat
lang: fr
lines: ["Julien m'attaque avec son Dragon shivân", "j'ai un Assassin royal dégagé, en jeu depuis trois tours", "je peux détruire le dragon avant les blessures ?"]
want: {"says": true}
---
id: r09-005
topic: combat
lang: en
lines: ["I played Mutavault last turn.", "This turn I animate it with another land.", "Opponent claims it's summoning sick since it only just became a creature.", "Can it attack?"]
want: {"says": true}
---
id: r09-006
topic: zones
lang: en
lines: ["Rule of Law is in play.", "I cast Bloodbraid Elf and cascade into Lightning Bolt.", "Do I get to cast the Bolt?"]
want: {"says": false}
---
id: r09-007
topic: triggers
lang: en
lines: ["At 8 life with my own Sheoldred, the Apocalypse on board, I resolve Quick Study. Where does that put my life total?"]
want: {"says": 12}
---
id: r09-008
topic: mana
lang: en
lines: ["Shivan Dragon has a 4 and two little fireballs in the corner. How much mana is that altogether?"]
want: {"says": 6}
---
id: r09-009
topic: keywords
lang: en
lines: ["Brash Taunter's indestructible, so my brother insists it never \"takes\" the damage from my Blasphemous Act. Does my Taunter trigger?"]
want: {"says": true}
---
id: r09-010
topic: general
lang: en
lines: ["Under the legend rule, where does the copy of the legendary card that you don't keep go?"]
want: {"says": "graveyard"}
---
id: r09-011
topic: layers
lang: en
lines: ["Death's Shadow size when I'm at 9 and my opponent is at 14? It's my Shadow."]
want: {"says": "4/4"}
---
id: r09-012
topic: layers
lang: en
lines: ["Only a land and a sorcery in the graveyards, so his Goyf is 2/3", "I Bolt it", "dead Goyf?"]
want: {"says": false}
---
id: r09-013
topic: keywords
lang: en
lines: ["Wes casts Krosan Grip on my Ashnod's Altar", "I know it's split second, but am I allowed to sac my Llanowar Elves to the Altar for mana before it resolves?"]
want: {"says": true}
---
id: r09-014
topic: stack
lang: en
lines: ["Judge, my opponent has Chalice of the Void on 1 and just cast his own Lightning Bolt. Is it countered?"]
want: {"says": true}
---
id: r09-015
topic: general
lang: en
lines: ["Is a 12 card sideboard legal in constructed?"]
want: {"says": true}
---
id: r09-016
topic: layers
lang: en
lines: ["Will a Toxic Deluge where I pay 8 life get rid of Beth's Avacyn, Angel of Hope?"]
want: {"says": true}
---
id: r09-017
topic: keywords
lang: en
lines: ["Player A wants to cast Go for the Throat on Player B's Wurmcoil Engine. Is that a legal play?"]
want: {"says": false}
---
id: r09-018
topic: life
lang: en
lines: ["our life pads disagree", "I started at 20", "cracked Bloodstained Mire", "got Blood Crypt untapped", "then Thoughtseized him", "what should I be at?"]
want: {"says": 15}
---
id: r09-019
topic: general
lang: en
lines: ["Do commanders get to attack the turn they're cast, without haste, just because they're commanders?"]
want: {"says": false}
---
id: r09-020
topic: zones
lang: fr
lines: ["Nico a sorti son Colosse de sombracier", "je réponds par Chemin vers l'exil une fois qu'il est en jeu", "il finit dans quelle zone, le colosse ?"]
want: {"says": "exile"}
---
id: r09-021
topic: triggers
lang: en
lines: ["Upkeep, I'm at 19, my Bob flips Force of Will, of course he does", "new life total?"]
want: {"says": 14}
---
id: r09-022
topic: keywords
lang: en
lines: ["It's Hugo's turn and he has Grand Abolisher", "he moves to combat", "I've got a Plains untapped and Swords in hand, can I fire it at the Abolisher?"]
want: {"says": false}
---
id: r09-023
topic: triggers
lang: en
lines: ["I attack with Goblin Guide and the revealed card is a Steam Vents. Who puts it in their hand?"]
want: {"says": "Opponent"}
---
id: r09-024
topic: triggers
lang: en
lines: ["Dana reckons my Smothering Tithe shouldn't count the cards she draws off MY Wheel of Fortune. It triggers for those, doesn't it?"]
want: {"says": true}
---
id: r09-025
topic: costs
lang: en
lines: ["Down to 4 life and desperate. Am I able to pay 6 life for Toxic Deluge?"]
want: {"says": false}
---
id: r09-026
topic: triggers
lang: en
lines: ["I'm on 30 with Llanowar Elves and Birds of Paradise, and the opponent drops Massacre Wurm. Walk me through what happens."]
want: {"facts": [["life", "Player", 26], ["count", "Player", "graveyard", "Birds of Paradise", 1]]}
---
id: r09-027
topic: sba
lang: en
lines: ["library's empty", "Lab Man on my board", "I cast Divination", "Zoe Swords the Maniac in response", "do I win?"]
want: {"says": false}
---
id: r09-028
topic: keywords
lang: en
lines: ["In her first main phase Keiko cast Might of Old Krosa on her Glistener Elf.", "She attacked and I had no blockers.", "I had no poison before; how many counters do I have now?"]
want: {"says": 5}
---
id: r09-029
topic: stack
lang: fr
lines: ["je lance Remue-méninges", "en réponse il joue Foudre sur moi", "c'est quel sort qui se résout en premier ?"]
want: {"says": "Lightning Bolt"}
---
id: r09-030
topic: combat
lang: en
lines: ["I have 20 life", "Max attacks with Hill Giant, Grizzly Bears and Wind Drake", "I block the Bears with my Wall of Wood", "how much life do I have left?"]
want: {"says": 15}
---
id: r09-031
topic: costs
lang: en
lines: ["my lands are Raugrin Triome and Overgrown Tomb, Leyline Binding costs how many mana?"]
want: {"says": 1}
---
id: r09-032
topic: combat
lang: fr
lines: ["j'attaque avec Faucon de nuit vampire, pas de bloqueur", "Mathis lance Brouillard", "je gagne mes 2 points de vie ou pas"]
want: {"says": false}
---
id: r09-033
topic: stack
lang: en
lines: ["Shardless Agent, cascade hits Crashing Footfalls and I cast it", "of those two cards which one resolves first?"]
want: {"says": "Crashing Footfalls"}
---
id: r09-034
topic: costs
lang: fr
lines: ["J'ai ma propre Thalia, vigile de Thraben sur la table", "il me reste une seule Île dégagée", "ça suffit pour lancer Option ?"]
want: {"says": false}
---
id: r09-035
topic: replacement
lang: fr
lines: ["Combien de soldats me donne Sonner l'alerte si je contrôle Saison de dédoublement ?"]
want: {"says": 4}
---
id: r09-036
topic: triggers
lang: en
lines: ["My Phantasmal Image is copying their Baneslayer Angel.", "They target the Image with Giant Growth, of all things.", "What happens to it?"]
want: {"facts": [["count", "Player", "graveyard", "Phantasmal Image", 1]]}
---
id: r09-037
topic: general
lang: fr
lines: ["Le mana qu'on n'a pas dépensé, on le garde pour le tour suivant ?"]
want: {"says": false}
---
id: r09-038
topic: layers
lang: fr
lines: ["Avec quatre Marais et deux Montagnes de mon côté, mon Cheval de cauchemar fait quelle taille ?"]
want: {"says": "4/4"}
---
id: r09-039
topic: stack
lang: en
lines: ["They cast Champion of the Parish using Cavern of Souls on Human.", "I only want to fill my yard: is it even legal to target it with Counterspell?"]
want: {"says": true}
---
id: r09-040
topic: general
lang: en
lines: ["how many cards go in an EDH deck counting the commander"]
want: {"says": 100}
---
id: r09-041
topic: replacement
lang: en
lines: ["Parallel Lives AND Anointed Procession on my board, I cast Raise the Alarm. how many soldiers"]
want: {"says": 8}
---
id: r09-042
topic: replacement
lang: fr
lines: ["Mes Fourbes de cuisine, sans marqueur, prennent une Fureur des dieux.", "La persistance se déclenche ?"]
want: {"says": false}
---
id: r09-043
topic: commander
lang: en
lines: ["My commander Yuriko's been cast from the command zone twice already and is back there now", "my Ornithopter just went unblocked and I've got an Island and a Swamp up, nothing else", "is that enough to ninjutsu her in?"]
want: {"says": true}
---
id: r09-044
topic: keywords
lang: en
lines: ["There's a Pacifism stuck on my Prodigal Pyromancer, who I've had for several turns. Can he still tap to do his 1 damage thing?"]
want: {"says": true}
---
id: r09-045
topic: replacement
lang: en
lines: ["I control Hardened Scales, Branching Evolution and a Grizzly Bears", "Battlegrowth on the bear, and I apply Scales first", "how many counters does it get?"]
want: {"says": 4}
---
id: r09-046
topic: triggers
lang: en
lines: ["Round 2 at FNM. I cast Lava Spike with Swiftspear out, he Spell Pierces and I can't pay. Do I keep the prowess bump?"]
want: {"says": true}
---
id: r09-047
topic: replacement
lang: en
lines: ["I started with Leyline of the Void in play.", "My own Young Wolf, no counters, gets Shocked. Does undying bring it back?"]
want: {"says": true}
---
id: r09-048
topic: combat
lang: en
lines: ["still learning what first strike means", "my Youthful Knight was blocked by a Goblin Piker", "do they both die?"]
want: {"says": false}
---
id: r09-049
topic: combat
lang: en
lines: ["Chaos draft. My Colossal Dreadmaw has Basilisk Collar equipped and is blocked by Wall of Omens.", "What's the most damage I can put on the player?"]
want: {"says": 5}
---
id: r09-050
topic: planeswalkers
lang: en
lines: ["cast Teferi, Hero of Dominaria and plussed right away", "opp then hit him with Lightning Strike", "loyalty left?"]
want: {"says": 2}
---
id: r09-051
topic: layers
lang: en
lines: ["Hammer player has Sigarda's Aid and Memnite, and flashes in Colossus Hammer and attaches it with the trigger.", "Power and toughness on the Memnite?"]
want: {"says": "11/11"}
---
id: r09-052
topic: triggers
lang: fr
lines: ["L'adversaire a renvoyé mon Thragcorne dans ma main avec Désinvocation.", "Il n'est pas mort, mais est-ce que j'ai quand même la bête 3/3 ?"]
want: {"says": true}
---
id: r09-053
topic: combat
lang: en
lines: ["quick one from table 6: Brazen Borrower blocking a Goblin Guide, allowed?"]
want: {"says": false}
---
id: r09-054
topic: commander
lang: fr
lines: ["Sheoldred, l'Apocalypse est ma commandante, déjà lancée trois fois depuis la zone de commandement. La quatrième va me coûter combien ?"]
want: {"says": 10}
---
id: r09-055
topic: stack
lang: en
lines: ["Sam tapped his Prodigal Pyromancer to deal 1 to me.", "I quickly killed it with Shock in response.", "That stops the damage, right?"]
want: {"says": false}
---
id: r09-056
topic: keywords
lang: en
lines: ["opponent's at 4", "precombat I cast Stomp at his face", "attack with a 2/2, he has no blockers", "he casts Fog", "is that still lethal?"]
want: {"says": true}
---
id: r09-057
topic: keywords
lang: fr
lines: ["Avec la révolte, ma Poussée fatale détruit-elle un Vagabond des pensées ?"]
want: {"says": false}
---
id: r09-058
topic: keywords
lang: en
lines: ["cracked my Polluted Delta this turn", "then Push on their Sheoldred, the Apocalypse", "kills her?"]
want: {"says": true}
---
id: r09-059
topic: layers
lang: en
lines: ["With just Llanowar Elves and Elvish Mystic in play I cast Craterhoof. What are the Mystic's stats after the trigger?"]
want: {"says": "4/4"}
---
id: r09-060
topic: triggers
lang: en
lines: ["Win-and-in here. My Dress Down is on the battlefield.", "Opponent, with zero cards in library, resolves Thassa's Oracle.", "Does the Oracle trigger?"]
want: {"says": false}
---
id: r09-061
topic: zones
lang: en
lines: ["I tried to play Shivan Dragon", "my friend said no and showed me Essence Scatter", "where do I put my dragon?"]
want: {"says": "graveyard"}
---
id: r09-062
topic: stack
lang: en
lines: ["I pointed Lightning Helix at a Glistener Elf", "the infect player responded with Vines of Vastwood on it, unkicked", "do I at least gain the 3?"]
want: {"says": false}
---
id: r09-063
topic: control
lang: en
lines: ["The other guy borrowed my Hill Giant with Act of Treason.", "His turn is over now.", "Who controls the Giant?"]
want: {"says": "Player"}
---
id: r09-064
topic: combat
lang: en
lines: ["I have Hellrider and Hero of Bladehold and swing with both", "Hero makes her two Soldiers tapped and attacking", "will Hellrider ping for the Soldiers as well?"]
want: {"says": false}
---
id: r09-065
topic: triggers
lang: en
lines: ["Aristocrats deck.", "I've got Teysa Karlov, Viscera Seer and Doomed Traveler", "I sac the Traveler to the Seer", "number of Spirits I get?"]
want: {"says": 2}
---
id: r09-066
topic: zones
lang: en
lines: ["Does Grafdigger's Cage on their side leave me able to flashback Faithless Looting?"]
want: {"says": false}
---
id: r09-067
topic: keywords
lang: en
lines: ["we're both on 20", "my Vampire Nighthawk attacks and nobody blocks it", "what does my life go to?"]
want: {"says": 22}
---
id: r09-068
topic: commander
lang: en
lines: ["Raj stole my Edgar Markov with Control Magic two turns ago.", "I tap Homeward Path for its second ability.", "The aura's still on him, but is Edgar mine again?"]
want: {"says": true}
---
id: r09-069
topic: sba
lang: en
lines: ["I'm at 3 and cast Lightning Helix at my opponent's face", "he responds by Bolting me", "does the lifegain save me?"]
want: {"says": false}
---
id: r09-070
topic: costs
lang: en
lines: ["opp is on Taxes with Thalia, Guardian of Thraben", "does my Mishra's Bauble really cost me a mana?"]
want: {"says": true}
---
id: r09-071
topic: combat
lang: en
lines: ["Rob chumps my Ghalta, Primal Hunger with his sad robot (Solemn Simulacrum)", "I assign the minimum to the blocker", "how much tramples through to Rob?"]
want: {"says": 10}
---
id: r09-072
topic: combat
lang: fr
lines: ["Mon Ange pourfendeur se fait bloquer par un Faucon de nuit vampire.", "Chloé dit que mon ange s'en sort grâce à l'initiative. Elle a raison ?"]
want: {"says": true}
---
id: r09-073
topic: combat
lang: en
lines: ["Craw Wurm attacks me and I block with Grizzly Bears", "before damage I Unsummon my bears", "do I get hit by the wurm now that nothing's in the way?"]
want: {"says": false}
---
id: r09-074
topic: keywords
lang: en
lines: ["game 3, they cast Anger of the Gods and say it doesn't target so pro red is irrelevant", "will my Kor Firewalker make it through?"]
want: {"says": true}
---
id: r09-075
topic: commander
lang: en
lines: ["EDH, Theo's on 5 poison and 40 life", "I hit him with Skithiryx, unblocked, no pumps", "does that finish him off?"]
want: {"says": false}
---
id: r09-076
topic: general
lang: en
lines: ["Do creatures heal their damage at the end of each turn?"]
want: {"says": true}
---
id: r09-077
topic: costs
lang: en
lines: ["During my own turn opp casts Collected Company", "I'm tapped out holding Force of Negation and a Brainstorm", "pitch and counter, ok?"]
want: {"says": false}
---
id: r09-078
topic: costs
lang: fr
lines: ["Camille se planque derrière sa Prison fantomale", "je veux l'attaquer avec trois gobelins", "ça fait combien de mana à payer en tout ?"]
want: {"says": 6}
---
id: r09-079
topic: general
lang: en
lines: ["prerelease tomorrow, what's the minimum deck size for sealed?"]
want: {"says": 40}
---
id: r09-080
topic: combat
lang: en
lines: ["lol ok so Bolt to the face with my Fiery Emancipation out deals how much"]
want: {"says": 9}
---
id: r09-081
topic: zones
lang: en
lines: ["had Rancor on my Birds of Paradise", "the Birds got Beast Within'd", "once the dust settles where's my Rancor?"]
want: {"says": "hand"}
---
id: r09-082
topic: keywords
lang: en
lines: ["pizza just got here so quick one", "Marco's Korvold is wearing Swiftfoot Boots", "I overload Cyclonic Rift", "does Korvold get bounced too"]
want: {"says": true}
---
id: r09-083
topic: triggers
lang: en
lines: ["I already have Orcish Bowmasters in play when the opponent resolves Brainstorm on my turn. How many triggers?"]
want: {"says": 3}
---
id: r09-084
topic: keywords
lang: en
lines: ["I was at 37 when Yusuf exiled my Wurmcoil Engine with StP. What's my life now?"]
want: {"says": 43}
---
id: r09-085
topic: layers
lang: en
lines: ["Merfolk mirror! I control only Master of the Pearl Trident, and my opponent has Lord of Atlantis. How large is my Master?"]
want: {"says": "3/3"}
---
id: r09-086
topic: zones
lang: en
lines: ["I flash back Lingering Souls and it gets Remanded", "so where does the card go"]
want: {"says": "exile"}
---
id: r09-087
topic: stack
lang: fr
lines: ["il met une Foudre sur ma Garde des âmes, en réponse je fais Changenuage dessus. elle survit ?"]
want: {"says": true}
---
id: r09-088
topic: sba
lang: fr
lines: ["J'ai Elfes de Llanowar et Araignée géante, et l'adversaire lance Pyroclasme. Il se passe quoi ?"]
want: {"facts": [["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Player", "battlefield", "Giant Spider", 1]]}
---
id: r09-089
topic: costs
lang: en
lines: ["I have 2 creatures, Ana has 4 and Dev has 1. What's the total mana for my Blasphemous Act?"]
want: {"says": 2}
---
id: r09-090
topic: combat
lang: en
lines: ["Nina has Propaganda and a Jace Beleren.", "I'm completely tapped out, with a Hill Giant that's been out for ages.", "Can the Giant attack Jace without paying?"]
want: {"says": true}
---
id: r09-091
topic: life
lang: en
lines: ["Graveyard is Mishra's Bauble, Scalding Tarn, Consider and Ragavan. Unholy Heat on their Primeval Titan does how much?"]
want: {"says": 6}
---
id: r09-092
topic: triggers
lang: fr
lines: ["Inès a un Surineur de Zulaport", "elle tue mon Ange de Serra avec Homicide", "est-ce que le Surineur me draine ?"]
want: {"says": false}
---
id: r09-093
topic: triggers
lang: en
lines: ["I have full Tron, one each of Mine, Power Plant and Tower, and no other mana", "villain has Blood Moon", "can I cast Karn Liberated?"]
want: {"says": false}
---
id: r09-094
topic: zones
lang: en
lines: ["Hana has Dauthi Voidwalker.", "My Cultivate resolves.", "Graveyard or exile for the Cultivate?"]
want: {"says": "exile"}
---
id: r09-095
topic: layers
lang: en
lines: ["Last turn I used Titanic Growth on Runeclaw Bear. How big is it on this turn?"]
want: {"says": "2/2"}
---
id: r09-096
topic: zones
lang: en
lines: ["My Savannah Lions was carrying Bonesplitter and got killed by Murder. Where should the Bonesplitter be?"]
want: {"says": "battlefield"}
---
id: r09-097
topic: stack
lang: en
lines: ["I've got Rhystic out", "Omar casts Cultivate and won't pay the 1", "with my trigger still on the stack I Counterspell the Cultivate", "I still get to draw, yeah?"]
want: {"says": true}
---
id: r09-098
topic: zones
lang: en
lines: ["Vik's only creature is Blightsteel Colossus and I hit him with Diabolic Edict. Where does the Colossus go?"]
want: {"says": "library"}
---
id: r09-099
topic: commander
lang: fr
lines: ["En Commander, mon Anneau solaire est au cimetière.", "Je pose Titan solaire.", "Ça marche aussi pour ramener un artefact comme l'Anneau ?"]
want: {"says": true}
---
id: r09-100
topic: stack
lang: en
lines: ["from 20 life I crack Flooded Strand and the opponent Stifles it, what happens now"]
want: {"facts": [["life", "Player", 19], ["count", "Player", "graveyard", "Flooded Strand", 1]]}
---
id: r09-101
topic: general
lang: fr
lines: ["Il faut combien de marqueurs poison pour perdre la partie ?"]
want: {"says": 10}
---
id: r09-102
topic: tokens
lang: en
lines: ["My board: Krenko, Mob Boss, Goblin Chieftain, two goblin tokens.", "I tap Krenko.  How many Goblins do I control afterwards, all told?"]
want: {"says": 8}
---
id: r09-103
topic: keywords
lang: en
lines: ["she taps four for Walking Ballista, X is 2", "is that a legal target for my Spell Snare?"]
want: {"says": false}
---
id: r09-104
topic: keywords
lang: en
lines: ["Grandpa has a Darksteel Myr.", "I played Murder on it, which says destroy.", "Does it go to the graveyard?"]
want: {"says": false}
---
id: r09-105
topic: triggers
lang: en
lines: ["Commander game, nobody's been hit yet", "Mia has Purphoros, God of the Forge out", "she resolves Hordeling Outburst", "what am I on?"]
want: {"says": 34}
---
id: r09-106
topic: costs
lang: en
lines: ["What do I have to pay for Lotus Petal under an untapped Trinisphere?"]
want: {"says": 3}
---
id: r09-107
topic: keywords
lang: fr
lines: ["Ma Colère de Dieu tue bien son Éclaireuse des clairières malgré la défense talismanique ?"]
want: {"says": true}
---
id: r09-108
topic: keywords
lang: en
lines: ["Bogles player has one creature, a Slippery Bogle", "I minus two my Liliana of the Veil targeting him", "must he sacrifice it despite hexproof?"]
want: {"says": true}
---
id: r09-109
topic: combat
lang: en
lines: ["Their Prime Time attacks.", "I put Glissa Sunslayer in front of it.", "No tricks either side.", "Does Glissa live?"]
want: {"says": true}
---
id: r09-110
topic: keywords
lang: en
lines: ["They began the game with Leyline of Sanctity", "turn one Swamp, can I Thoughtsieze them?"]
want: {"says": false}
---
id: r09-111
topic: layers
lang: en
lines: ["my yard: Ornithopter and Wooded Foothills", "their yard: Fatal Push, Lightning Bolt", "we can't agree on the Tarmogoyf, what is it?"]
want: {"says": "4/5"}
---
id: r09-112
topic: general
lang: en
lines: ["can planeswalkers use a loyalty ability the same turn they come down"]
want: {"says": true}
---
id: r09-113
topic: triggers
lang: en
lines: ["Someone cast Damnation while I had Blood Artist and a couple of Saproling tokens.", "Artist is dying at the same time as them, so do I get triggers for the tokens anyway?"]
want: {"says": true}
---
id: r09-114
topic: layers
lang: fr
lines: ["Croissance gigantesque sur mon Ange de Serra, ça résout", "ensuite l'adversaire lui colle Transformation en grenouille", "quelles sont sa force et son endurance ?"]
want: {"says": "4/4"}
---
id: r09-115
topic: stack
lang: en
lines: ["My Inquisition of Kozilek resolves.", "Their hand is Cryptic Command, Path to Exile, Island and Force of Will.", "Which card can I take?"]
want: {"says": "Path to Exile"}
---
id: r09-116
topic: triggers
lang: en
lines: ["finally hit 8 mana and slammed Craterhoof Behemoth", "and then Sasha points at her Torpor Orb", "please tell me I get the pump"]
want: {"says": false}
---
id: r09-117
topic: mana
lang: en
lines: ["lands are Cabal Coffers, Urborg Tomb of Yawgmoth, two Swamps and a Forest. when I activate Coffers how much black does it add?"]
want: {"says": 5}
---
id: r09-118
topic: combat
lang: en
lines: ["Lantern guy has Ensnaring Bridge and one card in hand.", "I'm holding five.", "Can Goblin Guide swing?"]
want: {"says": false}
---
id: r09-119
topic: replacement
lang: en
lines: ["Elspeth, Sun's Champion was already on 4 loyalty when I resolved Doubling Season.", "Now I use her +1.", "Does she go to 6?"]
want: {"says": false}
---
id: r09-120
topic: triggers
lang: en
lines: ["Eli resolves Divination into my Consecrated Sphinx, and I'm taking everything I can. how many cards is that for me?"]
want: {"says": 4}
---
id: r09-121
topic: stack
lang: en
lines: ["Opponent has Serra Angel and casts Wrath of God", "I have Llanowar Elves and answer with Heroic Intervention", "what happens?"]
want: {"facts": [["count", "Player", "battlefield", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Serra Angel", 1]]}
---
id: r09-122
topic: combat
lang: en
lines: ["If my little Llanowar Elves blocks a Craw Wurm, how much of the leftover damage do I take?"]
want: {"says": 0}
---
id: r09-123
topic: combat
lang: fr
lines: ["Je suis à 20.", "Un Gueuleffroi colossal m'attaque.", "Je bloque avec un jeton 2/2.", "Il met le max sur moi.", "Je tombe à combien ?"]
want: {"says": 16}
---
id: r09-124
topic: sba
lang: en
lines: ["Hazoret the Fervent vs my Dismember - she's indestructible but she dies, correct?"]
want: {"says": true}
---
id: r09-125
topic: triggers
lang: en
lines: ["I have Soul Warden and the other player casts Dragon Fodder.", "They're HIS goblins, so how much life would I gain?"]
want: {"says": 2}
---
id: r09-126
topic: keywords
lang: fr
lines: ["Je viens de jouer Archidruide elfe", "je l'équipe des Jambières d'éclair", "il peut s'engager pour du mana ce tour-ci ?"]
want: {"says": true}
---
id: r09-127
topic: life
lang: fr
lines: ["À 20 points de vie, Hugo joue Réanimation sur le Titan des tombes de son cimetière. Il lui en reste combien ?"]
want: {"says": 14}
---
id: r09-128
topic: stack
lang: en
lines: ["Opponent has 3feri (Teferi, Time Raveler) and puts Wrath of God on the stack. Any way I'm allowed to Mana Leak that?"]
want: {"says": false}
---
id: r09-129
topic: zones
lang: en
lines: ["I cast Stomp targeting his Llanowar Elves.", "He sacs them to Village Rites in response.", "What zone is my Bonecrusher Giant in after all that?"]
want: {"says": "graveyard"}
---
id: r09-130
topic: combat
lang: en
lines: ["Hi, sorry if this is dumb. I played Llanowar Elves on my turn just now.", "Now it's my friend's turn and she attacks with Savannah Lions.", "Is my elf allowed to block even though it's new?"]
want: {"says": true}
---
id: r09-131
topic: stack
lang: en
lines: ["My Talrand, Sky Summoner is out when Gus casts Supreme Verdict.", "I Force of Will it.", "Does Talrand survive?"]
want: {"says": false}
---
id: r09-132
topic: triggers
lang: en
lines: ["I took my opponent's Shivan Dragon with Control Magic, and he answers with Generous Gift on the Dragon. Which of us gets the Elephant?"]
want: {"says": "Player"}
---
id: r09-133
topic: general
lang: en
lines: ["how many cards am I allowed to keep in my hand when my turn ends"]
want: {"says": 7}
---
id: r09-134
topic: stack
lang: en
lines: ["Paula casts Demonic Tutor", "I Counterspell it", "Paula Swan Songs my Counterspell", "everybody passes", "which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r09-135
topic: zones
lang: en
lines: ["It's my opponent's end step, Bolt is in my graveyard", "I flash in Snapcaster targeting it", "with a Mountain still up can I flash the Bolt back right now?"]
want: {"says": true}
---
id: r09-136
topic: combat
lang: en
lines: ["My Ragavan attacked Karn, the Great Creator and wasn't blocked.", "Treasure for me?"]
want: {"says": false}
---
id: r09-137
topic: triggers
lang: en
lines: ["Young Pyromancer's in play for me", "I cast Ponder", "opp casts Counterspell on it", "I Daze the Counterspell", "he pays the 1", "how many elementals did I make?"]
want: {"says": 2}
---
id: r09-138
topic: costs
lang: en
lines: ["affinity count check", "I control two Ornithopters, two Darksteel Citadels and a Springleaf Drum", "Thought Monitor is how much mana?"]
want: {"says": 2}
---
id: r09-139
topic: triggers
lang: en
lines: ["burn mirror, only Eidolon of the Great Revel on the table is mine. I cast Goblin Guide. do i take 2 from my own guy"]
want: {"says": true}
---
id: r09-140
topic: life
lang: en
lines: ["Price of Progress resolves while I control two Volcanic Islands, a Wasteland and one basic Island. How much damage do I take?"]
want: {"says": 6}
---
id: r09-141
topic: combat
lang: en
lines: ["my son attacked with Wind Drake which flies, and I have an untapped Giant Spider which doesn't. can the spider get in the way?"]
want: {"says": true}
---
id: r09-142
topic: zones
lang: en
lines: ["A fresh Kitchen Finks of mine gets caught in Supreme Verdict; when the stack is empty again, where is it?"]
want: {"says": "battlefield"}
---
id: r09-143
topic: general
lang: en
lines: ["What life total does everyone start on in a normal four player Commander game?"]
want: {"says": 40}
---
id: r09-144
topic: general
lang: fr
lines: ["Est-ce qu'on a le droit de bloquer un seul attaquant avec deux créatures ?"]
want: {"says": true}
---
id: r09-145
topic: stack
lang: fr
lines: ["jpeux contrer son Titan des tombes avec Négation ?"]
want: {"says": false}
---
id: r09-146
topic: triggers
lang: en
lines: ["Panharmonicon's on my side, graveyard has Sol Ring and Cultivate in it, and I play E-Wit. Can I get both back?"]
want: {"says": true}
---
id: r09-147
topic: general
lang: en
lines: ["can you tap a basic land for mana on the very turn you put it down?"]
want: {"says": true}
---
id: r09-148
topic: mana
lang: fr
lines: ["Sur mon board depuis le tour dernier : Archidruide elfe et deux Elfes de Llanowar.", "En face il y a aussi un elfe.", "L'Archidruide produit combien de manas verts ?"]
want: {"says": 3}
---
id: r09-149
topic: triggers
lang: en
lines: ["Opp's Banishing Light enters, trigger targets my Tarmogoyf", "I Disenchant the Light with that trigger on the stack", "he says Goyf now stays exiled forever", "is he right"]
want: {"says": false}
---
id: r09-150
topic: triggers
lang: en
lines: ["Tess ramped out Avenger of Zendikar with 6 lands and a Sol Ring", "Plants, how many does she make?"]
want: {"says": 6}
---
id: r09-151
topic: combat
lang: en
lines: ["I put Giant Growth on Fencing Ace and then attacked with him.", "My sister didn't block.", "How much life does she lose altogether?"]
want: {"says": 8}
---
id: r09-152
topic: mana
lang: en
lines: ["I own 4 Forests and 1 Plains on the table, all untapped, and that's five lands, so is it ok to cast Serra Angel?"]
want: {"says": false}
---
id: r09-153
topic: tokens
lang: en
lines: ["We disagree at our kitchen table.", "I cast Ephemerate on my 4/4 Angel token to dodge a removal spell. Does the token come back?"]
want: {"says": false}
---
id: r09-154
topic: triggers
lang: en
lines: ["This turn I've cast Sol Ring and then Aetherflux Reservoir, both resolved.", "Next I cast Opt.", "How much life do I gain off it?"]
want: {"says": 3}
---
id: r09-155
topic: general
lang: en
lines: ["Can I choose to attack one of the other person's creatures directly, like in Hearthstone?"]
want: {"says": false}
---
id: r09-156
topic: mana
lang: en
lines: ["Needle question. Opp resolved Pithing Needle and named Birds of Paradise", "mine has been in play since turn one", "can I tap it for mana?"]
want: {"says": true}
---
id: r09-157
topic: timing
lang: en
lines: ["It's my roommate's turn and she's attacking. I have five Mountains untapped. Can I play Lava Axe on her right now?"]
want: {"says": false}
---
id: r09-158
topic: layers
lang: en
lines: ["with Felix's Blood Moon out does my Command Tower still tap for blue? commander is Niv-Mizzet, Parun"]
want: {"says": false}
---
id: r09-159
topic: stack
lang: en
lines: ["My girlfriend used Shock on my Runeclaw Bear.", "I said wait and played Giant Growth on it before the Shock happened.", "Is the bear still alive?"]
want: {"says": true}
---
id: r09-160
topic: commander
lang: en
lines: ["Muxus, Goblin Grandee is in my command zone after being cast from there once.", "Goblin Warchief is on my battlefield.", "With tax and discount, how much mana do I need for Muxus?"]
want: {"says": 7}
---
id: r09-161
topic: mana
lang: fr
lines: ["Tour 1 : Forêt, Oiseaux de paradis.", "Je débute, désolé.", "Ai-je le droit d'engager les Oiseaux tout de suite pour faire du mana ?"]
want: {"says": false}
---
id: r09-162
topic: triggers
lang: en
lines: ["Legacy side event: in her main phase my opponent resolves Ponder. Should my Bowmasters be triggering off that?"]
want: {"says": true}
---
id: r09-163
topic: triggers
lang: en
lines: ["Ben controls Grave Pact and a Reassembling Skeleton, I control Llanowar Elves", "I Path the skeleton", "do I have to sac my elf now?"]
want: {"says": false}
---
id: r09-164
topic: keywords
lang: en
lines: ["We just opened a starter kit.", "I attacked with Serra Angel on my turn.", "On his turn he sends in Hill Giant.", "Could the Angel block too?"]
want: {"says": true}
---
id: r09-165
topic: costs
lang: en
lines: ["I play Tymna and Thrasios as partners. Only Thrasios is on the field, Tymna's in the zone, and all my lands are tapped", "Deadly Rollick on his Sun Titan for free, legal?"]
want: {"says": true}
---
id: r09-166
topic: layers
lang: en
lines: ["Greg reanimated Elesh Norn, Grand Cenobite, groans all round", "my Sun Titan is what p/t now?"]
want: {"says": "4/4"}
---
id: r09-167
topic: general
lang: fr
lines: ["Où va une aura quand la créature qu'elle enchante meurt ?"]
want: {"says": "graveyard"}
---
id: r09-168
topic: control
lang: fr
lines: ["Mon adversaire m'a piqué mon Araignée géante avec Contrôle mental.", "Je casse l'aura avec Désenchantement.", "Qui contrôle l'araignée maintenant ?"]
want: {"says": "Player"}
---
id: r09-169
topic: sba
lang: fr
lines: ["partie de fou hier soir", "Léa est à -4 PV avec son Ange de platine", "je lance Désenchantement sur l'ange", "elle perd direct ?"]
want: {"says": true}
---
id: r09-170
topic: combat
lang: en
lines: ["he's attacking with Boggart Brute, it says menace", "all i have is one Wall of Wood", "can i block"]
want: {"says": false}
---
id: r09-171
topic: keywords
lang: fr
lines: ["Tournoi en boutique, ronde 3.", "Je contrôle un Chevalier noir.", "Mon adversaire veut le cibler avec Retour au pays, c'est légal ?"]
want: {"says": false}
---
id: r09-172
topic: life
lang: fr
lines: ["j'étais à 7 pv", "j'ai envoyé Hélice d'éclairs dans la tête de l'adversaire, ça a résolu", "je suis à combien maintenant ?"]
want: {"says": 10}
---
id: r09-173
topic: sba
lang: en
lines: ["Total newbie here, the other player used Disfigure on my Savannah Lions", "that would make its numbers go below zero?? what happens to the poor cat"]
want: {"facts": [["count", "Player", "graveyard", "Savannah Lions", 1]]}
---
id: r09-174
topic: layers
lang: en
lines: ["my Grizzly Bears has Holy Strength on it", "and I also have Glorious Anthem", "I'm bad at maths, what are its numbers now?"]
want: {"says": "4/5"}
---
id: r09-175
topic: copies
lang: en
lines: ["Dad's Serra Angel has three +1/+1 counters", "I play Clone and copy it", "how big does mine come in?"]
want: {"says": "4/4"}
---
id: r09-176
topic: replacement
lang: en
lines: ["Carl is at 6 and resolved Teferi's Protection earlier in my turn", "I go Exsanguinate for X=10 anyway since it doesn't target", "does Carl lose?"]
want: {"says": false}
---
id: r09-177
topic: stack
lang: en
lines: ["I put down a Forest and my cousin tried to use Cancel on it. Can he do that??"]
want: {"says": false}
---
id: r09-178
topic: general
lang: en
lines: ["If a commander gets exiled, is its owner allowed to move it to the command zone?"]
want: {"says": true}
---
id: r09-179
topic: keywords
lang: en
lines: ["So far this turn: my Lotus Petal, my Dark Ritual, and my opponent's Brainstorm.", "Now Empty the Warrens from me.", "How many gobbos?"]
want: {"says": 8}
---
id: r09-180
topic: combat
lang: en
lines: ["her Centaur Courser blocked my Grizzly Bears and took 2", "after combat, same turn, I Shock the centaur", "is that enough to kill it"]
want: {"says": true}
---
id: r09-181
topic: triggers
lang: en
lines: ["Ivy activates Sneak Attack and drops in Kozilek, Butcher of Truth", "she's reaching for her library", "does Kozilek's draw four even trigger?"]
want: {"says": false}
---
id: r09-182
topic: control
lang: en
lines: ["I Reanimated a Grave Titan out of my opponent's graveyard", "then he cast Unsummon on it", "who gets it in hand?"]
want: {"says": "Opponent"}
---
id: r09-183
topic: keywords
lang: en
lines: ["Kofi cast Merciless Eviction naming creatures", "Lena responded with Heroic Intervention to save her Craterhoof", "Kofi says the Hoof gets exiled regardless. Is he right?"]
want: {"says": true}
---
id: r09-184
topic: combat
lang: en
lines: ["Swiftspear attacks, no block", "I cast Opt", "then Mutagenic Growth on the Swiftspear", "how much combat damage does it deal?"]
want: {"says": 5}
---
id: r09-185
topic: general
lang: en
lines: ["After mulliganing twice in a two-player game, how many cards do you keep in hand?"]
want: {"says": 5}
---
id: r09-186
topic: commander
lang: en
lines: ["brewing mono green Ezuri, Renegade Leader for commander night. is Kitchen Finks legal in the 99 since I can pay it all with green?"]
want: {"says": false}
---
id: r09-187
topic: keywords
lang: en
lines: ["if i clamp my llanowar elves with Skullclamp and it dies instantly do i actually get the cards"]
want: {"says": true}
---
id: r09-188
topic: layers
lang: en
lines: ["my Kaalia of the Vast is holding Sword of Fire and Ice", "hang on, it's Vulshok Morningstar, I swapped them last week", "Noor enchants her with Kenrith's Transformation", "what size is the elk?"]
want: {"says": "5/5"}
---
id: r09-189
topic: general
lang: en
lines: ["When my opponent and I each have an ability trigger at the same time during my turn, whose resolves first?"]
want: {"says": "Opponent"}
---
id: r09-190
topic: commander
lang: en
lines: ["My commander Meren of Clan Nel Toth is in my hand thanks to Command Beacon", "Jules controls Drannith Magistrate", "main phase, plenty of mana, may I cast her?"]
want: {"says": true}
---
id: r09-191
topic: general
lang: en
lines: ["Is a tapped creature able to block?"]
want: {"says": false}
---
id: r09-192
topic: general
lang: en
lines: ["In a 1v1 match does the player on the play draw on their first turn?"]
want: {"says": false}
---
id: r09-193
topic: combat
lang: en
lines: ["Carnage Tyrant is coming at me. Can my Maze of Ith stop it?"]
want: {"says": false}
---
id: r09-194
topic: combat
lang: en
lines: ["I attacked with my Gigantosaurus (10/10!!)", "he blocked with a tiny Typhoid Rats", "does my dinosaur seriously die?"]
want: {"says": true}
---
id: r09-195
topic: keywords
lang: en
lines: ["voltron question, Uril the Miststalker has my Lightning Greaves on, can I cast Rancor on him without moving them off?"]
want: {"says": false}
---
id: r09-196
topic: replacement
lang: en
lines: ["Pete has Rest in Peace, I have Cruel Celebrant and Grizzly Bears", "he Murders the Bears", "I respond with Disenchant on RIP", "Celebrant triggers then?"]
want: {"says": true}
---
id: r09-197
topic: combat
lang: en
lines: ["my Grizzly Bears attacks", "the opponent blocks with Runeclaw Bear", "they're the same size so what happens?"]
want: {"facts": [["count", "Player", "graveyard", "Grizzly Bears", 1], ["count", "Opponent", "graveyard", "Runeclaw Bear", 1]]}
---
id: r09-198
topic: keywords
lang: en
lines: ["He delved five cards and only paid UU for Murktide Regent, so can Abrupt Decay hit it?"]
want: {"says": false}
---
id: r09-199
topic: triggers
lang: en
lines: ["My only nonland permanents are Phyrexian Arena and Necropotence", "Gary comes down for me", "each opponent loses how much?"]
want: {"says": 7}
---
id: r09-200
topic: stack
lang: en
lines: ["Storm player cast three spells and then Grapeshot.", "I countered the original with Counterspell while the storm trigger was on the stack.", "Do they still get the copies?"]
want: {"says": true}
