title:
  en: "\"Combat?\" stops at the beginning of combat"
  fr: "Proposer le combat mène au début du combat"
about: &point
  en: >-
    Once the opponent agrees to go to combat, the main phase is over, but attackers are not declared
    yet. In 2014 the same words went straight on to the declaration.
  fr: >-
    Dès que l'adversaire accepte de passer au combat, la phase principale est finie, mais les
    attaquants ne sont pas encore déclarés. En 2014, les mêmes mots menaient droit à la
    déclaration.
level: 2
fixed_rules: true
players:
  Maya:
    battlefield: [Grizzly Bears, Gideon's Lawkeeper, Plains]
  Theo:
    battlefield: [Sliver Queen]
script:
  - {player: Maya, propose: combat}
  - player: Theo
    claim: {step: declare_attackers}
    ruling: rejected
    note:
      en: >-
        Theo remembers the old shortcut, under which Maya would have missed the moment to tap a
        blocker before attacking.
      fr: >-
        Theo se souvient de l'ancien raccourci, avec lequel Maya aurait laissé passer le moment
        d'engager un bloqueur avant d'attaquer.
  - {player: Maya, activate: Gideon's Lawkeeper, targets: [Sliver Queen]}
  - {player: Maya, attack: [Grizzly Bears]}
  - go_to: postcombat_main
  - expect: {life: {Theo: 18}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Maya says "Combat?", and Theo agrees. Can Maya still tap Sliver Queen with the Lawkeeper before she
        declares attackers?
      fr: >-
        Maya dit « Combat ? », et Theo accepte. Maya peut-elle encore engager la créature de Theo avant de
        déclarer ses attaquants ?
    answer: yes
    why: *point
    after: 0
    check: {stack: [Gideon's Lawkeeper], step: beginning_of_combat}
    check_after: 3
