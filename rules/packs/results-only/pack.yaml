# Not a book: what a campaign pins if it keeps only results. With no ruleset.yaml, it is offered for no squad.
ruleset:
  format: 1
  id: results-only
  name: Results only
  credit: Musterbook's own.
  currency: points
  currency_apart: true
  words: {squad: army, squads: armies, money: points}
  starting_funds: 0
  min_models: 0
  default_scenario: agreed-mission
  sequence: []
  free_item: ""
  stats: []
  wounds_stat: ""
  succession_stat: ""
  roles: []
  lists: []
  skill_lists: []

tables:
  credit: Musterbook's own.
  maximums: {}
  minimums: {}
  tracks: {}
  experience: {}
  injuries: {}
  advances: {}
  rating: {}

scenarios:
  - id: agreed-mission
    name: Agreed mission
    text: Play the one that the organiser has announced, or agree one with your opponent.
