# The units that every chapter has.
units:
  - id: champion
    name: Champion
    role: champions
    cost: 0
    starting_xp: 55
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 1, Ld: 6, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged, special-melee, defensive, bikes]
    skills: [abilities]
    fixed: [bolt-pistol, chainsword]
    rulings: [C5, C7, C8]
    rules: [champion]
  - id: successor-champion
    name: Successor Champion
    role: champions
    cost: 15
    starting_xp: 101
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 1, Ld: 6, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged, special-melee, defensive, bikes]
    skills: [abilities]
    aliases: [New Champion]
    replacement: true
    restricted: true
    rulings: [C7]
    rules:
      - champion
      - name: Successor
        text: A Sergeant who is raised to Champion, or bought as one when the company has none.
  - id: scout
    name: Scout
    role: infantry
    cost: 5
    starting_xp: 0
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 5, Sv: 4}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged, bikes]
    skills: [abilities]
    aliases: [Scouts]
    promotions: [{to: tactical-marine, from_xp: 21}]
    rulings: [C9, C19]
  - id: tactical-marine
    name: Tactical Marine
    role: infantry
    cost: 8
    starting_xp: 21
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 5, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged, bikes]
    skills: [abilities]
    aliases: [Tactical, Tac Marine]
    promotions: [{to: veteran, from_xp: 55}]
    rulings: [C9, C19]
  - id: veteran
    name: Veteran
    role: infantry
    cost: 12
    starting_xp: 55
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 6, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged, special-melee, defensive, bikes]
    skills: [abilities]
    promotions:
      - {to: sergeant, from_xp: 100, how: offered}
      - {to: terminator, from_xp: 100, how: offered, item: terminator-armour}
    rulings: [C9, C19]
    rules:
      - name: Not yet proven
        text: May wear Terminator Armour from 100 EXP, which makes him a Terminator.
        rulings: [C12]
        effects: [{kind: bar, items: {tags: [terminator-armour]}, below_xp: 100}]
  - id: sergeant
    name: Sergeant
    role: infantry
    cost: 15
    starting_xp: 101
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 1, Ld: 6, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, heavy, special-ranged, special-melee, defensive, bikes]
    skills: [abilities]
    aliases: [Sergeants]
    promotions: [{to: successor-champion, how: on-request}]
    rulings: [C6, C7, C9]
  - id: terminator
    name: Terminator
    role: infantry
    cost: 16
    starting_xp: 101
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 6, Sv: 2}
    maximums: marine
    tags: [marine, terminator-armoured]
    lists: [regular, heavy, special-ranged, special-melee, defensive, terminator-gear]
    skills: [abilities]
    rulings: [C9, C12]
    rules:
      - name: Terminator
        text: Gains no more EXP, and takes no bike, jump pack or second suit of armour.
        rulings: [C11, C22]
        effects:
          - {kind: stop-xp}
          - {kind: bar, items: {tags: [bikes, jump]}}
          - {kind: limit, items: {tags: [armour]}, most: 0, when_buying: true}
  - id: young-librarian
    name: Young Librarian
    role: infantry
    cost: 20
    starting_xp: 21
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 7, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, defensive, psyker, bikes]
    skills: [abilities]
    aliases: [Librarian]
    limit: 1
    rulings: [C9, C23]
    options:
      - name: Discipline
        open: true
        per_skill: true
        options:
          - id: discipline
            name: Discipline
            text: The one discipline that he draws his powers from, and one more for each ability.
            free_text: true
            arguments: [Biomancy, Divination, Pyromancy, Telekinesis, Telepathy]
          - id: marine-discipline
            name: Space Marine discipline
            text: A discipline open only to Space Marines, from 100 EXP.
            free_text: true
            from_xp: 100
            arguments: [Librarius, Technomancy, Fulmination, Geokinesis]
    rules: [psyker]

  # Vehicles. The book gives no hull points, so these are ours (C15).
  - id: aerial-insertion
    name: Aerial Insertion
    role: vehicle
    cost: 5
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: ~, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    aliases: [Arial Insertion]
    rulings: [C2]
    rules:
      - name: Lifted in
        text: Takes the place of a vehicle for one battle, which the company starts on foot.
        effects: [{kind: transport}, {kind: one-game}]
  - id: rhino
    name: Rhino
    role: vehicle
    cost: 20
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: 3, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    tags: [built]
    lists: [vehicle-gear]
    rulings: [C15]
    rules:
      - hull
      - crewed
      - {name: Transport, text: Carries the company into battle., rulings: [C1], effects: [{kind: transport}]}
  - id: predator
    name: Predator
    role: vehicle
    cost: 25
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: 3, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    tags: [built]
    lists: [vehicle-gear]
    rulings: [C15]
    rules: [hull, crewed]
  - id: attack-bike
    name: Attack bike
    role: vehicle
    cost: 15
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: 0, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    tags: [built]
    lists: [vehicle-gear]
    rulings: [C15]
    rules:
      - hull
      - name: Ridden
        text: Needs a rider, and a gunner if it is armed. Terminators and Centurions do not fit.
        rulings: [C15]
        effects: [{kind: crew, by: {tags: [marine], unless: [terminator-armoured, centurion]}, gunner_for: {tags: [weapon]}}]
  - id: land-speeder
    name: Land speeder
    role: vehicle
    cost: 19
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: 2, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    tags: [built]
    lists: [vehicle-gear]
    rulings: [C15]
    rules: [hull, crewed]
  - id: dreadnought
    name: Dreadnought
    role: vehicle
    cost: 30
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: 3, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    tags: [built]
    lists: [vehicle-gear]
    skills: [abilities]
    rulings: [C15]
    rules:
      - hull
      - name: Sarcophagus
        text: Takes the field only once a marine who has rolled Glory in Death is interred in it.
        rulings: [C16]
        effects: [{kind: sarcophagus, injury: glory-in-death, takes: {tags: [marine]}}]
  - id: drop-pod
    name: Drop pod
    role: vehicle
    cost: 30
    profile: {WS: ~, BS: ~, S: ~, T: ~, W: 3, I: ~, A: ~, Ld: ~, Sv: ~}
    free_item: false
    tags: [built]
    lists: [vehicle-gear]
    limit: 1
    needs_asset: orbital-relay
    rulings: [C15, C38]
    rules:
      - hull
      - name: Orbital drop
        text: Lands up to five models. It needs no crew and can be used again.
        effects: [{kind: transport, seats: 5}]

traits:
  - id: champion
    name: Champion
    text: If he passes a break check, so does every friend within 6".
    effects: [{kind: rated, by: 1}]
  - id: psyker
    name: Psyker
    text: Mastery 1, then 2 from 100 EXP and 3 at 200, where his EXP stops. Never wears Terminator Armour.
    rulings: [C12, C22, C23]
    effects:
      - {kind: mastery, level: 1}
      - {kind: mastery, level: 2, from_xp: 100}
      - {kind: mastery, level: 3, from_xp: 200}
      - {kind: stop-xp, at: 200}
      - {kind: bar, items: {tags: [terminator-armour]}}
  - id: hull
    name: Hull
    text: W is its hull points. Damage lasts from battle to battle, and a wreck stays at the base until it is repaired.
    rulings: [C35]
    effects: [{kind: hull}]
  - id: crewed
    name: Crew
    text: Needs one marine to drive, and another as gunner if it is armed.
    rulings: [C1]
    effects: [{kind: crew, by: {tags: [marine]}, gunner_for: {tags: [weapon]}}]
  - id: borrowed-tactic
    name: No codex rules
    text: The chapter has none of its codex's special rules, and takes any chapter tactic in their place.
    rulings: [C3]
