scenarios:
  - id: open-battle
    name: Open Battle
    text: >-
      The book has no missions, so agree one. Anything that it pays in REQ or EXP is typed into the report. An
      organiser can also write scenarios for the campaign.
    rulings: [C24]

# The rules of the campaign itself, which belong to no unit or item, with the rulings that settle each.
traits:
  - id: after-the-game
    name: After the game
    text: Each company rolls for injuries, gains EXP and advances, takes its REQ less upkeep, repairs, and then buys.
    rulings: [C39]
  - id: squad-limits
    name: Company limits
    text: >-
      A company starts with its free Champion and two more infantry, and a way to the battle: a Rhino and its crew, an
      Aerial Insertion, or a bike each. It has no flyers.
    rulings: [C1, C2, C3, C6]
  - id: succession
    name: Champions
    text: A lost Champion can always be replaced. Each 20 prestige allows one more, and one of them commands.
    rulings: [C7]
  - id: carrying-equipment
    name: Carrying wargear
    text: A marine takes what his lists allow, and keeps it for good.
    rulings: [C9, C11, C13, C40]
  - id: rating
    name: Prestige
    text: >-
      Prestige adds up wounds, hull points, wargear beyond the Regular list, special rules, buildings, mastery levels,
      and each 10 EXP that a model has above 90.
    rulings: [C34]
  - id: serious-injuries
    name: Serious injuries
    text: A model removed as a casualty rolls a D66. One that fled, or was extracted, does not.
    rulings: [C25, C26, C27, C28, C29]
  - id: surgery
    name: Surgery
    text: With an Apothecary, a D6 replaces a lost part. A 1 kills, and a 5 or 6 fits a special implant. Champions add 1.
    rulings: [C30]
  - id: experience
    name: Experience
    text: Surviving earns D6 EXP. Each enemy first knocked down earns 1, and so does each one slain.
    rulings: [C22, C24]
  - id: advances
    name: Advances
    text: Each new tier of EXP earns a 2D6 roll, and a marine rises in rank as he goes.
    rulings: [C17, C18, C19, C20, C21]
  - id: income
    name: Requisition
    text: >-
      A battle pays D6 REQ, and 6 + D6 more for each of five criteria. Beating a company of higher prestige adds a D6
      for each 5 of the gap. Upkeep then takes up to 20%.
    rulings: [C31, C32, C33]
  - id: repairs
    name: Repairs
    text: A vehicle keeps its damage until a Manufactorum's roll mends it.
    rulings: [C35]
  - id: trading
    name: Buying
    text: Between battles, everything is on sale. Nothing is sold back or handed on.
    rulings: [C13]
  - id: base
    name: The base
    text: Buildings improve the company for as long as they stand. What is destroyed is rebuilt for half its price.
    rulings: [C36, C37, C38]
