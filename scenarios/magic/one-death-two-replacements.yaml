title:
  en: "Nissa's Chosen: one replacement can shut out another"
  fr: "Élu de Nissa : un remplacement peut en écarter un autre"
about: &point
  en: >-
    After one replacement effect has applied, the others are checked against the new event. One that
    no longer fits does nothing (616.1f).
  fr: >-
    Une fois un effet de remplacement appliqué, on confronte les autres au nouvel événement. Celui
    qui ne correspond plus ne fait rien (616.1f).
level: 3
mana: assumed
players:
  Maya:
    battlefield: [Rest in Peace]
    hand: [Doom Blade]
  Theo:
    battlefield: [Nissa's Chosen]
script:
  - {player: Maya, cast: Doom Blade, targets: [Nissa's Chosen]}
  - resolve: all
  - {player: Theo, choose: Nissa's Chosen}
  - player: Theo
    claim: {cards: {Nissa's Chosen: {zone: library}}}
    ruling: upheld
    note:
      en: >-
        Theo controls the creature, so he chooses. Once it is bound for the library, Rest in Peace
        has nothing to replace.
      fr: >-
        Theo contrôle la créature : c'est lui qui choisit. Dès qu'elle part vers la bibliothèque,
        Repose en paix n'a plus rien à remplacer.
auto_questions: none
quiz:
  - ask:
      en: Doom Blade resolves. Can Theo keep Nissa's Chosen from being exiled?
      fr: La Lame du destin se résout. Theo peut-il éviter l'exil à l'Élu de Nissa ?
    answer: yes
    why: *point
    after: 1
    check: {cards: {Nissa's Chosen: {zone: library}}}
