tables:
  credit: >-
    World in Arms builds on Mordheim, by Games Workshop, and does not print these tables. Their figures are
    Mordheim's, with the changes that World in Arms makes.
  explained_by: {injuries: serious-injuries, advances: advances, exploration: exploration, income: income}

  maximums:
    human: {M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 3, Ld: 10}
    eldar: {M: 5, WS: 7, BS: 7, S: 4, T: 4, W: 3, I: 7, A: 3, Ld: 10}
    kroot: {M: 5, WS: 7, BS: 6, S: 5, T: 4, W: 3, I: 6, A: 3, Ld: 9}
    ogryn: {M: 6, WS: 7, BS: 6, S: 6, T: 5, W: 3, I: 6, A: 4, Ld: 9}
    ork: {M: 4, WS: 7, BS: 5, S: 5, T: 5, W: 3, I: 5, A: 3, Ld: 9}
    tau: {M: 4, WS: 5, BS: 6, S: 4, T: 4, W: 3, I: 5, A: 3, Ld: 10}
    vespid: {M: 4, WS: 6, BS: 6, S: 4, T: 5, W: 3, I: 8, A: 3, Ld: 9}
    unlimited: {M: 10, WS: 10, BS: 10, S: 10, T: 10, W: 10, I: 10, A: 10, Ld: 10} # F8
  minimums: {M: 1, WS: 1, BS: 0, S: 1, T: 1, W: 1, I: 1, A: 1, Ld: 1}

  tracks:
    hero: [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]
    group: [2, 5, 9, 14]
  experience: {survival: 1, leading: 1, kill: 1, objective: 1, underdog_step: 100, underdog_most: 5, value: 2}
  rating: {price: true}

  injuries:
    hero:
      dice: D66
      rows:
        - {up_to: 15, name: Dead, result: dead}
        - {up_to: 21, name: Multiple Injuries, result: multiple}
        - {up_to: 22, name: Leg Wound, injury: leg-wound}
        - up_to: 23
          name: Arm Wound
          then:
            - {up_to: 1, name: Lost Arm, injury: lost-arm}
            - {up_to: 6, name: A light wound, misses: 1}
        - up_to: 24
          name: Madness
          then:
            - {up_to: 3, name: Stupidity, injury: stupidity}
            - {up_to: 6, name: Frenzy, injury: frenzy}
        - up_to: 25
          name: Smashed Leg
          then:
            - {up_to: 1, name: Lamed, injury: smashed-leg}
            - {up_to: 6, name: A clean break, misses: 1}
        - {up_to: 26, name: Chest Wound, injury: chest-wound}
        - {up_to: 31, name: Blinded in One Eye, injury: blinded-in-one-eye}
        - {up_to: 32, name: Old Battle Wound, injury: old-battle-wound}
        - {up_to: 33, name: Nervous Condition, injury: nervous-condition}
        - {up_to: 34, name: Hand Injury, injury: hand-injury}
        - {up_to: 35, name: Deep Wound, misses_d3: true}
        - {up_to: 36, name: Robbed, result: robbed}
        - {up_to: 55, name: Full Recovery}
        - up_to: 56
          name: Bitter Enmity
          then:
            - {up_to: 3, name: Bitter Enmity (attacker), injury: hates-attacker}
            - {up_to: 4, name: Bitter Enmity (Leader), injury: hates-leader}
            - {up_to: 5, name: Bitter Enmity (squad), injury: hates-squad}
            - {up_to: 6, name: Bitter Enmity (faction), injury: hates-faction}
        - {up_to: 61, name: Captured, result: captured}
        - {up_to: 63, name: Hardened, injury: hardened}
        - {up_to: 64, name: Horrible Scars, injury: horrible-scars}
        - {up_to: 65, name: Sold to the Pits, result: pit}
        - {up_to: 66, name: Survives Against the Odds, xp: 1}
    group:
      dice: D6
      rows:
        - {up_to: 2, name: Dead, result: dead}
        - {up_to: 6, name: Recovers}

  advances:
    hero:
      rows:
        - {up_to: 5, skill: true}
        - {up_to: 6, stats: [S, A]}
        - {up_to: 7, stats: [WS, BS], player_picks: true}
        - {up_to: 8, stats: [I, Ld]}
        - {up_to: 9, stats: [W, T]}
        - {up_to: 12, skill: true}
    group:
      per_stat: 1
      rows:
        - {up_to: 4, stats: [I]}
        - {up_to: 5, stats: [S]}
        - {up_to: 7, stats: [WS, BS], player_picks: true}
        - {up_to: 8, stats: [A]}
        - {up_to: 9, stats: [Ld]}
        - {up_to: 12} # W19

  exploration:
    keep: 6
    winner_dice: 1
    rows:
      - {up_to: 5, shards: 1}
      - {up_to: 11, shards: 2}
      - {up_to: 17, shards: 3}
      - {up_to: 24, shards: 4}
      - {up_to: 30, shards: 5}
      - {up_to: 35, shards: 6}
      - {up_to: 42, shards: 7}

  income_percent: 200
  income:
    rows:
      - {up_to: 3, pays: [45, 60, 75, 90, 110, 120, 145, 155]}
      - {up_to: 6, pays: [40, 55, 70, 80, 100, 110, 130, 140]}
      - {up_to: 9, pays: [35, 50, 65, 70, 90, 100, 120, 130]}
      - {up_to: 12, pays: [30, 45, 60, 65, 80, 90, 110, 120]}
      - {up_to: 15, pays: [30, 40, 55, 60, 70, 80, 100, 110]}
      - {up_to: 20, pays: [25, 35, 50, 55, 65, 70, 90, 100]}

  pit_fight:
    text: Fight a Hunting Beast in close combat, rolling for who charges.
    prize: 50
    xp: 2
    loser_up_to: 35
    loser_loses: [weapon, grenades, body-armour, shield]
    losses: weapons and armour
  captive_price: 5
  captive_buyers: slavers
  ride_lost_up_to: 2
  veteran_dice: 2
  resale_percent: 50

injuries:
  - {id: leg-wound, name: Leg Wound, text: M -1., effects: [{kind: stat, stat: M, by: -1}]}
  - id: lost-arm
    name: Lost Arm
    aliases: [Arm Wound, Severe Arm Wound]
    text: Can use only a single one-handed weapon.
    effects: [{kind: hands, by: -1}]
  - {id: stupidity, name: Stupidity, text: Subject to Stupidity.}
  - {id: frenzy, name: Frenzy, text: Subject to Frenzy.}
  - {id: smashed-leg, name: Smashed Leg, text: "Cannot run, but may still charge."}
  - {id: chest-wound, name: Chest Wound, text: T -1., effects: [{kind: stat, stat: T, by: -1}]}
  - id: blinded-in-one-eye
    name: Blinded in One Eye
    text: BS -1. Losing the other eye means retirement.
    retires_at: 2
    effects: [{kind: stat, stat: BS, by: -1}]
  - id: old-battle-wound
    name: Old Battle Wound
    text: Rolls a D6 before each game, and sits it out on a 1.
    effects: [{kind: sit-out, up_to: 1}]
  - {id: nervous-condition, name: Nervous Condition, text: I -1., effects: [{kind: stat, stat: I, by: -1}]}
  - {id: hand-injury, name: Hand Injury, text: WS -1., effects: [{kind: stat, stat: WS, by: -1}]}
  - id: hates-attacker
    name: Bitter Enmity (attacker)
    aliases: [Bitter Enmity]
    curable: false
    text: Hates the model that took it out of action, or that squad's Leader if it was one of the Troops.
  - {id: hates-leader, name: Bitter Enmity (Leader), curable: false, text: Hates the Leader of the squad that took it out of action.}
  - {id: hates-squad, name: Bitter Enmity (squad), curable: false, text: Hates the squad that took it out of action.}
  - {id: hates-faction, name: Bitter Enmity (faction), curable: false, text: Hates every squad of the faction that took it out of action.}
  - {id: hardened, name: Hardened, curable: false, text: Immune to Fear.}
  - {id: horrible-scars, name: Horrible Scars, curable: false, text: Causes Fear.}
