title:
  en: "Blood Moon and Urborg: dependency"
  fr: "Lune de sang et Urborg : la dépendance"
about:
  en: >-
    Both effects change land types, but Blood Moon takes away the ability that makes Urborg's. So
    Urborg's waits for Blood Moon, whichever is newer, and by then it is gone (613.8a).
  fr: >-
    Les deux effets modifient des types de terrain, mais la Lune de sang retire la capacité qui crée
    celui d'Urborg. Celui-ci attend donc la Lune de sang, quel que soit le plus récent, et il
    n'existe alors plus (613.8a).
level: 3
players:
  Maya:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest]
    hand: [Disfigure]
  Theo:
    battlefield: [Grizzly Bears, Blood Moon]
script:
  - player: Maya
    cast: Disfigure
    targets: [Grizzly Bears]
    ruling: illegal
    rule: 118.3
    note:
      en: >-
        Urborg's effect never applies, so not even the basic Forest is a Swamp. Maya has no black
        mana.
      fr: >-
        L'effet d'Urborg ne s'applique jamais : même la Forêt de base n'est pas un Marais. Maya n'a
        pas de mana noir.
  - {player: Theo, claim: {cards: {Forest: {subtypes: [Forest]}}}, ruling: upheld}
  - expect: {cards: {"Urborg, Tomb of Yawgmoth": {subtypes: [Mountain]}}}
