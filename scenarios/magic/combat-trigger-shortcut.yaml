title:
  en: "At an event: stopping a beginning-of-combat trigger"
  fr: "En tournoi : empêcher un déclenchement de début de combat"
about:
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
