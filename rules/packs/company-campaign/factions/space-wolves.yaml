faction:
  id: space-wolves
  name: Space Wolves
  aliases: [SW]
  text: Wolves of Fenris, and chainswords that come with a bolter.
  options:
    - name: Chapter tactic
      open: true
      options:
        - id: space-wolves-tactic
          name: Chapter tactic
          aliases: [Tactic]
          text: The tactic that the company fights by. It matters only at the table.
          rulings: [C3]
          free_text: true
          arguments: [Ultramarines, Imperial Fists, Iron Hands, Raven Guard, Salamanders, White Scars]

units:
  - id: fenrisian-wolf
    name: Fenrisian Wolves
    role: infantry
    cost: 10
    starting_xp: 0
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: ~, I: ~, A: ~, Ld: ~, Sv: ~}
    maximums: marine
    free_item: false
    skills: [abilities]
    rulings: [C4]
    aliases: [Fenrisian Wolf, Fenris Wolf]
    promotions: [{to: thunder-wolf, from_xp: 100, how: on-request, paid: true}]
    rules:
      - name: Wolf
        text: >-
          One wolf, which hunts alone or follows a marine. It carries nothing and crews nothing. At 100 EXP it may be
          traded for a Thunder Wolf. The book gives no profile: an organiser sets one in the house rules.
  - id: thunder-wolf
    name: Thunder Wolf
    role: infantry
    cost: 0
    starting_xp: 0
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: ~, I: ~, A: ~, Ld: ~, Sv: ~}
    maximums: marine
    free_item: false
    skills: [abilities]
    rulings: [C4]
    for_hire: false
    rules:
      - name: Thunder Wolf
        text: The book gives no profile or price. An organiser sets both in the house rules.

items:
  - id: chainsword-and-bolter
    name: Chainsword and Bolter
    aliases: [Combi-chainsword bolter]
    list: regular
    cost: 5
    tags: [weapon, melee, main-gun]
    text: The two together, at one price. They count as his melee weapon and his main gun.
    rulings: [C14]
