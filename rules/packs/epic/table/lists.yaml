slots:
  - {name: Company, aliases: [Company card]}
  - {name: Support, aliases: [Support card]}
  - {name: Special, aliases: [Special card]}

traits:
  - {name: Imperial, of_army: true, aliases: [Imperium, Space Marines, Space Wolves]}
  - {name: Chaos, of_army: true}
  - {name: Infantry}
  - {name: Vehicle, aliases: [Vehicles]}
  - {name: Grey Knights, aliases: [Grey Knight], in_names: [Grey Knight, Gray Knight], implies: [Infantry]}
  - {name: Njal Storm Caller, aliases: [Njal], in_names: [Njal]}
  - {name: Ragnar Blackmane, aliases: [Ragnar], in_names: [Ragnar]}
  - {name: Tunneller, aliases: [Tunnellers, Tunneler], offered: false, implies: [Vehicle]}
  - {name: Hellbore, aliases: [Hellbores], in_names: [Hellbore], implies: [Tunneller]}
  # A Mole Mortar is no tunneller.
  - {name: Mole, aliases: [Moles], in_names: [Mole Company, Mole Detachment], implies: [Tunneller]}
  - {name: Termite, aliases: [Termites], in_names: [Termite], implies: [Tunneller]}
  - {name: Leviathan, in_names: [Leviathan]}
  - {name: Capital Imperialis, in_names: [Capital Imperialis, Capitol Imperialis]}

charts:
  - id: epic-company
    name: Epic company
    source: >-
      The summary names the three kinds of card and gives no numbers. These are the figures of Epic's second edition,
      Space Marine, given from memory.
    places:
      - {slots: [Company], least: 1, most: 1}
      - {slots: [Support], most: 5}
      - {slots: [Special], most: 1}

rules:
  - kind: opponent
    article: epic/grey-knights
    text: Grey Knights take the field only against Chaos.
    units: {all: [Grey Knights]}
    trait: Chaos
  - kind: one-choice
    article: epic/njal-storm-caller
    text: Njal and Ragnar are two units on one special card.
    traits: [Njal Storm Caller, Ragnar Blackmane]
  - kind: needs
    article: epic/njal-storm-caller
    text: Njal and Ragnar come on a special card.
    units: {any: [Njal Storm Caller, Ragnar Blackmane]}
    must: {slots: [Special]}
  - kind: companions
    article: epic/hellbore-mole-and-termite
    text: A company of Hellbores or Moles takes only Hellbores, Moles and Termites as support cards.
    beside: {slots: [Company], any: [Hellbore, Mole]}
    units: {slots: [Support]}
    must: {all: [Tunneller]}
  - kind: cargo
    article: epic/leviathan
    text: A Leviathan holds 1 company of Imperial infantry.
    carriers: {all: [Leviathan]}
    must: {slots: [Company], all: [Imperial, Infantry]}
    most: 1
  - kind: cargo
    article: epic/capital-imperialis
    text: A Capital Imperialis holds 2 Imperial companies, of infantry or of vehicles.
    carriers: {all: [Capital Imperialis]}
    must: {slots: [Company], all: [Imperial], any: [Infantry, Vehicle]}
    most: 2
