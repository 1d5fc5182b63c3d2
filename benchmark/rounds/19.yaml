# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r19-001
topic: triggers
lang: en
lines: ["A fresh Kitchen Finks with no counters takes a Lightning Bolt. Is it coming back?"]
want: {"says": true}
---
id: r19-002
topic: triggers
lang: en
lines: ["Hard-casting Mulldrifter while my Panharmonicon is on the table draws me how many?"]
want: {"says": 4}
---
id: r19-003
topic: sba
lang: en
lines: ["Playing against Infect.", "I have 6 poison and 20 life.", "In her main phase she casts Might of Old Krosa on Glistener Elf.", "Elf attacks, no blocks from me.", "Is the game over for me?"]
want: {"says": true}
---
id: r19-004
topic: stack
lang: en
lines: ["Judge! My opponent has Chalice of the Void with two counters.", "I cast Abrupt Decay targeting the Chalice.", "Is my Decay countered?"]
want: {"says": false}
---
id: r19-005
topic: turn
lang: en
lines: ["How many cards am I allowed to keep in my hand when my turn ends?"]
want: {"says": 7}
---
id: r19-006
topic: commander
lang: en
lines: ["Muldrotha, the Gravetide is back in the command zone after being cast from there once.", "I do have Goreclaw, Terror of Qal Sisma on the field.", "Tax and discount together, how much mana to recast her?"]
want: {"says": 6}
---
id: r19-007
topic: zones
lang: fr
lines: ["C'est le tour de ma soeur et mon Squelette réassemblable traîne au cimetière.", "Avec mes deux marais dégagés, y a moyen de le ramener pendant son tour à elle ?"]
want: {"says": true}
---
id: r19-008
topic: combat
lang: fr
lines: ["Une créature avec la vigilance qui a attaqué peut-elle bloquer au tour suivant ?"]
want: {"says": true}
---
id: r19-009
topic: life
lang: en
lines: ["Turn one from 20: Polluted Delta, fetch Watery Grave untapped, Thoughtseize. What should my life pad say?"]
want: {"says": 15}
---
id: r19-010
topic: triggers
lang: en
lines: ["Two cards left in my deck, Thassa's Oracle enters as my only nonland permanent and the trigger resolves with it still there. Have I won?"]
want: {"says": true}
---
id: r19-011
topic: targets
lang: en
lines: ["They opened on Leyline of Sanctity, so is there any way I target them with this Thoughtseize?"]
want: {"says": false}
---
id: r19-012
topic: triggers
lang: en
lines: ["Sol Ring got blown up earlier and is in my graveyard", "I Ephemerate my Eternal Witness and point the new trigger at the Ring, saying yes to it", "Where does the Ring wind up?"]
want: {"says": "hand"}
---
id: r19-013
topic: turn
lang: fr
lines: ["En duel, celui qui commence pioche-t-il à son premier tour ?"]
want: {"says": false}
---
id: r19-014
topic: combat
lang: en
lines: ["The attacker is Boggart Brute (has menace?) and my only creature is Grizzly Bears.", "Will the bears be able to stop it by blocking?"]
want: {"says": false}
---
id: r19-015
topic: zones
lang: en
lines: ["I'm tapped out with Reassembling Skeleton in the yard.", "Lena drops Bojuka Bog, targeting me.", "What zone is my Skeleton in once that resolves?"]
want: {"says": "exile"}
---
id: r19-016
topic: stack
lang: en
lines: ["My cousin played Shivan Dragon last turn and it's on the table.", "I just drew Cancel!", "Can I use it to get rid of the dragon?"]
want: {"says": false}
---
id: r19-017
topic: costs
lang: en
lines: ["Serra Angel shows a 3 and two little suns. How many Plains do I need to tap altogether?"]
want: {"says": 5}
---
id: r19-018
topic: lands
lang: en
lines: ["Three Forests and Temple of the False God are my only lands. Does the Temple tap for mana yet?"]
want: {"says": false}
---
id: r19-019
topic: combat
lang: en
lines: ["Chaos draft. My Colossal Dreadmaw has deathtouch from Basilisk Collar.", "It attacks and is blocked by a 4/4.", "Assigning the minimum to the blocker, how much tramples over?"]
want: {"says": 5}
---
id: r19-020
topic: combat
lang: en
lines: ["I attacked with Centaur Courser on my turn so it's still sideways.", "Now it's her turn and her Goblin Piker comes at me.", "Could the centaur block like that?"]
want: {"says": false}
---
id: r19-021
topic: triggers
lang: en
lines: ["I've got a Solemn Simulacrum just sitting there", "opponent spends Beast Within on it for some reason lol", "walk me through what happens"]
want: {"facts": [["count", "Player", "graveyard", "Solemn Simulacrum", 1], ["count", "Opponent", "graveyard", "Beast Within", 1]]}
---
id: r19-022
topic: combat
lang: fr
lines: ["Mon Gueuleffroi colossal est bloqué par une Araignée géante, combien de blessures au maximum passent sur le joueur ?"]
want: {"says": 2}
---
id: r19-023
topic: targets
lang: en
lines: ["Opp's sole creature is Slippery Bogle.", "I -2 Liliana of the Veil at them.", "They keep saying \"hexproof\". Do they have to sac it?"]
want: {"says": true}
---
id: r19-024
topic: stack
lang: en
lines: ["Cavern of Souls is on Human and I use its coloured mana for Champion of the Parish.", "Opponent tries Mana Leak, I have nothing to pay with.", "Does the Champion resolve?"]
want: {"says": true}
---
id: r19-025
topic: damage
lang: en
lines: ["I gave my Fencing Ace a Short Sword.", "He attacks and isn't blocked.", "With the double strike thing, how much damage does he do overall?"]
want: {"says": 4}
---
id: r19-026
topic: sba
lang: fr
lines: ["Mon adversaire est à 2 PV.", "Je le cible avec Signature de sang, il ne répond pas.", "J'ai gagné la partie ?"]
want: {"says": true}
---
id: r19-027
topic: commander
lang: fr
lines: ["Soirée Commander, mon général c'est Muldrotha, the Gravetide.", "Déjà lancée deux fois depuis la zone de commandement, et elle vient d'y retourner.", "Ça me fait combien de mana pour la troisième ?"]
want: {"says": 10}
---
id: r19-028
topic: control
lang: fr
lines: ["Julie a volé le Dragon shivân de Nicolas avec Contrôle mental.", "Ensuite elle lance Désinvocation sur le dragon.", "Qui le récupère en main ?"]
want: {"says": "Nicolas"}
---
id: r19-029
topic: triggers
lang: en
lines: ["Under my Smothering Tithe, Kenji resolves Brainstorm and pays for nothing. Treasure count for me?"]
want: {"says": 3}
---
id: r19-030
topic: triggers
lang: en
lines: ["Viktor's first spell of the turn is Llanowar Elves; should my Esper Sentinel be triggering off that?"]
want: {"says": false}
---
id: r19-031
topic: triggers
lang: fr
lines: ["Si on renvoie mon Thragcorne dans ma main avec Désinvocation, j'ai quand même le jeton 3/3 ?"]
want: {"says": true}
---
id: r19-032
topic: keywords
lang: fr
lines: ["Question bête : le contact mortel, ça tue une créature indestructible ?"]
want: {"says": false}
---
id: r19-033
topic: commander
lang: fr
lines: ["on commence à combien de points de vie en Commander ?"]
want: {"says": 40}
---
id: r19-034
topic: turn
lang: en
lines: ["Game three, both of us on 3 life.", "I cast Boros Charm for 4 to the face.", "Opponent responds with Lightning Bolt to mine.", "No more plays. Who wins?"]
want: {"says": "Opponent"}
---
id: r19-035
topic: life
lang: en
lines: ["I'm at 9 going into my upkeep with Bob out (Dark Confidant).", "He flips Force of Will. Of course he does.", "Life after that?"]
want: {"says": 4}
---
id: r19-036
topic: stack
lang: en
lines: ["It's not my turn, and a Goblin Piker is attacking me.", "I have two untapped Mountains and Lightning Strike.", "Am I even allowed to play it on the goblin during someone else's turn?"]
want: {"says": true}
---
id: r19-037
topic: layers
lang: en
lines: ["Since last turn I've had Avenger of Zendikar and a bunch of its 0/1 Plant tokens.", "Forest for turn, and yes I take the landfall counters.", "Each Plant is a what now, power and toughness?"]
want: {"says": "1/2"}
---
id: r19-038
topic: stack
lang: en
lines: ["I cast Smothering Tithe", "Eli: Dovin's Veto", "me: Counterspell on the Veto", "after all that, did my Tithe make it onto the battlefield?"]
want: {"says": false}
---
id: r19-039
topic: triggers
lang: fr
lines: ["Secousses d'impact est en jeu chez moi", "je fais Chair à dragon", "ça inflige cb de dégâts à l'adversaire en tout ?"]
want: {"says": 2}
---
id: r19-040
topic: keywords
lang: en
lines: ["Opponent snuck in Emrakul, the Aeons Torn", "Swords to Plowshares is a legal play on her, or not?"]
want: {"says": false}
---
id: r19-041
topic: sba
lang: en
lines: ["Paying 8 life into Toxic Deluge, will that actually get rid of her Avacyn, Angel of Hope?"]
want: {"says": true}
---
id: r19-042
topic: multiplayer
lang: en
lines: ["I'm the monarch right now.", "Wanda attacks me with a 2/2 and it goes unblocked. Dev stays out of it.", "Who's the monarch after combat?"]
want: {"says": "Wanda"}
---
id: r19-043
topic: policy
lang: en
lines: ["first prerelease tomorrow, minimum deck size for sealed is how many cards?"]
want: {"says": 40}
---
id: r19-044
topic: costs
lang: en
lines: ["Legacy, round 3: how much mana is Brainstorm through one Thalia, Guardian of Thraben?"]
want: {"says": 2}
---
id: r19-045
topic: combat
lang: en
lines: ["Pioneer question, I just cast Thraben Inspector this turn, is it able to crew my Smuggler's Copter?"]
want: {"says": true}
---
id: r19-046
topic: costs
lang: en
lines: ["No creatures on my board, just two untapped Swamps and a Treasure token.", "Could the Treasure be the sacrifice for Deadly Dispute?"]
want: {"says": true}
---
id: r19-047
topic: triggers
lang: en
lines: ["Dana cast Cultivate into my Rhystic Study and refused to pay the 1, then Marcus Counterspelled the Cultivate. Am I entitled to my card anyway?"]
want: {"says": true}
---
id: r19-048
topic: commander
lang: en
lines: ["Our group can never agree on this: with four people at the table in a free-for-all, does whoever goes first draw on turn one?"]
want: {"says": true}
---
id: r19-049
topic: triggers
lang: en
lines: ["Tron vs control, I'm the Tron player.", "My Wurmcoil Engine gets Path to Exile'd and I decline to search.", "So what happens, with the tokens and all?"]
want: {"facts": [["count", "Player", "exile", "Wurmcoil Engine", 1]]}
---
id: r19-050
topic: stack
lang: en
lines: ["My Goblin Guide ran into Remand, but it's still my main phase and I have a second Mountain untapped, so can I simply recast it?"]
want: {"says": true}
---
id: r19-051
topic: triggers
lang: fr
lines: ["J'ai un Frère de bande d'Ajani sans marqueur.", "Hélice d'éclairs sur mon adversaire, je gagne 3 PV.", "Force et endurance du chat après ça ?"]
want: {"says": "3/3"}
---
id: r19-052
topic: triggers
lang: en
lines: ["I run Grave Pact, it's in play with my Viscera Seer.", "Theo casts Unsummon on the Seer and I just let it happen.", "Does everyone else have to sacrifice something?"]
want: {"says": false}
---
id: r19-053
topic: damage
lang: fr
lines: ["De mon côté un Guide gobelin.", "Chez l'adversaire, Elfes de Llanowar et Araignée géante.", "Je lance Pyroclasme.", "Qu'est-ce qui se passe ?"]
want: {"facts": [["count", "Player", "graveyard", "Goblin Guide", 1], ["count", "Opponent", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "battlefield", "Giant Spider", 1]]}
---
id: r19-054
topic: lands
lang: en
lines: ["opp resolved Blood Moon last turn, is cracking my Scalding Tarn still an option"]
want: {"says": false}
---
id: r19-055
topic: targets
lang: en
lines: ["Ray's Gaea's Cradle is getting out of hand, so would Generous Gift work on a land like that?"]
want: {"says": true}
---
id: r19-056
topic: mana
lang: en
lines: ["if i tap lands and dont spend the mana can i save it up for next turn"]
want: {"says": false}
---
id: r19-057
topic: targets
lang: en
lines: ["I cast Stomp, the adventure on Bonecrusher Giant, at their Llanowar Elves", "they give it hexproof in response with Blossoming Defense", "does my Giant card go to exile or the graveyard?"]
want: {"says": "graveyard"}
---
id: r19-058
topic: combat
lang: en
lines: ["If I dash Ragavan, Nimble Pilferer in my first main phase, is he able to attack right away?"]
want: {"says": true}
---
id: r19-059
topic: stack
lang: en
lines: ["I pumped my Grizzly Bears with Giant Growth and my opponent Lightning Bolted them in response; which of the two resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r19-060
topic: combat
lang: en
lines: ["I attacked with my big Colossal Dreadmaw and he blocked with Typhoid Rats, and now he's telling me my dinosaur dies. To a 1/1! Does it really?"]
want: {"says": true}
---
id: r19-061
topic: planeswalkers
lang: en
lines: ["Across from me is Teferi, Time Raveler. Its controller casts Divination, and I have two Islands up. Do the rules let me Counterspell it?"]
want: {"says": false}
---
id: r19-062
topic: activated
lang: en
lines: ["I've got Mox Opal, Memnite and Ornithopter so metalcraft is on, but there's a Stony Silence on the other side. Is tapping Opal for mana allowed?"]
want: {"says": false}
---
id: r19-063
topic: zones
lang: fr
lines: ["Mes Elfes de Llanowar portaient ma Rancœur et se sont pris un Choc. Elle finit où, la Rancœur ?"]
want: {"says": "hand"}
---
id: r19-064
topic: damage
lang: fr
lines: ["J'ai joué Brouillard ce tour-ci, et ensuite il me balance une Foudre. Les 3 blessures sont prévenues aussi ?"]
want: {"says": false}
---
id: r19-065
topic: triggers
lang: en
lines: ["The other guy borrowed my Solemn Simulacrum with Act of Treason and then sacrificed it to his Viscera Seer. Which of us gets to draw the card?"]
want: {"says": "Opponent"}
---
id: r19-066
topic: triggers
lang: en
lines: ["Sideboard game and there's a Grafdigger's Cage out.", "I have three Mountains untapped in my main phase. Flashing back Faithless Looting, legal?"]
want: {"says": false}
---
id: r19-067
topic: commander
lang: en
lines: ["Thanks to lifegain I'm way up at 63.", "But Rosa's commander Zurgo Helmsmasher has already dealt me 14 commander damage.", "She swings with him again, and I have no blockers.", "Am I dead?"]
want: {"says": true}
---
id: r19-068
topic: stack
lang: en
lines: ["Krosan Grip is on the stack aimed at my untapped Sol Ring", "i know about split second, but may I still tap the ring for mana before it goes?"]
want: {"says": true}
---
id: r19-069
topic: layers
lang: en
lines: ["Modern FNM. The only cards in any graveyard are a land and a sorcery.", "Opp's Tarmogoyf is 2/3 and I Bolt it.", "Dead Goyf?"]
want: {"says": false}
---
id: r19-070
topic: combat
lang: en
lines: ["I've had Wall of Wood out for three turns", "I'd like to attack with it just for fun, is that a legal move?"]
want: {"says": false}
---
id: r19-071
topic: commander
lang: en
lines: ["Somebody Path to Exiled Meren of Clan Nel Toth, who's my general. Am I allowed to stick her in the command zone rather than leave her exiled?"]
want: {"says": true}
---
id: r19-072
topic: keywords
lang: en
lines: ["They go Cut Down on my Monastery Swiftspear.", "I respond, Giant Growth on it.", "Do I lose the Swiftspear?"]
want: {"says": false}
---
id: r19-073
topic: layers
lang: en
lines: ["Merfolk board is Lord of Atlantis + Master of the Pearl Trident", "I animate Mutavault", "size of the vault?"]
want: {"says": "4/4"}
---
id: r19-074
topic: replacement
lang: en
lines: ["Ingrid controls Dauthi Voidwalker.", "I control Zulaport Cutthroat and Sakura-Tribe Elder.", "I sac Steve (the Elder) to go find a Forest.", "Is there a Cutthroat drain for that?"]
want: {"says": false}
---
id: r19-075
topic: combat
lang: en
lines: ["A Wind Drake is attacking me.", "My Giant Spider is untapped but doesn't have flying, only \"reach\".", "Is blocking with it OK?"]
want: {"says": true}
---
id: r19-076
topic: mana
lang: en
lines: ["My lands are Cabal Coffers, Urborg, Tomb of Yawgmoth, two Swamps and two Plains.", "I pay the 2 with the Plains and tap Coffers.", "How much black does the Coffers ability itself add?"]
want: {"says": 6}
---
id: r19-077
topic: triggers
lang: en
lines: ["I have Orcish Bowmasters in play", "during their main phase my oponent Brainstorms", "How many times does Bowmasters trigger?"]
want: {"says": 3}
---
id: r19-078
topic: combat
lang: en
lines: ["Wanna send three goblin tokens at Hank but he's hiding behind Ghostly Prison, what's the total mana I have to cough up?"]
want: {"says": 6}
---
id: r19-079
topic: triggers
lang: fr
lines: ["Mon Titan solaire est équipé des Bottes de piedagile.", "Karim joue Jour de condamnation, évidemment...", "La défense talismanique le sauve, non ?"]
want: {"says": false}
---
id: r19-080
topic: planeswalkers
lang: en
lines: ["cast Liliana of the Veil", "immediately edict them with the minus two", "loyalty left on her?"]
want: {"says": 1}
---
id: r19-081
topic: zones
lang: en
lines: ["Where does Blightsteel Colossus go if it's my only creature and I get hit by Diabolic Edict?"]
want: {"says": "library"}
---
id: r19-082
topic: sba
lang: en
lines: ["My opponent has no cards left in her deck but 18 life, and I only have 2 life.", "I end my turn and she has to draw.", "Who is the winner?"]
want: {"says": "Player"}
---
id: r19-083
topic: keywords
lang: en
lines: ["My Prodigal Pyromancer has been around for ages and now carries Basilisk Collar.", "I tap it to ping Yara's Terastodon.", "one damage is enough to kill that thing?"]
want: {"says": true}
---
id: r19-084
topic: life
lang: en
lines: ["commander night, I'm still on 40 and my Wurmcoil Engine eats a Swords to Plowshares from across the table. New life total for me?"]
want: {"says": 46}
---
id: r19-085
topic: combat
lang: fr
lines: ["J'attaque avec mon Ange pourfendeur et Hugo bloque avec son Faucon de nuit vampire.", "Il a le contact mortel, moi l'initiative.", "Est-ce que mon ange survit ?"]
want: {"says": true}
---
id: r19-086
topic: tokens
lang: en
lines: ["seven lands on my side", "cast Avenger of Zendikar with them", "somebody hand me tokens, how many plants is it"]
want: {"says": 7}
---
id: r19-087
topic: combat
lang: en
lines: ["second game ever, sorry", "I attack with Grizzly Bears, opponent blocks with Walking Corpse", "they're both 2/2 so what happens"]
want: {"facts": [["count", "Player", "graveyard", "Grizzly Bears", 1], ["count", "Opponent", "graveyard", "Walking Corpse", 1]]}
---
id: r19-088
topic: targets
lang: fr
lines: ["Je peux lancer Lame du destin sur le Titan des tombes d'en face ?"]
want: {"says": false}
---
id: r19-089
topic: stack
lang: en
lines: ["My only land is an Island and it's tapped. Opponent casts Delver of Secrets. Could I return that Island to Daze it?"]
want: {"says": true}
---
id: r19-090
topic: triggers
lang: en
lines: ["Sam and Alex are at table 4.", "Alex attacks Sam with Goblin Guide and the revealed card is a Forest.", "Who gets that Forest in hand?"]
want: {"says": "Sam"}
---
id: r19-091
topic: layers
lang: en
lines: ["i put giant growth on my grizzly bears, what are the numbers in the corner now"]
want: {"says": "5/5"}
---
id: r19-092
topic: zones
lang: en
lines: ["someone played Unsummon on my Air Elemental", "I started putting it in the discard pile and they laughed", "where should it go?"]
want: {"says": "hand"}
---
id: r19-093
topic: layers
lang: fr
lines: ["j'ai un Dragon shivân et une Antienne glorieuse", "l'adversaire joue Transformation en grenouille sur le dragon", "il fait quelle taille du coup ?"]
want: {"says": "2/2"}
---
id: r19-094
topic: commander
lang: en
lines: ["Since you start with double life in Commander, does it take 20 poison counters to lose too?"]
want: {"says": false}
---
id: r19-095
topic: triggers
lang: en
lines: ["forgot that Wes has Torpor Orb", "and I tapped out for Gary (Gray Merchant of Asphodel)", "do I get to drain at all"]
want: {"says": false}
---
id: r19-096
topic: triggers
lang: en
lines: ["ok board state incoming", "my side: Blood Artist and Birds of Paradise", "Owen's side: Sun Titan, Llanowar Elves", "nobody else has creatrues", "Owen gets fed up and Wraths (Wrath of God)", "how many Artist triggers am I owed"]
want: {"says": 4}
---
id: r19-097
topic: triggers
lang: en
lines: ["I hardcast Ulamog, the Ceaseless Hunger, targeting two of his Islands.", "He taps them for Counterspell on Ulamog.", "Are the two Islands exiled anyway?"]
want: {"says": true}
---
id: r19-098
topic: combat
lang: fr
lines: ["Zoé, ma seule adversaire, a Propagande.", "Tous mes terrains sont engagés, zéro mana dispo.", "Mon Guide gobelin peut l'attaquer malgré tout ?"]
want: {"says": false}
---
id: r19-099
topic: costs
lang: en
lines: ["The X on Blaze confuses me.", "If I spend all five of my Mountains on it, how much damage will it deal?"]
want: {"says": 4}
---
id: r19-100
topic: damage
lang: en
lines: ["Store championship, opponent on 14.", "Torbran, Thane of Red Fell is on my side and Play with Fire goes at their dome.", "They go to what?"]
want: {"says": 10}
---
id: r19-101
topic: auras
lang: en
lines: ["I had Holy Strength on my Hill Giant", "the giant got killed by Murder", "where do I put the Holy Strength card, back in my hand or what"]
want: {"says": "graveyard"}
---
id: r19-102
topic: mana
lang: en
lines: ["Just cast Llanowar Elves a second ago, can I tap them for the green straight away?"]
want: {"says": false}
---
id: r19-103
topic: combat
lang: en
lines: ["I have 20 life and my roommate attacks with a 2/2, a 3/3 and a 4/4, no abilities on any of them.", "I block the 2/2 with my 0/4 wall.", "How much life am I left with?"]
want: {"says": 13}
---
id: r19-104
topic: layers
lang: en
lines: ["at 7 life how big's my Death's Shadow"]
want: {"says": "6/6"}
---
id: r19-105
topic: mana
lang: fr
lines: ["Avec deux Elfes de Llanowar à côté, mon Archidruide elfe produit combien de mana à lui tout seul quand je l'engage ?"]
want: {"says": 3}
---
id: r19-106
topic: damage
lang: en
lines: ["How hard does my Flame Slash hit their Colossal Dreadmaw when I control Fiery Emancipation? Just the damage number."]
want: {"says": 12}
---
id: r19-107
topic: life
lang: fr
lines: ["À 20 points de vie, j'attaque avec l'Ange de Serra.", "En face il joue Condamnation dessus.", "Je remonte à combien ?"]
want: {"says": 24}
---
id: r19-108
topic: triggers
lang: en
lines: ["I passed the turn with Sol Ring tapped and Seedborn Muse in play - will the Ring untap during Carla's untap step?"]
want: {"says": true}
---
id: r19-109
topic: replacement
lang: en
lines: ["Token math check please: Doubling Season plus Parallel Lives both mine, Raise the Alarm resolves for me, how many Soldiers?"]
want: {"says": 8}
---
id: r19-110
topic: combat
lang: en
lines: ["Silly question maybe, but may flyers block creatures that don't fly?"]
want: {"says": true}
---
id: r19-111
topic: stack
lang: en
lines: ["I'm at 11 and aim Lightning Helix at my opponent's Llanowar Elves. He responds with Vines of Vastwood on them, not kicked. What happens next?"]
want: {"facts": [["life", "Player", 11], ["count", "Opponent", "battlefield", "Llanowar Elves", 1]]}
---
id: r19-112
topic: triggers
lang: en
lines: ["EDH, Sam hasn't been touched, 40 life.", "Purphoros, God of the Forge is on my board.", "I cast Hordeling Outburst.", "What does Sam drop to?"]
want: {"says": 34}
---
id: r19-113
topic: life
lang: en
lines: ["We just started keeping score properly, 20 each.", "My Vampire Nighthawk attacks and nobody blocks it.", "It says lifelink, so what is my life now?"]
want: {"says": 22}
---
id: r19-114
topic: damage
lang: en
lines: ["pod of four, Jules slams Blasphemous Act", "I answer with Heroic Intervention, no one counters", "Jules reckons 13 damage is so much that my Beast Whisperer dies regardless. Is he right?"]
want: {"says": false}
---
id: r19-115
topic: lands
lang: en
lines: ["Played a Forest this turn, cast Azusa, Lost but Seeking, played a second Forest.", "Still my main phase, nothing on the stack.", "Is a third one okay?"]
want: {"says": true}
---
id: r19-116
topic: keywords
lang: en
lines: ["does an overloaded Vandalblast from my opponent take out my Darksteel Citadel"]
want: {"says": false}
---
id: r19-117
topic: layers
lang: en
lines: ["my brother just reanimated Elesh Norn, Grand Cenobite", "all I have is an Esper Sentinel", "so it just dies on the spot??"]
want: {"says": true}
---
id: r19-118
topic: triggers
lang: en
lines: ["Swiftspear on board (the Monastery one)", "precombat I Lava Spike them, then Lightning Bolt them", "p/t on Swiftspear going into attacks?"]
want: {"says": "3/4"}
---
id: r19-119
topic: keywords
lang: en
lines: ["I evoke Solitude, pitching a white card, and target their Tarmogoyf.", "I stack it so Solitude gets sacrificed first.", "Opponent claims that was a punt. Is the Goyf exiled all the same?"]
want: {"says": true}
---
id: r19-120
topic: lands
lang: en
lines: ["It's my first turn and I put down a Mountain.", "I have three more lands in my hand.", "Can I put down another one right now?"]
want: {"says": false}
---
id: r19-121
topic: copies
lang: en
lines: ["I made a token copy of my own Talrand, Sky Summoner with an unkicked Rite of Replication", "Ollie says I now have to bin one of the two", "is that true"]
want: {"says": true}
---
id: r19-122
topic: combat
lang: en
lines: ["My girlfriend is teaching me and she attacks with Serra Angel.", "I have two Grizzly Bears.", "If they team up can they block her?"]
want: {"says": false}
---
id: r19-123
topic: triggers
lang: en
lines: ["With Monastery Mentor in play I cast Opt.", "Then Consider.", "Then Delver of Secrets.", "We lost track, how many Monks should I have made?"]
want: {"says": 2}
---
id: r19-124
topic: stack
lang: fr
lines: ["Mon pote lance un Ange de Serra", "il me reste deux Îles dégagées et Négation en main", "j'ai le droit de le contrer avec ?"]
want: {"says": false}
---
id: r19-125
topic: damage
lang: en
lines: ["I blocked a Hill Giant with my Grizzly Bears so it took 2.", "After the fight, still the same turn, I Shock the giant.", "does that finish it off"]
want: {"says": true}
---
id: r19-126
topic: replacement
lang: en
lines: ["game 2, opp started with Leyline of the Void", "they Fatal Push my Young Wolf, no counters on it", "undying still works, right?"]
want: {"says": false}
---
id: r19-127
topic: replacement
lang: en
lines: ["Would Academy Manufactor give me any Treasure when I cast Dragon Fodder?"]
want: {"says": false}
---
id: r19-128
topic: triggers
lang: en
lines: ["Burn player here, at 20. With my own Eidolon of the Great Revel out I play a Goblin Guide. Where does that leave my life total?"]
want: {"says": 18}
---
id: r19-129
topic: combat
lang: en
lines: ["I come from Hearthstone. Can I pick one of my opponent's creatures and attack it directly?"]
want: {"says": false}
---
id: r19-130
topic: triggers
lang: en
lines: ["had Young Pyromancer out and cast Ponder", "it got Arcane Denialed, rude", "do i keep an elemental out of it at least"]
want: {"says": true}
---
id: r19-131
topic: stack
lang: en
lines: ["Villain is Counterspelling my Lightning Bolt.", "Is Counterspell a legal target for my Spell Snare?"]
want: {"says": true}
---
id: r19-132
topic: commander
lang: en
lines: ["Is Rampant Growth legal in a deck led by Edgar Markov?"]
want: {"says": false}
---
id: r19-133
topic: keywords
lang: en
lines: ["Opponent's Rift Bolt is coming off suspend in their upkeep, aimed at me.", "I have UU available.", "Am I permitted to Counterspell it?"]
want: {"says": true}
---
id: r19-134
topic: triggers
lang: fr
lines: ["Mon Titan des tombes attaque.", "En réponse au déclenchement, Paul le détruit avec Homicide.", "Les deux zombies arrivent-ils quand même ?"]
want: {"says": true}
---
id: r19-135
topic: combat
lang: en
lines: ["My Craw Wurm attacked and my friend blocked with little Llanowar Elves.", "That's way more damage than the elves need.", "How much of it hits my friend?"]
want: {"says": 0}
---
id: r19-136
topic: costs
lang: en
lines: ["It's my own turn and I'm tapped out.", "Opponent Bolts me at my end step.", "Holding Force of Negation and another blue card. May I pitch cast it?"]
want: {"says": false}
---
id: r19-137
topic: damage
lang: en
lines: ["Do creatures heal their damage at the end of every turn?"]
want: {"says": true}
---
id: r19-138
topic: triggers
lang: en
lines: ["Starting from 20 life, with my Soul Warden out.", "I play Raise the Alarm. I think the tokens count as creatures?", "What life should I be on?"]
want: {"says": 22}
---
id: r19-139
topic: sba
lang: en
lines: ["Kitchen table argument. Dad attacked with Hill Giant, I blocked with Sakura-Tribe Elder and sacrificed it before damage. He says the 3 now comes through to me. Does it?"]
want: {"says": false}
---
id: r19-140
topic: replacement
lang: en
lines: ["counters deck question", "I have Hardened Scales and Branching Evolution", "cast Battlegrowth on my Grizzly Bears", "I apply Scales first and the Evolution after", "how many counters go on?"]
want: {"says": 4}
---
id: r19-141
topic: triggers
lang: en
lines: ["When my Dark Confidant puts a card in my hand, does that set off their Sheoldred, the Apocalypse?"]
want: {"says": false}
---
id: r19-142
topic: activated
lang: en
lines: ["Their Pithing Needle names Llanowar Elves.", "Mine has been in play since turn one and it's untapped.", "Can it make G?"]
want: {"says": true}
---
id: r19-143
topic: zones
lang: en
lines: ["Snapcaster Mage gave my Lightning Bolt flashback and I cast it from the yard at my opponent.", "They Spell Pierce, I can't pay.", "Bolt goes to which zone?"]
want: {"says": "exile"}
---
id: r19-144
topic: zones
lang: en
lines: ["sorry, slow typer, we're in round 4", "in her main phase my opponent cast Flickerwisp", "its trigger exiled my Thragtusk", "she passed and it's now my upkeep", "Thragtusk should be in which zone by now?"]
want: {"says": "battlefield"}
---
id: r19-145
topic: auras
lang: fr
lines: ["Mon Assassin royal, dégagé et en jeu depuis trois tours, est sous Pacifisme.", "Mathis m'attaque avec un Dragon shivân, qui est donc engagé.", "Je peux toujours activer l'assassin dessus ?"]
want: {"says": true}
---
id: r19-146
topic: life
lang: en
lines: ["Four player Commander. I'm down to 18 and the other three are all on 30.", "Exsanguinate, X=5, resolves.", "What am I at?"]
want: {"says": 33}
---
id: r19-147
topic: sba
lang: fr
lines: ["Léa n'a qu'une créature, un Myr de sombracier.", "Je la cible avec Édit diabolique.", "Elle est obligée de le sacrifier même s'il est indestructible ?"]
want: {"says": true}
---
id: r19-148
topic: triggers
lang: en
lines: ["I drew for turn and their Sheoldred, the Apocalypse triggered.", "With that on the stack I kill her with Go for the Throat.", "Am I still losing 2?"]
want: {"says": true}
---
id: r19-149
topic: targets
lang: en
lines: ["Bea overloads Cyclonic Rift on my end step, as is tradition", "my Consecrated Sphinx has Swiftfoot Boots on", "does the sphinx get bounced even with hexproof"]
want: {"says": true}
---
id: r19-150
topic: zones
lang: en
lines: ["Where is a sorcery supposed to go after it has done its thing?"]
want: {"says": "graveyard"}
---
id: r19-151
topic: stack
lang: fr
lines: ["Je lance Divination, Inès répond avec Fuite de mana : quelle carte se résout en premier ?"]
want: {"says": "Mana Leak"}
---
id: r19-152
topic: combat
lang: en
lines: ["Mia's Etali, Primal Storm is coming at me with Whispersilk Cloak equipped, can Wall of Omens jump in front of it?"]
want: {"says": false}
---
id: r19-153
topic: equipment
lang: en
lines: ["My Savannah Lions were holding a Bonesplitter when they got Shocked. Do I get to keep the Bonesplitter on the table?"]
want: {"says": true}
---
id: r19-154
topic: control
lang: fr
lines: ["Avant le combat je pique son Gueuleffroi colossal avec Acte de trahison", "il peut attaquer tout de suite pour moi ?"]
want: {"says": true}
---
id: r19-155
topic: triggers
lang: en
lines: ["Does Amulet of Vigor trigger when I play Simic Growth Chamber?"]
want: {"says": true}
---
id: r19-156
topic: targets
lang: en
lines: ["is Esper Sentinel something Go for the Throat can target"]
want: {"says": false}
---
id: r19-157
topic: triggers
lang: fr
lines: ["Camille est à 20.", "Je contrôle un Gobelin des rues et je lui envoie une Foudre dans la tête.", "Elle tombe à combien ?"]
want: {"says": 15}
---
id: r19-158
topic: combat
lang: en
lines: ["Garruk's Uprising is out on my side when I attack Nate with Craw Wurm.", "He chumps with Grizzly Bears.", "What's the most damage I can push through to Nate?"]
want: {"says": 4}
---
id: r19-159
topic: stack
lang: en
lines: ["This turn went Pyretic Ritual", "Desperate Ritual", "Manamorphose", "and nothing from my opponent.", "Now Grapeshot, everything upstairs.", "Total damage?"]
want: {"says": 4}
---
id: r19-160
topic: commander
lang: en
lines: ["Felix took my commander Gishath, Sun's Avatar with Mind Control two turns ago.", "I finally topdecked Disenchant and destroyed the Aura.", "Who controls Gishath at this point?"]
want: {"says": "Player"}
---
id: r19-161
topic: stack
lang: en
lines: ["Amir casts Demonic Tutor.", "Chloe responds with Negate on it.", "Then I put Swan Song on Chloe's Negate, because Amir and I have a deal.", "Everybody passes.", "Which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r19-162
topic: keywords
lang: fr
lines: ["Réfléchir à deux fois est dans mon cimetière et j'ai trois Îles dégagées.", "C'est l'étape de fin de mon adversaire.", "Le flashback est possible maintenant ?"]
want: {"says": true}
---
id: r19-163
topic: layers
lang: en
lines: ["On my turn I used Titanic Growth on Runeclaw Bear.", "Then I ended my turn and now it's my uncle's go.", "How big is the bear at the moment?"]
want: {"says": "2/2"}
---
id: r19-164
topic: combat
lang: en
lines: ["Lantern guy has Ensnaring Bridge and exactly one card in hand.", "I'm holding five.", "Goblin Guide can swing, can't he?"]
want: {"says": false}
---
id: r19-165
topic: costs
lang: en
lines: ["It's Noor's turn and she has had Grand Abolisher out for a while", "she moves to combat and swings it at me", "I've got a Plains up and Swords to Plowshares in hand, any chance I can fire it off now?"]
want: {"says": false}
---
id: r19-166
topic: combat
lang: en
lines: ["Can attackers be split between two different opponents in the same combat in Commander?"]
want: {"says": true}
---
id: r19-167
topic: triggers
lang: en
lines: ["My creatures are Wall of Omens, Serra Angel and Sun Titan.", "Quinn resolves Crackling Doom.", "Which one am I forced to give up?"]
want: {"says": "Sun Titan"}
---
id: r19-168
topic: costs
lang: en
lines: ["I have 2 creatures, Pat has 3, Lou has 1.", "What would Blasphemous Act cost me, total mana?"]
want: {"says": 3}
---
id: r19-169
topic: planeswalkers
lang: en
lines: ["Quick one between rounds: are planeswalkers allowed to use a loyalty ability the same turn they're cast?"]
want: {"says": true}
---
id: r19-170
topic: mana
lang: en
lines: ["one Urza's Mine, one Urza's Power Plant, one Urza's Tower, all untapped = how much mana?"]
want: {"says": 7}
---
id: r19-171
topic: sba
lang: en
lines: ["Cube night: can Dismember kill Hazoret the Fervent"]
want: {"says": true}
---
id: r19-172
topic: combat
lang: en
lines: ["hi, total newbie. is a creature allowed to block if I only played it on my last turn and it hasn't been able to attack yet?"]
want: {"says": true}
---
id: r19-173
topic: targets
lang: en
lines: ["Cracked Polluted Delta, then same turn cast Fatal Push on their Sheoldred, the Apocalypse. Does Push destroy her?"]
want: {"says": true}
---
id: r19-174
topic: targets
lang: en
lines: ["Uril, the Miststalker is wearing my Lightning Greaves.", "He's my own guy though, so I can still cast Rancor on him, yeah?"]
want: {"says": false}
---
id: r19-175
topic: sba
lang: en
lines: ["Library: zero cards. Battlefield: Laboratory Maniac.", "I cast Opt, table has no responses.", "Is that a win for me?"]
want: {"says": true}
---
id: r19-176
topic: life
lang: fr
lines: ["J'ai juste Arène phyrexiane et des marais.", "Je pose le Marchand gris d'Asphodèle.", "Mon adversaire perd combien de PV ?"]
want: {"says": 4}
---
id: r19-177
topic: commander
lang: en
lines: ["In a four player commander game is the first mulligan free?"]
want: {"says": true}
---
id: r19-178
topic: combat
lang: en
lines: ["Adeline, Resplendent Cathar is my lone creature in a 1v1 and she attacks.", "Her trigger resolves.", "What's her power at that point?"]
want: {"says": 2}
---
id: r19-179
topic: triggers
lang: fr
lines: ["Témoin éternel contré par Dispersion d'essence : sa capacité se déclenche ou pas ?"]
want: {"says": false}
---
id: r19-180
topic: combat
lang: en
lines: ["My son's Walking Corpse blocks my Youthful Knight.", "The knight has first strike, which we don't really understand.", "Does my knight die too?"]
want: {"says": false}
---
id: r19-181
topic: combat
lang: en
lines: ["Misclick in real life: I threw Lightning Strike at a Phyrexian Obliterator my opponent controls. I have eight lands out. How many permanents does that cost me?"]
want: {"says": 3}
---
id: r19-182
topic: costs
lang: en
lines: ["Pauper league. Delving away six cards for Gurmag Angler leaves how much actual mana to pay?"]
want: {"says": 1}
---
id: r19-183
topic: costs
lang: en
lines: ["Meddling Mage on their side naming Lightning Bolt. Am I free to Bolt the Mage itself?"]
want: {"says": false}
---
id: r19-184
topic: planeswalkers
lang: en
lines: ["Already plussed Wrenn and Six before combat.", "Second main now, same turn. Can I use the -1 as well?"]
want: {"says": false}
---
id: r19-185
topic: damage
lang: en
lines: ["my graveyard has a land, an instant, a creature and an artifact", "Unholy Heat at their Primeval Titan deals how much?"]
want: {"says": 6}
---
id: r19-186
topic: layers
lang: en
lines: ["Hoof time!! With just Llanowar Elves, Elvish Mystic and Fyndhorn Elves out I resolve Craterhoof Behemoth. What size is the Mystic after the trigger?"]
want: {"says": "5/5"}
---
id: r19-187
topic: turn
lang: en
lines: ["I was holding four cards when my opponent played Mind Rot on me.", "He wants to look at them and pick the two himself. Is he allowed?"]
want: {"says": false}
---
id: r19-188
topic: damage
lang: en
lines: ["Skullcrack from my opponent resolved, targeting me.", "Later in that same turn I Lightning Helix them.", "Do I gain the 3?"]
want: {"says": false}
---
id: r19-189
topic: targets
lang: en
lines: ["Ben cast The One Ring on his turn and its trigger resolved.", "Now it's my turn, the very next one, and he's sitting at 2.", "Can I Bolt his face?"]
want: {"says": false}
---
id: r19-190
topic: keywords
lang: en
lines: ["Strangleroot Geist of mine, counterless, died to a Shock.", "Undying resolves and it returns as a what/what?"]
want: {"says": "3/2"}
---
id: r19-191
topic: turn
lang: en
lines: ["Ending my turn with eleven cards in hand and a tapped Reliquary Tower, must I discard?"]
want: {"says": false}
---
id: r19-192
topic: zones
lang: en
lines: ["I brought my Sheoldred, the Apocalypse back with Animate Dead.", "Next turn Gus hits the Animate Dead with Nature's Claim.", "Sheoldred goes where?"]
want: {"says": "graveyard"}
---
id: r19-193
topic: commander
lang: en
lines: ["how many cards are in an opening hand in EDH"]
want: {"says": 7}
---
id: r19-194
topic: triggers
lang: en
lines: ["late game, Birds of Paradise is useless to me now", "so I equip Skullclamp to it", "number of cards I draw off that?"]
want: {"says": 2}
---
id: r19-195
topic: replacement
lang: fr
lines: ["Tournoi de la boutique, ronde 2.", "Mon Ange de Serra prend une Étreinte de lave.", "Je le mets dans quelle zone ?"]
want: {"says": "exile"}
---
id: r19-196
topic: triggers
lang: en
lines: ["Casual 60 card game, we're both at 20, and I own the only creature, Sheoldred, the Apocalypse.", "My opponent casts Night's Whisper.", "What happens to him?"]
want: {"facts": [["life", "Opponent", 14]]}
---
id: r19-197
topic: copies
lang: en
lines: ["Tess has a Grave Titan with three +1/+1 counters on it", "I play Clone and choose the Titan", "what are my Clone's stats?"]
want: {"says": "6/6"}
---
id: r19-198
topic: stack
lang: en
lines: ["Does playing a land use the stack?"]
want: {"says": false}
---
id: r19-199
topic: policy
lang: en
lines: ["What's the maximum number of cards in a constructed sideboard?"]
want: {"says": 15}
---
id: r19-200
topic: triggers
lang: en
lines: ["Jo played a Mountain on her turn", "i have Lotus Cobra, do i get a mana from that"]
want: {"says": false}
