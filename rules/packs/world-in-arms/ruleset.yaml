ruleset:
  format: 1
  id: world-in-arms
  name: World in Arms
  credit: >-
    World in Arms was conceived by Ryan Downs and Drew Babkirk, and revised by Garrett Everett and Jeff Honsberger.
    Its rules are restated here in our own words.
  currency: cr
  starting_funds: 700
  min_models: 3
  hands: 2
  free_item: general-knife
  ride_tags: [mount, bike]
  capturable_tags: [bike]
  stats: [M, WS, BS, S, T, W, I, A, Ld]
  wounds_stat: W
  succession_stat: Ld
  sequence: [absences, supplies, injuries, succession, experience, prize, exploration, rerolls, shards, market,
             bounties, sale, upkeep]

  roles:
    - {id: leader, name: Leader, plural: Leaders, tags: [hero], hero: true, leads: true, least: 1, most: 1,
       track: hero, advances: hero, injuries: hero}
    - {id: troops, name: Troops, plural: Troops, group: 5, least: 2, track: group, advances: group, injuries: group}
    - {id: heavy, name: Heavy, plural: Heavies, tags: [hero], hero: true, most: 2,
       track: hero, advances: hero, injuries: hero}
    - {id: recruit, name: Recruit, plural: Recruits, tags: [hero], hero: true, most: 2,
       track: hero, advances: hero, injuries: hero}
    - {id: elite, name: Elite, plural: Elites, tags: [hero], hero: true, most: 2,
       track: hero, advances: hero, injuries: hero}
    - {id: mercenary, name: Mercenary, plural: Mercenaries, hired: true, track: group, advances: hero, injuries: group}

  lists:
    - {id: basic, name: Basic, tags: [weapon], hands: basic}
    - {id: pistol, name: Pistol, tags: [weapon], hands: one}
    - {id: close-combat, name: Close Combat, tags: [weapon], hands: one}
    - {id: special, name: Special, tags: [weapon], hands: two}
    - {id: heavy, name: Heavy, tags: [weapon], hands: two}
    - {id: aspect, name: Aspect, tags: [weapon], hands: two}
    - {id: drone, name: Drone}
    - {id: grenades, name: Grenades, opened_by: wargear, heroes_only: true, per_model: 1, lasts: game}
    - {id: wargear, name: Wargear, per_model: 1}
    - {id: mounts, name: Mounts and Bikes, opened_by: wargear, heroes_only: true, per_model: 1}
    - {id: mutation, name: Mutations, per_model: 1, bound: true}
    # What some units come with, and no armoury lists.
    - {id: fixed, name: Fixed equipment, fixed: true}

  skill_lists:
    - {id: combat, name: Combat}
    - {id: shooting, name: Shooting}
    - {id: academic, name: Academic}
    - {id: strength, name: Strength}
    - {id: speed, name: Speed}
    - {id: racial, name: Racial}
    - {id: psychic, name: Psychic Powers, random: true}

  rules:
    - name: Leadership
      text: Friends within 6" may test on this model's Ld while it is on its feet.
      rulings: [W17]
      effects: [{kind: tag, tag: leadership, who: [leader]}]
    - name: One suit, one ride
      rulings: [W24, W25]
      effects:
        - {kind: limit, items: {tags: [body-armour]}, most: 1}
        - {kind: limit, items: {tags: [mount, bike]}, most: 1}
