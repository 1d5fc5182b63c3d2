title:
  en: "Plagiarize: the upkeep is the last stop before the draw"
  fr: "Plagiat : l'entretien, dernier arrêt avant la pioche"
about:
  en: >-
    Reaching for the library is an offer to skip the upkeep, which the opponent may turn down. The
    draw itself does not use the stack, so there is no later chance.
  fr: >-
    Tendre la main vers sa bibliothèque, c'est proposer de sauter l'entretien, et l'adversaire peut
    refuser. La pioche elle-même n'utilise pas la pile : il n'y aura pas d'autre occasion.
level: 2
players:
  Maya: {}
  Theo:
    battlefield: [4 Island]
    hand: [Plagiarize]
start: {player: Maya, step: upkeep}
script:
  - {player: Maya, propose: draw}
  - {player: Theo, cast: Plagiarize, targets: [Maya]}
  - player: Maya
    claim: {step: draw}
    ruling: rejected
    note:
      en: >-
        Maya says that it is too late. An upkeep happens every turn, even with nothing to do in it.
      fr: >-
        Maya dit qu'il est trop tard. L'entretien a lieu à chaque tour, même quand il n'y a rien à y
        faire.
  - go_to: draw
  - expect: {zones: {Maya: {hand: 0}, Theo: {hand: 1}}}
