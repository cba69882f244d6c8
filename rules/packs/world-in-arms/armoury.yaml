# The General Armoury.
items:
  # Basic
  - id: general-autogun
    name: Autogun
    aliases: [Autogun/Lasgun]
    list: basic
    cost: 15
    profiles: [{range: 24", strength: 3, ap: "-", traits: [Rapid Fire]}]
  - id: general-lasgun
    name: Lasgun
    aliases: [Autogun/Lasgun]
    list: basic
    cost: 15
    profiles: [{range: 24", strength: 3, ap: "-", traits: [Rapid Fire]}]
  - id: general-shotgun
    name: Shotgun
    list: basic
    cost: 15
    profiles: [{range: 12", strength: 3, ap: "-", traits: [Assault 2]}]

  # Pistol
  - id: general-autopistol
    name: Autopistol
    aliases: [Autopistol/Laspistol]
    list: pistol
    cost: 10
    profiles: [{range: 12", strength: 3, ap: "-", traits: [Pistol]}]
  - id: general-laspistol
    name: Laspistol
    aliases: [Autopistol/Laspistol]
    list: pistol
    cost: 10
    profiles: [{range: 12", strength: 3, ap: "-", traits: [Pistol]}]
  - id: general-plasma-pistol
    name: Plasma Pistol
    list: pistol
    cost: 50
    rarity: 8
    leader_only: true
    profiles: [{range: 12", strength: 7, ap: 2, traits: [Pistol, Gets Hot]}]

  # Close Combat
  - id: general-axe
    name: Axe
    list: close-combat
    cost: 5
    profiles: [{traits: [Enemy save -1]}]
  - id: general-chainaxe
    name: Chainaxe
    list: close-combat
    cost: 15
    profiles: [{traits: [+1 S, Enemy save -1]}]
  - id: general-chainsword
    name: Chainsword
    list: close-combat
    cost: 15
    profiles: [{traits: [Parry, Enemy save -1]}]
  - id: general-great-weapon
    name: Great Weapon
    list: close-combat
    cost: 15
    hands: two
    profiles: [{traits: [+2 S, Two-handed, Strikes last]}]
  - id: general-knife
    name: Knife
    list: close-combat
    cost: 2
    profiles: [{traits: [Enemy save +1]}]
    text: A model's first is free, and takes no hand.
    rulings: [W20]
  - id: general-lance
    name: Lance
    list: close-combat
    cost: 25
    rarity: 7
    text: +2 S and +2 I on a mounted charge.
    rulings: [W20]
  - id: general-power-axe
    name: Power Axe
    list: close-combat
    cost: 50
    rarity: 9
    leader_only: true
    profiles: [{traits: [Power weapon, +1 S]}]
  - id: general-power-sword
    name: Power Sword
    list: close-combat
    cost: 50
    rarity: 9
    leader_only: true
    profiles: [{traits: [Power weapon, Parry]}]
  - id: general-sword
    name: Sword
    list: close-combat
    cost: 5
    profiles: [{traits: [Parry]}]

  # Special
  - id: general-flamer
    name: Flamer
    list: special
    cost: 35
    profiles: [{range: Template, strength: 4, ap: 5, traits: [Assault 1]}]
  - id: general-grenade-launcher
    name: Grenade Launcher
    list: special
    cost: 40
    profiles: [{range: 24", traits: [Assault 1]}]
    text: Fires whichever grenades were bought for this game, with their S, AP and effects. A miss scatters D6".
    rulings: [W22]
    effects:
      - {kind: open-items, items: {tags: [grenades], armoury: [general, own]}}
      - {kind: wants, items: {tags: [grenades]}}
  - id: general-meltagun
    name: Meltagun
    list: special
    cost: 75
    rarity: 8
    profiles: [{range: 12", strength: 8, ap: 1, traits: [Assault 1, Melta]}]
  - id: general-plasma-gun
    name: Plasma Gun
    aliases: [Plasmagun]
    list: special
    cost: 65
    rarity: 8
    profiles: [{range: 24", strength: 7, ap: 2, traits: [Rapid Fire, Gets Hot]}]

  # Grenades
  - id: general-frag
    name: Frag
    aliases: [Frag Grenades, Frag Grenade]
    list: grenades
    cost: 5
    profiles: [{range: S x 4", strength: 4, ap: 6, traits: [Blast, Grenade]}]
    rulings: [W21]
  - id: general-krak
    name: Krak
    aliases: [Krak Grenades, Krak Grenade]
    list: grenades
    cost: 10
    profiles: [{range: S x 4", strength: 6, ap: 4, traits: [Grenade]}]
    rulings: [W21]
  - id: general-photon
    name: Photon
    aliases: [Photon Grenades, Photon Grenade]
    list: grenades
    cost: 5
    profiles: [{range: S x 4", strength: "-", ap: "-", traits: [Blast, Grenade]}]
    text: Knocks down everyone that the template touches.
    rulings: [W21]
  - id: general-smoke
    name: Smoke
    aliases: [Smoke Grenades, Smoke Grenade]
    list: grenades
    cost: 5
    profiles: [{range: S x 4", strength: "-", ap: "-", traits: [Ordnance, Grenade]}]
    text: The cloud blocks sight on one level, and nobody runs in it. It clears once your next Shooting phase is over.
    rulings: [W21]

  # Wargear
  - id: general-riot-shield
    name: Riot Shield
    list: wargear
    cost: 5
    hands: one
    tags: [shield]
    text: +1 armour save. It fills a hand, and makes no attacks.
    rulings: [W24]
    effects: [{kind: save, bonus: 1}]
  - id: general-flak-jacket
    name: Flak Jacket
    list: wargear
    cost: 5
    tags: [body-armour]
    text: 6+ armour save.
    effects: [{kind: save, armour: 6}]
  - id: general-flak-armour
    name: Flak Armour
    aliases: [Flak Armor]
    list: wargear
    cost: 10
    tags: [body-armour]
    text: 5+ armour save.
    effects: [{kind: save, armour: 5}]
  - id: general-carapace-armour
    name: Carapace Armour
    aliases: [Carapace Armor]
    list: wargear
    cost: 20
    tags: [body-armour]
    text: 4+ armour save.
    effects: [{kind: save, armour: 4}]
  - id: general-refractor-field
    name: Refractor Field
    list: wargear
    cost: 50
    rarity: 9
    leader_only: true
    text: 5+ invulnerable save.
    effects: [{kind: save, invulnerable: 5}]
  - id: general-auspex
    name: Auspex
    list: wargear
    cost: 10
    text: >-
      Between deployment and the first turn, fires one weapon at one Infiltrator within 4D6", with no modifiers to hit
      and no need to see it.
  - id: general-bionics
    name: Bionics
    list: wargear
    cost: 25
    bound: true
    per_model: 9
    text: Cancels the penalty of one lasting injury.
    rulings: [W28]
    effects: [{kind: cure}]
  - id: general-demo-charge
    name: Demo Charge
    list: wargear
    cost: 50
    rarity: 8
    lasts: use
    profiles: [{range: Placed, strength: 8, ap: 1, traits: [Ordnance]}]
    text: >-
      One use. Set down in place of shooting, it explodes as your next turn ends. A building that it touches, if 6" by
      6" or smaller, drops its occupants and becomes hazardous ground that blocks sight at every level; a larger one
      stands, with everyone inside stunned.
    rulings: [W29]
  - id: general-flashlight
    name: Flashlight
    list: wargear
    cost: 10
    text: Spots hidden models from 4" further away.
  - id: general-grappling-hook
    name: Grappling Hook
    list: wargear
    cost: 5
    text: Re-rolls failed Initiative tests to climb.
  - id: general-jump-pack
    name: Jump Pack
    list: wargear
    text: >-
      Moves or charges 12" in any direction, over difficult terrain, unless carrying a Heavy weapon. Test Initiative to
      land in difficult terrain (or take a S4 hit) and to fly through a window or the like (or fall from it).
    rulings: [W26]
  - id: general-lucky-charm
    name: Lucky Charm
    list: wargear
    cost: 10
    text: A 4+ cancels the first hit that the bearer takes in a game.
  - id: general-medipack
    name: Medipack
    list: wargear
    cost: 10
    lasts: use
    text: One use. Restores a wound to the bearer or a model touching it.
    rulings: [W29]
  - id: general-targeter
    name: Targeter
    list: wargear
    cost: 10
    text: May check ranges before picking a target.

  # Mounts and Bikes
  - id: general-mount
    name: Mount
    list: mounts
    cost: 40
    rarity: 8
    tags: [mount]
    text: M8 WS3 BS0 S3 T3 W1 I3 A1 Ld5. +1 armour save. Cannot carry Power, Mega or Exarch Armour.
    rulings: [W27]
    effects: [{kind: save, bonus: 1}]
  - id: general-monstrous-mount
    name: Monstrous Mount
    list: mounts
    cost: 70
    rarity: 9
    tags: [mount]
    text: M8 WS4 BS0 S4 T4 W1 I3 A2 Ld7. +2 armour save. Cannot carry Power, Mega or Exarch Armour.
    rulings: [W27]
    effects: [{kind: save, bonus: 2}]
  - id: general-bike
    name: Bike
    list: mounts
    cost: 50
    rarity: 9
    tags: [bike]
    text: >-
      M10 WS2 BS0 S4 T4 W1 I2 A1 Ld0. +1 armour save. Attacks only on the charge, and crosses no obstacles or difficult
      terrain. Once parked it can be destroyed, or taken by any Hero; an enemy who ends the game with it keeps it.
    rulings: [W27]
    effects: [{kind: save, bonus: 1}]

  # Fixed equipment that several factions and mercenaries share
  - id: fixed-claws-and-jaws
    name: Claws and Jaws
    list: fixed
    text: Natural weapons.
  - id: fixed-hide-armour
    name: Hide Armour
    aliases: [Hide]
    list: fixed
    tags: [body-armour]
    text: 6+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 6}]

upgrades:
  - id: mastercrafted
    name: Mastercrafted Weapon
    prefix: Mastercrafted
    percent: 300
    items: {tags: [weapon]}
    leader_only: true
    text: Re-rolls misses.
    rulings: [W23]
