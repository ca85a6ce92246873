game-thirty-one = Trzydzieści jeden

thirty-one-seat-is-out = { NAMED($seat, or: "Gracz") } nie ma już żyć.
thirty-one-best-and-worst = Ręka jest zarazem najlepsza i najgorsza tylko wtedy, gdy wszystkie są równe.
thirty-one-too-many = Z rozdania 31 mogą dostać najwyżej cztery osoby, a później pierwsze 31 kończy rozdanie.
thirty-one-knocker-has-31 = Kto ma 31, nie ma już kolejki, w której mógłby zapukać.
thirty-one-starting-lives = Sumy to życia: żadna nie może być ujemna, a co najmniej dwie muszą być dodatnie.
thirty-one-pile-empty = Na stosie nie ma nic do wzięcia.
thirty-one-due-discard = Po dobraniu karty z talonu trzeba jedną odłożyć.
thirty-one-discard-first = Tutaj najpierw się odkłada, a potem dobiera.
thirty-one-second-knock = Ktoś już zapukał.
thirty-one-cannot-stand = Zostać przy swoim można tylko po zapukaniu i tylko wtedy, gdy pozwalają na to opcje.

entry-best_three_cards = Najlepsza ręka
entry-worst_three_cards = Najgorsza ręka
entry-failed_knock = Zapukanie z najgorszą ręką
entry-beaten_by_31 = Ktoś inny miał 31

option-thirty-one-hand_value = Najlepsza ręka
option-thirty-one-turn_order = Przebieg kolejki
option-thirty-one-last_turn = Po zapukaniu
option-thirty-one-scoring = Punktacja
option-thirty-one-lives = Życia
field-thirty-one-best = Najlepsze ręce
field-thirty-one-worst = Najgorsze ręce
field-thirty-one-knocker = Pukający
field-thirty-one-thirty_one = Zakończone przez 31
value-thirty-one-three_suited = Najpierw trzy w kolorze lub tej samej wysokości
value-thirty-one-best_suit = Najwyższa wartość
value-thirty-one-discard_first = Odłóż, potem dobierz
value-thirty-one-draw_first = Dobierz, potem odłóż
value-thirty-one-must_exchange = Trzeba wymienić
value-thirty-one-may_stand = Można zostać przy swoim
value-thirty-one-wins = Zwycięstwa
value-thirty-one-lives = Życia
value-thirty-one-scat = Scat
form-thirty-one-played = Porównanie rąk
form-thirty-one-thirty_one = Ktoś miał 31

rule-thirty-one-hand_value =
    { $value ->
        [three_suited] Trzy karty w jednym kolorze lub tej samej wysokości biją każdą rękę mieszaną, bez względu na jej wartość.
       *[best_suit] Ręce porównuje się tylko według wartości: to najlepsza suma w jednym kolorze albo 30½ za trzy karty tej samej wysokości.
    }
rule-thirty-one-turn_order =
    { $value ->
        [discard_first] Gracz wybiera kartę do odłożenia, zanim zobaczy kartę z talonu.
       *[draw_first] Najpierw się dobiera, potem odkłada, a kartę z talonu można od razu odłożyć. Na początku odkrywa się jedną kartę, która zaczyna stos.
    }
rule-thirty-one-last_turn =
    { $value ->
        [must_exchange] Po zapukaniu każdy z pozostałych musi w ostatniej kolejce wymienić kartę.
       *[may_stand] Po zapukaniu każdy z pozostałych może wymienić kartę albo zostać przy swoim.
    }
rule-thirty-one-scoring =
    { $value ->
        [wins] Najlepsza ręka dostaje punkt, a partię wygrywa ten, kto ma najwięcej punktów.
       *[lives] Najgorsza ręka traci życie, ale pukający traci dwa, gdy sam jest najgorszy, a przy remisie żadnego; gdy zaś ktoś ma 31, życie traci każdy, kto go nie ma. Wygrywa ostatni gracz, któremu zostały życia.
    }
rule-thirty-one-lives =
    { $value ->
        [one] Każdy gracz ma na początku { $value } życie.
        [few] Każdy gracz ma na początku { $value } życia.
       *[many] Każdy gracz ma na początku { $value } żyć.
    }

value-thirty-one-stock = na kartę z talonu
value-thirty-one-pile = na kartę ze stosu
