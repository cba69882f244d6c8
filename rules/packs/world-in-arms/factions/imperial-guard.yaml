faction:
  id: imperial-guard
  name: Imperial Guard
  aliases: [Guard]
  text: Cheap, plentiful soldiers with heavy guns and a regiment's speciality.
  max_models: 20
  options:
    - name: Variant
      options:
        - id: guard-armoured-company
          name: Armoured Company
          aliases: [Armored Company]
          text: A Light Walker may fill both Heavy choices, and a second may be hired. No Heavy Guardsmen.
          rulings: [F21]
          effects:
            - {kind: enlist, unit: light-walker, role: heavy, choices: 2}
            - {kind: bar-units, units: {tags: [guard-heavy-guardsman]}}
        - id: guard-cityfighters
          name: Cityfighters
          text: 5cr more a model. They see 12" into roofed buildings, and buildings and rubble do not slow them.
          rulings: [F19]
          effects: [{kind: surcharge, cost: 5}]
        - id: guard-close-order-drill
          name: Close Order Drill
          text: 5cr more a model. Friends within 1" of each other get +1 WS, and +1 Ld when testing on their own.
          rulings: [F19]
          effects: [{kind: surcharge, cost: 5}]
        - id: guard-cyber-enhancement
          name: Cyber-Enhancement
          text: 10cr more a model, for a 6+ invulnerable save.
          rulings: [F19]
          effects:
            - {kind: surcharge, cost: 10}
            - {kind: save, invulnerable: 6}
        - id: guard-die-hards
          name: Die Hards
          text: 5cr more a model. They never take All Alone tests.
          rulings: [F19]
          effects: [{kind: surcharge, cost: 5}]
        - id: guard-gland-warriors
          name: Gland Warriors
          text: 10cr more a model, for +1 M.
          rulings: [F19, W33]
          effects:
            - {kind: surcharge, cost: 10}
            - {kind: stat, stat: M, by: 1}
        - id: guard-hardened-fighters
          name: Hardened Fighters
          text: 5cr more a model, for +1 WS.
          rulings: [F19, W33]
          effects:
            - {kind: surcharge, cost: 5}
            - {kind: stat, stat: WS, by: 1}
        - id: guard-heavy-infantry
          name: Heavy Infantry
          text: Troops come in Carapace Armour for 10cr more each. Every Hero must buy it, and keeps it for good.
          rulings: [F19, F20]
          effects:
            - {kind: surcharge, cost: 10, who: [troops]}
            - {kind: issue, item: general-carapace-armour, replaces: {tags: [body-armour]}, who: [troops]}
            - {kind: require, items: {tags: [general-carapace-armour]}, locked: true, who: [hero]}
        - id: guard-jungle-fighters
          name: Jungle Fighters
          text: 5cr more a model. They see 12" into jungle and woods, which do not slow them.
          rulings: [F19]
          effects: [{kind: surcharge, cost: 5}]
        - id: guard-scouts
          name: Scouts
          text: 10cr more a model. Everyone has Cameleoline, and Flak Armour is the best that they may wear.
          rulings: [F19, F21]
          effects:
            - {kind: surcharge, cost: 10}
            - {kind: issue, item: guard-cameleoline}
            - {kind: bar, items: {tags: [body-armour], unless: [general-flak-jacket, general-flak-armour]}}
        - id: guard-xenos-fighters
          name: Xenos Fighters
          arguments: [Eldar, Genestealers, Kroot, Orks, Tau]
          text: >-
            5cr more a model. In close combat they hit one race, chosen for good, on a 3+. Eldar includes Dark Eldar;
            Genestealers means only Genestealers and Hybrids.
          rulings: [F19]
          effects: [{kind: surcharge, cost: 5}]

units:
  - id: guard-junior-officer
    name: Junior Officer
    role: leader
    cost: 65
    starting_xp: 20
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]

  - id: guard-guardsmen
    name: Guardsmen
    aliases: [Guardsman]
    role: troops
    cost: 35
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat]
    fixed: [general-flak-armour]

  - id: guard-heavy-guardsman
    name: Heavy Guardsman
    aliases: [Heavy Guardsmen]
    role: heavy
    cost: 35
    limit: 2
    starting_xp: 4
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat, special, heavy, wargear]
    skills: [combat, shooting, strength, racial]
    rulings: [F9]

  - id: guard-conscript
    name: Conscript
    aliases: [Conscripts]
    role: recruit
    cost: 15
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, strength, racial]
    rulings: [F9]
    rules: [hero-in-the-making]

  - id: guard-veteran
    name: Veteran
    aliases: [Veterans]
    role: elite
    cost: 45
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, racial]
    rulings: [F9]

  - id: guard-commissar
    name: Commissar
    role: elite
    cost: 65
    limit: 1
    restricted: true
    starting_xp: 11
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, academic, strength, racial]
    rules:
      - name: Officer
        text: May take leader-only items from his own lists.
        rulings: [F23]
        effects: [{kind: leader-gear}]
      - name: Make An Example
        text: >-
          Once a game, when the squad fails a Rout test, he may take a friend that he can see and has in range out of
          action to re-roll it.
        rulings: [W37]

items:
  - id: guard-bolter
    name: Bolter
    list: basic
    cost: 35
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
  - id: guard-storm-bolter
    name: Storm Bolter
    list: basic
    cost: 45
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Assault 2]}]
  - id: guard-bolt-pistol
    name: Bolt Pistol
    list: pistol
    cost: 25
    leader_only: true
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]
  - id: guard-hellgun
    name: Hellgun
    list: special
    cost: 25
    profiles: [{range: 24", strength: 3, ap: 5, traits: [Rapid Fire]}]
    rulings: [W20]
  - id: guard-hellpistol
    name: Hellpistol
    list: special
    cost: 15
    profiles: [{range: 12", strength: 3, ap: 5, traits: [Pistol]}]
    hands: one
    rulings: [W20]
  - id: guard-sniper-rifle
    name: Sniper Rifle
    list: special
    cost: 50
    rarity: 6
    profiles: [{range: 36", strength: X, ap: "-", traits: [Sniper 1]}]
  - id: guard-autocannon
    name: Autocannon
    list: heavy
    cost: 100
    rarity: 7
    profiles: [{range: 48", strength: 7, ap: 4, traits: [Heavy 2]}]
  - id: guard-heavy-bolter
    name: Heavy Bolter
    list: heavy
    cost: 70
    profiles: [{range: 36", strength: 5, ap: 4, traits: [Heavy 3]}]
  - id: guard-heavy-flamer
    name: Heavy Flamer
    list: heavy
    cost: 50
    profiles: [{range: Template, strength: 5, ap: 4}]
    rulings: [X15]
  - id: guard-heavy-stubber
    name: Heavy Stubber
    list: heavy
    cost: 40
    profiles: [{range: 36", strength: 4, ap: 6, traits: [Heavy 3]}]
  - id: guard-lascannon
    name: Lascannon
    list: heavy
    cost: 125
    rarity: 9
    profiles: [{range: 48", strength: 9, ap: 2, traits: [Heavy 1]}]
  - id: guard-missile-launcher
    name: Missile Launcher
    list: heavy
    cost: 80
    profiles:
      - {mode: Frag, range: 48", strength: 4, ap: 6, traits: [Heavy 1, Blast]}
      - {mode: Krak, range: 48", strength: 8, ap: 3, traits: [Heavy 1]}
  - id: guard-mortar
    name: Mortar
    list: heavy
    cost: 40
    profiles: [{range: 48", strength: 4, ap: 6, traits: [Heavy 1, Blast, Guess]}]
  - id: guard-cameleoline
    name: Cameleoline
    list: wargear
    cost: 15
    rarity: 9
    text: Cover makes shots at the wearer -2 to hit, not -1.
  - id: guard-chem-inhaler
    name: Chem-Inhaler
    list: wargear
    cost: 15
    rarity: 8
    text: Takes Ld tests, other than Rout tests, on the lowest two of 3D6.
  - id: guard-trademark-item
    name: Trademark Item
    list: wargear
    cost: 40
    rarity: 7
    leader_only: true
    text: Models in range of the bearer's Leadership re-roll failed Ld tests.
    rulings: [X6]

skills:
  - id: guard-independent-commissar
    name: Independent Commissar
    list: racial
    only_for: [guard-commissar]
    text: Leads for the rest of a game once the Leader is out of action, and is first in line if the Leader dies.
    rulings: [W17]
    effects: [{kind: heir}]
  - id: guard-iron-discipline
    name: Iron Discipline
    list: racial
    only_for: [leader]
    text: Its Leadership reaches 6" further, on top of Battle Tongue.
