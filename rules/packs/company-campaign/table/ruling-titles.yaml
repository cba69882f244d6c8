# What the library calls each of our rulings.
titles:
  C1: What a new company must have
  C2: Aerial Insertion and going without transport
  C3: Families of chapter, and tactics
  C4: Units with no printed profile
  C5: A recruit's free weapon
  C6: How many Sergeants
  C7: Gaining another Champion
  C8: The Champion's wargear
  C9: Which wargear lists a unit uses
  C10: A Centurion's guns
  C11: How much a marine can carry
  C12: Who may wear Terminator Armour
  C13: Selling wargear and dismissing models
  C14: Prices that differ between lists
  C15: Hull points and sponsons
  C16: Interring a marine in a Dreadnought
  C17: Where the EXP tiers begin
  C18: Picking a table for an advance
  C19: Promotion from Scout to Sergeant
  C20: When an advance roll gets +1
  C21: A Champion's advances
  C22: Who stops gaining EXP
  C23: A psyker's mastery and disciplines
  C24: EXP for knock-downs and kills
  C25: Injury results that a D66 cannot roll
  C26: The Apothecary's change to an injury roll
  C27: When a Grievous Wound kills
  C28: What Internal Damage does
  C29: Lost arms, Minor Injuries and fleeing
  C30: When surgery is allowed
  C31: Adding up income
  C32: Meeting the criteria for income
  C33: What upkeep is a share of
  C34: What counts for prestige
  C35: Lasting vehicle damage and repairs
  C36: The Manufactorum's discount
  C37: Buying and rebuilding buildings
  C38: What the Orbital Relay and Launch Pad open
  C39: The order of play after a battle
  C40: Misspelt names
