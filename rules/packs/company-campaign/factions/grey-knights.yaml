faction:
  id: grey-knights
  name: Grey Knights
  aliases: [GK, Gray Knights]
  text: Any number of Paladins, cheaper Force weapons, and storm bolters on the arm.
  options:
    - name: Chapter tactic
      open: true
      options:
        - id: grey-knights-tactic
          name: Chapter tactic
          aliases: [Tactic]
          text: The tactic that the company fights by. It matters only at the table.
          rulings: [C3]
          free_text: true
          arguments: [Ultramarines, Imperial Fists, Iron Hands, Raven Guard, Salamanders, White Scars]
  rules:
    - borrowed-tactic
    - name: Arms of Titan
      text: A Force weapon costs 25 REQ, and a marine needs no Terminator Armour for an arm mounted storm bolter.
      rulings: [C14]
      effects:
        - {kind: price, items: {tags: [force-weapon]}, by: -10}
        - {kind: tag, tag: grey-knight}

units:
  - id: paladin
    name: Paladin
    role: infantry
    cost: 18
    starting_xp: 21
    profile: {WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 7, Sv: 3}
    maximums: marine
    tags: [marine]
    lists: [regular, defensive, psyker, bikes]
    skills: [abilities]
    aliases: [Paladins]
    rulings: [C4]
    options:
      - name: Discipline
        open: true
        per_skill: true
        options:
          - id: paladin-discipline
            name: Discipline
            text: The Grey Knights' powers that he draws on, and one more discipline for each ability.
            free_text: true
            arguments: [Sanctic]
          - id: paladin-marine-discipline
            name: Space Marine discipline
            text: A discipline open only to Space Marines, from 100 EXP.
            free_text: true
            from_xp: 100
            arguments: [Librarius, Technomancy, Fulmination, Geokinesis]
    rules:
      - psyker
      - name: Paladin
        text: A Librarian in all but his powers and number. May take an arm mounted storm bolter.
        rulings: [C14]
        effects: [{kind: open-items, items: {tags: [arm-mounted-storm-bolter]}}]
