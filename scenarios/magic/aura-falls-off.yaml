title:
  en: "An Aura that no longer fits falls off"
  fr: "Une aura qui ne convient plus part au cimetière"
about: &point
  en: >-
    "Enchant creature" has to stay true. If the permanent stops being a creature, the Aura goes to
    its owner's graveyard (704.5m).
  fr: >-
    « Enchanter : créature » doit rester vrai. Si le permanent cesse d'être une créature, l'aura va
    au cimetière de son propriétaire (704.5m).
level: 2
mana: assumed
players:
  Maya:
    hand: [Pillory of the Sleepless]
  Theo:
    battlefield: [Mutavault]
script:
  - {player: Theo, activate: Mutavault, ability: 2, at: precombat_main}
  - resolve: all
  - {player: Maya, cast: Pillory of the Sleepless, targets: [Mutavault], ruling: legal}
  - go_to: {turn: 2, step: draw}
  - player: Theo
    claim: {cards: {Pillory of the Sleepless: {zone: graveyard}}}
    ruling: upheld
    note:
      en: >-
        Mutavault became a plain land again in the cleanup step, before the Pillory could cost Theo
        any life.
      fr: >-
        Le Mutecaveau est redevenu un simple terrain à l'étape de nettoyage, avant que le Pilori ne
        coûte le moindre point de vie à Theo.
  - expect: {life: {Theo: 20}}
auto_questions: none
quiz:
  - ask:
      en: The Pillory resolves. Is it still on the battlefield when Theo's turn begins?
      fr: Le Pilori se résout. Est-il encore sur le champ de bataille au début du tour de Theo ?
    answer: no
    why: *point
    after: 3
    check: {cards: {Pillory of the Sleepless: {zone: battlefield}}}
