title:
  en: "Copying a copy"
  fr: "Copier une copie"
about: &point
  en: >-
    Being a copy is itself copied. A second Clone becomes whatever the first one is, even when the
    original has gone (707.3).
  fr: >-
    L'effet de copie est lui-même copiable. Un second Clone devient ce qu'est le premier, même si
    l'original a disparu (707.3).
level: 2
mana: assumed
players:
  Maya:
    hand: [{card: Clone, id: Alpha}, {card: Clone, id: Beta}, Doom Blade]
  Theo:
    battlefield: [Exalted Angel]
script:
  - {player: Maya, cast: Alpha}
  - resolve: all
  - {player: Maya, choose: Theo's Exalted Angel}
  - {player: Maya, cast: Doom Blade, targets: [Theo's Exalted Angel]}
  - resolve: all
  - {player: Maya, cast: Beta}
  - resolve: all
  - {player: Maya, choose: Alpha}
  - player: Theo
    claim: {cards: {Beta: {zone: graveyard}}}
    ruling: rejected
    note:
      en: >-
        Theo expects a 0/0, as printed on the first Clone. But that one is an Angel for as long as
        it stays.
      fr: >-
        Theo s'attend à une 0/0, comme l'indique la carte du premier Clone. Mais celui-ci est un
        Ange tant qu'il reste sur le champ de bataille.
  - expect: {cards: {Alpha: {power: 4}, Beta: {power: 4, toughness: 5}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        This Clone copies the Angel, which is then destroyed. A second Clone copies the first. What is its
        toughness?
      fr: >-
        Ce Clone copie l'Ange, qui est ensuite détruit. Un second Clone copie le premier. Quelle est son
        endurance ?
    options: ["0", "5"]
    answer: B
    why: *point
    after: 1
    check: {cards: {Beta: {toughness: 5}}}
