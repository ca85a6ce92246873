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
import-deleted-without-id = “{ $name }” stands for someone who was deleted, and needs the player_id that the export gave.
import-cancels = table { $table } of round { $round } is cancelled in the file, but not here. Choose “replace” to cancel it.
import-table-disagrees = this row and row { $other } are of one table, but disagree on whether it has a result. Give every player a score, or none.
import-adjustment-differs = “{ $name }” already has { $stored } for the same reason. Choose “replace” to correct it, or give another reason to add to it.
import-seed-differs = the tournament has begun with another seed for its lots. Choose “replace” to take the file's, or clear the column lot_seed.
import-seeds-disagree = the lot_seed differs from that in row { $other }.
import-consolation-differs = the column consolation differs from what is stored for table { $table } of round { $round }. Choose “replace” to take the file's.
import-scores-beside-tables = round { $round } cannot have both tables and scores without tables.
import-round-is-seated = round { $round } is seated at tables here, and the file has only scores for it. Type them at the tables, give the file a column for the table, or remove the round first.
import-entry-twice = this entry has a score in row { $other } already.
import-score-differs = “{ $name }” has { $stored } here in round { $round }, and { $new } in the file. Choose “replace” to take the file's.
import-stage-out-of-turn = round { $round } cannot be in stage { $stage }. Stages follow each other in order, and the tournament's settings must have them.
import-stage-differs = in round { $round } this entry has another stage or group here.
import-groups-missing = stage { $stage } has groups, and the file does not say who is in which. Add a “stage” row for each entry, or seat the stage's first round before the import.
import-in-night = { $name }. { $why }{ $code ->
        [import_conflict] {" "}If it is another night, give it a title of its own in the file, such as its date.
       *[other] {""}
    }
import-best-is-the-games = Which total wins follows from the game. It can be chosen only for a plain score sheet.

## What deserves a look; each follows the number of the row

import-warning-unknown_id = the id beside “{ $name }” is not known here, so the row was taken for the club's player of that name.
import-warning-former_name = “{ $name }” was taken for “{ $now }”, who had that name before.
import-warning-deleted_player = the id is that of a deleted player, whose results are kept without a name. Clear the id to make a new player.
import-warning-table_kept = table { $table } of round { $round } is still open in the file, but has moved on here. It stays as it is.
import-warning-score_kept = “{ $name }” is new, and has the score of “{ $other }”, who is not in the file and stays. If they are one person, rename the player before the import.
import-warning-night_repeated = “{ $name }” was left out, since it has the same scores as “{ $other }”.
import-warning-may_be_running_totals = the figures were added up as scores, but none is less than the one above it. If they are running totals, say so.
import-warning-counts_otherwise = the column “{ $title }” counts only some results, and the standings here count otherwise. To follow the sheet, set how many count in the tournament's or the league's settings.
import-warning-status_kept = the entry of “{ $name }” has another status here, and keeps it. Choose “replace” to take the file's.
import-warning-lot_differs = “{ $name }” has another number here than in the file, and so draws another lot.
import-warning-adjustment_kept = “{ $name }” also has an adjustment of { $points } that the file does not have. It stays.
import-warning-adjustment_reworded = this is taken for the adjustment that “{ $name }” has for “{ $reason }”, and replaces it. To add one beside it, have both in the file.
import-warning-places_differ = the places at this table go against the scores, and they decide. If a score was corrected, correct or clear the places too.
import-warning-unlikely_total = { $why }
import-warning-other_branch = “{ $name }” is taken for the member of another branch, and is not added. If this is someone else, give them a member number or add them by hand.
import-warning-details_kept = the number, the year of birth or the tags of “{ $name }” were not taken: they cannot be read, differ from the stored year, or could be a namesake's.
import-warning-profile_kept = the entry of “{ $name }” has another name, team or ranking here, and keeps it. Choose “replace” to take the file's.
import-warning-other_order = “{ $name }” was taken for the club's “{ $other }”, the same name in the other order.
import-warning-near_name = “{ $name }” was taken for the club's “{ $other }”, which is spelled nearly the same.
import-warning-similar_name = “{ $name }” is a new player, though much like “{ $other }”. If they are one person, merge them.
import-warning-answers_remembered = the file was read with the club's earlier answers about these headers.
import-warning-column_unread = the figures in column { $letters } ({ $sample }) were not read. If they count, say what the column holds.
import-warning-adjustment_unread = the bonus or penalty of { $points } for “{ $name }” belongs to no night, and was not taken.
import-warning-table_unread = the other table, in { $range }, was not read.
import-warning-tables_joined = the table in { $range } was read together with the first.
import-warning-without_tables = round { $round } has a score with a fraction, so it is kept without tables.
import-warning-bye_score = “{ $name }” has a bye, for which the sheet gives { $points }. In a round with tables it scores as the tournament's settings say.
import-warning-running_totals = the figures were taken for running totals, as the sheet's title or its totals show.
import-warning-places_as_scores = the sheet has only places. { $kind ->
    [lowest] Each is kept as a score, of which the lowest wins.
   *[other] The last scores 1, and each place above it 1 more.
}
import-warning-total_differs = the total of “{ $name }” is { $total } in the sheet, and { $sum } here.
import-warning-ranks_differ = { $kind ->
    [lowest] the sheet puts the lowest total first, but here the highest wins. Check the game and its settings.
    [highest] the sheet puts the highest total first, but here the lowest wins. Check the game and its settings.
   *[other] this place in the sheet does not follow from the scores, which decide here.
}
import-warning-pair_as_player = “{ $name }” looks like partners, but becomes one player, since here each plays alone or sides have another size. To keep them apart, set the game to partnerships first.
import-warning-league_counts_otherwise = this league gives points for each night's ranks, so its table differs from the sheet's sums. To add up the scores, choose “Its score” under “More settings” on the league's page.
import-warning-entry_removed = “{ $name }” has no place left and is taken out of the tournament. { $heirs ->
    [0] Any adjustments go with them.
   *[other] Any adjustments pass to “{ $heir }”.
}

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
    [played] Times played
    [last_round] Last round
    [firsts] First places
    [best_result] Best result
    [last_result] Last result
   *[lot] Lot
}
column-tournament = Tournament { $number }
column-dropped = Dropped results
column-tournament-round = Tournament { $number }, round { $round }
column-missed = Missed
column-attendance = Attendance
column-carried = Carried over
column-stage = Stage
column-group = Group
column-group-rank = Rank in the group
column-overall-rank = Overall rank
column-entry-name = Entry
column-team = Team
column-team-score = Team's score
column-note = Note
note-unranked = not ranked
note-unqualified = too few played
note-dropped = dropped
note-vacancy = Empty place
sheet-teams = Teams
column-rating = Rating
column-mu = Mu
column-sigma = Sigma
column-hand = Hand
column-dealer = Dealer
column-entries = Entries
row-total = Total
