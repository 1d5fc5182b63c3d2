title:
  en: "Lifelink is in time"
  fr: "Le lien de vie arrive à temps"
about: &point
  en: >-
    Lifelink is not a trigger: the life is gained as the damage is dealt. The game checks life
    totals only afterwards (702.15b).
  fr: >-
    Le lien de vie n'est pas une capacité déclenchée : les points de vie sont gagnés au moment où
    les blessures sont infligées. Les totaux ne sont vérifiés qu'ensuite (702.15b).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Sliver Queen, Grizzly Bears]
  Theo:
    life: 2
    battlefield: [Vampire Nighthawk]
script:
  - {player: Maya, attack: [Sliver Queen, Grizzly Bears]}
  - {player: Theo, block: {Vampire Nighthawk: Sliver Queen}}
  - go_to: combat_damage
  - player: Maya
    claim: {lost: [Theo]}
    ruling: rejected
    note:
      en: Theo loses 2 life and gains 2 in the same event.
      fr: Theo perd 2 points de vie et en gagne 2 dans un seul et même événement.
  - expect: {life: {Theo: 2}}
auto_questions: none
quiz:
  - ask:
      en: Does Theo survive the combat?
      fr: Theo survit-il au combat ?
    answer: yes
    why: *point
    after: 2
    check: {lost: []}
