# A scenario: a position, then what the players did. Rule on it with `judge run FILE`.
# `judge check FILE` looks for mistakes without playing it. Lines that start with # are ignored.
title: Do the Grizzly Bears survive?

mana: assumed            # Costs count as paid. Write `tracked`, and list the lands, to have them checked.
# format: commander      # 40 life. List each commander under its owner's `command`.
# rel: competitive       # Give penalties too, for a missed trigger or an illegal action that stood.
# passes: tournament     # A player passes after each action, unless it says `hold: true`.

players:                 # In turn order. Zones: battlefield, hand, graveyard, exile, library, command.
  Ann:
    hand: [Lightning Bolt]
  Bob:
    life: 20
    battlefield: [Grizzly Bears]    # Or in detail: {card: Grizzly Bears, tapped: true}
    hand: [Healing Salve]

start: {player: Ann, step: precombat_main}

script:                  # A step is a sentence or a mapping.
  - Ann casts Lightning Bolt targeting Grizzly Bears
  - {player: Bob, cast: Healing Salve, modes: [2], targets: [Grizzly Bears]}
  - the stack resolves
  - Bob claims Grizzly Bears is alive
