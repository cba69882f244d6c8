# Rules of Games Workshop's Mordheim that World in Arms uses and does not print. Fear, Frenzy, Large Target, Leadership
# and Animal are traits in the pack.
credit: A rule of Games Workshop's Mordheim, which World in Arms uses and does not print.
articles:
  - id: rout-test
    title: Rout test
    section: Mordheim's rules
    keywords: [bottle, morale, break, run away, 25%, casualties, warband]
    text: >-
      A squad with a quarter or more of its models out of action tests at the start of each of its turns, and loses the
      game if 2D6 beats its Leader's Ld. That takes one casualty in a squad of 1-4, two in 5-8, three in 9-12, four in
      13-16 and five in 17-20. Count mercenaries, but not Gretchin or anyone who is missing the game.

      With the Leader stunned or out of action, use the highest Ld of those who are neither, but never a mercenary's.
      Being immune to Psychology, or passing one's own tests automatically, does not spare the squad.
  - id: voluntary-rout
    title: Voluntary rout
    section: Mordheim's rules
    keywords: [concede, give up, surrender, retreat, withdraw, bottle, 25%]
    text: >-
      You can choose to rout as your turn begins, but only with a quarter or more of your squad out of action. World in
      Arms counts it as a loss.
  - id: multiplayer-games
    title: Games with three or more squads
    section: Mordheim's rules
    keywords: [multiplayer, three-way, alliance, team, free for all]
    text: >-
      Every squad that routs loses, and the last one left wins. Allies can stop sooner and win together. A scenario has
      one defender at most: Mordheim picks by highest rating, then by most models, then by a roll. World in Arms' own
      scenarios are written for two.
  - id: mounted-models
    title: Mounted models
    section: Mordheim's rules
    keywords: [horse, bike, cavalry, dismount, ride]
    text: >-
      A Hero and his mount are a single model, which uses his T, W and Ld and leaves the table when he does. The mount
      adds its own Attacks in close combat and improves his armour save, or gives him one. He is a Large Target.

      They cannot go into buildings, but cross obstacles of 2" or lower freely. Mounting or dismounting costs half a
      move, with no run or charge that turn, and a mount follows its rider on foot. Bikes differ: see Bikes.

      If he went out of action, the mount is lost on a D6 roll of 1-2 after the game.
    rulings: [W27]
  - id: attack-sequence
    title: The order of an attack
    section: Mordheim's rules
    keywords: [sequence, steps, resolve, shooting, melee]
    text: >-
      Roll to hit; parry, if in close combat; roll to wound; roll for any critical hit; take the armour save, then any
      special save; take off wounds; and roll for injury if none are left.
  - id: hitting-with-shooting
    title: Rolling to hit when shooting
    section: Mordheim's rules
    keywords: [Ballistic Skill, chart, modifiers, fire, penalty]
    text: >-
      A shot needs 7 minus the firer's BS on a D6, so BS3 hits on 4+. Take 1 off the die for each of cover, long range
      and having moved, and add 1 against a Large Target. Turning or standing up is not a move. A 1 misses only if it is
      too low, unless a rule says more.

      In World in Arms, a weapon that reaches no further than 12" has no long range, and a shot can need as much as 9.
  - id: hitting-in-close-combat
    title: Rolling to hit in close combat
    section: Mordheim's rules
    keywords: [Weapon Skill, chart, melee, hand to hand, dual wield, two weapons]
    text: >-
      Roll a D6 for each Attack. You need 3+ against a lower WS, 5+ against one that is over twice yours, and 4+ against
      the rest. WS 0 is hit automatically.

      A second one-handed weapon gives one more attack, which Frenzy does not double. Make a single attack with one of
      the weapons, and all the others with the other.
  - id: rolling-to-wound
    title: Rolling to wound
    section: Mordheim's rules
    keywords: [chart, table, damage, hurt]
    text: >-
      Strength equal to the target's Toughness wounds on 4+. One point more needs 3+, and two or more 2+. One point less
      needs 5+, and two or three less a 6. Four or more less cannot wound.
  - id: saving-throws
    title: Armour and invulnerable saves
    section: Mordheim's rules
    aliases: [Invulnerable save, Special save]
    keywords: [armor, ward, invuln, both, stack, saving throw]
    text: >-
      Roll the save's number or more on a D6 to stop a wound. Modifiers raise the number, and past 6 there is no save. A
      shield makes it 1 better, and so does being struck with a knife; either gives 6+ to a model without armour.

      Neither book defines an invulnerable save. We read it as a second roll after armour fails or is ignored, never
      modified, using only the model's best.
  - id: critical-hits
    title: Critical hits
    section: Mordheim's rules
    keywords: [crit, six, chart, double damage]
    text: >-
      A natural 6 to wound is critical, in shooting or close combat, unless only a 6 could wound. It causes 2 wounds.
      Roll a D6: on 1-2 a single armour save stops both; on 3-4 armour is ignored; on 5-6 armour is ignored and injury
      rolls get +2. A weapon that causes more wounds than that keeps its own number.

      Only a model's first 6 in a Combat phase counts, and we apply the same limit to shooting. World in Arms' Rending
      skips the roll to wound, so those hits are never critical.
  - id: injury-roll
    title: Injury roll
    section: Mordheim's rules
    aliases: [Out of action]
    keywords: [zero wounds, killed, casualty, OOA, chart]
    text: >-
      Roll a D6 when a model loses its last wound: 1-2 is knocked down, 3-4 stunned, and 5-6 out of action. Each wound
      beyond that adds a die, and the highest counts. World in Arms' Instant Death skips the roll.
  - id: knocked-down
    title: Knocked down
    section: Mordheim's rules
    keywords: [prone, get up, recover, finish off, melee]
    text: >-
      A knocked down model can do no more than crawl 2". It stands in its next turn, when it moves at half rate and
      strikes last.

      While it is down, close combat attacks hit it automatically, it cannot parry, and one unsaved wound takes it out
      of action. Whoever knocked it down cannot use this in the same phase, though another attacker can. Shots roll as
      usual.
  - id: stunned
    title: Stunned
    section: Mordheim's rules
    keywords: [face down, get up, finish off, melee]
    text: >-
      A stunned model can do nothing, and becomes knocked down in its next Recovery phase. Any close combat attack takes
      it out of action with no roll. Whoever stunned it cannot do that in the same phase, though another attacker can.
      Shots roll as usual.
  - id: parrying
    title: Parrying
    section: Mordheim's rules
    keywords: [block, deflect, melee]
    text: >-
      A model that can parry tries once in a Combat phase, against the first enemy to hit it. It cancels that enemy's
      highest die to hit by rolling higher on a D6, so a 6 cannot be parried. Nor can a blow of twice its own basic
      Strength or more. A second sword adds nothing, but a buckler with a sword gives a re-roll.

      In World in Arms, it takes a power weapon to parry one.
  - id: characteristic-tests
    title: Leadership and other tests
    section: Mordheim's rules
    keywords: [check, Initiative test, Toughness test, Strength test, characteristic]
    text: >-
      Pass a Leadership test by rolling your Ld or less on 2D6. For any other stat, roll it or less on one D6, where a 6
      fails whatever the stat.
  - id: hatred
    title: Hatred
    section: Mordheim's rules
    aliases: [Hate, Hates]
    keywords: [psychology, melee]
    text: >-
      A model re-rolls its close combat misses against an enemy that it hates, for the opening round of each fight.
  - id: stupidity
    title: Stupidity
    section: Mordheim's rules
    aliases: [Stupid]
    keywords: [psychology, Krootox, Ogryn]
    text: >-
      The model tests Ld every turn. After a failure it neither fights nor uses powers until its next turn. If it is not
      engaged, it also rolls a D6: on 1-3 it wanders straight on at half speed, and on 4-6 it stays put.
  - id: all-alone
    title: All Alone
    section: Mordheim's rules
    keywords: [outnumbered, psychology, morale, melee, run away]
    text: >-
      A model that faces two or more enemies in close combat tests Ld as its Combat phase ends, unless an able friend is
      within 6". If it fails, each of them hits it once automatically, and it runs 2D6".
  - id: strike-first
    title: Strike First
    section: Mordheim's rules
    aliases: [Strikes first]
    keywords: [who attacks first, order, melee, close combat]
    text: >-
      Models with this rule attack before those without, and charging gives it. Among those who have it, go by
      Initiative, and roll for ties. A model that has just stood up strikes last regardless.
