title:
  en: "First strike and double strike"
  fr: "Initiative et double initiative"
about:
  en: >-
    Either keyword adds an earlier combat damage step. A double striker deals damage in both steps,
    but killing its blocker in the first does not unblock it.
  fr: >-
    Ces deux capacités ajoutent une première étape de blessures de combat. La double initiative
    frappe dans les deux étapes, mais tuer son bloqueur dans la première ne libère pas le passage.
level: 1
cards:
  Quick Duelist: {type: Creature — Warrior, power: 2, toughness: 1, keywords: [double strike]}
players:
  Maya:
    battlefield: [Quick Duelist, "Thalia, Guardian of Thraben"]
  Theo:
    battlefield: [Grizzly Bears]
script:
  - {player: Maya, attack: [Quick Duelist, "Thalia, Guardian of Thraben"]}
  - {player: Theo, block: {Grizzly Bears: Quick Duelist}}
  - go_to: first_strike_damage
  - expect: {life: {Theo: 18}, cards: {Grizzly Bears: {zone: graveyard}}}
  - go_to: combat_damage
  - player: Maya
    claim: {life: {Theo: 16}}
    ruling: rejected
    note:
      en: >-
        The Duelist's second blow would need trample to reach Theo, and Thalia has already struck.
      fr: >-
        Sans le piétinement, le second coup du Duelliste agile n'atteint pas Theo, et Thalia a déjà
        frappé.
