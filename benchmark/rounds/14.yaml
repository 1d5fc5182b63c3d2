# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r14-001
topic: commander
lang: en
lines: ["In EDH, if somebody steals my commander and attacks me with it, does that damage count as commander damage against me?"]
want: {"says": true}
---
id: r14-002
topic: winning
lang: en
lines: ["game 3, I'm at 2 and my opponent is at 3", "they have Eidolon of the Great Revel", "I Bolt their face", "who takes the game?"]
want: {"says": "Opponent"}
---
id: r14-003
topic: tournament
lang: en
lines: ["Filling out my decklist for a Constructed event, what's the maximum number of cards in a sideboard?"]
want: {"says": 15}
---
id: r14-004
topic: mana
lang: fr
lines: ["Avec un seul Marais je lance Messe noire, puis une deuxième Messe noire avec ce mana. Il me reste combien de mana noir en réserve ?"]
want: {"says": 5}
---
id: r14-005
topic: stack
lang: fr
lines: ["je joue Dragon shivân, l'adversaire fait Contresort, j'ai le droit de mettre Négation sur son Contresort ?"]
want: {"says": true}
---
id: r14-006
topic: stack
lang: en
lines: ["Priya casts Collected Company, Max casts Counterspell on it, Priya Dispels the Counterspell. Name the spell that resolves first."]
want: {"says": "Dispel"}
---
id: r14-007
topic: triggers
lang: en
lines: ["clamped my Llanowar Elves and it keeled over instantly, does Skullclamp trigger even tho it was only on there for a split second"]
want: {"says": true}
---
id: r14-008
topic: triggers
lang: fr
lines: ["J'ai Artiste de sang et des Elfes de Llanowar. Camille joue Colère de Dieu", "l'Artiste meurt en même temps, il se déclenche pour les elfes ou pas ?"]
want: {"says": true}
---
id: r14-009
topic: priority
lang: en
lines: ["It's my opponent's main phase and their Tarmogoyf has just resolved. Which of us gets priority?"]
want: {"says": "Opponent"}
---
id: r14-010
topic: damage
lang: en
lines: ["I used one Shock on my friend's Serra Angel, and then a second Shock on it in the same turn", "do they add up and kill it?"]
want: {"says": true}
---
id: r14-011
topic: keywords
lang: en
lines: ["Omar's Darksteel Forge is sitting next to his Sol Ring. I overload Vandalblast. Does he lose the Ring at least?"]
want: {"says": false}
---
id: r14-012
topic: combat
lang: en
lines: ["chaos game. Furnace of Rath is mine, Dictate of the Twin Gods is Anton's. Anton throws a Lightning Bolt at my head", "how much damage is it by the time it lands?"]
want: {"says": 12}
---
id: r14-013
topic: combat
lang: fr
lines: ["Est-ce qu'une créature avec la vigilance qui a attaqué peut bloquer au tour suivant de l'adversaire ?"]
want: {"says": true}
---
id: r14-014
topic: triggers
lang: en
lines: ["I was at 20 when I resolved Brainstorm with the opposing Sheoldred, the Apocalypse in play. What do I write down as my new total?"]
want: {"says": 14}
---
id: r14-015
topic: life
lang: en
lines: ["Starting from 15 life I cast Siege Rhino", "next turn I blink it with Restoration Angel", "nothing else touched my life, so what's my total after both?"]
want: {"says": 21}
---
id: r14-016
topic: combat
lang: en
lines: ["Yuki swings at me with Fynn, the Fangbearer, Typhoid Rats and Vampire Nighthawk", "I have no blockers and zero poison so far", "how many poison counters am I on afterwards"]
want: {"says": 6}
---
id: r14-017
topic: commander
lang: fr
lines: ["mon général c'est Edgar Markov, lancé une seule fois depuis la zone de commandement, et il y est retourné", "il me coûte combien de manas en tout maintenant ?"]
want: {"says": 8}
---
id: r14-018
topic: triggers
lang: en
lines: ["I'm on 30 with a Wurmcoil Engine", "opponent Swords it", "walk me through what happens"]
want: {"says": null, "facts": [["life", "Player", 36], ["count", "Player", "exile", "Wurmcoil Engine", 1]]}
---
id: r14-019
topic: layers
lang: en
lines: ["Omnath, Locus of Mana, six green floating in my pool, no other buffs. He's a what/what?"]
want: {"says": "7/7"}
---
id: r14-020
topic: keywords
lang: en
lines: ["Tess casts Farewell choosing just creatures", "I respond with Heroic Intervention", "will my Seedborn Muse stick around?"]
want: {"says": false}
---
id: r14-021
topic: timing
lang: en
lines: ["Vedalken Orrery lets me fire off Kodama's Reach during the end step of the guy to my right, yeah?"]
want: {"says": true}
---
id: r14-022
topic: costs
lang: en
lines: ["Four of us playing.", "I have 2 creatures", "Sam has 3", "Lena has 2", "Gus has none", "What's the total mana I need for Blasphemous Act?"]
want: {"says": 2}
---
id: r14-023
topic: sba
lang: en
lines: ["Casual game, my opponent is at 20 with Llanowar Elves, Grizzly Bears and Hill Giant. What happens when I drop Massacre Wurm?"]
want: {"says": null, "facts": [["life", "Opponent", 16], ["count", "Opponent", "graveyard", "Llanowar Elves", 1], ["count", "Opponent", "graveyard", "Grizzly Bears", 1], ["count", "Opponent", "battlefield", "Hill Giant", 1]]}
---
id: r14-024
topic: life
lang: en
lines: ["Aetherflux Reservoir has been out since last turn. This turn I cast Ornithopter, Memnite and Sol Ring, letting each one resolve before the next. Total life gained?"]
want: {"says": 6}
---
id: r14-025
topic: auras
lang: en
lines: ["I put my Holy Strength on my Runeclaw Bear earlier", "now my opponent has cast Unsummon on the bear", "I don't get what happens to everything"]
want: {"says": null, "facts": [["count", "Player", "hand", "Runeclaw Bear", 1], ["count", "Player", "graveyard", "Holy Strength", 1]]}
---
id: r14-026
topic: combat
lang: fr
lines: ["on est tous les deux à 20", "j'attaque avec Ange de Serra, mon adversaire bloque avec Faucon de nuit vampire", "il se passe quoi ?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Serra Angel", 1], ["count", "Opponent", "graveyard", "Vampire Nighthawk", 1], ["life", "Opponent", 22]]}
---
id: r14-027
topic: stack
lang: en
lines: ["their Cavern of Souls names Giant", "they used its colored mana to cast Prime Time (Primeval Titan)", "I fire Counterspell at it", "does that stop the Titan?"]
want: {"says": false}
---
id: r14-028
topic: zones
lang: fr
lines: ["Je lance Pacifisme sur son Ange de Serra", "il répond par Désinvocation sur l'ange", "mon Pacifisme il va où ?"]
want: {"says": "graveyard"}
---
id: r14-029
topic: replacement
lang: en
lines: ["I resolved Skullcrack on my opponent, later that same turn he Helixes me", "does he gain any life?"]
want: {"says": false}
---
id: r14-030
topic: keywords
lang: en
lines: ["Pauper. I Cast Down his Tolarian Terror with my last two lands, no other mana", "he announces ward", "is my spell countered?"]
want: {"says": true}
---
id: r14-031
topic: triggers
lang: en
lines: ["Pioneer league. Opponent has Narset, Parter of Veils", "I already drew for my turn", "main phase I cast Consider", "do I draw off it?"]
want: {"says": false}
---
id: r14-032
topic: triggers
lang: en
lines: ["cube draft at the shop. opp's Phantasmal Image is copying my Serra Angel", "I target the Image with Giant Growth", "what happens then?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Phantasmal Image", 1], ["count", "Player", "graveyard", "Giant Growth", 1], ["count", "Player", "battlefield", "Serra Angel", 1]]}
---
id: r14-033
topic: damage
lang: en
lines: ["Graveyards have exactly one land and one sorcery between them.", "Opp Bolts my Goyf.", "I say it lives. Am I right?"]
want: {"says": true}
---
id: r14-034
topic: commander
lang: en
lines: ["Settle a deckbuilding argument: is a white/blue hybrid card allowed in a Commander deck led by a mono-white commander?"]
want: {"says": false}
---
id: r14-035
topic: zones
lang: en
lines: ["They cast Leyline Binding and aimed the trigger at my Siege Rhino. With that trigger on the stack I Disenchant the Binding", "Where is my Rhino at the end of all this?"]
want: {"says": "battlefield"}
---
id: r14-036
topic: costs
lang: en
lines: ["Facing Thalia, Guardian of Thraben plus a Sphere of Resistance. How much does my Lotus Petal run me?"]
want: {"says": 2}
---
id: r14-037
topic: stack
lang: en
lines: ["Ella plays Shock on my Grizzly Bears", "I say wait, and answer with Giant Growth on them", "which of the two cards happens first?"]
want: {"says": "Giant Growth"}
---
id: r14-038
topic: layers
lang: en
lines: ["Mo stuck Kenrith's Transformation on my Walking Ballista, which has two +1/+1 counters. What are the elk's stats?"]
want: {"says": "5/5"}
---
id: r14-039
topic: layers
lang: en
lines: ["My graveyard has a Mountain, a Lightning Bolt, a Ponder and a Mishra's Bauble in it. Stats on my Dragon's Rage Channeler?"]
want: {"says": "3/3"}
---
id: r14-040
topic: replacement
lang: en
lines: ["Game two, they started with Leyline of the Void, then they Bolt my Young Wolf, which had no counter", "do I get undying?"]
want: {"says": false}
---
id: r14-041
topic: timing
lang: en
lines: ["Sorry if this is dumb. I attacked with Runeclaw Bear and she blocked with Centaur Courser", "is it ok to play Giant Growth on my bear now, after I've seen the block?"]
want: {"says": true}
---
id: r14-042
topic: triggers
lang: en
lines: ["Kaalia of the Vast attacks my opponent", "off her trigger I put in Drakuseth, Maw of Flames tapped and attacking", "the table is split on this one", "do I get Drakuseth's attack trigger?"]
want: {"says": false}
---
id: r14-043
topic: triggers
lang: en
lines: ["During my end step my opponent Brainstorms, their first draws of the turn, and I have Bowmasters in play. Does it trigger?"]
want: {"says": true}
---
id: r14-044
topic: costs
lang: en
lines: ["I'm tapped out at 5 life", "hand is Force of Will and Ponder", "opponent puts Show and Tell on the stack", "do I have what I need to Force it?"]
want: {"says": true}
---
id: r14-045
topic: triggers
lang: en
lines: ["With Tireless Tracker out I play Evolving Wilds, crack it for a Forest, then cast Rampant Growth for another Forest. How many Clues did I make?"]
want: {"says": 3}
---
id: r14-046
topic: triggers
lang: en
lines: ["Wes overloads Cyc Rift while I have Zulaport Cutthroat and five 1/1 Saproling tokens", "the tokens are gone for good, so does Zulaport drain for them?"]
want: {"says": false}
---
id: r14-047
topic: life
lang: fr
lines: ["Je suis à 17.", "L'adversaire m'envoie une Foudre dans la tête.", "Je réponds avec Hélice d'éclairs sur lui.", "Je finis à combien de points de vie ?"]
want: {"says": 17}
---
id: r14-048
topic: life
lang: en
lines: ["turn one, starting from 20", "cycle Street Wraith", "play Polluted Delta and crack it", "get Watery Grave untapped", "Thoughtseize them", "our life pads disagree, what am I at?"]
want: {"says": 13}
---
id: r14-049
topic: combat
lang: en
lines: ["My roommate cast Fog earlier this turn. After combat I cast Raise the Alarm with my Purphoros, God of the Forge out. She claims Fog stops the Purphoros damage too, is she correct?"]
want: {"says": false}
---
id: r14-050
topic: auras
lang: en
lines: ["I've had Prodigal Pyromancer for a few turns and it's untapped", "my cousin put Pacifism on it", "may I still tap it to do 1 damage to him?"]
want: {"says": true}
---
id: r14-051
topic: triggers
lang: en
lines: ["I'm the one controlling Eidolon of the Great Revel. I cast Lava Spike and then Bolt, both at my opponent", "how much damage does my own Eidolon deal me?"]
want: {"says": 4}
---
id: r14-052
topic: triggers
lang: en
lines: ["Pete used Demonic Tutor to put a card in his hand, does my Smothering Tithe go off from that"]
want: {"says": false}
---
id: r14-053
topic: costs
lang: en
lines: ["If I delve away five cards for Gurmag Angler, how much actual mana is left to pay?"]
want: {"says": 2}
---
id: r14-054
topic: stack
lang: fr
lines: ["J'ai lancé Mulldrifter et Inès l'a contré avec Dispersion d'essence. Ai-je droit à mes deux cartes ?"]
want: {"says": false}
---
id: r14-055
topic: zones
lang: en
lines: ["With a Grafdigger's Cage on the battlefield, is flashing back Faithless Looting still an option for me?"]
want: {"says": false}
---
id: r14-056
topic: stack
lang: en
lines: ["Judge! Opponent has Chalice of the Void on two counters. If I cast Abrupt Decay on the Chalice, does it resolve?"]
want: {"says": true}
---
id: r14-057
topic: replacement
lang: en
lines: ["Got Torbran and Impact Tremors going. Cast Dragon Fodder.", "How much does my opponent take altogether?"]
want: {"says": 6}
---
id: r14-058
topic: life
lang: en
lines: ["three player game, me against Kit and Rosa", "my nonland permanents are Phyrexian Arena and Blood Artist", "I play Gary", "how much life do I gain off him?"]
want: {"says": 10}
---
id: r14-059
topic: stack
lang: fr
lines: ["Hugo lance Homicide sur mon Élémental d'air et je réagis avec Désinvocation dessus, quel sort se résout en premier ?"]
want: {"says": "Unsummon"}
---
id: r14-060
topic: zones
lang: en
lines: ["Where do you put an instant after it has done its thing?"]
want: {"says": "graveyard"}
---
id: r14-061
topic: costs
lang: en
lines: ["I have Ashnod's Altar, Viscera Seer and one Reassembling Skeleton", "could I sacrifice the Skeleton a single time and have it pay for both the Altar and the Seer?"]
want: {"says": false}
---
id: r14-062
topic: costs
lang: en
lines: ["Legacy, round 2. I cracked Polluted Delta this turn", "then Fatal Push on their Sheoldred, the Apocalypse", "does it kill her?"]
want: {"says": true}
---
id: r14-063
topic: life
lang: en
lines: ["31 life here, Soul Warden on my side", "Liv resolves Hordeling Outburst, so what happens with all those goblins coming in at once?"]
want: {"says": null, "facts": [["life", "Player", 34]]}
---
id: r14-064
topic: triggers
lang: en
lines: ["I cast Bloodbraid Elf", "top of my library in order is Forest, Siege Rhino, Lightning Bolt, Tarmogoyf", "which card do I cascade into?"]
want: {"says": "Lightning Bolt"}
---
id: r14-065
topic: turn
lang: en
lines: ["What's the most cards you're allowed to keep in your hand when your turn ends?"]
want: {"says": 7}
---
id: r14-066
topic: timing
lang: fr
lines: ["tournoi Modern, étape de fin de mon adversaire", "j'ai Foudre au cimetière et trois Steam Vents dégagés", "je pose Mage lancevif en ciblant la Foudre", "je peux la flashback tout de suite ?"]
want: {"says": true}
---
id: r14-067
topic: commander
lang: fr
lines: ["Partie de Commander, je viens de lancer Zur l'enchanteur. Je l'équipe avec mes Bottes de piedagile.", "Il peut attaquer dès ce tour-ci ?"]
want: {"says": true}
---
id: r14-068
topic: keywords
lang: en
lines: ["Boggart Brute is attacking me and it has menace", "the only creature I own is Wall of Wood", "can the wall stop it by itself?"]
want: {"says": false}
---
id: r14-069
topic: keywords
lang: fr
lines: ["Mon pote a un Myr de sombracier, je lance Retour au pays dessus", "il me dit « indestructible ». Le Myr est exilé quand même ?"]
want: {"says": true}
---
id: r14-070
topic: combat
lang: en
lines: ["Goblin Guide is attacking me", "I flash in Brazen Borrower as a creature before blocks", "can it jump in front of the Guide?"]
want: {"says": false}
---
id: r14-071
topic: layers
lang: fr
lines: ["J'ai boosté mes Grizzlis avec Croissance gigantesque", "ensuite, même tour, Manon leur met Transformation en grenouille", "ils font quelle taille maintenant ?"]
want: {"says": "4/4"}
---
id: r14-072
topic: triggers
lang: en
lines: ["I control Beast Whisperer and I Reanimate a Grave Titan out of my graveyard. Is that a card off the Whisperer?"]
want: {"says": false}
---
id: r14-073
topic: triggers
lang: en
lines: ["so I have Panharmonicon out, then I play sad robot (Solemn Simulacrum)", "do I get to search twice?"]
want: {"says": true}
---
id: r14-074
topic: tokens
lang: fr
lines: ["pour sauver mon jeton Ange 4/4 je lui mets un Cloudshift", "il revient sur le champ de bataille après ?"]
want: {"says": false}
---
id: r14-075
topic: stack
lang: en
lines: ["Opponent leads on Ragavan and I've got an Island up. Is Spell Pierce castable on it?"]
want: {"says": false}
---
id: r14-076
topic: keywords
lang: en
lines: ["If my little Typhoid Rats blocks a Colossal Dreadmaw, does the dinosaur really die from 1 damage??"]
want: {"says": true}
---
id: r14-077
topic: zones
lang: en
lines: ["I hit their Supreme Verdict with Reprieve", "they tell me it can't be countered", "so where does the Verdict actually end up?"]
want: {"says": "hand"}
---
id: r14-078
topic: triggers
lang: en
lines: ["Would an opposing Containment Priest exile the soldiers from my Raise the Alarm?"]
want: {"says": false}
---
id: r14-079
topic: sba
lang: fr
lines: ["Défiguration sur une 2/2 indestructible, ça la tue ?"]
want: {"says": true}
---
id: r14-080
topic: commander
lang: en
lines: ["whats the starting life total in a regular commander pod"]
want: {"says": 40}
---
id: r14-081
topic: triggers
lang: en
lines: ["Opponent Pushed my Bonecrusher Giant with revolt on, so it's dying. They take 2 for targeting it all the same, yes?"]
want: {"says": true}
---
id: r14-082
topic: keywords
lang: en
lines: ["We're learning from a starter box. Youthful Knight attacks, Walking Corpse blocks. Will the Knight die too?"]
want: {"says": false}
---
id: r14-083
topic: triggers
lang: en
lines: ["I've got Grave Pact and a Sakura-Tribe Elder. Jo's only creature is Carnage Tyrant. I sac Steve to go get a Swamp", "Does Jo have to give up the Tyrant despite hexproof?"]
want: {"says": true}
---
id: r14-084
topic: combat
lang: en
lines: ["Modern infect. In my first main I put Might of Old Krosa on Glistener Elf, swing, no blocks, opp had no poison before", "how much poison do they have now?"]
want: {"says": 5}
---
id: r14-085
topic: layers
lang: fr
lines: ["Force et endurance de mon Archidruide elfe si mes seules autres créatures sont deux Elfes de Llanowar ?"]
want: {"says": "2/2"}
---
id: r14-086
topic: mana
lang: en
lines: ["I have 4 Forests and 1 Plains, all untapped", "Serra Angel costs five so is that enough to play her?"]
want: {"says": false}
---
id: r14-087
topic: commander
lang: en
lines: ["my commander is Kozilek, the Great Distortion", "just played Command Tower", "will it give me a colorless mana if I tap it?"]
want: {"says": false}
---
id: r14-088
topic: stack
lang: fr
lines: ["C'est mon tour et mon Visionnaire elfe arrive sur le champ de bataille", "l'adversaire a une Garde des âmes", "de quelle carte vient le déclenchement qui se résout d'abord ?"]
want: {"says": "Soul Warden"}
---
id: r14-089
topic: zones
lang: en
lines: ["When my Cultivate finishes resolving and the other player controls Dauthi Voidwalker, which zone do I put Cultivate in?"]
want: {"says": "exile"}
---
id: r14-090
topic: keywords
lang: en
lines: ["This turn I cast Pyretic Ritual and Manamorphose", "my opponent cast an Opt in between", "now Grapeshot, everything at their face", "how much damage in all?"]
want: {"says": 4}
---
id: r14-091
topic: layers
lang: en
lines: ["Swiftspear on my board. Lava Spike you, Bolt you", "what's she swinging as, power and toughness?"]
want: {"says": "3/4"}
---
id: r14-092
topic: triggers
lang: en
lines: ["My opponent cast Opt, Consider and another Opt all in one turn, and I cast nothing. How many times should my Ledger Shredder have connived?"]
want: {"says": 1}
---
id: r14-093
topic: triggers
lang: en
lines: ["Had Feather, the Redeemed out and cast Defiant Strike on her in my main phase, it resolved fine. Should the Strike be back in my hand after my end step?"]
want: {"says": true}
---
id: r14-094
topic: lands
lang: en
lines: ["can a land be tapped for mana the same turn you play it or does it have to wait like creatures do"]
want: {"says": true}
---
id: r14-095
topic: triggers
lang: fr
lines: ["Mon Simulacre solennel s'est pris un Chemin vers l'exil", "Franchement dégoûté", "Je pioche ma carte au moins ?"]
want: {"says": false}
---
id: r14-096
topic: targeting
lang: en
lines: ["Their lone creature is Slippery Bogle and I minus two Liliana of the Veil targeting them. Is the Bogle forced to go?"]
want: {"says": true}
---
id: r14-097
topic: winning
lang: en
lines: ["library is totally empty, Lab Man is on my board. I cast Opt and nobody has a response", "so that's a win for me?"]
want: {"says": true}
---
id: r14-098
topic: keywords
lang: fr
lines: ["Théo attaque avec son Chevalier noir.", "Mon Chevalier blanc est dégagé.", "Est-ce que je peux le mettre en bloqueur ?"]
want: {"says": false}
---
id: r14-099
topic: targeting
lang: en
lines: ["Sram, Senior Edificer is my only creature and he has Greaves on (Lightning Greaves). Colossus Hammer is lying next to him unattached, I have 8 mana, my main phase", "ok to equip the Hammer to Sram?"]
want: {"says": false}
---
id: r14-100
topic: triggers
lang: en
lines: ["Teysa Karlov and two Doomed Travelers on my side", "someone casts Pyroclasm", "How many Spirit tokens do I end up with?"]
want: {"says": 4}
---
id: r14-101
topic: tournament
lang: en
lines: ["Between games of a match, am I permitted to look at sideboard notes I wrote at home?"]
want: {"says": true}
---
id: r14-102
topic: combat
lang: en
lines: ["Questing Beast wearing Rancor attacks", "they block with a vanilla 5/5", "I assign the minimum to the blocker", "how much tramples over?"]
want: {"says": 5}
---
id: r14-103
topic: targeting
lang: fr
lines: ["Lucas veut jouer Lame du destin sur mon Vampire Nighthawk, c'est légal ça ?"]
want: {"says": false}
---
id: r14-104
topic: mana
lang: en
lines: ["Does Sol Ring still work for mana while an opponent has Collector Ouphe, since it's a mana ability?"]
want: {"says": false}
---
id: r14-105
topic: counters
lang: en
lines: ["I have Hardened Scales down", "I sink four mana into Walking Ballista, X=2", "it enters with how many counters?"]
want: {"says": 3}
---
id: r14-106
topic: triggers
lang: en
lines: ["My Sun Titan just came down and the only thing in my yard is an Evolving Wilds. Is a land a legal pick for the trigger?"]
want: {"says": true}
---
id: r14-107
topic: layers
lang: en
lines: ["Blood Moon is out on the other side", "I play Steam Vents and pay no life", "does it come in untaped?"]
want: {"says": true}
---
id: r14-108
topic: winning
lang: en
lines: ["kitchen table game with my dad", "he's at 2 with a Platinum Angel in play", "I Bolt him in the face", "has he lost?"]
want: {"says": false}
---
id: r14-109
topic: keywords
lang: en
lines: ["FNM. My Kitchen Finks, no counters on it, eats a Lightning Helix. It comes back, doesn't it?"]
want: {"says": true}
---
id: r14-110
topic: layers
lang: en
lines: ["we both have an Elesh Norn, Grand Cenobite lol. I also have Glorious Anthem and Serra Angel", "what size does my Angel work out to?"]
want: {"says": "5/5"}
---
id: r14-111
topic: combat
lang: en
lines: ["I attack with Colossal Dreadmaw, which has trample", "Mum blocks with Grizzly Bears", "what's the most damage that can get through to her?"]
want: {"says": 4}
---
id: r14-112
topic: mana
lang: en
lines: ["I've got Priest of Titania and two Llanowar Elves, my opponent has two Elvish Mystics. Priest taps for how much green?"]
want: {"says": 5}
---
id: r14-113
topic: combat
lang: en
lines: ["I blocked Goblin Guide with Wall of Omens", "before damage I Ephemerate the Wall", "opponent thinks the Guide is now unblocked and hits me for 2", "do I take the damage?"]
want: {"says": false}
---
id: r14-114
topic: combat
lang: en
lines: ["My brother attacked with Wind Drake.", "I have an untapped Giant Spider but it doesn't say flying on it, it says reach.", "Can it block the Drake?"]
want: {"says": true}
---
id: r14-115
topic: combat
lang: en
lines: ["Fencing Ace says 1/1 and double strike, so if he attacks and isn't blocked how much life does the other person lose?"]
want: {"says": 2}
---
id: r14-116
topic: counters
lang: en
lines: ["my board: Hardened Scales, Branching Evolution, Birds of Paradise with no counters", "I cast Battlegrowth on the Birds", "if I order things the best way, how many +1/+1 counters does it get?"]
want: {"says": 4}
---
id: r14-117
topic: tournament
lang: en
lines: ["We're about to go to time, is it legal to roll a die to decide who wins the match?"]
want: {"says": false}
---
id: r14-118
topic: stack
lang: en
lines: ["my Nevinyrral's Disk is untapped and I have mana up", "on her turn Aisha targets it with Krosan Grip", "can't believe this. can I pop the Disk in response?"]
want: {"says": false}
---
id: r14-119
topic: targeting
lang: en
lines: ["Helix on their Viscera Seer, they sac it to itself in response. Do I gain the 3 regardless?"]
want: {"says": false}
---
id: r14-120
topic: layers
lang: en
lines: ["Merfolk mirror", "I control Master of the Pearl Trident", "and Lord of Atlantis too", "my opponent has a Lord of Atlantis of their own", "how big is my Master?"]
want: {"says": "4/4"}
---
id: r14-121
topic: tournament
lang: en
lines: ["First prerelease tomorrow, what's the minimum deck size in sealed?"]
want: {"says": 40}
---
id: r14-122
topic: tournament
lang: en
lines: ["In a booster draft, is it fine to play five copies of the same common if I drafted that many?"]
want: {"says": true}
---
id: r14-123
topic: zones
lang: en
lines: ["I brought back my Grave Titan with Animate Dead a couple turns ago", "Felix just Disenchanted the Animate Dead", "where's the Titan go"]
want: {"says": "graveyard"}
---
id: r14-124
topic: replacement
lang: en
lines: ["Garruk Wildspeaker was already out when I resolved Doubling Season, now I +1 him, untapping two Forests", "does the +1 put two counters on him instead of one?"]
want: {"says": false}
---
id: r14-125
topic: zones
lang: en
lines: ["I flashed back Lingering Souls and it got Remanded", "hand or exile, where does it go?"]
want: {"says": "exile"}
---
id: r14-126
topic: costs
lang: en
lines: ["At 3 life with one Island as my only mana, can I Dismember a Thought-Knot Seer by paying life for both Phyrexian symbols?"]
want: {"says": false}
---
id: r14-127
topic: triggers
lang: en
lines: ["Grapeshot with two storm copies while I control Young Pyromancer: do the copies make Elementals as well?"]
want: {"says": false}
---
id: r14-128
topic: combat
lang: en
lines: ["he animated Mutavault and attacked", "I'm holding Doom Blade with two Swamps up, is the vault a legal taget?"]
want: {"says": true}
---
id: r14-129
topic: combat
lang: en
lines: ["Nadia controls Ghostly Prison and Jace Beleren", "all my lands are tapped", "may I send my Craw Wurm, which has been out for ages, at Jace without paying anything?"]
want: {"says": true}
---
id: r14-130
topic: targeting
lang: en
lines: ["My Gladecover Scout has a word called hexproof. Does my own Titanic Growth work on it?"]
want: {"says": true}
---
id: r14-131
topic: turn
lang: en
lines: ["Last turn I cast Titanic Growth on my Centaur Courser.", "Now it's my opponent's turn. How large is the Courser at this point?"]
want: {"says": "3/3"}
---
id: r14-132
topic: layers
lang: en
lines: ["Ines turned my Consecrated Sphinx into a Forest with Song of the Dryads", "next turn she draws in her draw step", "Sphinx trigger, yes or no?"]
want: {"says": false}
---
id: r14-133
topic: life
lang: en
lines: ["Bob flips Murktide Regent in my upkeep, I was on 16. ouch. What does that put me to?"]
want: {"says": 9}
---
id: r14-134
topic: zones
lang: en
lines: ["Jules had nothing but a Blightsteel Colossus, and I made him sac it with Diabolic Edict", "which zone does that thing wind up in?"]
want: {"says": "library"}
---
id: r14-135
topic: combat
lang: en
lines: ["my only artifacts are Ornithopter, Darksteel Citadel and Cranial Plating", "Plating is on the thopter", "it attacks and goes unblocked", "damage?"]
want: {"says": 3}
---
id: r14-136
topic: mana
lang: en
lines: ["Urza's Mine, Urza's Power Plant and Urza's Tower, tap all three, that's how much mana exactly?"]
want: {"says": 7}
---
id: r14-137
topic: life
lang: en
lines: ["I'm at 12 life.", "My Vampire Nighthawk attacks and nobody blocks it.", "With the lifelink thing, what number do I put my dice on?"]
want: {"says": 14}
---
id: r14-138
topic: combat
lang: en
lines: ["Lantern player has Ensnaring Bridge and one card in hand. I have five cards in hand and a Goblin Guide", "is Guide able to attack?"]
want: {"says": false}
---
id: r14-139
topic: life
lang: en
lines: ["Commander, started the turn on 40.", "Tapped Ancient Tomb for mana.", "Cast Night's Whisper.", "Then Reanimate on Sheoldred, Whispering One in my graveyard.", "I lost track, what should my life be?"]
want: {"says": 29}
---
id: r14-140
topic: replacement
lang: en
lines: ["Parallel Lives + Anointed Procession both on my side, Raise the Alarm resolves, how many soldiers"]
want: {"says": 8}
---
id: r14-141
topic: planeswalkers
lang: fr
lines: ["j'ai déjà fait le +1 de Liliana du voile ce tour", "on est dans ma deuxième phase principale, elle est à 4", "je peux enchaîner avec le -2 ?"]
want: {"says": false}
---
id: r14-142
topic: targeting
lang: fr
lines: ["En face il y a une Ligne ley de vertu, ma Saisie des pensées peut cibler mon adversaire malgré ça ?"]
want: {"says": false}
---
id: r14-143
topic: stack
lang: en
lines: ["Ben cast Rampant Growth", "Chloe went for Dovin's Veto on it", "Ben wants to point Narset's Reversal at the Veto, Chloe says he can't because it's uncounterable", "Is Ben's play legal?"]
want: {"says": true}
---
id: r14-144
topic: timing
lang: en
lines: ["My opponent controls Teferi, Time Raveler. They cast Siege Rhino", "I have Mana Leak and the mana for it, do I get to respond with it?"]
want: {"says": false}
---
id: r14-145
topic: targeting
lang: en
lines: ["Marcus has his Kaalia of the Vast wearing Lightning Greaves. I untap and slam Wrath of God", "he's going on about shroud. Kaalia gets destroyed, right?"]
want: {"says": true}
---
id: r14-146
topic: equipment
lang: en
lines: ["my Savannah Lions was holding a Short Sword, the lions got killed by Murder", "where does the sword go?"]
want: {"says": "battlefield"}
---
id: r14-147
topic: layers
lang: en
lines: ["My Grizzly Bears has Holy Strength on it", "and I just added a Giant Growth", "what are its two numbers now?"]
want: {"says": "6/7"}
---
id: r14-148
topic: stack
lang: en
lines: ["I cast Ulamog, the Ceaseless Hunger, targeting two of his Islands with the trigger", "he taps them for Counterspell on Ulamog", "are the Islands exiled anyway?"]
want: {"says": true}
---
id: r14-149
topic: layers
lang: en
lines: ["I've dropped to 7 life, so what's the P/T on my Death's Shadow?"]
want: {"says": "6/6"}
---
id: r14-150
topic: commander
lang: en
lines: ["Commander night. Olly is sitting at 33 life but has already taken 14 commander damage from my Gishath, Sun's Avatar.", "Gishath connects again, no blocks.", "Is Olly dead?"]
want: {"says": true}
---
id: r14-151
topic: triggers
lang: en
lines: ["quick one, zero mana Mishra's Bauble, does casting it set off prowess on my Swiftspear"]
want: {"says": true}
---
id: r14-152
topic: combat
lang: en
lines: ["I still have all 20 life", "Grandpa attacks with Air Elemental, Grizzly Bears and Hill Giant", "I block the Giant with my Wall of Stone", "and let the other two through", "how much life do I have left?"]
want: {"says": 14}
---
id: r14-153
topic: mana
lang: fr
lines: ["tour 1, Forêt, Oiseaux de paradis", "j'aimerais les engager direct pour un mana", "ça passe ?"]
want: {"says": false}
---
id: r14-154
topic: control
lang: en
lines: ["Hugo casts Beast Within on my Propaganda", "who gets the 3/3?"]
want: {"says": "Player"}
---
id: r14-155
topic: replacement
lang: en
lines: ["Ravi finally resolves Craterhoof, big speech and everything, then I point at my Torpor Orb. Does his team get the pump?"]
want: {"says": false}
---
id: r14-156
topic: zones
lang: en
lines: ["My Llanowar Elves had my Rancor on it.", "Steph blew up the Elves with Beast Within.", "Once the dust settles, where is Rancor?"]
want: {"says": "hand"}
---
id: r14-157
topic: planeswalkers
lang: en
lines: ["my Vial is untapped with 2 counters", "opp resolved Karn, the Great Creator last turn", "I'd like to Vial in Thalia, Guardian of Thraben", "allowed?"]
want: {"says": false}
---
id: r14-158
topic: poison
lang: fr
lines: ["Il faut combien de marqueurs poison pour perdre la partie ?"]
want: {"says": 10}
---
id: r14-159
topic: stack
lang: en
lines: ["It's my turn, I cast Ponder with Talrand, Sky Summoner out, and Eli has Mystic Remora. Which card's trigger resolves first?"]
want: {"says": "Mystic Remora"}
---
id: r14-160
topic: triggers
lang: fr
lines: ["Jeune pyromancien en jeu chez moi", "dans le tour je lance Opt", "après Anneau solaire", "ensuite Ponder", "puis une Foudre sur l'adversaire", "ça me fait combien d'élémentaux ?"]
want: {"says": 3}
---
id: r14-161
topic: keywords
lang: en
lines: ["Burn guy brought in Pyroclasm against my Kor Firewalker", "he cast it and says it doesn't target so protection is irrelevant", "does Firewalker die?"]
want: {"says": false}
---
id: r14-162
topic: timing
lang: en
lines: ["It's my uncle's turn and he is attacking me", "I have five Mountains untapped and Lava Axe in my hand", "Could I play it right now to finish him first?"]
want: {"says": false}
---
id: r14-163
topic: costs
lang: en
lines: ["I have five Mountains and no other mana", "I want to cast Blaze but I don't understand the X", "what's the biggest X I can choose?"]
want: {"says": 4}
---
id: r14-164
topic: stack
lang: en
lines: ["My friend played Shivan Dragon last turn and it's on the table now. I just drew Cancel.", "Can I use it to get rid of the dragon?"]
want: {"says": false}
---
id: r14-165
topic: stack
lang: fr
lines: ["L'adversaire lance Choc sur mon Mogg fanatique", "en réponse je le sacrifie en ciblant ses Elfes de Llanowar", "les elfes meurent bien ?"]
want: {"says": true}
---
id: r14-166
topic: lands
lang: en
lines: ["newbie here, how many lands per turn am I supposed to be able to play"]
want: {"says": 1}
---
id: r14-167
topic: planeswalkers
lang: en
lines: ["It's the opponent's declare attackers step, they attacked with a 3/3 that's now tapped. I flash in The Wandering Emperor", "can I use her -2 on it right away even though it's not my turn?"]
want: {"says": true}
---
id: r14-168
topic: control
lang: fr
lines: ["pendant mon tour j'ai piqué la Guivre vorace de mon adversaire avec Acte de trahison, mon tour est terminé, on est à son entretien", "qui la contrôle ?"]
want: {"says": "Opponent"}
---
id: r14-169
topic: keywords
lang: en
lines: ["control player casts Supreme Verdict. I sac Selfless Spirit in response", "my other creature is Adeline, Resplendent Cathar, does she survive?"]
want: {"says": true}
---
id: r14-170
topic: targeting
lang: en
lines: ["Table 6 here, my opponent is trying to Go for the Throat my Esper Sentinel. Can they do that?"]
want: {"says": false}
---
id: r14-171
topic: mana
lang: en
lines: ["If I don't use all my mana, is the leftover saved up for my next turn?"]
want: {"says": false}
---
id: r14-172
topic: damage
lang: en
lines: ["On my turn I hit his Hill Giant with Shock and it survived", "then I ended my turn", "during his turn I Shock it again", "is it dead now?"]
want: {"says": false}
---
id: r14-173
topic: commander
lang: en
lines: ["The guy across from me dropped Drannith Magistrate on turn two. Now it's my main phase, I have the four mana, and Meren of Clan Nel Toth is waiting in my command zone.", "Any way I'm allowed to just cast her?"]
want: {"says": false}
---
id: r14-174
topic: combat
lang: en
lines: ["Hi, just started playing this week! Am I allowed to put two of my creatures in front of one attacker?"]
want: {"says": true}
---
id: r14-175
topic: commander
lang: en
lines: ["How many cards do you start with after taking your first mulligan in a four-player Commander game?"]
want: {"says": 7}
---
id: r14-176
topic: life
lang: fr
lines: ["Mon adversaire cible mon Ange de Serra avec Swords to Plowshares, en réponse Croissance gigantesque sur l'ange", "je gagne combien de PV du coup ?"]
want: {"says": 7}
---
id: r14-177
topic: mana
lang: en
lines: ["opp named Llanowar Elves with Pithing Needle, weird I know, my Elves have been in play since turn one and are untapped", "do they still make mana?"]
want: {"says": true}
---
id: r14-178
topic: planeswalkers
lang: en
lines: ["my first planeswalker! Jace Beleren, he has 3 loyalty", "the other guy attacks Jace with Runeclaw Bear and I cant block", "how much loyalty is left on him"]
want: {"says": 1}
---
id: r14-179
topic: mana
lang: en
lines: ["With my sister's Urborg, Tomb of Yawgmoth on the table, is my Maze of Ith able to tap for black?"]
want: {"says": true}
---
id: r14-180
topic: combat
lang: en
lines: ["Do I get to pick one of the other player's creatures and attack it directly, like in Hearthstone?"]
want: {"says": false}
---
id: r14-181
topic: winning
lang: en
lines: ["me and my opponent are both on 2 life", "he casts Lightning Strike at me", "before it resolves I Shock him", "who wins??"]
want: {"says": "Player"}
---
id: r14-182
topic: combat
lang: fr
lines: ["Sa Boule fulgurante attaque, je bloque avec mon Géant des collines, il peut me passer combien de dégâts au maximum ?"]
want: {"says": 3}
---
id: r14-183
topic: combat
lang: fr
lines: ["Petite question de débutant : une créature engagée a-t-elle le droit de bloquer ?"]
want: {"says": false}
---
id: r14-184
topic: control
lang: en
lines: ["Nora owns a Shivan Dragon and I took it with Control Magic. Then I cast Flickerwisp and exiled the Dragon with its trigger", "Who has the Dragon when it comes back at the end step?"]
want: {"says": "Nora"}
---
id: r14-185
topic: turn
lang: en
lines: ["tapped my Gilded Lotus on my turn and passed", "I control Seedborn Muse", "we're now in Theo's upkeep", "is the Lotus untapped?"]
want: {"says": true}
---
id: r14-186
topic: costs
lang: en
lines: ["There's an untapped Trinisphere in play", "I want to pitch Ponder and pay 1 life for Force of Will", "how much mana do I owe on top?"]
want: {"says": 3}
---
id: r14-187
topic: combat
lang: fr
lines: ["Mon Ange pourfendeur bloque un Dragon shivân que son contrôleur a monté à 9/5, est-ce que mon ange s'en sort ?"]
want: {"says": true}
---
id: r14-188
topic: damage
lang: en
lines: ["Opponent's lands: Volcanic Island, Underground Sea, Wasteland and a basic Island", "I resolve Price of Progress with no responses", "they take how many?"]
want: {"says": 6}
---
id: r14-189
topic: combat
lang: en
lines: ["Trygon Predator is coming at me carrying Sword of Fire and Ice", "I've got an untapped Maze of Ith", "protection from red and blue doesn't matter here, I can Maze it, correct?"]
want: {"says": true}
---
id: r14-190
topic: combat
lang: en
lines: ["my Craw Wurm got blocked by Llanowar Elves, thats way more damage than the elf can take", "does the extra go to the player?"]
want: {"says": false}
---
id: r14-191
topic: combat
lang: en
lines: ["i played Savannah Lions on my turn", "now it is my girlfriends turn and she attacks me with a 2/2 with no abilities", "the lions are new, are they allowed to block"]
want: {"says": true}
---
id: r14-192
topic: counters
lang: fr
lines: ["je contrôle Ajani's Pridemate, sans marqueur, et Soul Warden", "je résous Sonner l'alerte", "combien de marqueurs +1/+1 sur le chat à la fin ?"]
want: {"says": 2}
---
id: r14-193
topic: layers
lang: en
lines: ["Coat of Arms is in play", "my creatures are Llanowar Elves and Elvish Visionary", "Dana's are two Elvish Mystics, and that's every creature on the table", "power and toughness of my Llanowar?"]
want: {"says": "4/4"}
---
id: r14-194
topic: timing
lang: en
lines: ["Bex has Grand Abolisher and casts Armageddon on her own turn, ugh. I have an untapped Island. Can I Swan Song it?"]
want: {"says": false}
---
id: r14-195
topic: multiplayer
lang: en
lines: ["When a player is knocked out of a multiplayer game, do the cards they own leave too, even ones that someone else has taken control of?"]
want: {"says": true}
---
id: r14-196
topic: keywords
lang: en
lines: ["Would Toxic Deluge with 8 life paid actually get rid of my buddy's Avacyn, Angel of Hope? She's been ruining game night for weeks."]
want: {"says": true}
---
id: r14-197
topic: triggers
lang: en
lines: ["Dev casts Cultivate into my Rhystic Study and says he won't pay the 1", "with the trigger still on the stack Hannah Counterspells the Cultivate", "am I still allowed to draw?"]
want: {"says": true}
---
id: r14-198
topic: life
lang: en
lines: ["EDH, my draw step is done and I'm on exactly 40", "Carl has Nekusar and Underworld Dreams, because of course he does", "in my main phase I cast Harmonize", "where does that leave my life total?"]
want: {"says": 34}
---
id: r14-199
topic: commander
lang: en
lines: ["Talrand, Sky Summoner is in my command zone, and he's been cast from there two times already. I do have a Sapphire Medallion on the battlefield", "what am I paying for cast number three, total mana?"]
want: {"says": 7}
---
id: r14-200
topic: vehicles
lang: en
lines: ["Copter's been on my board since last turn, Thraben Inspector I only just cast. Can the Inspector crew Smuggler's Copter straight away?"]
want: {"says": true}
