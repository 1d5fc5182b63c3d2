title:
  en: A strike in the wrong window
  fr: Une frappe dans la mauvaise fenêtre
about:
  en: A combat has two windows, with the protect point between them. Weapons strike only in the second.
  fr: Un combat a deux fenêtres, séparées par le point de protection. Les armes ne frappent que dans la seconde.
level: 2
game: wow
players:
  Ann: {hero: Warrax, resources: 2, in_play: [Krol Blade, Kagra of the Crossroads]}
  Bob: {hero: Ta'zo, in_play: [Crazy Igvand]}
script:
  - {player: Ann, attack: Warrax, against: Ta'zo}
  - player: Ann
    strike: Krol Blade
    at: attack
    ruling: illegal
    rule: I.1d
    note:
      en: Waiting helps Ann, who will know who defends before paying anything.
      fr: L'attente profite à Ann, qui saura qui défend avant de rien payer.
  - {player: Bob, protect: Crazy Igvand}
  - {player: Ann, strike: Krol Blade}
  - go_to: action
  - expect: {cards: {Crazy Igvand: {damage: 3, exhausted: true}}}
    note:
      en: Ann may propose another combat now, and the only protector is exhausted.
      fr: Ann peut maintenant proposer un autre combat, et le seul protecteur est épuisé.
  - {player: Ann, attack: Kagra of the Crossroads, against: Ta'zo}
  - {player: Bob, protect: Crazy Igvand, ruling: illegal, rule: CR 2013}
  - go_to: end
  - expect: {life: {Bob: 24}}
