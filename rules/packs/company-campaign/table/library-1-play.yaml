articles:
  - id: turn-sequence
    title: The turn
    section: Playing the game
    keywords: [order of play, sequence, 40k]
    text: >-
      A turn has Warhammer 40,000's four phases: Movement, Psychic, Shooting and Assault. Use that game's rules wherever
      the campaign does not change them.
  - id: independent-models
    title: Every model is its own unit
    section: Playing the game
    keywords: [coherency, split up, movement, Rhino, passengers]
    text: >-
      Each infantry model moves and acts alone, even if it was deployed in a squad. Several can share a transport, and
      are separate units again once they get out.
  - id: psychic-phase
    title: The Psychic phase
    section: Playing the game
    keywords: [warp charge, dice, Librarian, powers, cast]
    text: >-
      Roll only a D3 for the winds of the warp. Psykers otherwise follow the usual rules, drawing powers from the
      disciplines that they have unlocked.
  - id: ammunition
    title: Ammunition
    section: Playing the game
    aliases: [Ammo check]
    keywords: [run out, jam, empty, reload, shooting, bolter]
    text: >-
      A gun that rolls a 1 to hit may be empty. Check with a D6: on 1-2 it cannot fire again this battle. Plasma weapons
      never check.
  - id: close-combat
    title: Close combat
    section: Playing the game
    keywords: [melee, assault, charge, gang up, leadership, sweeping advance]
    text: >-
      Combat is locked model against model, and overwatch is fired by one model at a time. Several may attack the same
      enemy, each still a unit of its own. Nobody takes a morale check for losing: a fighter is knocked down, slain, or
      fights on.
  - id: leaving-combat
    title: Leaving close combat
    section: Playing the game
    keywords: [disengage, retreat, withdraw, break off, escape, melee]
    text: >-
      A model can try to break away at any point in your own Assault phase. Both fighters make an Initiative roll, and
      the winner moves off D6". A model that leaves cannot assault again before your next turn.

      The book does not define the roll. We read it as D6 plus Initiative, with the models staying locked unless the one
      who is leaving scores higher.
  - id: getting-knocked-down
    title: Getting knocked down
    section: Playing the game
    aliases: [Injury roll]
    keywords: [zero wounds, killed, dies, slain, armor]
    text: >-
      When a model loses its last wound, the attacker rolls a D6. A 1 does nothing, 2-5 knocks it down, and 6 or more
      removes it as a casualty. Add 2 if it is already down, and 1 for each point by which the weapon's AP is lower than
      its armour save: we read that as +1 for AP2 against a 3+ save.
  - id: knocked-down-models
    title: Knocked down models
    section: Playing the game
    aliases: [Knocked down, Gone to Ground]
    keywords: [go to ground, get up, stand up, recover, prone, grounded, melee]
    text: >-
      A knocked down model has Gone to Ground, and one that goes to ground fights as knocked down. It fires only snap
      shots, but attacks as usual in close combat. Enemies have +1 BS to shoot it, and +2 on injury rolls against it. It
      stands by itself when its owner's next turn ends.
  - id: break-checks
    title: Break checks
    section: Playing the game
    aliases: [Retreat!, Break check]
    keywords: [morale, rout, bottle, flee, run away, 50%]
    text: >-
      Once half of your army is lost, your Champion tests Leadership. If he passes, you can fight on: everyone within 6"
      of him passes too, and the rest test one by one. Each model that fails runs 2D6" for any table edge. One that
      leaves the table is out of the battle, but is not a casualty.

      The book does not say what his own failure does, and we read it as the whole company falling back. Nor does it
      measure the half: we count every model fielded, vehicles too, and only casualties and wrecks as lost.
    rulings: [C29]
  - id: voluntary-retreat
    title: Retreating by choice
    section: Playing the game
    keywords: [concede, give up, surrender, withdraw, voluntary rout]
    text: >-
      After turn 3 you can pull out whenever you like, by choosing to fail every morale check.
  - id: base-attacks
    title: Attacks on a base
    section: Playing the game
    keywords: [raid, siege, defend, armor, HP, fortifications]
    text: >-
      An enemy can attack your base, where each building has Armour 12 and 4 hull points, and your barricades, turrets
      and shield generators join the defence. Rebuilding what is destroyed costs half its price. The book gives no
      mission for this and no turret profiles, so agree them first.
    rulings: [C37, C38]
  - id: calling-air-support
    title: Flyers and air support
    section: Playing the game
    keywords: [aircraft, plane, Stormtalon, Stormraven, airstrike, hangar]
    text: >-
      Flyers cannot be fielded. A company with an Imperial Launch Pad buys air support instead: a Bombing run, Missile
      strike, Strafing Fire or Quick Extraction. Each works once, and is kept from battle to battle until then. The book
      does not say in which phase it is called, so agree that first.
    rulings: [C38]
  - id: weapon-profiles
    title: Weapon profiles and vehicle armour
    section: Playing the game
    keywords: [bolter, bolt pistol, chainsword, flamer, plasma, melta, lascannon, missile launcher, sniper, power sword,
               power fist, grenades, turret, stats]
    text: >-
      The book prices weapons and vehicles, and prints no profiles for them: use those of the edition of Warhammer
      40,000 that your club plays. A weapon of the same name in World in Arms may differ.
