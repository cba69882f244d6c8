keywords:
  serious-injuries: [marine died, killed, after the game, survive]
  surgery: [bionics, prosthetic, fix, arm, leg, eye]
  prestige: [rating, calculate]
