title:
  en: "Ghitu Fire-Eater: last known information"
  fr: "Mangeuse de feu guitûke : les dernières informations connues"
about:
  en: >-
    When an effect asks about a permanent that has left, the game uses that permanent as it last was
    on the battlefield, not the card in the graveyard (608.2h).
  fr: >-
    Quand un effet a besoin d'une information sur un permanent disparu, on prend ce permanent tel
    qu'il était en dernier sur le champ de bataille, et non la carte au cimetière (608.2h).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Ghitu Fire-Eater]
    hand: [Giant Growth]
  Theo: {}
script:
  - {player: Maya, cast: Giant Growth, targets: [Ghitu Fire-Eater]}
  - resolve: all
  - {player: Maya, activate: Ghitu Fire-Eater, targets: [Theo]}
  - resolve: all
  - player: Maya
    claim: {life: {Theo: 15}}
    ruling: upheld
    note:
      en: The card in the graveyard has 2 power. The creature that was sacrificed had 5.
      fr: La carte au cimetière a une force de 2. La créature sacrifiée avait une force de 5.
