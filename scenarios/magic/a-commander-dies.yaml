title:
  en: "A commander dies before it goes home"
  fr: "Un commandant meurt avant de regagner sa zone"
about: &point
  en: >-
    A commander that is destroyed goes to the graveyard like any creature, so it has died. Only then
    may its owner move it to the command zone (903.9a).
  fr: >-
    Un commandant détruit va au cimetière comme toute créature : il est donc bien mort. Ce n'est
    qu'ensuite que son propriétaire peut le mettre dans la zone de commandement (903.9a).
level: 2
fixed_rules: true
format: commander
mana: assumed
players:
  Ann:
    hand: [Doom Blade]
  Bob:
    battlefield: [{card: "Thalia, Guardian of Thraben", commander: true}, Blood Artist]
script:
  - {player: Ann, cast: Doom Blade, targets: ["Thalia, Guardian of Thraben"]}
  - resolve: all
  - {player: Bob, choose: yes}
  - {player: Bob, choose: Ann}
  - {player: Bob, claim: {life: {Ann: 39, Bob: 41}}, ruling: upheld}
  - expect: {zones: {Bob: {command: 1, graveyard: 0}}}
auto_questions: none
quiz:
  - ask:
      en: Doom Blade resolves, and Bob puts Thalia in the command zone. Does Blood Artist trigger?
      fr: >-
        La Lame du destin se résout, et Bob met Thalia dans la zone de commandement. La capacité de
        l'Artiste de sang se déclenche-t-elle ?
    answer: yes
    why: *point
    after: 1
    check: {life: {Bob: 41}}
