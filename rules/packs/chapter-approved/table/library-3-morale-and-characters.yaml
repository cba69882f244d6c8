articles:
  - id: morale-1
    title: Can a squad take several pinning and Morale checks in one turn?
    section: Morale
    keywords: [multiple, twice, both, leadership test, pinned]
    text: >-
      Yes. One turn can bring it more than one pinning check, or one of each kind.
  - id: morale-2
    title: Can a unit beaten in an assault try a last chance regroup?
    section: Morale
    keywords: [rally, table edge, flee, lost close combat]
    text: >-
      Not in the turn in which it lost the assault and fell back.
  - id: morale-3
    title: Which tests are Leadership tests?
    section: Morale
    keywords: [Ld, check, psyker, rally]
    text: >-
      Those for Morale, Pinning and Regrouping. No rule treats a Psychic test as one.
  - id: morale-4
    title: What if a unit falls back into another close combat?
    section: Morale
    keywords: [flee, retreat, melee, path, blocked, crossfire]
    text: >-
      It goes round. To a unit that has broken from one combat, any other that is still being fought is impassable
      terrain.

  - id: characters-1
    title: Does a joined character count towards a unit's size for Morale?
    section: Characters
    keywords: [attached, hero, squad strength, 25%, half, leadership test]
    text: >-
      No. Leave him out when you count the unit for a Morale check.
  - id: characters-2
    title: Which squad is a character in when he is near several?
    section: Characters
    keywords: [join, attached, two units, between, hero]
    text: >-
      The one that you name. If more than one is within 2" of him, say which he is with, or that he is with none. You
      can choose differently on a later turn.
  - id: characters-3
    title: When can you shoot at an Independent Character?
    section: Characters
    keywords: [IC, target, pick out, snipe, fire, hero, commander, HQ]
    text: >-
      Never once he has joined a unit, however close he is. If he has joined none but has one within 6", even a vehicle,
      you can target him only when he is both the nearest model and no more than 12" away.
  - id: characters-4
    title: Can an Independent Character leave a unit that is falling back?
    section: Characters
    keywords: [IC, fleeing, broken, retreat, rally, detach, hero]
    text: >-
      No. He stays until it regroups, and for good if it never can.
  - id: characters-5
    title: Can a character regroup once his fleeing unit is destroyed?
    section: Characters
    keywords: [IC, rally, broken, wiped out, survivor, hero]
    text: >-
      Yes. An Independent Character who was falling back with a unit tests to regroup alone when the rest are dead.
  - id: characters-6
    title: Is a character with a retinue still an Independent Character?
    section: Characters
    keywords: [IC, bodyguard, command squad, VP, leave, hero]
    text: >-
      In part. A Codex that says otherwise means only that he must keep coherency with them. He is fully independent
      again when they are all dead.

      Score victory points for him and for the retinue as two units. Killing the retinue and leaving him unhurt earns
      the retinue's value, not half of their joint cost. The chief exception is the Blood Angels' Chaplain with his
      Death Company, who share one price.
  - id: characters-7
    title: Does a character test as last man when his unit is shot dead?
    section: Characters
    keywords: [IC, last man standing, all on your own, sole survivor, wiped out, rally, hero]
    text: >-
      No, provided that he is an Independent Character who had merely joined it. He takes no last-man Morale check, and
      the rule for units under 50% does not stop him regrouping.
  - id: characters-8
    title: What happens when fearless and ordinary models join up?
    section: Characters
    keywords: [IC, attached, squad, flee, run, leadership, hero]
    text: >-
      They can all be made to fall back. A fearless character goes with an ordinary unit when it does. A fearless unit
      with an ordinary character in it has to take Morale tests, and falls back when he does.
  - id: characters-9
    title: Which weapons can a model on a bike use?
    section: Characters
    keywords: [biker, rider, two-handed, extra attack, two weapons, pistol]
    text: >-
      Single-handed ones only, and one at a time, since the other hand steers. The Dark Eldar Codex says so of Reaver
      jetbikes, and it goes for every bike unless a Codex makes an exception, as the Orks' does for additional close
      combat weapons.
  - id: characters-10
    title: When does an Independent Character join a squad?
    section: Characters
    keywords: [IC, attach, unit, automatically, declare, hero]
    text: >-
      When you say so, which you can do in the Movement phase and at no other time. Standing within 2" is not enough.
  - id: characters-11
    title: Can a character join a vehicle unit?
    section: Characters
    keywords: [IC, attach, squadron, tank, Land Speeder, Dreadnought]
    text: >-
      Only if he is a vehicle himself, like the Master of the Ravenwing.
  - id: characters-12
    title: Can a character join a Wraithlord, a Talos or another character?
    section: Characters
    keywords: [IC, attach, monstrous creature, two heroes together]
    text: >-
      An Independent Character can join any unit that has a non-vehicle profile, even a lone Wraithlord or Talos. He
      cannot join another Independent Character.
