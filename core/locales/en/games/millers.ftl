game-millers = Millers

millers-no-discards = { NAMED($seat, or: "Seat") } cannot follow suit, so it must play a trump or take the card.
millers-due-answer = In the first stage a lead is answered with "play" or "take".

option-millers-pack = Cards in the pack
