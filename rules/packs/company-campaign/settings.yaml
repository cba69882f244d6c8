# What a club may set otherwise. The first reading of each is the one that the rest of the pack follows.
settings:
  - id: starting-funds
    name: Starting funds
    topic: Founding
    text: What a new company may spend.
    figure: {path: ruleset.starting_funds, most: 10000, unit: " REQ"}
  - id: sergeant-limit
    name: Sergeants for every 10 models
    topic: Founding
    rulings: [C6]
    readings:
      - {id: full, name: "Each full 10, so the first is hired at 20 models"}
      - id: started
        name: Each 10 begun, so the first is hired at 11 models
        edits: [{path: ruleset.quotas.sergeants.round_up, value: true}]
