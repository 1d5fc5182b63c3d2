title:
  en: "Timestamps and dependency"
  fr: "Ancienneté et dépendance"
about:
  en: >-
    Within a layer the newer effect applies last. The exception is an effect that another would
    change or remove: it waits for that one, whatever their ages.
  fr: >-
    Dans une même couche, l'effet le plus récent s'applique en dernier. Exception : un effet qu'un
    autre modifierait ou supprimerait attend cet autre, quelle que soit leur ancienneté.
level: 3
mana: assumed
players:
  Maya:
    battlefield: [Humility, Grizzly Bears, Lightning Greaves]
    hand: ["Kira, Great Glass-Spinner"]
  Theo:
    hand: [2 Shock]
script:
  - {player: Maya, activate: Lightning Greaves, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, cast: "Kira, Great Glass-Spinner"}
  - player: Theo
    cast: Shock
    targets: [Grizzly Bears]
    at: end
    ruling: illegal
    rule: 702.18a
    note:
      en: >-
        Equipping made the Greaves newer than Humility, so the shroud stays.
      fr: >-
        En s'attachant, les Jambières sont devenues plus récentes que Humility : le linceul reste.
  - {player: Theo, cast: Shock, targets: ["Kira, Great Glass-Spinner"], at: end}
  - resolve: all
  - player: Maya
    claim: {cards: {"Kira, Great Glass-Spinner": {zone: battlefield}}}
    ruling: rejected
    note:
      en: >-
        Kira is newer too, but Humility removes the very ability that would shield Kira.
      fr: >-
        Kira est aussi plus récent, mais Humility supprime la capacité même qui devait le protéger.
