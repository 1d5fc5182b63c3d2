title:
  en: "Volrath's Curse: pay first, attack afterwards"
  fr: "Malédiction selon Wöhlrajh : payer d'abord, attaquer ensuite"
about:
  en: >-
    A prelude to the Leonin Arbiter lesson. A cursed creature cannot attack, face down or not. Ignoring the
    Curse needs priority, so it has to be done before attackers are declared.
  fr: >-
    Avant la leçon sur l'Arbitre léonin. Une créature maudite ne peut pas attaquer, même face cachée. Ignorer
    la Malédiction demande la priorité : il faut le faire avant la déclaration des attaquants.
level: 3
players:
  Charlemagne:
    battlefield: [{card: Quicksilver Dragon, face_down: true}, Veteran Explorer, Island]
  Caesar:
    battlefield: [{card: Volrath's Curse, attached_to: Quicksilver Dragon}]
start: {player: Charlemagne, step: declare_attackers}
script:
  - {player: Charlemagne, attack: [Quicksilver Dragon, Veteran Explorer], ruling: illegal, rule: 508.1c}
  - {player: Charlemagne, attack: [Veteran Explorer]}
  - player: Charlemagne
    ignore: Volrath's Curse
    paying: [Island]
    at: {turn: 3, step: beginning_of_combat}
    note:
      en: One round later, Charlemagne pays in time.
      fr: Au tour suivant, Charlemagne paie à temps.
  - {player: Charlemagne, attack: [Quicksilver Dragon, Veteran Explorer]}
  - go_to: end_of_combat
  - expect: {turn: 3, life: {Caesar: 16}}
