game-goat = Козёл

goat-must-follow-suit = У игрока { $seat } есть { $suit }, и он обязан ходить в масть. Валет — козырь и к своей масти не относится.
goat-must-follow-trumps = Ход сделан с козыря, и игрок { $seat } обязан положить козыря. Козыри — валеты и { $suit }.
goat-must-trump = У игрока { $seat } нет масти хода, и он обязан положить козыря. Козыри — валеты и { $suit }.

entry-goat_won = Выигрыш, очков во взятках: { $card_points }
entry-goat_paid = Проигрыш, очков во взятках: { $card_points }
entry-goat_dealer_paid = Проигрыш на своей сдаче, очков во взятках: { $card_points }

option-goat-partners = Пара на пару
option-goat-ending = Конец партии
option-goat-scale = Плата за проигрыш
option-goat-must_trump = Козырять обязательно
option-goat-max_hands = Наибольшее число сдач
value-goat-per_opponent = Всё взято у одного соперника
value-goat-pooled = Всё отдано соперникам вместе
value-goat-flat = 2, а сдающий — 1
value-goat-graded = 2, 4 или 6 по очкам
