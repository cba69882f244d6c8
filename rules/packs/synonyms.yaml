# What players say at the table, and the words that the library may use for it. Any form of a word will do.
# A meaning is one word, or two neighbours, not counting small words such as "of".
format: 1
synonyms:
  # Models
  - {say: [guy, dude, bloke, lad, mini, figure], mean: [model, troops]}
  - {say: [dread, dreddy], mean: [Dreadnought, walker]}
  - {say: [sarge, sgt], mean: [Sergeant]}
  - {say: [boss, general], mean: [leader, Warlord, Champion]}
  - {say: [gang, warband], mean: [squad]}
  - {say: [tank, APC], mean: [vehicle]}
  - {say: [demon], mean: [daemon]}
  - {say: [nid], mean: [Tyranid]}
  - {say: [IG], mean: [Imperial Guard]}
  - {say: [CSM], mean: [Chaos]}
  - {say: [wizard, caster], mean: [psyker]}
  - {say: [spell, magic], mean: [psychic]}
  # Weapons and saves
  - {say: [nade, bomb], mean: [grenade]}
  - {say: [gun], mean: [weapon]}
  - {say: [pie plate], mean: [ordnance, blast]}
  - {say: [gear, kit, loadout], mean: [equipment, wargear]}
  - {say: [armor], mean: [armour]}
  - {say: [invuln, invul, ward save], mean: [invulnerable]}
  - {say: [overheat, overcharge, misfire], mean: [hot]}
  - {say: [instakill, insta kill, instagib, double out], mean: [instant death, instant kill]}
  - {say: [crit], mean: [critical]}
  # Doing
  - {say: [shoot], mean: [fire]}
  - {say: [fire], mean: [shoot]}
  - {say: [chuck, lob, toss], mean: [throw]}
  - {say: [charge], mean: [assault]}
  - {say: [melee, CC, HtH, hand to hand], mean: [close combat, combat]}
  - {say: [get out, bail out, pile out], mean: [disembark, leave]}
  - {say: [get in, get into, mount up], mean: [embark]}
  - {say: [run away, leg it, flee, retreat], mean: [fall back, rout]}
  - {say: [bottle], mean: [rout]}
  - {say: [rally], mean: [regroup]}
  - {say: [blow up, explode], mean: [explode, blow up, detonate]}
  - {say: [die, killed], mean: [death, casualty, injury]}
  - {say: [fix, mend, heal], mean: [repair, cure]}
  - {say: [level up], mean: [advance]}
  - {say: [buy], mean: [purchase, hire]}
  - {say: [work out], mean: [calculate, total]}
  # Figures and ground
  - {say: [LOS], mean: [line of sight]}
  - {say: [str], mean: [Strength]}
  - {say: [init], mean: [Initiative]}
  - {say: [Ld], mean: [Leadership]}
  - {say: [HP], mean: [hull point]}
  - {say: [VP], mean: [victory point]}
  - {say: [XP, EXP], mean: [experience, XP, EXP]}
  - {say: [money, cash, gold], mean: [credits, REQ, income]}
  - {say: [pts], mean: [points]}
  - {say: [check], mean: [test]}
  - {say: [board], mean: [table]}
  - {say: [mission], mean: [scenario]}
