articles:
  - id: getting-started
    title: What you need to play
    section: At the table
    keywords: [core rules, rulebook, equipment, base game]
    text: >-
      World in Arms is played by Mordheim's rules, and prints only what it changes. Bring those rules, dice, models or
      counters, and three templates: small blast, large blast and flamer.
  - id: choosing-a-scenario
    title: Choosing a scenario
    section: At the table
    keywords: [mission, random, which game]
    text: >-
      Agree on one, roll off for the right to pick, or roll a D6: 1 is Search And Destroy, 2 Night Fighting, 3 Take And
      Hold, 4 Urban Assault, 5 Point Defense and 6 Breakthrough. Mordheim's own scenarios also work, with small changes.
  - id: armour-save-modifiers
    title: Armour save modifiers
    section: At the table
    keywords: [armor, Armour Piercing, penetration, melee, reduce]
    text: >-
      A shot worsens the save by its AP, whatever its Strength: -1 at AP6, -2 at AP5, -3 at AP4, -4 at AP3, -5 at AP2
      and -6 at AP1. A close combat attack goes by Strength, as in Mordheim: -1 at S4, and 1 more for each point above,
      up to -6.
  - id: instant-death
    title: Instant Death
    section: At the table
    keywords: [instant kill, double, multiple wounds, one shot]
    text: >-
      A weapon whose Strength is at least twice the victim's Toughness takes it straight out of action if its saves
      fail, however many wounds it has left. Its roll to recover after the game is the usual one.
  - id: ap1
    title: AP1
    section: At the table
    keywords: [meltagun, armour piercing, 2D6]
    text: >-
      An AP1 weapon rolls two dice to wound and uses the better one. Its shots also worsen the armour save by 6.
  - id: behind-an-obstacle
    title: Behind An Obstacle
    section: At the table
    keywords: [wall, barricade, fence, cover, defended, assault, melee]
    text: >-
      A model that charges an enemy behind an obstacle needs 6s to hit in the first round, unless that enemy was already
      engaged. A Large Target reaches over, and hits as usual.
  - id: high-to-hit-rolls
    title: High To-Hit Rolls
    section: At the table
    keywords: [seven, 7+, more than 6, impossible, shooting]
    text: >-
      When modifiers push a shot past 6 to hit, roll a 6 and then roll again. The second die needs 4+ for a 7, 5+ for an
      8, and 6 for a 9. A shot that needs 10 cannot hit.
  - id: close-range
    title: Close Range
    section: At the table
    aliases: [Long range]
    keywords: [short range, penalty, modifier, distance]
    text: >-
      A weapon with a range of 12" or less, such as a pistol, shotgun or meltagun, never suffers for long range. Any
      other is at -1 to hit beyond half of its range.
  - id: multiple-shots
    title: Multiple Shots
    section: At the table
    keywords: [split fire, different targets, spread]
    text: >-
      All of a weapon's shots go at one target and are resolved together, unless its rules say otherwise.
  - id: line-of-sight
    title: Line Of Sight
    section: At the table
    keywords: [LOS, forest, trees, jungle, ruins, visible, shoot into]
    text: >-
      Sight reaches only 2" into woods and the like, or under a roof. Wholly open sides or a large gap lift that limit.
      Settle which terrain this covers before you start.
  - id: sniping-at-vehicles
    title: Sniper weapons against a Vehicle
    section: At the table
    keywords: [Light Walker, Weapon Platform, needle pistol, hurt]
    text: >-
      A Sniper weapon wounds a Vehicle on a 6, and other Strength X weapons cannot wound one. That is our reading of a
      contradiction: the Sniper rule allows the 6, while the Vehicle rule lists sniper rifles among the weapons that do
      nothing.
  - id: weapon-profiles
    title: Reading a weapon's profile
    section: At the table
    keywords: [statline, stats, rate of fire, gun]
    text: >-
      A profile gives range, Strength, AP and then rules, where a number is the shots each turn. So a Heavy Stubber's
      36", S4, AP6, Heavy 3 is three shots under the Heavy rule. That rule goes by the profile: a weapon from the Heavy
      list need not have it.
  - id: riding-mounts
    title: Mounts
    section: At the table
    keywords: [horse, steed, cavalry, beast, armor]
    text: >-
      Any race can ride, by Mordheim's rules for mounted models. A Mount improves the rider's armour save by 1, and a
      Monstrous Mount by 2. Neither will carry a model in Power, Mega or Exarch Armour.
    rulings: [W27]
  - id: riding-bikes
    title: Bikes
    section: At the table
    keywords: [biker, motorcycle, steal, capture, jump, get off]
    text: >-
      A Bike is a mount that improves its rider's armour save by 1, attacks only when charging, and cannot cross
      obstacles or difficult terrain. It cannot be led, so mark where its rider leaves it. There it can be attacked and
      destroyed, or ridden off by a Hero of either side. An enemy who has it when the game ends adds it to their stash.
    rulings: [W27]
