# What a club may set otherwise. The first reading of each is the one that the rest of the pack follows.
settings:
  - id: starting-funds
    name: Starting funds
    topic: Founding
    text: What a new squad may spend.
    figure: {path: ruleset.starting_funds, most: 100000, unit: cr}
  - id: veteran-pool
    name: Recruits for experienced groups
    topic: Trading
    rulings: [W16]
    readings:
      - {id: pool, name: "Limited by a 2D6 pool of XP after each game"}
      - {id: free, name: "No limit", edits: [{path: tables.veteran_dice, value: 0}]}
