### Personal links, sign-ups, casual matches and branches: what the service says of them.

## Access

link-out-of-scope = A personal link reaches only its player's own entries, matches and details.
link-not-accepted = Until an organiser has accepted your sign-up, your link reaches only that entry and its matches.
link-only = This is for a player's personal link, not for a key or a table's token.
link-field = Only an organiser can set “{ $name }”.
link-lapsed = The tournament is over, so only the organiser can change its matches.
link-adds-guests = A personal link can add only a guest: send "guest": true.
federation-only = This needs a key of the whole federation, not of one branch.
other-branch = This belongs to another branch, or to the whole federation. A branch's key can change only what is its own.
branch-in-use = The branch still has players, keys, tournaments or leagues. Move or delete them first.
merge-other-branch = The duplicate has played outside your branch, so the merge needs a key of the whole federation.
merge-visitors-link = This member belongs to another branch, which alone gives them links. Merge without keeping the link.
player-not-self-made = Only a player who signed up without a key waits to be accepted.

## Sign-ups

signup-none = This tournament takes no sign-ups. Ask the organiser to enter you.
signup-begun = The first round has been seated. Ask the organiser.
signup-over = Sign-up has closed. Ask the organiser.
signup-not-waiting = To join the waiting list, sign up.
signup-needs-name = A sign-up needs a name, or a personal link.
signup-name-with-link = A personal link signs up only its own player, so it sends no name.

## Casual matches

casual-own-seat = You must have a seat in a match that you start.
casual-guests-only = You can make a seat's token only for a guest. A member plays with their own link.
casual-over = The match is over, so its seats get no more tokens.
casual-date = A player can date a match only in the last { $days } days.
casual-lent-seat = A player made a token for a guest's seat, so this match cannot be rated.
rated-with-tournament = A tournament's match is rated if its tournament is.
confirm-needs-member = This result is rated, so a member of another side must confirm it with their own link.

## Limits

signups-limited = Too many sign-ups have come from this network. Try again in { $seconds } s, or ask the organiser to enter you.
too-many-applicants = Too many sign-ups are waiting for the organiser (the limit is { $most }). Ask the organiser to enter you.
too-many-guests = You have added as many guests as one day allows ({ $most }). Choose one whom you have added before.
too-many-matches = You have started as many matches as one day allows ({ $most }).
too-many-links = A player can have at most { $most } links. Replace or revoke the old ones.

## Imports

import-warning-number_of_another = “{ $name }” was taken for “{ $owner }”, who has that member number.
import-number-elsewhere = the member number of “{ $name }” is that of someone else, outside your branch.
meaning-member_number = Member number

## Names that the service gives

stock-new-player = New player
stock-personal-link = Personal link
