## Tokens

problem-result_final-title = The result is final
problem-result_final-about = The result has been confirmed, or the next round seated. Only the organiser can change it now.
problem-cannot_confirm-title = Cannot confirm
problem-cannot_confirm-about = A result is confirmed once the match is finished, by the organiser or by an opponent of whoever handed it in.
too-many-tokens = A match has at most { $most } tokens. Revoke some first.
    .page = A table has at most { $most } codes. Revoke its table cards first.
token-expired = This token was for a tournament that has finished.
    .page = This table's code was for a tournament that has finished.
seat-token-moves-only = A seat's token makes that seat's moves and confirms. This needs the table's token.
    .page = This needs the code from the table's card.
seat-token-own-seat = This token is for seat { $seat } only.
    .page = This code is for another player.
confirm-needs-seat = Say which seat confirms the result.
    .page = Say who confirms the result.
confirm-open = The match is not finished, so there is no result to confirm.
confirm-own-result = This side handed in the result, so an opponent or the organiser must confirm it.

## Events

problem-cursor_expired-title = The cursor has expired
problem-cursor_expired-about = The changes after this point are no longer kept. Take a new cursor, read what you need afresh, and go on from that cursor.
too-many-streams = Too many event streams are open. Try again shortly.

## Batches

batch-item-form = An item has exactly one of “guest”, “match”, “hand”, “strike”, “result” and “finish”.
batch-item-needs = An item of this kind needs { $name ->
    [number] a “number”, from 1
    [replaces] “replaces” or “replaces_item”
   *[other] “{ $name }”
}.
batch-item-stray = This item cannot also have “{ $name }”.
batch-item-unknown = No item with this id is known to have written hand { $number }.
batch-id-reused = Another item had this id. A changed item needs an id of its own.
start-unfit = These options do not fit the match's start. { $why }
start-past-limit = The match begins with { $played } hands played, which leaves none within this limit.
metadata-form = “metadata” must be a JSON object of at most { $bytes } bytes and { $levels } levels.
too-many-secrets = This webhook has { $most } old secrets that still sign. Send “overlap_seconds”: 0 to end them.
tests-busy = Other test deliveries are under way. Try again in a moment.

## Move by move

problem-hand_in_play-title = A hand is in play
problem-hand_in_play-about = The next hand is being played move by move. Play it out, or throw it away first.
problem-move_conflict-title = Another move was made
problem-move_conflict-about = A different move has this number already. Read the hand again, and choose anew.
problem-move_gap-title = A move is missing
problem-move_gap-about = Moves are numbered without gaps. Read the hand again; a move may have been taken back.
problem-cannot_undo-title = Cannot take the move back
problem-cannot_undo-about = Only the last move can be taken back, and not if that would give anyone an advantage.
problem-not_late-title = Nobody is out of time
problem-not_late-about = A move can be forced only for another seat, and only after the play's deadline.
problem-hand_on_paper-title = The hand is on paper
problem-hand_on_paper-about = The organiser has put this hand back to paper, so it is entered on the sheet.
hand-dealt-otherwise = Hand { $number } has been dealt already, in another way.
hand-not-in-play = This hand is not being played move by move.
hand-scored = Hand { $number } has been scored. Only a correction can change it.
play-would-be-invalid = Hand { $number } is in play, and would no longer be legal. Throw it away first.
abandon-needs-referee = Only the hand's referee or the organiser can throw it away.
move-needs-seat-token = Only a seat's token or the hand's referee can move.
move-conflict = Move { $number } has been made already, and differently.
move-gap = The next move is number { $next }.
undo-not-last = Only the last move can be taken back.
undo-not-own = A seat can take back only its own move.
undo-chance = What the service has rolled, drawn or shuffled stands.
undo-uncovered = This move uncovered a card, so it stands.
undo-forced = A move that was made for a late seat stands.
move-needs-referee = This hand is played with real cards, and only its referee enters the moves.
force-needs-seat = Only a seat, the hand's referee or an organiser can force a move.
force-no-limit = This hand has no time limit.
force-too-soon = The time for this move is not up yet.
force-own-turn = The hand is waiting for nobody else.
resign-needs-seat = Name the seat that resigns.
resign-alone = A match with one side has nobody to resign to.
