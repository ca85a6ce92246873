### The words by which an import knows a sheet. The English file explains them.

## The titles of columns

header-round = tour, ronde
header-table = table, n° de table
header-seat = siège
header-player = joueur, joueuse, nom prénom, prénom nom, nom et prénom, nom complet, nom du joueur, joueurs
header-given_name = prénom
header-surname = nom de famille
header-partner = partenaire, équipier
header-score = points, score, résultat, marque
header-total = total, somme, totaux, total général
header-place = place obtenue
header-winner = gagnant, vainqueur, gagnants
header-night = soirée, date, semaine, journée, tournoi, séance, étape
header-bonus = bonus, prime, ajustement, report
header-penalty = pénalité, pénalités, malus
header-forfeit = forfait
header-reason = motif
header-member_number = numéro de membre, numéro d'adhérent, numéro de licence
header-born = année de naissance
header-tags = étiquettes

## Other words

word-name = nom, noms, membre, adhérent, paire, doublette
word-team = équipe, équipes
word-side = perdant, perdants, adversaire, domicile, extérieur
word-rank = rang, classement, clt
word-game = partie, manche, donne, jeu, série
word-short_round = m
word-last_round = finale, demi-finale, quart de finale
word-running = cumul, cumulé, cumulés
word-after = après
word-number = n°, numéro, licence, dossard
word-statistic = moyenne, meilleur, joués, jouées, parties, victoires, défaites, différence, goal average, contrôle
word-aside = inscription, cotisation, mise, droit, payé, prix, lot, groupe, poule, catégorie, club, ville, âge, sexe,
    téléphone, courriel, adresse, remarque, remarques, observations, commentaire, donneur, arbitre, organisateur, année,
    contrat, enchère, atout, plis, cartes, preneur, bouts, durée, hôte, secrétaire, caisse, cagnotte
word-heading = liste, saison, coupe, championnat, résultats
word-month = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre, janv,
    févr
word-and = et
word-missed = absente, excusé, forfait
word-yes = oui, vrai
word-no = non, faux
word-unranked = hors classement
word-bye_row = exempt
