format: 1
id: on-your-tabletop
name: On Your Tabletop
credit: A fan supplement for Warhammer 40,000, by Masters of the Forge.
supplement: true
