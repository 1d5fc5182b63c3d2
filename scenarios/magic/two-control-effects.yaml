title:
  en: "Two effects that give control"
  fr: "Deux effets de contrôle"
about: &point
  en: >-
    The newest control effect wins, but the older one is still there underneath. It shows again when
    the newer one ends (613.7).
  fr: >-
    L'effet de contrôle le plus récent l'emporte, mais l'ancien subsiste. Il reprend le dessus quand
    le plus récent prend fin (613.7).
level: 2
mana: assumed
players:
  Maya:
    hand: [Act of Treason]
  Theo:
    battlefield:
      - {card: Grizzly Bears, owner: Maya}
      - {card: Control Magic, attached_to: Grizzly Bears}
script:
  - {player: Maya, cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, attack: [Grizzly Bears], ruling: legal}
  - go_to: {turn: 2, step: upkeep}
  - player: Theo
    claim: {cards: {Grizzly Bears: {controller: Theo}}}
    ruling: upheld
    note:
      en: Control Magic never left the Bears. That Maya owns them changes nothing.
      fr: >-
        Le Contrôle magique n'a jamais quitté les Grizzlis. Que Maya en soit propriétaire n'y change
        rien.
auto_questions: none
quiz:
  - ask:
      en: Does Maya still control the Bears in the next turn?
      fr: Maya contrôle-t-elle encore les Grizzlis au tour suivant ?
    answer: no
    why: *point
    after: 3
    check: {cards: {Grizzly Bears: {controller: Maya}}}
