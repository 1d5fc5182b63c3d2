title:
  en: "Prey Upon: a fight needs both creatures"
  fr: "Chasseur chassé : il faut être deux pour se battre"
about: &point
  en: >-
    If either creature has gone or is an illegal target, neither deals damage. The game does not
    fall back on the power that the missing one had (701.14b).
  fr: >-
    Si l'une des deux créatures a disparu ou n'est plus une cible légale, aucune n'inflige de
    blessures. On n'utilise pas la force qu'avait l'absente (701.14b).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Grizzly Bears]
    hand: [Prey Upon]
  Theo:
    battlefield: [Elvish Visionary]
    hand: [Shock]
script:
  - {player: Maya, cast: Prey Upon, targets: [Grizzly Bears, Elvish Visionary]}
  - {player: Theo, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, claim: {cards: {Elvish Visionary: {zone: graveyard}}}, ruling: rejected}
  - expect: {cards: {Elvish Visionary: {zone: battlefield, damage: 0}}}
auto_questions: none
quiz:
  - ask:
      en: Nobody does anything more. Does Elvish Visionary survive?
      fr: Plus personne n'agit. Le Visionnaire elfe survit-il ?
    answer: yes
    why: *point
    after: 2
    check: {cards: {Elvish Visionary: {zone: battlefield}}}
