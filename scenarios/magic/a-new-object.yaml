title:
  en: "Cloudshift: what comes back is a new creature"
  fr: "Changenuage : ce qui revient est une nouvelle créature"
about:
  en: >-
    A card that leaves the battlefield and returns is a new object, with no link to the old one.
    Spells that were aimed at it have lost their target (400.7).
  fr: >-
    Une carte qui quitte le champ de bataille puis y revient est un nouvel objet, sans lien avec
    l'ancien. Les sorts qui la visaient ont perdu leur cible (400.7).
level: 1
mana: assumed
players:
  Maya:
    hand: [Doom Blade]
  Theo:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
    hand: [Cloudshift]
script:
  - {player: Maya, cast: Doom Blade, targets: [Grizzly Bears]}
  - {player: Theo, cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - player: Theo
    claim: {cards: {Grizzly Bears: {zone: battlefield}}}
    ruling: upheld
    note:
      en: For the same reason, the counter is gone.
      fr: Pour la même raison, le marqueur a disparu.
  - expect: {cards: {Grizzly Bears: {power: 2}}}
