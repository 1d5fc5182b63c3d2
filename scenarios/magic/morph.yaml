title:
  en: "Turning face up leaves no time to respond"
  fr: "Retourner une carte face visible ne laisse pas le temps de répondre"
about: &point
  en: >-
    Paying a morph cost is a special action. It needs priority, does not use the stack, and is over
    before anyone else can act.
  fr: >-
    Payer un coût de mue est une action spéciale. Elle demande la priorité, n'utilise pas la pile et
    se termine avant que quiconque puisse agir.
level: 2
players:
  Maya:
    battlefield: [{card: Exalted Angel, face_down: true}, 4 Plains]
  Theo:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
script:
  - {player: Maya, attack: [Exalted Angel]}
  - {player: Maya, turn_up: Exalted Angel}
  - player: Theo
    claim: {cards: {Exalted Angel: {toughness: 2}}}
    ruling: rejected
    note:
      en: >-
        Theo hopes to burn the 2/2 in response. By the time Theo has priority, it is a 4/5.
      fr: >-
        Theo espère brûler la 2/2 en réponse. Quand la priorité lui revient, c'est déjà une 4/5.
  - {player: Theo, cast: Lightning Bolt, targets: [Exalted Angel]}
  - go_to: postcombat_main
  - expect: {life: {Maya: 24, Theo: 16}, cards: {Exalted Angel: {damage: 3}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Maya is about to pay the morph cost. Can Theo respond with Lightning Bolt while the creature is
        still 2/2?
      fr: >-
        Maya s'apprête à payer le coût de mue. Theo peut-il répondre avec son éphémère tant que la créature
        est encore 2/2 ?
    answer: no
    why: *point
    after: 1
    check: {cards: {Exalted Angel: {toughness: 2}}}
    check_after: 2
