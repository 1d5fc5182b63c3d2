title:
  en: "Regeneration is a shield, raised beforehand"
  fr: "La régénération est un bouclier, à créer d'avance"
about:
  en: >-
    Regenerating replaces the next destruction this turn: the creature is tapped, loses its damage
    and leaves combat. It brings nothing back from the graveyard.
  fr: >-
    Régénérer remplace la prochaine destruction du tour : la créature est engagée, perd ses
    blessures et quitte le combat. Rien ne revient du cimetière.
level: 2
players:
  Maya:
    battlefield: [Wild Mongrel, Mountain]
    hand: [Shock]
  Theo:
    battlefield: [Drudge Skeletons, 2 Swamp]
script:
  - {player: Maya, attack: [Wild Mongrel]}
  - {player: Theo, block: {Drudge Skeletons: Wild Mongrel}}
  - {player: Theo, activate: Drudge Skeletons}
  - go_to: postcombat_main
  - expect: {cards: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}}
  - {player: Maya, cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
  - player: Theo
    activate: Drudge Skeletons
    at: postcombat_main
    ruling: illegal
    rule: 113.6
    note:
      en: >-
        The first shield is spent, and the moment for a second was in response to Shock.
      fr: >-
        Le premier bouclier a servi, et il fallait créer le second en réponse au Choc.
