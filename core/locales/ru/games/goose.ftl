game-goose = Гусёк

goose-no-rest = Фишка не может остановиться на клетке { $square }.
goose-square-shared = Две фишки не могут стоять на клетке { $square }.
goose-not-over = Игра кончается, только когда фишка пришла на 63 или застряли оба из двух игроков.

entry-square_reached = Фишка на клетке { $square }

option-goose-inn_turns = Пропуск ходов в трактире
option-goose-maze_to = Куда ведёт лабиринт
option-goose-collision = На занятой клетке
field-goose-squares = Клетки в конце игры
value-goose-swap = Фишки меняются местами
value-goose-stay = Бросавший возвращается
goose-squares-hint = Победитель стоит на клетке 63.
