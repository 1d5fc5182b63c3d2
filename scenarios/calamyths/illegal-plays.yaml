title:
  en: Common illegal plays in Calamyths
  fr: Les erreurs courantes à Calamyths
about:
  en: The mistakes of a first game, one after another. Here the free summon is played as costing no mana.
  fr: Les erreurs d'une première partie, l'une après l'autre. Ici, l'invocation gratuite dispense du coût en mana.
level: 2
game: calamyths
free_summon: waives_mana
cards:
  Astral Land: {type: land, mana: astral}
  Colossus: {type: creature, cost: 6, additional_cost: 3, attack: 6, health: 6}
  Sentry: {type: creature, cost: 2, attack: 2, health: 3}
  Wolf: {type: creature, cost: 2, attack: 2, health: 2}
  Banner: {type: demeurant, cost: 2, aura: +1/+0}
  Flare: {type: preste, cost: 1 elemental, damage: 2}
players:
  Ann:
    life: 20
    battlefield: [Sentry]
    hand: [2 Astral Land, Colossus, Wolf, Banner]
  Bob:
    life: 20
    battlefield: [Astral Land, {card: Wolf, id: Alpha}, {card: Wolf, id: Beta}]
    hand: [Flare]
script:
  - {player: Ann, play: Astral Land}
  - {player: Ann, play: Astral Land, ruling: illegal, rule: Phase principale}
  - player: Ann
    play: Colossus
    ruling: illegal
    rule: free_summon
    note:
      en: A free summon never covers an additional cost.
      fr: L'invocation gratuite ne couvre jamais un coût supplémentaire.
  - {player: Ann, play: Wolf}
  - {player: Bob, play: Flare, targets: [Ann's Wolf], ruling: illegal, rule: "Mana, Terrains et Coûts"}
  - {player: Ann, play: Banner, free: true, ruling: illegal, rule: Phase principale}
  - {player: Ann, attack: [Sentry, Wolf], ruling: illegal, rule: Phase principale}
  - {player: Ann, attack: [Sentry]}
  - {player: Bob, attack: [Alpha, Beta], at: {turn: 2, step: attack}}
  - {player: Ann, block: {Sentry: Alpha}, ruling: illegal, rule: Attaque}
  - {player: Ann, block: [{Wolf: Alpha}, {Wolf: Beta}], ruling: illegal, rule: Attaque}
  - {player: Ann, block: {Wolf: Alpha}}
  - go_to: end
  - expect: {life: {Ann: 18, Bob: 18}, cards: {Alpha: {zone: battlefield, damage: 2}}}
