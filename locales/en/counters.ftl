## Counters and dice

entry-staked = Put into the pot
entry-pot_won = Taken from the pot
entry-tricks_paid = Tricks taken: { $tricks }, at { $each } each
dice-wrong-count = The number of dice in this roll must be { $expected }, not { $found }.
dice-no-such-face = A die shows 1 to 6, not { $face }.
stock-not-stated = The deal must state at least the first { $needed } of the undealt cards.
