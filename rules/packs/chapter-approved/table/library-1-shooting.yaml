articles:
  - id: shooting-1
    title: How is a flamer template placed?
    section: Shooting
    keywords: [flame, move, adjust, aim, teardrop]
    text: >-
      Lay it over as many of the target unit's models as it can reach. Nobody repositions it afterwards.
  - id: shooting-2
    title: Who is hit first when a unit is partly in cover?
    section: Shooting
    keywords: [half, partially, allocate, cover save, shoot, casualties]
    text: >-
      The models out in the open. Share out all the hits, starting with them, and only then roll saves.
  - id: shooting-3
    title: Can a Blast template be repositioned onto enemy models?
    section: Shooting
    keywords: [marker, move, shift, opponent, friendly fire]
    text: >-
      Yes. When your unit is hit and you move the template, it may end up over the enemy's models too, provided that the
      number of your own under it does not go down.
  - id: shooting-4
    title: How are several Blast hits from one unit counted?
    section: Shooting
    keywords: [multiple, marker, frag missile launchers, Devastators]
    text: >-
      Use a single template. Count the models under it and multiply by the shots that hit: that is how many may be
      wounded.
  - id: shooting-5
    title: Who is hit when a barrage lands on a close combat?
    section: Shooting
    keywords: [scatter, friendly fire, own troops, melee, mortar, artillery, blast]
    text: >-
      Any model under the template can be hit, whichever side it is on.
  - id: shooting-6
    title: Can you shoot at troops who are assaulting a vehicle?
    section: Shooting
    keywords: [fire into close combat, melee, Dreadnought, walker, tank, Weapon Skill]
    text: >-
      Yes if the vehicle has no WS. No if it has one.
  - id: shooting-7
    title: Can you assault after firing a pistol twice?
    section: Shooting
    keywords: [charge, shoot, two shots, double tap, bolt pistol]
    text: >-
      No. A second shot rules out an assault that turn, as it does for a rapid fire weapon.
  - id: shooting-8
    title: Which Blast markers can be repositioned?
    section: Shooting
    keywords: [template, move, shift, ordnance]
    text: >-
      Any that a player puts down with no scatter roll. The large template and the small one are alike in this.
  - id: shooting-9
    title: How many pinning tests does a unit take?
    section: Shooting
    keywords: [pinned, check, multiple, twice, sniper, barrage]
    text: >-
      One for each enemy unit whose pinning attack causes it casualties.
  - id: shooting-10
    title: When does crossfire not destroy a unit that is falling back?
    section: Shooting
    keywords: [retreat, flee, run through enemy, cut off, surrounded, trapped]
    text: >-
      In four cases only. The unit in its path is the one that beat it in close combat; or is pinned; or is falling back
      too, or has already consolidated or made a sweeping advance in this Assault phase; or lies beyond impassable
      terrain, which the fleeing unit goes round. Any other crossfire destroys it.
  - id: shooting-11
    title: What blocks line of sight to a vehicle?
    section: Shooting
    keywords: [LOS, see, tank, screen, hide behind, shoot through]
    text: >-
      Other vehicles and terrain, and nothing else. Infantry in the way do not.
  - id: shooting-12
    title: Does a power fist double a +1 Strength bonus?
    section: Shooting
    keywords: [powerfist, modifier, order, multiply, close combat]
    text: >-
      No. Double first and add the 1 afterwards, so Strength 4 becomes 9.
  - id: shooting-13
    title: Which of a biker's weapons count as stationary on the move?
    section: Shooting
    keywords: [shoot, fire, plasma gun, bolt pistol, rapid fire]
    text: >-
      Only the guns that are part of the bike, usually its twin bolter. When the bike has moved, anything in the rider's
      hands fires as a moving weapon. See page 94 of the rulebook.

  - id: weapons-1
    title: Which Toughness is used for instant kills?
    section: Weapons
    keywords: [instant death, double strength, modified, biker]
    text: >-
      The model's own, before any bonus. Extra Toughness from a bike, wargear or a special ability, such as the Mark of
      Nurgle's +1, is left out.
  - id: weapons-2
    title: Do sniper rifles work on a Wraithlord, Avatar or Greater Daemon?
    section: Weapons
    keywords: [wound, hurt, immune, monstrous creature, demon, Bloodthirster]
    text: >-
      Yes, on all three.
  - id: weapons-3
    title: How is cover worked out against Ordnance?
    section: Weapons
    keywords: [cover save, direction, indirect fire, artillery, Basilisk, battle cannon, template]
    text: >-
      Against a barrage, judge it from the middle of the blast. Against any other Ordnance, judge it from where the
      firer stands.
  - id: weapons-4
    title: Can different grenades be used in one turn?
    section: Weapons
    keywords: [frag, krak, both, multiple, two kinds]
    text: >-
      Yes. Using one type of grenade does not rule out another that turn.
