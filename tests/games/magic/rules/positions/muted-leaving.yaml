title: Leaving a graveyard by entering triggers nothing while entering does not
mana: assumed
cards:
  Hush: {type: Artifact, text: Creatures entering don't cause abilities to trigger.}
  Sexton: {type: Artifact, text: "Whenever a creature card leaves your graveyard, you gain 1 life."}
  Raise: {type: Sorcery, text: Return target creature card from your graveyard to the battlefield.}
  Ox: {power: 1, toughness: 1}
players: {Ann: {battlefield: [Hush, Sexton], graveyard: [Ox], hand: [Raise]}, Bob: {}}
script:
  - {player: Ann, cast: Raise, targets: [Ox]}
  - resolve: all
  - expect: {life: {Ann: 20}}
