title: Myriad attacks the other opponents until the end of combat
cards:
  Mirage: {power: 3, toughness: 3, keywords: [myriad]}
players: {Ann: {battlefield: [Mirage]}, Bob: {}, Cy: {}}
script:
  - {player: Ann, attack: [Mirage], against: Bob}
  - {player: Ann, choose: yes}
  - go_to: end
  - expect: {life: {Bob: 17, Cy: 17}, zones: {Ann: {battlefield: 1}}}
