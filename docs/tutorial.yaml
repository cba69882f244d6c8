format: 1
ruleset: world-in-arms

factions:
  - id: slag-divers
    name: Slag Divers
    text: Salvage crews who walk the cooling pits in patched furnace suits.
    max_models: 12
    role_maximums: {heavy: 1}
    rules:
      - name: Scrap sense
        text: While the Pit Boss is with them, they roll one more exploration die.
        effects: [{kind: explore, dice: 1, who: [pit-boss]}]
      - name: Nothing that burns
        text: They will not carry a Flamer.
        effects: [{kind: bar, items: {tags: [general-flamer]}}]

    units:
      - id: pit-boss
        name: Pit Boss
        role: leader
        cost: 70
        starting_xp: 20
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 8}
        maximums: human
        lists: [basic, pistol, close-combat, wargear]
        skills: [combat, academic, strength, racial]
      - id: diver
        name: Diver
        aliases: [Divers]
        role: troops
        cost: 30
        starting_xp: 0
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 7}
        maximums: human
        lists: [basic, close-combat]
      - id: cutter
        name: Cutter
        role: heavy
        cost: 55
        starting_xp: 8
        profile: {M: 3, WS: 3, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7}
        maximums: human
        lists: [pistol, close-combat, wargear]
        skills: [shooting, strength, racial]
        fixed: [furnace-suit]
        rules:
          - fear
          - name: Steady hands
            text: May take Special weapons from 11 XP.
            effects: [{kind: open-list, list: special, from_xp: 11}]

    items:
      - id: rivet-gun
        name: Rivet Gun
        list: basic
        cost: 20
        profiles: [{range: 12", strength: 4, ap: "-", traits: [Assault 1]}]
      - id: furnace-suit
        name: Furnace Suit
        list: wargear
        cost: 35
        rarity: 8
        tags: [body-armour]
        text: A 5+ save, and I -1.
        effects: [{kind: save, armour: 5}, {kind: stat, stat: I, by: -1}]

    skills:
      - id: scrap-dealer
        name: Scrap Dealer
        list: racial
        per_squad: 1
        text: Takes D6 credits off one item after each game.
        effects: [{kind: discount, dice: 1}]

prices:
  items: {general-shotgun: 10}

tables:
  injuries:
    group:
      dice: D6
      rows:
        - {range: 1, name: Dead, result: dead}
        - {range: 2, name: Scalded, misses: 1}
        - {range: 3-6, name: Recovers}
