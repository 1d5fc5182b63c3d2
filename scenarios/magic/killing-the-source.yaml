title:
  en: "Killing the source does not stop its ability"
  fr: "Tuer la source n'arrête pas sa capacité"
about: &point
  en: >-
    An ability on the stack exists apart from its source. It resolves even if the source has gone,
    and the source still deals the damage (113.7a).
  fr: >-
    Une capacité sur la pile existe indépendamment de sa source. Elle se résout même si la source a
    disparu, et c'est encore la source qui inflige les blessures (113.7a).
level: 1
mana: assumed
players:
  Maya:
    battlefield: [Prodigal Pyromancer]
  Theo:
    battlefield: [Elvish Visionary]
    hand: [Shock]
script:
  - {player: Maya, activate: Prodigal Pyromancer, targets: [Elvish Visionary]}
  - {player: Theo, cast: Shock, targets: [Prodigal Pyromancer]}
  - resolve: all
  - {player: Theo, claim: {cards: {Elvish Visionary: {zone: battlefield}}}, ruling: rejected}
  - expect: {cards: {Elvish Visionary: {zone: graveyard}, Prodigal Pyromancer: {zone: graveyard}}}
auto_questions: none
quiz:
  - ask:
      en: Nobody does anything more. Does Elvish Visionary survive?
      fr: Plus personne n'agit. Le Visionnaire elfe survit-il ?
    answer: no
    why: *point
    after: 2
    check: {cards: {Elvish Visionary: {zone: battlefield}}}
