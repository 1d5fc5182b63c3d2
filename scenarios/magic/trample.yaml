title:
  en: "Trample: lethal damage first"
  fr: "Piétinement : d'abord les blessures mortelles"
about:
  en: >-
    A trampler must assign lethal damage to every blocker before any goes through. Lethal counts
    damage already marked, and ignores whatever will prevent it.
  fr: >-
    Une créature avec le piétinement doit attribuer des blessures mortelles à chaque bloqueur avant
    d'en faire passer. On tient compte des blessures déjà subies, pas de ce qui va les prévenir.
level: 1
cards:
  Thorn Hermit: {type: Creature — Monk, power: 1, toughness: 2, keywords: [protection from green]}
players:
  Maya:
    battlefield: [Argothian Wurm, Mountain]
    hand: [Shock]
  Theo:
    battlefield: [Thorn Hermit, Aerie Worshippers]
script:
  - {player: Maya, attack: [Argothian Wurm]}
  - {player: Theo, block: {Thorn Hermit: Argothian Wurm, Aerie Worshippers: Argothian Wurm}}
  - {player: Maya, cast: Shock, targets: [Aerie Worshippers]}
  - player: Maya
    assign: {Argothian Wurm: {Aerie Worshippers: 2, Theo: 4}}
    ruling: illegal
    rule: 702.19b
    note:
      en: >-
        Damage to the Hermit is wasted, and has to be assigned anyway.
      fr: >-
        Les blessures attribuées à l'Ermite des ronces sont perdues, mais il faut quand même les lui
        attribuer.
  - {player: Maya, assign: {Argothian Wurm: {Aerie Worshippers: 2, Thorn Hermit: 2, Theo: 2}}}
  - go_to: postcombat_main
  - expect: {life: {Theo: 18}, zones: {Theo: {graveyard: [Aerie Worshippers]}}}
