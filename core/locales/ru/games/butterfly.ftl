game-butterfly = Бабочка

butterfly-not-on-table = Карты { $card } нет на столе.
butterfly-does-not-take = Карта { $card } не берёт эти карты. Взять можно одну карту того же достоинства, а числовой картой — ещё две или три с равной ей суммой.
butterfly-must-capture = Игроку { $seat } есть что взять, и бросить карты он не может.
butterfly-winner-pays-nothing = Игрок { $seat } выиграл, а значит, не платил за брошенные карты.
butterfly-paid-after-winner = Игрок { $seat } ходит после выигравшего и сделал не больше двух ходов, поэтому заплатил 0, 2 или 3.
butterfly-must-have-folded = Игрок { $seat } должен был бросить карты и заплатить 1, 2 или 3.

entry-butterfly_folded = Плата за брошенные карты

option-butterfly-extra_hands = Наибольшее число добавочных сдач
field-butterfly-winner = Выигравший
field-butterfly-paid = Плата за брошенные карты
butterfly-all-folded = Все сбросили карты
