faction:
  id: harlequin-troupe
  name: Harlequin Troupe
  aliases: [Harlequins, Harlequin]
  text: A tiny, costly cast of veteran duellists who trust speed and holo-suits over armour.
  max_models: 10
  role_maximums: {elite: 4, recruit: 0}
  rules:
    - disdain
    - keen-eyes
    - name: The Great Dance
      text: "Hires no mercenaries, and buys nothing that gives an armour save: no armour, shield, mount or bike."
      rulings: [F18, H1, W27]
      effects:
        - {kind: bar-units, units: {tags: [mercenary]}}
        - {kind: bar, items: {tags: [body-armour, shield, mount, bike]}}
    - name: Leave No Trace
      text: To every other faction, everything in this armoury is Rare 10.
      rulings: [F17]
      effects: [{kind: outsider-rarity, rarity: 10}]

units:
  - id: harlequin-troupe-master
    name: Troupe Master
    role: leader
    cost: 130
    starting_xp: 36
    profile: {M: 5, WS: 5, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 9}
    maximums: eldar
    lists: [pistol, close-combat, wargear]
    skills: [combat, shooting, academic, speed, racial]
    fixed: [harlequin-holo-suit, harlequin-flip-belt]

  - id: harlequin-trouper
    name: Trouper
    aliases: [Troupers]
    role: troops
    cost: 110
    starting_xp: 8
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 8}
    maximums: eldar
    lists: [pistol, close-combat]
    fixed: [harlequin-holo-suit, harlequin-flip-belt]
    rulings: [W2]

  - id: harlequin-death-jester
    name: Death Jester
    role: heavy
    cost: 120
    limit: 1
    starting_xp: 20
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 8}
    maximums: eldar
    lists: [pistol, close-combat, heavy, wargear]
    skills: [combat, shooting, speed, racial]
    fixed: [harlequin-holo-suit, harlequin-flip-belt]

  - id: harlequin-shadowseer
    name: Shadowseer
    role: heavy
    cost: 150
    limit: 1
    starting_xp: 20
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 8}
    maximums: eldar
    lists: [pistol, close-combat, wargear]
    skills: [combat, shooting, academic, speed, racial]
    fixed: [harlequin-holo-suit, harlequin-flip-belt]
    rules:
      - name: Veil of Tears
        text: >-
          An enemy aiming at a Harlequin model within 6" of the Shadowseer rolls 2D6 x 2 for its maximum range in
          inches, and loses its shooting that turn if this falls short. Its short range is unchanged.

  - id: harlequin-harlequin
    name: Harlequin
    aliases: [Harlequins]
    role: elite
    cost: 120
    limit: 4
    starting_xp: 14
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 8}
    maximums: eldar
    lists: [pistol, close-combat, wargear]
    skills: [combat, shooting, speed, racial]
    fixed: [harlequin-holo-suit, harlequin-flip-belt]
    rulings: [W14]

items:
  - id: harlequin-harlequins-kiss
    name: Harlequin's Kiss
    list: close-combat
    cost: 25
    profiles: [{traits: [Rending]}]
  - id: harlequin-power-sword
    name: Power Sword
    list: close-combat
    cost: 50
    profiles: [{traits: [Power weapon, Parry]}]
  - id: harlequin-riveblade
    name: Riveblade
    list: close-combat
    cost: 60
    profiles: [{traits: [Power weapon]}]
    text: A 6 to wound takes the victim straight out of action.

  - id: harlequin-fusion-pistol
    name: Fusion Pistol
    list: pistol
    cost: 65
    profiles: [{range: 6", strength: 8, ap: 1, traits: [Pistol, Melta]}]
  - id: harlequin-shuriken-pistol
    name: Shuriken Pistol
    list: pistol
    cost: 20
    tags: [shuriken-pistol]
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]

  - id: harlequin-shrieker-cannon
    name: Shrieker Cannon
    list: heavy
    cost: 75
    profiles: [{range: 24", strength: 6, ap: 5, traits: [Assault 3, Pinning]}]
    rulings: [X4]
  - id: harlequin-neuro-disrupter
    name: Neuro-Disrupter
    aliases: [Neuro-Disruptor]
    list: heavy
    cost: 50
    profiles: [{range: Template, strength: 8, ap: 2, traits: [Assault 1]}]
    text: Wounds against the target's Ld in place of its Toughness. A Light Walker is stunned and otherwise unharmed.
    rulings: [X4, F18]

  - id: harlequin-holo-suit
    name: Holo-suit
    list: wargear
    tags: [body-armour]
    text: 5+ invulnerable save.
    rulings: [W24, W26]
    effects: [{kind: save, invulnerable: 5}]
  - id: harlequin-flip-belt
    name: Flip Belt
    list: wargear
    text: Difficult terrain has no effect on the wearer, who re-rolls failed Initiative tests.
    rulings: [W26]
  - id: harlequin-bio-explosive-ammo
    name: Bio-Explosive Ammo
    aliases: [Bio-Explosive Ammunition]
    list: wargear
    cost: 20
    lasts: game
    needs_item: [shuriken-pistol]
    text: >-
      For one game, a victim taken out of action by the bearer's Shuriken Pistol bursts: centre a small Blast on it,
      using its Toughness as S and its armour save as AP.
    rulings: [F18, W29]
  - id: harlequin-domino-field
    name: Domino Field
    list: wargear
    cost: 35
    text: In close combat, enemies need 6s to hit the wearer.
    rulings: [F18]
  - id: harlequin-dread-mask
    name: Dread Mask
    list: wargear
    cost: 10
    text: In close combat the bearer counts double for All Alone tests.
  - id: harlequin-mask-of-fear
    name: Mask of Fear
    list: wargear
    cost: 25
    text: Causes Fear.
  - id: harlequin-rictus-mask
    name: Rictus Mask
    list: wargear
    cost: 60
    rarity: 9
    leader_only: true
    text: >-
      An enemy that starts its turn within 6" of the wearer, with no friend of its own that close, takes an All Alone
      test.

skills:
  - id: harlequin-acrobatic
    name: Acrobatic
    list: racial
    text: When a charge is declared on it, it may first move up to 5".
  - id: harlequin-hit-and-run
    name: Hit and Run
    list: racial
    text: May walk out of close combat as its turn starts, taking no free hits.
  - id: harlequin-defend
    name: Defend
    list: racial
    text: Each model touching it has one Attack fewer (never below 1); you pick the weapon that loses it.
  - id: harlequin-relentless
    name: Relentless
    list: racial
    text: Enemies within 8" do not stop it from running.
