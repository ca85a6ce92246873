game-two-hundred = Two Hundred

two-hundred-passed-alone = A hand that everyone passed has no other fields.
two-hundred-dealer-must-bid = The dealer must bid when all the others have passed.
two-hundred-discards = The discards hold a multiple of 5 points, and here at most { $most }.
two-hundred-points-in-fives = Points come in multiples of 5.
two-hundred-side-sits-out = { NAMED($side, or: "Side") } sits this hand out, and so takes no points.
two-hundred-not-defending = { NAMED($side, or: "Side") } is not defending in this hand.
two-hundred-who-bid = { NAMED($side, or: "Side") } is on 100 or more, where the score depends on having bid. Say which defending sides bid.
two-hundred-discard-four = The declarer must discard four cards.

entry-did_not_bid = Took { $taken }, but had not bid

option-two-hundred-form = Form of the game
option-two-hundred-min_bid = Lowest bid
option-two-hundred-defenders_must_bid = From 100, defenders must bid to score
option-two-hundred-kitty = Kitty
option-two-hundred-kitty_points = Discarded points go to
option-two-hundred-hundred_for_two_hundred = A made 100 scores 200
option-two-hundred-single_round_auction = One round of bidding
option-two-hundred-dealer_must_bid = The dealer must bid
option-two-hundred-two_player_stock = Stock with two players
field-two-hundred-also_bid = Defenders who bid
field-two-hundred-kitty_discarded = Points discarded
field-two-hundred-passed = All passed
value-two-hundred-partners = Partners
value-two-hundred-solo = Each alone
value-two-hundred-three_sides = Three sides
value-two-hundred-rotating = Three sides in turn
value-two-hundred-nobody = Nobody
value-two-hundred-defenders = The defenders
value-two-hundred-declarer = The declarer
value-two-hundred-draw = Drawn from
value-two-hundred-unused = Not used
value-two-hundred-to_300 = To 300
value-two-hundred-to_500 = To 500
value-two-hundred-pot = For a pot
two-hundred-also-bid-hint = From 100 up, defenders score only if they bid.
