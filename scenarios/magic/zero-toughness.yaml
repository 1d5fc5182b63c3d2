title:
  en: "A toughness of 0 is not destruction"
  fr: "Une endurance de 0 n'est pas une destruction"
about:
  en: >-
    A creature with no toughness left is simply put into the graveyard. Regeneration replaces only
    destruction, so it does not help (704.5f).
  fr: >-
    Une créature dont l'endurance tombe à 0 est simplement mise au cimetière. La régénération ne
    remplace que la destruction : elle n'y peut rien (704.5f).
level: 2
mana: assumed
players:
  Maya:
    hand: [Disfigure]
  Theo:
    battlefield: [Drudge Skeletons]
script:
  - {player: Maya, cast: Disfigure, targets: [Drudge Skeletons]}
  - {player: Theo, activate: Drudge Skeletons}
  - resolve: all
  - player: Theo
    claim: {cards: {Drudge Skeletons: {zone: battlefield}}}
    ruling: rejected
    note:
      en: The same shield would have saved the Skeletons from lethal damage.
      fr: Le même bouclier aurait sauvé les Squelettes de blessures mortelles.
  - expect: {cards: {Drudge Skeletons: {zone: graveyard}}}
