game-bone-ace = Bone-ace

bone-ace-too-few-aces = A hand dealt over 31 holds two aces, so only two players can all be over.
bone-ace-stock-empty = The stock is empty.

entry-bone_paid = Paid for the bone
entry-bone_won = Won the bone
entry-best_total_paid = Paid for the game
entry-best_total_won = Won the game

option-bone-ace-bone_stake = Stake for the bone
option-bone-ace-game_stake = Stake for the game
option-bone-ace-bone_order = Upcards compare by
option-bone-ace-drawing = Drawing
field-bone-ace-bone = Best upcard
field-bone-ace-game = Best total
value-bone-ace-points = Pip value
value-bone-ace-rank = Rank
bone-ace-all-bust = All were over 31
