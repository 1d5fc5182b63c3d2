title:
  en: "Maro: nothing is checked in the middle of a spell"
  fr: "Maro : rien n'est vérifié au milieu d'un sort"
about:
  en: >-
    State-based actions are checked only when a player is about to get priority. A toughness that
    falls to 0 and comes back during one resolution goes unnoticed (704.4).
  fr: >-
    Les actions basées sur un état ne sont vérifiées que lorsqu'un joueur va recevoir la priorité.
    Une endurance qui tombe à 0 puis remonte pendant une même résolution passe inaperçue (704.4).
level: 3
mana: assumed
players:
  Maya:
    battlefield: [Maro]
    hand: [Wheel of Fortune, 2 Forest]
  Theo: {}
script:
  - {player: Maya, cast: Wheel of Fortune}
  - resolve: all
  - player: Theo
    claim: {cards: {Maro: {zone: graveyard}}}
    ruling: rejected
    note:
      en: Maro was 0/0 between the discard and the draw, but nobody got priority then.
      fr: >-
        Maro a été 0/0 entre la défausse et la pioche, mais personne n'a reçu la priorité à ce
        moment-là.
  - expect: {cards: {Maro: {power: 7, toughness: 7}}}
