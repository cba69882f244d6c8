forms:
  - id: robot-program
    name: Robot program
    article: robots
    text: For each unit of robots, an order for each of four situations. Show a program when its unit first acts.
    row: Program
    most_rows: 12
    columns:
      - {id: unit, label: Unit, unique: true}
      - {id: charge, label: Enemy in charge reach, options: [Charge, Capture, Advance, First Fire, Fall Back]}
      - {id: weapon, label: Enemy in weapon reach, options: [Charge, Capture, Advance, First Fire, Fall Back]}
      - {id: sight, label: Enemy in sight, options: [Charge, Capture, Advance, First Fire, Fall Back]}
      - {id: otherwise, label: Otherwise, options: [Charge, Capture, Advance, First Fire, Fall Back]}

  - id: pod-schedule
    name: Drop-pod schedule
    article: drop-pods
    text: A number, a type and a turn for each pod. Show each turn in its orders phase, even if nothing lands.
    row: Pod
    most_rows: 40
    due: turn
    columns:
      - {id: number, label: Number, most: 99, unique: true}
      - {id: type, label: Type, options: [Assault, Deathwind, Support]}
      - {id: turn, label: Turn, most: 12}
