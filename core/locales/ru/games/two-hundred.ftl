game-two-hundred = Двести

two-hundred-passed-alone = У сдачи, в которой все спасовали, нет других полей.
two-hundred-dealer-must-bid = Если все остальные спасовали, сдающий обязан сделать заказ.
two-hundred-discards = Очки в сносе кратны 5, и здесь их не больше { $most }.
two-hundred-points-in-fives = Очки должны быть кратны 5.
two-hundred-side-sits-out = Сторона { $side } пропускает эту сдачу и не берёт очков.
two-hundred-not-defending = Сторона { $side } не играет против заказа в этой сдаче.
two-hundred-who-bid = У стороны { $side } уже 100 или больше, и её очки зависят от того, торговалась ли она. Укажите, кто из соперников торговался.
two-hundred-discard-four = Играющий должен снести четыре карты.

entry-did_not_bid = Взято { $taken }, но без участия в торговле

option-two-hundred-form = Вид игры
option-two-hundred-min_bid = Наименьший заказ
option-two-hundred-defenders_must_bid = От 100 очков соперники пишут, только если торговались
option-two-hundred-kitty = Прикуп
option-two-hundred-kitty_points = Кому идут очки сноса
option-two-hundred-hundred_for_two_hundred = Выполненный заказ 100 даёт 200
option-two-hundred-single_round_auction = Один круг торговли
option-two-hundred-dealer_must_bid = Сдающий обязан заказать
option-two-hundred-two_player_stock = Колода при игре вдвоём
field-two-hundred-also_bid = Торговавшиеся соперники
field-two-hundred-kitty_discarded = Очки в сносе
field-two-hundred-passed = Все спасовали
value-two-hundred-partners = Пара на пару
value-two-hundred-solo = Каждый за себя
value-two-hundred-three_sides = Три пары
value-two-hundred-rotating = Три пары по очереди
value-two-hundred-nobody = Никому
value-two-hundred-defenders = Соперникам
value-two-hundred-declarer = Играющему
value-two-hundred-draw = Из неё добирают
value-two-hundred-unused = Не используется
value-two-hundred-to_300 = До 300
value-two-hundred-to_500 = До 500
value-two-hundred-pot = На банк
two-hundred-also-bid-hint = Начиная со 100, защита пишет очки, только если торговалась.
