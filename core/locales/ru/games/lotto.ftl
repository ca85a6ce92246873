game-lotto = Лото

lotto-no-such-number = Номера идут от 1 до 90, номера { $number } нет.
lotto-number-twice = Номер { $number } стоит на этой карточке дважды.
lotto-column-taken = В этом ряду уже есть номер из того же столбца, что и { $number }.
lotto-called-twice = Номер { $number } уже называли.

entry-covered_first = Ряд или карточка закрыты раньше всех

option-lotto-win = Для победы нужно закрыть
option-lotto-cards_each = Карточек у игрока
option-lotto-check_columns = Проверять столбцы
value-lotto-row = Ряд
value-lotto-card = Карточку
