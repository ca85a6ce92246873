### The card table: the page on which a hand is played, recorded or watched, card by card.

play-title = Stół do gry
play-open = Otwórz stół do gry
play-watch = Oglądaj na żywo
play-locked-out = Otwórz swój osobisty link lub link swojego miejsca albo zaloguj się.
play-link-lapsed = Ten link już nie działa. Poproś organizatora o nowy.
play-offline = Brak zasięgu. Twój ruch zostaje w telefonie i zostanie wysłany, gdy zasięg wróci.
play-in-play = Przy stole do gry trwa rozdanie { $number }.

## On the table

play-partner = Partner
play-face-down =
    { $count ->
        [one] { $count } zakryta karta
        [few] { $count } zakryte karty
       *[many] { $count } zakrytych kart
    }
play-covered = zakryte
play-stands-here = Tu stoi { $name }
play-your-turn = Twój ruch: { $what }
play-no-card = żadna z twoich kart nie pasuje
play-pack = Talia
play-amount = Ile, od { $least } do { $most }
play-dice =
    { $count ->
        [one] { $count } kość
        [few] { $count } kości
       *[many] { $count } kości
    }
play-concede-ask = Poddać to rozdanie?
play-moves = Ostatnie ruchy
play-no-moves = Nie było jeszcze żadnego ruchu.
play-last-trick = Ostatnia lewa
play-last-bout = Ostatnie starcie
play-undo = Cofnij
play-taken-back = Ruch został cofnięty.
play-other-moves = Inne ruchy…
play-new-cards = Nowe karty: { $cards }
play-has-referee = To rozdanie ma sędziego, który widzi wszystkie karty.
play-other-referee = To rozdanie jest zapisywane z innym kodem lub kluczem, więc możesz je tylko oglądać.

## Taps that make no move

play-no-move = Tą kartą nie można teraz wykonać ruchu.
play-not-your-turn = To nie twój ruch.
play-tap-lost = Dotknięcie nie zostało przyjęte, bo poprzedni ruch jeszcze się wysyłał. Spójrz na stół i dotknij ponownie.
play-dead-end = Żadna karta nie pasuje do tego, co wpisano. Dotknij zagranej karty, by zobaczyć dlaczego, albo cofnij ruchy do pomyłki.
play-too-many = Wybierz najwyżej { $most }. Ponowne dotknięcie cofa wybór.
play-moved-on = Sytuacja na stole się zmieniła, więc tego nie wykonano. Spójrz jeszcze raz.

## Time limits and giving up

play-move-seconds = Sekundy na ruch
play-move-seconds-hint = Przy stole do gry. Gdy czas minie, pozostali mogą wymusić ruch za spóźnionego gracza.
play-force = Wymuś ruch: { $name }
play-forced = po czasie
play-moved-for-you = Twój czas minął, więc wykonano ruch za ciebie.
play-resign = Poddaj partię
play-resign-ask = Poddać całą partię? Skończy się przy obecnych sumach, a Twoja strona zajmie ostatnie miejsce.
play-resigned = Poddanie

## Between hands

play-hand-over = Koniec rozdania { $number }.
play-last-hand = Wynik rozdania { $number }
play-waiting = Czekamy na następne rozdanie.
play-not-refereed = Tej gry nie rozgrywa się tu karta po karcie. Jej rozdania wpisuje się do zapisu partii.
play-deal = Zacznij rozdanie { $number }
play-deal-ask = Rozdać karty na ekrany graczy? Tego rozdania nie będzie już można wpisać do zapisu partii ręcznie.

## Recording a hand that is played with real cards

play-record-hand = Rozdanie { $number }, prawdziwymi kartami
play-record = Zapisuj rozgrywkę
play-enter-deal = Najpierw wpisz cały rozkład
play-erase = Usuń
play-complete = Gotowe
play-without-cards = Gra bez prawdziwych kart
play-deal-to-seats = Rozdaj na ekrany graczy
play-deal-here = Rozdaj na tym ekranie, w otwarte karty
play-abandon = Porzuć rozdanie
play-abandon-ask = Porzucić to rozdanie i wszystkie jego ruchy? Nie zostanie policzone.

## At the desk

play-seat-links = Linki do miejsc
play-seat-links-make = Utwórz linki do miejsc
play-seat-links-about = Każdy pozwala jednej osobie grać zdalnie. Kto ma osobisty link, nie potrzebuje innego.
play-guest-links-about = Każdy pozwala gościowi usiąść przy stole do gry. Partia nie liczy się wtedy do rankingu.
play-seat-links-secret = Link pokazuje karty gracza, więc nie dawaj go nikomu innemu. Linki widać tylko teraz.
play-to-paper = Przenieś rozdanie na papier
play-to-paper-ask = Usunąć ruchy tego rozdania? Trzeba je będzie wpisać do zapisu partii, a stolik nie rozda go już ponownie.
play-reseat-ask = Trwa rozdanie. Kto zmieni miejsce, zobaczy karty obu miejsc, a te miejsca będą potrzebować nowych linków. Kontynuować?
