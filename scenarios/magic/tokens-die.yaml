title:
  en: "A token dies, and then ceases to exist"
  fr: "Un jeton meurt, puis cesse d'exister"
about: &point
  en: >-
    A token does reach the graveyard, so abilities that watch for a death trigger. It vanishes from
    there before anyone gets priority (111.7).
  fr: >-
    Un jeton va bel et bien au cimetière : les capacités qui guettent une mort se déclenchent. Il en
    disparaît avant que quiconque reçoive la priorité (111.7).
level: 1
mana: assumed
players:
  Maya:
    battlefield: [Sliver Queen, Blood Artist]
  Theo:
    hand: [Shock]
script:
  - {player: Maya, activate: Sliver Queen}
  - resolve: all
  - {player: Theo, cast: Shock, targets: [Sliver Token], at: end}
  - resolve: all
  - {player: Maya, choose: Theo}
  - {player: Maya, claim: {life: {Maya: 21, Theo: 19}}, ruling: upheld}
  - expect: {zones: {Maya: {graveyard: 0}}}
auto_questions: none
quiz:
  - ask:
      en: Once Shock has resolved, does Blood Artist trigger?
      fr: Une fois le Choc résolu, la capacité de l'Artiste de sang se déclenche-t-elle ?
    answer: yes
    why: *point
    after: 3
    check: {life: {Maya: 21}}
