game-fofany = Фофаны

fofany-due-discard = Сначала нужно сбросить сданные пары.
fofany-due-draw = Игроки уже тянут карты.
fofany-not-a-pair = Сбрасывают по две карты одного достоинства.
fofany-draw-from = Игрок { $seat } должен тянуть у игрока { $from }.

option-fofany-pack = Карт в колоде
