faction:
  id: inquisition
  name: Inquisition
  text: Well-armoured marksmen and specialists, around a Leader with the pick of rare weapons.
  max_models: 16

units:
  - id: inquisition-inquisitor
    name: Inquisitor
    role: leader
    cost: 75
    starting_xp: 20
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]

  - id: inquisition-stormtrooper
    name: Stormtrooper
    aliases: [Stormtroopers, Inquisitorial Stormtrooper, Inquisitorial Stormtroopers]
    role: troops
    cost: 50
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat]
    fixed: [general-carapace-armour]

  - id: inquisition-inquisitorial-servitor
    name: Inquisitorial Servitor
    aliases: [Inq. Servitor, Servitor, Inquisitorial Servitors]
    role: heavy
    cost: 65
    limit: 2
    restricted: true
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [pistol, close-combat, special, heavy, wargear]
    skills: [combat, shooting, strength, racial]
    fixed: [inquisition-bionic-body]
    rules:
      - name: Main weapon
        text: May take one Power Fist, Special weapon or Heavy weapon.
        rulings: [F22]
        effects:
          - {kind: leader-gear, items: {tags: [inquisition-power-fist]}}
          - {kind: limit, items: {tags: [inquisition-power-fist, special, heavy]}, most: 1}
      - {name: Rite of Pure Thought, text: Psychology does not affect it.}

  - id: inquisition-acolyte
    name: Acolyte
    aliases: [Acolytes]
    role: recruit
    cost: 25
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]
    rules:
      - hero-in-the-making
      - name: Look Out Sir!
        text: On a 4+, takes a hit meant for a Leader within 2", before the roll to wound and with its usual saves.

  - id: inquisition-tactical-stormtrooper
    name: Tactical Stormtrooper
    aliases: [Tac. Trooper, Tactical Stormtroopers]
    role: elite
    cost: 60
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, speed, racial]
    fixed: [general-carapace-armour]

  - id: inquisition-assassin
    name: Assassin
    role: elite
    cost: 100
    limit: 1
    restricted: true
    starting_xp: 14
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [pistol, close-combat, wargear]
    skills: [combat, shooting, strength, speed, racial]
    rulings: [W32]
    rules:
      - name: Agile
        text: 5+ invulnerable save. Takes no armour, shield, mount or bike.
        rulings: [W27]
        effects:
          - {kind: save, invulnerable: 5}
          - {kind: bar, items: {tags: [body-armour, shield, mount, bike]}}
      - {name: Infiltrate, text: Starts with this skill., rulings: [W41], effects: [{kind: skill, skill: infiltrate}]}
      - name: Relentless
        text: Enemies within 8" do not stop it running.
      - name: Restricted Access
        text: May take leader-only weapons from its own lists.
        rulings: [F23]
        effects: [{kind: leader-gear, items: {tags: [weapon]}}]

items:
  - id: inquisition-bolter
    name: Bolter
    list: basic
    cost: 35
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
  - id: inquisition-hellgun
    name: Hellgun
    list: basic
    cost: 25
    profiles: [{range: 24", strength: 3, ap: 5, traits: [Rapid Fire]}]
  - id: inquisition-storm-bolter
    name: Storm Bolter
    list: basic
    cost: 45
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Assault 2]}]
  - id: inquisition-bolt-pistol
    name: Bolt Pistol
    list: pistol
    cost: 25
    leader_only: true
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]
  - id: inquisition-hellpistol
    name: Hellpistol
    list: pistol
    cost: 20
    profiles: [{range: 12", strength: 3, ap: 5, traits: [Pistol]}]
  - id: inquisition-inferno-pistol
    name: Inferno Pistol
    list: pistol
    cost: 65
    rarity: 8
    leader_only: true
    profiles: [{range: 6", strength: 8, ap: 1, traits: [Pistol, Melta]}]
  - id: inquisition-needle-pistol
    name: Needle Pistol
    list: pistol
    cost: 25
    leader_only: true
    profiles: [{range: 12", strength: X, ap: 6, traits: [Pistol, Always wounds on 4+]}]
  - id: inquisition-digital-weapons
    name: Digital Weapons
    list: close-combat
    cost: 30
    rarity: 8
    leader_only: true
    text: Once in each Combat phase, a 4+ lands a S4 hit at +2 I.
    rulings: [W20]
  - id: inquisition-lighting-claw
    name: Lighting Claw
    aliases: [Lightning Claw]
    list: close-combat
    cost: 75
    rarity: 9
    leader_only: true
    profiles: [{traits: [Power weapon, Re-rolls to wound]}]
  - id: inquisition-power-fist
    name: Power Fist
    aliases: [Powerfist]
    list: close-combat
    cost: 75
    rarity: 9
    leader_only: true
    profiles: [{traits: [Power weapon, Strength x2, Strikes last]}]
    rulings: [F22]
  - id: inquisition-combi-flamer
    name: Combi-Flamer
    list: special
    cost: 55
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Flamer (Template, S4, AP5, Assault 1).
  - id: inquisition-combi-meltagun
    name: Combi-Meltagun
    aliases: [Combi-Melta]
    list: special
    cost: 75
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Meltagun (12", S8, AP1, Assault 1, Melta).
  - id: inquisition-combi-plasmagun
    name: Combi-Plasmagun
    aliases: [Combi-Plasma Gun, Combi-Plasma]
    list: special
    cost: 65
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Plasma Gun (24", S7, AP2, Rapid Fire, Gets Hot).
  - id: inquisition-heavy-bolter
    name: Heavy Bolter
    list: heavy
    cost: 70
    rarity: 6
    profiles: [{range: 36", strength: 5, ap: 4, traits: [Heavy 3]}]
  - id: inquisition-incinerator
    name: Incinerator
    list: heavy
    cost: 55
    rarity: 7
    profiles: [{range: Template, strength: 5, ap: 4, traits: [Assault 1, Ignores invulnerable saves]}]
  - id: inquisition-multi-melta
    name: Multi-Melta
    list: heavy
    cost: 125
    rarity: 9
    profiles: [{range: 24", strength: 8, ap: 1, traits: [Heavy 1, Melta]}]
  - id: inquisition-plasma-cannon
    name: Plasma Cannon
    list: heavy
    cost: 115
    rarity: 9
    profiles: [{range: 36", strength: 7, ap: 2, traits: [Heavy 1, Blast, Gets Hot]}]
  - id: inquisition-psycannon
    name: Psycannon
    list: heavy
    cost: 150
    rarity: 10
    profiles:
      - {mode: Assault, range: 18", strength: 6, ap: 4, traits: [Assault 3, Ignores invulnerable saves]}
      - {mode: Heavy, range: 36", strength: 6, ap: 4, traits: [Heavy 3, Ignores invulnerable saves]}
  - id: inquisition-familiar
    name: Familiar
    list: wargear
    cost: 25
    rarity: 8
    leader_only: true
    text: Re-rolls one miss in close combat.
  - id: inquisition-inquisitorial-mandate
    name: Inquisitorial Mandate
    list: wargear
    cost: 50
    rarity: 9
    leader_only: true
    text: The first Rout test that the squad fails may be re-rolled.
  - id: inquisition-power-armour
    name: Power Armour
    aliases: [Power Armor]
    list: wargear
    cost: 50
    rarity: 9
    leader_only: true
    tags: [body-armour]
    text: 3+ armour save. Too heavy for a Mount.
    rulings: [W27]
    effects: [{kind: save, armour: 3}, {kind: bar, items: {tags: [mount]}}]
  - id: inquisition-bionic-body
    name: Bionic Body
    list: fixed
    tags: [body-armour]
    text: 4+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 4}]

skills:
  - id: inquisition-chosen-of-the-emperor
    name: Chosen of the Emperor
    list: racial
    only_for: [leader]
    text: An enemy tests Ld to charge it, and on a failure stays where it is for the turn.
  - id: inquisition-fearless
    name: Fearless
    list: racial
    text: Passes every Ld test but Rout tests.
  - id: inquisition-purge-the-unclean
    name: Purge The Unclean
    list: racial
    text: Always hits Chaos Renegades on a 3+.
  - id: inquisition-suffer-not-the-alien
    name: Suffer Not The Alien
    list: racial
    text: Hates every non-human squad. Its own squad can have no non-human mercenaries.
    rulings: [F24]
    effects: [{kind: bar-units, units: {tags: [non-human]}}]
