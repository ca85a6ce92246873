game-custom = Другая игра

entry-hand_points = Очки за сдачу

option-custom-sides = Число команд
option-custom-best = Какая сумма побеждает
value-custom-highest = Наибольшая
value-custom-lowest = Наименьшая
option-custom-name = Название игры
option-custom-hand_sums = Сумма очков за сдачу
option-custom-result_sum = Сумма очков за партию
custom-name = В названии игры нужна буква или цифра, а всего в нём может быть до { $most } символов в одну строку.
custom-hand-sums = Сумм может быть не больше { $count }, каждая в пределах ±{ $most }.
custom-hand-sum = В сумме выходит { $sum }, а за сдачу должно быть { $sums }.
