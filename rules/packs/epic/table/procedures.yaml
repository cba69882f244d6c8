procedures:
  - id: purge-psyker
    name: Purge Psyker
    article: purge-psyker
    text: A Librarian's 2D6 against the D6 of a living psyker within 50 cm.
    reading: The Librarian dies if the target scores double or more. A smaller win for the target does nothing.
    inputs:
      - {id: shields, label: The target has shields, flag: true}
    steps:
      - id: aim
        button: Attack
        results:
          - {if: shields, then: shields}
          - then: attack
      - id: shields
        label: Shields stop it on 1-3
        dice: 1
        results:
          - {if: roll <= 3, outcome: Stopped by the shields}
          - {say: It passes the shields., then: attack}
      - id: attack
        label: Librarian
        dice: 2
        against: 1
        against_label: Target
        results:
          - {if: roll > against, outcome: The target is destroyed, say: "Scores {against}, and is destroyed."}
          - {if: roll == against, say: "Scores {against}. A tie, so both roll again.", again: true}
          - if: against >= 2 * roll
            outcome: The Librarian is destroyed
            say: Scores {against}, double or more. The Librarian is destroyed.
          - {outcome: No effect, say: "Scores {against}, and resists. Neither is harmed."}

  - id: destroy-daemon
    name: Destroy Daemon
    article: destroy-daemon
    text: A Librarian's 2D6 against the dice of a daemon or a spirit-driven machine within 25 cm.
    reading: The Librarian dies if the target scores double or more. A smaller win for the target does nothing.
    inputs:
      - id: strength
        label: Target
        default: 1
        options:
          - {name: Daemon stand or Chaos Android, value: 1}
          - {name: Wraithguard or Eldar Dreadnought, value: 2}
          - {name: Greater Daemon or Avatar, value: 3}
      - {id: shields, label: The target has shields, flag: true}
    steps:
      - id: aim
        button: Attack
        results:
          - {if: shields, then: shields}
          - then: attack
      - id: shields
        label: Shields stop it on 1-3
        dice: 1
        results:
          - {if: roll <= 3, outcome: Stopped by the shields}
          - {say: It passes the shields., then: attack}
      - id: attack
        label: Librarian
        dice: 2
        against: strength
        against_label: Target
        results:
          - {if: roll > against, outcome: The target is destroyed, say: "Scores {against}, and is destroyed."}
          - {if: roll == against, say: "Scores {against}. A tie, so both roll again.", again: true}
          - if: against >= 2 * roll
            outcome: The Librarian is destroyed
            say: Scores {against}, double or more. The Librarian is destroyed.
          - {outcome: No effect, say: "Scores {against}, and resists. Neither is harmed."}

  - id: mind-blast
    name: Mind Blast
    article: mind-blast
    text: A Librarian strikes a mind within 25 cm. It does nothing to robots, or to the targets of Destroy Daemon.
    inputs:
      - {id: shields, label: The target has shields, flag: true}
    steps:
      - id: aim
        button: Attack
        results:
          - {if: shields, then: shields}
          - then: attack
      - id: shields
        label: Shields stop it on 1-3
        dice: 1
        results:
          - {if: roll <= 3, outcome: Stopped by the shields}
          - {say: It passes the shields., then: attack}
      - id: attack
        label: Destroys on 4+
        dice: 1
        results:
          - {if: roll >= 4, outcome: The target is destroyed}
          - outcome: No effect

  - id: deathstrike-flight
    name: Deathstrike flight
    article: deathstrike-tactical-missile-launchers
    text: The missile flies D6 x 10 cm a turn, until it is set off, shot down or out of fuel.
    reading: The last D6 x 10 cm of a missile that has run dry replaces that turn's 60 cm.
    leads_to: [barrage-missile, harpoon, warp-missile]
    steps:
      - id: launch
        label: Launch
        button: Launch
        dice: 1
        let: {flown: roll * 10}
        results:
          - {outcome: "Flies {flown} cm", then: aloft}
      - id: aloft
        label: In flight, after {flown} cm
        later: Fly on in your next first fire phase, or detonate at any time.
        results:
          - {choice: Fly on, then: fly}
          - {choice: Detonate, outcome: It detonates}
          - {choice: Shot down, outcome: It is shot down}
      - id: fly
        label: Flight, out of fuel on a 6
        dice: 1
        results:
          - {if: roll == 6, say: It runs out of fuel., then: glide}
          - then: onward
            say: Flies {roll * 10} cm.
      - id: onward
        let: {flown: flown + roll * 10}
        results:
          - {outcome: "That makes {flown} cm in all", then: aloft}
      - id: glide
        label: Last glide
        button: Roll its last move
        dice: 1
        results:
          - outcome: Flies {roll * 10} cm more and detonates, {flown + roll * 10} cm in all

  - id: barrage-missile
    name: Barrage warhead
    article: barrage-missile
    text: One template under the missile and D6 more, each touching another. They hit with 8 barrage points, at -2 to saves.
    steps:
      - id: spread
        label: Extra templates
        button: Detonate
        dice: 1
        results:
          - outcome: "{roll + 1} templates in all"
            say: Place {roll + 1} templates in all. Each hits with 8 barrage points, at -2 to saves.

  - id: harpoon
    name: Harpoon warhead
    article: harpoon
    text: Strikes one target in its path, at -2 to the save. It can take over a Titan that has no shields left.
    inputs:
      - id: target
        label: Target
        options:
          - {name: No hit locations, value: 0}
          - {name: Titan with a void shield, value: 1}
          - {name: Titan with no shields, value: 2}
      - {id: save, label: Its save before the -2 (7 for none), least: 1, most: 7, default: 3}
    steps:
      - id: strike
        button: Strike
        results:
          - {if: target == 1, outcome: The Titan loses a void shield}
          - {if: save + 2 > 6, say: "At -2, it cannot save.", then: struck}
          - then: save
      - id: save
        label: Saves on {save + 2}+
        dice: 1
        results:
          - {if: roll >= save + 2, outcome: "Saved, with no effect"}
          - {say: The save fails., then: struck}
      - id: struck
        results:
          - {if: target == 0, outcome: The target is destroyed}
          - {outcome: The harpoon lodges in the Titan, then: control}
      - id: control
        label: The harpoon fails on a 1
        later: Roll in each orders phase.
        button: Roll for control
        dice: 1
        results:
          - {if: roll == 1, outcome: "The harpoon fails, and the Titan is free"}
          - {outcome: The missile's owner controls the Titan this turn, then: control}

  - id: warp-missile
    name: Warp warhead
    article: warp-missile
    text: Hits one target in its path, and allows no save.
    reading: Hit locations are rolled at the table, twice, on the target's own chart. Each one that is hit takes two damage rolls.
    inputs:
      - {id: locations, label: The target has hit locations, flag: true}
    steps:
      - id: strike
        button: Strike
        results:
          - {if: not locations, outcome: "The target is destroyed, with no save"}
          - {outcome: "It hits: roll for the location twice", then: located}
      - id: located
        label: How many of the two rolls hit a location?
        results:
          - {choice: Neither, outcome: No location is hit}
          - {choice: One, then: last}
          - {choice: Both, then: first}
      - id: first
        label: Damage to the first location
        dice: 2
        in_order: true
        results:
          - {say: "Read {roll // 6 + 1} and {roll % 6 + 1} on its damage table, with no save.", then: last}
      - id: last
        label: Damage to a location
        dice: 2
        in_order: true
        results:
          - outcome: Read {roll // 6 + 1} and {roll % 6 + 1} on its damage table, with no save

  - id: surfacing
    name: Tunneller surfacing
    article: hellbore-mole-and-termite
    text: Pick the spot first. A Hellbore, Mole or Termite comes up on a 2+, and may scatter.
    reading: >-
      A D6 stands for the scatter die, with 5 and 6 as its two hits. Two more give the arrow as a clock face, with 12
      pointing straight away from the table edge of the tunneller's side.
    leads_to: [undermining]
    inputs:
      - {id: seen, label: Its transport can be seen, flag: true, default: 1}
    steps:
      - id: dig
        label: Surfaces on 2+
        button: Surface
        dice: 1
        results:
          - {if: roll == 1, outcome: "Blocked by rock, and stays down this turn"}
          - {say: It breaks through., then: scatter}
      - id: scatter
        label: Scatter, a hit on 5+
        button: Roll for scatter
        dice: 1
        results:
          - {if: roll >= 5, outcome: Surfaces on the spot}
          - {say: A miss., then: distance}
      - id: distance
        label: Distance
        dice: 1
        let: {astray: roll * (10 - 5 * seen)}
        results:
          - {say: "{astray} cm.", then: direction}
      - id: direction
        label: Direction
        dice: 2
        in_order: true
        results:
          - outcome: Surfaces {astray} cm away
            say: Surfaces {astray} cm away, towards {roll % 12 + 1} o'clock.

  - id: undermining
    name: Tunneller and a building
    article: hellbore-mole-and-termite
    text: A tunneller comes up under a building, or drives through it. If the building falls, the tunneller must save.
    inputs:
      - id: armour
        label: Tunneller
        default: 3
        options: [{name: Hellbore, value: 2}, {name: Mole, value: 3}, {name: Termite, value: 4}]
      - {id: building, label: The building's basic save, least: 2, most: 6, default: 4}
    steps:
      - id: building
        label: The building saves on {building}+
        button: Roll for the building
        dice: 1
        results:
          - {if: roll >= building, outcome: The building stands}
          - {say: The building collapses., then: tunneller}
      - id: tunneller
        label: The tunneller saves on {armour}+
        button: Roll for the tunneller
        dice: 1
        results:
          - {if: roll >= armour, outcome: "The building falls, and the tunneller survives"}
          - outcome: The building falls, and the tunneller is destroyed

  - id: pod-opening
    name: Drop pod opening
    article: drop-pods
    text: A pod that has landed opens on a 3+. One that sticks tries again in every later orders phase.
    leads_to: [deathwind]
    steps:
      - id: open
        label: Opens on 3+
        button: Roll to open
        dice: 1
        results:
          - {if: roll >= 3, outcome: The pod opens}
          - {outcome: The pod stays shut, then: retry}
      - id: retry
        label: Opens on 3+
        later: Try again in the next orders phase.
        button: Roll to open
        dice: 1
        results:
          - {if: roll >= 3, outcome: The pod opens}
          - {outcome: The pod stays shut, then: retry}

  - id: deathwind
    name: Deathwind Pod
    article: deathwind-pod
    text: Fires once, at everything within 10 cm. It hits on 4+, with no save modifier.
    reading: Agree an order for the targets, such as nearest first. The dice fall in that order.
    inputs:
      - {id: targets, label: Targets, least: 1, most: 20, default: 1}
      - id: each
        label: Size
        default: 1
        options: [{name: Ordinary (one die each), value: 1}, {name: Titan or other large vehicle (three each), value: 3}]
    steps:
      - id: fire
        label: Hits on 4+
        button: Fire
        dice: targets * each
        count: die >= 4
        results:
          - {if: roll == 0, outcome: No hits}
          - {if: roll == 1, outcome: 1 hit}
          - outcome: "{roll} hits"

  - id: crater
    name: Mole Mortar crater
    article: mole-mortars
    text: A super-heavy target that survives a Mole Mortar hit may fall into the crater.
    steps:
      - id: fall
        label: Falls in on a 6
        button: Roll for the crater
        dice: 1
        results:
          - if: roll == 6
            outcome: Trapped in the crater
            say: It is trapped in the crater. It can fire, but not move.
            then: climb
          - outcome: Stays clear
      - id: climb
        label: Climbs out on 3+
        later: Roll when it next tries to move.
        button: Roll to climb out
        dice: 1
        results:
          - {if: roll >= 3, outcome: "Free, but cannot move this turn"}
          - {outcome: Still trapped, then: climb}
