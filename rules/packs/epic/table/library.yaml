articles:
  - id: assault-troops-marines
    title: Assault Troops and Marines
    section: Infantry
    aliases: [Assault Troops, Assault Marines]
    keywords: [fly, difficult ground, woods, river, penalty]
    text: >-
      No terrain slows Assault Troops or Assault Marines, because their jump packs carry them over it.
  - id: grey-knights
    title: Grey Knights
    section: Infantry
    keywords: [Gray Knights, Inquisition, demons, deep strike, army list, opponent, allowed]
    text: >-
      You can field Grey Knights against a Chaos army and no other.

      They arrive by teleport, in whichever movement phase you like. Pick a spot and roll the scatter die; a miss moves
      it 2D6 cm. One stand goes there, and the rest within 6 cm of that stand.

      An attack by daemons forces no morale check on them, and they attack daemons free of every penalty.
  - id: mole-mortars
    title: Mole Mortars
    section: Infantry
    aliases: [Mole Mortar]
    keywords: [Baneblade, tank, stuck, hole, pit, escape, artillery]
    text: >-
      A Mole Mortar can trap a super-heavy in a crater. Resolve the hit as usual, and roll a D6 if the target is still
      alive: a 6 drops it in. There it shoots as normal but cannot move. Getting out takes a 3+ on a D6, and uses up
      that turn's move.

      The mortars themselves move as infantry, so they can enter buildings and fire from inside.
  - id: ratling-snipers
    title: Ratling Snipers
    section: Infantry
    aliases: [Ratlings]
    keywords: [hidden, spot, coherency, break point, morale, VP, Imperial Guard]
    text: >-
      Ratling Snipers act alone: they need no chain of command, and a stand may stray from its platoon. They count as
      having both charge and first fire orders at all times, but cannot move and shoot in one turn. A stand in cover is
      visible only from 25 cm or nearer.

      They never break. The enemy scores victory points for killing four sniper stands, from any mix of platoons.

  - id: commissars
    title: Commissars
    section: Commanders
    aliases: [Commissar]
    keywords: [Imperial Guard, chain of command, attach, leader, HQ, distance]
    text: >-
      A Commissar is a command unit that can give orders to a unit by joining it. He has joined while he is in its
      formation, which means within 6 cm of one of its stands.
  - id: commissar-yarrick
    title: Commissar Yarrick
    section: Commanders
    aliases: [Yarrick]
    keywords: [character, hero, melee, hand to hand, close assault factor, fear, leadership]
    text: >-
      Yarrick is a command unit, and gives orders to a unit that he joins by keeping within 6 cm of one of its stands.
      Imperial Guard units with his stand in sight pass every morale check. Orks that he engages in close combat must
      check morale, and a failure puts them on fall back orders, at -2 CAF.
  - id: njal-storm-caller
    title: Njal Storm Caller
    section: Commanders
    aliases: [Njal, Njal Stormcaller]
    keywords: [Space Wolves, Rune Priest, psyker, character, hero, army list]
    text: >-
      Njal is a command unit and a Librarian, with the Psyber Raven and Wind Blast on top of a Librarian's powers. One
      special card can buy both him and Ragnar Blackmane; on the table they are two independent units.
  - id: ragnar-blackmane
    title: Ragnar Blackmane
    section: Commanders
    aliases: [Ragnar, War cry]
    keywords: [character, hero, howl, triple move, army list]
    text: >-
      Ragnar is a command unit, and his side may add 1 to its initiative rolls for as long as he lives.

      He has one war cry a game, given as a movement phase opens. It forces charge orders on each Space Wolf unit that
      has a stand within 35 cm of him, and that charge is at three times the normal rate. Long Fangs charge only if you
      want them to.

      One special card can buy both him and Njal; on the table they are two independent units.
  - id: ulrik-the-slayer
    title: Ulrik the Slayer
    section: Commanders
    aliases: [Ulrik]
    keywords: [Wolf Priest, character, hero, heal, apothecary, close assault factor, leadership]
    text: >-
      Ulrik is a command unit and a medic. Within 15 cm of him, Space Wolves have +1 CAF and all infantry get a further
      saving throw of 5+. Space Wolves with him in sight pass every morale check, and the others may reroll theirs while
      he lives.

  - id: librarian
    title: Librarian
    section: Psychic attacks
    aliases: [Librarians]
    keywords: [psyker, powers, spells, void shield, Titan, how many, Space Marines]
    text: >-
      A Librarian gets one psychic attack a turn, whether or not he also moves or shoots: Purge Psyker, Mind Blast or
      Destroy Daemon. He has to see the target. A shielded target rolls a D6 and blocks the attack on 1-3. The attack
      never knocks a shield down.
  - id: purge-psyker
    title: Purge Psyker
    section: Psychic attacks
    keywords: [duel, psychic power, wizard]
    text: >-
      A Librarian duels a living psyker within 50 cm, such as a Warlock, a Weirdboy or another Librarian. He rolls 2D6
      against its D6. The higher total for him destroys the target, a tie is rolled again, and he is destroyed himself
      if the target doubles his total. Daemons, Chaos Androids, Wraithguard and Eldar Dreadnoughts are immune.

      We read "double" as at least double, and any smaller win for the target as no effect.
  - id: mind-blast
    title: Mind Blast
    section: Psychic attacks
    keywords: [psychic power, psyker, kill, immune]
    text: >-
      A Librarian destroys a target within 25 cm by rolling 4+ on a D6. It does nothing to the mindless, such as robots,
      or to anything that Destroy Daemon is for: Daemons, Greater Daemons, Chaos Androids, Avatars, Wraithguard and
      Eldar Dreadnoughts. Tinbots are fair game, since a Mekboy controls them.
  - id: destroy-daemon
    title: Destroy Daemon
    section: Psychic attacks
    keywords: [psychic power, psyker, demon, banish, Bloodthirster]
    text: >-
      A Librarian duels one of the targets below within 25 cm, rolling 2D6. A Daemon stand or Chaos Android answers with
      1D6, Wraithguard or an Eldar Dreadnought with 2D6, and a Greater Daemon or Avatar with 3D6. The higher total for
      him destroys the target, a tie is rolled again, and he is destroyed himself if the target doubles his total.

      We read "double" as at least double, and any smaller win for the target as no effect.
  - id: psyber-raven
    title: Psyber Raven
    section: Psychic attacks
    keywords: [Space Wolves, familiar, bird, LOS, hidden, see]
    text: >-
      Njal's psychic attacks need range alone: terrain and line of sight do not matter. His bolt pistol gets no such
      help.
  - id: wind-blast
    title: Wind Blast
    section: Psychic attacks
    keywords: [Space Wolves, psychic power, storm, infantry, close assault factor]
    text: >-
      Njal places a barrage template within 25 cm. Whatever is under it and has no saving throw is stunned: it cannot
      move or shoot, and fights at -2 CAF. It takes orders and fires as usual in the following turn.

      Nothing that lacks a saving throw can cross the template, which stays where it is until it is moved in the next
      combat phase.

  - id: deathstrike-tactical-missile-launchers
    title: Deathstrike Tactical Missile Launchers
    section: Deathstrike missiles
    aliases: [Deathstrike, Deathstrike Missile Launcher]
    keywords: [rocket, range, distance, reload, intercept, shoot down, Imperial Guard]
    text: >-
      A launcher fires once a game, and only on first fire orders. Its missile is a Barrage, Harpoon or Warp Missile.

      The missile flies D6 x 10 cm on launch, and rolls afresh in each later first fire phase. Move one unit's missiles
      together. After the launch turn, a 6 means that its fuel is gone: it goes a last D6 x 10 cm and explodes. We read
      that last roll as replacing the 60 cm.

      Its owner can detonate it at any moment. A unit on first fire orders can shoot at it from within 25 cm, and any
      hit brings it down.
  - id: barrage-missile
    title: Barrage Missile
    section: Deathstrike missiles
    keywords: [Deathstrike, warhead, blast, explosion, how many]
    text: >-
      This warhead lays one barrage template straight beneath the missile and D6 more, each touching another. Everything
      under them is attacked with 8 barrage points and saves at -2.
  - id: harpoon
    title: Harpoon
    section: Deathstrike missiles
    aliases: [Harpoon Missile]
    keywords: [Deathstrike, warhead, take over, hijack, steal]
    text: >-
      This warhead strikes any one target along the missile's path, and can seize a Titan. A target with no hit
      locations saves at -2 or is destroyed. A Titan that still has void shields loses one.

      Against an unshielded Titan, choose a location, which saves at -2. A pass ends the matter. After a failure, roll a
      D6 in every orders phase: 2-6 hands the Titan to the missile's owner for the turn, and a 1 means that the harpoon
      has dropped out or stopped working.
  - id: warp-missile
    title: Warp Missile
    section: Deathstrike missiles
    keywords: [Deathstrike, warhead, instant kill]
    text: >-
      This warhead hits a target along the missile's path without a roll, and allows no save. A building, or anything
      else without hit locations, is destroyed. Against a Titan or the like, make two hit location rolls; where one
      lands on a location, make two rolls on its damage table.

      The book does not say whether two locations mean two damage rolls or four. We read it as two for each location
      struck.

  - id: drop-pods
    title: Drop Pods
    section: Drop pods
    aliases: [Drop Pod]
    keywords: [schedule, deep strike, reserves, arrive, scatter, shoot down, stuck, doors, Space Marines]
    text: >-
      Fix each pod's number, type and landing turn before the game. It comes down in that turn's orders phase, before
      orders are revealed: tip the pods' markers off a burst template with a sharp flip, 30-40 cm above the table, and
      stand each pod where its marker falls.

      A pod is lost if it misses the table, or comes down on a Titan or on ground that vehicles cannot cross. A Titan or
      building under it takes a hit and saves at -3; any other troops under it are destroyed.

      Enemies on first fire orders can shoot at falling pods, whatever terrain is in the way. That shot is taken in the
      orders phase and replaces the one in the combat phase.

      A landed pod opens on a D6 roll of 3+. One that stays shut tries again in each later orders phase.
  - id: assault-pod
    title: Assault Pod
    section: Drop pods
    keywords: [drop pod, disembark, get out, Space Marines]
    text: >-
      Once an Assault Pod is open, set its passengers beside it, on advance orders.
  - id: deathwind-pod
    title: Deathwind Pod
    section: Drop pods
    aliases: [Deathwind]
    keywords: [drop pod, range, radius, missiles, one-shot, Space Marines]
    text: >-
      A Deathwind fires once a game, at everything within 10 cm of it. Each target is hit on a 4+, with no save
      modifier. Roll three dice for a Titan or other large vehicle, and count a hit for each 4+.
  - id: support-pod
    title: Support Pod
    section: Drop pods
    keywords: [drop pod, gun, turret, Space Marines]
    text: >-
      A Support Pod has a Plasma Cannon and permanent first fire orders. It can shoot in every turn, starting with the
      one in which it lands.

  - id: hellbore-mole-and-termite
    title: Hellbore, Mole and Termite
    section: Tunnellers
    aliases: [Tunnellers, Hellbore, Mole, Termite]
    keywords: [tunneler, drill, dig, burrow, emerge, come up, army list]
    text: >-
      Tunnellers deploy with their transports, then count as underground until they surface. The transports stay on the
      table and guide them.

      Surfacing: try in any of your movement phases. A 1 on a D6 is rock, and no arrival this turn. On 2+, pick a spot
      and roll the scatter die. A miss shifts it D6 x 5 cm with the transport in sight, or D6 x 10 cm without (we count
      a destroyed one as out of sight). One Termite goes there, and its fellows within 6 cm. A tunneller moves no
      further that turn, and its troops get out in the next.

      Moving: up to 15 cm straight ahead on the surface, then one turn of up to 45 degrees. Only water and marsh stop it
      there, and other terrain costs nothing. Nothing stops it below ground.

      Buildings: one that a tunneller comes up under or drives through takes its basic save. If that fails it collapses,
      and the tunneller needs a save of its own: 2+ for a Hellbore, 3+ for a Mole, 4+ for a Termite.

      Companies: Hellbores and Moles come as companies, whose support cards must all be tunnellers.

      Command: a Hellbore is a command unit, and a super-heavy that lighter vehicles cannot pin. Moles and Termites are
      neither, but pass orders on to a unit of their troops that keeps one member within 25 cm.

  - id: capital-imperialis
    title: Capital Imperialis
    section: Vehicles and robots
    aliases: [Behemoth Cannon]
    keywords: [transport, capacity, passengers, speed, Imperial Guard]
    text: >-
      A Capital Imperialis carries two Imperial companies, of vehicles or of infantry, and moves 10 cm at most. Its
      Behemoth Cannon lays as many as four barrages each turn, with their edges touching and none overlapping.
  - id: leviathan
    title: Leviathan
    section: Vehicles and robots
    aliases: [Doomsday Cannon]
    keywords: [transport, capacity, passengers, speed, headquarters, Imperial Guard]
    text: >-
      A Leviathan carries one company of Imperial infantry, and moves 10 cm at most. Its Doomsday Cannon covers 180
      degrees and its other guns 360. It is a command unit, but the enemy can target it like any other model.

      It is also a regimental HQ. An army that loses its last Leviathan gives no orders in the next turn.
  - id: gorgon
    title: Gorgon
    section: Vehicles and robots
    keywords: [armour, dozer blade, woods, trees, clear, Imperial Guard]
    text: >-
      Hit from the front, a Gorgon rolls two saving throws and needs to pass only one. It may clear away forests and
      similar terrain that it drives through.
  - id: storm-blade
    title: Storm Blade
    section: Vehicles and robots
    aliases: [Stormblade]
    keywords: [super-heavy tank, explodes, blows up, reload, Imperial Guard]
    text: >-
      In the turn after it moves, a Storm Blade recharges just one plasma attack die. If its small reactor melts down,
      each model in the area is hit on a 4+, with no save modifier.

      The book gives the meltdown as "1d6", with no unit. We read that as a radius of D6 cm.
  - id: thunderhawk-gunship
    title: Thunderhawk Gunship
    section: Vehicles and robots
    aliases: [Thunderhawk]
    keywords: [flyer, aircraft, arrive, off table, Space Marines]
    text: >-
      A Thunderhawk either deploys with the army or waits in reserve. From reserve it flies on in whichever movement
      phase you like, counting its move from any point along your own table edge.
  - id: robots
    title: Robots
    section: Vehicles and robots
    aliases: [Robot, Battle program]
    keywords: [programme, programming, automata, instructions, sealed orders]
    text: >-
      Robots need no chain of command. They follow a program, written before the game, that gives one order for each of
      four situations: an enemy is in charge reach; an enemy is in weapon reach; an enemy is in sight; and anything
      else. We read it from the top, and use the first that fits. There are five orders to pick from.

      Charge: go for the closest enemy unit, and fight it if it can be reached.

      Capture: head for the closest objective, at half to full normal rate.

      Advance: head for the closest enemy, at half to full normal rate, and shoot with advance fire.

      First Fire: shoot the closest enemy unit.

      Fall Back: make straight for your own table edge, never nearing an enemy.
