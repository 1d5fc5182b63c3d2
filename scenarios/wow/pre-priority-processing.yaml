title:
  en: "Pre-priority processing: the checks that nobody can respond to"
  fr: "Avant la priorité : les vérifications auxquelles personne ne répond"
about: &point
  en: Each time a player is about to get the baton, five checks are made at once. This game meets them all.
  fr: Dès qu'un joueur va recevoir le bâton, cinq vérifications ont lieu d'un coup. Cette partie les rencontre toutes.
level: 3
game: wow
cards:
  Wolf: {type: ally, atk: 1, health: 1}
players:
  Ann:
    hero: Ta'zo
    resources: 9
    in_play: [{card: Searing Totem, id: Alpha}]
    hand: [Fire Blast, Corruption, {card: Searing Totem, id: Beta}]
  Bob:
    hero: Warrax
    in_play: [{card: Wolf, token: true}]
    deck: []
script:
  - {player: Ann, play: Fire Blast, targets: [Wolf]}
  - resolve: all
  - expect: {zones: {Bob: {in_play: [Warrax], graveyard: []}}}
    note:
      en: Fatal damage destroyed the token. The checks then ran again, and found a token out of play.
      fr: Des dommages mortels ont détruit le jeton. Les vérifications ont repris, et trouvé un jeton hors du jeu.
  - {player: Ann, play: Searing Totem}
  - resolve: all
  - {player: Ann, choose: Beta}
  - expect: {cards: {Alpha: {zone: graveyard}}}
    note:
      en: The (1) after Fire Totem is a limit for each player. Unique cards are checked the same way.
      fr: Le (1) du totem de feu est une limite par joueur. Les cartes uniques sont vérifiées de même.
  - {player: Ann, play: Corruption, targets: [Beta]}
  - resolve: all
  - expect: {cards: {Corruption: {zone: graveyard}}}
  - go_to: {turn: 2, step: action}
  - {player: Ann, choose: Warrax, for: Searing Totem}
  - expect: {lost: [Bob]}
auto_questions: none
quiz:
  - ask:
      en: >-
        Ann's second Searing Totem resolves. How many does she have in play when a player next gets the
        baton?
      fr: >-
        Le second totem d'Ann se résout. Combien en a-t-elle en jeu quand un joueur reçoit le bâton ?
    options: ["0", "1", "2"]
    answer: B
    why: *point
    after: 4
    check: {cards: {Alpha: {zone: graveyard}, Beta: {zone: battlefield}}}
    check_after: 6
