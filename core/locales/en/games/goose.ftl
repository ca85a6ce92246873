game-goose = Game of the Goose

goose-no-rest = No piece can come to rest on square { $square }.
goose-square-shared = Two pieces cannot share square { $square }.
goose-not-over = The race ends only with a piece on 63, or with both of two players trapped.

entry-square_reached = Ended on square { $square }

option-goose-inn_turns = Turns missed at the inn
option-goose-maze_to = The maze leads to
option-goose-collision = On an occupied square
field-goose-squares = Final squares
value-goose-swap = The pieces change places
value-goose-stay = The roller goes back
goose-squares-hint = The winner is on 63.
