title:
  en: "Silence: there is an upkeep before the draw"
  fr: "Silence : il y a un entretien avant la pioche"
about: &point
  en: >-
    Going straight from untapping to drawing is a shortcut. The other player gets priority in the
    upkeep, and may ask to use it.
  fr: >-
    Piocher aussitôt après avoir dégagé est un raccourci. L'autre joueur reçoit la priorité pendant
    l'entretien, et peut demander à s'en servir.
level: 1
players:
  Alexander:
    battlefield: [{card: Mountain, tapped: true}]
    library: [Shock, 10 Mountain]
  Caesar:
    battlefield: [Plains]
    hand: [Silence]
start: {player: Alexander, step: untap}
script:
  - {player: Alexander, propose: draw}
  - {player: Caesar, cast: Silence}
  - expect: {step: upkeep, stack: [Silence], zones: {Alexander: {hand: 0}}}
    note:
      en: Alexander may respond, but has an empty hand. That is why Caesar does not wait for the draw.
      fr: >-
        Alexander a le droit de répondre, mais sa main est vide. Voilà pourquoi Caesar n'attend pas
        la pioche.
  - resolve: top
  - go_to: draw
  - {player: Alexander, cast: Shock, targets: [Caesar], ruling: illegal, rule: 601.3}
  - expect: {life: {Caesar: 20}, zones: {Alexander: {hand: [Shock]}}}
quiz:
  - ask:
      en: >-
        Alexander has untapped, and wants to draw straight away. Can Caesar insist on casting Silence before
        that draw?
      fr: >-
        Alexander a dégagé, et veut piocher tout de suite. Caesar peut-il exiger de lancer Silence avant
        cette pioche ?
    answer: yes
    why: *point
    after: 0
    check: {step: upkeep, stack: [Silence]}
    check_after: 2
