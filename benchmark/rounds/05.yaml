# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r05-001
topic: stack
lang: en
lines: ["storm count check, table 4", "I opened the turn with Pyretic Ritual", "then Desperate Ritual, they Spell Pierced it and I paid", "Manamorphose", "now Grapeshot, all at their face", "how much damage in total"]
want: {"says": 5}
---
id: r05-002
topic: fight
lang: en
lines: ["I use Rabid Bite so my Centaur Courser bites his Hill Giant.", "Does the Giant hurt my centaur back?"]
want: {"says": false}
---
id: r05-003
topic: combat
lang: en
lines: ["dashed Ragavan, he connected, and now we're past my end step with nobody doing anything. where should the monkey be"]
want: {"says": "hand"}
---
id: r05-004
topic: commander
lang: en
lines: ["The Ur-Dragon, my general, got hit with Chaos Warp", "old-school friend insists it has to be shuffled in", "may I put it in the command zone instead?"]
want: {"says": true}
---
id: r05-005
topic: draw
lang: en
lines: ["there is 1 card left in my deck and I draw it for my turn", "so my deck is now empty", "have I lost right this second?"]
want: {"says": false}
---
id: r05-006
topic: replacement
lang: en
lines: ["At 30 life with a Rhox Faithmender, I target myself with Beacon of Immortality. Nobody here can agree on my new total, what is it?"]
want: {"says": 90}
---
id: r05-007
topic: stack
lang: en
lines: ["I Stomp (the Bonecrusher Giant adventure) his Cauldron Familiar.", "He sacs the cat to Village Rites in response.", "Does my Giant still go on its adventure in exile?"]
want: {"says": false}
---
id: r05-008
topic: commander
lang: fr
lines: ["En Commander à quatre, on démarre à combien de points de vie ?"]
want: {"says": 40}
---
id: r05-009
topic: combat
lang: en
lines: ["I'm on 4 life and my sister attacks with Craw Wurm and Hill Giant", "I have no blockers but I play Fog", "um, what happens now?"]
want: {"facts": [["life", "Player", 4]]}
---
id: r05-010
topic: stack
lang: en
lines: ["first cascade off Maelstrom Wanderer flips Cultivate and I cast it. Which of those two spells resolves first?"]
want: {"says": "Cultivate"}
---
id: r05-011
topic: combat
lang: fr
lines: ["Antoine a Propagande et un Jace Beleren.", "Si j'attaque uniquement le Jace avec mon Ange de Serra, je dois payer les 2 ?"]
want: {"says": false}
---
id: r05-012
topic: targeting
lang: fr
lines: ["Mon pote n'a qu'une créature, un Titan solaire équipé des Bottes de piedagile", "je lui balance Édit diabolique", "il est obligé de le sacrifier malgré la défense talismanique ?"]
want: {"says": true}
---
id: r05-013
topic: zones
lang: en
lines: ["Trying to dodge a wrath here", "if I Ghostly Flicker my 4/4 Angel token and my Sol Ring, does the token come back?"]
want: {"says": false}
---
id: r05-014
topic: protection
lang: en
lines: ["Commander night, I'm at 14", "Hugo casts Exsanguinate for X=10", "I respond with Teferi's Protection", "do I lose any life?"]
want: {"says": false}
---
id: r05-015
topic: combat
lang: fr
lines: ["Est-ce qu'une créature engagée peut bloquer ?"]
want: {"says": false}
---
id: r05-016
topic: stack
lang: en
lines: ["someone Krosan Grips my Ashnod's Altar", "I know it has split second but the altar makes mana", "so can I sac Solemn Simulacrum to it before the grip resolves"]
want: {"says": true}
---
id: r05-017
topic: stack
lang: en
lines: ["At an RCQ. Opponent controls Teferi, Time Raveler.", "In my main phase I cast Bloodbraid Elf and cascade into Lightning Bolt.", "Am I permitted to cast the Bolt?"]
want: {"says": false}
---
id: r05-018
topic: combat
lang: en
lines: ["Isshin, Two Heavens as One and Hellrider both attack Zoe", "nothing else on my board", "just from the Hellrider pings, before blocks, how much damage does she take?"]
want: {"says": 4}
---
id: r05-019
topic: combat
lang: en
lines: ["Chaos draft, some 6/6 trampler of his attacks and I block with Glissa Sunslayer.", "Does any trample damage get through to me?"]
want: {"says": false}
---
id: r05-020
topic: costs
lang: en
lines: ["Domain question. With Raugrin Triome and a basic Forest as my only lands, how much is Leyline Binding?"]
want: {"says": 2}
---
id: r05-021
topic: combat
lang: en
lines: ["I attack with Youthful Knight", "he blocks with Goblin Piker", "they're both 2/1, so which one dies?"]
want: {"says": "Goblin Piker"}
---
id: r05-022
topic: ward
lang: en
lines: ["Abrupt Decay on Raffine, Scheming Seer, and I have no mana left for the ward. Is my opponent's Raffine destroyed?"]
want: {"says": true}
---
id: r05-023
topic: combat
lang: fr
lines: ["À 13 points de vie, j'attaque avec Gueuleffroi colossal et il mange une Condamnation. Quel est mon total après ça ?"]
want: {"says": 19}
---
id: r05-024
topic: triggers
lang: fr
lines: ["J'ai joué Vagabond des pensées pour son coût d'évocation.", "Mon frère dit que comme il est sacrifié je pioche rien.", "Je pioche bien mes deux cartes, non ?"]
want: {"says": true}
---
id: r05-025
topic: layers
lang: fr
lines: ["Mon Ange de Serra s'est pris un Grenouillifier", "par contre j'ai toujours mon Antienne glorieuse", "force et endurance de la bestiole ?"]
want: {"says": "2/2"}
---
id: r05-026
topic: stack
lang: fr
lines: ["Elle cible mes Oiseaux de paradis avec Choc.", "Je réponds Croissance gigantesque.", "C'est quelle carte qui se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r05-027
topic: layers
lang: en
lines: ["I'm at 9 with Death's Shadow out and I resolve Thoughtseize; how large is the Shadow afterwards?"]
want: {"says": "6/6"}
---
id: r05-028
topic: life
lang: fr
lines: ["J'ai une Garde des âmes et c'est mon adversaire qui lance Sonner l'alerte, je gagne combien de PV ?"]
want: {"says": 2}
---
id: r05-029
topic: replacement
lang: en
lines: ["Yuki casts Harmonize on her turn, I flash in Notion Thief in response", "does Yuki get any of those three cards?"]
want: {"says": false}
---
id: r05-030
topic: triggers
lang: fr
lines: ["mon Titan des tombes s'est fait contrer par Dispersion d'essence, la loose", "je récupère les deux zombies ou pas ?"]
want: {"says": false}
---
id: r05-031
topic: triggers
lang: en
lines: ["Mia's one creature is a Carnage Tyrant. I have Grave Pact and sac Viscera Seer to itself.", "What happens?"]
want: {"facts": [["count", "Mia", "graveyard", "Carnage Tyrant", 1], ["count", "Player", "graveyard", "Viscera Seer", 1]]}
---
id: r05-032
topic: replacement
lang: en
lines: ["Anointed Procession AND Parallel Lives on my side, Secure the Wastes with X=3. warrior count?"]
want: {"says": 12}
---
id: r05-033
topic: zones
lang: en
lines: ["My Grave Titan came back thanks to Animate Dead.", "Next turn Kim Disenchants the aura.", "where does the titan wind up"]
want: {"says": "graveyard"}
---
id: r05-034
topic: triggers
lang: en
lines: ["Avenger of Zendikar resolved and made me seven plants.", "Then I play Evolving Wilds, let the trigger resolve, and crack it for a Forest. Taking all the counters obviously.", "How big is each plant?"]
want: {"says": "2/3"}
---
id: r05-035
topic: zones
lang: en
lines: ["Their sideboard card is Grafdigger's Cage, already in play.", "My Living End resolves with two Street Wraiths in my graveyard.", "Do they make it onto the battlefield?"]
want: {"says": true}
---
id: r05-036
topic: targeting
lang: en
lines: ["Only creature I have is Puresteel Paladin, with Lightning Greaves on.", "I've also got Colossus Hammer and Sol Ring so metalcraft is live", "ok to equip the hammer to him for 0 while the greaves stay put?"]
want: {"says": false}
---
id: r05-037
topic: combat
lang: en
lines: ["My Grizzly Bears blocked a Hill Giant and died.", "Later in that same turn I Shock the Giant.", "Does the damage add up and kill it?"]
want: {"says": true}
---
id: r05-038
topic: life
lang: en
lines: ["Opp is at 12. I Burst Lightning my own Screaming Nemesis, no kicker, and send the trigger at him.", "After that resolves he Lightning Helixes my face.", "What should his life pad say for him?"]
want: {"says": 10}
---
id: r05-039
topic: stack
lang: en
lines: ["quick one between rounds: can you respond to someone turning a morph face up, before it flips?"]
want: {"says": false}
---
id: r05-040
topic: combat
lang: en
lines: ["Aisha is hiding behind both Ghostly Prison and Propaganda.", "How much mana would it take to send three goblins at her?"]
want: {"says": 12}
---
id: r05-041
topic: combat
lang: en
lines: ["Can a flying creature block one that doesn't fly?"]
want: {"says": true}
---
id: r05-042
topic: combat
lang: en
lines: ["FNM: Swiftspear attacks, I cast Monstrous Rage on it, everything resolves. Stats?"]
want: {"says": "5/4"}
---
id: r05-043
topic: combat
lang: en
lines: ["I come from Hearthstone. In Magic is it possible to attack a creature directly instead of the player?"]
want: {"says": false}
---
id: r05-044
topic: draw
lang: en
lines: ["Facing Narset, Parter of Veils.", "I took my normal draw for the turn", "and then cast Treasure Cruise like an idiot", "How many cards does the Cruise give me?"]
want: {"says": 0}
---
id: r05-045
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge is my only red permanent so he isn't a creature right now.", "Will he still burn the table when I cast Raise the Alarm?"]
want: {"says": true}
---
id: r05-046
topic: stack
lang: en
lines: ["Sneak and Show guy put in Emrakul, the Aeons Torn.", "I untap and cast Supreme Verdict, he says it has protection from colored spells.", "Does the Verdict destroy Emrakul?"]
want: {"says": true}
---
id: r05-047
topic: combat
lang: en
lines: ["Blightsteel Colossus is coming at me and all I can do is chump with Wall of Omens.", "I have no poison yet, he's trampling over for the max.", "how many poison counters do I end up with"]
want: {"says": 7}
---
id: r05-048
topic: combat
lang: en
lines: ["During my opponent's attack I flash in The Wandering Emperor. She says I can't use a loyalty ability because it's her turn. Can I activate one right now?"]
want: {"says": true}
---
id: r05-049
topic: mana
lang: en
lines: ["The corner of Shivan Dragon shows a 4 and two little fireballs. How many Mountains do I need to tap for it?"]
want: {"says": 6}
---
id: r05-050
topic: triggers
lang: en
lines: ["kitchen table 1v1: my brother, on 11, Damnations away my Zulaport Cutthroat and three zombie tokens. what does that leave him at"]
want: {"says": 7}
---
id: r05-051
topic: costs
lang: en
lines: ["I sacrificed Ichor Wellspring to pay for Deadly Dispute and the Dispute got Negated. Do I at least get the Wellspring's draw?"]
want: {"says": true}
---
id: r05-052
topic: triggers
lang: en
lines: ["The guy on my right has Nekusar in play and also an untapped Howling Mine.", "I start my turn on 22 with nothing relevant in play.", "By my main phase what's my life?"]
want: {"says": 19}
---
id: r05-053
topic: triggers
lang: fr
lines: ["je suis à 11 pv et en face y a Sheoldred, l'Apocalypse", "je lance Remue-méninges", "je tombe à combien ?"]
want: {"says": 5}
---
id: r05-054
topic: equipment
lang: en
lines: ["The Hill Giant holding my Bonesplitter got killed by Murder. Do I lose the axe as well?"]
want: {"says": false}
---
id: r05-055
topic: triggers
lang: en
lines: ["Burn mirror, game 3, we're both at 2", "he has Eidolon of the Great Revel", "I cast Lightning Bolt at his face", "Who takes the match?"]
want: {"says": "Opponent"}
---
id: r05-056
topic: layers
lang: en
lines: ["Blood Moon is in play and I drop Steam Vents without paying 2. Does it come in untapped?"]
want: {"says": true}
---
id: r05-057
topic: state
lang: en
lines: ["I resolve Liliana of the Veil on my turn with an empty stack. Opp wants to Bolt her before I can activate.", "Nothing triggered. Do I get to use her +1 first?"]
want: {"says": true}
---
id: r05-058
topic: control
lang: en
lines: ["I Reanimated Etali, Primal Storm out of Theo's graveyard", "a turn later it gets Murdered", "whose graveyard does it land in?"]
want: {"says": "Theo"}
---
id: r05-059
topic: state
lang: fr
lines: ["Je suis à -3 mais j'ai l'Ange de platine.", "On est en duel, et Hugo le détruit avec Désenchantement.", "Qui gagne ?"]
want: {"says": "Hugo"}
---
id: r05-060
topic: stack
lang: en
lines: ["Pete wants to tap his Sensei's Divining Top to draw and hide it in response to my Krosan Grip. Legal?"]
want: {"says": false}
---
id: r05-061
topic: stack
lang: en
lines: ["i cast giant growth on my grizzly bears", "my freind said \"in responce\" and used shock on them", "does the bear live? i played mine first"]
want: {"says": false}
---
id: r05-062
topic: life
lang: en
lines: ["I'm at 20 with Guide of Souls and two lands. I cast Ocelot Pride, don't attack, and go through my end step.", "life total when I pass?"]
want: {"says": 22}
---
id: r05-063
topic: copies
lang: en
lines: ["I control Soul Warden, she's my only creature", "kicked Rite of Replication on her, because why not", "total life gained?"]
want: {"says": 25}
---
id: r05-064
topic: triggers
lang: en
lines: ["Life totals are me 6, opponent 10", "Phlage from hand for three mana, trigger at their face", "can you walk me through what happens"]
want: {"facts": [["life", "Player", 9], ["life", "Opponent", 7], ["count", "Player", "graveyard", "Phlage, Titan of Fire's Fury", 1]]}
---
id: r05-065
topic: triggers
lang: en
lines: ["does Stock Up trigger my opponent's Sheoldred, the Apocalypse? I'm at 3 so it kind of matters"]
want: {"says": false}
---
id: r05-066
topic: combat
lang: en
lines: ["I've got Llanowar Elves, Elvish Mystic and Birds of Paradise", "slam Craterhoof", "what size is the hoof itself after the trigger"]
want: {"says": "9/9"}
---
id: r05-067
topic: removal
lang: en
lines: ["opponent delved five cards and paid only UU for Murktide Regent. I have revolt. Will Fatal Push destroy it?"]
want: {"says": false}
---
id: r05-068
topic: removal
lang: en
lines: ["my artifacts are Great Furnace, Vault of Whispers and a Blood token. opp's on 4. Galvanic Blast to the dome is lethal, correct?"]
want: {"says": true}
---
id: r05-069
topic: combat
lang: en
lines: ["Hi! Second game ever. My son attacks with Serra Angel and I block with Giant Spider. Does my spider die?"]
want: {"says": true}
---
id: r05-070
topic: abilities
lang: en
lines: ["opp's Pithing Needle names Scalding Tarn", "I figured its a land so its a mana ability, can I still fetch with mine?"]
want: {"says": false}
---
id: r05-071
topic: stack
lang: fr
lines: ["Il fait Fuite de mana sur mon sort.", "Il me reste un Anneau solaire et une Forêt dégagés, ça suffit pour payer ?"]
want: {"says": true}
---
id: r05-072
topic: triggers
lang: en
lines: ["I evoke Solitude on opp's turn", "with the sacrifice trigger still on the stack I Ephemerate it", "do I get to keep the body?"]
want: {"says": true}
---
id: r05-073
topic: combat
lang: en
lines: ["Does damage on a creature go away at the end of the turn?"]
want: {"says": true}
---
id: r05-074
topic: targeting
lang: en
lines: ["Does an overloaded Cyc Rift bounce my buddy's Kaalia of the Vast even though she's wearing Lightning Greaves?"]
want: {"says": true}
---
id: r05-075
topic: replacement
lang: en
lines: ["My 1/1 Heartfire Hero was hit by an unbargained Torch the Tower. Does my opponent take the 1 from its death trigger?"]
want: {"says": false}
---
id: r05-076
topic: ward
lang: en
lines: ["Pauper league", "I want to Cast Down their Tolarian Terror and have it actually resolve", "how much mana all in?"]
want: {"says": 4}
---
id: r05-077
topic: combat
lang: en
lines: ["Boggart Brute is attacking me and it says menace.", "I've got two ordinary 2/2s, both untapped.", "May I block it with the two together?"]
want: {"says": true}
---
id: r05-078
topic: stack
lang: en
lines: ["Ivy Swan Songs my Rhystic Study. wait, which of us gets the bird?"]
want: {"says": "Player"}
---
id: r05-079
topic: removal
lang: en
lines: ["I aimed Cut Down at a 1/2 Monastery Swiftspear", "she responded with Shock to my face, so prowess", "does Cut Down still get it"]
want: {"says": true}
---
id: r05-080
topic: zones
lang: fr
lines: ["Je lance Titan des tombes.", "Maxime répond avec Trou de mémoire.", "Dans quelle zone va mon Titan ?"]
want: {"says": "library"}
---
id: r05-081
topic: life
lang: en
lines: ["4-player pod, everybody else is above 30 and I'm down to 9.", "My only nonland permanent is Phyrexian Arena.", "Then Gary comes down (Gray Merchant of Asphodel).", "What do I go up to?"]
want: {"says": 21}
---
id: r05-082
topic: mulligan
lang: en
lines: ["After two mulligans in a normal 1v1 match, how many cards do you begin the game with?"]
want: {"says": 5}
---
id: r05-083
topic: combat
lang: en
lines: ["Sorry if this is a silly question, but does a creature have to tap in order to block?"]
want: {"says": false}
---
id: r05-084
topic: zones
lang: en
lines: ["tapped out for Atraxa, Grand Unifier and ran straight into No More Lies, couldn't pay.", "does she at least hit my graveyard? I have a reanimation spell"]
want: {"says": false}
---
id: r05-085
topic: counters
lang: en
lines: ["Standard showdown, I've got a fresh Ouroboroid plus Llanowar Elves.", "It triggers this combat and again on my next turn, nothing else changes.", "What are the Elves after the second trigger?"]
want: {"says": "4/4"}
---
id: r05-086
topic: counters
lang: en
lines: ["Doubling Season is out on my side", "I cast Elspeth, Sun's Champion and +1 her straight away", "what's her loyalty at?"]
want: {"says": 9}
---
id: r05-087
topic: targeting
lang: en
lines: ["Lou Paths my commander, Krenko, Tin Street Kingpin", "I Deflecting Swat for free", "am I allowed to send the Path at Lou's own Sun Titan?"]
want: {"says": true}
---
id: r05-088
topic: protection
lang: en
lines: ["Farewell on the stack, creatures mode.", "I answered with Heroic Intervention feeling very clever.", "Does my big dumb 7/7 survive?"]
want: {"says": false}
---
id: r05-089
topic: combat
lang: fr
lines: ["trois Elfes de Llanowar en jeu depuis le tour d'avant, je lance Envahissement avec mes forêts", "j'attaque avec les trois, aucun bloqueur", "sa fait combien de degats en tout"]
want: {"says": 12}
---
id: r05-090
topic: costs
lang: en
lines: ["My one land is a tapped Underground Sea. Is picking it up good enough to cast Daze on their spell?"]
want: {"says": true}
---
id: r05-091
topic: triggers
lang: en
lines: ["Rakdos sac, I control Mayhem Devil, Witch's Oven and Cauldron Familiar.", "Opp at 14.", "Cat goes in the oven.", "Then I sac the Food to bring the cat back.", "All Devil pings go face.", "Opponent's life?"]
want: {"says": 11}
---
id: r05-092
topic: life
lang: en
lines: ["Playing the starter deck. Ajani's Pridemate is out with no counters", "I cast Revitalize and gain 3", "how big does the cat get?"]
want: {"says": "3/3"}
---
id: r05-093
topic: combat
lang: fr
lines: ["J'attaque avec mon Ange pourfendeur, Julien veut bloquer avec son Dragon shivân. Il a le droit ?"]
want: {"says": false}
---
id: r05-094
topic: zones
lang: fr
lines: ["Une de mes créatures portait une Rancœur quand Chloé a joué Colère de Dieu.", "Elle finit où, la Rancœur ?"]
want: {"says": "hand"}
---
id: r05-095
topic: copies
lang: en
lines: ["Spark Double copying my Korvold, Fae-Cursed King: does the legend rule make me bin one of them?"]
want: {"says": false}
---
id: r05-096
topic: mana
lang: en
lines: ["Priest of Titania, been out for ages on my side.", "I also have Llanowar Elves and Elvish Visionary", "oh and the player to my left has a Reclamation Sage", "Priest taps for how much?"]
want: {"says": 4}
---
id: r05-097
topic: life
lang: en
lines: ["I'm on exactly 50 with Aetherflux Reservoir, last opponent is at 33.", "If I pay the 50 to laser him, does he die before I do?"]
want: {"says": false}
---
id: r05-098
topic: state
lang: en
lines: ["library is empty, Lab Man on my battlefield", "I cast Opt", "Felix Bolts the Laboratory Maniac in response. it's just the two of us left", "so who wins"]
want: {"says": "Felix"}
---
id: r05-099
topic: layers
lang: en
lines: ["Jo resolves Elesh Norn, Grand Cenobite. I have Mother of Runes and gave her pro white while Elesh was on the stack. Is Mom dead regardless?"]
want: {"says": true}
---
id: r05-100
topic: commander
lang: en
lines: ["Poison in Commander: since life is doubled, what's the number of counters that actually kills you?"]
want: {"says": 10}
---
id: r05-101
topic: timing
lang: en
lines: ["It's my roommate's turn and she is at 5.", "I have five Mountains untapped.", "Could I finish her with Lava Axe right now?"]
want: {"says": false}
---
id: r05-102
topic: mana
lang: en
lines: ["I just played Llanowar Elves this turn, can I tap it for mana already?"]
want: {"says": false}
---
id: r05-103
topic: commander
lang: en
lines: ["Would gaining life wipe out any of the commander damage a player has already taken?"]
want: {"says": false}
---
id: r05-104
topic: life
lang: en
lines: ["we started at 20. I cast Sign in Blood on myself", "then I got hit by Lightning Strike", "and later I played a Radiant Fountain", "I lost track, what am I on?"]
want: {"says": 17}
---
id: r05-105
topic: layers
lang: en
lines: ["my Ghalta, Primal Hunger had Rancor on it", "and then got elked by Kenrith's Transformation", "power and toughness?"]
want: {"says": "5/3"}
---
id: r05-106
topic: combat
lang: en
lines: ["Can my tiny Typhoid Rats really kill a Gigantosaurus just by blocking it??"]
want: {"says": true}
---
id: r05-107
topic: combat
lang: fr
lines: ["Je viens de relancer Rampeur des tombes depuis mon cimetière", "au tour suivant un Gueuleffroi colossal m'attaque", "mon Rampeur est dégagé, il peut le bloquer ?"]
want: {"says": false}
---
id: r05-108
topic: stack
lang: en
lines: ["He Wastelands my Volcanic Island", "I Stifle the ability", "what happens to the two lands?"]
want: {"facts": [["count", "Opponent", "graveyard", "Wasteland", 1], ["count", "Player", "battlefield", "Volcanic Island", 1]]}
---
id: r05-109
topic: triggers
lang: en
lines: ["I put Skullclamp on a 1/1 Goblin token and it keels over instantly", "Raj claims tokens don't count as dying so no cards", "is he right?"]
want: {"says": false}
---
id: r05-110
topic: combat
lang: en
lines: ["Swung with Kaalia of the Vast and dropped Utvara Hellkite in attacking off her trigger.", "No other dragons.", "Does the Hellkite make a 6/6 this combat?"]
want: {"says": false}
---
id: r05-111
topic: planeswalkers
lang: fr
lines: ["Petite question de règle : a-t-on le droit d'activer un planeswalker le tour où il arrive en jeu ?"]
want: {"says": true}
---
id: r05-112
topic: multiplayer
lang: en
lines: ["In a four player free-for-all, does whoever goes first get to draw on turn one?"]
want: {"says": true}
---
id: r05-113
topic: stack
lang: en
lines: ["I cast Ponder, she flashes in Spellstutter Sprite, her only faerie.", "I Bolt the Sprite in response to its trigger.", "Is Ponder countered?"]
want: {"says": false}
---
id: r05-114
topic: triggers
lang: en
lines: ["Marcus cast Cultivate into my Rhystic Study and Jen Dovin's Vetoed it right away with my trigger still on the stack.", "Jen paid for hers. Marcus refuses to pay the 1 since his spell is gone.", "Am I still drawing off his trigger?"]
want: {"says": true}
---
id: r05-115
topic: combat
lang: en
lines: ["Fencing Ace with a Short Sword equipped, nobody blocks him. I don't really get double strike, how much does he do?"]
want: {"says": 4}
---
id: r05-116
topic: combat
lang: en
lines: ["I have 20 life. A Colossal Dreadmaw is attacking me and I put a plain 2/1 in front of it. If she sends as much as she can at me, what will my life be?"]
want: {"says": 15}
---
id: r05-117
topic: replacement
lang: en
lines: ["oponent started with Leyline of the Void", "I sac a counterless Young Wolf to Yawgmoth, Thran Physician", "undying brings it back or no?"]
want: {"says": false}
---
id: r05-118
topic: stack
lang: en
lines: ["They have Chalice of the Void on 1.", "I tap Aether Vial with one counter to put in Champion of the Parish.", "Does Chalice get to counter that?"]
want: {"says": false}
---
id: r05-119
topic: zones
lang: en
lines: ["Opponent's Arclight Phoenix triggers from the graveyard at the start of combat. I eat it with Scavenging Ooze in response.", "He says the trigger is already on the stack so it returns no matter what. True?"]
want: {"says": false}
---
id: r05-120
topic: mana
lang: en
lines: ["My lands are Cabal Coffers, Urborg Tomb of Yawgmoth, four Swamps and a Command Tower. How much black does one Coffers activation add?"]
want: {"says": 7}
---
id: r05-121
topic: tournament
lang: en
lines: ["What's the maximum number of cards in a constructed sideboard?"]
want: {"says": 15}
---
id: r05-122
topic: triggers
lang: en
lines: ["Legacy weekly. Opp resolves Brainstorm on my turn into my Orcish Bowmasters, how many triggers do I get?"]
want: {"says": 3}
---
id: r05-123
topic: triggers
lang: en
lines: ["Cube night at the shop. My upkeep, I control Phyrexian Arena and my opponent controls Sulfuric Vortex. Which card's trigger resolves first?"]
want: {"says": "Sulfuric Vortex"}
---
id: r05-124
topic: triggers
lang: en
lines: ["He plays Deep-Cavern Bat and I Shock it with the trigger on the stack.", "He looks at my hand and points at Sunfall.", "Where is the Sunfall supposed to be now?"]
want: {"says": "hand"}
---
id: r05-125
topic: stack
lang: fr
lines: ["Hélice d'éclairs sur son Guide gobelin", "en réponse il le remonte en main avec Unsummon", "est-ce que je gagne les 3 points de vie malgré tout ?"]
want: {"says": false}
---
id: r05-126
topic: state
lang: en
lines: ["Zero cards in my library and Thassa's Oracle's ETB is on the stack.", "They Swords the Oracle, which leaves me with no blue permanents at all.", "Do I win anyway?"]
want: {"says": true}
---
id: r05-127
topic: life
lang: en
lines: ["sitting on 27, I Reanimate my Griselbrand and then activate him once. life total after all that?"]
want: {"says": 12}
---
id: r05-128
topic: targeting
lang: en
lines: ["Gladecover Scout has hexproof. Am I still able to use my own Titanic Growth on it? It's my Scout."]
want: {"says": true}
---
id: r05-129
topic: costs
lang: en
lines: ["untapped Trinisphere across the table, is my Mishra's Bauble still free"]
want: {"says": false}
---
id: r05-130
topic: removal
lang: fr
lines: ["Dislocation, ça tue son Darksteel Myr alors qu'il est indestructible ?"]
want: {"says": true}
---
id: r05-131
topic: layers
lang: en
lines: ["still learning the maths", "I have Savannah Lions and Glorious Anthem", "and I put Giant Growth on the lions", "what numbers does it have now?"]
want: {"says": "6/5"}
---
id: r05-132
topic: counters
lang: en
lines: ["end step, my Atraxa, Praetors' Voice proliferates. Lena's at 9 poison. Can I finish her off with that?"]
want: {"says": true}
---
id: r05-133
topic: zones
lang: en
lines: ["I have Muldrotha and it's my main phase", "already cast Mind Stone from my graveyard this turn", "loads of mana left", "Seal of Primordium from the yard too, is that fine?"]
want: {"says": true}
---
id: r05-134
topic: costs
lang: en
lines: ["There are six creatures on the table between all of us, two of them mine. What's the total mana for Blasphemus Act?"]
want: {"says": 3}
---
id: r05-135
topic: stack
lang: en
lines: ["Tron player casts Ulamog, the Ceaseless Hunger targeting two of my lands and I Counterspell it. Are my lands safe?"]
want: {"says": false}
---
id: r05-136
topic: stack
lang: en
lines: ["Pioneer. Opponent casts Supreme Verdict.", "I realise it won't be countered, but I want a prowess trigger. Can I even target it with Negate?"]
want: {"says": true}
---
id: r05-137
topic: combat
lang: en
lines: ["My Craw Wurm (no trample) got blocked by a little 1/1 token", "does the leftover damage hit the other player?"]
want: {"says": false}
---
id: r05-138
topic: triggers
lang: fr
lines: ["J'ai Surineur de Zulaport et deux jetons", "quelqu'un lance Évacuation", "les jetons disparaissent, donc ça déclenche le Surineur ?"]
want: {"says": false}
---
id: r05-139
topic: combat
lang: en
lines: ["If the only blocker gets removed before damage, does an attacker with trample put all of it on the player?"]
want: {"says": true}
---
id: r05-140
topic: stack
lang: en
lines: ["My opponent played Serra Angel last turn and I only just drew Cancel. Does it work on her now?"]
want: {"says": false}
---
id: r05-141
topic: turn
lang: en
lines: ["how many cards am i allowed to keep in my hand when my turn ends"]
want: {"says": 7}
---
id: r05-142
topic: control
lang: en
lines: ["I borrowed Emma's Air Elemental using Act of Treason and hit her with it.", "My turn is over now. Who controls it?"]
want: {"says": "Emma"}
---
id: r05-143
topic: costs
lang: en
lines: ["It's Wes's turn and he has Grand Abolisher.", "He attacks me with it, I'm holding Path to Exile and a Plains is up", "Can I fire it off?"]
want: {"says": false}
---
id: r05-144
topic: stack
lang: fr
lines: ["Négation sur une Machine guivrétreinte, ça passe vu que c'est un artefact ?"]
want: {"says": false}
---
id: r05-145
topic: commander
lang: en
lines: ["Edgar Markov is chilling in my command zone. I cast Vampire Nighthawk, it eats a Counterspell. I keep the 1/1 vampire though, yeah?"]
want: {"says": true}
---
id: r05-146
topic: triggers
lang: fr
lines: ["tournoi Modern à la boutique, l'adversaire fait Chemin vers l'exil sur mon Thragcorne", "j'ai quand même ma bête 3/3 ?"]
want: {"says": true}
---
id: r05-147
topic: combat
lang: fr
lines: ["Son Ange de Serra attaque, je bloque avec Faucon de nuit vampire. L'ange meurt ?"]
want: {"says": true}
---
id: r05-148
topic: stack
lang: en
lines: ["Stack from the bottom up is my Path to Exile on his Glistener Elf, his Blossoming Defense, and my Opt.", "Nobody adds anything. After Opt, which spell resolves next?"]
want: {"says": "Blossoming Defense"}
---
id: r05-149
topic: tournament
lang: en
lines: ["Is a player allowed to look at their own sideboard in the middle of a tournament game?"]
want: {"says": true}
---
id: r05-150
topic: commander
lang: en
lines: ["Can you choose to leave your commander in the graveyard when it dies?"]
want: {"says": true}
---
id: r05-151
topic: costs
lang: en
lines: ["Olivia has Drannith Magistrate, as usual", "I finally have six lands with all my colors", "is there any way I'm allowed to just cast Edgar Markov out of the command zone with that thing around?"]
want: {"says": false}
---
id: r05-152
topic: replacement
lang: en
lines: ["With Torbran and Impact Tremors in play I cast Dragon Fodder, how much does each opponent take altogether?"]
want: {"says": 6}
---
id: r05-153
topic: control
lang: en
lines: ["three player game. Ben stole my Consecrated Sphinx with Control Magic", "then Carla killed Ben in combat, she and I are still going", "who has the Sphinx now?"]
want: {"says": "Player"}
---
id: r05-154
topic: costs
lang: fr
lines: ["Avec ma propre Thalia, vigile de Thraben en jeu, ma Colère de Dieu me coûte combien de manas ?"]
want: {"says": 5}
---
id: r05-155
topic: removal
lang: en
lines: ["Judge! I cracked Polluted Delta earlier this turn", "now I'm pushing his Sheoldred, the Apocalypse with Fatal Push", "does that kill her?"]
want: {"says": true}
---
id: r05-156
topic: layers
lang: en
lines: ["Sam thinks he's safe behind Avacyn, Angel of Hope", "I'm at 31 so I pay 8 into Toxic Deluge", "she dies, right?"]
want: {"says": true}
---
id: r05-157
topic: life
lang: en
lines: ["my Vampire Nighthawk blocks a 1/1 bird token. the bird only has 1 toughness, so is it 1 or 2 life that i gain?"]
want: {"says": 2}
---
id: r05-158
topic: triggers
lang: en
lines: ["four of us at the table and I've got Smothering Tithe out", "Dana resolves Wheel of Fortune lol, everyone has plenty of library", "not one of them pays. how many treasures am I making"]
want: {"says": 21}
---
id: r05-159
topic: zones
lang: en
lines: ["Where do you put a sorcery card after it has finished doing its thing?"]
want: {"says": "graveyard"}
---
id: r05-160
topic: combat
lang: en
lines: ["Questing Beast carrying Embercleave gets blocked by one Lovestruck Beast.", "I assign the minimum to the blocker.", "How much total does the defending player take?"]
want: {"says": 9}
---
id: r05-161
topic: zones
lang: en
lines: ["His Skyclave Apparition took my Fable of the Mirror-Breaker a while ago.", "I just killed the Apparition.", "What size Illusion do I get?"]
want: {"says": "3/3"}
---
id: r05-162
topic: auras
lang: en
lines: ["My Grizzly Bears had Holy Strength on it.", "Then my dad used Unsummon on the bears.", "The bear goes to my hand, but what about Holy Strength, where does that go?"]
want: {"says": "graveyard"}
---
id: r05-163
topic: counters
lang: fr
lines: ["J'ai deux Écailles renforcées sur table.", "Je pose Walking Ballista avec X=2.", "Elle arrive avec combien de marqueurs ?"]
want: {"says": 4}
---
id: r05-164
topic: combat
lang: en
lines: ["Typhoid Rats attacked me and I didn't block, I was on 20.", "It has deathtouch so I'm scared to ask", "how much life do I have left?"]
want: {"says": 19}
---
id: r05-165
topic: commander
lang: en
lines: ["with two partner commanders, does casting one of them raise the tax on the other one"]
want: {"says": false}
---
id: r05-166
topic: costs
lang: en
lines: ["My opponent has Thalia, Guardian of Thraben. If I pitch a blue card and pay the life for Force of Will, how much mana do I still have to pay?"]
want: {"says": 1}
---
id: r05-167
topic: commander
lang: en
lines: ["EDH. Earlier my Ghalta, Primal Hunger (commander) hit Ravi for 12, he's on 28.", "Now Tess takes Ghalta with Act of Treason and swings it at Ravi, no blocks.", "Is Ravi dead?"]
want: {"says": true}
---
id: r05-168
topic: vehicles
lang: en
lines: ["Smuggler's Copter has been out since last turn", "just played Thraben Inspector", "can teh Inspector crew it right away?"]
want: {"says": true}
---
id: r05-169
topic: lands
lang: en
lines: ["Amulet of Vigor out, I play Simic Growth Chamber as my only land. Can I stack it so it untaps, I tap it for mana, and then it bounces itself?"]
want: {"says": true}
---
id: r05-170
topic: targeting
lang: en
lines: ["I control Nowhere to Run from a few turns back.", "It's my opponent's turn and his Kaito, Bane of Nightmares is attacking as a 3/4 hexproof ninja.", "Is Kaito a legal target for my Go for the Throat?"]
want: {"says": true}
---
id: r05-171
topic: life
lang: fr
lines: ["Partie à 4, les trois autres sont tous au-dessus de 20 et moi à 6.", "Je lance Exsanguination avec X=5, personne ne répond.", "Je remonte à combien de points de vie ?"]
want: {"says": 21}
---
id: r05-172
topic: combat
lang: en
lines: ["Down to me and Omar in what was a 4 player game. He goaded my Serra Angel with Disrupt Decorum and now it's my turn.", "It's untapped and nothing stops it attacking. Does it have to attack him?"]
want: {"says": true}
---
id: r05-173
topic: triggers
lang: en
lines: ["my board: Teysa Karlov, Blood Artist, Ashnod's Altar, Llanowar Elves", "I sac the elves to the altar and aim everything at Noor", "how much life does she lose?"]
want: {"says": 2}
---
id: r05-174
topic: removal
lang: en
lines: ["My graveyard has an instant, a land and Ornithopter, nothing more.", "Unholy Heat on their Primeval Titan.", "Is that enough to take it down?"]
want: {"says": true}
---
id: r05-175
topic: triggers
lang: en
lines: ["Bob trigger reveals Walking Ballista while I'm at 1. how much life does that cost me?"]
want: {"says": 0}
---
id: r05-176
topic: abilities
lang: en
lines: ["Cast Stoneforge Mystic on my last turn... no wait, sorry, it was this turn. Fetched Batterskull.", "Two lands still untapped, so can I activate her to put it in now?"]
want: {"says": false}
---
id: r05-177
topic: removal
lang: fr
lines: ["Je contrôle Archidruide elfe et des Elfes de Llanowar, qui sont donc 2/2.", "Léa joue Pyroclasme.", "Il se passe quoi ?"]
want: {"facts": [["count", "Player", "graveyard", "Elvish Archdruid", 1], ["count", "Player", "graveyard", "Llanowar Elves", 1]]}
---
id: r05-178
topic: protection
lang: en
lines: ["My opponent cast The One Ring on their turn and passed. Now on mine I'd like to Thoughtseize them. Can I?"]
want: {"says": false}
---
id: r05-179
topic: life
lang: en
lines: ["The One Ring has three burden counters going into my upkeep and I'm on 8.", "With the upkeep trigger on the stack I tap it to draw.", "How much life do I lose when the trigger resolves?"]
want: {"says": 4}
---
id: r05-180
topic: mana
lang: en
lines: ["can treasures still be cracked for mana when Dev has Collector Ouphe out? I've got five of them sitting here"]
want: {"says": false}
---
id: r05-181
topic: auras
lang: en
lines: ["There's a Pacifism on my Prodigal Pyromancer, who I've had for a few turns.", "Is he still able to tap and deal 1 damage?"]
want: {"says": true}
---
id: r05-182
topic: combat
lang: en
lines: ["Grandpa attacks me with just Hero of Bladehold.", "Both triggers resolve, tokens first and then battle cry.", "I Maze of Ith the Hero.", "I've got no blockers.", "Do I take any damage?"]
want: {"says": true}
---
id: r05-183
topic: commander
lang: fr
lines: ["Ma commandante c'est Sheoldred, l'Apocalypse.", "Je l'ai lancée une seule fois depuis la zone de commandement, elle y est retournée.", "Avec six Marais dégagés pendant ma phase principale, je peux la rejouer ?"]
want: {"says": true}
---
id: r05-184
topic: lands
lang: fr
lines: ["Sous Lune de sang, mon Breeding Pool produit encore du bleu ?"]
want: {"says": false}
---
id: r05-185
topic: removal
lang: en
lines: ["Their Temporary Lockdown exiled my Llanowar Elves and a Map token. I destroy the Lockdown with Get Lost. Which card comes back to my side?"]
want: {"says": "Llanowar Elves"}
---
id: r05-186
topic: zones
lang: en
lines: ["Wrath of God was cast, and before it resolved I gave my Archon of Cruelty a Feign Death.", "Will the Archon be back on the battlefield once the dust settles?"]
want: {"says": true}
---
id: r05-187
topic: lands
lang: en
lines: ["Do lands count as spells, like could somebody counter one?"]
want: {"says": false}
---
id: r05-188
topic: counters
lang: en
lines: ["Mossborn Hydra with its one counter", "play Fabled Passage, trigger resolves", "crack it for a Forest", "number of counters on the hydra?"]
want: {"says": 4}
---
id: r05-189
topic: layers
lang: en
lines: ["merfolk player here. Lord of Atlantis and Master of the Pearl Trident on my side", "I fire up Mutavault", "it's a what/what?"]
want: {"says": "4/4"}
---
id: r05-190
topic: triggers
lang: fr
lines: ["Quand mon Titan solaire attaque, il peut ramener le Témoin éternel de mon cimetière ?"]
want: {"says": true}
---
id: r05-191
topic: layers
lang: en
lines: ["Modern, round 2. Graveyards have just a land and a sorcery between them.", "His Goyf is a 2/3 and I Bolt it.", "Dead goyf?"]
want: {"says": false}
---
id: r05-192
topic: life
lang: en
lines: ["Nate has Erebos, God of the Dead on the table.", "I'm at 15 and he Swords my Wurmcoil Engine.", "so what happens exactly?"]
want: {"facts": [["life", "Player", 15], ["count", "Player", "exile", "Wurmcoil Engine", 1]]}
---
id: r05-193
topic: zones
lang: en
lines: ["Snapcaster, flash back my Bolt, and they Remand it.", "Which zone does Lightning Bolt go to?"]
want: {"says": "exile"}
---
id: r05-194
topic: replacement
lang: en
lines: ["Cracked my Sakura-Tribe Elder while the guy across from me had Dauthi Voidwalker. Where's Steve go?"]
want: {"says": "exile"}
---
id: r05-195
topic: triggers
lang: en
lines: ["hardcast Mulldrifter with my Panharmonicon out = how many cards"]
want: {"says": 4}
---
id: r05-196
topic: triggers
lang: en
lines: ["Gabe cast Sol Ring and paid for my Esper Sentinel", "same turn he follows up with Arcane Signet", "another Sentinel trigger?"]
want: {"says": false}
---
id: r05-197
topic: stack
lang: en
lines: ["Opp paid two for Walking Ballista, X=1.", "I've got Spell Snare. Does it hit?"]
want: {"says": true}
---
id: r05-198
topic: counters
lang: en
lines: ["Karn, the Great Creator came down and ticked up", "next turn my Goblin Guide attacks Karn unblocked", "then Lightning Strike on him postcombat", "loyalty left?"]
want: {"says": 1}
---
id: r05-199
topic: triggers
lang: fr
lines: ["Mes Fourbes de cuisine, sans marqueur, se prennent une Foudre et reviennent avec la persistance. Ça fait quelle taille maintenant ?"]
want: {"says": "2/1"}
---
id: r05-200
topic: triggers
lang: en
lines: ["My wife controls Elesh Norn, Mother of Machines. I play Bojuka Bog.", "It's only a land, so do I get to exile her graveyard?"]
want: {"says": false}
