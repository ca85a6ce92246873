game-lotto = Lotto

lotto-no-such-number = The numbers run from 1 to 90, so there is no { $number }.
lotto-number-twice = The number { $number } is on this card twice.
lotto-column-taken = This row already has a number in the column of { $number }.
lotto-called-twice = The number { $number } has already been called.

entry-covered_first = First to cover a row or card

option-lotto-win = To win, cover
option-lotto-cards_each = Cards for each player
option-lotto-check_columns = Check the columns
value-lotto-row = A row
value-lotto-card = A card
