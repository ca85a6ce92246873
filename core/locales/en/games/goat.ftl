game-goat = Goat

goat-must-follow-suit = { NAMED($seat, or: "Seat") } holds { $suit } and must play one. A jack is a trump and does not follow suit.
goat-must-follow-trumps = A trump was led, and { NAMED($seat, or: "seat") } must play one: a jack or { $suit }.
goat-must-trump = { NAMED($seat, or: "Seat") } cannot follow suit, and must play a trump: a jack or { $suit }.

entry-goat_won = Won with { $card_points } in cards
entry-goat_paid = Lost with { $card_points } in cards
entry-goat_dealer_paid = Lost on the dealer's side with { $card_points } in cards

option-goat-partners = Two against two
option-goat-ending = How the match ends
option-goat-scale = What a loser pays
option-goat-must_trump = Must trump
option-goat-max_hands = Most hands in a match
value-goat-per_opponent = Target taken from one opponent
value-goat-pooled = Target paid to all together
value-goat-flat = 2, or 1 for the dealer
value-goat-graded = 2, 4 or 6 by card points
