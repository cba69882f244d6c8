articles:
  - id: other-stuff-1
    title: Can jump pack troops move over enemy models?
    section: Other stuff
    keywords: [fly over, leap, Assault Marines]
    text: >-
      No. A jump pack does not carry its wearer across enemy troops.
  - id: other-stuff-2
    title: Can jump pack troops walk instead?
    section: Other stuff
    keywords: [on foot, Assault Marines, Stormboyz, Seraphim, woods, cover]
    text: >-
      Yes, if they have legs. On foot they go into difficult terrain as ordinary infantry, with no dangerous terrain
      test. The ruling names Space Marines, Chaos Space Marines, Sisters of Battle, Eldar, Dark Eldar, Orks and Tau.
  - id: other-stuff-3
    title: Are reserves rolled for together or separately?
    section: Other stuff
    keywords: [reinforcements, arrive, come on, unit, slot, FOC]
    text: >-
      Separately. Each choice on the force organisation chart has its own roll, and comes on by itself.

  - id: scenario-special-rules-1
    title: How close to the enemy can a Deep Strike land?
    section: Scenario special rules
    keywords: [charge, teleport, Terminators, drop, mishap, on top of]
    text: >-
      No closer than 1". Only an assault may go nearer, and troops cannot assault in the turn of their Deep Strike. A
      model with nowhere to stand at that distance is destroyed.
  - id: scenario-special-rules-2
    title: What if Deep Striking or Summoned models do not fit on the template?
    section: Scenario special rules
    keywords: [daemons, teleport, large unit, too many, room, marker]
    text: >-
      Overlap their bases, by as little as will get them onto the large Ordnance template. Only when a unit is too big
      even for that may models stand outside it. They gain no reach by it: measure shooting and charges from the
      template's rim. Summoned troops can assault, and Deep Striking troops cannot.
  - id: scenario-special-rules-3
    title: Which table quarter does a unit on the line claim?
    section: Scenario special rules
    keywords: [straddling, two quarters, hold, contest, score, Cleanse]
    text: >-
      Just one. If it is split evenly between quarters, its owner picks. Write the choices down when it would matter who
      declares first.
  - id: scenario-special-rules-4
    title: Can a squad with a transport Infiltrate?
    section: Scenario special rules
    keywords: [infiltration, deploy, Rhino, Chimera, vehicle]
    text: >-
      No. Having a transport rules it out.
