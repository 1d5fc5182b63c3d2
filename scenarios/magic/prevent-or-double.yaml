title:
  en: "The player who is hit orders the replacements"
  fr: "Le joueur affecté choisit l'ordre des remplacements"
about: &point
  en: >-
    When two effects would change the same damage, the player who would be dealt it picks which
    comes first. Who controls the effects does not matter (616.1).
  fr: >-
    Quand deux effets modifieraient les mêmes blessures, le joueur qui les subirait choisit lequel
    s'applique en premier. Peu importe qui contrôle ces effets (616.1).
level: 2
mana: assumed
players:
  Maya:
    battlefield: [Furnace of Rath]
    hand: [Lightning Bolt]
  Theo:
    hand: [Healing Salve]
script:
  - {player: Maya, cast: Lightning Bolt, targets: [Theo]}
  - {player: Theo, cast: Healing Salve, modes: [2], targets: [Theo]}
  - resolve: all
  - {player: Theo, choose: Healing Salve}
  - player: Maya
    claim: {life: {Theo: 17}}
    ruling: rejected
    note:
      en: >-
        Maya would double first: 6, less 3. Theo prevents first, which leaves nothing to double.
      fr: >-
        Maya voudrait doubler d'abord : 6, moins 3. Theo applique d'abord la prévention, et il ne
        reste rien à doubler.
  - expect: {life: {Theo: 20}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Both spells resolve, and each player makes the choices that suit them best. How much life
        has Theo then?
      fr: >-
        Les deux sorts se résolvent, et chacun fait les choix qui l'arrangent. Combien de points de
        vie a alors Theo ?
    options: ["14", "17", "20"]
    answer: C
    why: *point
    after: 2
    check: {life: {Theo: 20}}
