faction:
  id: adeptus-mechanicus
  name: Adeptus Mechanicus
  aliases: [Mechanicus, AdMech]
  text: A few tough, well-armoured cyborgs who buy better bodies as the campaign goes on.
  max_models: 12
  rules:
    - name: The Alien Mechanism Is A Perversion of the True Path
      text: No member uses another faction's weapons, whatever skills it learns.
      rulings: [W40]
      effects: [{kind: bar, items: {tags: [weapon, grenades], armoury: [foreign]}}]
    - name: The Flesh Is Weak, But The Machine Protects
      text: >-
        Only the Explorator and Errants buy body armour; a Riot Shield is open to anyone with wargear. A bionic body
        is never lost or sold.
      rulings: [F1]
      effects: [{kind: bar, items: {tags: [body-armour]}, unless: [mechanicus-explorator, mechanicus-errant]}]

units:
  - id: mechanicus-explorator
    name: Explorator
    role: leader
    cost: 80
    starting_xp: 20
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 4, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, racial]

  - id: mechanicus-skitarii
    name: Skitarii
    aliases: [Skitarius]
    role: troops
    cost: 50
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat]
    fixed: [mechanicus-bionic-body]

  - id: mechanicus-praetorian
    name: Praetorian
    aliases: [Praetorians]
    role: heavy
    cost: 150
    limit: 2
    restricted: true
    profile: {M: 5, WS: 3, BS: 3, S: 4, T: 5, W: 2, I: 2, A: 1, Ld: 10}
    lists: [pistol, close-combat, special, heavy, wargear]
    fixed: [mechanicus-armoured-bionic-body]
    rulings: [F4, W8]
    rules:
      - fear
      - heavy-grit
      - name: Rite of Pure Thought
        text: Starts with this racial skill, so Psychology has no effect on it.
        effects: [{kind: skill, skill: mechanicus-rite-of-pure-thought}]

  - id: mechanicus-errant
    name: Errant
    aliases: [Errants]
    role: recruit
    cost: 35
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, academic, strength, racial]
    rules: [hero-in-the-making]

  - id: mechanicus-servitor
    name: Servitor
    aliases: [Servitors]
    role: elite
    cost: 65
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, racial]
    fixed: [mechanicus-bionic-body]
    rules:
      - name: Rite of Pure Thought
        text: Starts with this racial skill, so Psychology has no effect on it.
        effects: [{kind: skill, skill: mechanicus-rite-of-pure-thought}]

  - id: mechanicus-luminen
    name: Luminen
    aliases: [Luminens]
    role: elite
    cost: 85
    limit: 2
    restricted: true
    free_item: false
    starting_xp: 8
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [wargear]
    skills: [combat, strength, speed, racial]
    fixed: [mechanicus-electoos, mechanicus-bionic-body]
    rulings: [F2]
    rules:
      - frenzy
      - name: Generate
        text: >-
          May give up its turn, though it still defends itself, to roll a D6. On a 1 it is knocked down; otherwise its
          Electoos gain +1 S, which builds up until it next makes all its Attacks.

items:
  - id: mechanicus-bolter
    name: Bolter
    list: basic
    cost: 35
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]

  - id: mechanicus-bolt-pistol
    name: Bolt Pistol
    list: pistol
    cost: 25
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]

  - id: mechanicus-lighting-claw
    name: Lighting Claw
    aliases: [Lightning Claw]
    list: close-combat
    cost: 75
    rarity: 9
    profiles: [{traits: [Power weapon, Re-rolls to wound]}]
  - id: mechanicus-power-fist
    name: Power Fist
    aliases: [Powerfist]
    list: close-combat
    cost: 75
    rarity: 9
    profiles: [{traits: [Power weapon, Strength x2, Strikes last]}]

  - id: mechanicus-combi-flamer
    name: Combi-Flamer
    list: special
    cost: 55
    rarity: 8
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Flamer (Template, S4, AP5, Assault 1).
  - id: mechanicus-combi-meltagun
    name: Combi-Meltagun
    aliases: [Combi-Melta]
    list: special
    cost: 75
    rarity: 8
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Meltagun (12", S8, AP1, Assault 1, Melta).
  - id: mechanicus-combi-plasmagun
    name: Combi-Plasmagun
    aliases: [Combi-Plasma Gun, Combi-Plasma]
    list: special
    cost: 65
    rarity: 8
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Plasma Gun (24", S7, AP2, Rapid Fire, Gets Hot).
  - id: mechanicus-electoos
    name: Electoos
    aliases: [Electroos]
    list: special
    cost: 20
    rarity: 8
    hands: none
    per_model: 1
    text: >-
      +1 S and +1 A, but no other weapon. Makes close combat attacks on an enemy up to its Strength in inches away,
      picking the target as for shooting.
    rulings: [F2]
    effects:
      - {kind: stat, stat: S, by: 1}
      - {kind: stat, stat: A, by: 1}
      - {kind: bar, items: {tags: [weapon], unless: [mechanicus-electoos]}}
  - id: mechanicus-storm-bolter
    name: Storm Bolter
    list: special
    cost: 45
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Assault 2]}]
    rulings: [W20]

  - id: mechanicus-heavy-bolter
    name: Heavy Bolter
    list: heavy
    cost: 70
    profiles: [{range: 36", strength: 5, ap: 4, traits: [Heavy 3]}]
  - id: mechanicus-heavy-flamer
    name: Heavy Flamer
    list: heavy
    cost: 50
    profiles: [{range: Template, strength: 5, ap: 4, traits: [Assault 1, Ignores invulnerable saves]}]
    rulings: [X15]
  - id: mechanicus-multi-melta
    name: Multi-Melta
    list: heavy
    cost: 125
    rarity: 9
    profiles: [{range: 24", strength: 8, ap: 1, traits: [Heavy 1, Melta]}]
  - id: mechanicus-plasma-cannon
    name: Plasma Cannon
    list: heavy
    cost: 115
    rarity: 9
    profiles: [{range: 36", strength: 7, ap: 2, traits: [Heavy 1, Blast, Gets Hot]}]

  - id: mechanicus-enhanced-arms
    name: Enhanced Arms
    list: wargear
    cost: 20
    rarity: 7
    text: +1 S, on top of the racial maximum.
    rulings: [W33]
    effects: [{kind: stat, stat: S, by: 1}]
  - id: mechanicus-enhanced-legs
    name: Enhanced Legs
    list: wargear
    cost: 30
    rarity: 8
    text: +1 M.
    rulings: [W33]
    effects: [{kind: stat, stat: M, by: 1}]
  - id: mechanicus-enhanced-torso
    name: Enhanced Torso
    list: wargear
    cost: 35
    rarity: 8
    text: +1 T.
    rulings: [W33]
    effects: [{kind: stat, stat: T, by: 1}]
  - id: mechanicus-familiar
    name: Familiar
    list: wargear
    cost: 25
    rarity: 8
    leader_only: true
    text: Re-roll one miss in close combat.
  - id: mechanicus-mechadendrite
    name: Mechadendrite
    aliases: [Mechadendrites]
    list: wargear
    cost: 40
    rarity: 8
    per_model: 2
    text: An extra hand, which holds one more one-handed weapon.
    rulings: [F3]
    effects: [{kind: hands, by: 1}]
  - id: mechanicus-thermoptic-implants
    name: Thermoptic Implants
    list: wargear
    cost: 10
    rarity: 6
    text: Shoots through smoke, and sees as by day in the Night Fighting scenario.

  - id: mechanicus-bionic-body
    name: Bionic Body
    list: fixed
    tags: [body-armour]
    text: 4+ armour save.
    rulings: [F1, W24]
    effects: [{kind: save, armour: 4}]
  - id: mechanicus-armoured-bionic-body
    name: Armoured Bionic Body
    list: fixed
    tags: [body-armour]
    text: 3+ armour save.
    rulings: [F1, W24]
    effects: [{kind: save, armour: 3}]

skills:
  - id: mechanicus-beloved-of-the-omnissiah
    name: Beloved of the Omnissiah
    list: racial
    text: Once a game, re-roll one shooting roll to hit.
  - id: mechanicus-rite-of-pure-thought
    name: Rite of Pure Thought
    list: racial
    text: Psychology has no effect on it.
    rulings: [X2]
