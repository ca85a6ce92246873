game-navalka = Navalka

navalka-no-trump = { NAMED($seat, or: "Seat") } has no trump, so the open game is dealt again.

option-navalka-form = Form of the game
option-navalka-draw = Drawing
value-navalka-closed = Closed
value-navalka-open = Open
value-navalka-as_played = As many as were played
value-navalka-to_five = Up to five
