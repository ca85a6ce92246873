game-custom = Другая игра

entry-hand_points = Очки за сдачу

option-custom-sides = Число команд
option-custom-best = Какая сумма побеждает
value-custom-highest = Наибольшая
value-custom-lowest = Наименьшая
