faction:
  id: orks
  name: Orks
  aliases: [Ork]
  text: A cheap, tough mob that shoots badly, hits hard and loots the guns of its rivals.
  max_models: 18
  rules:
    - name: Bad Reputation
      text: >-
        The only mercenaries open to them are the Hunting Beast, Light Walker, Mad Dok and his Orderlies, Ogryn and
        Wyrdboy.
      rulings: [H1]
      effects:
        - kind: bar-units
          units:
            tags: [mercenary]
            unless: [hunting-beast, light-walker, mad-dok, grot-orderly, ogryn-bodyguard, ork-wyrdboy]
    - name: Kustom Blasta
      text: The Leader may take this one Heavy weapon without the Heavy list, once the squad has a Mekboy.
      rulings: [F31]
      effects: [{kind: open-items, items: {tags: [ork-kustom-blasta]}, who: [leader]}]

units:
  - id: ork-nob
    name: Nob
    aliases: [Ork Nob]
    role: leader
    cost: 55
    starting_xp: 20
    profile: {M: 4, WS: 4, BS: 2, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 8}
    maximums: ork
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, academic, strength, racial]

  - id: ork-ork-boy
    name: Ork Boy
    aliases: [Ork Boyz, Ork Boys, Boy, Boyz]
    role: troops
    cost: 30
    starting_xp: 0
    profile: {M: 4, WS: 4, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    maximums: ork
    lists: [basic, pistol, close-combat]
    fixed: [general-flak-jacket]

  - id: ork-gretchin
    name: Gretchin
    aliases: [Grot, Grots]
    role: troops
    cost: 15
    size: 0.5
    fills_minimum: false
    profile: {M: 4, WS: 2, BS: 2, S: 2, T: 2, W: 1, I: 2, A: 1, Ld: 5}
    rulings: [F29]
    rules:
      - name: Blasta or crate
        text: Comes with a Grot Blasta or an Ammo Crate, chosen for good, and carries nothing else but its free Knife.
        rulings: [F29, X14]
        effects:
          - {kind: open-items, items: {tags: [ork-grot-blasta, ork-ammo-crate]}}
          - {kind: require, items: {tags: [ork-grot-blasta, ork-ammo-crate]}, locked: true}
          - {kind: limit, items: {tags: [ork-grot-blasta, ork-ammo-crate]}, most: 1}
      - name: Insignificant
        text: >-
          Ignored when finding the closest target and for All Alone and Rout tests. Gains no XP, is half a model
          against the squad's maximum, and is not one of its two compulsory Troops.
        rulings: [F29, W12]
      - name: Living Shield
        text: >-
          A friend up to 1" behind it has a 5+ special save against shooting; each save made costs the Gretchin as a
          casualty. Melta weapons and those that ignore cover allow none.

  - id: ork-loota
    name: Loota
    aliases: [Lootas, Ork Loota]
    role: heavy
    cost: 35
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 4, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    maximums: ork
    lists: [basic, pistol, close-combat, special, heavy, wargear]
    skills: [combat, strength, racial]
    rules:
      - name: Looted weapons
        text: >-
          May buy the unmarked Basic, Pistol, Close Combat, Special and Heavy weapons of any faction in the campaign,
          at its price and rarity.
        rulings: [F30, F17]
        effects:
          - kind: open-armouries
            items: {tags: [basic, pistol, close-combat, special, heavy], unless: [marked]}
            rivals_only: true
      - name: Misfire
        text: >-
          With a looted weapon, a 1 to hit strikes the Loota instead, and no Ammo Crate helps. Roll a D6 for this even
          if the weapon needs no roll to hit.

  - id: ork-short-toof
    name: Short Toof
    aliases: [Short Toofs, Short Teef]
    role: recruit
    cost: 25
    limit: 2
    starting_xp: 0
    profile: {M: 4, WS: 3, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 6}
    maximums: ork
    lists: [basic, pistol, close-combat, wargear]
    skills: [combat, strength, racial]
    rules: [hero-in-the-making]

  - id: ork-skarboy
    name: Skarboy
    aliases: [Skarboyz, Skarboys]
    role: elite
    cost: 40
    limit: 2
    starting_xp: 8
    profile: {M: 4, WS: 4, BS: 2, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    maximums: ork
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, strength, racial]

  - id: ork-mekboy
    name: Mekboy
    aliases: [Mek]
    role: elite
    cost: 50
    limit: 1
    restricted: true
    starting_xp: 8
    profile: {M: 4, WS: 4, BS: 2, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    maximums: ork
    lists: [basic, pistol, close-combat, special, wargear]
    skills: [combat, academic, strength, racial]
    rules:
      - name: Mekanik
        text: >-
          While he is in the squad it may buy Kustom Jobs and the other gear that needs a Mekboy. It keeps them if he
          is lost.
        rulings: [F32]

items:
  - id: ork-shoota
    name: Shoota
    list: basic
    cost: 20
    profiles: [{range: 18", strength: 4, ap: 6, traits: [Assault 2]}]

  - id: ork-slugga
    name: Slugga
    list: pistol
    cost: 15
    profiles: [{range: 12", strength: 4, ap: 6, traits: [Pistol]}]

  - id: ork-power-klaw
    name: Power Klaw
    aliases: [Power Claw]
    list: close-combat
    cost: 75
    leader_only: true
    profiles: [{traits: [Power weapon, Strength x2, Strikes last]}]

  - id: ork-big-shoota
    name: Big Shoota
    list: special
    cost: 60
    profiles: [{range: 36", strength: 5, ap: 5, traits: [Assault 3]}]
  - id: ork-burna
    name: Burna
    list: special
    cost: 75
    profiles: [{range: Template, strength: 4, ap: 5, traits: [Assault 1, Power weapon]}]
  - id: ork-rokkit-launcha
    name: Rokkit Launcha
    list: special
    cost: 60
    profiles: [{range: 24", strength: 8, ap: 3, traits: [Assault 1]}]

  - id: ork-kustom-blasta
    name: Kustom Blasta
    list: heavy
    cost: 65
    leader_only: true
    needs_member: ork-mekboy
    profiles: [{range: 24", strength: 7, ap: 2, traits: [Heavy 1, Gets Hot]}]
    rulings: [F31, F32]
  - id: ork-skorcha
    name: Skorcha
    list: heavy
    cost: 85
    profiles: [{range: Template, strength: 5, ap: 4, traits: [Assault 1, Power weapon]}]

  - id: ork-super-stikkbombz
    name: Super Stikkbombz
    aliases: [Super Stikkbombs]
    list: grenades
    cost: 15
    only_for: [ork-mekboy]
    needs_member: ork-mekboy
    profiles: [{range: S x 4", strength: 10, ap: 4, traits: [Blast, Grenade]}]
    text: On a 1 to hit, the Blast lands on the thrower.
    rulings: [W21, F32]

  - id: ork-mega-armour
    name: Mega Armour
    list: wargear
    cost: 50
    tags: [body-armour]
    leader_only: true
    needs_member: ork-mekboy
    text: 3+ armour save. Too heavy for a mount.
    rulings: [F31, W27, F32]
    effects:
      - {kind: save, armour: 3}
      - {kind: bar, items: {tags: [mount]}}
  - id: ork-kustom-force-field
    name: Kustom Force Field
    list: wargear
    cost: 100
    needs_member: ork-mekboy
    text: Friends up to 6" from the bearer have a 5+ invulnerable save.
    rulings: [F32]
  - id: ork-bionik-bitz
    name: Bionik Bitz
    list: wargear
    cost: 10
    needs_member: ork-mekboy
    text: 6+ invulnerable save.
    rulings: [F32]
    effects: [{kind: save, invulnerable: 6}]
  - id: ork-kustom-job-blasta
    name: "Kustom Job: Blasta"
    list: wargear
    cost: 10
    bound: true
    needs_member: ork-mekboy
    needs_item: [ork-shoota, ork-slugga]
    text: One Shoota or Slugga has AP3 out to 12", and Gets Hot.
    rulings: [F32]
  - id: ork-kustom-job-more-dakka
    name: "Kustom Job: More Dakka"
    aliases: [More Dakka]
    list: wargear
    cost: 10
    bound: true
    needs_member: ork-mekboy
    needs_item: [ork-shoota, ork-slugga]
    text: One Slugga becomes Assault 2, or one Shoota Assault 3.
    rulings: [F32]
  - id: ork-kustom-job-shootier
    name: "Kustom Job: Shootier"
    aliases: [Shootier]
    list: wargear
    cost: 10
    bound: true
    needs_member: ork-mekboy
    needs_item: [ork-shoota, ork-slugga]
    text: One Shoota or Slugga has S5.
    rulings: [F32]
  - id: ork-ork-jetpack
    name: Ork Jetpack
    list: wargear
    cost: 50
    needs_member: ork-mekboy
    text: Works as a Jump Pack.
    rulings: [F32]
  - id: ork-ammo-crate
    name: Ammo Crate
    list: wargear
    only_for: [ork-gretchin]
    text: >-
      One friend within 2" re-rolls one shooting miss, though not with a grenade or a looted weapon. Only one crate
      helps a model each turn.
    rulings: [F29, W26]
  - id: ork-grot-blasta
    name: Grot Blasta
    list: wargear
    only_for: [ork-gretchin]
    profiles: [{range: 12", strength: 3, ap: "-", traits: [Assault 1]}]
    rulings: [F29, W26, X14]

skills:
  - id: ork-waaagh
    name: WAAAGH!
    aliases: [Waaagh]
    list: racial
    only_for: [leader]
    text: While it lives, Orks take no All Alone tests and the squad re-rolls failed Rout tests.
  - id: ork-madboy
    name: Madboy
    list: racial
    text: Subject to Frenzy.
  - id: ork-tuff-un
    name: Tuff 'Un
    list: racial
    text: Injury rolls against it during a game are at -1. The roll after the game is unchanged.
  - id: ork-kommando
    name: Kommando
    list: racial
    per_squad: 1
    text: Gains Infiltrate. One to a squad.
    rulings: [W41]
    effects: [{kind: skill, skill: infiltrate}]
