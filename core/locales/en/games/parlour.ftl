game-forfeits = Forfeits
game-rhymes = Rhymes
game-birds-fly = Birds Fly
game-mail = Mail
game-double-recitation = Double Recitation
game-toilet = The Lady's Toilet
game-puzzles = Puzzles

parlour-out-twice = { NAMED($seat, or: "Seat") } is already out.

entry-forfeits = Forfeits
entry-votes = Votes
entry-seconds = Seconds
entry-players_outlasted = Players who went out sooner
entry-puzzle_unfinished = Did not finish

field-forfeits = Forfeits
field-votes = Votes
field-seconds = Seconds
field-out = Order of going out
form-nobody_out = Nobody went out
form-puzzles-unfinished = Nobody finished
puzzles-seconds-hint = Leave it empty for a player who did not finish.
