game-alouette = Алюэт

alouette-who-first = У соперников поровну взяток. Укажите, кто набрал их первым.
alouette-not-best = У игрока { $seat } нет выигрышного числа взяток.

entry-first_to_most_tricks = Раньше соперника набрано взяток: { $tricks }

option-alouette-ranking = Старшинство карт
option-alouette-tied_tricks = Спорные взятки
option-alouette-team_count = Стороне засчитываются
field-alouette-first = Кто раньше набрал взятки
value-alouette-vendee = Вандейская
value-alouette-plain = От короля до туза
value-alouette-luettes = С люэтами
value-alouette-carry = Идут взявшему следующую
value-alouette-void = Никому не достаются
value-alouette-best_player = Взятки лучшего игрока
value-alouette-sum = Взятки обоих партнёров
form-alouette-all_tied = Все взятки спорные
alouette-first-hint = Нужно, только если у соперников поровну взяток.
