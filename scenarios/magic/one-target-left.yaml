title:
  en: "Electrolyze: one legal target is enough"
  fr: "Électrolyse : une seule cible légale suffit"
about: &point
  en: >-
    A spell resolves as long as one of its targets is still legal. It leaves the illegal ones alone
    and does all the rest (608.2b).
  fr: >-
    Un sort se résout tant qu'une de ses cibles reste légale. Il n'affecte pas les cibles illégales,
    et fait tout le reste (608.2b).
level: 2
mana: assumed
players:
  Maya:
    hand: [Electrolyze]
  Theo:
    battlefield: [Elvish Visionary]
    hand: [Unsummon]
script:
  - {player: Maya, cast: Electrolyze, targets: [Elvish Visionary, Theo], divide: [1, 1]}
  - {player: Theo, cast: Unsummon, targets: [Elvish Visionary]}
  - resolve: all
  - player: Maya
    claim: {zones: {Maya: {hand: 1}}}
    ruling: upheld
    note:
      en: Had Maya aimed both points at the Elf, she would have drawn nothing.
      fr: Si Maya avait dirigé les deux blessures sur l'Elfe, elle n'aurait rien pioché.
  - expect: {life: {Theo: 19}}
auto_questions: none
quiz:
  - ask:
      en: Nobody does anything more. Does Maya draw a card?
      fr: Plus personne n'agit. Maya pioche-t-elle une carte ?
    answer: yes
    why: *point
    after: 2
    check: {zones: {Maya: {hand: 1}}}
