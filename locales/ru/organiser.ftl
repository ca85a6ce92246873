## What a form did

done-saved = Сохранено
done-repeated = Это уже было сделано и не повторялось
done-unchanged = Менять было нечего
done-deleted = Удалено
done-entered = Участники записаны
done-seated = Тур рассажен
done-finished = Турнир завершён
done-revoked = Отозвано
done-merged = Игроки объединены
done-imported = Импортировано
done-copied = Следующий вечер готов

## Words that many pages use

desk-save = Сохранить
desk-add = Добавить
desk-change = Изменить
desk-remove = Убрать
desk-delete = Удалить
desk-delete-for-good = Удалить навсегда
desk-name = Имя
desk-title = Название
desk-player = Игрок
desk-points = Очки
desk-total = Итог
desk-place = Место
desk-seat = Место
desk-reason = Причина
desk-reason-optional = Причина (необязательно)
desk-round-word = Тур
desk-table-word = Стол
desk-hand-word = Сдача
desk-round = Тур { $number }
desk-round-of = Тур { $number } из { $rounds }
desk-table = Стол { $number }
desk-hand = Сдача { $number }
desk-seat-number = Место { $number }
desk-round-table = Тур { $round }, стол { $table }
desk-bye = без игры
desk-at-line = Строка { $line }: { $why }
desk-at-table = Стол { $number }: { $why }

## Tournaments

desk-new-tournament = Новый турнир
desk-no-tournaments = Сейчас турниров нет.
desk-past = Завершённые
desk-tournament-finished = Завершён
desk-not-begun = Не начат
desk-tabs = Этот турнир
desk-entries = Участники
desk-tables = Столы
desk-standings = Таблица
desk-print = Печать
desk-files = Файлы
desk-settings = Настройки
desk-hall = Экран для зала
desk-public-page = Страница для игроков
desk-choose-game = Во что играем?
desk-other-game = Другая игра
desk-format = Формат
desk-format-club_night = Клубный вечер
desk-format-best_of = Лучшие 3 из 4
desk-format-final_table = Туры и финальный стол
desk-format-groups = Группы и плей-офф
desk-format-cup = Кубок на выбывание
desk-format-teams = Командный вечер
desk-format-scores_only = Только очки
desk-play-off = Плей-офф
desk-plan = Как всё пройдёт:
desk-plan-cannot = с такими настройками пока не получится. { $why }
desk-plan-again = Обновить описание
desk-game-seats =
    { $spread ->
        [0] За столом: { $most }
       *[other] За столом: { $least }–{ $most }
    }
desk-preset = Набор правил
desk-preset-usual = Обычные правила
desk-create = Создать турнир

## Settings

desk-evening = Вечер
desk-rounds = Туры
desk-rounds-hint = Оставьте пустым, если решите по ходу.
desk-hand-limit = Сдач в туре
desk-hand-limit-hint = Пусто — партия играется до конца.
desk-minutes = Минут на тур
desk-minutes-hint = Для часов на экране в зале.
desk-date = Дата
desk-date-hint = Пусто — день первого тура.
desk-date-form = Запишите дату в виде 2026-01-31.
desk-public = Открытый турнир
desk-public-hint = Имена, рассадку и результаты видит любой, у кого есть ссылка.
desk-confirm-results = Подтверждать результаты
desk-confirm-results-hint = Результат с телефона идёт в зачёт, когда его подтвердите вы или второй игрок.
desk-house-rules = Правила клуба
desk-house-rules-about = Если их изменить, все партии турнира будут пересчитаны.
desk-seating = Рассадка
desk-pairing = Система
desk-pairing-rotation = Ротация: новые соперники
desk-pairing-swiss = Швейцарская
desk-pairing-round_robin = Круговая
desk-pairing-mixer = Со сменой партнёров
desk-pairing-knockout = На выбывание
desk-pairing-by_rank = По местам: лидеры вместе
desk-table-sizes = Мест за столом
desk-table-sizes-hint = В порядке предпочтения, из { $sizes }. Пусто — как обычно.
desk-top = Участников плей-офф
desk-top-hint = Столько лучших играют на выбывание после последнего тура.
desk-advance = Проходят с каждого стола
desk-advance-hint = В игре на выбывание. Пусто — половина.
desk-ranking = Зачёт
desk-scoring = Партия приносит
desk-scoring-total = Набранные очки
desk-scoring-place = Баллы за место
desk-scoring-wins = 1 за победу
desk-place-points = Баллы за места
desk-place-points-hint = Список для каждого размера стола: 4 2 0; 6 4 2 0. Пусто — поровну от 6 до 0.
desk-place-points-twice = Два списка относятся к одному размеру стола.
desk-place-points-unused = Они учитываются, только если в поле «{ desk-scoring }» выбрано «{ desk-scoring-place }». Выберите это или очистите поле.
desk-bye-score = За тур без игры
desk-bye-score-hint = Пусто — средний результат игрока или победа.
desk-tiebreaks = Дополнительные показатели, по порядку
desk-tiebreak-wins = Победы
desk-tiebreak-total = Сумма
desk-tiebreak-place_points = Баллы за места
desk-tiebreak-difference = Разница
desk-tiebreak-head_to_head = Личные встречи
desk-tiebreak-buchholz = Бухгольц
desk-tiebreak-buchholz_cut1 = Усечённый Бухгольц
desk-tiebreak-sonneborn_berger = Бергер
desk-tiebreak-best_match = Лучшая партия
desk-tiebreak-lot = Жребий
desk-tiebreak-played = Сыграно партий
desk-tiebreak-last_round = Последний тур
desk-more-settings = Ещё настройки: зачёт туров, группы, этапы, команды
desk-counting = Что идёт в зачёт
desk-counting-about = Оставьте пустым, чтобы складывать все туры.
desk-count-rounds = Из туров участника
desk-count-members = Из игроков команды
desk-count-results = Из результатов игрока
desk-count-best = Считать лучших
desk-count-drop-worst = Отбросить худших
desk-count-drop-best = Отбросить лучших
desk-count-by = Брать
desk-count-sum = Сумму
desk-count-mean = Среднее
desk-count-minimum = Сыграно не меньше
desk-first-stage = Группы и этапы
desk-groups = Число групп
desk-groups-hint = У каждой своя рассадка и своя таблица.
desk-legs = Число кругов
desk-legs-hint = Сколько раз все встречаются в круговой системе.
desk-third-place = Матч за третье место
desk-third-place-hint = В игре на выбывание, где за столом две стороны.
desk-seeding = Посев
desk-seeding-hint = Для групп, швейцарской системы и игры на выбывание.
desk-seeding-lot = По жребию
desk-seeding-entry = По записи
desk-seeding-rating = По рейтингу
desk-seeding-league = По лиге
desk-seeding-which = Лига для посева
desk-add-stage = Добавить этап
desk-remove-stage = Убрать последний этап
desk-as-first-stage = Как на первом этапе
desk-blank-inherited = Пусто — как на первом этапе.
desk-per-group = Проходят из каждой группы
desk-per-group-hint = Предыдущего этапа.
desk-stage-top = Проходят всего
desk-stage-top-hint = Добираются следующие по порядку. Если оба поля пусты, проходят все.
desk-stage-rounds-hint = Для круговой системы и игры на выбывание не нужно.
desk-carry = Перенести очки
desk-carry-hint = Иначе все начинают с нуля.
desk-stage-more = Столы, зачёт и показатели этого этапа
desk-stage-tiebreaks = Показатели, если не как на первом этапе
desk-teams-about = Название команды указывают, записывая её игроков.
desk-teams-ranked = Командный зачёт
desk-teams-apart = Рассаживать игроков команды врозь
desk-categories = Категории
desk-categories-about = Например, юниоры, у которых есть и свой зачёт. Год рождения и метки задают в разделе игроков.
desk-category = Категория { $number }
desk-born-from = Год рождения от
desk-born-to = Год рождения до
desk-tag = С меткой
desk-other-settings = Прочие настройки
desk-without-tables = Очки без столов
desk-without-tables-hint = Если места тянут по жребию. Вводятся только очки.
desk-unrated = Не учитывать в рейтинге
desk-hand-limits = Сдач по размеру стола
desk-hand-limits-hint = Число мест и сдач, например 3: 12; 4: 16.
desk-hand-limits-form = Укажите каждый размер стола один раз, с числом сдач: 3: 12; 4: 16.
desk-copy = Следующий вечер
desk-copy-about = Новый турнир с сохранёнными настройками этого и в тех же лигах.
desk-copy-name = Его название
desk-copy-date = Его дата
desk-copy-entries = С теми же участниками
desk-copy-entries-hint = Они ожидаются, пока вы их не отметите.
desk-copy-do = Создать следующий вечер
desk-ending = Завершение
desk-finish = Завершить турнир
desk-finish-about = Завершённый турнир идёт в зачёт лиг, а карточки его столов перестают работать.
desk-finish-ask = Завершить турнир? Карточки столов перестанут работать.
desk-reopen-tournament = Возобновить турнир
desk-delete-tournament = Удалить турнир
desk-delete-tournament-name = Введите его название
desk-delete-tournament-hint = С ним удалятся все участники, результаты и сдачи. Отменить это нельзя.
desk-delete-tournament-wrong = Турнир называется иначе.

## Entries

desk-here-count = На месте { $here } из { $all }
desk-no-entries = Пока никто не записан.
desk-all-here = Отметить всех
desk-to-tables = К столам
desk-status = Статус
desk-status-active = На месте
desk-status-away = Ожидается
desk-status-withdrawn = Вне турнира
desk-check-in = Отметить
desk-withdraw = Снять
desk-come-back = Вернуть
desk-add-entries = Записать игроков
desk-names = Имена, по одному в строке
desk-names-hint = Игроки клуба узнаются по имени. Пару пишите так: Анна + Борис.
desk-already-here = Они уже на месте
desk-enter = Проверить список
desk-no-names = Здесь не нашлось ни одного имени.
desk-too-many-names = За один раз можно вставить не больше { $most } имён.
desk-understood = Вот кто будет записан
desk-line-skipped = Пропущено в строке { $line }, это не имя: { $text }
desk-without-partner = Без пары
desk-name-known = Этот игрок уже есть в клубе.
desk-name-shared = В клубе несколько игроков с таким именем.
desk-name-similar = В клубе есть игрок с похожим именем.
desk-name-repeated = Это имя в списке повторяется.
desk-same-person = Тот же человек
desk-another-person = Другой человек: добавить нового игрока
desk-say-who = Укажите, кто имеется в виду.
desk-entered-already = Уже в списке
desk-will-change-team = Перейдёт в команду «{ $team }»
desk-will-check-in = Будет отмечен приход
desk-will-come-back = Снова будет ожидаться
desk-enter-these = Записать
desk-from-club = Из списка клуба
desk-enter-ticked = Записать отмеченных
desk-none-ticked = Отметьте хотя бы одного игрока.
desk-entry-about = Уже рассаженные туры не меняются.
desk-sits-out = Пропускает туры
desk-sits-out-hint = Например: 2, 3. За пропуск очки не даются.
desk-apart = Не сажать вместе с
desk-fixed-table = Всегда за столом
desk-fixed-table-hint = Для тех, кому трудно пересаживаться.
desk-plays-for-entry = Кто играет дальше
desk-entry-name = Своё название
desk-entry-name-hint = Если у пары оно есть.
desk-unranked = Только дополняет стол
desk-unranked-hint = Стоит последним, не проходит дальше и не получает баллов лиги.
desk-team-hint = Записывайте по одной команде.
desk-no-team = Без команды
desk-remove-entry = Запись по ошибке
desk-remove-entry-about = Убрать можно только того, кто не попал ни в один тур. Остальных снимают, и их результаты остаются.
desk-remove-entry-ask = Убрать этого участника?

## Tables

desk-no-rounds = Туров ещё не было. Участников на месте: { $here }.
desk-seat-round = Рассадить тур { $number }
desk-seat-final = Рассадить финал
desk-seat-semi-final = Рассадить полуфинал
desk-seat-quarter-final = Рассадить четвертьфинал
desk-seat-knockout = Начать игру на выбывание
desk-seat-the-best = { $round }: лучшие { $top }
desk-begin-stage = Начать этап «{ $stage }»
desk-type-scores = Ввести очки тура { $number }
desk-scores-of = { $round }: очки
desk-scores-about = Клавиша ввода переводит к следующему имени. У кого пусто, тот пропустил тур.
desk-save-scores = Сохранить очки
desk-correct-scores = Исправить очки
desk-round-without-tables = В этом туре записаны только очки, без столов.
desk-blank-scores-ask = Нет очков, а значит, пропустили тур: { $names }. Всё верно?
desk-remove-scores-ask = Убрать этот тур со всеми его очками?
desk-who-is-in = Кто играет на этапе «{ $stage }»
desk-who-is-in-about = Заполнено по регламенту. У кого пусто, тот в этапе не участвует.
desk-tied = Равны по всем показателям, а пройти могут не все: { $names }. Выберите из них.
desk-cut-changed = Таблица или состав успели измениться. Проверьте ещё раз, кто участвует в этапе.
desk-level = Равенство
desk-begin-with-these = Начать с этим составом
desk-to-latest-round = К последнему туру
desk-seat-otherwise = Другая рассадка
desk-seat-early-ask = Не все столы закончили. Всё равно рассадить следующий тур?
desk-change-round = Изменить этот тур
desk-still-playing =
    { $count ->
        [0] Все столы закончили.
        [1] Ждём стол { $tables }.
       *[other] Ждём столы { $tables }.
    }
desk-jump = К столу ( / )
desk-earlier-round-open = В туре { $number } ещё есть стол без результата.
desk-jump-closed = Стол с таким номером сейчас не играет. Чтобы исправить результат, откройте запись партии.
desk-knockout-tie = Ничья. Её решат прежние результаты, если не указать места в записи партии.
desk-playing =
    { $hands ->
        [0] Играют
        [one] Играют · { $hands } сдача
        [few] Играют · { $hands } сдачи
       *[other] Играют · { $hands } сдач
    }
desk-finished = Закончили
desk-unconfirmed = Ждёт подтверждения
desk-cancelled = Отменена
desk-total-of = Итог: { $name }
desk-save-totals = Записать итог
desk-sheet = Запись партии
desk-confirm = Подтвердить
desk-changed-meanwhile = Результат успел измениться. Посмотрите ещё раз.
desk-byes = Без игры
desk-waiting-for-seat = Ждут места
desk-sitting-out = Пропускают этот тур
desk-unlikely-ask = { $why } Всё верно?
desk-advancement = Изменение сохранено, и состав тура { $round } теперь другой. Должны в нём играть: { $missing }. Не должны: { $extra }.
desk-advancement-standing = Состав тура { $round } расходится с результатами. Должны в нём играть: { $missing }. Не должны: { $extra }.
desk-advancement-begun = Этот тур уже начался и остаётся как есть.

## Changing a round

desk-seat-again = Рассадить тур заново
desk-by-pairing = По системе
desk-pairing-hint = Пусто — как в настройках турнира.
desk-pairing-again-hint = Пусто — как было в этом туре.
desk-consolation = Утешительная партия, за места ниже
desk-seed = Номер жребия
desk-seed-hint = Другое число даёт другую рассадку.
desk-by-hand = Вручную
desk-by-hand-about = Укажите каждому стол и, если важно, место. Кто остался без стола, получает тур без игры.
desk-seat-as-typed = Рассадить, как указано
desk-draw-again = Рассадить по-другому
desk-table-gap = Столы нумеруются подряд, а за столом { $number } никого нет.
desk-seat-taken = На каждом месте от 1 до { $most } сидит один игрок.
desk-swap = Поменять игроков местами
desk-swap-about = Между столами, которые не начали, или с тем, кто остался без игры.
desk-swap-with = Меняется с
desk-swap-do = Поменять
desk-substitute = Замена
desk-substitute-about = Очки идут участнику, а рейтинг — тому, кто играл.
desk-in-place-of = Вместо кого
desk-substitute-who = Кто играет
desk-substitute-hint = Новичка сначала добавьте в разделе «Игроки».
desk-substitute-do = Заменить
desk-substitute-word = замена
desk-substitutes-go = В этом туре есть замены. При новой рассадке их места вернутся заявленным игрокам.
desk-one-table = Один стол
desk-one-table-about = Добавьте стол для опоздавших или измените тот, который не начал.
desk-new-table = { $number }, новый
desk-seat-table = Посадить за стол
desk-whole-round = Весь тур
desk-whole-round-about = Пока в нём ничего не записано. Карточки его столов перестанут работать.
desk-remove-round = Убрать тур
desk-remove-round-ask = Убрать этот тур?

## A match

desk-all-tables = Все столы
desk-chart-and-replay = График и повтор
desk-correct = Исправить
desk-struck = Вычеркнута
desk-past-the-end = После конца партии, не считается
desk-disagreement = Сданный результат расходится со сдачами. В зачёт идёт результат.
desk-record = Записать
desk-correct-about = Следующие сдачи, таблица и рейтинг будут пересчитаны.
desk-replaces-record = Эта сдача записана по ходам. Исправление заменит запись этим итогом.
desk-save-correction = Сохранить исправление
desk-strike = Вычеркнуть
desk-restore = Вернуть
desk-strike-about = Вычеркнутая сдача сохраняет номер, не считается, и её можно вернуть.
desk-result = Результат
desk-result-about = С бумажного бланка; он важнее сдач. Места нужны, только если их не видно по очкам.
desk-forfeit = Неявка
desk-places-differ = Места расходятся с очками, а решают места. Если очки исправлены, исправьте или сотрите и места.
desk-save-result = Сохранить результат
desk-clear-result = Стереть результат
desk-wrong-seats = Перепутаны места
desk-wrong-seats-about = Укажите, кто где сидит на самом деле. Сдачи остаются за местами.
desk-written-as = Место { $number }, в записи — { $name }
desk-put-right = Исправить места
desk-decisions = Партия
desk-end-match = Закончить как есть
desk-end-match-about = Если вышло время.
desk-reopen-match = Возобновить
desk-reopen-match-about = Отменяет досрочное окончание или отмену.
desk-cancel-match = Отменить партию
desk-cancel-match-about = Сдачи сохранятся, но в зачёт не пойдут.
desk-revoke-cards = Отозвать карточки стола
desk-revoke-cards-about = Если код попал не в те руки. Потом напечатайте новую карточку.
desk-history = История
desk-history-hand_recorded = записана
desk-history-hand_corrected = исправлена
desk-history-hand_abandoned = отменена во время розыгрыша
desk-history-hand_struck = вычеркнута
desk-history-result_posted = Сдан результат
desk-history-result_cleared = Результат стёрт
desk-history-confirmed = Результат подтверждён
desk-history-finished = Закончена досрочно
desk-history-reopened = Возобновлена
desk-history-cancelled = Отменена
desk-history-players_changed = Изменены игроки
desk-history-rescored = Пересчитано администратором
desk-history-rules_changed = Изменены правила

## Standings

desk-note-forfeit = неявка
desk-note-missed = пропуск
desk-note-open = играет
desk-note-cancelled = отменена
desk-adjustments = Штрафы и премии
desk-adjustments-about = Очки прибавляются как есть: штраф пишется с минусом, если только не побеждает меньшая сумма.
desk-give = Назначить
desk-last-stage-reached = Последний, до которого дошёл
desk-take-back = Отменить

## Print

desk-print-no-round = Рассадите тур, чтобы напечатать рассадку, карточки и бланки.
desk-print-seating = Рассадка по именам
desk-print-seating-about = На дверь: все по алфавиту, со столом и местом.
desk-print-cards = Карточки столов
desk-print-cards-about = По QR-коду стол ведёт запись с телефона. Прежние карточки продолжают работать.
desk-print-slips = Бланки
desk-print-slips-about = Пустой бланк для каждого стола, с именами игроков.
desk-print-standings-about = Со всеми турами и дополнительными показателями.
desk-open-sheet = Открыть
desk-make-cards = Сделать карточки
desk-all-printouts = Все документы
desk-print-now = Печатать
desk-unreachable = Телефоны не откроют эти коды: адрес { $origin } известен только этому компьютеру. Чтобы пустить их, запустите cardroom так:
desk-unreachable-then = Затем откройте эту страницу по адресу компьютера в сети Wi-Fi зала и сделайте карточки там.
desk-seating-of = { $round }: кто где сидит
desk-card-scan = Отсканируйте, чтобы вести запись
desk-card-link = Страница стола { $number }
desk-signature = Подпись
desk-final-standings = Итоговая таблица
desk-standings-so-far = Промежуточная таблица

## Players

desk-find = Найти
desk-search = Поиск среди игроков клуба
desk-search-more = Показаны только первые { $most }. Введите часть имени, чтобы найти остальных.
desk-namesake-note = № { $number } с этим именем, { $particulars }
desk-particulars = в клубе с { $added }, партий: { $matches }
desk-particulars-entered = { desk-particulars }, последний турнир — «{ $tournament }»
desk-namesake-ask = В клубе уже есть { $other }. Это другой человек?
desk-more = Дальше
desk-no-players = Игроков не найдено.
desk-new-player = Новый игрок
desk-import-players = Загрузить из файла
desk-added-on = В клубе с
desk-player-page = Результаты и рейтинг
desk-rename = Имя и данные
desk-born = Год рождения
desk-born-hint = Для категорий вроде юниоров. Виден только клубу.
desk-tags = Метки
desk-tags-hint = Для категорий, через запятую: женщины, ветераны.
desk-merge = Записан дважды
desk-aliases = Другие написания в файлах
desk-merge-about = Турниры и результаты дубликата получит { $name }, а дубликат будет удалён. Его написание импорт по-прежнему узнает.
desk-duplicate = Дубликат
desk-merge-do = Объединить
desk-merge-ask = Игрок { $duplicate } будет объединён с игроком { $kept }. Отменить это нельзя. Это один человек?
desk-delete-player-about = Имя исчезнет отовсюду, как и причины штрафов игрока. Результаты останутся, чтобы не изменились таблицы других игроков.
desk-delete-player-ask = Удалить игрока? Отменить это нельзя.

## The club and its keys

desk-public-ratings = Рейтинг виден всем
desk-keys = Ключи
desk-keys-about = Зритель только смотрит, секретарь ещё и записывает сдачи и результаты, организатор может всё.
desk-role = Роль
desk-role-viewer = Зритель
desk-role-scorer = Секретарь
desk-role-organiser = Организатор
desk-own-key = вы вошли с ним
desk-key-for = Для кого
desk-make-key = Создать ключ
desk-key-once = Скопируйте ключ сейчас. Больше он показан не будет.
desk-key-copied = Ключ скопирован
desk-revoke = Отозвать
desk-revoke-ask = Отозвать ключ «{ $name }»? Он сразу перестанет работать.

## Leagues

desk-no-leagues = Лиг пока нет. Лига суммирует несколько турниров по любым играм.
desk-new-league = Новая лига
desk-create-league = Создать лигу
desk-league-manage = Турниры и настройки
desk-league-points = Баллы за места
desk-league-points-hint = Например, 10; 7,5; 5. Если пусто — 1 и ещё по 1 за каждого обойдённого.
desk-league-best = Результатов в зачёт
desk-league-best-hint = Столько лучших у каждого игрока. Пусто — все.
desk-more-league-settings = Ещё настройки: зачёт, веса, показатели, категории
desk-league-value = Турнир даёт
desk-value-points = Баллы по месту
desk-value-score = Свои очки
desk-value-rank = Место: меньше — лучше
desk-value-rounds = Результат за каждый тур
desk-league-absent = Пропуск турнира считается за
desk-league-absent-hint = Пусто — не считается, а в сумме, где побеждает меньшее, идёт худший результат вечера.
desk-league-attendance = За участие
desk-league-attendance-hint = За каждый сыгранный турнир, сверх зачёта.
desk-league-weight = Вес
desk-league-own-points = Свои баллы за места
desk-season-wins = Победы
desk-season-total = Сумма
desk-season-firsts = Первые места
desk-season-played = Сыграно турниров
desk-season-best_result = Лучший результат
desk-season-last_result = Последний результат
desk-league-public = Открытая лига
desk-league-public-hint = Имена, места и баллы видит любой, у кого есть ссылка.
desk-league-tournaments-about = Отметьте турниры лиги. Каждый идёт в зачёт после завершения.
desk-delete-league-about = Её турниры останутся.
desk-delete-league-ask = Удалить эту лигу?

## Files

desk-export = Скачать
desk-export-standings = Скачать таблицу
desk-export-results = Скачать результаты
desk-export-results-about = Результаты всех столов в том виде, который читает импорт.
desk-as-xlsx = Excel
desk-as-csv = CSV
desk-as-semicolon-csv = CSV через ;
desk-import-results = Загрузить результаты
desk-import-results-about = Таблица, которую вы ведёте: строка на каждый результат или стол, столбец на каждый тур или игрока либо только итоги. Недостающие игроки, туры и столы будут созданы.
desk-import-season = Импорт сезона
desk-import-season-about = Таблица, где каждому вечеру отведён столбец или строка. Каждый вечер станет турниром этой лиги.
desk-import-players-about = Таблица со столбцом имён или список по одному имени в строке. Те, кто уже есть в клубе, не меняются.
desk-file = Таблица: CSV, XLSX, XLS или ODS
desk-file-needed = Выберите файл.
desk-file-kept = Отправленный файл сохранён. Выбирайте другой, только чтобы заменить его.
desk-replace = Заменить результаты и штрафы, которые расходятся с файлом
desk-file-unclear = Если файл читается неверно
desk-preview = Предпросмотр
desk-preview-about = Пока ничего не сохранено. Если столбец понят неверно, выберите, что в нём. Читаются только отмеченные строки.
desk-preview-again = Импорт не выполнен, потому что вы изменили выбор. Сначала посмотрите на новый результат.
desk-read-again = Прочитать заново
desk-the-sheet = Таблица
desk-sheet-row = Строка
desk-sheet-column = Столбец { $letters }
desk-as-found = Автоматически
desk-found-as = { $words } (автоматически)
desk-import-question = Вопрос о файле
desk-import-answer = Продолжить
desk-import-shape = Вид таблицы
desk-import-values = Числа — это
desk-import-encoding = Кодировка
desk-import-decimal_mark = Десятичный знак
desk-import-sheet = Лист книги
desk-import-range = Какие ячейки читать
desk-import-header = Первая строка
desk-import-trust = Если итог не сходится
desk-import-names = Имена игроков клуба
desk-import-game = Игра новых вечеров
desk-import-best = Вечер выигрывает
desk-import-highest = Наибольшая сумма
desk-import-lowest = Наименьшая сумма
desk-import-slip = { $name ->
    [range] «{ $value }» — не диапазон ячеек. Укажите два его угла, например A3:F20.
   *[other] Варианта «{ $value }» нет.
}
desk-import-changes = Что сделает импорт
desk-import-standings = Таблица после импорта
desk-import-now = Импортировать
desk-other-file = Выбрать другой файл
desk-report-rows = Прочитано строк
desk-report-players = Новые игроки
desk-report-players-changed = Игроков с новыми данными
desk-report-tournaments = Новые турниры
desk-report-entries = Новые участники
desk-report-rounds = Новые туры
desk-report-rounds-changed = Изменено туров на выбывание или групп
desk-report-added = Добавится результатов
desk-report-replaced = Заменится результатов
desk-report-unchanged = Результатов уже есть
desk-report-byes = Туры без игры
desk-report-tables = Столы без результата
desk-report-entries-changed = Изменится участников
desk-report-entries-removed = Удалится участников
desk-report-adjustments-replaced = Заменится штрафов и премий
desk-report-seed = Турнир возьмёт жребий из файла.
desk-report-advancement = Этот файл меняет состав тура { $round }.
desk-report-skipped = Пропущены строки с итогами, примечаниями или заголовками
desk-report-nothing = Этот файл ничего не добавляет.
