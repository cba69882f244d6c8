ruleset:
  format: 1
  id: company-campaign
  name: Space Marine company campaign
  aliases: [Company Campaign]
  credit: >-
    The Space Marine company campaign is a fan-written set of rules for Warhammer 40,000, by Games Workshop. Its text
    names no author. Its rules are restated here in our own words.
  currency: REQ
  currency_apart: true
  words:
    squad: company
    squads: companies
    faction: chapter
    factions: chapters
    leader: Champion
    hero: marine
    heroes: marines
    xp: EXP
    rating: prestige
    ratings: prestige
    money: REQ
    market: armoury
    fallen: removed as a casualty
  starting_funds: 50
  min_models: 3
  minimums_last: false
  needs_transport: true
  picks_team: true
  default_scenario: open-battle
  free_item: combat-knife
  stats: [WS, BS, S, T, W, I, A, Ld, Sv]
  wounds_stat: W
  save_stat: Sv
  succession_stat: Ld
  heirs: {tags: [champions]}
  sequence: [absences, assets, damage, injuries, recovery, succession, experience, requisition, repairs, one-game]

  roles:
    - {id: champions, name: Champion, plural: Champions, hero: true, leads: true, least: 1,
       track: tiers, advances: champion, injuries: serious}
    - {id: infantry, name: Infantry, plural: Infantry, hero: true, track: tiers, advances: troop, injuries: serious}
    - {id: vehicle, name: Vehicle, plural: Vehicles, machine: true}

  quotas:
    - {id: sergeants, name: Sergeants and Champions, units: {tags: [sergeant, champions]}, when: hiring,
       of: models, every: 10, rulings: [C6]}
    - {id: champions, name: Champions, units: {tags: [champions]}, when: promoting,
       of: rating, every: 20, plus: 1, rulings: [C7]}

  lists:
    - {id: regular, name: Regular, per_model: 1, bound: true}
    - {id: heavy, name: Heavy, tags: [weapon, main-gun], bound: true}
    - {id: special-ranged, name: Special Ranged, per_model: 1, bound: true}
    - {id: special-melee, name: Special Melee, tags: [weapon, melee], per_model: 1, bound: true}
    - {id: defensive, name: Defensive, per_model: 1, bound: true}
    - {id: psyker, name: Psyker, per_model: 1, bound: true}
    - {id: terminator-gear, name: Terminator, per_model: 1, bound: true}
    - {id: bikes, name: Bikes, per_model: 1, bound: true}
    - {id: vehicle-gear, name: Vehicle, bound: true}

  skill_lists:
    - {id: abilities, name: Abilities}

  asset_lists:
    - {id: buildings, name: Buildings, limit: 1, rated: true, rulings: [C37],
       text: "One of each, with Armour 12 and 4 hull points. A destroyed one gives nothing until it is rebuilt."}
    - {id: fortifications, name: Fortifications, rulings: [C38], text: They defend the base when it is attacked.}
    - {id: air-support, name: Air support, one_use: true, rulings: [C38], text: Each is kept until it is called in.}

  rules:
    - name: What a marine carries
      rulings: [C11]
      effects:
        - {kind: limit, items: {tags: [main-gun]}, most: 1, unless: [centurion, vehicle]}
        - {kind: limit, items: {tags: [pistol]}, most: 1}
        - {kind: limit, items: {tags: [melee]}, most: 1}
        - {kind: limit, items: {tags: [armour]}, most: 1}
        - {kind: limit, items: {tags: [jump]}, most: 1}
        - {kind: supplant, items: {tags: [pistol]}}
        - {kind: supplant, items: {tags: [melee]}}
        - {kind: supplant, items: {tags: [jump]}}
