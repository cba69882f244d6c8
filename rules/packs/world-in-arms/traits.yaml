# Rules that several factions or units share.
traits:
  - id: fear
    name: Fear
    text: >-
      An enemy tests Ld to charge it, and stays put on a failure. One that it charges tests too, and on a failure needs
      6s to hit that round. Models that cause Fear never test.
  - id: frenzy
    name: Frenzy
    text: >-
      Must charge when it can, doubles its Attacks, and ignores other Psychology while in charge range. Being knocked
      down or stunned ends it for the game.
  - {id: large-target, name: Large Target, text: "Shooters get +1 to hit it, and may pick it over nearer enemies."}
  - {id: animal, name: Animal, text: Gains no XP and takes no ordinary equipment., rulings: [W5]}
  - {id: keen-eyes, name: Keen Eyes, text: Spots hidden models at twice its Initiative in inches.}
  - id: heavy-grit
    name: Heavy Grit
    text: Holds two-handed weapons in one hand and is not slowed by Heavy ones, but fires only one weapon a turn.
    rulings: [W20]
    effects: [{kind: one-handed}]
  - {id: twin-linking, name: Twin-Linking, text: Fires two identical one-handed weapons as one Twin-Linked weapon.}
  - id: vehicle
    name: Vehicle
    text: >-
      Passes every Ld test and gains no XP. Photon grenades and Strength X weapons do nothing to it, though a Sniper
      weapon wounds on a 6. It cannot climb, jump or hide, and needs a fitting way into or onto a building.
  - id: disdain
    name: Disdain
    text: Takes no Basic, Pistol or Special weapon from the General Armoury.
    rulings: [W31]
    effects: [{kind: bar, items: {tags: [basic, pistol, special], armoury: [general]}}]
  - id: hero-in-the-making
    name: Hero In The Making
    text: May take Special weapons from 10 XP.
    rulings: [W42]
    effects: [{kind: open-list, list: special, from_xp: 10}]
