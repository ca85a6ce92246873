## Рассадка

seating-too-few-entries = Для стола нужно участников: не меньше { $needed }, а в этом туре их { $entries }.
seating-too-many-entries = Рассадить можно не больше { $most } участников.
seating-rounds-out-of-range = Число туров должно быть от 1 до { $most }.
seating-past-last-round = Тур { $last } был последним.
seating-no-table-sizes = Укажите хотя бы один размер стола.
seating-table-size-out-of-range = За столом бывает от 2 до { $most } участников, а указано { $size }.
seating-table-size-repeated = Размер стола { $size } указан дважды.
seating-unknown-entry = Участника { $entry } нет. Участники нумеруются с 0.
seating-listed-twice = Участник { $entry } указан дважды.
seating-needs-two-sides = Для круговой системы за столом должно быть два участника: два игрока или две постоянные пары.
seating-needs-partners = Для смены партнёров нужны парная игра и одиночные участники.
seating-everyone-has-met = Все уже сыграли друг с другом: круг завершён.
seating-too-many-wishes = Разделить можно не больше { $most } пар и столько же участников закрепить за столами.
seating-apart-from-itself = Участника { $entry } нельзя посадить отдельно от него самого.
seating-fixed-twice = Участник { $entry } закреплён за двумя разными столами.
seating-no-such-table = Участник { $entry } закреплён за столом { $table }, а последний стол в этом туре — { $tables }.
seating-table-overfull = За столом { $table } закреплено больше участников, чем за ним мест.
seating-cannot-keep-apart = Не нашлось рассадки, при которой участники { $entry } и { $other } сидят порознь и выполнены остальные пожелания.
seating-advance-out-of-range = Число проходящих дальше с одного стола должно быть от 1 до { $most }.
seating-places-do-not-fit = Нужно указать место каждого участника за каждым столом.
seating-knockout-decided = В игре на выбывание больше не осталось туров.
