## Фишки и кости

entry-staked = Поставлено в банк
entry-pot_won = Взято из банка
entry-tricks_paid = Взяток: { $tricks }, по { $each } за каждую
dice-wrong-count = Число костей в этом броске должно быть { $expected }, а не { $found }.
dice-no-such-face = На кости выпадает от 1 до 6, а не { $face }.
stock-not-stated = В раскладе нужно указать несданные карты хотя бы до { $needed }-й.
