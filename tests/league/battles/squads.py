"""Squads with the rarer things that a report can tell."""

# The Bounty Hunter is m3, and the Light Walker m4.
HUNTERS = b"""
ruleset: world-in-arms
faction: Imperial Guard
members:
  - {unit: Junior Officer, name: Voss, equipment: [Laspistol, Bike, Medipack]}
  - {unit: Guardsmen, name: Beaters, count: 5, equipment: [Lasgun]}
  - {unit: Bounty Hunter, name: Crake, options: [Bolter]}
  - {unit: Light Walker, name: Stilts}
"""

ADDICTS = b"""
ruleset: world-in-arms
faction: Dark Eldar
members:
  - {unit: Sybarite, name: Vael, equipment: [Combat Drugs]}
  - {unit: Warrior, name: Blades, count: 2}
"""
