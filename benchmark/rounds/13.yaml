# Table calls, model-written and model-labelled. docs/table-call.md gives the method.
---
id: r13-001
topic: triggers
lang: en
lines: ["Rosa resolved Divination into my Smothering Tithe and refuses to pay for anything. Treasure count for me?"]
want: {"says": 2}
---
id: r13-002
topic: layers
lang: en
lines: ["My Llanowar Elves got hit with Kenrith's Transformation, and now I've landed Elesh Norn, Grand Cenobite. Size of the elk?"]
want: {"says": "5/5"}
---
id: r13-003
topic: timing
lang: en
lines: ["It's Imran's turn and he controls Grand Abolisher. He attacks me, I have Swords to Plowshares and an open Plains. Am I able to cast it?"]
want: {"says": false}
---
id: r13-004
topic: keywords
lang: fr
lines: ["Est-ce que le contact mortel tue une créature indestructible ?"]
want: {"says": false}
---
id: r13-005
topic: life
lang: en
lines: ["i have 15 life and my Healer's Hawk attacks", "they block with Giant Spider so my bird dies :(", "what is my life now"]
want: {"says": 16}
---
id: r13-006
topic: targets
lang: en
lines: ["Opponent casts Walking Ballista for X=1", "Is Spell Snare live against it?"]
want: {"says": true}
---
id: r13-007
topic: zones
lang: en
lines: ["Snapcaster Mage gave my Lightning Bolt flashback, I flashed it back, and they hit it with Memory Lapse. Where does Bolt end up?"]
want: {"says": "exile"}
---
id: r13-008
topic: triggers
lang: en
lines: ["My Hangarback Walker with three +1/+1 counters dies to Supreme Verdcit. How many thopters does it leave behind?"]
want: {"says": 3}
---
id: r13-009
topic: triggers
lang: en
lines: ["I clamp a 1/1 Soldier token with Teysa Karlov on my battlefield. Skullclamp kills it obviously. How many cards am I drawing"]
want: {"says": 4}
---
id: r13-010
topic: commander
lang: en
lines: ["General EDH thing: if a commander gets exiled, may its owner move it to the command zone?"]
want: {"says": true}
---
id: r13-011
topic: combat
lang: en
lines: ["they're at 4 with no blockers", "I attack with Questing Beast", "they cast Fog", "do they lose anyway?"]
want: {"says": true}
---
id: r13-012
topic: combat
lang: en
lines: ["I'm new to deathtouch", "my Colossal Dreadmaw blocks their attacking Typhoid Rats", "what happens to them both?"]
want: {"says": null, "facts": [["count", "Player", "graveyard", "Colossal Dreadmaw", 1], ["count", "Opponent", "graveyard", "Typhoid Rats", 1]]}
---
id: r13-013
topic: targets
lang: en
lines: ["Her Sun Titan is wearing Swiftfoot Boots. Would an overloaded Cyclonic Rift from me still bounce the Titan?"]
want: {"says": true}
---
id: r13-014
topic: combat
lang: en
lines: ["Sorry if this is obvious, but is a creature allowed to block more than once over a game, like on every one of my opponent's turns, as long as it's untapped?"]
want: {"says": true}
---
id: r13-015
topic: mana
lang: en
lines: ["hi, it's my second game ever", "I cast Llanowar Elves this turn", "can I tap them for the green mana straight away?"]
want: {"says": false}
---
id: r13-016
topic: triggers
lang: en
lines: ["EDH, everyone still on 40. I have Purphoros, God of the Forge out", "I resolve a Grave Titan and get my two zombies", "what does that leave my opponent at?"]
want: {"says": 34}
---
id: r13-017
topic: combat
lang: en
lines: ["I was on 20", "Mum attacks with Hill Giant, Centaur Courser and Savannah Lions", "I block only the Lions", "with my Wall of Omens", "how much life is left for me?"]
want: {"says": 14}
---
id: r13-018
topic: timing
lang: en
lines: ["My opponent has Teferi, Time Raveler. On their turn they cast Supreme Verdict and I want to respond with Boros Charm for indestructible. Legal?"]
want: {"says": false}
---
id: r13-019
topic: triggers
lang: en
lines: ["Gareth has Esper Sentinel", "my first spell this turn is Birds of Paradise", "he goes \"pay the one?\" - does that even trigger it?"]
want: {"says": false}
---
id: r13-020
topic: keywords
lang: fr
lines: ["Pyroclasme de mon adversaire.", "J'ai Antienne glorieuse et des Grizzlis, est-ce qu'ils meurent ?"]
want: {"says": false}
---
id: r13-021
topic: triggers
lang: en
lines: ["I exiled their Ledger Shredder with my Skyclave Apparition", "two turns later they kill the Apparition", "which player gets the Illusion token?"]
want: {"says": "Opponent"}
---
id: r13-022
topic: stack
lang: en
lines: ["Aiko casts Krosan Grip targeting my Aetherflux Reservoir", "I'm sitting on 63 life", "surely I get to pay 50 and laser her in response??"]
want: {"says": false}
---
id: r13-023
topic: layers
lang: en
lines: ["My Death's Shadow, me on 10 life. Opp Bolts my face, not sure why. Shadow is now a what?"]
want: {"says": "6/6"}
---
id: r13-024
topic: keywords
lang: en
lines: ["pod night, need a ruling", "Marisol has Avacyn, Angel of Hope and a Serra Angel", "I cast Toxic Deluge paying 8 life", "she reckons indestructible keeps Avacyn alive. does it?"]
want: {"says": false}
---
id: r13-025
topic: commander
lang: en
lines: ["Our game's EDH. Yusuf cast Chaos Warp on my general, Lathril, Blade of the Elves", "I don't want her shuffled in so I take the commander replacement", "which zone is she in once it's resolved?"]
want: {"says": "command"}
---
id: r13-026
topic: replacement
lang: en
lines: ["Elliot casts Divination in his main phase", "I flash in Notion Thief before it resolves", "so the two cards are drawn by me instead of him?"]
want: {"says": true}
---
id: r13-027
topic: triggers
lang: en
lines: ["I had two Llanowar Elves out and nothing else, then Craterhoof Behemoth came down and his trigger resolved. How large is Hoof himself this turn?"]
want: {"says": "8/8"}
---
id: r13-028
topic: stack
lang: en
lines: ["Table 6 here. I cast Dovin's Veto on their Stock Up, they cast Negate on my Veto.", "Does Stock Up end up countered?"]
want: {"says": true}
---
id: r13-029
topic: combat
lang: fr
lines: ["Son Ange de Serra m'attaque, mes Oiseaux de paradis sont dégagés. Avec 0 de force ils ont le droit de bloquer ?"]
want: {"says": true}
---
id: r13-030
topic: triggers
lang: en
lines: ["Draft, round 1", "I cast Shock with my Monastery Swiftspear out, and it got Negated", "does Swifty keep the prowess bonus?"]
want: {"says": true}
---
id: r13-031
topic: triggers
lang: en
lines: ["Opp controls Sheoldred, the Apocalypse. I was on 20 going into my turn, took my draw, then resolved Divination.", "We disagree on my total, what is it?"]
want: {"says": 14}
---
id: r13-032
topic: keywords
lang: fr
lines: ["j'ai un Myr de sombracier", "en face il lui met Défiguration", "vu qu'il est indestructible il survit non ?"]
want: {"says": false}
---
id: r13-033
topic: tournament
lang: en
lines: ["Is it legal for two players to roll a die to decide who wins when time is called?"]
want: {"says": false}
---
id: r13-034
topic: keywords
lang: fr
lines: ["Mes Fourbes de cuisine (sans marqueur) prennent une Foudre.", "Ils reviennent en jeu ?"]
want: {"says": true}
---
id: r13-035
topic: replacement
lang: fr
lines: ["Avec Saison de dédoublement de mon côté, Sonner l'alerte me donne combien de soldats au total ?"]
want: {"says": 4}
---
id: r13-036
topic: stack
lang: en
lines: ["If the source of an activated ability gets destroyed in response, does the ability still resolve?"]
want: {"says": true}
---
id: r13-037
topic: control
lang: fr
lines: ["Avec Acte de trahison mon adversaire m'a piqué mon Gueuleffroi colossal", "il a attaqué avec, puis il a fini son tour", "qui le contrôle maintenant ?"]
want: {"says": "Player"}
---
id: r13-038
topic: triggers
lang: fr
lines: ["Marchand gris d'Asphodèle arrive chez moi", "à part mes Marais j'ai seulement une Arène phyrexiane", "l'adversaire perd cb ?"]
want: {"says": 4}
---
id: r13-039
topic: keywords
lang: en
lines: ["Is it ok for a creature with flying to block one that doesn't have flying?"]
want: {"says": true}
---
id: r13-040
topic: combat
lang: en
lines: ["Attacking with Sun Titan, empty graveyard", "Mo blocks it with Stuffy Doll and Typhoid Rats", "I put all 6 damage on the Doll for the laughs, he's on 35 and I'm on 30", "which creature dies?"]
want: {"says": "Sun Titan"}
---
id: r13-041
topic: commander
lang: en
lines: ["Can commander damage still kill you if you've gained all the life back?"]
want: {"says": true}
---
id: r13-042
topic: commander
lang: fr
lines: ["Partie de Commander entre potes.", "Mon général c'est Thalia, vigile de Thraben, déjà lancée deux fois depuis la zone de commandement et elle y est retournée.", "Elle me coûte combien de mana maintenant ?"]
want: {"says": 6}
---
id: r13-043
topic: triggers
lang: en
lines: ["Dev Counterspelled my Cultivate but I have Talrand out. Drake anyway, right?"]
want: {"says": true}
---
id: r13-044
topic: combat
lang: en
lines: ["Infect match. Unblocked Glistener Elf, then Mutagenic Growth and a Might of Old Krosa I'd cast on it in my main phase before combat. Opponent had zero poison", "How many poison counters do they have after damage?"]
want: {"says": 7}
---
id: r13-045
topic: life
lang: en
lines: ["I'm on 31", "I cast Reanimate on the Craterhoof Behemoth in Jo's graveyard", "what do I go down to"]
want: {"says": 23}
---
id: r13-046
topic: turn
lang: en
lines: ["How many cards am I allowed to keep in my hand when my turn ends?"]
want: {"says": 7}
---
id: r13-047
topic: combat
lang: en
lines: ["Can I attack my opponent's Llanowar Elves directly with my Hill Giant? I want it gone"]
want: {"says": false}
---
id: r13-048
topic: targets
lang: en
lines: ["I control Leyline of Sanctity and my opponent activates the +1 on Liliana of the Veil. I have three cards in hand. Must I discard?"]
want: {"says": true}
---
id: r13-049
topic: abilities
lang: en
lines: ["Pithing Needle naming Llanowar Elves on the other side of the table", "my Elves have been out since turn one", "can they tap for mana under it"]
want: {"says": true}
---
id: r13-050
topic: stack
lang: en
lines: ["Game three. I evoke Solitude targeting their Tarmogoyf, and that trigger resolves first", "with the evoke sacrifice trigger still on the stack I Ephemerate my Solitude, no other creatures around to target", "what happens to Solitude?"]
want: {"says": null, "facts": [["count", "Player", "battlefield", "Solitude", 1], ["count", "Opponent", "exile", "Tarmogoyf", 1]]}
---
id: r13-051
topic: costs
lang: en
lines: ["Under Trinisphere, untapped, how much mana do I have to come up with to Force of Will by pitching a blue card and paying the life?"]
want: {"says": 3}
---
id: r13-052
topic: winning
lang: fr
lines: ["il faut combien de marqueurs poison pour perdre la partie ?"]
want: {"says": 10}
---
id: r13-053
topic: layers
lang: en
lines: ["Round 2, Modern. I cast Murktide Regent delving three instants, one sorcery and a land.", "What size does it come in at?"]
want: {"says": "7/7"}
---
id: r13-054
topic: combat
lang: fr
lines: ["Mon Ange pourfendeur bloque le Dragon shivân de Léa, qu'elle monte à 9/5. Mon ange s'en sort vivant ?"]
want: {"says": true}
---
id: r13-055
topic: costs
lang: en
lines: ["Pauper. I control two Great Furnace, a Seat of the Synod and an Ichor Wellspring", "no other artifacts", "Myr Enforcer costs?"]
want: {"says": 3}
---
id: r13-056
topic: timing
lang: en
lines: ["We bought the starter box yesterday.", "It's my friend's turn and he's attacking me.", "I have Divination in my hand and enough Islands, may I play it now to look for help?"]
want: {"says": false}
---
id: r13-057
topic: triggers
lang: fr
lines: ["Garde des âmes sur ma table, l'adversaire lance Sonner l'alerte. Je gagne combien de points de vie ?"]
want: {"says": 2}
---
id: r13-058
topic: combat
lang: en
lines: ["can tapped creatures block"]
want: {"says": false}
---
id: r13-059
topic: replacement
lang: en
lines: ["Chatterfang, Squirrel General is on my field and my Smothering Tithe makes a Treasure. does a squirrel come with it even tho treasure isnt a creature"]
want: {"says": true}
---
id: r13-060
topic: abilities
lang: en
lines: ["Shivan Dragon is attacking and wasn't blocked", "I pay one red for its ability three times", "how much will it hit for?"]
want: {"says": 8}
---
id: r13-061
topic: zones
lang: en
lines: ["Temporary Lockdown exiled my two Map tokens", "I just destroyed the Lockdown with Get Lost", "do my old Maps come back?"]
want: {"says": false}
---
id: r13-062
topic: combat
lang: en
lines: ["Opponent's Air Elemental is coming at me. All I've got is an untapped Giant Spider that I only played on my last turn. It has no wings, can it block anyway?"]
want: {"says": true}
---
id: r13-063
topic: stack
lang: en
lines: ["Opp used Cavern of Souls naming Elf for the green mana in his Elvish Archdruid", "Will my Counterspell stop it?"]
want: {"says": false}
---
id: r13-064
topic: commander
lang: en
lines: ["I've taken 18 commander damage from Bex's Ur-Dragon and I'm on 22 life", "she swings it at me again and I cast Fog", "am I out of the game?"]
want: {"says": false}
---
id: r13-065
topic: combat
lang: en
lines: ["My Wurmcoil Engine attacked and Dad used Maze of Ith on it", "Do I at least gain the 6 from lifelink?"]
want: {"says": false}
---
id: r13-066
topic: lands
lang: en
lines: ["played a Forest this turn", "then I cast Opt and drew a Mountain", "do I get to put that one down too?"]
want: {"says": false}
---
id: r13-067
topic: stack
lang: en
lines: ["They activate Wasteland on my Volcanic Island, I Stifle the ability.", "Is their Wasteland gone even so?"]
want: {"says": true}
---
id: r13-068
topic: multiplayer
lang: en
lines: ["Four-player commander game: me, Ana, Raj and Colm. I'm down to 10, they're all above 30.", "I fire off Exsanguinate with X=5 and nobody responds", "my new life total?"]
want: {"says": 25}
---
id: r13-069
topic: triggers
lang: en
lines: ["Legacy side event. I have Orcish Bowmasters in play and my opponent resolves Brainstorm in their main phase", "How many Bowmasters triggers is that?"]
want: {"says": 3}
---
id: r13-070
topic: turn
lang: en
lines: ["Just learning. In a two player game does the person who goes first draw a card on their first turn?"]
want: {"says": false}
---
id: r13-071
topic: combat
lang: en
lines: ["Pris has no poison yet and no untapped creatures, 38 life", "I have three 3/3 Beast tokens that have been out for ages", "I resolve Triumph of the Hordes", "all three go at her", "is that leathal?"]
want: {"says": true}
---
id: r13-072
topic: zones
lang: fr
lines: ["Ma créature enchantée par ma Rancœur se prend un Homicide. La Rancœur finit où ?"]
want: {"says": "hand"}
---
id: r13-073
topic: combat
lang: en
lines: ["Pioneer. My Smuggler's Copter has been out since last turn, and I want to crew it with a Llanowar Elves I cast just now and attack. That works?"]
want: {"says": true}
---
id: r13-074
topic: stack
lang: en
lines: ["ok so he used Shock on my Savannah Lions", "and before it happened I played Giant Growth on them", "are the lions ok?"]
want: {"says": true}
---
id: r13-075
topic: winning
lang: en
lines: ["last two in the pod. I'm at -4 life and only alive thanks to my Platinum Angel", "the other guy, on 12, resolves Vandalblast on the Angel", "so who wins?"]
want: {"says": "Opponent"}
---
id: r13-076
topic: triggers
lang: en
lines: ["Mossborn Hydra with its one counter. I play Fabled Passage, let the trigger resolve, then crack it for a Forest.", "How many counters afterwards?"]
want: {"says": 4}
---
id: r13-077
topic: keywords
lang: en
lines: ["The other player has Gladecover Scout. It says hexproof. Could my Murder be used on it?"]
want: {"says": false}
---
id: r13-078
topic: triggers
lang: fr
lines: ["je lance Vagabond des pensées pour son coût d'évocation, je pioche bien mes deux cartes même s'il est sacrifié ?"]
want: {"says": true}
---
id: r13-079
topic: layers
lang: en
lines: ["Swiftspear plus Monstrous Rage on it, no responses, nothing else cast this turn.", "P/T once the prowess and the Role are counted?"]
want: {"says": "5/4"}
---
id: r13-080
topic: triggers
lang: en
lines: ["Kaalia of the Vast attacks and I put Grave Titan in with her trigger, is that legal? It's big and black and scary, feels like a demon"]
want: {"says": false}
---
id: r13-081
topic: winning
lang: en
lines: ["I start my upkeep at exactly 40 with Felidar Sovereign, trigger goes on the stack", "Bruno Shocks me in response", "do I still win when it resolves?"]
want: {"says": false}
---
id: r13-082
topic: costs
lang: en
lines: ["Board count for Blasphemous Act: 3 creatures on my side, Ollie's got 4, Bea has none", "What's it cost me altogether?"]
want: {"says": 2}
---
id: r13-083
topic: triggers
lang: en
lines: ["burn mirror, I'm at 9", "Eidolon of the Great Revel on opp's board, none on mine", "I Bolt their face", "then Boros Charm their face too", "what should my life pad say for me?"]
want: {"says": 5}
---
id: r13-084
topic: mana
lang: en
lines: ["elfball maths help", "I've got Elvish Archdruid, 2 Llanowar Elves and a Birds of Paradise", "oh and two Elf Warrior tokens", "all been there since last turn", "opp has an Elvish Mystic", "Archdruid taps for how much?"]
want: {"says": 5}
---
id: r13-085
topic: stack
lang: en
lines: ["I cast Show and Tell", "opp Force of Wills it", "I Daze the Force", "what's on top of the stack to resolve first?"]
want: {"says": "Daze"}
---
id: r13-086
topic: keywords
lang: en
lines: ["Embarrassing one to ask at an RCQ", "I tapped out for Go for the Throat on opp's Tolarian Terror, so I can't pay ward", "is my spell countered?"]
want: {"says": true}
---
id: r13-087
topic: targets
lang: fr
lines: ["salut, on est au FNM", "mon adversaire a Sheoldred, l'Apocalypse", "je peux lui mettre une Lame du destin ?"]
want: {"says": false}
---
id: r13-088
topic: commander
lang: fr
lines: ["EDH, mon commandant est équipé de Jambières d'éclair", "Inès veut lui coller un Chemin vers l'exil", "c'est légal ça ?"]
want: {"says": false}
---
id: r13-089
topic: commander
lang: en
lines: ["whats the starting life total in a normal 4 player commander game"]
want: {"says": 40}
---
id: r13-090
topic: targets
lang: en
lines: ["got Greaves on my Kaalia of the Vast", "Lightning Greaves I mean", "I'd like to stick Rancor on her as well without moving them, is that allowed"]
want: {"says": false}
---
id: r13-091
topic: stack
lang: en
lines: ["storm count check please", "this turn I cast Opt, then another Opt", "then Manamorphose", "my opponent Spell Pierced that and I paid the 2", "now Grapeshot, everything at their face", "total damage?"]
want: {"says": 5}
---
id: r13-092
topic: triggers
lang: fr
lines: ["J'ai Thragcorne en jeu et je suis à 10", "je lance Changenuage dessus", "il se passe quoi ?"]
want: {"says": null, "facts": [["life", "Player", 15], ["count", "Player", "battlefield", "Thragtusk", 1]]}
---
id: r13-093
topic: winning
lang: en
lines: ["We're both on 4 life. I play Lava Axe on my opponent and she has nothing to stop it. Who's the winner?"]
want: {"says": "Player"}
---
id: r13-094
topic: triggers
lang: en
lines: ["Commander. Zed has Kambal, Consul of Allocation, I'm at 40", "I play Sol Ring", "then Arcane Signet", "then a Llanowar Elves", "where's my life at after all that?"]
want: {"says": 36}
---
id: r13-095
topic: triggers
lang: en
lines: ["Vivi Ornitier has no counters on it yet. I cast Opt, then Burst Lightning unkicked at my opponent, then another Opt. How much damage have they taken in all?"]
want: {"says": 5}
---
id: r13-096
topic: combat
lang: en
lines: ["Authority of the Consuls on my side. Opp casts Screaming Nemesis precombat and says haste lets it swing. I say it's tapped and can't. Am I right?"]
want: {"says": true}
---
id: r13-097
topic: replacement
lang: en
lines: ["With both Parallel Lives and Anointed Procession on my side of the table, Raise the Alarm makes how many soldiers?"]
want: {"says": 8}
---
id: r13-098
topic: triggers
lang: en
lines: ["Ines cracks a Treasure for mana. I'm the one with Mayhem Devil. Do I get a ping out of that?"]
want: {"says": true}
---
id: r13-099
topic: life
lang: fr
lines: ["Je suis à 12 PV et Camille lance Retour au pays sur mon Titan solaire. Je remonte à combien ?"]
want: {"says": 18}
---
id: r13-100
topic: triggers
lang: en
lines: ["I tried to Fatal Push the opposing Bonecrusher Giant without revolt, my mistake. The Giant lives, I know. Do I take 2 on top of that?"]
want: {"says": true}
---
id: r13-101
topic: layers
lang: fr
lines: ["tournoi boutique, ronde 3", "j'ai une Vive-lance du monastère", "je joue Option", "puis Foudre dans la tête de l'adversaire", "quelle taille elle fait ce tour-ci ?"]
want: {"says": "3/4"}
---
id: r13-102
topic: triggers
lang: en
lines: ["I cast Ulamog, the Ceaseless Hunger, pointing the cast trigger at Lena's Sol Ring and Rhystic Study (I paid the 1)", "she Mana Drains Ulamog", "do her two things get exiled regardless?"]
want: {"says": true}
---
id: r13-103
topic: combat
lang: en
lines: ["Fencing Ace has my Bonesplitter equipped", "I attack and nobody blocks", "I don't get double strike, what's the total damage?"]
want: {"says": 6}
---
id: r13-104
topic: replacement
lang: en
lines: ["opp at 3 casts Lightning Helix at my face", "I respond with Skullcrack at theirs", "do they get to gain the life first and survive?"]
want: {"says": false}
---
id: r13-105
topic: lands
lang: en
lines: ["Azusa, Lost but Seeking is out on my side", "already dropped two Forests this turn, still in my main phase with nothing on the stack", "ok to play a third?"]
want: {"says": true}
---
id: r13-106
topic: zones
lang: en
lines: ["FNM Standard", "I Torch the Tower his Heartfire Hero, a plain 1/1, no bargain", "graveyard or exile for the mouse?"]
want: {"says": "exile"}
---
id: r13-107
topic: combat
lang: fr
lines: ["Une créature qui a le mal d'invocation peut bloquer ou pas ?"]
want: {"says": true}
---
id: r13-108
topic: keywords
lang: en
lines: ["whats the smallest number of creatures you need to block something with menace"]
want: {"says": 2}
---
id: r13-109
topic: zones
lang: en
lines: ["Where do you put a sorcery card after it has done its thing?"]
want: {"says": "graveyard"}
---
id: r13-110
topic: zones
lang: en
lines: ["My Grizzly Bears died while holding Short Sword. Do I lose the sword as well?"]
want: {"says": false}
---
id: r13-111
topic: combat
lang: en
lines: ["They have Ensnaring Bridge and two cards in hand", "I have zero cards in hand and a Kitchen Finks ready to go", "can Finks attack"]
want: {"says": false}
---
id: r13-112
topic: mana
lang: en
lines: ["The top of my Shivan Dragon shows a 4 and two little fire symbols. How many lands do I have to tap for it if they're all Mountains?"]
want: {"says": 6}
---
id: r13-113
topic: zones
lang: en
lines: ["I nicked Hugo's Wurmcoil Engine with Control Magic a few turns back", "now he's cast Cyclonic Rift on the Wurmcoil, just the regular 2 mana mode", "where's it going?"]
want: {"says": "hand", "facts": [["count", "Hugo", "hand", "Wurmcoil Engine", 1]]}
---
id: r13-114
topic: costs
lang: fr
lines: ["Il a Thalia, vigile de Thraben. Il me reste deux Îles dégagées et c'est tout.", "Ça suffit pour Contresort ?"]
want: {"says": false}
---
id: r13-115
topic: tournament
lang: en
lines: ["Max sideboard size in constructed?"]
want: {"says": 15}
---
id: r13-116
topic: combat
lang: en
lines: ["Lucía has Propaganda. I want to send three goblin tokens at her, what's the total tax?"]
want: {"says": 6}
---
id: r13-117
topic: triggers
lang: en
lines: ["Kev's whole board is three 1/1 Goblin tokens and he's at 20 life. I resolve Massacre Wurm. Talk me through what happens."]
want: {"says": null, "facts": [["life", "Kev", 14], ["count", "Player", "battlefield", "Massacre Wurm", 1]]}
---
id: r13-118
topic: combat
lang: en
lines: ["teaching my kid and I've confused myself", "his Grizzly Bears attack, my Giant Spider blocks", "which of them dies?"]
want: {"says": "Grizzly Bears"}
---
id: r13-119
topic: zones
lang: en
lines: ["Somebody finally made me sac my Blightsteel Colossus with a Diabolic Edict, it was my only guy. Where does the card actually go?"]
want: {"says": "library"}
---
id: r13-120
topic: layers
lang: en
lines: ["I've got Sigarda's Aid and a Healer's Hawk", "Mirari's Wake too", "flash in Colossus Hammer and attach it to the bird with the Aid trigger", "power and toughness now?"]
want: {"says": "12/12"}
---
id: r13-121
topic: mana
lang: en
lines: ["My commander is Talrand, Sky Summoner. Will Command Tower tap for black so I can pay for something I stole?"]
want: {"says": false}
---
id: r13-122
topic: winning
lang: en
lines: ["Final turn of extra turns. I'm at 2, opponent's at 3 and has Eidolon of the Great Revel.", "I cast Lightning Bolt at them.", "Who takes the game?"]
want: {"says": "Opponent"}
---
id: r13-123
topic: replacement
lang: fr
lines: ["l'adversaire a Ligne ley du vide", "il tue mon Surineur de Zulaport avec un Choc", "j'ai droit à mon drain de 1 ?"]
want: {"says": false}
---
id: r13-124
topic: combat
lang: en
lines: ["I attack with Youthful Knight", "my girlfriend blocks with Grizzly Bears", "mine says \"first strike\", does that mean my knight survives?"]
want: {"says": true}
---
id: r13-125
topic: targets
lang: en
lines: ["I cast The One Ring last turn and got the protection. It's now my opponent's turn right after, and he wants to Thoughtseize me. Can he?"]
want: {"says": false}
---
id: r13-126
topic: layers
lang: fr
lines: ["j'ai des Grizzlis avec une Rancœur dessus", "et je viens de poser Antienne glorieuse", "ça fait une combien/combien ?"]
want: {"says": "5/3"}
---
id: r13-127
topic: combat
lang: fr
lines: ["Il attaque avec Gueuleffroi colossal, je chump avec mes Elfes de Llanowar et il assigne le max sur moi. Je prends combien ?"]
want: {"says": 5}
---
id: r13-128
topic: targets
lang: en
lines: ["My cousin already has a Shivan Dragon on the table from last turn. I just drew Cancel. Does it work on the dragon?"]
want: {"says": false}
---
id: r13-129
topic: targets
lang: en
lines: ["Slickshot Show-Off is 1/2 and I aim Cut Down at it", "in response its controller casts two Burst Lightnings at my face, so it's 5/2", "does Cut Down still get it?"]
want: {"says": false}
---
id: r13-130
topic: replacement
lang: en
lines: ["Kalitas, Traitor of Ghet is on Marek's side", "he kills my Young Wolf, no counters on it, with Fatal Push", "undying brings it back, no?"]
want: {"says": false}
---
id: r13-131
topic: layers
lang: en
lines: ["Tribal night! I have Coat of Arms and one Llanowar Elves", "across the table Pete has three 1/1 Elf Warrior tokens, and those are the only creatures in play", "what are my Llanowar's stats?"]
want: {"says": "4/4"}
---
id: r13-132
topic: copies
lang: en
lines: ["I copied Hana's Ajani's Pridemate with an unkicked Rite of Replication", "hers has four +1/+1 counters", "does my token get those counters too?"]
want: {"says": false}
---
id: r13-133
topic: layers
lang: en
lines: ["DRC question", "my yard is Mishra's Bauble, Lightning Bolt, Scalding Tarn and Thoughtseize", "how big is my Dragon's Rage Channeler?"]
want: {"says": "3/3"}
---
id: r13-134
topic: triggers
lang: en
lines: ["Gary time. Gray Merchant of Asphodel enters, and my other permanents are Phyrexian Arena, Grave Pact and lands. Each opponent loses how much?"]
want: {"says": 7}
---
id: r13-135
topic: combat
lang: en
lines: ["My son attacked with Colossal Dreadmaw and I blocked with Wall of Omens. He put 4 on the wall and the rest on me. How much damage do I take?"]
want: {"says": 2}
---
id: r13-136
topic: triggers
lang: en
lines: ["my Ajani's Pridemate has no counters yet", "I gain 3 life from one Lightning Helix to the other player", "how big is the cat after?"]
want: {"says": "3/3"}
---
id: r13-137
topic: abilities
lang: en
lines: ["their Karn, the Great Creator is out and I'm on affinity. does my Darksteel Citadel still tap for mana"]
want: {"says": false}
---
id: r13-138
topic: layers
lang: en
lines: ["Dress Down is already on the battlefield, theirs", "I resolve Stoneforge Mystic into it like a genius", "do I get to go find Batterskull?"]
want: {"says": false}
---
id: r13-139
topic: combat
lang: en
lines: ["My Serra Angel attacked on my turn.", "Now the other player is attacking with Air Elemental, and I was wondering if she can block it."]
want: {"says": true}
---
id: r13-140
topic: costs
lang: en
lines: ["Leyline Binding, with my lands being Steam Vents, Temple Garden and nothing else. How much mana does it cost?"]
want: {"says": 2}
---
id: r13-141
topic: stack
lang: en
lines: ["Opp casts Deep-Cavern Bat, and with its enter trigger on the stack I kill it with Burst Lightning.", "My other card in hand is Sunfall.", "What happens with the trigger?"]
want: {"says": null, "facts": [["count", "Player", "hand", "Sunfall", 1], ["count", "Opponent", "graveyard", "Deep-Cavern Bat", 1]]}
---
id: r13-142
topic: life
lang: en
lines: ["I'm at 10. Fetch with Scalding Tarn, Steam Vents untapped, then Thoughtseize off a Swamp. Life total?"]
want: {"says": 5}
---
id: r13-143
topic: triggers
lang: en
lines: ["Panharmonicon's been on my board for a while, I have 6 lands (and some rocks), and here comes Avenger of Zendikar. Number of plants?"]
want: {"says": 12}
---
id: r13-144
topic: zones
lang: fr
lines: ["Petite question de règles : un sort contrecarré, il va dans quelle zone normalement ?"]
want: {"says": "graveyard"}
---
id: r13-145
topic: keywords
lang: fr
lines: ["Thibaut joue Colère de Dieu", "moi j'ai juste une Éclaireuse des clairières, avec la défense talismanique", "elle y passe quand même ?"]
want: {"says": true}
---
id: r13-146
topic: triggers
lang: en
lines: ["so there's a Torpor Orb on Wes's side that I totally forgot about", "I have three 1/1 Elf tokens and I slam Craterhoof Behemoth", "what happens"]
want: {"says": null, "facts": [["pt", "Player", "Craterhoof Behemoth", [5, 5]]]}
---
id: r13-147
topic: targets
lang: en
lines: ["Their only creatures: Young Wolf with no counters and Guardian of the Guildpact. I resolve Pyroclasm.", "Which one takes damage?"]
want: {"says": "Young Wolf"}
---
id: r13-148
topic: targets
lang: fr
lines: ["Bonsoir ! Fin de partie serrée, c'est ma phase principale et mon adversaire est à 2.", "Signature de sang, je peux le cibler lui pour le finir ?"]
want: {"says": true}
---
id: r13-149
topic: abilities
lang: en
lines: ["They put Pacifism on my Prodigal Pyromancer, which I've had for a few turns.", "Am I still allowed to tap him to do 1 damage?"]
want: {"says": true}
---
id: r13-150
topic: phasing
lang: en
lines: ["Cast Teferi's Protection with four Soldier tokens out", "Once I untap on my next turn will the tokens be back?"]
want: {"says": true}
---
id: r13-151
topic: replacement
lang: en
lines: ["Grafdigger's Cage is on the battlefield, opp's", "I resolve Collected Company and see two Llanowar Elves", "can I put them in?"]
want: {"says": false}
---
id: r13-152
topic: triggers
lang: en
lines: ["I've got Guide of Souls. Ocelot Pride makes me a Cat token at end of turn", "Do I get an energy for a token?"]
want: {"says": true}
---
id: r13-153
topic: winning
lang: en
lines: ["Library's empty, Laboratory Maniac is on my battlefield, and I go to draw for turn with no one responding", "That's a win for me, yes?"]
want: {"says": true}
---
id: r13-154
topic: replacement
lang: en
lines: ["I control Rhox Faithmender and Sanguine Bond, and I cast Lightning Helix on one of Theo's creatures, a Hill Giant", "How much life does Theo lose off the Bond?"]
want: {"says": 6}
---
id: r13-155
topic: planeswalkers
lang: en
lines: ["Opp's Teferi, Time Raveler came down and ticked up", "on my turn I attack it with Ragavan, Nimble Pilferer and Goblin Guide, no blocks", "loyalty left?"]
want: {"says": 1}
---
id: r13-156
topic: layers
lang: en
lines: ["I put Holy Strength on my Centaur Courser and also equipped a Short Sword to it.", "What do the numbers in the corner become?"]
want: {"says": "5/6"}
---
id: r13-157
topic: combat
lang: en
lines: ["played Mutavault as my land this turn", "animated it with another land", "opp says it can't attack, I say it can because it's a land. can it?"]
want: {"says": false}
---
id: r13-158
topic: combat
lang: en
lines: ["I swing a Hill Giant at Dana, she blocks with Sakura-Tribe Elder and sacs it before damage to get a land. No trample. She says she takes nothing. Is she right?"]
want: {"says": true}
---
id: r13-159
topic: triggers
lang: en
lines: ["I Vial in a Stoneforge Mystic with Aether Vial on 2", "my opponent has Chalice of the Void with 2 counters and points at it", "is the Mystic countered?"]
want: {"says": false}
---
id: r13-160
topic: commander
lang: en
lines: ["Nekusar, the Mindrazer has been killed twice now, both times after I cast him out of the command zone, and he's back there.", "Third cast costs what, all in?"]
want: {"says": 9}
---
id: r13-161
topic: stack
lang: fr
lines: ["Il lance Choc sur mes Elfes de Llanowar", "je réponds avec Croissance gigantesque", "c'est quel sort qui se résout en premier ?"]
want: {"says": "Giant Growth"}
---
id: r13-162
topic: turn
lang: en
lines: ["Does damage on creatures heal at the end of each turn?"]
want: {"says": true}
---
id: r13-163
topic: commander
lang: en
lines: ["Sam is on 30 life and has already taken 16 commander damage from my Avacyn, Angel of Hope.", "I attack him with her again, no blocks.", "Is he dead?"]
want: {"says": true}
---
id: r13-164
topic: replacement
lang: en
lines: ["Narset, Parter of Veils across from me. I've drawn for my turn, and in my main phase I cast Opt. I scry, but do I draw?"]
want: {"says": false}
---
id: r13-165
topic: commander
lang: en
lines: ["Jonas has Drannith Magistrate and my Muldrotha is still in the command zone. I've got all the mana in the world, is there any way I just cast her normally?"]
want: {"says": false}
---
id: r13-166
topic: targets
lang: en
lines: ["Owen's trying to Swan Song my Sol Ring as I cast it. Can he do that?"]
want: {"says": false}
---
id: r13-167
topic: combat
lang: fr
lines: ["dsl question de débutant", "je viens de lancer mon Guide gobelin ce tour-ci, avant le combat", "il peut attaquer direct ?"]
want: {"says": true}
---
id: r13-168
topic: combat
lang: fr
lines: ["Nico a Prison fantomale", "j'ai que 3 manas dispo, ça passe pour l'attaquer avec mes deux Grizzlis ?"]
want: {"says": false}
---
id: r13-169
topic: combat
lang: fr
lines: ["J'attaque avec mon Faucon de nuit vampire, il bloque avec son Dragon shivân et ne le booste pas. Le dragon meurt ?"]
want: {"says": true}
---
id: r13-170
topic: triggers
lang: en
lines: ["My opponent's at 20 and doesn't block my Unstoppable Slasher.", "Where does that put them?"]
want: {"says": 9}
---
id: r13-171
topic: targets
lang: fr
lines: ["Mon pote veut contrer mon Ange de Serra avec Négation, il a le droit ?"]
want: {"says": false}
---
id: r13-172
topic: stack
lang: fr
lines: ["Je lance Hélice d'éclairs sur ses Grizzlis", "en réponse il les reprend en main avec Désinvocation", "est-ce que je gagne les 3 PV malgré tout ?"]
want: {"says": false}
---
id: r13-173
topic: life
lang: en
lines: ["Bob flip", "I'm at 13, Dark Confidant reveals Murktide Regent", "ouch. what am I on?"]
want: {"says": 6}
---
id: r13-174
topic: replacement
lang: en
lines: ["my opponent's Screaming Nemesis blocks my Colossal Dreadmaw and I assign all 6 to it", "Nemesis dies", "he wants to deal 6 to me with its trigger even though it only had 3 toughness. Correct?"]
want: {"says": true}
---
id: r13-175
topic: replacement
lang: en
lines: ["casual 60 card at my flat", "Fiery Emancipation is mine", "Bolt to my housemate's face does how much?"]
want: {"says": 9}
---
id: r13-176
topic: combat
lang: en
lines: ["Isshin deck question", "Isshin, Two Heavens as One stays home and Hero of Bladehold attacks", "how many soldier tokens come in"]
want: {"says": 4}
---
id: r13-177
topic: zones
lang: en
lines: ["Enduring Curiosity, still a creature, gets destroyed by Get Lost. After triggers, what zone is it in?"]
want: {"says": "battlefield"}
---
id: r13-178
topic: zones
lang: en
lines: ["Tess Bojuka Bogged me last turn with my Sol Ring in the yard, and now I've drawn Eternal Witness", "Any chance Witness gets the Ring back?"]
want: {"says": false}
---
id: r13-179
topic: targets
lang: en
lines: ["Pauper league night", "he's got Gurmag Angler that he paid a single mana for with delve", "can my Inquisition of Kozilek take the second Angler from his hand, since it's basically a 1 drop?"]
want: {"says": false}
---
id: r13-180
topic: planeswalkers
lang: en
lines: ["I cast Liliana of the Veil and minus 2 right away", "their lone creature is a Gladecover Scout", "do they have to sacrifice it despite hexproof?"]
want: {"says": true}
---
id: r13-181
topic: triggers
lang: en
lines: ["i have Grave Pact, and my Solemn Simulacrum just ate a Path to Exile.", "Does the rest of the table have to sac something?"]
want: {"says": false}
---
id: r13-182
topic: keywords
lang: en
lines: ["My buddy Pongifies his own Darksteel Myr. The Myr doesn't die, fine, but is he really entitled to the 3/3 ape?"]
want: {"says": true}
---
id: r13-183
topic: keywords
lang: en
lines: ["Kitchen table game. My brother casts Day of Judgment, I answer with Heroic Intervention. It doesn't target so he says hexproof is useless. Does my Colossal Dreadmaw live?"]
want: {"says": true}
---
id: r13-184
topic: targets
lang: en
lines: ["I cracked Scalding Tarn earlier this turn and now Fatal Push is pointed at their Sheoldred, the Apocalypse. Does that kill her?"]
want: {"says": true}
---
id: r13-185
topic: layers
lang: en
lines: ["Goyf is 2/3, the graveyards have only a land and a sorcery in total. Opp Lightning Bolts it. Does my Tarmogoyf die?"]
want: {"says": false}
---
id: r13-186
topic: triggers
lang: en
lines: ["Blood Artist is mine, and so is a 1/1 Saproling token.", "I sacrifice the Saproling to my Ashnod's Altar.", "Mike insists tokens don't \"die\". Will the Artist trigger?"]
want: {"says": true}
---
id: r13-187
topic: mana
lang: en
lines: ["mono black brain fart", "my lands are Cabal Coffers, Urborg Tomb of Yawgmoth, Bojuka Bog and three Swamps", "when I activate Coffers how much black does it add? (gross, not net)"]
want: {"says": 6}
---
id: r13-188
topic: zones
lang: en
lines: ["Animate Dead of mine brought back my Hornet Queen last turn.", "Just now Carla destroyed the Animate Dead with Disenchant.", "Where does the Queen wind up?"]
want: {"says": "graveyard"}
---
id: r13-189
topic: tournament
lang: en
lines: ["At a tournament am I allowed to look at my sideboard in the middle of a game?"]
want: {"says": true}
---
id: r13-190
topic: multiplayer
lang: en
lines: ["Three of us left, me, Noor and Felix", "Felix casts Generous Gift on Noor's Sol Ring", "who ends up with the elephant?"]
want: {"says": "Noor"}
---
id: r13-191
topic: lands
lang: en
lines: ["Blood Moon has resolved.", "I've got a Scalding Tarn in play from before, can I crack it now?"]
want: {"says": false}
---
id: r13-192
topic: combat
lang: en
lines: ["Two of my Grizzly Bears block one Centaur Courser together. Is their damage added up so it dies?"]
want: {"says": true}
---
id: r13-193
topic: replacement
lang: en
lines: ["Torbran, Thane of Red Fell plus Impact Tremors on my board. I play Llanowar Elves.", "How hard does each opponent get hit?"]
want: {"says": 3}
---
id: r13-194
topic: costs
lang: en
lines: ["i have exactly 2 untapped Mountains and the Thalia, Guardian of Thraben is theirs. enough for Lightning Bolt?"]
want: {"says": true}
---
id: r13-195
topic: keywords
lang: en
lines: ["I gave my team indestructible with Heroic Intervention in response to Farewell", "he'd picked exile all creatures", "is my Seedborn Muse still around afterwards?"]
want: {"says": false}
---
id: r13-196
topic: commander
lang: en
lines: ["Edgar Markov hasn't left the command zone all game", "turn two I cast Blood Artist", "the table doesn't believe I get a vampire token for that. Do I?"]
want: {"says": true}
---
id: r13-197
topic: keywords
lang: en
lines: ["cascade off Bloodbraid Elf", "first nonland card I hit is Liliana of the Veil", "she's a planeswalker, do I get to cast her for free?"]
want: {"says": true}
---
id: r13-198
topic: stack
lang: en
lines: ["Judge! Chalice of the Void on 1 on my side", "opp casts Abrupt Decay on it", "does Chalice counter that?"]
want: {"says": false}
---
id: r13-199
topic: commander
lang: en
lines: ["In EDH do two partner commanders add their damage together towards the 21?"]
want: {"says": false}
---
id: r13-200
topic: zones
lang: en
lines: ["My Hill Giant had a Holy Strength on it and then someone used Unsummon on the giant.", "I know the giant goes to my hand but where does the Holy Strength go?"]
want: {"says": "graveyard"}
