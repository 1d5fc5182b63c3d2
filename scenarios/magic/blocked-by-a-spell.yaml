title:
  en: "\"Can't be blocked\" only stops creatures"
  fr: "Ne pas pouvoir être bloqué n'arrête que les créatures"
about:
  en: >-
    That ability restricts the declaration of blockers. A spell that makes an attacker become
    blocked declares no blocker, and works.
  fr: >-
    Cette capacité restreint la déclaration des bloqueurs. Un sort qui rend un attaquant bloqué ne
    déclare aucun bloqueur, et fonctionne donc.
level: 2
players:
  Maya:
    battlefield: [Phantom Warrior, Dauthi Slayer]
  Theo:
    battlefield: [Nissa's Chosen, 2 Forest, 2 Plains]
    hand: [Curtain of Light, Choking Vines]
script:
  - {player: Maya, attack: [Phantom Warrior, Dauthi Slayer]}
  - {player: Theo, block: {Nissa's Chosen: Phantom Warrior}, ruling: illegal, rule: 509.1b}
  - {player: Theo, cast: Curtain of Light, targets: [Phantom Warrior], at: declare_blockers, hold: true}
  - {player: Theo, cast: Choking Vines, x: 1, targets: [Dauthi Slayer]}
  - go_to: postcombat_main
  - player: Maya
    claim: {life: {Theo: 16}}
    ruling: rejected
    note:
      en: >-
        A blocked creature with no blocker to hit deals no damage, unless it has trample.
      fr: >-
        Une créature bloquée sans bloqueur à frapper n'inflige rien, sauf si elle a le piétinement.
  - expect: {life: {Theo: 20}, cards: {Dauthi Slayer: {damage: 1}}}
