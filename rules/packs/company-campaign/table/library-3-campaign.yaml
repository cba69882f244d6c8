articles:
  - id: creating-a-company
    title: Creating a company
    section: Running a company
    keywords: [start, new army, budget, points, requisition, minimum]
    text: >-
      Pick a chapter, take your free Champion, and spend 50 REQ. You need three infantry or more and a vehicle to carry
      them, with a driver and gunner for it. A recruit comes with only a close combat weapon; buy him the rest, and it
      is his for good.

      A codex chapter uses its own chapter tactic, and a home-made one picks whichever suits it. Grey Knights, Blood
      Angels and Dark Angels pick one too, and lose their codex's special rules.
    rulings: [C1, C3, C5, C13]
  - id: recruiting-sergeants
    title: Sergeants and new Champions
    section: Running a company
    keywords: [how many, promote, leader dies, replace, hire]
    text: >-
      You can recruit one Sergeant for every 10 models, and your Champion counts as one. If he dies, you can buy a
      Sergeant to succeed him. A serving Sergeant can become a Champion once the company has 20 prestige, and another
      can at each further 20.
    rulings: [C6, C7]
  - id: rising-in-rank
    title: Rising in rank
    section: Running a company
    keywords: [XP, experience, level up, promotion]
    text: >-
      Rank follows EXP. A Scout is a Tactical Marine from 21, with an armour save 1 better, and a Veteran from 55. At
      100 a Veteran either becomes a Sergeant, or buys Terminator Armour and progresses no further. The tiers from 101
      are named for Champions, and the last, from 251, for Heroes.
    rulings: [C17, C19, C22]
  - id: comparing-profiles
    title: Prestige for a better or worse profile
    section: Running a company
    keywords: [rating, stats, adjustment, handicap]
    text: >-
      Add 10 to your prestige if your profile beats your opponent's average, and take off 10 if it falls short. The book
      gives no way to measure that, so the players agree it for each battle.
    rulings: [C34]
  - id: repairing-a-vehicle
    title: Repairing a vehicle
    section: Running a company
    keywords: [fix, mend, HP, tank, Rhino, wreck]
    text: >-
      With a Manufactorum, roll a D6 after each battle. On 1-2 the vehicle stays as it is. On 3-4 it recovers from one
      permanent damage and gets back what the book calls its second hull point, which we read as one hull point. On 5-6
      everything is mended.
    rulings: [C35]
