## Why a row cannot be imported; each follows the number of the row

import-namesakes = в клубе несколько игроков с именем «{ $name }». Сначала заявите нужного, переименуйте одного из них или добавьте столбец «id игрока».
import-id-of-another = рядом с именем «{ $name }» стоит id игрока «{ $owner }». Исправьте имя или сотрите id.
import-id-missing = у игрока «{ $name }» в других строках есть id, а здесь нет. Впишите его.
import-differs = результат игрока «{ $name }» за столом { $table } в туре { $round } отличается от записанного. Чтобы принять данные файла, выберите замену.
import-cancelled = партия за столом { $table } в туре { $round } отменена. Чтобы всё же засчитать её, выберите замену.
import-other-players = за столом { $table } в туре { $round } сидят другие игроки. Чтобы принять данные файла, выберите замену.
import-hands-of-others = за столом { $table } в туре { $round } записаны сдачи других игроков. Дайте столу в файле другой номер.
import-seated-elsewhere = у этого игрока уже есть место в туре, за столом { $table }.
import-partners-differ = у партнёров один результат, а этот отличается от строки { $other }. Если они не партнёры, добавьте столбец «место за столом».
import-places = если место указано в одной строке стола, оно нужно в каждой, от 1 до { $sides }.

## Exported tables

sheet-standings = Таблица
sheet-ratings = Рейтинг
sheet-match = Запись
column-rank = Место
column-player = Игрок
column-score = Очки
column-played = Сыграно
column-round = Тур { $number }
column-adjustments = Поправки
column-tiebreak = { $name ->
    [wins] Победы
    [total] Сумма
    [place_points] Очки за места
    [difference] Разница
    [head_to_head] Личные встречи
    [buchholz] Бухгольц
    [buchholz_cut1] Усечённый Бухгольц
    [sonneborn_berger] Бергер
    [best_match] Лучшая партия
   *[lot] Жребий
}
column-tournament = Турнир { $number }
column-rating = Рейтинг
column-mu = Мю
column-sigma = Сигма
column-hand = Сдача
column-dealer = Сдающий
column-entries = Записи
row-total = Итого
