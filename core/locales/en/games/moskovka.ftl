game-moskovka = Moskovka

option-moskovka-refill = Draw from the stock
