procedures:
  - id: vehicle-damage
    name: Vehicle damage
    article: vehicle-table
    text: Where a glancing or penetrating hit lands, and what it does. Note lasting damage for the report.
    reading: >-
      A total below 1 counts as 1, and above 6 as 6. A 1 for the treads does nothing. With no extras, the roll for a
      weapon gets +2, and with no weapon either the engine is hit. Earlier engine damage adds to the engine's own roll.
    inputs:
      - {id: glancing, label: Hit, options: [{name: Penetrating, value: 0}, {name: Glancing, value: 1}]}
      - id: piercing
        label: AP
        options: [{name: 3 or worse, value: 0}, {name: "2", value: 1}, {name: "1", value: 2}]
      - {id: extras, label: Has extras (such as a dozer blade), flag: true}
      - {id: armed, label: Has a weapon, flag: true, default: 1}
      - {id: driver, label: Has a driver, flag: true, default: 1}
      - {id: passengers, label: Passengers, most: 18}
      - {id: worn, label: Earlier engine damage, most: 5}
    steps:
      - id: location
        label: Vehicle table
        button: Roll the location
        dice: 1
        let: {total: roll + piercing - glancing}
        results:
          - if: total <= 1
            outcome: Glances off
            say: "Total {total}: it glances off. A model directly behind the vehicle takes the wound."
          - {if: total == 2, say: "Total 2: extras.", then: fittings}
          - {if: total == 3, say: "Total 3: treads.", then: treads}
          - {if: total == 4, say: "Total 4: crew.", then: inside}
          - {if: total == 5, say: "Total 5: driver.", then: cab}
          - {say: "Total {total}: engines.", then: engines}

      - id: fittings
        results:
          - {if: extras, then: extras}
          - {if: armed, then: weapon}
          - {say: "With no extras or weapons, the engines take it.", then: engines}
      - id: extras
        label: Extras
        button: Roll for the extras
        dice: 1
        results:
          - {if: roll == 6 and armed, outcome: An extra and a weapon are destroyed}
          - {if: roll >= 4, outcome: An extra is destroyed}
          - outcome: No damage
      - id: weapon
        label: No extras, so a weapon is lost on 4+
        button: Roll for a weapon
        dice: 1
        results:
          - {if: roll + 2 >= 6, outcome: A weapon is destroyed}
          - outcome: No damage

      - id: treads
        label: Treads
        button: Roll for the treads
        dice: 1
        results:
          - {if: roll == 1, outcome: No damage}
          - if: roll <= 4
            outcome: Track damage
            say: "Track damage: it moves 1\" less, and is wrecked if that leaves 0."
          - {if: roll == 5, say: Blown axles., then: swerve}
          - outcome: "Tread shredded: loses 1 HP, and is immobilised"
      - id: swerve
        label: Distance
        dice: 2
        let: {inches: roll}
        results:
          - {say: '{inches}".', then: heading}
      - id: heading
        label: Direction, with its front as 12 o'clock
        dice: 2
        in_order: true
        results:
          - outcome: "Blown axles: it scatters"
            say: >-
              It scatters {inches}" towards {roll % 12 + 1} o'clock. Terrain that it meets hits it with half that
              terrain's Armour.

      - id: inside
        results:
          - {if: passengers == 0, say: "With no passengers, the driver takes it.", then: cab}
          - {if: passengers == 1, then: crew}
          - then: passenger
      - id: passenger
        label: Which of the {passengers} passengers
        button: Roll for a passenger
        dice: 2
        in_order: true
        results:
          - {if: roll >= 36 - 36 % passengers, say: "That falls to nobody, so it is rolled again.", again: true}
          - {say: "It is number {roll % passengers + 1}, in the order of their cards.", then: crew}
      - id: crew
        results:
          - {if: glancing, outcome: A passenger is hit}
          - outcome: A passenger is hit, and the vehicle loses 1 HP

      - id: cab
        results:
          - {if: not driver, say: "With no driver, the engines take it.", then: engines}
          - {if: glancing, outcome: The driver is hit, then: fate}
          - {outcome: "The driver is hit, and the vehicle loses 1 HP", then: fate}
      - id: fate
        label: Resolve the hit on the driver
        results:
          - {choice: The driver lives, outcome: The driver lives}
          - {choice: The driver is slain, say: The driver is slain., then: runaway}
      - id: runaway
        label: Distance
        dice: 2
        let: {inches: roll}
        results:
          - {say: '{inches}".', then: course}
      - id: course
        label: Direction, with its front as 12 o'clock
        dice: 2
        in_order: true
        results:
          - outcome: It scatters {inches}" towards {roll % 12 + 1} o'clock

      - id: engines
        label: Engines
        button: Roll for the engines
        dice: 1
        results:
          - {if: roll + worn <= 3, outcome: "Engine stalls: loses 1 HP, and is crew stunned for a turn"}
          - {if: roll + worn <= 5, outcome: "Engine damage: loses 1 HP, and later engine rolls get +1"}
          - {outcome: "Engine dies: loses 1 HP, and is immobilised", then: restart}
      - id: restart
        label: The driver repairs it on a 6
        later: The driver may try in a later turn.
        button: Roll to repair
        dice: 1
        results:
          - {if: roll == 6, outcome: The engine runs again}
          - {outcome: The engine stays dead, then: restart}

  - id: bike-damage
    name: Bike damage
    article: bike-table
    text: Whether a shot finds the bike or its rider, and what it does.
    reading: The vehicle table's modifiers do not apply here.
    steps:
      - id: location
        label: Bike on 1-3, rider on 4-6
        button: Roll the location
        dice: 1
        results:
          - {if: roll <= 3, say: It hits the bike., then: bike}
          - {say: It hits the rider., then: rider}
      - id: bike
        label: Bike
        button: Roll for the bike
        dice: 1
        results:
          - {if: roll <= 3, outcome: 'Tread damage: the bike moves 1" less'}
          - {if: roll <= 5, outcome: One of the bike's weapons is destroyed}
          - outcome: The tank erupts
            say: The tank erupts. The rider takes a Strength 4 hit, and the bike is out for this battle.
      - id: rider
        label: Rider
        button: Roll for the rider
        dice: 1
        results:
          - {if: roll <= 3, outcome: The rider is wounded as usual}
          - if: roll == 4
            outcome: Arm wound
            say: "Arm wound: no turbo boost, and the rider may shoot or assault but not both."
          - {if: roll == 5, say: A concussive blow., then: thrown}
          - outcome: The rider is slain
      - id: thrown
        label: Thrown from the bike
        dice: 1
        results:
          - outcome: The rider is thrown
            say: >-
              The rider lands {roll}" away, and must pass a Toughness test or take a Strength 4 wound and be knocked
              down. To remount, he walks back to the bike.
