game-damka = Дамка

option-damka-take = Отбивающийся берёт
value-damka-unbeaten = Непобитые карты
value-damka-all = Все карты со стола
