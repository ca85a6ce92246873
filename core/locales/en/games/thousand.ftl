game-thousand = Thousand

thousand-bid-step = Bids go up in steps of 5 or 10.
thousand-barrel-past-target = The barrel must begin below the target. Lower "barrel_at", or play without a barrel.
    .page = The barrel must begin below the target. Lower it, or play without a barrel.
thousand-redeal-twice = A reason for a redeal is listed twice.
thousand-start-past-barrel = No total can be above the barrel, which is at { $at }.

thousand-forms-mixed = A summary gives card points, or a concession, or the paper figures, and only one of these.
thousand-redeal-alone = A redeal has no other fields.
thousand-redeal-not-played = This match does not allow a redeal for that reason.
thousand-talon = A talon is { $size } cards of the pack, from the nines up.
thousand-talon-needed = With four players the dealer scores the talon, so its cards must be given.
    .page = The dealer scores the talon. Choose its cards or, on paper, write its worth beside the dealer.
thousand-talon-worth = The talon cannot be worth that to the dealer.
thousand-which-talons = Two players have two "talons"; three or four have one "talon".
thousand-golden = This is a golden hand: { NAMED($seat, or: "seat") } plays 120, with no auction, raise or concession.
thousand-blind-forced = The forced 100 is not a bid, so it cannot be blind. A blind contract is at least { $least }.
thousand-blind-conceded = A blind bid is at most 120, and a hand is conceded before any raise.
thousand-sits-out = { NAMED($seat, or: "Seat") } dealt, and sits this hand out.
thousand-one-point = No cards add up to 1 point.
thousand-no-ace-marriage = This match has no marriage of aces.
thousand-marriage-twice = This marriage is claimed twice.
thousand-marriages-and-points = { NAMED($seat, or: "Seat") } needs a trick for each of these marriages, and so took at least { $least } card points.
thousand-tricks-and-points = { NAMED($seat, or: "Seat") }'s tricks ({ $tricks }) cannot hold { $points } card points.
thousand-declarer-taken = The declarer scores the contract, so write null here.
    .page = The declarer scores the contract, so leave this empty.
thousand-taken-needed = Say what { NAMED($seat, or: "seat") } took.
thousand-no-trick-scored = { NAMED($seat, or: "Seat") } scored or did not play, and so cannot be without a trick.
thousand-paper = No share of the cards and marriages gives these figures and this result.
thousand-bolt-in-doubt = { NAMED($seat, or: "Seat") }'s 0 may be rounded down. Say who won no trick.

thousand-due-take = The declarer must first take one of the talons.
thousand-due-exchange = The declarer has cards to part with first.
thousand-too-late = The declarer has already parted with a card.
thousand-no-raise = The contract can be raised only once, before the first lead, and never in a golden hand.
thousand-above-ceiling = { NAMED($seat, or: "Seat") } cannot bid { $amount }: its marriages allow at most { $most }.
thousand-below-floor = { NAMED($seat, or: "Seat") }'s total is too low for a bid.
thousand-no-blind = This match has no blind bids.
thousand-blind-bid = A blind bid is at most 120, by a seat that has not seen its cards.
thousand-look-first = { NAMED($seat, or: "Seat") } must look at its cards before it bids above 120 or asks for a redeal.
thousand-nothing-to-look-at = { NAMED($seat, or: "Seat") } has no cards face down to look at.
thousand-no-grounds = { NAMED($seat, or: "Seat") } cannot ask for this redeal. It takes { $needs }.
thousand-redeal-needs-four_nines = all four nines in the hand as dealt
thousand-redeal-needs-three_nines = three nines dealt to the seat with the forced bid
thousand-redeal-needs-weak_hand = fewer than 14 card points in the hand as dealt
thousand-redeal-needs-weak_talon = a declarer whose talon has fewer than 5 card points
thousand-two-talons = The talons are 0 and 1.
thousand-no-concession = This hand cannot be conceded.
thousand-not-owed = { NAMED($seat, or: "Seat") } is not due a card.
thousand-no-discard = No discard is due.
thousand-marriage-needs-lead = A marriage is announced only when leading.
thousand-marriage-needs-trick = { NAMED($seat, or: "Seat") } must win a trick before announcing each marriage.
thousand-marriage-not-held = { NAMED($seat, or: "Seat") } holds no marriage with the { $card }.

entry-contract_conceded = Conceded a contract of { $contract }
entry-contract_bombed = Threw in a contract of { $contract } as a bomb
entry-concession_share = Share of a conceded hand
entry-talon = The talon
entry-rounding = Rounding
entry-hand_doubled = The hand counts double
entry-bolt = Bolt { $count } of 3
entry-barrel_mounted = On the barrel
entry-barrel_try = Try { $try } of { $tries } on the barrel
entry-barrel_fall = Fell off the barrel
entry-barrel_knocked_off = Knocked off the barrel
entry-barrel_third_fall = Third fall from the barrel
entry-barrel_locked = Scores only as declarer now
entry-dump_at_555 = Exactly 555
entry-misdeal = Fine for a misdeal
entry-nine_at_cut = Fine for a third nine at the cut

option-thousand-bid_step = Bid step
option-thousand-rounding = Rounding
option-thousand-round_declarer = Round the declarer's points too
option-thousand-must_trump = Must trump
option-thousand-must_overtake = Must head the trick
option-thousand-first_lead_marriage = Marriage on the first lead
option-thousand-ace_marriage = Marriage of aces
option-thousand-barrel = Barrel
option-thousand-barrel_at = Barrel at
option-thousand-barrel_tries = Tries on the barrel
option-thousand-barrel_fine = Fine for a fall
option-thousand-barrel_contract = Least contract that wins from the barrel
option-thousand-barrel_failure = Contract lost on the barrel
option-thousand-barrel_skip = A declarer may skip the barrel
option-thousand-barrel_shared = Several on the barrel at once
option-thousand-knock_off_counts = A knock-off counts as a fall
option-thousand-bolts = Bolts
option-thousand-concession = Conceding
option-thousand-dump_at_555 = 555 goes to zero
option-thousand-blind_bids = Blind bids
option-thousand-golden_hands = Golden hands
option-thousand-bidding_floor = No bidding below
option-thousand-redeals = Redeals
option-thousand-dealer_scores = The fourth player scores
option-thousand-two_player_talon = Talon size with two players

field-thousand-points = Card points
field-thousand-marriages = Marriages
field-thousand-blind = Blind
field-thousand-talon = Talon
field-thousand-conceded = Conceded
field-thousand-made = Contract made
field-thousand-taken = Taken, with marriages
field-thousand-no_trick = Won no trick
field-thousand-redeal = Redeal

value-thousand-classic = Classic
value-thousand-russian = Russian
value-thousand-polish = Polish
value-thousand-five = To the nearest 5
value-thousand-ten = To the nearest 10
value-thousand-barrel = Barrel
value-thousand-lock = Only contracts score
value-thousand-stay = Uses a try
value-thousand-fall = Is a fall
value-thousand-total = Every third
value-thousand-consecutive = Three in a row
value-thousand-pay = Costs the bid
value-thousand-bomb = Bomb
value-thousand-four_nines = Four nines
value-thousand-three_nines = Three nines
value-thousand-weak_hand = Weak hand
value-thousand-weak_talon = Weak talon
value-thousand-talon_points = The talon's points
value-thousand-aces_40 = 40 an ace
value-thousand-aces_50 = 50 an ace
value-thousand-misdeal = Misdeal
value-thousand-nine_at_cut = Third nine at the cut
value-thousand-S = Spades, 40
value-thousand-H = Hearts, 100
value-thousand-D = Diamonds, 80
value-thousand-C = Clubs, 60
value-thousand-A = Aces, 200

entry-marriage =
    { $suit ->
        [S] Marriage in spades
        [H] Marriage in hearts
        [D] Marriage in diamonds
        [C] Marriage in clubs
       *[A] Marriage of aces
    }
form-thousand-paper = On paper
value-thousand-true = Yes
value-thousand-false = No
thousand-marriage-sign =
    { $suit ->
        [aces] A
       *[other] { $suit }
    } { $points }
thousand-taken-hint = Beside the dealer, write what the talon was worth.
thousand-golden-note = In each of the first three hands, the player after the dealer plays 120, doubled.
thousand-tricks-hint = Needed only if someone won a trick but no points.
thousand-no-trick-hint = Needed where a 0 may or may not be a bolt.
mark-barrel = Barrel
mark-barrel-try = Try { $number } of { $tries }
mark-falls = Falls: { $count }
mark-bolts = Bolts: { $count }/{ $most }
mark-bombed = Bomb used
