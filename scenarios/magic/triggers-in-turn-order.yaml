title:
  en: "Triggers go on the stack in turn order"
  fr: "Les déclenchements vont sur la pile dans l'ordre du tour"
about: &point
  en: >-
    The active player's triggers go on the stack first, then each other player's in turn order. So
    the last player's resolve first (603.3b).
  fr: >-
    Les capacités déclenchées du joueur actif vont sur la pile en premier, puis celles des autres
    dans l'ordre du tour. Celles du dernier joueur se résolvent donc les premières (603.3b).
level: 3
mana: assumed
players:
  Ann:
    battlefield: [Grizzly Bears]
    hand: [Shock]
  Bob:
    life: 1
    battlefield: [Blood Artist]
  Cleo:
    life: 1
    battlefield: [Blood Artist]
script:
  - {player: Ann, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Bob, choose: Cleo}
  - {player: Cleo, choose: Bob}
  - player: Cleo
    claim: {lost: [Bob]}
    ruling: upheld
    note:
      en: Cleo sits after Bob, so her ability is on top. Bob loses before his can resolve.
      fr: >-
        Cleo joue après Bob : sa capacité est au-dessus. Bob perd avant que la sienne ne se résolve.
  - expect: {life: {Cleo: 2}}
auto_questions: none
quiz:
  - ask:
      en: >-
        The turn order is Ann, Bob, Cleo. The Bears die, and Bob and Cleo aim their triggers at each
        other. Who loses the game?
      fr: >-
        L'ordre du tour est Ann, Bob, Cleo. Les Grizzlis meurent, et Bob et Cleo se ciblent l'un
        l'autre. Qui perd la partie ?
    options: ["Bob", "Cleo"]
    answer: A
    why: *point
    after: 1
    check: {lost: [Bob]}
