game-custom = Any other game

entry-hand_points = Points for the hand

option-custom-sides = Partnerships
option-custom-best = Winning total
value-custom-highest = Highest
value-custom-lowest = Lowest
option-custom-name = Name of the game
option-custom-hand_sums = A hand adds up to
option-custom-result_sum = A result adds up to
custom-name = The game's name needs a letter or a digit, and may have { $most } characters on one line.
custom-hand-sums = There may be { $count } sums, each within ±{ $most }.
custom-hand-sum = The points add up to { $sum }, but a hand has { $sums }.
