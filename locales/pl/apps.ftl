## Tokens

problem-result_final-title = Wynik jest ostateczny
problem-result_final-about = Wynik potwierdzono albo rozsadzono następną rundę. Teraz może go zmienić tylko organizator.
problem-cannot_confirm-title = Nie można potwierdzić
problem-cannot_confirm-about = Wynik potwierdza po zakończeniu partii organizator albo przeciwnik osoby, która go podała.
too-many-tokens = Partia ma najwyżej { $most ->
        [one] { $most } token
        [few] { $most } tokeny
       *[many] { $most } tokenów
    }. Najpierw unieważnij część z nich.
    .page = Stolik ma najwyżej { $most ->
            [one] { $most } kod
            [few] { $most } kody
           *[many] { $most } kodów
        }. Najpierw unieważnij jego karty.
token-expired = Ten token dotyczył turnieju, który już się zakończył.
    .page = Kod tego stolika dotyczył turnieju, który już się zakończył.
seat-token-moves-only = Token miejsca służy do ruchów z tego miejsca i do potwierdzania. Tu potrzebny jest token stolika.
    .page = Potrzebny jest kod z karty stolika.
seat-token-own-seat = Ten token jest tylko dla miejsca { $seat }.
    .page = Ten kod jest dla innego gracza.
confirm-needs-seat = Podaj miejsce gracza, który potwierdza wynik.
    .page = Wskaż, kto potwierdza wynik.
confirm-open = Partia nie jest zakończona, więc nie ma wyniku do potwierdzenia.
confirm-own-result = Ta strona podała wynik, więc musi go potwierdzić przeciwnik lub organizator.

## Events

problem-cursor_expired-title = Kursor wygasł
problem-cursor_expired-about = Zmiany od tego punktu nie są już przechowywane. Pobierz nowy kursor, odczytaj potrzebne dane od nowa i kontynuuj od tego kursora.
too-many-streams = Otwarto za dużo strumieni zdarzeń. Spróbuj za chwilę.

## Batches

batch-item-form = Element ma dokładnie jedno z pól „guest”, „match”, „hand”, „strike”, „result” i „finish”.
batch-item-needs = Element tego rodzaju wymaga pola { $name ->
    [number] „number”, od 1
    [replaces] „replaces” lub „replaces_item”
   *[other] „{ $name }”
}.
batch-item-stray = Ten element nie może mieć jeszcze pola „{ $name }”.
batch-item-unknown = Nie jest znany element o tym identyfikatorze, który zapisałby rozdanie { $number }.
batch-id-reused = Ten identyfikator miał inny element. Zmieniony element musi mieć własny identyfikator.
start-unfit = Te opcje nie pasują do stanu początkowego partii. { $why }
start-past-limit = Partia zaczyna się po { $played ->
        [one] { $played } rozegranym rozdaniu
        [few] { $played } rozegranych rozdaniach
       *[many] { $played } rozegranych rozdaniach
    }, więc w tym limicie nie zostaje żadne.
metadata-form = Pole „metadata” musi być obiektem JSON. Limit bajtów: { $bytes }, limit poziomów: { $levels }.
too-many-secrets = Ten webhook nadal podpisuje { $most ->
        [one] { $most } starym sekretem
        [few] { $most } starymi sekretami
       *[many] { $most } starymi sekretami
    }. Wyślij „overlap_seconds”: 0, aby je wygasić.
tests-busy = Trwają inne wysyłki testowe. Spróbuj za chwilę.

## Move by move

problem-hand_in_play-title = Trwa rozdanie
problem-hand_in_play-about = Następne rozdanie jest rozgrywane ruch po ruchu. Najpierw je dograj albo porzuć.
problem-move_conflict-title = Wykonano inny ruch
problem-move_conflict-about = Pod tym numerem jest już inny ruch. Odczytaj rozdanie ponownie i wybierz od nowa.
problem-move_gap-title = Brakuje ruchu
problem-move_gap-about = Ruchy numeruje się bez przerw. Odczytaj rozdanie ponownie; któryś ruch mógł zostać cofnięty.
problem-cannot_undo-title = Nie można cofnąć ruchu
problem-cannot_undo-about = Cofnąć można tylko ostatni ruch, i to pod warunkiem, że nie da to nikomu przewagi.
problem-not_late-title = Nikt nie przekroczył czasu
problem-not_late-about = Ruch można wymusić tylko za innego gracza i dopiero po upływie czasu na ruch.
problem-hand_on_paper-title = Rozdanie jest na papierze
problem-hand_on_paper-about = Organizator przeniósł to rozdanie na papier, więc wpisuje się je do zapisu partii.
hand-dealt-otherwise = W rozdaniu { $number } karty są już rozdane, i to inaczej.
hand-not-in-play = To rozdanie nie jest rozgrywane ruch po ruchu.
hand-scored = Rozdanie { $number } jest już policzone. Zmienić je może tylko poprawka.
play-would-be-invalid = Rozdanie { $number } trwa i przestałoby być zgodne z zasadami. Najpierw je porzuć.
abandon-needs-referee = Rozdanie może porzucić tylko jego sędzia lub organizator.
move-needs-seat-token = Do wykonania ruchu trzeba mieć token miejsca albo być sędzią rozdania.
move-conflict = Ruch { $number } został już wykonany, i to inaczej.
move-gap = Następny ruch ma numer { $next }.
undo-not-last = Cofnąć można tylko ostatni ruch.
undo-not-own = Gracz może cofnąć tylko własny ruch.
undo-chance = Tego, co serwis wyrzucił na kościach, wylosował lub potasował, nie można cofnąć.
undo-uncovered = Ten ruch odkrył kartę, więc nie można go cofnąć.
undo-forced = Ruchu wykonanego za spóźnionego gracza nie można cofnąć.
move-needs-referee = To rozdanie gra się prawdziwymi kartami, a ruchy wpisuje tylko jego sędzia.
force-needs-seat = Ruch może wymusić tylko gracz, sędzia rozdania lub organizator.
force-no-limit = To rozdanie nie ma limitu czasu.
force-too-soon = Czas na ten ruch jeszcze nie minął.
force-own-turn = Rozdanie nie czeka na nikogo innego.
resign-needs-seat = Podaj miejsce gracza, który poddaje partię.
resign-alone = W partii z jedną stroną nie ma komu się poddać.
