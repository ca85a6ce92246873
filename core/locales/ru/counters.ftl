## Фишки и кости

entry-staked = Поставлено в банк
entry-pot_won = Взято из банка
entry-tricks_paid = Взяток: { $tricks }, по { $each } за каждую
dice-wrong-count = Число костей в этом броске должно быть { $expected }, а не { $found }.
dice-no-such-face = На кости выпадает от 1 до 6, а не { $face }.

## Банк и ставки

entry-bet_won = Ставка { $stake } выиграла
entry-bet_lost = Ставка { $stake } проиграла
entry-bet_half_lost = Проиграна половина ставки { $stake }
entry-bet_returned = Ставка { $stake } возвращена
entry-bank_result = Итог банка
stake-is-fixed = Здесь ставка должна быть { $most }, а не { $amount }.
stake-out-of-range = Здесь ставка должна быть от { $least } до { $most }, а не { $amount }.
banker-cannot-bet = Игрок { $seat } держит банк и не может ставить против него.
due-banker-turns = Ставки сделаны, банкомёт мечет.
stock-not-stated = В раскладе нужно указать несданные карты хотя бы до { $needed }-й.
option-rotate_bank = Банк переходит по кругу
field-bets = Ставки
