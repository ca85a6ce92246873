game-moskovka = Московка

option-moskovka-refill = Добирать из колоды
