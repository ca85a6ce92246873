## Kinds of refusal

problem-malformed_json-title = Not JSON
problem-malformed_json-about = The body could not be read as JSON.
problem-invalid_request-title = Invalid request
problem-invalid_request-about = A field is unknown, missing or has a value that is not allowed. The pointer shows which.
problem-invalid_options-title = Invalid options
problem-invalid_options-about = The game has no such preset or option, or the options cannot be used together.
problem-wrong_seat_count-title = Wrong number of players
problem-wrong_seat_count-about = The game cannot be played by this many with these options.
problem-too_large-title = Too large
problem-too_large-about = The request is past one of the stated limits.
problem-out_of_turn-title = Illegal move
problem-out_of_turn-about = A seat moved when it was not its turn.
problem-wrong_phase-title = Illegal move
problem-wrong_phase-about = The move does not belong to this stage of the hand.
problem-card_not_held-title = Illegal move
problem-card_not_held-about = A seat used a card that it does not hold.
problem-must_follow_suit-title = Illegal move
problem-must_follow_suit-about = A seat that holds the suit led must play it.
problem-must_trump-title = Illegal move
problem-must_trump-about = A seat that cannot follow suit must play a trump if it holds one.
problem-must_overtake-title = Illegal move
problem-must_overtake-about = A seat that can head the trick must do so.
problem-illegal_bid-title = Illegal move
problem-illegal_bid-about = The bid is too low, too high, or not open to this seat.
problem-illegal_marriage-title = Illegal move
problem-illegal_marriage-about = A marriage needs both its cards, the lead, and as a rule a trick already won.
problem-illegal_card-title = Illegal move
problem-illegal_card-about = The seat holds the card, but the rules do not let it be used here.
problem-illegal_move-title = Illegal move
problem-illegal_move-about = The move breaks a rule of the game. The detail says which.
problem-bad_deal-title = Bad deal
problem-bad_deal-about = The deal does not hold the cards of the pack, once each, in hands of the right size.
problem-incomplete_hand-title = Incomplete hand
problem-incomplete_hand-about = The moves are legal, but stop before the hand is over.
problem-impossible_summary-title = Impossible summary
problem-impossible_summary-about = No hand of this game could have ended that way.
problem-missing_detail-title = Missing detail
problem-missing_detail-about = The score depends on something that the hand does not state.
problem-match_finished-title = Match finished
problem-match_finished-about = The match has ended, so it takes no more hands.

## Reading JSON

json-malformed = This is not JSON: see line { $line }, column { $column }.
json-unknown-field = There is no field "{ $field }" here. The fields are: { $known }.
json-no-fields = There is no field "{ $field }" here.
json-unknown-value = "{ $value }" is not one of: { $known }.
json-missing-field = The field "{ $field }" is required.
    .page = { form-needed }
json-needs-object = This must be a JSON object, with named fields.
json-number-out-of-range = The number { $number } is out of range here.
json-wrong-value = This value cannot be used: { $why }.
