title:
  en: "Howling Mine: the draw comes before the triggers"
  fr: "Mine rugissante : la pioche passe avant les déclenchements"
about:
  en: >-
    One draw step triggers an ability for each player. The draw for the turn happens first. Then
    the active player's trigger goes on the stack, and the other player's goes on top of it.
  fr: >-
    Une seule étape de pioche déclenche une capacité chez chaque joueur. La pioche du tour vient
    d'abord. La capacité du joueur actif va ensuite sur la pile, puis celle de l'autre par-dessus.
level: 2
players:
  Alexander:
    battlefield: [Howling Mine]
  Caesar:
    battlefield: [{card: Psychic Possession, attached_to: Alexander}]
start: {player: Alexander, step: draw}
script:
  - expect:
      stack: [Psychic Possession, Howling Mine]
      priority: Alexander
      zones: {Alexander: {hand: 1}, Caesar: {hand: 0}}
    note:
      en: >-
        This order is called APNAP: active player, then non-active player. The last one in is the
        first one out, so Caesar's trigger will resolve before Alexander's.
      fr: >-
        Cet ordre s'appelle APNAP : joueur actif, puis joueur non-actif. Le dernier arrivé sort le
        premier : la capacité de Caesar se résoudra donc avant celle d'Alexander.
  - resolve: top
  - {player: Caesar, choose: yes}
  - resolve: top
  - expect: {stack: [Psychic Possession]}
    note:
      en: The extra card is a draw like any other, so it sets off Psychic Possession a second time.
      fr: La carte en plus est une pioche comme une autre, qui redéclenche la Possession psychique.
  - resolve: top
  - {player: Caesar, choose: yes}
  - expect: {step: draw, stack: [], zones: {Alexander: {hand: 2}, Caesar: {hand: 2}}}
auto_questions: [stack]
