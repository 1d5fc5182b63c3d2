title:
  en: "X and kicker are announced, then paid in full"
  fr: "X et le kick s'annoncent, puis se paient en entier"
about:
  en: >-
    The value of X and the decision to kick are part of casting. Both go into one total cost, and a
    casting that cannot be paid for is undone whole.
  fr: >-
    La valeur de X et le choix du kick font partie du lancement. Tous deux entrent dans le coût
    total, et un lancement qu'on ne peut pas payer est entièrement annulé.
level: 1
players:
  Maya:
    battlefield: [4 Mountain]
    hand: [Burst Lightning, Earthquake]
  Theo:
    battlefield: [Grizzly Bears]
script:
  - player: Maya
    cast: Burst Lightning
    kicker: true
    targets: [Theo]
    ruling: illegal
    rule: 118.3
    note:
      en: >-
        Kicker is added to the mana cost and does not replace it, which makes five mana.
      fr: >-
        Le kick s'ajoute au coût de mana sans le remplacer, soit cinq manas.
  - player: Maya
    cast: Earthquake
    x: 4
    ruling: illegal
    rule: 118.3
    note:
      en: >-
        One of the four lands has to pay for the red symbol.
      fr: >-
        L'un des quatre terrains doit payer le symbole rouge.
  - {player: Maya, cast: Earthquake, x: 3}
  - resolve: all
  - expect: {life: {Maya: 17, Theo: 17}, cards: {Grizzly Bears: {zone: graveyard}}}
