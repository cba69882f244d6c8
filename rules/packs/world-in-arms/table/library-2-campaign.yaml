articles:
  - id: purchasing-your-squad
    title: Purchasing your squad
    section: Running a squad
    keywords: [start, new warband, budget, points, how many, slots, minimum, maximum]
    text: >-
      A new squad has 700 credits and at least three models. It takes exactly one Leader, two or more Troops, and up to
      two each of Recruits, Elites and Heavies; Harlequins have four Elites and no Recruits. A Restricted unit can be
      hired only after the squad's first battle.

      A squad that drops below two Troops must replace them before it buys anything else.
    rulings: [W13, W14, W15, W18]
  - id: hands
    title: How many weapons a model can carry
    section: Running a squad
    keywords: [hand limit, dual wield, single-handed, loadout]
    text: >-
      One two-handed weapon, or two one-handed ones, or a Basic weapon with a one-handed one. Pistols and Close Combat
      weapons take one hand, and Basic, Special and Heavy weapons two, unless their entry differs. Grenades take none.
    rulings: [W20]
  - id: starting-equipment
    title: Starting equipment
    section: Running a squad
    keywords: [fixed, standard, swap, upgrade armor, lose]
    text: >-
      What comes in a model's price stays with it. You cannot sell it or replace it, even with better armour, and it is
      not lost when the model is Robbed or Captured.
    rulings: [W24]
  - id: losing-the-leader
    title: When the Leader dies
    section: Running a squad
    keywords: [killed, dead, new boss, replace, successor, captain]
    text: >-
      The Hero with the most XP takes over, and may then take a Leader's weapons, wargear and skills. Higher Ld breaks a
      tie, and after that you choose. You can never hire the starting Leader again.
    rulings: [W17]
  - id: buying-grenades
    title: Buying grenades
    section: Running a squad
    keywords: [frag, krak, restock, how many, last, Troops]
    text: >-
      Grenades are wargear, for Heroes only. One purchase supplies one model for a whole game, and is then gone.
    rulings: [W21, W22]
  - id: captives
    title: Captured
    section: Running a squad
    keywords: [prisoner, hostage, serious injury, slave, eat]
    text: >-
      A Hero who rolls 61 is the enemy's captive. By Mordheim's rule he can be ransomed or exchanged, and returns with
      his equipment, or be sold for D6 x 5cr. World in Arms lets Chaos Renegades, Dark Eldar and Kroot Mercenaries
      sacrifice him instead, for 1 XP to their Leader.
    rulings: [W24, W35]
  - id: sold-to-the-pits
    title: Sold To The Pits
    section: Running a squad
    keywords: [arena, gladiator, serious injury]
    text: >-
      A Hero who rolls 65 fights a Hunting Beast in place of Mordheim's pit fighter. Winning earns 50cr and 2 XP. Losing
      means an injury from 11 to 35, and the loss of his bought weapons and armour.
    rulings: [W36]
  - id: the-lads-got-talent
    title: The Lad's Got Talent
    section: Running a squad
    keywords: [henchman, promotion, level up]
    text: >-
      Troops never become Heroes. When a group's advance roll is 10-12, roll it again.
    rulings: [W19]
  - id: exploration-dice
    title: Exploration dice and multiples
    section: Running a squad
    keywords: [doubles, triples, wyrdstone, loot, income, chart]
    text: >-
      Leaders, Heavies, Recruits and Elites all explore as Heroes. Where two models share a slot, only a full pair rolls
      a die. Mordheim's chart of finds is not used: each die that matches another adds 1 to the total instead. Two 3s
      and three 5s make 21 + 5 = 26.
    rulings: [W8, W9, W10, W11]
  - id: hiring-mercenaries
    title: Mercenaries
    section: Running a squad
    keywords: [mercs, Dramatis Personae, upkeep]
    text: >-
      Mercenaries replace Mordheim's Hired Swords, and are recruited, paid, injured and given XP by the same rules.
      Their grenades and other items that last one use or one game are restocked free for every game.
    rulings: [H1, H3]
