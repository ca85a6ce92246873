game-zevaki = Зеваки

option-zevaki-strict = Класть на свинку обязательно
