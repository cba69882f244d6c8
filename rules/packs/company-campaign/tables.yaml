tables:
  credit: The tables are the book's, with our rulings where it is silent.
  explained_by: {injuries: serious-injuries, advances: advances, income: income, surgery: surgery, repairs: repairs}

  maximums:
    marine: {WS: 10, BS: 10, S: 10, T: 10, W: 10, I: 10, A: 10, Ld: 10} # C21
  minimums: {WS: 1, BS: 0, S: 1, T: 1, W: 0, I: 1, A: 1, Ld: 1, Sv: 2}

  tracks:
    tiers: [6, 11, 21, 31, 41, 55, 71, 86, 101, 121, 136, 151, 171, 191, 216, 251] # C17
  experience: {survival_dice: 1, knockdown: 1, kill: 1, missions: true, past_track: true}

  rating:
    wounds: 1
    items: {unless: [regular, bikes, training]}
    skills: 1
    mastery: 1
    xp_above: 90
    xp_step: 10
    adjustment: 10

  injuries:
    serious:
      dice: D66
      rows:
        - {up_to: 15, name: Death, result: dead}
        - {up_to: 17, name: "Grievous Wound: loss of arm", injury: loss-of-arm}
        - {up_to: 19, name: "Grievous Wound: loss of leg", injury: loss-of-leg}
        - {up_to: 21, name: "Grievous Wound: loss of eye", injury: loss-of-eye}
        - {up_to: 30, name: Minor Injury, misses: 1}
        - {up_to: 35, name: Internal Damage, injury: internal-damage}
        - {up_to: 55, name: Full Recovery}
        - {up_to: 63, name: Incredible Survival, xp_dice: 1}
        - {up_to: 66, name: Glory in Death, injury: glory-in-death, also: [internal-damage]}

  advances:
    troop:
      instead: champion
      bonuses: [{at: 31, by: 1}, {at: 55, by: 1}] # C20
      rows:
        - {up_to: 10, nothing: true}
        - {up_to: 12, skill: true}
    champion:
      instead: champion
      rows:
        - {up_to: 2, skill: true}
        - {up_to: 4, stats: [I, Ld], player_picks: true}
        - {up_to: 6, stats: [WS, BS], player_picks: true}
        - {up_to: 8, stats: [S, T], player_picks: true}
        - {up_to: 10, stats: [A, W], player_picks: true}
        - {up_to: 12, skill: true}

  requisition:
    dice: 1
    criteria:
      - {test: leader-stood, name: Champion not a casualty, flat: 6, dice: 1}
      - {test: versus-player, name: Fought another player, flat: 6, dice: 1}
      - {test: won, name: Won the battle, flat: 6, dice: 1}
      - {test: kills, percent: 200, name: Slew twice the losses, flat: 6, dice: 1}
      - {test: preserved, percent: 50, name: Preserved half the force, flat: 6, dice: 1}
    gap_step: 5
  upkeep:
    rows:
      - {up_to: 5, percent: 0}
      - {up_to: 7, percent: 5}
      - {up_to: 10, percent: 7}
      - {up_to: 13, percent: 10}
      - {up_to: 15, percent: 12}
      - {up_to: 17, percent: 15}
      - {up_to: 20, percent: 18}
      - {up_to: 21, percent: 20}

  surgery:
    - {up_to: 1, name: We lost him, result: dead, text: He dies on the table.}
    - {up_to: 4, name: Regular Implant, result: cured, text: The wound is healed.}
    - {up_to: 6, name: Miracle of Technomancy, result: improved, text: Roll for a special implant.}

  repairs:
    - {up_to: 2, name: No repairs}
    - {up_to: 4, name: Minor repairs, mends: 1}
    - {up_to: 6, name: Restored, mends: 100}

  rebuild_percent: 50

injuries:
  - id: loss-of-arm
    name: Loss of arm
    aliases: ["Grievous Wound: loss of arm", Lost arm]
    text: T -1, and no dual weapons. Until it is treated, another Grievous Wound kills.
    rulings: [C25, C27, C29]
    grievous: true
    implants: [{up_to: 3, injury: fast-fingers}, {up_to: 6, injury: power-arm}]
    effects:
      - {kind: stat, stat: T, by: -1}
      - {kind: limit, items: {tags: [pistol, melee]}, most: 1, when_buying: true}
      - {kind: limit, items: {tags: [main-gun]}, most: 1, when_buying: true}
  - id: loss-of-leg
    name: Loss of leg
    aliases: ["Grievous Wound: loss of leg", Lost leg]
    text: I -1, and moves 3" less. Until it is treated, another Grievous Wound kills.
    rulings: [C25, C27, C29]
    grievous: true
    implants: [{up_to: 3, injury: unnatural-swiftness}, {up_to: 6, injury: spring-leap}]
    effects: [{kind: stat, stat: I, by: -1}]
  - id: loss-of-eye
    name: Loss of eye
    aliases: ["Grievous Wound: loss of eye", Lost eye]
    text: BS -1. Until it is treated, another Grievous Wound kills.
    rulings: [C27]
    grievous: true
    implants: [{up_to: 3, injury: cyber-targeting}, {up_to: 5, injury: bale-eye}, {up_to: 6, injury: hunters-eye}]
    effects: [{kind: stat, stat: BS, by: -1}]
  - id: internal-damage
    name: Internal Damage
    text: Until his Internal Damage heals, after the company's next battle, a Grievous Wound kills him.
    rulings: [C28]
    grievous: true
    passing: true
  - id: glory-in-death
    name: Glory in Death
    text: May be interred in an empty Dreadnought, now or at any later time.
    rulings: [C16]
    curable: false
    once: true

  # Special implants
  - {id: fast-fingers, name: Fast fingers, implant: true, text: +1 on Initiative tests to drive or to board.}
  - {id: power-arm, name: Power arm, implant: true, text: S +1., effects: [{kind: stat, stat: S, by: 1}]}
  - {id: unnatural-swiftness, name: Unnatural Swiftness, aliases: [Unnatural Swifttness], implant: true, text: Has Fleet.}
  - {id: spring-leap, name: Spring Leap, implant: true, text: "Rolls one more D6 for difficult terrain, and uses the highest."}
  - {id: cyber-targeting, name: Cyber Targeting, implant: true, text: BS +1., effects: [{kind: stat, stat: BS, by: 1}]}
  - {id: bale-eye, name: Bale Eye, implant: true, rulings: [C30],
     text: 'An extra weapon: one more attack at S4 in combat, or a pistol with range 6", S4 and AP5.'}
  - {id: hunters-eye, name: Hunter's Eye, implant: true, text: His shots ignore cover.}

  # What a battle leaves on a vehicle
  - {id: track-damage, name: Track damage, damage: true, rulings: [C35], text: Moves 1" less.}
  - {id: engine-damage, name: Engine damage, damage: true, rulings: [C35], text: Later rolls for hits on its engine get +1.}

skills:
  - id: ability
    name: Ability
    list: abilities
    free_text: true
    repeatable: true
    text: A special rule that the player names, and the club agrees.
    rulings: [C18]
