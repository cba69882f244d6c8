faction:
  id: tau-empire
  name: Tau Empire
  aliases: [Tau, T'au, T'au Empire]
  text: Well-armoured marksmen with strong rifles, drones and Battlesuits, who fold in close combat.
  max_models: 16

units:
  - id: tau-shasui
    name: Shas'ui
    role: leader
    cost: 55
    starting_xp: 20
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: tau
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [shooting, academic, speed, racial]

  - id: tau-fire-warrior
    name: Fire Warrior
    aliases: [Fire Warriors]
    role: troops
    cost: 35
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 7}
    maximums: tau
    lists: [basic, close-combat]
    fixed: [tau-body-armour]

  - id: tau-battlesuit
    name: Battlesuit
    aliases: [Battlesuits]
    role: heavy
    cost: 135
    limit: 2
    restricted: true
    starting_xp: 8
    profile: {M: 4, WS: 2, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 2, Ld: 7}
    maximums: tau
    lists: [basic, close-combat, special, heavy, wargear]
    skills: [shooting, strength, racial]
    fixed: [tau-issued-battlesuit]
    tags: [battlesuit]
    rules:
      - heavy-grit
      - twin-linking
      - name: Suited
        text: >-
          The suit's +1 S, T and A are already in the profile, and lift those maximums by 1. Takes no second suit,
          mount or bike.
        rulings: [F33, W27]
        effects:
          - {kind: maximum, stat: S}
          - {kind: maximum, stat: T}
          - {kind: maximum, stat: A}
          - {kind: bar, items: {tags: [tau-battlesuit-armour, mount, bike]}}

  - id: tau-shassaal
    name: Shas'saal
    role: recruit
    cost: 25
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6}
    maximums: tau
    lists: [basic, pistol, close-combat, wargear]
    skills: [shooting, academic, speed, racial]
    fixed: [tau-body-armour]
    rules: [hero-in-the-making]

  - id: tau-pathfinder
    name: Pathfinder
    aliases: [Pathfinders]
    role: elite
    cost: 55
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 7}
    maximums: tau
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [shooting, speed, racial]
    fixed: [tau-body-armour]
    rules:
      - name: Infiltrate
        text: Starts with this Speed skill.
        rulings: [W41]
        effects: [{kind: skill, skill: infiltrate}]

  - id: tau-drone
    name: Drone
    aliases: [Drones]
    role: elite
    cost: 40
    limit: 2
    per_choice: 2
    free_item: false
    profile: {M: 6, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    lists: [drone]
    fixed: [tau-drone-armour]
    rulings: [W8]
    rules:
      - name: One system
        text: Must buy exactly one option from the Drone list, and takes nothing else.
        rulings: [F34]
        effects:
          - {kind: require, items: {tags: [drone]}}
          - {kind: limit, items: {tags: [drone]}, most: 1}
      - name: Repulsors
        text: Terrain has no effect on it, and steps up or down of 2" or less cost no movement.
      - name: Two to a choice
        text: A pair of Drones fills one Elite choice and gives one exploration die.
        rulings: [W9, W13]

items:
  - id: tau-pulse-carbine
    name: Pulse Carbine
    list: basic
    cost: 45
    profiles: [{range: 18", strength: 5, ap: 5, traits: [Assault 1, Pinning]}]
  - id: tau-pulse-rifle
    name: Pulse Rifle
    list: basic
    cost: 50
    profiles: [{range: 30", strength: 5, ap: 5, traits: [Rapid Fire]}]

  - id: tau-pulse-pistol
    name: Pulse Pistol
    list: pistol
    cost: 35
    profiles: [{range: 12", strength: 5, ap: 5, traits: [Pistol]}]

  - id: tau-rail-rifle
    name: Rail Rifle
    list: special
    cost: 60
    profiles: [{range: 36", strength: 6, ap: 3, traits: [Heavy 1, Pinning]}]

  - id: tau-burst-cannon
    name: Burst Cannon
    list: heavy
    cost: 50
    rarity: 6
    only_for: [battlesuit]
    profiles: [{range: 18", strength: 5, ap: 5, traits: [Assault 3]}]
    rulings: [F33]
  - id: tau-missile-pod
    name: Missile Pod
    list: heavy
    cost: 100
    rarity: 8
    only_for: [battlesuit]
    profiles: [{range: 36", strength: 7, ap: 2, traits: [Assault 2]}]
    rulings: [F33, X16]
  - id: tau-plasma-rifle
    name: Plasma Rifle
    list: heavy
    cost: 60
    rarity: 9
    only_for: [battlesuit]
    profiles: [{range: 24", strength: 6, ap: 2, traits: [Rapid Fire]}]
    rulings: [F33]

  - id: tau-drone-markerlight
    name: Markerlight
    list: drone
    cost: 10
    profiles: [{range: 36", strength: "-", ap: "-", traits: [Heavy 1]}]
    text: >-
      Each hit on a model gives the whole squad one of these against it: +1 to hit, -1 to its Ld for Pinning, or leave
      to pick it over nearer targets. Hits add up.
  - id: tau-drone-tl-pulse-carbines
    name: TL Pulse Carbines
    aliases: [Twin-Linked Pulse Carbines]
    list: drone
    cost: 40
    profiles: [{range: 18", strength: 5, ap: 5, traits: [Assault 1, Pinning, Twin-Linked]}]
  - id: tau-drone-rail-rifle
    name: Rail Rifle
    list: drone
    cost: 60
    profiles: [{range: 36", strength: 6, ap: 3, traits: [Heavy 1, Pinning]}]
  - id: tau-drone-shield-generator
    name: Shield Generator
    list: drone
    cost: 50
    text: 4+ invulnerable save.
    effects: [{kind: save, invulnerable: 4}]

  - id: tau-battlesuit-armour
    name: Battlesuit
    aliases: [Battlesuit Armour]
    list: wargear
    cost: 100
    rarity: 9
    tags: [body-armour]
    leader_only: true
    text: >-
      +1 S, T and A on top of the racial maximums, a 3+ armour save, Heavy weapons and Heavy Grit. The wearer can
      neither use nor learn Speed skills, and takes no mount or bike.
    rulings: [F33, W27, W33]
    effects:
      - {kind: stat, stat: S, by: 1}
      - {kind: stat, stat: T, by: 1}
      - {kind: stat, stat: A, by: 1}
      - {kind: save, armour: 3}
      - {kind: tag, tag: battlesuit}
      - {kind: open-list, list: heavy}
      - {kind: one-handed}
      - {kind: close-skills, list: speed}
      - {kind: bar, items: {tags: [mount, bike]}}
  - id: tau-shield-generator
    name: Shield Generator
    list: wargear
    cost: 75
    rarity: 8
    only_for: [battlesuit]
    text: 4+ invulnerable save.
    rulings: [F33]
    effects: [{kind: save, invulnerable: 4}]
  - id: tau-bonding-knife
    name: Bonding Knife
    list: wargear
    cost: 50
    rarity: 9
    leader_only: true
    text: Re-roll the first Rout test that the squad fails.
  - id: tau-drone-controller
    name: Drone Controller
    list: wargear
    cost: 35
    text: The squad's Drones have Ld 7 until the bearer is out of action.
    rulings: [F34]
  - id: tau-jetpack
    name: Jetpack
    list: wargear
    cost: 50
    rarity: 8
    only_for: [battlesuit]
    text: Works as a Jump Pack.
    rulings: [F33]
  - id: tau-markerlight
    name: Markerlight
    list: wargear
    cost: 15
    profiles: [{range: 36", strength: "-", ap: "-", traits: [Heavy 1]}]
    text: >-
      Each hit on a model gives the whole squad one of these against it: +1 to hit, -1 to its Ld for Pinning, or leave
      to pick it over nearer targets. Hits add up.
    rulings: [W20]
  - id: tau-stealth-generator
    name: Stealth Generator
    list: wargear
    cost: 75
    rarity: 9
    only_for: [battlesuit]
    text: The wearer may Infiltrate, and shots at it are at -1 to hit.
    rulings: [F33, W41]
    effects: [{kind: skill, skill: infiltrate}]

  - id: tau-body-armour
    name: Body Armour
    list: fixed
    tags: [body-armour]
    text: 4+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 4}]
  - id: tau-issued-battlesuit
    name: Battlesuit
    list: fixed
    tags: [body-armour]
    text: 3+ armour save. Its other bonuses are already in the profile.
    rulings: [F33, W24]
    effects: [{kind: save, armour: 3}]
  - id: tau-drone-armour
    name: Drone Armour
    list: fixed
    tags: [body-armour]
    text: 4+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 4}]

skills:
  - id: tau-suppressive-fire
    name: Suppressive Fire
    list: racial
    text: Pinning tests that it causes are at -1 Ld.
