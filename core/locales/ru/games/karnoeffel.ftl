game-karnoeffel = Карнёффель

karnoeffel-devil-led = { $card } — козырная семёрка, с неё нельзя заходить в первую взятку.
karnoeffel-devil-played = { $card } — козырная семёрка, её нельзя класть в первую взятку.
karnoeffel-stops-at-three = Сдача кончается на третьей взятке одной из сторон, так что у другой их не больше двух.

option-karnoeffel-devil_first_trick = Козырная семёрка в первой взятке
option-karnoeffel-plain_winner = Простая карта может взять
option-karnoeffel-stop_at_three = Играть до трёх взяток
value-karnoeffel-no_lead = Нельзя заходить
value-karnoeffel-no_play = Нельзя класть
value-karnoeffel-free = Разрешена
value-karnoeffel-led_suit = Только в масти хода
value-karnoeffel-any_suit = В любой масти
