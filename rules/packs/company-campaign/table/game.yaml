states:
  - {id: knocked-down, name: Knocked down, knockdown: true}
  - {id: fled, name: Left the table, gone: true}
  - {id: casualty, name: Casualty, gone: true, casualty: true}
  - {id: driven-off, name: Left the table, for_hulls: true, gone: true}
  - {id: wrecked, name: Wrecked, for_hulls: true, gone: true, casualty: true}

rout:
  name: Retreat check
  percent: 50
  stat: Ld
  text: >-
    With half of the company lost, its Champion tests on Ld. A pass lets it fight on, though models beyond his command
    range test for themselves, and those that fail run 2D6" for a table edge. Leaving the table does not make a model a
    casualty. After turn 3 a company may retreat by choice. The book does not say how the half is measured: we count
    every model fielded, vehicles too, and only casualties and wrecks as lost.
