# What Musterbook does where the book is silent, damaged or at odds with itself. These are ours, not the author's.
rulings:
  C1: >-
    The Champion is one of the three infantry. A new company also needs a Rhino, an Aerial Insertion or a bike each.
    Crew are ordinary marines, on top of the three: a driver for each vehicle, and a gunner if it has a weapon.
  C2: >-
    An Aerial Insertion is used up by one battle, needs no crew and adds no prestige. Only a new company must have
    transport; later, going without is worth a warning.
  C3: >-
    There are five families of chapter. What is for Space Marines only is closed to the other four. The tactic is
    whatever the player names.
  C4: >-
    The book prints no profile for four units, so these are ours. A Paladin has a Librarian's, and the Death Company
    and Ravenwing a Tactical Marine's, all with 21 EXP. An organiser sets the wolves'. A wolf's cap is 100 EXP.
  C5: A recruit's free weapon is the knife. The Champion and the Death Company also have a pistol and a chainsword.
  C6: >-
    A company may hire Sergeants until they and its Champions number one for each full 10 infantry, counting the
    recruit. One is always allowed. A promotion ignores this limit, but counts towards it.
  C7: >-
    With no Champion, a company may buy one for 15 REQ or raise a Sergeant. Each full 20 prestige lets it raise one
    more, who keeps the rank for good. The one who commands is the one that income asks about.
  C8: The Champion buys wargear as a Sergeant does.
  C9: >-
    Scouts and Tactical Marines use the Regular, Heavy and Special Ranged lists. Veterans and Sergeants add Special
    Melee and Defensive, and Terminators their own list too. Librarians use Regular, Defensive and Psyker; the Death
    Company, Regular and both Special lists; the Ravenwing, a Tactical Marine's and the Power lance.
  C10: A Centurion carries two guns at most, at the Heavy list's prices. The Hurricane Bolter waits for a price.
  C11: >-
    A marine has at most one main gun, one pistol, one melee weapon besides his knife, one suit of armour, and one of
    anything else. A pistol or melee weapon that he buys replaces the one that he came with.
  C12: >-
    Terminator Armour gives Sv 2+ and the Terminator list. Sergeants and Champions may wear it at any time, Librarians
    never, and a Veteran from 100 EXP, when it makes him a Terminator. Cataphractii Armour gives only the save.
  C13: Wargear is never sold or handed on, and is lost with its owner. Dismissing a model refunds nothing.
  C14: >-
    Prices are as printed, list by list, and a chapter's own price replaces the usual one. A "Combi" row is the two
    items together. The arm mounted storm bolter is for Grey Knights, Paladins included, and for Terminators.
  C15: >-
    Hull points are ours: 3 for a Rhino, Predator, Dreadnought or Drop pod, 2 for a Land speeder, and none for bikes.
    A sponson is a mount without a gun, and there are two at most. Terminators and Centurions ride no bike.
  C16: >-
    A Dreadnought can be bought at any time, and fights once a marine is interred. Glory in Death makes him eligible
    for good, and gives him Internal Damage meanwhile. Interred, he keeps his EXP and abilities and gains no more.
  C17: >-
    Tiers begin at 6, 11, 21, 31, 41, 55, 71, 86, 101, 121, 136, 151, 171, 191, 216 and 251 EXP. Entering one earns
    one roll, and starting EXP earns none.
  C18: >-
    The tables to "pick" are not in the book. Instead, name an ability, which counts as a special rule, or roll 2D6 on
    the Champion table until a stat comes up.
  C19: >-
    A Scout becomes a Tactical Marine at 21 EXP and a Veteran at 55, keeping what he has earned. From 100 a Veteran
    chooses Sergeant or Terminator Armour, and his rolls wait until he does. Other units keep their type.
  C20: The +1 applies to the rolls for entering 31 and 55 EXP and to no other. A total of 13 counts as 12.
  C21: A Champion rolls on his own table alone, and the player picks one stat of the pair. Advances stop at 10.
  C22: >-
    Terminators gain no EXP, and a psyker's stops at 200. Sergeants and Centurions go on with the troop table. There
    are no rolls after 251.
  C23: >-
    A psyker starts with Mastery 1 and one discipline, and adds a discipline with each ability. The Dark Angels'
    purchase only brings Mastery 2 early. The limit of one Librarian counts the living, and no Paladins.
  C24: >-
    A model earns 1 EXP for each enemy that it was the first to knock down, and 1 for each that it removed. Everyone
    who took part and lives rolls the D6, after injuries. Mission bonuses are typed in.
  C25: >-
    The injury table is read as printed, though a D66 cannot roll 17 to 20. So 16 takes an arm, and nobody loses a leg
    unless a house rule splits that result.
  C26: The Apothecary's 1 is plain arithmetic, kept within 11 to 66. The player decides after seeing the roll.
  C27: A new Grievous Wound kills a model that still has an untreated one. An implant is treatment.
  C28: Internal Damage changes no stat. For the company's next battle it counts as an untreated Grievous Wound.
  C29: >-
    A lost arm costs Toughness, as printed, and its owner buys no second weapon for that hand. A Minor Injury misses
    the company's next battle; without its Champion, it misses that criterion too. Incredible Survival's D6 comes on
    top of the usual one. Models that flee or are extracted do not roll.
  C30: >-
    Surgery is free and optional, at any time between battles, and old wounds qualify. A 7 counts as a 6. A special
    implant also lifts the wound's penalty. The Bale Eye is a weapon, and does not raise A.
  C31: >-
    Income is a D6, then 6 + D6 for each criterion met, a D6 for each full 5 prestige by which a winner was behind,
    and any mission bonus.
  C32: >-
    Kills must be at least one, and at least twice the infantry removed as casualties. Half of the infantry fielded
    must have stayed standing. A non-player force's prestige is typed in.
  C33: >-
    Upkeep is a share of this battle's income, rounded down, so it never makes a debt. It counts the infantry that are
    alive after injuries.
  C34: >-
    Prestige counts hull points as they now are, each item bought outside the Regular list except bikes, each ability,
    special implant and Champion rule, and standing buildings. A bought mastery level counts once. The gap is the one
    before the battle. The book's 10 for a better or worse profile is agreed for one battle, and never stored.
  C35: >-
    Lost hull points, destroyed weapons, and track and engine damage all last, and a wreck cannot fight. Each damaged
    vehicle gets one repair roll. A 3 or 4 mends one hull point and one other damage, a weapon first.
  C36: >-
    The Manufactorum takes 2 off vehicles, bikes and the Drop pod, on top of a chapter's price. It refunds nothing
    already bought, though at founding it counts for everything.
  C37: >-
    A company has one of each building, and may buy them at founding. Destruction is reported by hand. Half a price is
    rounded up.
  C38: >-
    The Orbital Relay is a building, and opens one Drop pod. The Launch Pad opens air support, which has no limit.
    Fortifications need nothing, have no limit, and are rebuilt for half.
  C39: The order is injuries, EXP, advances and promotion, income, upkeep, repairs, and then surgery and buying.
  C40: Misspelt names are corrected, and the printed spellings still work in files.
