# What the library calls each of our rulings.
titles:
  W1: The order of play after a game
  W2: When an advance is earned
  W3: Finding rare items
  W4: Selling equipment
  W5: Animals, and what re-supply means
  W6: What counts in a rating
  W7: Who gets the underdog bonus
  W8: Who counts as a Hero
  W9: How many exploration dice
  W10: The Leader's exploration die
  W11: Matching exploration dice
  W12: Selling shards
  W13: Two models to a choice
  W14: Limits on units and on roles
  W15: Falling below two Troops
  W16: Groups of Troops
  W17: Replacing a lost Leader
  W18: When Restricted units can be hired
  W19: Troops never become Heroes
  W20: How many weapons a model holds
  W21: Who may buy grenades
  W22: Grenade Launcher ammunition
  W23: The price of a Mastercrafted weapon
  W24: Fixed equipment and armour
  W25: Carrying two of the same thing
  W26: Items that are not for sale
  W27: Taking and losing Mounts and Bikes
  W28: What Bionics cure
  W29: When an item is used up
  W30: When leader-only limits are checked
  W31: Who may use the General Armoury
  W32: Which racial maximums a unit uses
  W33: Bonuses above a racial maximum
  W34: Advancing a stat at its maximum, and repeating a skill
  W35: What becomes of a captive
  W36: Winning and losing a pit fight
  W37: Who survives, and which kills count
  W38: Draws, defenders and objective XP
  W39: Discounts and rarity bonuses
  W40: What a Weapons Expert may buy
  W41: Limits on Infiltrate and Battle Tongue
  W42: A Recruit's XP for Special weapons
  F1: Mechanicus armour and shields
  F2: The Luminen's Electoos
  F3: A Mechadendrite's extra weapon
  F4: A Praetorian's weapons
  F5: Buying a Mark of Chaos
  F6: Who may take mutations
  F7: What an Extra Arm gives
  F8: A Big Mutant's XP and stats
  F9: Heroes with no Racial skill to learn
  F10: Dark Eldar Close Combat weapons
  F11: Armouries of the Acolyte and the Novice
  F12: A Wych's equipment, and Warp Beasts
  F13: What Grace of the Eldar stacks with
  F14: Arming and losing a Weapon Platform
  F15: Aspect weapons
  F16: Equipment after Genetic Emergence
  F17: Buying from the Harlequin armoury
  F18: What Harlequins may carry
  F19: Who pays for a Guard variant
  F20: Heavy Infantry's Carapace Armour
  F21: Armoured Companies and Scouts
  F22: An Inquisitorial Servitor's weapon
  F23: Leader-only items for Commissars and Assassins
  F24: Whom Suffer Not The Alien bars
  F25: Roles of the Kroot Hunter and Vulture
  F26: Wargear for Kroot Carnivores
  F27: What a Trademaster may buy
  F28: A Krootox's Heavy weapon
  F29: How Gretchin are armed and counted
  F30: What a Loota may buy
  F31: Who may take a Kustom Blasta or Mega Armour
  F32: Items that need a Mekboy
  F33: The Battlesuit as a unit and as an item
  F34: A Drone's one option
  F35: Sisters' Jump Packs and Mounts
  H1: Which mercenaries a faction may hire
  H2: A Loxatl's skills
  H3: Hiring, paying and losing mercenaries
  H4: Arming and repairing a Light Walker
  H5: A Mad Dok's Grot Orderlies
  H6: What a bounty pays
  H7: A mercenary's loadout
  H8: A Psyker's powers, and a Demo Trooper's own blast
  X2: Rite of Pure Thought as a skill
  X3: The Sacred Item and the Vial
  X4: Shrieker Cannon and Neuro-Disrupter profiles
  X5: Using Combat Drugs
  X6: Who may take a Trademark Item
  X14: The Grot Blasta is a weapon
  X15: Heavy Flamer profiles differ
  X16: Blaster and Missile Pod profiles
