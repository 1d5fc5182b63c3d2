title:
  en: "Unspent mana is lost, harmlessly"
  fr: "Le mana inutilisé se perd, sans dommage"
about:
  en: >-
    Mana pools empty as each step and phase ends. Losing mana this way has cost no life since 2009.
  fr: >-
    Les réserves de mana se vident à la fin de chaque étape et de chaque phase. Depuis 2009, cela ne
    coûte plus de points de vie.
level: 1
players:
  Maya:
    battlefield: [Mountain]
    hand: [Shock]
  Theo: {}
script:
  - {player: Maya, activate: Mountain}
  - {player: Maya, cast: Shock, targets: [Theo], at: beginning_of_combat, ruling: illegal, rule: 118.3}
  - player: Theo
    claim: {life: {Maya: 19}}
    ruling: rejected
    note:
      en: >-
        Theo remembers mana burn, which is gone from the rules.
      fr: >-
        Theo se souvient de la brûlure de mana, qui a disparu des règles.
auto_questions: [claim]
