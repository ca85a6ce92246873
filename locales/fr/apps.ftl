## Tokens

problem-result_final-title = Le résultat est définitif
problem-result_final-about = Le résultat est confirmé, ou la ronde suivante est formée. Seul l’organisateur peut encore le modifier.
problem-cannot_confirm-title = Confirmation impossible
problem-cannot_confirm-about = Un résultat se confirme une fois la partie terminée, par l’organisateur ou par un adversaire de la personne qui l’a remis.
too-many-tokens = Une partie a au plus { $most } jetons d’accès. Révoquez-en d’abord.
    .page = Une table a au plus { $most } codes. Révoquez d’abord ses cartons.
token-expired = Ce jeton d’accès valait pour un tournoi maintenant terminé.
    .page = Le code de cette table valait pour un tournoi maintenant terminé.
seat-token-moves-only = Le jeton d’accès d’un siège sert à jouer ses coups et à confirmer. Il faut ici celui de la table.
    .page = Il faut ici le code du carton de la table.
seat-token-own-seat = Ce jeton d’accès ne vaut que pour le siège { $seat }.
    .page = Ce code est celui d’un autre joueur.
confirm-needs-seat = Dites quel siège confirme le résultat.
    .page = Dites qui confirme le résultat.
confirm-open = La partie n’est pas terminée : il n’y a pas de résultat à confirmer.
confirm-own-result = Ce camp a remis le résultat : c’est donc à un adversaire ou à l’organisateur de le confirmer.

## Events

problem-cursor_expired-title = Le curseur a expiré
problem-cursor_expired-about = Les changements qui suivent ce point ne sont plus conservés. Prenez un nouveau curseur, relisez ce qu’il vous faut, puis repartez de ce curseur.
too-many-streams = Trop de flux d’événements sont ouverts. Réessayez sous peu.

## Batches

batch-item-form = Un élément a un et un seul des champs « guest », « match », « hand », « strike », « result » et « finish ».
batch-item-needs = Un élément de ce type demande { $name ->
    [number] un « number », à partir de 1
    [replaces] « replaces » ou « replaces_item »
   *[other] « { $name } »
}.
batch-item-stray = Cet élément ne peut pas avoir aussi « { $name } ».
batch-item-unknown = Aucun élément connu sous cet identifiant n’a écrit la brasse { $number }.
batch-id-reused = Un autre élément avait cet identifiant. Un élément modifié doit avoir le sien.
start-unfit = Ces options ne conviennent pas au point de départ de la partie. { $why }
start-past-limit = La partie commence avec { $played ->
        [one] { $played } brasse déjà jouée
       *[other] { $played } brasses déjà jouées
    } : cette limite n’en laisse aucune à jouer.
metadata-form = « metadata » doit être un objet JSON d’au plus { $bytes } octets et { $levels } niveaux.
too-many-secrets = Ce webhook a { $most } anciens secrets qui signent encore. Envoyez "overlap_seconds": 0 pour y mettre fin.
tests-busy = D’autres envois d’essai sont en cours. Réessayez dans un instant.

## Move by move

problem-hand_in_play-title = Une brasse est en cours
problem-hand_in_play-about = La prochaine brasse se joue coup par coup. Finissez-la ou jetez-la d’abord.
problem-move_conflict-title = Un autre coup a été joué
problem-move_conflict-about = Un autre coup porte déjà ce numéro. Relisez la brasse et choisissez de nouveau.
problem-move_gap-title = Il manque un coup
problem-move_gap-about = Les numéros des coups doivent se suivre. Relisez la brasse; un coup a peut-être été repris.
problem-cannot_undo-title = Impossible de reprendre le coup
problem-cannot_undo-about = Seul le dernier coup peut être repris, et seulement si personne n’en tire avantage.
problem-not_late-title = Personne n’est en retard
problem-not_late-about = On ne peut forcer un coup que pour un autre siège, et seulement une fois le délai écoulé.
problem-hand_on_paper-title = La brasse est sur papier
problem-hand_on_paper-about = L’organisateur a remis cette brasse sur papier : elle se saisit donc sur la feuille.
hand-dealt-otherwise = La brasse { $number } a déjà été distribuée, et autrement.
hand-not-in-play = Cette brasse ne se joue pas coup par coup.
hand-scored = La brasse { $number } a été comptée. Seule une correction peut la modifier.
play-would-be-invalid = La brasse { $number } est en cours et ne respecterait plus les règles. Jetez-la d’abord.
abandon-needs-referee = Seul l’arbitre de la brasse ou l’organisateur peut la jeter.
move-needs-seat-token = Pour jouer un coup, il faut le jeton d’accès d’un siège ou être l’arbitre de la brasse.
move-conflict = Le coup { $number } a déjà été joué, et autrement.
move-gap = Le prochain coup porte le numéro { $next }.
undo-not-last = Seul le dernier coup peut être repris.
undo-not-own = Un siège ne peut reprendre que son propre coup.
undo-chance = Ce que le service a lancé, pioché ou mélangé est définitif.
undo-uncovered = Ce coup a dévoilé une carte : il est donc définitif.
undo-forced = Un coup joué à la place d’un siège en retard est définitif.
move-needs-referee = Cette brasse se joue avec de vraies cartes, et seul son marqueur saisit les coups.
force-needs-seat = Seuls un siège, l’arbitre de la brasse ou un organisateur peuvent forcer un coup.
force-no-limit = Cette brasse n’a pas de limite de temps.
force-too-soon = Le délai pour ce coup n’est pas encore écoulé.
force-own-turn = La brasse n’attend personne d’autre.
resign-needs-seat = Dites quel siège abandonne la partie.
resign-alone = On ne peut pas abandonner une partie à un seul camp : il n’y a pas d’adversaire.
