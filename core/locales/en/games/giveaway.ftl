game-giveaway = Giveaway

option-giveaway-pack = Cards in each pack
option-giveaway-goal = Aim
option-giveaway-counter = An ace or king paid makes a new claim
value-giveaway-shed = Get rid of the cards
value-giveaway-collect = Keep the cards
