title:
  en: "With three players, the first one draws too"
  fr: "À trois, le premier joueur pioche aussi"
about: &point
  en: >-
    The starting player skips their first draw in a two-player game. In a free-for-all game of three
    or more, nobody does (103.8c).
  fr: >-
    Dans une partie à deux, le joueur qui commence passe sa première pioche. En chacun pour soi à
    trois ou plus, personne ne la passe (103.8c).
level: 1
players:
  Ann: {hand: [7 unknown]}
  Bob: {hand: [Gut Shot, 6 unknown]}
  Cleo: {hand: [7 unknown]}
start: {step: untap, first_turn: true}
script:
  - {player: Bob, cast: Gut Shot, pay_life: 2, targets: [Cleo], at: upkeep}
  - resolve: all
  - go_to: precombat_main
  - {player: Bob, claim: {zones: {Ann: {hand: 7}}}, ruling: rejected}
  - expect: {zones: {Ann: {hand: 8}}}
auto_questions: none
quiz:
  - ask:
      en: This is the first turn of a free-for-all game. Does Ann draw a card in her draw step?
      fr: >-
        C'est le premier tour d'une partie en chacun pour soi. Ann pioche-t-elle pendant son étape
        de pioche ?
    answer: yes
    why: *point
    after: 1
    check: {zones: {Ann: {hand: 8}}}
