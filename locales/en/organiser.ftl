## What a form did

done-saved = Saved
done-repeated = This was done already, and not done again
done-unchanged = There was nothing to change
done-deleted = Deleted
done-entered = Entered
done-seated = The round is seated
done-finished = The tournament is finished
done-revoked = Revoked
done-merged = The two are now one player
done-imported = Imported

## Words that many pages use

desk-save = Save
desk-add = Add
desk-change = Change
desk-remove = Remove
desk-delete = Delete
desk-delete-for-good = Delete for good
desk-name = Name
desk-title = Name
desk-player = Player
desk-points = Points
desk-total = Total
desk-place = Place
desk-seat = Seat
desk-reason = Reason
desk-reason-optional = Reason, if you like
desk-round-word = Round
desk-table-word = Table
desk-hand-word = Hand
desk-round = Round { $number }
desk-round-of = Round { $number } of { $rounds }
desk-table = Table { $number }
desk-hand = Hand { $number }
desk-seat-number = Seat { $number }
desk-round-table = Round { $round }, table { $table }
desk-bye = bye
desk-at-line = Line { $line }: { $why }
desk-at-table = Table { $number }: { $why }

## Tournaments

desk-new-tournament = New tournament
desk-no-tournaments = No tournament is under way.
desk-past = Finished
desk-tournament-finished = Finished
desk-not-begun = Not begun
desk-tabs = This tournament
desk-entries = Entries
desk-tables = Tables
desk-standings = Standings
desk-print = Print
desk-files = Files
desk-settings = Settings
desk-hall = Hall screen
desk-public-page = Players' page
desk-choose-game = Which game?
desk-other-game = Another game
desk-game-seats =
    { $spread ->
        [0] { $most } at a table
       *[other] { $least } to { $most } at a table
    }
desk-preset = Start from
desk-preset-usual = The usual rules
desk-create = Create the tournament

## Settings

desk-evening = The evening
desk-rounds = Rounds
desk-rounds-hint = Blank if you will decide as you go.
desk-hand-limit = Hands in a round
desk-hand-limit-hint = Blank to play each match out.
desk-minutes = Minutes in a round
desk-minutes-hint = For the clock on the hall screen.
desk-date = Date
desk-date-hint = Blank for the day of the first round.
desk-date-form = Write the date as 2026-01-31.
desk-public = Public
desk-public-hint = Anyone with the link sees names, seating and results.
desk-confirm-results = Confirm results
desk-confirm-results-hint = A phone's result counts once you or a second player confirm it.
desk-house-rules = House rules
desk-house-rules-about = If you change these, every match of the tournament is scored again.
desk-seating = Seating
desk-pairing = System
desk-pairing-rotation = Rotation: new faces
desk-pairing-swiss = Swiss: by standing
desk-pairing-round_robin = Round robin
desk-pairing-mixer = Mixer: new partners
desk-pairing-knockout = Knockout
desk-table-sizes = Seats at a table
desk-table-sizes-hint = In order of preference, from { $sizes }. Blank for the usual.
desk-top = Entries in a knockout
desk-top-hint = So many of the best play one after the last round.
desk-advance = Going on from each table
desk-advance-hint = In a knockout. Blank for half.
desk-ranking = Ranking
desk-scoring = A match scores
desk-scoring-total = Its total
desk-scoring-place = Points by place
desk-scoring-wins = 1 for a win
desk-place-points = Points by place
desk-place-points-hint = A list for each size of table: 4 2 0; 6 4 2 0. Blank for even steps from 6.
desk-place-points-twice = Two of the lists are for the same size of table.
desk-place-points-unused = These count only if “{ desk-scoring }” is “{ desk-scoring-place }”. Choose that, or clear them.
desk-bye-score = A bye scores
desk-bye-score-hint = Blank for the player's own mean, or a win.
desk-tiebreaks = Tie-breaks, in order
desk-tiebreak-wins = Wins
desk-tiebreak-total = Total
desk-tiebreak-place_points = Place points
desk-tiebreak-difference = Difference
desk-tiebreak-head_to_head = Head to head
desk-tiebreak-buchholz = Buchholz
desk-tiebreak-buchholz_cut1 = Buchholz cut 1
desk-tiebreak-sonneborn_berger = Sonneborn–Berger
desk-tiebreak-best_match = Best match
desk-tiebreak-lot = Lot
desk-ending = The end
desk-finish = Finish the tournament
desk-finish-about = A finished tournament counts in its leagues, and its table cards stop working.
desk-finish-ask = Finish the tournament? Its table cards will stop working.
desk-reopen-tournament = Reopen the tournament
desk-delete-tournament = Delete the tournament
desk-delete-tournament-name = Type its name
desk-delete-tournament-hint = All its entries, results and hands go with it. This cannot be undone.
desk-delete-tournament-wrong = That is not this tournament's name.

## Entries

desk-here-count = { $here } of { $all } here
desk-no-entries = Nobody is entered yet.
desk-all-here = Check everyone in
desk-to-tables = To the tables
desk-status = Status
desk-status-active = Here
desk-status-away = Expected
desk-status-withdrawn = Withdrawn
desk-check-in = Check in
desk-withdraw = Withdraw
desk-come-back = Bring back
desk-add-entries = Enter players
desk-names = Names, one to a line
desk-names-hint = Names that the club knows are recognised. Write a pair as Anna & Boris.
desk-already-here = They are here already
desk-enter = Check the list
desk-no-names = No name was found in this.
desk-too-many-names = Paste at most { $most } names at a time.
desk-understood = This is what will be entered
desk-line-skipped = Passed over in line { $line }, as it is no name: { $text }
desk-without-partner = Without a partner
desk-name-known = The club has this player.
desk-name-shared = The club has several players of this name.
desk-name-similar = The club has a player with nearly this name.
desk-name-repeated = This name is in the list twice.
desk-same-person = The same person
desk-another-person = Another person: add a new player
desk-say-who = Say who is meant.
desk-entered-already = Entered already
desk-will-check-in = Will be checked in
desk-will-come-back = Will be expected again
desk-enter-these = Enter them
desk-from-club = From the club's list
desk-enter-ticked = Enter those ticked
desk-none-ticked = Tick at least one player.
desk-entry-about = Rounds that are seated already stay as they are.
desk-sits-out = Sits out rounds
desk-sits-out-hint = Such as 2, 3. Being away earns no bye.
desk-apart = Never at a table with
desk-fixed-table = Always at table
desk-fixed-table-hint = For someone who cannot move easily.
desk-plays-for-entry = Who plays from now on
desk-remove-entry = Entered by mistake
desk-remove-entry-about = Only an entry that has been in no round can be removed. Any other is withdrawn, and keeps its results.
desk-remove-entry-ask = Remove this entry?

## Tables

desk-no-rounds = No round is seated yet. Entries checked in: { $here }.
desk-seat-round = Seat round { $number }
desk-seat-final = Seat the final
desk-seat-semi-final = Seat the semi-final
desk-seat-quarter-final = Seat the quarter-final
desk-seat-knockout = Start the knockout
desk-seat-the-best = { $round }: the best { $top }
desk-to-latest-round = To the latest round
desk-seat-otherwise = Seat another way
desk-seat-early-ask = Some tables have not finished. Seat the next round all the same?
desk-change-round = Change this round
desk-still-playing =
    { $count ->
        [0] Every table has finished.
        [one] Waiting for table { $tables }.
       *[other] Waiting for tables { $tables }.
    }
desk-jump = Go to table ( / )
desk-earlier-round-open = Round { $number } still has a table without a result.
desk-jump-closed = No table of this number is playing. To correct one that has finished, open its score sheet.
desk-knockout-tie = There is a tie. Earlier results decide it, unless you give places on the score sheet.
desk-playing =
    { $hands ->
        [0] Playing
        [one] Playing · 1 hand
       *[other] Playing · { $hands } hands
    }
desk-finished = Finished
desk-unconfirmed = To confirm
desk-cancelled = Cancelled
desk-total-of = Total: { $name }
desk-save-totals = Save totals
desk-sheet = Score sheet
desk-confirm = Confirm
desk-changed-meanwhile = The result has changed meanwhile. Look at it again.
desk-byes = Byes
desk-waiting-for-seat = Waiting for a seat
desk-sitting-out = Sitting this round out
desk-unlikely-ask = { $why } Is that right?
desk-advancement = The change is saved, and it alters who belongs in round { $round }. Should be in it: { $missing }. Should not: { $extra }.
desk-advancement-standing = The results do not give those who are in round { $round }. Should be in it: { $missing }. Should not: { $extra }.
desk-advancement-begun = That round has begun, so it stays as it is.

## Changing a round

desk-seat-again = Seat the round again
desk-by-pairing = By a system
desk-pairing-hint = Blank for the tournament's own.
desk-pairing-again-hint = Blank to keep this round's own.
desk-consolation = Consolation match, for the lower places
desk-seed = Draw number
desk-seed-hint = Another number gives another draw.
desk-by-hand = By hand
desk-by-hand-about = Give each player a table, and a seat if it matters. Anyone left without a table has a bye.
desk-seat-as-typed = Seat as typed
desk-draw-again = Make another seating
desk-table-gap = Tables are numbered without gaps, and nobody is at table { $number }.
desk-seat-taken = Each seat from 1 to { $most } takes one player.
desk-swap = Swap two players
desk-swap-about = Between tables that have not begun, or with someone who has a bye.
desk-swap-with = Swaps with
desk-swap-do = Swap
desk-substitute = A substitute
desk-substitute-about = The score goes to the entry, and the rating to the person who played.
desk-in-place-of = In place of
desk-substitute-who = Plays
desk-substitute-hint = Add a newcomer under Players first.
desk-substitute-do = Substitute
desk-substitute-word = substitute
desk-substitutes-go = This round has substitutes. Seating it again gives their seats back to the players who are entered.
desk-one-table = One table
desk-one-table-about = Add a table for latecomers, or change one that has not begun.
desk-new-table = { $number }, new
desk-seat-table = Seat this table
desk-whole-round = The whole round
desk-whole-round-about = Possible while nothing is recorded in it. Its table cards stop working.
desk-remove-round = Remove the round
desk-remove-round-ask = Remove this round?

## A match

desk-all-tables = All tables
desk-chart-and-replay = Chart and replay
desk-correct = Correct
desk-struck = Struck out
desk-past-the-end = After the end of the match; does not count
desk-disagreement = The result that was handed in differs from the hands. The result counts.
desk-record = Record
desk-correct-about = Later hands, the standings and the ratings are worked out again.
desk-replaces-record = This hand was recorded card by card. A correction replaces the record with this summary.
desk-save-correction = Save the correction
desk-strike = Strike out
desk-restore = Bring back
desk-strike-about = A hand that is struck out keeps its number, does not count, and can be brought back.
desk-result = Result
desk-result-about = From a paper slip. It overrides the hands. Give places only where the totals do not tell.
desk-forfeit = Forfeit
desk-places-differ = The places go against the totals, and they decide. If a total was corrected, correct or clear the places too.
desk-save-result = Save the result
desk-clear-result = Clear the result
desk-wrong-seats = Wrong seats
desk-wrong-seats-about = Say who really sits where. The hands stay with the seats.
desk-written-as = Seat { $number }, written as { $name }
desk-put-right = Put it right
desk-decisions = The match
desk-end-match = End it as it stands
desk-end-match-about = For when time is up.
desk-reopen-match = Reopen
desk-reopen-match-about = Takes back an early end or a cancellation.
desk-cancel-match = Cancel the match
desk-cancel-match-about = Its hands are kept, but count for nothing.
desk-revoke-cards = Revoke its table cards
desk-revoke-cards-about = For a code that has gone astray. Print a new card afterwards.
desk-history = History
desk-history-hand_recorded = recorded
desk-history-hand_corrected = corrected
desk-history-hand_abandoned = thrown away in play
desk-history-hand_struck = struck out
desk-history-result_posted = Result handed in
desk-history-result_cleared = Result cleared
desk-history-confirmed = Confirmed
desk-history-finished = Ended as it stood
desk-history-reopened = Reopened
desk-history-cancelled = Cancelled
desk-history-players_changed = Players changed
desk-history-rescored = Scored again by the operator
desk-history-rules_changed = Rules changed

## Standings

desk-rank = #
desk-score = Score
desk-adjusted = Adjusted
desk-note-forfeit = forfeit
desk-note-missed = away
desk-note-open = playing
desk-note-cancelled = cancelled
desk-adjustments = Penalties and bonuses
desk-adjustments-about = The points are added as you type them, so a penalty is negative unless fewest is best.
desk-give = Give
desk-take-back = Take back

## Print

desk-print-no-round = Seat a round to print its seating, cards and slips.
desk-print-seating = Seating by name
desk-print-seating-about = For the door: everyone in alphabetical order, with table and seat.
desk-print-cards = Table cards
desk-print-cards-about = A QR code lets each table keep its score on a phone. Cards printed earlier go on working.
desk-print-slips = Score slips
desk-print-slips-about = A blank slip for each table, with the names filled in.
desk-print-standings-about = With every round and tie-break.
desk-open-sheet = Open
desk-make-cards = Make the cards
desk-all-printouts = All printouts
desk-print-now = Print
desk-unreachable = Phones cannot open these codes: { $origin } is known only to this computer. To let them in, start cardroom like this:
desk-unreachable-then = Then open this page at the computer's address on the hall's Wi-Fi, and make the cards there.
desk-seating-of = { $round }: who sits where
desk-card-scan = Scan to keep this table's score
desk-card-link = The page of table { $number }
desk-signature = Signed
desk-final-standings = Final standings
desk-standings-so-far = Standings so far

## Players

desk-find = Find
desk-search = Search the club's players
desk-search-more = Only the first { $most } are listed. Type a part of a name to find others.
desk-namesake-note = no. { $number } of this name, { $particulars }
desk-particulars = added { $added }, matches: { $matches }
desk-particulars-entered = { desk-particulars }, last in “{ $tournament }”
desk-namesake-ask = The club has { $other } already. Is this another person?
desk-more = More
desk-no-players = No players found.
desk-new-player = New player
desk-import-players = Import from a file
desk-added-on = Added
desk-player-page = Results and rating
desk-rename = Rename
desk-merge = Entered twice
desk-aliases = Other spellings in files
desk-merge-about = The duplicate's entries and results pass to { $name }, and the duplicate is deleted. Imports still know its spelling.
desk-duplicate = The duplicate
desk-merge-do = Merge
desk-merge-ask = { $duplicate } will be merged into { $kept }. This cannot be undone. Are they one person?
desk-delete-player-about = The name is removed everywhere, and so are the reasons for their penalties. Results stay, so that other players' standings do not change.
desk-delete-player-ask = Delete this player? This cannot be undone.

## The club and its keys

desk-public-ratings = Anyone may see the ratings
desk-keys = Keys
desk-keys-about = A viewer reads, a scorer also records hands and results, and an organiser does everything.
desk-role = Role
desk-role-viewer = Viewer
desk-role-scorer = Scorer
desk-role-organiser = Organiser
desk-own-key = you are signed in with it
desk-key-for = Who it is for
desk-make-key = Make a key
desk-key-once = Copy the key now. It is shown only this once.
desk-key-copied = I have copied it
desk-revoke = Revoke
desk-revoke-ask = Revoke the key "{ $name }"? It stops working at once.

## Leagues

desk-no-leagues = There is no league yet. A league adds up several tournaments, in any games.
desk-new-league = New league
desk-create-league = Create the league
desk-league-manage = Tournaments and settings
desk-league-points = Points by rank
desk-league-points-hint = Such as 10; 7.5; 5. Blank for 1, plus 1 for each entry beaten.
desk-league-best = Results that count
desk-league-best-hint = So many of each player's best. Blank for all.
desk-league-public = Public
desk-league-public-hint = Anyone with the link sees names, ranks and points.
desk-league-tournaments-about = Tick those that belong to the league. Each counts once it is finished.
desk-delete-league-about = Its tournaments stay.
desk-delete-league-ask = Delete this league?

## Files

desk-export = Download
desk-export-standings = Download the standings
desk-export-results = Download the results
desk-export-results-about = Every table's result, in the form that an import reads.
desk-as-xlsx = Excel
desk-as-csv = CSV
desk-as-semicolon-csv = CSV with ;
desk-import-results = Import results
desk-import-results-about = A spreadsheet with the columns round, table, player and score, and perhaps seat. Missing players, rounds and tables are created.
desk-import-players-about = A spreadsheet with a column of names, or one name to a line. Players whom the club has already are left as they are.
desk-file = CSV or Excel file
desk-file-needed = Choose a file.
desk-file-kept = The file that you sent is kept. Choose another only to replace it.
desk-replace = Let the file replace results and penalties that differ from it
desk-file-unclear = If the file is misread
desk-encoding = Encoding
desk-decimal-mark = Decimal mark
desk-mark-point = Point: 1.5
desk-mark-comma = Comma: 1,5
desk-workbook-sheet = Sheet of the workbook
desk-preview = Preview
desk-preview-about = Nothing is saved yet.
desk-import-now = Import
desk-other-file = Choose another file
desk-report-rows = Rows read
desk-report-players = New players
desk-report-entries = New entries
desk-report-rounds = New rounds
desk-report-rounds-changed = Knockout rounds changed
desk-report-added = Results added
desk-report-replaced = Results replaced
desk-report-unchanged = Results that are there already
desk-report-byes = Byes
desk-report-tables = Tables without a result
desk-report-entries-changed = Entries changed
desk-report-entries-removed = Entries removed
desk-report-adjustments-replaced = Penalties and bonuses replaced
desk-report-seed = The tournament takes the file's draw of lots.
desk-report-advancement = This file alters who belongs in round { $round }.
desk-report-skipped = Rows passed over as sums, notes or headers
desk-report-nothing = This file adds nothing.
