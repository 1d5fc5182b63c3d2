title:
  en: "At an event: a trigger that need not be announced yet"
  fr: "En tournoi : un déclenchement qu'on peut taire un moment"
about:
  en: >-
    A trigger that changes nothing visible, such as exalted, is not missed just because nothing was
    said. Its controller has until it first makes a visible difference (IPG 2.1).
  fr: >-
    Un déclenchement sans effet visible, comme l'exaltation, n'est pas manqué du seul fait qu'on
    n'en a rien dit. Son contrôleur a jusqu'au moment où il change visiblement la partie (IPG 2.1).
level: 3
rel: competitive
players:
  Maya:
    battlefield: [Akrasan Squire, Grizzly Bears]
  Theo: {}
script:
  - {player: Maya, attack: [Grizzly Bears]}
  - go_to: declare_blockers
  - player: Maya
    missed: Akrasan Squire
    ruling: rejected
    note:
      en: Theo calls a judge, since Maya has said nothing. She only has to count 3 when damage is dealt.
      fr: >-
        Theo appelle un arbitre, car Maya n'a rien dit. Il suffit pourtant qu'elle compte 3
        blessures au moment de les infliger.
  - go_to: postcombat_main
  - expect: {life: {Theo: 17}}
