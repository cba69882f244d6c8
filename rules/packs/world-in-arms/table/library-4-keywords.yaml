keywords:
  gets-hot: [plasma gun, plasma pistol, roll a 1, overheat, blow up]
  serious-injuries: [died, killed, casualty, post-game, survive]
  succession: [killed, new boss, replace]
  underdog: [weaker, behind, handicap, bonus]
  trading: [shop, buy, sell, rarity]
