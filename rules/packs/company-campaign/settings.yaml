# What a club may set otherwise. The first reading of each is the one that the rest of the pack follows.
settings:
  - id: starting-funds
    name: Starting funds
    topic: Companies
    text: What a new company may spend.
    figure: {path: ruleset.starting_funds, most: 10000, unit: REQ, unit_apart: true}
  - id: least-models
    name: Fewest infantry in a new company
    topic: Companies
    text: The Champion is one of them. Set 4 for three beside him.
    rulings: [C1]
    figure: {path: ruleset.min_models, least: 1, most: 10}
  - id: most-models
    name: Most infantry
    topic: Companies
    text: Vehicles do not count.
    figure: {path: factions.*.max_models, least: 3, most: 100, unset: No limit}
  - id: founding-transport
    name: A new company's transport
    topic: Companies
    rulings: [C1]
    readings:
      - {id: extra-crew, name: "Needed, with any crew on top of the fewest infantry"}
      - id: own-crew
        name: Needed, and the same infantry may crew it
        edits: [{path: ruleset.crew_on_top, value: false}]
      - {id: none, name: Not needed, edits: [{path: ruleset.needs_transport, value: false}]}
  - id: sergeant-limit
    name: Sergeants for every 10 models
    topic: Companies
    rulings: [C6]
    readings:
      - {id: full, name: "Each full 10, so the first is hired at 20 models"}
      - id: started
        name: Each 10 begun, so the first is hired at 11 models
        edits: [{path: ruleset.quotas.sergeants.round_up, value: true}]
  - id: champion-prestige
    name: Prestige for each further Champion
    topic: Companies
    text: A lost Champion can always be replaced.
    rulings: [C7]
    figure: {path: ruleset.quotas.champions.every, least: 1, most: 200}
  - id: most-champions
    name: Most Champions
    topic: Companies
    text: Set 1 for a new Champion only when the last one dies.
    rulings: [C7]
    figure: {path: ruleset.roles.champions.most, least: 1, most: 10, unset: As many as prestige allows}

  - id: free-weapon
    name: A recruit's free weapon
    topic: Wargear
    rulings: [C5]
    readings:
      - {id: knife, name: A combat knife}
      - id: chainsword
        name: A chainsword too
        edits:
          - path: ruleset.rules
            append: true
            value:
              - name: Free chainsword
                effects: [{kind: issue, item: chainsword, replaces: {tags: [chainsword]}, who: [marine], unless: [centurion]}]
  - id: carrying-limit
    name: Weapons that a marine carries
    topic: Wargear
    rulings: [C11]
    readings:
      - {id: one-of-each, name: "One main gun, one pistol and one melee weapon"}
      - id: any
        name: Any number
        edits:
          - path: ruleset.rules.what-a-marine-carries.effects
            value:
              - {kind: limit, items: {tags: [armour]}, most: 1}
              - {kind: limit, items: {tags: [jump]}, most: 1}
              - {kind: supplant, items: {tags: [jump]}}
  - id: bound-gear
    name: Bought wargear
    topic: Wargear
    text: Either way it is lost with a dead owner, and Terminator Armour and mastery stay with theirs.
    rulings: [C13]
    readings:
      - {id: bound, name: Stays with its owner for good}
      - id: loose
        name: May be handed on, stored or sold
        edits:
          - {path: ruleset.lists.*.bound, value: false}
          - {path: items.terminator-armour.bound, value: true}
          - {path: items.mastery-level-2.bound, value: true}
          - {path: traits.trading.text, value: "Between battles, everything is on sale. Wargear can be handed on or sold."}
          - {path: traits.carrying-equipment.text, value: A marine takes what his lists allow.}
  - id: resale
    name: Resale price
    topic: Wargear
    text: The share of its price that wargear sells for, rounded down. It matters only if wargear may be sold.
    rulings: [C13]
    figure: {path: tables.resale_percent, most: 100, unit: "%"}

  - id: advance-bonus
    name: The +1 on the advance table
    topic: Experience and injuries
    rulings: [C20]
    readings:
      - {id: once, name: Only on entering 31 and 55 EXP}
      - id: lasting
        name: On every roll from 31 EXP
        edits:
          - path: tables.advances.troop.bonuses
            append: true
            value: [{at: 41, by: 1}, {at: 71, by: 1}, {at: 86, by: 1}, {at: 101, by: 1}, {at: 121, by: 1}, {at: 136, by: 1},
                    {at: 151, by: 1}, {at: 171, by: 1}, {at: 191, by: 1}, {at: 216, by: 1}, {at: 251, by: 1}]
  - id: champion-pairs
    name: A pair of stats on the Champion table
    topic: Experience and injuries
    rulings: [C21]
    readings:
      - {id: picked, name: The player picks one}
      - {id: rolled, name: A D6 picks one, edits: [{path: tables.advances.champion.rows.*.player_picks, value: false}]}
  - id: lost-legs
    name: Loss of leg
    topic: Experience and injuries
    text: The table puts it on 18 and 19, which a D66 cannot roll. The book has leg implants, so it is meant to happen.
    rulings: [C25]
    readings:
      - {id: never, name: "As printed, so it never happens"}
      - id: split
        name: "On 16 or 17 roll a D6: an arm on 1 to 3, a leg on 4 to 6"
        edits:
          - path: tables.injuries.serious.rows.1
            value:
              up_to: 17
              name: "Grievous Wound: loss of limb"
              text: A D6 takes an arm on 1 to 3, or a leg on 4 to 6.
              then:
                - {up_to: 3, name: Loss of arm, injury: loss-of-arm}
                - {up_to: 6, name: Loss of leg, injury: loss-of-leg}
  - id: apothecary-shift
    name: The Apothecary's 1
    topic: Experience and injuries
    rulings: [C26]
    readings:
      - {id: arithmetic, name: "Is added or taken away, so 26 can become 27"}
      - id: results
        name: Moves to the next number that a D66 can roll, so 26 can become 31
        edits: [{path: tables.shift_by_results, value: true}]
  - id: fatal-wounds
    name: A Grievous Wound kills
    topic: Experience and injuries
    rulings: [C27]
    readings:
      - {id: untreated, name: A model that still has an untreated one}
      - id: in-a-row
        name: A model that took one in the company's last battle
        edits:
          - {path: injuries.*.fatal_after, value: [fresh-wound, internal-damage]}
          - path: injuries
            append: true
            value:
              - id: fresh-wound
                name: Fresh wound
                text: A Grievous Wound in the company's next battle kills. After that battle it heals.
                rulings: [C27]
                grievous: true
                passing: true
          - {path: injuries.loss-of-arm.brings, value: fresh-wound}
          - {path: injuries.loss-of-leg.brings, value: fresh-wound}
          - {path: injuries.loss-of-eye.brings, value: fresh-wound}
          - {path: injuries.loss-of-arm.text, value: "T -1, and no dual weapons."}
          - {path: injuries.loss-of-leg.text, value: 'I -1, and moves 3" less.'}
          - {path: injuries.loss-of-eye.text, value: BS -1.}
      - id: after-arm
        name: A model with an untreated loss of arm, or Internal Damage
        edits:
          - {path: injuries.*.fatal_after, value: [loss-of-arm, internal-damage]}
          - {path: injuries.loss-of-leg.text, value: 'I -1, and moves 3" less.'}
          - {path: injuries.loss-of-eye.text, value: BS -1.}
  - id: internal-damage
    name: Internal Damage, on 31 to 35
    topic: Experience and injuries
    rulings: [C28]
    readings:
      - {id: passing, name: "Changes no stat, and counts as a Grievous Wound for one battle"}
      - id: random
        name: Is one of the three Grievous Wounds, by a D6
        edits:
          - path: tables.injuries.serious.rows.5
            value:
              up_to: 35
              name: Internal Damage
              text: A D6 takes an arm on 1 or 2, a leg on 3 or 4, or an eye on 5 or 6.
              then:
                - {up_to: 2, name: Loss of arm, injury: loss-of-arm}
                - {up_to: 4, name: Loss of leg, injury: loss-of-leg}
                - {up_to: 6, name: Loss of eye, injury: loss-of-eye}

  - id: income-percent
    name: Income multiplier
    topic: Requisition
    text: Scales all that a battle pays, rounded down, before upkeep.
    rulings: [C31]
    figure: {path: tables.income_percent, most: 1000, unit: "%"}
  - id: criterion-dice
    name: What a criterion pays
    topic: Requisition
    rulings: [C31]
    readings:
      - {id: each, name: 6 + D6 for each}
      - {id: flat, name: "6 for each, with one D6 for the battle", edits: [{path: tables.requisition.criteria.*.dice, value: 0}]}
  - id: gap-step
    name: Prestige gap for each extra die
    topic: Requisition
    text: The weaker company rolls these if it wins. Set 0 to play without them.
    rulings: [C31]
    figure: {path: tables.requisition.gap_step, most: 100}
  - id: gap-most
    name: Most dice for the prestige gap
    topic: Requisition
    rulings: [C31]
    figure: {path: tables.requisition.gap_most, most: 100, unset: No limit}
  - id: upkeep-basis
    name: Upkeep is a share of
    topic: Requisition
    text: It never takes more than the company has.
    rulings: [C33]
    readings:
      - {id: income, name: This battle's income}
      - {id: treasury, name: "The treasury, with that income in it", edits: [{path: tables.upkeep_of, value: treasury}]}
      - {id: cost, name: "The price of its models, wargear and base", edits: [{path: tables.upkeep_of, value: cost}]}

  - id: repair-rolls
    name: Repair rolls
    topic: Base and vehicles
    rulings: [C35]
    readings:
      - {id: manufactorum, name: Need a Manufactorum}
      - id: always
        name: Are made for every company
        edits:
          - {path: ruleset.rules, append: true, value: [{name: Field repairs, effects: [{kind: workshop}]}]}
          - {path: traits.repairs.text, value: A vehicle keeps its damage until a roll after a battle mends it.}
  - id: repair-price
    name: Price of a repair
    topic: Base and vehicles
    text: Mends one hull point and one other damage, with or without a Manufactorum.
    rulings: [C35]
    figure: {path: traits.hull.effects.hull.price, most: 100, unit: REQ, unit_apart: true, unset: Repairs cannot be bought}
  - id: rebuild-percent
    name: Price of rebuilding
    topic: Base and vehicles
    text: The share of its price that it takes to rebuild what was destroyed.
    rulings: [C37]
    figure: {path: tables.rebuild_percent, most: 100, unit: "%"}
  - id: rebuild-rounding
    name: Rounding the price of rebuilding
    topic: Base and vehicles
    rulings: [C37]
    readings:
      - {id: up, name: "Up, so half of 33 is 17"}
      - {id: down, name: "Down, so half of 33 is 16", edits: [{path: tables.rebuild_round_up, value: false}]}
  - id: most-buildings
    name: Most of each building
    topic: Base and vehicles
    text: A second adds prestige and stands in for a ruin. Its other benefits do not add up.
    rulings: [C37]
    figure: {path: ruleset.asset_lists.buildings.limit, least: 1, most: 10}
