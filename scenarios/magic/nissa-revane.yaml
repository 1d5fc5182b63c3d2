title:
  en: "Nissa Revane and Shock: keeping priority, and loyalty as a cost"
  fr: "Nissa Revane et Choc : garder la priorité, et la loyauté comme coût"
about: &point
  en: >-
    Caesar holds a Shock for a planeswalker that enters with 2 loyalty, but never has priority
    while it has only 2.
  fr: >-
    Caesar réserve un Choc à un planeswalker qui arrive avec 2 marqueurs « loyauté », mais n'a
    jamais la priorité tant qu'il n'en a que 2.
level: 1
fixed_rules: true
players:
  Alexander:
    battlefield: [Exploration, 2 Forest]
    hand: [Nissa Revane, 2 Forest]
    library: [Nissa's Chosen, 10 Forest]
  Caesar:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - {player: Alexander, play: Forest}
  - {player: Alexander, play: Forest}
  - expect: {priority: Alexander, stack: []}
    note:
      en: Exploration allows the second land. Caesar has had no chance to act in this phase so far.
      fr: L'Exploration permet le second terrain. Caesar n'a pas encore pu agir pendant cette phase.
  - {player: Alexander, cast: Nissa Revane}
  - resolve: top
  - expect: {priority: Alexander, cards: {Nissa Revane: {counters: {loyalty: 2}}}}
  - {player: Caesar, cast: Shock, targets: [Nissa Revane], ruling: illegal, rule: [117.1a, 117.3b]}
  - {player: Alexander, activate: Nissa Revane, ability: 1}
  - expect: {stack: [Nissa Revane], cards: {Nissa Revane: {counters: {loyalty: 3}}}}
  - player: Caesar
    cast: Shock
    targets: [Nissa Revane]
    note:
      en: Now Caesar may respond, but the third counter is already there, and 2 damage falls short.
      fr: >-
        Caesar peut enfin répondre, mais le troisième marqueur est déjà là, et 2 blessures ne
        suffisent plus.
  - resolve: all
  - {player: Alexander, choose: Nissa's Chosen}
  - expect:
      cards:
        Nissa Revane: {zone: battlefield, counters: {loyalty: 1}}
        Nissa's Chosen: {zone: battlefield}
auto_questions: none
quiz:
  - ask:
      en: >-
        Nissa resolves, and Alexander means to use her first ability at once. Can Caesar cast Shock on her
        before that?
      fr: >-
        Nissa se résout, et Alexander compte utiliser aussitôt sa première capacité. Caesar peut-il lui
        lancer Choc avant cela ?
    answer: no
    why: *point
    after: 4
    check: {priority: Caesar}
    check_after: 5
