title:
  en: "A player's spells leave the game with them"
  fr: "Les sorts d'un joueur quittent la partie avec lui"
about: &point
  en: >-
    Killing a creature does not stop its ability, but eliminating a player does stop their spells
    and abilities: they leave the stack at once (800.4a).
  fr: >-
    Tuer une créature n'arrête pas sa capacité, mais éliminer un joueur arrête bien ses sorts et ses
    capacités : ils quittent aussitôt la pile (800.4a).
level: 2
mana: assumed
players:
  Ann:
    life: 3
    hand: [Wrath of God]
  Bob:
    battlefield: [Grizzly Bears]
    hand: [Lightning Bolt]
  Cleo:
    battlefield: [Wild Mongrel]
script:
  - {player: Ann, cast: Wrath of God}
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - {player: Bob, claim: {cards: {Grizzly Bears: {zone: battlefield}}}, ruling: upheld}
  - expect: {lost: [Ann], stack: []}
auto_questions: none
quiz:
  - ask:
      en: Nobody does anything more. Do the Bears survive?
      fr: Plus personne n'agit. Les Grizzlis survivent-ils ?
    answer: yes
    why: *point
    after: 2
    check: {cards: {Grizzly Bears: {zone: battlefield}}}
