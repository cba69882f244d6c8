states:
  - {id: knocked-down, name: Knocked down}
  - {id: stunned, name: Stunned, cannot_lead: true}
  - {id: out, name: Out of action, gone: true, casualty: true}

# The book leaves routing to Mordheim, and changes only who is counted.
rout:
  name: Rout test
  percent: 25
  stat: Ld
  stand_in: true
  not_counted: [ork-gretchin, grot-orderly]
  never_stand_in: [mercenary]
  text: >-
    A squad with a quarter or more of its models out of action begins each of its turns by rolling 2D6, and routs if
    that beats its Leader's Ld. From then on it may also rout by choice. A stunned or fallen Leader is replaced by the
    highest Ld that is neither, but never by a mercenary. Mercenaries are counted; Gretchin, Grot Orderlies and anyone
    who misses the game are not. Each squad of a team tests for itself.
