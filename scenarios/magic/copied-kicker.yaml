title:
  en: "Twincast: a copy keeps the choices made in casting"
  fr: "Jumelance : la copie garde les choix faits au lancement"
about: &point
  en: >-
    A copy of a spell has the same modes, the same X and the same kicker, with nothing more to pay.
    Only its targets may change, and only if the effect says so (707.10).
  fr: >-
    La copie d'un sort a les mêmes modes, le même X et le même kick, sans rien de plus à payer.
    Seules ses cibles peuvent changer, et seulement si l'effet le permet (707.10).
level: 2
mana: assumed
players:
  Maya:
    hand: [Burst Lightning]
  Theo:
    hand: [Twincast]
script:
  - {player: Maya, cast: Burst Lightning, kicker: true, targets: [Theo]}
  - {player: Theo, cast: Twincast, targets: [Burst Lightning]}
  - resolve: all
  - {player: Theo, choose: Maya}
  - player: Maya
    claim: {life: {Maya: 18}}
    ruling: rejected
    note:
      en: Theo paid no kicker, but he copied a spell that was kicked.
      fr: Theo n'a pas payé de kick, mais il a copié un sort kické.
  - expect: {life: {Maya: 16, Theo: 16}}
auto_questions: none
quiz:
  - ask:
      en: Theo aims the copy at Maya. How much damage does it deal?
      fr: Theo dirige la copie sur Maya. Combien de blessures inflige-t-elle ?
    options: ["2", "4"]
    answer: B
    why: *point
    after: 2
    check: {life: {Maya: 16}}
