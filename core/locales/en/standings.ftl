## Scoring and tie-breaks

standings-sides-out-of-range = A table has 1 to { $most } sides, so there can be no points for { $sides }.
standings-wrong-number-of-points = The points for a table of { $sides } need one number for each place, but have { $given }.
standings-points-rise = The points for a table of { $sides } give a lower place more than a higher one.
standings-no-points = There are no points for a table of { $sides }, which this tournament may seat.
    .page = There are no points for a table of { $sides }, which this tournament may seat. Give a list for each size, as in 4 2 0; 6 4 2 0, or list fewer sizes under “Seats at a table”.
standings-repeated-tiebreak = The tie-break { $tiebreak } is listed twice.
    .page = The same tie-break is chosen twice.
