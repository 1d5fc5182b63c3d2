title: A finality counter works within the spell that puts it on
cards:
  End: {type: Instant, text: "Put a finality counter on target creature. Destroy that creature."}
players: {Ann: {battlefield: [Bear], hand: [End]}, Bob: {}}
script:
  - {player: Ann, cast: End, targets: [Bear]}
  - resolve: all
  - expect: {zones: {Ann: {exile: [Bear]}}}
