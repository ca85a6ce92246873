## Around every page

# This language's own name for itself.
page-language = English
page-skip = Skip to the content
page-sections = Sections
page-tournaments = Tournaments
page-players = Players
page-leagues = Leagues
page-ratings = Ratings
page-club = Club
page-not-found = There is no page at this address.
page-to-start = To the front page

## Names that the service gives

stock-club = Card club
stock-admin = Admin
stock-operator = Operator
stock-deleted-player = Deleted player

## The front page

page-welcome = The club night, well kept
page-welcome-lead = Seating, score sheets, standings and leagues for card clubs, with every hand checked against the rules.
page-welcome-organise = Run a tournament
page-welcome-api = API for app authors
page-welcome-players = Playing tonight? Scan the code on your table's card.

## Signing in

page-sign-in = Sign in
page-sign-out = Sign out
page-sign-in-needed = This page is for the club's organisers and scorers. Sign in, and it will open.
page-private = The page that you asked for is private, or no longer there. If you were sent the link, ask the organiser to make it public. With a key of the club, sign in and it will open.
page-key = Key
page-key-hint = The first key was printed when cardroom first started. An organiser can make more.
page-key-wrong = This is not a club's key, or it has been revoked.

## Forms

page-cross-site = This form was not sent from one of our pages, so nothing was changed. Open the page and try again.
page-form-unknown = This page has no such form.
page-too-many-fields = A form has at most { $most } fields.
page-field-form = "{ $text }" does not fit here.
page-refusal-about = { $subject }: { $why }
page-changed-meanwhile = Someone else has changed this to “{ $value }” meanwhile. Save again to replace that with yours.
page-cleared-meanwhile = Someone else has cleared this meanwhile. Save again to fill it in with yours.
page-save-anyway = Yes, go ahead
page-not-saved = What you typed was not saved:
page-draft = Not saved yet.
page-draft-discard = Discard
page-not-a-number = “{ $text }” is not a number.
page-number-unclear = “{ $text }” could be read in two ways. Write it without a mark between thousands.
page-two-numbers = “{ $text }” looks like two numbers. Write one, without spaces.
page-list-unclear = “{ $text }” could be read in two ways. Put a semicolon between the numbers, as in 10; 7.5; 5.
page-not-whole = “{ $text }” is not a whole number.
page-number-too-large = “{ $text }” is too large.
page-number-negative = “{ $text }” is below zero, which this cannot be.
page-number-too-precise = “{ $text }” has too many decimals.
page-hint-list = Separate them with commas.
page-yes = Yes
page-no = No
page-optional = { $label } (optional)
page-hand-kind = How the hand ended
page-dealer-sits-out = Deals and sits out
page-of-another-kind = This does not go with “{ $kind }”. Clear it, or choose another way in which the hand ended.

## Rounds and standings

page-round-quarter_final = Quarter-final
page-round-semi_final = Semi-final
page-round-final = Final
page-round-consolation = Consolation round
page-round-table = { $round }, table { $table }
page-ranked-by-knockout = The knockout decides first: who got further, and who won the final. The score ranks only those who got equally far, so a lower score can stand higher.
page-ranked-by-lowest = In this game the lowest score ranks first.
page-ranked-absent-last = Whoever has not played ranks last, whatever their score.
