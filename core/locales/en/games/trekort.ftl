game-trekort = Trekort

trekort-deferred-needs-play-off = Deferred bêtes are played for only in the extra hands, so the match cannot stop without them.
trekort-due-joining = Each player must first join or pass.
trekort-ace-first = { NAMED($seat, or: "Seat") } must play the ace of trumps to the first trick.
trekort-lead-trump = { NAMED($seat, or: "Seat") } holds a trump and must lead one.
trekort-lead-honour = { NAMED($seat, or: "Seat") } must lead the ace of trumps, failing that the king, and failing that the queen or jack.
trekort-face-down = A card goes face down only as the second lead, from a hand with no trumps, when three or more have joined.

entry-bete = Bête for taking no trick

option-trekort-trick_value = Counters for a trick
option-trekort-pack = Cards in the pack
option-trekort-large_table = More than five players
option-trekort-ace_first = The ace of trumps goes to the first trick
option-trekort-bete_mode = Bêtes are played for
option-trekort-ending = Bêtes left at the end
option-trekort-bete_display = Bêtes are shown as
value-trekort-next_deal = In the next deal
value-trekort-deferred = After the agreed hands
value-trekort-play_off = Are played off
value-trekort-stop = Go to nobody
value-trekort-numbers = Numbers
value-trekort-chalk = Chalk marks
trekort-passed = Passed
trekort-tricks-hint = 0 is for a player who joined and took no trick, and pays a bête. Whoever joined alone has 3.
mark-bete = Bête: { $counters }
