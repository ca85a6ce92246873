## The phone at a table

phone-title = Ваш стол
phone-scan = Отсканируйте код на карточке стола или войдите.
phone-needs-script = Для этой страницы нужен JavaScript.
phone-read-only = Вы можете следить за этим столом, но не вести запись.
phone-offline = Нет связи. Продолжайте: сдачи хранятся в телефоне и уйдут, когда она появится.
phone-no-signal = Для этого нужна связь. Повторите чуть позже.
phone-no-storage = Браузер ничего не сохраняет. Не закрывайте страницу, пока не уйдут все сдачи.
phone-hand-limit =
    { $count ->
        [one] { $count } сдача
        [few] { $count } сдачи
       *[other] { $count } сдач
    }

## Entering a hand

phone-hand = Сдача { $number }
phone-kind = Чем кончилась сдача
phone-kind-played = Игра
phone-kind-conceded = Роспись
phone-kind-redeal = Пересдача
phone-kind-passed = Все пас
phone-kind-fine = Штраф
phone-dealer-sits-out = Сдаёт и не играет
phone-golden = В первых трёх сдачах игрок после сдающего играет 120, и очки удваиваются.
phone-points-and-marriages = Очки во взятках и марьяжи
phone-points-taken = Очки во взятках
phone-choose = Выберите один вариант.
phone-needed = { page-field-needed }
phone-not-allowed = Правила не допускают такого числа.
phone-wrong-sum = В сумме должно быть { $number }.
phone-trick-without-points = У кого-то взятка без очков
phone-talon = Три карты прикупа
phone-talon-size = Выберите ровно три карты.
phone-also-bid-about = Начиная со 100, защита пишет очки, только если торговалась.
phone-save = Записать сдачу
phone-saved = Сдача { $number } записана.
phone-cancel = Отмена

## Correcting and confirming

phone-correct = Исправить
phone-reason = Причина исправления (необязательно)
phone-save-correction = Сохранить исправление
phone-strike = Вычеркнуть
phone-strike-ask = Вычеркнуть эту сдачу? Она перестанет учитываться.
phone-over = Партия окончена
phone-confirm-about = Проверьте запись. После подтверждения изменить её сможет только организатор или секретарь.
phone-who-confirms = Кто подтверждает
phone-confirm = Подтвердить итог
phone-confirmed = Итог подтверждён. Спасибо за игру!

## Hands that wait on the phone

phone-waiting = Сдача { $number } ждёт отправки
phone-waiting-about = В счёте она пока не учтена.
phone-another-table = Сдача с другого стола ещё не отправлена.
phone-refused = Сдача { $number } требует внимания
phone-conflict = Кто-то записал сдачу { $number } иначе.
phone-on-sheet = В записи
phone-on-phone = В этом телефоне
phone-keep-stored = Верно в записи
phone-replace = Верно в телефоне
phone-add-next = Сыграны обе: записать как сдачу { $number }
phone-change = Изменить
phone-retry = Отправить снова
phone-discard = Удалить
phone-discard-ask = Удалить сдачу { $number } из этого телефона?
