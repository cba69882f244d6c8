# In D6 order.
scenarios:
  - id: search-and-destroy
    name: Search And Destroy
    text: >-
      Roll off to choose who deploys first. That player picks a table edge and the other takes the opposite one, each
      deploying within 8" of it. Roll off again to choose who starts. The first squad to rout loses.
    rulings: [W37, W38]
  - id: night-fighting
    name: Night Fighting
    text: >-
      Roll off to choose who deploys first. That player picks a table edge and the other takes the opposite one, each
      deploying within 8" of it. Roll off again to choose who starts. Each shooter names a target, then sees 2D6 x 3",
      and loses its shooting if that falls short. The first squad to rout loses.
    rulings: [W37, W38]
  - id: take-and-hold
    name: Take And Hold
    text: >-
      Agree on three objectives midway between the squads. Roll off to choose who picks an edge and deploys first; the
      squads face each other, within 8" of their edges, and nobody Infiltrates. Roll off again to choose who starts.
      You capture an objective by being the only side within 6" of it, and keep it until the enemy does the same. Win
      by holding all three, or by routing the enemy.
    objective: Ended the game within 6" of an objective that the squad held
    rulings: [W37, W38]
  - id: urban-assault
    name: Urban Assault
    text: >-
      Roll off to choose who picks a table quarter and deploys first; the other takes the opposite quarter. Each names
      a building there as an outpost before anyone deploys, then sets up 12" or more from the table's centre. Roll off
      again to choose who starts. Win by touching the enemy outpost with any model, or by routing the enemy.
    objective: Ended the game touching the enemy outpost
    rulings: [W37, W38]
  - id: point-defense
    name: Point Defense
    aliases: [Point Defence]
    text: >-
      The squad with fewer models defends, and deploys first, in or within 6" of an objective at the table's centre.
      The attacker deploys within 6" of any edges and starts. The attacker wins by having more models on their feet
      within 6" of the objective as a defender's turn ends. A squad that routs loses.
    smaller_defends: true
    rulings: [W37, W38]
  - id: breakthrough
    name: Breakthrough
    text: >-
      The squad with fewer models defends, and deploys first, within 6" of the table's centre. The attacker deploys
      within 6" of any edges, a scatter die picks the escape edge, and the attacker starts. The defender wins by
      getting every model still in action off that edge. A squad that routs loses.
    smaller_defends: true
    rulings: [W37, W38]
