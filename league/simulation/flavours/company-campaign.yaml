demo:
  name: The Vigil at Karrow's Fall (demo)
  premise: Six companies have come to Karrow's Fall for the same relic, and fight for it one round a week.
  organiser: marshal
  players: [ivy, juniper, kestrel, linden, moss, nettle]
  force: The Rustgob Raiders

stories:
  openings:
    - Both companies had orders to hold the reliquary bridge, and neither had been told about the other.
    - The parley in the broken basilica lasted for four minutes.
    - They came down through the sleet at dawn, a mile apart, and ran for the same beacon.
    - An old oath was quoted over the vox, then a different version of it, and then the shooting began.
    - The vault door had been shut for six centuries. Two companies arrived on the same morning to open it.
  feats:
    - "{hero} held the breach until his bolter ran dry, and then held it without."
    - "{hero} was knocked down twice, got up twice, and settled both accounts."
    - "{hero} walked the length of the nave under fire, and has asked that nobody write it down."
  victories:
    - "{loser} carried their wounded from the field, and {winner} let them go."
    - "{winner} had their banner on the tower by nightfall. {loser} have sworn to take it down."
    - "{loser} broke at the third charge, and {winner} counted the cost."
  stalemate: Both Champions called the recall at once, and each says that the other called it first.

write_ins: [Counter-attack, Stubborn, Night Vision, Furious Charge, Move Through Cover, Tank Hunters, Fleet, Stealth]

common_tongue:
  squads: [The Bronze Wardens, The Lantern Guard, Sons of the Breakwater, The Granite Oath, The Ninth Bulwark]
  given: [Aurel, Castor, Decimar, Hadrek, Lucan, Marcellan, Orrin, Quintar, Severan, Tiberon, Varro, Cassiel]
  family: [Valcor, Dravenne, Ostrak, Pellion, Tarquel, Korvane, Maxentor, Galdris, Thessar, Ironvow, Brannic, Solvar]
  machines: [Patient Wrath, Stern Rebuke, Old Certainty, The Long Road, Final Notice, Unbroken Word]

tongues:
  grey-knights:
    squads: [The Silver Interdict, Brotherhood of the Sealed Door, The Seventh Ward, The Unspoken Vigil]
    given: [Anselm, Baldric, Corvin, Eldric, Galvane, Isidor, Mordrec, Osric, Percevan, Tancrel]
    family: [Argent, Wardwell, Sigismar, Palegrave, Truesteel, Veymar, Hallowen, Greyvane, Lockmere, Thule]
    machines: [Ward of Silence, Argent Verdict, The Closed Book, Ninth Seal, Cold Absolution]
  blood-angels:
    squads: [The Vermilion Host, The Chalice Guard, Wings of the Red Dawn, The Gilded Sorrow]
    given: [Amadeo, Belisar, Donatel, Fiorran, Leandro, Lorenzar, Matteon, Raphen, Salvator, Vittor]
    family: [Carmine, Aurelli, Sangrale, Vespari, Corvetti, Rubellan, Serafin, Dolorian, Valcresta, Orsino]
    machines: [Red Lament, Gilded Fury, The Last Sonnet, Chalice of Ash, Swift Grief]
  dark-angels:
    squads: [The Hooded Inquest, Keepers of the Ninth Door, The Black Pursuit, The Unanswered]
    given: [Adoniel, Barachel, Eremiel, Gadriel, Hezrael, Jophar, Malachar, Nemuel, Sarathiel, Zadkar]
    family: [the Silent, Duskmantle, the Penitent, Greycowl, Thornwood, the Watchful, Keyward, Oathgrave, Ravenhurst]
    machines: [Kept Secret, The Long Pursuit, Quiet Question, Shroud of Oaks, No Comment]
  space-wolves:
    squads: [The Rimefang Pack, Hrolf's Oathsworn, The Winter Howl, The Whale-Road Hunters]
    given: [Arnvald, Brynjar, Eirik, Gunnvar, Hakon, Ketil, Orm, Sigvald, Torgrim, Ulfar]
    family: [Rimefang, Stormbeard, Half-Hand, Icebreaker, the Loud, Greypelt, Whalebane, Ale-Sworn, Longstride, Redaxe]
    machines: [Winter's Teeth, The Iron Sledge, Old Grumbler, Saga's End, Mead Wagon]
