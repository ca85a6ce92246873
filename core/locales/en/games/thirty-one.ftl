game-thirty-one = Thirty-one

thirty-one-seat-is-out = { NAMED($seat, or: "Seat") } has no lives left.
thirty-one-best-and-worst = A hand is both best and worst only when all are equal.
thirty-one-too-many = Only four can be dealt 31, and after the deal the first 31 ends the hand.
thirty-one-knocker-has-31 = A seat with 31 has no turn in which to knock.
thirty-one-starting-lives = The totals are lives: none may be negative, and at least two seats must have some.
thirty-one-pile-empty = There is nothing on the pile to take.
thirty-one-due-discard = The seat has drawn from the stock, and must discard for it.
thirty-one-discard-first = Here the discard comes before the draw.
thirty-one-second-knock = Somebody has already knocked.
thirty-one-cannot-stand = A seat can stand only after a knock, and only if the options allow it.

entry-best_three_cards = Best hand
entry-worst_three_cards = Worst hand
entry-failed_knock = Knocked with the worst hand
entry-beaten_by_31 = Another player had 31

option-thirty-one-hand_value = Best hand
option-thirty-one-turn_order = Order of a turn
option-thirty-one-last_turn = After a knock
option-thirty-one-scoring = Scoring
option-thirty-one-lives = Lives
field-thirty-one-best = Best hands
field-thirty-one-worst = Worst hands
field-thirty-one-knocker = Knocker
field-thirty-one-thirty_one = Ended by 31
value-thirty-one-three_suited = Three of a suit or rank first
value-thirty-one-best_suit = Highest value
value-thirty-one-discard_first = Discard, then draw
value-thirty-one-draw_first = Draw, then discard
value-thirty-one-must_exchange = Must exchange
value-thirty-one-may_stand = May stand
value-thirty-one-wins = Wins
value-thirty-one-lives = Lives
value-thirty-one-scat = Scat
form-thirty-one-played = Hands compared
form-thirty-one-thirty_one = Someone had 31

rule-thirty-one-hand_value =
    { $value ->
        [three_suited] Three cards of one suit or one rank beat every mixed hand, whatever its value.
       *[best_suit] Hands compare by value alone: the best total in one suit, or 30½ for three of a rank.
    }
rule-thirty-one-turn_order =
    { $value ->
        [discard_first] A player chooses a discard before seeing the card from the stock.
       *[draw_first] A player draws before discarding, and may discard the card just taken from the stock. One card is turned to start the discard pile.
    }
rule-thirty-one-last_turn =
    { $value ->
        [must_exchange] After a knock, each of the others must exchange a card on their last turn.
       *[may_stand] After a knock, each of the others may exchange a card or keep their hand as it is.
    }
rule-thirty-one-scoring =
    { $value ->
        [wins] The best hand scores a point, and the most points win the match.
       *[lives] The worst hand loses a life, but a knocker loses two if worst alone and none in a tie; a 31 costs everyone without it a life instead. The last player with lives left wins.
    }
rule-thirty-one-lives =
    { $value ->
        [one] Each player starts with { $value } life.
       *[other] Each player starts with { $value } lives.
    }

# These follow "Exchange" and a card.
value-thirty-one-stock = for the top of the stock
value-thirty-one-pile = for the top of the pile
