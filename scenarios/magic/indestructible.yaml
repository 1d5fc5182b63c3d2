title:
  en: "Indestructible is not invulnerable"
  fr: "Indestructible ne veut pas dire invulnérable"
about:
  en: >-
    An indestructible creature survives "destroy", lethal damage and deathtouch. The damage is still
    dealt, so lifelink and infect work, and a toughness of 0 is fatal.
  fr: >-
    Une créature indestructible survit à la destruction, aux blessures mortelles et au contact
    mortel. Les blessures sont tout de même infligées : le lien de vie et l'infection agissent, et
    une endurance de 0 est fatale.
level: 1
mana: assumed
cards:
  Granite Ram: {type: Creature — Goat, power: 0, toughness: 2, keywords: [indestructible]}
  Night Adder: {type: Creature — Snake, power: 2, toughness: 1, keywords: [deathtouch, lifelink]}
  Fever Vole: {type: Creature — Mouse, power: 2, toughness: 1, keywords: [infect]}
players:
  Maya:
    battlefield: [Granite Ram]
  Theo:
    battlefield: [Night Adder, Fever Vole]
    hand: [Doom Blade]
start: {player: Theo}
script:
  - {player: Theo, cast: Doom Blade, targets: [Granite Ram]}
  - {player: Theo, attack: [Night Adder]}
  - {player: Maya, block: {Granite Ram: Night Adder}}
  - go_to: postcombat_main
  - player: Maya
    claim: {life: {Theo: 20}}
    ruling: rejected
    note:
      en: >-
        The Ram survived, but it was dealt 2 damage.
      fr: >-
        Le Bélier de granit a survécu, mais a bien subi 2 blessures.
  - {player: Theo, attack: [Fever Vole], at: {turn: 3, step: declare_attackers}}
  - {player: Maya, block: {Granite Ram: Fever Vole}}
  - go_to: postcombat_main
  - {player: Maya, claim: {cards: {Granite Ram: {zone: battlefield}}}, ruling: rejected}
