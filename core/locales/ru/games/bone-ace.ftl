game-bone-ace = Бон-эйс

bone-ace-too-few-aces = Для перебора со сдачи нужны два туза, поэтому у всех он бывает только при игре вдвоём.
bone-ace-stock-empty = Колода кончилась.

entry-bone_paid = Уплачено за старшую открытую карту
entry-bone_won = Старшая открытая карта
entry-best_total_paid = Уплачено за лучшую сумму
entry-best_total_won = Лучшая сумма

option-bone-ace-bone_stake = Ставка на открытую карту
option-bone-ace-game_stake = Ставка на сумму
option-bone-ace-bone_order = Открытые карты сравнивают
option-bone-ace-drawing = Добор
field-bone-ace-bone = Старшая открытая карта
field-bone-ace-game = Лучшая сумма
value-bone-ace-points = По очкам
value-bone-ace-rank = По старшинству
bone-ace-all-bust = У всех перебор
