title:
  en: "Leonin Arbiter: special actions at a table of four"
  fr: "Arbitre léonin : les actions spéciales à quatre joueurs"
about:
  en: >-
    Two teams share life but take separate turns. Charlemagne is attacking Caesar with two
    creatures. Turning a card face up and paying to ignore an effect are special actions: they
    need priority, but do not use the stack.
  fr: >-
    Deux équipes partagent leurs points de vie, mais chacun joue son tour. Charlemagne attaque Caesar
    avec deux créatures. Retourner une carte face visible et payer pour ignorer un effet sont des
    actions spéciales : elles demandent la priorité, mais n'utilisent pas la pile.
level: 3
players:
  Alexander:
    battlefield: [Leonin Arbiter, {card: Lightning Greaves, attached_to: Leonin Arbiter}, Plains]
    hand: [Path to Exile]
    library: [10 Plains]
  Charlemagne:
    battlefield:
      - {card: Quicksilver Dragon, face_down: true, attacking: Caesar, tapped: true}
      - {card: Veteran Explorer, attacking: Caesar, tapped: true}
      - 8 Island
    library: [Forest, 9 Wild Mongrel]
  Caesar:
    battlefield: [{card: Volrath's Curse, attached_to: Quicksilver Dragon}, 2 Island]
    library: [10 Island]
  Napoleon:
    battlefield: ["Kira, Great Glass-Spinner", 2 Island]
    library: [5 Island, 5 Mountain]
teams:
  Alpha: {players: [Alexander, Caesar], life: 30}
  Omega: {players: [Charlemagne, Napoleon], life: 30}
start: {player: Charlemagne, step: declare_blockers}
script:
  - note:
      en: >-
        Volrath's Curse would have kept the face-down creature from being declared as an attacker
        (another lesson shows that). Here it is attacking already, and the Curse does not take
        it out of combat.
      fr: >-
        La Malédiction selon Wöhlrajh aurait empêché de déclarer la créature face cachée comme
        attaquante (une autre leçon le montre). Ici elle attaque déjà, et la Malédiction ne la
        retire pas du combat.
  - pass: Charlemagne
  - pass: Napoleon
    ruling: illegal
    rule: 117.3d
    note:
      en: Priority goes round the table seat by seat, whatever the teams. Caesar comes next.
      fr: La priorité fait le tour de la table, sans égard aux équipes. C'est à Caesar de parler.
  - pass: [Caesar, Napoleon]
  - {player: Alexander, cast: Path to Exile, targets: [Quicksilver Dragon]}
  - player: Charlemagne
    turn_up: Quicksilver Dragon
    note:
      en: The Curse stops activated abilities. Turning face up for a morph cost is not one.
      fr: La Malédiction interdit les capacités activées. Payer un coût de mue n'en est pas une.
  - {player: Charlemagne, activate: Quicksilver Dragon, targets: [Path to Exile], ruling: illegal, rule: 602.5}
  - {player: Charlemagne, ignore: Volrath's Curse, paying: [Veteran Explorer]}
  - {player: Charlemagne, activate: Quicksilver Dragon, targets: [Path to Exile]}
  - expect: {stack: [Quicksilver Dragon, Veteran Explorer, Path to Exile], priority: Charlemagne}
  - resolve: top
    note:
      en: >-
        The new target must be a legal one. Lightning Greaves gives Leonin Arbiter shroud, which
        leaves only the creature of Charlemagne's own teammate.
      fr: >-
        La nouvelle cible doit être légale. Les Jambières d'éclair donnent le linceul à l'Arbitre
        léonin : il ne reste que la créature de l'équipe de Charlemagne.
  - expect: {stack: ["Kira, Great Glass-Spinner", Veteran Explorer, Path to Exile]}
  - resolve: top
  - expect: {stack: [Veteran Explorer], priority: Charlemagne}
  - player: Charlemagne
    ignore: Leonin Arbiter
    note:
      en: >-
        Nobody has priority while the trigger resolves, so whoever wants to search has to pay the
        Arbiter beforehand. Each payment is an action, and starts the count of passes again.
      fr: >-
        Personne n'a la priorité pendant la résolution : qui veut chercher doit payer l'Arbitre
        avant. Chaque paiement est une action, et fait repartir de zéro le compte des passes.
  - {player: Caesar, ignore: Leonin Arbiter}
  - {player: Napoleon, ignore: Leonin Arbiter}
  - {player: Alexander, ignore: Leonin Arbiter, ruling: illegal, rule: 118.3}
  - pass: [Napoleon, Alexander, Charlemagne, Caesar]
  - {player: Charlemagne, choose: [Forest], for: Veteran Explorer}
  - {player: Caesar, choose: [Island, Island], for: Veteran Explorer}
  - {player: Napoleon, choose: [Island, Mountain], for: Veteran Explorer}
  - pass: Napoleon
    ruling: illegal
    rule: 117.3d
    note:
      en: Napoleon's pass after paying was the first of four in a row. A second one is not needed.
      fr: >-
        En passant après son paiement, Napoleon a ouvert la série de quatre passes. Inutile de passer
        une seconde fois.
  - expect:
      step: declare_blockers
      stack: []
      zones:
        Alexander: {battlefield: {Plains: 1}}
        Charlemagne: {battlefield: {Forest: 1}}
        Caesar: {battlefield: {Island: 4}}
        Napoleon: {battlefield: {Island: 3, Mountain: 1}}
  - pass: [Charlemagne, Caesar, Napoleon, Alexander]
  - expect: {step: combat_damage, priority: Charlemagne, life: {Alpha: 25, Omega: 30}}
auto_questions: [legal]
