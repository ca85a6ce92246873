### Карточный стол: его зоны, что требуется от игрока, и ходы словами.

# Карта, как её называют вслух, для экранного диктора. X — пятая масть в ас-насе.
card-spoken = { $rank ->
        [A] туз
        [K] король
        [Q] дама
        [J] валет
        [T] 10
       *[other] { $rank }
    } { $suit ->
        [S] пик
        [H] червей
        [D] бубен
        [C] треф
       *[X] звёзд
    }

## Названия зон

zone-hand = Рука
zone-trick = Взятка
zone-bout = Заход
zone-talon = Прикуп
zone-kitty = Прикуп
zone-aside = Отложено
zone-turned = Вскрыто
zone-drawn = Взятая карта
zone-table = Стол
zone-pile = Стопка
zone-pig = Свинка
zone-store = Запас
zone-stock = Колода
zone-packet = Своя стопка
zone-won = Взятки
zone-discards = Отбой
zone-undealt = Не роздано
zone-dice = Кости
zone-tiles = Плашки
zone-board = Поле
zone-called = Названные номера
zone-ticket = Карточка

## Клетки в гуське

square-start = Старт
square-goose = Гусь
square-bridge = Мост
square-inn = Трактир
square-well = Колодец
square-maze = Лабиринт
square-prison = Тюрьма
square-death = Смерть
square-goal = Финиш

## Чем кончилась последняя взятка или заход. У глаголов в настоящем времени нет рода

trick-won = Берёт { NAMED($seat, or: "игрок") }
trick-tied = Спорная
trick-beaten_off = Отбито: { NAMED($seat, or: "игрок") }
trick-picked_up = Забирает { NAMED($seat, or: "игрок") }

## Что требуется. Стоит после слов «Ваш ход:» или после имени с двоеточием

ask-announce = объявить ставку
ask-answer_ace = ответить на туза или пропустить ход
ask-answer_beg = отдать очко или отказать
ask-answer_offer = дать карту взамен
ask-attack = зайти
ask-bet = поставить или сбросить карты
ask-bid = заказать или спасовать
ask-call = назвать номер
ask-capture = забрать карты или сбросить свои
ask-choose_card = выбрать карту для ставки или спасовать
ask-collect_or_ride = забрать выигрыш или играть дальше
ask-cover = покрыть сыгранную карту
ask-deal = раздать заново
ask-defend = побить или взять
ask-discard = сделать снос
ask-discard_pair = сбросить пару
ask-draw = взять карту
ask-draw_or_stick = взять карту или остановиться
ask-exchange = обменять карту
ask-give = отдать карты
ask-join = играть или спасовать
ask-lead = зайти
ask-lead_or_name_trumps = назвать козырь или зайти с него
ask-name_suit = заказать масть
ask-offer = предложить карту
ask-pile = навалить карту
ask-place = положить взятую карту
ask-play = положить карту
ask-play_or_draw = положить карту или взять
ask-play_or_pass = положить карту или спасовать
ask-reshuffle = перетасовать стопку в новую колоду
ask-return_card = вернуть карту
ask-roll = бросить кости
ask-shut = закрыть плашки
ask-stake = поставить на карты
ask-stand_or_beg = принять козырь или попросить другой
ask-swap = обменять карту на вскрытую или спасовать
ask-take_penalty = взять штрафные карты
ask-take_talon = выбрать прикуп
ask-throw_in = подкинуть или сказать «бито»
ask-tribute = отдать старшего козыря
ask-turn_up = открыть карту

## Короткие подписи у имени игрока или в середине стола. За ними может идти число, масть или карты

fact-attacks = Заходит
fact-banker = Банкомёт
fact-bet = Ставка
fact-bet_lost = Проигрыш
fact-bet_won = Выигрыш
fact-bid = Заявка
fact-bone = Старшая карта
fact-caught_queen = Дама поймана
fact-contract = Заказ
fact-defends = Отбивается
fact-done = Не подкидывает
fact-doubled = Очки вдвойне
fact-folded = Карты сброшены
fact-gift = Очко от сдающего
fact-gone_out = Вне игры
fact-king = Король
fact-knocked = Стук
fact-last_called = Последний номер
fact-marriage = Марьяж
fact-most_attacks = Предел захода
fact-named = Заказана масть
fact-offers = Предлагает карту
fact-owes = Открыть карт
fact-paid = Внесено
fact-passed = Пас
fact-peasant = Мужик
fact-penalty = Взять карт
fact-picks_up = Берёт
fact-plays = Играет
fact-points = Очки
fact-pot = Банк
fact-prince = Принц
fact-set_aside = Спорные взятки
fact-shown = Показано
fact-sits_out = Не играет
fact-soldier = Солдат
fact-square = Клетка
fact-stake = Ставка
fact-talon = Прикуп
fact-tiles_left = Осталось открыто
fact-trapped = В ловушке
fact-tricks = Взятки
fact-trumps = Козырь
fact-turned = Вскрыто
fact-waits = Пропуск ходов
fact-wins = Победа

## Части хода, которые идут за его названием: «Побить 9♠ поверх 7♠». Имена не склоняются

part-blind = втёмную
part-marriage = с марьяжем
around-on = { $value } картой { $before }
part-to = игроку { $value }
part-from = у игрока { $value }
part-talon = { $value ->
        [0] первый прикуп
       *[1] второй прикуп
    }
part-turned = (вскрыто: { $value })
around-suit = { $before } и заказать { $value }
part-reason = ({ $value })
part-b = + { $value }

## Поля, которые заполняют при игре настоящими картами

dealt-hands = { NAMED($seat, or: "Игрок") }: карты
dealt-talon = Прикуп
dealt-talons = Прикуп { $first }
dealt-kitty = Прикуп
dealt-stock = Колода, сверху вниз
dealt-trump_card = Козырная карта
dealt-trump_suit = Козырь
dealt-turned = Вскрытая карта
dealt-start_card = Первая карта стопки
dealt-upcards = Открытая карта каждого игрока, по порядку мест
dealt-stores = Открытая карта каждого игрока, по порядку мест
dealt-centre = Карта в середине
dealt-table = Карты на столе
dealt-hidden = Отложенная карта
# Новая колода или ряд карточки лото.
dealt-cards = { $depth ->
        [0] Новая колода, сверху вниз
       *[other] { NAMED($seat, or: "Игрок") }: карточка { $second }, ряд { $third }
    }
dealt-card = Взятая карта
dealt-number = Названный номер
dealt-faces = Кости
dealt-a = Первая кость
dealt-b = Вторая кость

## Сдача, которую записывают без расклада. $why — целое предложение

unseen-revoke = Судя по этой карте, во взятке { $trick } сыграли не по правилам. { $why }
unseen-contradiction = Эта карта противоречит ходу { $number }. { $why }
unseen-needs = Даже без карт игроков в раскладе нужно поле «{ $field }».
unseen-takes-no = Без карт игроков в раскладе не может быть поля «{ $field }».
forced-misplaced = Принудительные ходы перечисляют по возрастанию номеров, от 1 до { $moves }.
