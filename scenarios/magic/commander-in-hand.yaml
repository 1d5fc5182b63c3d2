title:
  en: "No commander tax from the hand"
  fr: "Pas de taxe de commandant depuis la main"
about:
  en: >-
    The extra {2} for each earlier cast is owed only when the commander is cast from the command
    zone. One that is returned to the hand may be better left there (903.8).
  fr: >-
    Le supplément de {2} par lancement antérieur n'est dû que si le commandant est lancé depuis la
    zone de commandement. S'il est renvoyé en main, mieux vaut parfois l'y laisser (903.8).
level: 2
fixed_rules: true
format: commander
players:
  Ann:
    battlefield:
      - {card: "Thalia, Guardian of Thraben", commander: true, casts: 2}
      - 2 Plains
  Bob:
    battlefield: [2 Island]
    hand: [Unsummon]
script:
  - {player: Bob, cast: Unsummon, targets: ["Thalia, Guardian of Thraben"], at: precombat_main}
  - resolve: all
  - {player: Ann, choose: no}
  - player: Ann
    cast: "Thalia, Guardian of Thraben"
    ruling: legal
    note:
      en: From the command zone, Thalia would have cost six mana.
      fr: Depuis la zone de commandement, Thalia aurait coûté six manas.
  - resolve: all
  - expect: {cards: {"Thalia, Guardian of Thraben": {zone: battlefield}}}
