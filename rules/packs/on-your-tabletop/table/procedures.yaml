procedures:
  - id: jumping-down
    name: Jumping down
    article: jumping-down
    text: A Dangerous Terrain test for each model, which gets worse with every 3" past the first 3".
    reading: Only full steps of 3" count, and AP starts from 6, which is what makes an 18" drop AP 1.
    inputs:
      - {id: height, label: Drop in inches, least: 1, most: 72, default: 6}
      - {id: models, label: Models, least: 1, most: 30, default: 1}
    steps:
      - id: measure
        button: Jump
        let:
          worst: min(6, max(1, height // 3))
          ap: 7 - worst
          strength: min(10, height)
        results:
          - if: worst == 6
            say: "No roll is needed: every model takes a wound at Strength {strength}, AP {ap}."
            outcome: "{models} wounded at Strength {strength}, AP {ap}"
          - then: test
      - id: test
        label: Dangerous Terrain, wounding on {worst} or less
        dice: models
        count: die <= worst
        results:
          - {if: roll == 0, outcome: Nobody is hurt}
          - outcome: "{roll} wounded at Strength {strength}, AP {ap}"

  - id: greater-destiny
    name: Greater Destiny
    article: greater-destiny
    text: A marker replaces the fallen model. Roll as your next turn starts, to see whether it gets up.
    reading: There is one roll for each time that the model falls.
    steps:
      - id: rise
        label: Returns on 5+
        button: Roll to return
        dice: 1
        results:
          - if: roll >= 5
            outcome: Returns with one wound
            say: It returns with one wound, as near the marker as it can. Take the marker away.
          - outcome: Stays down
            say: It stays down. Where Victory Points count, whoever holds the marker at the end gains 1.

  - id: overload
    name: Overload
    article: overload
    text: As an assault phase begins, a Walker that is the Iron Warlord gains speed and attacks, at a risk.
    steps:
      - id: surge
        label: D3 extra attacks
        button: Overload
        dice: 1
        results:
          - {outcome: "+3 Initiative and +{(roll + 1) // 2} Attacks this turn", then: fate}
      - id: fate
        label: Did it last the turn?
        results:
          - {choice: It survived, outcome: It survived the turn}
          - {choice: It was destroyed, then: blast}
      - id: blast
        label: Destroyed while overloaded
        dice: 1
        results:
          - outcome: It explodes to a range of {roll + 6}"

  - id: juke
    name: Juke
    article: juke
    text: In the assault phase, a Swift Strike Cavalry vehicle that is not immobilised slips 2D6" without pivoting.
    reading: Each vehicle rolls for itself.
    steps:
      - id: move
        label: 2D6" in any direction
        button: Roll the move
        dice: 2
        results:
          - outcome: Moves up to {roll}"
