faction:
  id: kroot-mercenaries
  name: Kroot Mercenaries
  aliases: [Kroot]
  text: Strong, swift and barely armoured hunters who fight from cover beside their beasts.
  max_models: 16
  rules:
    - name: Eaters Of The Dead
      text: The only mercenary that will work with them is a Light Walker.
      rulings: [H1]
      effects: [{kind: bar-units, units: {tags: [mercenary], unless: [light-walker]}}]
    - name: Fieldcraft
      text: Jungle, woods and brush do not slow them, and they see 12" through such terrain.
    - name: Sacrifice
      text: May eat a captive, which gives the Leader +1 XP.
      rulings: [W35]
      effects: [{kind: sacrifice, xp: 1}]

units:
  - id: kroot-shaper
    name: Shaper
    aliases: [Kroot Shaper]
    role: leader
    cost: 85
    starting_xp: 20
    profile: {M: 5, WS: 4, BS: 4, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: kroot
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]

  - id: kroot-carnivore
    name: Carnivore
    aliases: [Carnivores, Kroot Carnivore]
    role: troops
    cost: 50
    starting_xp: 0
    profile: {M: 5, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: kroot
    lists: [basic, pistol, close-combat, wargear]
    fixed: [fixed-hide-armour]
    rulings: [F26]

  - id: kroot-krootox
    name: Krootox
    role: heavy
    cost: 125
    limit: 2
    restricted: true
    free_item: false
    profile: {M: 5, WS: 4, BS: 0, S: 6, T: 5, W: 3, I: 3, A: 2, Ld: 5}
    lists: [heavy]
    rulings: [W5, W8]
    rules:
      - animal
      - large-target
      - name: One gun
        text: Carries at most one Heavy weapon, which only a rider can fire. A Bolt Thrower may have Explosive Bolts.
        rulings: [F28]
        effects:
          - {kind: limit, items: {tags: [weapon]}, most: 1}
          - {kind: open-items, items: {tags: [kroot-explosive-bolts]}}
      - name: Rider
        text: >-
          A Shaper, Carnivore, Hunter or Juvenile may ride it, using its own gear or the beast's. The rider is a
          separate, ordinary target and gains no save.
      - name: Stupid
        text: Subject to Stupidity while it has no rider.

  - id: kroot-vulture
    name: Vulture
    aliases: [Vultures, Kroot Vulture]
    role: heavy
    cost: 95
    limit: 2
    restricted: true
    starting_xp: 11
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: kroot
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, strength, speed, racial]
    fixed: [kroot-wings, fixed-hide-armour]
    rulings: [F25]

  - id: kroot-juvenile
    name: Juvenile
    aliases: [Juveniles, Kroot Juvenile]
    role: recruit
    cost: 30
    limit: 2
    starting_xp: 0
    profile: {M: 5, WS: 3, BS: 2, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: kroot
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, strength, speed, racial]
    rules: [hero-in-the-making]

  - id: kroot-hunter
    name: Hunter
    aliases: [Hunters, Kroot Hunter]
    role: elite
    cost: 60
    limit: 2
    starting_xp: 8
    profile: {M: 5, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: kroot
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, strength, speed, racial]
    rulings: [F25]

  - id: kroot-kroot-hound
    name: Kroot Hound
    aliases: [Kroot Hounds, Hound]
    role: elite
    cost: 50
    limit: 2
    per_choice: 2
    free_item: false
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 5, A: 2, Ld: 5}
    fixed: [fixed-claws-and-jaws]
    rulings: [W8]
    rules:
      - animal
      - name: Sprint
        text: Starts with this Speed skill.
        effects: [{kind: skill, skill: sprint}]
      - name: Two to a choice
        text: A pair of Hounds fills one Elite choice and gives one exploration die.
        rulings: [W9, W13]

items:
  - id: kroot-kroot-rifle
    name: Kroot Rifle
    list: basic
    cost: 40
    profiles: [{range: 24", strength: 4, ap: 6, traits: [Rapid Fire]}]
    text: Fights as two close combat weapons.
  - id: kroot-kroot-crossbow
    name: Kroot Crossbow
    list: basic
    cost: 30
    profiles: [{range: 18", strength: 4, ap: "-", traits: [Assault 1]}]
    text: Fights as two close combat weapons.

  - id: kroot-kroot-pistol
    name: Kroot Pistol
    list: pistol
    cost: 20
    profiles: [{range: 12", strength: 4, ap: 6, traits: [Pistol]}]

  - id: kroot-kroot-hunting-rifle
    name: Kroot Hunting Rifle
    list: special
    cost: 50
    profiles: [{range: 36", strength: X, ap: "-", traits: [Sniper 1]}]

  - id: kroot-kroot-bolt-thrower
    name: Kroot Bolt Thrower
    list: heavy
    cost: 30
    profiles: [{range: 36", strength: 4, ap: "-", traits: [Assault 1]}]
  - id: kroot-kroot-gun
    name: Kroot Gun
    list: heavy
    cost: 75
    profiles: [{range: 48", strength: 7, ap: 4, traits: [Rapid Fire]}]

  - id: kroot-explosive-bolts
    name: Explosive Bolts
    list: wargear
    cost: 5
    lasts: game
    needs_item: [kroot-kroot-crossbow, kroot-kroot-bolt-thrower]
    text: For one game, one Kroot Crossbow or Kroot Bolt Thrower has AP6.
    rulings: [W29, F28]
  - id: kroot-kroothawk-totem
    name: Kroothawk Totem
    list: wargear
    cost: 50
    rarity: 8
    text: You may re-roll for who takes the first turn.
  - id: kroot-blood-of-the-stalker
    name: Blood of the Stalker
    list: wargear
    cost: 20
    lasts: game
    text: For one game, the squad's deployment zone reaches D6" further.
    rulings: [W29]

  - id: kroot-wings
    name: Wings
    list: fixed
    text: Works as a Jump Pack.

skills:
  - id: kroot-evolutionary-adaptation
    name: Evolutionary Adaptation
    list: racial
    repeatable: true
    text: Raises the racial maximum of one stat by 1. May be learned once for each stat.
    rulings: [W33, W34]
    effects: [{kind: maximum}]
  - id: kroot-mark-of-the-favored
    name: Mark Of The Favored
    aliases: [Mark Of The Favoured]
    list: racial
    text: 6+ invulnerable save, which adds to Step Aside.
    effects: [{kind: save, invulnerable: 6}]
  - id: kroot-trademaster
    name: Trademaster
    list: racial
    text: >-
      May buy from other factions' armouries for its own use, within its lists. Rare items are 1 rarer, and common
      ones are Rare 7.
    rulings: [F27, F17]
    effects: [{kind: open-armouries, items: {unless: [mutation]}, common_as: 6, rarity_plus: 1}]
  - id: kroot-trapper
    name: Trapper
    list: racial
    text: >-
      Before the game, secretly pick D3 buildings outside the deployment zones. When anyone moves in or on one, reveal
      it and roll a D6: a 1 is a S4 AP6 hit.
  - id: kroot-urban-fieldcraft
    name: Urban Fieldcraft
    list: racial
    text: Its Fieldcraft also covers rubble, craters and buildings.
