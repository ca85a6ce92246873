game-socks = Socks

option-socks-must_beat = Must head the trick
option-socks-must_trump = Must trump
