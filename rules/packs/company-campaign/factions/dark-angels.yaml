faction:
  id: dark-angels
  name: Dark Angels
  aliases: [DA]
  text: The Ravenwing, cheaper bikes, and more for a Librarian to buy.
  options:
    - name: Chapter tactic
      open: true
      options:
        - id: dark-angels-tactic
          name: Chapter tactic
          aliases: [Tactic]
          text: The tactic that the company fights by. It matters only at the table.
          rulings: [C3]
          free_text: true
          arguments: [Ultramarines, Imperial Fists, Iron Hands, Raven Guard, Salamanders, White Scars]
  rules:
    - borrowed-tactic
    - name: Masters of the hunt
      text: A Bike costs 10 REQ.
      rulings: [C14]
      effects: [{kind: price, items: {tags: [bike]}, by: -2}]
    - name: Early mastery
      text: A Librarian can buy Mastery 2 until his 100 EXP gives it to him free.
      rulings: [C23]
      effects: [{kind: limit, items: {tags: [mastery-level-2]}, most: 0, when_buying: true, from_xp: 100}]

units:
  - id: ravenwing-biker
    name: Ravenwing Biker
    role: infantry
    cost: 9
    starting_xp: 21
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 5, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged]
    skills: [abilities]
    aliases: [Ravenwing]
    fixed: [bike]
    rulings: [C4, C9, C14]
    rules:
      - name: Ravenwing
        text: Follows the rules of a Ravenwing detachment, and gains nothing from the chapter tactic. May take a Power lance.
        effects: [{kind: open-items, items: {tags: [power-lance]}}]

items:
  - id: mastery-level-2
    name: Mastery level 2
    list: psyker
    cost: 30
    tags: [training]
    text: Mastery 2, without waiting for 100 EXP.
    rulings: [C23]
    effects: [{kind: mastery, level: 2}]
  - {id: psychic-hood, name: Psychic Hood, list: psyker, cost: 25}
