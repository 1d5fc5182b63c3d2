# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r20-001
topic: replacement
lang: en
lines: ["Tess controls Dauthi Voidwalker.", "I sacrifice my Sakura-Tribe Elder for a land.", "where's Steve now?"]
want: {"says": "exile"}
---
id: r20-002
topic: layers
lang: en
lines: ["I gave my Grizzly Bears a Giant Growth and it resolved. Later that turn my opponent cast Turn to Frog on it.", "How large is it at the moment?"]
want: {"says": "4/4", "facts": [["pt", "Player", "Grizzly Bears", [4, 4]]]}
---
id: r20-003
topic: layers
lang: en
lines: ["Will Toxic Deluge with X=8 get rid of an Avacyn, Angel of Hope that has no buffs on her?"]
want: {"says": true}
---
id: r20-004
topic: costs
lang: en
lines: ["turn one, Forest, tap it for Sol Ring - can the Ring tap straight away for an Arcane Signet"]
want: {"says": true}
---
id: r20-005
topic: stack
lang: en
lines: ["Opponent casts Path to Exile on my Wall of Omens. I respond by flashing in Restoration Angel and blinking the Wall.", "Talk me through what happens."]
want: {"says": null, "facts": [["count", "Player", "battlefield", "Wall of Omens", 1], ["count", "Opponent", "graveyard", "Path to Exile", 1]]}
---
id: r20-006
topic: control
lang: fr
lines: ["J'ai piqué les Grizzlis de mon adversaire avec Contrôle magique il y a deux tours.", "L'enchantement est toujours là.", "Qui contrôle les Grizzlis maintenant ?"]
want: {"says": "Player"}
---
id: r20-007
topic: keywords
lang: en
lines: ["Can I put Rancor on my own Llanowar Elves while it has Lightning Greaves equipped?"]
want: {"says": false}
---
id: r20-008
topic: stack
lang: en
lines: ["My oponent evokes Solitude and targets my Ragavan.", "I Bolt the Solitude with the trigger on the stack.", "Does Ragavan get exiled all the same?"]
want: {"says": true}
---
id: r20-009
topic: mana
lang: en
lines: ["Tower, Mine and Power Plant, one of each Urza land, all untapped: total mana?"]
want: {"says": 7}
---
id: r20-010
topic: keywords
lang: en
lines: ["we both still have 20 life", "my Vampire Nighthawk attacks and nobody blocks", "what does my life become?"]
want: {"says": 22, "facts": [["life", "Player", 22]]}
---
id: r20-011
topic: keywords
lang: fr
lines: ["Mon Chevalier blanc a la protection contre le noir, mais il meurt quand même sur Damnation ?"]
want: {"says": true}
---
id: r20-012
topic: triggers
lang: en
lines: ["Pete Path to Exiles my Solemn Simulacrum, do I get the card draw off sad robot?"]
want: {"says": false}
---
id: r20-013
topic: triggers
lang: en
lines: ["I control Young Pyromancer", "I cast Mishra's Bauble", "token?"]
want: {"says": false}
---
id: r20-014
topic: layers
lang: en
lines: ["If I use Giant Growth on a Hill Giant what do its numbers become?"]
want: {"says": "6/6"}
---
id: r20-015
topic: costs
lang: en
lines: ["Life total is exactly 4. One untapped Island, that's all.", "Is it legal for me to cast Dismember on their Tarmogoyf paying 4 life, dumb as that is?"]
want: {"says": true}
---
id: r20-016
topic: combat
lang: en
lines: ["My Hill Giant was Shocked earlier this turn but survived. Now it attacks and isn't blocked.", "How much damage does it do, being hurt?"]
want: {"says": 3}
---
id: r20-017
topic: keywords
lang: fr
lines: ["Retour au pays sur un Myr de sombracier, ça marche malgré l'indestructible ?"]
want: {"says": true}
---
id: r20-018
topic: zones
lang: en
lines: ["I cast Stomp, the adventure half of Bonecrusher Giant, at their face.", "They Negate it.", "Where do I put the card?"]
want: {"says": "graveyard"}
---
id: r20-019
topic: stack
lang: en
lines: ["I cast Lightening Helix on their Goblin Guide.", "They respond by sacrificing it to Goblin Bombardment.", "Do I at least gain the 3?"]
want: {"says": false}
---
id: r20-020
topic: basics
lang: en
lines: ["I played a Forest at the start of my turn", "then I attacked", "now I drew another Forest from a spell", "can I put that one down also?"]
want: {"says": false}
---
id: r20-021
topic: keywords
lang: fr
lines: ["Le Titan solaire d'Inès est équipé des Bottes de piedagile.", "J'ai Chemin vers l'exil en main.", "Je peux le viser ?"]
want: {"says": false}
---
id: r20-022
topic: triggers
lang: en
lines: ["My upkeep. I control Phyrexian Arena.", "I also control Dark Confidant.", "I put the Arena trigger on the stack first and Bob's on top.", "Which card's trigger resolves first?"]
want: {"says": "Dark Confidant"}
---
id: r20-023
topic: combat
lang: en
lines: ["Is a 2/1 first striker like Thalia, Guardian of Thraben going to live if she blocks a Goblin Guide?"]
want: {"says": true}
---
id: r20-024
topic: combat
lang: en
lines: ["Lou has Ghostly Prison and I'm only attacking his planeswalker with my Serra Angel, not him. Do I have to pay the 2?"]
want: {"says": false}
---
id: r20-025
topic: sba
lang: en
lines: ["I have Thragtusk, Goblin Guide, Grizzly Bears.", "Opp resolves Pyroclasm.", "Which of mine survives?"]
want: {"says": "Thragtusk"}
---
id: r20-026
topic: costs
lang: en
lines: ["There are nine creatures on the battlefield altogether.", "I've only got one untapped Mountain and it's my main phase.", "Is that enough for Blasphemous Act?"]
want: {"says": true}
---
id: r20-027
topic: stack
lang: en
lines: ["Would Swan Song be able to hit the Craterhoof Behemoth my buddy is casting?"]
want: {"says": false}
---
id: r20-028
topic: costs
lang: en
lines: ["Modern FNM: I cracked a fetch earlier this turn, can my Fatal Push kill their Sheoldred, the Apocalypse?"]
want: {"says": true}
---
id: r20-029
topic: combat
lang: fr
lines: ["Une créature engagée, elle peut bloquer ?"]
want: {"says": false}
---
id: r20-030
topic: commander
lang: en
lines: ["What life total does everybody start on in regular Commander?"]
want: {"says": 40}
---
id: r20-031
topic: triggers
lang: en
lines: ["I'm at 10 and I control two Eidolon of the Great Revel.", "I cast Lava Spike at my opponent.", "My life total afterwards?"]
want: {"says": 6, "facts": [["life", "Player", 6]]}
---
id: r20-032
topic: timing
lang: en
lines: ["I have Divination in my hand.", "My roommate is in the middle of his turn.", "I have three Islands doing nothing, could I cast it?"]
want: {"says": false}
---
id: r20-033
topic: tournament
lang: en
lines: ["What's the maximum number of cards in a constructed sideboard?"]
want: {"says": 15}
---
id: r20-034
topic: keywords
lang: en
lines: ["My Llanowar Elves has had Pacifism on it for a couple of turns.", "Can I still tap it for mana?"]
want: {"says": true}
---
id: r20-035
topic: triggers
lang: en
lines: ["Purphoros, God of the Forge and Impact Tremors are both mine", "I cast Dragon Fodder", "how much damage does each opponent take in all?"]
want: {"says": 6}
---
id: r20-036
topic: life
lang: en
lines: ["From 20 I fetch with Polluted Delta, get Watery Grave untapped, and Thoughtseize them. What am I on?"]
want: {"says": 15, "facts": [["life", "Player", 15]]}
---
id: r20-037
topic: zones
lang: en
lines: ["Rancor was on my Llanowar Elves when the elf got Doom Bladed. Where does Rancor wind up?"]
want: {"says": "hand", "facts": [["count", "Player", "hand", "Rancor", 1]]}
---
id: r20-038
topic: keywords
lang: en
lines: ["My Ghalta's wearing Swiftfoot Boots and Dee just resolved Wrath of God. Ghalta still dies, yeah?"]
want: {"says": true}
---
id: r20-039
topic: triggers
lang: en
lines: ["Mia has Smothering Tithe. I resolve Demonic Tutor and put a card in my hand.", "Is she owed a Treasure trigger for that?"]
want: {"says": false}
---
id: r20-040
topic: keywords
lang: en
lines: ["I attack with Fencing Ace.", "It's not blocked.", "How much damage does double strike make that?"]
want: {"says": 2}
---
id: r20-041
topic: stack
lang: en
lines: ["Their Goblin Guide is 2/2, I'm at 6, they attack with it.", "Top card revealed is a nonland.", "I don't block.", "They cast Boros Charm choosing 4 damage to me.", "I Negate it.", "How much life do I finish combat with?"]
want: {"says": 4, "facts": [["life", "Player", 4]]}
---
id: r20-042
topic: replacement
lang: en
lines: ["They cast Anger of the Gods. My only creature is Voice of Resurgence, and it's their turn.", "Is there an Elemental token in it for me?"]
want: {"says": false, "facts": [["count", "Player", "exile", "Voice of Resurgence", 1]]}
---
id: r20-043
topic: stack
lang: en
lines: ["my wife has Grand Abolisher out", "it's MY turn though, main phase", "am I ok to cast Swords to Plowshares on it?"]
want: {"says": true}
---
id: r20-044
topic: combat
lang: en
lines: ["I have 20 life.", "My sister attacks with Hill Giant and Grizzly Bears.", "I block the Bears with my Giant Spider.", "How much life should I have left?"]
want: {"says": 17, "facts": [["life", "Player", 17]]}
---
id: r20-045
topic: commander
lang: en
lines: ["My commander's in the command zone, I have plenty of mana.", "Carlos controls Drannith Magistrate.", "Can I cast it on my turn?"]
want: {"says": false}
---
id: r20-046
topic: layers
lang: en
lines: ["Last turn I cast Titanic Growth on my Savannah Lions.", "It's a new turn now.", "How big is the lion?"]
want: {"says": "2/1"}
---
id: r20-047
topic: layers
lang: en
lines: ["Hammer time: my Ornithopter is holding a Colossus Hammer, what's its P/T?"]
want: {"says": "10/12", "facts": [["pt", "Player", "Ornithopter", [10, 12]]]}
---
id: r20-048
topic: timing
lang: en
lines: ["Can you respond to someone playing a land?"]
want: {"says": false}
---
id: r20-049
topic: stack
lang: en
lines: ["I cast Emrakul, the Aeons Torn", "opp has Force of Will and pitches a blue card at it", "does Emrakul get countered?"]
want: {"says": false}
---
id: r20-050
topic: combat
lang: en
lines: ["My son says his Giant Spider can block my Serra Angel although the spider doesn't fly. Is that true?"]
want: {"says": true}
---
id: r20-051
topic: winning
lang: en
lines: ["I'm on 3 life and control Platinum Angel.", "Fran hits me in the face with Lava Axe.", "She's already shuffling up. Did I lose?"]
want: {"says": false, "facts": [["life", "Player", -2]]}
---
id: r20-052
topic: costs
lang: en
lines: ["Playing against Pithing Needle naming Liliana of the Veil, can I still tick my Liliana up?"]
want: {"says": false}
---
id: r20-053
topic: basics
lang: en
lines: ["How many cards am I allowed to keep in my hand at the end of my turn?"]
want: {"says": 7}
---
id: r20-054
topic: layers
lang: en
lines: ["My graveyard: Polluted Delta, Thoughtseize.", "Theirs: Baleful Strix.", "Size of my Tarmogoyf please"]
want: {"says": "4/5", "facts": [["pt", "Player", "Tarmogoyf", [4, 5]]]}
---
id: r20-055
topic: mana
lang: fr
lines: ["Je contrôle Archidruide elfe et deux Elfes de Llanowar depuis plusieurs tours.", "J'engage l'Archidruide.", "Il produit combien de manas ?"]
want: {"says": 3}
---
id: r20-056
topic: life
lang: en
lines: ["Exsanguinate for X=5 with three opponents still in, how much do I gain?"]
want: {"says": 15}
---
id: r20-057
topic: commander
lang: en
lines: ["Sorry, long night. EDH question.", "Kess stole my commander Aurelia, the Warleader with Control Magic", "she attacks me with it and it connects for 3", "does that count as commander damage even though it's my own commander?"]
want: {"says": true}
---
id: r20-058
topic: combat
lang: en
lines: ["Under the current rules does combat damage go on the stack?"]
want: {"says": false}
---
id: r20-059
topic: zones
lang: en
lines: ["we're at the kitchen table arguing about tokens", "my borther Unsummoned my 4/4 Angel token", "do I get to play it again from my hand next turn?"]
want: {"says": false}
---
id: r20-060
topic: costs
lang: en
lines: ["down to 3 life in our commander game", "Toxic Deluge in hand, mana's fine", "could I pay 5 life for X just to take the board with me?"]
want: {"says": false}
---
id: r20-061
topic: triggers
lang: fr
lines: ["J'ai une Garde des âmes en jeu.", "Camille lance des Elfes de Llanowar, qui se résolvent.", "Je gagne un point de vie même si c'est pas ma créature ?"]
want: {"says": true, "facts": [["life", "Player", 21]]}
---
id: r20-062
topic: costs
lang: en
lines: ["How much mana does Mishra's Bauble cost me under their untapped Trinisphere?"]
want: {"says": 3}
---
id: r20-063
topic: timing
lang: en
lines: ["My opponent has Teferi, Time Raveler and is casting a Serra Angel on their turn, may I Mana Leak it?"]
want: {"says": false}
---
id: r20-064
topic: life
lang: en
lines: ["I was at 31 and Reanimated a Griselbrand from my graveyard, what's my life now?"]
want: {"says": 23, "facts": [["life", "Player", 23]]}
---
id: r20-065
topic: timing
lang: en
lines: ["It's my friend's turn and she is attacking me with a Hill Giant.", "I have Murder in my hand and three untapped Swamps.", "Am I allowed to use it when it isn't my turn?"]
want: {"says": true}
---
id: r20-066
topic: keywords
lang: en
lines: ["I own a Gladecover Scout, it says hexproof", "I would like to use my own Giant Growth on her", "is that permitted?"]
want: {"says": true}
---
id: r20-067
topic: stack
lang: en
lines: ["Does Spell Snare work on a Lightning Bolt that cost them two mana because of my Thalia, Guardian of Thraben?"]
want: {"says": false}
---
id: r20-068
topic: keywords
lang: fr
lines: ["Je contrôle Avacyn, ange de l'espoir et un Ange de Serra. Marc résout Jour de condamnation.", "Est-ce que mon Ange de Serra meurt ?"]
want: {"says": false}
---
id: r20-069
topic: stack
lang: fr
lines: ["Je joue Croissance gigantesque sur mes Elfes de Llanowar. Nico répond avec Choc sur les elfes.", "Quel sort se résout en premier ?"]
want: {"says": "Shock"}
---
id: r20-070
topic: costs
lang: en
lines: ["Seven cards in my graveyard. I exile five of them to delve Gurmag Angler.", "How much actual mana is left to pay?"]
want: {"says": 2}
---
id: r20-071
topic: costs
lang: en
lines: ["My creatures: Colossal Dreadmaw and Serra Angel.", "Ghalta, Primal Hunger is in the command zone and hasn't been cast yet.", "How much mana do I need for her?"]
want: {"says": 2}
---
id: r20-072
topic: triggers
lang: en
lines: ["Panharmonicon is on my battlefield", "hard cast Mulldrifter", "cards drawn?"]
want: {"says": 4}
---
id: r20-073
topic: stack
lang: en
lines: ["I cast Demonic Tutor", "Ed responds with Counterspell", "I Swan Song his Counterspell", "which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r20-074
topic: mana
lang: en
lines: ["If I don't spend my mana does it carry over to my next turn?"]
want: {"says": false}
---
id: r20-075
topic: triggers
lang: fr
lines: ["J'ai un Frère de bande d'Ajani sans marqueur.", "Je gagne 3 PV d'un coup avec Hélice d'éclairs sur l'adversaire.", "Il fait combien en force et endurance ?"]
want: {"says": "3/3", "facts": [["pt", "Player", "Ajani's Pridemate", [3, 3]]]}
---
id: r20-076
topic: zones
lang: fr
lines: ["Mon Pacifisme est sur l'Ange de Serra adverse. Il renvoie son ange en main avec Désinvocation.", "Où va mon Pacifisme ?"]
want: {"says": "graveyard", "facts": [["count", "Player", "graveyard", "Pacifism", 1]]}
---
id: r20-077
topic: mana
lang: en
lines: ["I have Cabal Coffers, Urborg, Tomb of Yawgmoth and two basic Swamps, no other lands.", "When I activate Coffers how much black does the ability add?"]
want: {"says": 4}
---
id: r20-078
topic: combat
lang: en
lines: ["Opp is at 20 with no blockers.", "I attack with Monastery Swiftspear.", "Before damage I Bolt their face, twice.", "What's their life after combat?"]
want: {"says": 11, "facts": [["life", "Opponent", 11]]}
---
id: r20-079
topic: planeswalkers
lang: en
lines: ["Cast Liliana of the Veil this turn, precombat main, she resolved. Stack's empty.", "OK to minus her right away?"]
want: {"says": true}
---
id: r20-080
topic: tokens
lang: en
lines: ["lands: 7", "Avenger of Zendikar resolves for me", "then Kim kills it with Go for the Throat while the ETB is still on the stack", "how many plants do I end up with"]
want: {"says": 7}
---
id: r20-081
topic: tokens
lang: en
lines: ["Doubling Season and Parallel Lives both on my side and I cast Hordeling Outburst. How many goblins?"]
want: {"says": 12}
---
id: r20-082
topic: multiplayer
lang: en
lines: ["I'm the monarch in a game with Rosa and Ben. On her turn Rosa attacks me with a Grizzly Bears and I let it through.", "Who's the monarch now?"]
want: {"says": "Rosa"}
---
id: r20-083
topic: costs
lang: en
lines: ["Shivan Dragon shows a 4 and two little fireballs in the corner, so how many lands do I tap for it?"]
want: {"says": 6}
---
id: r20-084
topic: keywords
lang: en
lines: ["Opp's on infect and I have 7 poison.", "Glistener Elf attacks, unblocked.", "They Mutagenic Growth it.", "Is that game?"]
want: {"says": true}
---
id: r20-085
topic: tokens
lang: en
lines: ["I Pongify my opponent's Consecrated Sphinx; who gets the ape?"]
want: {"says": "Opponent"}
---
id: r20-086
topic: combat
lang: fr
lines: ["Mon adversaire m'attaque avec Dragon shivân, je suis à 4 PV.", "Je lance Brouillard.", "Il se passe quoi ?"]
want: {"says": null, "facts": [["life", "Player", 4]]}
---
id: r20-087
topic: tokens
lang: fr
lines: ["Avec Vies parallèles sur table de mon côté, mon Sonner l'alerte me fait combien de soldats ?"]
want: {"says": 4}
---
id: r20-088
topic: storm
lang: en
lines: ["Four spells were cast this turn before my Grapeshot. If everything goes face how much damage is it?"]
want: {"says": 5}
---
id: r20-089
topic: keywords
lang: en
lines: ["I blocked a big Colossal Dreadmaw with my tiny Typhoid Rats", "the rats only do 1 damage", "does the dinosaur really die from that??"]
want: {"says": true}
---
id: r20-090
topic: commander
lang: fr
lines: ["Partie de Commander, il me reste 30 PV.", "J'ai déjà pris 18 blessures de commandant de la part du Krenko le caïd de Julien.", "Il m'attaque avec Krenko et je bloque pas.", "J'ai perdu ?"]
want: {"says": true}
---
id: r20-091
topic: winning
lang: en
lines: ["We're both at 2 and I have Eidolon of the Great Revel out. My opponent casts Lightning Bolt at me.", "Who wins?"]
want: {"says": "Player"}
---
id: r20-092
topic: winning
lang: fr
lines: ["Il faut combien de marqueurs poison pour perdre une partie à deux ?"]
want: {"says": 10}
---
id: r20-093
topic: stack
lang: fr
lines: ["je lance Colère de Dieu", "en face il répond Contresort", "est-ce que je peux jouer Négation sur son Contresort ?"]
want: {"says": true}
---
id: r20-094
topic: combat
lang: en
lines: ["Prerelease. Their attacker has menace, it's a 3/3.", "I control one untapped Giant Spider and one tapped Grizzly Bears.", "Is there any legal block for me?"]
want: {"says": false}
---
id: r20-095
topic: triggers
lang: en
lines: ["I control Grave Pact, Viscera Seer and a Saproling token", "Yusuf's only creature is Sigarda, Host of Herons, wait no sorry, it's Blightsteel Colossus", "I sac the Saproling to the Seer", "does he have to give up the Colossus?"]
want: {"says": true}
---
id: r20-096
topic: commander
lang: en
lines: ["Talrand, Sky Summoner is my general, third time casting him from the command zone, and I have Sapphire Medallion out. What do I pay in total?"]
want: {"says": 7}
---
id: r20-097
topic: triggers
lang: en
lines: ["With an opponent's Torpor Orb sitting there, is my Eternal Witness going to get anything back when I play her?"]
want: {"says": false}
---
id: r20-098
topic: triggers
lang: en
lines: ["Standard showdown, I'm on 12 with Sheoldred, the Apocalypse out.", "I untap and draw for the turn.", "life total now?"]
want: {"says": 14, "facts": [["life", "Player", 14]]}
---
id: r20-099
topic: triggers
lang: en
lines: ["Legacy side event. I've got Orcish Bowmasters on the battlefield.", "In my end step the other player resolves Brainstorm.", "Bowmasters triggers even though two cards go back, correct?"]
want: {"says": true}
---
id: r20-100
topic: costs
lang: en
lines: ["Vic's got Propaganda and I want to send three creatures at him, what's that going to cost me?"]
want: {"says": 6}
---
id: r20-101
topic: basics
lang: en
lines: ["Does damage on creatures heal when the turn ends?"]
want: {"says": true}
---
id: r20-102
topic: zones
lang: en
lines: ["Grafdigger's Cage is out.", "Faithless Looting in my graveyard, three Mountains untapped, my main phase.", "Flashback allowed?"]
want: {"says": false}
---
id: r20-103
topic: combat
lang: en
lines: ["Draft, game two.", "I attack with Serra Angel, he blocks with Giant Spider.", "After blocks he casts Giant Growth on the Spider.", "Do I lose my Angel?"]
want: {"says": true, "facts": [["count", "Player", "graveyard", "Serra Angel", 1]]}
---
id: r20-104
topic: combat
lang: en
lines: ["My Grizzly Bears attacks.", "The other player blocks with their own Grizzly Bears.", "what happens to them"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Grizzly Bears", 1], ["count", "Opponent", "graveyard", "Grizzly Bears", 1]]}
---
id: r20-105
topic: commander
lang: fr
lines: ["Mon commandant c'est Talrand, invocateur céleste.", "Je l'ai déjà lancé deux fois depuis la zone de commandement, et il y est retourné.", "Ça fait combien de mana pour le relancer ?"]
want: {"says": 8}
---
id: r20-106
topic: layers
lang: en
lines: ["How big is Death's Shadow with me at 6 life?"]
want: {"says": "7/7"}
---
id: r20-107
topic: life
lang: fr
lines: ["Je suis à 9 points de vie. Je lance Hélice d'éclairs sur mon adversaire.", "Je passe à combien ?"]
want: {"says": 12, "facts": [["life", "Player", 12]]}
---
id: r20-108
topic: layers
lang: en
lines: ["I control five lands, some mana rocks and a Grizzly Bears", "I equip Blackblade Reforged to the Bears for 7 using my rocks", "power and toughness?"]
want: {"says": "7/7"}
---
id: r20-109
topic: combat
lang: en
lines: ["I swing with Colossal Dreadmaw at a sealed event", "she chumps with Llanowar Elves", "what's the most I can trample over?"]
want: {"says": 5}
---
id: r20-110
topic: keywords
lang: en
lines: ["They have Leyline of Sanctity; does my Eidolon of the Great Revel still deal them 2 when they cast Opt?"]
want: {"says": true}
---
id: r20-111
topic: targets
lang: fr
lines: ["Droit à la gorge peut cibler la Machine guivrétreinte de mon adversaire ou pas ?"]
want: {"says": false}
---
id: r20-112
topic: tokens
lang: en
lines: ["I control Krenko, Mob Boss and three goblin tokens, all been around since last turn", "tap Krenko", "how many new ones do I make?"]
want: {"says": 4}
---
id: r20-113
topic: planeswalkers
lang: en
lines: ["Karn Liberated enters, I -3 him, and then opp Shocks him. Loyalty left?"]
want: {"says": 1}
---
id: r20-114
topic: stack
lang: en
lines: ["Jon casts Krosan Grip on my Sensei's Divining Top", "top is untapped", "can I tap it to draw in response and save it?"]
want: {"says": false}
---
id: r20-115
topic: zones
lang: en
lines: ["Their Banisher Priest took my Tarmogoyf.", "Next turn I Fatal Push the Priest.", "Where is my goyf once that's done?"]
want: {"says": "battlefield"}
---
id: r20-116
topic: copies
lang: en
lines: ["Theo controls Carnage Tyrant.", "I'm casting Clone.", "Can it come in as a copy of the Tyrant even with the hexproof?"]
want: {"says": true}
---
id: r20-117
topic: stack
lang: en
lines: ["Judge, their Chalice of the Void is on 1. Will my Abrupt Decay destroy it?"]
want: {"says": true}
---
id: r20-118
topic: combat
lang: en
lines: ["hi, total noob. can a creature block the turn after i played it, even though it hasnt been able to attack yet?"]
want: {"says": true}
---
id: r20-119
topic: targets
lang: en
lines: ["Their hand is Tarmogoyf, Force of Will and a Forest. Which card can my Inquisition of Kozilek take?"]
want: {"says": "Tarmogoyf"}
---
id: r20-120
topic: replacement
lang: en
lines: ["Delirium check. My graveyard has Mountain, Opt, Mishra's Bauble and Ragavan.", "I cast Unholy Heat on their Primeval Titan.", "How much does it deal?"]
want: {"says": 6}
---
id: r20-121
topic: combat
lang: fr
lines: ["Chloé est à 20.", "Je l'attaque avec Gueuleffroi colossal.", "Elle bloque avec son Araignée géante.", "Je mets 4 sur l'araignée et le reste sur elle.", "Il lui reste combien de PV ?"]
want: {"says": 18}
---
id: r20-122
topic: stack
lang: fr
lines: ["Gaspard veut se débarrasser de mon Dragon shivân à coups de Terminaison.", "Charme de Boros en réponse, mode indestructible : le dragon reste en jeu ?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Shivan Dragon", 1]]}
---
id: r20-123
topic: commander
lang: en
lines: ["Is it legal to run a card with a red mana symbol in its rules text in a deck whose commander is mono green?"]
want: {"says": false}
---
id: r20-124
topic: commander
lang: en
lines: ["Commander night, I'm sitting pretty on 52 life", "Owen's commander Ghalta, Primal Hunger has already dealt me 12 combat damage this game", "here she comes again and I've got no blockers", "Am I dead?"]
want: {"says": true}
---
id: r20-125
topic: timing
lang: en
lines: ["It's my opponent's end step. I flash in Snapcaster Mage and target Thoughtseize in my yard.", "Can I flash it back right now?"]
want: {"says": false}
---
id: r20-126
topic: triggers
lang: en
lines: ["I have a 1/1 Soldier token and a Skullclamp", "I pay one to equip it", "the token dies instantly obviously, but do I still draw?"]
want: {"says": true}
---
id: r20-127
topic: priority
lang: en
lines: ["It's my opponent's turn and my Opt has just finished resolving. Who gets priority?"]
want: {"says": "Opponent"}
---
id: r20-128
topic: costs
lang: fr
lines: ["Combien me coûte Colère de Dieu si l'adversaire a Thalia, vigile de Thraben ?"]
want: {"says": 5}
---
id: r20-129
topic: stack
lang: fr
lines: ["Si mon sort se fait contrecarrer, je récupère le mana que j'ai payé ?"]
want: {"says": false}
---
id: r20-130
topic: triggers
lang: en
lines: ["Opponent Spell Pierced my Lightning Bolt and I couldn't pay. Does Swiftspear get prowess from it regardless?"]
want: {"says": true}
---
id: r20-131
topic: stack
lang: en
lines: ["Ingrid cast Supreme Verdict. I threw Mana Drain at it.", "Do my creatures survive? They're just two Grizzly Bears."]
want: {"says": false, "facts": [["count", "Player", "graveyard", "Grizzly Bears", 2]]}
---
id: r20-132
topic: basics
lang: en
lines: ["do you lose right away when your deck hits zero cards, before you have to draw"]
want: {"says": false}
---
id: r20-133
topic: zones
lang: en
lines: ["I have Kitchen Finks with no counters", "it gets hit by Lightning Helix", "does it come back?"]
want: {"says": true, "facts": [["pt", "Player", "Kitchen Finks", [2, 1]]]}
---
id: r20-134
topic: sba
lang: en
lines: ["Dad has a Serra Angel.", "I cast Shock on it.", "Then in the same turn I cast a second Shock on it.", "Do they add up and kill it?"]
want: {"says": true}
---
id: r20-135
topic: triggers
lang: fr
lines: ["j'ai Gobelin des rues sur le champ de bataille", "je balance une Foudre dans la tête de mon adversaire, qui est à 12", "il tombe à combien ?"]
want: {"says": 7, "facts": [["life", "Opponent", 7]]}
---
id: r20-136
topic: combat
lang: en
lines: ["Ensnaring Bridge on the other side, and they're holding 2 cards.", "I have a Thragtusk that's been out a few turns and six cards in hand.", "Is it able to attack?"]
want: {"says": false}
---
id: r20-137
topic: zones
lang: en
lines: ["My Grizzly Bears was holding a Bonesplitter. The bear was killed with Murder.", "Does the axe go to the graveyard with it?"]
want: {"says": false, "facts": [["count", "Player", "battlefield", "Bonesplitter", 1]]}
---
id: r20-138
topic: combat
lang: en
lines: ["Can I pick one of my opponent's creatures to attack, like in Hearthstone?"]
want: {"says": false}
---
id: r20-139
topic: keywords
lang: fr
lines: ["La seule créature de Léa est une Éclaireuse des clairières. Je cible Léa avec Édit diabolique.", "Elle doit la sacrifier ?"]
want: {"says": true}
---
id: r20-140
topic: layers
lang: en
lines: ["Abe's Sun Titan is carrying two +1/+1 counters. I enchant it with Kenrith's Transformation.", "What are its stats as an Elk?"]
want: {"says": "5/5"}
---
id: r20-141
topic: triggers
lang: en
lines: ["My board is Blood Artist, Viscera Seer.", "Hannah's is two Grizzly Bears.", "She casts Day of Judgment.", "How many Artist triggers do I get?"]
want: {"says": 4}
---
id: r20-142
topic: mulligan
lang: en
lines: ["Two-player Modern match, I mulliganed twice and I'm keeping.", "How many cards do I start with after bottoming?"]
want: {"says": 5}
---
id: r20-143
topic: combat
lang: en
lines: ["Are two of my creatures allowed to gang up and block the same attacker?"]
want: {"says": true}
---
id: r20-144
topic: combat
lang: en
lines: ["I'm on 20 and attack with Wurmcoil Engine.", "They block with Baleful Strix.", "What's the outcome?"]
want: {"says": null, "facts": [["life", "Player", 26], ["count", "Player", "graveyard", "Wurmcoil Engine", 1], ["count", "Opponent", "graveyard", "Baleful Strix", 1]]}
---
id: r20-145
topic: tournament
lang: en
lines: ["Am I allowed to look at my sideboard in the middle of a game at a tournament?"]
want: {"says": true}
---
id: r20-146
topic: combat
lang: fr
lines: ["Est-ce qu'une créature avec le vol peut bloquer une créature qui ne vole pas ?"]
want: {"says": true}
---
id: r20-147
topic: zones
lang: en
lines: ["Not my commander, just a regular Blightsteel Colossus in the 99.", "I discard it to Faithless Looting.", "Which zone does it go to?"]
want: {"says": "library"}
---
id: r20-148
topic: basics
lang: en
lines: ["It is the end of my turn and I'm holding nine cards.", "Nothing special is in play.", "How many do I need to throw away?"]
want: {"says": 2}
---
id: r20-149
topic: replacement
lang: fr
lines: ["Petite question du tournoi de ce soir.", "Mon adversaire contrôle Repose en paix.", "Il tue mon Voyageur damné avec Foudre.", "J'ai mon jeton Esprit ?"]
want: {"says": false, "facts": [["count", "Player", "exile", "Doomed Traveler", 1]]}
---
id: r20-150
topic: layers
lang: fr
lines: ["Quelle taille font mes Grizzlis avec Rancœur dessus et mon Antienne glorieuse en jeu ?"]
want: {"says": "5/3", "facts": [["pt", "Player", "Grizzly Bears", [5, 3]]]}
---
id: r20-151
topic: costs
lang: en
lines: ["What is the mana value of my Walking Ballista on the stack when X is 3?"]
want: {"says": 6}
---
id: r20-152
topic: triggers
lang: en
lines: ["How much does each opponent lose when Gary enters and my only other nonland permanents are Phyrexian Arena and Viscera Seer?"]
want: {"says": 5}
---
id: r20-153
topic: stack
lang: en
lines: ["Her Shivan Dragon has been on the table since last turn. Can I use Cancel to get rid of it?"]
want: {"says": false}
---
id: r20-154
topic: commander
lang: en
lines: ["Does gaining life take away commander damage you've already been dealt?"]
want: {"says": false}
---
id: r20-155
topic: keywords
lang: en
lines: ["is kor firewalker a legal target for lightning helix? its white too"]
want: {"says": false}
---
id: r20-156
topic: triggers
lang: en
lines: ["Nina's Rhystic Study is out, I cast Cultivate, don't pay the 1, and Raj counters it with Negate and pays his. Nina gets a card off my spell anyway?"]
want: {"says": true}
---
id: r20-157
topic: counters
lang: en
lines: ["My Arcbound Ravager has its one counter. I sacrifice Ornithopter to it and then Memnite.", "How many counters are on Ravager?"]
want: {"says": 3}
---
id: r20-158
topic: keywords
lang: en
lines: ["Out of my Darksteel Myr, Sun Titan and Birds of Paradise, which one is still around after Blasphemous Act?"]
want: {"says": "Darksteel Myr"}
---
id: r20-159
topic: combat
lang: en
lines: ["My Craw Wurm attacks and gets blocked by a 1/1 token. The wurm is a 6/4.", "Does the leftover damage go to the player?"]
want: {"says": false, "facts": [["life", "Opponent", 20]]}
---
id: r20-160
topic: layers
lang: en
lines: ["Opponent's Murktide Regent came in with three +1/+1 counters. I cast Dismember on it.", "Is that enough to kill it?"]
want: {"says": false}
---
id: r20-161
topic: layers
lang: en
lines: ["What size is my Serra Angel while my opponent has Elesh Norn, Grand Cenobite?"]
want: {"says": "2/2", "facts": [["pt", "Player", "Serra Angel", [2, 2]]]}
---
id: r20-162
topic: stack
lang: en
lines: ["can Stifle target the search ability of a Scalding Tarn my opponent just cracked"]
want: {"says": true}
---
id: r20-163
topic: zones
lang: en
lines: ["I flashed back Lingering Souls and it got Remanded. Where does the card go?"]
want: {"says": "exile", "facts": [["count", "Player", "exile", "Lingering Souls", 1]]}
---
id: r20-164
topic: combat
lang: fr
lines: ["J'attaque avec mon Géant des collines, Paul bloque avec ses Grizzlis.", "Avant les blessures je tue les Grizzlis avec Choc.", "Du coup Paul prend les 3 ?"]
want: {"says": false}
---
id: r20-165
topic: combat
lang: fr
lines: ["mon pote attaque avec Dragon shivân", "j'ai juste un Gueuleffroi colossal dégagé", "il peut bloquer le dragon ?"]
want: {"says": false}
---
id: r20-166
topic: stack
lang: en
lines: ["Bea targets my Sun Titan with Beast Within.", "I answer with Heroic Intervention.", "Does the Titan make it?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Sun Titan", 1]]}
---
id: r20-167
topic: zones
lang: en
lines: ["My opponent's Serra Angel is in their graveyard and I cast Reanimate on it at 20 life. They respond by exiling it with their Scavenging Ooze.", "So what happens now?"]
want: {"says": null, "facts": [["life", "Player", 20], ["count", "Opponent", "exile", "Serra Angel", 1]]}
---
id: r20-168
topic: combat
lang: en
lines: ["Hugo swung a Colossal Dreadmaw at me. I blocked with Sakura-Tribe Elder and sacked it for a land before damage.", "He says the whole 6 still hits me. Is he right?"]
want: {"says": true}
---
id: r20-169
topic: life
lang: en
lines: ["Burn mirror, I'm at 3.", "He casts Skullcrack at me.", "I respond with Lightning Helix at his face, he's at 12.", "Helix resolves, then Skullcrack.", "Have I lost?"]
want: {"says": false, "facts": [["life", "Player", 3], ["life", "Opponent", 9]]}
---
id: r20-170
topic: combat
lang: en
lines: ["I'm attacking with Grizzly Bears.", "My opponent has two untapped creatures.", "Which player decides who blocks?"]
want: {"says": "Opponent"}
---
id: r20-171
topic: basics
lang: en
lines: ["Building my first 60 card deck, how many copies of the same nonland card can go in?"]
want: {"says": 4}
---
id: r20-172
topic: sba
lang: en
lines: ["Their Monastery Swiftspear already got one prowess pump this turn, would a Shock from me be enough to take her down?"]
want: {"says": false}
---
id: r20-173
topic: keywords
lang: en
lines: ["I equiped Basilisk Collar to my Prodigal Pyromancer, who's been out for ages.", "Tap, ping Alan's Darksteel Colossus.", "Does that kill it?"]
want: {"says": false}
---
id: r20-174
topic: layers
lang: en
lines: ["Craterhoof comes down next to my two Llanowar Elves and that's my whole board, how big is the Hoof after its trigger?"]
want: {"says": "8/8"}
---
id: r20-175
topic: combat
lang: en
lines: ["Pioneer. It's their turn and they attack with Monastery Swiftspear.", "My Mutavault is untapped, I played it last turn.", "I animate it with another land during declare attackers.", "May it block?"]
want: {"says": true}
---
id: r20-176
topic: replacement
lang: en
lines: ["Marcus overloaded Cyclonic Rift and my commander is about to get bounced with everything else, am I allowed to send it to the command zone instead of my hand?"]
want: {"says": true}
---
id: r20-177
topic: combat
lang: en
lines: ["learning with the starter decks", "last turn I attacked with Serra Angel", "now my partner attacks with Grizzly Bears", "is my angel able to block?"]
want: {"says": true}
---
id: r20-178
topic: zones
lang: en
lines: ["I was playing against my cousin and had an Air Elemental. He cast Unsummon on it.", "I didn't understand, where is it supposed to go?"]
want: {"says": "hand", "facts": [["count", "Player", "hand", "Air Elemental", 1]]}
---
id: r20-179
topic: triggers
lang: en
lines: ["hey, table 6 here", "my Ragavan attacked and got blocked by Ornithopter", "do I make a Treasure?"]
want: {"says": false}
---
id: r20-180
topic: combat
lang: en
lines: ["Eli attacks me with Sun Titan.", "I use Maze of Ith on it.", "No blocks.", "Do I take any damage from it?"]
want: {"says": false}
---
id: r20-181
topic: keywords
lang: en
lines: ["just cast Krenko, Mob Boss", "slapped my Lightning Greaves on him for 0", "can he tap for gobbos this turn?"]
want: {"says": true}
---
id: r20-182
topic: triggers
lang: en
lines: ["Guttersnipe on my board", "I cast Lightning Bolt at Sam, Snipe triggers, fine", "then I copy the Bolt with Dualcaster Mage", "does the copy trigger Guttersnipe too?"]
want: {"says": false}
---
id: r20-183
topic: planeswalkers
lang: en
lines: ["I used Jace, the Mind Sculptor's 0 before combat.", "Attacked.", "Now it's second main.", "Could I use his -1 as well?"]
want: {"says": false}
---
id: r20-184
topic: triggers
lang: fr
lines: ["On m'a contré mon Vagabond des pensées avec Dispersion d'essence, je pioche quand même mes deux cartes ?"]
want: {"says": false}
---
id: r20-185
topic: timing
lang: fr
lines: ["Je viens de poser mon Guide gobelin, j'ai le droit d'attaquer avec direct ?"]
want: {"says": true}
---
id: r20-186
topic: counters
lang: en
lines: ["Got Hardened Scales down, now casting Walking Ballista with X=2, how many counters does it show up with?"]
want: {"says": 3}
---
id: r20-187
topic: winning
lang: en
lines: ["Library's empty.", "Laboratory Maniac is on my side of the table.", "I cast Opt and nobody responds.", "That's a win?"]
want: {"says": true}
---
id: r20-188
topic: sba
lang: en
lines: ["Round 3, Modern. Their Tarmogoyf is 2/3, with just a land and an instant in the graveyards.", "I Lightning Bolt it.", "Is it dead?"]
want: {"says": true}
---
id: r20-189
topic: life
lang: en
lines: ["I'm at 22.", "My Sun Titan has a +1/+1 counter on it.", "Greg Swords it.", "What do I go up to?"]
want: {"says": 29, "facts": [["life", "Player", 29]]}
---
id: r20-190
topic: triggers
lang: en
lines: ["Commander, everyone still at 40.", "Zoe has Sheoldred, the Apocalypse.", "I cast Harmonize.", "Where does that leave my life total?"]
want: {"says": 34, "facts": [["life", "Player", 34]]}
---
id: r20-191
topic: layers
lang: en
lines: ["Blood Moon is in play on their side", "I have an untapped Hallowed Fountain", "can I tap it to cast Lightning Bolt?"]
want: {"says": true}
---
id: r20-192
topic: timing
lang: en
lines: ["I just played Llanowar Elves this turn, can I tap him for green now?"]
want: {"says": false}
---
id: r20-193
topic: zones
lang: en
lines: ["After my Lightning Strike has done its damage, where do I put the card?"]
want: {"says": "graveyard"}
---
id: r20-194
topic: replacement
lang: en
lines: ["Opp has Rest in Peace", "I've got Zulaport Cutthroat and a Llanowar Elves", "the elf eats a Shock", "any drain from Zulaport?"]
want: {"says": false}
---
id: r20-195
topic: replacement
lang: fr
lines: ["Mes Fourbes de cuisine se prennent une Fureur des dieux, ils finissent où ?"]
want: {"says": "exile"}
---
id: r20-196
topic: commander
lang: en
lines: ["In a four player pod does whoever goes first get to draw on turn one?"]
want: {"says": true}
---
id: r20-197
topic: triggers
lang: en
lines: ["If the only creature on the table is my Blood Artist and somebody Bolts it, does it drain for its own death?"]
want: {"says": true}
---
id: r20-198
topic: replacement
lang: en
lines: ["Fiery Emancipation finally stuck!! I Bolt Dmitri", "he takes how much?"]
want: {"says": 9}
---
id: r20-199
topic: triggers
lang: en
lines: ["I own and control a Wurmcoil Engine.", "My opponent casts Damnation.", "What happens?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Wurmcoil Engine", 1], ["count", "Opponent", "graveyard", "Damnation", 1]]}
---
id: r20-200
topic: stack
lang: en
lines: ["I named Human with Cavern of Souls and used its coloured mana for Thalia, Guardian of Thraben.", "Opponent casts Counterspell on her anyway.", "Does she resolve?"]
want: {"says": true, "facts": [["count", "Player", "battlefield", "Thalia, Guardian of Thraben", 1]]}
