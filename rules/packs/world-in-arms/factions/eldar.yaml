faction:
  id: eldar
  name: Eldar
  aliases: [Craftworld Eldar, Aeldari]
  text: Quick, lightly built specialists with an Aspect weapon for every job.
  max_models: 16
  rules: [disdain, keen-eyes]

units:
  - id: eldar-exarch
    name: Exarch
    role: leader
    cost: 75
    starting_xp: 20
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 9}
    maximums: eldar
    lists: [basic, pistol, close-combat, aspect, wargear]
    skills: [combat, shooting, academic, speed, racial]
    rulings: [F15]

  - id: eldar-guardian
    name: Guardian
    aliases: [Guardians]
    role: troops
    cost: 45
    starting_xp: 0
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    maximums: eldar
    lists: [basic, pistol, close-combat]
    fixed: [eldar-body-armour]

  - id: eldar-weapon-platform
    name: Weapon Platform
    aliases: [Weapons Platform, Platform]
    role: heavy
    cost: 50
    limit: 1
    free_item: false
    profile: {M: 5, WS: null, BS: null, S: null, T: 5, W: 3, I: null, A: null, Ld: null}
    lists: [heavy]
    rulings: [F14, W8]
    rules:
      - large-target
      - vehicle
      - name: One gun
        text: Mounts at most one Heavy weapon, and nothing else.
        rulings: [F14]
        effects: [{kind: limit, items: {tags: [weapon]}, most: 1}]
      - name: Crew
        text: >-
          Moves and fires only while one Eldar within 2" crews it. The crew is a separate, ordinary target and may use
          its own gear or the Platform's, measuring from whichever carries it, but no skills with the Platform's gun.
          It flees a rout unaided and is never captured.
      - name: Repairs
        text: >-
          Makes no injury roll. After a game each lost wound heals on 3+; the rest stay lost until repaired for 15cr
          each. With none left after the rolls, it is scrapped.
        rulings: [F14]
        effects: [{kind: repairs, heals_on: 3, price: 15}]

  - id: eldar-aspect-warrior
    name: Aspect Warrior
    aliases: [Aspect Warriors]
    role: heavy
    cost: 60
    limit: 2
    restricted: true
    starting_xp: 8
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: eldar
    lists: [basic, pistol, close-combat, heavy, aspect, wargear]
    skills: [combat, shooting, speed, racial]

  - id: eldar-youngblood
    name: Youngblood
    aliases: [Youngbloods]
    role: recruit
    cost: 25
    limit: 2
    starting_xp: 0
    profile: {M: 5, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    maximums: eldar
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, speed, racial]
    rules:
      - name: Hero In The Making
        text: May take Aspect weapons from 10 XP.
        rulings: [W42]
        effects: [{kind: open-list, list: aspect, from_xp: 10}]

  - id: eldar-aspect-aspirant
    name: Aspect Aspirant
    aliases: [Aspect Aspirants, Aspirant]
    role: elite
    cost: 60
    limit: 2
    starting_xp: 8
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: eldar
    lists: [basic, pistol, close-combat, aspect, wargear]
    skills: [combat, shooting, speed, racial]

items:
  - id: eldar-shuriken-catapult
    name: Shuriken Catapult
    list: basic
    cost: 25
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Assault 2]}]
  - id: eldar-lasblaster
    name: Lasblaster
    list: basic
    cost: 35
    profiles: [{range: 24", strength: 3, ap: 5, traits: [Assault 2]}]

  - id: eldar-shuriken-pistol
    name: Shuriken Pistol
    list: pistol
    cost: 20
    tags: [shuriken-pistol]
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]

  - id: eldar-bright-lance
    name: Bright Lance
    list: heavy
    cost: 75
    profiles: [{range: 36", strength: 8, ap: 2, traits: [Heavy 1]}]
  - id: eldar-missile-launcher
    name: Missile Launcher
    list: heavy
    cost: 95
    profiles:
      - {mode: Plasma, range: 48", strength: 4, ap: 4, traits: [Heavy 1, Blast, Pinning]}
      - {mode: Krak, range: 48", strength: 8, ap: 3, traits: [Heavy 1]}
  - id: eldar-scatter-laser
    name: Scatter Laser
    list: heavy
    cost: 100
    profiles: [{range: 36", strength: 6, ap: 6, traits: [Heavy 4]}]
  - id: eldar-shuriken-cannon
    name: Shuriken Cannon
    list: heavy
    cost: 90
    profiles: [{range: 24", strength: 6, ap: 5, traits: [Assault 3]}]

  - id: eldar-avenger-shuriken-catapult
    name: Avenger Shuriken Catapult
    list: aspect
    cost: 30
    hands: basic
    profiles: [{range: 18", strength: 4, ap: 5, traits: [Assault 2]}]
    rulings: [W20]
  - id: eldar-death-spinner
    name: Death Spinner
    list: aspect
    cost: 25
    rarity: 8
    profiles: [{range: 12", strength: 6, ap: "-", traits: [Assault 2]}]
    rulings: [W20]
  - id: eldar-eldar-long-rifle
    name: Eldar Long Rifle
    aliases: [Long Rifle]
    list: aspect
    cost: 65
    rarity: 7
    profiles: [{range: 36", strength: X, ap: 6, traits: [Sniper 1, Rending]}]
    rulings: [W20]
  - id: eldar-flamer
    name: Flamer
    list: aspect
    cost: 30
    profiles: [{range: Template, strength: 4, ap: 5, traits: [Assault 1]}]
    rulings: [F15, W20]
  - id: eldar-fusion-gun
    name: Fusion Gun
    list: aspect
    cost: 75
    rarity: 7
    profiles: [{range: 12", strength: 8, ap: 1, traits: [Assault 1, Melta]}]
    rulings: [W20]
  - id: eldar-fusion-pistol
    name: Fusion Pistol
    list: aspect
    cost: 65
    rarity: 7
    hands: one
    profiles: [{range: 6", strength: 8, ap: 1, traits: [Pistol, Melta]}]
    rulings: [W20]
  - id: eldar-power-sword
    name: Power Sword
    list: aspect
    cost: 50
    rarity: 8
    hands: one
    profiles: [{traits: [Power weapon, Parry]}]
    rulings: [F15, W20]
  - id: eldar-reaper-launcher
    name: Reaper Launcher
    list: aspect
    cost: 100
    rarity: 9
    profiles: [{range: 48", strength: 5, ap: 3, traits: [Heavy 2]}]
    rulings: [W20]
  - id: eldar-scorpion-chainsword
    name: Scorpion Chainsword
    list: aspect
    cost: 25
    rarity: 6
    hands: one
    profiles: [{traits: [Parry, Enemy save -1, +1 S]}]
    rulings: [W20]

  - id: eldar-exarch-armour
    name: Exarch Armour
    list: wargear
    cost: 50
    rarity: 9
    tags: [body-armour]
    leader_only: true
    text: 3+ armour save. Too heavy for a mount.
    rulings: [W27]
    effects:
      - {kind: save, armour: 3}
      - {kind: bar, items: {tags: [mount]}}
  - id: eldar-banshee-mask
    name: Banshee Mask
    list: wargear
    cost: 10
    text: Strikes first.
  - id: eldar-mandiblaster
    name: Mandiblaster
    aliases: [Mandiblasters]
    list: wargear
    cost: 15
    text: One more close combat attack, which strikes first and scores a S4 hit on 4+.
    rulings: [W20]
  - id: eldar-shimmershield
    name: Shimmershield
    list: wargear
    cost: 135
    rarity: 9
    leader_only: true
    text: >-
      Friendly Eldar touched by an Ordnance template centred on the bearer have a 5+ invulnerable save in close
      combat.
  - id: eldar-swooping-hawk-wings
    name: Swooping Hawk Wings
    list: wargear
    cost: 50
    rarity: 8
    text: Works as a Jump Pack.

  - id: eldar-body-armour
    name: Body Armour
    list: fixed
    tags: [body-armour]
    text: 5+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 5}]

skills:
  - id: eldar-crack-shot
    name: Crack Shot
    list: racial
    text: Re-rolls failed rolls to wound.
  - id: eldar-fast-shot
    name: Fast Shot
    list: racial
    text: Fires one more shot with Assault weapons.
  - id: eldar-defend
    name: Defend
    list: racial
    text: Each model touching it has one Attack fewer (never below 1); you pick the weapon that loses it.
  - id: eldar-grace-of-the-eldar
    name: Grace of the Eldar
    list: racial
    text: 6+ invulnerable save in close combat, which adds to Step Aside.
    rulings: [F13]
