faction:
  id: sisters-of-battle
  name: Sisters of Battle
  aliases: [Sisters]
  text: A few costly markswomen in power armour, with bolters, flame and one miracle a game.
  max_models: 12
  rules:
    - {name: Shield Of Faith, text: No psychic power affects a Sister.}
    - name: Acts Of Faith
      text: >-
        Once a game, name one of the four Acts and test 2D6 against the number of Sisters that the squad has at that
        moment. Mercenaries are not counted and gain nothing.
    - name: Hand Of The Emperor
      text: >-
        Act of Faith, before rolling to hit in any Combat phase. Roll that number or less (12 fails) for +2 S that
        phase, striking last.
    - name: Divine Guidance
      text: >-
        Act of Faith, before rolling to hit in any Combat phase or your Shooting phase. Roll that number or less (12
        fails) to make every attack Rending that phase.
    - name: Light Of The Emperor
      text: >-
        Act of Faith, as your Movement phase begins. Roll that number or more to rally all who are fleeing, and pass
        every Ld test for a full turn.
    - name: Spirit of the Martyr
      text: >-
        Act of Faith for enemy shooting or any Combat phase, tested as the turn begins. Roll that number or more to
        make armour saves invulnerable for a full turn, with no other save on top.

units:
  - id: sisters-sister-superior
    name: Sister Superior
    role: leader
    cost: 100
    starting_xp: 20
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 9}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, academic, strength, racial]
    fixed: [sisters-power-armour]

  - id: sisters-sororita
    name: Sororita
    aliases: [Sororitas]
    role: troops
    cost: 70
    starting_xp: 2
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat]
    fixed: [sisters-power-armour]
    rulings: [W2]

  - id: sisters-retributor
    name: Retributor
    aliases: [Retributer, Retributors]
    role: heavy
    cost: 80
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, heavy, wargear]
    skills: [combat, shooting, strength, racial]
    fixed: [sisters-power-armour]

  - id: sisters-novice
    name: Novice
    aliases: [Novices]
    role: recruit
    cost: 60
    limit: 2
    starting_xp: 4
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    maximums: human
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, shooting, strength, racial]
    fixed: [sisters-power-armour]
    rulings: [F11]
    rules:
      - name: Heroine In The Making
        text: May take Special weapons from 10 XP.
        rulings: [W42]
        effects: [{kind: open-list, list: special, from_xp: 10}]

  - id: sisters-seraphim
    name: Seraphim
    role: elite
    cost: 90
    limit: 2
    restricted: true
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, racial]
    fixed: [sisters-power-armour]
    rules:
      - name: Gunfighter
        text: Fires two identical one-handed weapons as one Twin-Linked weapon, and fights that way too with pistols.
        rulings: [F35]

  - id: sisters-dominion
    name: Dominion
    aliases: [Dominions]
    role: elite
    cost: 80
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    maximums: human
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, shooting, strength, racial]
    fixed: [sisters-power-armour]

items:
  - id: sisters-bolter
    name: Bolter
    list: basic
    cost: 35
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
  - id: sisters-bolt-pistol
    name: Bolt Pistol
    list: pistol
    cost: 25
    profiles: [{range: 12", strength: 4, ap: 5, traits: [Pistol]}]
  - id: sisters-hand-flamer
    name: Hand Flamer
    list: pistol
    cost: 30
    profiles: [{range: Template, strength: 4, ap: 5, traits: [Assault 1]}]
    rulings: [W20]
  - id: sisters-inferno-pistol
    name: Inferno Pistol
    list: pistol
    cost: 65
    rarity: 8
    profiles: [{range: 6", strength: 8, ap: 1, traits: [Pistol, Melta]}]
  - id: sisters-combi-flamer
    name: Combi-Flamer
    list: special
    cost: 55
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Flamer (Template, S4, AP5, Assault 1).
  - id: sisters-combi-meltagun
    name: Combi-Meltagun
    aliases: [Combi-Melta]
    list: special
    cost: 75
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Meltagun (12", S8, AP1, Assault 1, Melta).
  - id: sisters-combi-plasmagun
    name: Combi-Plasmagun
    aliases: [Combi-Plasma Gun, Combi-Plasma]
    list: special
    cost: 65
    rarity: 8
    leader_only: true
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Rapid Fire]}]
    text: Once a game, fires as a Plasma Gun (24", S7, AP2, Rapid Fire, Gets Hot).
  - id: sisters-meltagun
    name: Meltagun
    list: special
    cost: 75
    profiles: [{range: 12", strength: 8, ap: 1, traits: [Assault 1, Melta]}]
    rulings: [W31]
  - id: sisters-storm-bolter
    name: Storm Bolter
    list: special
    cost: 45
    profiles: [{range: 24", strength: 4, ap: 5, traits: [Assault 2]}]
    rulings: [W20]
  - id: sisters-heavy-bolter
    name: Heavy Bolter
    list: heavy
    cost: 70
    profiles: [{range: 36", strength: 5, ap: 4, traits: [Heavy 3]}]
  - id: sisters-heavy-flamer
    name: Heavy Flamer
    list: heavy
    cost: 50
    profiles: [{range: Template, strength: 5, ap: 4, traits: [Assault 1]}]
    rulings: [X15]
  - id: sisters-multi-melta
    name: Multi-Melta
    list: heavy
    cost: 125
    rarity: 8
    profiles: [{range: 24", strength: 8, ap: 1, traits: [Heavy 1, Melta]}]
  - id: sisters-book-of-st-lucius
    name: Book of St. Lucius
    aliases: [Book of Saint Lucius]
    list: wargear
    cost: 25
    per_squad: 1
    text: Gives Leadership, so friends within 6" may test on her Ld. One to a squad.
    rulings: [W41]
    effects: [{kind: tag, tag: leadership}]
  - id: sisters-inquisitorial-mandate
    name: Inquisitorial Mandate
    list: wargear
    cost: 50
    rarity: 9
    leader_only: true
    text: The first Rout test that the squad fails may be re-rolled.
  - id: sisters-jump-pack
    name: Jump Pack
    list: wargear
    cost: 50
    text: >-
      Moves or charges 12" in any direction, over difficult terrain, unless carrying a Heavy weapon. Test Initiative to
      land in difficult terrain (or take a S4 hit) and to fly through a window or the like (or fall from it).
    rulings: [W26, F35]
  - id: sisters-rosarius
    name: Rosarius
    list: wargear
    cost: 100
    rarity: 11
    leader_only: true
    text: 4+ invulnerable save.
    effects: [{kind: save, invulnerable: 4}]
  - id: sisters-simulacrum-imperialis
    name: Simulacrum Imperialis
    list: wargear
    cost: 40
    rarity: 8
    text: The squad tests for an Act of Faith on any two of 3D6.
  - id: sisters-power-armour
    name: Power Armour
    list: fixed
    rulings: [W24, F35]
    tags: [body-armour]
    text: 3+ armour save. Too heavy for a Mount.
    effects: [{kind: save, armour: 3}, {kind: bar, items: {tags: [mount]}}]

skills:
  - id: sisters-martyrdom
    name: Martyrdom
    list: racial
    only_for: [leader]
    text: Once she is out of action, the rest of the squad has +1 S, I and Ld until the game ends.
  - id: sisters-true-grit
    name: True Grit
    list: racial
    text: Holds a Bolter in one hand and fights with it as a Pistol. Skills for two pistols work with two Bolters.
    rulings: [W20]
    effects: [{kind: one-handed, items: {tags: [sisters-bolter]}}]
  - id: sisters-angelic-visage
    name: Angelic Visage
    list: racial
    text: Sisters within 6" have +1 Ld, up to 10, for Psychology tests.
  - id: sisters-holy-hatred
    name: Holy Hatred
    list: racial
    text: Re-rolls misses in a combat's first round.
