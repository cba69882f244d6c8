articles:
  - id: vehicle-maneuvers
    title: Vehicle manoeuvres
    section: Vehicles and bikes
    aliases: [Vehicle maneuvers]
    keywords: [driving, stunt, tank, Rhino, check]
    text: >-
      A vehicle performs a manoeuvre if its driver passes an Initiative test. There are four: Gun it!, They're behind
      us!, Heads down! and I'll outrun 'em!
  - id: gun-it
    title: Gun it!
    section: Vehicles and bikes
    keywords: [maneuver, fire, full speed]
    text: >-
      If its driver passes an Initiative test, a vehicle can shoot in a turn when it moves flat out.
  - id: theyre-behind-us
    title: They're behind us!
    section: Vehicles and bikes
    keywords: [maneuver, pivot, rotate, spin, fire]
    text: >-
      If its driver passes an Initiative test, a vehicle can turn through 180 degrees after it has shot.
  - id: heads-down
    title: Heads down!
    section: Vehicles and bikes
    keywords: [maneuver, pop smoke, launchers, fire]
    text: >-
      If its driver passes an Initiative test, a vehicle can use its smoke after it has shot.
  - id: ill-outrun-em
    title: I'll outrun 'em!
    section: Vehicles and bikes
    aliases: [Ill out run em!]
    keywords: [maneuver, dodge, evade, cover]
    text: >-
      If its driver passes an Initiative test, a vehicle can jink, for a 6+ save.
  - id: shooting-at-vehicles
    title: Shooting at vehicles and bikes
    section: Vehicles and bikes
    keywords: [tank, Rhino, Predator, damage, pen, modifier, armor]
    text: >-
      Roll to hit and to penetrate as usual. Each glancing or penetrating hit then rolls a D6 for its location, on the
      Vehicle Table or the Bike Table. The roll has -1 for a glancing hit, +1 for AP2 and +2 for AP1. We apply those to
      the Vehicle Table alone, and keep its total between 1 and 6.
  - id: vehicle-table
    title: Vehicle Table
    section: Vehicles and bikes
    aliases: [Vehicle damage]
    keywords: [hit location chart, tank, Rhino, Predator, tracks, weapon destroyed, HP, passengers]
    text: >-
      Roll a D6 for where a vehicle is hit, with -1 for a glancing hit, +1 for AP2 and +2 for AP1.

      1, Glances off: no damage, but a model standing right behind the vehicle suffers the shot.

      2, Extras: roll again. A 4+ destroys the dozer blade, smoke launchers or extra plating that was struck, and a 6+
      destroys a weapon. With no extras fitted, add 2 to the roll for a weapon. The book also sends a vehicle without
      extras to Engines; we read that as one with no weapons either.

      3, Treads: roll again. On 2-4 it moves 1" less, and is wrecked if that leaves nothing. On 5 it scatters 2D6", and
      terrain that it runs into deals it a hit of half that terrain's Armour. On 6 it loses a hull point and is
      immobilised. The book lists no 1, which we read as no damage.

      4, Crew: a random model inside takes a hit, or the driver if there are no passengers. A penetrating hit also costs
      a hull point.

      5, Driver: like Crew, but the hit is on him, and his death scatters the vehicle 2D6". With no driver, use Engines.

      6, Engines: it loses a hull point and rolls again. On 1-3 it stalls for a turn, as crew stunned. On 4-5 the damage
      is permanent, and adds 1 to later rolls (for the engine, as we read it). On 6 it is immobilised until the driver
      repairs it by rolling a 6.
    rulings: [C35]
  - id: bike-table
    title: Bike Table
    section: Vehicles and bikes
    aliases: [Bike damage]
    keywords: [hit location chart, biker, Ravenwing, fall off, crash, explodes]
    text: >-
      A D6 decides what a shot strikes: the bike on 1-3, or its rider on 4-6. Then roll another D6. We use none of the
      Vehicle Table's modifiers here.

      Bike: on 1-3 it moves 1" less. On 4-5 one of its mounted weapons is destroyed. On 6 the fuel tank bursts, giving
      the rider a S4 hit and ending the bike's battle.

      Rider: on 1-3 he is wounded in the usual way. On 4 his arm is hurt, so he cannot turbo boost, and can shoot or
      assault but not both. On 5 he is thrown D6", and must pass a Toughness test or take a S4 wound and be knocked
      down; he can act as usual on foot, and has to walk back to remount. On 6 he is slain.
