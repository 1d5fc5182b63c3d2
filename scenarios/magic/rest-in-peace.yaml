title:
  en: "Rest in Peace: what is replaced never happens"
  fr: "Repose en paix : ce qui est remplacé n'a jamais lieu"
about: &point
  en: >-
    "Instead" swaps one event for another before it happens. A creature that is exiled instead of
    going to the graveyard has not died, so nothing sees it die (614.6).
  fr: >-
    « À la place » substitue un événement à un autre avant qu'il ait lieu. Une créature exilée au
    lieu d'aller au cimetière n'est pas morte : rien ne la voit mourir (614.6).
level: 1
mana: assumed
players:
  Maya:
    battlefield: [Rest in Peace]
    hand: [Shock]
  Theo:
    battlefield: [Blood Artist, Grizzly Bears]
script:
  - {player: Maya, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - player: Theo
    claim: {life: {Maya: 19}}
    ruling: rejected
    note:
      en: To die is to go from the battlefield to a graveyard, and the Bears never got there.
      fr: >-
        Mourir, c'est passer du champ de bataille au cimetière, et les Grizzlis n'y sont jamais
        arrivés.
  - expect: {life: {Maya: 20, Theo: 20}, cards: {Grizzly Bears: {zone: exile}}}
auto_questions: none
quiz:
  - ask:
      en: Once Shock has resolved, does Blood Artist trigger?
      fr: Une fois le Choc résolu, la capacité de l'Artiste de sang se déclenche-t-elle ?
    answer: no
    why: *point
    after: 1
    check: {life: {Theo: 21}}
