title:
  en: "Flashback: another cost, and then exile"
  fr: "Flashback : un autre coût, puis l'exil"
about:
  en: >-
    Flashback is an alternative cost for casting a card from the graveyard. However the spell leaves
    the stack, it is exiled.
  fr: >-
    Le flashback est un coût alternatif qui permet de lancer une carte depuis le cimetière. Quelle
    que soit la façon dont le sort quitte la pile, il est exilé.
level: 1
players:
  Maya:
    battlefield: [3 Island]
    graveyard: [Think Twice]
  Theo:
    battlefield: [Patron Wizard]
script:
  - {player: Maya, cast: Think Twice, using: flashback}
  - {player: Theo, activate: Patron Wizard, targets: [Think Twice]}
  - resolve: all
  - player: Maya
    claim: {cards: {Think Twice: {zone: graveyard}}}
    ruling: rejected
    note:
      en: >-
        Being countered does not earn it a second try.
      fr: >-
        Avoir été contrecarré ne lui offre pas de seconde chance.
  - expect: {zones: {Maya: {exile: [Think Twice], hand: 0}}}
