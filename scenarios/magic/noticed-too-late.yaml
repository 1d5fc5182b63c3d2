title:
  en: "At an event: an illegal spell that stood"
  fr: "En tournoi : un sort illégal passé inaperçu"
about: &point
  en: >-
    Both players are expected to keep the game legal. When an error is seen only later, the game is
    either backed up all the way or left alone.
  fr: >-
    Les deux joueurs doivent veiller à la légalité de la partie. Quand une erreur n'est vue que plus
    tard, on revient entièrement en arrière ou on ne touche à rien.
level: 3
rel: competitive
players:
  Ann:
    battlefield: [2 Swamp, Grizzly Bears]
    hand: [Doom Blade]
  Bob:
    battlefield: [Drudge Skeletons]
script:
  - {player: Ann, cast: Doom Blade, targets: [Drudge Skeletons], ruling: illegal, rule: 601.2c}
  - resolve: all
  - {player: Ann, attack: Grizzly Bears}
  - go_to: end
  - player: Bob
    noticed: Doom Blade
    ruling: upheld
    note:
      en: Nobody has drawn a card since, which makes this a good case for a backup.
      fr: Personne n'a pioché depuis, ce qui rend ici un retour en arrière raisonnable.
  - expect: {life: {Bob: 18}, cards: {Drudge Skeletons: {zone: graveyard}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Ann destroys Drudge Skeletons with Doom Blade, then attacks. In the end step Bob sees that the
        target was illegal. What may the judge do?
      fr: >-
        Ann détruit la créature noire de Bob avec son éphémère, puis attaque. À l'étape de fin, Bob voit que
        la cible était illégale. Que peut faire l'arbitre ?
    options:
      - {en: "return the Skeletons, and leave the rest", fr: "rendre sa créature à Bob, et laisser le reste"}
      - {en: "return Doom Blade to Ann's hand, and leave the rest", fr: "rendre son éphémère à Ann, et laisser le reste"}
      - {en: "back up everything since the spell, or nothing", fr: "tout reprendre depuis le sort, ou ne rien changer"}
    answer: C
    why: *point
    after: 0
