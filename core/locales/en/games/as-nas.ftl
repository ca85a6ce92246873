game-as-nas = Âs Nas

as-nas-paid = A seat pays a multiple of { $step }, and at most { $most }.
as-nas-winner-paid-less = { NAMED($seat, or: "Seat") } paid less than another, and so had folded.
as-nas-no-showdown = Nobody bet in both rounds, so the winner is the last one left: { NAMED($seat, or: "seat") }.
as-nas-unopposed = { NAMED($seat, or: "Seat") } cannot have bet so much: the others had all folded, which ends the hand.
as-nas-no-such-betting = No order of bets, raises and folds leaves the seats having paid these amounts.
as-nas-hand-needed = The showdown needs all five cards of { NAMED($seat, or: "seat") }.

option-as-nas-bet_size = Fixed bet
option-as-nas-two_pair = Two pairs count
option-as-nas-betting = Betting
option-as-nas-max_bet = Limit for a round
option-as-nas-pack = Pack
field-as-nas-paid = Counters bet
value-as-nas-fixed = Fixed
value-as-nas-matched = Raised and matched
value-as-nas-suited = Five suits
value-as-nas-subjects = Five subjects
value-as-nas-persian = Persian
