game-thousand = Тысяча

thousand-bid-step = Шаг торговли — 5 или 10.
thousand-barrel-past-target = Порог бочки должен быть ниже суммы, до которой играют. Уменьшите «barrel_at» или играйте без бочки.
    .page = Бочка должна начинаться раньше победного счёта. Уменьшите число или играйте без бочки.
thousand-redeal-twice = Причина пересдачи указана дважды.
thousand-start-past-barrel = Начальная сумма не может быть выше порога бочки: { $at }.

thousand-forms-mixed = В итоге указывают что-то одно: очки во взятках, роспись или числа из бумажной записи.
thousand-redeal-alone = У пересдачи нет других полей.
thousand-redeal-not-played = В этой партии по такой причине не пересдают.
thousand-talon = В прикупе { $size } карты, от девятки до туза.
thousand-talon-needed = При игре вчетвером сдающий пишет прикуп, поэтому нужно указать его карты.
    .page = Прикуп пишет сдающий. Выберите карты прикупа, а при записи как на бумаге укажите его очки у сдающего.
thousand-talon-worth = Прикуп не может дать сдающему столько очков.
thousand-which-talons = При игре вдвоём прикупа два («talons»), втроём и вчетвером — один («talon»).
thousand-golden = Это золотой кон: игрок { $seat } играет 120 без торговли, повышения и росписи.
thousand-blind-forced = Обязательную сотню не заказывают, поэтому она не бывает втёмную. Заказ втёмную не меньше { $least }.
thousand-blind-conceded = Втёмную заказывают не больше 120, а расписывают сдачу до повышения заказа.
thousand-sits-out = Игрок { $seat } сдавал и в этой сдаче не играет.
thousand-one-point = Одно очко набрать невозможно.
thousand-no-ace-marriage = В этой партии нет тузового марьяжа.
thousand-marriage-twice = Этот марьяж объявлен дважды.
thousand-marriages-and-points = На каждый из этих марьяжей игроку { $seat } нужна взятка, поэтому очков во взятках у него не меньше { $least }.
thousand-tricks-and-points = Взятки игрока { $seat } ({ $tricks }) не сходятся с его очками ({ $points }).
thousand-declarer-taken = Играющий пишет заказ, поэтому здесь должен быть null.
    .page = Играющий пишет заказ, поэтому оставьте это поле пустым.
thousand-taken-needed = Укажите, сколько набрал игрок { $seat }.
thousand-no-trick-scored = Игрок { $seat } набрал очки или не играл, поэтому не мог остаться без взятки.
thousand-paper = Ни при каком раскладе карт и марьяжей не получаются такие очки и такой исход.
thousand-bolt-in-doubt = Ноль у игрока { $seat } мог получиться при округлении. Укажите, кто остался без взятки.

thousand-due-take = Сначала играющий должен взять один из прикупов.
thousand-due-exchange = Сначала играющий должен снести карты.
thousand-too-late = Играющий уже начал снос.
thousand-no-raise = Повысить заказ можно один раз, до первого хода, и только не в золотом коне.
thousand-above-ceiling = Игрок { $seat } не может заказать { $amount }: с его марьяжами можно не больше { $most }.
thousand-below-floor = У игрока { $seat } слишком мало очков для торговли, он обязан пасовать.
thousand-no-blind = В этой партии не играют втёмную.
thousand-blind-bid = Втёмную заказывают не больше 120 и только пока не посмотрели свои карты.
thousand-look-first = Чтобы заказать больше 120 или потребовать пересдачи, игрок { $seat } должен сначала посмотреть свои карты.
thousand-nothing-to-look-at = У игрока { $seat } нет закрытых карт, которые можно посмотреть.
thousand-no-grounds = Игрок { $seat } не может требовать пересдачи. Условие: { $needs }.
thousand-redeal-needs-four_nines = четыре девятки с раздачи
thousand-redeal-needs-three_nines = три девятки у того, кто сидит на сотне
thousand-redeal-needs-weak_hand = меньше 14 очков на руке с раздачи
thousand-redeal-needs-weak_talon = меньше 5 очков в прикупе у играющего
thousand-two-talons = Прикупы обозначаются 0 и 1.
thousand-no-concession = Эту сдачу нельзя расписать.
thousand-not-owed = Игроку { $seat } карта не полагается.
thousand-no-discard = Сносить карту в прикуп сейчас не нужно.
thousand-marriage-needs-lead = Марьяж объявляют только на своём заходе.
thousand-marriage-needs-trick = Перед каждым своим марьяжем игрок { $seat } должен взять взятку.
thousand-marriage-not-held = У игрока { $seat } нет марьяжа с картой { $card }.

entry-contract_conceded = Заказ { $contract } расписан
entry-contract_bombed = Бомба при заказе { $contract }
entry-concession_share = Очки за роспись
entry-talon = Прикуп
entry-rounding = Округление
entry-hand_doubled = Очки сдачи удвоены
entry-bolt = Болт { $count } из 3
entry-barrel_mounted = На бочке
entry-barrel_try = Попытка { $try } из { $tries } на бочке
entry-barrel_fall = Падение с бочки
entry-barrel_knocked_off = Сброс с бочки
entry-barrel_third_fall = Третье падение с бочки
entry-barrel_locked = Теперь пишет только свой заказ
entry-dump_at_555 = Самосвал: ровно 555
entry-misdeal = Штраф за ошибку при сдаче
entry-nine_at_cut = Штраф за третью девятку при съёме

option-thousand-bid_step = Шаг торговли
option-thousand-rounding = Округление
option-thousand-round_declarer = Округлять и очки играющего
option-thousand-must_trump = Обязательно бить козырем
option-thousand-must_overtake = Обязательно перебивать
option-thousand-first_lead_marriage = Марьяж с первого хода
option-thousand-ace_marriage = Тузовый марьяж
option-thousand-barrel = Бочка
option-thousand-barrel_at = Порог бочки
option-thousand-barrel_tries = Попыток на бочке
option-thousand-barrel_fine = Штраф за падение
option-thousand-barrel_contract = Наименьший заказ для победы с бочки
option-thousand-barrel_failure = Невыполненный заказ на бочке
option-thousand-barrel_skip = Играющий может миновать бочку
option-thousand-barrel_shared = Несколько игроков на бочке
option-thousand-knock_off_counts = Сброс считается падением
option-thousand-bolts = Болты
option-thousand-concession = Роспись
option-thousand-dump_at_555 = Самосвал на 555
option-thousand-blind_bids = Игра втёмную
option-thousand-golden_hands = Золотой кон
option-thousand-bidding_floor = Запрет торговли ниже
option-thousand-redeals = Пересдачи
option-thousand-dealer_scores = Четвёртый игрок пишет
option-thousand-two_player_talon = Карт в прикупе при игре вдвоём

field-thousand-points = Очки во взятках
field-thousand-marriages = Марьяжи
field-thousand-blind = Втёмную
field-thousand-talon = Прикуп
field-thousand-conceded = Роспись
field-thousand-made = Заказ выполнен
field-thousand-taken = Набрано с марьяжами
field-thousand-no_trick = Без взятки
field-thousand-redeal = Пересдача

value-thousand-classic = Классические
value-thousand-russian = Русские
value-thousand-polish = Польские
value-thousand-five = До 5
value-thousand-ten = До 10
value-thousand-barrel = Бочка
value-thousand-lock = Пишутся только заказы
value-thousand-stay = Тратит попытку
value-thousand-fall = Ведёт к падению
value-thousand-total = Каждый третий
value-thousand-consecutive = Три подряд
value-thousand-pay = Минус заказ
value-thousand-bomb = Бомба
value-thousand-four_nines = Четыре девятки
value-thousand-three_nines = Три девятки
value-thousand-weak_hand = Слабая рука
value-thousand-weak_talon = Слабый прикуп
value-thousand-talon_points = Очки прикупа
value-thousand-aces_40 = 40 за туза
value-thousand-aces_50 = 50 за туза
value-thousand-misdeal = Ошибка при сдаче
value-thousand-nine_at_cut = Третья девятка при съёме
value-thousand-S = Пики, 40
value-thousand-H = Червы, 100
value-thousand-D = Бубны, 80
value-thousand-C = Трефы, 60
value-thousand-A = Тузы, 200

entry-marriage =
    { $suit ->
        [S] Пиковый марьяж
        [H] Червовый марьяж
        [D] Бубновый марьяж
        [C] Трефовый марьяж
       *[A] Тузовый марьяж
    }
form-thousand-paper = На бумаге
value-thousand-true = Да
value-thousand-false = Нет
thousand-marriage-sign =
    { $suit ->
        [aces] Т
       *[other] { $suit }
    } { $points }
thousand-taken-hint = У сдающего запишите, сколько дал прикуп.
thousand-golden-note = В первых трёх сдачах игрок после сдающего играет 120, и очки удваиваются.
thousand-tricks-hint = Нужно, только если у кого-то есть взятка без очков.
thousand-no-trick-hint = Нужно, когда по нулю не видно, болт ли это.
mark-barrel = Бочка
mark-barrel-try = Попытка { $number } из { $tries }
mark-falls = Падений: { $count }
mark-bolts = Болты: { $count }/{ $most }
mark-bombed = Бомба сыграна
