## Games of beating and shedding

trump-card-not-dealers = The whole pack is dealt, so the trump card must be in the hand of the dealer, { NAMED($seat, or: "seat") }.
beat-too-weak = The { $card } does not beat the { $on } with { $trump } as trumps.
beat-unbeatable = Nothing beats the { $on }.
beat-no-such-attack = The { $on } is not an unbeaten attack card.
due-lead = The table is empty, and a card must be led.
due-defence = The defender must beat or take.
due-pile = After beating, a card must be piled on.
lead-one-rank = A lead is one or more cards of the same rank.
lead-one-suit = A lead is one or more cards of the same suit.
lead-too-long = A lead cannot have more cards than the defender holds: { $most }.
