game-pig = Свинка

option-pig-pack = Карт в колоде
