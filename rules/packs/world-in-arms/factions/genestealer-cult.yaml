faction:
  id: genestealer-cult
  name: Genestealer Cult
  aliases: [Cult, Genestealer Cults]
  text: A swarm of expendable Initiates that screens its Heirarch, its heavy guns and its Genestealers.
  max_models: 20

units:
  - id: cult-heirarch
    name: Heirarch
    aliases: [Hierarch]
    role: leader
    cost: 65
    starting_xp: 20
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]
    rules:
      - name: Our Father Watches Us
        text: Starts with this racial skill.
        rulings: [F16]
        effects: [{kind: skill, skill: cult-our-father-watches-us}]
      - name: Survive At All Costs
        text: Starts with this racial skill.
        rulings: [F16]
        effects: [{kind: skill, skill: cult-survive-at-all-costs}]

  - id: cult-initiate
    name: Initiate
    aliases: [Initiates]
    role: troops
    cost: 15
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat]
    fixed: [general-flak-jacket]

  - id: cult-heavy-comrade
    name: Heavy Comrade
    aliases: [Heavy Comrades]
    role: heavy
    cost: 30
    limit: 2
    starting_xp: 4
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat, special, heavy, wargear]
    skills: [combat, shooting, strength, racial]

  - id: cult-hybrid
    name: Hybrid
    aliases: [Hybrids, Hybrid Acolyte]
    role: recruit
    cost: 25
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, strength, speed, racial]
    rules: [hero-in-the-making]

  - id: cult-genestealer
    name: Genestealer
    aliases: [Genestealers]
    role: elite
    cost: 140
    limit: 2
    free_item: false
    profile: {M: 6, WS: 6, BS: 0, S: 4, T: 4, W: 1, I: 6, A: 2, Ld: 10}
    fixed: [fixed-claws-and-jaws, cult-carapace]
    rulings: [W8]
    rules:
      - fear
      - animal
      - name: Rending
        text: Its attacks are Rending.
      - name: Rampage
        text: Steps up or down of 2" or less are open ground to it, and cost no movement.

  - id: cult-comrade
    name: Comrade
    aliases: [Comrades]
    role: elite
    cost: 30
    limit: 2
    starting_xp: 4
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, racial]

items:
  - id: cult-bolter
    name: Bolter
    list: special
    cost: 35
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    rulings: [W20]
  - id: cult-bolt-pistol
    name: Bolt Pistol
    list: special
    cost: 25
    hands: one
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]
    rulings: [W20]
  - id: cult-hellgun
    name: Hellgun
    list: special
    cost: 25
    profiles: [{range: 24", strength: 3, ap: 5, traits: [Rapid Fire]}]
    rulings: [W20]
  - id: cult-hellpistol
    name: Hellpistol
    list: special
    cost: 20
    hands: one
    profiles: [{range: 12", strength: 3, ap: 5, traits: [Pistol]}]
    rulings: [W20]
  - id: cult-sniper-rifle
    name: Sniper Rifle
    list: special
    cost: 50
    rarity: 7
    profiles: [{range: 36", strength: X, ap: "-", traits: [Sniper 1]}]

  - id: cult-autocannon
    name: Autocannon
    list: heavy
    cost: 100
    rarity: 8
    profiles: [{range: 48", strength: 7, ap: 4, traits: [Heavy 2]}]
  - id: cult-heavy-bolter
    name: Heavy Bolter
    list: heavy
    cost: 70
    rarity: 6
    profiles: [{range: 36", strength: 5, ap: 4, traits: [Heavy 3]}]
  - id: cult-heavy-flamer
    name: Heavy Flamer
    list: heavy
    cost: 50
    profiles: [{range: Template, strength: 5, ap: 4}]
    rulings: [X15]
  - id: cult-heavy-stubber
    name: Heavy Stubber
    list: heavy
    cost: 40
    profiles: [{range: 36", strength: 4, ap: 6, traits: [Heavy 3]}]
  - id: cult-lascannon
    name: Lascannon
    list: heavy
    cost: 125
    rarity: 9
    profiles: [{range: 48", strength: 9, ap: 2, traits: [Heavy 1]}]
  - id: cult-missile-launcher
    name: Missile Launcher
    list: heavy
    cost: 80
    profiles:
      - {mode: Frag, range: 48", strength: 4, ap: 6, traits: [Heavy 1, Blast]}
      - {mode: Krak, range: 48", strength: 8, ap: 3, traits: [Heavy 1]}
  - id: cult-mortar
    name: Mortar
    list: heavy
    cost: 40
    rarity: 6
    profiles: [{range: 48", strength: 4, ap: 6, traits: [Heavy 1, Blast, Guess]}]

  - id: cult-firebomb
    name: Firebomb
    aliases: [Firebombs]
    list: grenades
    cost: 5
    profiles: [{range: S x 4", strength: 4, ap: 5, traits: [Blast, Grenade]}]
    text: >-
      Thrown once. The template stays where it lands and hits anyone under it or crossing it. Roll a D6 after each
      player's turn: the fire goes out on 1-3.
    rulings: [W21]

  - id: cult-sacred-item
    name: Sacred Item
    list: wargear
    cost: 50
    rarity: 9
    text: Re-roll the first Rout test that the squad fails.
    rulings: [X3]
  - id: cult-patriarch-ichor-vial
    name: Patriarch Ichor Vial
    aliases: [Ichor Vial]
    list: wargear
    cost: 40
    rarity: 8
    lasts: use
    per_squad: 1
    text: >-
      One use, as any combat phase starts. For that phase, friends within 2D6" gain the result of a D6: (1) +1 I, (2)
      +1 WS, (3) +1 S, (4) +1 A, (5) re-roll misses, (6) re-roll failed rolls to wound.
    rulings: [X3, W29]

  - id: cult-carapace
    name: Carapace
    list: fixed
    tags: [body-armour]
    text: 5+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 5}]

skills:
  - id: cult-genetic-emergence
    name: Genetic Emergence
    list: racial
    only_for: [cult-hybrid]
    text: >-
      +1 A, on top of the racial maximum, and its close combat attacks are Rending. It can no longer hold weapons,
      shields or grenades.
    rulings: [F16, W33]
    effects:
      - {kind: stat, stat: A, by: 1}
      - {kind: bar, items: {tags: [weapon, shield, grenades]}}
  - id: cult-hive-mind
    name: Hive Mind
    list: racial
    only_for: [leader]
    text: >-
      While it is on its feet and not in close combat, Initiates test on its Ld at any distance. The range of its
      Leadership is otherwise unchanged.
  - id: cult-our-father-watches-us
    name: Our Father Watches Us
    list: racial
    only_for: [leader]
    text: Friendly Initiates in range of its Leadership may re-roll their rolls to hit.
  - id: cult-survive-at-all-costs
    name: Survive At All Costs
    list: racial
    text: >-
      Once in each enemy turn, when a target has been named but nothing measured, moved or rolled, it may trade places
      with a friendly Initiate up to 2" away on its level.
