# The general skills. Racial skills are with their factions, and psychic powers with the mercenaries.
skills:
  # Combat
  - id: combat-master
    name: Combat Master
    list: combat
    text: +1 A while fighting two or more enemies. Never takes All Alone tests.
  - id: counter-attack
    name: Counter-Attack
    list: combat
    text: Once a turn, follows a successful parry with one immediate attack.
  - id: feint
    name: Feint
    list: combat
    text: As any Combat phase begins, may give up one parry for +1 A.
  - id: stock-strike
    name: Stock Strike
    list: combat
    text: Swings a two-handed gun, other than a Heavy one, as a two-handed close combat weapon with +1 S.
  - id: step-aside
    name: Step Aside
    list: combat
    text: 5+ Dodge save against close combat attacks.
  - id: strike-to-kill
    name: Strike to Kill
    list: combat
    text: +1 on the Injury rolls that its close combat attacks cause.

  # Shooting
  - id: eagle-eyes
    name: Eagle Eyes
    list: shooting
    text: >-
      May shoot past the nearest enemy, and reaches half as far again as a long-range shot. Not with Melta weapons,
      Template weapons or grenades.
  - id: grenadier
    name: Grenadier
    list: shooting
    text: Throws two grenades of one kind at -1 to hit each, or one without the usual -1.
  - id: gunfighter
    name: Gunfighter
    list: shooting
    text: With two Pistols, shoots both and fights with both, giving each at least one attack.
  - id: hip-shooting
    name: Hip-Shooting
    list: shooting
    text: May run and shoot, at -1 to hit in place of the penalty for moving, even with Assault weapons. Not Heavy ones.
  - id: point-blank
    name: Point Blank
    list: shooting
    text: Shots at a target within 6" get +1 to hit, to wound and on the Injury roll.
  - id: quick-shot
    name: Quick Shot
    list: shooting
    text: After standing still, takes one more shot with a Basic or Pistol weapon that it fired this turn.
  - id: trick-shot
    name: Trick Shot
    list: shooting
    text: Cover gives no penalty to its shots.

  # Academic
  - id: battle-tongue
    name: Battle Tongue
    list: academic
    only_for: [leadership]
    text: Its Leadership reaches 6" further.
    rulings: [W41]
  - id: connections
    name: Connections
    list: academic
    text: +2 on one of the squad's rarity rolls after each game.
    rulings: [W39]
    effects: [{kind: rarity-bonus, by: 2}]
  - id: expert-tracker
    name: Expert Tracker
    list: academic
    text: Re-rolls one exploration die. No die is re-rolled twice.
    effects: [{kind: explore, rerolls: 1}]
  - id: haggle
    name: Haggle
    list: academic
    text: Takes 2D6cr off the price of one item after each game.
    rulings: [W39]
    effects: [{kind: discount, dice: 2}]
  - id: weapons-expert
    name: Weapons Expert
    list: academic
    text: >-
      May buy any weapon in the squad's armouries, leader-only ones too, and use any that the squad gets from other
      factions. Heavy weapons are the exception, and a mercenary's equipment stays fixed.
    rulings: [W40, H3]
    effects:
      - {kind: open-items, items: {tags: [weapon], unless: [heavy], armoury: [general, own]}, unless: [mercenary]}
      - {kind: leader-gear, items: {tags: [weapon], unless: [heavy], armoury: [general, own]}}
      - kind: open-items
        items: {tags: [weapon], unless: [heavy], armoury: [foreign]}
        buy: false
        unless: [mercenary]

  # Strength
  - id: brawn
    name: Brawn
    list: strength
    text: Strikes in Initiative order even with a weapon that strikes last.
  - id: fearsome
    name: Fearsome
    list: strength
    text: Causes Fear.
  - id: furious-charge
    name: Furious Charge
    list: strength
    text: +1 WS and +1 S on the charge.
  - id: incredible-strength
    name: Incredible Strength
    list: strength
    text: A Heavy weapon does not slow it.
  - id: mighty-blow
    name: Mighty Blow
    list: strength
    text: +1 S in close combat, except with Pistols.
  - id: resilient
    name: Resilient
    list: strength
    text: Hits on it have -1 S, though they modify its armour save as before.

  # Speed
  - id: infiltrate
    name: Infiltrate
    list: speed
    per_squad: 1
    text: >-
      Deploys after the enemy, anywhere unseen and over 12" from them. Rival Infiltrators each roll D6 + Initiative, and
      the highest deploys first.
    rulings: [W41]
  - id: jump-up
    name: Jump Up
    list: speed
    text: Ignores being knocked down by an Injury roll, unless that was reduced from a worse result.
  - id: leap
    name: Leap
    list: speed
    text: >-
      Adds a D6" leap over man-sized obstacles to any move, and D3" more across a gap. After a Combat phase it may step
      1" clear of the enemy without taking free hits.
  - id: lightning-reflexes
    name: Lightning Reflexes
    list: speed
    text: An enemy that charges it strikes in Initiative order, not first.
  - id: rapid-return
    name: Rapid Return
    list: speed
    text: On an Initiative test, catches a grenade thrown to within 1" of it and throws it on. That throw scatters.
  - id: sprint
    name: Sprint
    list: speed
    text: Runs and charges at three times its M.
