### Every sentence that the bot writes in French. docs/languages.md explains the format.
### It says "tu". A no-break space stands before double punctuation and inside guillemets.

## Names

# Other messages select on these words.
side = { $side ->
    [first] premier
    [second] second
    [White] Blancs
    [Black] Noirs
   *[other] { $side }
  }
level-name = { $level ->
    [easy] facile
    [medium] moyen
    [hard] difficile
   *[master] maître
  }
the-bot = moi
some-friend = Ton adversaire
against-people = contre des humains

## Starting

game-on = C'est parti !
rematch-on = Va pour la revanche !
taken-over = Je reprends la partie là où en est ton plateau.
retrying = Voici la position juste avant que ça se gâte. Cette partie ne compte pas pour le classement.
old-game-abandoned = La partie { $game } en cours dans ce fil est abandonnée.
not-your-move-yet = Le camp que tu as choisi joue en second : ton coup n'a donc pas été joué.
level-for-rating = Pour un classement de { $rating }, mon niveau le plus proche est « { $level } ».
unknown-game = Désolé, je ne joue pas à ce jeu.
no-game-started = Aucune partie n'a été lancée.
already-over = Sur ce plateau, la partie est déjà finie.
too-many-games = Tu as atteint ma limite de parties en cours ({ $most }). Il faut d'abord en terminer ou en abandonner une.
invitation =
    Ça te dit, une partie { $game } ?

    Tu peux jouer { $first ->
      [premier] en { $first } ou en { $second }
     *[other] avec les { $first } (qui commencent) ou avec les { $second }
    }. À toi de choisir !
invitation-level = Je jouerais au niveau { $level }.
invitation-stop = Pour ne plus rien recevoir de ma part, réponds à ce message par le mot « stop ».
run-by = Ce robot est géré par { $contact }.
game-name = { $name ->
    [tic-tac-toe] de morpion
    [dots-and-boxes] de petits carrés
    [chess] d'échecs
    [connect-four] de Puissance 4
    [battleship] de bataille navale
   *[other] de { $name }
  }
variant-name = { $game } { $details }
no-such-game = Aucun jeu ne s'appelle « { $name } ». Essaie l'un de ceux-ci : { $games }.

## The moves, and how the game stands

you-played = Tu as joué { $turn }.
i-played = J'ai joué { $turn }.
they-played = { $opponent } a joué { $turn }.
remark = { $motive ->
    [blocks] { $variety ->
        [0] Je te barre la route.
       *[other] Pas par là !
      }
    [forks] { $variety ->
        [0] Et voilà une fourchette.
       *[other] Deux menaces d'un coup.
      }
    [captures] { $variety ->
        [0] Je te prends quelque chose au passage.
       *[other] Une prise de plus pour ma collection.
      }
    [saves-piece] { $variety ->
        [0] Hop, à l'abri.
       *[other] Cette pièce était en danger.
      }
   *[takes-box] { $variety ->
        [0] Merci pour le carré.
       *[other] Toujours ça de pris.
      }
  }
move-again = C'est encore à toi.
i-am = Je joue { $side ->
    [premier] en premier
    [second] en second
   *[other] avec les { $side }
  }.
i-am-you-are = Je joue { $mine ->
    [premier] en premier
    [second] en second
   *[other] avec les { $mine }
  }, et toi { $yours ->
    [premier] en premier
    [second] en second
   *[other] avec les { $yours }
  }.
you-are = Tu joues { $side ->
    [premier] en premier
    [second] en second
   *[other] avec les { $side }
  }.
they-write = { $opponent } t'écrit :
your-turn = À toi de jouer !
their-turn = { $opponent } a la main. Je t'écrirai quand ce sera ton tour.
i-win = J'ai gagné. Merci pour la partie !
you-win = Tu as gagné. Bien joué !
they-win = { $opponent } a gagné. Belle partie !
its-a-draw = Match nul. Belle partie !
you-resigned = Tu as abandonné.
they-resigned = Ton adversaire a abandonné.
draw-agreed = Les deux camps sont d'accord.
your-time-ran-out = Ton temps est écoulé.
their-time-ran-out = Le temps de ton adversaire est écoulé.
unfinished = Cette partie est restée inachevée.
ask-rematch = Une revanche ?
also-with-bot = Et aussi : indice, plateau, abandon, aide. Niveau : { $level }.
also-with-person = Et aussi : plateau, nulle, annuler, abandon, aide.
also-with-secrets = Et aussi : plateau, nulle, abandon, aide.
after-game = Réponds « revanche » ou « nouvelle partie ». Et aussi : analyse, stats, aide.
picture-of-game = Une image de la position
tap-help = Touche ton coup, puis appuie sur Envoyer.
button = { $command ->
    [hint] Indice
    [undo] Annuler
    [rematch] Revanche
    [retry] Réessayer
   *[review] Analyse
  }

## Moves that are not played

nothing-played = Aucun coup n'a été joué.
no-move-found = Je n'ai pas trouvé de coup dans ton message, donc rien n'a été joué.
confirm-move = Tu veux jouer { $turn } ? Réponds « oui » pour confirmer, ou envoie un autre coup.
which-move = Je ne sais pas quel coup tu veux jouer : { $turns }. Envoie-m'en un seul.
unreadable-move = Je ne reconnais pas de coup dans « { $text } ».
board-shows-other = D'après ton texte, tu joues { $written }, mais d'après ton plateau, tu joues { $drawn }.
board-disagrees = D'après ton texte, tu joues { $written }, mais ton plateau montre autre chose. { $why }
board-does-not-follow = Ton plateau ne s'obtient pas en ajoutant un de tes coups à celui ci-dessous.
move-and-command = Ton message contient un coup, mais aussi un abandon ou une annulation. Envoie une seule chose à la fois.
stale = Tu réponds à une ancienne position : la partie a avancé depuis.
not-your-turn = Ce n'est pas ton tour.
game-over = Cette partie est terminée.
game-is-over = La partie est terminée.
turn-is-over = Ton tour s'arrête avant { $rest }.
after-the-game = Je ne sais pas répondre à ça, mais « analyse » montre où la partie a basculé, et « aide » tout ce que je sais faire.
game-is-on = Notre partie est toujours en cours. Pour en lancer une autre, écris-moi un nouveau message, ou réponds « nouvelle partie ».
needs-thread = Pour être sûr que c'est bien toi, il me faut cette demande en réponse à l'un de mes messages. Celui-ci fera l'affaire.
no-board = Il n'y a pas de plateau dans ton message.
unreadable-rows = Je n'arrive pas à lire les lignes du plateau que tu as dessiné.
boards-differ = Ton message montre plusieurs positions différentes.
whose-move = Je ne sais pas à qui c'est de jouer sur ce plateau. Dis-moi quel est ton camp.
last-move-not-yours = Tu joues { $side ->
    [premier] en premier
    [second] en second
   *[other] avec les { $side }
  }, mais sur ce plateau le dernier coup n'est pas le tien.

## Commands

confirm-resign = Tu veux abandonner cette partie ? Si c'est le cas, réponds « oui ».
confirm-undo = Tu veux annuler ton dernier coup ? Si c'est le cas, réponds « oui ».
confirm-rematch = Tu veux quitter cette partie et recommencer ? Si c'est le cas, réponds « oui ».
confirm-stop = Tu ne veux plus recevoir mes messages ? Réponds « oui » pour que j'arrête.
confirm-forget = Tu veux que j'efface tes parties, tes classements et tout ce que je sais de toi ? C'est irréversible. Si c'est le cas, réponds « oui » à ce message-ci.
resign-or-stop = Tu parles de cette partie, ou de tous mes messages ? Réponds « abandon » pour abandonner la partie, ou « stop » pour ne plus rien recevoir.
nothing-changed = D'accord, rien n'a changé.
here-is-the-board = Voici où en est la partie.
hint = À ta place, je jouerais bien { $turn }. Rien n'est joué tant que tu ne l'as pas décidé.
reason = { $motive ->
    [wins] Ce coup gagne tout de suite.
    [mates] Ce coup fait mat.
    [blocks] Ce coup bloque une ligne que j'allais compléter.
    [forks] Ce coup crée deux menaces à la fois.
    [captures] Ce coup me prend une pièce.
    [saves-piece] Ce coup sauve une pièce attaquée.
   *[takes-box] Ce coup ferme un carré.
  }
why-i-played = { $motive ->
    [wins] J'ai joué { $turn } parce que ça gagnait.
    [mates] J'ai joué { $turn } parce que ça faisait mat.
    [blocks] J'ai joué { $turn } pour bloquer une de tes lignes.
    [forks] J'ai joué { $turn } pour créer deux menaces à la fois.
    [captures] J'ai joué { $turn } pour te prendre une pièce.
    [saves-piece] J'ai joué { $turn } pour sauver une pièce.
    [takes-box] J'ai joué { $turn } pour fermer un carré.
   *[none] J'ai joué { $turn } sans raison particulière : d'après mes calculs, c'était le meilleur coup.
  }
undone = J'ai annulé ton dernier coup, ainsi que ma réponse.
nothing-to-undo = Tu n'as aucun coup à annuler dans cette partie.
no-undo = À ce jeu, on ne peut pas reprendre un coup.
arranged = C'est noté pour tes navires.
draw-accepted = J'accepte ta proposition de nulle.
draw-declined = Merci de proposer la nulle, mais je préfère continuer.
no-draw-offers = À ce jeu, je vais jusqu'au bout : je ne peux donc pas accepter la nulle.
level-is = Je joue au niveau { $level }. Pour en changer, écris « facile », « moyen » ou « difficile ».
level-set = Je joue désormais cette partie au niveau { $level }.
master-failed = Le programme qui joue au niveau maître est tombé en panne, j'ai donc joué ce coup moi-même. Cette partie ne comptera pas pour le classement.
no-such-level = Je n'ai pas ce niveau ici.
language-set = Je t'écrirai en français.
name-set = Dans les classements, tu t'appelleras { $name }.
bad-name = Un nom compte au plus { $most } caractères : lettres, chiffres, espaces et traits d'union, rien d'autre.
paused = Tes délais sont prolongés { $days ->
    [1] d'un jour
   *[other] de { $days } jours
  }.
pause-used-up = Tu as épuisé tes { $most } jours de pause de l'année.
muted = Je ne te transmettrai plus les commentaires de ton adversaire dans cette partie. Écris « unmute » pour les recevoir à nouveau.
unmuted = Je te transmettrai de nouveau les commentaires de ton adversaire.
no-record = Il n'y a de fichier PGN qu'aux échecs.
record-attached = Tu trouveras la partie en pièce jointe, au format PGN.
cannot-do-that = Je ne propose ni handicap, ni pendule, ni problèmes : j'ai donc laissé cela de côté.
plan-kept = C'est noté : { $line }
plan-refused = Je n'ai pas retenu « { $line } ». { $why }
plan-unread = Je n'ai pas retenu « { $line } » : je n'y reconnais pas le prochain coup adverse suivi de ta réponse.
stopped = Compris : tu ne recevras plus de message de ma part, sauf si tu me lances un nouveau défi.
forgotten = J'ai effacé tout ce que je savais de toi.
hello = Bonjour ! Je joue à des jeux de plateau par e-mail. Pour commencer, écris « Jouons au morpion ». Tu peux préciser ton camp, ton premier coup et le niveau : facile, moyen ou difficile.
how-to-move = Pour jouer, réponds avec ton coup, seul ou dans une phrase simple.
going-quiet = Cela fait beaucoup de messages sans coup, alors je me tais : pour une journée, ou jusqu'à ce que tu joues dans l'une de tes parties.
commands =
    Tu peux aussi écrire :
    plateau ou règles : voir la position, ou comment on gagne
    indice : recevoir une suggestion
    annuler : reprendre ton dernier coup
    abandon : abandonner la partie
    nulle : proposer la nulle
    facile, moyen ou difficile : changer mon niveau
    revanche ou nouvelle partie : recommencer
    analyse : voir où une partie terminée a basculé
    parties, stats ou classement : voir tes parties en cours, ton bilan ou le haut du classement
    pseudo Camille : choisir ton nom dans les classements
    pause : prolonger tes délais
    language en : choisir une autre langue (de, en, es, fr, pt)
    stop : ne plus recevoir mes messages
    oublie-moi : faire effacer tes données
games-heading = Voici les jeux que tu peux me demander, sous ces noms ou en français (morpion, Puissance 4, petits carrés, échecs, bataille navale) :
games-footer = Pour jouer contre quelqu'un, envoie-lui ton défi en me mettant en copie (Cc).
start-button = Partie { $game }
start-mail = Faisons une partie { $game } !

## After a game

lost-with = { $kept ->
    [win] Tu as perdu en jouant { $played } ; tu aurais gagné en jouant { $better }.
    [draw] Tu as perdu en jouant { $played } ; tu aurais fait match nul en jouant { $better }.
   *[unknown] Ça s'est gâté quand tu as joué { $played } ; il valait mieux jouer { $better }.
  }
offer-retry = Réponds « réessayer » pour reprendre juste avant ce coup.
offer-easier = Pour une partie au niveau { $name }, réponds « revanche { $level ->
    [easy] facile
    [medium] moyen
   *[hard] difficile
  } ».
no-retry = Je ne peux reprendre qu'une partie que tu as perdue contre moi, et où rien n'était caché.
no-review-yet = Pour ça, il faut attendre la fin de la partie.
no-review = Il n'y a pas d'analyse pour les jeux à information cachée.
review-heading = Voici les coups où la partie a basculé.
review-clean = Je ne trouve aucun coup qui ait fait basculer cette partie.
review-line = - Coup { $number } ({ $side ->
    [premier] premier joueur
    [second] second joueur
   *[other] { $side }
  }) : { $kept ->
    [win] jouer { $played } laissait filer la victoire ; il fallait jouer { $better }.
    [draw] jouer { $played } menait à la défaite ; jouer { $better } assurait la nulle.
   *[unknown] jouer { $played } était une erreur ; il valait mieux jouer { $better }.
  }
review-note = Il valait mieux jouer { $better }.

## Lists

no-open-games = Tu n'as aucune partie en cours.
open-games = Voici tes parties en cours.
game-line = - { $id } : partie { $game } (adversaire : { $opponent } ; coups joués : { $moves })
no-stats = Tu n'as encore terminé aucune partie.
stats-heading = Voici ton bilan.
tally-line = - Parties { $game }, { $opponents } : { $won } { $won ->
    [one] gagnée
   *[other] gagnées
  }, { $drawn } { $drawn ->
    [one] nulle
   *[other] nulles
  }, { $lost } { $lost ->
    [one] perdue
   *[other] perdues
  }
rating-line = - Ton classement pour les parties { $game } est de { $rating }.
ranking-heading = Voici le haut du classement pour les parties { $game }.
ranking-line = { $place }. { $name } : { $rating }
ranking-empty = Aucune personne classée n'a encore choisi de nom.
own-place = Avec { $rating } points, tu es numéro { $place }. Pour choisir ton nom ou en changer, écris une ligne comme celle-ci : pseudo Camille
unranked = Tu n'as pas encore de classement à ce jeu.

## Mail that finds no game

no-game = Tu n'as aucune partie en cours avec moi. Pour en commencer une, écris « Jouons au morpion ».
which-game = De quelle partie parles-tu ? Réponds dans son fil, ou ajoute une ligne avec « Game: » et son code.
not-your-game = Cette partie est celle de quelqu'un d'autre, je n'y ai donc pas touché. Pour avoir la tienne, écris « Jouons au morpion ».
bad-code = Tu ne peux pas utiliser ce code : il est peut-être mal saisi, déjà utilisé ou destiné à une autre adresse.
game-damaged = Désolé, ma sauvegarde de cette partie est endommagée et je ne peux pas la poursuivre. N'hésite pas à en lancer une autre.
too-large = Ton message dépasse ma limite de { $bytes } octets, je ne l'ai donc pas lu. Renvoie-le sans pièce jointe.
cannot-open = Je ne peux pas ouvrir ton message, car il est chiffré ou encapsulé dans un fichier winmail.dat. Renvoie-le en texte brut ou en HTML.

## Between people

waiting-for = J'arbitrerai cette partie. Elle commencera quand { $address } aura répondu à tous par un oui ou par un coup ; d'ici là, je ne lui écris pas.
pass-on-code = J'arbitrerai cette partie. Transmets mon adresse et la ligne ci-dessous, ou le lien du bouton, mais pas ce message en entier. La partie commencera quand ton adversaire m'aura envoyé cette ligne.
join-link = Rejoindre la partie
still-waiting = Cette partie n'a pas commencé : ton adversaire ne l'a pas encore rejointe. Pour retirer l'invitation, écris « abandon ».
not-with-yourself = Ton adversaire doit avoir sa propre adresse.
say-yes-to-join = { $opponent } t'invite à une partie { $game }, dont je serais l'arbitre. Réponds « oui » pour commencer, ou « non » pour refuser.
refereeing = Ta partie { $game } a commencé, et j'en suis l'arbitre. Envoie-moi tes coups en répondant à mes messages. { $opponent } les recevra par mon intermédiaire.
declined = Tu as refusé l'invitation, et j'ai prévenu la personne qui l'avait envoyée.
declined-by-guest = Ton invitation a été refusée.
withdrawn = Ton invitation est retirée.
offer-made = { $offer ->
    [draw] J'ai transmis ta proposition de nulle.
    [undo] J'ai demandé à ton adversaire si tu pouvais reprendre ton dernier coup.
   *[rematch] J'ai transmis ta proposition de revanche.
  }
offer-received = { $offer ->
    [draw] { $opponent } propose la nulle. Réponds « oui » pour accepter ; jouer un coup vaut refus.
    [undo] { $opponent } demande à reprendre son dernier coup. Réponds « oui » pour accepter ; jouer un coup vaut refus.
   *[rematch] { $opponent } propose une revanche. Réponds « oui » pour accepter.
  }
offer-turned-down = { $opponent } a refusé ta proposition.
offer-refused = Tu as refusé la proposition.
offered-before = Cela a déjà été proposé dans cette position, et on n'y a droit qu'une fois.
no-offer-open = Ton adversaire n'a aucune proposition en attente : il n'y a rien à accepter.
undo-agreed = C'est d'accord : les coups sont annulés.
no-hints = Je ne donne pas d'indice dans une partie entre humains.
no-levels = Il n'y a pas de niveau dans une partie entre humains.
opponent-paused = { $opponent } fait une pause, et a { $days ->
    [1] un jour
   *[other] { $days } jours
  } de plus pour jouer.
opponent-gone = Ton adversaire ne joue plus ici.
reminder = C'est toujours à toi de jouer. Ce sera mon seul rappel.
move-by = Joue au plus tard le { $date }, sinon tu perds au temps.

## Tic-tac-toe and gomoku

mnk-bad-size = Une grille a de 3 à { $most } cases de côté : { $size } ne convient donc pas.
mnk-bad-row = En { $size }, il faut aligner de 3 à { $most } symboles pour gagner, pas { $row }.
mnk-other-size = Cette grille ne fait pas { $size }.
uneven-marks = Cette grille a { $crosses } X et { $noughts } O, ce qui est impossible : X commence, puis on joue à tour de rôle.
two-winners = Sur cette grille, les deux camps ont un alignement gagnant.
played-on-after-win = Sur cette grille, on a continué à jouer après un alignement gagnant.
mnk-no-such-number = Il n'y a pas de case { $cell } : les cases vont de 1 à 9, ou de a1 à c3.
no-such-cell = Il n'y a pas de case { $cell } : les cases vont de { $first } à { $last }.
mnk-cell-taken = La case { $cell } est déjà occupée par un { $mark }.
mnk-mark-missing = Il manque un { $mark } en { $cell } sur ta grille.
mnk-place = { $cell ->
    [1] 1 (en haut à gauche)
    [2] 2 (en haut au milieu)
    [3] 3 (en haut à droite)
    [4] 4 (au milieu à gauche)
    [5] 5 (au centre)
    [6] 6 (au milieu à droite)
    [7] 7 (en bas à gauche)
    [8] 8 (en bas au milieu)
   *[9] 9 (en bas à droite)
  }
mnk-variant = Il faut aligner { $row } symboles pour gagner ; a1 est en haut à gauche.
mnk-prompt-numbers = Réponds avec une case libre : { $cells }.
mnk-prompt = Réponds avec une case libre, par exemple { $example }.
mnk-goal = Pour gagner, aligne { $row } symboles avant ton adversaire : en ligne, en colonne ou en diagonale. X et O marquent une case libre à tour de rôle.
mnk-primer-numbers = Les cases sont numérotées ainsi :
mnk-primer = Désigne une case par la lettre de sa colonne et le numéro de sa ligne.
winning-row = Alignement gagnant : { $cells }.
board-full = La grille est pleine.

## Connect four

four-no-such-column = Il n'y a pas de colonne { $column } : les colonnes vont de 1 à 7.
four-column-full = La colonne { $column } est pleine.
four-floats = Sur cette grille, un jeton flotte dans le vide.
four-has-letters = Au Puissance 4, les colonnes portent des numéros.
four-move = dans la colonne { $column }
four-prompt = Réponds avec une colonne : { $columns }.
four-goal = Pour gagner, aligne quatre jetons avant ton adversaire : en ligne, en colonne ou en diagonale. Un jeton tombe au fond de sa colonne.
four-primer = Donne le numéro d'une colonne, et ton jeton tombe au fond.
four-in-a-line = Cela fait quatre jetons alignés.

## Nim

nim-bad-piles = Le jeu de Nim se joue avec 1 à { $piles } tas de 1 à { $objects } objets.
nim-bars-disagree = Pour l'un de tes tas, les barres ne correspondent pas au nombre.
nim-unreadable = Je ne reconnais pas de coup dans { $text } : B2 retire 2 objets du tas B.
nim-no-such-pile = Il n'y a pas de tas { $pile }.
nim-pile-empty = Le tas { $pile } est vide.
nim-takes-nothing = Il faut retirer au moins un objet.
nim-too-few = Il ne reste { $count ->
    [1] qu'un objet
   *[other] que { $count } objets
  } dans le tas { $pile }.
nim-move = { $token } ({ $objects } du tas { $pile })
nim-prompt = Réponds avec un tas et le nombre d'objets à retirer, par exemple { $example }.
nim-last-loses = Qui prend le dernier objet a perdu.
nim-last-wins = Qui prend le dernier objet a gagné.
nim-primer = À chaque coup, on retire un ou plusieurs objets d'un seul tas : B2 en retire 2 du tas B.

## Dots and boxes

dots-bad-size = Le jeu des petits carrés se joue avec 3 à { $most } points de côté : { $size } ne convient donc pas.
dots-box-unowned = Sur cette grille, un carré fermé ne contient ni A ni B.
dots-box-open = Sur cette grille, un carré est attribué alors qu'il n'a pas ses quatre côtés.
dots-misaligned = Sur la grille que tu as dessinée, les traits verticaux ne sont pas sous les points.
dots-unreadable = Je ne reconnais pas de trait dans { $text } : 1-2 relie les points 1 et 2.
no-such-dot = Il n'y a pas de point { $dot } : les points vont de 1 à { $last }.
dots-not-neighbours = Les points { $one } et { $other } ne sont voisins ni en ligne ni en colonne.
dots-line-drawn = Le trait { $line } est déjà tracé.
dots-prompt = Réponds avec un trait, par exemple { $example }.
dots-goal = Qui ferme le plus de carrés a gagné.
dots-primer = Relie deux points voisins. Qui ferme un carré le gagne et rejoue ; tu peux envoyer tous les traits d'un tour à la fois, séparés par des virgules.
dots-ending = Score final : { $most } à { $least }.

## Chess

chess-impossible = Cette position est impossible aux échecs.
chess-kings-touch = Cette position est impossible aux échecs : les deux rois se touchent.
chess-unreadable = Je ne reconnais pas dans { $text } un coup d'échecs comme e4, Nf3 ou O-O.
chess-illegal = { $text } n'est pas un coup légal ici.
chess-in-check = Ton roi est en échec, et { $text } ne pare pas cet échec.
chess-exposes-king = { $text } laisserait ton roi en échec.
chess-no-capture = Il n'y a rien à prendre en { $square }.
chess-own-piece = Une de tes pièces se trouve déjà en { $square }.
chess-cannot-reach = { $piece ->
    [pawn] Aucun de tes pions ne peut aller en { $square }.
    [knight] Ton cavalier ne peut pas aller en { $square }.
    [bishop] Ton fou ne peut pas aller en { $square }.
    [rook] Ta tour ne peut pas aller en { $square }.
    [queen] Ta dame ne peut pas aller en { $square }.
   *[king] Ton roi ne peut pas aller en { $square }.
  }
chess-cannot-castle = Tu ne peux pas roquer de ce côté : le roi et la tour ne doivent pas avoir bougé, rien ne doit les séparer, et aucune case du trajet du roi ne doit être attaquée.
chess-ambiguous = { $text } peut désigner plusieurs coups : { $moves }.
chess-other-history = Les coups qui précèdent { $text } ne sont pas les derniers de cette partie.
chess-wrong-number = Nous en sommes au coup { $due }, pas au coup { $number }.
chess-record-fails = La notation de la partie comporte une erreur au coup { $number }. { $why }
chess-check = Échec !
chess-prompt = Réponds avec un coup, par exemple { $example }.
chess-goal = Pour gagner, il faut mater le roi adverse. La partie est nulle en cas de pat, de triple répétition, de cinquante coups sans prise ni coup de pion, ou de matériel insuffisant pour mater.
chess-primer = Écris tes coups ainsi : Nf3, g1f3 ou O-O. J'utilise les lettres anglaises (K roi, Q dame, R tour, B fou, N cavalier), mais je comprends aussi « Cf3 » ou « cavalier en f3 ». Dans le diagramme en lettres, les Blancs sont en majuscules.
checkmate = Échec et mat.
stalemate = Pat.
insufficient-material = Aucun camp n'a plus de quoi mater.
fifty-moves = Cinquante coups ont été joués sans prise ni coup de pion.
repetition = La même position est apparue trois fois.

## Ghost

ghost-other-list = Cette partie se jouait avec la liste de mots { $list }, que je n'ai pas.
ghost-unreadable = J'attends une seule lettre, et { $text } n'en est pas une.
ghost-other-fragment = Le fragment est « { $fragment } », et un coup y ajoute une seule lettre.
ghost-only-at-end = Dans cette partie, la lettre s'ajoute à la fin.
ghost-nothing-to-challenge = Il n'y a pas encore de fragment à contester.
ghost-too-long = Aucun mot n'est aussi long : il ne reste plus qu'à contester.
ghost-word-does-not-fit = Il me faut un mot anglais d'au moins { $least } lettres formé à partir de { $fragment }, et { $word } ne convient pas.
ghost-not-in-list = { $word } n'est pas dans ma liste de mots anglais. Propose un autre mot, ou écris « abandon ».
ghost-letter = { $letter } (ce qui donne { $fragment })
ghost-challenge = CHALLENGE! (contestation)
ghost-word = le mot { $word }
ghost-no-word = un coup de bluff (démasqué)
ghost-prompt = Réponds avec une lettre, ou avec CHALLENGE! si tu penses qu'aucun mot anglais ne convient.
ghost-prompt-either-end = Réponds avec le nouveau fragment, par exemple S{ $fragment } ou { $fragment }S, ou avec CHALLENGE! si tu penses qu'aucun mot anglais ne convient.
ghost-prompt-word = Donne, après « Word: », un mot anglais formé à partir de { $fragment }, ou écris « abandon ».
ghost-goal = Qui termine un mot anglais d'au moins { $least } lettres a perdu. Une lettre qui ne mène à aucun mot est un bluff : en cas de contestation, qui l'a jouée doit donner un mot, sous peine de perdre.
ghost-primer = À tour de rôle, on ajoute une lettre à la fin, en visant un mot anglais, mais sans jamais en terminer un.
ghost-primer-either-end = À tour de rôle, on ajoute une lettre au début ou à la fin, en visant un mot anglais, mais sans jamais en terminer un.
ghost-completed = { $word } est un mot anglais.
ghost-challenge-fails = { $word } convient : la contestation échoue.
ghost-challenge-holds = Aucun mot n'a été donné : la contestation l'emporte.

## Battleship

ships-bad-size = La bataille navale se joue en 10x10 ou en 5x5 : { $size } ne convient donc pas.
ship-missing = Il manque le { $ship ->
    [Carrier] porte-avions
    [Battleship] cuirassé
    [Cruiser] croiseur
    [Submarine] sous-marin
    [Destroyer] torpilleur
    [Patrol] patrouilleur
   *[other] navire { $ship }
  } dans ta flotte. Envoie tous tes navires dans un seul message.
ship-misshapen = Le { $ship ->
    [Carrier] porte-avions
    [Battleship] cuirassé
    [Cruiser] croiseur
    [Submarine] sous-marin
    [Destroyer] torpilleur
    [Patrol] patrouilleur
   *[other] navire { $ship }
  } occupe { $length } cases en ligne droite.
ship-off-board = Ton { $ship ->
    [Carrier] porte-avions
    [Battleship] cuirassé
    [Cruiser] croiseur
    [Submarine] sous-marin
    [Destroyer] torpilleur
    [Patrol] patrouilleur
   *[other] navire { $ship }
  } dépasse de la grille.
ships-touch = Ton { $one ->
    [Carrier] porte-avions
    [Battleship] cuirassé
    [Cruiser] croiseur
    [Submarine] sous-marin
    [Destroyer] torpilleur
    [Patrol] patrouilleur
   *[other] navire { $one }
  } et ton { $other ->
    [Carrier] porte-avions
    [Battleship] cuirassé
    [Cruiser] croiseur
    [Submarine] sous-marin
    [Destroyer] torpilleur
    [Patrol] patrouilleur
   *[other] navire { $other }
  } se touchent, or deux navires ne peuvent se toucher que par un coin.
ships-too-late = Tes navires ont déjà essuyé un tir : ils restent où ils sont.
shot-again = Tu as déjà tiré en { $cell }.
shot-needs-answer = Il me faut d'abord le résultat du tir en { $cell }, par exemple « { $cell }: MISS ».
shot-not-asked = Dans cette partie, c'est moi qui tiens les flottes : inutile de répondre pour { $cell }.
shot-cannot-miss = Le tir en { $cell } ne peut pas être dans l'eau : d'après les réponses précédentes, il y a forcément un navire à cet endroit.
shot-cannot-hit = Le tir en { $cell } ne peut pas avoir touché : d'après les réponses précédentes, aucun navire n'y tient sans en toucher un autre.
shot-must-sink = Si le tir en { $cell } touche, il coule un navire, car il n'y a pas la place pour un plus long.
shot-cannot-sink = Le tir en { $cell } ne peut pas couler un navire de { $length } cases : cela contredit les réponses précédentes.
ships-theirs = Tes tirs
ships-yours = Tes navires
ships-prompt = Réponds avec la case où tu tires, par exemple { $example }.
ships-prompt-answer = Réponds avec le résultat du tir en { $cell } et ton propre tir, par exemple « { $cell }: MISS » et « Shot: { $example } ».
ships-goal = Pour gagner, coule tous les navires adverses avant de perdre les tiens. Voici leurs longueurs : { $lengths }. Les navires sont placés en ligne droite et ne se touchent pas.
ships-primer = X marque un tir qui touche, O un tir dans l'eau. L'empreinte (Commitment) prouve à la fin que la flotte adverse n'a pas bougé. Jusqu'au premier tir sur ta flotte, tu peux en envoyer une autre, avec une ligne par navire, par exemple « Cruiser: A1 horizontal ».
ships-primer-kept = X marque un tir qui touche, O un tir dans l'eau. Tu tiens ta propre flotte : réponds donc à chacun de mes tirs avant de tirer. L'empreinte (Commitment) prouve à la fin que mes navires n'ont pas bougé.
ships-all-sunk = C'était le dernier navire.
ships-revealed =
    { $line }
    L'empreinte est le SHA-256 de ce qui suit "Fleet: " sur cette ligne, sans le saut de ligne.

## Sprouts

sprouts-bad-count = Une partie de Sprouts commence avec 1 à { $most } points.
sprouts-needs-record = L'état des points ne suffit pas à définir une position. Envoie les coups déjà joués, après « Game record: ».
sprouts-status-differs = L'état que tu donnes ne s'obtient pas en ajoutant un trait à celui ci-dessous, ou bien il correspond à plusieurs traits.
sprouts-unreadable = Je ne reconnais pas de trait dans { $text } : 1-2 relie les points 1 et 2.
sprouts-other-dot = Le prochain point porte le numéro { $dot }.
sprouts-dot-spent = Un point reçoit au plus trois extrémités de trait, et le point { $dot } en a déjà { $lines }.
sprouts-apart = Impossible de relier les points { $one } et { $other } sans croiser un trait.
sprouts-no-such-way = Aucun trait ne correspond à { $text }. Entre crochets, indique tous les autres points vivants de chaque côté du trait.
sprouts-ambiguous = Le trait { $line } peut se tracer de { $count } façons. Réponds avec une lettre, ou avec le trait suivi, entre crochets, des autres points vivants de chaque côté.{ $list }
sprouts-prompt = Réponds avec deux points, par exemple { $example }.
sprouts-goal = Relie deux points, ou un point à lui-même, sans croiser de trait ; un nouveau point apparaît sur le trait. Un point reçoit au plus trois extrémités de trait. Qui ne peut plus jouer a perdu.
sprouts-primer = Relie deux points, comme dans 1-2, ou un point à lui-même, comme dans 1-1. S'il y a plusieurs tracés possibles, je te demanderai lequel. Un point qui a trois traits est mort.
sprouts-no-line-left = Il ne reste plus aucun trait à tracer.
