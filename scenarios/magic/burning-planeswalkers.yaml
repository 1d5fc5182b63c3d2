title:
  en: "Damaging a planeswalker with a spell"
  fr: "Blesser un planeswalker avec un sort"
about:
  en: >-
    "Any target" includes planeswalkers. A spell that damages players and does not mention
    planeswalkers leaves them alone.
  fr: >-
    Un sort qui vise n'importe quelle cible peut viser un planeswalker. Un sort qui blesse les
    joueurs sans mentionner les planeswalkers les épargne.
level: 1
fixed_rules: true
mana: assumed
players:
  Maya:
    hand: [Earthquake, Lightning Bolt]
  Theo:
    battlefield: [{card: Nissa Revane, counters: {loyalty: 4}}]
script:
  - {player: Maya, cast: Lightning Bolt, targets: [Nissa Revane]}
  - resolve: all
  - {player: Maya, cast: Earthquake, x: 1}
  - resolve: all
  - player: Maya
    claim: {cards: {Nissa Revane: {zone: graveyard}}}
    ruling: rejected
    note:
      en: >-
        Maya wants to send Theo's damage on to Nissa, as the rules allowed until 2018.
      fr: >-
        Maya veut renvoyer sur Nissa la blessure de Theo, comme les règles le permettaient jusqu'en
        2018.
  - expect: {life: {Theo: 19}, cards: {Nissa Revane: {counters: {loyalty: 1}}}}
