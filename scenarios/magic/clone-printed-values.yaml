title:
  en: "Clone copies the card, not what happened to it"
  fr: "Le Clone copie la carte, pas ce qui lui est arrivé"
about: &point
  en: >-
    A copy gets what is printed. Counters, bonuses, damage and being tapped all stay with the
    original (707.2).
  fr: >-
    Une copie reçoit ce qui est imprimé. Les marqueurs, les bonus, les blessures et le fait d'être
    engagé restent à l'original (707.2).
level: 1
mana: assumed
players:
  Maya:
    hand: [Clone]
  Theo:
    battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 2}}]
    hand: [Giant Growth]
script:
  - {player: Maya, cast: Clone}
  - {player: Theo, cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, choose: Theo's Grizzly Bears}
  - player: Maya
    claim: {cards: {Maya's Grizzly Bears: {power: 7}}}
    ruling: rejected
    note:
      en: Theo's Bears are 7/7 for now, but their card says 2/2.
      fr: Les Grizzlis de Theo sont 7/7 pour l'instant, mais leur carte indique 2/2.
  - expect: {cards: {Maya's Grizzly Bears: {power: 2, toughness: 2, tapped: false}}}
auto_questions: none
quiz:
  - ask:
      en: Both spells resolve, and Clone copies the Bears. What is the copy's power?
      fr: >-
        Les deux sorts se résolvent, et le Clone copie les Grizzlis. Quelle est la force de la
        copie ?
    options: ["2", "4", "5", "7"]
    answer: A
    why: *point
    after: 2
    check: {cards: {Maya's Grizzly Bears: {power: 2}}}
