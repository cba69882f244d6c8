demo:
  name: The Cinder Reach (demo)
  premise: Eight squads are fighting over the ruins of Cinder Reach, one round a week.
  organiser: organiser
  players: [ash, briar, cole, dove, ember, flint, gale, heath]

stories:
  openings:
    - The two squads met among the cooling towers, an hour before the ash storm.
    - It began with one shot from the pump house, and nobody admits to firing it.
    - Both sides wanted the old tram depot, and both thought that they had got there first.
    - Three turns of careful creeping through the ruins ended in one very crowded stairwell.
    - Fog lay so thick on the slag fields that the first charge was an accident.
  feats:
    - "{hero} held the gantry alone, and will not let anyone forget it."
    - "{hero} crossed twelve inches of open ground without a scratch, and made it count."
    - "{hero} missed everything for four turns, then could not miss."
  victories:
    - "{loser} fell back in fair order, leaving {winner} to pick over the field."
    - "{loser} failed the first rout test of the night. {winner} claim that this was the plan."
    - "{winner} had the ground by dusk, and {loser} have asked for a rematch."
  stalemate: When the light went, neither side had anything left to give.

write_ins: [Dead Shot, Old Campaigner, Light on Their Feet, Hard to Kill]

common_tongue:
  squads: [Cinder Reach 9th, The Ashfall Irregulars, Vorrow Gate Rifles, The Last Picket, Karsk Deep 41st]
  given: [Halden, Brask, Ysolt, Corvane, Tessaly, Dray, Oska, Merrick, Junia, Torvald]
  family: [Vorrow, Ashgrave, Kolt, Dunmarrow, Strake, Ironmoor, Quill, Harrowgate]
  groups: [First Section, The Mudlarks, Trench Rats, Second Section, The Wirecutters]

tongues:
  adeptus-mechanicus:
    squads: [Cohort Sigma-Nine, The Rust Litany, Reclamation Clade Theta, The Ninth Axiom]
    given: [Ferrox, Voltaine, Cogitas, Ohmric, Anodyne, Tessellon, Calibrex, Axia]
    family: [Theta-4, Rho-19, Kappa-7, Null-2, Omicron-88, Delta-31]
    groups: [Maniple Prime, Subroutine Two, The Recalibrated, Batch Eleven]
  chaos-renegades:
    squads: [The Unhallowed Choir, Sons of the Split Moon, The Ninefold Debt, The Gallows Host]
    given: [Malgrath, Vexa, Korvul, Ishkar, Drusk, Sethra, Ulgor, Nyx]
    family: [the Forsworn, Blackmaw, the Twice-Burnt, Hollow-Eye, the Whisperer, Oathless]
    groups: [The Branded, The Lost Shift, Ash Eaters, The Penitent Dead]
  dark-eldar:
    squads: [Kabal of the Sunless Thorn, The Velvet Flense, The Ninth Splinter, Kabal of the Quiet Knife]
    given: [Vhaelis, Xyrith, Maelyx, Drazhira, Sylvex, Khyrae, Ozreth, Ilyx]
    family: [Nightbarb, the Exquisite, Thornveil, Sorrowsip, the Unkind, Glassheart]
    groups: [The Shardborn, The Pale Hooks, Duskreavers, The Smiling Ones]
  eldar:
    squads: [The Waning Star, Wardens of Ilthariel, The Seventh Sorrow, Host of the Silver Wake]
    given: [Aelirin, Caelith, Ithrael, Lorwyn, Naeriel, Syrandel, Teluviel, Yrlith]
    family: [Starwake, Dawnveil, Mistwalker, of the Long Path, Emberleaf, Farsong]
    groups: [The Dusk Watch, Keepers of the Gate, The Quiet Spears, Windborne]
  genestealer-cult:
    squads: [The Deep Shaft Brethren, Children of the Fourth Arm, The Patient Kin, Miners' Benevolent Circle]
    given: [Ossek, Mirra, Thul, Grell, Vessa, Jorrun, Skarn, Ennet]
    family: [Deepdelver, the Blessed, Palebrow, of Shaft Nine, the Listener, Starcalled]
    groups: [The Night Shift, The Cousins, Seam Crawlers, The Congregation]
  harlequin-troupe:
    squads: [Masque of the Broken Lantern, The Last Encore, The Motley Eclipse, Masque of Falling Leaves]
    given: [Quillith, Saelo, Miravel, Jhestyr, Pirrin, Lyrae, Faelan, Tirrawyn]
    family: [the Dusk, the Fool's Echo, Half-Mask, the Final Bow, Mirrorstep, the Unsung]
    groups: [The Chorus, The Understudies, The Second Act, The Tumblers]
  inquisition:
    squads: [The Sealed Writ, The Candle and Key, Conclave of the Grey Seal, The Unblinking Office]
    given: [Severin, Isaude, Mordecar, Perpetua, Lucan, Odalys, Crispus, Verity]
    family: [Thornquist, Greymantle, Vaunt, Ravensworn, Coldharrow, Sealwright]
    groups: [The Bailiffs, The Requisitioned, Warrant Section, The Sworn]
  kroot-mercenaries:
    squads: [The Long Hunger, Kindred of the Red Quill, The Bone Pickers, Kindred of the High Canopy]
    given: [Krrak, Oruk, Tchaka, Grawk, Pekh, Ankh'ra, Khorrit, Yakka]
    family: [Longquill, Marrow-Finder, Two-Beaks, Softstep, Treeshadow, Eats-Last]
    groups: [The Hungry, Branch Runners, The Young Quills, Trail Kin]
  orks:
    squads: [Da Rustgob Wreckaz, Da Loud Ladz, Skrapjaw's Finest, Da Uninvited]
    given: [Grubnash, Snagrit, Urgok, Wazgit, Bogrot, Zogmuk, Nazgrub, Dregga]
    family: [Rustgob, Ironshin, Two-Teef, da Loud, Doorkicka, Squigbreff]
    groups: [Da Front Ladz, Da Uvver Ladz, Da Stompaz, Da Spares]
  sisters-of-battle:
    squads: [Order of the Ember Vigil, The Thorned Psalter, Daughters of the Last Candle, The Ashen Rosary]
    given: [Aurelith, Benedicta, Cassiane, Evangel, Honoria, Ludmira, Seraphine, Theodosa]
    family: [the Unbowed, of the Vigil, Emberhand, the Stern, Candlewright, of the Ninth Hour]
    groups: [The First Choir, The Vigil, Lantern Bearers, The Vesper Guard]
  tau-empire:
    squads: [Cadre Distant Dawn, The Patient Tide, Survey Cadre Nine, Cadre Still Water]
    given: [Kais'ra, Or'vesh, Tash'lan, Mon'sha, Vral'ek, Shi'ro, Elan'tor, Ko'vai]
    family: [Brightpath, Stillwater, Farwatch, Swiftrain, Clearsky, Longsight]
    groups: [Team Sunrise, Team Undertow, The Bonded, Team Horizon]
