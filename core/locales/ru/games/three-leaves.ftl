game-three-leaves = Три листика

three-leaves-due-discard = Сначала сдающий должен снести карту.

option-three-leaves-must_beat = Перебивать обязательно
field-three-leaves-winner = Выигравший
