slots:
  - {name: Lord of War, aliases: [Lords of War, LoW]}
  - {name: Spearhead Squadron, aliases: [Squadron, Spearhead Squadrons]}

traits:
  - {name: Infantry}
  - {name: Vehicle, aliases: [Vehicles]}
  - {name: Tank, aliases: [Tanks], implies: [Vehicle]}
  - {name: Walker, aliases: [Walkers], implies: [Vehicle]}
  - {name: Skimmer, aliases: [Skimmers], implies: [Vehicle]}
  - {name: Flyer with skimmer mode, aliases: [Skimmer mode, Hover], implies: [Vehicle]}
  - {name: Superheavy, aliases: [Superheavy Vehicle], implies: [Vehicle]}
  - {name: Formation, help: "a whole one, typed as one unit"}
  - {name: Spearhead Formation}
  - {name: Warlord}
  - {name: Iron Warlord, implies: [Warlord], granted_by: on-your-tabletop/iron-warlord}
  - {name: Sterner Stuff, offered: false, granted_by: on-your-tabletop/sterner-stuff}
  - {name: "Sterner Stuff: It Will Not Die", implies: [Sterner Stuff], help: "adds 15 to 30, by its armour below"}
  - {name: "Sterner Stuff: Stealth", implies: [Sterner Stuff], help: "adds 15 to 30, by its armour below"}
  - {name: Overload, help: adds 5, granted_by: on-your-tabletop/overload}
  - {name: Greater Destiny, granted_by: on-your-tabletop/greater-destiny}
  - name: as a squadron by its models and traits
    when:
      - {all: [Vehicle], models: 2}
      - {all: [Formation, Vehicle]}
      - {all: [Spearhead Formation]}

charts:
  - id: spearhead
    name: Spearhead Detachment
    article: on-your-tabletop/spearhead-detachment
    one_faction: true
    places:
      # The superheavy squadron's own place would limit nothing if it could also sit in the others.
      - name: Spearhead Squadron
        slots: [Spearhead Squadron]
        also: [{all: [as a squadron by its models and traits]}]
        unless: [Superheavy]
        least: 1
        most: 5
      - {slots: [Heavy Support, Elites, Fast Attack], least: 1, most: 1}
      - {slots: [HQ], most: 1}
      - {slots: [Troops], most: 1}
      - {slots: [Elites], most: 1}
      - {slots: [Fast Attack], most: 1}
      - {slots: [Heavy Support], most: 1}
      - name: Lord of War or superheavy squadron
        slots: [Lord of War]
        also: [{all: [as a squadron by its models and traits, Superheavy]}]
        most: 1
  - id: swift-strike-cavalry
    name: Swift Strike Cavalry
    article: on-your-tabletop/swift-strike-cavalry
    by_model: {any: [Skimmer, Flyer with skimmer mode]}
    places:
      - name: skimmers, flyers with skimmer mode, or infantry with one as their transport
        also:
          - {any: [Skimmer, Flyer with skimmer mode]}
          - {all: [Infantry], transport: [Skimmer, Flyer with skimmer mode]}
        least: 3
        most: 5

rules:
  - kind: needs
    article: on-your-tabletop/spearhead-squadrons
    text: A Spearhead Squadron is a Vehicle unit of 2 or more models, a Formation with a vehicle in it, or a Spearhead Formation.
    units: {slots: [Spearhead Squadron]}
    must: {all: [as a squadron by its models and traits]}
  - kind: needs
    article: on-your-tabletop/iron-warlord
    text: An Iron Warlord is a Tank or Walker in a Spearhead Detachment.
    units: {all: [Iron Warlord]}
    must: {any: [Tank, Walker], chart: spearhead}
  - kind: at-most
    article: on-your-tabletop/iron-warlord
    text: An army has 1 Warlord, Iron or not.
    units: {all: [Warlord]}
    most: 1
  - kind: needs
    article: on-your-tabletop/sterner-stuff
    text: Only the Iron Warlord can buy Sterner Stuff.
    units: {all: [Sterner Stuff]}
    must: {all: [Iron Warlord]}
  - kind: one-of
    article: on-your-tabletop/sterner-stuff
    text: "Sterner Stuff gives 1 of two rules: mark 'Sterner Stuff: It Will Not Die' or 'Sterner Stuff: Stealth'."
    units: {all: [Sterner Stuff]}
    traits: ["Sterner Stuff: It Will Not Die", "Sterner Stuff: Stealth"]
  - kind: price-by-armour
    article: on-your-tabletop/sterner-stuff
    text: Sterner Stuff costs 15 points, or 20 if front, side and rear armour total over 35, or 30 if over 38.
    trait: Sterner Stuff
    points: 15
    bands: [{above: 35, points: 20}, {above: 38, points: 30}]
  - kind: needs
    article: on-your-tabletop/overload
    text: Overload is only for a Walker that is the Iron Warlord.
    units: {all: [Overload]}
    must: {all: [Iron Warlord, Walker]}
  - kind: price
    article: on-your-tabletop/overload
    text: Overload costs 5 points.
    trait: Overload
    points: 5
