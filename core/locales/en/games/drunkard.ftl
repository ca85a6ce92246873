game-drunkard = Drunkard

option-drunkard-ties = Equal cards
value-drunkard-first_stands = The first card stands
value-drunkard-battle = All play again
