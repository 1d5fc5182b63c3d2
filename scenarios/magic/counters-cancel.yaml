title:
  en: "+1/+1 and -1/-1 counters cancel out"
  fr: "Les marqueurs +1/+1 et -1/-1 s'annulent"
about:
  en: >-
    A permanent does not keep both kinds. They are removed in pairs before anyone gets priority
    (704.5q).
  fr: >-
    Un permanent ne garde pas les deux sortes de marqueurs. Ils sont retirés par paires avant que
    quiconque reçoive la priorité (704.5q).
level: 1
mana: assumed
players:
  Maya:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
    hand: [Battlegrowth]
  Theo:
    hand: [Scar]
script:
  - {player: Maya, cast: Battlegrowth, targets: [Grizzly Bears]}
  - {player: Theo, cast: Scar, targets: [Grizzly Bears]}
  - resolve: all
  - player: Maya
    claim: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}}}
    ruling: rejected
    note:
      en: The size is the same either way, but cards that count counters can tell the difference.
      fr: >-
        La force et l'endurance sont les mêmes, mais les cartes qui comptent les marqueurs voient la
        différence.
  - expect: {cards: {Grizzly Bears: {power: 3, counters: {+1/+1: 1, -1/-1: 0}}}}
