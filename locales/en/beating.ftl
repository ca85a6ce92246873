## Games of beating and shedding

trump-card-not-dealers = The whole pack is dealt, so the trump card must be in the hand of the dealer, seat { $seat }.
beat-too-weak = The { $card } does not beat the { $on } with { $trump } as trumps.
beat-unbeatable = Nothing beats the { $on }.
beat-no-such-attack = The { $on } is not an unbeaten attack card.
due-lead = The table is empty, and a card must be led.
due-defence = The defender must beat or take.
