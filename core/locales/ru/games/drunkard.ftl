game-drunkard = Пьяница

option-drunkard-ties = Равные карты
value-drunkard-first_stands = Первая карта остаётся в силе
value-drunkard-battle = Спорят все заново
