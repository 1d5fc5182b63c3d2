title:
  en: "Commander: the tax, and 21 damage"
  fr: "Commander : la taxe, et les 21 blessures"
about:
  en: >-
    A commander that dies can go back to the command zone, but costs {2} more each time it is cast
    from there. Its combat damage is counted for the whole game.
  fr: >-
    Un commandant qui meurt peut regagner la zone de commandement, mais coûte {2} de plus chaque fois
    qu'il en est relancé. Ses blessures de combat se cumulent sur toute la partie.
level: 2
format: commander
players:
  Ann:
    battlefield:
      - {card: "Thalia, Guardian of Thraben", commander: true, casts: 1}
      - 3 Plains
    hand: [Plains]
  Bob:
    life: 21
    commander_damage: {"Thalia, Guardian of Thraben": 19}
    battlefield: [2 Mountain]
    hand: [Shock]
script:
  - {player: Ann, attack: "Thalia, Guardian of Thraben"}
  - player: Bob
    cast: Shock
    targets: ["Thalia, Guardian of Thraben"]
    note:
      en: Bob has plenty of life, but two more damage from Thalia would make 21 and lose the game.
      fr: Bob a assez de points de vie, mais deux blessures de plus de Thalia feraient 21, et la défaite.
  - {player: Ann, choose: yes}
  - go_to: postcombat_main
  - expect: {zones: {Ann: {command: 1, graveyard: 0}}}
  - {player: Ann, cast: "Thalia, Guardian of Thraben", ruling: illegal, rule: [118.3, 903.8]}
  - {player: Ann, play: Plains}
  - player: Ann
    cast: Thalia, Guardian of Thraben
    note:
      en: Thalia was cast from the command zone once before, so this takes four lands, not two.
      fr: Thalia a déjà été lancée une fois depuis la zone de commandement ; il faut quatre terrains, pas deux.
  - resolve: all
  - expect: {cards: {"Thalia, Guardian of Thraben": {zone: battlefield}}}
