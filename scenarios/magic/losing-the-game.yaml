title:
  en: "When exactly a player loses"
  fr: "À quel moment précis un joueur perd"
about:
  en: >-
    Having no life, having ten poison counters and having had to draw from an empty library are
    checked before anyone gets priority. An empty library alone is not a loss.
  fr: >-
    On vérifie, avant que quiconque reçoive la priorité, si un joueur n'a plus de points de vie, a
    dix marqueurs poison ou a dû piocher dans une bibliothèque vide. Une bibliothèque vide ne suffit
    pas à perdre.
level: 1
mana: assumed
cards:
  Blight Moth: {type: Creature — Insect, power: 1, toughness: 1, keywords: [infect]}
players:
  Maya:
    battlefield: [Blight Moth]
    hand: [Lightning Bolt]
  Theo: {library: []}
  Ines: {life: 3, hand: [Healing Salve]}
  Omar: {poison: 9}
script:
  - {player: Maya, claim: {lost: [Theo]}, ruling: rejected}
  - {player: Maya, cast: Lightning Bolt, targets: [Ines]}
  - resolve: all
  - player: Ines
    cast: Healing Salve
    modes: [1]
    targets: [Ines]
    ruling: illegal
    rule: 800.4a
    note:
      en: >-
        The time to gain life was in response. Ines never holds priority at 0 life.
      fr: >-
        Il fallait gagner ces points de vie en réponse. Ines n'a jamais la priorité à 0 point de
        vie.
  - {player: Maya, attack: {Blight Moth: Omar}}
  - go_to: {turn: 2, step: draw}
  - expect: {lost: [Theo, Ines, Omar]}
