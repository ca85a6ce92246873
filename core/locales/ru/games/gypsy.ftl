game-gypsy = Цыганка

gypsy-not-offering = Карту нужно тянуть у игрока { $seat }.
gypsy-beats-nothing = Пиковая дама ничего не бьёт.
gypsy-due-draw = Сначала нужно вытянуть карту.
