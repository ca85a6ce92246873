## Seating

seating-too-few-entries = A table needs at least { $needed } entries, and this round has { $entries }.
seating-too-many-entries = At most { $most } entries can be seated.
seating-rounds-out-of-range = The number of rounds must be from 1 to { $most }.
seating-past-last-round = Round { $last } was the last one.
seating-no-table-sizes = Give at least one table size.
seating-table-size-out-of-range = A table seats 2 to { $most } entries, not { $size }.
seating-table-size-repeated = The table size { $size } is listed twice.
seating-unknown-entry = There is no entry { $entry }. Entries are numbered from 0.
seating-listed-twice = Entry { $entry } is listed twice.
seating-needs-two-sides = A round robin needs tables of two entries: two players or two fixed pairs.
seating-needs-partners = A mixer needs a partnership game and single entries.
seating-everyone-has-met = Everyone has met, so the round robin is over.
seating-too-many-wishes = At most { $most } pairs can be kept apart, and as many entries fixed to tables.
seating-apart-from-itself = Entry { $entry } cannot be kept apart from itself.
seating-fixed-twice = Entry { $entry } is fixed to two different tables.
seating-no-such-table = Entry { $entry } is fixed to table { $table }, but the last table of this round is table { $tables }.
seating-table-overfull = More entries are fixed to table { $table } than it can seat.
seating-cannot-keep-apart = No seating was found that keeps entries { $entry } and { $other } apart and meets the other wishes.
seating-advance-out-of-range = The number that advances from a table must be from 1 to { $most }.
seating-places-do-not-fit = Every entry at every table needs a place.
seating-knockout-decided = The knockout has no round left to play.
