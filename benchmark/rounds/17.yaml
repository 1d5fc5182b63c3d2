# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r17-001
topic: triggers
lang: en
lines: ["Got Rhystic Study out. Marcus casts Cultivate, and with my trigger still on the stack Jen counters it with Dovin's Veto", "Marcus refuses to pay the 1 \"because there's no spell anymore\"", "am I still entitled to my card?"]
want: {"says": true}
---
id: r17-002
topic: commander
lang: en
lines: ["Brewing Tatyova, Benthic Druid as a commander. Deathrite Shaman can be cast with only green, so is it allowed in the 99?"]
want: {"says": false}
---
id: r17-003
topic: stack
lang: en
lines: ["Big stack here. Ana cast Farewell, I Negated it, then Ana threw Swan Song at my Negate. Nobody has anything else. Name the spell that resolves first?"]
want: {"says": "Swan Song"}
---
id: r17-004
topic: mana
lang: en
lines: ["does leftover mana carry over to the next turn if you don't spend it"]
want: {"says": false}
---
id: r17-005
topic: targeting
lang: fr
lines: ["Tournoi en boutique, mon adversaire veut lancer Lame du destin sur mon Vampire Nighthawk. C'est légal ça ?"]
want: {"says": false}
---
id: r17-006
topic: triggers
lang: en
lines: ["My brother cast Gary (Gray Merchant of Asphodel) into my Torpor Orb and started counting devotion. Does he get to drain anybody?"]
want: {"says": false}
---
id: r17-007
topic: combat
lang: fr
lines: ["il me reste 6 pv, ça sent pas bon", "j'envoie mon Ange pourfendeur à l'attaque, pas de bloqueur en face", "je remonte à combien ?"]
want: {"says": 11}
---
id: r17-008
topic: triggers
lang: fr
lines: ["Adversaire à 20, j'ai Guttersnipe et je lui balance un Choc en pleine face. Il tombe à combien ?"]
want: {"says": 16}
---
id: r17-009
topic: commander
lang: fr
lines: ["soirée EDH, mon général c'est Tatyova, druidesse benthique", "lancée une fois depuis la zone de commandement, elle s'est fait tuer et elle y est retournée", "il me faut combien de manas pour la rejouer ?"]
want: {"says": 7}
---
id: r17-010
topic: targeting
lang: fr
lines: ["Camille dit que son Tyran du carnage a la défense talismanique et qu'il ne craint rien. Ma Colère de Dieu le détruit quand même ?"]
want: {"says": true}
---
id: r17-011
topic: combat
lang: en
lines: ["If a creature gets tapped after it has already blocked, does it still deal its combat damage?"]
want: {"says": true}
---
id: r17-012
topic: zones
lang: en
lines: ["Elena Swords'd Muldrotha, the Gravetide, who's my general", "I take the option not to leave her exiled", "so she's in which zone, hand or command or what?"]
want: {"says": "command"}
---
id: r17-013
topic: combat
lang: fr
lines: ["est-ce qu'une créature engagée peut être déclarée comme bloqueuse"]
want: {"says": false}
---
id: r17-014
topic: costs
lang: en
lines: ["cracked a Polluted Delta earlier this turn", "now Fatal Push on their Sheoldred, the Apocalypse", "does Push get there?"]
want: {"says": true}
---
id: r17-015
topic: commander
lang: fr
lines: ["On démarre à combien de points de vie en Commander à quatre ?"]
want: {"says": 40}
---
id: r17-016
topic: layers
lang: en
lines: ["Legacy night. I have Humility down and the other guy hardcast Griselbrand into it", "Is paying 7 life to draw seven still available to him?"]
want: {"says": false}
---
id: r17-017
topic: combat
lang: en
lines: ["Coming from Hearthstone. Are creatures able to attack other creatures directly in this game?"]
want: {"says": false}
---
id: r17-018
topic: triggers
lang: en
lines: ["spells this turn so far: my Pyretic Ritual, my Manamorphose, and an Opt from the opponent", "now I cast Grapeshot, everything at their face", "total damage?"]
want: {"says": 4}
---
id: r17-019
topic: stack
lang: en
lines: ["Raj casts Supreme Verdict and announces nobody can do anything because it's uncounterable", "I cast Heroic Intervention in response anyways", "will my Eternal Witness live through it?"]
want: {"says": true}
---
id: r17-020
topic: combat
lang: en
lines: ["Uncle Rob has Propaganda and a Jace Beleren. If my Hill Giant goes after Jace only, am I required to pay the 2?"]
want: {"says": false}
---
id: r17-021
topic: costs
lang: en
lines: ["Sacrificed a Llanowar Elves to cast Deadly Dispute and the Dispute got Counterspelled. Do I at least get my elf back?"]
want: {"says": false}
---
id: r17-022
topic: stack
lang: en
lines: ["Bloodbraid Elf cascades into Lightning Bolt and I cast it. Of those two, what resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r17-023
topic: triggers
lang: en
lines: ["Arclight Phoenix in my graveyard, my precombat main", "I cast Opt", "then Consider", "then Shock at their face, which got Negated", "moving to combat", "does the bird come back?"]
want: {"says": true}
---
id: r17-024
topic: layers
lang: fr
lines: ["mes Grizzlis ont un marqueur +1/+1 et je viens de poser Antienne glorieuse", "ils font quelle taille maintenant"]
want: {"says": "4/4"}
---
id: r17-025
topic: combat
lang: en
lines: ["Draft, game 3. My Colossal Dreadmaw is blocked by a vanilla 5/5", "after blocks I give it deathtouch with Bladebrand", "max damage I can assign to the opponent?"]
want: {"says": 5}
---
id: r17-026
topic: win
lang: en
lines: ["down to two of us. my library is empty and I have Laboratory Maniac", "I cast Opt to win", "opponent responds by Bolting the Maniac", "who takes the game?"]
want: {"says": "Opponent"}
---
id: r17-027
topic: combat
lang: fr
lines: ["Mon pote m'attaque avec son Ange de Serra, et moi j'ai juste des Grizzlis dégagés. J'ai le droit de bloquer ?"]
want: {"says": false}
---
id: r17-028
topic: costs
lang: fr
lines: ["Thalia, vigile de Thraben chez l'adversaire", "il me reste une seule Montagne dégagée, aucun autre mana", "ça suffit pour ma Foudre ?"]
want: {"says": false}
---
id: r17-029
topic: stack
lang: en
lines: ["Amulet player has Cavern of Souls on Giant and uses it for green to cast Primeval Titan, tapping out.", "I Mana Leak it.", "Is Prime Time countered?"]
want: {"says": false}
---
id: r17-030
topic: triggers
lang: en
lines: ["Goblin Guide attacks me, trigger on the stack, I Push the Guide", "do I still reveal my top card and keep it if it's a land?"]
want: {"says": true}
---
id: r17-031
topic: sba
lang: fr
lines: ["Dislocation sur un Myr de sombracier adverse, ça le tue malgré l'indestructible ?"]
want: {"says": true}
---
id: r17-032
topic: combat
lang: en
lines: ["Do \"deals combat damage to a player\" triggers happen twice for an unblocked double striker?"]
want: {"says": true}
---
id: r17-033
topic: layers
lang: en
lines: ["Mia has Glorious Anthem and Consecrated Sphinx", "I elk the Sphinx with Kenrith's Transformation", "stats on it now?"]
want: {"says": "4/4"}
---
id: r17-034
topic: combat
lang: fr
lines: ["j'attaque avec Ghalta, Faim primordiale", "Inès bloque avec une 7/7 sans capacité", "combien je peux faire passer au max avec le piétinement ?"]
want: {"says": 5}
---
id: r17-035
topic: layers
lang: en
lines: ["Coat of Arms math help pls", "me: Llanowar Elves and two 1/1 Elf Warrior tokens, and the Coat", "Dana: two Elvish Visionary", "no other creatures anywhere", "how large is my Llanowar"]
want: {"says": "5/5"}
---
id: r17-036
topic: stack
lang: en
lines: ["Krosan Grip is on the stack aimed at Felix's untapped Sensei's Divining Top, and he goes to tap it and draw in response. Can he?"]
want: {"says": false}
---
id: r17-037
topic: targeting
lang: en
lines: ["Sram is wearing my Lightning Greaves and he's my only creature", "just drew Rancor, would love to stick it on him", "legal or not?"]
want: {"says": false}
---
id: r17-038
topic: stack
lang: fr
lines: ["je lance Croissance gigantesque sur mes Elfes de Llanowar", "en réponse Théo leur colle une Foudre", "ils meurent du coup ?"]
want: {"says": true}
---
id: r17-039
topic: tournament
lang: en
lines: ["1v1 match, does the person on the play get a draw step card on their first turn?"]
want: {"says": false}
---
id: r17-040
topic: triggers
lang: fr
lines: ["L'adversaire n'a qu'une créature, un Dragon shivân.", "Je fais arriver Chupacabra vorace.", "Qu'est-ce qui se passe ensuite ?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Shivan Dragon", 1]]}
---
id: r17-041
topic: commander
lang: en
lines: ["This was hilarious. EDH, Pete's commander is Ghalta, Primal Hunger and Pete's at 40.", "Over two different turns I stole Ghalta with Act of Treason and hit Pete with it unblocked, 12 each time.", "Is Pete dead to his own commander?"]
want: {"says": true}
---
id: r17-042
topic: stack
lang: fr
lines: ["Paul lance Divination, je lui mets un Choc en réponse : lequel des deux sorts se résout en premier ?"]
want: {"says": "Shock"}
---
id: r17-043
topic: life
lang: en
lines: ["T1 from 20: Polluted Delta, crack it, Watery Grave untapped, Thoughtseize you. Where's my life total at?"]
want: {"says": 15}
---
id: r17-044
topic: combat
lang: fr
lines: ["Je débute, désolé : je viens de lancer Gobelin enragé pendant ma première phase principale, il peut attaquer dès ce tour-ci ?"]
want: {"says": true}
---
id: r17-045
topic: control
lang: en
lines: ["my wife took my Serra Angel with Control Magic. I topdecked Disenchant and killed the aura", "Does the Angel come home to me?"]
want: {"says": true}
---
id: r17-046
topic: triggers
lang: en
lines: ["My upkeep, I control Dark Confidant and the opponent controls Sulfuric Vortex.", "Both trigger. Whose card goes off first, I mean which one resolves first?"]
want: {"says": "Sulfuric Vortex"}
---
id: r17-047
topic: triggers
lang: en
lines: ["Opp's on 19", "I resolve Siege Rhino, trigger resolves", "then Ephemerate it the same turn", "what's opp on now, ignoring the rebound?"]
want: {"says": 13}
---
id: r17-048
topic: triggers
lang: en
lines: ["my roommate's Fiend Hunter exiled my Shivan Dragon three turns ago", "now I Murder the Hunter", "what happens next?"]
want: {"says": null, "facts": [["count", "Player", "battlefield", "Shivan Dragon", 1], ["count", "Opponent", "graveyard", "Fiend Hunter", 1]]}
---
id: r17-049
topic: life
lang: fr
lines: ["Fin de partie tendue, 3 PV chacun.", "L'adversaire m'envoie Foudre dans la tête.", "Je réponds par Hélice d'éclairs sur lui.", "Qui gagne ?"]
want: {"says": "Player"}
---
id: r17-050
topic: triggers
lang: en
lines: ["I have Amulet of Vigor and play Simic Growth Chamber", "do I get an untap trigger along with the bounce one?"]
want: {"says": true}
---
id: r17-051
topic: replacement
lang: en
lines: ["Their Containment Priest resolved last turn.", "I forgot about it, activated Aether Vial on 2 and put in Thalia, Guardian of Thraben.", "Judge, is Thalia really exiled?"]
want: {"says": true}
---
id: r17-052
topic: copies
lang: en
lines: ["Spark Double entering as a copy of my own Koma, Cosmos Serpent: do I get to keep both?"]
want: {"says": true}
---
id: r17-053
topic: triggers
lang: en
lines: ["Dad has Tatyova, Benthic Druid, resolves Cultivate finding two Forests, and claims he draws two cards off her. Is he right?"]
want: {"says": false}
---
id: r17-054
topic: zones
lang: en
lines: ["Somebody Beast Withins my Llanowar Elves while it's carrying my Rancor. After everything's resolved, the Rancor is where?"]
want: {"says": "hand"}
---
id: r17-055
topic: combat
lang: en
lines: ["Copter (Smuggler's) has been in play since last turn. I just cast Thraben Inspector", "can the Inspector crew it immediately?"]
want: {"says": true}
---
id: r17-056
topic: zones
lang: en
lines: ["My Siege Rhino got Remanded, what zone should it be in?"]
want: {"says": "hand"}
---
id: r17-057
topic: costs
lang: en
lines: ["Pauper: exiling five cards from my graveyard for Gurmag Angler leaves how much actual mana to pay?"]
want: {"says": 2}
---
id: r17-058
topic: triggers
lang: en
lines: ["Legacy side event: opp resolves Brainstorm on my turn while my Bowmasters is already in play. Number of triggers?"]
want: {"says": 3}
---
id: r17-059
topic: triggers
lang: en
lines: ["Cube draft, my Phantasmal Image is copying a Serra Angel, and the opponent aims Giant Growth at it of all things. What happens?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Phantasmal Image", 1]]}
---
id: r17-060
topic: combat
lang: en
lines: ["last turn I resolved Monstrous Rage on my Monastery Swiftspear", "it's my next turn now, the Monster Role is still on it", "has it still got trample?"]
want: {"says": true}
---
id: r17-061
topic: triggers
lang: en
lines: ["Nadia has Blood Artist and two Llanowar Elves", "my side is just a pair of 1/1 Goblin tokens", "I fire off Wrath of God", "how many Blood Artist triggers is she getting?"]
want: {"says": 5}
---
id: r17-062
topic: triggers
lang: en
lines: ["Kaalia of the Vast attacks Ben, and off her trigger I drop in Serra Angel. Ben has no creatures. The Angel's got no haste, will it still deal its damage this combat?"]
want: {"says": true}
---
id: r17-063
topic: combat
lang: en
lines: ["My big Craw Wurm attacked and my friend blocked with a tiny Typhoid Rats", "he says my wurm dies?? from 1 damage??", "is that true"]
want: {"says": true}
---
id: r17-064
topic: combat
lang: en
lines: ["still learning trample", "my Colossal Dreadmaw attacks and gets blocked by a Giant Spider", "what's the most damage I can push to the player?"]
want: {"says": 2}
---
id: r17-065
topic: sba
lang: en
lines: ["my Walking Ballista has two +1/+1 counters", "opp's Scar puts a -1/-1 counter on it and I don't respond", "how many +1/+1 counters remain on it?"]
want: {"says": 1}
---
id: r17-066
topic: life
lang: en
lines: ["we both have 2 life left", "I cast Lightning Bolt at my opponent", "she responds with Shock at me", "who won??"]
want: {"says": "Opponent"}
---
id: r17-067
topic: layers
lang: en
lines: ["Under an opposing Blood Moon, is it possible to crack my Scalding Tarn for a basic Island?"]
want: {"says": false}
---
id: r17-068
topic: zones
lang: en
lines: ["Where does a sorcery go once it's done doing its thing?"]
want: {"says": "graveyard"}
---
id: r17-069
topic: lands
lang: en
lines: ["Is playing a land something that can be countered, like a spell?"]
want: {"says": false}
---
id: r17-070
topic: triggers
lang: en
lines: ["1v1 commander, we're both still on 40", "I control Phyrexian Arena and Necropotence, otherwise only Swamps", "Gray Merchant comes down for me", "what does that put my opponent at?"]
want: {"says": 33}
---
id: r17-071
topic: commander
lang: en
lines: ["Meren of Clan Nel Toth is waiting in my command zone, I've got the four mana, but the guy across from me has Drannith Magistrate. Is casting her an option?"]
want: {"says": false}
---
id: r17-072
topic: mana
lang: en
lines: ["my lands: Urborg Tomb of Yawgmoth, Cabal Coffers, two Swamps and a Plains", "I pay the 2 and tap Coffers", "how much black does the Coffers itself spit out"]
want: {"says": 5}
---
id: r17-073
topic: combat
lang: en
lines: ["Fencing Ace has my Short Sword equipped", "he attacks and isn't blocked", "I'm confused by double strike, how much damage in all?"]
want: {"says": 4}
---
id: r17-074
topic: replacement
lang: en
lines: ["With my Hardened Scales in play, will a Walking Ballista I cast for X=1 show up with two counters?"]
want: {"says": true}
---
id: r17-075
topic: triggers
lang: fr
lines: ["mon Voyageur damné se prend un Choc de l'adversaire", "il se passe quoi ?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Doomed Traveler", 1]]}
---
id: r17-076
topic: combat
lang: en
lines: ["Noah's Invisible Stalker is attacking me again", "I have an untapped Maze of Ith", "it's a land and not a spell, so can I use it on the Stalker?"]
want: {"says": false}
---
id: r17-077
topic: stack
lang: en
lines: ["He paid 1 and sacrificed Flooded Strand; is Stifle a legal play against that?"]
want: {"says": true}
---
id: r17-078
topic: combat
lang: en
lines: ["no poison on me yet", "animated Inkmoth Nexus attacks me, I have no flyers", "he adds Mutagenic Growth", "how many poison do I end on"]
want: {"says": 3}
---
id: r17-079
topic: timing
lang: fr
lines: ["Son Géant des collines attaque, je bloque avec Ancêtre de la tribu Sakura.", "Ai-je le temps de le sacrifier avant les blessures pour aller chercher un terrain ?"]
want: {"says": true}
---
id: r17-080
topic: triggers
lang: en
lines: ["attacking with Sun Titan, sad robot (Solemn Simulacrum) is in my yard", "is that something the Titan trigger can bring back?"]
want: {"says": false}
---
id: r17-081
topic: sba
lang: fr
lines: ["Petite question de règle : ça se sacrifie, un permanent indestructible ?"]
want: {"says": true}
---
id: r17-082
topic: targeting
lang: en
lines: ["Gladecover Scout is mine and it says hexproof.", "I'd like to use my own Titanic Growth on it. Is that okay?"]
want: {"says": true}
---
id: r17-083
topic: stack
lang: en
lines: ["Pioneer. I Stomp (the Bonecrusher Giant adventure) their Llanowar Elves", "they sac the elf to Village Rites in response", "what happens with my Giant?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Bonecrusher Giant", 1]]}
---
id: r17-084
topic: commander
lang: en
lines: ["Edgar Markov is back in the zone after being cast from there twice", "I do have Herald's Horn naming Vampire", "what's the price tag on him this time, in mana?"]
want: {"says": 9}
---
id: r17-085
topic: stack
lang: en
lines: ["Quick rules check before the round: once an activated ability is on the stack, does it still resolve if its source is destroyed?"]
want: {"says": true}
---
id: r17-086
topic: multiplayer
lang: en
lines: ["In a four player free-for-all, does whoever goes first draw on turn one?"]
want: {"says": true}
---
id: r17-087
topic: combat
lang: en
lines: ["Are flyers allowed to block ground creatures?"]
want: {"says": true}
---
id: r17-088
topic: timing
lang: en
lines: ["My turn, I already drew for the turn. Opp has Narset, Parter of Veils.", "I cast Consider.", "Will I draw off it?"]
want: {"says": false}
---
id: r17-089
topic: combat
lang: en
lines: ["My Hill Giant is blocked by a Grizzly Bears and neither of us plays anything, which one dies?"]
want: {"says": "Grizzly Bears"}
---
id: r17-090
topic: triggers
lang: en
lines: ["With zero cards in library my opponent resolved Thassa's Oracle, but I'd flashed in Dress Down while it was on the stack. Do they win off the Oracle trigger?"]
want: {"says": false}
---
id: r17-091
topic: commander
lang: en
lines: ["counting the commander itself, a legal EDH deck has how many cards"]
want: {"says": 100}
---
id: r17-092
topic: layers
lang: en
lines: ["playing fish, Lord of Atlantis on board. I animate my Mutavault", "does the lord pump it?"]
want: {"says": true}
---
id: r17-093
topic: combat
lang: en
lines: ["Blocking a Colossal Dreadmaw with my Glissa Sunslayer at FNM, no tricks on either side. She survives, yes?"]
want: {"says": true}
---
id: r17-094
topic: damage
lang: en
lines: ["I Shocked her Centaur Courser on my turn and it lived. Then she took a whole turn, and now it's my turn again and I have another Shock.", "If I use it on the Courser, is that enough to finish it off?"]
want: {"says": false}
---
id: r17-095
topic: triggers
lang: en
lines: ["Panharmonicon's on my board, hardcast Mulldrifter, no evoke", "cards drawn = ?"]
want: {"says": 4}
---
id: r17-096
topic: costs
lang: en
lines: ["Three creatures on Ali's side, two on Becca's, one on mine. Blasphemous Act would run me how much mana?"]
want: {"says": 3}
---
id: r17-097
topic: combat
lang: en
lines: ["Opp controls Ensnaring Bridge and has one card in hand", "I have five cards in hand", "Goblin Guide good to attack?"]
want: {"says": false}
---
id: r17-098
topic: triggers
lang: en
lines: ["Young Pyromancer on my side. I cast Ponder, Mishra's Bauble and Lightning Bolt", "how many elementals shoud I have made?"]
want: {"says": 2}
---
id: r17-099
topic: costs
lang: en
lines: ["Opponent's turn, they cast Lightning Bolt at me. I'm tapped out with Force of Negation and Consider in hand.", "Can I pitch Consider to Force it?"]
want: {"says": true}
---
id: r17-100
topic: targeting
lang: en
lines: ["Opponent argues that since Pyroclasm doesn't target, it kills my Kor Firewalker. Does it?"]
want: {"says": false}
---
id: r17-101
topic: triggers
lang: en
lines: ["Syr Konrad, the Grim and two Zombie tokens for me, one Grizzly Bears for Paul.", "Paul casts Day of Judgment.", "How much damage does Konrad deal to Paul on the way out?"]
want: {"says": 3}
---
id: r17-102
topic: mulligan
lang: en
lines: ["After two mulligans in a normal two-player match, how many cards does a player start with?"]
want: {"says": 5}
---
id: r17-103
topic: layers
lang: en
lines: ["Gus: Darksteel Forge, Sol Ring, me: overloaded Vandalblast", "it doesn't target so does the Sol Ring get destroyed?"]
want: {"says": false}
---
id: r17-104
topic: layers
lang: en
lines: ["I have two copies of Glorious Anthem in play", "afterwards I make soldiers with Raise the Alarm", "each soldier is a what/what?"]
want: {"says": "3/3"}
---
id: r17-105
topic: control
lang: en
lines: ["Jo owns a Sun Titan that's lying in her graveyard, and I point Reanimate at it. Who controls it once it's back?"]
want: {"says": "Player"}
---
id: r17-106
topic: zones
lang: en
lines: ["Snapcaster, target Bolt, flash it back, villain has the Counterspell for the Bolt", "does Bolt wind up in the bin or exile? which zone"]
want: {"says": "exile"}
---
id: r17-107
topic: life
lang: fr
lines: ["Je suis à 20. L'adversaire joue Retour au pays sur mon Ange de Serra.", "Ça me met à combien ?"]
want: {"says": 24}
---
id: r17-108
topic: combat
lang: en
lines: ["I attacked with Serra Angel on my turn.", "Now Grandpa's Hill Giant is coming at me.", "Is she available as a blocker even though she attacked?"]
want: {"says": true}
---
id: r17-109
topic: replacement
lang: en
lines: ["Fiery Emancipation has resolved for me, nobody had an answer", "Greg's clinging on at 9", "one Bolt to his face, is that lethal?"]
want: {"says": true}
---
id: r17-110
topic: life
lang: en
lines: ["Skullcrack resolved on me earlier this turn. I then Helix their Goblin Guide", "do I gain the 3?"]
want: {"says": false}
---
id: r17-111
topic: combat
lang: en
lines: ["Swinging with Torbran, Thane of Red Fell and a Goblin Piker, Wes has no blockers. How much is coming through altogether?"]
want: {"says": 8}
---
id: r17-112
topic: layers
lang: en
lines: ["My Monastery Swiftspear sees me cast Mishra's Bauble and then a Bolt to the dome, same turn. Current P/T?"]
want: {"says": "3/4"}
---
id: r17-113
topic: zones
lang: en
lines: ["game 2 against Reanimator", "I boarded in Grafdigger's Cage and played it turn one", "opp has Archon of Cruelty in the graveyard", "casts Reanimate on it", "says Cage only stops casting stuff from there", "so does the Archon make it onto the battlefield?"]
want: {"says": false}
---
id: r17-114
topic: mana
lang: en
lines: ["With Gigantosaurus and Colossal Dreadmaw both under my control, how little mana can I get away with for the Ghalta, Primal Hunger in my hand?"]
want: {"says": 2}
---
id: r17-115
topic: combat
lang: en
lines: ["I attack with Youthful Knight, the one with first strike. Grizzly Bears blocks it.", "Will I lose my Knight?"]
want: {"says": false}
---
id: r17-116
topic: triggers
lang: en
lines: ["Krenko, Mob Boss, six goblin tokens, Impact Tremors. That's my board and Krenko isn't summoning sick", "tapping him now", "each opponent is taking how many?"]
want: {"says": 7}
---
id: r17-117
topic: planeswalkers
lang: en
lines: ["Lili of the Veil is on 1 loyalty, my main phase, haven't used her yet. Could I edict with the -2 and just let her die?"]
want: {"says": false}
---
id: r17-118
topic: triggers
lang: en
lines: ["Tess has Esper Sentinel. I played Sol Ring and paid for it like a good citizen", "same turn I follow up with Arcane Signet", "she wants another tax. Does Sentinel trigger again?"]
want: {"says": false}
---
id: r17-119
topic: control
lang: en
lines: ["I took opp's Llanowar Elves with Claim the Firstborn, never found a sac outlet and passed, so in their upkeep are the Elves still under my control?"]
want: {"says": false}
---
id: r17-120
topic: triggers
lang: en
lines: ["what happens when I pay 1 and move my Skullclamp onto my Llanowar Elves"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Player", "battlefield", "Skullclamp", 1]]}
---
id: r17-121
topic: combat
lang: en
lines: ["Questing Beast attacked me, no blocks, and I cast Fog feeling very smart. My cousin says I take 4 regardless. Is she correct?"]
want: {"says": true}
---
id: r17-122
topic: triggers
lang: en
lines: ["Burn mirror, his Eidolon of the Great Revel is out", "I Bolt his face then sac two Mountains for Fireblast, also face", "how much does Eidolon deal me over the two spells?"]
want: {"says": 2}
---
id: r17-123
topic: costs
lang: en
lines: ["4 man pod", "Bea has Ghostly Prison", "Carl has nothing like that", "I've got five goblin tokens ready to go", "three are going at Bea and two at Carl", "what's the total mana I have to cough up for that attack?"]
want: {"says": 6}
---
id: r17-124
topic: combat
lang: en
lines: ["Lena's at 3 and I swung a Colossal Dreadmaw at her empty board", "she answers with Teferi's Protection", "trample doesn't care about that does it? like does she die?"]
want: {"says": false}
---
id: r17-125
topic: zones
lang: en
lines: ["So Kim finally lands Blightsteel Colossus, her one and only creature and I Diabolic Edict her, sorry Kim", "it goes to what zone?"]
want: {"says": "library"}
---
id: r17-126
topic: triggers
lang: en
lines: ["Feeding a Saproling token to Ashnod's Altar with my Zulaport Cutthroat watching", "Ingrid insists tokens just vanish and never \"die\"", "should the Cutthroat trigger?"]
want: {"says": true}
---
id: r17-127
topic: targeting
lang: en
lines: ["I started with Leyline of Sanctity in play", "opponent ticks up Liliana of the Veil, I have three cards in hand", "must I discard?"]
want: {"says": true}
---
id: r17-128
topic: win
lang: en
lines: ["Opponent is at -3 but hiding behind Platinum Angel. I'm at 6.", "I Abrade the Angel, destroy artifact mode, it resolves.", "Who's the winner for the match slip?"]
want: {"says": "Player"}
---
id: r17-129
topic: turn
lang: en
lines: ["sorry, total noob question, what's the most cards you can keep in hand when your turn ends?"]
want: {"says": 7}
---
id: r17-130
topic: triggers
lang: fr
lines: ["Mon Mulldrifter s'est fait contrer par une Dispersion d'essence.", "Je pioche quand même mes deux cartes ?"]
want: {"says": false}
---
id: r17-131
topic: targeting
lang: en
lines: ["Owen's Etali, Primal Storm has Swiftfoot Boots on", "end of his turn I overload Cyclonic Rift", "he's going \"hexproof, hexproof\"", "Etali gets bounced anyway, right?"]
want: {"says": true}
---
id: r17-132
topic: combat
lang: en
lines: ["ok so his Hill Giant attacked and I blocked with Grizzly Bears", "before damage I Unsummon my own bears to save them", "how much damage do I take from the giant?"]
want: {"says": 0}
---
id: r17-133
topic: mana
lang: en
lines: ["turn one I play a Forest and Llanowar Elves", "can i tap the elves for mana right away"]
want: {"says": false}
---
id: r17-134
topic: commander
lang: en
lines: ["If a commander is about to get shuffled into its owner's library, may the owner send it to the command zone instead?"]
want: {"says": true}
---
id: r17-135
topic: layers
lang: fr
lines: ["Je contrôle deux Marais, quatre Îles et un Cheval de cauchemar.", "Mon adversaire a cinq Marais.", "Force et endurance de mon Cheval ?"]
want: {"says": "2/2"}
---
id: r17-136
topic: layers
lang: en
lines: ["Modern, round 2. The only cards in any graveyard are a land and a sorcery.", "I Bolt his 2/3 Goyf.", "Is it dead?"]
want: {"says": false}
---
id: r17-137
topic: combat
lang: fr
lines: ["Mon Chevalier blanc attaque. Maxime veut mettre son Cadavre ambulant devant.", "Il peut ?"]
want: {"says": false}
---
id: r17-138
topic: stack
lang: en
lines: ["first time using an instant!", "opponent casts Shock on my Runeclaw Bear", "I say wait and cast Giant Growth on it", "what happens to my bear?"]
want: {"says": null, "facts": [["count", "Player", "battlefield", "Runeclaw Bear", 1], ["pt", "Player", "Runeclaw Bear", [5, 5]]]}
---
id: r17-139
topic: stack
lang: en
lines: ["Tron opp casts Ulamog, the Ceaseless Hunger naming two of my lands for the trigger. I Counterspell Ulamog. Are the lands exiled even so?"]
want: {"says": true}
---
id: r17-140
topic: triggers
lang: en
lines: ["My Purphoros, God of the Forge isn't a creature atm, devotion is only 1", "I play Dragon Fodder", "do the goblins still make him burn the table?"]
want: {"says": true}
---
id: r17-141
topic: stack
lang: en
lines: ["Bolt on my Noble Hierarch", "I pay 2 life to activate my Spellskite on the Bolt", "Hierarch is safe then?"]
want: {"says": true}
---
id: r17-142
topic: triggers
lang: en
lines: ["Had Swiftspear out and cast Lava Spike. It ate a Spell Pierce, couldn't pay", "Did Swiftspear get the prowess bump all the same?"]
want: {"says": true}
---
id: r17-143
topic: triggers
lang: fr
lines: ["J'ai une Garde des âmes en jeu", "en face il résout Procession spectrale", "je gagne combien de PV ?"]
want: {"says": 3}
---
id: r17-144
topic: layers
lang: en
lines: ["I used Giant Growth on my Grizzly Bears and I don't get the numbers, what are its power and toughness supposed to be now?"]
want: {"says": "5/5"}
---
id: r17-145
topic: triggers
lang: en
lines: ["friend resolves Demonic Tutor and puts the card in his hand", "I've got Smothering Tithe and I asked \"you paying the 2?\" and he laughed at me", "was there a Tithe trigger?"]
want: {"says": false}
---
id: r17-146
topic: mana
lang: en
lines: ["There's an X on my card Blaze. With six Mountains and nothing else, what's the biggest X I can pick?"]
want: {"says": 5}
---
id: r17-147
topic: targeting
lang: en
lines: ["Tapped my last two lands for Go for the Throat on Tolarian Terror", "opponent points at ward and I've nothing left to pay with", "so my spell's just countered?"]
want: {"says": true}
---
id: r17-148
topic: replacement
lang: en
lines: ["token deck finally doing its thing lol. Doubling Season AND Parallel Lives on my side, Raise the Alarm resolves, how many soldiers do I put down"]
want: {"says": 8}
---
id: r17-149
topic: zones
lang: en
lines: ["fresh Kitchen Finks of mine, no counters, gets Bolted", "when the dust settles where's the Finks"]
want: {"says": "battlefield", "facts": [["pt", "Player", "Kitchen Finks", [2, 1]]]}
---
id: r17-150
topic: combat
lang: en
lines: ["They put Pacifism on the Prodigal Sorcerer I've had for several turns.", "Can he still tap to deal his 1 damage?"]
want: {"says": true}
---
id: r17-151
topic: costs
lang: en
lines: ["There's an untapped Trinisphere in play. Lotus Petal now costs me what?"]
want: {"says": 3}
---
id: r17-152
topic: timing
lang: en
lines: ["It's Hana's turn and she's attacking me with her Grand Abolisher. I've got a Plains up and Swords in hand. Any way I'm allowed to cast it before damage?"]
want: {"says": false}
---
id: r17-153
topic: combat
lang: fr
lines: ["chuis à 2 pv et sa Guivre vorace m'attaque, pas de bloqueur", "je joue Brouillard avant les dégâts", "je survis ?"]
want: {"says": true}
---
id: r17-154
topic: triggers
lang: en
lines: ["Aetherflux Reservoir has been out since last turn. This turn I go Sol Ring, then Ponder, then Opt, letting each one resolve before the next. Total life gained?"]
want: {"says": 6}
---
id: r17-155
topic: triggers
lang: en
lines: ["I became the monarch off Thorn of the Black Rose, next turn Zoe flies over with Wind Drake and it hits me", "who has the crown now?"]
want: {"says": "Zoe"}
---
id: r17-156
topic: costs
lang: en
lines: ["I'm the one controlling Thalia, Guardian of Thraben", "what do I have to pay for my own Lightning Bolt, total mana?"]
want: {"says": 2}
---
id: r17-157
topic: triggers
lang: en
lines: ["Standard at the LGS. I'm at 20, across from me is Sheoldred, the Apocalypse", "I resolve Quick Study", "what number do I write on the life pad for myself"]
want: {"says": 16}
---
id: r17-158
topic: life
lang: en
lines: ["EDH, I haven't lost any life yet", "Milo sends my Wurmcoil Engine farming with Swords to Plowshares", "what should my life counter say?"]
want: {"says": 46}
---
id: r17-159
topic: layers
lang: en
lines: ["I've got natural Tron, Mine + Power Plant + Tower, no other mana, but there's a Damping Sphere across the table. Enough for Karn Liberated?"]
want: {"says": false}
---
id: r17-160
topic: triggers
lang: en
lines: ["Commander night. Vic has Nekusar, the Mindrazer plus Underworld Dreams", "I'm sitting at 40 in my main phase", "like an idiot I cast Divination", "my life afterwards?"]
want: {"says": 36}
---
id: r17-161
topic: stack
lang: fr
lines: ["Partie entre amis, on n'est pas d'accord.", "Je joue Dragon shivân.", "Léa répond Contresort.", "Je fais Négation sur son Contresort, et plus personne n'a rien.", "Mon dragon arrive bien sur le champ de bataille ?"]
want: {"says": true}
---
id: r17-162
topic: combat
lang: en
lines: ["I attacked with a vanilla 2/2, they declined to block, and I flashed in Embercleave on it. That adds up to how much damage?"]
want: {"says": 6}
---
id: r17-163
topic: combat
lang: en
lines: ["Wall of Omens has been on my side since turn 2", "I gave it Giant Growth so it has 3 power", "now it gets to attack, correct?"]
want: {"says": false}
---
id: r17-164
topic: zones
lang: en
lines: ["vs dredge", "cast Anger of the Gods with their Bloodghast on the battlefield", "it resolved, I passed", "on their turn they play a Mountain", "do they get that Ghast back from landfall?"]
want: {"says": false}
---
id: r17-165
topic: life
lang: en
lines: ["I have 12 life, my Vampire Nighthawk attacks and nobody blocks it", "it says lifelink, so how much life do I have after?"]
want: {"says": 14}
---
id: r17-166
topic: tournament
lang: en
lines: ["What's the cap on sideboard size in constructed?"]
want: {"says": 15}
---
id: r17-167
topic: combat
lang: en
lines: ["My Giant Spider doesn't have wings but can it still block the Wind Drake that's attacking me?"]
want: {"says": true}
---
id: r17-168
topic: sba
lang: en
lines: ["How many poison counters until a player loses?"]
want: {"says": 10}
---
id: r17-169
topic: lands
lang: fr
lines: ["c'est mon tour, j'ai pas encore joué de terrain", "je lance Croissance luxuriante et je mets une Forêt en jeu", "je peux encore poser le terrain que j'ai en main ?"]
want: {"says": true}
---
id: r17-170
topic: replacement
lang: fr
lines: ["Avec ma Saison de dédoublement sur la table, ma Chair à dragon me donne combien de gobelins ?"]
want: {"says": 4}
---
id: r17-171
topic: triggers
lang: en
lines: ["Two player kitchen table game, 20 life each. I've assembled Sanguine Bond and Exquisite Blood.", "Then I cast Revitalize.", "Walk me through what happens."]
want: {"says": null}
---
id: r17-172
topic: triggers
lang: en
lines: ["cheated Avenger of Zendikar into play with only five lands", "oh and I also have Anointed Procession", "so how many plants"]
want: {"says": 10}
---
id: r17-173
topic: timing
lang: en
lines: ["Opp has 3feri (Teferi, Time Raveler) on the battlefield", "They put Supreme Verdict on the stack", "I know I can't counter it but am I able to respond with Opt?"]
want: {"says": false}
---
id: r17-174
topic: zones
lang: en
lines: ["Dev played Rest in Peace a couple turns back and it's still around. I sac Sakura-Tribe Elder to go get a Forrest", "where am I supposed to put the Elder?"]
want: {"says": "exile"}
---
id: r17-175
topic: combat
lang: en
lines: ["The other player attacks with Boggart Brute", "all I own is one Centaur Courser, untapped", "may I put it in front of the Brute?"]
want: {"says": false}
---
id: r17-176
topic: combat
lang: en
lines: ["Basilisk Collar is equipped to my Prodigal Pyromancer, been there for ages", "tap, 1 damage to Chloe's Ancient Brontodon", "thats a dead dino yeah?"]
want: {"says": true}
---
id: r17-177
topic: triggers
lang: en
lines: ["on mill, one Hedron Crab out", "I play Polluted Delta, crack it, get an Island, targeting opp each time", "how many cards do they mill off that?"]
want: {"says": 6}
---
id: r17-178
topic: triggers
lang: en
lines: ["I run Grave Pact + Viscera Seer, both in play", "Tariq's only creature is Troll Ascetic", "which has hexproof, as he keeps reminding us", "I sac the Seer to its own ability", "does Tariq have to give up the Troll?"]
want: {"says": true}
---
id: r17-179
topic: zones
lang: fr
lines: ["Chemin vers l'exil sur le Colosse de sombracier d'en face, il finit dans quelle zone ?"]
want: {"says": "exile"}
---
id: r17-180
topic: layers
lang: en
lines: ["I'm at 4 life and opp is at 11, so my Death's Shadow is how big?"]
want: {"says": "9/9"}
---
id: r17-181
topic: sba
lang: en
lines: ["Would paying 8 life into Toxic Deluge actually get rid of an Avacyn, Angel of Hope? whole table is telling me indestructible"]
want: {"says": true}
---
id: r17-182
topic: copies
lang: en
lines: ["My Fable flipped into Reflection of Kiki-Jiki two turns ago", "I also control Sheoldred, the Apocalypse", "is copying Shelly with it a thing I can do?"]
want: {"says": false}
---
id: r17-183
topic: equipment
lang: en
lines: ["My Elite Vanguard was holding Bonesplitter when it died to a Shock.", "Does the axe stay on the table for someone else to use?"]
want: {"says": true}
---
id: r17-184
topic: timing
lang: en
lines: ["I tapped Sol Ring and all my lands for Seedborn Muse and passed to Yusuf", "does the Ring untap in his untap step too, not only lands?"]
want: {"says": true}
---
id: r17-185
topic: auras
lang: en
lines: ["I put Holy Strength on my Savannah Lions then the lions were killed by Doom Blade :(", "where does the Holy Strength card belong now?"]
want: {"says": "graveyard"}
---
id: r17-186
topic: replacement
lang: en
lines: ["My Leyline of the Void is out and I Terminate the Tron player's Wurmcoil Engine", "he's reaching for tokens", "does he get them?"]
want: {"says": false}
---
id: r17-187
topic: stack
lang: en
lines: ["Judge! Chalice of the Void with two counters on their side. I cast Abrupt Decay targeting it. Does Chalice counter my Decay?"]
want: {"says": false}
---
id: r17-188
topic: stack
lang: en
lines: ["On my turn I cast Llanowar Elves with my Beast Whisperer out", "Sam has Rhystic Study so that goes off too", "which card's trigger resolves first?"]
want: {"says": "Rhystic Study"}
---
id: r17-189
topic: zones
lang: fr
lines: ["j'ai lancé Titan solaire depuis ma main, bim, Contresort de Manon", "je le mets où mon titan"]
want: {"says": "graveyard"}
---
id: r17-190
topic: planeswalkers
lang: en
lines: ["I got my first planeswalker, Ajani Goldmane, and he has 4 loyalty", "A Grizzly Bears attacks him and I can't block", "How much loyalty is left?"]
want: {"says": 2}
---
id: r17-191
topic: costs
lang: en
lines: ["They tap four for Walking Ballista, X=2. I'm holding Spell Snare.", "Is Ballista a valid target?"]
want: {"says": false}
---
id: r17-192
topic: layers
lang: en
lines: ["Board is Llanowar Elves, Birds of Paradise, Eternal Witness and a 3/3 Beast token, all mine. Then I slam Craterhoof. What size does the Llanowar end up?"]
want: {"says": "6/6"}
---
id: r17-193
topic: triggers
lang: fr
lines: ["J'ai un Artiste de sang et des Elfes de Llanowar.", "Hugo renvoie les elfes dans ma main avec Désinvocation.", "Mon Artiste se déclenche ou pas ?"]
want: {"says": false}
---
id: r17-194
topic: planeswalkers
lang: fr
lines: ["J'ai fait le +1 de Liliana du voile, et j'aimerais enchaîner avec son -2 dans le même tour, c'est permis ?"]
want: {"says": false}
---
id: r17-195
topic: combat
lang: en
lines: ["Hi! I only just played my Llanowar Elves and ended my turn", "my son is attacking with Goblin Piker", "the elves are new, are they permitted to block?"]
want: {"says": true}
---
id: r17-196
topic: timing
lang: en
lines: ["While my sister is attacking me, could I play Lava Axe on her to win first? I have five Mountains untapped."]
want: {"says": false}
---
id: r17-197
topic: replacement
lang: en
lines: ["Solemnity is on the table, mine. Aaron connects with a Glistener Elf", "do I pick up a poison counter from that?"]
want: {"says": false}
---
id: r17-198
topic: triggers
lang: en
lines: ["Ragavan connected with my opponent's Wrenn and Six rather than with them, so is there a Treasure for me?"]
want: {"says": false}
---
id: r17-199
topic: commander
lang: en
lines: ["Does gaining life wipe away any of the commander damage a player has already taken?"]
want: {"says": false}
---
id: r17-200
topic: stack
lang: en
lines: ["Does my Pithing Needle naming Karn, the Great Creator shut off my opponent's Karn's minus two?"]
want: {"says": true}
