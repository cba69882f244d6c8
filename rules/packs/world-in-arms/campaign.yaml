# The rules of the campaign itself, which belong to no unit or item, with the rulings that settle each.
traits:
  - id: after-the-game
    name: After the game
    text: Each squad rolls for injuries, gains XP, explores and takes its income, then hires and trades.
    rulings: [W1]
  - id: squad-limits
    name: Squad limits
    text: >-
      A squad starts with one Leader and at least two Troops, and its faction limits the rest. Restricted units wait
      until it has fought.
    rulings: [W13, W14, W15, W18]
  - id: groups
    name: Groups
    text: Troops are hired, armed and advanced in groups, and take no wargear unless their entry says so.
    rulings: [W16, W19]
  - id: succession
    name: Succession
    text: When the Leader dies, a Hero takes over. The starting Leader is never hired again.
    rulings: [W17]
  - id: carrying-equipment
    name: Carrying equipment
    text: A model takes what its lists allow and its hands can hold, and keeps whatever it came with.
    rulings: [W20, W24, W25, W30, W31]
  - id: rating
    name: Rating
    text: A squad's rating is its value in credits, with 2 more for each XP.
    rulings: [W6]
  - id: serious-injuries
    name: Serious injuries
    text: A Hero who was taken out of action rolls a D66 after the game, and may be hurt, captured or sold to the pits.
    rulings: [W8, W35, W36]
  - id: experience
    name: Experience
    text: Surviving earns 1 XP, as does leading the winners. Heroes earn 1 more for each kill, and for some objectives.
    rulings: [W2, W37, W38]
  - id: underdog
    name: Underdog
    text: Facing a higher rating earns 1 more XP for each 100 of difference, up to 5.
    rulings: [W7]
  - id: advances
    name: Advances
    text: Each threshold of XP earns a roll for a stat or a skill. Racial maximums limit the stats.
    rulings: [W2, W19, W32, W33, W34]
  - id: exploration
    name: Exploration
    text: Heroes roll dice to find shards, and dice that match add to the total.
    rulings: [W8, W9, W10, W11]
  - id: income
    name: Income
    text: Shards sell for twice what Mordheim pays, and a smaller squad keeps more.
    rulings: [W12]
  - id: trading
    name: Trading
    text: Between games, common items are always on sale, rare ones must be found, and spare equipment can be sold.
    rulings: [W3, W4, W39]
