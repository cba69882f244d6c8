# The sums behind the odds: Mordheim's charts with World in Arms' changes. The fields are explained in
# rules/engine/odds/combat.py. A rule of the book that is not named here has no bearing on one attack, or is already in
# the profile and the saves.
format: 1
stats: {shooting: BS, combat: WS, strength: S, toughness: T, wounds: W, attacks: A}

charts:
  shooting_from: 7
  after_a_six: {7: 4, 8: 5, 9: 6}
  combat: {better: 3, even: 4, outclassed: 5}
  to_wound: {-2: 2, -1: 3, 0: 4, 1: 5, 2: 6, 3: 6}
  save_by_strength: {4: -1, 5: -2, 6: -3, 7: -4, 8: -5, 9: -6}
  save_by_ap: {6: -1, 5: -2, 4: -3, 3: -4, 2: -5, 1: -6}
  two_dice_at_ap: 1
  criticals:
    - {faces: 2, wounds: 2}
    - {faces: 2, wounds: 2, ignores_armour: true}
    - {faces: 2, wounds: 2, ignores_armour: true, injury: 2}
  stunned_on: 3
  out_of_action_on: 5
  slays_at: 2
  too_strong_to_parry_at: 2

toggles:
  - {id: moved, name: Moved}
  - {id: cover, name: In cover}
  - {id: partly, name: Partly under the template}
  - {id: low-power, name: Low power}
  - {id: charging, name: Charging}
  - {id: mounted-charge, name: Charging while mounted}
  - {id: obstacle, name: Charging an obstacle}
  - {id: hatred, name: First round against a hated enemy}
  - {id: outnumbered, name: Fighting two or more}
  - {id: calmed, name: Frenzy has ended}
  - {id: afraid, name: Failed its Fear test}
  - {id: knocked-down, name: Target knocked down}
  - {id: stunned, name: Target stunned}

always:
  attack:
    - {when: {mode: shooting, ticked: moved, lacks: [Assault N, Pistol, Grenade, Template]}, to_hit: -1}
    - {when: {mode: shooting, long_range_over: 12, lacks: [Sniper N, Guess]}, to_hit: -1}
    - {when: {mode: combat, ticked: obstacle, lacks: [Large Target]}, sixes_to_hit: true}
  defence:
    - {when: {mode: shooting, ticked: cover}, cover: -1}
    - {when: {mode: combat, ticked: knocked-down}, helpless: true}
    - {when: {mode: combat, ticked: stunned}, doomed: true}

traits:
  - {names: [Assault N], figure: shots, attack: [{when: {mode: shooting}}]}
  - names: [Heavy N]
    figure: shots
    attack:
      - {when: {mode: shooting}}
      - {when: {mode: shooting, ticked: moved}, cannot: A Heavy weapon cannot fire after moving.}
  - names: [Sniper N]
    figure: shots
    but: Pinning
    attack:
      # The book says both that it cannot wound a Vehicle and that it takes a 6. This follows the second.
      - {when: {mode: shooting}, hits_on: 2, wounds_on: 4, wounds_machines_on: 6}
      - {when: {mode: shooting, ticked: moved}, cannot: A Sniper weapon cannot fire after moving.}
  - names: [Rapid Fire]
    attack:
      - {when: {mode: shooting, within: 12}, shots: 2}
      - {when: {mode: shooting, beyond: 12, ticked: moved}, cannot: 'After moving, Rapid Fire reaches only 12".'}
  - {names: [Pistol], wielded: extra, attack: [{when: {mode: shooting, unticked: moved}, shots: 2}]}
  - {names: [Grenade], but: where a miss lands, attack: [{when: {mode: shooting}, to_hit: -1}]}
  - names: [Template, Placed]
    attack:
      - {when: {mode: shooting, unticked: partly}, hits_on: 1}
      - {when: {mode: shooting, has: [Twin-Linked]}, hits_on: 1}
      - {when: {mode: shooting, ticked: partly}, hits_on: 4}
  - names: [Guess]
    but: the guess and the scatter
    attack:
      - {when: {mode: shooting, unticked: partly}, hits_on: 1}
      - {when: {mode: shooting, ticked: partly}, hits_on: 4}
  - names: [Gets Hot]
    but: harm to the firer
    attack: [{when: {unticked: low-power}, overheats: true}, {when: {ticked: low-power}, strength: -1, ap: 1}]
  - {names: [Pinning], but: the Ld test}
  - {names: [Twin-Linked], attack: [{when: {mode: shooting}, rerolls_hits: true}]}
  - {names: [Rending], attack: [{rends: true}]}
  - {names: [Ignores invulnerable saves], attack: [{ignores_invulnerable: true}]}
  - {names: [Always wounds on N+], figure: wounds_on, attack: [{}]}
  - {names: [Re-rolls to wound], attack: [{rerolls_wounds: true}]}
  - {names: [N S], figure: strength, attack: [{}]}
  - {names: [Strength xN], figure: strength_times, attack: [{}]}
  - {names: [Enemy save N], figure: enemy_save, attack: [{}]}
  - {names: [Power weapon], attack: [{when: {mode: combat}, ignores_armour: true, powered: true}]}
  - names: [Parry]
    defence: [{when: {mode: combat}, parries: true}, {when: {mode: combat, has: [Power weapon]}, powered_parry: true}]
  - {names: [Two-handed], wielded: alone}
  - {names: [Blast, Ordnance, Melta, Strikes last]}

rules:
  # Weapons
  - {names: [Mastercrafted Weapon], attack: [{when: {lacks: [Template, Placed, Guess]}, rerolls_hits: true}]}
  - {names: [Claws, Claws and Jaws, Electoos, Burna, Skorcha], wielded: alone}
  - {names: [Digital Weapons], wielded: never}
  - {names: [Hellglaive, Ripper Gun], wielded: alone, attack: [{when: {mode: combat}, strength: 1}]}
  - names: [Splinter Rifle, Kroot Rifle, Kroot Crossbow]
    wielded: alone
    attack: [{when: {mode: combat}, extra_dice: 1}]
  - {names: [Lance], attack: [{when: {ticked: mounted-charge}, strength: 2}]}
  - {names: [Stinger], attack: [{wounds_on: 2}]}
  - {names: [Needle Pistol], attack: [{wounds_machines_on: 7}]}
  - {names: [Agonizer], attack: [{wounds_at_worst_on: 4}]}
  - {names: [Grenade Launcher], fires: grenades, drops: [Grenade], but: where a miss lands}
  - names: [Combi-Flamer]
    profiles: [{mode: Flamer, range: Template, strength: 4, ap: 5, traits: [Assault 1]}]
  - names: [Combi-Meltagun]
    profiles: [{mode: Meltagun, range: 12", strength: 8, ap: 1, traits: [Assault 1, Melta]}]
  - names: [Combi-Plasmagun]
    profiles: [{mode: Plasma Gun, range: 24", strength: 7, ap: 2, traits: [Rapid Fire, Gets Hot]}]

  # Attackers
  - {names: [Trick Shot], attack: [{ignores_cover: true}]}
  - {names: [Point Blank], attack: [{when: {mode: shooting, within: 6}, to_hit: 1, to_wound: 1, injury: 1}]}
  - names: [Quick Shot]
    attack: [{when: {mode: shooting, unticked: moved, has: [basic, pistol, Pistol]}, extra_dice: 1}]
  - {names: [Fast Shot], attack: [{when: {mode: shooting, has: [Assault N]}, extra_dice: 1}]}
  - {names: [Grenadier], but: throwing two, attack: [{when: {mode: shooting, has: [Grenade]}, to_hit: 1}]}
  - {names: [Crack Shot], attack: [{rerolls_wounds: true}]}
  - {names: [Mighty Blow], attack: [{when: {mode: combat, lacks: [Pistol]}, strength: 1}]}
  - names: [Furious Charge]
    attack:
      - {when: {mode: combat, ticked: charging}, skill: 1}
      - {when: {mode: combat, ticked: charging, lacks: [Pistol]}, strength: 1}
  - {names: [Strike to Kill], attack: [{when: {mode: combat}, injury: 1}]}
  - {names: [Combat Master], attack: [{when: {mode: combat, ticked: outnumbered}, extra_dice: 1}]}
  - {names: [Frenzy, Madboy, Bloodthirsty], attack: [{when: {mode: combat, unticked: calmed}, attacks_times: 2}]}
  - {names: [Rending, Genetic Emergence], attack: [{when: {mode: combat}, rends: true}]}
  - names:
      [Hatred, Holy Hatred, Suffer Not The Alien, Bitter Enmity (attacker), Bitter Enmity (Leader),
       Bitter Enmity (squad), Bitter Enmity (faction)]
    attack: [{when: {mode: combat, ticked: hatred}, rerolls_hits: true}]

  # Targets. A rider is a Large Target.
  - {names: [Large Target, Mount, Monstrous Mount, Bike], defence: [{when: {mode: shooting}, to_hit: 1}]}
  - {names: [Cameleoline], defence: [{when: {mode: shooting, ticked: cover}, cover: -1}]}
  - {names: [Stealth Generator, Shadow-Skinned], defence: [{when: {mode: shooting}, to_hit: -1}]}
  - {names: [Domino Field], defence: [{when: {mode: combat}, sixes_to_hit: true}]}
  - names: [Fear, Fearsome, Daemonic Visage, Hell Mask, Mask of Fear, Horrible Scars]
    defence: [{when: {mode: combat, ticked: afraid}, sixes_to_hit: true}]
  - {names: [Vehicle], defence: [{machine: true}]}
  - {names: [Resilient], defence: [{strength: -1}]}
  - {names: [Step Aside], defence: [{when: {mode: combat}, special_save: 5}]}
  - {names: [Grace of the Eldar], but: adding to other saves, defence: [{when: {mode: combat}, special_save: 6}]}
  - {names: [Mark of the Favored], but: adding to Step Aside, defence: [{when: {mode: combat}}]}
  - {names: [Tuff 'Un], defence: [{injury: -1}]}
  - {names: [Jump Up], defence: [{stays_up: true}]}

attackers_left_out:
  shooting:
    [Beloved of the Omnissiah, Eagle Eyes, Explosive Bolts, Firebomb, Hip-Shooting, Mines, Misfire, Neuro-Disrupter,
     Soulseeker Ammunition, Suppressive Fire, Twin-Linking, Crew]
  combat:
    [Bike, Close Order Drill, Combat Drugs, Counter-Attack, Digital Weapons, Extra Arm, Familiar, Feint, Generate,
     Hand Of The Emperor, Horned, Mandiblaster, Mechadendrite, Monstrous Mount, Mount, Patriarch Ichor Vial, Riveblade,
     Spines, Stock Strike, True Grit, Xenos Fighters]
  either:
    [Divine Guidance, Gunfighter, "Kustom Job: Blasta", "Kustom Job: More Dakka", "Kustom Job: Shootier",
     Purge the Unclean, Stupid, Stupidity, It's Dark In Dere!]

targets_left_out:
  shooting: [Veil of Tears]
  combat: [Close Order Drill, Combat Drugs, Defend, Feint, Shimmershield, Tentacle, Wych Weapon]
  either:
    [Kustom Force Field, Lucky Charm, Sensitive Equipment, Spirit of the Martyr, Survive At All Costs, Gork'll Fix It]
