### A club's public site, and a player's own pages.

## The site

site-about = Coming events, results and leagues of { $name }.
site-league-about = The standings of { $name }.
site-player-about = The results and rating of { $name }.
site-ratings-about = The club's ratings, game by game.
site-tonight = On now
site-coming = Coming up
site-past = Past results
site-calendar = Calendar
site-empty = Nothing is public yet. Tournaments and leagues appear here once the organiser makes them public.
site-preview = Only the club's keys see this page. The club's settings can open it to everyone.
site-all-branches = All branches
site-whole-page = Open the whole page
public-against = Against
public-with = With
public-won = Won
public-drawn = Drawn
public-lost = Lost
public-best = Best results
public-average-place = Average place
public-average-total = Average total

## Signing up

site-sign-up = Sign up
site-join-waiting = Join the waiting list
site-places = Places taken: { $taken } of { $capacity }.
site-signed-up = Signed up so far: { $taken }.
site-full = Every place is taken. On the waiting list: { $waiting }.
site-closes = Sign-up closes:
site-closed = Sign-up is closed. Ask the organiser if you would still like to play.
site-your-name = Your name
site-your-name-hint = First name and surname. The public sees it only once the organiser has accepted you.
site-have-card = A member already? Scan your member's card first, and sign up from your own page.
site-signed-in-as = You are signing up as { $name }.
site-someone-else = I am someone else
site-replaces = This phone will forget { $name }, who will then need their own link or card to get back in.
site-you-are-in = You are signed up
site-you-wait = You are on the waiting list
site-to-my-page = Go to my page
site-keep-link = This phone remembers you. For another phone, keep this link or take a picture of the code: it is shown only now.
done-signed-up = Your sign-up is in.
done-other-link = This phone has changed hands since that page was opened, so nothing was done.

## My page

me-title = My page
me-now = Now
me-record = My record
me-start-game = Start a game
me-privacy = Privacy
me-no-link = Scan your member's card, or open your personal link. If you have neither, ask the organiser for one.
me-for-players = A player needs no key:
me-link-lapsed = The link that this phone remembers no longer works. If you had a place, the organiser may have moved it to your member's card. Scan that, or ask for a new link.
me-link = Personal link
me-link-hint = If it does not open by itself, paste it here.
me-link-wrong = This is not a personal link, or it has been replaced. Ask the organiser for a new one.
me-open = Open
me-card-scan = Scan for your table, results and sign-ups. Keep it to yourself.
me-sign-out-ask = Sign out? You will need your link or card to get back in.
me-no-table = You have no table just now. It appears here as soon as you are seated.
me-open-sheet = Open the score sheet
me-result-is-in = The result is in, and waits for you.
me-check-result = Check and confirm
me-others-confirm = An opponent or the organiser has yet to confirm the result.
me-not-accepted = The organiser has yet to accept you. Until then this page has only the tournament that you signed up for, and you can enter no other.
me-has-place = You have a place. Check in when you arrive.
me-checked-in = You are checked in.
me-between-rounds = If you play in the next round, your table will appear here.
me-bye = You sit out round { $round } with a bye.
me-too-late = Play has begun. Ask the organiser to check you in.
me-waiting = You are number { $place } on the waiting list.
me-no-place = Play has begun, and no place came free. The organiser can still let you in.
me-withdrawn = You have withdrawn.
me-check-in = Check in
me-not-here = I am not here yet
me-withdraw = Withdraw
me-withdraw-ask = Withdraw from this tournament? Your place may go to someone else.
me-withdraw-all-ask = Withdraw from this tournament? This withdraws your partner too.
me-sign-up-again = Sign up again
me-open-for-sign-up = Open for sign-up
me-latest = Latest results
me-results = All my matches
me-league-place = Place { $rank } of { $of }
me-hide = Hide my name
me-hide-hint = The public, and players at other tables, then see “{ $initials }”. Other members cannot find you for a game.
me-data = My data
me-data-about = Everything that the club holds on you. To have it corrected or deleted, ask the organiser.
me-download = Download
me-this-phone = This phone
me-this-phone-about = It remembers you until you sign out. If you lose your card or phone, the organiser can replace your link.

## A casual game

me-seats = Players
me-who-plays = Who plays
me-who-plays-about = In order round the table. Members find the game on their own pages.
me-or-guest = Or a guest
me-seat-empty = Choose a player, or type a guest's name.
me-seat-twice = This seat has a player already. Clear one of the two.
me-game-name = A name for the game, if you like
me-hands = Hands to play
me-hands-hint = Blank to play the game out.
me-rated = Counts in the ratings
me-rated-hint = It does once a member of another side has confirmed the result on their own phone. Guests are then in the ratings too, by name.
me-rated-needs-member = No member is on another side, so nobody could confirm the result. Untick this.
me-start = Start
me-invite-or-finish = Invite, or end the game
me-invite = Share the score sheet
me-invite-about = A guest can scan a code to follow this game and write its hands.
me-invite-do = Show a code
me-finish = End the game
me-finish-about = The totals stand as they are now. A game without a hand counts for nothing.
me-finish-ask = End the game with the totals as they are?
me-confirm-rated = It counts in the ratings once a member of another side confirms it on their own phone.
done-game-ended = The game is over.
