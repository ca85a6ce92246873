## Standings and rounds

public-standings = Standings
public-parts = Standings and rounds
public-rank = #
public-player = Player
public-score = Score
public-points = Points
public-adjusted = Adjustments
public-withdrawn = Withdrawn
public-no-entries = Nobody has entered yet.
public-not-begun = Not begun
public-table = Table { $number }
public-byes = Sitting out
public-playing = Playing
public-unconfirmed = To be confirmed
public-finished = Finished
public-tournament-finished = Finished
public-cancelled = Cancelled
public-kind-place =
    { $place ->
        [1] 1st place
        [2] 2nd place
        [3] 3rd place
        [4] 4th place
       *[other] place { $place }
    }
public-kind-bye = bye
public-kind-walkover = walkover
public-kind-forfeit = forfeit
public-kind-missed = missed
public-kind-open = playing
public-kind-cancelled = cancelled
public-final-about = Only finished matches count here.
public-live-about = Matches in play count here as they stand.
public-show-live = Count those in play too
public-show-final = Count only finished ones
public-hall = Hall screen
public-pages = Pages
public-previous = Back
public-next = Next

## A match

public-sheet = Score sheet
public-hand-column = #
public-seats = In order of seats
public-winner = Winner
public-course = Course of the match
public-course-chart = The totals after each hand, as on the score sheet
public-no-hands = No hands yet.
public-totals-only = Only the result was handed in.
public-result-differs = The result that was handed in differs from the hands, and it is what counts.
public-struck = Struck out
public-past-the-end = After the end of the match, so not counted
public-keep-score = Keep the score
public-replay = Replay

## Leagues, ratings and players

public-league = League
public-league-empty = The table appears when the league's first tournament has finished.
public-league-nobody = Nobody is in this table yet.
public-night = Night { $number }
public-embed = Put this table on your own site
public-embed-about = Copy this into your page.
public-games = Games
public-rating = Rating
public-skill = Skill
public-rating-about = A rating is the estimated skill less three times its uncertainty, so it firms up with every match.
public-no-ratings = Ratings appear when the first match has finished.
public-no-matches = No finished matches yet.
public-matches = Matches
public-wins = Wins
public-club-rank = Rank in the club
public-contracts = Contracts made
public-places = Places
public-recent = Rating after the latest matches
public-rating-chart = Rating, match by match

## The hall screen

hall-tables = Who sits where
hall-players = Players
hall-live = Live standings
hall-final = Final standings
hall-code = A QR code that leads to the standings
hall-time-left = Time left
hall-time-played = Time played
hall-time-up = Time is up
hall-playing =
    { $count ->
        [0] All tables have finished
        [one] { $count } table playing
       *[other] { $count } tables playing
    }
hall-hands =
    { $count ->
        [0] { "" }
        [one] { $count } hand
       *[other] { $count } hands
    }
hall-stale = No connection. These figures may be out of date.
hall-pause = Hold this page
hall-full-screen = Full screen
hall-details = Details

## A replay

replay-title = Hand { $number }
replay-steps = Back and forth
replay-contents = Steps of the hand
replay-deal = The deal
replay-no-deal = The deal was not recorded, so each player is shown with the cards that they went on to use.
replay-trick = Trick { $number }
# One attack and its defence, in Durak.
replay-bout = Bout { $number }
replay-move = Move { $number }
replay-moves = Moves { $first }–{ $last }

## The sheet of house rules

public-house-rules = House rules
rules-sheet-limits = The length of a match
rules-sheet-hands =
    { $hands ->
        [one] In any case, a match stops after { $hands } hand at the latest.
       *[other] In any case, a match stops after { $hands } hands at the latest.
    }
rules-sheet-at-size = At a table of { $seats }: { $sentence }
rules-sheet-in-stage = { $stage }: { $sentence }
rules-sheet-minutes =
    { $minutes ->
        [one] A round lasts { $minutes } minute.
       *[other] A round lasts { $minutes } minutes.
    }
rules-sheet-move-seconds =
    { $seconds ->
        [one] At the card table, a move may take { $seconds } second.
       *[other] At the card table, a move may take { $seconds } seconds.
    }
rules-sheet-own = This table plays by rules of its own, which differ from the tournament's.
