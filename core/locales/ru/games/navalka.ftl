game-navalka = Навалка

navalka-no-trump = У игрока { $seat } нет козырей: в открытой игре карты пересдают.

option-navalka-form = Вид игры
option-navalka-draw = Добор карт
value-navalka-closed = Закрытая
value-navalka-open = Открытая
value-navalka-as_played = Сколько сыграно
value-navalka-to_five = До пяти
