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
import-deleted-without-id = «{ $name }» обозначает удалённого игрока, поэтому нужен id игрока из выгрузки.
import-cancels = в файле партия за столом { $table } в туре { $round } отменена, а здесь нет. Чтобы отменить её, выберите замену.
import-table-disagrees = эта строка и строка { $other } относятся к одному столу, но результат есть только в одной из них. Укажите очки всем игрокам или никому.
import-adjustment-differs = у игрока «{ $name }» уже есть поправка { $stored } с той же причиной. Чтобы исправить её, выберите замену, а чтобы добавить ещё одну, укажите другую причину.
import-seed-differs = турнир начат с другой основой жребия. Чтобы принять данные файла, выберите замену, либо очистите столбец «основа жребия».
import-seeds-disagree = основа жребия не такая, как в строке { $other }.
import-consolation-differs = столбец «утешительная партия» расходится с записанным для стола { $table } в туре { $round }. Чтобы принять данные файла, выберите замену.
import-scores-beside-tables = в туре { $round } не может быть сразу и столов, и очков без столов.
import-round-is-seated = тур { $round } здесь рассажен по столам, а в файле для него только очки. Введите их за столами, добавьте в файл столбец со столом или сначала уберите тур.
import-entry-twice = у этой заявки уже есть очки в строке { $other }.
import-score-differs = у игрока «{ $name }» в туре { $round } здесь { $stored }, а в файле — { $new }. Выберите «заменить», чтобы взять значение из файла.
import-stage-out-of-turn = тур { $round } не может быть на этапе { $stage }. Этапы идут по порядку и должны быть заданы в настройках турнира.
import-stage-differs = в туре { $round } у этой заявки здесь другой этап или другая группа.
import-groups-missing = на этапе { $stage } есть группы, а в файле не сказано, кто в какой. Добавьте строку «этап» для каждой заявки или рассадите первый тур этапа до импорта.
import-in-night = { $name }. { $why }{ $code ->
        [import_conflict] {" "}Если это другой вечер, дайте ему в файле своё название, например дату.
       *[other] {""}
    }
import-best-is-the-games = Какая сумма выигрывает, задаёт игра. Выбрать это можно только для простого листа очков.

## What deserves a look; each follows the number of the row

import-warning-unknown_id = id рядом с именем «{ $name }» здесь неизвестен, поэтому строка отнесена к игроку клуба с тем же именем.
import-warning-former_name = имя «{ $name }» отнесено к игроку «{ $now }», которого раньше так звали.
import-warning-deleted_player = это id удалённого игрока, и его результаты хранятся без имени. Чтобы создать нового игрока, сотрите id.
import-warning-table_kept = в файле партия за столом { $table } в туре { $round } ещё идёт, а здесь она уже изменилась. Она остаётся как есть.
import-warning-score_kept = «{ $name }» — новый участник с теми же очками, что у игрока «{ $other }», которого нет в файле и который остаётся. Если это один человек, переименуйте игрока до импорта.
import-warning-night_repeated = вечер «{ $name }» пропущен: у него те же очки, что и у «{ $other }».
import-warning-may_be_running_totals = числа сложены как очки, но ни одно не меньше стоящего над ним. Если это нарастающий итог, укажите это.
import-warning-counts_otherwise = в столбце «{ $title }» учтена только часть результатов, а здесь итог считается иначе. Чтобы он совпал с таблицей, укажите в настройках турнира или лиги, сколько результатов идёт в зачёт.
import-warning-status_kept = у заявки игрока «{ $name }» здесь другое состояние, и оно сохранено. Чтобы принять данные файла, выберите замену.
import-warning-lot_differs = у игрока «{ $name }» здесь не тот номер, что в файле, поэтому и жребий будет другим.
import-warning-adjustment_kept = у игрока «{ $name }» есть ещё поправка { $points }, которой нет в файле. Она остаётся.
import-warning-adjustment_reworded = строка заменяет поправку игрока «{ $name }» с причиной «{ $reason }». Чтобы добавить ещё одну, укажите в файле обе.
import-warning-places_differ = места за этим столом расходятся с очками, а решают места. Если очки исправлены, исправьте или сотрите и места.
import-warning-unlikely_total = { $why }
import-warning-other_branch = игрок «{ $name }» уже есть в другом отделении и не добавлен. Если это другой человек, укажите его членский номер или добавьте его вручную.
import-warning-details_kept = номер, год рождения или метки игрока «{ $name }» не приняты: их не удалось прочесть, год отличается от записанного или у игрока есть тёзка.
import-warning-profile_kept = у заявки игрока «{ $name }» здесь другое название, команда или участие в зачёте, и они остаются. Выберите замену, чтобы взять данные из файла.
import-warning-other_order = «{ $name }» считается игроком клуба «{ $other }»: это то же имя в другом порядке.
import-warning-near_name = «{ $name }» считается игроком клуба «{ $other }»: имя пишется почти так же.
import-warning-similar_name = «{ $name }» — новый игрок, хотя имя похоже на «{ $other }». Если это один человек, объедините их.
import-warning-answers_remembered = файл прочитан по прежним ответам клуба о таких заголовках.
import-warning-column_unread = числа в столбце { $letters } ({ $sample }) не прочитаны. Если они идут в зачёт, укажите, что в этом столбце.
import-warning-adjustment_unread = бонус или штраф { $points } игрока «{ $name }» не относится ни к одному вечеру и не учтён.
import-warning-table_unread = другая таблица, в ячейках { $range }, не прочитана.
import-warning-tables_joined = таблица в ячейках { $range } прочитана вместе с первой.
import-warning-without_tables = в туре { $round } есть дробные очки, поэтому он сохранён без столов.
import-warning-bye_score = у игрока «{ $name }» пропуск, за который в таблице дано { $points }. В туре со столами он засчитывается по настройкам турнира.
import-warning-running_totals = числа считаются нарастающим итогом: на это указывают заголовок или итоги таблицы.
import-warning-places_as_scores = в таблице только места. { $kind ->
    [lowest] Каждое сохранено как очки, и выигрывает наименьшее.
   *[other] Последнее даёт 1 очко, каждое место выше — на 1 больше.
}
import-warning-total_differs = итог игрока «{ $name }» в таблице равен { $total }, а здесь — { $sum }.
import-warning-ranks_differ = { $kind ->
    [lowest] в таблице первой идёт наименьшая сумма, а здесь выигрывает наибольшая. Проверьте игру и её настройки.
    [highest] в таблице первой идёт наибольшая сумма, а здесь выигрывает наименьшая. Проверьте игру и её настройки.
   *[other] это место в таблице не следует из очков, а здесь решают они.
}
import-warning-pair_as_player = «{ $name }» похоже на пару, но станет одним игроком: здесь играют поодиночке или стороны другого размера. Чтобы разделить их, сначала включите в игре партнёрства.
import-warning-league_counts_otherwise = эта лига даёт очки за места в каждом вечере, поэтому её таблица отличается от сумм в файле. Чтобы складывать очки, выберите «Свои очки» на странице лиги, в разделе «Ещё настройки».
import-warning-entry_removed = у игрока «{ $name }» не осталось мест в турах, и его заявка удаляется. { $heirs ->
    [0] Поправки, если они есть, удаляются вместе с ней.
   *[other] Поправки, если они есть, переходят к игроку «{ $heir }».
}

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
    [played] Сыграно
    [last_round] Последний тур
    [firsts] Первые места
    [best_result] Лучший результат
    [last_result] Последний результат
   *[lot] Жребий
}
column-tournament = Турнир { $number }
column-dropped = Не в зачёт
column-tournament-round = Турнир { $number }, тур { $round }
column-missed = Пропущено
column-attendance = За участие
column-carried = Перенесено
column-stage = Этап
column-group = Группа
column-group-rank = Место в группе
column-overall-rank = Общее место
column-entry-name = Название
column-team = Команда
column-team-score = Очки команды
column-note = Примечание
note-unranked = вне зачёта
note-unqualified = сыграно слишком мало
note-dropped = не в зачёт
note-vacancy = Свободное место
sheet-teams = Команды
column-rating = Рейтинг
column-mu = Мю
column-sigma = Сигма
column-hand = Сдача
column-dealer = Сдающий
column-entries = Записи
row-total = Итого
