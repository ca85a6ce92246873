game-trekort = Трекорт

trekort-deferred-needs-play-off = Отложенные беты разыгрываются только в дополнительных сдачах, поэтому без них партию закончить нельзя.
trekort-due-joining = Сначала каждый должен сказать, играет он или пасует.
trekort-ace-first = Игрок { $seat } обязан сыграть козырным тузом в первой взятке.
trekort-lead-trump = У игрока { $seat } есть козырь, и он обязан ходить с козыря.
trekort-lead-honour = Игрок { $seat } обязан ходить с козырного туза, без него — с короля, а без короля — с дамы или валета.
trekort-face-down = Втёмную можно только зайти во вторую взятку, не имея козырей, когда играют трое или больше.

entry-bete = Бет за игру без взяток

option-trekort-trick_value = Фишек за взятку
option-trekort-pack = Карт в колоде
option-trekort-large_table = Больше пяти игроков
option-trekort-ace_first = Козырный туз идёт в первую взятку
option-trekort-bete_mode = Когда разыгрываются беты
option-trekort-ending = Беты, оставшиеся к концу
option-trekort-bete_display = Как записываются беты
value-trekort-next_deal = В следующей сдаче
value-trekort-deferred = После условленных сдач
value-trekort-play_off = Разыгрываются
value-trekort-stop = Никому не достаются
value-trekort-numbers = Числами
value-trekort-chalk = Меловыми чертами
trekort-passed = Пас
trekort-tricks-hint = 0 — у того, кто играл и не взял ни одной взятки: он платит бет. У того, кто играл один, 3.
mark-bete = Бет: { $counters }
