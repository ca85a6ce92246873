game-karnoeffel = Karnöffel

karnoeffel-devil-led = The { $card } is the seven of trumps, which cannot be led to the first trick.
karnoeffel-devil-played = The { $card } is the seven of trumps, which cannot be played to the first trick.
karnoeffel-stops-at-three = The hand stops when one side has three tricks, so the other has two at most.

option-karnoeffel-devil_first_trick = The seven of trumps in the first trick
option-karnoeffel-plain_winner = An ordinary card can win
option-karnoeffel-stop_at_three = Stop at three tricks
value-karnoeffel-no_lead = May not be led
value-karnoeffel-no_play = May not be played
value-karnoeffel-free = Is allowed
value-karnoeffel-led_suit = In the suit led
value-karnoeffel-any_suit = In any suit
