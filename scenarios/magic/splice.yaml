title:
  en: "Splice lends its text to an Arcane spell"
  fr: "L'imprégnation prête son texte à un sort d'arcane"
about:
  en: >-
    A spliced card is shown, paid for, and kept. Its text joins the other spell, so there is still
    one object on the stack.
  fr: >-
    La carte qui imprègne le sort est révélée, payée, puis gardée en main. Son texte rejoint l'autre sort : il
    n'y a toujours qu'un objet sur la pile.
level: 3
players:
  Maya:
    battlefield: [4 Mountain]
    hand: [Shock, 2 Glacial Ray]
  Theo:
    battlefield: [Phantom Warrior]
script:
  - player: Maya
    cast: Shock
    splice: [Glacial Ray]
    targets: [Theo, Phantom Warrior]
    ruling: illegal
    rule: 702.47a
    note:
      en: >-
        Being an instant is not enough. The spell has to be Arcane.
      fr: >-
        Il ne suffit pas d'être un éphémère : le sort doit être un arcane.
  - {player: Maya, cast: Glacial Ray, splice: [Glacial Ray], targets: [Theo, Phantom Warrior]}
  - expect: {stack: [Glacial Ray], zones: {Maya: {hand: [Shock, Glacial Ray]}}}
  - resolve: all
  - expect: {life: {Theo: 18}, cards: {Phantom Warrior: {zone: graveyard}}}
