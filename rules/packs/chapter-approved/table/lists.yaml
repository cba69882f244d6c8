slots:
  - {name: HQ, aliases: [Headquarters]}
  - {name: Troops, aliases: [Troop]}
  - {name: Elites, aliases: [Elite]}
  - {name: Fast Attack, aliases: [Fast]}
  - {name: Heavy Support, aliases: [Heavy]}

traits:
  - {name: Character, aliases: [Independent Character], help: one that can join a unit}
  - {name: Jump Pack, aliases: [Jump Packs]}
  - {name: Mounted, aliases: [Mount, Juggernaut], help: on a steed or a bike}
  - {name: Vehicle, aliases: [Vehicles]}

charts:
  - id: standard
    name: Standard detachment
    source: >-
      Chapter Approved prints no chart. These are the figures for standard missions in the third edition of
      Warhammer 40,000, which it clarifies, given from memory.
    one_faction: true
    places:
      - {slots: [HQ], least: 1, most: 2}
      - {slots: [Troops], least: 2, most: 6}
      - {slots: [Elites], most: 3}
      - {slots: [Fast Attack], most: 3}
      - {slots: [Heavy Support], most: 3}

rules:
  - kind: no-slot
    article: chapter-approved/army-selection-1
    text: A transport is its unit's upgrade, and fills no slot.
  - kind: hands
    article: chapter-approved/army-selection-3
    text: A character ends up with 2 weapons at most, of which only 1 may be two-handed.
    units: {none: [Vehicle]}
    weapons: 2
    hands: 3
  - kind: compulsory-first
    article: chapter-approved/army-selection-4
    text: Another detachment can be started only when the one before has its compulsory choices.
  - kind: pairs
    article: chapter-approved/army-selection-6
    text: Sponsons are bought in pairs.
  - kind: limited
    article: chapter-approved/army-selection-7
    text: A 0-1 limit covers every detachment of the same army.
  - kind: crafted
    article: chapter-approved/army-selection-9
    text: A model may have 1 master-crafted weapon.
    most: 1
  - kind: passengers
    article: chapter-approved/vehicles-9
    text: A transport bought for a unit takes that unit and its characters; any other takes 1 squad and 1 character.
    joiners: {all: [Character]}
  - kind: cargo
    article: chapter-approved/vehicles-27
    text: No transport takes models with jump packs.
    must: {none: [Jump Pack]}
  - kind: cargo
    article: chapter-approved/vehicles-4
    text: No transport takes a rider and their mount.
    must: {none: [Mounted]}
