game-gypsy = Gypsy

gypsy-not-offering = The card must be drawn from { NAMED($seat, or: "seat") }.
gypsy-beats-nothing = The queen of spades beats nothing.
gypsy-due-draw = A card must be drawn first.
