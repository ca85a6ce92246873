### The card table: the page on which a hand is played, recorded or watched, card by card.

play-title = Table de jeu
play-open = Ouvrir la table de jeu
play-watch = Suivre en direct
play-locked-out = Ouvrez votre lien personnel ou celui de votre siège, ou connectez-vous.
play-link-lapsed = Ce lien ne fonctionne plus. Demandez-en un nouveau à l’organisateur.
play-offline = Pas de réseau. Votre coup reste sur ce téléphone et partira au retour du réseau.
play-in-play = La brasse { $number } est en cours à la table de jeu.

## On the table

play-partner = Partenaire
play-face-down =
    { $count ->
        [one] { $count } carte face cachée
       *[other] { $count } cartes face cachée
    }
play-covered = couvert
play-stands-here = { $name } est sur cette case
play-your-turn = À vous : { $what }
play-no-card = aucune de vos cartes ne convient
play-pack = Le paquet
play-amount = Montant, de { $least } à { $most }
play-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
play-concede-ask = Abandonner cette brasse?
play-moves = Derniers coups
play-no-moves = Personne n’a encore joué.
play-last-trick = Dernière levée
play-last-bout = Dernier assaut
play-undo = Reprendre le coup
play-taken-back = Un coup a été repris.
play-other-moves = Autres coups…
play-new-cards = Nouvelles cartes : { $cards }
play-has-referee = Cette brasse a un marqueur, qui voit toutes les cartes.
play-other-referee = Cette brasse est notée avec un autre code ou une autre clé, alors vous ne pouvez que la regarder.

## Taps that make no move

play-no-move = Aucun coup n’est possible avec cette carte pour l’instant.
play-not-your-turn = Ce n’est pas votre tour.
play-tap-lost = Un appui n’a pas été pris, car le coup précédent était encore en cours d’envoi. Vérifiez la table et appuyez de nouveau.
play-dead-end = Aucune carte ne concorde avec ce qui a été saisi. Touchez la carte jouée pour savoir pourquoi, ou reprenez les coups jusqu’à l’erreur.
play-too-many = Choisissez-en au plus { $most }. Touchez de nouveau un choix pour l’annuler.
play-moved-on = Le jeu a avancé entre-temps : cela n’a pas été fait. Regardez de nouveau.

## Time limits and giving up

play-move-seconds = Secondes par coup
play-move-seconds-hint = À la table de jeu. Passé ce délai, les autres peuvent faire jouer un coup à la place de la personne en retard.
play-force = Forcer un coup pour { $name }
play-forced = temps écoulé
play-moved-for-you = Votre temps était écoulé, alors un coup a été joué pour vous.
play-resign = Abandonner la partie
play-resign-ask = Abandonner toute la partie? Elle se termine sur les totaux actuels, et votre camp finit dernier.
play-resigned = Abandon

## Between hands

play-hand-over = La brasse { $number } est terminée.
play-last-hand = Décompte de la brasse { $number }
play-waiting = En attente de la prochaine brasse.
play-not-refereed = Ce jeu ne se joue pas carte par carte. Ses brasses se notent sur la feuille de pointage.
play-deal = Distribuer la brasse { $number }
play-deal-ask = Distribuer les cartes sur les écrans des joueurs? La brasse ne pourra plus être saisie sur la feuille de pointage.

## Recording a hand that is played with real cards

play-record-hand = Brasse { $number }, avec de vraies cartes
play-record = Noter les coups
play-enter-deal = Saisir d’abord toute la distribution
play-erase = Effacer
play-complete = Valider
play-without-cards = Jouer sans vraies cartes
play-deal-to-seats = Distribuer sur les écrans des joueurs
play-deal-here = Distribuer sur cet écran, cartes visibles
play-abandon = Jeter la brasse
play-abandon-ask = Jeter cette brasse et tous ses coups? Elle ne comptera pas.

## At the desk

play-seat-links = Liens des sièges
play-seat-links-make = Créer les liens des sièges
play-seat-links-about = Chaque lien permet à un joueur de jouer de n’importe où. Qui a un lien personnel n’en a pas besoin.
play-guest-links-about = Chaque lien permet à un invité de prendre place à la table de jeu. La partie n’est alors pas cotée.
play-seat-links-secret = Un lien montre les cartes de son joueur : ne le donnez à personne d’autre. Les liens ne sont affichés qu’une fois.
play-to-paper = Remettre la brasse sur papier
play-to-paper-ask = Jeter les coups de cette brasse? Elle sera alors saisie sur la feuille de pointage, et sa table ne pourra plus la redistribuer.
play-reseat-ask = Une brasse est en cours. Qui change de place verra les cartes des deux places, et il leur faudra de nouveaux liens. Continuer?
