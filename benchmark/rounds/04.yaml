# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r04-001
topic: costs
lang: en
lines: ["there's a Collector Ouphe on the other side of the table", "my Arcane Signet is a mana ability tho, so I can still tap it for mana, yeah?"]
want: {"says": false}
---
id: r04-002
topic: commander
lang: en
lines: ["Commander night. Gishath, Sun's Avatar is Renee's general and has connected with me twice for 7 each", "since then I lifegained my way up to 63", "here it comes a third time, no blockers on my side", "am I dead??"]
want: {"says": true}
---
id: r04-003
topic: triggers
lang: en
lines: ["I have Blood Artist and a 1/1 Saproling token", "my roommate has two 2/2 zombie tokens", "he Wraths (Wrath of God)", "how many Artist triggers is that"]
want: {"says": 4}
---
id: r04-004
topic: triggers
lang: fr
lines: ["j'ai une Garde des âmes et c'est l'adversaire qui pose une créature, un ours 2/2. ça se déclenche pour moi ?"]
want: {"says": true}
---
id: r04-005
topic: targets
lang: en
lines: ["Bogles player has a lone Slippery Bogle, nothing else. I minus 2 Liliana of the Veil on them. Do they have to sac it even with hexproof?"]
want: {"says": true}
---
id: r04-006
topic: stack
lang: en
lines: ["Pioneer RCQ, game three", "opp taps out for Supreme Verdict", "I have Mystical Dispute and a blue up, so I cast it on the Verdict", "will that stop the wipe?"]
want: {"says": false}
---
id: r04-007
topic: layers
lang: en
lines: ["I'm at 7, opponent's at 12. My Death's Shadow is a what/what?"]
want: {"says": "6/6"}
---
id: r04-008
topic: combat
lang: en
lines: ["so my Ancient Brontodon is a 9/9", "it attacks and she blocks it with a tiny Sanctuary Cat", "how much of the damage goes through to her?"]
want: {"says": 0}
---
id: r04-009
topic: zones
lang: en
lines: ["ok so Beast Within is in my graveyard and Eternal Witness is in play", "I Ephemerate the Witness", "does her ETB happen again"]
want: {"says": true}
---
id: r04-010
topic: state
lang: en
lines: ["I've got Esper Sentinel, Wall of Omens and Sun Titan when Yusuf's Elesh Norn, Grand Cenobite resolves. Which one of mine dies?"]
want: {"says": "Esper Sentinel"}
---
id: r04-011
topic: layers
lang: en
lines: ["Merfolk: Lord of Atlantis and Master of the Pearl Trident on my side", "I fire up Mutavault", "how large is the vault?"]
want: {"says": "4/4"}
---
id: r04-012
topic: state
lang: en
lines: ["Graveyards contain only a land and a sorcery, so their Goyf is 2/3. I Bolt it. Dead Tarmogoyf?"]
want: {"says": false}
---
id: r04-013
topic: layers
lang: en
lines: ["Would Toxic Deluge with X=8 get rid of my brother's Avacyn, Angel of Hope? he keeps yelling INDESTRUCTIBLE"]
want: {"says": true}
---
id: r04-014
topic: targets
lang: en
lines: ["Judge! I cracked Bloodstained Mire earlier this turn.", "Now I Fatal Push their Sheoldred, the Apocalypse. Does that kill her?"]
want: {"says": true}
---
id: r04-015
topic: zones
lang: en
lines: ["my main phase, stack is empty, Snapcaster resolved and gave Thoughtseize flashback", "I have an untapped Swamp left", "can i cast the Thoughtseize from the gy right now"]
want: {"says": true}
---
id: r04-016
topic: triggers
lang: en
lines: ["Damnation is about to wipe the table and Zulaport Cutthroat is my only guy. Will it trigger off its own death?"]
want: {"says": true}
---
id: r04-017
topic: planeswalkers
lang: en
lines: ["I flashed in The Wandering Emperor on their turn and made a Samurai with the -1.", "Still the same turn, they attack. Could I use her -2 now too?"]
want: {"says": false}
---
id: r04-018
topic: triggers
lang: en
lines: ["Burn mirror, both of us at 20. I'm the one with Eidolon of the Great Revel.", "I cast Lava Spike at him, then Lightning Bolt at him.", "What am I at?"]
want: {"says": 16, "facts": [["life", "Opponent", 14]]}
---
id: r04-019
topic: state
lang: en
lines: ["We're playing one on one at my dad's place. He's on 6 and has Platinum Angel.", "I Exsanguinate for X=10.", "Does he lose the game?"]
want: {"says": false, "facts": [["life", "Opponent", -4]]}
---
id: r04-020
topic: state
lang: fr
lines: ["Je suis à 3 PV, mon adversaire à 5, et je lance Tremblement de terre avec X=4 sans réfléchir. Qui gagne ?"]
want: {"says": "Opponent"}
---
id: r04-021
topic: costs
lang: en
lines: ["My only lands are Raugrin Triome and Overgrown Tomb", "Leyline Binding in hand", "how many mana is it with domain?"]
want: {"says": 1}
---
id: r04-022
topic: counters
lang: en
lines: ["Elspeth, Sun's Champion is at 8 loyalty and I have Doubling Season.", "I used her +1 and ticked her up to 10 since counters get doubled.", "Was that right?"]
want: {"says": false}
---
id: r04-023
topic: state
lang: en
lines: ["I'm at 3 and control Eidolon of the Great Revel, my opponent is at 2", "they cast Lightning Bolt at my face", "who wins?"]
want: {"says": "Player"}
---
id: r04-024
topic: combat
lang: en
lines: ["pod's arguing: my Baleful Strix blocks Etali, Primal Storm (the attack trigger only flipped lands), does the dino actually die to a 1/1 bird?"]
want: {"says": true}
---
id: r04-025
topic: triggers
lang: en
lines: ["Panharmonicon + Lotus Cobra, I play a Forest. Do I get the landfall trigger twice?"]
want: {"says": false}
---
id: r04-026
topic: state
lang: en
lines: ["My Phantasmal Image has been sitting there as a Mulldrifter for a few turns and my opponent, being a clown, casts Giant Growth on it. What happens now?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Phantasmal Image", 1], ["count", "Opponent", "graveyard", "Giant Growth", 1]]}
---
id: r04-027
topic: commander
lang: en
lines: ["If someone steals my commander and it deals combat damage, does its commander damage count start over from zero for the new controller?"]
want: {"says": false}
---
id: r04-028
topic: damage
lang: en
lines: ["My graveyard has a land, an artifact creature and a sorcery, just those three cards. How much does Unholy Heat deal to their creature?"]
want: {"says": 6}
---
id: r04-029
topic: state
lang: fr
lines: ["J'ai Archidruide elfe et un Guerrier elfe, qui est donc 3/4.", "L'adversaire joue Pyroclasme.", "Il se passe quoi exactement ?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Elvish Archdruid", 1], ["pt", "Player", "Elvish Warrior", [2, 3]]]}
---
id: r04-030
topic: state
lang: en
lines: ["What number of poison counters makes you lose?"]
want: {"says": 10}
---
id: r04-031
topic: triggers
lang: en
lines: ["With Young Pyromancer out I cast Faithless Looting, and later that turn flash it back.", "Number of Elementals I should have made?"]
want: {"says": 2}
---
id: r04-032
topic: timing
lang: fr
lines: ["J'attaque avec mes Lions des savanes, pas de bloqueur", "j'ai Bonesplitter en jeu, attaché à rien, et un mana dispo", "je peux équiper maintenant avant les dégats ?"]
want: {"says": false}
---
id: r04-033
topic: targets
lang: en
lines: ["Inquisition of Kozilek resolves", "they show me Siege Rhino, Verdant Catacombs and Tarmogoyf", "which card am I allowed to take?"]
want: {"says": "Tarmogoyf"}
---
id: r04-034
topic: state
lang: fr
lines: ["J'ai activé la régénération de mes Squelettes serviles en réponse à sa Colère de Dieu.", "Ils restent en jeu ?"]
want: {"says": false}
---
id: r04-035
topic: triggers
lang: fr
lines: ["En duel, je contrôle Arène phyrexiane et Viscera Seer.", "Je pose le Marchand gris d'Asphodèle.", "L'adversaire perd combien de PV ?"]
want: {"says": 5}
---
id: r04-036
topic: stack
lang: en
lines: ["Opponent's Electrolyze is split 1 and 1 between my Noble Hierarch and my Birds of Paradise.", "I respond with unkicked Vines of Vastwood on the Hierarch.", "So what happens to everything?"]
want: {"says": null, "facts": [["count", "Player", "battlefield", "Noble Hierarch", 1], ["count", "Player", "graveyard", "Birds of Paradise", 1]]}
---
id: r04-037
topic: commander
lang: fr
lines: ["En EDH, Zur l'enchanteur, le commandant de Karim, m'a mis 20 blessures de combat en tout et je suis à 14 PV. Il prétend que j'ai perdu, il a raison ?"]
want: {"says": false}
---
id: r04-038
topic: zones
lang: fr
lines: ["Il envoie Lava Coil sur mon Rekindling Phoenix.", "Le phénix finit où ?"]
want: {"says": "exile"}
---
id: r04-039
topic: triggers
lang: en
lines: ["Cast Lava Spike with Swiftspear in play, it got Spell Pierced and I couldn't pay.", "Does Monastery Swiftspear keep the prowess bonus?"]
want: {"says": true}
---
id: r04-040
topic: commander
lang: en
lines: ["By how much does the commander tax go up each time you cast it from the command zone?"]
want: {"says": 2}
---
id: r04-041
topic: triggers
lang: en
lines: ["EDH, Tariq is still at 40.", "I have Purphoros, God of the Forge out and resolve Siege-Gang Commander.", "Where does Tariq's life end up after all the triggers?"]
want: {"says": 32}
---
id: r04-042
topic: replacement
lang: fr
lines: ["Repose en paix est sur le champ de bataille.", "Mon Voyageur damné se prend un Homicide.", "J'ai mon jeton Esprit ou pas ?"]
want: {"says": false}
---
id: r04-043
topic: triggers
lang: en
lines: ["Dana casts Cultivate with my Rhystic Study out and Wes Negates it straight away, before my trigger has resolved", "Dana won't pay the 1, she says no spell no tax", "Do I get to draw off her Cultivate anyway?"]
want: {"says": true}
---
id: r04-044
topic: stack
lang: en
lines: ["he used lightning strike on my runeclaw bear", "and i said wait and played giant growth on it", "does the bear survive or was i too late"]
want: {"says": true}
---
id: r04-045
topic: replacement
lang: en
lines: ["Torbran, Thane of Red Fell on my field, Bolt at Jess's face. How much does she take?"]
want: {"says": 5}
---
id: r04-046
topic: triggers
lang: en
lines: ["Modern FNM. I popped Mishra's Bauble on my own turn", "in my opponent's upkeep I draw from it, and they control Orcish Bowmasters", "it's my first card this turn, does Bowmasters really trigger?"]
want: {"says": true}
---
id: r04-047
topic: zones
lang: en
lines: ["They boarded in Grafdigger's Cage and it's on the battlefield.", "My Aether Vial is untapped with two counters.", "Can I still Vial in Thalia, Guardian of Thraben from hand?"]
want: {"says": true}
---
id: r04-048
topic: combat
lang: en
lines: ["My Grizzly Bears had Bonesplitter equipped and then got killed by Murder.", "My friend says the axe goes to the graveyard with them. Is that true?"]
want: {"says": false}
---
id: r04-049
topic: turn
lang: en
lines: ["After two mulligans in a normal 1v1, how many cards do you keep?"]
want: {"says": 5}
---
id: r04-050
topic: life
lang: en
lines: ["Life pad dispute, our numbers don't match.", "I started at 20.", "Turn one I cracked Marsh Flats.", "Got Watery Grave, untapped.", "Then Thoughtseize on my opponent.", "What should my total be?"]
want: {"says": 15}
---
id: r04-051
topic: counters
lang: en
lines: ["They Fatal Push my counterless Young Wolf.", "It comes back as what, sizewise?"]
want: {"says": "2/2"}
---
id: r04-052
topic: stack
lang: fr
lines: ["Je joue Dragon shivân", "Léa répond avec Contresort", "il me reste de quoi payer Négation, je peux contrer son contre ?"]
want: {"says": true}
---
id: r04-053
topic: costs
lang: en
lines: ["Both Thalia, Guardian of Thraben and an untapped Trinisphere are on the table. I need how much mana for a Lightning Bolt?"]
want: {"says": 3}
---
id: r04-054
topic: combat
lang: fr
lines: ["Je suis à 11.", "Son Tyran du carnage attaque.", "Je bloque avec mon Araignée géante.", "Il met le minimum sur l'araignée et le reste sur moi.", "Je tombe à combien ?"]
want: {"says": 8}
---
id: r04-055
topic: turn
lang: en
lines: ["how many cards am I allowed to have in my hand at the end of my turn before I must discard"]
want: {"says": 7}
---
id: r04-056
topic: stack
lang: en
lines: ["Do activated abilities that don't make mana use the stack, so that people can respond?"]
want: {"says": true}
---
id: r04-057
topic: stack
lang: fr
lines: ["Mon Mulldrifter s'est fait contrer par Dispersion d'essence, je pioche quand même mes deux cartes ?"]
want: {"says": false}
---
id: r04-058
topic: stack
lang: en
lines: ["Legacy, opp has Chalice of the Void on 2. I cast Abrupt Decay targeting the Chalice. Does it get destroyed?"]
want: {"says": true}
---
id: r04-059
topic: layers
lang: en
lines: ["Coat of Arms is out. I have two 1/1 Goblin tokens and Raj has one 1/1 Goblin token, no other creatures anywhere. What are the stats on Raj's goblin?"]
want: {"says": "3/3"}
---
id: r04-060
topic: stack
lang: en
lines: ["I Stomp their Dark Confidant, they sac it to Village Rites in response", "I put Bonecrusher Giant in exile on an adventure anyway and they called judge", "was I allowed to do that?"]
want: {"says": false}
---
id: r04-061
topic: control
lang: en
lines: ["I used Act of Treason on my opponent's Hill Giant and hit them with it", "then I ended my turn", "who controls the giant now?"]
want: {"says": "Opponent"}
---
id: r04-062
topic: combat
lang: en
lines: ["Lantern guy has Ensnaring Bridge and one card in hand. I've got five in mine.", "Can my Ragavan attack? It's been out since last turn"]
want: {"says": false}
---
id: r04-063
topic: combat
lang: en
lines: ["I play Prey Upon so my Colossal Dreadmaw fights her Typhoid Rats.", "We don't really get how deathtouch works here. What happens?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Colossal Dreadmaw", 1], ["count", "Opponent", "graveyard", "Typhoid Rats", 1]]}
---
id: r04-064
topic: combat
lang: en
lines: ["Four players.", "Lena goaded my Serra Angel with Disrupt Decorum.", "Now it's my turn, the Angel is untapped and nothing stops it attacking any of the other three.", "I want revenge.", "Is attacking Lena with it legal?"]
want: {"says": false}
---
id: r04-065
topic: mana
lang: en
lines: ["With Nyxbloom Ancient under my control, Sol Ring taps for how much?"]
want: {"says": 6}
---
id: r04-066
topic: stack
lang: en
lines: ["He tapped out for Primeval Titan using colored mana from Cavern of Souls naming Giant.", "I cast Mana Leak on it and he can't pay.", "Is the Titan countered?"]
want: {"says": false}
---
id: r04-067
topic: costs
lang: en
lines: ["Shivan Dragon has a 4 and two little fireballs in the corner.", "How many Mountains do I need to tap to play it?"]
want: {"says": 6}
---
id: r04-068
topic: stack
lang: en
lines: ["I cast Divination, Paulo answers with Dovin's Veto", "It says it can't be countered, but may I target the Veto with Narset's Reversal?"]
want: {"says": true}
---
id: r04-069
topic: triggers
lang: en
lines: ["They have Containment Priest and I resolve Spectral Procession.", "Opponent claims my three Spirits get exiled since they weren't cast. True?"]
want: {"says": false}
---
id: r04-070
topic: combat
lang: en
lines: ["Opponent is at 4 and facing my unblocked Questing Beast", "they cast Fog", "is it lethal regardless?"]
want: {"says": true}
---
id: r04-071
topic: combat
lang: en
lines: ["Elvish Mystic and Fyndhorn Elves on my board, then Hoof resolves (Craterhoof Behemoth).", "I attack with only the Behemoth because the elves got tapped for mana.", "No blocks. Damage?"]
want: {"says": 8}
---
id: r04-072
topic: combat
lang: fr
lines: ["Une créature engagée peut-elle être déclarée comme bloqueuse ?"]
want: {"says": false}
---
id: r04-073
topic: combat
lang: en
lines: ["My Craw Wurm attacked and she blocked with Merfolk of the Pearl Trident", "then she used Unsummon on her own merfolk", "so nobody is blocking anymore, does she take the 6?"]
want: {"says": false}
---
id: r04-074
topic: combat
lang: en
lines: ["I'm at 18 life with 9 poison. An animated Inkmoth Nexus hits me unblocked. Is that game over for me?"]
want: {"says": true}
---
id: r04-075
topic: triggers
lang: en
lines: ["Grapeshot with two storm copies while I have Guttersnipe out. Do the copies set off Guttersnipe too?"]
want: {"says": false}
---
id: r04-076
topic: damage
lang: en
lines: ["I blocked his Centaur Courser with my Savannah Lions and the lions died", "after the fight, same turn, I play Shock on the centaur", "does the damage add up and kill it?"]
want: {"says": true}
---
id: r04-077
topic: costs
lang: en
lines: ["My three lands are Urza's Mine, Urza's Power Plant and Urza's Tower, all untapped, no other mana. Opponent has Damping Sphere. Enough for Karn Liberated?"]
want: {"says": false}
---
id: r04-078
topic: tokens
lang: fr
lines: ["J'ai Krenko le caïd depuis deux tours et deux jetons Gobelin", "je l'engage pour sa capacité", "ça me fait combien de gobelins au total, Krenko compris ?"]
want: {"says": 6}
---
id: r04-079
topic: triggers
lang: en
lines: ["Villain hardcasts Phlage from hand for three and aims the trigger at me. I was on 20, so what's my new total even though it gets sacrificed?"]
want: {"says": 17}
---
id: r04-080
topic: triggers
lang: en
lines: ["Two of us left in the pod and Greg has Nekusar, the Mindrazer", "I'm at 21", "he casts Wheel of Fortune", "what do I go down to?"]
want: {"says": 14}
---
id: r04-081
topic: zones
lang: en
lines: ["I had Rancor on my Llanowar Elves since last turn.", "Dev Putrefied the elf.", "Once the dust settles, where's Rancor?"]
want: {"says": "hand"}
---
id: r04-082
topic: targets
lang: en
lines: ["Seedborn Muse is wearing my Lightning Greaves.", "Hugo fires off Blasphemous Act and tells me shroud won't help. Is he right?"]
want: {"says": true}
---
id: r04-083
topic: stack
lang: en
lines: ["Storm count check please.", "First spell of the turn was my Dark Ritual.", "They Spell Pierced it and I paid.", "Then I cast Cabal Ritual.", "Now Tendrils of Agony, everything pointed at them.", "How much life do they lose?"]
want: {"says": 8}
---
id: r04-084
topic: triggers
lang: en
lines: ["this turn I cast Ponder, then Aetherflux Reservoir, then Opt, each one resolving before the next", "how much life did the Reservoir give me in all"]
want: {"says": 3}
---
id: r04-085
topic: zones
lang: en
lines: ["Flashed back Lingering Souls and it got Remanded. Which zone does the card go to?"]
want: {"says": "exile"}
---
id: r04-086
topic: zones
lang: en
lines: ["Their Portable Hole enters and targets my Ledger Shredder.", "While that trigger is waiting I Abrade the Hole.", "Where is Shredder when the stack is empty?"]
want: {"says": "battlefield"}
---
id: r04-087
topic: combat
lang: fr
lines: ["Tour 1, Montagne, Guide gobelin.", "Mon pote me dit que je dois attendre un tour.", "Je peux attaquer direct ?"]
want: {"says": true}
---
id: r04-088
topic: combat
lang: en
lines: ["Between rounds we were wondering, does tapping a blocker after blocks keep it from dealing its combat damage?"]
want: {"says": false}
---
id: r04-089
topic: costs
lang: en
lines: ["I've got 2 creatures, Sam has 4 and Noor has 1. What does Blasphemous Act cost me, in total mana?"]
want: {"says": 2}
---
id: r04-090
topic: lands
lang: en
lines: ["Somebody across the table dropped Urborg, Tomb of Yawgmoth.", "I own a Maze of Ith, untapped, which normally makes no mana at all.", "Can the Maze tap for black now?"]
want: {"says": true}
---
id: r04-091
topic: mana
lang: en
lines: ["I have two Urza's Towers, one Urza's Mine and one Urza's Power Plant.", "Opponent put Spreading Seas on one of the Towers.", "Tapping just the other three lands gives me how much mana?"]
want: {"says": 7}
---
id: r04-092
topic: commander
lang: fr
lines: ["On commence à combien de points de vie en Commander multijoueur ?"]
want: {"says": 40}
---
id: r04-093
topic: triggers
lang: en
lines: ["Opponent started with Leyline of the Void.", "Later they destroy my Arcbound Ravager, which had three counters.", "I wanted to move them onto Ornithopter. Does modular trigger?"]
want: {"says": false}
---
id: r04-094
topic: zones
lang: en
lines: ["My only creature is Blightsteel Colossus (not my commander) and I just got Diabolic Edicted, so where does it wind up?"]
want: {"says": "library"}
---
id: r04-095
topic: zones
lang: en
lines: ["I put Holy Strength on my Savannah Lions.", "The other player did Unsummon on the lions.", "I picked up both cards but maybe that's wrong, where should Holy Strength be?"]
want: {"says": "graveyard"}
---
id: r04-096
topic: combat
lang: en
lines: ["My Grizzly Bears attack and his Centaur Courser blocks them.", "Neither of us plays anything.", "Which creature dies?"]
want: {"says": "Grizzly Bears"}
---
id: r04-097
topic: triggers
lang: en
lines: ["swinging with Sun Titan, Sakura-Tribe Elder in my yard. is Steve a legal thing to bring back with the trigger"]
want: {"says": true}
---
id: r04-098
topic: zones
lang: en
lines: ["Mom cast Anger of the Gods and it killed my Reassembling Skeleton", "where do I put him?"]
want: {"says": "exile"}
---
id: r04-099
topic: triggers
lang: fr
lines: ["Soirée Commander chez Inès, j'ai Artiste de sang et Viscera Seer sur table", "je sacrifie un jeton Gobelin 1/1 au Seer", "l'Artiste se déclenche même pour un jeton ?"]
want: {"says": true}
---
id: r04-100
topic: combat
lang: en
lines: ["hi, total newbie here. can a creature with flying block one that doesn't have flying?"]
want: {"says": true}
---
id: r04-101
topic: replacement
lang: fr
lines: ["Avec Fourneau de Rajh en jeu, ma Foudre fait combien de blessures ?"]
want: {"says": 6}
---
id: r04-102
topic: life
lang: en
lines: ["Commander game, I'm at 40. My Forgotten Ancient has seven +1/+1 counters, that's counting the one from the Swords to Plowshares that Bo just pointed at it. What's my life once Swords resolves?"]
want: {"says": 47}
---
id: r04-103
topic: costs
lang: en
lines: ["At 1 life with no red sources, can I pay life for Gut Shot as a last gasp?"]
want: {"says": false}
---
id: r04-104
topic: targets
lang: en
lines: ["I'm learning with a borrowed deck. Is Vampire Nighthawk something my Doom Blade can destroy?"]
want: {"says": false}
---
id: r04-105
topic: mana
lang: en
lines: ["My lands are Cabal Coffers, Urborg Tomb of Yawgmoth, two Swamps and a Plains.", "When I activate Coffers, how much black does the ability add?"]
want: {"says": 5}
---
id: r04-106
topic: triggers
lang: en
lines: ["I'm at 15 and the opponent has Sheoldred, the Apocalypse", "I Brainstorm in their end step like an idiot", "life total after that?"]
want: {"says": 9}
---
id: r04-107
topic: targets
lang: fr
lines: ["Mon Chevalier noir a la protection contre le blanc.", "En face, Mathieu lance Colère de Dieu.", "Il meurt quand même, mon chevalier ?"]
want: {"says": true}
---
id: r04-108
topic: lands
lang: en
lines: ["Under Blood Moon, does my Steam Vents come in untapped if I don't pay the 2 life?"]
want: {"says": true}
---
id: r04-109
topic: costs
lang: en
lines: ["I'm on exactly 2 life, no lands untapped, hand is Force of Will and Brainstorm. Am I able to Force their Show and Tell?"]
want: {"says": true}
---
id: r04-110
topic: triggers
lang: en
lines: ["On my turn I drew for the turn as usual", "opponent has Narset, Parter of Veils", "then I cast Consider. do I get the card from it?"]
want: {"says": false}
---
id: r04-111
topic: layers
lang: en
lines: ["In my bin: Mishra's Bauble, Consider, Wooded Foothills, Expressive Iteration.", "Opponent is asking the current size of my Dragon's Rage Channeler, what do I tell them?"]
want: {"says": "3/3"}
---
id: r04-112
topic: stack
lang: en
lines: ["Opp controls Teferi, Time Raveler", "I cast Bloodbraid Elf in my main phase and cascade into Lightning Bolt", "do I get to cast the Bolt?"]
want: {"says": false}
---
id: r04-113
topic: costs
lang: en
lines: ["Krosan Grip is on the stack aimed at my Ashnod's Altar", "I'd like to sac Elvish Mystic to the Altar for mana while it's still around", "allowed through split second?"]
want: {"says": true}
---
id: r04-114
topic: counters
lang: fr
lines: ["Mon Frère de bande d'Ajani n'a aucun marqueur et je gagne 3 PV d'un coup avec Hélice d'éclairs dans la tête de l'adversaire. Force et endurance après ça ?"]
want: {"says": "3/3"}
---
id: r04-115
topic: state
lang: en
lines: ["Side event, Legacy. I have Dark Depths with all ten ice counters.", "I sacrifice Vampire Hexmage targeting it.", "Walk me through what happens"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Dark Depths", 1], ["count", "Player", "graveyard", "Vampire Hexmage", 1]]}
---
id: r04-116
topic: replacement
lang: en
lines: ["My board: Pitiless Plunderer, Birds of Paradise", "Their board: Dauthi Voidwalker", "They hit the Birds with Go for the Throat", "Treasure for me or not?"]
want: {"says": false}
---
id: r04-117
topic: tokens
lang: en
lines: ["Had seven lands when Avenger of Zendikar came down and its trigger resolved.", "Afterwards I cast Rampant Growth and fetched a Forest.", "How many Plants do I have now?"]
want: {"says": 7}
---
id: r04-118
topic: combat
lang: en
lines: ["Draft-booster cube at the shop, my Phyrexian Crusader attacks and she shoves Boros Reckoner in front of it. Legal block?"]
want: {"says": false}
---
id: r04-119
topic: stack
lang: en
lines: ["It's Aisha's turn and she's got Grand Abolisher.", "She taps eight for Craterhoof Behemoth.", "I've been holding Counterspell with two Islands up all game, please tell me I can cast it"]
want: {"says": false}
---
id: r04-120
topic: life
lang: en
lines: ["casual 60 card game, both on 20. I control Rhox Faithmender and throw Lightning Helix at my cousin's head. my life total afterwards?"]
want: {"says": 26}
---
id: r04-121
topic: triggers
lang: en
lines: ["Heads up game. I control Grave Pact, Viscera Seer and a 1/1 Thrull token.", "My opponent's only creature is a Grave Titan.", "I sacrifice the Thrull to the Seer. What happens?"]
want: {"says": null, "facts": [["count", "Opponent", "graveyard", "Grave Titan", 1], ["count", "Player", "battlefield", "Viscera Seer", 1]]}
---
id: r04-122
topic: life
lang: en
lines: ["My Vampire Nighthawk attacked and nobody blocked. I had 12 life. With lifelink what do I have now?"]
want: {"says": 14}
---
id: r04-123
topic: commander
lang: fr
lines: ["Kenrith, the Returned King est mon général, déjà lancé deux fois depuis la zone de commandement, et il y est retourné. La troisième me coûte combien de manas ?"]
want: {"says": 9}
---
id: r04-124
topic: state
lang: en
lines: ["Pat cast Dismember on Lou's Hazoret the Fervent.", "Lou left it on the table, and Pat called me over.", "Should Hazoret be in the graveyard?"]
want: {"says": true}
---
id: r04-125
topic: layers
lang: en
lines: ["I have Glorious Anthem on the table and then I play Walking Corpse. The anthem was there first, so how big is the zombie?"]
want: {"says": "3/3"}
---
id: r04-126
topic: state
lang: fr
lines: ["Son Ange de Serra a déjà pris un Choc ce tour-ci.", "Je rajoute Défiguration dessus.", "Est-ce que ça suffit pour le tuer ?"]
want: {"says": true}
---
id: r04-127
topic: mana
lang: fr
lines: ["Mon Archidruide elfe est là depuis le tour dernier, avec trois Elfes de Llanowar à moi et deux elfes chez l'adversaire : il produit combien de mana ?"]
want: {"says": 4}
---
id: r04-128
topic: targets
lang: en
lines: ["I have Thalia, Guardian of Thraben so my opponent paid two for Ponder.", "Does that make it a legal target for my Spell Snare?"]
want: {"says": false}
---
id: r04-129
topic: zones
lang: en
lines: ["I evoke Solitude, pitching Lightning Helix", "it exiles their Murktide Regent", "no blink or anything. where does Solitude itself go?"]
want: {"says": "graveyard"}
---
id: r04-130
topic: combat
lang: en
lines: ["My friend attacks with Air Elemental, which flies.", "I have a Giant Spider, it has a word \"reach\" on it", "is my spider able to block it?"]
want: {"says": true}
---
id: r04-131
topic: triggers
lang: en
lines: ["Forgot about Nate's Torpor Orb and slammed Gray Merchant of Asphodel. Does Gary drain anybody?"]
want: {"says": false}
---
id: r04-132
topic: control
lang: en
lines: ["Opponent owns a Shivan Dragon, I took it with Control Magic", "then I cast Cloudshift on it", "who has the dragon when it comes back?"]
want: {"says": "Player"}
---
id: r04-133
topic: combat
lang: en
lines: ["we are playing with the starter decks and I lost count", "I have 20 life.", "Dad attacks with Grizzly Bears, Hill Giant and Craw Wurm.", "I put my Wall of Stone in front of the wurm.", "How much life will I have left?"]
want: {"says": 15}
---
id: r04-134
topic: stack
lang: en
lines: ["Ade: Demonic Tutor", "Britt: Arcane Denial on the Tutor", "me: Swan Song on the Denial", "everybody passes. which spell resolves first?"]
want: {"says": "Swan Song"}
---
id: r04-135
topic: combat
lang: en
lines: ["Their Goblin Guide is attacking. I played Mutavault on my last turn, it's untapped, and I animate it with another land before blocks. May it block?"]
want: {"says": true}
---
id: r04-136
topic: targets
lang: en
lines: ["can you point a targeted discard spell at an opponent who has hexproof"]
want: {"says": false}
---
id: r04-137
topic: triggers
lang: en
lines: ["Bob flips Force of Will in my upkeep. ouch", "I was at 10 before the Dark Confidant trigger", "what's left?"]
want: {"says": 5}
---
id: r04-138
topic: counters
lang: en
lines: ["Humans deck. Champion of the Parish on board with no counters yet.", "I cast Thalia's Lieutenant and everything resolves.", "How many counters does the Champion have?"]
want: {"says": 2}
---
id: r04-139
topic: combat
lang: en
lines: ["I target my Heartfire Hero (no counters) with Monstrous Rage.", "With the valiant trigger still on the stack, opp casts Cut Down on it.", "Does the mouse die?"]
want: {"says": true}
---
id: r04-140
topic: counters
lang: en
lines: ["Opponent cast Teferi, Hero of Dominaria and plussed him right away.", "After the ability resolved I hit Teferi with Lightning Strike.", "Loyalty now?"]
want: {"says": 2}
---
id: r04-141
topic: turn
lang: en
lines: ["Am I allowed to play my land after combat if I haven't played one yet this turn?"]
want: {"says": true}
---
id: r04-142
topic: stack
lang: en
lines: ["It's my opponent's turn. I cast Opt in their upkeep and it has just finished resolving.", "Who has priority at this point?"]
want: {"says": "Opponent"}
---
id: r04-143
topic: triggers
lang: en
lines: ["Kim Mortifies my Solemn Simulacrum", "I do have Teysa Karlov out and I'll take every draw I can get", "how many cards from sad robot?"]
want: {"says": 2}
---
id: r04-144
topic: abilities
lang: fr
lines: ["Je bloque son Géant des collines avec mon Sakura-Tribe Elder.", "Avant les blessures, j'ai le droit de le sacrifier pour aller chercher un terrain ?"]
want: {"says": true}
---
id: r04-145
topic: targets
lang: fr
lines: ["L'adversaire a un Pisteur invisible, je peux lui coller une Foudre dessus ?"]
want: {"says": false}
---
id: r04-146
topic: triggers
lang: en
lines: ["Equipped Skullclamp to a 1/1 Soldier token and it keeled over immediately.", "Tokens don't really stay in the graveyard though, so does the Clamp still trigger?"]
want: {"says": true}
---
id: r04-147
topic: combat
lang: en
lines: ["I attacked with Serra Angel on my turn and didn't tap her because of vigilance.", "Now my son is attacking with Hill Giant.", "Is it ok for her to block too?"]
want: {"says": true}
---
id: r04-148
topic: layers
lang: fr
lines: ["J'ai lancé Croissance gigantesque sur ma Guivre vorace", "une fois résolue, il lui met Turn to Frog", "elle fait quelle taille maintenant ?"]
want: {"says": "4/4"}
---
id: r04-149
topic: turn
lang: en
lines: ["Quick one for the judges: do players get priority during the untap step?"]
want: {"says": false}
---
id: r04-150
topic: combat
lang: en
lines: ["Colossal Dreadmaw carrying Basilisk Collar attacks.", "Fiona double blocks with Wall of Omens and a 1/1 Spirit token.", "I put 1 on each blocker and the rest on her.", "How much life do I gain?"]
want: {"says": 6}
---
id: r04-151
topic: damage
lang: en
lines: ["I tap all 5 of my Mountains to play Blaze on my friend, with X as big as I can make it", "how much damage does he get?"]
want: {"says": 4}
---
id: r04-152
topic: combat
lang: en
lines: ["the Boggart Brute coming at me has menace", "all I have is one Wall of Wood", "am I alowed to block with it"]
want: {"says": false}
---
id: r04-153
topic: stack
lang: en
lines: ["My Sterling Grove gives my Sylvan Library shroud. Bea overloads Cyclonic Rift. Does the Library stay on the battlefield?"]
want: {"says": false}
---
id: r04-154
topic: counters
lang: en
lines: ["Walking Ballista for X=3 with Hardened Scales already out, comes in with how many counters?"]
want: {"says": 4}
---
id: r04-155
topic: combat
lang: en
lines: ["Can I choose to attack my opponent's creature directly instead of the player?"]
want: {"says": false}
---
id: r04-156
topic: triggers
lang: en
lines: ["Thassa's Oracle enters, zero cards in my library, no other permanents but lands", "they Bolt the Oracle with the trigger on the stack", "so devotion is 0. still a win for me?"]
want: {"says": true}
---
id: r04-157
topic: timing
lang: en
lines: ["It's my friend's turn and he is attacking me. I have five Mountains untapped, could I play Lava Axe at him now?"]
want: {"says": false}
---
id: r04-158
topic: combat
lang: en
lines: ["Attacked by Ghalta, Primal Hunger while sitting at 5 life", "didn't block, cast Teferi's Protection before damage and it resolved", "does the hit kill me?"]
want: {"says": false, "facts": [["life", "Player", 5]]}
---
id: r04-159
topic: combat
lang: en
lines: ["Second game ever! My Youthful Knight has first strike and got blocked by a Goblin Piker. Does my knight live?"]
want: {"says": true}
---
id: r04-160
topic: replacement
lang: en
lines: ["How many goblins does Hordeling Outburst make when I've got both Parallel Lives and Anointed Procession?"]
want: {"says": 12}
---
id: r04-161
topic: lands
lang: fr
lines: ["tournoi du vendredi, petite question", "j'ai joué Étendues sauvages en évolution ce tour et je l'ai craquée pour une Forêt", "est-ce que je peux encore poser une Plaine de ma main ?"]
want: {"says": false}
---
id: r04-162
topic: stack
lang: en
lines: ["Round 2, my opponent's Pithing Needle names Llanowar Elves.", "Mine has been out since turn one.", "Tapping it for G is still legal, correct?"]
want: {"says": true}
---
id: r04-163
topic: layers
lang: en
lines: ["finally stuck Song of the Dryads on Omar's Elesh Norn, Grand Cenobite", "next I play Llanowar Elves", "will the elf die when it lands?"]
want: {"says": false}
---
id: r04-164
topic: abilities
lang: en
lines: ["Sorry if this is dumb, I only just cast Mogg Fanatic this turn, can I sacrifice it for the damage already?"]
want: {"says": true}
---
id: r04-165
topic: triggers
lang: en
lines: ["Mel has Smothering Tithe. I resolved Harmonize and paid for nothing.", "She took three Treasures, I thought it'd be one because it's one spell. Is she correct?"]
want: {"says": true}
---
id: r04-166
topic: copies
lang: en
lines: ["Uncle Rob's Serra Angel has Holy Strength on it and a +1/+1 counter", "I play Clone and copy her", "power and toughness of mine?"]
want: {"says": "4/4"}
---
id: r04-167
topic: zones
lang: fr
lines: ["Mon Ange de Serra est au cimetière.", "Je joue Fossoyeur et je le cible avec la capacité, je choisis de le récupérer.", "Il va dans quelle zone, l'ange ?"]
want: {"says": "hand"}
---
id: r04-168
topic: stack
lang: fr
lines: ["Paul lance Choc sur mes Elfes de Llanowar", "moi je réponds Croissance gigantesque", "c'est quoi qui se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r04-169
topic: zones
lang: fr
lines: ["Chemin vers l'exil sur son Colosse de sombracier indestructible, ça marche ?"]
want: {"says": true}
---
id: r04-170
topic: stack
lang: en
lines: ["My opponent put down an Island and I tried to use Cancel on it.", "Does that work?"]
want: {"says": false}
---
id: r04-171
topic: stack
lang: fr
lines: ["Il engage son Sorcier sybarite pour faire 1 à mes Elfes de Llanowar", "en réponse je détruis le sorcier avec Terreur", "du coup mes elfes survivent ?"]
want: {"says": false}
---
id: r04-172
topic: life
lang: fr
lines: ["J'étais à 18 quand j'ai joué Thragtusk, sa capacité s'est résolue.", "Ensuite Chloé l'a renvoyé dans ma main avec Désinvocation.", "Il me reste combien de points de vie ?"]
want: {"says": 23}
---
id: r04-173
topic: turn
lang: en
lines: ["Last turn I played Titanic Growth on my Bear Cub", "now it is my brothers turn", "what are the bear's numbers?"]
want: {"says": "2/2"}
---
id: r04-174
topic: zones
lang: en
lines: ["Where does an instant card go after I've used it?"]
want: {"says": "graveyard"}
---
id: r04-175
topic: counters
lang: en
lines: ["Cathars' Crusade math, sorry. Empty board apart from the Crusade, I cast Raise the Alarm. Each soldier ends up how big?"]
want: {"says": "3/3"}
---
id: r04-176
topic: zones
lang: en
lines: ["Vic cast Reanimate on the Sheoldred, Whispering One in his graveyard, and I ate it with Scavenging Ooze in response.", "I say he still has to lose the 7 life. Am I right?"]
want: {"says": false}
---
id: r04-177
topic: mana
lang: en
lines: ["I played a Forest and used it for Llanowar Elves.", "Then I wanted to tap the elves for mana right away and my girlfriend said no.", "Can I?"]
want: {"says": false}
---
id: r04-178
topic: commander
lang: en
lines: ["Could a commander that gets milled into the graveyard be moved to the command zone?"]
want: {"says": true}
---
id: r04-179
topic: costs
lang: en
lines: ["If I delve away five cards for Gurmag Angler, how much actual mana is left to pay?"]
want: {"says": 2}
---
id: r04-180
topic: combat
lang: en
lines: ["Can two of my creatures gang up and block the same attacker?"]
want: {"says": true}
---
id: r04-181
topic: combat
lang: en
lines: ["I control Hellrider (staying home) and attack with just Kaalia of the Vast", "her trigger puts Balefire Dragon in from my hand tapped and attacking", "Hellrider pinged once for Kaalia. does it trigger for the dragon as well?"]
want: {"says": false}
---
id: r04-182
topic: control
lang: en
lines: ["If I Beast Within my opponent's Gilded Lotus, who gets the 3/3?"]
want: {"says": "Opponent"}
---
id: r04-183
topic: costs
lang: en
lines: ["My main phase, I'm at 9, Bolas's Citadel on board, Sol Ring is the top card of my deck and I have zero mana. Any way I'm allowed to cast it?"]
want: {"says": true}
---
id: r04-184
topic: combat
lang: en
lines: ["My Reality Smasher is blocked by a 2/2 Zombie token. What's the most I can trample over for?"]
want: {"says": 3}
---
id: r04-185
topic: combat
lang: en
lines: ["Sealed. Fencing Ace holding a Short Sword gets through unblocked, for how much altogether?"]
want: {"says": 4}
---
id: r04-186
topic: commander
lang: en
lines: ["Meren of Clan Nel Toth is waiting in my command zone, I've got plenty of mana, and the guy to my left controls Drannith Magistrate. Is casting her an option?"]
want: {"says": false}
---
id: r04-187
topic: replacement
lang: en
lines: ["Kitchen table game that went on forever, my library is literally empty", "Lab Maniac is on my side of the battlefield", "I untap and go to draw for the turn. Do I win?"]
want: {"says": true}
---
id: r04-188
topic: layers
lang: en
lines: ["My Terastodon got elked by Kenrith's Transformation.", "It has one +1/+1 counter, and I also control Mirari's Wake.", "What size is the poor thing?"]
want: {"says": "5/5"}
---
id: r04-189
topic: stack
lang: en
lines: ["I put Mutagenic Growth on Glistener Elf and my opponent responds with Lightning Bolt on the Elf, so which card resolves first?"]
want: {"says": "Lightning Bolt"}
---
id: r04-190
topic: control
lang: en
lines: ["Sunday game with my wife, she has a Wurmcoil Engine", "I've got Carrion Feeder", "I borrow the Wurmcoil with Act of Treason", "then sacrifice it to the Feeder before the turn ends", "Am I the one who gets the two wurm tokens?"]
want: {"says": true}
---
id: r04-191
topic: mana
lang: en
lines: ["if I tap lands and dont spend the mana, do I get to keep it for my next turn?"]
want: {"says": false}
---
id: r04-192
topic: zones
lang: en
lines: ["My Kitchen Finks already persisted once and has the -1/-1 counter.", "Now it eats a Lightning Helix.", "Does it come back a second time?"]
want: {"says": false}
---
id: r04-193
topic: zones
lang: en
lines: ["Colin casts Farewell, creatures mode only", "I respond w/ Heroic Intervention", "does my Tireless Provisioner stick around?"]
want: {"says": false}
---
id: r04-194
topic: abilities
lang: en
lines: ["My sister put Pacifism on my Prodigal Pyromancer, who I've had for several turns.", "Can he still tap to do his 1 damage thing?"]
want: {"says": true}
---
id: r04-195
topic: targets
lang: en
lines: ["Jules has Swiftfoot Boots on a Consecrated Sphinx and the whole table is begging me to deal with it. can I Pongify the sphinx"]
want: {"says": false}
---
id: r04-196
topic: combat
lang: en
lines: ["Ian's hiding behind Propaganda and also controls Garruk Wildspeaker", "All my lands are tapped. Beast Whisperer has been mine for ages and is untapped", "Can I send it at Garruk without paying?"]
want: {"says": true}
---
id: r04-197
topic: combat
lang: fr
lines: ["Est-ce qu'une créature qui vient d'arriver en jeu a le droit de bloquer ?"]
want: {"says": true}
---
id: r04-198
topic: combat
lang: en
lines: ["Played Smuggler's Copter this turn and crewed it with a Thraben Inspector from last turn. Is the Copter allowed to attack?"]
want: {"says": false}
---
id: r04-199
topic: commander
lang: en
lines: ["Muldrotha, the Gravetide is my commander, been cast from the command zone once already and is back there", "I've got a Jet Medallion now", "total mana for the recast?"]
want: {"says": 7}
---
id: r04-200
topic: turn
lang: en
lines: ["In a two-player match, does the player on the draw get a card in their first draw step?"]
want: {"says": true}
