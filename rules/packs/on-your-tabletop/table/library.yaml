articles:
  - id: large-models-and-levels
    title: Large Models and Levels
    section: Expanded City Fight Rules
    keywords: [Dreadnought, Carnifex, monster, charge, melee, close combat, upper floor, storey, ruin, reach]
    text: >-
      A Walker or Monstrous Creature can assault a unit on a higher level without climbing to it. Treat the two as in
      base contact when both of these hold: at least 25% of the attacker's height rises above that level, and some model
      of the unit is within 3" of the attacker. Measure to its body as well as its base.
  - id: transports-and-ruins-or-battlements
    title: Transports and Ruins or Battlements
    section: Expanded City Fight Rules
    keywords: [Rhino, Trukk, get out, exit, upper floor, storey, roof, building, wall]
    text: >-
      Passengers can disembark straight onto a battlement or a ruin's upper level, and spend no movement on the height.
      The Transport has to stand within 1" of that level, and either be open-topped or have its top hatch level with it.
      Roll for Move Through Cover; whoever the roll leaves no room for gets out at ground level.
  - id: jump-limitations
    title: Jump Limitations
    section: Expanded City Fight Rules
    keywords: [jump pack, Assault Marines, height, how high, maximum, fly, floor, roof, building]
    text: >-
      A jump or jetbike unit can land no more than 12" above or below the level that it starts on.
  - id: scaling-buildings
    title: Scaling Buildings
    section: Expanded City Fight Rules
    keywords: [tower, roof, height, ascend, fire]
    text: >-
      A tall wall can be climbed over several turns in a row. Keep a running total of the climbers' Run and Move Through
      Cover distances: they are up once it reaches the wall's height. Until then they cannot shoot.
  - id: jumping-down
    title: Jumping Down
    section: Expanded City Fight Rules
    keywords: [falling damage, fall, leap, roof, ledge, building, floor, height]
    text: >-
      A unit without jump movement can drop off a level in place of its move, if its models are within 6" of the edge.
      Roll a Dangerous Terrain test for each one. Past the first 3" of the drop, each further 3" makes one more face of
      the die a wound and lowers that wound's AP by 1. To check for Instant Death, use the drop in inches as its
      Strength, up to 10.

      So an 18" drop always wounds, at Strength 10 and AP 1, and kills anything of Toughness 5 or less that has no
      invulnerable save.

      The book does not say what AP the count starts from. Its 18" example needs AP 6, so we read it that way, in full
      steps of 3": a drop of 6" wounds on 1-2 at AP 5, 9" on 1-3 at AP 4, 12" on 1-4 at AP 3, and 15" on 1-5 at AP 2.
  - id: objectives-and-building-detonation
    title: Objectives and Building Detonation
    section: Expanded City Fight Rules
    keywords: [explodes, blows up, destroyed, bunker, bastion, fortification, score]
    text: >-
      An objective outlasts the building that held it. Take the detonated building away as usual and leave the objective
      where it was. The mission's rules, and no others, treat the crater as that building.
  - id: units-and-building-detonation
    title: Units and Building Detonation
    section: Expanded City Fight Rules
    keywords: [explodes, blows up, collapse, roof, bunker, bastion, fortification, falling damage]
    text: >-
      A Detonation does not kill models on the battlements outright. Any that it would have destroyed fall, and test as
      for Jumping Down. Take the building away and stand the survivors in its crater, in coherency with any of their
      unit who had already got clear.

  - id: greater-destiny
    title: Greater Destiny
    section: Special rules
    aliases: [Greater Destiny Special Rule]
    keywords: [character, hero, dies, killed, come back to life, resurrect, revive, get back up]
    text: >-
      A model with this rule may return after losing its last wound. Put an objective marker where it fell, and roll a
      D6 as your next turn begins. A 5 or 6 brings it back with one wound, as near to the marker as it will fit, and the
      marker goes.

      In a mission scored by Victory Points, a marker that is still there when the game ends gives 1 extra point to the
      player who holds it.

      The book names only your next turn, so we read it as one roll for each fall.

  - id: spearhead-formations-and-missions
    title: Spearhead Formations and Missions
    section: Spearhead for 7th Edition
    keywords: [tanks, expansion, scenario, cost]
    text: >-
      Play the original Spearhead formations in 7th Edition with their rules and points unchanged, after checking them
      for loopholes. You do not need a Spearhead mission to field a Spearhead Detachment: it fits an ordinary game too.
  - id: spearhead-detachment
    title: Spearhead Detachment
    section: Spearhead for 7th Edition
    keywords: [force org, FOC, slots, army list, tanks, minimum, maximum, allies]
    text: >-
      A detachment built around vehicles, which replaces the Spearhead supplement's own Force Organisation Chart. All of
      its units come from one Faction, and it has no other restriction.

      Compulsory: one Spearhead Squadron, and one choice from Elites, Fast Attack or Heavy Support.

      Optional: four more Spearhead Squadrons; one each of HQ, Troops, Elites, Fast Attack and Heavy Support; and one
      slot for either a Lord of War or a Spearhead Squadron with a Superheavy Vehicle in it. We read that as keeping
      such a squadron out of the five ordinary squadron slots.

      Its command benefits are Objective Secured, Iron Warlord, Sterner Stuff and Overload.
  - id: spearhead-squadrons
    title: Spearhead Squadrons
    section: Spearhead for 7th Edition
    aliases: [Spearhead Squadron]
    keywords: [tanks, Leman Russ, single vehicle, slot, qualify]
    text: >-
      Three things count as a Spearhead Squadron: a Vehicle unit that is allowed several models and is fielded with at
      least two; a recent Games Workshop Formation with a vehicle in it; and any Spearhead Formation.
  - id: objective-secured
    title: Objective Secured
    section: Spearhead for 7th Edition
    keywords: [command benefit, obsec, scoring, hold, capture, contest, vehicle, Dreadnought]
    text: >-
      Every Tank and Walker in a Spearhead Detachment has Objective Secured, unless it is immobilised.
  - id: iron-warlord
    title: Iron Warlord
    section: Spearhead for 7th Edition
    keywords: [command benefit, general, commander, leader, Dreadnought, Land Raider, bodyguard]
    text: >-
      A Spearhead Detachment can make any Tank or Walker your Warlord, with one Warlord Trait from the Strategic table.
      Vehicles within 4" of it, and other units within 2", can take a hit for it with Look Out Sir on a 4+. Roll that
      first, before anyone rolls to wound or to penetrate.
  - id: sterner-stuff
    title: Sterner Stuff
    section: Spearhead for 7th Edition
    keywords: [command benefit, cost, price, armor value, AV, IWND, tank, glance]
    text: >-
      An upgrade for the Iron Warlord, priced by its front, side and rear armour added together, wargear included: 15
      points for a total up to 35, 20 points for 36 to 38, and 30 points for 39 or more. A Dreadnought (34) pays 15, and
      a Command Barge (37) pays 20.

      It gives either Stealth or It Will Not Die, picked when you write the list. With either, a roll of 4+ cancels the
      hull point that a Glancing Hit would cost.
  - id: overload
    title: Overload
    section: Spearhead for 7th Edition
    keywords: [command benefit, Dreadnought, close combat, melee, boost, blows up, cost]
    text: >-
      A 5-point upgrade, open to an Iron Warlord only if it is a Walker. Trigger it as any Assault phase opens, for +3
      Initiative and D3 extra Attacks that turn. Should the Walker be destroyed in the same turn, it explodes without a
      roll, and the blast reaches D6+6" in place of D6".

  - id: swift-strike-cavalry
    title: Swift Strike Cavalry
    section: Swift Strike Cavalry
    keywords: [Land Speeder, Valkyrie, Wave Serpent, hover, army list, how many]
    text: >-
      A Formation of three to five vehicles, each a skimmer or a flyer that can move as one. An Infantry unit may be
      included if it has such a vehicle as its Dedicated Transport. The Formation's special rules are Fake and Juke.

      We count the vehicles, not the units, so one squadron of three is enough.
  - id: fake
    title: Fake
    section: Swift Strike Cavalry
    keywords: [swap, switch, exchange, positions, skimmer, flyer, feint]
    text: >-
      Two vehicles of one Swift Strike Cavalry Formation that are no more than 18" apart can trade places as their
      Movement phase ends. Each Formation gets one such trade a turn.
  - id: juke
    title: Juke
    section: Swift Strike Cavalry
    keywords: [skimmer, flyer, dodge, sidestep, extra move, turn, rotate]
    text: >-
      Each vehicle of a Swift Strike Cavalry Formation can move 2D6" during the Assault phase, unless it is immobilised.
      It goes whichever way you like but keeps its facing: no pivoting. We roll for each vehicle separately.
