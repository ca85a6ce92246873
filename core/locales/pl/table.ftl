### The card table: its zones, what is asked of a seat, and moves in words.

card-spoken = { $rank ->
        [A] as
        [K] król
        [Q] dama
        [J] walet
        [T] 10
       *[other] { $rank }
    } { $suit ->
        [S] pik
        [H] kier
        [D] karo
        [C] trefl
       *[X] gwiazd
    }

## The names of zones

zone-hand = Ręka
zone-trick = Lewa
zone-bout = Atak
zone-talon = Musik
zone-kitty = Musik
zone-aside = Odłożone
zone-turned = Odkryte
zone-drawn = Dobrana karta
zone-table = Stół
zone-pile = Stos
zone-pig = Świnka
zone-store = Zapas
zone-stock = Talon
zone-packet = Własny stos
zone-won = Wzięte lewy
zone-discards = Odrzucone
zone-undealt = Nierozdane
zone-dice = Kości
zone-tiles = Klapki
zone-board = Plansza
zone-called = Wywołane numery
zone-ticket = Plansza

## The squares of the game of the goose

square-start = Start
square-goose = Gęś
square-bridge = Most
square-inn = Gospoda
square-well = Studnia
square-maze = Labirynt
square-prison = Więzienie
square-death = Śmierć
square-goal = Meta

## How the last trick or bout ended

trick-won = Bierze { NAMED($seat, or: "gracz") }
trick-tied = Remis
trick-beaten_off = { NAMED($seat, or: "Gracz") } odpiera atak
trick-picked_up = { NAMED($seat, or: "Gracz") } bierze karty

## What is asked. Each follows "Your turn:" or a player's name and a colon

ask-announce = ogłoś stawkę
ask-answer_ace = odpowiedz asem albo tracisz kolejkę
ask-answer_beg = oddaj punkt albo odmów
ask-answer_offer = daj kartę w zamian
ask-attack = atakuj
ask-bet = obstaw albo rzuć karty
ask-bid = licytuj albo spasuj
ask-call = wywołaj numer
ask-capture = zbierz ze stołu albo rzuć karty
ask-choose_card = obstaw kartę albo spasuj
ask-collect_or_ride = odbierz wygraną albo graj dalej
ask-cover = przykryj zagraną kartę
ask-deal = rozdaj ponownie
ask-defend = pobij albo weź
ask-discard = odłóż zbędne karty
ask-discard_pair = odłóż parę
ask-draw = pociągnij kartę
ask-draw_or_stick = dobierz albo powiedz „dość”
ask-exchange = wymień kartę
ask-give = oddaj karty
ask-join = wejdź do gry albo spasuj
ask-lead = wyjdź kartą
ask-lead_or_name_trumps = wskaż atut albo nim wyjdź
ask-name_suit = wskaż kolor
ask-offer = zaproponuj kartę
ask-pile = dołóż kartę na wierzch
ask-place = połóż dobraną kartę
ask-play = zagraj kartę
ask-play_or_draw = zagraj albo dobierz
ask-play_or_pass = zagraj albo spasuj
ask-reshuffle = przetasuj stos na nowy talon
ask-return_card = zwróć jedną kartę
ask-roll = rzuć kośćmi
ask-shut = zamknij klapki
ask-stake = postaw na karty
ask-stand_or_beg = przyjmij atut albo poproś o inny
ask-swap = zamień kartę na odkrytą albo spasuj
ask-take_penalty = weź karne karty
ask-take_talon = wybierz musik
ask-throw_in = dorzuć albo powiedz „gotowe”
ask-tribute = oddaj najwyższy atut
ask-turn_up = odkryj kartę

## Short labels beside a player's name or in the middle of the table. A number, a suit or cards may follow

fact-attacks = Atakuje
fact-banker = Bankier
fact-bet = Zakład
fact-bet_lost = Przegrana
fact-bet_won = Wygrana
fact-bid = Licytuje
fact-bone = Najlepsza odkryta
fact-caught_queen = Złapana dama
fact-contract = Kontrakt
fact-defends = Broni się
fact-done = Gotowe
fact-doubled = Liczy się podwójnie
fact-folded = Karty rzucone
fact-gift = Dostaje punkt
fact-gone_out = Poza grą
fact-king = Król
fact-knocked = Puka
fact-last_called = Ostatni numer
fact-marriage = Meldunek
fact-most_attacks = Limit ataku
fact-named = Wskazany kolor
fact-offers = Proponuje kartę
fact-owes = Karty do spłaty
fact-paid = Wpłata
fact-passed = Pas
fact-peasant = Chłop
fact-penalty = Karne karty
fact-picks_up = Bierze
fact-plays = Gra
fact-points = Punkty
fact-pot = Pula
fact-prince = Książę
fact-set_aside = Lewy remisowe
fact-shown = Pokazano
fact-sits_out = Pauzuje
fact-soldier = Żołnierz
fact-square = Pole
fact-stake = Stawka
fact-talon = Musik
fact-tiles_left = Suma otwartych
fact-trapped = W pułapce
fact-tricks = Lewy
fact-trumps = Atut
fact-turned = Odkryta
fact-waits = Kolejki postoju
fact-wins = Wygrywa

## The parts of a move, which follow its action, as in "Give 9♠ to Anna". Any other part is its bare value

part-blind = w ciemno
part-marriage = z meldunkiem
around-on = { $value } kartą { $before }
# A name cannot be declined, so it follows a colon.
part-to = (dla: { $value })
part-from = (od: { $value })
part-talon = { $value ->
        [0] pierwszy musik
       *[1] drugi musik
    }
part-turned = (odkryta: { $value })
around-suit = { $before } i zażądaj { $value }
part-reason = ({ $value })
part-b = + { $value }

## The blanks that a scorer fills in from a real table

dealt-hands = { NAMED($seat, or: "Gracz") }: karty
dealt-talon = Musik
dealt-talons = Musik { $first }
dealt-kitty = Musik
dealt-stock = Talon, od wierzchu
dealt-trump_card = Karta wskazująca atut
dealt-trump_suit = Atut
dealt-turned = Odkryta karta
dealt-start_card = Pierwsza karta stosu
dealt-upcards = Odkryta karta każdego gracza, w kolejności miejsc
dealt-stores = Odkryta karta każdego gracza, w kolejności miejsc
dealt-centre = Karta na środku
dealt-table = Karty na stole
dealt-hidden = Odłożona karta
dealt-cards = { $depth ->
        [0] Nowy talon, od wierzchu
       *[other] { NAMED($seat, or: "Gracz") }: plansza { $second }, rząd { $third }
    }
dealt-card = Dobrana karta
dealt-number = Wywołany numer
dealt-faces = Kości
dealt-a = Pierwsza kość
dealt-b = Druga kość

## A hand that is entered without its deal. $why is a whole sentence

unseen-revoke = Ta karta ujawnia niedozwolone zagranie w lewie { $trick }: { $why }
unseen-contradiction = Ta karta nie zgadza się z ruchem { $number }: { $why }
unseen-needs = Rozkład bez kart graczy nadal musi mieć pole „{ $field }”.
unseen-takes-no = Rozkład bez kart graczy nie może mieć pola „{ $field }”.
forced-misplaced = Wymuszone ruchy podaje się według numerów, rosnąco, od 1 do { $moves }.
