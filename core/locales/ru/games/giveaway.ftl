game-giveaway = Поддавки

option-giveaway-pack = Карт в каждой колоде
option-giveaway-goal = Цель
option-giveaway-counter = Туз или король при уплате перебивает требование
value-giveaway-shed = Избавиться от карт
value-giveaway-collect = Не остаться без карт
