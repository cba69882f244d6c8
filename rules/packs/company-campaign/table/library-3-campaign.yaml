articles:
  - id: creating-a-company
    title: Creating a company
    section: The campaign's tables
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
    section: The campaign's tables
    keywords: [how many, promote, leader dies, replace, hire]
    text: >-
      You can recruit one Sergeant for every 10 models, and your Champion counts as one. If he dies, you can buy a
      Sergeant to succeed him. A serving Sergeant can become a Champion once the company has 20 prestige, and another
      can at each further 20.
    rulings: [C6, C7]
  - id: exp-table
    title: EXP table
    section: The campaign's tables
    keywords: [XP, experience, level up, promotion, thresholds]
    text: >-
      A model earns an advance roll on entering each tier. Scouts' tiers begin at 0, 6 and 11 EXP; Tactical Marines' at
      21, 31 and 41; Veterans' at 55, 71 and 86; Champions' at 101, 121, 136, 151, 171, 191 and 216; and a Hero's at
      251. The book's ranges overlap at 55 and 85, and these are our reading.

      A Scout's armour save improves by 1 at 21. A model that rises to 31 or to 55 adds 1 to that roll. At 100 a Veteran
      either becomes a Sergeant, or buys Terminator Armour and progresses no further.
    rulings: [C17, C19, C20, C22]
  - id: advance-tables
    title: Troop and Champion advance tables
    section: The campaign's tables
    aliases: [Troop advance table, Champion Advance Table]
    keywords: [level up, stat increase, skill, XP]
    text: >-
      Roll 2D6 for each new tier. Troops gain nothing on 2-10, and a pick on 11-12.

      A Champion always gains something: a pick on 2 or 11-12, +1 I or Ld on 3-4, +1 WS or BS on 5-6, +1 S or T on 7-8,
      and +1 A or W on 9-10.

      A pick is a roll on an advance table of your choice, but the book prints no others. Name an ability instead, or
      roll on the Champion's table until a stat comes up.
    rulings: [C18, C20, C21]
  - id: serious-injury-table
    title: Serious injury table
    section: The campaign's tables
    keywords: [die, killed, survive, after the game, chart]
    text: >-
      Each model removed as a casualty rolls a D66 after the battle.

      11-15: Death.

      16-21: a Grievous Wound. He loses an arm on 16-17, a leg on 18-19, or an eye on 20-21. Two in a row kill. A D66
      cannot roll 17 to 20, so as printed nobody loses a leg.

      22-30: Minor Injury. He misses the next battle.

      31-35: Internal Damage, which counts as a Grievous Wound for the next battle.

      36-55: Full Recovery.

      56-63: Incredible Survival, worth D6 EXP.

      64-66: Glory in Death. Treat it as Internal Damage, or inter him in a Dreadnought that you own, then or later.
    rulings: [C16, C25, C26, C27, C28, C29]
  - id: earning-requisition
    title: Earning REQ
    section: The campaign's tables
    keywords: [requisition, income, money, reward, underdog]
    text: >-
      Every battle pays D6 REQ. Add 6 + D6 for each of these: you won; your opponent was another player's company; your
      Champion was not a casualty; you kept half of your army; you killed two units for each one lost. A winner adds a
      D6 for every 5 prestige by which the enemy led, and a mission may pay more.
    rulings: [C31, C32]
  - id: upkeep-table
    title: Upkeep
    section: The campaign's tables
    keywords: [requisition, tax, maintenance, cost, size]
    text: >-
      A larger company loses a share of its REQ: nothing with 1-5 models, 5% with 6-7, 7% with 8-10, 10% with 11-13, 12%
      with 14-15, 15% with 16-17, 18% with 18-20, and 20% with 21 or more.
    rulings: [C33]
  - id: comparing-profiles
    title: Prestige for a better or worse profile
    section: The campaign's tables
    keywords: [rating, stats, adjustment, handicap]
    text: >-
      Add 10 to your prestige if your profile beats your opponent's average, and take off 10 if it falls short. The book
      gives no way to measure that, so the players agree it for each battle.
    rulings: [C34]
  - id: implants
    title: Implants
    section: The campaign's tables
    keywords: [bionics, cybernetic, operation, heal, cure, limb]
    text: >-
      An Apothecary's surgery is a D6, with +1 for a Champion. The patient dies on 1, and is made whole on 2-4. On 5-6
      he gets a special implant, by another D6.

      Arm: Fast fingers on 1-3, Power arm on 4-6.

      Leg: Unnatural Swiftness on 1-3, Spring Leap on 4-6.

      Eye: Cyber Targeting on 1-3, Bale Eye on 4-5, Hunter's Eye on 6.
    rulings: [C30]
  - id: repair-table
    title: Repairing a vehicle
    section: The campaign's tables
    keywords: [fix, mend, HP, tank, Rhino, wreck]
    text: >-
      With a Manufactorum, roll a D6 after each battle. On 1-2 the vehicle stays as it is. On 3-4 it recovers from one
      permanent damage and gets back what the book calls its second hull point, which we read as one hull point. On 5-6
      everything is mended.
    rulings: [C35]
