title:
  en: "Wild Mongrel and Doom Blade: a response makes the target illegal"
  fr: "Bâtard sauvage et Lame du destin : une réponse rend la cible illégale"
about: &point
  en: >-
    A spell waits on the stack until every player has passed, and its targets are checked again when
    its turn comes.
  fr: >-
    Un sort attend sur la pile que tous les joueurs aient passé, et ses cibles sont revérifiées
    quand vient son tour.
level: 1
players:
  Alexander:
    battlefield: [Wild Mongrel]
    hand: [Forest]
  Caesar:
    battlefield: [2 Swamp]
    hand: [Doom Blade]
start: {player: Alexander, step: declare_attackers}
script:
  - {player: Alexander, attack: [Wild Mongrel]}
  - {player: Caesar, cast: Doom Blade, targets: [Wild Mongrel]}
  - {player: Alexander, activate: Wild Mongrel, paying: [Forest]}
  - expect: {stack: [Wild Mongrel, Doom Blade], priority: Alexander}
    note:
      en: The response sits on top of the spell that it answers, so it resolves first.
      fr: La réponse est au-dessus du sort auquel elle répond ; elle se résout donc la première.
  - resolve: top
  - {player: Alexander, choose: black}
  - expect: {stack: [Doom Blade], cards: {Wild Mongrel: {power: 3, toughness: 3, colors: [black]}}}
  - resolve: top
  - expect: {cards: {Wild Mongrel: {zone: battlefield, attacking: true}, Doom Blade: {zone: graveyard}}}
    note:
      en: The target was legal when it was chosen, so nothing is taken back. The card and mana are spent.
      fr: >-
        La cible était légale au moment du choix, donc rien n'est annulé. La carte et le mana sont
        dépensés.
auto_questions: none
quiz:
  - ask:
      en: >-
        Alexander will choose black for the Mongrel, and nobody does anything more. Does Doom Blade destroy
        it?
      fr: >-
        Alexander choisira le noir, et plus personne ne fait rien. Sa créature est-elle détruite ?
    answer: no
    why: *point
    after: 3
    check: {cards: {Wild Mongrel: {zone: graveyard}}}
