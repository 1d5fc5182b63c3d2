title: Two armies, with long names, counters, attachments and a double block
players:
  Marie-Antoinette de la Tour:
    battlefield:
      - {card: Grizzly Bears, id: left, counters: {+1/+1: 3}}
      - {card: Grizzly Bears, id: right}
      - {card: Lightning Greaves, attached_to: Leonin Arbiter}
      - {card: Heirloom Halberd, attached_to: left}
      - {card: Borrowed Courage, attached_to: right}
      - {card: Argothian Wurm, id: wurm}
      - {card: Heirloom Halberd, attached_to: wurm}
      - Leonin Arbiter
      - Thalia, Guardian of Thraben
      - {card: Grove Tender, summoning_sick: true}
      - Grove Tender
      - Exalted Angel
      - Howling Mine
      - Wild Mongrel
      - {card: Nissa Revane, counters: {loyalty: 6}}
      - {card: Soldier Token, count: 4, token: true}
      - Treasure Token
      - 3 Forest
      - 2 Plains
      - Island
    hand: [Swords to Plowshares, Healing Salve]
    graveyard: [Shock, Doom Blade]
  Bob:
    poison: 4
    battlefield:
      - {card: Ogre, id: one}
      - {card: Ogre, id: two}
      - {card: Volrath's Curse, attached_to: Exalted Angel}
      - {card: Borrowed Courage, attached_to: one}
      - {card: Aerie Worshippers, counters: {-1/-1: 1}}
      - Phantom Warrior
      - Patron Wizard
      - Drudge Skeletons
      - Grand Custodian of the Twenty Drowned and Unlit Observatories
      - {card: Quicksilver Dragon, face_down: true}
      - Nissa Revane
      - Megrim
      - Sliver Queen
      - {card: Goblin Token, count: 3, token: true}
      - 3 Mountain
      - 2 Island
      - Swamp
    hand: [Lightning Bolt, 3 unknown]
choices: assume
auto_questions: none
script:
  - {player: Marie-Antoinette de la Tour, attack: {left: Bob, right: "Bob's Nissa Revane", wurm: Bob}}
  - {player: Bob, block: [{one: left}, {two: left}, {Aerie Worshippers: right}]}
  - {player: Marie-Antoinette de la Tour, cast: Swords to Plowshares, targets: [Sliver Queen]}
  - {player: Bob, cast: Lightning Bolt, targets: [left]}
  - go_to: postcombat_main
cards:
  Soldier Token: {type: Creature — Soldier, power: 1, toughness: 1, colors: [white]}
  Goblin Token: {type: Creature — Goblin, power: 1, toughness: 1, colors: [red]}
  Ogre: {cost: "{3}{R}", type: Creature — Ogre, power: 3, toughness: 3}
  Grove Tender: {cost: "{G}", type: Creature — Elf Druid, power: 1, toughness: 1}
  Heirloom Halberd: {cost: "{2}", type: Artifact — Equipment, text: "Equipped creature gets +2/+1 and has lifelink.\nEquip {4}"}
  Borrowed Courage: {cost: "{W}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+3 and has reach."}
  Grand Custodian of the Twenty Drowned and Unlit Observatories: {cost: "{4}{U}{B}", type: Legendary Creature — Sphinx Wizard, power: 4, toughness: 5, keywords: [flying, vigilance]}
