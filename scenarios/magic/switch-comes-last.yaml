title:
  en: "Twisted Image: the switch comes last"
  fr: "Image perverse : l'échange s'applique en dernier"
about:
  en: >-
    Power and toughness are switched after every other change to them, so a later bonus is switched
    too (613.4d).
  fr: >-
    La force et l'endurance sont échangées après toutes leurs autres modifications : un bonus plus
    récent est donc échangé lui aussi (613.4d).
level: 3
mana: assumed
players:
  Maya:
    battlefield: [Aerie Worshippers]
    hand: [Twisted Image, Funeral Charm]
  Theo: {}
script:
  - {player: Maya, cast: Twisted Image, targets: [Aerie Worshippers]}
  - resolve: all
  - expect: {cards: {Aerie Worshippers: {power: 4, toughness: 2}}}
  - {player: Maya, cast: Funeral Charm, modes: [2], targets: [Aerie Worshippers]}
  - resolve: all
  - player: Maya
    claim: {cards: {Aerie Worshippers: {power: 6, toughness: 1}}}
    ruling: rejected
    note:
      en: Start again from 2/4. The Charm makes that 4/3, and the switch makes it 3/4.
      fr: On repart de 2/4. Le Charme donne 4/3, puis l'échange donne 3/4.
  - expect: {cards: {Aerie Worshippers: {power: 3, toughness: 4}}}
