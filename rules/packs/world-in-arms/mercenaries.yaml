# `hired_by` and `refuses` are each mercenary's own terms. A faction may bar more.
units:
  - id: blood-pact-trooper
    name: Blood Pact Trooper
    aliases: [Blood Pact Troopers]
    role: mercenary
    cost: 40
    upkeep: 20
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    skills: [combat, shooting, strength, speed]
    fixed: [general-carapace-armour]
    hired_by: [chaos-renegades]
    options:
      - name: Loadout
        required: true
        options:
          - {id: blood-pact-trooper-lasgun, name: Lasgun, effects: [{kind: issue, item: general-lasgun}]}
          - {id: blood-pact-trooper-shotgun, name: Shotgun, effects: [{kind: issue, item: general-shotgun}]}
          - id: blood-pact-trooper-laspistol
            name: Laspistol
            aliases: [Laspistol and Axe]
            text: With an Axe.
            effects: [{kind: issue, item: general-laspistol}, {kind: issue, item: general-axe}]
    rulings: [H3, H7]
    rules:
      - fear
      - {name: Die Hard, text: Passes every Ld test.}
      - {name: Hatred, text: Hates every enemy.}

  - id: bounty-hunter
    name: Bounty Hunter
    aliases: [Bounty Hunters]
    role: mercenary
    cost: 40
    upkeep: 25
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    skills: [combat, shooting, strength, speed]
    fixed: [general-flak-armour, general-photon]
    options:
      - name: Loadout
        required: true
        options:
          - {id: bounty-hunter-bolter, name: Bolter, effects: [{kind: issue, item: mercenary-bolter}]}
          - id: bounty-hunter-bolt-pistol
            name: Bolt Pistol
            aliases: [Bolt Pistol and Chainsword]
            text: With a Chainsword.
            effects: [{kind: issue, item: mercenary-bolt-pistol}, {kind: issue, item: general-chainsword}]
    rulings: [H1, H3, H7]
    rules:
      - name: Bounty
        text: >-
          Name an enemy Hero before deployment. If he takes that Hero out of action, the squad collects half the Hero's
          value and owes him no upkeep for the game.
        rulings: [H6]
        effects: [{kind: bounty, percent: 50}]

  - id: dark-eldar-mandrake
    name: Dark Eldar Mandrake
    aliases: [Mandrake, Dark Eldar Mandrakes]
    role: mercenary
    cost: 45
    upkeep: 25
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 8}
    maximums: eldar
    skills: [combat, shooting, speed]
    fixed: [mercenary-light-body-armour, general-sword, dark-eldar-splinter-pistol]
    hired_by: [chaos-renegades, dark-eldar, genestealer-cult]
    rulings: [H3, W32]
    rules:
      - {name: Shadow-Skinned, text: "Shots at him are at -1 to hit, and he can hide in the open."}

  - id: demo-trooper
    name: Demo Trooper
    aliases: [Demo Troopers]
    role: mercenary
    cost: 40
    upkeep: 25
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    skills: [speed]
    fixed: [general-flak-armour, mercenary-mines, general-frag, general-laspistol]
    rulings: [H1, H3]
    rules:
      - name: Explosives Expert
        text: The squad buys Demo Charges with no rarity roll.
        effects: [{kind: make-common, items: {tags: [general-demo-charge]}}]
      - {name: Infiltrate, text: Starts with this skill., rulings: [W41], effects: [{kind: skill, skill: infiltrate}]}
      - name: Sensitive Equipment
        text: Roll a D6 for each unsaved wound. A 1 sets off a S4 AP6 Ordnance blast on him, and he is out of action.
        rulings: [H8]

  - id: eldar-ranger
    name: Eldar Ranger
    aliases: [Ranger, Eldar Rangers]
    role: mercenary
    cost: 65
    upkeep: 30
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    maximums: eldar
    skills: [shooting, speed]
    fixed: [mercenary-light-body-armour, eldar-eldar-long-rifle]
    hired_by: [eldar, imperial-guard, tau-empire]
    rulings: [H1, H3, W32]
    rules:
      - {name: Cameleoline, text: "Cover makes shots at him -2 to hit, not -1."}
      - {name: Expert Tracker, text: Starts with this skill., effects: [{kind: skill, skill: expert-tracker}]}
      - {name: Infiltrate, text: Starts with this skill., rulings: [W41], effects: [{kind: skill, skill: infiltrate}]}
      - mercenary-pathfinder

  - id: farsight-tau-merc
    name: Farsight Tau Merc
    aliases: [Farsight Merc, Farsight Tau Mercs]
    role: mercenary
    cost: 50
    upkeep: 25
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: tau
    skills: [combat, shooting, speed]
    fixed: [mercenary-tau-body-armour, general-sword, general-photon]
    refuses: [adeptus-mechanicus, inquisition, sisters-of-battle, tau-empire]
    options:
      - name: Loadout
        required: true
        options:
          - {id: farsight-tau-merc-pulse-rifle, name: Pulse Rifle, effects: [{kind: issue, item: tau-pulse-rifle}]}
          - id: farsight-tau-merc-pulse-carbine
            name: Pulse Carbine
            effects: [{kind: issue, item: tau-pulse-carbine}]
    rulings: [H1, H3, H7]

  - id: hunting-beast
    name: Hunting Beast
    aliases: [Hunting Beasts]
    role: mercenary
    cost: 25
    upkeep: 10
    limit: 1
    free_item: false
    profile: {M: 7, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 2, Ld: 6}
    fixed: [fixed-hide-armour, fixed-claws-and-jaws]
    tags: [non-human]
    refuses: [tau-empire]
    rulings: [H1, H3, F24]
    rules:
      - animal
      - name: Carnivore
        text: Needs no upkeep after a game in which it took an enemy out of action.
        rulings: [H6]
        effects: [{kind: fed-by-kills}]

  - id: kroot-merc
    name: Kroot Merc
    aliases: [Kroot Mercs]
    role: mercenary
    cost: 40
    upkeep: 15
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 5, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: kroot
    skills: [combat, strength, speed]
    fixed: [fixed-hide-armour, kroot-kroot-rifle]
    refuses: [adeptus-mechanicus, inquisition, sisters-of-battle]
    rulings: [H1, H3]
    rules:
      - name: Fieldcraft
        text: Jungle, woods and brush do not slow him, and he sees 12" into them.

  - id: light-walker
    name: Light Walker
    aliases: [Light Walkers]
    role: mercenary
    cost: 125
    upkeep: 40
    limit: 1
    free_item: false
    profile: {M: 6, WS: 3, BS: 3, S: 5, T: 7, W: 3, I: 3, A: 1, Ld: 10}
    lists: [special, heavy]
    rulings: [H1, H3, H4]
    rules:
      - name: Customizable
        text: >-
          Buys up to two weapons: Power Fists, or Special and Heavy weapons from the squad's armouries. They are lost
          with it.
        rulings: [H4]
        effects:
          - {kind: open-items, items: {tags: [mechanicus-power-fist]}}
          - {kind: limit, items: {tags: [weapon]}, most: 2}
      - heavy-grit
      - large-target
      - name: Repairs
        text: >-
          Takes no injury roll. After a game each wound that it lost returns on a 3+, and the rest stay lost until
          bought back for 25cr each. With none left it is scrapped.
        rulings: [F14, H4]
        effects: [{kind: repairs, heals_on: 3, price: 25}]
      - twin-linking
      - vehicle

  - id: loxatl
    name: Loxatl
    role: mercenary
    cost: 100
    upkeep: 50
    limit: 1
    free_item: false
    profile: {M: 6, WS: 4, BS: 4, S: 4, T: 5, W: 2, I: 5, A: 2, Ld: 10}
    fixed: [mercenary-tough-hide, fixed-claws-and-jaws, mercenary-flechette-launcher]
    refuses: [adeptus-mechanicus, inquisition, sisters-of-battle]
    rulings: [H1, H3]
    rules:
      - fear
      - {name: Cold-Blooded, text: Gains no XP., rulings: [H2]}
      - {name: Dew-claws, text: "Treats walls and ceilings as open ground, and climbs with no test."}
      - mercenary-pathfinder

  - id: mad-dok
    name: Mad Dok
    aliases: [Mad Doks]
    role: mercenary
    cost: 25
    upkeep: 15
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 4, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    maximums: ork
    skills: [combat, strength]
    fixed: [general-flak-armour, mercenary-urty-syringe, ork-slugga]
    hired_by: [orks]
    rulings: [H3]
    rules:
      - name: Dok's Toolz
        text: >-
          May give up his turn to treat a friend within 2". On a D6, a 6 restores one lost wound, and a natural 1
          inflicts one with no save.
      - name: Grot Orderlies
        text: May have two Orderlies. Each within 2" of the patient adds 1 to his roll, though a natural 1 still fails.
        rulings: [H5]

  - id: grot-orderly
    name: Grot Orderly
    aliases: [Grot Orderlies]
    role: mercenary
    cost: 5
    upkeep: 5
    limit: 2
    profile: {M: 4, WS: 2, BS: 2, S: 2, T: 2, W: 1, I: 2, A: 1, Ld: 5}
    hired_by: [orks]
    follows: mad-dok
    rulings: [H5]
    rules:
      - {name: Orderly, text: 'Adds 1 to the Dok''s Toolz roll for a patient within 2".'}
      - name: Insignificant
        text: Is not counted for the closest target, All Alone tests or Rout tests, and gains no XP.
      - name: Living Shield
        text: >-
          Gives a friend up to 1" behind it a 5+ special save against shooting, and is a casualty if that save is made.
          No use against Melta weapons or those that ignore cover.

  - id: ogryn-bodyguard
    name: Ogryn Bodyguard
    aliases: [Ogryn, Ogryns, Ogryn Bodyguards]
    role: mercenary
    cost: 50
    upkeep: 25
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 6, WS: 4, BS: 3, S: 5, T: 4, W: 3, I: 3, A: 2, Ld: 8}
    maximums: ogryn
    skills: [combat, strength]
    fixed: [general-flak-armour, mercenary-ripper-gun]
    refuses: [dark-eldar, eldar]
    rulings: [H1, H3]
    rules:
      - fear
      - name: It's Dark In Dere!
        text: Has Stupidity in buildings, wrecks and other tight spaces that the players agree on beforehand.
      - large-target
      - name: Look Out Sir!
        text: On a 4+, takes a hit meant for a Leader within 2", before the roll to wound and with his usual saves.

  - id: ork-wyrdboy
    name: Ork Wyrdboy
    aliases: [Wyrdboy, Ork Wyrdboyz]
    role: mercenary
    cost: 30
    upkeep: 15
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 4, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 2, Ld: 8}
    maximums: ork
    skills: [combat, strength]
    fixed: [fixed-hide-armour, mercenary-wyrdboy-staff]
    hired_by: [orks]
    rulings: [H3]
    rules:
      - {name: Wyrdboy Powers, text: "Knows all four powers, and may use one a round as his shooting attack."}
      - name: Psychic Vomit
        text: Template, S3 AP-, hitting all that it touches. +1 S for each Ork of either side that is in close combat.
      - name: Get 'Em!
        text: Orks of either side within 6" have Frenzy until the game ends.
      - name: Gork'll Fix It
        text: A friendly Ork within 6" re-rolls failed armour saves this turn, or gets a 6+ invulnerable if it has none.
      - name: Eye of Mork
        text: A friendly Ork within 6" re-rolls misses this turn.
      - name: "'Eadbang"
        text: >-
          Roll 2D6 for each power. On 2 or 12 it fails: he fires Psychic Vomit in a random direction, then takes a hit
          of S D6 with no armour save.

  - id: priest
    name: Priest
    aliases: [Priests]
    role: mercenary
    cost: 30
    upkeep: 10
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    skills: [combat, strength, speed]
    fixed: [mercenary-eviscerator]
    hired_by: [genestealer-cult, imperial-guard, inquisition, sisters-of-battle]
    rulings: [H3]
    rules:
      - frenzy
      - name: Fanatical
        text: Friends within 6", other than mercenaries, have Hatred.

  - id: psyker
    name: Psyker
    aliases: [Psykers]
    role: mercenary
    cost: 30
    upkeep: 15
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    skills: [shooting, academic]
    fixed: [general-laspistol, general-sword]
    refuses: [adeptus-mechanicus, sisters-of-battle]
    rulings: [H1, H3]
    rules:
      - name: Psychic Powers
        text: >-
          Starts with two different random powers, and may roll another in place of a new skill. He may use one a round
          as his shooting attack.
        rulings: [H8]
        effects: [{kind: random-skills, list: psychic, start: 2}]
      - name: Perils of the Warp
        text: Roll 2D6 for each power. On 2 or 12 it fails, and he takes a S6 hit.

  - id: scribe
    name: Scribe
    aliases: [Scribes]
    role: mercenary
    cost: 20
    upkeep: 15
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    skills: [academic, speed]
    fixed: [general-flak-jacket, general-laspistol]
    hired_by: [adeptus-mechanicus, imperial-guard, inquisition]
    rulings: [H3]
    rules:
      - name: Contacts
        text: +1 on one of the squad's rarity rolls after each game, on top of any Connections.
        rulings: [W39]
        effects: [{kind: rarity-bonus, by: 1}]
      - name: Misallocation of Resources
        text: Takes 4D6cr off the price of one item after each game, leaving at least 1cr.
        rulings: [W39]
        effects: [{kind: discount, dice: 4}]

  - id: space-marine
    name: Space Marine
    aliases: [Chaos Space Marine, Space Marines]
    role: mercenary
    cost: 70
    upkeep: 40
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8}
    maximums: human
    skills: [combat, shooting, strength]
    fixed: [mercenary-power-armour, general-frag]
    refuses: [eldar, tau-empire]
    options:
      - name: Loadout
        required: true
        options:
          - {id: space-marine-bolter, name: Bolter, effects: [{kind: issue, item: mercenary-bolter}]}
          - id: space-marine-bolt-pistol
            name: Bolt Pistol
            aliases: [Bolt Pistol and Chainsword]
            text: With a Chainsword.
            effects: [{kind: issue, item: mercenary-bolt-pistol}, {kind: issue, item: general-chainsword}]
    rulings: [H1, H3, H7, W32]
    rules:
      - {name: And They Shall Know No Fear, text: Passes every Ld test.}
      - fear

  - id: vespid-stingwing
    name: Vespid Stingwing
    aliases: [Vespid, Vespid Stingwings]
    role: mercenary
    cost: 70
    upkeep: 35
    limit: 1
    free_item: false
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 5, A: 1, Ld: 6}
    maximums: vespid
    skills: [shooting, speed]
    fixed: [mercenary-chitinous-carapace, mercenary-claws, mercenary-neutron-blaster, mercenary-wings]
    refuses: [adeptus-mechanicus, inquisition, sisters-of-battle]
    rulings: [H1, H3]
    rules:
      - {name: Skilled Flyer, text: Needs no Initiative test to land in difficult terrain or fly through an opening.}

traits:
  - {id: mercenary-pathfinder, name: Pathfinder, text: Difficult terrain does not hinder it.}

items:
  - id: mercenary-bolter
    name: Bolter
    list: fixed
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
  - id: mercenary-bolt-pistol
    name: Bolt Pistol
    list: fixed
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]
  - id: mercenary-mines
    name: Mines
    list: fixed
    profiles: [{range: Placed, strength: 3, ap: 6, traits: [Assault 1, Ordnance]}]
    text: >-
      Laid beside him in the Shooting phase. An enemy that moves within 3" of one tests Initiative or sets it off,
      centred on itself, and he may blow them all in place of shooting. Anyone caught is at least knocked down.
    rulings: [H7]
  - id: mercenary-flechette-launcher
    name: Flechette Launcher
    list: fixed
    profiles: [{range: 18", strength: 3, ap: 5, traits: [Assault 2, Rending, Pinning]}]
    rulings: [H7]
  - id: mercenary-urty-syringe
    name: "'Urty Syringe"
    list: fixed
    profiles: [{traits: [Always wounds on 4+]}]
    rulings: [H7]
  - id: mercenary-ripper-gun
    name: Ripper Gun
    list: fixed
    profiles: [{range: 12", strength: 4, ap: 6, traits: [Assault 2]}]
    text: Two-handed. +1 S in close combat.
    rulings: [H7]
  - id: mercenary-wyrdboy-staff
    name: Wyrdboy Staff
    list: fixed
    profiles: [{traits: [Parry]}]
    rulings: [H7]
  - id: mercenary-eviscerator
    name: Eviscerator
    list: fixed
    profiles: [{ap: 1, traits: [+2 S, Two-handed, Strikes last]}]
    rulings: [H7]
  - id: mercenary-neutron-blaster
    name: Neutron Blaster
    list: fixed
    profiles: [{range: 12", strength: 5, ap: 3, traits: [Assault 1]}]
    rulings: [H7]
  - id: mercenary-claws
    name: Claws
    list: fixed
    text: Natural weapons.
  - id: mercenary-wings
    name: Wings
    list: fixed
    text: As a Jump Pack, moving or charging 12" in any direction, over difficult terrain.
  - id: mercenary-light-body-armour
    name: Body Armour
    list: fixed
    tags: [body-armour]
    text: 5+ armour save.
    effects: [{kind: save, armour: 5}]
  - id: mercenary-tau-body-armour
    name: Body Armour
    list: fixed
    tags: [body-armour]
    text: 4+ armour save.
    effects: [{kind: save, armour: 4}]
  - id: mercenary-tough-hide
    name: Tough Hide
    list: fixed
    tags: [body-armour]
    text: 4+ armour save.
    effects: [{kind: save, armour: 4}]
  - id: mercenary-chitinous-carapace
    name: Chitinous Carapace
    list: fixed
    tags: [body-armour]
    text: 5+ armour save.
    effects: [{kind: save, armour: 5}]
  - id: mercenary-power-armour
    name: Power Armour
    list: fixed
    tags: [body-armour]
    text: 3+ armour save.
    effects: [{kind: save, armour: 3}, {kind: bar, items: {tags: [mount]}}]

# The Psyker's powers, in D6 order.
skills:
  - id: machine-curse
    name: Machine Curse
    list: psychic
    text: 18", Assault 1, Blast. Models that it touches cannot shoot next turn.
  - id: psychic-lash
    name: Psychic Lash
    list: psychic
    text: D3 attacks at S3 on a model within 6", ignoring armour.
  - id: lightning-arc
    name: Lightning Arc
    list: psychic
    text: 24", S3, AP6, Heavy D6.
  - id: fear-of-the-darkness
    name: Fear of the Darkness
    list: psychic
    text: Each enemy within 12" takes a Psychology test at once, and flees if it fails.
  - id: mindbreaker
    name: Mindbreaker
    list: psychic
    text: Template. Knocks down every enemy that it touches.
  - id: siren-call
    name: Siren Call
    list: psychic
    text: 18", Assault 1. The target at once walks its M towards the Psyker, and loses its next move.
