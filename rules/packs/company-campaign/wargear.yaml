# What every chapter can buy. The book prints no weapon profiles: they are the game's own.
items:
  - {id: bolt-pistol, name: Bolt Pistol, list: regular, cost: 2, tags: [weapon, pistol]}
  - {id: combat-knife, name: Combat knife, aliases: [Knife], list: regular, cost: 0, rulings: [C5],
     text: "Every recruit's free weapon, carried beside any other melee weapon."}
  - {id: bolter, name: Bolter, aliases: [Boltgun], list: regular, cost: 5, tags: [weapon, main-gun]}
  - {id: chainsword, name: Chainsword, list: regular, cost: 5, tags: [weapon, melee]}
  - {id: frag-grenades, name: Frag grenades, list: regular, cost: 3}
  - {id: krak-grenades, name: Krak grenades, list: regular, cost: 3}
  - {id: jump-pack, name: Jump Pack, aliases: [Jetpack], list: regular, cost: 10, tags: [jump]}

  - {id: heavy-bolter, name: Heavy Bolter, list: heavy, cost: 15}
  - {id: heavy-flamer, name: Heavy Flamer, list: heavy, cost: 15}
  - {id: missile-launcher, name: Missile Launcher, list: heavy, cost: 20}
  - {id: plasma-cannon, name: Plasma Cannon, list: heavy, cost: 35}
  - {id: multi-melta, name: Multi-Melta, list: heavy, cost: 40}
  - {id: lascannon, name: Lascannon, list: heavy, cost: 35}

  - {id: sniper, name: Sniper, aliases: [Sniper rifle], list: special-ranged, cost: 5, tags: [weapon, main-gun]}
  - {id: flamer, name: Flamer, list: special-ranged, cost: 10, tags: [weapon, main-gun]}
  - {id: plasma-pistol, name: Plasma pistol, list: special-ranged, cost: 15, tags: [weapon, pistol]}
  - {id: plasma-gun, name: Plasma Gun, list: special-ranged, cost: 25, tags: [weapon, main-gun]}
  - {id: melta-gun, name: Melta-gun, list: special-ranged, cost: 25, tags: [weapon, main-gun]}
  - {id: melta-bomb, name: Melta bomb, aliases: [Melta bombs], list: special-ranged, cost: 10}
  - id: arm-mounted-storm-bolter
    name: Arm mounted storm bolter
    list: special-ranged
    cost: 15
    tags: [weapon, main-gun]
    only_for: [grey-knight, terminator-armoured]
    text: A main gun for Grey Knights and for anyone in Terminator Armour.
    rulings: [C14]

  - {id: power-sword, name: Power Sword, list: special-melee, cost: 20}
  - {id: power-fist, name: Power fist, list: special-melee, cost: 35}
  - {id: power-lance, name: Power lance, list: special-melee, cost: 25, needs_item: [bike]}

  - {id: force-weapon, name: Force weapon, list: psyker, cost: 35, tags: [weapon, melee]}

  - {id: shield, name: Shield, list: defensive, cost: 25, text: Gives a 6+ invulnerable save.,
     effects: [{kind: save, invulnerable: 6}]}
  - {id: iron-halo, name: Iron Halo, list: defensive, cost: 50, text: Gives a 4+ invulnerable save.,
     effects: [{kind: save, invulnerable: 4}]}
  - {id: storm-shield, name: Storm shield, list: defensive, cost: 75, text: Gives a 3+ invulnerable save.,
     effects: [{kind: save, invulnerable: 3}]}
  - id: cataphractii-armour
    name: Cataphractii Armour
    aliases: [Cataphractii armor]
    list: defensive
    cost: 30
    tags: [armour]
    text: Gives a 2+ armour save, and does not open the Terminator list.
    rulings: [C12]
    effects: [{kind: save, armour: 2}]
  - id: terminator-armour
    name: Terminator Armour
    aliases: [Terminator Armor]
    list: defensive
    cost: 40
    tags: [armour]
    text: Gives a 2+ armour save and opens the Terminator list. Its wearer takes no bike or jump pack.
    rulings: [C12]
    effects:
      - {kind: save, armour: 2}
      - {kind: tag, tag: terminator-armoured}
      - {kind: open-list, list: terminator-gear}
      - {kind: bar, items: {tags: [bikes, jump]}}

  - {id: thunder-hammer, name: Thunder Hammer, list: terminator-gear, cost: 35, tags: [weapon, melee]}
  - {id: multiple-rocket-pod, name: Multiple Rocket Pod, list: terminator-gear, cost: 25}

  - {id: bike, name: Bike, list: bikes, cost: 12, rulings: [C14, C15],
     text: Carries its rider into battle. Terminators and Centurions cannot ride one.,
     effects: [{kind: transport, self_only: true}]}

  - {id: vehicle-storm-bolter, name: Storm bolter, list: vehicle-gear, cost: 20, tags: [weapon]}
  - {id: vehicle-lascannon, name: Lascannon, list: vehicle-gear, cost: 35, tags: [weapon]}
  - {id: vehicle-heavy-bolter, name: Heavy bolter, list: vehicle-gear, cost: 25, tags: [weapon], rulings: [C14],
     text: "On a vehicle it has the Vehicle list's price, and not the Heavy list's."}
  - {id: pintle-mounted-rockets, name: Pintle mounted rockets, list: vehicle-gear, cost: 35, tags: [weapon]}
  - {id: close-combat-arm, name: Close combat arm, list: vehicle-gear, cost: 30, tags: [weapon], only_for: [dreadnought]}
  - id: sponson-mount
    name: Sponson mount
    aliases: [Sponson]
    list: vehicle-gear
    cost: 25
    per_model: 2
    only_for: [rhino, predator]
    text: One side's mount, without its gun.
    rulings: [C15]
