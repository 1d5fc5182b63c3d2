# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r22-001
topic: turn
lang: en
lines: ["If I go first in a two player game, do I draw a card on that first turn?"]
want: {"says": false}
---
id: r22-002
topic: mana
lang: en
lines: ["I've got Chromatic Lantern, so my Reliquary Tower can make blue now, can't it?"]
want: {"says": true}
---
id: r22-003
topic: combat
lang: en
lines: ["Could my Grizzly Bears and Hill Giant team up to block a flying Air Elemental?"]
want: {"says": false}
---
id: r22-004
topic: timing
lang: en
lines: ["Rule of Law is on the table.", "I cast Bloodbraid Elf as my first spell.", "Cascade finds Tarmogoyf.", "Do I get to cast it?"]
want: {"says": false}
---
id: r22-005
topic: winning
lang: fr
lines: ["Finale du FNM, je suis à 2 PV. Je lance Saisie des pensées sur mon adversaire et elle se résout.", "Ça me tue ?"]
want: {"says": true}
---
id: r22-006
topic: timing
lang: en
lines: ["It's Val's turn and she has Grand Abolisher.", "She attacks me with Serra Angel.", "I have an untapped Walking Ballista with four counters.", "Am I able to shoot the Angel?"]
want: {"says": false}
---
id: r22-007
topic: layers
lang: fr
lines: ["Dans les cimetières il y a un terrain, un éphémère et un rituel : mon Tarmogoyf est un combien/combien ?"]
want: {"says": "3/4"}
---
id: r22-008
topic: combat
lang: fr
lines: ["J'attaque avec Lions des savanes. Il bloque avec Araignée géante.", "Quelle créature meurt ?"]
want: {"says": "Savannah Lions"}
---
id: r22-009
topic: targets
lang: fr
lines: ["Avec Lame du destin, possible de viser un Titan des tombes ?"]
want: {"says": false}
---
id: r22-010
topic: targets
lang: en
lines: ["Their Delver has flipped into Insectile Aberration; can Fatal Push without revolt still destroy it?"]
want: {"says": true}
---
id: r22-011
topic: lands
lang: en
lines: ["I have four lands, one of them Temple of the False God.", "Does it tap for anything?"]
want: {"says": false}
---
id: r22-012
topic: triggers
lang: fr
lines: ["J'équipe Pincecrâne sur mes Elfes de Llanowar.", "Ils meurent aussitôt.", "Je pioche combien de cartes ?"]
want: {"says": 2}
---
id: r22-013
topic: triggers
lang: en
lines: ["I have Bloodghast in my graveyard.", "On my opponent's turn I crack Marsh Flats and get a Swamp.", "Can Bloodghast come back off that?"]
want: {"says": true}
---
id: r22-014
topic: tournament
lang: en
lines: ["At a sealed event, is it fine to add as many basic lands as I want?"]
want: {"says": true}
---
id: r22-015
topic: layers
lang: en
lines: ["After I activate Shadowspear's ability, would a Murder that same turn kill my opponent's Avacyn, Angel of Hope?"]
want: {"says": true}
---
id: r22-016
topic: targets
lang: fr
lines: ["Désenchantement peut détruire le Simulacre solennel d'en face, vu que c'est un artefact ?"]
want: {"says": true}
---
id: r22-017
topic: keywords
lang: en
lines: ["Does lifelink also work when my creature is blocking instead of attacking?"]
want: {"says": true}
---
id: r22-018
topic: keywords
lang: en
lines: ["Does first strike mean my creature deals its damage twice?"]
want: {"says": false}
---
id: r22-019
topic: keywords
lang: en
lines: ["I cast The One Ring on my turn and its trigger resolved.", "Now it's their turn.", "They attack with Goblin Guide, I don't block.", "Do I take the 2?"]
want: {"says": false}
---
id: r22-020
topic: tokens
lang: en
lines: ["I cast Dragon Fodder but we don't own any token cards", "we're using coins", "how many coins do I put out?"]
want: {"says": 2}
---
id: r22-021
topic: life
lang: fr
lines: ["Je fais Exsanguination pour X=3 contre trois adversaires, ça me rapporte combien de vie ?"]
want: {"says": 9}
---
id: r22-022
topic: mana
lang: en
lines: ["Mono-green commander here, could my Command Tower make black to pay for something I stole?"]
want: {"says": false}
---
id: r22-023
topic: costs
lang: fr
lines: ["Divination me revient à combien de manas avec mon Électromancien gobelin en jeu ?"]
want: {"says": 2}
---
id: r22-024
topic: triggers
lang: en
lines: ["Reanimate puts a Grave Titan onto my battlefield; does my Beast Whisperer see that and draw?"]
want: {"says": false}
---
id: r22-025
topic: triggers
lang: en
lines: ["Kor Firewalker is on my side and I'm on 20.", "Burn player Bolts my face.", "I take the life from the trigger.", "Where do I end up, life-wise?"]
want: {"says": 18, "facts": [["life", "Player", 18]]}
---
id: r22-026
topic: combat
lang: en
lines: ["I attack their Karn Liberated, which is on 3, with a Colossal Dreadmaw.", "No blocks.", "Does the extra 3 trample over to the player?"]
want: {"says": false, "facts": [["life", "Opponent", 20]]}
---
id: r22-027
topic: stack
lang: en
lines: ["I cast Harmonize and Ollie's Rhystic Study triggers. Which resolves first, the Study or my spell?"]
want: {"says": "Rhystic Study"}
---
id: r22-028
topic: keywords
lang: fr
lines: ["Est-ce que la défense talismanique protège d'un sort qui détruit toutes les créatures ?"]
want: {"says": false}
---
id: r22-029
topic: keywords
lang: en
lines: ["My friend's Colossal Dreadmaw attacks me.", "I block with Hill Giant.", "She puts as much as she can on me.", "How much is that?"]
want: {"says": 3}
---
id: r22-030
topic: combat
lang: fr
lines: ["J'ai posé mon Mur d'augures à mon dernier tour.", "Là Mehdi attaque avec un Géant des collines.", "Je bloque avec le mur.", "Il tient le coup ?"]
want: {"says": true}
---
id: r22-031
topic: lands
lang: en
lines: ["I control exactly two lands.", "I play Spirebluff Canal as the third.", "Untapped?"]
want: {"says": true}
---
id: r22-032
topic: triggers
lang: en
lines: ["Kenji's Syr Konrad, the Grim is out and my Llanowar Elves just died in combat, he pings for MY creature too?"]
want: {"says": true}
---
id: r22-033
topic: combat
lang: en
lines: ["My opponent attacks with Inferno Titan and sends all 3 from the trigger at me.", "I'm at 15 before that.", "No blocks, and they pump once.", "I end on what?"]
want: {"says": 5, "facts": [["life", "Player", 5]]}
---
id: r22-034
topic: planeswalkers
lang: en
lines: ["My Teferi, Time Raveler is on exactly 3.", "I minus him on their Tarmogoyf, so he dies.", "Does the bounce still happen?"]
want: {"says": true}
---
id: r22-035
topic: timing
lang: en
lines: ["Meddling Mage named Lightning Bolt; may I flash one back from the graveyard with Snapcaster Mage instead of from hand?"]
want: {"says": false}
---
id: r22-036
topic: commander
lang: en
lines: ["My commander has been cast from the command zone three times this game. One of those got countered.", "How much is just the tax for the next one?"]
want: {"says": 6}
---
id: r22-037
topic: life
lang: en
lines: ["I was at 20, paid life for Gitaxian Probe and then life for Mutagenic Growth. Life total check?"]
want: {"says": 16, "facts": [["life", "Player", 16]]}
---
id: r22-038
topic: keywords
lang: en
lines: ["I control two Noble Hierarchs and a Glistener Elf. The Elf attacks by itself.", "What size does it get to?"]
want: {"says": "3/3", "facts": [["pt", "Player", "Glistener Elf", [3, 3]]]}
---
id: r22-039
topic: keywords
lang: fr
lines: ["Je n'ai aucun marqueur poison.", "Un Elfe luisant m'attaque, je laisse passer.", "Mon adversaire rajoute Croissance gigantesque.", "J'en prends combien, des poisons ?"]
want: {"says": 4}
---
id: r22-040
topic: triggers
lang: fr
lines: ["Je lance Boule fulgurante et j'attaque mon adversaire, qui est à 20 sans bloqueur.", "Ensuite on passe à mon étape de fin.", "Que se passe-t-il ?"]
want: {"says": null, "facts": [["life", "Opponent", 14], ["count", "Player", "graveyard", "Ball Lightning", 1]]}
---
id: r22-041
topic: winning
lang: en
lines: ["I have 3 life left.", "A Hill Giant hits me.", "That makes exactly zero, not below. Have I lost?"]
want: {"says": true}
---
id: r22-042
topic: triggers
lang: en
lines: ["Niv-Mizzet, Parun on my side, I resolve Brainstorm: counting the draw from his cast trigger, how many pings total?"]
want: {"says": 4}
---
id: r22-043
topic: zones
lang: en
lines: ["Once my Glorious Anthem resolves, where does the card go?"]
want: {"says": "battlefield"}
---
id: r22-044
topic: zones
lang: en
lines: ["I have Grave Titan in my graveyard and Llanowar Elves on the battlefield.", "My opponent has a Serra Angel in play and an empty graveyard.", "I resolve Living Death.", "What happens exactly?"]
want: {"says": null, "facts": [["count", "Player", "battlefield", "Grave Titan", 1], ["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Serra Angel", 1]]}
---
id: r22-045
topic: counters
lang: en
lines: ["I feed two Zombie tokens to my fresh Carrion Feeder, making it how big?"]
want: {"says": "3/3", "facts": [["pt", "Player", "Carrion Feeder", [3, 3]]]}
---
id: r22-046
topic: costs
lang: en
lines: ["Karn, the Great Creator just resolved for my opponent. I have an untapped Mishra's Bauble.", "Can I crack it now?"]
want: {"says": false}
---
id: r22-047
topic: triggers
lang: en
lines: ["I control Goblin Bombardment, Blood Artist and two Goblin tokens.", "I fling one goblin at my opponent, Artist targeting him as well.", "I fling the other goblin at his Serra Angel, Artist on him again.", "How much life has he lost in total?"]
want: {"says": 3}
---
id: r22-048
topic: keywords
lang: en
lines: ["I cast Bloodbraid Elf and start cascading.", "I exile, in order, Forest, Siege Rhino, Tarmogoyf.", "Which card may I cast for free?"]
want: {"says": "Tarmogoyf"}
---
id: r22-049
topic: layers
lang: en
lines: ["I have Ornithopter, Sol Ring, and that's it besides basics.", "I put All That Glitters on the thopter.", "Its size?"]
want: {"says": "3/5", "facts": [["pt", "Player", "Ornithopter", [3, 5]]]}
---
id: r22-050
topic: combat
lang: fr
lines: ["Peut-on attaquer directement un planeswalker adverse avec ses créatures ?"]
want: {"says": true}
---
id: r22-051
topic: basics
lang: en
lines: ["When I run out of cards in my library do I shuffle my graveyard to make a new one?"]
want: {"says": false}
---
id: r22-052
topic: basics
lang: en
lines: ["Can I cast more than one spell in a turn if I have the lands for it?"]
want: {"says": true}
---
id: r22-053
topic: life
lang: en
lines: ["Full 40 in Commander, I cast Anguished Unmaking on a Rhystic Study and it resolves. My life?"]
want: {"says": 37, "facts": [["life", "Player", 37]]}
---
id: r22-054
topic: stack
lang: en
lines: ["Can Counterspell stop the ETB trigger from Jill's Eternal Witness after the Witness has landed?"]
want: {"says": false}
---
id: r22-055
topic: commander
lang: en
lines: ["Dina casts Chaos Warp on my commander.", "I use the replacement so it doesn't get shuffled in.", "So where is it?"]
want: {"says": "command"}
---
id: r22-056
topic: commander
lang: en
lines: ["Can a commander be countered like any other spell when it's cast from the command zone?"]
want: {"says": true}
---
id: r22-057
topic: basics
lang: fr
lines: ["Après un seul mulligan, on repioche combien de cartes avant d'en remettre sous la bibliothèque ?"]
want: {"says": 7}
---
id: r22-058
topic: triggers
lang: en
lines: ["I'm on 23 life with Soul Warden. Bart casts Grave Titan and gets his zombies.", "What am I up to after that?"]
want: {"says": 26, "facts": [["life", "Player", 26]]}
---
id: r22-059
topic: costs
lang: en
lines: ["At 1 life, can I have Steam Vents enter untapped?"]
want: {"says": false}
---
id: r22-060
topic: mill
lang: en
lines: ["Two Ruin Crabs on my battlefield. I drop an Island.", "How many cards does my opponent mill?"]
want: {"says": 6}
---
id: r22-061
topic: zones
lang: en
lines: ["My Sun Titan (not my commander) is attacking and gets Condemned. What zone does it go to?"]
want: {"says": "library"}
---
id: r22-062
topic: combat
lang: en
lines: ["I attack with Hero of Bladehold alone.", "I stack it so the Soldiers arrive before battle cry resolves.", "Nothing blocks.", "Damage total?"]
want: {"says": 7}
---
id: r22-063
topic: stack
lang: en
lines: ["They channel Boseiju, Who Endures on my Amulet of Vigor, could I Force of Will that?"]
want: {"says": false}
---
id: r22-064
topic: keywords
lang: en
lines: ["Can Liliana of the Veil's -2 make my opponent lose their lone Emrakul, the Aeons Torn?"]
want: {"says": true}
---
id: r22-065
topic: stack
lang: en
lines: ["They cast Thoughtseize, I answer with Brainstorm, they answer that with Spell Pierce. What's on top of the stack?"]
want: {"says": "Spell Pierce"}
---
id: r22-066
topic: commander
lang: en
lines: ["My commander Krenko, Mob Boss got killed and I left him in the graveyard on purpose.", "I Reanimate him.", "He's still my commander for commander damage and stuff?"]
want: {"says": true}
---
id: r22-067
topic: combat
lang: en
lines: ["My Purphoros, God of the Forge has been out for three turns.", "My only other nonland permanent is Impact Tremors.", "Can Purph swing?"]
want: {"says": false}
---
id: r22-068
topic: life
lang: en
lines: ["Tendrils of Agony with three spells cast before it this turn drains for how much in total?"]
want: {"says": 8}
---
id: r22-069
topic: stack
lang: en
lines: ["I'm on 20 and cast Thoughtseize at my opponent. They respond with Veil of Summer.", "Can you tell me what happens?"]
want: {"says": null, "facts": [["life", "Player", 20], ["count", "Player", "graveyard", "Thoughtseize", 1]]}
---
id: r22-070
topic: timing
lang: en
lines: ["I put down Sol Ring and my friend claims it has summoning sickness. Can I tap it this turn?"]
want: {"says": true}
---
id: r22-071
topic: targets
lang: en
lines: ["Cut Down on an unpumped Serra Angel, does that work in any world?"]
want: {"says": false}
---
id: r22-072
topic: triggers
lang: en
lines: ["Opp has Elesh Norn, Mother of Machines. I play Stoneforge Mystic.", "Do I get to search?"]
want: {"says": false}
---
id: r22-073
topic: counters
lang: en
lines: ["I cast Everflowing Chalice and sink four mana into kicking it", "how many charge counters is that"]
want: {"says": 2}
---
id: r22-074
topic: costs
lang: en
lines: ["For Inquisition purposes, what's the mana value of Fire // Ice while it's in a hand?"]
want: {"says": 4}
---
id: r22-075
topic: zones
lang: en
lines: ["Crucible of Worlds on my side, Wooded Foothills in my graveyard.", "Main phase, no land played yet.", "Can I play the fetch from there?"]
want: {"says": true}
---
id: r22-076
topic: zones
lang: en
lines: ["I cast Kroxa, Titan of Death's Hunger from my hand for two mana. Both triggers resolve.", "Where's Kroxa?"]
want: {"says": "graveyard", "facts": [["count", "Player", "graveyard", "Kroxa, Titan of Death's Hunger", 1]]}
---
id: r22-077
topic: commander
lang: en
lines: ["EDH, I'm at 28.", "Pablo's commander has dealt me 15 combat damage so far.", "It's a 5/5 right now.", "It attacks me.", "I take it.", "Is that lethal commander damage?"]
want: {"says": false, "facts": [["life", "Player", 23]]}
---
id: r22-078
topic: life
lang: fr
lines: ["J'étais à 20. J'ai lancé Réanimation sur le Titan des tombes de mon cimetière.", "Je suis à combien du coup ?"]
want: {"says": 14, "facts": [["life", "Player", 14]]}
---
id: r22-079
topic: life
lang: en
lines: ["I've got 20 life. I play Sign in Blood on myself to get cards.", "What's my life supposed to be now?"]
want: {"says": 18, "facts": [["life", "Player", 18]]}
---
id: r22-080
topic: zones
lang: fr
lines: ["Mon Ange de Serra attaque et se mange une Condamnation, elle part où ?"]
want: {"says": "library"}
---
id: r22-081
topic: combat
lang: en
lines: ["I crew Smuggler's Copter, which I've had since last turn. The crew member is a Thraben Inspector I cast just now.", "Is that allowed with summoning sickness?"]
want: {"says": true}
---
id: r22-082
topic: triggers
lang: en
lines: ["Tatyova, Benthic Druid is chilling on my board when Farseek finds me an Island - does she trigger off a land I didn't play?"]
want: {"says": true}
---
id: r22-083
topic: targets
lang: en
lines: ["I have Lava Axe. My opponent has an annoying Serra Angel.", "5 damage would kill it, can I target the angel?"]
want: {"says": false}
---
id: r22-084
topic: tournament
lang: en
lines: ["How many minutes is a normal Swiss round supposed to last, the recommended time?"]
want: {"says": 50}
---
id: r22-085
topic: triggers
lang: en
lines: ["My biggest creature is Colossal Dreadmaw and I choose the draw mode on Return of the Wildspeaker, so that's how many cards?"]
want: {"says": 6}
---
id: r22-086
topic: zones
lang: en
lines: ["I've got Reassembling Skeleton in the graveyard, or had.", "Nate played Bojuka Bog on me and the trigger resolved.", "Can I pay two and bring the skeleton back?"]
want: {"says": false}
---
id: r22-087
topic: layers
lang: en
lines: ["I paid to equip Bonesplitter to my Healer's Hawk.", "What are the bird's two numbers now?"]
want: {"says": "3/1", "facts": [["pt", "Player", "Healer's Hawk", [3, 1]]]}
---
id: r22-088
topic: triggers
lang: fr
lines: ["Je contrôle Secousses d'impact, Krenko le caïd et quatre jetons Gobelin.", "Krenko est là depuis le tour d'avant, je l'active.", "Chaque adversaire prend combien ?"]
want: {"says": 5}
---
id: r22-089
topic: winning
lang: en
lines: ["Last turn I cast Pact of Negation.", "Then Moe blew up my lands and I have only three mana available.", "My upkeep arrives and the trigger resolves.", "Do I really lose the game?"]
want: {"says": true}
---
id: r22-090
topic: targets
lang: en
lines: ["Her Shivan Dragon is tapped because it attacked. I want to play Pacifism on it in my main phase.", "Can you do that to a tapped creature?"]
want: {"says": true}
---
id: r22-091
topic: life
lang: en
lines: ["I'm at 11 and my opponent controls Eidolon of the Great Revel. They're at 12.", "I cast Lightning Helix at them.", "They respond with Boros Charm, 4 to me.", "I Counterspell the Charm.", "Everything resolves.", "What's my life?"]
want: {"says": 10, "facts": [["life", "Player", 10], ["life", "Opponent", 7]]}
---
id: r22-092
topic: zones
lang: en
lines: ["I cast Ephemerate from my hand on my Wall of Omens and it resolves. Where does Ephemerate itself go?"]
want: {"says": "exile", "facts": [["count", "Player", "exile", "Ephemerate", 1]]}
---
id: r22-093
topic: basics
lang: en
lines: ["I cast Mind Rot on my opponent. They have five cards.", "Who picks the two that get discarded?"]
want: {"says": "Opponent"}
---
id: r22-094
topic: winning
lang: en
lines: ["I'm at 1 and my opponent's at 2.", "I control Dark Confidant and my upkeep trigger reveals Lightning Bolt.", "Who wins this?"]
want: {"says": "Opponent"}
---
id: r22-095
topic: triggers
lang: fr
lines: ["ma Vive-lance du monastère prend sa prouesse si je lance un Anneau solaire ?"]
want: {"says": true}
---
id: r22-096
topic: costs
lang: en
lines: ["How much is Lightning Bolt going to run me with both Thalia, Guardian of Thraben and Sphere of Resistance out?"]
want: {"says": 3}
---
id: r22-097
topic: combat
lang: fr
lines: ["Mon As de l'escrime est équipé d'un Scinde-os.", "Il attaque et personne ne bloque.", "Il inflige combien de blessures en tout ?"]
want: {"says": 6}
---
id: r22-098
topic: sba
lang: en
lines: ["My creatures are Serra Angel, Sun Titan and Darksteel Myr. Someone Toxic Deluges for 4.", "Which one's left standing?"]
want: {"says": "Sun Titan"}
---
id: r22-099
topic: triggers
lang: en
lines: ["Etali, Primal Storm is mine.", "I move to combat and Suki taps him down with Icy Manipulator before attackers.", "Do I get his trigger?"]
want: {"says": false}
---
id: r22-100
topic: mana
lang: en
lines: ["Llanowar Elves says add a green symbol, so do I go and get a Forest from my deck?"]
want: {"says": false}
---
id: r22-101
topic: costs
lang: en
lines: ["Sol Ring is my only untapped mana source. Is that enough to cast Nature's Lore?"]
want: {"says": false}
---
id: r22-102
topic: keywords
lang: fr
lines: ["Mon adversaire a Ligne ley de vertu, je peux quand même lui envoyer Pointe de lave dans la figure ?"]
want: {"says": false}
---
id: r22-103
topic: combat
lang: en
lines: ["My Colossal Dreadmaw is double-blocked by my opponent's two Hill Giants. Who decides how its damage is split?"]
want: {"says": "Player"}
---
id: r22-104
topic: triggers
lang: en
lines: ["I attack with Grizzly Bears carrying Umezawa's Jitte, which has no counters.", "It's blocked by Wall of Omens.", "How many charge counters after damage?"]
want: {"says": 2}
---
id: r22-105
topic: zones
lang: en
lines: ["My Savannah Lions had Holy Strength on it.", "The lion got destroyed by Murder.", "Where should I put Holy Strength?"]
want: {"says": "graveyard", "facts": [["count", "Player", "graveyard", "Holy Strength", 1]]}
---
id: r22-106
topic: layers
lang: en
lines: ["Humility is in play. I control Glorious Anthem and Colossal Dreadmaw.", "How big is the Dreadmaw under all that?"]
want: {"says": "2/2", "facts": [["pt", "Player", "Colossal Dreadmaw", [2, 2]]]}
---
id: r22-107
topic: stack
lang: fr
lines: ["Antoine joue Acte blasphématoire.", "Je réponds par Intervention héroïque.", "Mes Oiseaux de paradis s'en sortent ?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Birds of Paradise", 1]]}
---
id: r22-108
topic: timing
lang: fr
lines: ["Je débute : un rituel, ça peut se jouer en réponse à un autre sort ?"]
want: {"says": false}
---
id: r22-109
topic: winning
lang: en
lines: ["Opponent is at 3 with Worship and a Grizzly Bears. I Bolt them.", "Did they just lose?"]
want: {"says": false, "facts": [["life", "Opponent", 1]]}
---
id: r22-110
topic: triggers
lang: en
lines: ["Vito, Thorn of the Dusk Rose and Wurmcoil Engine are both mine.", "Wurmcoil attacks Cleo and she blocks with a Wall of Omens.", "I point Vito's trigger at her.", "She loses how much?"]
want: {"says": 6}
---
id: r22-111
topic: triggers
lang: fr
lines: ["Mon Thragcorne est en jeu.", "L'adversaire le remonte dans ma main avec Désinvocation.", "J'ai droit à la bête 3/3 ?"]
want: {"says": true}
---
id: r22-112
topic: mana
lang: en
lines: ["Pithing Needle names Llanowar Elves, which I've had for three turns. Do I get to tap it for G anyway?"]
want: {"says": true}
---
id: r22-113
topic: triggers
lang: en
lines: ["Nekusar, the Mindrazer is Troy's commander and he's in play.", "I'm on 10.", "My draw step happens, with the extra card.", "What's my life going into main phase?"]
want: {"says": 8, "facts": [["life", "Player", 8]]}
---
id: r22-114
topic: triggers
lang: en
lines: ["Does cycling a card count as casting a spell for prowess?"]
want: {"says": false}
---
id: r22-115
topic: copies
lang: en
lines: ["I control my commander, Aurelia, the Warleader. Spark Double enters as a copy of her.", "Do both stay?"]
want: {"says": true}
---
id: r22-116
topic: keywords
lang: en
lines: ["Prodigal Pyromancer has my Basilisk Collar on and isn't summoning sick.", "He pings Tina's Ghalta, Primal Hunger.", "One damage kills a 12/12?"]
want: {"says": true}
---
id: r22-117
topic: damage
lang: en
lines: ["Tribal Flames with my Stomping Ground, Hallowed Fountain and Swamp deals what?"]
want: {"says": 5}
---
id: r22-118
topic: stack
lang: en
lines: ["Otto aims Chaos Warp at my Grizzly Bears. I cast Tamiyo's Safekeeping on the Bears in response.", "Do I still get to flip the top card for the Warp?"]
want: {"says": false}
---
id: r22-119
topic: combat
lang: en
lines: ["Ghalta, Primal Hunger attacks Enzo.", "He double blocks with two Grizzly Bears.", "I assign just lethal to each bear.", "How much does Enzo take?"]
want: {"says": 8}
---
id: r22-120
topic: counters
lang: en
lines: ["My Grizzly Bears had four +1/+1 counters. I saved it from a Murder with Cloudshift.", "Are the counters still on it?"]
want: {"says": false, "facts": [["pt", "Player", "Grizzly Bears", [2, 2]]]}
---
id: r22-121
topic: tokens
lang: en
lines: ["I use Elspeth, Sun's Champion's plus one under my Anointed Procession, how many Soldiers show up?"]
want: {"says": 6}
---
id: r22-122
topic: stack
lang: en
lines: ["Bruno casts Blasphemous Act.", "I sacrifice Selfless Spirit in response.", "My other creature is a Serra Angel.", "Is she alive afterwards?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Serra Angel", 1]]}
---
id: r22-123
topic: keywords
lang: en
lines: ["Plaguecrafter enters on Ann's side and all I control is a hexproof Gladecover Scout, no walkers. Must I sacrifice it?"]
want: {"says": true}
---
id: r22-124
topic: mana
lang: en
lines: ["Mirari's Wake is on my battlefield.", "I tap two Forests.", "How much mana do I have?"]
want: {"says": 4}
---
id: r22-125
topic: stack
lang: en
lines: ["He cast Lightning Strike on my Grizzly Bears.", "I said OK and put them in the graveyard.", "Then I noticed Giant Growth in my hand.", "Can I use it to save them now?"]
want: {"says": false}
---
id: r22-126
topic: combat
lang: en
lines: ["I have two Llanowar Elves that have been there a while.", "I cast Overrun using only lands.", "Both elves attack and nothing blocks.", "What's the total damage?"]
want: {"says": 8}
---
id: r22-127
topic: stack
lang: en
lines: ["I cast Village Rites, sacrificing my Doomed Traveler.", "It gets Negated.", "Opponent says tough luck. Do I get the Traveler back?"]
want: {"says": false, "facts": [["count", "Player", "graveyard", "Doomed Traveler", 1]]}
---
id: r22-128
topic: keywords
lang: en
lines: ["lightning greaves is on my buddys commander, does the shroud protect the greaves themselves from my Nature's Claim"]
want: {"says": false}
---
id: r22-129
topic: replacement
lang: en
lines: ["Furnace of Rath and Dictate of the Twin Gods are both on the table, what does a Lightning Bolt to the face deal?"]
want: {"says": 12}
---
id: r22-130
topic: triggers
lang: en
lines: ["I control Hedron Crab... sorry, Tireless Tracker, two copies.", "I play Windswept Heath and fetch a Forest with it.", "How many Clues do I get?"]
want: {"says": 4}
---
id: r22-131
topic: triggers
lang: en
lines: ["Hands: I have 3 cards after casting Windfall, Jade has 5, Max has 2.", "It resolves.", "How many do I draw?"]
want: {"says": 5}
---
id: r22-132
topic: replacement
lang: en
lines: ["Rest in Peace is on the battlefield.", "My Arcbound Worker gets Bolted.", "I have an Ornithopter.", "Can modular move the counter over?"]
want: {"says": false}
---
id: r22-133
topic: control
lang: fr
lines: ["Je lance Acte de trahison sur le Dragon shivân engagé de ma sœur. Ça se résout avant le combat.", "Je peux l'attaquer avec son propre dragon ce tour-ci ?"]
want: {"says": true}
---
id: r22-134
topic: triggers
lang: en
lines: ["Searing Blaze question.", "I haven't had a land enter this turn.", "I cast it at my opponent and their Goblin Guide.", "Will the Guide die?"]
want: {"says": false}
---
id: r22-135
topic: replacement
lang: en
lines: ["I used Whip of Erebos to bring back Gray Merchant of Asphodel. Before the end step I sac him to Viscera Seer.", "Where does Gary land?"]
want: {"says": "exile"}
---
id: r22-136
topic: replacement
lang: en
lines: ["They attack and I Fog.", "After Fog resolves they cast Skullcrack at me.", "Their Goblin Guide is unblocked.", "Does its damage go through?"]
want: {"says": true}
---
id: r22-137
topic: basics
lang: en
lines: ["What is the smallest number of cards a Standard deck can have?"]
want: {"says": 60}
---
id: r22-138
topic: counters
lang: en
lines: ["Murktide Regent, delving three instants, one sorcery and a land: P/T on arrival?"]
want: {"says": "7/7"}
---
id: r22-139
topic: triggers
lang: en
lines: ["Opponent's Thought-Knot Seer is on the battlefield. I exile it with Path to Exile.", "Do I draw a card even though it didn't die?"]
want: {"says": true}
---
id: r22-140
topic: keywords
lang: en
lines: ["My side: Kor Firewalker, Thalia, Guardian of Thraben, Stoneforge Mystic. They cast Anger of the Gods.", "Which creature do I keep?"]
want: {"says": "Kor Firewalker"}
---
id: r22-141
topic: keywords
lang: fr
lines: ["Mes Fourbes de cuisine n'avaient pas de marqueur. Ils meurent sur un Homicide et reviennent.", "Quelles sont leur force et leur endurance à présent ?"]
want: {"says": "2/1", "facts": [["pt", "Player", "Kitchen Finks", [2, 1]]]}
---
id: r22-142
topic: combat
lang: en
lines: ["I attack with Serra Angel.", "My opponent blocks with Air Elemental.", "Then I tap the Elemental with Icy Manipulator.", "Does a tapped blocker deal its damage to my Angel?"]
want: {"says": true}
---
id: r22-143
topic: commander
lang: en
lines: ["Does commander tax go back to zero once the commander has stayed on the battlefield for a full round?"]
want: {"says": false}
---
id: r22-144
topic: counters
lang: en
lines: ["I pay four mana for Chalice of the Void, so it has how many counters?"]
want: {"says": 2}
---
id: r22-145
topic: keywords
lang: en
lines: ["My opponent wants to chump my Etched Champion with Tarmogoyf while I have metalcraft. Legal block?"]
want: {"says": false}
---
id: r22-146
topic: planeswalkers
lang: en
lines: ["Opponent's Jace, the Mind Sculptor entered and went +2.", "I hit him with Boros Charm's damage mode.", "How many counters does Jace keep?"]
want: {"says": 1}
---
id: r22-147
topic: timing
lang: en
lines: ["Rift Bolt is suspended with one counter. My upkeep, the counter comes off.", "It's a sorcery, can I really cast it in upkeep?"]
want: {"says": true}
---
id: r22-148
topic: combat
lang: en
lines: ["I attack with Glistener Elf into a Wall of Omens, which blocks. I cast Mutagenic Growth on the Elf.", "How many -1/-1 counters does the Wall get?"]
want: {"says": 3}
---
id: r22-149
topic: replacement
lang: en
lines: ["Gwen casts Fog on my turn.", "After combat I point Lightning Bolt at her.", "Is the Bolt prevented too?"]
want: {"says": false}
---
id: r22-150
topic: commander
lang: en
lines: ["With partner, how many commanders can one deck have at most?"]
want: {"says": 2}
---
id: r22-151
topic: planeswalkers
lang: en
lines: ["My friend has Liliana of the Veil with 3 on her.", "I attack her with Hill Giant and there's no block.", "I've never fought a planeswalker, what happens?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Liliana of the Veil", 1], ["life", "Opponent", 20]]}
---
id: r22-152
topic: keywords
lang: en
lines: ["opp has Kitchen Finks with a -1/-1 counter already", "i Shock it", "gone for good this time?"]
want: {"says": true, "facts": [["count", "Opponent", "graveyard", "Kitchen Finks", 1]]}
---
id: r22-153
topic: stack
lang: en
lines: ["They point Fatal Push at my Tarmogoyf.", "I cast Veil of Summer and it resolves.", "Goyf's safe?"]
want: {"says": true}
---
id: r22-154
topic: keywords
lang: en
lines: ["I have Goblin Guide, it has haste.", "It's my opponent's turn.", "Does haste let me attack with it now?"]
want: {"says": false}
---
id: r22-155
topic: triggers
lang: en
lines: ["I control Sanguine Bond.", "Hal gains 5 life from his Thragtusk.", "Does my Bond do anything?"]
want: {"says": false}
---
id: r22-156
topic: triggers
lang: en
lines: ["I'm at 20 with a Stuffy Doll that named my opponent, who's also at 20.", "They cast Blasphemous Act without thinking.", "And then what happens?"]
want: {"says": null, "facts": [["life", "Opponent", 7], ["count", "Player", "battlefield", "Stuffy Doll", 1]]}
---
id: r22-157
topic: sba
lang: en
lines: ["I cast Day of Judgment to kill my friend's creatures.", "I have a Serra Angel of my own.", "Does mine die also?"]
want: {"says": true, "facts": [["count", "Player", "graveyard", "Serra Angel", 1]]}
---
id: r22-158
topic: combat
lang: en
lines: ["Is there a window to cast instants after blockers are declared but before damage?"]
want: {"says": true}
---
id: r22-159
topic: layers
lang: fr
lines: ["Lune de sang est sur le champ de bataille.", "J'ai un Mutecaveau et du mana.", "Il peut encore devenir une créature ?"]
want: {"says": false}
---
id: r22-160
topic: targets
lang: en
lines: ["Is one of my own lands something I can legally Beast Within, just to get a blocker?"]
want: {"says": true}
---
id: r22-161
topic: multiplayer
lang: en
lines: ["In free-for-all, can I block a creature that's attacking a different player to help them out?"]
want: {"says": false}
---
id: r22-162
topic: costs
lang: en
lines: ["Opp's Blood Moon is out and I control a basic Island. Does it still make blue?"]
want: {"says": true}
---
id: r22-163
topic: stack
lang: en
lines: ["Chalice on one across the table and I cast Thoughtseize into it, does my Young Pyromancer make a guy even so?"]
want: {"says": true}
---
id: r22-164
topic: combat
lang: en
lines: ["My Savannah Lions is attacking.", "It gets blocked by Grizzly Bears.", "My lion is going to die, but does it take the bear with it?"]
want: {"says": true}
---
id: r22-165
topic: stack
lang: fr
lines: ["Je vise les Grizzlis de Zoé avec Hélice d'éclairs.", "Elle les sacrifie à son Voyant de viscères en réponse.", "Les 3 points de vie, je les gagne ?"]
want: {"says": false, "facts": [["life", "Player", 20]]}
---
id: r22-166
topic: layers
lang: en
lines: ["My Sram, Senior Edificer wears Sword of Feast and Famine and Swiftfoot Boots, what's he at stats wise?"]
want: {"says": "4/4", "facts": [["pt", "Player", "Sram, Senior Edificer", [4, 4]]]}
---
id: r22-167
topic: layers
lang: en
lines: ["My Urza's Saga Construct token, alongside Springleaf Drum, Ornithopter and Mishra's Bauble, is how big?"]
want: {"says": "4/4"}
---
id: r22-168
topic: costs
lang: en
lines: ["Cancel has a 1 and two water drops on it. What's its mana value?"]
want: {"says": 3}
---
id: r22-169
topic: sba
lang: fr
lines: ["Il a un Gueuleffroi colossal.", "Je lui colle une Foudre dessus.", "Puis un Choc dans le même tour.", "C'est assez pour le tuer ?"]
want: {"says": false}
---
id: r22-170
topic: triggers
lang: en
lines: ["My Grizzly Bears has Sword of the Animist.", "It attacks and gets blocked and killed by a Serra Angel.", "Was I entitled to search for the land?"]
want: {"says": true}
---
id: r22-171
topic: abilities
lang: en
lines: ["Shivan Dragon attacks and isn't blocked.", "I pay two red for its ability, so two times.", "How much damage does my friend take?"]
want: {"says": 7}
---
id: r22-172
topic: stack
lang: en
lines: ["My opponent casts Cut Down on my Monastery Swiftspear.", "I respond with Giant Growth on her.", "Does she die?"]
want: {"says": false, "facts": [["pt", "Player", "Monastery Swiftspear", [5, 6]]]}
---
id: r22-173
topic: combat
lang: en
lines: ["three of us playing, me, Abby and Lars", "I have two Grizzly Bears ready to go", "may I send one at Abby and one at Lars in the same combat?"]
want: {"says": true}
---
id: r22-174
topic: mana
lang: en
lines: ["How much green does Priest of Titania make if I have her plus two other Elves and my opponent has two Elves?"]
want: {"says": 5}
---
id: r22-175
topic: basics
lang: en
lines: ["Am I allowed to look through my opponent's graveyard?"]
want: {"says": true}
---
id: r22-176
topic: layers
lang: fr
lines: ["Un Déluge toxique à X=1, ça vient à bout d'un Myr de sombracier ?"]
want: {"says": true}
---
id: r22-177
topic: triggers
lang: en
lines: ["I evoke Muldrifter. With the sacrifice trigger waiting, I Ephemerate it.", "Do I get to keep the fish?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Mulldrifter", 1]]}
---
id: r22-178
topic: tokens
lang: fr
lines: ["Mon adversaire lance Pongidification sur mon Titan solaire.", "Le singe arrive chez qui ?"]
want: {"says": "Player"}
---
id: r22-179
topic: zones
lang: en
lines: ["I play Urza's Saga as my land for the turn.", "Opponent reaches for Force of Negation.", "It's an enchantment, so can they counter it?"]
want: {"says": false}
---
id: r22-180
topic: stack
lang: en
lines: ["RCQ, game 3, hands shaking.", "I cast Kolaghans Command: destroy their Aether Vial and 2 damage to their Thalia.", "They save Thalia by bouncing her with Karakas.", "Is the Vial destroyed?"]
want: {"says": true}
---
id: r22-181
topic: basics
lang: en
lines: ["Normally how many lands may I play each turn?"]
want: {"says": 1}
---
id: r22-182
topic: triggers
lang: en
lines: ["my kid is teaching me, bear with me", "I have Grizzly Bears in my graveyard", "I play Gravedigger", "can I take the bears back into my hand?"]
want: {"says": true}
---
id: r22-183
topic: costs
lang: en
lines: ["Grand Arbiter Augustin IV is on Phil's board. How much am I paying for my Cultivate?"]
want: {"says": 4}
---
id: r22-184
topic: timing
lang: fr
lines: ["c'est le tour de Yanis et il a Grand abolisseur", "il lance Titan solaire", "j'ai deux îles dégagées et Contresort", "je peux contrer ?"]
want: {"says": false}
---
id: r22-185
topic: basics
lang: en
lines: ["I already have one Llanowar Elves on the table. I drew a second one.", "Is it okay to have two with the same name out?"]
want: {"says": true}
---
id: r22-186
topic: targets
lang: en
lines: ["Is Spell Pierce any good against Walking Ballista, as in can I even target it?"]
want: {"says": false}
---
id: r22-187
topic: zones
lang: en
lines: ["I Reanimated my opponent's Serra Angel out of their graveyard, and now it's been Unsummoned. Whose hand does it go to?"]
want: {"says": "Opponent"}
---
id: r22-188
topic: layers
lang: en
lines: ["Slippery Bogle with Rancor on it, both mine.", "I add Ethereal Armor, and those two are my only enchantments.", "how big is the boggle"]
want: {"says": "5/3", "facts": [["pt", "Player", "Slippery Bogle", [5, 3]]]}
---
id: r22-189
topic: stack
lang: en
lines: ["Dev is casting Torment of Hailfire for a million. I have Fierce Guardianship, three untapped Islands and no commander out.", "Can I cast it the normal way on that?"]
want: {"says": true}
---
id: r22-190
topic: triggers
lang: en
lines: ["Talrand, Sky Summoner is out for me.", "This turn I cast Opt, Ponder, Sol Ring and Negate.", "How many Drakes did that make?"]
want: {"says": 3}
---
id: r22-191
topic: combat
lang: en
lines: ["I attacked with my Hill Giant and it's still sideways.", "Now my friend attacks me back on her turn.", "Can the Giant defend me?"]
want: {"says": false}
---
id: r22-192
topic: sba
lang: en
lines: ["FNM draft. Their 3/3 has one damage on it from my pinger.", "I give it -1/-1 until end of turn.", "Does it die?"]
want: {"says": false}
---
id: r22-193
topic: keywords
lang: en
lines: ["beer and pretzels game, be gentle", "I have Avacyn, Angel of Hope and Llanowar Elves", "Rick casts Tragic Slip on the Elves, no morbid", "do they survive thanks to being indestructable?"]
want: {"says": false, "facts": [["count", "Player", "graveyard", "Llanowar Elves", 1]]}
---
id: r22-194
topic: counters
lang: en
lines: ["There are two +1/+1 counters on my Hill Giant, so what's its real size?"]
want: {"says": "5/5", "facts": [["pt", "Player", "Hill Giant", [5, 5]]]}
---
id: r22-195
topic: commander
lang: fr
lines: ["On est en commander et mon général est Krenko le caïd. Je l'ai lancé une fois depuis la zone de commandement, Bastien l'a tué et il y est retourné.", "J'ai cinq Montagnes dégagées et rien d'autre, ça suffit pour le rejouer ?"]
want: {"says": false}
---
id: r22-196
topic: triggers
lang: en
lines: ["My Banishing Light enters and targets their Tarmogoyf.", "With the trigger on the stack they Disenchant the Light.", "What happens to the Goyf?"]
want: {"says": null, "facts": [["count", "Opponent", "battlefield", "Tarmogoyf", 1], ["count", "Player", "graveyard", "Banishing Light", 1]]}
---
id: r22-197
topic: triggers
lang: en
lines: ["I stole my opponent's Solemn Simulacrum with Control Magic.", "It dies blocking.", "Who draws the card?"]
want: {"says": "Player"}
---
id: r22-198
topic: triggers
lang: en
lines: ["I've got a Strangleroot Geist with no counters.", "Opp resolves Supreme Verdict.", "After triggers, what zone is the Geist in?"]
want: {"says": "battlefield", "facts": [["pt", "Player", "Strangleroot Geist", [3, 2]]]}
---
id: r22-199
topic: zones
lang: fr
lines: ["Grâce à Mage lancevif je rejoue Foudre en flashback sur l'adversaire.", "Elle se résout.", "Je la mets où ensuite ?"]
want: {"says": "exile"}
---
id: r22-200
topic: timing
lang: en
lines: ["Seedborn Muse is mine.", "I tapped all my lands on my turn and passed.", "It's now Carla's upkeep.", "Are my lands untapped?"]
want: {"says": true}
