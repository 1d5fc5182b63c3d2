title:
  en: "At an event: say so if you keep priority"
  fr: "En tournoi : qui garde la priorité doit l'annoncer"
about: &point
  en: >-
    A player who casts a spell is taken to pass priority, unless they say that they keep it. If the
    opponent passes too, the spell has resolved, and it is too late to copy it (MTR 4.2).
  fr: >-
    Un joueur qui lance un sort est censé passer la priorité, sauf s'il annonce qu'il la garde. Si
    l'adversaire passe aussi, le sort est résolu, et il est trop tard pour le copier (MTR 4.2).
level: 2
mana: assumed
passes: tournament
players:
  Maya:
    hand: [Shock, Lightning Bolt, Twincast]
  Theo: {}
script:
  - {player: Maya, cast: Shock, targets: [Theo]}
  - player: Maya
    cast: Twincast
    targets: [Shock]
    ruling: illegal
    rule: 601.2c
    note:
      en: Maya waited to see whether Theo would respond. He did not.
      fr: Maya a attendu de voir si Theo répondait. Il ne l'a pas fait.
  - {player: Maya, cast: Lightning Bolt, targets: [Theo], hold: true}
  - {player: Maya, cast: Twincast, targets: [Lightning Bolt], ruling: legal}
  - resolve: all
  - {player: Maya, choose: Theo}
  - expect: {life: {Theo: 12}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Maya casts Shock and says nothing more. Theo says that he has no response. Can Maya now copy Shock
        with Twincast?
      fr: >-
        Maya lance Choc sans rien ajouter. Theo dit qu'il ne répond pas. Maya peut-elle alors copier Choc ?
    answer: no
    why: *point
    after: 0
