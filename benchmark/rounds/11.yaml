# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r11-001
topic: triggers
lang: en
lines: ["I cast Stomp (the Bonecrusher Giant adventure) on her Llanowar Elves", "she sacs the elf to Village Rites in response", "can I still cast the Giant from exile later?"]
want: {"says": false}
---
id: r11-002
topic: protection
lang: fr
lines: ["Mon Pisteur invisible a la défense talismanique, est-ce qu'il meurt quand même sur une Colère de Dieu ?"]
want: {"says": true}
---
id: r11-003
topic: turn
lang: en
lines: ["on my last turn I cast Titanic Growth on Runeclaw Bear", "now it's the other player's turn", "how big is my bear at the moment?"]
want: {"says": "2/2"}
---
id: r11-004
topic: combat
lang: en
lines: ["Opponent at 4, I attack with Questing Beast, no blocks, they cast Fog. Is it still lethal?"]
want: {"says": true}
---
id: r11-005
topic: zones
lang: fr
lines: ["ma Rancœur est sur mes Elfes de Llanowar", "Yanis la détruit avec Désenchantement", "elle finit dans quelle zone ?"]
want: {"says": "hand"}
---
id: r11-006
topic: targets
lang: en
lines: ["Villain started the game with Leyline of Sanctity.", "Can I point my turn one Thoughtseize at them?"]
want: {"says": false}
---
id: r11-007
topic: combat
lang: en
lines: ["Four player game. Pete cast Disrupt Decorum on his turn, so my Serra Angel is goaded", "It's my turn now, she's untapped, been in play forever, no Propaganda effects anywhere", "May I keep her home and not attack?"]
want: {"says": false}
---
id: r11-008
topic: layers
lang: fr
lines: ["Mon Dragon shivân s'est pris un Grenouillifier.", "Je lui mets Croissance gigantesque.", "Quelles sont sa force et son endurance ?"]
want: {"says": "4/4"}
---
id: r11-009
topic: combat
lang: en
lines: ["hi, just started last week. if I play a creature on my turn is it allowed to block on my opponent's very next turn?"]
want: {"says": true}
---
id: r11-010
topic: triggers
lang: en
lines: ["Tess played Arcane Signet, paid the 1 for my Esper Sentinel, fine.", "Same turn she follows up with Farseek.", "Sentinel triggers again?"]
want: {"says": false}
---
id: r11-011
topic: damage
lang: en
lines: ["I have Goblin Piker, my opponent has Savannah Lions and Hill Giant", "I want to try this Pyroclasm card I opened", "what happens when I cast it?"]
want: {"facts": [["count", "Player", "graveyard", "Goblin Piker", 1], ["count", "Opponent", "graveyard", "Savannah Lions", 1], ["count", "Opponent", "battlefield", "Hill Giant", 1]]}
---
id: r11-012
topic: stack
lang: en
lines: ["My boyfriend played Shivan Dragon last turn", "I just drew Cancel", "Can I use it on the dragon now?"]
want: {"says": false}
---
id: r11-013
topic: life
lang: en
lines: ["Started my turn on 30 with Aetherflux Reservoir already in play", "cast Sol Ring, let it resolve", "then Ponder, resolved", "then Brainstorm", "what's my life total now"]
want: {"says": 36}
---
id: r11-014
topic: protection
lang: fr
lines: ["J'attaque avec Ange pourfendeur et Hugo veut mettre son Dragon shivân devant. Le bloc est valable ?"]
want: {"says": false}
---
id: r11-015
topic: stack
lang: fr
lines: ["J'ai lancé Hélice d'éclairs sur ses Elfes de Llanowar, mais il les a remontés en main avec Unsummon en réponse.", "Est-ce que je gagne les 3 PV ?"]
want: {"says": false}
---
id: r11-016
topic: planeswalkers
lang: fr
lines: ["on a le droit d'activer deux capacités de loyauté du même planeswalker dans le même tour ?"]
want: {"says": false}
---
id: r11-017
topic: combat
lang: en
lines: ["he's attacking me with Boggart Brute", "I only have one creature, Wall of Omens", "can the wall block it"]
want: {"says": false}
---
id: r11-018
topic: targets
lang: fr
lines: ["tournoi en boutique, ronde 1, il me fait Contrainte", "ma main c'est Titan des tombes et deux Marais", "il veut me faire défausser le Titan, il a le droit ?"]
want: {"says": false}
---
id: r11-019
topic: combat
lang: en
lines: ["I'm on 20 and getting attacked by Air Elemental, Hill Giant and Grizzly Bears all at once", "My Giant Spider blocks the Hill Giant", "the other two get through", "what number should my life dice show?"]
want: {"says": 14}
---
id: r11-020
topic: timing
lang: en
lines: ["my side: Seedborn Muse, Vedalken Orrery, six Forests", "I tapped out on my own turn and passed to Wes", "now we're in Wes's end step and I'd like to fire off Harmonize. allowed?"]
want: {"says": true}
---
id: r11-021
topic: mana
lang: en
lines: ["collector ouphe just landed on the other side", "my arcane signet can still tap for mana tho since thats a mana ability, yeah?"]
want: {"says": false}
---
id: r11-022
topic: costs
lang: en
lines: ["How much do I have to pay for Lotus Petal under an untapped Trinisphere?"]
want: {"says": 3}
---
id: r11-023
topic: stack
lang: en
lines: ["is a Polluted Delta activation a legal target for Stifle? my opponent insists land abilities can't be responded to"]
want: {"says": true}
---
id: r11-024
topic: protection
lang: en
lines: ["I'm at 6 and I respond to Gabe's Exsanguinate for X=10 with Teferi's Protection.", "He says it doesn't target and isn't damage so I die anyway.", "Is Gabe right?"]
want: {"says": false}
---
id: r11-025
topic: zones
lang: en
lines: ["I cast Kroxa, Titan of Death's Hunger from my hand for two.", "Both triggers resolve.", "Which zone is he in at that point?"]
want: {"says": "graveyard"}
---
id: r11-026
topic: stack
lang: en
lines: ["Walking Ballista cast for X=1, can Spell Snare hit that"]
want: {"says": true}
---
id: r11-027
topic: costs
lang: en
lines: ["There's an X on my Blaze card and I want it to do 4 damage.", "How much mana do I need altogether?"]
want: {"says": 5}
---
id: r11-028
topic: tournament
lang: en
lines: ["Am I permitted to look through my own sideboard in the middle of a game at a tournament?"]
want: {"says": true}
---
id: r11-029
topic: removal
lang: en
lines: ["I cracked Bloodstained Mire earlier this turn.", "Now Fatal Push targeting their Sheoldred, the Apocalypse. Kills it?"]
want: {"says": true}
---
id: r11-030
topic: control
lang: en
lines: ["Felix stole my Consecrated Sphinx with Control Magic last round", "On my turn I tap Homeward Path for its second ability", "His aura's still attached though. Do I control the Sphinx now?"]
want: {"says": true}
---
id: r11-031
topic: game
lang: en
lines: ["Last turn I cast Summoner's Pact.", "My opponent then blew up lands and now in my upkeep I've got just two Forests, so I can't pay.", "He's at 1 and I'm at 20. Who wins?"]
want: {"says": "Opponent"}
---
id: r11-032
topic: combat
lang: fr
lines: ["je suis à 3 points de vie", "elle me lance Foudre dans la tête", "je réponds avec Brouillard", "je survis ?"]
want: {"says": false}
---
id: r11-033
topic: triggers
lang: en
lines: ["My Phantasmal Image is a copy of the opponent's Baneslayer Angel.", "I target it with my own Unsummon to reuse it.", "What happens here?"]
want: {"facts": [["count", "Player", "graveyard", "Phantasmal Image", 1], ["count", "Player", "hand", "Phantasmal Image", 0]]}
---
id: r11-034
topic: life
lang: en
lines: ["I have 19 life", "I attack with Healer's Hawk and Vampire Nighthawk and my friend doesn't block either one", "how much life do I have after?"]
want: {"says": 22}
---
id: r11-035
topic: triggers
lang: fr
lines: ["adversaire à 21", "j'ai Gobelin des rues sur table et je lui envoie Foudre", "il tombe à combien ?"]
want: {"says": 16}
---
id: r11-036
topic: mana
lang: en
lines: ["Just put down Llanowar Elves.", "Do I get to tap them for mana straight away?"]
want: {"says": false}
---
id: r11-037
topic: commander
lang: en
lines: ["Yuriko, the Tiger's Shadow is my general, she's in the command zone after being cast twice", "my Ornithopter attacks and goes unblocked", "all I have untapped is an Island and a Swamp", "can I ninjutsu her in with just that?"]
want: {"says": true}
---
id: r11-038
topic: keywords
lang: en
lines: ["got The One Ring back from my graveyard with Refurbish", "do I have protection from everything until my next turn?"]
want: {"says": false}
---
id: r11-039
topic: layers
lang: en
lines: ["Merfolk mirror. I have Master of the Pearl Trident, opponent has Lord of Atlantis.", "I animate my Mutavault, how big is it?"]
want: {"says": "4/4"}
---
id: r11-040
topic: combat
lang: en
lines: ["My friend attacked with his huge Colossal Dreadmaw and I blocked with my little Typhoid Rats", "The rats only do 1 damage", "Does the dinosaur realy die?"]
want: {"says": true}
---
id: r11-041
topic: life
lang: en
lines: ["Gary (Gray Merchant of Asphodel) comes down with Phyrexian Arena and Necropotence as my only other nonland permanents. Each opponent loses how much?"]
want: {"says": 7}
---
id: r11-042
topic: costs
lang: en
lines: ["Could one Gravecrawler be sacrificed to both Viscera Seer and Ashnod's Altar at the same time, for the scry and the mana?"]
want: {"says": false}
---
id: r11-043
topic: combat
lang: fr
lines: ["je débute, désolée", "mon copain m'attaque avec son Ange de Serra", "jai une araignee geante dégagée, elle a le droit de bloquer ?"]
want: {"says": true}
---
id: r11-044
topic: triggers
lang: fr
lines: ["Mon Titan solaire arrive en jeu, c'est légal de cibler l'Arène phyrexiane de mon cimetière alors que c'est pas une créature ?"]
want: {"says": true}
---
id: r11-045
topic: costs
lang: en
lines: ["I've got 2 creatures, Kim has 4, and Alonzo has 1.", "What does Blasphemous Act cost me, in total mana?"]
want: {"says": 2}
---
id: r11-046
topic: protection
lang: en
lines: ["My lone creature is Sigarda, Host of Herons and the guy to my left plays Fleshbag Marauder. Am I forced to sac her?"]
want: {"says": false}
---
id: r11-047
topic: layers
lang: en
lines: ["I'm at 8 with Death's Shadow out, then I take a Lightning Bolt to the dome. Shadow's size now?"]
want: {"says": "8/8"}
---
id: r11-048
topic: triggers
lang: en
lines: ["finally got to 8 mana, dropped Craterhoof Behemoth", "and Lucy just points at her Torpor Orb", "please tell me the hoof still triggers"]
want: {"says": false}
---
id: r11-049
topic: layers
lang: en
lines: ["Murktide Regent, delving away Consider, Lightning Bolt, Expressive Iteration and two Scalding Tarn", "how big does it enter?"]
want: {"says": "6/6"}
---
id: r11-050
topic: game
lang: en
lines: ["kitchen table, me vs my brother", "he has Platinum Angel and 4 life", "I Fireball his face for 9", "game over for him?"]
want: {"says": false}
---
id: r11-051
topic: copies
lang: en
lines: ["Dev's Wurmcoil Engine has three +1/+1 counters and a Loxodon Warhammer.", "My Clever Impersonator enters copying it. Power and toughness of mine?"]
want: {"says": "6/6"}
---
id: r11-052
topic: stack
lang: en
lines: ["Stack war: I cast Demonic Tutor, Ana Counterspells it, Theo casts Swan Song on the Counterspell, everyone passes. Which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r11-053
topic: game
lang: en
lines: ["how many poison counters until you lose"]
want: {"says": 10}
---
id: r11-054
topic: timing
lang: en
lines: ["It's my opponent's turn and I have five Mountains I didn't use, so could I play Lava Axe on him now?"]
want: {"says": false}
---
id: r11-055
topic: damage
lang: en
lines: ["I attacked with Grizzly Bears and her Giant Spider blocked it", "my bear died :(", "after combat, same turn, I play Shock on the spider", "is that enough to finish it off?"]
want: {"says": true}
---
id: r11-056
topic: layers
lang: en
lines: ["If I put Holy Strength onto Serra Angel, what do the numbers in the corner become?"]
want: {"says": "5/6"}
---
id: r11-057
topic: stack
lang: fr
lines: ["Chloé attaque avec son Dragon shivân", "j'active mon Assassin royal dessus (il est là depuis trois tours)", "en réponse elle tue l'assassin avec Choc", "le dragon est détruit malgré tout ?"]
want: {"says": true}
---
id: r11-058
topic: stack
lang: en
lines: ["Zoe casts Path to Exile on my Mulldrifter", "I blink it with Ephemerate in response", "being greedy here, but do I ALSO get to search for the basic land?"]
want: {"says": false}
---
id: r11-059
topic: layers
lang: en
lines: ["So Zetalpa, Primal Dawn got elked with Kenrith's Transformation", "two turns later Mo hits it with Beast Within", "does Zetalpa live through that?"]
want: {"says": false}
---
id: r11-060
topic: lands
lang: en
lines: ["Sorry if dumb question, is it okay to play my land for the turn after attacking instead of before?"]
want: {"says": true}
---
id: r11-061
topic: stack
lang: en
lines: ["Judge! Opp has Chalice of the Void on 2 and a Tarmogoyf. If I Abrupt Decay the goyf does it die?"]
want: {"says": true}
---
id: r11-062
topic: layers
lang: en
lines: ["Coat of Arms is out.", "I control Raging Goblin and two 1/1 Goblin tokens, and my wife has a Goblin Piker. No other creatures.", "How large is Raging Goblin?"]
want: {"says": "4/4"}
---
id: r11-063
topic: combat
lang: en
lines: ["So my son attacks with Hill Giant.", "I block with Runeclaw Bear.", "Then I use Unsummon on my own bear to save it.", "He says now nothing's in the way.", "Do I take the 3 damage?"]
want: {"says": false}
---
id: r11-064
topic: draw
lang: en
lines: ["opp has Narset, Parter of Veils", "my turn, I took my normal draw, then main phase cast Consider", "do i get the card off it"]
want: {"says": false}
---
id: r11-065
topic: mana
lang: en
lines: ["first time borrowing tron, how much mana do Urza's Mine, Urza's Power Plant and Urza's Tower make all together"]
want: {"says": 7}
---
id: r11-066
topic: storm
lang: en
lines: ["storm count check pls", "I cast Desperate Ritual", "then Manamorphose", "opponent cast an Opt, all this turn", "now Grapeshot, everything at his face", "how much damage total?"]
want: {"says": 4}
---
id: r11-067
topic: sba
lang: en
lines: ["Graveyards have just a land and a sorcery, so Tarmogoyf is 2/3.", "I Bolt it. Dead goyf?"]
want: {"says": false}
---
id: r11-068
topic: control
lang: fr
lines: ["Théo a piqué l'Ange de Serra de Camille avec Contrôle mental.", "Moi je casse le Contrôle mental avec Mortification.", "Qui contrôle l'ange maintenant ?"]
want: {"says": "Camille"}
---
id: r11-069
topic: mana
lang: fr
lines: ["Mon board : Archidruide elfe, deux Elfes de Llanowar, Oiseaux de paradis. L'archidruide produit combien de manas ?"]
want: {"says": 3}
---
id: r11-070
topic: triggers
lang: en
lines: ["Modern FNM round 2, opp cracked Mishra's Bauble on their turn and is drawing off it now in my upkeep", "I have Orcish Bowmasters in play, does it trigger?"]
want: {"says": true}
---
id: r11-071
topic: combat
lang: en
lines: ["Nico's hiding behind Propaganda and has a Teferi, Hero of Dominaria out", "I've got zero mana available and a Grave Titan that's been around a few turns", "can the titan swing at Teferi without paying?"]
want: {"says": true}
---
id: r11-072
topic: triggers
lang: fr
lines: ["Soirée EDH chez moi, j'ai Secousses d'impact", "je pose Titan des tombes", "chaque adversaire prend combien de blessures en tout ?"]
want: {"says": 3}
---
id: r11-073
topic: life
lang: en
lines: ["Turn one from 20: cycle Street Wraith, fetch with Polluted Delta, Watery Grave untapped, Thoughtseize. What am I at?"]
want: {"says": 13}
---
id: r11-074
topic: life
lang: en
lines: ["my Forgotten Ancient was up to five +1/+1 counters (that's including the one from this spell) when Elle's Swords to Plowshares resolved on it", "I had 22 life before. what do I go to?"]
want: {"says": 27}
---
id: r11-075
topic: mulligan
lang: en
lines: ["In a 1v1 match, if I mulligan twice and keep, how many cards do I start with?"]
want: {"says": 5}
---
id: r11-076
topic: graveyard
lang: en
lines: ["they boarded in Grafdigger's Cage against me", "Living End is resolving and I have Street Wraith in the yard", "does the Wraith get onto the battlefield?"]
want: {"says": true}
---
id: r11-077
topic: timing
lang: en
lines: ["Can you respond to someone playing a land, assuming nothing triggers?"]
want: {"says": false}
---
id: r11-078
topic: mana
lang: en
lines: ["The Urborg, Tomb of Yawgmoth on the table belongs to my buddy, not me. Does it let my Reliquary Tower tap for black too?"]
want: {"says": true}
---
id: r11-079
topic: removal
lang: en
lines: ["Cut Down on my Deep-Cavern Bat, I respond with Giant Growth on the bat. Is it destroyed anyway since it was legal when he targeted it?"]
want: {"says": false}
---
id: r11-080
topic: abilities
lang: en
lines: ["Needle naming Aether Vial resolved last turn (Pithing Needle). On my upkeep may I still tick the Vial up?"]
want: {"says": true}
---
id: r11-081
topic: combat
lang: en
lines: ["We're using the starter decks. Youthful Knight blocks Goblin Piker.", "They're both 2/1 but the knight says first strike", "so does the knight stay alive?"]
want: {"says": true}
---
id: r11-082
topic: commander
lang: en
lines: ["Deckbuilding q: is Deathrite Shaman legal in a Commander deck led by Kess, Dissident Mage, given I could pay the hybrid with black?"]
want: {"says": false}
---
id: r11-083
topic: protection
lang: en
lines: ["Korvold's a 7/7 right now and he's wearing Swiftfoot Boots", "then Jen, who has been losing all night, slams Blasphemous Act", "Korvold dies even with the boots on?"]
want: {"says": true}
---
id: r11-084
topic: combat
lang: en
lines: ["I don't get trample. If Runeclaw Bear blocks my Colossal Dreadmaw, how much damage can go to the player?"]
want: {"says": 4}
---
id: r11-085
topic: costs
lang: en
lines: ["Dark Confidant trigger reveals Fire // Ice.", "Opponent says 4, I say 2.", "How much life do I lose?"]
want: {"says": 4}
---
id: r11-086
topic: commander
lang: fr
lines: ["Il faut combien de cartes dans un deck Commander, en comptant le commandant ?"]
want: {"says": 100}
---
id: r11-087
topic: vehicles
lang: en
lines: ["Copter's been out since last turn (Smuggler's Copter)", "I play Thraben Inspector", "can he crew it right away while summoning sick?"]
want: {"says": true}
---
id: r11-088
topic: triggers
lang: en
lines: ["Tariq's down to 3 life and controls Llanowar Elves and Solemn Simulacrum. My only creature is Blood Artist.", "I cast Damnation and aim every Artist trigger at him", "Is that enough to kill him?"]
want: {"says": true}
---
id: r11-089
topic: triggers
lang: en
lines: ["Does Panharmonicon double the Beast Whisperer draw when I cast Llanowar Elves? All three are mine."]
want: {"says": false}
---
id: r11-090
topic: combat
lang: en
lines: ["My opponent Shocks my Monastery Swiftspear.", "In response I cast Opt.", "Does Swiftspear make it?"]
want: {"says": true}
---
id: r11-091
topic: protection
lang: en
lines: ["Ivy overloads Vandalblast, I answer with Heroic Intervention. Sol Ring survives, right? She claims it only saves creatures."]
want: {"says": true}
---
id: r11-092
topic: combat
lang: en
lines: ["Their Ensnaring Bridge is out and they're holding 1 card", "I have 4 cards in hand", "is my Goblin Guide able to attack?"]
want: {"says": false}
---
id: r11-093
topic: combat
lang: en
lines: ["Can my Serra Angel block a Grizzly Bears even though the bears are on the ground and she flies?"]
want: {"says": true}
---
id: r11-094
topic: costs
lang: en
lines: ["Pauper. With nine cards in my graveyard, what's the least mana I can actually spend on Gurmag Angler?"]
want: {"says": 1}
---
id: r11-095
topic: commander
lang: fr
lines: ["Partie de Commander, je suis à 29 PV", "j'ai déjà pris 17 blessures de commandant de la Sheoldred, l'Apocalypse de Karim", "il me rattaque avec et je bloque pas", "j'ai perdu ?"]
want: {"says": true}
---
id: r11-096
topic: removal
lang: en
lines: ["The card says Doom Blade, destroy target nonblack creature.", "My cousin has Vampire Nighthawk and it's really annoying.", "Would it work on that one?"]
want: {"says": false}
---
id: r11-097
topic: targets
lang: en
lines: ["Gladecover Scout says hexproof. Is it ok for me to use my own Giant Growth on my Scout?"]
want: {"says": true}
---
id: r11-098
topic: replacement
lang: en
lines: ["I'm at 18 and just resolved Thragtusk, not noticing my opponent's Tainted Remedy. What happens to me?"]
want: {"facts": [["life", "Player", 13]]}
---
id: r11-099
topic: planeswalkers
lang: en
lines: ["My Liliana of the Veil just resolved in my main phase, stack's empty, nothing triggered.", "Opponent wants to Bolt her immediately.", "Do I get to activate her before he can?"]
want: {"says": true}
---
id: r11-100
topic: triggers
lang: en
lines: ["Ragavan attacked Wrenn and Six, wasn't blocked, dealt 2 to it", "treasure for me?"]
want: {"says": false}
---
id: r11-101
topic: triggers
lang: en
lines: ["Burn mirror, we're both at 2. I control Eidolon of the Great Revel and cast Lava Spike at him. He says I die first. True?"]
want: {"says": true}
---
id: r11-102
topic: triggers
lang: fr
lines: ["Je suis à 11 avec Thragcorne en jeu.", "Mon adversaire lui met Retour au pays.", "Il se passe quoi exactement ?"]
want: {"facts": [["life", "Player", 16], ["count", "Player", "exile", "Thragtusk", 1]]}
---
id: r11-103
topic: combat
lang: en
lines: ["My dad's at 15. I cast Overrun with Centaur Courser and Llanowar Elves out and attack with both", "He puts Wall of Omens in front of the Courser", "I trample over as much as I can", "What's he at afterwards?"]
want: {"says": 9}
---
id: r11-104
topic: life
lang: en
lines: ["Yusuf went Sol Ring, Birds of Paradise, Rampant Growth, Cultivate all in one turn", "apparently forgetting about my Kambal, Consul of Allocation", "we caught every trigger. how much life did he lose?"]
want: {"says": 6}
---
id: r11-105
topic: damage
lang: en
lines: ["His lands are two Volcanic Island, one Wasteland and a basic Island; how much does my Price of Progress deal to him?"]
want: {"says": 6}
---
id: r11-106
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge is out and I resolve Siege-Gang Commander.", "Total damage to each opponent?"]
want: {"says": 8}
---
id: r11-107
topic: costs
lang: en
lines: ["I'm at 3 life with one untapped Island and no other mana", "want to Dismember his Tarmogoyf paying 4 life", "can I do that?"]
want: {"says": false}
---
id: r11-108
topic: commander
lang: en
lines: ["does gaining life reduce the commander damage you've already taken"]
want: {"says": false}
---
id: r11-109
topic: damage
lang: en
lines: ["ok math help. I control Torbran, Thane of Red Fell, Guttersnipe and Impact Tremors", "I cast Dragon Fodder", "how much does each opponent take altogether?"]
want: {"says": 10}
---
id: r11-110
topic: zones
lang: en
lines: ["I flashed back Lingering Souls and it got Remanded. Hand, graveyard or exile?"]
want: {"says": "exile"}
---
id: r11-111
topic: keywords
lang: en
lines: ["Two instances of lifelink on one creature, does that mean double the life?"]
want: {"says": false}
---
id: r11-112
topic: mana
lang: fr
lines: ["Sous Lune de sang, ma Tour de commandement peut encore faire du bleu ? Mon général est bleu-noir."]
want: {"says": false}
---
id: r11-113
topic: keywords
lang: en
lines: ["There's an Anger in my graveyard and I control a bunch of Mountains. Inferno Titan, just cast in my first main phase, good to attack this turn?"]
want: {"says": true}
---
id: r11-114
topic: sba
lang: en
lines: ["House argument: when you control two legendary creature cards with the same name and pick one to keep, which zone does the other go to?"]
want: {"says": "graveyard"}
---
id: r11-115
topic: triggers
lang: en
lines: ["Board was Grave Pact plus Reassembling Skeleton. Anya used a plain 2-mana Cyclonic Rift to bounce the skeleton. Did she have to sacrifice a creature to the Pact?"]
want: {"says": false}
---
id: r11-116
topic: costs
lang: fr
lines: ["Inès a Prison fantomale.", "Combien de mana je dois payer pour l'attaquer avec trois créatures ?"]
want: {"says": 6}
---
id: r11-117
topic: graveyard
lang: en
lines: ["Playing Yawg, game 2, and they opened on Leyline of the Void.", "They Push my Young Wolf, no counters on it.", "Undying brings it back?"]
want: {"says": false}
---
id: r11-118
topic: commander
lang: en
lines: ["Commander is Edgar Markov, been cast once before from the zone and he's back there", "I have Herald's Horn naming Vampire", "how much mana to recast him?"]
want: {"says": 7}
---
id: r11-119
topic: mana
lang: en
lines: ["I have one Forest and two Mountains, all untapped. Is that enough to play Centaur Courser, which is a green card?"]
want: {"says": true}
---
id: r11-120
topic: protection
lang: en
lines: ["Sram, Senior Edificer has the Lightning Greaves on and he's my only creature.", "Can I equip Sword of Feast and Famine to him as well?"]
want: {"says": false}
---
id: r11-121
topic: zones
lang: en
lines: ["I've got Mikaeus, the Unhallowed and a Mulldrifter with no counters. Sam kills the drifter with Go for the Throat. Once everything's resolved, what zone is Mulldrifter in?"]
want: {"says": "battlefield"}
---
id: r11-122
topic: layers
lang: en
lines: ["What size is my Sun Titan while Priscilla's Elesh Norn, Grand Cenobite is on the table?"]
want: {"says": "4/4"}
---
id: r11-123
topic: control
lang: en
lines: ["I used Act of Treason to take my opponent's Hill Giant and hit him with it", "then I ended my turn", "who has the giant now?"]
want: {"says": "Opponent"}
---
id: r11-124
topic: tokens
lang: en
lines: ["When I use the +1 on Elspeth, Sun's Champion with my Doubling Season out, does she go up two loyalty instead of one?"]
want: {"says": false}
---
id: r11-125
topic: zones
lang: fr
lines: ["Je lance Réfléchir à deux fois en flashback, on me le contre avec Négation, la carte va où ?"]
want: {"says": "exile"}
---
id: r11-126
topic: triggers
lang: en
lines: ["Young Pyromancer on board", "Bolt their face", "Mishra's Bauble", "Faithless Looting", "flashback the Looting", "how many elementals should I have?"]
want: {"says": 3}
---
id: r11-127
topic: triggers
lang: en
lines: ["Tatyova, Benthic Druid in play", "land for turn is Evolving Wilds", "crack it for an Island", "then Explosive Vegetation for two Forests", "how many cards did Tatyova draw me in all?"]
want: {"says": 4}
---
id: r11-128
topic: stack
lang: en
lines: ["he cast Primeval Titan using colored mana from Cavern of Souls on Giant, tapping out", "I Mana Leak it", "does prime time get counterd?"]
want: {"says": false}
---
id: r11-129
topic: equipment
lang: en
lines: ["my Savannah Lions was holding Bonesplitter and got killed by Murder", "does the Bonesplitter go to the graveyard with it?"]
want: {"says": false}
---
id: r11-130
topic: commander
lang: en
lines: ["what life total do you start on in a normal four player commander game?"]
want: {"says": 40}
---
id: r11-131
topic: layers
lang: en
lines: ["Prerelease question: a 2/2 with three +1/+1 counters that then gets two -1/-1 counters is what size?"]
want: {"says": "3/3"}
---
id: r11-132
topic: timing
lang: en
lines: ["Opponent controls Teferi, Time Raveler.", "I cast Bloodbraid Elf in my main phase and cascade into Lightning Bolt.", "Can I cast the Bolt?"]
want: {"says": false}
---
id: r11-133
topic: zones
lang: en
lines: ["There's a Rest in Peace on the battlefield", "My Grizzly Bears with Rancor on it gets Murdered", "Where's the Rancor end up?"]
want: {"says": "exile"}
---
id: r11-134
topic: multiplayer
lang: en
lines: ["Hana took Owen's Serra Angel with Mind Control", "I Beast Within the Angel", "who gets the 3/3?"]
want: {"says": "Hana"}
---
id: r11-135
topic: keywords
lang: fr
lines: ["L'adversaire met une Foudre sur mes Fourbes de cuisine, qui n'ont aucun marqueur.", "Ils reviennent sur le champ de bataille ?"]
want: {"says": true}
---
id: r11-136
topic: mana
lang: en
lines: ["Me: Priest of Titania, Llanowar Elves, Elvish Mystic.", "Carla: Fyndhorn Elves and Reclamation Sage.", "How much green does the Priest tap for?"]
want: {"says": 5}
---
id: r11-137
topic: life
lang: en
lines: ["Life totals are me 16, opp 9.", "He has Sheoldred, the Apocalypse.", "I resolve Brainstorm like an idiot", "my life after the triggers?"]
want: {"says": 10}
---
id: r11-138
topic: commander
lang: en
lines: ["Across the table there's a Drannith Magistrate. Any way I'm allowed to just cast Meren of Clan Nel Toth from my command zone like normal?"]
want: {"says": false}
---
id: r11-139
topic: multiplayer
lang: en
lines: ["I became the monarch off Palace Sentinels.", "Next turn Becca Lightning Bolts me in the face.", "The turn after, Luis connects with me with Vampire Nighthawk.", "Who's the monarch now?"]
want: {"says": "Luis"}
---
id: r11-140
topic: layers
lang: fr
lines: ["Avec Antienne glorieuse déjà de mon côté, les gobelins de ma Chair à dragon font quelle taille ?"]
want: {"says": "2/2"}
---
id: r11-141
topic: zones
lang: en
lines: ["I tried to play Air Elemental and my teacher said no, Essence Scatter. Where do I put my card?"]
want: {"says": "graveyard"}
---
id: r11-142
topic: protection
lang: en
lines: ["Would Toxic Deluge for X=8 get rid of an Avacyn, Angel of Hope? Table is split 2-2 on this lol"]
want: {"says": true}
---
id: r11-143
topic: life
lang: fr
lines: ["Je suis à 6 PV et j'attaque avec Gueuleffroi colossal enchanté par Rancœur.", "Paul joue Condamnation dessus.", "Ça me met à combien de points de vie ?"]
want: {"says": 12}
---
id: r11-144
topic: zones
lang: en
lines: ["dashed Ragavan, Nimble Pilferer, hit them, passed the turn and nobody killed it", "where is the monkey once my end step is over?"]
want: {"says": "hand"}
---
id: r11-145
topic: planeswalkers
lang: en
lines: ["Opp plays Teferi, Hero of Dominaria and pluses him. With the ability on the stack I Lightning Bolt Teferi. How much loyalty is left?"]
want: {"says": 2}
---
id: r11-146
topic: combat
lang: en
lines: ["my Heartfire Hero had no counters, I cast Monstrous Rage on it and everything resolved", "opp is on 5 life", "later that same turn they kill it with Go for the Throat", "do they die to the Hero's trigger?"]
want: {"says": true}
---
id: r11-147
topic: removal
lang: en
lines: ["They control Tarmogoyf, Liliana of the Veil and a Gurmag Angler they delved out for one mana. I resolve Soul Shatter. Which one gets sacrificed?"]
want: {"says": "Gurmag Angler"}
---
id: r11-148
topic: combat
lang: en
lines: ["Fencing Ace is a 1/1 with \"double strike\" and nobody blocked him, how many life points does the other person lose?"]
want: {"says": 2}
---
id: r11-149
topic: turn
lang: en
lines: ["How many cards am I allowed to keep in my hand at the end of my turn?"]
want: {"says": 7}
---
id: r11-150
topic: costs
lang: fr
lines: ["c'est moi qui contrôle Thalia, vigile de Thraben, mon Remue-méninges me coûte combien au total ?"]
want: {"says": 2}
---
id: r11-151
topic: combat
lang: en
lines: ["can i choose to attack one of my opponents creatures directly like in hearthstone"]
want: {"says": false}
---
id: r11-152
topic: auras
lang: en
lines: ["my sister put Pacifism on my Prodigal Pyromancer, which I've had out for ages", "can he still tap to do 1 damage?"]
want: {"says": true}
---
id: r11-153
topic: timing
lang: en
lines: ["It's Sunil's turn, he controls Grand Abolisher and he's casting Approach of the Second Sun", "I've been holding Counterspell with two Islands up the entire game", "do I get to use it"]
want: {"says": false}
---
id: r11-154
topic: auras
lang: en
lines: ["My Walking Corpse had my Unholy Strength on it.", "The other player sent the zombie back to my hand with Unsummon.", "Where is Unholy Strength supposed to go?"]
want: {"says": "graveyard"}
---
id: r11-155
topic: combat
lang: en
lines: ["Centaur Courser attacks and Grizzly Bears blocks it, which of the two dies?"]
want: {"says": "Grizzly Bears"}
---
id: r11-156
topic: graveyard
lang: en
lines: ["At the end of my opponent's turn I flash in Snapcaster Mage and give Thoughtseize flashback. Legal to cast the Thoughtseize right then?"]
want: {"says": false}
---
id: r11-157
topic: combat
lang: en
lines: ["I'm on 18 and cast Lightning Helix at my opponent", "they repsond with Skullcrack on me", "after both resolve what life am I on"]
want: {"says": 15}
---
id: r11-158
topic: layers
lang: en
lines: ["somebody brought Humility to casual night, thanks Greg", "I have Baneslayer Angel with one +1/+1 counter, and Glorious Anthem", "what are her stats?"]
want: {"says": "3/3"}
---
id: r11-159
topic: combat
lang: en
lines: ["Mutavault was my land drop this turn", "I animate it with another land", "and turn it sideways to attack. Opponent called a judge, was the attack legal?"]
want: {"says": false}
---
id: r11-160
topic: zones
lang: en
lines: ["Darksteel Colossus was the only creature I had", "and Noor made me sac it with Diabolic Edict", "where does the big guy go"]
want: {"says": "library"}
---
id: r11-161
topic: keywords
lang: en
lines: ["Pioneer, I'm on spirits with Selfless Spirit and Mausoleum Wanderer", "UW player casts Supreme Verdict", "I sacrifice Selfless in response", "Wanderer stays on the battlefield, correct?"]
want: {"says": true}
---
id: r11-162
topic: combat
lang: fr
lines: ["Mon Gueuleffroi colossal est sous Pacifisme.", "Je lui équipe Jambières d'éclair, donc il a le linceul.", "Du coup il peut attaquer ?"]
want: {"says": false}
---
id: r11-163
topic: tokens
lang: fr
lines: ["Un jeton renvoyé dans ma main, est-ce que je pourrai le rejouer plus tard ?"]
want: {"says": false}
---
id: r11-164
topic: triggers
lang: fr
lines: ["J'ai Talrand, invocateur céleste en jeu et je lance Option.", "Mathis la contre avec Négation.", "J'ai quand même mon drakôn ?"]
want: {"says": true}
---
id: r11-165
topic: poison
lang: en
lines: ["Glistener Elf attacks, no blocks", "after blockers I cast Might of Old Krosa and Mutagenic Growth on it", "they had no poison before. how many poison counters do they get?"]
want: {"says": 5}
---
id: r11-166
topic: tokens
lang: en
lines: ["I control 5 Forests, 2 Islands, a Sol Ring and a Birds of Paradise", "Avenger of Zendikar enters", "number of plants?"]
want: {"says": 7}
---
id: r11-167
topic: triggers
lang: fr
lines: ["Je contrôle Surineur de Zulaport et des Elfes de Llanowar.", "En face il fait Retour au pays sur les elfes.", "Le Surineur se déclenche ?"]
want: {"says": false}
---
id: r11-168
topic: stack
lang: en
lines: ["Infect player casts Mutagenic Growth on Blighted Agent", "I respond with Lightning Bolt on the Agent", "no more responses, which card resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r11-169
topic: stack
lang: en
lines: ["someone K-Grips my Ashnod's Altar (Krosan Grip, the split second one)", "with that on the stack am I allowed to sac my Elvish Visionary to the Altar for mana"]
want: {"says": true}
---
id: r11-170
topic: counters
lang: en
lines: ["Both Hardened Scales and Branching Evolution are on my board and I cast Battlegrowth on my Grizzly Bears.", "If I apply Scales first, how many +1/+1 counters end up on the bear?"]
want: {"says": 4}
---
id: r11-171
topic: counters
lang: en
lines: ["Arcbound Ravager has its 1 counter", "I sac Memnite to it", "sac Ornithopter", "sac Arcbound Worker (1 counter) and put the modular on Ravager", "how many counters on Ravager now?"]
want: {"says": 5}
---
id: r11-172
topic: replacement
lang: en
lines: ["Marcus has Dauthi Voidwalker so all my stuff gets exiled. If I sac Sakura-Tribe Elder anyway, will my Mayhem Devil still trigger?"]
want: {"says": true}
---
id: r11-173
topic: costs
lang: en
lines: ["My only lands are Raffine's Tower and a basic Mountain. Leyline Binding costs how many mana?"]
want: {"says": 2}
---
id: r11-174
topic: commander
lang: en
lines: ["Back after ten years away. If a commander would get shuffled into the library, may its owner put it in the command zone instead these days?"]
want: {"says": true}
---
id: r11-175
topic: combat
lang: en
lines: ["Are tapped creatures able to block?"]
want: {"says": false}
---
id: r11-176
topic: tokens
lang: en
lines: ["I have Anointed Procession AND Parallel Lives (yes I'm that guy)", "Secure the Wastes with X=3", "how many warriors?"]
want: {"says": 12}
---
id: r11-177
topic: combat
lang: fr
lines: ["Peut-on bloquer un seul attaquant avec plusieurs créatures à la fois ?"]
want: {"says": true}
---
id: r11-178
topic: triggers
lang: en
lines: ["Omar cast Cultivate into my Rhystic Study and didn't pay the 1, and then Bea countered the Cultivate with Arcane Denial. Was I still entitled to my Rhystic draw?"]
want: {"says": true}
---
id: r11-179
topic: counters
lang: en
lines: ["I have Ajani's Pridemate out with no counters", "I played Revitalize and gained 3, and then Angel's Mercy and gained 7", "how many counters does the cat get, is it ten??"]
want: {"says": 2}
---
id: r11-180
topic: combat
lang: en
lines: ["Attacked Raj with Adorned Pouncer carrying Sword of the Animist", "he used Maze of Ith on it straight away, in response to the sword trigger", "do I get to fetch my basic regardless?"]
want: {"says": true}
---
id: r11-181
topic: triggers
lang: en
lines: ["oponent is on 30 with Llanowar Elves, Birds of Paradise and Serra Angel", "I play Massacre Wurm", "what happens?"]
want: {"facts": [["life", "Opponent", 26], ["count", "Opponent", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Birds of Paradise", 1]]}
---
id: r11-182
topic: tokens
lang: en
lines: ["Hal resolved Fact or Fiction and took the 3 card pile", "I've had Smothering Tithe out since turn four", "does Tithe trigger off those?"]
want: {"says": false}
---
id: r11-183
topic: protection
lang: en
lines: ["Anger of the Gods doesn't target, so it kills Kor Firewalker. That's what my round 3 opponent is telling me, is she correct?"]
want: {"says": false}
---
id: r11-184
topic: game
lang: fr
lines: ["mon adversaire est à 2 pv, si je le cible avec Signature de sang ça le tue ?"]
want: {"says": true}
---
id: r11-185
topic: life
lang: en
lines: ["Bruno had Nekusar, the Mindrazer out and cast Wheel of Fortune. I was sitting at 41 with two cards in hand. Where does that leave my life?"]
want: {"says": 34}
---
id: r11-186
topic: commander
lang: en
lines: ["EDH night. Dana is way up at 63 life but she's taken 13 commander damage from my Uril, the Miststalker", "Uril has a Rancor on him, no other auras", "I send him at her and she has no blockers", "is Dana dead?"]
want: {"says": true}
---
id: r11-187
topic: draw
lang: fr
lines: ["je joue Vagabond des pensées pour son coût d'évocation", "il est sacrifié direct", "je pioche combien de cartes du coup"]
want: {"says": 2}
---
id: r11-188
topic: combat
lang: en
lines: ["Sheoldred, the Apocalypse attacks, I block with Glissa Sunslayer.", "Both have deathtouch so do I lose Glissa?"]
want: {"says": false}
---
id: r11-189
topic: costs
lang: en
lines: ["Legacy, playing against Thalia, Guardian of Thraben. If I pitch a blue card to Force of Will do I have to pay 1 mana on top?"]
want: {"says": true}
---
id: r11-190
topic: stack
lang: fr
lines: ["Il fait Choc sur mon Guide gobelin, je réponds Croissance gigantesque : quel sort se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r11-191
topic: game
lang: en
lines: ["long game, like three hours", "library: 0 cards", "Lab Man (Laboratory Maniac) is on my board", "I resolve Ponder and nobody does anything", "so I win?"]
want: {"says": true}
---
id: r11-192
topic: control
lang: en
lines: ["I Claim the Firstborn my opponent's Llanowar Elves and stick it in my Witch's Oven. Who ends up with the Food?"]
want: {"says": "Player"}
---
id: r11-193
topic: combat
lang: en
lines: ["I was at 10 when my Wurmcoil Engine got chump blocked by a Llanowar Elves", "opp says I only gain 1", "what should my life be?"]
want: {"says": 16}
---
id: r11-194
topic: combat
lang: en
lines: ["Draft. I swing with Charging Monstrosaur and he blocks with Giant Spider", "before damage I Shock the spider", "what's the most I can trample through?"]
want: {"says": 3}
---
id: r11-195
topic: stack
lang: en
lines: ["Tron player hardcasts Ulamog, the Ceaseless Hunger targeting two of my Islands", "I Counterspell the Ulamog", "are my lands still getting exiled"]
want: {"says": true}
---
id: r11-196
topic: triggers
lang: en
lines: ["With Guardian Project in play I Reanimate my Sun Titan, the only copy in my deck obviously. I didn't cast the Titan, so does Project even give me a card?"]
want: {"says": true}
---
id: r11-197
topic: layers
lang: en
lines: ["my graveyard is exactly Ornithopter, Mountain, Lightning Bolt", "only three cards", "what's the P/T on my Dragon's Rage Channeler"]
want: {"says": "3/3"}
---
id: r11-198
topic: combat
lang: en
lines: ["Quick one before the round starts: with deathtouch plus trample, is assigning just 1 to each blocker and the rest to the player legal?"]
want: {"says": true}
---
id: r11-199
topic: mana
lang: en
lines: ["Blood Moon is in play", "I play Steam Vents and don't pay any life", "does it come in untapped?"]
want: {"says": true}
---
id: r11-200
topic: triggers
lang: en
lines: ["Teysa Karlov's on my field", "I sac sad robot (Solemn Simulacrum) to Viscera Seer", "how many cards can I draw from that"]
want: {"says": 2}
