title:
  en: "Lightning Helix: without its target, none of it happens"
  fr: "Hélice d'éclairs : sans sa cible, le sort ne fait rien"
about:
  en: >-
    A spell whose targets are all illegal does not resolve. Even the parts that have nothing to do
    with the target are lost (608.2b).
  fr: >-
    Un sort dont toutes les cibles sont illégales ne se résout pas. Même ses effets sans rapport
    avec la cible sont perdus (608.2b).
level: 1
mana: assumed
players:
  Maya:
    hand: [Lightning Helix]
  Theo:
    battlefield: [Grizzly Bears]
    hand: [Unsummon]
script:
  - {player: Maya, cast: Lightning Helix, targets: [Grizzly Bears]}
  - {player: Theo, cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Maya, claim: {life: {Maya: 23}}, ruling: rejected}
  - expect: {life: {Maya: 20}, cards: {Grizzly Bears: {zone: hand}}}
