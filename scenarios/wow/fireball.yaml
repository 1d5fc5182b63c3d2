title:
  en: "Fireball: the trigger belongs to whoever played the card"
  fr: "Boule de Feu : l'effet déclenché revient à qui a joué la carte"
about:
  en: Ann's Fireball sits on Bob's hero, but it stays Ann's card and burns in Ann's turns.
  fr: La Boule de Feu d'Ann est sur le héros de Bob, mais elle reste à Ann et brûle pendant les tours d'Ann.
level: 1
game: wow
players:
  Ann: {hero: Ta'zo, resources: 4, hand: [Fireball]}
  Bob: {hero: Warrax, in_play: [Crazy Igvand]}
script:
  - {player: Ann, play: Fireball, targets: [Warrax]}
  - resolve: all
  - player: Bob
    claim: {cards: {Fireball: {controller: Bob}}}
    ruling: rejected
  - go_to: {turn: 2, step: ready}
  - expect: {stack: [], life: {Bob: 26}}
    note:
      en: Bob's turn starts and nothing triggers. "Your turn" on the card means Ann's.
      fr: Le tour de Bob commence sans déclenchement. Sur la carte, « votre tour » désigne celui d'Ann.
  - go_to: {turn: 3, step: ready}
  - expect: {stack: [Fireball], priority: Ann}
  - resolve: all
  - expect: {life: {Bob: 25}}
