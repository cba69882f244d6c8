faction:
  id: space-marines
  name: Space Marines
  aliases: [SM, Codex Space Marines]
  text: Any codex chapter, or one of your own. Only they have Centurions and grav weapons.
  options:
    - name: Chapter tactic
      open: true
      options:
        - id: space-marines-tactic
          name: Chapter tactic
          aliases: [Tactic]
          text: The tactic that the company fights by. It matters only at the table.
          rulings: [C3]
          free_text: true
          arguments: [Ultramarines, Imperial Fists, Iron Hands, Raven Guard, Salamanders, White Scars]

units:
  - id: centurion
    name: Centurion
    role: infantry
    cost: 22
    starting_xp: 101
    profile: {WS: 4, BS: 4, S: 5, T: 5, W: 2, I: 4, A: 1, Ld: 7, Sv: 2}
    maximums: marine
    tags: [marine]
    lists: [heavy]
    skills: [abilities]
    rulings: [C10]
    rules:
      - name: Walking battery
        text: Carries up to two guns, from the Grav-cannon, Lascannon, Heavy Bolter and Hurricane Bolter.
        rulings: [C10]
        effects:
          - {kind: bar, items: {tags: [heavy], unless: [grav-cannon, lascannon, heavy-bolter, hurricane-bolter]}}
          - {kind: limit, items: {tags: [main-gun]}, most: 2}

items:
  - {id: grav-cannon, name: Grav-cannon, list: heavy, cost: 45}
  - {id: hurricane-bolter, name: Hurricane Bolter, list: heavy, only_for: [centurion], rulings: [C10],
     text: The book gives no price. An organiser can set one in the house rules.}
  - {id: grav-gun, name: Grav-gun, list: special-ranged, cost: 30, tags: [weapon, main-gun]}
