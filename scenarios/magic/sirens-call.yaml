title:
  en: "Siren's Call: \"your turn\" does not skip combat"
  fr: "Chant des sirènes : finir son tour ne saute pas le combat"
about: &point
  en: >-
    Ending the turn is a proposal. The opponent may stop it in any step on the way, and the rest of
    the turn is then played out.
  fr: >-
    Finir son tour n'est qu'une proposition. L'adversaire peut l'arrêter à n'importe quelle étape en
    chemin, et le reste du tour se joue alors normalement.
level: 3
players:
  Maya:
    battlefield: [Blood Artist, Veteran Explorer]
  Theo:
    battlefield: [Island]
    hand: [Siren's Call]
script:
  - {player: Maya, propose: end_turn}
  - player: Theo
    cast: Siren's Call
    at: beginning_of_combat
    note:
      en: >-
        Theo has to name the step. The end step, where such a stop usually falls, would be too late
        for this card.
      fr: >-
        Theo doit nommer l'étape. L'étape de fin, où l'on s'arrête d'habitude, serait trop tardive
        pour cette carte.
  - resolve: all
  - player: Maya
    attack: [Veteran Explorer]
    ruling: illegal
    rule: 508.1d
    note:
      en: >-
        Having no power does not excuse the Artist.
      fr: >-
        Une force nulle ne dispense pas l'Artiste d'attaquer.
  - {player: Maya, attack: [Blood Artist, Veteran Explorer]}
  - go_to: end
  - resolve: all
  - expect: {life: {Theo: 19}, zones: {Maya: {graveyard: 0}}}
quiz:
  - ask:
      en: >-
        Maya says "Your turn" without attacking. Has Theo lost the chance to cast Siren's Call this turn?
      fr: >-
        Maya dit « À toi » sans attaquer. Theo a-t-il perdu l'occasion de lancer son éphémère ce tour-ci ?
    answer: no
    why: *point
    after: 0
