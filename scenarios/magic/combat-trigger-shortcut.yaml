title:
  en: "At an event: stopping a beginning-of-combat trigger"
  fr: "En tournoi : empêcher un déclenchement de début de combat"
about: &point
  en: >-
    An answer to "combat?" is normally in the beginning of combat step. One that would stop a
    beginning-of-combat trigger is taken to be in the main phase, which then goes on (MTR 4.2).
  fr: >-
    Une réponse à « combat ? » se place normalement à l'étape de début de combat. Si elle empêche un
    déclenchement de début de combat, elle se place dans la phase principale, qui continue alors
    (MTR 4.2).
level: 3
fixed_rules: true
mana: assumed
passes: tournament
players:
  Maya:
    battlefield: [Desecration Demon]
  Theo:
    hand: [Unsummon]
script:
  - {player: Maya, propose: combat}
  - {player: Theo, cast: Unsummon, targets: [Desecration Demon]}
  - resolve: all
  - player: Maya
    cast: Desecration Demon
    ruling: legal
    note:
      en: The Demon never triggered, but the price is that Maya is still in her main phase.
      fr: >-
        La capacité du Démon ne s'est pas déclenchée, mais en contrepartie Maya est toujours dans sa
        phase principale.
  - expect: {step: precombat_main}
auto_questions: none
quiz:
  - ask:
      en: >-
        Maya says "Combat?", and Theo answers with Unsummon on the Demon, to stop its trigger. When is
        Unsummon taken to be cast?
      fr: >-
        Maya dit « Combat ? », et Theo répond en renvoyant le démon en main, pour éviter son déclenchement.
        Quand son sort est-il réputé lancé ?
    options:
      - {en: "in the first main phase", fr: "pendant la première phase principale"}
      - {en: "in the beginning of combat step", fr: "pendant l'étape de début de combat"}
    answer: A
    why: *point
    after: 0
    check: {step: precombat_main}
    check_after: 2
