# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r06-001
topic: combat
lang: en
lines: ["my son is attacking me with Serra Angel", "all I have is Grizzly Bears, untapped", "can the bears get in the way?"]
want: {"says": false}
---
id: r06-002
topic: combat
lang: en
lines: ["do i get to choose one of my opponents creatures and attack it directly like in hearthstone"]
want: {"says": false}
---
id: r06-003
topic: abilities
lang: en
lines: ["vs bogles", "their only creature is Slippery Bogle with Rancor on it", "I minus two Liliana of the Veil, she's at 3, targeting them", "does the Bogle have to go?"]
want: {"says": true}
---
id: r06-004
topic: triggers
lang: en
lines: ["Tron player casts Ulamog, the Ceaseless Hunger targeting two of my Islands and I Counterspell him. Do the lands get exiled all the same?"]
want: {"says": true}
---
id: r06-005
topic: replacement
lang: en
lines: ["last game of the night, we're all half asleep", "I'm on 9 and respond to Marco's Exsanguinate for X=14 with Teferi's Protection", "it doesn't target so he reckons I'm dead anyway. Is he right?"]
want: {"says": false}
---
id: r06-006
topic: triggers
lang: en
lines: ["EDH, Lucas hasn't been touched yet, still on 40.", "I control Purphoros, God of the Forge and resolve Hordeling Outburst.", "Lucas goes to what?"]
want: {"says": 34, "facts": [["life", "Lucas", 34]]}
---
id: r06-007
topic: triggers
lang: en
lines: ["cast Avenger of Zendikar off five Forests, a Command Tower and Sol Ring, those are all my lands and rocks. how many plants?"]
want: {"says": 6}
---
id: r06-008
topic: triggers
lang: fr
lines: ["tournoi en boutique, je suis à 20 pv", "en face y a Sheoldred, l'Apocalypse", "je fais Remue-méninges pendant son tour", "je tombe à combien ?"]
want: {"says": 14, "facts": [["life", "Player", 14]]}
---
id: r06-009
topic: tournament
lang: en
lines: ["When the round clock runs out in a normal one-on-one match, how many additional turns get played after the current one?"]
want: {"says": 5}
---
id: r06-010
topic: mana
lang: fr
lines: ["Sous la Lune de sang adverse, ma Hallowed Fountain peut encore me donner du bleu ?"]
want: {"says": false}
---
id: r06-011
topic: layers
lang: en
lines: ["graveyard: Mishra's Bauble, Wooded Foothills, Lightning Bolt, Expressive Iteration", "that's all mine, and so is the Dragon's Rage Channeler in play", "what's DRC's size?"]
want: {"says": "3/3"}
---
id: r06-012
topic: replacement
lang: en
lines: ["Garruk Wildspeaker was sitting at 3 loyalty from earlier.", "Then I resolved Doubling Season.", "Now I use his +1 to untap two Forests.", "Where does that leave his loyalty, what number?"]
want: {"says": 4}
---
id: r06-013
topic: combat
lang: en
lines: ["Their Ensnaring Bridge, their hand's empty. If my Noble Hierarch goes in alone and unblocked, does exalted get a point of damage through?"]
want: {"says": true}
---
id: r06-014
topic: keywords
lang: en
lines: ["Abrupt Decay on their Graveyard Trespasser, and I've no cards left to discard for ward. Is the Trespasser destroyed?"]
want: {"says": true}
---
id: r06-015
topic: equipment
lang: en
lines: ["the bear holding my Bonesplitter was a Grizzly Bears and it just got killed by Shock", "where does the axe go?"]
want: {"says": "battlefield"}
---
id: r06-016
topic: costs
lang: en
lines: ["Against Thalia, Guardian of Thraben I cast Prismatic Ending on her with X=0, paying W plus U for her tax", "is she exiled?"]
want: {"says": true}
---
id: r06-017
topic: targeting
lang: fr
lines: ["il pose un Gueuleffroi colossal, le sort est encore sur la pile", "j'ai Négation et deux îles dégagées, je peux le contrer ?"]
want: {"says": false}
---
id: r06-018
topic: combat
lang: fr
lines: ["J'attaque avec l'Ange pourfendeur, pas de bloqueur.", "Hugo lance Brouillard avant les blessures.", "Est-ce que je gagne quand même les 5 points du lien de vie ?"]
want: {"says": false}
---
id: r06-019
topic: keywords
lang: en
lines: ["Wrath of God from Ben, I answer with Heroic Intervention", "he points at the \"can't be regenerated\" line", "my Seedborn Muse survives regardless, right?"]
want: {"says": true}
---
id: r06-020
topic: triggers
lang: en
lines: ["Arclight Phoenix in my graveyard. Cast Opt and Consider in main phase one", "moved to combat, and cast Fiery Impulse on their elf during the beginning of combat step", "that's three, does the bird come back?"]
want: {"says": false}
---
id: r06-021
topic: triggers
lang: en
lines: ["Sam has Torpor Orb.", "I play E-Wit with a Sol Ring in my yard.", "Do I get the Ring back?"]
want: {"says": false}
---
id: r06-022
topic: combat
lang: fr
lines: ["Petite question de débutant : une créature engagée peut-elle bloquer ?"]
want: {"says": false}
---
id: r06-023
topic: turn
lang: en
lines: ["When I go second, do I draw a card on my very first turn?"]
want: {"says": true}
---
id: r06-024
topic: triggers
lang: en
lines: ["Dana cast Cultivate into my Rhystic Study and says she won't pay the 1, but Omar countered the Cultivate with the Study trigger still on the stack.", "Am I still getting my card off her spell?"]
want: {"says": true}
---
id: r06-025
topic: triggers
lang: en
lines: ["My opponent has Chalice on 1.", "I dash Ragavan, so I'm paying two mana.", "Does Chalice still counter him?"]
want: {"says": true}
---
id: r06-026
topic: layers
lang: en
lines: ["Yuki elked my Consecrated Sphinx with Kenrith's Transformation. I do control a Glorious Anthem. Stats on the elk?"]
want: {"says": "4/4"}
---
id: r06-027
topic: targeting
lang: fr
lines: ["J'ai sacrifié un fetch ce tour-ci donc j'ai la révolte.", "Poussée fatale sur son Thragcorne, ça le tue ?"]
want: {"says": false}
---
id: r06-028
topic: triggers
lang: fr
lines: ["Je contrôle un Surineur de Zulaport et deux jetons soldat.", "Nico, qui a trois créatures, lance Jour de condamnation.", "Bref tout le monde meurt.", "Je gagne combien de PV ?"]
want: {"says": 3}
---
id: r06-029
topic: control
lang: fr
lines: ["J'ai piqué le Géant des collines de mon adversaire avec Acte de trahison", "j'ai attaqué avec, puis j'ai fini mon tour", "qui le contrôle maintenant ?"]
want: {"says": "Opponent"}
---
id: r06-030
topic: game-end
lang: en
lines: ["Down to me and Carla, 3 life each. I have Platinum Angel.", "She casts Earthquake with X=5 hoping for a draw. Who wins?"]
want: {"says": "Player"}
---
id: r06-031
topic: combat
lang: en
lines: ["I don't really get trample", "Dad attacks with Colossal Dreadmaw, I block with Grizzly Bears", "he wants as much as possible to go to me. how much do I take?"]
want: {"says": 4}
---
id: r06-032
topic: triggers
lang: fr
lines: ["Mon Vagabond des pensées s'est fait contrer par Dispersion d'essence", "je pioche mes deux cartes malgré tout ?"]
want: {"says": false}
---
id: r06-033
topic: multiplayer
lang: en
lines: ["Seating and turn order is me, Ali, Jo, Max.", "Ali got knocked out during my combat.", "When I pass the turn, who's up?"]
want: {"says": "Jo"}
---
id: r06-034
topic: layers
lang: en
lines: ["Is cracking my Scalding Tarn possible once their Blood Moon has resolved?"]
want: {"says": false}
---
id: r06-035
topic: triggers
lang: en
lines: ["Burn mirror, I'm at 20. Their Eidolon of the Great Revel is out.", "I Lava Spike them, let it resolve, then Bolt the Eidolon.", "What should my life pad say for me?"]
want: {"says": 16, "facts": [["life", "Player", 16]]}
---
id: r06-036
topic: abilities
lang: en
lines: ["My Mutavault has been on the battlefield since turn one. It's turn five, I Supreme Verdict, and after that resolves I animate the vault with my last other land. Can it attack?"]
want: {"says": true}
---
id: r06-037
topic: tournament
lang: en
lines: ["filling in my decklist for a constructed RCQ, what's the most cards a sideboard can have?"]
want: {"says": 15}
---
id: r06-038
topic: triggers
lang: en
lines: ["I have Soul Warden, and it's my opponent, not me, who plays Dragon Fodder", "I get how much life from that, if any?"]
want: {"says": 2}
---
id: r06-039
topic: mana
lang: en
lines: ["If I tap lands for mana and don't spend it, is it saved up for my next turn?"]
want: {"says": false}
---
id: r06-040
topic: damage
lang: en
lines: ["Unholy Heat at their Primeval Titan with a creature, a land, an instant and an artifact in my bin deals how much?"]
want: {"says": 6}
---
id: r06-041
topic: costs
lang: en
lines: ["At exactly 2 life, no untapped lands", "hand is Force of Will and Brainstorm", "opp casts Show and Tell", "can I pitch-cast the Force?"]
want: {"says": true}
---
id: r06-042
topic: triggers
lang: en
lines: ["Legacy, round 3", "I have Bowmasters in play already and my opponent resolves Brainstorm on my turn", "how many triggers do I get?"]
want: {"says": 3}
---
id: r06-043
topic: combat
lang: fr
lines: ["Manon m'attaque avec Ange pourfendeur", "mon Dragon shivân est dégagé et il vole", "j'ai le droit de bloquer avec ?"]
want: {"says": false}
---
id: r06-044
topic: commander
lang: en
lines: ["In commander, if you run two partners, does the damage from both of them get added together towards the 21?"]
want: {"says": false}
---
id: r06-045
topic: combat
lang: en
lines: ["Giant Spider doesn't have flying, only reach. Could mine block my cousin's Wind Drake?"]
want: {"says": true}
---
id: r06-046
topic: auras
lang: fr
lines: ["Mes Grizzlis portaient ma Rancœur et ils viennent de prendre une Lame du destin. Elle finit où, la Rancœur ?"]
want: {"says": "hand"}
---
id: r06-047
topic: abilities
lang: en
lines: ["First turn: Forest, Llanowar Elves.", "The elf has a little arrow that makes green mana.", "May I use that straight away?"]
want: {"says": false}
---
id: r06-048
topic: layers
lang: en
lines: ["Merfolk player here, with Lord of Atlantis and Master of the Pearl Trident down. I fire up Mutavault. P/T?"]
want: {"says": "4/4"}
---
id: r06-049
topic: abilities
lang: en
lines: ["Karn, the Great Creator is on the other side, so I know I can't tap my Aether Vial. Does it get to keep adding counters on my upkeep though?"]
want: {"says": true}
---
id: r06-050
topic: zones
lang: en
lines: ["My Grave Titan came back from my graveyard with my Animate Dead last turn.", "Lena Disenchants the Animate Dead.", "what happens now?"]
want: {"facts": [["count", "Player", "graveyard", "Grave Titan", 1], ["count", "Player", "graveyard", "Animate Dead", 1]]}
---
id: r06-051
topic: costs
lang: en
lines: ["Modern FNM. Opp delved five cards so paid just UU for Murktide Regent.", "I cracked a fetch this turn. Does Fatal Push kill it?"]
want: {"says": false}
---
id: r06-052
topic: commander
lang: en
lines: ["Yuriko, the Tiger's Shadow is my commander and she eats a Path to Exile", "I choose not to leave her in exile, I'd rather use the commander rule", "so she ends up where exactly?"]
want: {"says": "command"}
---
id: r06-053
topic: counters
lang: en
lines: ["I've got Hardened Scales and a Llanowar Elves carrying one +1/+1 counter", "end step, my Atraxa, Praetors' Voice proliferates and I pick the elf", "how many counters are on it after?"]
want: {"says": 3}
---
id: r06-054
topic: combat
lang: en
lines: ["Mia is pillowforting behind Ghostly Prison", "I want to send three goblin tokens at her and two more at Theo, who has nothing", "how much mana do I have to pay?"]
want: {"says": 6}
---
id: r06-055
topic: commander
lang: fr
lines: ["soirée EDH entre potes", "mon général c'est Talrand, invocateur céleste, lancé une seule fois depuis la zone de commandement", "il s'est fait tuer et je l'y ai remis", "faut que je paie combien de manas en tout pour le rejouer ?"]
want: {"says": 6}
---
id: r06-056
topic: replacement
lang: en
lines: ["library is completely empty, Lab Maniac on my battlefield", "I cast Opt and nobody has a response", "that's a win for me, yes?"]
want: {"says": true}
---
id: r06-057
topic: triggers
lang: en
lines: ["Kaalia of the Vast swings by herself and cheats in Utvara Hellkite tapped and attacking. Does the Hellkite make a dragon token this combat?"]
want: {"says": false}
---
id: r06-058
topic: targeting
lang: fr
lines: ["Sa seule bête c'est une Éclaireuse des clairières, défense talismanique et tout. Si je lui mets un Édit diabolique il est obligé de la sacrifier ?"]
want: {"says": true}
---
id: r06-059
topic: damage
lang: en
lines: ["His Hill Giant blocked my 1/1 soldier token and took 1 damage", "after the fight, still my turn, I Shock the giant", "does it add up and kill it?"]
want: {"says": true}
---
id: r06-060
topic: multiplayer
lang: en
lines: ["Three player game. I've got Noor's Serra Angel under my Mind Control, and then Felix kills Noor. Do I keep the Angel?"]
want: {"says": false}
---
id: r06-061
topic: game-end
lang: en
lines: ["Do you lose right when your deck has no cards left in it, even before you need to draw one?"]
want: {"says": false}
---
id: r06-062
topic: targeting
lang: en
lines: ["They tap four for Walking Ballista, X is 2.", "Spell Snare can hit that, can't it?"]
want: {"says": false}
---
id: r06-063
topic: combat
lang: en
lines: ["I've no poison yet. His Blighted Agent attacks me, he gives it Mutagenic Growth", "no response from me, damage happens", "then next turn he hits me with it again with Might of Old Krosa cast in his main phase", "how many more poison counters until I lose?"]
want: {"says": 2}
---
id: r06-064
topic: combat
lang: en
lines: ["Uril, the Miststalker is coming at me, it's Brett's", "my Maze of Ith is untapped", "Maze works on him doesn't it?"]
want: {"says": false}
---
id: r06-065
topic: game-end
lang: en
lines: ["I'm at 2 with no cards in hand, opponent is at 3 and has Sheoldred, the Apocalypse.", "I draw for turn, it's a Mountain. Who takes the game?"]
want: {"says": "Opponent"}
---
id: r06-066
topic: tokens
lang: en
lines: ["My friend made my Serra Angel disappear with Oblivion Ring", "today's lucky draw: Naturalize, which I play on the Ring", "so what happens to my angel?"]
want: {"facts": [["count", "Player", "battlefield", "Serra Angel", 1], ["count", "Opponent", "graveyard", "Oblivion Ring", 1]]}
---
id: r06-067
topic: tournament
lang: en
lines: ["If time's called and we're tied after extra turns, is it ok for us to roll a die to decide who gets the match win?"]
want: {"says": false}
---
id: r06-068
topic: combat
lang: en
lines: ["Lantern guy has Ensnaring Bridge and one card in hand.", "I've got four cards in hand.", "Is my Goblin Guide able to attack?"]
want: {"says": false}
---
id: r06-069
topic: combat
lang: en
lines: ["I blocked a huge Colossal Dreadmaw with my tiny Typhoid Rats.", "The rats say deathtouch. Does the dinosaur really die from 1 damage??"]
want: {"says": true}
---
id: r06-070
topic: triggers
lang: en
lines: ["opponent flashed in Dress Down while my Primeval Titan was on the stack. Titan resolves after. do I search for lands?"]
want: {"says": false}
---
id: r06-071
topic: triggers
lang: en
lines: ["Clamping a Llanowar Elves kills it instantly, so my brother claims Skullclamp never sees it die. Do I draw the two cards or not?"]
want: {"says": true}
---
id: r06-072
topic: counters
lang: fr
lines: ["Avec mes Écailles renforcées en jeu, ma Baliste ambulante lancée pour X=2 arrive avec combien de marqueurs ?"]
want: {"says": 3}
---
id: r06-073
topic: replacement
lang: en
lines: ["Doubling Season is already out on my side", "I cast Garruk Wildspeaker in my first main and he resolves", "can I go straight for the -4?"]
want: {"says": true}
---
id: r06-074
topic: combat
lang: fr
lines: ["Mon Gueuleffroi colossal est bloqué par un Géant des collines : combien de blessures au maximum passent sur le joueur ?"]
want: {"says": 3}
---
id: r06-075
topic: replacement
lang: en
lines: ["I attack with Goblin Guide, unblocked. Before damage I Skullcrack them and it resolves.", "Then they cast Fog.", "does the Guide still deal its 2?"]
want: {"says": true}
---
id: r06-076
topic: vehicles
lang: en
lines: ["Copter's been in play since last turn. Thraben Inspector I cast just now. Can the Inspector crew it?"]
want: {"says": true}
---
id: r06-077
topic: zones
lang: fr
lines: ["Thomas a mis son Pacifisme sur mon Ange de Serra", "je lance Changenuage sur l'ange", "il se passe quoi ?"]
want: {"facts": [["count", "Player", "battlefield", "Serra Angel", 1], ["count", "Thomas", "graveyard", "Pacifism", 1]]}
---
id: r06-078
topic: counters
lang: en
lines: ["I have Ajani's Pridemate with nothing on it yet.", "I play Revitalize and gain 3.", "Later my Healer's Hawk hits my friend and I gain 1.", "What are the cat's numbers now?"]
want: {"says": "4/4"}
---
id: r06-079
topic: stack
lang: fr
lines: ["Julien lance Verdict suprême", "je réponds avec Contresort dessus", "mon Ange de Serra est sauvé du coup ?"]
want: {"says": false}
---
id: r06-080
topic: combat
lang: en
lines: ["Are two of my creatures allowed to team up and block the same attacker?"]
want: {"says": true}
---
id: r06-081
topic: triggers
lang: en
lines: ["I Vial in Stoneforge Mystic while they have Containment Priest, do I at least get to tutor an equipment?"]
want: {"says": false}
---
id: r06-082
topic: life
lang: fr
lines: ["chuis à 4 pv, c'est chaud", "il m'envoie Choc dans la tête", "en réponse Hélice d'éclairs sur lui", "il me reste combien à la fin ?"]
want: {"says": 5, "facts": [["life", "Player", 5]]}
---
id: r06-083
topic: stack
lang: en
lines: ["My upkeep. I've got Sulfuric Vortex, and Phyrexian Arena too", "I put the Vortex trigger on the stack and then the Arena one", "which card's trigger happens first?"]
want: {"says": "Phyrexian Arena"}
---
id: r06-084
topic: abilities
lang: en
lines: ["Opponent's Pithing Needle names Llanowar Elves. Mine has been in play for three turns and is untapped, so can I tap it for G?"]
want: {"says": true}
---
id: r06-085
topic: zones
lang: en
lines: ["They Remanded the Siege Rhino I'd cast from my hand and I'm not sure where to put the card, where does it go?"]
want: {"says": "hand"}
---
id: r06-086
topic: triggers
lang: en
lines: ["My library has zero cards.", "Thassa's Oracle enters, trigger on the stack, and it's my only nonland permanent.", "Opponent kills it with Fatal Push in response.", "Do I win even so?"]
want: {"says": true}
---
id: r06-087
topic: stack
lang: en
lines: ["He leads on Thoughtseize targeting me", "I Veil of Summer in response", "I know the discard fizzles. Do I draw a card too?"]
want: {"says": true}
---
id: r06-088
topic: commander
lang: en
lines: ["multiplayer EDH: after taking my first mulligan and keeping, how many cards do I start with?"]
want: {"says": 7}
---
id: r06-089
topic: triggers
lang: en
lines: ["With Panharmonicon and Beast Whisperer both on my side, does casting Llanowar Elves make the Whisperer trigger twice?"]
want: {"says": false}
---
id: r06-090
topic: commander
lang: en
lines: ["Korvold, Fae-Cursed King leads my deck", "cast him from the command zone, he got killed, went back", "cast him from there again, got exiled, went back", "then I played an Arcane Signet", "what's the full price for round three?"]
want: {"says": 9}
---
id: r06-091
topic: stack
lang: en
lines: ["Jake cast Murder on my Air Elemental and I answered with Unsummon on it. Whose card goes first, I mean which card?"]
want: {"says": "Unsummon"}
---
id: r06-092
topic: triggers
lang: en
lines: ["Cultivate puts a Forest onto the battlefield for me rather than me playing it. Does my Tatyova, Benthic Druid care about that one, like does she trigger?"]
want: {"says": true}
---
id: r06-093
topic: triggers
lang: fr
lines: ["Léa exile mon Thragcorne avec Retour au pays", "elle dit que comme il meurt pas j'ai rien", "j'ai droit à ma bête 3/3 ou pas ?"]
want: {"says": true}
---
id: r06-094
topic: keywords
lang: fr
lines: ["Le Myr de sombracier est indestructible, donc le mien survit à une Défiguration, non ?"]
want: {"says": false}
---
id: r06-095
topic: timing
lang: en
lines: ["Missed my land drop but I have Vedalken Orrery", "it's now Paolo's end step and I just drew a Forest off an instant", "can I flash the Forest in?"]
want: {"says": false}
---
id: r06-096
topic: triggers
lang: fr
lines: ["j'ai juste Arène phyrexiane et des marais sur table", "je joue Marchand gris d'Asphodèle", "mon adversaire perd combien de points de vie ?"]
want: {"says": 4}
---
id: r06-097
topic: stack
lang: en
lines: ["Both of us are at 3, game three", "opponent Bolts me", "I respond with Lightning Helix at them", "Which spell resolves first?"]
want: {"says": "Lightning Helix"}
---
id: r06-098
topic: triggers
lang: en
lines: ["1v1 at my kitchen table, I have Smothering Tithe, my wife fires off Wheel of Fortune and pays for none of the triggers. Number of treasures I get?"]
want: {"says": 7}
---
id: r06-099
topic: lands
lang: en
lines: ["how many lands can you put down in one turn normally"]
want: {"says": 1}
---
id: r06-100
topic: layers
lang: en
lines: ["board is Llanowar Elves, Elvish Mystic and a Birds", "slam Craterhoof, trigger resolves", "what size is the hoof itself?"]
want: {"says": "9/9"}
---
id: r06-101
topic: triggers
lang: fr
lines: ["Vive-lance du monastère de mon côté", "ma Foudre se prend un Contresort", "la prouesse se déclenche quand meme ?"]
want: {"says": true}
---
id: r06-102
topic: stack
lang: en
lines: ["Stack got messy so we called you over.", "I cast Liliana of the Veil.", "She responded with Counterspell.", "I put Spell Pierce on her Counterspell.", "Nobody has anything more.", "What's resolving next?"]
want: {"says": "Spell Pierce"}
---
id: r06-103
topic: costs
lang: en
lines: ["Shivan Dragon has a 4 and two fire symbols in the corner. How many Mountains do I need to tap for it?"]
want: {"says": 6}
---
id: r06-104
topic: abilities
lang: en
lines: ["Gravecrawler only just came down this turn, and so did the Ashnod's Altar. Both mine. Am I OK to sac it for two colorless right away?"]
want: {"says": true}
---
id: r06-105
topic: turn
lang: en
lines: ["Sorry if this is obvious but how many cards am I allowed to keep in my hand when my turn ends?"]
want: {"says": 7}
---
id: r06-106
topic: triggers
lang: en
lines: ["aristocrats question", "I have Teysa Karlov, Zulaport Cutthroat, Viscera Seer and two spirit tokens", "sac one spirit to the Seer, let everything resolve", "then the same with the other spirit", "how much life has each opponent lost?"]
want: {"says": 4}
---
id: r06-107
topic: stack
lang: en
lines: ["Ivy's casting Koma, Cosmos Serpent, which can't be countered", "I only want a drake from my Talrand", "is it legal to target Koma with Counterspell anyway?"]
want: {"says": true}
---
id: r06-108
topic: keywords
lang: en
lines: ["Cavern of Souls naming Human, and I use its colored mana for Champion of the Parish.", "Opponent's Chalice of the Void has one counter.", "Champion resolves, correct?"]
want: {"says": true}
---
id: r06-109
topic: tokens
lang: en
lines: ["Got Doubling Season AND Parallel Lives out lol. If I Beast Within my own Forest how many beasts do I end up with"]
want: {"says": 4}
---
id: r06-110
topic: stack
lang: en
lines: ["She played Shock on my Llanowar Elves", "I said wait! and played Giant Growth on them before it happened", "Do my elves live?"]
want: {"says": true}
---
id: r06-111
topic: combat
lang: en
lines: ["Hammer time. Memnite and Ornithopter attack, no blocks", "I have Sigarda's Aid and flash in Colossus Hammer onto the Memnite", "opp was at 23, what are they on after damage?"]
want: {"says": 12, "facts": [["life", "Opponent", 12]]}
---
id: r06-112
topic: timing
lang: en
lines: ["UW mirror, they control Teferi, Time Raveler", "they cast Shark Typhoon on their turn", "I'm holding Counterspell with two Islands up. Any way I can cast it?"]
want: {"says": false}
---
id: r06-113
topic: copies
lang: en
lines: ["Greg controls Sheoldred, the Apocalypse", "my Phyrexian Metamorph comes in as a copy of her", "he's yelling legend rule. do we both get to keep ours?"]
want: {"says": true}
---
id: r06-114
topic: combat
lang: en
lines: ["The card attacking me is Boggart Brute and it says menace.", "I own exactly one creature, a Giant Spider.", "Can I block?"]
want: {"says": false}
---
id: r06-115
topic: combat
lang: fr
lines: ["Paul est planqué derrière sa Propagande et je veux lui envoyer deux jetons zombie, ça me coûte combien ?"]
want: {"says": 4}
---
id: r06-116
topic: costs
lang: en
lines: ["facing Thalia, Guardian of Thraben, how much mana do I need to cast both Mishra's Bauble and Lotus Petal?"]
want: {"says": 2}
---
id: r06-117
topic: combat
lang: en
lines: ["I have 2 life and my sister has 3. She attacks with a 4/4 and I have no blockers, but before the damage I play Lightning Strike on her. Who is the winner?"]
want: {"says": "Player"}
---
id: r06-118
topic: layers
lang: en
lines: ["precombat I cast Mishra's Bauble and then Lava Dart at their dome, with Swiftspear out the whole time. how big is she when she swings"]
want: {"says": "3/4"}
---
id: r06-119
topic: combat
lang: en
lines: ["Attacked with Serra Angel on my turn, she has vigilance", "now my mum is attacking me with a 3/3", "is the angel allowed to block it too?"]
want: {"says": true}
---
id: r06-120
topic: abilities
lang: en
lines: ["ok dumb one", "Collector Ouphe is on Vik's board", "mana abilities are special right, so my Sol Ring can still tap for mana?"]
want: {"says": false}
---
id: r06-121
topic: stack
lang: en
lines: ["Snapcaster Mage, target the Bolt in my graveyard", "flash it back at his face", "he Counterspells the Bolt", "graveyard or exile for the Bolt?"]
want: {"says": "exile"}
---
id: r06-122
topic: commander
lang: en
lines: ["Commander game. Ollie's lifegain deck has him at 96", "my commander Ghalta, Primal Hunger already connected once for 12", "swinging with Ghalta again, he has no blockers", "is he actually dead?"]
want: {"says": true}
---
id: r06-123
topic: damage
lang: en
lines: ["Chaos night. Furnace of Rath and Dictate of the Twin Gods are both on the table and I Lightning Bolt Emma. She takes how much?"]
want: {"says": 12}
---
id: r06-124
topic: replacement
lang: en
lines: ["It's my turn, I already drew for turn, and Chris has Narset, Parter of Veils", "If I resolve Harmonize do I draw anything at all?"]
want: {"says": false}
---
id: r06-125
topic: layers
lang: en
lines: ["I was on 11 with Death's Shadow out", "opp Lightning Bolts my face", "Shadow is now a what/what?"]
want: {"says": "5/5"}
---
id: r06-126
topic: replacement
lang: en
lines: ["They brought in Grafdigger's Cage and it's on the table. I resolve CoCo and see two Llanowar Elves in the six. Can I put them onto the battlefield?"]
want: {"says": false}
---
id: r06-127
topic: combat
lang: en
lines: ["Hi, just learning! Is a creature that still has summoning sickness allowed to block?"]
want: {"says": true}
---
id: r06-128
topic: combat
lang: en
lines: ["Second game ever.", "My Craw Wurm attacks and she blocks with a 1/1 token.", "How much of the leftover damage hits her?"]
want: {"says": 0}
---
id: r06-129
topic: layers
lang: fr
lines: ["J'ai Archidruide elfe, Antienne glorieuse et des Elfes de Llanowar.", "Ça leur fait quelle force et quelle endurance, aux Elfes de Llanowar ?"]
want: {"says": "3/3"}
---
id: r06-130
topic: costs
lang: en
lines: ["my commander Tymna the Weaver is on the battlefield under my control but she's tapped, and so are all my lands", "Deadly Rollick on Stu's Sun Titan for free, allowed?"]
want: {"says": true}
---
id: r06-131
topic: combat
lang: en
lines: ["We're playing EDH and I have 38 life, zero poison", "Dmitri attacks me with Blightsteel Colossus", "I chump with Llanowar Elves, he assigns 1 to the elf and the rest to me", "am I dead?"]
want: {"says": true}
---
id: r06-132
topic: triggers
lang: en
lines: ["Tariq casts Damnation", "on my side: Blood Artist and two zombie tokens", "on his: two soldier tokens", "how many Artist triggers is that altogether"]
want: {"says": 5}
---
id: r06-133
topic: zones
lang: fr
lines: ["J'ai attaqué avec mon Titan des tombes et Inès lui a collé une Condamnation, il part dans quelle zone ?"]
want: {"says": "library"}
---
id: r06-134
topic: replacement
lang: en
lines: ["My buddy's lone creature was Blightsteel Colossus and I hit him with Diabolic Edict. What zone is the Colossus in afterwards?"]
want: {"says": "library"}
---
id: r06-135
topic: life
lang: en
lines: ["commander, turn 2, I'm at the full 40", "Void Winnower is in my graveyard thanks to Entomb", "Reanimate on it resolves", "my life total?"]
want: {"says": 31, "facts": [["life", "Player", 31]]}
---
id: r06-136
topic: triggers
lang: en
lines: ["I have Grave Pact and sac Sakura-Tribe Elder to its own ability. Eli's one and only creature is a Wurmcoil Engine. What happens?"]
want: {"facts": [["count", "Eli", "graveyard", "Wurmcoil Engine", 1], ["count", "Player", "graveyard", "Sakura-Tribe Elder", 1]]}
---
id: r06-137
topic: tournament
lang: en
lines: ["At Competitive REL am I permitted to look at my sideboard in the middle of a game, as long as I keep it apart from my other cards?"]
want: {"says": true}
---
id: r06-138
topic: keywords
lang: en
lines: ["Will Heroic Intervention keep my Beast Whisperer around through a Farewell that's exiling all creatures?"]
want: {"says": false}
---
id: r06-139
topic: triggers
lang: en
lines: ["Craterhoof Behemoth's trigger has fully resolved for me.", "Afterwards, same turn, I cast Raise the Alarm.", "Do the two soldiers get the pump?"]
want: {"says": false}
---
id: r06-140
topic: layers
lang: en
lines: ["Judge! Graveyards have only a land and a sorcery in them, so his Goyf is 2/3.", "I Bolt it.", "He says it lives. Does it?"]
want: {"says": true}
---
id: r06-141
topic: layers
lang: fr
lines: ["mon Frère de bande d'Ajani a deux marqueurs +1/+1", "Sarah lui balance Transformation en grenouille", "il fait quelle taille là ?"]
want: {"says": "3/3"}
---
id: r06-142
topic: layers
lang: en
lines: ["Across from me: Elesh Norn, Grand Cenobite.", "Mine: Serra Angel, no other buffs.", "What's my Angel's power and toughness?"]
want: {"says": "2/2"}
---
id: r06-143
topic: costs
lang: en
lines: ["Pauper affinity", "I control Seat of the Synod, Vault of Whispers, Great Furnace, Ichor Wellspring, Frogmite and a Blood token", "Myr Enforcer costs how much?"]
want: {"says": 1}
---
id: r06-144
topic: commander
lang: fr
lines: ["Il faut combien de marqueurs poison pour perdre une partie de Commander ?"]
want: {"says": 10}
---
id: r06-145
topic: targeting
lang: en
lines: ["quick one judge, Go for the Throat on Wurmcoil Engine, legal target?"]
want: {"says": false}
---
id: r06-146
topic: stack
lang: en
lines: ["Andre targets my untapped Sensei's Divining Top with Krosan Grip", "can't I just tap it to draw in response and save it? is that legal?"]
want: {"says": false}
---
id: r06-147
topic: stack
lang: fr
lines: ["Je lance Divination avec trois Îles, il répond Fuite de mana", "il me reste une Île et un Anneau solaire dégagés", "ça suffit pour payer les 3 ?"]
want: {"says": true}
---
id: r06-148
topic: stack
lang: fr
lines: ["Foudre de Maxime sur mes Lions des savanes, et moi Croissance gigantesque en réponse. Qu'est-ce qui se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r06-149
topic: timing
lang: fr
lines: ["On a le droit de jouer un éphémère après la déclaration des bloqueurs, avant les blessures ?"]
want: {"says": true}
---
id: r06-150
topic: costs
lang: en
lines: ["I'm at 3 and have only one Forest untapped, nothing else. Dismember on their Tarmogoyf paying 4 life, can I?"]
want: {"says": false}
---
id: r06-151
topic: triggers
lang: en
lines: ["I control Up the Beanstalk and Reanimate a Griselbrand. Beanstalk draw off that?"]
want: {"says": false}
---
id: r06-152
topic: keywords
lang: en
lines: ["Gishath is wearing my Lightning Greaves and he's my only creature", "main phase, plenty of mana, can I stick my Swiftfoot Boots on him as well?"]
want: {"says": false}
---
id: r06-153
topic: keywords
lang: fr
lines: ["Réfléchir à deux fois est dans mon cimetière, j'ai trois Îles dégagées, c'est la fin du tour adverse : le flashback est possible maintenant ?"]
want: {"says": true}
---
id: r06-154
topic: life
lang: en
lines: ["we both have 20 life", "I attack with Vampire Nighthawk and he doesnt block", "it has this word lifelink. what number do i put my own dice on?"]
want: {"says": 22, "facts": [["life", "Player", 22], ["life", "Opponent", 18]]}
---
id: r06-155
topic: combat
lang: fr
lines: ["Mon adversaire attaque avec son Dragon shivân et je bloque avec mon Faucon de nuit vampire. Est-ce que le dragon meurt ?"]
want: {"says": true}
---
id: r06-156
topic: layers
lang: en
lines: ["I used Giant Growth on my Grizzly Bears", "then I ended my turn and now it's my friend's go", "how big are the bears at this point?"]
want: {"says": "2/2"}
---
id: r06-157
topic: triggers
lang: en
lines: ["I have a Ledger Shredder", "during their own turn my opponent casts four spells, one after another", "I connive how many times?"]
want: {"says": 1}
---
id: r06-158
topic: stack
lang: en
lines: ["When my Thoughtsieze fizzles because she responded with Veil of Summer, am I still down the 2 life?"]
want: {"says": false}
---
id: r06-159
topic: triggers
lang: en
lines: ["attacking Finn with Kaalia of the Vast, paid the 2 for his Ghostly Prison, now I'm tapped out", "Kaalia trigger, I have Serra Angel in hand", "may I put it in attacking him without paying another 2?"]
want: {"says": true}
---
id: r06-160
topic: keywords
lang: fr
lines: ["Mon Louveteau n'a aucun marqueur.", "Camille joue Colère de Dieu.", "Il revient sur le champ de bataille malgré le « ne peuvent pas être régénérées » ?"]
want: {"says": true}
---
id: r06-161
topic: triggers
lang: en
lines: ["Two turns ago my opponent's Skyclave Apparition exiled my Liliana of the Veil.", "I just Bolted the Apparition. What happens with all that?"]
want: {"facts": [["count", "Player", "exile", "Liliana of the Veil", 1], ["count", "Opponent", "graveyard", "Skyclave Apparition", 1]]}
---
id: r06-162
topic: keywords
lang: en
lines: ["Storm count check", "me: Desperate Ritual, Manamorphose", "opp: Consider, in response to the Manamorphose", "everything resolves, then I cast Grapeshot, all of it at their face", "how much damage?"]
want: {"says": 4}
---
id: r06-163
topic: stack
lang: en
lines: ["my friend played Shivan Dragon last turn and it's on the table", "I just drew Cancel", "can I use it to get rid of the dragon"]
want: {"says": false}
---
id: r06-164
topic: triggers
lang: en
lines: ["On her last turn my opponent cast The One Ring and its trigger resolved", "now it's my turn", "can I point Boros Charm's 4 damage at her?"]
want: {"says": false}
---
id: r06-165
topic: turn
lang: en
lines: ["Does the opponent get priority during my upkeep even when nothing triggered?"]
want: {"says": true}
---
id: r06-166
topic: targeting
lang: en
lines: ["Pioneer. I cast Stomp on their Llanowar Elves", "they sac it to Village Rites in response", "Do I get to cast Bonecrusher Giant from exile later?"]
want: {"says": false}
---
id: r06-167
topic: auras
lang: en
lines: ["I had put Pacifism on my roommate's Hill Giant, and later the giant got destroyed by Murder. Where do I put my Pacifism card?"]
want: {"says": "graveyard"}
---
id: r06-168
topic: costs
lang: en
lines: ["under an opposing Yasharn, is sacrificing a goat token to my Viscera Seer still an option?"]
want: {"says": false}
---
id: r06-169
topic: combat
lang: en
lines: ["My Youthful Knight has first strike and attacks", "Grandpa blocks with Savannah Lions, they're both 2/1", "will my knight come out of it alive?"]
want: {"says": true}
---
id: r06-170
topic: abilities
lang: en
lines: ["played Inkmoth Nexus as my land this turn", "paid 1 with a Forest to animate it", "opp called a judge when I turned it sideways. was the attack legal?"]
want: {"says": false}
---
id: r06-171
topic: keywords
lang: en
lines: ["Anger of the Gods hit my Kitchen Finks (no counters on it). Persist brings it back, no?"]
want: {"says": false}
---
id: r06-172
topic: stack
lang: en
lines: ["Infect opponent casts Giant Growth on Glistener Elf.", "I'm at 15 and pay 2 life for my Spellskite, targeting the Growth.", "Does Spellskite get the +3/+3 instead?"]
want: {"says": true}
---
id: r06-173
topic: costs
lang: en
lines: ["Four player pod. I have 2 creatures, Ines has 3, Wes has 1 and Bo has none.", "What does Blasphemous Act cost me in total mana right now?"]
want: {"says": 3}
---
id: r06-174
topic: keywords
lang: en
lines: ["Nadia's Avacyn, Angel of Hope (just in the 99, not her commander) has been ruining our evening, so I paid 8 life into Toxic Deluge.", "Where does Avacyn wind up?"]
want: {"says": "graveyard"}
---
id: r06-175
topic: control
lang: en
lines: ["I took Hana's Sun Titan with Control Magic a few turns back", "now Rob is Unsummoning it", "whose hand does it go to?"]
want: {"says": "Hana"}
---
id: r06-176
topic: triggers
lang: en
lines: ["On her turn Zoe plays Llanowar Elves, then Sol Ring. Those are her only spells.", "Does my Esper Sentinel trigger on the Ring even though it was her second spell?"]
want: {"says": true}
---
id: r06-177
topic: planeswalkers
lang: en
lines: ["Opp resolves Teferi, Hero of Dominaria and ticks him up", "on my turn I hit Teferi with Lightning Strike", "loyalty left?"]
want: {"says": 2}
---
id: r06-178
topic: timing
lang: en
lines: ["With my Vedalken Orrery in play, could I Wrath of God in the middle of Tess's declare attackers step?"]
want: {"says": true}
---
id: r06-179
topic: auras
lang: en
lines: ["There's a Pacifism stuck on my Prodigal Pyromancer, which I've had for ages and is untapped", "Is he still able to do his 1 damage thing?"]
want: {"says": true}
---
id: r06-180
topic: life
lang: en
lines: ["I'm at 17 and my vanilla 4/4 gets Swords to Plowshares'd", "I respond by Giant Growthing it", "after both resolve how much life am I on?"]
want: {"says": 24, "facts": [["life", "Player", 24]]}
---
id: r06-181
topic: triggers
lang: en
lines: ["two of us left, me on 6 and Raj on 31", "I've assembled Sanguine Bond plus Exquisite Blood", "I Bolt him and aim every Bond trigger at him", "does that kill him from there?"]
want: {"says": true}
---
id: r06-182
topic: timing
lang: en
lines: ["Is it okay to play Divination while it's my boyfriend's turn if I have three Islands I didn't use?"]
want: {"says": false}
---
id: r06-183
topic: life
lang: en
lines: ["from 20: cycle Street Wraith, play and crack Polluted Delta, get Watery Grave tapped, pass.", "next turn play and crack a second Delta for a basic Swamp and Thoughtseize them. I'm at what?"]
want: {"says": 14, "facts": [["life", "Player", 14]]}
---
id: r06-184
topic: zones
lang: en
lines: ["Opp has a Leyline of the Void", "I Fatal Push their Dark Confidant", "they started putting it into exile. where is it supposed to go?"]
want: {"says": "graveyard"}
---
id: r06-185
topic: targeting
lang: en
lines: ["Can my Bojuka Bog go after Rosa's graveyard while she has Leyline of Sanctity?"]
want: {"says": false}
---
id: r06-186
topic: triggers
lang: en
lines: ["Young Pyromancer on my board", "cast Faithless Looting", "flashed it back the same turn and that one got Negated", "elemental count?"]
want: {"says": 2}
---
id: r06-187
topic: restrictions
lang: en
lines: ["Jules dropped a turn two Drannith Magistrate, real friendly", "My general Meren of Clan Nel Toth is still in the command zone and I've hit my 4 lands in the right colours", "am I allowed to cast her on my turn?"]
want: {"says": false}
---
id: r06-188
topic: replacement
lang: en
lines: ["There's a Rest in Peace across the table and somebody just Murdered my sad robot (Solemn Simulacrum), so do I get to draw?"]
want: {"says": false}
---
id: r06-189
topic: triggers
lang: en
lines: ["I evoke Mulldrifter", "with the sacrifice trigger still on the stack I cast Ephemerate on it", "talk me through what happens"]
want: {"facts": [["count", "Player", "battlefield", "Mulldrifter", 1], ["count", "Player", "exile", "Ephemerate", 1]]}
---
id: r06-190
topic: triggers
lang: en
lines: ["This turn I cast Ponder, then Aetherflux Reservoir, and after it resolved, Opt. How much life does the Opt gain me?"]
want: {"says": 3}
---
id: r06-191
topic: commander
lang: en
lines: ["What life total does everybody begin on in a regular four-player Commander game?"]
want: {"says": 40}
---
id: r06-192
topic: layers
lang: en
lines: ["Coat of Arms math, help. Only creatures in play are my Llanowar Elves, my Elvish Mystic and Dad's Fyndhorn Elves. How large is Dad's elf?"]
want: {"says": "3/3"}
---
id: r06-193
topic: keywords
lang: en
lines: ["If somebody plays Murder on my Darksteel Myr does it get destroyed like normal?"]
want: {"says": false}
---
id: r06-194
topic: commander
lang: en
lines: ["Settle a bet for our playgroup: does a commander that gets discarded from my hand have the option of going to the command zone?"]
want: {"says": true}
---
id: r06-195
topic: targeting
lang: en
lines: ["Pete overloads Cyclonic Rift", "My Sigarda, Host of Herons has hexproof though", "does she get bounced with everything else?"]
want: {"says": true}
---
id: r06-196
topic: keywords
lang: en
lines: ["Bloodbraid Elf, cascading", "I flip Forest, then Siege Rhino, then Lightning Bolt, and Tarmogoyf would be next", "which one do I get to cast?"]
want: {"says": "Lightning Bolt"}
---
id: r06-197
topic: damage
lang: en
lines: ["I control Torbran and Guttersnipe", "Bolt at Kev's face", "total damage to Kev, counting the snipe?"]
want: {"says": 9}
---
id: r06-198
topic: mana
lang: en
lines: ["my lands: Cabal Coffers, Urborg Tomb of Yawgmoth, Command Tower, 2 basic Swamps", "when I activate Coffers how much black does the ability add? gross, not net"]
want: {"says": 5}
---
id: r06-199
topic: triggers
lang: en
lines: ["Guide of Souls is out on my side, I have no energy, and I resolve Raise the Alarm. How much energy do I have now?"]
want: {"says": 2}
---
id: r06-200
topic: triggers
lang: en
lines: ["Bob flips Gurmag Angler on my upkeep", "I'm at 7 with a full graveyard so it'd only cost me one mana to cast", "do I survive the trigger?"]
want: {"says": false}
