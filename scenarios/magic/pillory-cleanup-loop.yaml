title:
  en: "Pillory or Megrim: which one repeats the cleanup step?"
  fr: "Pilori ou Céphalalgie : lequel fait recommencer le nettoyage ?"
about: &point
  en: >-
    Two enchantments are wearing Alexander down. Only one of them triggers during cleanup, and so
    only that one can cause another cleanup step.
  fr: >-
    Deux enchantements grignotent les points de vie d'Alexander. Un seul se déclenche pendant le
    nettoyage, et lui seul peut donc en provoquer un autre.
level: 3
players:
  Alexander:
    battlefield: [Wild Mongrel]
    hand: [8 Forest]
  Caesar:
    battlefield: [Megrim, {card: Pillory of the Sleepless, attached_to: Wild Mongrel}]
    library: [10 Swamp]
start: {player: Alexander, step: end}
script:
  - go_to: cleanup
  - player: Alexander
    claim: {stack: [Pillory of the Sleepless]}
    ruling: rejected
    note:
      en: >-
        Alexander blames Pillory of the Sleepless for the extra cleanup step. The stack shows the
        real cause: the discard triggered Megrim.
      fr: >-
        Alexander attribue le nettoyage supplémentaire au Pilori des éveillés. La pile montre la
        vraie cause : la défausse a déclenché la Céphalalgie.
  - {player: Caesar, claim: {step: cleanup, stack: [Megrim]}, ruling: upheld}
  - resolve: top
  - expect: {turn: 1, step: cleanup, life: {Alexander: 18}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {active: Alexander, stack: [Wild Mongrel]}
    note:
      en: >-
        Here is Pillory at work, in Alexander's upkeep and nowhere else. The trigger bears Wild
        Mongrel's name, because the Aura gives the ability to the creature.
      fr: >-
        Voici le Pilori à l'œuvre, pendant l'entretien d'Alexander et jamais ailleurs. La capacité
        porte le nom du Bâtard sauvage, car l'aura la donne à la créature.
  - resolve: top
  - expect: {life: {Alexander: 17}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Both players pass, and Alexander discards down to seven cards. Which enchantment triggers before
        Caesar's turn begins?
      fr: >-
        Les deux joueurs passent, et Alexander se défausse pour revenir à sept cartes. Quel enchantement se
        déclenche avant le tour de Caesar ?
    options:
      - {en: "Megrim", fr: "celui qui punit la défausse"}
      - {en: "Pillory of the Sleepless", fr: "l'aura"}
      - {en: "both", fr: "les deux"}
      - {en: "neither", fr: "aucun"}
    answer: A
    why: *point
    after: 0
    check: {stack: [Megrim]}
    check_after: 1
