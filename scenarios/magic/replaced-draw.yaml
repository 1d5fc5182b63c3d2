title:
  en: "Plagiarize: a replaced draw cannot lose the game"
  fr: "Plagiat : une pioche remplacée ne fait pas perdre"
about: &point
  en: >-
    A draw can be replaced even when the library is empty. The player then never tries to draw, and
    so does not lose (614.11).
  fr: >-
    Une pioche peut être remplacée même si la bibliothèque est vide. Le joueur ne tente alors pas de
    piocher, et ne perd donc pas (614.11).
level: 2
mana: assumed
players:
  Maya:
    library: []
  Theo:
    hand: [Plagiarize]
start: {step: upkeep, turn: 9}
script:
  - {player: Theo, cast: Plagiarize, targets: [Maya], at: upkeep}
  - go_to: precombat_main
  - player: Maya
    claim: {lost: []}
    ruling: upheld
    note:
      en: Theo gains a card, and has given Maya one more turn.
      fr: Theo gagne une carte, mais offre un tour de plus à Maya.
  - expect: {zones: {Theo: {hand: 1}, Maya: {hand: 0}}}
auto_questions: none
quiz:
  - ask:
      en: Plagiarize resolves. Does Maya lose the game in this turn's draw step?
      fr: Le Plagiat se résout. Maya perd-elle la partie pendant l'étape de pioche de ce tour ?
    answer: no
    why: *point
    after: 1
    check: {lost: [Maya]}
