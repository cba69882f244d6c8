articles:
  - id: assaults-note
    title: Which assault rules do these rulings cover?
    section: Assaults (rulebook system)
    keywords: [trial, version, edition]
    text: >-
      The rulebook's own. If you play the revised assault rules from UK White Dwarf 273, ignore the twenty rulings of
      this section.
  - id: assaults-1
    title: Do models that are not fighting count for outnumbering?
    section: Assaults (rulebook system)
    keywords: [close combat, melee, unengaged, morale modifier]
    text: >-
      Yes. Count the whole unit, even if just one of its models fought, and even if all those who fought are dead.
  - id: assaults-2
    title: How is outnumbering counted in a combat between several units?
    section: Assaults (rulebook system)
    keywords: [multiple, melee, squads, morale modifier]
    text: >-
      Add up each side's units and compare the two totals, as you do with the wounds that they caused.
  - id: assaults-3
    title: What happens when a charge falls short?
    section: Assaults (rulebook system)
    keywords: [failed assault, out of range, reach, close combat, move]
    text: >-
      Nothing. If no model would make contact, say because of difficult terrain, the unit stays where it was. It does
      not fight, even with models within 2" of the enemy.
  - id: assaults-4
    title: How are attacks allocated between enemy units?
    section: Assaults (rulebook system)
    keywords: [close combat, melee, split, divide, declare, target, sergeant]
    text: >-
      Before any dice are rolled. A model that touches an enemy must attack one that it touches; otherwise it attacks
      one within 2". Where several qualify, you pick. For this purpose each enemy character is a unit by itself, and so
      is an upgrade such as a Nob.
  - id: assaults-5
    title: Can a character pick out one model in close combat?
    section: Assaults (rulebook system)
    keywords: [single out, target, melee, allocate, excess wounds, carry over, spill, hero]
    text: >-
      Yes, if their bases touch. Hits left over once that model is dead are wasted, and do not pass to its unit.
  - id: assaults-6
    title: Can attacks single out a model with a different WS or Toughness?
    section: Assaults (rulebook system)
    keywords: [Weapon Skill, mixed, close combat, melee, target]
    text: >-
      Yes. A model whose WS or T differs from its unit's can have attacks allocated to it.
  - id: assaults-7
    title: In what order are close combat casualties removed?
    section: Assaults (rulebook system)
    keywords: [melee, kill zone, dead, take off, sergeant]
    text: >-
      Those within 2" go before those further off, but separately for each target, and a character is a target of his
      own. Say that a Champion and three Chaos Marines are within 2", with three more behind, and the squad takes five
      casualties while he takes none. Remove the front three and two from behind. The Champion stays.
  - id: assaults-8
    title: How are multi-wound models removed in close combat?
    section: Assaults (rulebook system)
    keywords: [spread wounds, multiple wounds, Ogryns, Tyranid Warriors, melee, casualties]
    text: >-
      Pool the unit's wounds, whichever models took them. Each time that they add up to a whole model, its owner removes
      one of his choice. A character can still aim his attacks at a model that he touches.
  - id: assaults-9
    title: Do the dice or the models' positions decide a pursuit?
    section: Assaults (rulebook system)
    keywords: [sweeping advance, caught, run down, chase, flee, fall back]
    text: >-
      The dice. They alone say whether a unit that falls back from an assault is destroyed, wherever the models end up.
  - id: assaults-10
    title: When are Morale modifiers worked out?
    section: Assaults (rulebook system)
    keywords: [leadership, test, penalty, outnumbered, below half]
    text: >-
      At the moment of the check. Use the state of things then, for every modifier.
  - id: assaults-11
    title: Do models that move in under Partial Contact get the charge bonus?
    section: Assaults (rulebook system)
    keywords: [pile in, extra attack, join, close combat]
    text: >-
      No. Unengaged models that close in on their unit's fight gain no +1 Attack.
  - id: assaults-12
    title: Who can shoot at a unit making a sweeping advance?
    section: Assaults (rulebook system)
    keywords: [fire, pursuit, pursuing, LOS]
    text: >-
      Every squad that can see it and is in range.
  - id: assaults-13
    title: How fast is a unit whose models have different speeds?
    section: Assaults (rulebook system)
    keywords: [mixed, movement, charge distance, bike, jump pack, on foot]
    text: >-
      As fast as its slowest model, both when it moves and when it assaults.
  - id: assaults-14
    title: How does a unit shoot when a sweeping advance charges it?
    section: Assaults (rulebook system)
    keywords: [heavy weapons, rapid fire, stationary, pursuit]
    text: >-
      Its models can fire as though they had stood still in the Movement phase.
  - id: assaults-15
    title: Which way must a unit advance after wiping out its enemy?
    section: Assaults (rulebook system)
    keywords: [sweeping advance, direction, massacre, win combat, nearest]
    text: >-
      Any way that leaves it nearer than before to some enemy unit. Which one is up to you.
  - id: assaults-16
    title: Can a pinned squad move its unengaged models into combat?
    section: Assaults (rulebook system)
    keywords: [pile in, partial contact, melee, artillery]
    text: >-
      No. Once a partly engaged squad fails a Barrage Pinning test, those not yet in contact stay where they are.
  - id: assaults-17
    title: Can a unit fall back voluntarily?
    section: Assaults (rulebook system)
    keywords: [choose, retreat, withdraw, leave combat, run away, on purpose, tournament]
    text: >-
      Only if both players agreed to it beforehand, or the competition's rules expressly allow it.
  - id: assaults-18
    title: Can models that support a close combat shoot or move?
    section: Assaults (rulebook system)
    keywords: [melee, fire, base contact, unengaged]
    text: >-
      No. When their unit is fighting, models within 2" are locked in the combat even though they touch no enemy.
  - id: assaults-19
    title: Do grenades work for a unit that is being assaulted?
    section: Assaults (rulebook system)
    keywords: [charged, defending, defensive, close combat]
    text: >-
      No. Frag, plasma and the like help only the unit that assaults. That holds even against attackers who count as in
      cover, such as Mandrakes or a unit under Stormcaller.
  - id: assaults-20
    title: Does terrain change fall back and pursuit rolls?
    section: Assaults (rulebook system)
    keywords: [difficult ground, sweeping advance, chase, run down, flee]
    text: >-
      Yes. Each side rolls, then modifies its result for the terrain in its own path. Compare the modified results to
      see whether the pursuers catch their enemy. Where the models stand plays no part.
