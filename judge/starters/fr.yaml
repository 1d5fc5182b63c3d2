# Un scénario : une position, puis ce qu'ont fait les joueurs. Pour l'arbitrer : `judge run FICHIER`.
# `judge check FICHIER` cherche les erreurs sans le jouer. Les lignes qui commencent par # sont ignorées.
title: Les Grizzly Bears survivent-ils ?

mana: assumed            # Les coûts sont censés payés. Pour les vérifier : `tracked`, et listez les terrains.
# format: commander      # 40 points de vie. Placez chaque commandant sous `command` chez son propriétaire.
# rel: competitive       # Donne aussi les pénalités (déclenchement manqué, action illégale maintenue).
# passes: tournament     # On passe après chaque action, sauf si elle porte `hold: true`.

players:                 # Dans l'ordre du tour. Zones : battlefield, hand, graveyard, exile, library, command.
  Ann:
    hand: [Lightning Bolt]
  Bob:
    life: 20
    battlefield: [Grizzly Bears]    # Ou en détail : {card: Grizzly Bears, tapped: true}
    hand: [Healing Salve]

start: {player: Ann, step: precombat_main}

script:                  # Une étape est une phrase ou une table de clés.
  - Ann lance Lightning Bolt en ciblant Grizzly Bears
  - {player: Bob, cast: Healing Salve, modes: [2], targets: [Grizzly Bears]}
  - la pile se résout
  - {player: Bob, claim: {cards: {Grizzly Bears: {zone: battlefield}}}}
