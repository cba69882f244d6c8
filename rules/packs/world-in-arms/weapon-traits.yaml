# What the words in a weapon's profile mean. A number after one, as in Assault 2, is its shots.
traits:
  - id: weapon-assault
    name: Assault
    text: Fires as many shots as its number, all at one target. Moving gives no penalty to hit.
  - id: weapon-blast
    name: Blast
    text: >-
      Uses the small round template, on the level where it lands. It hits whoever is wholly under it, and on a 4+
      whoever is partly under it.
  - id: weapon-gets-hot
    name: Gets Hot
    text: >-
      A 1 to hit wounds the firer, or a 1 or 2 when firing twice. Saves apply, but no re-rolls. It may fire safely on
      low power, with S and AP each one step worse.
  - id: weapon-grenade
    name: Grenade
    text: >-
      Takes no hand. Thrown up to 4" for each point of the thrower's S, at -1 to hit, with no penalty for moving or
      long range. A miss, or any throw at an unseen target, scatters D6" and stops at obstacles. One a round may be
      thrown in place of moving, and the model may still shoot as if it had moved.
  - id: weapon-guess
    name: Guess
    text: >-
      Fires before other weapons, at any point named before measuring, and falls short if that is out of range. Unless
      the scatter die shows a hit it drifts D6", or twice that if the point is unseen. It lands on the topmost level.
  - id: weapon-heavy
    name: Heavy
    text: >-
      Fires as many shots as its number, all at one target, and never after moving. The bearer strikes last and jumps
      no gaps. It has half M, unless a friend with no such weapon begins and ends the move within 1".
  - id: weapon-melta
    name: Melta
    text: >-
      A beam: roll to hit and wound each model along its line, out to its range. Vehicles and impassable terrain stop
      it; a save does not.
  - id: weapon-ordnance
    name: Ordnance
    text: >-
      Uses the large round template, on the level where it lands. It hits whoever is wholly under it, and on a 4+
      whoever is partly under it.
  - id: weapon-parry
    name: Parry
    text: >-
      Once in each Combat phase, cancel the enemy's best hit by beating its die on a D6. A 6 cannot be beaten, and
      neither can an attack with twice the bearer's own S or more.
  - id: weapon-pinning
    name: Pinning
    text: >-
      Centre the small template on the model hit, or the large one for Ordnance. Each model that it touches tests Ld,
      and on a failure is knocked down until its next Recovery phase. This is Psychology.
  - id: weapon-pistol
    name: Pistol
    text: >-
      Two shots when standing still, or one on the move with no penalty. In close combat one Pistol adds an attack that
      strikes first, with the Pistol's S and AP.
  - id: weapon-power
    name: Power weapon
    text: Allows no armour save, and only a Power weapon can parry it.
  - id: weapon-rapid-fire
    name: Rapid Fire
    text: >-
      Two shots at up to 12", at -1 to hit after moving. A model that stands still may take one shot at full range
      instead.
  - id: weapon-rending
    name: Rending
    text: Each 6 to hit wounds at once, with no armour save. It is never a critical hit.
  - id: weapon-sniper
    name: Sniper
    text: >-
      Cannot fire after moving. Hits on 2+ and wounds on 4+ whatever the modifiers or T, though a Vehicle takes a 6.
      Causes Pinning. A hidden firer is given away only on a 4+.
  - id: weapon-strikes-last
    name: Strikes last
    text: In close combat the bearer attacks after everyone else, even on the charge.
  - id: weapon-template
    name: Template
    text: >-
      Uses the flame template on the firer's own level, or the small round one within 7" on the level above or below.
      It hits whoever is wholly under it, and on a 4+ whoever is partly under it.
  - id: weapon-twin-linked
    name: Twin-Linked
    text: Re-rolls misses. A Template weapon hits every model that it touches.
  - id: weapon-two-handed
    name: Two-handed
    text: Leaves no hand for a second weapon or a shield.
    rulings: [W20]
  - id: weapon-armour-piercing
    name: Armour Piercing
    aliases: [AP]
    text: >-
      A shot worsens the armour save by 1 at AP6, 2 at AP5, and so on to 6 at AP1; its S does not. AP1 also rolls two
      dice to wound and keeps the higher.
