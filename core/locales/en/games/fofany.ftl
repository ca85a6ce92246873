game-fofany = Fofany

fofany-due-discard = The pairs that were dealt must be thrown out first.
fofany-due-draw = The cards are being drawn.
fofany-not-a-pair = A discard is two cards of one rank.
fofany-draw-from = { NAMED($seat, or: "Seat") } must draw from { NAMED($from, or: "seat") }.

option-fofany-pack = Cards in the pack
