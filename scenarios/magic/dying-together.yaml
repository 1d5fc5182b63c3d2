title:
  en: "Blood Artist sees those that die with it"
  fr: "L'Artiste de sang voit mourir celles qui meurent avec lui"
about: &point
  en: >-
    Abilities that trigger on a death look at the game as it was just before. A creature that dies
    along with others sees each of them go (603.10a).
  fr: >-
    Les capacités déclenchées par une mort regardent la partie telle qu'elle était juste avant. Une
    créature qui meurt en même temps que d'autres les voit toutes partir (603.10a).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Grizzly Bears]
    hand: [Wrath of God]
  Theo:
    battlefield: [Blood Artist, Wild Mongrel]
script:
  - {player: Maya, cast: Wrath of God}
  - resolve: all
  - {player: Theo, choose: [Maya, Maya, Maya]}
  - player: Maya
    claim: {life: {Maya: 19}}
    ruling: rejected
    note:
      en: Three creatures died, the Artist among them, so it triggers three times.
      fr: >-
        Trois créatures sont mortes, dont l'Artiste : sa capacité se déclenche trois fois.
  - expect: {life: {Maya: 17, Theo: 23}}
auto_questions: none
quiz:
  - ask:
      en: Wrath of God resolves. How many times does Blood Artist trigger?
      fr: >-
        La Colère de Dieu se résout. Combien de fois la capacité de l'Artiste de sang se
        déclenche-t-elle ?
    options: ["0", "1", "2", "3"]
    answer: D
    why: *point
    after: 1
    check: {life: {Theo: 23}}
