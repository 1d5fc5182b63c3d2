# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r03-001
topic: triggers
lang: fr
lines: ["J'ai une Garde des âmes en jeu", "en face il pose des Grizzlis", "est-ce que je gagne 1 PV alors que c'est pas ma créature ?"]
want: {"says": true}
---
id: r03-002
topic: mana
lang: en
lines: ["My lands are Cabal Coffers, Urborg Tomb of Yawgmoth and three Swamps, that's all", "when I activate Coffers how much black does it add?"]
want: {"says": 5}
---
id: r03-003
topic: layers
lang: en
lines: ["Last turn I used Titanic Growth on my Walking Corpse.", "It's a new turn now.", "How big is he?"]
want: {"says": "2/2"}
---
id: r03-004
topic: combat
lang: en
lines: ["Gisela, Blade of Goldnight stays home on my side while my Colossal Dreadmaw attacks Noor.", "No blocks.", "Noor's taking how much?"]
want: {"says": 12}
---
id: r03-005
topic: stack
lang: en
lines: ["Grandpa's Shivan Dragon has been on the table since last turn.", "I just drew Cancel!", "Can I use it to get rid of the dragon?"]
want: {"says": false}
---
id: r03-006
topic: combat
lang: en
lines: ["Precombat main I put Might of Old Krosa on my Glistener Elf", "swing, no block", "opp had zero poison before", "how many poison counters are they on now?"]
want: {"says": 5}
---
id: r03-007
topic: zones
lang: fr
lines: ["Un sort de créature contrecarré, il va où ?"]
want: {"says": "graveyard"}
---
id: r03-008
topic: combat
lang: en
lines: ["A Craw Wurm attacks me and I put my Llanowar Elves in the way.", "The wurm has 6 power and the elf only 1 toughness, so how much gets through to me?"]
want: {"says": 0}
---
id: r03-009
topic: triggers
lang: en
lines: ["Opponent casts Vapor Snag on my Thragtusk while I'm at 13, walk me through what happens"]
want: {"facts": [["life", "Player", 12], ["count", "Player", "hand", "Thragtusk", 1]]}
---
id: r03-010
topic: state
lang: en
lines: ["Will Dismember take out Hazoret the Fervent even though she's indestructable?"]
want: {"says": true}
---
id: r03-011
topic: mana
lang: fr
lines: ["Je contrôle un Archidruide elfe depuis deux tours et deux Elfes de Llanowar.", "J'engage l'archidruide, il produit combien de manas ?"]
want: {"says": 3}
---
id: r03-012
topic: replacement
lang: en
lines: ["Kitchen table, I'm on 9 poison and I have Solemnity", "my roommate's Glistener Elf gets through unblocked", "is that game over for me?"]
want: {"says": false}
---
id: r03-013
topic: replacement
lang: fr
lines: ["Maxime contrôle Érébos, dieu des morts.", "Je lui envoie une Hélice d'éclairs dans la tête.", "Est-ce que je gagne des points de vie ?"]
want: {"says": false}
---
id: r03-014
topic: zones
lang: en
lines: ["My Siege Rhino got hit by Memory Lapse, where do I put it?"]
want: {"says": "library"}
---
id: r03-015
topic: zones
lang: en
lines: ["Where does my Cultivate go after resolving if Bree has Dauthi Voidwalker?"]
want: {"says": "exile"}
---
id: r03-016
topic: lands
lang: fr
lines: ["Petite question de débutant : est-ce qu'on peut contrecarrer un terrain ?"]
want: {"says": false}
---
id: r03-017
topic: layers
lang: en
lines: ["under blood moon does my breeding pool tap for red"]
want: {"says": true}
---
id: r03-018
topic: combat
lang: fr
lines: ["j'ai mis Croissance gigantesque sur mon Mur d'augures donc il a 3 de force", "du coup je peux taper avec en attaque ?"]
want: {"says": false}
---
id: r03-019
topic: damage
lang: en
lines: ["hi! second game ever", "my Grizzly Bears attacked and her Hill Giant blocked", "after combat, same turn, I play Shock on the Giant", "does the damage add up so it dies?"]
want: {"says": true}
---
id: r03-020
topic: layers
lang: en
lines: ["Coat of Arms is making our heads hurt. I own it.", "Only creatures around: my Raging Goblin, my one Goblin token and Zack's two Goblin tokens.", "Stats on the Raging Goblin?"]
want: {"says": "4/4"}
---
id: r03-021
topic: triggers
lang: en
lines: ["I have Swiftspear, cast Lava Spike at my opp", "they Spell Pierce and I can't pay", "do I keep the prowess bonus?"]
want: {"says": true}
---
id: r03-022
topic: costs
lang: en
lines: ["I'm down to 1 life, plenty of mana, Mulldrifter in the bin.", "Can I activate Phyrexian Reclamation to get it back and go out in style?"]
want: {"says": false}
---
id: r03-023
topic: replacement
lang: en
lines: ["I'm on 12 and cast Chaplain's Blessing, totally forgetting my opponent's Tainted Remedy. What happens now?"]
want: {"facts": [["life", "Player", 7]]}
---
id: r03-024
topic: combat
lang: en
lines: ["I come from Hearthstone. Can you attack a specific creature in this game?"]
want: {"says": false}
---
id: r03-025
topic: keywords
lang: en
lines: ["overloaded Vandalblast from the guy on my left, do I lose my Darksteel Ingot"]
want: {"says": false}
---
id: r03-026
topic: triggers
lang: en
lines: ["young pyromancer on board, I play Mishra's Bauble, elemental or no?"]
want: {"says": false}
---
id: r03-027
topic: stack
lang: en
lines: ["Someone's Krosan Grip is on the stack aimed at my Ashnod's Altar. Can I still sac my Grizzly Bears to the Altar before it goes?"]
want: {"says": true}
---
id: r03-028
topic: combat
lang: en
lines: ["Opponent's on 17 with no creatures.", "I attack with Monastery Swiftspear.", "Lightning Bolt their face.", "Then Boros Charm giving Swiftspear double strike.", "Damage happens.", "What are they at?"]
want: {"says": 8}
---
id: r03-029
topic: stack
lang: fr
lines: ["je lance Foudre sur Hugo, il répond avec Contresort", "j'ai moi aussi un Contresort en main et deux Îles dégagées", "j'ai le droit de contrer le sien ?"]
want: {"says": true}
---
id: r03-030
topic: triggers
lang: en
lines: ["Kim controls Sheoldred, the Apocalypse", "I Demonic Tutor for a card", "she tells me to lose 2 since a card went from library to hand. Is that correct?"]
want: {"says": false}
---
id: r03-031
topic: layers
lang: fr
lines: ["Quelle taille fait mon Ange de Serra avec un marqueur +1/+1 et mon Antienne glorieuse en jeu ?"]
want: {"says": "6/6"}
---
id: r03-032
topic: keywords
lang: fr
lines: ["Camille veut lancer Homicide sur mon Chevalier blanc, c'est légal ça ?"]
want: {"says": false}
---
id: r03-033
topic: life
lang: en
lines: ["I was at 21 when my Ghalta, Primal Hunger ate a Swords to Plowshares. What's my life total now?"]
want: {"says": 33}
---
id: r03-034
topic: combat
lang: en
lines: ["Goblin Piker blocks my Youthful Knight, and both are 2/1. Does my knight die too?"]
want: {"says": false}
---
id: r03-035
topic: mana
lang: en
lines: ["How much mana do Urza's Mine, Urza's Tower and Urza's Power Plant make when I tap all three?"]
want: {"says": 7}
---
id: r03-036
topic: targets
lang: fr
lines: ["Lame du destin peut cibler le Faucon de nuit vampire de mon adversaire ou pas ?"]
want: {"says": false}
---
id: r03-037
topic: mana
lang: en
lines: ["Does Arcane Signet still tap for mana under an opponent's Collector Ouphe?"]
want: {"says": false}
---
id: r03-038
topic: triggers
lang: en
lines: ["Opponent's Hangarback Walker has 3 counters, I have Leyline of the Void and I Push it. Do they get any Thopters?"]
want: {"says": false}
---
id: r03-039
topic: combat
lang: en
lines: ["I attacked with Serra Angel on my turn.", "Now it's my girlfriend's turn and she attacks with a 2/2.", "Does my Angel get to block as well?"]
want: {"says": true}
---
id: r03-040
topic: combat
lang: en
lines: ["Draft. My Colossal Dreadmaw is blocked by Wall of Omens.", "I Shock the Wall before damage.", "What's the most I can trample through for?"]
want: {"says": 4}
---
id: r03-041
topic: zones
lang: en
lines: ["My Air Elemental has my Holy Strength on it.", "The other player uses Unsummon on the elemental.", "I don't get it, what happens to my cards?"]
want: {"facts": [["count", "Player", "hand", "Air Elemental", 1], ["count", "Player", "graveyard", "Holy Strength", 1]]}
---
id: r03-042
topic: control
lang: fr
lines: ["J'ai piqué le Géant des collines de mon adversaire avec Acte de trahison", "mon tour est fini, c'est son entretien", "qui contrôle le géant maintenant ?"]
want: {"says": "Opponent"}
---
id: r03-043
topic: life
lang: en
lines: ["If I'm still at the full 20 and play Revitalize what does my life become?"]
want: {"says": 23}
---
id: r03-044
topic: damage
lang: en
lines: ["Does damage on a creature carry over into the next turn?"]
want: {"says": false}
---
id: r03-045
topic: combat
lang: en
lines: ["can tapped creatures block"]
want: {"says": false}
---
id: r03-046
topic: layers
lang: en
lines: ["I stuck Holy Strength on Centaur Courser, what are its numbers now?"]
want: {"says": "4/5"}
---
id: r03-047
topic: combat
lang: en
lines: ["Prodigal Pyromancer has been on my side for ages and is carrying Basilisk Collar. One ping at my brother's Colossal Dreadmaw, is that enough to kill it?"]
want: {"says": true}
---
id: r03-048
topic: zones
lang: en
lines: ["I cast Rancor targeting my Llanowar Elves.", "Opponent Shocks the Elves in response.", "Where does Rancor wind up?"]
want: {"says": "graveyard"}
---
id: r03-049
topic: triggers
lang: en
lines: ["Burn mirror, game 3, people watching", "I'm at 2, he's at 3", "he controls Eidolon of the Great Revel", "I Bolt his face", "do I die before my Bolt resolves?"]
want: {"says": true}
---
id: r03-050
topic: turn
lang: fr
lines: ["on pioche combien de cartes en début de partie ?"]
want: {"says": 7}
---
id: r03-051
topic: mana
lang: en
lines: ["Would Pithing Needle naming Llanowar Elves stop them tapping for G?"]
want: {"says": false}
---
id: r03-052
topic: combat
lang: fr
lines: ["Une créature avec le vol peut-elle bloquer une créature sans le vol ?"]
want: {"says": true}
---
id: r03-053
topic: turn
lang: en
lines: ["How many cards are you allowed to keep in your hand at the end of your turn?"]
want: {"says": 7}
---
id: r03-054
topic: combat
lang: en
lines: ["I'm on 10 and my friend is on 16.", "My Vampire Nighthawk hits him, he didn't block.", "What number goes on my life counter?"]
want: {"says": 12}
---
id: r03-055
topic: combat
lang: en
lines: ["Can two creatures gang up and block the same attacker?"]
want: {"says": true}
---
id: r03-056
topic: stack
lang: en
lines: ["My opponent paid two for Lightning Bolt because of my Thalia, Guardian of Thraben. Does that let me Spell Snare it?"]
want: {"says": false}
---
id: r03-057
topic: tokens
lang: en
lines: ["tried to be cute and Ephemerate my 4/4 Angel token to dodge removal... does the token come back?"]
want: {"says": false}
---
id: r03-058
topic: stack
lang: fr
lines: ["Sur mes Grizzlis je joue Croissance gigantesque, et Nico réagit avec Choc dessus. Quel sort se résout en premier ?"]
want: {"says": "Shock"}
---
id: r03-059
topic: state
lang: en
lines: ["Theo's at -6 life and only hanging on thanks to Platinum Angel", "I topdeck Beast Within and hit the Angel", "does he lose on the spot?"]
want: {"says": true}
---
id: r03-060
topic: keywords
lang: en
lines: ["Pizza's here so quick one.", "Raj resolved Blasphemous Act, and I have a Kor Firewalker.", "He says pro red is useless because it doesn't target.", "Is my Firewalker dead?"]
want: {"says": false}
---
id: r03-061
topic: triggers
lang: en
lines: ["Zulaport Cutthroat was the only creature I had left when Damnation resolved, does it trigger off its own death?"]
want: {"says": true}
---
id: r03-062
topic: mana
lang: en
lines: ["I just now cast Llanowar Elves.", "Do they give me mana this same turn if I tap them?"]
want: {"says": false}
---
id: r03-063
topic: costs
lang: en
lines: ["I sacrificed Gravecrawler to cast Village Rites and it got Counterspelled. My friend thinks I get the Gravecrawler back on the battlefield since the spell never happened. Is she right?"]
want: {"says": false}
---
id: r03-064
topic: triggers
lang: en
lines: ["Kaalia of the Vast attacks Sam", "with her trigger I put Hellkite Charger in tapped and attacking", "will the Charger's own \"whenever this attacks\" go off?"]
want: {"says": false}
---
id: r03-065
topic: triggers
lang: en
lines: ["Nadia has Smothering Tithe.", "I resolve Divination and refuse to pay for anything because I'm broke.", "She's grabbing two Treasures, is she right?"]
want: {"says": true}
---
id: r03-066
topic: control
lang: en
lines: ["In my first main phase I stole Dad's Shivan Dragon using Control Magic.", "It's untapped and he's had it for three turns, so may I attack with it right away?"]
want: {"says": false}
---
id: r03-067
topic: keywords
lang: en
lines: ["so Greg overloads Cyclonic Rift", "I respond with Heroic Intervention, feeling like a genius", "does my Craterhoof Behemoth get bounced anyway?"]
want: {"says": true}
---
id: r03-068
topic: control
lang: en
lines: ["My opponent took my Sun Titan with Mind Control.", "Next turn I tap Homeward Path for its second ability.", "The aura's still on there though. Who controls the Titan?"]
want: {"says": "Player"}
---
id: r03-069
topic: graveyard
lang: en
lines: ["They boarded in Grafdigger's Cage and it's on the battlefield.", "Can Raise Dead still get Tarmogoyf from my graveyard to my hand?"]
want: {"says": true}
---
id: r03-070
topic: layers
lang: en
lines: ["What's the power and toughness of my Sun Titan holding Sword of Fire and Ice once somebody enchants it with Kenrith's Transformation?"]
want: {"says": "5/5"}
---
id: r03-071
topic: graveyard
lang: en
lines: ["Opponent's draw step. I flash in Snapcaster Mage and target the Thoughtseize in my graveyard.", "Got a Swamp spare. Can I flash it back right now?"]
want: {"says": false}
---
id: r03-072
topic: damage
lang: en
lines: ["My graveyard is Mishra's Bauble, Steam Vents, Consider and Ragavan.", "Unholy Heat on Primeval Titan deals how much?"]
want: {"says": 6}
---
id: r03-073
topic: discard
lang: en
lines: ["My Inquisition of Kozilek reveals Siege Rhino, Forest, Tarmogoyf and Force of Will.", "Which card am I able to take?"]
want: {"says": "Tarmogoyf"}
---
id: r03-074
topic: replacement
lang: fr
lines: ["Avec ma Saison de dédoublement sur le champ de bataille, Chair à dragon me donne combien de gobelins ?"]
want: {"says": 4}
---
id: r03-075
topic: counters
lang: en
lines: ["I sink four mana into casting Walking Ballista.", "How many +1/+1 counters does it enter with?"]
want: {"says": 2}
---
id: r03-076
topic: multiplayer
lang: en
lines: ["Four player pod, everybody above 20 life, I Exsanguinate for X=5. How much life do I gain?"]
want: {"says": 15}
---
id: r03-077
topic: triggers
lang: en
lines: ["Commander game, opponent is on 30 with three 1/1 Saproling tokens", "I drop Massacre Wurm", "what happens?"]
want: {"facts": [["life", "Opponent", 24]]}
---
id: r03-078
topic: tokens
lang: en
lines: ["With Monastery Mentor out I went Ponder, Lotus Petal, Delver of Secrets.", "I lost track, how many Monks does that make?"]
want: {"says": 2}
---
id: r03-079
topic: triggers
lang: fr
lines: ["Si je sacrifie un jeton Soldat à mon Viscera Seer, mon Artiste de sang se déclenche ?"]
want: {"says": true}
---
id: r03-080
topic: keywords
lang: en
lines: ["my buddy swears his Gishath is safe from everything cause it's wearing Lightning Greaves", "i untap and slam Wrath of God", "dino dies, yeah?"]
want: {"says": true}
---
id: r03-081
topic: keywords
lang: en
lines: ["Their lone creature is Tolarian Terror. I've exactly two lands and cast Sheoldred's Edict, nontoken creature mode. Does the Terror die without me paying ward?"]
want: {"says": true}
---
id: r03-082
topic: stack
lang: en
lines: ["I cast Stomp on their Llanowar Elves", "they answer with Vines of Vastwood on the Elves, unkicked", "does my Bonecrusher Giant still go on its adventure in exile?"]
want: {"says": false}
---
id: r03-083
topic: triggers
lang: en
lines: ["Started my turn at 10 life with Aetherflux Reservoir already there.", "Cast Ornithopter, let everything resolve, then Sol Ring, same thing, then Memnite.", "Where's my life at?"]
want: {"says": 16}
---
id: r03-084
topic: stack
lang: en
lines: ["Chris casts Esper Sentinel and Abby wants to Negate it on the grounds that it's an artifact. Legal?"]
want: {"says": false}
---
id: r03-085
topic: keywords
lang: fr
lines: ["Retour au pays sur le Colosse de sombracier adverse, ça l'exile bien malgré l'indestructible ?"]
want: {"says": true}
---
id: r03-086
topic: commander
lang: fr
lines: ["Partie de Commander, il me reste 27 points de vie.", "Le commandant de Léa, Zur l'enchanteur, m'a déjà mis 20 blessures de combat.", "Zur m'attaque encore et je ne bloque pas.", "J'ai perdu ?"]
want: {"says": true}
---
id: r03-087
topic: layers
lang: en
lines: ["If I pay 8 life into Toxic Deluge, will that get rid of Avacyn, Angel of Hope? I'm at 31 so I can afford it"]
want: {"says": true}
---
id: r03-088
topic: keywords
lang: en
lines: ["My Gladecover Scout says hexproof.", "I want to use my Giant Growth on it, is that permitted?"]
want: {"says": true}
---
id: r03-089
topic: keywords
lang: en
lines: ["Yawg matchup", "I Fatal Push their counterless Young Wolf", "how big is the wolf when it's all done"]
want: {"says": "2/2"}
---
id: r03-090
topic: lands
lang: en
lines: ["Learning from a starter kit with no rulebook.", "How many lands can a player put down per turn?"]
want: {"says": 1}
---
id: r03-091
topic: layers
lang: en
lines: ["I have Llanowar Elves, Elvish Mystic and Birds of Paradise.", "HOOF. Craterhoof Behemoth resolves, trigger too.", "What size is the Mystic?"]
want: {"says": "5/5"}
---
id: r03-092
topic: zones
lang: fr
lines: ["Il avait exilé mon Ange de Serra avec Cercle de l'oubli.", "Deux tours plus tard je casse le Cercle avec Désenchantement.", "L'ange se retrouve dans quelle zone ?"]
want: {"says": "battlefield"}
---
id: r03-093
topic: damage
lang: en
lines: ["Opp's lands are two Volcanic Island, a Wasteland and a basic Island.", "Price of Progress resolves, how much does it deal to them?"]
want: {"says": 6}
---
id: r03-094
topic: storm
lang: en
lines: ["This turn: I cast Pyretic Ritual, then Manamorphose", "opp cast an Opt somewhere in there", "now Grapeshot, everything at their face", "total damage?"]
want: {"says": 4}
---
id: r03-095
topic: commander
lang: en
lines: ["Coming back to EDH after ten years. If an effect would shuffle a commander into its owner's library, may they put it in the command zone instead?"]
want: {"says": true}
---
id: r03-096
topic: timing
lang: en
lines: ["While my cousin is attacking me, could I finish him off with Lava Axe? I've got five Mountains untapped."]
want: {"says": false}
---
id: r03-097
topic: state
lang: en
lines: ["Really long game, my deck has no cards left and my draw step just came. I've 14 life and my opponent has 2. Who's the winner?"]
want: {"says": "Opponent"}
---
id: r03-098
topic: combat
lang: en
lines: ["sorry if this is dumb, is a creature allowed to block when its owner only just played it the turn before and it's still \"summoning sick\"?"]
want: {"says": true}
---
id: r03-099
topic: planeswalkers
lang: en
lines: ["Is it ever normal to use a planeswalker's plus in first main and then its minus in second main of the same turn, with no other effects around?"]
want: {"says": false}
---
id: r03-100
topic: turn
lang: en
lines: ["In a 1v1 tournament match, does the player on the play draw on turn one?"]
want: {"says": false}
---
id: r03-101
topic: zones
lang: en
lines: ["Lena wiped the little guys with Anger of the Gods", "my Reassembling Skeleton was one of them", "which pile does he belong in?"]
want: {"says": "exile"}
---
id: r03-102
topic: triggers
lang: en
lines: ["Board was my Blood Artist, my Llanowar Elves and Hana's Serra Angel.", "Hana fired off Day of Judgment.", "How many Blood Artist triggers should I have gotten?"]
want: {"says": 3}
---
id: r03-103
topic: keywords
lang: en
lines: ["Fresh Kitchen Finks, no counters", "gets Helixed by my opponent", "it comes back, correct?"]
want: {"says": true}
---
id: r03-104
topic: timing
lang: en
lines: ["It's Mia's turn and she controls Grand Abolisher.", "I'm holding Swords to Plowshares with a Plains up.", "Could I exile the Abolisher during her end step?"]
want: {"says": false}
---
id: r03-105
topic: layers
lang: en
lines: ["Graveyards have just a land and a sorcery between them, so their Goyf is a 2/3.", "I cast Lightning Bolt on it.", "Dead Goyf?"]
want: {"says": false}
---
id: r03-106
topic: combat
lang: en
lines: ["Pete's swinging at me with Uril, the Miststalker. Does my Maze of Ith get to target it?"]
want: {"says": false}
---
id: r03-107
topic: triggers
lang: en
lines: ["Pulled Gary (Gray Merchant of Asphodel) out of my graveyard with Reanimate.", "Table says no drain since I didn't cast him.", "Does his ability trigger?"]
want: {"says": true}
---
id: r03-108
topic: timing
lang: en
lines: ["Across from me: Teferi, Time Raveler.", "On my side: an untapped Aether Vial on 2.", "During their end step may I activate Vial?"]
want: {"says": true}
---
id: r03-109
topic: combat
lang: en
lines: ["Villain animates Mutavault and attacks. I Lightning Strike it. Does the land actually go to the graveyard?"]
want: {"says": true}
---
id: r03-110
topic: costs
lang: en
lines: ["I have 2 creatures, Ana has 4 and Joel has 1. How much mana does Blasphemous Act cost me?"]
want: {"says": 2}
---
id: r03-111
topic: combat
lang: en
lines: ["I'm at 4 and facing an attacking Questing Beast, no blockers", "I cast Fog", "opp says I'm dead anyway", "is he right?"]
want: {"says": true}
---
id: r03-112
topic: planeswalkers
lang: en
lines: ["Liliana of the Veil just resolved in my main phase, stack's empty. Is it OK to -2 her straight away?"]
want: {"says": true}
---
id: r03-113
topic: triggers
lang: en
lines: ["Got Beast Whisperer on the battlefield", "cast Raise the Alarm, two soldiers show up", "any cards drawn from the Whisperer for those?"]
want: {"says": false}
---
id: r03-114
topic: stack
lang: en
lines: ["Judge! I cracked Bloodstained Mire this turn and then cast Fatal Push on their Sheoldred, the Apocalypse. Does she die?"]
want: {"says": true}
---
id: r03-115
topic: stack
lang: en
lines: ["I cast The One Ring", "opp taps out for Dovin's Veto", "I Mana Leak the Veto", "they obviously can't pay 3", "so does my Ring resolve?"]
want: {"says": false}
---
id: r03-116
topic: stack
lang: en
lines: ["Opponent sacrificed Polluted Delta to search. Is that ability a legal target for Stifle?"]
want: {"says": true}
---
id: r03-117
topic: triggers
lang: en
lines: ["Modern, round 2. It's my main phase, opponent has had Orcish Bowmasters since last turn.", "I resolve Consider.", "They say Bowmasters triggers even though it's only one card. True?"]
want: {"says": true}
---
id: r03-118
topic: combat
lang: fr
lines: ["Je viens de poser mon Dragon shivân, première phase principale.", "Je lui équipe mes Bottes de piedagile.", "Il peut attaquer dès ce tour ?"]
want: {"says": true}
---
id: r03-119
topic: state
lang: en
lines: ["just me and one opponent left, my library's empty, I've got Lab Maniac out and Opt resolves. who wins?"]
want: {"says": "Player"}
---
id: r03-120
topic: combat
lang: fr
lines: ["J'attaque avec une 6/6 piétinement, il bloque avec des Grizzlis. Combien de blessures passent au maximum ?"]
want: {"says": 4}
---
id: r03-121
topic: stack
lang: en
lines: ["On my upkeep, both my Phyrexian Arena and Tess's Sulfuric Vortex trigger.", "Which of the two resolves last?"]
want: {"says": "Phyrexian Arena"}
---
id: r03-122
topic: layers
lang: fr
lines: ["Croissance gigantesque résolue sur ma Guivre vorace.", "Après ça, Paul lance Transformation en grenouille dessus.", "Elle fait combien en force/endurance ?"]
want: {"says": "4/4"}
---
id: r03-123
topic: combat
lang: en
lines: ["Attacked with Ragavan, she blocked with Memnite.", "Before damage I Unsummon the Memnite.", "Does the monkey connect and make me a Treasure?"]
want: {"says": false}
---
id: r03-124
topic: triggers
lang: en
lines: ["there's a Torpor Orb across the table and I play Eternal Witness, do i get to take a card back from my yard"]
want: {"says": false}
---
id: r03-125
topic: triggers
lang: en
lines: ["I've got Grave Pact and Sakura-Tribe Elder", "Lou's one creature is a Carnage Tyrant", "I sac Steve for a land", "Lou goes \"hexproof lol\". does he have to sacrifice it?"]
want: {"says": true}
---
id: r03-126
topic: costs
lang: en
lines: ["Facing Thalia, Guardian of Thraben and Sphere of Resistance. How much mana do I need for Counterspell?"]
want: {"says": 4}
---
id: r03-127
topic: commander
lang: fr
lines: ["Korvold, Fae-Cursed King, mon commandant, est déjà parti deux fois de la zone de commandement, lancé normalement.", "Il y est retourné, la galère.", "Ça me fait combien de mana pour le relancer ?"]
want: {"says": 9}
---
id: r03-128
topic: stack
lang: en
lines: ["Legacy side event. Opponent's Chalice of the Void has two counters.", "I point Abrupt Decay at the Chalice.", "Does it get destroyed?"]
want: {"says": true}
---
id: r03-129
topic: damage
lang: fr
lines: ["Y a mon Fourneau de Rajh sur la table", "Inès me cible avec Foudre", "je prends combien de dégâts ?"]
want: {"says": 6}
---
id: r03-130
topic: combat
lang: en
lines: ["I have 20 life.", "My sister attacks with Grizzly Bears, Hill Giant and Centaur Courser.", "I block the Courser with Wall of Wood.", "How much life do I have left?"]
want: {"says": 15}
---
id: r03-131
topic: combat
lang: en
lines: ["Rules check before the PTQ: with both deathtouch and trample, is 1 damage per blocker enough before assigning the rest to the player?"]
want: {"says": true}
---
id: r03-132
topic: draw
lang: en
lines: ["Opponent has Narset, Parter of Veils. I drew for my turn as usual.", "Main phase I cast Opt.", "Do I get the draw?"]
want: {"says": false}
---
id: r03-133
topic: state
lang: en
lines: ["I cast Pact of Negation on my opponent's turn to stop their spell.", "Now it's my upkeep and I only have three lands, no other mana.", "Who wins this game?"]
want: {"says": "Opponent"}
---
id: r03-134
topic: mulligan
lang: en
lines: ["After mulliganing twice in a two-player game and keeping, how many cards are in a player's opening hand?"]
want: {"says": 5}
---
id: r03-135
topic: costs
lang: en
lines: ["FNM dispute: is Watchwolf a valid target for Cut Down?"]
want: {"says": false}
---
id: r03-136
topic: triggers
lang: en
lines: ["Tron player casts Ulamog, the Ceaseless Hunger, targeting two of my Islands with the trigger.", "I Counterspell Ulamog.", "Are my lands exiled regardless?"]
want: {"says": true}
---
id: r03-137
topic: stack
lang: fr
lines: ["J'active mon Sorcier sybarite sur ses Elfes de Llanowar.", "En réponse elle tue mon sorcier avec Choc.", "Les elfes meurent malgré tout ?"]
want: {"says": true}
---
id: r03-138
topic: timing
lang: en
lines: ["are instants playable during the other persons turn"]
want: {"says": true}
---
id: r03-139
topic: stack
lang: fr
lines: ["Tournoi en boutique, ronde 3.", "L'adversaire joue Verdict suprême, je réponds Négation.", "Mon Ange de Serra survit ?"]
want: {"says": false}
---
id: r03-140
topic: combat
lang: en
lines: ["nobody blocked my Fencing Ace", "it says double strike, so how much damage does he do"]
want: {"says": 2}
---
id: r03-141
topic: triggers
lang: en
lines: ["Tatyova, Benthic Druid is out.", "I play Evolving Wilds", "crack it and fetch an Island", "how many cards did Tatyova draw me altogether?"]
want: {"says": 2}
---
id: r03-142
topic: keywords
lang: en
lines: ["Bogles player has Slippery Bogle with Ethereal Armor and Rancor on it, plus a Spider Umbra, no other enchantments.", "I resolve Pyroclasm.", "Does the Bogle die?"]
want: {"says": false}
---
id: r03-143
topic: triggers
lang: fr
lines: ["Mon adversaire a 18 PV et moi j'ai Impact Tremors.", "Je résous Sonner l'alerte.", "Il lui reste combien de PV ?"]
want: {"says": 16}
---
id: r03-144
topic: combat
lang: en
lines: ["They put a card called Pacifism on my Centaur Courser", "now they're attacking me with a bear. can the centaur at least defend me?"]
want: {"says": false}
---
id: r03-145
topic: zones
lang: en
lines: ["Where do sorcery cards go once they've been used?"]
want: {"says": "graveyard"}
---
id: r03-146
topic: keywords
lang: en
lines: ["Can I cast Rancor on my own Grizzly Bears while it has Lightning Greaves equipped?"]
want: {"says": false}
---
id: r03-147
topic: costs
lang: en
lines: ["Wanna send three Zombie tokens at Felix but he's hiding behind Ghostly Prison, how much do I have to pay?"]
want: {"says": 6}
---
id: r03-148
topic: commander
lang: en
lines: ["what life total does everyone start on in a normal Commander game"]
want: {"says": 40}
---
id: r03-149
topic: replacement
lang: en
lines: ["Jules has had Rest in Peace out since turn 2", "he Terminates my Wurmcoil Engine", "please tell me I at least get the wurm tokens. do I?"]
want: {"says": false}
---
id: r03-150
topic: life
lang: fr
lines: ["J'étais à 13.", "J'ai pris une Foudre, puis un Choc.", "Ensuite j'ai lancé Hélice d'éclairs sur l'adversaire.", "Je suis à combien ?"]
want: {"says": 11}
---
id: r03-151
topic: layers
lang: en
lines: ["I'm at 6, opp is at 11. How large is my Death's Shadow?"]
want: {"says": "7/7"}
---
id: r03-152
topic: triggers
lang: en
lines: ["clamp question", "I equip Skullclamp to Llanowar Elves and it keels over immediately", "that counts for drawing the two cards, right"]
want: {"says": true}
---
id: r03-153
topic: replacement
lang: en
lines: ["ok math time", "I control Hardened Scales, Doubling Season and a Grizzly Bears with no counters", "I cast Battlegrowth on the Bears", "applying Scales first and then Season", "how many counters land on it?"]
want: {"says": 4}
---
id: r03-154
topic: commander
lang: en
lines: ["Muldrotha, the Gravetide is back in the command zone after being cast from there two times", "I do have a Jet Medallion", "what's the total mana for cast number three?"]
want: {"says": 9}
---
id: r03-155
topic: zones
lang: en
lines: ["I flashed back Faithless Looting and my opponent Remanded it.", "Hand, graveyard or exile?"]
want: {"says": "exile"}
---
id: r03-156
topic: copies
lang: en
lines: ["My Phantasmal Image is copying Serra Angel.", "I Giant Growth it myself.", "Since it's my own spell, does it stick around?"]
want: {"says": false}
---
id: r03-157
topic: targets
lang: en
lines: ["I began the game with Leyline of Sanctity in play.", "Turn one the opponent goes Swamp, Thoughtseize, pointing at me.", "Can they do that?"]
want: {"says": false}
---
id: r03-158
topic: stack
lang: en
lines: ["My friend played Shock on my Runeclaw Bear and I quickly said wait and played Giant Growth on it.", "Does my bear live?"]
want: {"says": true}
---
id: r03-159
topic: triggers
lang: en
lines: ["EDH, Carla's still on 40", "I control Purphoros, God of the Forge", "and resolve Hordeling Outburst", "what's Carla's life after all the triggers?"]
want: {"says": 34}
---
id: r03-160
topic: combat
lang: en
lines: ["I'm at 19 and attack with Baneslayer Angel.", "Opponent chumps with Birds of Paradise.", "We disagree about the lifelink. What life do I end on?"]
want: {"says": 24}
---
id: r03-161
topic: combat
lang: en
lines: ["I attack with Grizzly Bears.", "Mum blocks with her Giant Spider.", "Which creature dies?"]
want: {"says": "Grizzly Bears"}
---
id: r03-162
topic: layers
lang: en
lines: ["I slapped Darksteel Mutation on Vik's Consecrated Sphinx last round", "now I draw for my turn and he reaches for his deck", "does the Sphinx even trigger?"]
want: {"says": false}
---
id: r03-163
topic: commander
lang: en
lines: ["opp stuck a Drannith Magistrate before I got going", "I've six lands now incl. Swamps and Forests, my main phase. any way I'm allowed to cast Meren of Clan Nel Toth from the command zone?"]
want: {"says": false}
---
id: r03-164
topic: triggers
lang: en
lines: ["My permanents: Phyrexian Arena, Necropotence and a pile of Swamps.", "Gray Merchant of Asphodel comes down.", "How much does each opponent lose?"]
want: {"says": 7}
---
id: r03-165
topic: mana
lang: en
lines: ["With Chromatic Lantern out can my Reliquary Tower tap for black"]
want: {"says": true}
---
id: r03-166
topic: keywords
lang: fr
lines: ["Mon Myr de sombracier bloque ses Rats typhoïdiens, le contact mortel le tue ?"]
want: {"says": false}
---
id: r03-167
topic: keywords
lang: fr
lines: ["Mon pote lance Colère de Dieu et j'ai un Ascète troll avec la défense talismanique. Il meurt quand même ?"]
want: {"says": true}
---
id: r03-168
topic: commander
lang: en
lines: ["Do two partner commanders add their damage together toward the 21?"]
want: {"says": false}
---
id: r03-169
topic: stack
lang: en
lines: ["Stack from the bottom: my Ponder, their Lightning Bolt at my Delver, my Mutagenic Growth on Delver. Everyone passes.", "What resolves first?"]
want: {"says": "Mutagenic Growth"}
---
id: r03-170
topic: combat
lang: en
lines: ["I blocked a huge Craw Wurm with my tiny Typhoid Rats. The rats really kill it?"]
want: {"says": true}
---
id: r03-171
topic: combat
lang: en
lines: ["Thraben Inspector came in this turn. Is he able to crew the Smuggler's Copter I played last turn?"]
want: {"says": true}
---
id: r03-172
topic: combat
lang: en
lines: ["Wife controls Propaganda and Jace Beleren.", "All my lands are tapped. Am I allowed to send my Hill Giant at Jace without paying?"]
want: {"says": true}
---
id: r03-173
topic: triggers
lang: en
lines: ["Bob flipped Murktide Regent on my upkeep, ouch. I was on 15. New total?"]
want: {"says": 8}
---
id: r03-174
topic: mana
lang: en
lines: ["The corner of my Shivan Dragon shows a 4 and two little fireballs. How much mana is that altogether?"]
want: {"says": 6}
---
id: r03-175
topic: life
lang: en
lines: ["From 20: Scalding Tarn, fetch Watery Grave untapped, Thoughtseize.", "Next turn I crack Polluted Delta for a basic Swamp. What should my life pad say?"]
want: {"says": 14}
---
id: r03-176
topic: costs
lang: en
lines: ["Pauper. I delve away five cards for Gurmag Angler, how much actual mana is left to pay?"]
want: {"says": 2}
---
id: r03-177
topic: timing
lang: en
lines: ["I passed the turn with Seedborn Muse in play and my Sol Ring tapped. It's now Owen's upkeep.", "Is the Sol Ring untapped?"]
want: {"says": true}
---
id: r03-178
topic: triggers
lang: fr
lines: ["Mon Simulacre solennel s'est pris un Chemin vers l'exil.", "Je pioche ma carte grâce à sa capacité ?"]
want: {"says": false}
---
id: r03-179
topic: zones
lang: en
lines: ["My Runeclaw Bear has had my Rancor on it for a few turns", "uncle Rob kills the bear with Go for the Throat", "once the dust settles where's the Rancor"]
want: {"says": "hand"}
---
id: r03-180
topic: replacement
lang: en
lines: ["Parallel Lives AND Anointed Procession both on my board, I cast Raise the Alarm. how many soldiers?"]
want: {"says": 8}
---
id: r03-181
topic: lands
lang: en
lines: ["My turn, main phase, already dropped a Forest.", "Then I cast Azusa, Lost but Seeking and played a second Forest.", "There's one more in my hand, is playing that legal too?"]
want: {"says": true}
---
id: r03-182
topic: planeswalkers
lang: en
lines: ["They cast Teferi, Hero of Dominaria and ticked him up.", "I hit him with a Bolt.", "Loyalty left?"]
want: {"says": 2}
---
id: r03-183
topic: mana
lang: en
lines: ["I have four Forests and one Plains, all untapped, and nothing else", "that's five lands and Serra Angel costs five", "so can I play her?"]
want: {"says": false}
---
id: r03-184
topic: combat
lang: en
lines: ["Lantern guy has Ensnaring Bridge and one card in hand.", "I'm holding five.", "Can Goblin Guide attack?"]
want: {"says": false}
---
id: r03-185
topic: commander
lang: en
lines: ["Commander night, I'm the lifegain deck sitting pretty on 88 life", "Ben's commander Aurelia, the Warleader has dealt me 18 combat damage so far", "she comes at me again and I've got no blockers", "am I really dead??"]
want: {"says": true}
---
id: r03-186
topic: triggers
lang: en
lines: ["Dana cast Cultivate into my Rhystic Study and said she's not paying the 1. Before the trigger resolved Marcus Counterspelled the Cultivate (he paid his 1).", "Do I still get a card off Dana's spell?"]
want: {"says": true}
---
id: r03-187
topic: zones
lang: en
lines: ["I control Luminous Broodmoth and Solemn Simulacrum.", "Sad robot gets Murdered by an opponent.", "In what zone does he finish up?"]
want: {"says": "battlefield"}
---
id: r03-188
topic: combat
lang: en
lines: ["My son is attacking with Wind Drake, which flies.", "I have an untapped Giant Spider, which doesn't.", "Is the spider able to block it?"]
want: {"says": true}
---
id: r03-189
topic: control
lang: en
lines: ["I borrow my opponent's Steel Leaf Champion with Claim the Firstborn, then Ephemerate it. Whose side does it come back on?"]
want: {"says": "Opponent"}
---
id: r03-190
topic: tokens
lang: en
lines: ["i have Krenko, Mob Boss (not summoning sick) plus 3 goblin tokens", "tap Krenko", "counting him, how many goblins do I control afterwards"]
want: {"says": 8}
---
id: r03-191
topic: stack
lang: en
lines: ["At 5 life I Lightning Helix my opponent's Goblin Guide.", "They Unsummon the Guide in response.", "Judge, what happens?"]
want: {"facts": [["life", "Player", 5], ["count", "Opponent", "hand", "Goblin Guide", 1]]}
---
id: r03-192
topic: layers
lang: en
lines: ["Cube draft. Their Oko, Thief of Crowns used +1 on my Wurmcoil Engine.", "I then killed Oko with Hero's Downfall.", "What P/T is Wurmcoil now that he's gone?"]
want: {"says": "3/3"}
---
id: r03-193
topic: layers
lang: en
lines: ["Ivy controls Elesh Norn, Grand Cenobite", "she casts Beast Within on my Sol Ring", "how big is the Beast I get?"]
want: {"says": "1/1"}
---
id: r03-194
topic: layers
lang: en
lines: ["Colossus Hammer gets attached to my Puresteel Paladin, so what are its stats?"]
want: {"says": "12/12"}
---
id: r03-195
topic: costs
lang: en
lines: ["I'm at 2 life, no untapped lands, hand is Force of Will and Brainstorm", "opp puts Show and Tell on the stack", "can I Force it?"]
want: {"says": true}
---
id: r03-196
topic: zones
lang: en
lines: ["my Savannah Lions was holding Bonesplitter", "the lions got killed by Doom Blade :(", "where does the Bonesplitter go"]
want: {"says": "battlefield"}
---
id: r03-197
topic: damage
lang: fr
lines: ["De mon côté : Elfes de Llanowar et Géant des collines.", "L'adversaire balance Pyroclasme.", "Il se passe quoi ?"]
want: {"facts": [["count", "Player", "graveyard", "Llanowar Elves", 1], ["count", "Player", "battlefield", "Hill Giant", 1]]}
---
id: r03-198
topic: combat
lang: fr
lines: ["Il m'attaque avec sa Brute boggarte, qui a la menace", "j'ai juste un Géant des collines dégagé", "je peux bloquer avec ?"]
want: {"says": false}
---
id: r03-199
topic: triggers
lang: en
lines: ["21 life, their Sheoldred the Apocalypse is in play", "I Brainstorm like an idiot", "what am I at after"]
want: {"says": 15}
---
id: r03-200
topic: replacement
lang: en
lines: ["Torbran's on my side of the table.", "I throw a Bolt at Eli's face.", "how much does Eli take"]
want: {"says": 5}
