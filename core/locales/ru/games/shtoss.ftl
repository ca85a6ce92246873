game-shtoss = Штосс

shtoss-due-stake = Сначала банкомёт объявляет ставку.
shtoss-due-choice = Понтёры выбирают карты.

option-shtoss-pack = Карт в колоде
option-shtoss-split = При плие понтёр теряет
option-shtoss-stakes = Ставки
field-shtoss-stake = Объявленная ставка
field-shtoss-amount = Сумма
field-shtoss-outcome = Исход
value-shtoss-bank = Всё
value-shtoss-half = Половину
value-shtoss-push = Ничего
value-shtoss-announced = Как объявлено
value-shtoss-free = Не выше объявленной
value-shtoss-won = Выигрыш
value-shtoss-lost = Проигрыш
value-shtoss-split = Плие
field-shtoss-dealer = Банкомёт
