### The card table: the page on which a hand is played, recorded or watched, card by card.

play-title = Card table
play-open = Open the card table
play-watch = Watch live
play-locked-out = Open your personal link or your seat's link, or sign in.
play-link-lapsed = This link no longer works. Ask the organiser for a new one.
play-offline = No signal. Your move is kept on this phone, and sent when it is back.
play-in-play = Hand { $number } is being played at the card table.

## On the table

play-partner = Partner
play-face-down =
    { $count ->
        [one] { $count } card face down
       *[other] { $count } cards face down
    }
# Said of a tile that is shut, or of a lotto number that has been called.
play-covered = covered
play-stands-here = { $name } stands here
# $what is a phrase such as "lead a card".
play-your-turn = Your turn: { $what }
play-no-card = none of your cards can be played
play-pack = The pack
play-amount = Amount, from { $least } to { $most }
play-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
play-concede-ask = Give up this hand?
play-moves = Last moves
play-no-moves = Nobody has moved yet.
play-last-trick = Last trick
play-last-bout = Last bout
play-undo = Undo
play-taken-back = A move was taken back.
play-other-moves = Other moves…
play-new-cards = New in your hand: { $cards }
play-has-referee = This hand has a referee, who sees every card.
play-other-referee = This hand is being recorded with another code or key, so you can only watch it.

## Taps that make no move

play-no-move = No move can be made with that card now.
play-not-your-turn = It is not your turn.
play-tap-lost = A tap was not taken, since the move before was still on its way. Check the table, and tap again.
play-dead-end = No card fits what has been entered. Tap the real card to see why, or undo to a card that was wrong.
play-too-many = Choose at most { $most }. Tap one again to put it back.
play-moved-on = The table had moved on, so that was not done. Look again.

## Time limits and giving up

play-move-seconds = Seconds for a move
play-move-seconds-hint = At the card table. When they are up, the others can have a move made for the late player.
# A button. $name is the player who is out of time.
play-force = Make a move for { $name }
# A mark on a move that the service made for a player who was out of time.
play-forced = out of time
play-moved-for-you = Your time was up, so a move was made for you.
play-resign = Resign
play-resign-ask = Give up the whole match? It ends with the totals as they stand, and your side last.
# A mark beside the name of a player or a pair.
play-resigned = Resigned

## Between hands

play-hand-over = Hand { $number } is over.
play-last-hand = How hand { $number } scored
play-waiting = Waiting for the next hand.
play-not-refereed = This game is not played card by card. Its hands go on the score sheet.
play-deal = Deal hand { $number }
play-deal-ask = Deal the cards to the players' screens? The hand must then be played there, and cannot be typed in.

## Recording a hand that is played with real cards

play-record-hand = Hand { $number }, with real cards
play-record = Record the play
play-enter-deal = Enter the whole deal first
play-erase = Erase
# A button that sends the deal or the dice, once all of it has been entered.
play-complete = Done
play-without-cards = Play without real cards
play-deal-to-seats = Deal to the players' screens
play-deal-here = Deal on this screen, all cards open
play-abandon = Throw the hand away
play-abandon-ask = Throw away this hand and all its moves? It is not scored.

## At the desk

play-seat-links = Links for the seats
play-seat-links-make = Make links for the seats
play-seat-links-about = Each lets one player play from anywhere. Players who have a personal link need none.
play-guest-links-about = Each lets a guest play at the card table. The game is then not rated.
play-seat-links-secret = A link shows that player's cards, so give it to nobody else. The links are shown only this once.
play-to-paper = Put the hand back to paper
play-to-paper-ask = Throw away the moves of this hand? It must then be typed in on the score sheet, and the players cannot deal it again.
play-reseat-ask = A hand is in play. Whoever changes seats will see the cards of both, and those seats need new links. Go on?
