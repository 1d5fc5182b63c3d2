title:
  en: "A transformed card is the same permanent"
  fr: "Une carte transformée reste le même permanent"
about: &point
  en: >-
    Transforming turns the card over and nothing more. Counters, damage and attachments stay, and it
    does not become summoning sick.
  fr: >-
    Se transformer, c'est changer de face, rien de plus. Marqueurs, blessures et attachements
    restent, et le mal d'invocation ne revient pas.
level: 2
players:
  Maya:
    battlefield: [{card: Delver of Secrets, counters: {+1/+1: 2}}]
    library: [Quicken, 3 Island]
  Theo:
    battlefield: [Mountain]
    hand: [Shock]
start: {player: Maya, step: upkeep}
script:
  - {player: Theo, cast: Shock, targets: [Delver of Secrets]}
  - resolve: all
  - {player: Maya, choose: yes}
  - player: Maya
    claim: {cards: {Insectile Aberration: {damage: 0}}}
    ruling: rejected
    note:
      en: >-
        The new face does not heal it.
      fr: >-
        Sa nouvelle face ne la guérit pas.
  - {player: Maya, attack: [Insectile Aberration]}
  - go_to: postcombat_main
  - expect: {life: {Theo: 15}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Shock resolves. Then Maya reveals Quicken, and Delver of Secrets transforms. How much damage is
        marked on it?
      fr: >-
        Choc se résout. Puis Maya révèle un éphémère, et sa créature se transforme. Combien de blessures
        sont marquées sur elle ?
    options: ["0", "2"]
    answer: B
    why: *point
    after: 1
    check: {cards: {Insectile Aberration: {damage: 2}}}
    check_after: 3
