title:
  en: "Paying to ignore an effect"
  fr: "Payer pour ignorer un effet"
about:
  en: >-
    Damping Engine, Leonin Arbiter and Volrath's Curse each sell a turn of freedom. Buying it is a
    special action. It needs priority, so it has to be done beforehand, and it covers only that one
    card.
  fr: >-
    Damping Engine, l'Arbitre léonin et la Malédiction selon Wöhlrajh vendent chacun un tour de
    liberté. L'acheter est une action spéciale : elle demande la priorité, se fait donc à l'avance, et ne vaut que pour
    cette carte.
level: 3
players:
  Maya:
    battlefield: [Grizzly Bears, 4 Forest, Howling Mine, Scrabbling Claws]
    hand: [Rampant Growth, Swamp]
    library: [Plains, 3 Nafs Asp]
  Theo:
    battlefield: [Damping Engine, Leonin Arbiter, {card: Volrath's Curse, attached_to: Grizzly Bears}]
script:
  - {player: Maya, play: Swamp, ruling: illegal, rule: 101.2}
  - {player: Maya, ignore: Damping Engine, paying: [Howling Mine]}
  - {player: Maya, play: Swamp}
  - {player: Maya, cast: Rampant Growth}
  - resolve: all
  - player: Maya
    claim: {cards: {Plains: {zone: battlefield}}}
    ruling: rejected
    note:
      en: >-
        Maya meant to pay the Arbiter when the search came up. Nobody has priority while a spell
        resolves.
      fr: >-
        Maya pensait payer l'Arbitre au moment de chercher. Personne n'a la priorité pendant qu'un
        sort se résout.
  - player: Maya
    ignore: Volrath's Curse
    paying: [Scrabbling Claws]
    note:
      en: >-
        Likewise, this has to come before attackers are declared.
      fr: >-
        De même, ceci doit précéder la déclaration des attaquants.
  - {player: Maya, attack: [Grizzly Bears]}
  - expect: {cards: {Grizzly Bears: {attacking: true}}}
