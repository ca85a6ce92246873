### The desk's pages for members, sign-ups, casual matches, branches and clubs.

## Players

desk-details = Сведения
desk-member-number = Членский номер
desk-member-number-hint = Импорт ищет сначала по нему, а потом по имени.
desk-external-id = Идентификатор в другой системе
desk-hidden = Скрыть имя
desk-hidden-hint = Посторонние и игроки за другими столами видят инициалы.
desk-hidden-badge = Скрыт
desk-is-guest = Гость, а не член клуба
desk-guest = гость
desk-not-accepted = не подтверждён
desk-player-data = Данные игрока
desk-player-data-about = Всё, что клуб хранит об этом человеке, — на случай, если он попросит.

## Links and cards

desk-link-about = Она открывает страницу игрока: его стол, результаты и запись на турниры.
desk-link-since = Последняя создана:
desk-link-make = Создать ссылку и карточку
desk-link-replace = Заменить потерянную
desk-link-replace-ask = Заменить ссылку? Старая карточка и телефоны с ней сразу перестанут работать.
desk-link-revoke-ask = Отозвать ссылку? Карточка и телефоны с ней сразу перестанут работать.
desk-member-cards = Карточки членов клуба
desk-cards-for-all = Карточки для всех, у кого их нет
desk-cards-about = Каждая карточка — личная ссылка члена клуба. За один раз создаётся до { $most }. Потерянную заменяют на странице игрока.
desk-cards-again = И для тех, у кого ссылка уже есть
desk-cards-again-hint = На случай, если печать не удалась. Старые ссылки продолжат работать.
desk-cards-none = У всех членов клуба уже есть ссылки, или в клубе ещё никого нет.
desk-cards-once = Распечатайте или отправьте их сейчас: они показываются один раз.
desk-cards-done = Готово

## Sign-ups

desk-announcement = Место, описание и запись
desk-venue = Место проведения
desk-starts-at = Начало
desk-starts-at-hint = Для сайта клуба и календаря. Задаёт и дату турнира.
desk-starts-another-day = Это другой день, не дата турнира.
desk-description = Описание
desk-description-hint = Во сколько начало, какой взнос, что взять с собой.
desk-signup = Игроки записываются сами
desk-signup-hint = Пока турнир открыт для всех и первый тур не рассажен.
desk-signup-page = Страница записи
desk-signup-closed = Запись не идёт.
desk-signup-needs-public = Записаться можно только на открытый турнир, поэтому отметьте и «Открытый турнир».
desk-capacity = Число мест
desk-capacity-hint = Остальные встанут в очередь. Оставьте пустым, если предела нет.
desk-closes-at = Запись закрывается
desk-closes-at-hint = Оставьте пустым, чтобы запись шла до начала игры.
desk-status-waiting = В очереди
desk-waiting-list = Очередь
desk-waiting-list-about = Пока первый тур не рассажен, освободившееся место получает первый в очереди.
desk-give-place = Дать место
desk-partner = Постоянный напарник
desk-partner-hint = Если он заявлен отдельно, две заявки станут одной. Очистите поле, чтобы снова их разделить.
desk-applicants = Новые записи
desk-applicants-about = Они указали только имя. Играть они уже могут, но посторонние увидят имена после вашего подтверждения.
desk-to-accept = Не принято записавшихся, чьи имена не видны посетителям: { $count }.
desk-applicant-paired = У этого игрока уже есть напарник. Сначала разделите их на странице заявки.
desk-may-be-member = Возможно, это член клуба { $name }.
desk-is-member = Это член клуба
desk-accept-ticked = Подтвердить отмеченных
desk-remove-ticked = Удалить отмеченных
desk-remove-ticked-ask = Будет навсегда удалено записей вместе с их ссылками: { $count }.
desk-tick-all = Отметить всех
desk-applicant-about = Этот человек записался, указав только имя. Примите его как нового члена клуба или объедините, если он уже есть в клубе.
desk-accept = Принять как нового члена клуба
desk-the-member = Кто это из членов клуба
desk-merge-applicant-about = Запись перейдёт к выбранному члену клуба, а эта карточка исчезнет.
desk-keep-links = Сохранить ссылку, полученную при записи
desk-keep-links-hint = Отмечайте, только если знаете, с чьего телефона была запись. Имя члена клуба может ввести кто угодно.
done-accepted = Подтверждено.

## Casual matches

page-matches = Партии
desk-casual = Партии вне турниров
desk-no-casual = Пока ни одной. Члены клуба начинают их со своих страниц.
desk-rated-badge = В рейтинге
desk-public-badge = Открытая
desk-match-rated-hint = Снимите отметку для товарищеской партии.
desk-match-public = Эту партию могут видеть все
desk-delete-match-ask = Удалить эту партию со всеми сдачами?

## The site, branches and clubs

desk-public-site = Открытая главная страница
desk-public-site-hint = На ней перечислены открытые турниры и лиги клуба. Без неё их можно найти только по ссылке.
desk-front-page = Главная страница
desk-name-tournaments = Показывать всем названия и даты закрытых турниров
desk-branch = Отделение
desk-branch-hint = Оставьте пустым для всей федерации.
desk-branches = Отделения
desk-branches-about = У отделений общий список игроков, а значит, общие лиги и рейтинги. Ключ отделения читает всё, а меняет только своё.
desk-no-branches = У этого клуба нет отделений. Отдельному клубу они не нужны.
desk-new-branch = Новое отделение
desk-branch-exists = Отделение с таким названием уже есть.
desk-branch-key = Создать ключ организатора
desk-branch-keys = Ключей: { $count }
desk-delete-branch-ask = Удалить это отделение?
desk-teams-by-branch = Каждое отделение — команда
desk-show = Показать
desk-clubs = Клубы
desk-new-club = Новый клуб
desk-new-club-about = Он отделён от остальных и получает собственный ключ организатора.
