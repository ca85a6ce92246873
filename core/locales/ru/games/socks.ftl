game-socks = Носки

option-socks-must_beat = Перебивать обязательно
option-socks-must_trump = Козырять обязательно
