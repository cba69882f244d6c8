articles:
  - id: vehicles-1
    title: Can you Tank Shock a squad that is in close combat?
    section: Vehicles
    keywords: [melee, ram, run over, unengaged]
    text: >-
      No. One engaged model puts its whole squad in combat, and out of a Tank Shock's reach.
  - id: vehicles-2
    title: Where do models go when a Tank Shock drives over them?
    section: Vehicles
    keywords: [run over, dodge, evade, move out of the way, direction]
    text: >-
      Back where they were, once the tank has gone by, so it does not matter which way they dodge. If the exact spot
      matters, put each as close to its old one as you can.
  - id: vehicles-3
    title: How far can a vehicle move and still let troops disembark?
    section: Vehicles
    keywords: [get out, exit, unload, transport, passengers, Rhino, Trukk, speed]
    text: >-
      Up to 12". A special rule, such as Red Paint Job, can change that.
  - id: vehicles-4
    title: Can a mounted character ride in a transport?
    section: Vehicles
    keywords: [steed, cavalry, embark, passenger, carry]
    text: >-
      No. A rider on a Juggernaut or any other mount fits in neither a Rhino nor a Land Raider.
  - id: vehicles-5
    title: Do smoke launchers and hull down work against Ordnance?
    section: Vehicles
    keywords: [tank, cover, battle cannon, damage, obscured]
    text: >-
      Yes. Either one turns a penetrating hit into a glancing one, and Ordnance then rolls on the glancing table too.
  - id: vehicles-6
    title: What can a sponson see and shoot?
    section: Vehicles
    keywords: [fire arc, LOS, side guns, tank, Predator, Leman Russ]
    text: >-
      Whatever the gun on the model can be turned to point at. Take line of sight from that gun. One that is glued has
      the arc that it would have had loose.
  - id: vehicles-7
    title: What is a viable target when shooting at a character?
    section: Vehicles
    keywords: [closest, nearest, screen, hurt, Independent Character]
    text: >-
      Anything that one or more of the firing unit's ranged weapons could wound or glance. This is the meaning on page
      75 of the rulebook.
  - id: vehicles-8
    title: Can a vehicle shoot while infantry are assaulting it?
    section: Vehicles
    keywords: [tank, fire, close combat, melee, charged, locked]
    text: >-
      Yes, in its own Shooting phase. The attackers can be shot at too, though take care where templates fall.
  - id: vehicles-9
    title: Who may ride in a transport?
    section: Vehicles
    keywords: [dedicated, Rhino, Chimera, passengers, embark, different squad, another unit, share, swap, taxi]
    text: >-
      A transport bought as a unit's upgrade carries that unit and no other, along with characters who have joined it if
      there is room. A vehicle bought on its own, such as a Land Raider or Falcon, can carry any single squad, together
      with a character who has joined it.

      An army's rules may make exceptions: Kult of Speed mobs can fall back to any transport.
  - id: vehicles-10
    title: What can a vehicle do when a sweeping advance reaches it?
    section: Vehicles
    keywords: [tank, pursuit, escape, drive off, charged]
    text: >-
      Either shoot at the squad as it comes in, by the usual rules for a sweeping advance, or drive away in its own
      Movement phase before the attacks are made.
  - id: vehicles-11
    title: Does disembarking count as moving?
    section: Vehicles
    keywords: [get out, exit, transport, Rhino, stationary, shoot, passengers]
    text: >-
      Yes, even from a vehicle that has not moved yet. The troops get one shot from pistols and rapid fire weapons, and
      none from heavy weapons.
  - id: vehicles-12
    title: Does an auspex help a squad's transport?
    section: Vehicles
    keywords: [scanner, infiltrators, Rhino, benefit]
    text: >-
      No. It works only for the squad that its bearer is in or has joined.
  - id: vehicles-13
    title: Must a unit start the game inside its transport?
    section: Vehicles
    keywords: [deployment, set up, embarked, outside, Rhino, separately]
    text: >-
      No. It can begin on foot, but the two are deployed at the same moment.
  - id: vehicles-14
    title: Can passengers fire template weapons from a vehicle?
    section: Vehicles
    keywords: [flamer, shoot out, hatch, transport, Rhino, Chimera, embarked]
    text: >-
      Yes. The shot is taken to pass from the fire point over the hull.
  - id: vehicles-15
    title: Can a transport and its squad shoot at different targets?
    section: Vehicles
    keywords: [split fire, same target, passengers, Razorback, Chimera]
    text: >-
      Yes, whether or not the squad is aboard.
  - id: vehicles-16
    title: When does a skimmer count as moving more than 6"?
    section: Vehicles
    keywords: [fast, glancing, Land Speeder, Falcon, distance]
    text: >-
      When it finishes over 6" from where it began. Circling adds nothing.
  - id: vehicles-17
    title: Who can shoot at a vehicle that used its searchlight?
    section: Vehicles
    keywords: [night fighting, spotlight, LOS, tank, fire]
    text: >-
      In the enemy's next turn, any unit with line of sight to it. They skip the roll to see in the dark, and nothing
      more.
  - id: vehicles-18
    title: Do crew stunned and crew shaken affect passengers?
    section: Vehicles
    keywords: [embarked troops, inside, transport, Rhino, get out, damage result]
    text: >-
      Yes. Stunned passengers can neither shoot nor disembark. Shaken ones cannot shoot or use Fleet of Foot, but can
      disembark and assault as usual.
  - id: vehicles-19
    title: What if a Dreadnought is immobilised during a sweeping advance?
    section: Vehicles
    keywords: [walker, pursuit, close combat, attacks]
    text: >-
      It still fights. Treat enemy fire as having immobilised it when the Assault phase began.
  - id: vehicles-20
    title: Can a unit consolidate after destroying a walker?
    section: Vehicles
    keywords: [Dreadnought, Sentinel, kill, melee, sweeping advance]
    text: >-
      Yes. Beating a walker in close combat gives all the usual choices of a winner.
  - id: vehicles-21
    title: Can a unit consolidate after destroying a vehicle with no WS?
    section: Vehicles
    keywords: [tank, Rhino, kill, melee, close combat, sweeping advance, Weapon Skill]
    text: >-
      No. Wrecking such a vehicle in an assault earns neither a consolidation nor an advance.
  - id: vehicles-22
    title: Can troops disembark from a vehicle that is being assaulted?
    section: Vehicles
    keywords: [get out, exit, transport, Rhino, surrounded, close combat, passengers]
    text: >-
      Yes. Place each model no more than 2" from the vehicle, and at least 1" from every enemy.
  - id: vehicles-23
    title: How does a vehicle squadron take close combat hits?
    section: Vehicles
    keywords: [allocate, melee, assault, Sentinels, Land Speeders]
    text: >-
      It shares them among its vehicles just as an infantry unit does among its models.
  - id: vehicles-24
    title: Can passengers shoot after their vehicle uses smoke launchers?
    section: Vehicles
    keywords: [pop smoke, fire, embarked, transport, Rhino]
    text: >-
      No. Troops aboard cannot fire once the smoke has gone off.
  - id: vehicles-25
    title: How far does a searchlight reach?
    section: Vehicles
    keywords: [night fighting, spotlight, illuminate, range, dark]
    text: >-
      As far as its vehicle can see. Make the usual roll for sight at night, then light up a single enemy inside that
      distance.
  - id: vehicles-26
    title: Does a vehicle test for difficult terrain if it stays still?
    section: Vehicles
    keywords: [stationary, parked, tank, woods, bog down, dangerous terrain]
    text: >-
      No. Starting the turn there calls for no test unless it moves.
  - id: vehicles-27
    title: Can models with jump packs ride in a transport?
    section: Vehicles
    keywords: [Rhino, Land Raider, Assault Marines, embark, passengers, carry]
    text: >-
      No. No transport vehicle takes a model that wears a jump pack.
  - id: vehicles-28
    title: What happens to passengers when a wreck scatters off the table?
    section: Vehicles
    keywords: [board edge, embarked troops, Rhino, killed]
    text: >-
      They are lost. This arises on a penetrating result of 5, which destroys the transport and throws it D6" in a
      random direction.
  - id: vehicles-29
    title: Who can attempt Death or Glory?
    section: Vehicles
    keywords: [run over, in the way, stand ground]
    text: >-
      Only a model that the Tank Shock would really drive over.
  - id: vehicles-30
    title: How are several Death or Glory attacks resolved?
    section: Vehicles
    keywords: [Tank Shock, multiple, order, simultaneous]
    text: >-
      One after another. Finish each of the squad's attempts before you start the next.
  - id: vehicles-31
    title: Which weapons can be used for Death or Glory?
    section: Vehicles
    keywords: [Tank Shock, power fist, melta bombs, close combat weapon, how many shots]
    text: >-
      Ranged weapons only. The attempt is one shot that hits automatically, even from an autocannon or another weapon
      that normally fires more.
  - id: vehicles-32
    title: Do passengers test Morale when their transport is destroyed?
    section: Vehicles
    keywords: [leadership check, explodes, blown up, wrecked, Rhino, 25%]
    text: >-
      No. Models lost with the transport never trigger a Morale test.
  - id: vehicles-33
    title: Do wrecked vehicles stay on the table?
    section: Vehicles
    keywords: [destroyed tank, dead, remove, LOS, explode, hide behind]
    text: >-
      Yes, marked with smoke, unless the damage result says to take the vehicle off. A wreck blocks line of sight as
      before, is difficult terrain to cross, and can give cover to models on it. Nobody can shoot it again to make it
      blow up.
  - id: vehicles-34
    title: Can troops walk away from a crippled Dreadnought?
    section: Vehicles
    keywords: [walker, leave, disengage, melee, locked]
    text: >-
      No. They are held in close combat even when immobilised results outnumber its Attacks.
  - id: vehicles-35
    title: How are passengers wounded when a transport blows up?
    section: Vehicles
    keywords: [explodes, destroyed, embarked troops, inside, Rhino, casualties]
    text: >-
      Roll for them all together, a D6 each, and take an armour save for each 4+. Remove the dead as you would after
      shooting. Roll apart only for a model whose save is different: ten Tactical Marines are simply 10D6, Sergeant and
      special weapons included.
  - id: vehicles-36
    title: Can a tank shock several units in one move?
    section: Vehicles
    keywords: [multiple, two squads, run over, ram]
    text: >-
      Yes. If Death or Glory destroys it on the way, the units further along are spared.
  - id: vehicles-37
    title: Can troops disembark and embark again in one turn?
    section: Vehicles
    keywords: [get out, get back in, re-embark, same turn, transport, Rhino]
    text: >-
      No, except by using their consolidation after a close combat to board.
