faction:
  id: dark-eldar
  name: Dark Eldar
  aliases: [Drukhari]
  text: Fast, skilled and fragile raiders who close quickly and break the nerve of their prey.
  max_models: 14
  rules:
    - disdain
    - keen-eyes
    - name: Sacrifice
      text: May put a captive to death, which gives the Leader +1 XP.
      rulings: [W35]
      effects: [{kind: sacrifice, xp: 1}]

units:
  - id: dark-eldar-sybarite
    name: Sybarite
    role: leader
    cost: 80
    starting_xp: 20
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: eldar
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, speed, racial]
    rulings: [F10]

  - id: dark-eldar-warrior
    name: Warrior
    aliases: [Warriors]
    role: troops
    cost: 60
    starting_xp: 2
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    maximums: eldar
    lists: [basic, pistol, close-combat]
    fixed: [dark-eldar-body-armour]
    rulings: [F10, W2]

  - id: dark-eldar-executor
    name: Executor
    aliases: [Executors]
    role: heavy
    cost: 60
    limit: 2
    starting_xp: 8
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    maximums: eldar
    lists: [basic, pistol, close-combat, special, heavy, wargear]
    skills: [combat, shooting, speed, racial]
    rulings: [F10]

  - id: dark-eldar-warp-beast
    name: Warp Beast
    aliases: [Warp Beasts]
    role: heavy
    cost: 80
    limit: 2
    restricted: true
    free_item: false
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 5, A: 2, Ld: 3}
    fixed: [fixed-claws-and-jaws, dark-eldar-warp-essence]
    rulings: [W8]
    rules:
      - animal
      - fear
      - name: Immune to Psychology
        text: Psychology has no effect on it.
      - name: Warp Hunter
        text: >-
          If no Wych is within 6" as its turn starts, it moves before anyone else, charging or running at the closest
          model of either side.
        rulings: [F12]

  - id: dark-eldar-acolyte
    name: Acolyte
    aliases: [Acolytes]
    role: recruit
    cost: 45
    limit: 2
    starting_xp: 4
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    maximums: eldar
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, speed, racial]
    rulings: [F10, F11]
    rules:
      - name: Hero In The Making
        text: May take Dark Eldar Special weapons from 14 XP.
        rulings: [W42]
        effects: [{kind: open-list, list: special, from_xp: 14}]

  - id: dark-eldar-scourge
    name: Scourge
    aliases: [Scourges]
    role: elite
    cost: 115
    limit: 2
    restricted: true
    starting_xp: 11
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: eldar
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, speed, racial]
    fixed: [dark-eldar-body-armour, general-jump-pack]
    rulings: [F10]

  - id: dark-eldar-wych
    name: Wych
    aliases: [Wyches]
    role: elite
    cost: 80
    limit: 2
    starting_xp: 11
    profile: {M: 6, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: eldar
    lists: [pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, speed, racial]
    rulings: [F10, W32]
    rules:
      - name: Wych Dodge
        text: "6+ invulnerable save. Takes nothing that gives an armour save: no armour, shield, mount or bike."
        rulings: [F12, W27]
        effects:
          - {kind: save, invulnerable: 6}
          - {kind: bar, items: {tags: [body-armour, shield, mount, bike]}}

items:
  - id: dark-eldar-hellglaive
    name: Hellglaive
    list: basic
    cost: 35
    profiles: [{range: 24", strength: 3, ap: 5, traits: [Rapid Fire]}]
    text: +1 S in close combat.
  - id: dark-eldar-splinter-rifle
    name: Splinter Rifle
    list: basic
    cost: 35
    profiles: [{range: 24", strength: 3, ap: 5, traits: [Rapid Fire]}]
    text: +1 Attack in close combat.

  - id: dark-eldar-splinter-pistol
    name: Splinter Pistol
    list: pistol
    cost: 15
    profiles: [{range: 12", strength: 3, ap: 5, traits: [Pistol]}]
  - id: dark-eldar-stinger
    name: Stinger
    list: pistol
    cost: 35
    rarity: 9
    leader_only: true
    profiles: [{range: 12", strength: "-", ap: 6, traits: [Pistol]}]
    text: >-
      Wounds on 2+. A victim taken out of action bursts: centre a Blast on it, using its Toughness as S and its armour
      save as AP.

  - id: dark-eldar-agonizer
    name: Agonizer
    aliases: [Agoniser]
    list: close-combat
    cost: 75
    rarity: 10
    leader_only: true
    profiles: [{traits: [Power weapon]}]
    text: Never needs more than 4+ to wound.
  - id: dark-eldar-punisher
    name: Punisher
    list: close-combat
    cost: 60
    rarity: 8
    hands: two
    profiles: [{traits: [Power weapon, +1 S, Two-handed]}]
  - id: dark-eldar-wych-weapon
    name: Wych Weapon
    aliases: [Wych Weapons]
    list: close-combat
    cost: 15
    only_for: [dark-eldar-wych, weapons-expert]
    profiles: [{traits: [Parry]}]
    text: One enemy touching the bearer has one Attack fewer (never below 1).
    rulings: [W40]

  - id: dark-eldar-blaster
    name: Blaster
    list: special
    cost: 65
    profiles: [{range: 12", strength: 8, ap: 2, traits: [Blast, Assault 1]}]
    rulings: [X16]
  - id: dark-eldar-shredder
    name: Shredder
    list: special
    cost: 50
    profiles: [{range: 12", strength: 6, ap: "-", traits: [Blast, Assault 1]}]

  - id: dark-eldar-dark-lance
    name: Dark Lance
    list: heavy
    cost: 75
    rarity: 7
    profiles: [{range: 36", strength: 8, ap: 2, traits: [Heavy 1]}]
  - id: dark-eldar-splinter-cannon
    name: Splinter Cannon
    list: heavy
    cost: 80
    rarity: 8
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Assault 4]}]

  - id: dark-eldar-terrorfex
    name: Terrorfex
    list: grenades
    cost: 10
    profiles: [{range: S x 4", strength: "-", ap: "-", traits: [Ordnance, Grenade]}]
    text: Everyone that the template touches tests for Pinning, at -1 Ld for each model caught.
    rulings: [W21]

  - id: dark-eldar-combat-drugs
    name: Combat Drugs
    list: wargear
    cost: 15
    lasts: use
    text: >-
      One use. Pick any of these for the rest of the game and roll a D6 for each: runs at triple speed; +1 WS; +1 S;
      strikes first, ahead of all others; re-rolls close combat misses; +1 A. A double costs a wound with no save, and
      a triple is death.
    effects: [{kind: may-kill}]
    rulings: [X5, W29]
  - id: dark-eldar-gruesome-talismans
    name: Gruesome Talismans
    list: wargear
    cost: 10
    text: In close combat the bearer counts double for All Alone tests.
  - id: dark-eldar-hell-mask
    name: Hell Mask
    list: wargear
    cost: 25
    rarity: 9
    leader_only: true
    text: Causes Fear.
  - id: dark-eldar-soulseeker-ammunition
    name: Soulseeker Ammunition
    aliases: [Soulseeker Ammo]
    list: wargear
    cost: 25
    rarity: 8
    lasts: game
    text: For one game the bearer's Splinter weapons count as Mastercrafted and ignore cover.
    rulings: [W29]
  - id: dark-eldar-tormentor-helm
    name: Tormentor Helm
    list: wargear
    cost: 25
    rarity: 7
    profiles: [{range: 12", strength: 3, ap: 5, traits: [Pistol]}]
    text: A built-in Splinter Pistol that takes no hand.
    rulings: [W20]
  - id: dark-eldar-trophy-rack
    name: Trophy Rack
    list: wargear
    cost: 25
    text: +1 Ld for the rest of the game once the bearer takes a model out of action in close combat.

  - id: dark-eldar-body-armour
    name: Body Armour
    list: fixed
    tags: [body-armour]
    text: 5+ armour save.
    rulings: [W24]
    effects: [{kind: save, armour: 5}]
  - id: dark-eldar-warp-essence
    name: Warp Essence
    list: fixed
    text: 6+ invulnerable save.
    effects: [{kind: save, invulnerable: 6}]

skills:
  - id: dark-eldar-aura-of-hate
    name: Aura of Hate
    list: racial
    text: Enemies within 6" have -1 Ld, unless they cause Fear or are immune to it. Several auras do not add up.
  - id: dark-eldar-dance-of-blood
    name: Dance of Blood
    list: racial
    text: >-
      On taking an enemy out of action in close combat, if no longer engaged, it may move straight into contact with
      another enemy up to D6" away.
  - id: dark-eldar-grace-of-the-eldar
    name: Grace of the Eldar
    list: racial
    text: 6+ invulnerable save in close combat, which adds to Step Aside and Wych Dodge.
    rulings: [F13]
  - id: dark-eldar-renowned-torturer
    name: Renowned Torturer
    list: racial
    only_for: [leader]
    text: >-
      While it is on its feet, you may make the enemy roll three dice for their first Rout test and keep the highest
      two.
