title:
  en: "Aerie Worshippers and Mogis: a trigger in untap waits"
  fr: "Adoratrices de l'aérain et Mogis : un déclenchement attend l'entretien"
about:
  en: >-
    Nobody gets priority in the untap step. What triggers there goes on the stack in the upkeep,
    together with the upkeep's own triggers.
  fr: >-
    L'étape de dégagement ne donne la priorité à personne. Ce qui s'y déclenche va sur la
    pile pendant l'entretien, avec les capacités déclenchées par l'entretien lui-même.
level: 3
players:
  Alexander:
    battlefield:
      - {card: Aerie Worshippers, tapped: true}
      - {card: Island, count: 4, tapped: true}
  Caesar:
    battlefield: ["Mogis, God of Slaughter", Watery Grave, Steam Vents, 2 Island]
start: {player: Alexander, step: untap}
script:
  - expect: {step: upkeep, stack: ["Mogis, God of Slaughter", Aerie Worshippers], priority: Alexander}
    note:
      en: >-
        Triggering earlier earns no better place: both abilities were waiting, so the active
        player's goes on the stack first. If Alexander keeps the creature, Mogis deals 2 damage.
        That is not the same as losing 2 life, because damage can be prevented.
      fr: >-
        Se déclencher plus tôt ne change pas l'ordre : les deux capacités attendaient, et celle du
        joueur actif va sur la pile la première. Si Alexander garde sa créature, Mogis lui inflige
        2 blessures. Ce n'est pas une simple perte de 2 points de vie, car des blessures peuvent
        être prévenues.
  - resolve: top
  - {player: Alexander, choose: Aerie Worshippers, for: "Mogis, God of Slaughter"}
  - expect: {stack: [Aerie Worshippers], cards: {Aerie Worshippers: {zone: graveyard}}}
  - resolve: top
  - {player: Alexander, choose: yes, for: Aerie Worshippers}
  - expect:
      step: upkeep
      life: {Alexander: 20}
      cards: {Bird Token: {controller: Alexander, power: 2, toughness: 2, has: [flying]}}
auto_questions: [stack]
