title:
  en: "Beguiler of Wills: three ways to try to stop an ability"
  fr: "Enjôleuse de volontés : trois façons de vouloir arrêter une capacité"
about:
  en: >-
    Alexander uses the first priority of the turn to steal Gideon's Lawkeeper. Caesar tries three
    answers: one is illegal, one is legal but useless, and one works.
  fr: >-
    Alexander profite de la première priorité du tour pour voler le Gardeloi de Gideon. Caesar tente
    trois parades : l'une est illégale, l'autre légale mais inutile, et la dernière réussit.
level: 2
players:
  Alexander:
    battlefield: [Beguiler of Wills]
  Caesar:
    battlefield: [Gideon's Lawkeeper, 2 Plains]
    hand: [Swords to Plowshares]
start: {player: Alexander, step: untap}
script:
  - {player: Alexander, activate: Beguiler of Wills, targets: [Gideon's Lawkeeper]}
  - note:
      en: >-
        The target's power may be equal to the number of Alexander's creatures; it need not be less.
        One creature is enough for a 1/1. First try: Caesar wants to have tapped Beguiler earlier.
      fr: >-
        La force de la cible peut égaler le nombre de créatures d'Alexander ; elle n'a pas à lui
        être inférieure. Une créature suffit pour une 1/1. Premier essai : Caesar voudrait avoir engagé
        l'Enjôleuse plus tôt.
  - player: Caesar
    activate: Gideon's Lawkeeper
    targets: [Beguiler of Wills]
    before: Beguiler of Wills
    ruling: illegal
    rule: 117.3a
  - player: Caesar
    activate: Gideon's Lawkeeper
    targets: [Beguiler of Wills]
    ruling: legal
    note:
      en: "Second try: tap it in response. That is allowed, but Beguiler's cost is already paid."
      fr: "Deuxième essai : l'engager en réponse. C'est permis, mais le coût de l'Enjôleuse est déjà payé."
  - resolve: top
  - expect: {stack: [Beguiler of Wills], cards: {Beguiler of Wills: {tapped: true}}}
  - player: Caesar
    cast: Swords to Plowshares
    targets: [Beguiler of Wills]
    note:
      en: "Third try: get rid of Beguiler while its ability is still on the stack."
      fr: "Troisième essai : se défaire de l'Enjôleuse tant que sa capacité est sur la pile."
  - expect: {stack: [Swords to Plowshares, Beguiler of Wills]}
  - resolve: top
  - expect: {stack: [Beguiler of Wills], cards: {Beguiler of Wills: {zone: exile}}}
    note:
      en: >-
        Removing the source does not remove the ability. It helps here for another reason: the
        target is checked again on resolution, and Alexander now has no creature to count.
      fr: >-
        Retirer la source ne retire pas la capacité. Si cela aide ici, c'est pour une autre raison :
        la cible est revérifiée à la résolution, et Alexander n'a plus de créature à compter.
  - resolve: top
  - expect: {life: {Alexander: 21}, cards: {Gideon's Lawkeeper: {controller: Caesar}}}
