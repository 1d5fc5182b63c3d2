title:
  en: "Hardened Scales: entering with counters"
  fr: "Écailles renforcées : arriver avec des marqueurs"
about: &point
  en: >-
    "Enters with counters" changes how a permanent arrives, without using the stack. Those counters
    count as put on it, so another effect can add to them (122.6).
  fr: >-
    « Arrive avec des marqueurs » modifie l'arrivée du permanent, sans passer par la pile. Ces
    marqueurs sont bien « mis » sur lui : un autre effet peut donc en ajouter (122.6).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Hardened Scales]
    hand: [Endless One]
  Theo:
    hand: [Shock]
script:
  - {player: Maya, cast: Endless One, x: 2}
  - resolve: top
  - {player: Theo, cast: Shock, targets: [Endless One], at: end}
  - resolve: all
  - player: Maya
    claim: {cards: {Endless One: {zone: battlefield, toughness: 3}}}
    ruling: upheld
    note:
      en: It arrived with all three counters. At no moment was it a 0/0 or a 2/2 on the battlefield.
      fr: >-
        La créature est arrivée avec ses trois marqueurs. À aucun moment elle n'a été 0/0 ou 2/2 sur
        le champ de bataille.
auto_questions: none
quiz:
  - ask:
      en: How many counters does Endless One enter with?
      fr: Avec combien de marqueurs l'Interminable arrive-t-il ?
    options: ["2", "3", "4"]
    answer: B
    why: *point
    after: 1
    check: {cards: {Endless One: {counters: {+1/+1: 3}}}}
