game-thirty-one = Тридцать одно

thirty-one-seat-is-out = У игрока { $seat } не осталось жизней.
thirty-one-best-and-worst = Рука бывает и лучшей, и худшей, только если все руки равны.
thirty-one-too-many = Со сдачи 31 бывает не более чем у четверых, а позже первое же 31 заканчивает сдачу.
thirty-one-knocker-has-31 = У кого 31, тот уже не стучит.
thirty-one-starting-lives = Счёт здесь — это жизни: он не бывает отрицательным, и жизни должны быть хотя бы у двоих.
thirty-one-pile-empty = В сбросе нечего взять.
thirty-one-due-discard = Карта из колоды взята, теперь нужно сбросить.
thirty-one-discard-first = Здесь сначала сбрасывают, потом берут.
thirty-one-second-knock = Стук уже был.
thirty-one-cannot-stand = Остаться при своих можно только после стука и только если это разрешено правилами партии.

entry-best_three_cards = Лучшая рука
entry-worst_three_cards = Худшая рука
entry-failed_knock = Стук с худшей рукой
entry-beaten_by_31 = У соперника 31

option-thirty-one-hand_value = Лучшая рука
option-thirty-one-turn_order = Порядок хода
option-thirty-one-last_turn = После стука
option-thirty-one-scoring = Счёт
option-thirty-one-lives = Жизни
field-thirty-one-best = Лучшие руки
field-thirty-one-worst = Худшие руки
field-thirty-one-knocker = Кто стучал
field-thirty-one-thirty_one = Набрано 31
value-thirty-one-three_suited = Сначала три одной масти или достоинства
value-thirty-one-best_suit = По очкам
value-thirty-one-discard_first = Сбросить, потом взять
value-thirty-one-draw_first = Взять, потом сбросить
value-thirty-one-must_exchange = Обмен обязателен
value-thirty-one-may_stand = Можно не менять
value-thirty-one-wins = По победам
value-thirty-one-lives = На жизни
value-thirty-one-scat = Скэт
form-thirty-one-played = Вскрытие
form-thirty-one-thirty_one = У кого-то 31

rule-thirty-one-hand_value =
    { $value ->
        [three_suited] Три карты одной масти или одного достоинства старше любой смешанной руки, сколько бы очков в ней ни было.
       *[best_suit] Руки сравнивают только по очкам: это лучшая сумма в одной масти или 30½ за три карты одного достоинства.
    }
rule-thirty-one-turn_order =
    { $value ->
        [discard_first] Игрок выбирает карту для сброса, ещё не видя карты из колоды.
       *[draw_first] Сначала берут карту, потом сбрасывают, и взятую из колоды можно сразу сбросить. В начале сдачи одну карту открывают в сброс.
    }
rule-thirty-one-last_turn =
    { $value ->
        [must_exchange] После стука каждый из остальных обязан в свой последний ход обменять карту.
       *[may_stand] После стука каждый из остальных может обменять карту или остаться при своих.
    }
rule-thirty-one-scoring =
    { $value ->
        [wins] Лучшая рука получает очко, а партию выигрывает тот, у кого больше всего очков.
       *[lives] Худшая рука теряет жизнь, но стучавший теряет две, если он один хуже всех, и ни одной при равенстве; если же набрано 31, по жизни теряют все, у кого его нет. Побеждает последний, у кого остались жизни.
    }
rule-thirty-one-lives =
    { $value ->
        [one] В начале партии у каждого игрока { $value } жизнь.
        [few] В начале партии у каждого игрока { $value } жизни.
       *[many] В начале партии у каждого игрока { $value } жизней.
    }

# Идут после слова «Обменять» и карты.
value-thirty-one-stock = на верхнюю из колоды
value-thirty-one-pile = на верхнюю из стопки
