title:
  en: "A loop is played by naming a number"
  fr: "Une boucle se joue en annonçant un nombre"
about: &point
  en: >-
    A player who can repeat something at will shows it once and says how many times. "Infinite" is
    not a number, and the result is an ordinary one (732.2a).
  fr: >-
    Le joueur qui peut répéter une action à volonté la montre une fois, puis annonce combien de fois
    il la répète. « L'infini » n'est pas un nombre, et le résultat est une valeur comme une autre
    (732.2a).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Nomads en-Kor, Task Force]
  Theo: {}
script:
  - repeat: 20
    steps:
      - {player: Maya, activate: Nomads en-Kor, targets: [Task Force]}
      - resolve: all
  - player: Maya
    claim: {cards: {Task Force: {toughness: 63}}}
    ruling: upheld
    note:
      en: Theo could have named a round in which to interrupt. He let all of them go by.
      fr: >-
        Theo aurait pu désigner l'itération à laquelle il intervenait. Il les a toutes laissées
        passer.
auto_questions: none
quiz:
  - ask:
      en: >-
        Maya aims the Nomads' ability at Task Force 20 times, and all of it resolves. What is Task
        Force's toughness?
      fr: >-
        Maya cible 20 fois Task Force avec la capacité de Nomads en-Kor, et tout se résout. Quelle
        est l'endurance de Task Force ?
    options: ["6", "23", "63"]
    answer: C
    why: *point
    after: 0
    check: {cards: {Task Force: {toughness: 63}}}
