title:
  en: "Thrull Surgeon: only as a sorcery"
  fr: "Chirurgien srâne : seulement comme un rituel"
about:
  en: >-
    An ability that is activated "only as a sorcery" needs its player's main phase and an empty
    stack. It is still not a spell.
  fr: >-
    Une capacité à activer comme un rituel exige la phase principale de son joueur et une pile vide.
    Elle n'en devient pas un sort pour autant.
level: 1
players:
  Maya:
    battlefield: [Thrull Surgeon, 2 Swamp]
  Theo:
    battlefield: [Mountain]
    hand: [Shock, Sliver Queen]
script:
  - player: Theo
    cast: Shock
    targets: [Thrull Surgeon]
    at: precombat_main
    note:
      en: >-
        Maya has passed without using the Surgeon.
      fr: >-
        Maya a passé sans se servir du Chirurgien.
  - player: Maya
    activate: Thrull Surgeon
    targets: [Theo]
    ruling: illegal
    rule: [602.5, 307.5]
    note:
      en: >-
        Sacrificing a doomed creature in response is a good habit, but this ability forbids it.
      fr: >-
        Sacrifier en réponse une créature condamnée est un bon réflexe, mais cette capacité
        l'interdit.
  - resolve: all
  - expect: {zones: {Maya: {graveyard: [Thrull Surgeon]}, Theo: {hand: [Sliver Queen]}}}
