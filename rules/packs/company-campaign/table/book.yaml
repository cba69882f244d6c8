format: 1
id: company-campaign
name: Space Marine company campaign
credit: A fan-written campaign for Games Workshop's Warhammer 40,000. Its text names no author.
