title:
  en: "The legend rule counts each player separately"
  fr: "La règle de légende s'applique joueur par joueur"
about:
  en: >-
    A player who controls two legendary permanents of one name keeps one, at once. It is not
    destruction, and another player's copy does not matter.
  fr: >-
    Un joueur qui contrôle deux permanents légendaires du même nom n'en garde qu'un, immédiatement.
    Ce n'est pas une destruction, et l'exemplaire d'un autre joueur ne compte pas.
mana: assumed
players:
  Maya:
    battlefield: [{card: Sliver Queen, id: cursed}]
    hand: [{card: Sliver Queen, id: fresh}]
  Theo:
    battlefield: [{card: Sliver Queen, id: rival}, {card: Pillory of the Sleepless, attached_to: cursed}]
script:
  - {player: Maya, cast: fresh}
  - resolve: all
  - {player: Maya, choose: fresh}
  - player: Maya
    claim: {cards: {rival: {zone: graveyard}}}
    ruling: rejected
    note:
      en: >-
        Until 2013 all the copies would have gone, on both sides of the table.
      fr: >-
        Jusqu'en 2013, tous les exemplaires seraient partis, des deux côtés de la table.
  - expect: {zones: {Maya: {graveyard: 1}, Theo: {graveyard: [Pillory of the Sleepless]}}}
