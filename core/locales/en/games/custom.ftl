game-custom = Any other game

entry-hand_points = Points for the hand

option-custom-sides = Partnerships
option-custom-best = Winning total
value-custom-highest = Highest
value-custom-lowest = Lowest
