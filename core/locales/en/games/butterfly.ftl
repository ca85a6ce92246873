game-butterfly = Butterfly

butterfly-not-on-table = The { $card } is not on the table.
butterfly-does-not-take = The { $card } does not take these cards. A card takes one of its own rank, and a number card also two or three that add up to it.
butterfly-must-capture = Seat { $seat } can capture, so it may not fold.
butterfly-winner-pays-nothing = Seat { $seat } won, so it paid nothing for folding.
butterfly-paid-after-winner = Seat { $seat } plays after the winner and had at most two turns, so it paid 0, 2 or 3.
butterfly-must-have-folded = Seat { $seat } must have folded, and so paid 1, 2 or 3.

entry-butterfly_folded = Paid for the cards folded

option-butterfly-extra_hands = Most extra hands for a pot
field-butterfly-winner = Winner
field-butterfly-paid = Paid for folding
