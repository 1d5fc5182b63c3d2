title:
  en: "The baton: who may act, and when"
  fr: "Le bâton : qui peut agir, et quand"
about:
  en: Think of priority as a baton that goes round the table. Three players show its four rules.
  fr: La priorité est un bâton qui fait le tour de la table. Trois joueurs en montrent les quatre règles.
level: 1
game: wow
passes: explicit
players:
  Ann: {hero: Ta'zo, resources: 2, hand: [Fire Blast, Searing Totem]}
  Bob: {hero: Warrax, resources: 2, hand: [Counterspell]}
  Cleo: {hero: Ta'zo, resources: 2, hand: [Corruption]}
script:
  - player: Cleo
    play: Corruption
    targets: [Warrax]
    ruling: illegal
    rule: I.1
    note:
      en: "Rule one: a window opens with the baton in the turn player's hand. Even an instant has to wait."
      fr: "Première règle : à l'ouverture d'une fenêtre, le bâton est au joueur actif. Même un instantané attend."
  - {player: Ann, play: Fire Blast, targets: [Warrax]}
  - expect: {priority: Ann}
    note:
      en: "Rule two: adding to the chain does not cost Ann the baton."
      fr: "Deuxième règle : ajouter un effet à la chaîne ne coûte pas le bâton à Ann."
  - pass: Ann
  - expect: {priority: Bob}
    note:
      en: "Rule three: a pass hands it to the next player on the left. Cleo still has to wait."
      fr: "Troisième règle : qui passe remet le bâton à son voisin de gauche. Cleo attend encore."
  - pass: Bob
  - {player: Cleo, play: Corruption, targets: [Warrax]}
  - pass: [Cleo, Ann, Bob]
  - expect: {stack: [Fire Blast], priority: Ann}
    note:
      en: "Rule four: after a full round of passes, only the top effect resolves, and the turn player is up again."
      fr: "Quatrième règle : après un tour complet de passes, seul l'effet du haut se résout, et le joueur actif reprend le bâton."
  - pass: Ann
  - {player: Bob, play: Counterspell, targets: [Fire Blast]}
  - pass: [Bob, Cleo, Ann]
  - pass: [Ann, Bob, Cleo]
  - expect: {step: end, life: {Bob: 30}}
    note:
      en: A round of passes with an empty chain closed the action phase's window.
      fr: Un tour de passes sur une chaîne vide a fermé la fenêtre de la phase d'action.
auto_questions: [legal, priority]
