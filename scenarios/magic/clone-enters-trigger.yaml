title:
  en: "A Clone's \"when this enters\" ability triggers"
  fr: "La capacité d'arrivée copiée par un Clone se déclenche"
about: &point
  en: >-
    Clone does not enter and then change. It is already the copy as it enters, so the copied ability
    sees it arrive (707.5).
  fr: >-
    Le Clone n'arrive pas pour changer ensuite. Il est déjà une copie en arrivant : la capacité
    copiée le voit donc arriver (707.5).
level: 1
mana: assumed
players:
  Maya:
    hand: [Clone]
  Theo:
    battlefield: [Elvish Visionary]
script:
  - {player: Maya, cast: Clone}
  - resolve: all
  - {player: Maya, choose: Theo's Elvish Visionary}
  - player: Maya
    claim: {zones: {Maya: {hand: 1}, Theo: {hand: 0}}}
    ruling: upheld
    note:
      en: The ability is on Maya's creature, so the card is Maya's to draw.
      fr: >-
        La capacité est celle de la créature de Maya : c'est donc Maya qui pioche.
auto_questions: none
quiz:
  - ask:
      en: Clone copies Elvish Visionary. Does Maya draw a card?
      fr: Le Clone copie le Visionnaire elfe. Maya pioche-t-elle une carte ?
    answer: yes
    why: *point
    after: 1
    check: {zones: {Maya: {hand: 1}}}
