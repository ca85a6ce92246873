## Standings and rounds

public-standings = Classement
public-parts = Classement et rondes
public-rank = Nº
public-player = Joueur
public-score = Score
public-points = Points
public-adjusted = Ajustements
public-withdrawn = Retrait
public-no-entries = Personne n’est encore inscrit.
public-not-begun = Pas commencé
public-table = Table { $number }
public-byes = Exemptions
public-playing = En cours
public-unconfirmed = À confirmer
public-finished = Terminée
public-tournament-finished = Terminé
public-cancelled = Annulée
public-kind-place =
    { $place ->
        [1] 1re place
        [2] 2e place
        [3] 3e place
        [4] 4e place
       *[other] { $place }e place
    }
public-kind-bye = exempt
public-kind-walkover = victoire par forfait
public-kind-forfeit = forfait
public-kind-missed = absence
public-kind-open = en cours
public-kind-cancelled = annulée
public-final-about = Seules les parties terminées comptent ici.
public-live-about = Les parties en cours comptent ici, avec leur score actuel.
public-show-live = Compter aussi celles en cours
public-show-final = Ne compter que les terminées
public-hall = Écran de salle
public-pages = Pages
public-previous = Précédent
public-next = Suivant

## A match

public-sheet = Feuille de pointage
public-hand-column = Nº
public-seats = Dans l’ordre des sièges
public-winner = Victoire
public-course = Déroulement de la partie
public-course-chart = Les totaux après chaque brasse, comme sur la feuille de pointage
public-no-hands = Aucune brasse pour l’instant.
public-totals-only = Seul le résultat a été remis.
public-result-differs = Le résultat remis diffère des brasses, et c’est lui qui compte.
public-struck = Rayée
public-past-the-end = Après la fin de la partie; ne compte pas
public-keep-score = Marquer les points
public-replay = Reprise

## Leagues, ratings and players

public-league = Ligue
public-league-empty = Le classement paraîtra à la fin du premier tournoi de la ligue.
public-league-nobody = Personne ne figure encore dans ce classement.
public-night = Soirée { $number }
public-embed = Afficher ce classement sur votre site
public-embed-about = Copiez ceci dans votre page.
public-games = Jeux
public-rating = Cote
public-skill = Niveau
public-rating-about = La cote est le niveau estimé, moins trois fois son incertitude : elle se précise donc à chaque partie.
public-no-ratings = Les cotes paraîtront à la fin de la première partie.
public-no-matches = Aucune partie terminée pour l’instant.
public-matches = Parties
public-wins = Victoires
public-club-rank = Rang dans le club
public-contracts = Contrats réussis
public-places = Places
public-recent = Cote après les dernières parties
public-rating-chart = La cote, partie après partie

## The hall screen

hall-tables = Qui joue où
hall-players = Joueurs
hall-live = Classement en direct
hall-final = Classement final
hall-code = Un code QR qui mène au classement
hall-time-left = Temps restant
hall-time-played = Temps de jeu
hall-time-up = Temps écoulé
hall-playing =
    { $count ->
        [0] Toutes les tables ont terminé
        [one] { $count } table en jeu
       *[other] { $count } tables en jeu
    }
hall-hands =
    { $count ->
        [0] { "" }
        [one] { $count } brasse
       *[other] { $count } brasses
    }
hall-stale = Pas de connexion. Ces chiffres ne sont peut-être plus à jour.
hall-pause = Rester sur cette page
hall-full-screen = Plein écran
hall-details = Détails

## A replay

replay-title = Brasse { $number }
replay-steps = Avancer et reculer
replay-contents = Déroulement de la brasse
replay-deal = La distribution
replay-no-deal = La distribution n’a pas été notée, alors chacun est montré avec les cartes utilisées par la suite.
replay-trick = Levée { $number }
replay-bout = Assaut { $number }
replay-move = Coup { $number }
replay-moves = Coups { $first } à { $last }

## The sheet of house rules

public-house-rules = Règles maison
rules-sheet-limits = La durée d’une partie
rules-sheet-hands =
    { $hands ->
        [one] Dans tous les cas, une partie s’arrête au plus tard après { $hands } brasse.
       *[other] Dans tous les cas, une partie s’arrête au plus tard après { $hands } brasses.
    }
rules-sheet-at-size = À une table de { $seats } : { $sentence }
rules-sheet-in-stage = { $stage } : { $sentence }
rules-sheet-minutes =
    { $minutes ->
        [one] Une ronde dure { $minutes } minute.
       *[other] Une ronde dure { $minutes } minutes.
    }
rules-sheet-move-seconds =
    { $seconds ->
        [one] À la table de jeu, on a { $seconds } seconde par coup.
       *[other] À la table de jeu, on a { $seconds } secondes par coup.
    }
rules-sheet-own = Cette table a ses propres règles, qui diffèrent de celles du tournoi.
