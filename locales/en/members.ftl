### The desk's pages for members, sign-ups, casual matches, branches and clubs.

## Players

desk-details = Details
desk-member-number = Member number
desk-member-number-hint = An import looks for it before the name.
desk-external-id = Id in another system
desk-hidden = Hide the name
desk-hidden-hint = The public, and players at other tables, see initials.
desk-hidden-badge = Hidden
desk-is-guest = A guest, not a member
desk-guest = guest
desk-not-accepted = not accepted
desk-player-data = Their data
desk-player-data-about = Everything that the club holds on this person, for when they ask.

## Links and cards

desk-link-about = It opens the player's own page: their table, results and sign-ups.
desk-link-since = Last made:
desk-link-make = Make a link and card
desk-link-replace = Replace a lost link
desk-link-replace-ask = Replace the link? The old card, and any phone that has it, stop working at once.
desk-link-revoke-ask = Revoke the link? The card, and any phone that has it, stop working at once.
desk-member-cards = Members' cards
desk-cards-for-all = Cards for everyone who has none
desk-cards-about = Each card is a member's personal link. Up to { $most } are made at a time. A lost one is replaced on the player's own page.
desk-cards-again = Also for those who have a link
desk-cards-again-hint = Use it if a printing went wrong. Their old links go on working.
desk-cards-none = Every member has a link already, or there are no members yet.
desk-cards-once = Print or send these now. They are shown only once.
desk-cards-done = Done

## Sign-ups

desk-announcement = Venue, description and sign-up
desk-venue = Venue
desk-starts-at = Starts
desk-starts-at-hint = For the public site and its calendar. It sets the date too.
desk-starts-another-day = This is on another day than the tournament's date.
desk-description = Description
desk-description-hint = When the doors open, the fee, what to bring.
desk-signup = Players can sign up themselves
desk-signup-hint = While the tournament is public, until the first round is seated.
desk-signup-page = The sign-up page
desk-signup-closed = Sign-up is not open.
desk-signup-needs-public = Players can sign up only for a public tournament, so tick “Public” too.
desk-capacity = Places
desk-capacity-hint = Later sign-ups wait in line. Leave it empty for no limit.
desk-closes-at = Sign-up closes
desk-closes-at-hint = Leave it empty to keep it open until play begins.
desk-status-waiting = Waiting
desk-waiting-list = Waiting list
desk-waiting-list-about = Until the first round is seated, the first in line gets any place that is freed.
desk-give-place = Give a place
desk-partner = Fixed partner
desk-partner-hint = If they are entered alone, the two entries become one. Clearing it parts them again.
desk-applicants = New sign-ups
desk-applicants-about = They gave only a name. They can play already, but the public sees their names once you accept them.
desk-to-accept = Sign-ups still to accept, whose names the public does not see: { $count }.
desk-applicant-paired = This player has a partner now. Part them first, on their entry's page.
desk-may-be-member = May be the member { $name }.
desk-is-member = Is a member
desk-accept-ticked = Accept the ticked
desk-remove-ticked = Remove the ticked
desk-remove-ticked-ask = Sign-ups to be removed for good, with their links: { $count }.
desk-tick-all = Tick all
desk-applicant-about = This person signed up with only a name. Accept them as a new member, or merge them if the club has them already.
desk-accept = Accept as a new member
desk-the-member = The member who this is
desk-merge-applicant-about = The sign-up passes to the member whom you choose, and this record goes.
desk-keep-links = Keep the link from a sign-up
desk-keep-links-hint = Tick it only if you know whose phone signed up. Anyone can type a member's name.
done-accepted = Accepted.

## Casual matches

page-matches = Matches
desk-casual = Matches outside tournaments
desk-no-casual = There are none yet. Members start them from their own pages.
desk-rated-badge = Rated
desk-public-badge = Public
desk-match-rated-hint = Untick it for a friendly game.
desk-match-public = Anyone may see this match
desk-delete-match-ask = Delete this match with all its hands?

## The site, branches and clubs

desk-public-site = A public front page
desk-public-site-hint = It lists the club's public tournaments and leagues. Without it, they are found only by link.
desk-front-page = Front page
desk-name-tournaments = Show the public the names and dates of private tournaments
desk-branch = Branch
desk-branch-hint = Leave it empty for the whole federation.
desk-branches = Branches
desk-branches-about = Branches share one register of players, and so leagues and ratings. A branch's key reads everything, and changes only its own.
desk-no-branches = This club has no branches. A single club needs none.
desk-new-branch = New branch
desk-branch-exists = There is a branch of this name already.
desk-branch-key = Make an organiser's key
desk-branch-keys = Keys: { $count }
desk-delete-branch-ask = Delete this branch?
desk-teams-by-branch = Each branch is a team
desk-show = Show
desk-clubs = Clubs
desk-new-club = New club
desk-new-club-about = It is sealed from the others, and gets an organiser's key of its own.
