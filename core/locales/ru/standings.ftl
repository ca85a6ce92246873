## Подсчёт очков и дополнительные показатели

standings-sides-out-of-range = Сторон за столом бывает от 1 до { $most }, а указано { $sides }.
standings-wrong-number-of-points = Для стола на { $sides } нужно по одному числу на каждое место, а указано чисел: { $given }.
standings-points-rise = За столом на { $sides } более низкое место приносит больше очков, чем более высокое.
standings-no-points = Не заданы очки для стола на { $sides }, а в этом турнире такой стол возможен.
standings-repeated-tiebreak = Дополнительный показатель { $tiebreak } указан дважды.
