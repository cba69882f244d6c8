assets:
  - id: apothecary
    name: Apothecary
    list: buildings
    cost: 30
    text: Moves any injury roll up or down by 1, and replaces lost limbs and eyes by surgery.
    rulings: [C26, C30]
    effects:
      - {kind: shift-injury, by: 1}
      - {kind: surgery}
      - {kind: surgery, bonus: 1, who: [champions]}
  - id: manufactorum
    name: Manufactorum
    list: buildings
    cost: 33
    text: Each damaged vehicle gets a repair roll after every battle. Vehicles and bikes cost 2 REQ less.
    rulings: [C35, C36]
    effects:
      - {kind: workshop}
      - {kind: surcharge, cost: -2, who: [built]}
      - {kind: price, items: {tags: [bike]}, by: -2}
  - {id: launch-pad, name: Imperial Launch Pad, aliases: [Launch Pad], list: buildings, cost: 40,
     text: Lets the company buy air support.}
  - {id: orbital-relay, name: Orbital Relay, list: buildings, cost: 30, rulings: [C38],
     text: "Lets the company buy a Drop pod, and its Terminators Deep Strike."}

  - {id: barricade, name: '6" barricade', aliases: [Barricade], list: fortifications, cost: 7,
     text: Six inches of cover for the defenders.}
  - {id: heavy-bolter-turret, name: Heavy bolter turret, list: fortifications, cost: 5,
     text: A fixed heavy bolter.}
  - {id: missile-launcher-turret, name: Missile launcher turret, list: fortifications, cost: 9,
     text: A fixed missile launcher.}
  - {id: lascannon-turret, name: Lascannon turret, list: fortifications, cost: 11,
     text: A fixed lascannon.}
  - {id: shield-generator, name: Shield generator, list: fortifications, cost: 12,
     text: Models within 3" have a 4+ invulnerable save.}

  - {id: bombing-run, name: Bombing run, list: air-support, cost: 5, needs: launch-pad,
     text: "A barrage of D3 small blasts at S4 and AP6. The first scatters as if fired with BS4."}
  - {id: missile-strike, name: Missile strike, list: air-support, cost: 5, needs: launch-pad,
     text: "One shot with BS4, S8 and AP1."}
  - {id: strafing-fire, name: Strafing Fire, list: air-support, cost: 8, needs: launch-pad,
     text: "D3 units each take 2D6 shots with BS3, S5 and no AP."}
  - {id: quick-extraction, name: Quick Extraction, list: air-support, cost: 6, needs: launch-pad, rulings: [C29],
     text: "Every model leaves the table at once, and none of them counts as a casualty."}
