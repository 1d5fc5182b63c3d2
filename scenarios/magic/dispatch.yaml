title:
  en: "Dispatch: combat begins before attackers are declared"
  fr: "Expédier : le combat commence avant la déclaration des attaquants"
about: &point
  en: >-
    Turning a creature sideways quickly does not skip the beginning of combat step. The defending
    player gets priority there, in time to tap the would-be attacker.
  fr: >-
    Engager sa créature en vitesse ne supprime pas l'étape de début de combat. Le joueur défenseur y
    reçoit la priorité, à temps pour engager l'attaquant pressenti.
level: 1
cards:
  Sky Colossus: {type: Creature — Giant, power: 9, toughness: 9, keywords: [flying, double strike]}
players:
  Caesar:
    battlefield: [Sky Colossus]
  Alexander:
    battlefield: [Plains]
    hand: [Dispatch]
script:
  - {player: Caesar, attack: [Sky Colossus], ruling: illegal, rule: 117.4}
  - {player: Alexander, cast: Dispatch, targets: [Sky Colossus], before: attack}
  - expect: {step: beginning_of_combat, stack: [Dispatch], cards: {Sky Colossus: {tapped: false}}}
    note:
      en: This is the last useful moment. Tapping a creature that already attacks does not stop it.
      fr: C'est le dernier moment utile. Engager une créature qui attaque déjà ne l'arrête pas.
  - resolve: top
  - {player: Caesar, attack: [Sky Colossus], ruling: illegal, rule: 508.1a}
  - go_to: postcombat_main
  - expect: {life: {Alexander: 20}, cards: {Sky Colossus: {zone: battlefield, tapped: true}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Caesar turns Sky Colossus sideways without a word. Is it too late for Alexander to keep it from
        attacking with Dispatch?
      fr: >-
        Caesar engage sa créature pour attaquer, sans un mot. Est-il trop tard pour qu'Alexander l'empêche
        d'attaquer avec son éphémère ?
    answer: no
    why: *point
    after: 0
    check: {life: {Alexander: 2}}
