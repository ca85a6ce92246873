## Around every page

# This language's own name for itself.
page-language = Русский
page-skip = Перейти к содержанию
page-sections = Разделы
page-tournaments = Турниры
page-players = Игроки
page-leagues = Лиги
page-ratings = Рейтинг
page-club = Клуб
page-not-found = По этому адресу страницы нет.
page-to-start = На главную

## Names that the service gives

stock-club = Карточный клуб
stock-admin = Администратор
stock-operator = Оператор
stock-deleted-player = Удалённый игрок

## The front page

page-welcome = Клубный вечер в полном порядке
page-welcome-lead = Рассадка, записи, таблицы и лиги для карточных клубов. Каждая сдача сверяется с правилами.
page-welcome-organise = Провести турнир
page-welcome-api = API для авторов приложений
page-welcome-players = Играете сегодня? Отсканируйте код на карточке своего стола.

## Signing in

page-sign-in = Войти
page-sign-out = Выйти
page-sign-in-needed = Эта страница — для организаторов и секретарей клуба. Войдите, и она откроется.
page-private = Эта страница закрыта или её больше нет. Если вам прислали ссылку, попросите организатора открыть доступ. Если у вас есть ключ клуба, войдите, и она откроется.
page-key = Ключ
page-key-hint = Первый ключ cardroom напечатал при первом запуске. Остальные выдаёт организатор.
page-key-wrong = Это не ключ клуба, или он отозван.

## Forms

page-cross-site = Форма отправлена не с нашей страницы, поэтому ничего не изменилось. Откройте страницу и повторите.
page-form-unknown = На этой странице нет такой формы.
page-too-many-fields = Полей в форме может быть не больше { $most }.
page-field-form = «{ $text }» сюда не подходит.
page-refusal-about = { $subject }: { $why }
page-changed-meanwhile = Кто-то уже изменил это на «{ $value }». Сохраните ещё раз, чтобы заменить своим значением.
page-cleared-meanwhile = Кто-то уже очистил это поле. Сохраните ещё раз, чтобы записать своё значение.
page-save-anyway = Да, всё верно
page-not-saved = Введённое не сохранено:
page-draft = Ещё не сохранено.
page-draft-discard = Сбросить
page-not-a-number = «{ $text }» — не число.
page-number-unclear = «{ $text }» можно понять двояко. Пишите без разделителя тысяч, а дробную часть — после запятой.
page-two-numbers = «{ $text }» похоже на два числа. Напишите одно, без пробелов.
page-list-unclear = «{ $text }» можно понять двояко. Разделите числа точкой с запятой: 10; 7,5; 5.
page-not-whole = «{ $text }» — не целое число.
page-number-too-large = «{ $text }» — слишком большое число.
page-number-negative = «{ $text }» меньше нуля, а здесь так нельзя.
page-number-too-precise = В числе «{ $text }» слишком много знаков после запятой.
page-hint-list = Через запятую.
page-yes = Да
page-no = Нет
page-optional = { $label } (необязательно)
page-hand-kind = Чем кончилась сдача
page-dealer-sits-out = Сдаёт и не играет
page-of-another-kind = Это не относится к варианту «{ $kind }». Очистите поле или выберите другой исход сдачи.

## Туры и таблица

page-round-quarter_final = Четвертьфинал
page-round-semi_final = Полуфинал
page-round-final = Финал
page-round-consolation = Утешительный тур
page-round-table = { $round }, стол { $table }
page-ranked-by-knockout = Сначала решает игра на выбывание: кто прошёл дальше и кто выиграл финал. Очки разделяют только прошедших одинаково далеко, поэтому выше может стоять тот, у кого их меньше.
page-ranked-by-lowest = В этой игре выше тот, у кого меньше очков.
page-ranked-absent-last = Те, кто не играл, стоят последними при любых очках.
