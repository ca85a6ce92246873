## Why a row cannot be imported; each follows the number of the row

import-namesakes = the club has several players named “{ $name }”. Enter the right one first, rename one, or add a player_id column.
import-id-of-another = the id beside “{ $name }” is that of “{ $owner }”. Correct the name, or clear the id.
import-id-missing = “{ $name }” has an id in other rows and none here. Fill it in.
import-differs = the result of “{ $name }” at table { $table } of round { $round } differs from the stored one. Choose “replace” to take the file's.
import-cancelled = the match at table { $table } of round { $round } was cancelled. Choose “replace” to count it after all.
import-other-players = other players are seated at table { $table } of round { $round }. Choose “replace” to take the file's.
import-hands-of-others = table { $table } of round { $round } has hands that other players recorded. Give the file's table another number.
import-seated-elsewhere = this player already has a seat in the round, at table { $table }.
import-partners-differ = partners have one result, but this differs from row { $other }. If they are not partners, add a seat column.
import-places = if one row of a table has a place, each needs one, from 1 to { $sides }.

## Exported tables

sheet-standings = Standings
sheet-ratings = Ratings
sheet-match = Sheet
column-rank = Rank
column-player = Player
column-score = Score
column-played = Played
column-round = Round { $number }
column-adjustments = Adjustments
column-tiebreak = { $name ->
    [wins] Wins
    [total] Total
    [place_points] Place points
    [difference] Difference
    [head_to_head] Head to head
    [buchholz] Buchholz
    [buchholz_cut1] Buchholz cut 1
    [sonneborn_berger] Sonneborn-Berger
    [best_match] Best match
   *[lot] Lot
}
column-tournament = Tournament { $number }
column-rating = Rating
column-mu = Mu
column-sigma = Sigma
column-hand = Hand
column-dealer = Dealer
column-entries = Entries
row-total = Total
