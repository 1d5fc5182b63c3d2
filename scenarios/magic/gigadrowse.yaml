title:
  en: "Gigadrowse: copies are not cast"
  fr: "Gigatorpeur : les copies ne sont pas lancées"
about: &point
  en: >-
    Replicate puts copies straight onto the stack. What forbids or taxes casting does not touch
    them.
  fr: >-
    La duplication met des copies directement sur la pile. Ce qui interdit ou taxe le lancement des
    sorts ne les concerne pas.
level: 2
players:
  Maya:
    battlefield: [2 Island]
    hand: [Gigadrowse]
  Theo:
    battlefield: [Plains, Grizzly Bears, Drudge Skeletons]
    hand: [Silence]
script:
  - {player: Maya, cast: Gigadrowse, replicate: 1, targets: [Grizzly Bears]}
  - player: Theo
    cast: Silence
    note:
      en: >-
        Silence resolves before the replicate trigger has made its copy.
      fr: >-
        Silence se résout avant que la duplication n'ait créé sa copie.
  - resolve: all
  - {player: Maya, choose: Drudge Skeletons}
  - {player: Theo, claim: {cards: {Drudge Skeletons: {tapped: false}}}, ruling: rejected}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
auto_questions: none
quiz:
  - ask:
      en: >-
        Silence resolves first. Does Maya still get her copy of Gigadrowse?
      fr: >-
        Silence se résout en premier. Maya obtient-elle quand même la copie de son sort ?
    answer: yes
    why: *point
    after: 2
    check: {cards: {Drudge Skeletons: {tapped: true}}}
