game-zevaki = Zevaki

option-zevaki-strict = Must build on the pig
