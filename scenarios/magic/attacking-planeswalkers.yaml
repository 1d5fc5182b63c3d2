title:
  en: "Each attacker is sent at a player or a planeswalker"
  fr: "Chaque attaquant vise un joueur ou un planeswalker"
about:
  en: >-
    What each creature attacks is part of the declaration, and is known before blocks. Damage beyond
    a planeswalker's loyalty goes nowhere.
  fr: >-
    Ce que chaque créature attaque fait partie de la déclaration, et se sait avant les blocages. Les
    blessures qui dépassent la loyauté d'un planeswalker sont perdues.
level: 1
players:
  Maya:
    battlefield: [Argothian Wurm, Phantom Warrior]
  Theo:
    battlefield: [Nissa Revane, Nissa's Chosen]
script:
  - player: Maya
    attack: {Phantom Warrior: Nissa's Chosen}
    ruling: illegal
    rule: 508.1b
    note:
      en: >-
        Creatures are never attacked.
      fr: >-
        On n'attaque jamais une créature.
  - {player: Maya, attack: {Argothian Wurm: Nissa Revane, Phantom Warrior: Theo}}
  - go_to: postcombat_main
  - player: Maya
    claim: {life: {Theo: 14}}
    ruling: rejected
    note:
      en: >-
        Trample gets past blockers, not past the planeswalker.
      fr: >-
        Le piétinement traverse les bloqueurs, pas le planeswalker.
  - expect: {life: {Theo: 18}, cards: {Nissa Revane: {zone: graveyard}}}
