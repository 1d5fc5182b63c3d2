title:
  en: "What protection stops, and what it does not"
  fr: "Ce que la protection arrête, et ce qu'elle laisse passer"
about:
  en: >-
    Protection stops damage, attaching (Auras, Equipment, Fortifications), blocking and targeting by
    sources with the stated quality. Everything else gets through.
  fr: >-
    La protection arrête les blessures, l'attachement (auras, équipements, fortifications), le
    blocage et le ciblage par les sources de la qualité indiquée. Tout le reste passe.
level: 2
mana: assumed
cards:
  Dawn Sentry: {type: Creature — Soldier, colors: [white], power: 2, toughness: 2, keywords: [protection from black, protection from red]}
players:
  Maya:
    battlefield: [Dawn Sentry]
  Theo:
    battlefield: [Drudge Skeletons]
    hand: [Shock, Earthquake, Pillory of the Sleepless, Damnation]
script:
  - {player: Maya, attack: [Dawn Sentry]}
  - {player: Theo, cast: Shock, targets: [Dawn Sentry], ruling: illegal, rule: 702.16b}
  - {player: Theo, block: {Drudge Skeletons: Dawn Sentry}, ruling: illegal, rule: 702.16f}
  - player: Theo
    cast: Pillory of the Sleepless
    targets: [Dawn Sentry]
    at: {turn: 2, step: precombat_main}
    ruling: illegal
    rule: 702.16b
    note:
      en: >-
        A white and black Aura is black.
      fr: >-
        Une aura blanche et noire est noire.
  - {player: Theo, cast: Earthquake, x: 2}
  - resolve: all
  - expect: {cards: {Dawn Sentry: {zone: battlefield, damage: 0}}}
  - {player: Theo, cast: Damnation}
  - resolve: all
  - player: Maya
    claim: {cards: {Dawn Sentry: {zone: battlefield}}}
    ruling: rejected
    note:
      en: >-
        Damnation is black, but it neither targets nor deals damage.
      fr: >-
        Damnation est noire, mais elle ne cible pas et n'inflige pas de blessures.
