articles:
  - id: army-selection-1
    title: Does a transport take a slot in the section where it is printed?
    section: Army selection
    keywords: [force organisation chart, FOC, choice, dedicated, Rhino, Chimera, box]
    text: >-
      No. A transport is an upgrade for a unit. Its place in the army list, boxed or not, is only page layout.
  - id: army-selection-2
    title: Does a model keep its old weapons when it upgrades?
    section: Army selection
    keywords: [replace, swap, lose, bolter, original equipment]
    text: >-
      No. Under page 167's rule it gives up every weapon that it came with, and keeps only its grenades. Wargear for a
      character is different: it adds to what he has.
  - id: army-selection-3
    title: How many weapons can a character carry?
    section: Army selection
    keywords: [hand limit, one-handed, two-handed, three weapons, maximum, wargear, hero]
    text: >-
      Two, and only one of them double-handed. The limit covers what he came with as well as what he buys from the
      Armoury, and he keeps whichever of his own weapons still fit in it. A Chaplain's crozius is one of his two. A
      Terminator Sergeant with storm bolter and power sword has to drop one to take a chainfist.

      A power fist, lightning claw or the like also takes up its hand. With one he can use a single other weapon at the
      same time, and with two he can use none.
  - id: army-selection-4
    title: Must the first detachment be full before you start a second?
    section: Army selection
    keywords: [force organisation chart, FOC, army, another, slots, minimum]
    text: >-
      No. Its compulsory choices must all be taken, and that is enough.
  - id: army-selection-5
    title: Can two detachments come from different armies?
    section: Army selection
    keywords: [allies, mix, codex, faction]
    text: >-
      Yes. One could be Imperial Guard and the other Space Marines, for instance.
  - id: army-selection-6
    title: Are sponsons priced each or per pair?
    section: Army selection
    keywords: [cost, points, side guns, tank, Predator, Leman Russ]
    text: >-
      Per pair, in the rulebook and in any Codex that does not say. An Annihilator's two lascannon sponsons come to 25
      points, not 50.
  - id: army-selection-7
    title: Do 0-1 limits apply across detachments?
    section: Army selection
    keywords: [unique, one per army, duplicate, two, allies, restricted]
    text: >-
      Yes: limited units, vehicles and wargear are counted over all your detachments together. Separate armies count
      separately, so allied Ultramarines and Blood Angels can field an Iron Halo apiece.
  - id: army-selection-8
    title: Can a Terminator Assault squad mix its weapons?
    section: Army selection
    keywords: [same, loadout, different, TH/SS]
    text: >-
      Yes. Each model chooses for itself between lightning claws and a thunder hammer with storm shield.
  - id: army-selection-9
    title: Can more than one weapon be master-crafted?
    section: Army selection
    keywords: [mastercrafted, two, both, reroll, melee]
    text: >-
      No, only one. We read that as one for each model. A master-crafted pistol also gives no re-roll in close combat.
