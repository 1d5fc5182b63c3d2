title:
  en: "Mana Short in the upkeep"
  fr: "Pénurie de mana pendant l'entretien"
about:
  en: >-
    Lands untap before the upkeep, so lands tapped there stay tapped all turn. Their owner may use
    them in response, but only for what can be cast right then.
  fr: >-
    Les terrains se dégagent avant l'entretien : ceux qu'on y engage le restent tout le tour. Leur
    joueur peut s'en servir en réponse, mais seulement pour ce qui se lance sur-le-champ.
level: 2
players:
  Maya:
    battlefield: [Mountain, 2 Forest]
    hand: [Shock, Grizzly Bears]
  Theo:
    battlefield: [3 Island]
    hand: [Mana Short]
start: {player: Maya, step: upkeep}
script:
  - {player: Maya, propose: draw}
  - {player: Theo, cast: Mana Short, targets: [Maya]}
  - {player: Maya, cast: Shock, targets: [Theo], hold: true}
  - player: Maya
    activate: Forest
    times: 2
    note:
      en: >-
        Maya hopes to put this mana by for the main phase.
      fr: >-
        Maya espère mettre ce mana de côté pour sa phase principale.
  - {player: Maya, cast: Grizzly Bears, at: precombat_main, ruling: illegal, rule: 118.3}
  - expect: {life: {Theo: 18}}
