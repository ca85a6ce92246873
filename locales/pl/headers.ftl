### The words by which an import knows a sheet. The English file explains them.

## The titles of columns

header-round = runda, nr rundy
header-table = stół, stolik, nr stołu
header-seat = miejsce przy stole
header-player = gracz, zawodnik, uczestnik, imię i nazwisko, nazwisko i imię, gracze, zawodnicy
header-given_name = imię, imiona
header-surname = nazwisko
header-partner = partner, partnerka
header-score = punkty, wynik, pkt
header-total = suma, razem, łącznie, ogółem
header-place = zajęte miejsce
header-winner = zwycięzca, wygrany
header-night = wieczór, data, tydzień, turniej, kolejka, etap
header-bonus = bonus, premia, korekta
header-penalty = kara, kary, punkty karne
header-forfeit = walkower
header-reason = powód
header-member_number = numer członkowski, nr członkowski, numer legitymacji
header-born = rok urodzenia
header-tags = tagi

## Other words

word-name = nazwa, członek, para, pary
word-plain_total = razem, łącznie, ogółem
word-team = drużyna, zespół
word-side = przegrany, przeciwnik, rywal, gospodarze, goście
word-rank = pozycja, lokata, poz, msc
word-seat_or_place = miejsce
word-game = gra, partia, rozdanie, mecz, seria
word-short_round = r
word-last_round = finał, półfinał, ćwierćfinał
word-running = narastająco, skumulowane
word-after = po
word-number = lp, nr, numer
word-statistic = średnia, najlepszy, rozegrane, gry, zwycięstwa, wygrane, porażki, remisy, różnica, bilans, procent
word-aside = wpisowe, opłata, składka, zapłacone, nagroda, nagrody, grupa, kategoria, klub, miasto, miejscowość, wiek,
    płeć, telefon, adres, uwagi, rozdający, sędzia, organizator, rok,
    licytacja, kontrakt, atut, lewy, karty, minuty, czas, stawka, gospodarz, sekretarz, kasa, pula
word-heading = lista, sezon, liga, puchar, wyniki
word-month = styczeń, luty, marzec, kwiecień, maj, czerwiec, lipiec, sierpień, wrzesień, październik, listopad,
    grudzień
word-and = i
word-missed = nb, nieobecny
word-yes = tak, prawda
word-no = nie, fałsz
word-unranked = poza konkursem
word-bye_row = pauza, wolny los
