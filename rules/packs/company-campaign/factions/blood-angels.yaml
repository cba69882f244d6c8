faction:
  id: blood-angels
  name: Blood Angels
  aliases: [BA]
  text: The Death Company, and chainswords that come with a jump pack.
  options:
    - name: Chapter tactic
      open: true
      options:
        - id: blood-angels-tactic
          name: Chapter tactic
          aliases: [Tactic]
          text: The tactic that the company fights by. It matters only at the table.
          rulings: [C3]
          free_text: true
          arguments: [Ultramarines, Imperial Fists, Iron Hands, Raven Guard, Salamanders, White Scars]
  rules:
    - borrowed-tactic

units:
  - id: death-company
    name: Death Company
    role: infantry
    cost: 12
    starting_xp: 21
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 5, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, special-ranged, special-melee, bikes]
    skills: [abilities]
    aliases: [Death Company Marine]
    fixed: [jump-pack, chainsword, bolt-pistol]
    rulings: [C4, C5, C9]

items:
  - id: chainsword-and-jump-pack
    name: Chainsword and Jump Pack
    aliases: [Combi-chainsword jump pack]
    list: regular
    cost: 10
    tags: [weapon, melee, jump]
    text: The two together, at one price. They count as his melee weapon and his jump pack.
    rulings: [C14]
