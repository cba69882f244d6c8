faction:
  id: chaos-renegades
  name: Chaos Renegades
  aliases: [Chaos, Chaos Renegade]
  text: Cheap traitors with heavy guns, backed by mutants who grow stranger with every advance.
  max_models: 18
  rules:
    - name: Sacrifice
      text: May kill a captive as an offering, which gives the Leader +1 XP.
      rulings: [W35]
      effects: [{kind: sacrifice, xp: 1}]

units:
  - id: chaos-arch-heretic
    name: Arch-Heretic
    role: leader
    cost: 75
    starting_xp: 20
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]
    options:
      - name: Mark
        options:
          - id: chaos-mark-of-khorne
            name: Mark of Khorne
            aliases: [Khorne]
            text: +1 S, on top of the racial maximum.
            rulings: [F5, W33]
            effects:
              - {kind: surcharge, cost: 10}
              - {kind: stat, stat: S, by: 1}
          - id: chaos-mark-of-nurgle
            name: Mark of Nurgle
            aliases: [Nurgle]
            text: +1 T, on top of the racial maximum.
            rulings: [F5, W33]
            effects:
              - {kind: surcharge, cost: 10}
              - {kind: stat, stat: T, by: 1}
          - id: chaos-mark-of-slaanesh
            name: Mark of Slaanesh
            aliases: [Slaanesh]
            text: +1 I, on top of the racial maximum.
            rulings: [F5, W33]
            effects:
              - {kind: surcharge, cost: 10}
              - {kind: stat, stat: I, by: 1}
          - id: chaos-mark-of-tzeentch
            name: Mark of Tzeentch
            aliases: [Tzeentch]
            text: May buy one mutation, now or later, for half its price.
            rulings: [F5, F6]
            effects:
              - {kind: surcharge, cost: 10}
              - {kind: allowance, list: mutation}
              - {kind: price, items: {tags: [mutation]}, percent: 50, once: true}
          - id: chaos-chaos-undivided
            name: Chaos Undivided
            aliases: [Undivided, Mark of Chaos Undivided]
            text: Friends in range of its Leadership re-roll failed Ld tests.
            rulings: [F5]
            effects: [{kind: surcharge, cost: 10}]
    rules:
      - name: Mark of the Gods
        text: May take one Mark for 10cr, only when hired.
        rulings: [F5]

  - id: chaos-renegade
    name: Renegade
    aliases: [Renegades]
    role: troops
    cost: 30
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat]
    fixed: [general-flak-armour]

  - id: chaos-heavy-renegade
    name: Heavy Renegade
    aliases: [Heavy Renegades]
    role: heavy
    cost: 30
    limit: 2
    starting_xp: 4
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat, special, heavy, wargear]
    skills: [combat, shooting, strength, racial]
    rulings: [F9]

  - id: chaos-big-mutant
    name: Big Mutant
    role: heavy
    cost: 135
    limit: 1
    restricted: true
    starting_xp: 14
    profile: {M: 5, WS: 4, BS: 2, S: 6, T: 4, W: 3, I: 3, A: 2, Ld: 7}
    maximums: unlimited
    lists: [close-combat, heavy]
    skills: [combat, strength, racial]
    fixed: [chaos-scaly-hide]
    rules:
      - heavy-grit
      - large-target
      - fear
      - name: Kill For The Gods
        text: Earns XP only by taking enemies out of action, and has no racial maximums.
        rulings: [F8]
        effects: [{kind: xp-only, sources: [kill]}]
      - name: Mutations
        text: May buy one mutation when hired. Every mutation costs it double.
        rulings: [F6]
        effects:
          - {kind: allowance, list: mutation, at_hiring: true}
          - {kind: price, items: {tags: [mutation]}, percent: 200}

  - id: chaos-heretic
    name: Heretic
    aliases: [Heretics]
    role: recruit
    cost: 20
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, strength, racial]
    rulings: [F9]
    rules: [hero-in-the-making]

  - id: chaos-mutant
    name: Mutant
    aliases: [Mutants]
    role: elite
    cost: 50
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, strength, racial]
    rules:
      - name: Mutations
        text: Must buy one mutation when hired.
        rulings: [F6]
        effects:
          - {kind: allowance, list: mutation}
          - {kind: require, items: {tags: [mutation]}}

  - id: chaos-chaos-hound
    name: Chaos Hound
    aliases: [Chaos Hounds, Hound]
    role: elite
    cost: 50
    limit: 2
    per_choice: 2
    free_item: false
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 8}
    fixed: [fixed-claws-and-jaws]
    rulings: [W8]
    rules:
      - {name: Beast, text: Gains no XP and takes nothing from any armoury., rulings: [W5]}
      - name: Two to a choice
        text: A pair of Hounds fills one Elite choice and gives one exploration die.
        rulings: [W9, W13]

items:
  - id: chaos-bolter
    name: Bolter
    list: special
    cost: 35
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    rulings: [W20]
  - id: chaos-bolt-pistol
    name: Bolt Pistol
    list: special
    cost: 25
    hands: one
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]
    rulings: [W20]
  - id: chaos-combi-bolter
    name: Combi-bolter
    list: special
    cost: 40
    rarity: 7
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire, Twin-Linked]}]
  - id: chaos-sniper-rifle
    name: Sniper Rifle
    list: special
    cost: 50
    rarity: 6
    profiles: [{range: 36", strength: X, ap: "-", traits: [Sniper 1]}]

  - id: chaos-autocannon
    name: Autocannon
    list: heavy
    cost: 100
    rarity: 8
    profiles: [{range: 48", strength: 7, ap: 4, traits: [Heavy 2]}]
  - id: chaos-heavy-bolter
    name: Heavy Bolter
    list: heavy
    cost: 70
    rarity: 6
    profiles: [{range: 36", strength: 5, ap: 4, traits: [Heavy 3]}]
  - id: chaos-heavy-flamer
    name: Heavy Flamer
    list: heavy
    cost: 50
    profiles: [{range: Template, strength: 5, ap: 4}]
    rulings: [X15]
  - id: chaos-heavy-stubber
    name: Heavy Stubber
    list: heavy
    cost: 40
    profiles: [{range: 36", strength: 4, ap: 6, traits: [Heavy 3]}]
  - id: chaos-lascannon
    name: Lascannon
    list: heavy
    cost: 125
    rarity: 9
    profiles: [{range: 48", strength: 9, ap: 2, traits: [Heavy 1]}]
  - id: chaos-missile-launcher
    name: Missile Launcher
    list: heavy
    cost: 80
    profiles:
      - {mode: Frag, range: 48", strength: 4, ap: 6, traits: [Heavy 1, Blast]}
      - {mode: Krak, range: 48", strength: 8, ap: 3, traits: [Heavy 1]}
  - id: chaos-mortar
    name: Mortar
    list: heavy
    cost: 40
    rarity: 6
    profiles: [{range: 48", strength: 4, ap: 6, traits: [Heavy 1, Blast, Guess]}]

  - id: chaos-icon-of-chaos
    name: Icon of Chaos
    list: wargear
    cost: 40
    rarity: 8
    text: Models up to 6" from the bearer re-roll failed Ld tests.

  - id: chaos-bloated
    name: Bloated
    list: mutation
    cost: 10
    text: +1 T, on top of the racial maximum.
    rulings: [W33]
    effects: [{kind: stat, stat: T, by: 1}]
  - id: chaos-bloodthirsty
    name: Bloodthirsty
    list: mutation
    cost: 20
    text: +1 S, and subject to Frenzy.
    rulings: [W33]
    effects: [{kind: stat, stat: S, by: 1}]
  - id: chaos-cloven-hooves
    name: Cloven Hooves
    list: mutation
    cost: 15
    text: +1 M.
    rulings: [W33]
    effects: [{kind: stat, stat: M, by: 1}]
  - id: chaos-daemonic-essence
    name: Daemonic Essence
    list: mutation
    cost: 35
    text: 5+ invulnerable save.
    effects: [{kind: save, invulnerable: 5}]
  - id: chaos-daemonic-visage
    name: Daemonic Visage
    list: mutation
    cost: 10
    text: Causes Fear.
  - id: chaos-extra-arm
    name: Extra Arm
    list: mutation
    cost: 25
    text: Holds one more one-handed weapon, and has +1 Attack with it.
    rulings: [F7]
    effects: [{kind: hands, by: 1}]
  - id: chaos-horned
    name: Horned
    list: mutation
    cost: 10
    text: One more attack, at its own WS and S, on a turn when it charges.
  - id: chaos-spines
    name: Spines
    list: mutation
    cost: 10
    text: As each combat phase starts, every model touching it takes a S1 hit.
  - id: chaos-tentacle
    name: Tentacle
    list: mutation
    cost: 10
    text: One model touching it, of your choice, has one Attack fewer (never below 1).
  - id: chaos-wings
    name: Wings
    list: mutation
    cost: 35
    text: Works as a Jump Pack.

  - id: chaos-scaly-hide
    name: Scaly Hide
    list: fixed
    tags: [body-armour]
    text: 5+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 5}]

skills:
  - id: chaos-mutation
    name: Mutation
    list: racial
    only_for: [leader, chaos-mutant, chaos-big-mutant]
    repeatable: true
    text: Buy one mutation that the model does not have yet. May be learned again and again.
    rulings: [F6, W34]
    effects: [{kind: allowance, list: mutation}]
