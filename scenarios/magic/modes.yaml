title:
  en: "Modes are chosen while casting"
  fr: "Les modes se choisissent au lancement"
about:
  en: >-
    A spell that says "choose one" gets its mode before its targets, and before anyone responds. If
    the mode turns out useless, it is too late for another.
  fr: >-
    Un sort modal reçoit son mode avant ses cibles, et avant toute réponse. Si ce mode ne sert plus
    à rien, il est trop tard pour en changer.
level: 1
players:
  Maya:
    battlefield: [Swamp]
    hand: [Funeral Charm]
  Theo:
    battlefield: [Nafs Asp, Plains]
    hand: [Swords to Plowshares, Forest]
script:
  - {player: Maya, cast: Funeral Charm, modes: [1, 2], targets: [Theo, Nafs Asp], ruling: illegal, rule: 700.2a}
  - {player: Maya, cast: Funeral Charm, modes: [2], targets: [Nafs Asp]}
  - {player: Theo, cast: Swords to Plowshares, targets: [Nafs Asp]}
  - resolve: all
  - player: Maya
    claim: {zones: {Theo: {hand: 0}}}
    ruling: rejected
    note:
      en: >-
        Maya wants Theo to discard instead, but the mode was fixed with the casting.
      fr: >-
        Maya voudrait plutôt faire défausser Theo, mais le mode est fixé depuis le lancement.
