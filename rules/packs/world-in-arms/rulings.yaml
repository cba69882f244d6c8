# What Musterbook does where the book is silent, damaged or at odds with itself. These are ours, not the authors'.
rulings:
  W1: >-
    The book leaves its campaign tables to Mordheim, so we use Mordheim's figures. After a game come injuries, XP and
    advances, exploration, income, rare items, hiring and common items, moving equipment, and the new rating.
  W2: >-
    Heroes advance at 2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83 and 90 XP, and groups
    at 2, 5, 9 and 14. Starting XP gives no advances, and XP stops at the end of its track.
  W3: >-
    A new squad buys rare items without rolling. Later, each Hero who was not taken out of action may search once, and
    finds one item if 2D6 reaches its rarity.
  W4: >-
    Equipment sells for half its list price, rounded down, and is refunded in full only while the squad is a draft.
    Fixed equipment cannot be sold.
  W5: >-
    An Animal gains no XP and carries no equipment, though a Krootox keeps its one gun. Re-supply means the trading step
    after a game.
  W6: >-
    A model adds its hire cost with any surcharge, the list price of what it carries and 2 for each XP to the rating,
    even when it misses a game. Mercenaries count too; the treasury and the stash do not.
  W7: >-
    The underdog gains 1 XP for each full 100 of difference between the ratings before the game, up to 5. Win or lose,
    it goes to every surviving Hero, group and mercenary that can gain XP, except a Big Mutant.
  W8: >-
    Every Leader, Heavy, Recruit and Elite is a Hero for exploration and injuries, beasts and machines included. Those
    that gain no XP ignore XP results, never become Leader and cannot search for rare items.
  W9: >-
    Roll an exploration die for each Hero slot that was not taken out of action and one more for a win, then keep at
    most six. Models that share a slot give one die for each full pair.
  W10: The Leader gives one exploration die like any other Hero, with no bonus.
  W11: >-
    After re-rolls, each kept exploration die that matches another adds 1 to the total. There are no special finds, but
    the total still decides how many shards you get.
  W12: >-
    Shards may be sold once after each game or kept, and only that sale is doubled. Its price goes by the squad's size
    after injuries, counting Gretchin as whole models and leaving out mercenaries and captives.
  W13: >-
    Where two models share a choice, each is paid for and counts as a whole model. A limit of 0-2 counts choices, so it
    allows four of them.
  W14: A unit's own limit and the limit on its role both apply. Harlequins have four Elite choices and no Recruits.
  W15: >-
    A squad with fewer than two Troops models may buy only Troops that count towards that minimum, and their weapons. It
    may still sell, pay upkeep and play.
  W16: >-
    Troops form groups of one to five with the same weapons, XP and advances; each stat rises by 1 at most, and a
    casualty dies on a D6 roll of 1-2. A newcomer to an experienced group costs 2cr for each XP above the starting
    value, drawn from a 2D6 pool of veterans.
  W17: >-
    A lost Leader is succeeded, after injuries and before XP, by an Independent Commissar or else the Hero with most XP,
    then highest Ld, then your pick. The heir keeps its profile, slot and lists, and gains Leadership, leader-only items
    and skills, and the Leader's skill lists; with no heir, the next Hero hired leads.
  W18: >-
    Restricted units can be hired from the trading step after the squad's first game. Mercenaries are never Restricted.
  W19: >-
    Troops are never promoted to Heroes: an advance roll of 10-12 is rolled again. If every result is at its maximum,
    the advance is lost.
  W20: >-
    A model holds one two-handed weapon, two one-handed ones, or a Basic and a one-handed one; its first Knife takes no
    hand. The heading that a weapon is printed under decides who may take it and its hands, but a pistol is always
    one-handed, and Heavy Grit or True Grit still allows only two weapons.
  W21: >-
    In every faction, grenades are for Heroes who may take wargear. They are gone after the next game that the model
    plays, thrown or not.
  W22: >-
    A Grenade Launcher fires grenades from the General Armoury or the squad's own, bought for each game at their usual
    prices, even on a Light Walker. An empty launcher is legal, and only gets a warning.
  W23: >-
    A Mastercrafted weapon costs three times its list price in all (6cr for a Knife) and keeps its rarity. It is
    leader-only, and is chosen when the weapon is bought.
  W24: >-
    Only a unit's starting equipment is fixed: it adds nothing to the model's value and is never lost to robbery or
    capture. A model with fixed body armour, hide, a holo-suit or a bionic body buys no other armour, but may take a
    Riot Shield.
  W25: >-
    A model may have one suit of body armour, one mount or bike, and one of each other piece of wargear. It may carry
    two of the same weapon.
  W26: >-
    An item priced N/A is not for sale, and exists only as fixed equipment. Sisters of Battle buy Jump Packs from their
    own armoury.
  W27: >-
    Mounts and Bikes are wargear for Heroes, barred to Harlequins, Wyches, Assassins and Battlesuits; Power, Mega and
    Exarch Armour bar Mounts but not Bikes. They add to the rating but not the model count. One that is destroyed, or
    whose rider goes out of action, is lost on a D6 roll of 1-2.
  W28: >-
    Each set of Bionics cancels one lasting injury penalty and stays with that model for good. A model may have several,
    and they count towards the rating.
  W29: >-
    An item that lasts one game is gone after the next game played. A one-use item stays until you report it used.
  W30: >-
    Leader-only and similar limits are checked when an item is given to a model. The stash may hold anything that the
    Leader could use.
  W31: >-
    Only Disdain limits a faction's use of the General Armoury. Where a faction's armoury repeats a General item, a
    model uses the faction's entry if it can.
  W32: >-
    Eldar, Dark Eldar, Harlequins, Rangers and Mandrakes use the Eldar maximums; Kroot, Orks, Tau, Ogryns and Vespid
    their own; the Big Mutant none; everyone else the Human ones. A maximum only stops increases, so a profile that
    starts above it is legal.
  W33: >-
    A racial maximum limits the starting profile plus advances. Bonuses from equipment, Marks, mutations and variants go
    on top.
  W34: >-
    If a rolled stat is at its maximum, take the other of the pair; if both are, a Hero picks any stat with room and a
    group rolls again. Only Mutation and Evolutionary Adaptation can be learned twice, and built-in skills count as
    known.
  W35: >-
    A captive is ransomed, exchanged or sold for D6 x 5cr, or killed for 1 Leader XP by Chaos Renegades, Dark Eldar or
    Kroot; the captor keeps the bought equipment of one sold or killed. Both players or the organiser must agree, and
    until then the captive gains survival XP and counts in the rating.
  W36: >-
    A Hero who wins a pit fight gains 50cr and 2 XP. One who loses rolls an injury from 11 to 35, and loses all weapons
    and armour that are not fixed.
  W37: >-
    A model survives if it took part and is alive after the injury rolls, and a group needs one survivor. Only Heroes
    gain XP for kills, which count any enemy model and never a friend.
  W38: >-
    A game may be a draw, with no winner's bonuses, and squads of equal size roll off to see who defends. A Hero gains
    at most 1 objective XP in a game, and a hit on the scatter die for the escape route is rolled again.
  W39: >-
    Each Haggler and each Scribe discounts one item, rolled once, to no less than 1cr, and nothing resells for more than
    was paid. A rarity roll may take one Connections bonus and the Scribe's.
  W40: >-
    A Weapons Expert may buy any weapon but a Heavy one from the General Armoury and the squad's own, leader-only ones
    included, and may use but not buy those of other factions. Disdain and the Mechanicus ban still apply.
  W41: >-
    One model in a squad may learn Infiltrate; built-in Infiltrate, the Stealth Generator and Kommando do not count
    against that. Battle Tongue needs Leadership, which the Book of St. Lucius also gives.
  W42: The XP that opens Special weapons to a Recruit is its total, starting XP included.
  F1: >-
    The combat shield that any Mechanicus model with wargear may take is the Riot Shield. A bionic body is never lost or
    sold, and a Refractor Field is not armour.
  F2: >-
    The Luminen's Electoos are the armoury's item, fixed, and their +1 S and +1 A go on top of its profile. It has no
    other weapon, not even a Knife; other models with Special weapons may buy them.
  F3: Each Mechadendrite lets a model carry one more one-handed weapon, a Praetorian included.
  F4: A Praetorian carries up to two weapons, and none from the Basic list.
  F5: >-
    A Mark is optional, is taken only at hiring and costs 10cr, Chaos Undivided included; an heir does not get one.
    Tzeentch gives one mutation at half price, rounded up, at any time and with no skill needed.
  F6: >-
    Mutations come only from hiring a Mutant or Big Mutant, the Mark of Tzeentch or the Mutation skill. They are always
    paid for, at double the price for a Big Mutant.
  F7: >-
    An Extra Arm holds one more one-handed weapon. Its extra Attack goes with that weapon and does not change the
    profile.
  F8: >-
    A Big Mutant gains XP only for kills and takes no wargear. It has no racial maximums, though no stat goes above 10.
  F9: >-
    Some Chaos Renegade and Imperial Guard Heroes have the Racial skill list but qualify for nothing on it. It offers
    them a skill only if they become Leader.
  F10: Dark Eldar may take Close Combat weapons from the General Armoury.
  F11: The Dark Eldar Acolyte and the Sisters' Novice use the General Armoury like the rest of their squads.
  F12: >-
    A Wych takes no armour, Riot Shield, mount or bike, but may have an invulnerable save. A Warp Beast can be hired
    without a Wych.
  F13: Grace of the Eldar stacks with Step Aside. The book names Combat Master, which gives no save.
  F14: >-
    A Weapon Platform counts as a model, has no XP and carries one weapon at most. It leaves the roster only if it has
    no wounds left after its repair rolls, and Instant Death costs it every wound that it had.
  F15: >-
    Models with Aspect weapons buy the Power Sword and Flamer from that list, where the sword is not leader-only. The
    Exarch has no Heavy weapons.
  F16: >-
    After Genetic Emergence a model's weapons, Knife and Riot Shield go to the stash and it takes no grenades, but it
    keeps its armour. The Heirarch's two starting skills cost no advance.
  F17: >-
    To other factions, everything for sale in the Harlequin armoury is exactly Rare 10. The same item bought from
    another armoury has that armoury's rarity.
  F18: >-
    Harlequins take no armour, Riot Shield, mount or bike, but may have Refractor and Domino Fields. Bio-Explosive Ammo
    needs a Shuriken Pistol, and the Neuro-Disrupter is a Heavy weapon, so only a Death Jester takes it.
  F19: >-
    A variant's surcharge is paid for every Guard model, whenever it is hired, and is part of its value. Mercenaries and
    the Light Walker neither pay nor benefit.
  F20: >-
    Heavy Infantry Heroes buy Carapace Armour at its usual 20cr and can never part with it. Troops pay 10cr more each,
    and wear it in place of their Flak Armour.
  F21: >-
    An Armoured Company's Walker is optional, counts among the 20 models, gives one exploration die and leaves if
    unpaid; Heavy Guardsmen are barred even without it. Scouts have fixed Cameleoline and may take a Riot Shield, but
    not Carapace Armour.
  F22: >-
    An Inquisitorial Servitor may take one Power Fist, Special weapon or Heavy weapon. The fist is the only leader-only
    item open to it.
  F23: >-
    A Commissar may take leader-only weapons and wargear, and an Assassin leader-only weapons, Mastercrafted ones
    included. Both keep to their own lists, and neither gains leader-only skills.
  F24: >-
    Of the mercenaries open to the Inquisition, Suffer Not The Alien bars only the Hunting Beast. One already hired
    leaves, and the ban lasts while anyone in the squad has the skill.
  F25: >-
    The Kroot Hunter is an Elite with 8 XP and the Vulture a Heavy with 11 XP, so both Kroot Heavies are Restricted. The
    Vulture keeps its printed M of 4.
  F26: >-
    Kroot Carnivores may take wargear, the same for the whole group. They are not Heroes, so they take no grenades or
    mounts.
  F27: >-
    A Trademaster buys from any faction's armoury for its own use, within its own lists and each item's limits, and
    never mutations. A common item is Rare 7 to it and a rare one is 1 rarer; General and Kroot items are unchanged.
  F28: >-
    The General Armoury has no Heavy weapons, so a Krootox, like any other model, takes them from its own faction's
    armoury. It also carries the Explosive Bolts for its own Bolt Thrower.
  F29: >-
    A Gretchin has a free Grot Blasta or Ammo Crate for good, and gains no XP. It is half a model against the limit of
    18, unrounded, and does not count towards the two Troops that a squad needs.
  F30: >-
    A Loota buys from the General and Ork armouries, and unrestricted Basic, Pistol, Close Combat, Special and Heavy
    weapons of factions then in the campaign, at their price and rarity. It keeps them if that faction leaves.
  F31: >-
    A Kustom Blasta or Mega Armour is for the Leader, and needs a Mekboy in the squad. The Leader may take the Kustom
    Blasta despite having no other Heavy weapons.
  F32: >-
    Items that need a Mekboy need him only when bought, and are kept if he dies. Each Kustom Job goes once on a Hero's
    Shoota or Slugga, and they stack; every Ork item is common.
  F33: >-
    The Battlesuit unit and a Leader wearing the item both count as a Battlesuit, with its bonuses outside the racial
    maximums; the unit cannot buy the item. A suited Leader has Heavy Grit but not Twin-Linking, wears no other armour,
    and cannot use or learn Speed skills.
  F34: >-
    A Drone must buy exactly one option from the Drone list, and has no Knife. It does not need a Drone Controller.
  F35: >-
    Seraphim do not come with Jump Packs, which any Sisters Hero may buy, and their Gunfighter rule is not the skill of
    that name. Every Sister wears power armour, so none may ride a Mount.
  H1: >-
    Both the mercenary and the faction must allow a hire: Harlequins hire nobody, Kroot only the Light Walker, and Orks
    only their five kinds and Grot Orderlies. Where a mercenary's terms say Eldar, they do not include Dark Eldar.
  H2: A Loxatl gains no XP, so it never uses the skill lists printed for it.
  H3: >-
    A squad may hire one mercenary of each kind, outside its size limit, with fixed equipment and no exploration die,
    and pays upkeep after every game or loses it. It starts at 0 XP, advances at a group's thresholds on the Hero table,
    and is lost on a D6 roll of 1-2 if taken out of action.
  H4: >-
    A Light Walker carries at most two weapons, under the usual rules for rarity, restricted items and Disdain; its fist
    is the Mechanicus Power Fist. Repairs takes the place of its injury roll.
  H5: >-
    A Mad Dok may have up to two Grot Orderlies, each with its own fee and upkeep, and they leave when he does. They
    gain no XP, do not share his equipment and are outside the size limit.
  H6: >-
    A bounty pays half the target's value before the game, rounded down, and waives that game's upkeep, if the Bounty
    Hunter made the kill himself. A Hunting Beast's kill waives the upkeep for the game just played.
  H7: >-
    A mercenary's loadout is chosen at hiring and kept: a bolter or else a pistol and chainsword, or for the Blood Pact
    a lasgun, a shotgun, or a laspistol and axe. Weapons that only mercenaries carry are fixed and have no price.
  H8: >-
    A Psyker rolls again for a power that it already has, and can learn no more once it has all six. A Demo Trooper who
    blows himself up is out of action, not dead.
  X2: Rite of Pure Thought is a second Mechanicus racial skill, though the book runs it into the first.
  X3: >-
    The book runs two descriptions together. The Sacred Item gives the Rout re-roll; the rest belongs to the Vial, which
    is one use and one to a squad.
  X4: >-
    The book runs two profiles together. The Shrieker Cannon's ends with Pinning, and the Template profile is the
    Neuro-Disrupter's.
  X5: Combat Drugs are a single item with one use. A triple kills the user outright, with no injury roll.
  X6: The star beside the rarity of the Trademark Item makes it leader-only.
  X14: The Grot Blasta is printed under Wargear, but is a weapon that only Gretchin have and is not for sale.
  X15: The Heavy Flamer's profile differs from one armoury to the next. Each faction uses the one printed for it.
  X16: The Blaster's Blast and the Missile Pod's AP2 may be slips, but are kept as printed.
