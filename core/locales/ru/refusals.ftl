## Виды отказов

problem-malformed_json-title = Это не JSON
problem-malformed_json-about = Тело запроса не удалось прочитать как JSON.
problem-invalid_request-title = Неверный запрос
problem-invalid_request-about = Поле неизвестно, пропущено или имеет недопустимое значение. Указатель показывает, какое.
problem-invalid_options-title = Неверные настройки
problem-invalid_options-about = В игре нет такого набора или такой настройки, либо настройки несовместимы.
problem-wrong_seat_count-title = Неверное число игроков
problem-wrong_seat_count-about = С такими настройками эта игра не рассчитана на столько игроков.
problem-too_large-title = Слишком много
problem-too_large-about = Запрос превышает одно из установленных ограничений.
problem-out_of_turn-title = Недопустимый ход
problem-out_of_turn-about = Игрок сделал ход не в свою очередь.
problem-wrong_phase-title = Недопустимый ход
problem-wrong_phase-about = Такой ход не делают на этом этапе сдачи.
problem-card_not_held-title = Недопустимый ход
problem-card_not_held-about = Игрок использовал карту, которой у него нет.
problem-must_follow_suit-title = Недопустимый ход
problem-must_follow_suit-about = Игрок, у которого есть масть хода, обязан ходить в масть.
problem-must_trump-title = Недопустимый ход
problem-must_trump-about = Игрок без масти хода обязан положить козырь, если он есть.
problem-must_overtake-title = Недопустимый ход
problem-must_overtake-about = Игрок, который может перебить взятку, обязан это сделать.
problem-illegal_bid-title = Недопустимый ход
problem-illegal_bid-about = Заказ или ставка вне допустимых пределов либо недоступны этому игроку.
problem-illegal_marriage-title = Недопустимый ход
problem-illegal_marriage-about = Для марьяжа нужны обе карты, свой заход и, как правило, уже взятая взятка.
problem-illegal_card-title = Недопустимый ход
problem-illegal_card-about = Карта у игрока есть, но правила не позволяют сыграть ею сейчас.
problem-illegal_move-title = Недопустимый ход
problem-illegal_move-about = Ход нарушает правило игры. В описании сказано, какое.
problem-bad_deal-title = Неверная раздача
problem-bad_deal-about = В раздаче должны быть карты колоды, каждая по разу, и нужное число карт у каждого.
problem-incomplete_hand-title = Сдача не доиграна
problem-incomplete_hand-about = Ходы допустимы, но обрываются до конца сдачи.
problem-impossible_summary-title = Невозможный итог
problem-impossible_summary-about = Ни одна сдача в этой игре не могла так закончиться.
problem-missing_detail-title = Не хватает сведений
problem-missing_detail-about = Счёт зависит от того, что в сдаче не указано.
problem-match_finished-title = Партия окончена
problem-match_finished-about = Партия закончилась, новых сдач в ней быть не может.

## Чтение JSON

json-malformed = Это не JSON: см. строку { $line }, позицию { $column }.
json-unknown-field = Здесь нет поля «{ $field }». Есть поля: { $known }.
json-no-fields = Здесь нет поля «{ $field }».
json-unknown-value = Значения «{ $value }» нет среди допустимых: { $known }.
json-missing-field = Нужно указать поле «{ $field }».
    .page = { form-needed }
json-needs-object = Здесь нужен объект JSON с именованными полями.
json-number-out-of-range = Число { $number } выходит за допустимые пределы.
json-wrong-value = Это значение не подходит: { $why }.
