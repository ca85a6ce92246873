## What a form did

done-saved = Zapisano
done-repeated = To już zostało zrobione, więc niczego nie powtórzono
done-unchanged = Nie było nic do zmiany
done-deleted = Usunięto
done-entered = Wpisano
done-seated = Runda rozsadzona
done-finished = Turniej zakończony
done-revoked = Unieważniono
done-merged = To teraz jeden gracz
done-imported = Zaimportowano
done-copied = Następny wieczór jest gotowy

## Words that many pages use

desk-save = Zapisz
desk-add = Dodaj
desk-change = Zmień
desk-remove = Usuń
desk-delete = Usuń
desk-delete-for-good = Usuń na zawsze
desk-name = Imię i nazwisko
desk-title = Nazwa
desk-player = Gracz
desk-points = Punkty
desk-total = Suma
desk-place = Miejsce
desk-seat = Miejsce
desk-reason = Powód
desk-reason-optional = Powód (opcjonalnie)
desk-round-word = Runda
desk-table-word = Stolik
desk-hand-word = Rozdanie
desk-round = Runda { $number }
desk-round-of = Runda { $number } z { $rounds }
desk-table = Stolik { $number }
desk-hand = Rozdanie { $number }
desk-seat-number = Krzesło { $number }
desk-round-table = Runda { $round }, stolik { $table }
desk-bye = wolny los
desk-at-line = Wiersz { $line }: { $why }
desk-at-table = Stolik { $number }: { $why }

## Tournaments

desk-new-tournament = Nowy turniej
desk-no-tournaments = Nie trwa żaden turniej.
desk-past = Zakończone
desk-tournament-finished = Zakończony
desk-not-begun = Nierozpoczęty
desk-tabs = Ten turniej
desk-entries = Uczestnicy
desk-tables = Stoliki
desk-standings = Klasyfikacja
desk-print = Wydruki
desk-files = Pliki
desk-settings = Ustawienia
desk-hall = Ekran na sali
desk-public-page = Strona dla graczy
desk-choose-game = Jaka gra?
desk-other-game = Inna gra
desk-format = Formuła
desk-format-club_night = Wieczór klubowy
desk-format-best_of = 3 najlepsze z 4
desk-format-final_table = Rundy i stolik finałowy
desk-format-groups = Grupy i faza pucharowa
desk-format-cup = Turniej pucharowy
desk-format-teams = Wieczór drużynowy
desk-format-scores_only = Same wyniki
desk-play-off = Faza pucharowa
desk-plan = Jak to przebiegnie:
desk-plan-cannot = z tymi ustawieniami jeszcze się nie da. { $why }
desk-plan-again = Odśwież opis
desk-game-seats =
    { $spread ->
        [0] { $most } przy stoliku
       *[other] od { $least } do { $most } przy stoliku
    }
desk-preset = Wariant
desk-preset-usual = Zwykłe zasady
desk-create = Utwórz turniej

## Settings

desk-evening = Wieczór
desk-rounds = Rundy
desk-rounds-hint = Zostaw puste, jeśli zdecydujesz w trakcie.
desk-hand-limit = Liczba rozdań w rundzie
desk-hand-limit-hint = Puste pole: każdą partię gra się do końca.
desk-minutes = Czas rundy w minutach
desk-minutes-hint = Dla zegara wyświetlanego na sali.
desk-date = Data
desk-date-hint = Puste pole: dzień pierwszej rundy.
desk-date-form = Wpisz datę w postaci 2026-01-31.
desk-public = Publiczny
desk-public-hint = Każdy widzi nazwiska, rozsadzenie i wyniki: przez link oraz na stronie głównej klubu, jeśli klub ją ma.
desk-confirm-results = Potwierdzanie wyników
desk-confirm-results-hint = Wynik z telefonu liczy się, gdy potwierdzisz go Ty albo drugi gracz.
desk-house-rules = Zasady klubowe
desk-house-rules-about = Jeśli je zmienisz, wszystkie partie turnieju zostaną przeliczone.
desk-seating = Rozsadzenie
desk-pairing = System
desk-pairing-rotation = Rotacja: nowi rywale
desk-pairing-swiss = Szwajcarski: według klasyfikacji
desk-pairing-round_robin = Kołowy: każdy z każdym
desk-pairing-mixer = Zmiana partnerów
desk-pairing-knockout = Pucharowy
desk-pairing-by_rank = Według miejsc: liderzy razem
desk-table-sizes = Miejsca przy stoliku
desk-table-sizes-hint = W kolejności preferencji, spośród: { $sizes }. Puste pole: jak zwykle.
desk-top = Uczestnicy fazy pucharowej
desk-top-hint = Tylu najlepszych zagra w niej po ostatniej rundzie.
desk-advance = Awansujący z każdego stolika
desk-advance-hint = W fazie pucharowej. Puste pole: połowa.
desk-ranking = Punktacja
desk-scoring = Partia daje
desk-scoring-total = Swoją sumę
desk-scoring-place = Punkty za miejsca
desk-scoring-wins = 1 za zwycięstwo
desk-place-points = Punkty za miejsca
desk-place-points-hint = Lista dla każdej wielkości stolika: 4 2 0; 6 4 2 0. Puste pole: od 6 w równych odstępach.
desk-place-points-twice = Dwie listy dotyczą tej samej wielkości stolika.
desk-place-points-unused = Liczą się tylko wtedy, gdy w polu „{ desk-scoring }” wybrano „{ desk-scoring-place }”. Wybierz to albo je wyczyść.
desk-bye-score = Wolny los daje
desk-bye-score-hint = Puste pole: własną średnią gracza albo zwycięstwo.
desk-tiebreaks = Kryteria pomocnicze, po kolei
desk-tiebreak-wins = Zwycięstwa
desk-tiebreak-total = Suma
desk-tiebreak-place_points = Punkty za miejsca
desk-tiebreak-difference = Różnica
desk-tiebreak-head_to_head = Bezpośrednie partie
desk-tiebreak-buchholz = Buchholz
desk-tiebreak-buchholz_cut1 = Buchholz bez najsłabszego
desk-tiebreak-sonneborn_berger = Sonneborn–Berger
desk-tiebreak-best_match = Najlepsza partia
desk-tiebreak-lot = Losowanie
desk-tiebreak-played = Rozegrane partie
desk-tiebreak-last_round = Ostatnia runda
desk-more-settings = Więcej ustawień: odrzucane rundy, grupy, etapy, drużyny
desk-counting = Co się liczy
desk-counting-about = Zostaw te pola puste, aby sumować wszystkie rundy.
desk-count-rounds = Z rund uczestnika
desk-count-members = Z graczy drużyny
desk-count-results = Z wyników gracza
desk-count-best = Ile najlepszych liczyć
desk-count-drop-worst = Ile najgorszych odrzucić
desk-count-drop-best = Ile najlepszych odrzucić
desk-count-by = Liczy się
desk-count-sum = Suma
desk-count-mean = Średnia
desk-count-minimum = Minimum rozegranych
desk-first-stage = Grupy i etapy
desk-groups = Grupy
desk-groups-hint = Każda ma osobne rozsadzenie i klasyfikację.
desk-legs = Liczba kół
desk-legs-hint = Ile razy każdy gra z każdym w systemie kołowym.
desk-third-place = Partia o trzecie miejsce
desk-third-place-hint = W fazie pucharowej z dwiema stronami przy stoliku.
desk-seeding = Kolejność startowa
desk-seeding-hint = Dla grup oraz systemu szwajcarskiego i pucharowego.
desk-seeding-lot = Z losowania
desk-seeding-entry = Jak wpisano
desk-seeding-rating = Według rankingu
desk-seeding-league = Według ligi
desk-seeding-which = Liga do kolejności startowej
desk-add-stage = Dodaj etap
desk-remove-stage = Usuń ostatni etap
desk-as-first-stage = Jak w pierwszym etapie
desk-blank-inherited = Puste pole: jak w pierwszym etapie.
desk-per-group = Awansujący z każdej grupy
desk-per-group-hint = Chodzi o grupy poprzedniego etapu.
desk-stage-top = Awansujący łącznie
desk-stage-top-hint = Resztę miejsc zajmują kolejni najlepsi. Gdy oba pola są puste, awansują wszyscy.
desk-stage-rounds-hint = W systemie kołowym i pucharowym ich liczba wynika sama.
desk-carry = Przenieś wyniki
desk-carry-hint = Inaczej wszyscy zaczynają od zera.
desk-stage-more = Stoliki, punktacja i kryteria pomocnicze tego etapu
desk-stage-tiebreaks = Kryteria pomocnicze, jeśli inne niż w pierwszym etapie
desk-teams-about = Nazwę drużyny podaj przy wpisywaniu jej graczy.
desk-teams-ranked = Gra drużynowa
desk-teams-apart = Rozdzielaj graczy jednej drużyny
desk-categories = Kategorie
desk-categories-about = Na przykład juniorzy, którzy mają też własną klasyfikację. Rok urodzenia i tagi podaje się w dziale „Gracze”.
desk-category = Kategoria { $number }
desk-born-from = Od rocznika
desk-born-to = Do rocznika
desk-tag = Ma tag
desk-other-settings = Inne ustawienia
desk-without-tables = Wyniki bez stolików
desk-without-tables-hint = Gdy miejsca losuje się z kapelusza. Wpisuje się tylko wynik każdego uczestnika.
desk-unrated = Nie licz do rankingu
desk-hand-limits = Rozdania według wielkości stolika
desk-hand-limits-hint = Liczba miejsc i rozdań, np. 3: 12; 4: 16.
desk-hand-limits-form = Wpisz każdą wielkość stolika raz, z liczbą rozdań: 3: 12; 4: 16.
desk-copy = Następny wieczór
desk-copy-about = Nowy turniej z zapisanymi ustawieniami, w tych samych ligach.
desk-copy-name = Jego nazwa
desk-copy-date = Jego data
desk-copy-entries = Z tymi samymi uczestnikami
desk-copy-entries-hint = Będą oczekiwani, dopóki nie oznaczysz ich obecności.
desk-copy-do = Utwórz następny wieczór
desk-ending = Zakończenie
desk-finish = Zakończ turniej
desk-finish-about = Zakończony turniej liczy się w swoich ligach, a jego karty stolików przestają działać.
desk-finish-ask = Zakończyć turniej? Karty stolików przestaną działać.
desk-reopen-tournament = Wznów turniej
desk-delete-tournament = Usuń turniej
desk-delete-tournament-name = Wpisz jego nazwę
desk-delete-tournament-hint = Zniknie z listą uczestników, wynikami i rozdaniami. Tego nie można cofnąć.
desk-delete-tournament-wrong = To nie jest nazwa tego turnieju.

## Entries

desk-here-count = Na miejscu: { $here } z { $all }
desk-no-entries = Nikogo jeszcze nie wpisano.
desk-all-here = Wszyscy obecni
desk-to-tables = Do stolików
desk-status = Status
desk-status-active = Na miejscu
desk-status-away = Oczekiwany
desk-status-withdrawn = Poza turniejem
desk-check-in = Oznacz obecność
desk-withdraw = Wycofaj
desk-come-back = Przywróć
desk-add-entries = Wpisz graczy
desk-names = Gracze, po jednym w wierszu
desk-names-hint = Nazwiska znane w klubie zostaną rozpoznane. Parę wpisz jako Anna & Borys.
desk-already-here = Są już na miejscu
desk-enter = Sprawdź listę
desk-no-names = Nie znaleziono tu żadnego nazwiska.
desk-too-many-names = Wklej naraz najwyżej { $most ->
        [one] { $most } nazwisko
        [few] { $most } nazwiska
       *[many] { $most } nazwisk
    }.
desk-understood = Oto, co zostanie wpisane
desk-line-skipped = Pominięto w wierszu { $line }, bo to nie nazwisko: { $text }
desk-without-partner = Bez partnera
desk-name-known = Ten gracz jest już w klubie.
desk-name-shared = W klubie jest kilku graczy, którzy tak się nazywają.
desk-name-similar = W klubie jest gracz, który nazywa się prawie tak samo.
desk-name-repeated = To nazwisko jest na liście dwa razy.
desk-same-person = Ta sama osoba
desk-another-person = Inna osoba: dodaj nowego gracza
desk-say-who = Wskaż, o kogo chodzi.
desk-entered-already = Już w turnieju
desk-will-change-team = Przejdzie do drużyny „{ $team }”
desk-will-check-in = Obecność zostanie oznaczona
desk-will-come-back = Wróci do oczekiwanych
desk-enter-these = Wpisz ich
desk-from-club = Z listy klubu
desk-enter-ticked = Wpisz zaznaczonych
desk-none-ticked = Zaznacz co najmniej jednego gracza.
desk-entry-about = Rozsadzone już rundy pozostają bez zmian.
desk-sits-out = Opuszcza rundy
desk-sits-out-hint = Na przykład 2, 3. Nieobecność nie daje wolnego losu.
desk-apart = Nigdy przy jednym stoliku z
desk-fixed-table = Zawsze przy stoliku
desk-fixed-table-hint = Dla osoby, której trudno się przesiadać.
desk-plays-for-entry = Kto gra od teraz
desk-entry-name = Nazwa własna
desk-entry-name-hint = Dla pary, która ją ma.
desk-unranked = Tylko uzupełnia stolik
desk-unranked-hint = Jest na końcu listy, nie awansuje i nie zdobywa punktów ligowych.
desk-team-hint = Wpisuj po jednej drużynie.
desk-no-team = Bez drużyny
desk-remove-entry = Wpis przez pomyłkę
desk-remove-entry-about = Usunąć można tylko uczestnika, którego nie było w żadnej rundzie. Innych się wycofuje, a ich wyniki zostają.
desk-remove-entry-ask = Usunąć tego uczestnika?

## Tables

desk-no-rounds = Nie rozsadzono jeszcze żadnej rundy. Uczestnicy na miejscu: { $here }.
desk-seat-round = Rozsadź rundę { $number }
desk-seat-final = Rozsadź finał
desk-seat-semi-final = Rozsadź półfinał
desk-seat-quarter-final = Rozsadź ćwierćfinał
desk-seat-knockout = Zacznij fazę pucharową
desk-seat-the-best = { $round }: { $top ->
        [one] najlepszy
        [few] { $top } najlepszych
       *[many] { $top } najlepszych
    }
desk-begin-stage = Zacznij etap „{ $stage }”
desk-type-scores = Wpisz wyniki rundy { $number }
desk-scores-of = { $round }: wyniki
desk-scores-about = Enter przenosi do następnej osoby. Puste pole oznacza opuszczoną rundę.
desk-save-scores = Zapisz wyniki
desk-correct-scores = Popraw wyniki
desk-round-without-tables = Ta runda ma wyniki, ale nie ma stolików.
desk-blank-scores-ask = Bez wyniku, a więc z opuszczoną rundą: { $names }. Czy to się zgadza?
desk-remove-scores-ask = Usunąć tę rundę ze wszystkimi wynikami?
desk-who-is-in = Kto gra w etapie „{ $stage }”
desk-who-is-in-about = Wypełniono zgodnie z zasadami. Kto ma puste pole, nie gra w tym etapie.
desk-tied = Remis po wszystkich kryteriach pomocniczych, a nie wszyscy mogą awansować: { $names }. Wybierz spośród nich.
desk-cut-changed = Klasyfikacja lub lista uczestników tymczasem się zmieniła. Sprawdź jeszcze raz, kto gra w tym etapie.
desk-level = Remis
desk-begin-with-these = Zacznij w tym składzie
desk-to-latest-round = Do ostatniej rundy
desk-seat-otherwise = Rozsadź inaczej
desk-seat-early-ask = Niektóre stoliki jeszcze grają. Mimo to rozsadzić następną rundę?
desk-change-round = Zmień tę rundę
desk-still-playing =
    { $count ->
        [0] Wszystkie stoliki skończyły.
        [one] Czekamy na stolik { $tables }.
        [few] Czekamy na stoliki { $tables }.
       *[many] Czekamy na stoliki { $tables }.
    }
desk-jump = Do stolika ( / )
desk-earlier-round-open = W rundzie { $number } jest jeszcze stolik bez wyniku.
desk-jump-closed = Nie gra żaden stolik o tym numerze. Aby poprawić taki, który skończył, otwórz jego zapis partii.
desk-knockout-tie = Jest remis. Rozstrzygną go wcześniejsze wyniki, chyba że podasz miejsca w zapisie partii.
desk-playing =
    { $hands ->
        [0] W toku
        [one] W toku · 1 rozdanie
        [few] W toku · { $hands } rozdania
       *[many] W toku · { $hands } rozdań
    }
desk-finished = Zakończona
desk-unconfirmed = Do potwierdzenia
desk-cancelled = Anulowana
desk-total-of = Suma: { $name }
desk-save-totals = Zapisz sumy
desk-sheet = Zapis partii
desk-confirm = Potwierdź
desk-changed-meanwhile = Wynik tymczasem się zmienił. Sprawdź go jeszcze raz.
desk-byes = Wolny los
desk-waiting-for-seat = Czekają na miejsce
desk-sitting-out = Opuszczają tę rundę
desk-unlikely-ask = { $why } Czy to się zgadza?
desk-advancement = Zmianę zapisano. Wpływa ona na skład rundy { $round }. Brakuje w niej: { $missing }. Bez awansu: { $extra }.
desk-advancement-standing = Skład rundy { $round } nie zgadza się z wynikami. Brakuje w niej: { $missing }. Bez awansu: { $extra }.
desk-advancement-begun = Ta runda już się zaczęła, więc pozostaje bez zmian.

## Changing a round

desk-seat-again = Rozsadź rundę od nowa
desk-by-pairing = Według systemu
desk-pairing-hint = Puste pole: system turnieju.
desk-pairing-again-hint = Puste pole: dotychczasowy system tej rundy.
desk-consolation = Partia pocieszenia, o dalsze miejsca
desk-seed = Numer losowania
desk-seed-hint = Inny numer daje inny wynik losowania.
desk-by-hand = Ręcznie
desk-by-hand-about = Przydziel każdemu stolik, a w razie potrzeby także miejsce. Kto zostanie bez stolika, ma wolny los.
desk-seat-as-typed = Rozsadź, jak wpisano
desk-draw-again = Ułóż inne rozsadzenie
desk-table-gap = Stoliki numeruje się bez przerw, a przy stoliku { $number } nikogo nie ma.
desk-seat-taken = Każde miejsce od 1 do { $most } zajmuje jeden gracz.
desk-swap = Zamień dwóch graczy
desk-swap-about = Między stolikami, które nie zaczęły gry, albo z kimś, kto ma wolny los.
desk-swap-with = Zamienia się z
desk-swap-do = Zamień
desk-substitute = Zastępstwo
desk-substitute-about = Wynik dostaje uczestnik, a do rankingu partia liczy się osobie, która grała.
desk-in-place-of = Za kogo
desk-substitute-who = Kto gra
desk-substitute-hint = Nową osobę dodaj najpierw w dziale „Gracze”.
desk-substitute-do = Zastąp
desk-substitute-word = zastępstwo
desk-substitutes-go = W tej rundzie są zastępstwa. Rozsadzenie jej od nowa odda te miejsca wpisanym graczom.
desk-one-table = Jeden stolik
desk-one-table-about = Dodaj stolik dla spóźnionych albo zmień taki, który nie zaczął gry.
desk-new-table = { $number }, nowy
desk-seat-table = Rozsadź ten stolik
desk-whole-round = Cała runda
desk-whole-round-about = To możliwe, dopóki nic w niej nie zapisano. Jej karty stolików przestaną działać.
desk-remove-round = Usuń rundę
desk-remove-round-ask = Usunąć tę rundę?

## A match

desk-all-tables = Wszystkie stoliki
desk-chart-and-replay = Wykres i powtórka
desk-correct = Popraw
desk-struck = Skreślone
desk-past-the-end = Po końcu partii; nie liczy się
desk-disagreement = Podany wynik nie zgadza się z rozdaniami. Liczy się podany wynik.
desk-record = Zapisz
desk-correct-about = Późniejsze rozdania, klasyfikacja i ranking zostaną przeliczone.
desk-replaces-record = To rozdanie zapisano karta po karcie. Poprawka zastąpi ten przebieg podsumowaniem.
desk-save-correction = Zapisz poprawkę
desk-strike = Skreśl
desk-restore = Przywróć
desk-strike-about = Skreślone rozdanie zachowuje numer, nie liczy się i można je przywrócić.
desk-result = Wynik
desk-result-about = Z papierowego protokołu. Ma pierwszeństwo przed rozdaniami. Miejsca podaj tylko wtedy, gdy nie wynikają z sum.
desk-forfeit = Walkower
desk-places-differ = Miejsca nie zgadzają się z sumami i to one decydują. Jeśli poprawiono sumę, popraw lub wyczyść także miejsca.
desk-save-result = Zapisz wynik
desk-clear-result = Wyczyść wynik
desk-wrong-seats = Pomylone miejsca
desk-wrong-seats-about = Podaj, kto naprawdę gdzie siedzi. Rozdania zostają przy miejscach.
desk-written-as = Miejsce { $number }, w zapisie: { $name }
desk-put-right = Popraw miejsca
desk-decisions = Partia
desk-end-match = Zakończ przy tym stanie
desk-end-match-about = Gdy skończy się czas.
desk-reopen-match = Wznów
desk-reopen-match-about = Cofa wcześniejsze zakończenie lub anulowanie.
desk-cancel-match = Anuluj partię
desk-cancel-match-about = Jej rozdania zostają, ale się nie liczą.
desk-revoke-cards = Unieważnij karty stolika
desk-revoke-cards-about = Gdy kod trafił w niepowołane ręce. Potem wydrukuj nową kartę.
desk-history = Historia
desk-history-hand_recorded = zapisane
desk-history-hand_corrected = poprawione
desk-history-hand_abandoned = porzucone w trakcie gry
desk-history-hand_struck = skreślone
desk-history-result_posted = Podano wynik
desk-history-result_cleared = Wyczyszczono wynik
desk-history-confirmed = Potwierdzono
desk-history-finished = Zakończono przy bieżącym stanie
desk-history-reopened = Wznowiono
desk-history-cancelled = Anulowano
desk-history-players_changed = Zmieniono graczy
desk-history-rescored = Przeliczone przez operatora
desk-history-rules_changed = Zmieniono zasady
desk-history-resigned = Poddano partię
desk-history-hand_to_paper = przeniesione na papier

## Standings

desk-note-forfeit = walkower
desk-note-missed = opuszczona
desk-note-open = w toku
desk-note-cancelled = anulowana
desk-adjustments = Kary i premie
desk-adjustments-about = Punkty dodaje się tak, jak je wpiszesz, więc kara jest ujemna, chyba że wygrywa najniższy wynik.
desk-give = Przyznaj
desk-last-stage-reached = Ostatni osiągnięty
desk-take-back = Cofnij

## Print

desk-print-no-round = Rozsadź rundę, aby wydrukować jej rozsadzenie, karty stolików i protokoły.
desk-print-seating = Rozsadzenie według nazwisk
desk-print-seating-about = Na drzwi: wszyscy alfabetycznie, ze stolikiem i miejscem.
desk-print-cards = Karty stolików
desk-print-cards-about = Dzięki kodowi QR każdy stolik może prowadzić zapis w telefonie. Wcześniej wydrukowane karty nadal działają.
desk-print-rules-about = Jedna kartka pisana prostymi zdaniami, do położenia na każdym stoliku.
desk-print-slips = Protokoły
desk-print-slips-about = Czysty protokół dla każdego stolika, z wpisanymi nazwiskami.
desk-print-standings-about = Ze wszystkimi rundami i kryteriami pomocniczymi.
desk-open-sheet = Otwórz
desk-make-cards = Utwórz karty
desk-all-printouts = Wszystkie wydruki
desk-print-now = Drukuj
desk-unreachable = Telefony nie otworzą tych kodów: adres { $origin } zna tylko ten komputer. Aby je wpuścić, uruchom cardroom tak:
desk-unreachable-then = Potem otwórz tę stronę pod adresem komputera w sieci Wi-Fi na sali i tam utwórz karty.
desk-seating-of = { $round }: kto gdzie siedzi
desk-card-scan = Zeskanuj, aby prowadzić zapis tego stolika
desk-card-link = Strona stolika { $number }
desk-signature = Podpis
desk-final-standings = Klasyfikacja końcowa
desk-standings-so-far = Klasyfikacja bieżąca

## Players

desk-find = Szukaj
desk-search = Szukaj wśród graczy klubu
desk-search-more = Widać tylko początek listy ({ $most }). Wpisz część nazwiska, aby znaleźć pozostałych.
desk-namesake-note = nr { $number } o tym nazwisku, { $particulars }
desk-particulars = dodano { $added }, partie: { $matches }
desk-particulars-entered = { desk-particulars }, ostatnio w turnieju „{ $tournament }”
desk-namesake-ask = W klubie jest już { $other }. Czy to inna osoba?
desk-more = Więcej
desk-no-players = Nie znaleziono graczy.
desk-new-player = Nowy gracz
desk-import-players = Importuj z pliku
desk-added-on = Dodano
desk-player-page = Wyniki i ranking
desk-born = Rok urodzenia
desk-born-hint = Do kategorii, np. juniorów. Widzą go tylko gracz i jego organizatorzy.
desk-tags = Tagi
desk-tags-hint = Do kategorii, po przecinku: kobiety, seniorzy.
desk-merge = Podwójny wpis
desk-aliases = Inna pisownia w plikach
desk-merge-about = Turnieje i wyniki duplikatu przejmie { $name }, a duplikat zostanie usunięty. Import nadal rozpozna jego pisownię.
desk-duplicate = Duplikat
desk-merge-do = Scal
desk-merge-ask = Wpis „{ $duplicate }” zostanie włączony do wpisu „{ $kept }”. Tego nie można cofnąć. Czy to jedna osoba?
desk-delete-player-about = Imię i nazwisko znikną zewsząd, podobnie jak powody kar tej osoby. Wyniki zostaną, aby nie zmieniła się klasyfikacja innych graczy.
desk-delete-player-ask = Usunąć tego gracza? Tego nie można cofnąć.

## The club and its keys

desk-public-ratings = Każdy może zobaczyć ranking
desk-keys = Klucze
desk-keys-about = Obserwator przegląda, sekretarz zapisuje też rozdania i wyniki, a organizator może wszystko.
desk-role = Rola
desk-role-viewer = Obserwator
desk-role-scorer = Sekretarz
desk-role-organiser = Organizator
desk-own-key = teraz go używasz
desk-key-for = Dla kogo
desk-make-key = Utwórz klucz
desk-key-once = Skopiuj klucz teraz. Widać go tylko ten jeden raz.
desk-key-copied = Klucz skopiowany
desk-revoke = Unieważnij
desk-revoke-ask = Unieważnić klucz „{ $name }”? Od razu przestanie działać.

## Leagues

desk-no-leagues = Nie ma jeszcze żadnej ligi. Liga sumuje kilka turniejów, w dowolnych grach.
desk-new-league = Nowa liga
desk-create-league = Utwórz ligę
desk-league-manage = Turnieje i ustawienia
desk-league-points = Punkty za miejsca
desk-league-points-hint = Na przykład 10; 7,5; 5. Puste pole: 1 plus 1 za każdego wyprzedzonego uczestnika.
desk-league-best = Ile wyników się liczy
desk-league-best-hint = Tyle najlepszych wyników każdego gracza. Puste pole: wszystkie.
desk-more-league-settings = Więcej ustawień: co się liczy, wagi, kryteria pomocnicze, kategorie
desk-league-value = Turniej daje
desk-value-points = Punkty za miejsca
desk-value-score = Swój wynik
desk-value-rank = Miejsce: im mniej, tym lepiej
desk-value-rounds = Wynik za każdą rundę
desk-league-absent = Opuszczony turniej liczy się jako
desk-league-absent-hint = Puste pole: brak wyniku, a gdy wygrywa najniższa suma, najgorszy wynik wieczoru.
desk-league-attendance = Za udział
desk-league-attendance-hint = Za każdy rozegrany turniej, po podliczeniu wyników.
desk-league-weight = Waga
desk-league-own-points = Własne punkty za miejsca
desk-season-wins = Zwycięstwa
desk-season-total = Suma
desk-season-firsts = Wygrane wieczory
desk-season-played = Rozegrane wieczory
desk-season-best_result = Najlepszy wynik
desk-season-last_result = Ostatni wynik
desk-league-public = Publiczna
desk-league-public-hint = Każdy, kto ma link, widzi nazwiska, miejsca i punkty.
desk-league-tournaments-about = Zaznacz te, które należą do ligi. Każdy liczy się po zakończeniu.
desk-delete-league-about = Jej turnieje zostaną.
desk-delete-league-ask = Usunąć tę ligę?

## Files

desk-export = Pobierz
desk-export-standings = Pobierz klasyfikację
desk-export-results = Pobierz wyniki
desk-export-results-about = Wyniki wszystkich stolików, w postaci, którą odczyta import.
desk-as-xlsx = Excel
desk-as-csv = CSV
desk-as-semicolon-csv = CSV ze średnikami
desk-import-results = Importuj wyniki
desk-import-results-about = Arkusz, który prowadzisz: wiersz na każdy wynik lub stolik, kolumna na każdą rundę lub gracza albo same wyniki końcowe. Brakujący gracze, rundy i stoliki zostaną dodani.
desk-import-season = Importuj sezon
desk-import-season-about = Arkusz z kolumną lub wierszem na każdy wieczór. Każdy wieczór stanie się turniejem tej ligi.
desk-import-players-about = Arkusz z kolumną nazwisk albo lista, po jednej osobie w wierszu. Gracze, którzy już są w klubie, pozostaną bez zmian.
desk-file = Arkusz: CSV, XLSX, XLS lub ODS
desk-file-needed = Wybierz plik.
desk-file-kept = Wysłany plik jest zachowany. Wybierz inny tylko po to, by go zastąpić.
desk-replace = Zastąp danymi z pliku wyniki i kary, które się od niego różnią
desk-file-unclear = Jeśli plik jest źle odczytany
desk-preview = Podgląd
desk-preview-about = Nic jeszcze nie zapisano. Jeśli kolumna jest źle odczytana, wybierz, co zawiera. Odczytywane są tylko zaznaczone wiersze.
desk-preview-again = Niczego nie zaimportowano, bo zmieniono jedną z opcji. Najpierw sprawdź wynik jeszcze raz.
desk-preview-stale = Zmieniono jedną z opcji. Odczytaj plik ponownie, aby zobaczyć wynik.
desk-read-again = Odczytaj ponownie
desk-the-sheet = Arkusz
desk-sheet-row = Wiersz
desk-sheet-column = Kolumna { $letters }
desk-as-found = Automatycznie
desk-found-as = { $words } (automatycznie)
desk-import-question = Pytanie o plik
desk-import-answer = Dalej
desk-import-shape = Układ
desk-import-values = Liczby to
desk-import-encoding = Kodowanie
desk-import-decimal_mark = Znak dziesiętny
desk-import-sheet = Arkusz skoroszytu
desk-import-range = Komórki do odczytu
desk-import-header = Pierwszy wiersz
desk-import-trust = Gdy suma się nie zgadza
desk-import-nights = Rundy w arkuszu
desk-import-copies = Nowe wieczory z wynikami dawnych
desk-import-names = Nazwiska członków klubu
desk-import-game = Gra w nowych wieczorach
desk-import-best = Wieczór wygrywa
desk-import-highest = Najwyższa suma
desk-import-lowest = Najniższa suma
desk-import-slip = { $name ->
    [range] „{ $value }” nie jest zakresem komórek. Podaj jego dwa rogi, np. A3:F20.
   *[other] „{ $value }” nie jest żadną z dostępnych opcji.
}
desk-import-changes = Co zrobi import
desk-import-standings = Klasyfikacja po imporcie
desk-import-now = Importuj
desk-other-file = Wybierz inny plik
desk-report-rows = Odczytane wiersze
desk-report-players = Nowi gracze
desk-report-players-changed = Gracze z nowymi danymi
desk-report-tournaments = Nowe turnieje
desk-report-entries = Nowi uczestnicy
desk-report-rounds = Nowe rundy
desk-report-rounds-changed = Zmienione rundy pucharowe lub grupy
desk-report-added = Dodane wyniki
desk-report-replaced = Zastąpione wyniki
desk-report-unchanged = Wyniki już zapisane
desk-report-byes = Wolne losy
desk-report-tables = Stoliki bez wyniku
desk-report-entries-changed = Zmienieni uczestnicy
desk-report-entries-removed = Usunięci uczestnicy
desk-report-adjustments-replaced = Zastąpione kary i premie
desk-report-seed = Turniej przejmuje losowanie z pliku.
desk-report-advancement = Ten plik wpływa na skład rundy { $round }.
desk-report-skipped = Wiersze, których nie odczytano jako wyników ani nazwisk
desk-report-nothing = Ten plik niczego nie dodaje.
