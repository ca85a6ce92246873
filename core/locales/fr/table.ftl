### The card table: its zones, what is asked of a seat, and moves in words.

card-spoken = { $rank ->
        [A] as
        [K] roi
        [Q] dame
        [J] valet
        [T] 10
       *[other] { $rank }
    } { $suit ->
        [S] de pique
        [H] de cœur
        [D] de carreau
        [C] de trèfle
       *[X] d’étoile
    }

## The names of zones

zone-hand = Main
zone-trick = Levée
zone-bout = Attaque
zone-talon = Talon
zone-kitty = Talon
zone-aside = Écart
zone-turned = Retourne
zone-drawn = Carte piochée
zone-table = Table
zone-pile = Pile
zone-pig = Cochon
zone-store = Réserve
zone-stock = Pioche
zone-packet = Tas
zone-won = Levées faites
zone-discards = Défausse
zone-undealt = Non distribuées
zone-dice = Dés
zone-tiles = Clapets
zone-board = Plateau
zone-called = Numéros tirés
zone-ticket = Carton

## The squares of the game of the goose

square-start = Départ
square-goose = Oie
square-bridge = Pont
square-inn = Auberge
square-well = Puits
square-maze = Labyrinthe
square-prison = Prison
square-death = Mort
square-goal = Arrivée

## How the last trick or bout ended

trick-won = Remportée par { NAMED($seat, or: "le siège") }
trick-tied = Égalité
trick-beaten_off = Repoussé par { NAMED($seat, or: "le siège") }
trick-picked_up = Ramassé par { NAMED($seat, or: "le siège") }

## What is asked. Each follows "Your turn:" or a player's name and a colon

ask-announce = annoncer l’enjeu
ask-answer_ace = répondre à l’as ou passer son tour
ask-answer_beg = donner un point ou refuser
ask-answer_offer = donner une carte en échange
ask-attack = attaquer
ask-bet = parier ou se coucher
ask-bid = miser ou passer
ask-call = tirer un numéro
ask-capture = capturer des cartes ou se coucher
ask-choose_card = choisir une carte sur laquelle parier, ou passer
ask-collect_or_ride = encaisser ou laisser courir
ask-cover = couvrir la carte jouée
ask-deal = rebrasser
ask-defend = battre ou prendre
ask-discard = écarter
ask-discard_pair = écarter une paire
ask-draw = piocher une carte
ask-draw_or_stick = piocher ou s’arrêter
ask-exchange = échanger une carte
ask-give = donner des cartes
ask-join = participer ou passer
ask-lead = entamer
ask-lead_or_name_trumps = nommer l’atout ou entamer à l’atout
ask-name_suit = nommer une couleur
ask-offer = offrir une carte
ask-pile = empiler une carte
ask-place = poser la carte piochée
ask-play = jouer une carte
ask-play_or_draw = jouer ou piocher
ask-play_or_pass = jouer ou passer
ask-reshuffle = refaire la pioche avec la pile
ask-return_card = rendre une carte
ask-roll = lancer les dés
ask-shut = fermer des clapets
ask-stake = parier sur des cartes
ask-stand_or_beg = garder son jeu ou demander
ask-swap = échanger une carte contre la retourne, ou passer
ask-take_penalty = prendre les cartes de pénalité
ask-take_talon = choisir un talon
ask-throw_in = ajouter des cartes ou dire « fini »
ask-tribute = donner son plus fort atout
ask-turn_up = retourner une carte

## Short labels beside a player's name or in the middle of the table. A number, a suit or cards may follow

fact-attacks = Attaque
fact-banker = Banquier
fact-bet = Pari
fact-bet_lost = Pari perdu
fact-bet_won = Pari gagné
fact-bid = Mise
fact-bone = Os
fact-caught_queen = Dame capturée
fact-contract = Contrat
fact-defends = Défend
fact-done = Fini
fact-doubled = Compte double
fact-folded = Se couche
fact-gift = Point reçu
fact-gone_out = Hors jeu
fact-king = Roi
fact-knocked = A frappé
fact-last_called = Dernier numéro
fact-marriage = Mariage
fact-most_attacks = Limite d’attaque
fact-named = Couleur nommée
fact-offers = Offre une carte
fact-owes = Cartes dues
fact-paid = A payé
fact-passed = A passé
fact-peasant = Paysan
fact-penalty = Cartes à prendre
fact-picks_up = Prend
fact-plays = Participe
fact-points = Points
fact-pot = Cagnotte
fact-prince = Prince
fact-set_aside = Levées à égalité
fact-shown = Carte montrée
fact-sits_out = Au repos
fact-soldier = Soldat
fact-square = Case
fact-stake = Enjeu
fact-talon = Talon
fact-tiles_left = Somme ouverte
fact-trapped = Pion bloqué
fact-tricks = Levées
fact-trumps = Atout
fact-turned = Retourne
fact-waits = Tours à passer
fact-wins = Gagne

## The parts of a move, which follow its action. Any other part is its bare value

part-blind = à l’aveugle
part-marriage = avec un mariage
around-on = { $value } avec { $before }
part-to = à { $value }
part-from = chez { $value }
part-talon = { $value ->
        [0] le premier talon
       *[1] le second talon
    }
part-turned = (retourne : { $value })
around-suit = { $before } et demander { $value }
part-reason = ({ $value })
part-b = + { $value }

## The blanks that a scorer fills in from a real table

dealt-hands = { NAMED($seat, or: "Siège") } : ses cartes
dealt-talon = Talon
dealt-talons = Talon { $first }
dealt-kitty = Talon
dealt-stock = La pioche, à partir du dessus
dealt-trump_card = La carte qui désigne l’atout
dealt-trump_suit = Atout
dealt-turned = La carte retournée
dealt-start_card = La première carte de la pile
dealt-upcards = La carte visible de chacun, dans l’ordre des sièges
dealt-stores = La carte visible de chacun, dans l’ordre des sièges
dealt-centre = La carte du centre
dealt-table = Les cartes sur la table
dealt-hidden = La carte mise de côté
dealt-cards = { $depth ->
        [0] La nouvelle pioche, à partir du dessus
       *[other] { NAMED($seat, or: "Siège") } : carton { $second }, ligne { $third }
    }
dealt-card = La carte piochée
dealt-number = Le numéro tiré
dealt-faces = Les dés
dealt-a = Le premier dé
dealt-b = Le second dé

## A hand that is entered without its deal. $why is a whole sentence

unseen-revoke = Cette carte révèle une renonce à la levée { $trick }. { $why }
unseen-contradiction = Cette carte contredit le coup { $number }. { $why }
unseen-needs = Même sans les mains, la distribution doit indiquer « { $field } ».
unseen-takes-no = Sans les mains, la distribution n’admet pas « { $field } ».
forced-misplaced = Les coups forcés s’indiquent par leurs numéros, en ordre croissant, de 1 à { $moves }.
