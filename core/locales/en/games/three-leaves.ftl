game-three-leaves = Three Leaves

three-leaves-due-discard = The dealer must first discard a card.

option-three-leaves-must_beat = Must head the trick
field-three-leaves-winner = Winner
