format: 1
id: world-in-arms
name: World in Arms
credit: >-
  Conceived by Ryan Downs and Drew Babkirk, and revised by Garrett Everett and Jeff Honsberger. It builds on Mordheim,
  whose rules are Games Workshop's.
