## Standings and rounds

public-standings = Klasyfikacja
public-parts = Klasyfikacja i rundy
public-rank = #
public-player = Gracz
public-score = Wynik
public-points = Punkty
public-adjusted = Korekty
public-withdrawn = Poza turniejem
public-no-entries = Nie ma jeszcze uczestników.
public-not-begun = Nierozpoczęty
public-table = Stolik { $number }
public-byes = Wolny los
public-playing = W toku
public-unconfirmed = Do potwierdzenia
public-finished = Zakończona
public-tournament-finished = Zakończony
public-cancelled = Anulowana
public-kind-place =
    { $place ->
        [1] 1. miejsce
        [2] 2. miejsce
        [3] 3. miejsce
        [4] 4. miejsce
       *[other] { $place }. miejsce
    }
public-kind-bye = wolny los
public-kind-walkover = wygrana walkowerem
public-kind-forfeit = oddana walkowerem
public-kind-missed = opuszczona
public-kind-open = w toku
public-kind-cancelled = anulowana
public-final-about = Liczą się tu tylko zakończone partie.
public-live-about = Trwające partie liczą się tu według bieżącego stanu.
public-show-live = Licz też trwające
public-show-final = Licz tylko zakończone
public-hall = Ekran na sali
public-pages = Strony
public-previous = Wstecz
public-next = Dalej

## A match

public-sheet = Zapis partii
public-hand-column = #
public-seats = Według miejsc przy stoliku
public-winner = Zwycięzca
public-course = Przebieg partii
public-course-chart = Sumy po każdym rozdaniu, jak w zapisie partii
public-no-hands = Nie ma jeszcze rozdań.
public-totals-only = Podano tylko wynik.
public-result-differs = Podany wynik nie zgadza się z rozdaniami i to on się liczy.
public-struck = Skreślone
public-past-the-end = Po końcu partii, więc się nie liczy
public-keep-score = Prowadź zapis
public-replay = Powtórka

## Leagues, ratings and players

public-league = Liga
public-league-empty = Klasyfikacja pojawi się po zakończeniu pierwszego turnieju ligi.
public-league-nobody = W tej klasyfikacji nikogo jeszcze nie ma.
public-night = Wieczór { $number }
public-embed = Umieść tę klasyfikację na swojej stronie
public-embed-about = Wklej to do kodu swojej strony.
public-games = Gry
public-rating = Ranking
public-skill = Siła gry
public-rating-about = Ranking to szacowana siła gry pomniejszona o trzykrotność jej niepewności, więc z każdą partią jest pewniejszy.
public-no-ratings = Ranking pojawi się po zakończeniu pierwszej partii.
public-no-matches = Nie ma jeszcze zakończonych partii.
public-matches = Partie
public-wins = Zwycięstwa
public-club-rank = Miejsce w klubie
public-contracts = Ugrane kontrakty
public-places = Miejsca
public-recent = Ranking po ostatnich partiach
public-rating-chart = Ranking, partia po partii

## The hall screen

hall-tables = Kto gdzie siedzi
hall-players = Gracze
hall-live = Klasyfikacja na żywo
hall-final = Klasyfikacja końcowa
hall-code = Kod QR prowadzący do klasyfikacji
hall-time-left = Do końca
hall-time-played = Czas gry
hall-time-up = Koniec czasu
hall-playing =
    { $count ->
        [0] Wszystkie stoliki skończyły
        [one] Gra { $count } stolik
        [few] Grają { $count } stoliki
       *[many] Gra { $count } stolików
    }
hall-hands =
    { $count ->
        [0] { "" }
        [one] { $count } rozdanie
        [few] { $count } rozdania
       *[many] { $count } rozdań
    }
hall-stale = Brak połączenia. Te dane mogą być nieaktualne.
hall-pause = Zatrzymaj tę stronę
hall-full-screen = Pełny ekran
hall-details = Szczegóły

## A replay

replay-title = Rozdanie { $number }
replay-steps = Wstecz i dalej
replay-contents = Przebieg rozdania
replay-deal = Rozkład kart
replay-no-deal = Rozkładu nie zapisano, więc u każdego widać karty użyte w dalszej grze.
replay-trick = Lewa { $number }
replay-bout = Starcie { $number }
replay-move = Ruch { $number }
replay-moves = Ruchy { $first }–{ $last }

## The sheet of house rules

public-house-rules = Zasady klubowe
rules-sheet-limits = Długość partii
rules-sheet-hands =
    { $hands ->
        [one] W każdym razie partia kończy się najpóźniej po { $hands } rozdaniu.
       *[many] W każdym razie partia kończy się najpóźniej po { $hands } rozdaniach.
    }
rules-sheet-at-size = Przy { $seats } graczach: { $sentence }
rules-sheet-in-stage = { $stage }: { $sentence }
rules-sheet-minutes =
    { $minutes ->
        [one] Runda trwa { $minutes } minutę.
        [few] Runda trwa { $minutes } minuty.
       *[many] Runda trwa { $minutes } minut.
    }
rules-sheet-move-seconds =
    { $seconds ->
        [one] Przy stole do gry ruch może trwać { $seconds } sekundę.
        [few] Przy stole do gry ruch może trwać { $seconds } sekundy.
       *[many] Przy stole do gry ruch może trwać { $seconds } sekund.
    }
rules-sheet-own = Ten stolik gra według własnych zasad, innych niż turniejowe.
