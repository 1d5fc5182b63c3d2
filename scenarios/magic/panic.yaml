title:
  en: "Panic: an instant with its own window"
  fr: "Panic : un éphémère qui a sa propre fenêtre"
about:
  en: >-
    A card may narrow the moments at which it can be cast. Priority is still needed, but is no
    longer enough.
  fr: >-
    Une carte peut restreindre les moments où on la lance. La priorité reste nécessaire, mais elle
    ne suffit plus.
level: 2
players:
  Maya:
    battlefield: [Nafs Asp, Grizzly Bears, 2 Mountain]
    hand: [2 Panic]
  Theo:
    battlefield: [Sliver Queen, Patron Wizard]
script:
  - {player: Maya, attack: [Grizzly Bears]}
  - {player: Maya, cast: Panic, targets: [Sliver Queen]}
  - resolve: all
  - {player: Theo, block: {Sliver Queen: Grizzly Bears}, ruling: illegal, rule: 509.1b}
  - {player: Theo, block: {Patron Wizard: Grizzly Bears}}
  - player: Maya
    cast: Panic
    targets: [Patron Wizard]
    ruling: illegal
    rule: 601.3
    note:
      en: >-
        Maya cannot wait to see the block and then undo it.
      fr: >-
        Maya ne peut pas attendre de voir le blocage pour le défaire ensuite.
  - expect: {cards: {Grizzly Bears: {blocked: true}}}
