### The card table: its zones, what is asked of a seat, and moves in words.

# A card as it is said aloud, for a screen reader. X is the fifth suit of As Nas.
card-spoken = { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
        [T] 10
       *[other] { $rank }
    } of { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
        [C] clubs
       *[X] stars
    }

## The names of zones

zone-hand = Hand
zone-trick = Trick
zone-bout = Attack
zone-talon = Talon
zone-kitty = Kitty
# Cards that were put aside face down.
zone-aside = Put aside
zone-turned = Turned up
zone-drawn = Drawn
# The cards that lie face up in the middle.
zone-table = Table
zone-pile = Pile
# The pile that is built up in the middle, in Pig.
zone-pig = Pig
# A seat's own face-up pile, in Pig.
zone-store = Store
zone-stock = Stock
# A seat's own face-down pile.
zone-packet = Own pile
zone-won = Tricks taken
zone-discards = Discards
zone-undealt = Not dealt
zone-dice = Dice
zone-tiles = Tiles
zone-board = Board
zone-called = Numbers called
# A lotto card.
zone-ticket = Card

## The squares of the game of the goose

square-start = Start
square-goose = Goose
square-bridge = Bridge
square-inn = Inn
square-well = Well
square-maze = Maze
square-prison = Prison
square-death = Death
square-goal = Finish

## How the last trick or bout ended

trick-won = Taken by { NAMED($seat, or: "seat") }
trick-tied = Tied
trick-beaten_off = Beaten off by { NAMED($seat, or: "seat") }
trick-picked_up = Picked up by { NAMED($seat, or: "seat") }

## What is asked. Each follows "Your turn:" or a player's name and a colon

ask-announce = announce the stake
ask-answer_ace = answer the ace, or miss the turn
ask-answer_beg = give a point, or refuse
ask-answer_offer = give a card in return
ask-attack = attack
ask-bet = bet or fold
ask-bid = bid or pass
ask-call = call a number
ask-capture = capture cards, or fold
ask-choose_card = choose a card to bet on, or pass
ask-collect_or_ride = collect, or let it ride
ask-cover = cover the card just played
ask-deal = deal again
ask-defend = beat or take
ask-discard = discard
ask-discard_pair = discard a pair
ask-draw = draw a card
ask-draw_or_stick = draw or stick
ask-exchange = exchange a card
ask-give = give cards away
ask-join = play this hand, or stay out
ask-lead = lead a card
ask-lead_or_name_trumps = name trumps, or lead a trump
ask-name_suit = name a suit
ask-offer = offer a card
ask-pile = put a card on top
ask-place = place the drawn card
ask-play = play a card
ask-play_or_draw = play or draw
ask-play_or_pass = play or pass
ask-reshuffle = shuffle the pile into a new stock
ask-return_card = give a card back
ask-roll = roll the dice
ask-shut = shut tiles
ask-stake = stake on cards
ask-stand_or_beg = stand or beg
ask-swap = swap a card for the turned one, or pass
ask-take_penalty = take the penalty cards
ask-take_talon = choose a talon
ask-throw_in = throw in, or say done
ask-tribute = give the highest trump
ask-turn_up = turn up a card

## Short labels beside a player's name or in the middle of the table. A number, a suit or cards may follow

fact-attacks = Attacks
fact-banker = Banker
fact-bet = Bet
fact-bet_lost = Lost
fact-bet_won = Won
fact-bid = Bid
# The best face-up card, in Bone Ace.
fact-bone = Bone
fact-caught_queen = Queen caught
fact-contract = Contract
fact-defends = Defends
# Has no more cards to throw in.
fact-done = Done
fact-doubled = Counts double
fact-folded = Folded
# Was given a point by the dealer, in All Fours.
fact-gift = Given a point
fact-gone_out = Out
fact-king = King
fact-knocked = Knocked
fact-last_called = Last number
fact-marriage = Marriage
# The most cards that the attack may have.
fact-most_attacks = Attack limit
fact-named = Suit named
fact-offers = Offers a card
# How many more cards the seat must turn up.
fact-owes = Cards owed
fact-paid = Paid
fact-passed = Passed
fact-peasant = Peasant
fact-penalty = Cards to take
fact-picks_up = Takes
# Has joined this hand.
fact-plays = Plays
fact-points = Points
fact-pot = Pot
fact-prince = Prince
fact-set_aside = Tied tricks
fact-shown = Shown
fact-sits_out = Sits out
fact-soldier = Soldier
fact-square = Square
fact-stake = Stake
fact-talon = Talon
# The sum of the tiles that stayed open.
fact-tiles_left = Left open
fact-trapped = Trapped
fact-tricks = Tricks
fact-trumps = Trumps
fact-turned = Turned up
fact-waits = Turns to miss
fact-wins = Wins

## The parts of a move, which follow its action, as in "Give 9♠ to Anna". Any other part is its bare value

part-blind = blind
part-marriage = with a marriage
# $value is the card that is beaten, and $before the one that beats it.
around-on = { $value } with { $before }
# $value is a player's name.
part-to = to { $value }
part-from = from { $value }
part-talon = { $value ->
        [0] the first talon
       *[1] the second talon
    }
part-turned = (turned up: { $value })
around-suit = { $before } and name { $value }
part-reason = ({ $value })
part-b = + { $value }

## The blanks that a scorer fills in from a real table

dealt-hands = Cards of { NAMED($seat, or: "seat") }
dealt-talon = Talon
dealt-talons = Talon { $first }
dealt-kitty = Kitty
dealt-stock = Stock, from the top
dealt-trump_card = The card that sets trumps
dealt-trump_suit = Trumps
dealt-turned = The card turned up
dealt-start_card = The first card of the pile
dealt-upcards = Each player's face-up card, in the order of seats
dealt-stores = Each player's face-up card, in the order of seats
dealt-centre = The card in the middle
dealt-table = The cards on the table
dealt-hidden = The card put aside
# A lotto card's row, or else a new stock.
dealt-cards = { $depth ->
        [0] The new stock, from the top
       *[other] { NAMED($seat, or: "Seat") }: card { $second }, row { $third }
    }
dealt-card = The card drawn
dealt-number = The number called
dealt-faces = The dice
dealt-a = The first die
dealt-b = The second die

## A hand that is entered without its deal. $why is a whole sentence

unseen-revoke = That card shows a revoke in trick { $trick }: { $why }
unseen-contradiction = That card does not fit move { $number }: { $why }
unseen-needs = Without the hands, the deal must still have “{ $field }”.
unseen-takes-no = Without the hands, the deal takes no “{ $field }”.
forced-misplaced = The forced moves are listed by their numbers, in rising order, from 1 to { $moves }.
