title:
  en: "Dominating Licid: paying to end an effect"
  fr: "Litique dominateur : payer pour mettre fin à un effet"
about: &point
  en: >-
    Becoming an Aura is an activated ability, and uses the stack. Becoming a creature again is a
    special action, and happens at once.
  fr: >-
    Devenir une aura est une capacité activée, qui passe par la pile. Redevenir une créature est une
    action spéciale, immédiate.
level: 3
players:
  Maya:
    battlefield: [Dominating Licid, 4 Island]
  Theo:
    battlefield: [Argothian Wurm, 2 Swamp]
    hand: [Doom Blade]
script:
  - {player: Maya, activate: Dominating Licid, targets: [Argothian Wurm]}
  - resolve: all
  - player: Theo
    cast: Doom Blade
    targets: [Argothian Wurm]
    at: end
    note:
      en: >-
        An Aura goes to the graveyard with its creature, so Theo expects to be rid of both.
      fr: >-
        Une aura suit sa créature au cimetière : Theo compte se débarrasser des deux.
  - {player: Maya, end_effect: Dominating Licid}
  - {player: Theo, claim: {stack: [Dominating Licid, Doom Blade]}, ruling: rejected}
  - resolve: all
  - expect: {zones: {Maya: {graveyard: 0}}, cards: {Argothian Wurm: {zone: graveyard}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Maya is about to pay {U} to end the Licid's effect. Can Theo respond before it is a creature again?
      fr: >-
        Maya s'apprête à payer {U} pour mettre fin à l'effet de son aura. Theo peut-il répondre avant
        qu'elle redevienne une créature ?
    answer: no
    why: *point
    after: 3
    check: {stack: [Dominating Licid, Doom Blade]}
    check_after: 4
