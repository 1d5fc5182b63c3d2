title:
  en: "At 0 life, a trigger comes too late"
  fr: "À 0 point de vie, un déclenchement arrive trop tard"
about: &point
  en: >-
    State-based actions come before triggered abilities go on the stack. A player at 0 life loses
    while the ability that would save them is still waiting (704.3).
  fr: >-
    Les actions basées sur un état passent avant la mise sur la pile des capacités déclenchées. Un
    joueur à 0 point de vie perd alors que la capacité qui le sauverait attend encore (704.3).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Sliver Queen, Grizzly Bears]
  Theo:
    life: 2
    battlefield: [Exalted Angel]
script:
  - {player: Maya, attack: [Sliver Queen, Grizzly Bears]}
  - player: Theo
    block: {Exalted Angel: Sliver Queen}
    note:
      en: The Angel's life comes from a triggered ability. It does not have lifelink.
      fr: Les points de vie de l'Ange viennent d'une capacité déclenchée. Il n'a pas le lien de vie.
  - go_to: combat_damage
  - expect: {lost: [Theo]}
auto_questions: none
quiz:
  - ask:
      en: Does Theo survive the combat?
      fr: Theo survit-il au combat ?
    answer: no
    why: *point
    after: 2
    check: {lost: []}
