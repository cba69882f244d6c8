# What a club may set otherwise. The first reading of each is the one that the rest of the pack follows.
settings:
  - id: starting-funds
    name: Starting funds
    topic: Squads
    text: What a new squad may spend.
    figure: {path: ruleset.starting_funds, most: 100000, unit: cr}
  - id: least-models
    name: Fewest models
    topic: Squads
    text: Mercenaries do not count.
    figure: {path: ruleset.min_models, least: 1, most: 10}
  - id: most-models
    name: Most models
    topic: Squads
    text: One limit for every faction. Mercenaries do not count.
    figure: {path: factions.*.max_models, least: 3, most: 50, unset: "Each faction's own, from 10 to 20"}
  - id: least-troops
    name: Fewest Troops
    topic: Squads
    text: A squad that has fewer buys nothing else until it has made them up.
    rulings: [W15]
    figure: {path: ruleset.roles.troops.least, most: 9}
  - id: minimums
    name: When the minimums apply
    topic: Squads
    text: The fewest models and Troops, and having a Leader.
    rulings: [W15]
    readings:
      - {id: always, name: All campaign}
      - {id: founding, name: Only to a new squad, edits: [{path: ruleset.minimums_last, value: false}]}
  - id: most-heavies
    name: Most Heavy choices
    topic: Squads
    text: Each unit's own limit still applies.
    rulings: [W14]
    figure: {path: ruleset.roles.heavy.most, most: 4}
  - id: most-elites
    name: Most Elite choices
    topic: Squads
    text: Each unit's own limit still applies, and Harlequins keep their four.
    rulings: [W14]
    figure: {path: ruleset.roles.elite.most, most: 4}
  - id: most-recruits
    name: Most Recruit choices
    topic: Squads
    text: Each unit's own limit still applies, and Harlequins have none.
    rulings: [W14]
    figure: {path: ruleset.roles.recruit.most, most: 4}
  - id: group-size
    name: Largest group of Troops
    topic: Squads
    text: The models of a group share their weapons, XP and advances.
    rulings: [W16]
    figure: {path: ruleset.roles.troops.group, least: 1, most: 20}
  - id: restricted-units
    name: Restricted units
    topic: Squads
    rulings: [W18]
    readings:
      - {id: after-a-game, name: Hired once the squad has fought}
      - {id: from-the-start, name: Open to a new squad, edits: [{path: units.*.restricted, value: false}]}
  - id: pair-limit
    name: The limit of 0-2 on Hounds and Drones
    topic: Squads
    text: Two of these models share one choice.
    rulings: [W13]
    readings:
      - {id: choices, name: "Counts choices, so four models"}
      - id: models
        name: Counts models, so two
        edits:
          - {path: units.chaos-chaos-hound.limit, value: 1}
          - {path: units.kroot-kroot-hound.limit, value: 1}
          - {path: units.tau-drone.limit, value: 1}
  - id: pair-price
    name: The price of Hounds and Drones
    topic: Squads
    rulings: [W13]
    readings:
      - {id: model, name: Buys one model}
      - id: pair
        name: Buys a pair, so each costs half
        edits:
          - {path: units.chaos-chaos-hound.cost, value: 25}
          - {path: units.kroot-kroot-hound.cost, value: 25}
          - {path: units.tau-drone.cost, value: 20}

  - id: rare-items
    name: Rare items
    topic: Equipment
    rulings: [W3]
    readings:
      - {id: free-at-first, name: "A new squad buys them freely, and later they must be found"}
      - id: always-found
        name: They must always be found, so a new squad has none
        edits: [{path: ruleset.founds_with_rare, value: false}]
      - id: never-found
        name: They are always on sale
        edits:
          - path: ruleset.rules
            append: true
            value: [{name: Nothing is rare, effects: [{kind: make-common, items: {}}]}]
  - id: resale
    name: Resale price
    topic: Equipment
    text: The share of its list price that an item sells for, rounded down.
    rulings: [W4]
    figure: {path: tables.resale_percent, most: 100, unit: "%"}
  - id: free-knife
    name: The free Knife
    topic: Equipment
    rulings: [W20]
    readings:
      - {id: no-hand, name: Takes no hand}
      - id: one-hand
        name: Takes a hand, unless the model has a two-handed weapon
        edits:
          - {path: ruleset.free_item_hand, value: true}
          - {path: items.general-knife.text, value: "A model's first is free. It takes a hand, except beside a two-handed weapon."}
  - id: special-rifles
    name: Bolters, Storm Bolters and Hellguns listed as Special
    topic: Equipment
    text: Other armouries list the same guns as Basic.
    rulings: [W20]
    readings:
      - {id: two-handed, name: Take both hands}
      - id: basic
        name: Leave a hand free, as a Basic weapon does
        edits:
          - {path: items.chaos-bolter.hands, value: basic}
          - {path: items.cult-bolter.hands, value: basic}
          - {path: items.cult-hellgun.hands, value: basic}
          - {path: items.guard-hellgun.hands, value: basic}
          - {path: items.mechanicus-storm-bolter.hands, value: basic}
          - {path: items.sisters-storm-bolter.hands, value: basic}
  - id: grenadiers
    name: Who takes grenades
    topic: Equipment
    rulings: [W21]
    readings:
      - {id: heroes, name: Heroes who may take wargear}
      - id: troops
        name: Troops as well
        edits:
          - {path: ruleset.lists.grenades.heroes_only, value: false}
          - path: ruleset.rules
            append: true
            value: [{name: Grenades for Troops, effects: [{kind: open-list, list: grenades, who: [troops]}]}]
  - id: grenade-supply
    name: How long grenades last
    topic: Equipment
    rulings: [W21]
    readings:
      - {id: one-game, name: One game}
      - {id: for-good, name: "For good, like other wargear", edits: [{path: ruleset.lists.grenades.lasts, value: ~}]}
  - id: mastercrafted
    name: Price of a Mastercrafted weapon
    topic: Equipment
    rulings: [W23]
    readings:
      - {id: total, name: Three times its list price in all}
      - {id: surcharge, name: Three times its list price on top, edits: [{path: upgrades.mastercrafted.percent, value: 400}]}
  - id: wargear-copies
    name: Copies of one piece of wargear
    topic: Equipment
    text: How many one model may have. Their bonuses add up. It still has one suit of armour and one ride.
    rulings: [W25]
    figure: {path: ruleset.lists.wargear.per_model, least: 1, most: 9}
  - id: weapons-expert
    name: Weapons Expert and leader-only weapons
    topic: Equipment
    rulings: [W40]
    readings:
      - {id: open, name: The skill opens them}
      - id: closed
        name: They stay the Leader's
        edits:
          - {path: skills.weapons-expert.effects.leader-gear.who, value: [leader]}
          - path: skills.weapons-expert.text
            value: >-
              May buy any weapon in the squad's armouries, and use any that the squad gets from other factions. Heavy
              and leader-only weapons are the exception, and a mercenary's equipment stays fixed.

  - id: xp-value
    name: What one XP is worth
    topic: Rating
    text: It adds this to the rating, and to the price of a recruit for an experienced group.
    rulings: [W6, W16]
    figure: {path: tables.experience.value, most: 20, unit: cr}
  - id: rated-xp
    name: Which XP is rated
    topic: Rating
    rulings: [W6]
    readings:
      - {id: all, name: "All of it, starting XP included"}
      - {id: earned, name: Only what was earned in games, edits: [{path: tables.rating.starting_xp, value: false}]}
  - id: rated-reserves
    name: The stash and unspent credits
    topic: Rating
    rulings: [W6]
    readings:
      - {id: neither, name: Neither is rated}
      - {id: stash, name: The stash is rated, edits: [{path: tables.rating.stash, value: true}]}
      - id: both
        name: Both are rated
        edits: [{path: tables.rating.stash, value: true}, {path: tables.rating.funds, value: true}]
  - id: rated-absentees
    name: Captives, and models who must miss the game
    topic: Rating
    rulings: [W6]
    readings:
      - {id: counted, name: Are rated}
      - {id: left-out, name: Are left out, edits: [{path: tables.rating.absent, value: false}]}

  - id: underdog-step
    name: Underdog step
    topic: Experience and injuries
    text: The difference in rating that earns each survivor of the weaker squad 1 XP.
    rulings: [W7]
    figure: {path: tables.experience.underdog_step, least: 1, most: 1000}
  - id: underdog-most
    name: Most underdog XP
    topic: Experience and injuries
    text: Set 0 to play without the bonus.
    rulings: [W7]
    figure: {path: tables.experience.underdog_most, most: 20, unit: XP, unit_apart: true}
  - id: underdog-rounding
    name: Which underdog steps count
    topic: Experience and injuries
    rulings: [W7]
    readings:
      - {id: full, name: Only full ones}
      - {id: started, name: Each one begun, edits: [{path: tables.experience.underdog_round_up, value: true}]}
  - id: lads-got-talent
    name: A group's advance roll of 10 to 12
    topic: Experience and injuries
    text: The Lad's Got Talent.
    rulings: [W19]
    readings:
      - {id: reroll, name: Is rolled again}
      - {id: lost, name: Gives nothing, edits: [{path: tables.advances.group.rows.5.nothing, value: true}]}
      - id: any-stat
        name: Raises any stat that the player picks
        edits:
          - {path: tables.advances.group.rows.5.stats, value: [M, WS, BS, S, T, W, I, A, Ld]}
          - {path: tables.advances.group.rows.5.player_picks, value: true}
  - id: veteran-pool
    name: Recruits for experienced groups
    topic: Experience and injuries
    rulings: [W16]
    readings:
      - {id: pool, name: Limited by a 2D6 pool of XP after each game}
      - {id: free, name: No limit, edits: [{path: tables.veteran_dice, value: 0}]}
  - id: beast-injuries
    name: Injuries to Heroes that gain no XP
    topic: Experience and injuries
    text: Beasts, Drones and Praetorians. They explore either way.
    rulings: [W8]
    readings:
      - {id: hero, name: "A D66, like other Heroes"}
      - {id: group, name: "A D6, like Troops", edits: [{path: ruleset.roles.*.injuries_without_xp, value: group}]}
  - id: captive-price
    name: Price of a sold captive
    topic: Experience and injuries
    text: It is multiplied by a D6.
    rulings: [W35]
    figure: {path: tables.captive_price, most: 100, unit: cr}

  - id: income-percent
    name: Income multiplier
    topic: Exploration and income
    text: What shards sell for, as a share of the income table's figure.
    rulings: [W12]
    figure: {path: tables.income_percent, most: 1000, unit: "%"}
  - id: income-size
    name: The squad's size, for income
    topic: Exploration and income
    text: A smaller squad gets more for its shards.
    rulings: [W12]
    readings:
      - {id: models, name: "Its own models, Gretchin as whole ones"}
      - {id: size, name: "Its own models, Gretchin as halves, rounded up", edits: [{path: tables.mouths, value: size}]}
      - {id: with-hired, name: "Every model, mercenaries included", edits: [{path: tables.mouths, value: with-hired}]}
  - id: keeping-shards
    name: Shards
    topic: Exploration and income
    rulings: [W12]
    readings:
      - {id: kept, name: May be kept for a later sale}
      - {id: sold, name: Are all sold at once, edits: [{path: tables.keeps_shards, value: false}]}
  - id: dice-kept
    name: Exploration dice kept
    topic: Exploration and income
    text: However many are rolled, only this many count.
    rulings: [W9]
    figure: {path: tables.exploration.keep, least: 1, most: 8}
  - id: winner-dice
    name: Exploration dice for winning
    topic: Exploration and income
    rulings: [W9]
    figure: {path: tables.exploration.winner_dice, most: 3}
  - id: leader-dice
    name: The starting Leader's exploration dice
    topic: Exploration and income
    rulings: [W10]
    readings:
      - {id: one, name: "One, like any Hero"}
      - {id: two, name: "Two, and an heir has one", edits: [{path: tables.leader_dice, value: 1}]}
  - id: multiples
    name: Exploration dice that match
    topic: Exploration and income
    rulings: [W11]
    readings:
      - {id: dice, name: Add 1 for each die}
      - {id: sets, name: Add 1 for each set, edits: [{path: tables.multiples, value: sets}]}
      - {id: none, name: Add nothing, edits: [{path: tables.multiples, value: none}]}

  - id: mercenary-bans
    name: Mercenaries for Harlequins, Kroot and Orks
    topic: Factions
    text: Some mercenaries will join any squad, but these factions have bans of their own.
    rulings: [H1]
    readings:
      - {id: both, name: The faction's ban holds}
      - id: mercenary
        name: Only the mercenary's terms count
        edits:
          - {path: factions.harlequin-troupe.rules.the-great-dance.effects.bar-units.units.unless, value: [mercenary]}
          - path: factions.harlequin-troupe.rules.the-great-dance.text
            value: "Buys nothing that gives an armour save: no armour, shield, mount or bike."
          - {path: factions.kroot-mercenaries.rules.eaters-of-the-dead.effects, value: []}
          - {path: factions.kroot-mercenaries.rules.eaters-of-the-dead.text, value: A house rule lifts their ban on mercenaries.}
          - {path: factions.orks.rules.bad-reputation.effects, value: []}
          - {path: factions.orks.rules.bad-reputation.text, value: A house rule lifts their ban on mercenaries.}
  - id: eldar-terms
    name: Eldar, in a mercenary's terms
    topic: Factions
    rulings: [H1]
    readings:
      - {id: craftworld, name: Leaves out the Dark Eldar}
      - id: dark-eldar
        name: Includes them, so they hire a Ranger and no Space Marine
        edits:
          - {path: units.eldar-ranger.hired_by, append: true, value: [dark-eldar]}
          - {path: units.space-marine.refuses, append: true, value: [dark-eldar]}
  - id: extra-arm
    name: The Extra Arm mutation
    topic: Factions
    rulings: [F7]
    readings:
      - {id: hand, name: Holds one more weapon}
      - id: attack
        name: Holds one more weapon, and adds 1 to A
        edits:
          - {path: items.chaos-extra-arm.effects, append: true, value: [{kind: stat, stat: A, by: 1}]}
          - {path: items.chaos-extra-arm.text, value: "A +1, and holds one more one-handed weapon."}
  - id: dark-eldar-blades
    name: General Close Combat weapons for Dark Eldar
    topic: Factions
    rulings: [F10]
    readings:
      - {id: allowed, name: Allowed}
      - id: barred
        name: Barred, all but the Knife
        edits:
          - path: factions.dark-eldar.rules
            append: true
            value:
              - name: Disdain for common blades
                text: Takes no Close Combat weapon from the General Armoury but a Knife.
                effects: [{kind: bar, items: {tags: [close-combat], unless: [general-knife], armoury: [general]}}]
  - id: heavy-infantry
    name: Carapace Armour for Heavy Infantry Heroes
    topic: Factions
    rulings: [F20]
    readings:
      - {id: bought, name: They must buy it}
      - id: free
        name: It comes free
        edits:
          - path: factions.imperial-guard.options.0.options.guard-heavy-infantry.effects
            append: true
            value: [{kind: price, items: {tags: [general-carapace-armour]}, percent: 0, who: [hero]}]
          - path: factions.imperial-guard.options.0.options.guard-heavy-infantry.text
            value: Troops come in Carapace Armour for 10cr more each. Every Hero must take it, free, and keeps it for good.
  - id: kroot-roles
    name: Kroot Hunters and Vultures
    topic: Factions
    text: The book gives each both roles, in different places.
    rulings: [F25]
    readings:
      - {id: entries, name: "Hunters are Elites, and Vultures Heavies"}
      - id: swapped
        name: Hunters are Heavies, and Vultures Elites
        edits: [{path: units.kroot-hunter.role, value: heavy}, {path: units.kroot-vulture.role, value: elite}]
  - id: carnivore-wargear
    name: Wargear for Kroot Carnivores
    topic: Factions
    rulings: [F26]
    readings:
      - {id: allowed, name: Allowed}
      - id: barred
        name: Barred, as for other Troops
        edits: [{path: units.kroot-carnivore.lists, value: [basic, pistol, close-combat]}]
