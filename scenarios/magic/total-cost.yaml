title:
  en: "Increases come before reductions"
  fr: "Les augmentations passent avant les réductions"
about:
  en: >-
    The total cost starts from the mana cost, takes every increase, and then every reduction. A
    reduction of generic mana never removes a colored symbol.
  fr: >-
    Le coût total part du coût de mana, reçoit toutes les augmentations, puis toutes les réductions.
    Une réduction de mana générique ne retire jamais un symbole coloré.
level: 2
players:
  Maya:
    battlefield: [2 Goblin Electromancer, Mountain]
    hand: [2 Shock]
  Theo:
    battlefield: ["Thalia, Guardian of Thraben"]
script:
  - player: Maya
    cast: Shock
    targets: [Theo]
    note:
      en: >-
        Thalia's extra mana is added first, so an Electromancer has something to take off.
      fr: >-
        Le mana exigé par Thalia s'ajoute d'abord : un Électromancien a donc quelque chose à
        retirer.
  - resolve: all
  - player: Maya
    cast: Shock
    targets: [Theo]
    ruling: illegal
    rule: 118.3
    note:
      en: >-
        The second Electromancer does not make it free. The red mana is still owed.
      fr: >-
        Le second Électromancien ne le rend pas gratuit : le mana rouge reste dû.
  - expect: {life: {Theo: 18}}
