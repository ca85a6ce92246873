## Standings and rounds

public-standings = Таблица
public-parts = Таблица и туры
public-rank = №
public-player = Игрок
public-score = Счёт
public-points = Очки
public-adjusted = Поправки
public-withdrawn = Вне турнира
public-no-entries = Пока никто не записан.
public-not-begun = Ещё не начался
public-table = Стол { $number }
public-byes = Пропускают тур
public-playing = Идёт игра
public-unconfirmed = Ждёт подтверждения
public-finished = Игра окончена
public-tournament-finished = Турнир завершён
public-cancelled = Партия отменена
public-kind-place = { $place }-е место
public-kind-bye = свободный тур
public-kind-walkover = победа без игры
public-kind-forfeit = тех. поражение
public-kind-missed = пропуск
public-kind-open = идёт игра
public-kind-cancelled = отменена
public-final-about = Здесь учтены только законченные партии.
public-live-about = Идущие партии учтены по текущему счёту.
public-show-live = Учесть и идущие
public-show-final = Учесть только законченные
public-hall = Экран для зала
public-pages = Страницы
public-previous = Назад
public-next = Дальше

## A match

public-sheet = Запись
public-hand-column = №
public-seats = По порядку мест
public-winner = Победа
public-course = Ход партии
public-course-chart = Счёт после каждой сдачи, как в записи
public-no-hands = Сдач пока нет.
public-totals-only = Записан только итог.
public-result-differs = Записанный итог расходится со сдачами. В зачёт идёт итог.
public-struck = Вычеркнута
public-past-the-end = Сыграна после конца партии и не учтена
public-keep-score = Вести запись
public-replay = Разбор сдачи

## Leagues, ratings and players

public-league = Лига
public-league-empty = Таблица появится, когда закончится первый турнир лиги.
public-league-nobody = В этой таблице пока никого нет.
public-night = Этап { $number }
public-embed = Разместить таблицу на своём сайте
public-embed-about = Скопируйте этот код на свою страницу.
public-games = Игры
public-rating = Рейтинг
public-skill = Сила
public-rating-about = Рейтинг — это оценка силы за вычетом трёх её погрешностей, поэтому с каждой партией он точнее.
public-no-ratings = Рейтинг появится после первой законченной партии.
public-no-matches = Законченных партий пока нет.
public-matches = Партии
public-wins = Победы
public-club-rank = Место в клубе
public-contracts = Сыграно заказов
public-places = Места
public-recent = Рейтинг после последних партий
public-rating-chart = Рейтинг от партии к партии

## The hall screen

hall-tables = Кто где сидит
hall-players = Участники
hall-live = Текущая таблица
hall-final = Итоговая таблица
hall-code = QR-код со ссылкой на таблицу
hall-time-left = Осталось времени
hall-time-played = Прошло времени
hall-time-up = Время вышло
hall-playing =
    { $count ->
        [0] Все столы доиграли
        [one] Играет { $count } стол
        [few] Играют { $count } стола
       *[other] Играют { $count } столов
    }
hall-hands =
    { $count ->
        [0] { "" }
        [one] { $count } сдача
        [few] { $count } сдачи
       *[other] { $count } сдач
    }
hall-stale = Нет связи. Данные могли устареть.
hall-pause = Не листать
hall-full-screen = Во весь экран
hall-details = Подробнее

## A replay

replay-title = Сдача { $number }
replay-steps = Назад и вперёд
replay-contents = Ход сдачи
replay-deal = Раздача
replay-no-deal = Расклад не записан, поэтому у каждого показаны те карты, которые были потом в ходу.
replay-trick = Взятка { $number }
replay-bout = Заход { $number }
replay-move = Ход { $number }
replay-moves = Ходы { $first }–{ $last }

## Лист с правилами клуба

public-house-rules = Правила клуба
rules-sheet-limits = Продолжительность партии
rules-sheet-hands =
    { $hands ->
        [one] В любом случае партия длится не больше { $hands } сдачи.
       *[many] В любом случае партия длится не больше { $hands } сдач.
    }
rules-sheet-at-size = Стол на { $seats }: { $sentence }
rules-sheet-in-stage = { $stage }: { $sentence }
rules-sheet-minutes =
    { $minutes ->
        [one] Тур длится { $minutes } минуту.
        [few] Тур длится { $minutes } минуты.
       *[many] Тур длится { $minutes } минут.
    }
rules-sheet-move-seconds =
    { $seconds ->
        [one] За карточным столом на ход даётся { $seconds } секунда.
        [few] За карточным столом на ход даётся { $seconds } секунды.
       *[many] За карточным столом на ход даётся { $seconds } секунд.
    }
rules-sheet-own = За этим столом играют по своим правилам, которые отличаются от турнирных.
