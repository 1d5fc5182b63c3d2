title:
  en: "Arc Lightning: the division is final"
  fr: "Arc électrique : la répartition est définitive"
about: &point
  en: >-
    Damage is divided as the spell is cast, at least 1 to each target. The opponent knows the shares
    before responding, and they never move.
  fr: >-
    Les blessures sont réparties au lancement, au moins 1 par cible. L'adversaire connaît les parts
    avant de répondre, et elles ne bougent plus.
level: 2
players:
  Maya:
    battlefield: [3 Mountain]
    hand: [Arc Lightning]
  Theo:
    battlefield: [Wild Mongrel, Nafs Asp]
    hand: [Forest]
script:
  - {player: Maya, cast: Arc Lightning, targets: [Wild Mongrel, Nafs Asp, Theo], divide: [2, 1, 0], ruling: illegal, rule: 601.2d}
  - {player: Maya, cast: Arc Lightning, targets: [Wild Mongrel, Nafs Asp], divide: [2, 1]}
  - {player: Theo, activate: Wild Mongrel, paying: [Forest]}
  - resolve: all
  - {player: Theo, choose: green}
  - player: Maya
    claim: {cards: {Wild Mongrel: {zone: graveyard}}}
    ruling: rejected
    note:
      en: >-
        Maya would now like all 3 on the Mongrel. It gets the 2 that were announced.
      fr: >-
        Maya aimerait maintenant mettre les 3 blessures sur le Bâtard. Il subit les 2 annoncées.
  - expect: {cards: {Wild Mongrel: {damage: 2}, Nafs Asp: {zone: graveyard}}}
quiz:
  - ask:
      en: >-
        Nobody does anything more. Can Maya move a point of damage from Nafs Asp to Wild Mongrel as Arc
        Lightning resolves?
      fr: >-
        Plus personne ne fait rien. À la résolution de son sort, Maya peut-elle déplacer une blessure d'une
        cible à l'autre ?
    answer: no
    why: *point
    after: 3
    check: {cards: {Wild Mongrel: {zone: graveyard}}}
