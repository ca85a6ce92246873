game-thirty-one = Trente-et-un

thirty-one-seat-is-out = { NAMED($seat, or: "Le siège") } n’a plus de vies.
thirty-one-best-and-worst = Une main n’est à la fois la meilleure et la pire que si toutes sont égales.
thirty-one-too-many = Quatre joueurs au plus peuvent recevoir 31; après la distribution, le premier 31 termine la brasse.
thirty-one-knocker-has-31 = Un siège qui a 31 n’a pas de tour pour frapper.
thirty-one-starting-lives = Les totaux sont des vies : aucun ne peut être négatif, et au moins deux sièges doivent en avoir.
thirty-one-pile-empty = Il n’y a rien à prendre sur la pile.
thirty-one-due-discard = Le siège a pioché et doit écarter une carte en échange.
thirty-one-discard-first = Ici, on écarte avant de piocher.
thirty-one-second-knock = Quelqu’un a déjà frappé.
thirty-one-cannot-stand = Un siège ne peut garder son jeu que si quelqu’un a frappé et que les options le permettent.

entry-best_three_cards = Meilleure main
entry-worst_three_cards = Pire main
entry-failed_knock = A frappé avec la pire main
entry-beaten_by_31 = Un autre joueur avait 31

option-thirty-one-hand_value = Meilleure main
option-thirty-one-turn_order = Déroulement d’un tour
option-thirty-one-last_turn = Quand quelqu’un a frappé
option-thirty-one-scoring = Décompte
option-thirty-one-lives = Vies
field-thirty-one-best = Meilleures mains
field-thirty-one-worst = Pires mains
field-thirty-one-knocker = Qui a frappé
field-thirty-one-thirty_one = Terminée par un 31
value-thirty-one-three_suited = D’abord trois cartes de même couleur ou valeur
value-thirty-one-best_suit = Le plus de points
value-thirty-one-discard_first = Écarter, puis piocher
value-thirty-one-draw_first = Piocher, puis écarter
value-thirty-one-must_exchange = Il faut échanger
value-thirty-one-may_stand = On peut garder son jeu
value-thirty-one-wins = Victoires
value-thirty-one-lives = Vies
value-thirty-one-scat = Scat
form-thirty-one-played = Mains comparées
form-thirty-one-thirty_one = Quelqu’un avait 31

rule-thirty-one-hand_value =
    { $value ->
        [three_suited] Trois cartes de même couleur ou de même valeur battent toute main mêlée, quels que soient ses points.
       *[best_suit] Seuls les points départagent les mains : le meilleur total dans une couleur, ou 30½ pour trois cartes de même valeur.
    }
rule-thirty-one-turn_order =
    { $value ->
        [discard_first] On choisit la carte à écarter avant de voir celle de la pioche.
       *[draw_first] On pioche avant d’écarter, et l’on peut écarter aussitôt la carte tirée de la pioche. Une carte est retournée pour commencer la pile.
    }
rule-thirty-one-last_turn =
    { $value ->
        [must_exchange] Quand quelqu’un a frappé, chacun des autres doit échanger une carte à son dernier tour.
       *[may_stand] Quand quelqu’un a frappé, chacun des autres peut échanger une carte ou garder son jeu.
    }
rule-thirty-one-scoring =
    { $value ->
        [wins] La meilleure main marque un point, et qui a le plus de points gagne la partie.
       *[lives] La pire main perd une vie, mais qui a frappé en perd deux s’il est seul dernier et aucune à égalité; un 31 coûte plutôt une vie à tous ceux qui ne l’ont pas. Le dernier en vie gagne.
    }
rule-thirty-one-lives =
    { $value ->
        [one] Chaque joueur commence avec { $value } vie.
       *[other] Chaque joueur commence avec { $value } vies.
    }

value-thirty-one-stock = contre le dessus de la pioche
value-thirty-one-pile = contre le dessus de la pile
