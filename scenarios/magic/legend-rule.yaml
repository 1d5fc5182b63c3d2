title:
  en: "The legend rule counts each player separately"
  fr: "La règle de légende s'applique joueur par joueur"
about: &point
  en: >-
    A player who controls two legendary permanents of one name keeps one, at once. It is not
    destruction, and another player's copy does not matter.
  fr: >-
    Un joueur qui contrôle deux permanents légendaires du même nom n'en garde qu'un, immédiatement.
    Ce n'est pas une destruction, et l'exemplaire d'un autre joueur ne compte pas.
level: 1
mana: assumed
players:
  Maya:
    battlefield: [{card: Sliver Queen, id: Alpha}]
    hand: [{card: Sliver Queen, id: Beta}]
  Theo:
    battlefield: [{card: Sliver Queen, id: Gamma}, {card: Pillory of the Sleepless, attached_to: Alpha}]
script:
  - {player: Maya, cast: Beta}
  - resolve: all
  - {player: Maya, choose: Beta}
  - player: Maya
    claim: {cards: {Gamma: {zone: graveyard}}}
    ruling: rejected
    note:
      en: >-
        Until 2013 all the copies would have gone, on both sides of the table.
      fr: >-
        Jusqu'en 2013, tous les exemplaires seraient partis, des deux côtés de la table.
  - expect: {zones: {Maya: {graveyard: 1}, Theo: {graveyard: [Pillory of the Sleepless]}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        The spell resolves. How many Sliver Queens are on the battlefield when a player next gets priority?
      fr: >-
        Le sort se résout. Combien de créatures légendaires reste-t-il sur le champ de bataille quand un
        joueur reçoit la priorité ?
    options: ["0", "1", "2", "3"]
    answer: C
    why: *point
    after: 1
    check: {cards: {Alpha: {zone: graveyard}, Beta: {zone: battlefield}, Gamma: {zone: battlefield}}}
