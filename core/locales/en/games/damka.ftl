game-damka = Damka

option-damka-take = A defender takes
value-damka-unbeaten = The unbeaten cards
value-damka-all = The whole table
