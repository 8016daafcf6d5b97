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
    [master] maître
   *[other] { $level }
  }
the-bot = moi
bot-at-level = le bot au niveau { $level }
some-friend = Ton adversaire
against-people = contre des humains
date = { $day } { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
  } { $year }

## Starting

game-on = C'est parti !
rematch-on = Va pour la revanche !
taken-over = Je reprends la partie là où en est ton plateau.
retrying = Voici la position juste avant que ça se gâte. Cette partie ne compte pas pour le classement.
old-game-abandoned = La partie { $game } en cours dans ce fil est abandonnée.
not-your-move-yet = Le camp que tu as choisi joue en second : ton coup n'a donc pas été joué.
level-for-rating = Pour un classement de { $rating }, mon niveau le plus proche est « { $level } ».
level-about = Je jouerai à un niveau proche de { $rating }.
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
confirm-challenge = Tu veux une partie { $game } contre moi ? Réponds « oui » pour commencer. Pour jouer contre quelqu'un, écris « contre un ami ».
confirm-invitation = Tu veux une partie { $game } contre une autre personne, avec moi comme arbitre ? Si c'est le cas, réponds « oui ». Sinon, écris « Je veux jouer contre toi ».
game-name = { $name ->
    [tic-tac-toe] de morpion
    [dots-and-boxes] de petits carrés
    [chess] d'échecs
    [connect-four] de Puissance 4
    [battleship] de bataille navale
   *[other] de { $name }
  }
game-title = { $name ->
    [tic-tac-toe] Morpion
    [gomoku] Gomoku
    [connect-four] Puissance 4
    [nim] Nim
    [dots-and-boxes] Petits carrés
    [chess] Échecs
    [ghost] Ghost
    [superghost] SuperGhost
    [xyzzy] Xyzzy
    [battleship] Bataille navale
    [sprouts] Sprouts
   *[other] { $name }
  }
game-blurb = { $name ->
    [tic-tac-toe] aligne trois marques
    [gomoku] aligne cinq marques
    [connect-four] aligne quatre jetons
    [nim] évite le dernier objet
    [dots-and-boxes] ferme des carrés
    [chess] mate le roi
    [ghost] jeu de mots, en anglais
    [battleship] coule la flotte cachée
    [sprouts] trace le dernier trait
   *[other] { $name }
  }
game-about = { $name ->
    [tic-tac-toe] Le morpion est le jeu le plus rapide ici, et le plus facile à apprendre.
    [gomoku] Le gomoku est un morpion sur un grand plateau, où la tactique a sa place.
    [connect-four] Au Puissance 4, chacun à son tour laisse tomber un jeton dans une grille de sept colonnes.
    [nim] Au nim, chacun à son tour retire autant d'objets qu'il veut d'un seul des tas.
    [dots-and-boxes] Aux petits carrés, chacun à son tour relie deux points voisins. Qui ferme un carré le gagne et rejoue.
    [chess] Les échecs se jouent selon les règles habituelles. Tu peux toucher chaque coup ou l'écrire.
    [ghost] À ghost, chacun à son tour ajoute une lettre à la fin d'un mot qui grandit.
    [superghost] SuperGhost est un jeu de mots où chacun à son tour ajoute une lettre au début ou à la fin.
    [xyzzy] Xyzzy est le jeu ghost avec des mots plus longs : chacun à son tour ajoute une lettre à la fin.
    [battleship] À la bataille navale, chacun cache une flotte sur une grille, puis tire à son tour sur une case.
    [sprouts] Sprouts est un jeu de papier et crayon, qui commence avec quelques points.
   *[other] Voici { $name }.
  }
other-variants = Tu peux aussi demander : { $variants }.
variant-name = { $game } { $details }
no-such-game = Aucun jeu ne s'appelle « { $name } ». Essaie l'un de ceux-ci : { $games }.

## The moves, and how the game stands

you-played = Tu as joué { $turn }.
i-played = J'ai joué { $turn }.
they-played = { $opponent } a joué { $turn }.
you-did = { $verb ->
    [challenge] Tu as contesté { $object }.
    [name] Tu as donné le mot { $object }.
    [admit] Tu n'avais pas de mot pour { $object }.
   *[fire] Tu as tiré en { $object }.
  }
i-did = { $verb ->
    [challenge] Je conteste { $object }.
    [name] Mon mot est { $object }.
    [admit] Je n'ai pas de mot pour { $object } : je bluffais.
   *[fire] J'ai tiré en { $object }.
  }
they-did = { $verb ->
    [challenge] { $opponent } conteste { $object }.
    [name] { $opponent } a donné le mot { $object }.
    [admit] { $opponent } n'avait pas de mot pour { $object }.
   *[fire] { $opponent } a tiré en { $object }.
  }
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
words-passed = { $opponent } reçoit ton message :
words-waiting = { $opponent } recevra ton message avec un prochain envoi :
words-not-passed = Je n'ai pas transmis ton message, car ton adversaire n'en reçoit plus pour le moment.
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
opponent-unreached = Mes messages ne sont pas parvenus à ton adversaire : la partie s'arrête ici et n'est pas classée.
you-unreached = Mes messages sur ton tour ne te sont pas parvenus : la partie s'arrête ici et n'est pas classée.
opponent-blocked = Ton adversaire ne peut plus jouer ici : la partie s'arrête et n'est pas classée.
annulled = La personne qui m'héberge a annulé cette partie : elle ne compte pas.
ask-rematch = Une revanche ?
also-with-bot = Et aussi : indice, plateau, abandon, aide. Niveau : { $level }.
how-to-ease = Tu débutes à ce jeu ? Réponds « facile », et je jouerai plus doucement.
also-with-person = Et aussi : plateau, nulle, annuler, abandon, aide.
also-in-tournament = Tu peux aussi écrire « nulle », « abandon », « classement du tournoi », « je me retire » ou « aide ».
in-gathering = Écris « aide » pour voir ce que tu peux faire ici.
after-tournament-game = Écris « classement du tournoi » pour voir où il en est, ou « analyse » pour voir où la partie a basculé.
also-with-secrets = Et aussi : plateau, nulle, abandon, aide.
after-game = Réponds « revanche » ou « nouvelle partie ». Et aussi : analyse, stats, aide.
picture-of-game = Une image de la position
tap-help = Touche ton coup, puis appuie sur Envoyer.
button-help = Un appui écrit le message pour toi. Appuie ensuite sur Envoyer.
yes-button = Oui
no-button = Non
rules-link = Règles
button = { $command ->
    [hint] Indice
    [undo] Annuler
    [draw] Proposer la nulle
    [set-level] Plus facile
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

confirm-rematch = Tu veux quitter cette partie et recommencer ? Si c'est le cas, réponds « oui ».
confirm-command = { $command ->
    [start] Veux-tu commencer maintenant, avec les inscrits ?
    [resign] Tu veux abandonner cette partie ?
    [undo] Tu veux annuler ton dernier coup ?
    [draw] Tu veux proposer la nulle ?
    [hint] Tu veux un indice ? Une victoire après un indice n'est pas classée.
   *[other] Tu voulais la commande « { $command } » ?
  } Si c'est le cas, réponds « oui ».
confirm-pause = Tu veux prolonger tes délais de { $days } jours ? Si c'est le cas, réponds « oui ».
confirm-level = Tu veux que je continue au niveau { $level } ? Si c'est le cas, réponds « oui ».
confirm-stop = Tu ne veux plus recevoir mes messages ? Réponds « oui » pour que j'arrête.
stop-resigns = Tu abandonnerais ainsi ces parties :
game-at-stake = - partie { $game }, contre { $opponent }
confirm-forget = Tu veux que j'efface tes parties, tes classements et tout ce que je sais de toi ? C'est irréversible. Si c'est le cas, réponds « oui » à ce message-ci.
resign-or-stop = Tu parles de cette partie, ou de tous mes messages ? Réponds « abandon » pour abandonner la partie, ou « stop » pour ne plus rien recevoir.
nothing-changed = D'accord, rien n'a changé.
here-is-the-board = Voici où en est la partie.
legal-moves = Les coups permis sont : { $moves }
not-in-this-game = Cela n'a pas d'effet dans cette partie. Écris « aide » pour voir ce qui est possible.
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
no-move-yet = Je n'ai pas encore joué.
undone = J'ai annulé ton dernier coup, ainsi que ma réponse.
nothing-to-undo = Tu n'as aucun coup à annuler dans cette partie.
no-undo = À ce jeu, on ne peut pas reprendre un coup.
arranged = C'est noté pour tes navires.
draw-accepted = J'accepte ta proposition de nulle.
draw-declined = Merci de proposer la nulle, mais je préfère continuer.
no-draw-offers = À ce jeu, je vais jusqu'au bout : je ne peux donc pas accepter la nulle.
level-is = Je joue au niveau { $level }. Pour en changer, écris « facile », « moyen », « difficile » ou un classement, comme « niveau 1200 ».
level-set = Je joue désormais cette partie au niveau { $level }.
master-failed = Le programme qui joue au niveau maître est tombé en panne, j'ai donc joué ce coup moi-même. Cette partie ne comptera pas pour le classement.
no-such-level = Je n'ai pas ce niveau ici.
language-set = Je t'écrirai en français.
name-set = Dans les classements, tu t'appelleras { $name }.
bad-name = Un nom compte au plus { $most } caractères : lettres, chiffres, espaces et traits d'union, rien d'autre.
name-of-bot = Ce nom pourrait passer pour le mien. Choisis-en un autre.
paused = Tes délais sont prolongés { $days ->
    [1] d'un jour
   *[other] de { $days } jours
  }. Rendez-vous le { $date } !
pause-used-up = Tu as épuisé tes { $most } jours de pause de l'année.
pause-too-short = Une pause dure au moins un jour, donc rien n'a changé.
muted = Je ne te transmettrai plus les commentaires de ton adversaire dans cette partie. Écris « unmute » pour les recevoir à nouveau.
unmuted = Je te transmettrai de nouveau les commentaires de ton adversaire.
no-record = Il n'y a de fichier PGN qu'aux échecs.
record-attached = Tu trouveras la partie en pièce jointe, au format PGN.
cannot-do-that = Je ne propose ni handicap, ni problèmes, ni pendule contre moi, ni système suisse, ni élimination directe : j'ai donc laissé cela de côté.
plan-kept = C'est noté : { $line }
plan-refused = Je n'ai pas retenu « { $line } ». { $why }
plan-unread = Je n'ai pas retenu « { $line } » : je n'y reconnais pas le prochain coup adverse suivi de ta réponse.
plans-kept = J'ai noté une ligne de coups conditionnels.
plans-dropped = J'ai écarté une ligne de coups conditionnels : elle est illégale ou illisible.
plans-cancelled = Tes coups conditionnels sont annulés.
stopped = Compris : tu ne recevras plus de message de ma part, sauf si tu me lances un nouveau défi.
forgotten = J'ai effacé tout ce que je savais de toi. Je n'ai pas accès aux messages déjà présents dans nos boîtes et celles de tes adversaires, ni aux journaux et sauvegardes de la personne qui m'héberge.
hello = Bonjour ! Je joue à des jeux de plateau par e-mail, coup par coup. Choisis-en un :
name-a-game = Pour commencer, dis-moi quel jeu, par exemple « Jouons au morpion ». C'est le plus facile. Tu peux aussi demander « C'est quoi le nim ? », ou écrire « aide ».
how-to-move = Pour jouer, réponds avec ton coup, seul ou dans une phrase simple.
going-quiet = Cela fait beaucoup de messages sans coup, alors je me tais : pour une journée, ou jusqu'à ce que tu joues dans l'une de tes parties.
commands-heading = Tu peux écrire :
command-help = { $command ->
    [board] plateau : voir la position
    [moves] moves : voir les coups permis
    [rules] règles : voir comment on gagne
    [hint] indice : recevoir une suggestion
    [why] pourquoi : demander la raison de mon dernier coup
    [undo] annuler : reprendre ton dernier coup
    [resign] abandon : abandonner la partie
    [draw] nulle : proposer la nulle
    [set-level] facile, moyen ou difficile : changer mon niveau
    [cancel-plans] cancel conditions : retirer tes coups conditionnels
    [mute] mute : ne plus recevoir les messages de ton adversaire
    [unmute] unmute : les recevoir à nouveau
    [rematch] revanche : rejouer en changeant de camp
    [retry] retry : reprendre avant le coup perdant
    [review] analyse : voir où la partie a basculé
    [pgn] pgn : recevoir la partie en fichier
    [new-game] nouvelle partie : commencer une autre partie
    [games] parties : voir tes parties en cours
    [stats] stats : voir ton bilan et tes classements
    [ranking] classement : voir les meilleurs
    [standings] classement du tournoi : voir où il en est
    [withdraw] je me retire : quitter le tournoi
    [lobby] salon : voir qui attend un adversaire
    [start] démarrer : commencer, si tu organises
    [call-off] annuler le tournoi : tout arrêter
    [add-bot] ajouter un bot : me faire participer
    [remove] exclure Pat : retirer quelqu'un de la liste
    [name] pseudo Camille : choisir ton nom
    [pause] pause : prolonger tes délais
    [language] language en : choisir une autre langue (de, en, es, fr, pt)
    [stop] stop : ne plus recevoir mes messages
    [forget] oublie-moi : faire effacer tes données
   *[other] { $command }
  }
games-footer = Pour commencer, écris « Jouons aux échecs ». Ajoute « niveau facile » pour une partie tranquille, ou « contre un ami » pour que j'arbitre. Pour le reste, écris « aide ».
start-button = Faire une partie { $game }
start-mail = Faisons une partie { $game } !
how-to-start = Pour y jouer, écris « { $mail } »

## After a game

lost-with = { $kept ->
    [win] Tu as perdu en jouant { $played } ; tu aurais gagné en jouant { $better }.
    [draw] Tu as perdu en jouant { $played } ; tu aurais fait match nul en jouant { $better }.
   *[unknown] Ça s'est gâté quand tu as joué { $played } ; il valait mieux jouer { $better }.
  }
offer-retry = Réponds « réessayer » pour reprendre juste avant ce coup.
offer-level = Pour une partie plus serrée, réponds « revanche { $rating } » : je jouerai à peu près à ce classement.
no-retry = Je ne peux reprendre qu'une partie terminée où rien n'était caché, à partir d'un de tes coups.
no-review-yet = Pour ça, il faut attendre la fin de la partie.
no-review = Il n'y a pas d'analyse pour les jeux à information cachée.
review-heading = Voici les coups où la partie a basculé.
review-clean = Je ne trouve aucun coup qui ait fait basculer cette partie.
review-opening = Ouverture : { $name }.
review-tally = { $side } : { $inaccuracies } { $inaccuracies ->
    [one] imprécision
   *[other] imprécisions
  }, { $mistakes } { $mistakes ->
    [one] erreur
   *[other] erreurs
  }, { $blunders } { $blunders ->
    [one] gaffe
   *[other] gaffes
  }.
review-graph = Les chances de gain ({ $side }), coup après coup.
review-key = Sur chaque diagramme, le coup joué est en rouge et le meilleur en vert.
review-move = Coup { $number } ({ $side }) : { $played } était { $grade ->
    [inaccuracy] une imprécision
    [mistake] une erreur
   *[blunder] une gaffe
  }.
review-grade = { $grade ->
    [inaccuracy] Imprécision.
    [mistake] Erreur.
   *[blunder] Gaffe.
  }
review-chance = Les chances de gain sont passées de { $kept } % à { $left } %.
review-proven = { $change ->
    [win-to-draw] Une partie gagnée est devenue nulle.
    [win-to-loss] Une partie gagnée est devenue perdue.
    [at-once] Contre un jeu parfait la partie était perdue, mais elle l'est maintenant tout de suite.
   *[draw-to-loss] Une partie nulle est devenue perdue.
  }
review-allows = La réplique est { $answer }.
review-better = Il valait mieux jouer { $better }.
review-better-line = Il valait mieux jouer { $better }, avec par exemple la suite { $line }.
review-retry = Pour reprendre à partir de là, réponds « retry { $number } ».
review-retry-button = Reprendre d'ici

## Lists

no-open-games = Tu n'as aucune partie en cours.
open-games = Voici tes parties en cours.
game-standing = { $turn ->
    [yours] À toi de jouer, avant le { $date }
    [theirs] À ton adversaire de jouer, avant le { $date }
   *[waiting] Pas encore commencée
  }
game-against = { $game } contre { $opponent }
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
rating-line = { $standing ->
    [provisional] - Ton classement pour les parties { $game } est de { $rating } (provisoire).
   *[established] - Ton classement pour les parties { $game } est de { $rating }.
  }
ranking-heading = Voici le haut du classement pour les parties { $game }.
ranking-line = { $place }. { $name } : { $rating }
ranking-empty = Personne n'a encore un nom et assez de parties classées pour y figurer.
own-place = Avec { $rating } points, tu es numéro { $place }. Pour choisir ton nom ou en changer, écris une ligne comme celle-ci : pseudo Camille
unranked = Tu n'as pas encore de classement à ce jeu.
provisional = Ton classement est provisoire tant que tu n'as pas joué cinq parties classées, contre moi ou contre au moins trois personnes.

## Mail that finds no game

no-game = Tu n'as aucune partie en cours avec moi. Pour en commencer une, écris « Jouons au morpion ».
which-game = De quelle partie parles-tu ? Réponds dans son fil, ou ajoute une ligne avec « Game: » et son code.
not-your-game = Cette partie est celle de quelqu'un d'autre, je n'y ai donc pas touché. Pour avoir la tienne, écris « Jouons au morpion ».
other-address = Cette partie se joue depuis une autre adresse, donc je n'y ai pas touché. Réponds depuis { $address }. Si cette adresse est aussi la tienne, réponds « link » et j'y demanderai s'il faut relier les deux.
how-to-link = Pour relier deux adresses, prends un de mes messages sur une partie de la première, et réponds-y depuis la seconde. Je te dirai ensuite quoi faire.
link-asked = J'ai posé la question à ton autre adresse. Dès que tu y auras répondu « oui », tu pourras jouer depuis les deux.
confirm-link = L'adresse { $address } est-elle aussi la tienne ? Si c'est le cas, réponds « oui » à ce message précis. Qui possède cette adresse pourra alors jouer tes parties. Sinon, ne fais rien.
linked = Désormais, { $address } compte aussi comme ton adresse.
bad-code = Tu ne peux pas utiliser ce code : il est peut-être mal saisi, déjà utilisé ou destiné à une autre adresse.
game-damaged = Désolé, ma sauvegarde de cette partie est endommagée et je ne peux pas la poursuivre. N'hésite pas à en lancer une autre.
game-lost = Désolé : mes données ont dû être restaurées depuis une sauvegarde, et ta partie { $game } (adversaire : { $opponent }) n'y figure pas. Elle ne compte pas. Recommence-la ; tu peux envoyer la position.
too-large = Ton message dépasse ma limite de { $bytes } octets, je ne l'ai donc pas lu. Renvoie-le sans pièce jointe.
cannot-open = Je ne peux pas ouvrir ton message, car il est chiffré ou encapsulé dans un fichier winmail.dat. Renvoie-le en texte brut ou en HTML.

## Between people

waiting-for = J'arbitrerai cette partie. Elle commencera quand { $address } aura répondu à tous par un oui ou par un coup ; d'ici là, je ne lui écris pas.
pass-on-code = J'arbitrerai cette partie. Transfère ce message à ton adversaire, ou donne-lui mon adresse et la ligne ci-dessous. La partie commencera quand j'aurai reçu cette ligne de sa part.
join-link = Rejoindre la partie
invite-button = Inviter ton adversaire
invite-mail = Ça te dit, une partie { $game } par e-mail ? Pour me rejoindre, envoie la ligne ci-dessous à { $address }, qui tient le plateau pour nous.
join-help = On t'a transféré ce message ?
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
may-retract = Si ce n'est pas le coup voulu, réponds « annuler » avant que { $opponent } ne joue. Personne n'a besoin d'accepter.
you-retracted = Ton coup est annulé.
they-retracted = { $opponent } a repris son dernier coup, que j'avais tiré d'une phrase et peut-être mal compris.
no-hints = Je ne donne pas d'indice dans une partie entre humains.
no-levels = Il n'y a pas de niveau dans une partie entre humains.
opponent-paused = { $opponent } fait une pause, et a { $days ->
    [1] un jour
   *[other] { $days } jours
  } de plus pour jouer.
opponent-gone = Ton adversaire ne joue plus ici.
reminder = C'est toujours à toi de jouer. Ce sera mon seul rappel.
restored = Désolé : mes données ont dû être restaurées depuis une sauvegarde, donc les derniers coups peuvent manquer. La partie reprend à la position ci-dessous, et le délai repart de zéro.
span = { $count } { $count ->
    [1] { $unit ->
        [days] jour
        [hours] heure
        [minutes] minute
       *[seconds] seconde
      }
   *[other] { $unit ->
        [days] jours
        [hours] heures
        [minutes] minutes
       *[seconds] secondes
      }
  }
pace-per-move = Temps par coup : { $time }.
pace-bank = Chaque camp a une réserve de { $time }, à laquelle chaque coup ajoute { $gain }, sans la dépasser.
usual-pace = Le temps habituel par coup.
bad-terms = Je ne comprends pas « { $line } ». Écris par exemple « Clock: 3 days », « Clock: 10 days + 1 » ou « Rounds: 2 ».
bad-pace = Une cadence va de dix secondes à 365 jours, et un coup ne peut pas rapporter plus que toute la réserve.
bad-rounds = Dans mes tournois, chacun rencontre tous les autres, une ou deux fois. « Rounds: » vaut donc 1 ou 2.
seek-counts = Tu es sur la liste, et je t'écrirai dès que j'aurai un adversaire. Réponds « abandon » pour en sortir.
confirm-seek = Réponds « oui », et je te chercherai un adversaire. Il ne verra jamais ton adresse.
confirm-seeking = Veux-tu que je te cherche quelqu'un pour une partie { $game } ? Si oui, réponds « oui ».
others-waiting = Autres personnes en attente d'une partie { $game } : { $count }.
seek-lapsed = En 14 jours, personne n'a demandé de partie { $game } à ta cadence, alors je t'ai retiré de la liste. Réponds « oui » pour jouer contre moi.
lobby-heading = Ces joueurs attendent un adversaire :
seek-line = - Partie { $game }, classement { $rating }. { $pace }
lobby-empty = Personne n'attend d'adversaire en ce moment.
how-to-seek = Écris par exemple « Je veux jouer aux échecs contre n'importe qui ». Je te trouverai quelqu'un qui demande le même jeu et la même cadence. Une ligne comme « Clock: 3 days » fixe le temps par coup.
confirm-tournament = Veux-tu organiser un tournoi { $game } ? Si oui, réponds « oui ».
tournament-terms = { $rounds ->
    [twice] Dans ce tournoi { $game }, chacun rencontre deux fois tous les autres, toutes les parties en même temps.
   *[once] Dans ce tournoi { $game }, chacun rencontre tous les autres, toutes les parties en même temps.
  }
gather-by-code = Donne aux joueurs mon adresse et la ligne ci-dessous. Qui m'envoie cette ligne est inscrit.
gather-by-reply = Les destinataires de ton message s'inscrivent en répondant oui à tous. Les autres m'envoient la ligne ci-dessous.
organiser-commands = Dès qu'il y a trois inscrits, réponds « démarrer » à ce message. D'ici là, tu peux aussi répondre « ajouter un bot », « exclure Pat » ou « annuler le tournoi ». Une réponse à ce message vaut pour toi : ne transmets donc que la ligne.
say-yes-to-enter = On t'invite à un tournoi { $game }, que j'arbitre. Réponds « oui » pour t'inscrire.
entered = Ton inscription est faite, sous le nom de { $name }.
wait-for-start = Au lancement, tu recevras un message pour chacune de tes parties. D'ici là, réponds « Name: Pat » pour choisir ton nom, ou « abandon » pour te retirer.
left-gathering = Tu ne fais plus partie des joueurs.
member-added = { $name } participe.
member-removed = { $name } ne fait plus partie des joueurs.
you-were-removed = La personne qui organise le tournoi { $game } t'a retiré de la liste.
called-off = Le tournoi { $game } est annulé.
tournament-begun = Le tournoi a commencé, avec { $games } parties. Chacun reçoit un message pour chacune des siennes. Réponds « classement du tournoi » pour voir où il en est.
mail-budget = Il faudra environ { $mails } messages, et je peux en envoyer { $limit } par jour. { $days ->
    [1] Cette limite ne le ralentira donc pas.
   *[other] Il durera donc au moins { $days } jours.
  }
tournament-title = { $first } - { $second }, tournoi { $game } { $id }
tournament-game = Le tournoi { $game } a commencé. Ce fil est celui de ta partie contre { $opponent } ; envoie tes coups en répondant ici.
no-tournament = Il faut pour cela un tournoi déjà commencé. Écris-le en réponse à un message de ce tournoi.
tie-breaks = En cas d'égalité comptent les victoires, puis le SB : les points des adversaires battus, et la moitié de ceux des nulles.
confirm-withdraw = Veux-tu te retirer du tournoi ? Tu abandonnerais toutes tes parties en cours ({ $games }). Si oui, réponds « oui ».
you-withdrew = Tu as quitté le tournoi. Tes parties terminées comptent toujours.
tournament-over = Le tournoi { $game } est terminé. Merci d'avoir joué ! Voici le classement final.
has-begun = C'est déjà commencé : la liste des joueurs ne peut plus changer.
was-called-off = Cela a été annulé, ou n'a pas été lancé dans les 30 jours.
gathering-full = Les { $most } places sont prises.
too-few-players = Il faut { $least } joueurs pour commencer, et il y en a { $count }. Tu peux attendre, ou ajouter un bot.
only-organiser = Seule la personne qui organise peut faire cela.
no-such-member = Je ne sais pas de quel joueur il s'agit. Écris le nom tel qu'il figure dans la liste.
not-in-tournament = Dans une partie de tournoi, on ne reprend pas un coup et il n'y a pas de revanche.
id-renewed = Ton adversaire a reçu une copie de ton message, et aurait pu s'en servir pour écrire en ton nom. Tu as donc un nouvel identifiant, et mes messages précédents ne comptent plus. Réponds à celui-ci, et à moi seul.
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
dots-take-all = Prendre les { $boxes } cases
dots-leave-two = En prendre { $boxes } et en laisser deux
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
chess-record-unreadable = Je ne comprends pas « { $text } » dans la notation, et je ne reprends une partie qu'en entier.
chess-record-null-move = La notation contient un coup nul, ce que les échecs ne permettent pas.
chess-record-too-long = La notation est trop longue. Il me la faut sans ses commentaires, ou bien une FEN.
chess-record-open-comment = Un commentaire ou une variante de la notation reste ouvert, il manque donc peut-être des coups.
chess-record-lacks-start = La notation ne commence pas au coup 1. Il me la faut en entier, ou bien une FEN.
chess-other-variant = Je ne joue qu'aux échecs classiques, pas à { $name }.
chess-check = Échec !
chess-prompt = Réponds avec un coup, par exemple { $example }.
chess-goal = Pour gagner, il faut mater le roi adverse. La partie est nulle en cas de pat, de triple répétition, de cinquante coups sans prise ni coup de pion, ou de matériel insuffisant pour mater.
chess-primer = Écris tes coups ainsi : Nf3, g1f3 ou O-O. J'utilise les lettres anglaises (K roi, Q dame, R tour, B fou, N cavalier), mais je comprends aussi « Cf3 » ou « cavalier en f3 ».
chess-legend = Dans le diagramme en lettres, les Blancs sont en majuscules.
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
ghost-no-word = BLUFF! (aucun mot)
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
ship-name = { $ship ->
    [Carrier] porte-avions
    [Battleship] cuirassé
    [Cruiser] croiseur
    [Submarine] sous-marin
    [Destroyer] torpilleur
   *[Patrol] patrouilleur
  }
ship-with-length = { $ship } { $length }
ship-missing = Il manque le { $ship } dans ta flotte. Envoie tous tes navires dans un seul message.
ship-misshapen = Le { $ship } occupe { $length } cases en ligne droite.
ship-off-board = Ton { $ship } ne tient pas sur la grille.
ships-touch = Ton { $one } et ton { $other } se touchent, ce qui est permis tout au plus par un coin.
ships-too-late = Tes navires ont déjà essuyé un tir : ils restent où ils sont.
shot-again = Tu as déjà tiré en { $cell }.
shot-needs-answer = Il me faut d'abord le résultat du tir en { $cell }, par exemple « { $cell }: MISS ».
shot-of-unknown-game = Ce message répond à un tir, mais je ne connais pas cette partie. Je ne peux pas la reprendre, car les flottes sont cachées. Il faut répondre au dernier message de notre partie, ou en commencer une autre sans cette réponse.
shot-not-asked = Dans cette partie, c'est moi qui tiens les flottes : inutile de répondre pour { $cell }.
shot-cannot-miss = Le tir en { $cell } ne peut pas être dans l'eau : d'après les réponses précédentes, il y a forcément un navire à cet endroit.
shot-cannot-hit = Le tir en { $cell } ne peut pas avoir touché : d'après les réponses précédentes, aucun navire n'y tient sans en toucher un autre.
shot-must-sink = Si le tir en { $cell } touche, il coule un navire, car il n'y a pas la place pour un plus long.
shot-cannot-sink = Le tir en { $cell } ne peut pas couler un navire de { $length } cases : cela contredit les réponses précédentes.
ships-theirs = Tes tirs
ships-yours = Tes navires
ships-theirs-afloat = Il reste à couler : { $ships }.
ships-yours-afloat = Les tiens encore à flot : { $ships }.
shot-misses = { $cell } : dans l'eau
shot-hits = { $cell } : touché
shot-sinks = { $cell } : { $ship } coulé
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
sprouts-ambiguous = Le trait { $line } peut se tracer de { $count } façons. Réponds avec une lettre.{ $list }
sprouts-way = { $letter }) { $way }
sprouts-alone = { $line }, à l'écart des autres points
sprouts-beside = { $line }, avec { $dots } d'un seul côté
sprouts-parting = { $line }, qui sépare { $one } de { $other }
sprouts-prompt = Réponds avec deux points, par exemple { $example }.
sprouts-goal = Relie deux points, ou un point à lui-même, sans croiser de trait ; un nouveau point apparaît sur le trait. Un point reçoit au plus trois extrémités de trait. Qui ne peut plus jouer a perdu.
sprouts-primer = Relie deux points, comme dans 1-2, ou un point à lui-même, comme dans 1-1. S'il y a plusieurs tracés possibles, je te demanderai lequel. Un point qui a trois traits est mort.
sprouts-no-line-left = Il ne reste plus aucun trait à tracer.

## Games for groups

table-terms = Va pour : { $game }, de { $least } à { $most } joueurs. Je mène le jeu, pour que tout le monde puisse jouer.
table-begins = La partie commence ! Réponds à ce message, ne serait-ce que par « status » : tant que tu ne m'as jamais répondu, je ne t'envoie rien d'autre.
table-has-begun = La partie a commencé, et chaque joueur a son premier message.
table-order-kept = C'est noté. Jusqu'à la fin de la phase, un nouvel ordre remplace celui-ci.
table-only-order = Je ne transmets pas les mots qui accompagnent un ordre. Ce que les autres doivent entendre, écris-le sous une ligne « Say: ».
table-confirm-order = L'ordre ci-dessous est-il bien le tien ? Il ne compte que si tu réponds « oui ».
table-line = { $line }
table-late-order = Ton message répond à une phase terminée : je n'en ai tiré aucun ordre. Voici où nous en sommes ; réponds à ce message pour continuer.
table-late-words = Ton message répond à une phase terminée. Au cas où il contiendrait un secret, je n'ai transmis que ce qui suivait « Say: ». Réponds à ce message pour continuer.
table-late-talk = Tu as écrit cela pour une phase précédente, et davantage de monde l’entendrait maintenant. Je ne l’ai donc transmis à personne.
table-talk-cut = Je transmets au plus { $pieces } messages de { $length } caractères par courriel. Merci de renvoyer le reste.
table-talk-empty = Je n’ai rien trouvé à transmettre sous « Say: » ou « To: ».
table-needs-reply = N'importe qui aurait pu envoyer cela en ton nom : je n'en ai rien fait. Renvoie-le en réponse à ce message.
table-id-renewed = Un autre joueur a aussi reçu ton message, et pourrait écrire en ton nom. Tu as donc un nouvel identifiant, et seules comptent les réponses à ce message et aux suivants. N'écris qu'à moi.
table-will-hear = { $count ->
    [0] Personne n'est là pour t'entendre.
   *[other] Tes mots vont à { $names }.
  }
table-says = { $hearers ->
    [one] { $name } te dit, en privé :
   *[all] { $name } dit :
  }
table-reminder = La table t'attend toujours, et le temps presse.
table-you-missed = Aucun ordre de toi n'est arrivé à temps : la partie a continué sans.
table-you-are-out = Tu as manqué deux échéances de suite : tu sors de cette partie, et je ne t'en enverrai plus rien.
table-you-have-left = Tu as quitté cette partie.
table-bot-takes-seat = Je joue désormais à ta place. N'importe quelle réponse te la rend.
table-cannot-pause = Toute une table ne peut pas attendre un seul joueur : cette partie n'a pas de pause.
table-restored = J'ai été restauré depuis une sauvegarde, et le délai repart de zéro. Vérifie ci-dessous que ton ordre est bien le tien.
table-is-over = Cette partie est finie. Demande-m'en une autre quand tu veux.
table-stop-leaves = Tu quitterais aussi toutes tes parties en groupe.
table-ends-by = Cette phase finit dès que tous les ordres sont là, ou sinon le { $date }, à { $time } UTC.
table-also = Et aussi : « Say: » au-dessus de mots pour les autres, status, règles, abandon.
table-tap-help = Touche ton choix, puis appuie sur Envoyer.
table-say-yes = On t'invite à une partie ({ $game }) que je mène. Réponds oui pour en être.
table-organiser = Quand il y a assez de monde, réponds start à ce message. D'ici là, tu peux aussi répondre add bot, remove Pat ou cancel. Une réponse à ce message compte comme la tienne : ne transmets que la ligne.
table-wait-for-start = Je t'écrirai quand la partie sera lancée. D'ici là, réponds « Name: Pat » pour choisir ton nom, ou abandon pour partir.
table-removed = Ton nom a été retiré de la liste pour : { $game }.
table-called-off = La partie ({ $game }) est annulée.
table-games = À trois ou plus, je mène : { $games }.
no-order-wanted = Cet ordre n'est pas attendu de toi maintenant : je n'en ai rien fait.
nobody-called = Je ne trouve personne en jeu du nom de « { $name } ». Choisis parmi { $names }.
words-too-long = Cela fait { $length } caractères, et j'en accepte { $most }. Merci de raccourcir.
words-missing = Je n'ai trouvé aucun mot après « { $label } ».
talk-is-public = Ce jeu n'a pas de messages privés : je n'ai rien transmis. Écris « Say: » au-dessus de ce que tous peuvent lire.
talk-needs-label = Je n'ai rien transmis, au cas où ce serait un secret. Écris « Say: » au-dessus de ce que tous peuvent lire.
too-few-left = Il reste trop peu de monde : la partie s'arrête ici.
winners-are = { $count ->
    [one] { $names } l'emporte !
   *[other] { $names } se partagent la victoire !
  }
waiting-for-writer = { $name } tient la plume. Je t'écrirai quand ce sera ton tour.
mafia-title = Mafia
mafia-rules = La Mafia ({ $mafia } d'entre vous) se connaît et tue quelqu'un chaque nuit. Le jour, tout le monde parle et vote ; qui reçoit les voix de plus de la moitié des vivants sort du jeu. La ville gagne quand il ne reste plus de Mafia, et la Mafia quand elle est aussi nombreuse que les autres.
mafia-rules-of-helpers = La ville a deux alliés secrets. Chaque nuit, le médecin (Doctor) protège quelqu'un, et le policier (Cop) apprend si quelqu'un est de la Mafia.
mafia-night-falls = La nuit { $number } tombe. Une à une, les fenêtres s'éteignent.
mafia-day-breaks = Le jour { $number } se lève, et la cloche appelle la ville sur la place.
mafia-winner = { $side ->
    [Mafia] Plus personne ne peut lui tenir tête. La Mafia gagne !
   *[Town] La Mafia n'est plus, et la ville dort en paix. La ville gagne !
  }
mafia-found-dead = { $variety ->
    [0] On se compte, on se recompte. Une porte est restée close : { $name } n'est plus.
    [1] Le boulanger voit le premier le chapeau dans la fontaine. { $name } n'a pas survécu à la nuit.
    [2] Une lampe brûle encore à une fenêtre, et le thé est froid. { $name } n'est plus.
   *[3] Les chiens ont aboyé à trois heures, et nul n'a osé regarder. { $name } ne viendra plus sur la place.
  }
mafia-quiet-night = Les portes s'ouvrent une à une, jusqu'à la dernière. Personne n'est mort cette nuit.
mafia-eliminated = { $variety ->
    [0] Les mains se lèvent, et la place se tait. La ville a choisi { $name }.
   *[1] Aucune prière n'y fait. Au couchant, les portes se ferment derrière { $name }.
  }
mafia-no-majority = La ville débat jusqu'au soir, et aucun nom n'a la majorité. Chacun rentre et tire son verrou.
mafia-was = { $role ->
    [Mafia] Dans le manteau, un gant noir : { $name } était de la Mafia !
    [Doctor] Dans le manteau, un stéthoscope : { $name } était le médecin.
    [Cop] Dans le manteau, un insigne : { $name } était le policier.
   *[Villager] Dans le manteau, une simple clé : { $name } n'avait rien à se reprocher.
  }
mafia-left-town = { $name } a quitté la ville, en laissant un manteau.
mafia-votes-for = Contre { $name } ({ $count }) : { $voters }
mafia-votes-for-nobody = Contre personne ({ $count }) : { $voters }
mafia-you-are = { $role ->
    [Mafia] Tu es de la Mafia. Prends l'air innocent.
    [Doctor] Tu es le médecin, du côté de la ville. Personne d'autre ne le sait.
    [Cop] Tu es le policier, du côté de la ville. Personne d'autre ne le sait.
   *[Villager] Tu es de la ville. Tes armes sont ton flair et ta voix.
  }
mafia-you-are-dead = Tu es hors jeu. Tu peux suivre la partie jusqu'au bout, et tu gagnes avec ton camp.
mafia-ask = { $deed ->
    [kill] Qui meurt cette nuit ? Réponds « Kill: NOM ». Tout ce que tu écris d'autre cette nuit ne va qu'au reste de la Mafia.
    [protect] Qui protèges-tu cette nuit ? Réponds « Protect: NOM ». Tu peux te choisir, mais personne deux fois de suite.
    [investigate] Sur qui enquêtes-tu cette nuit ? Réponds « Investigate: NOM », et tu sauras à l'aube.
   *[vote] Qui la ville doit-elle chasser ? Réponds « VOTE: NOM » ou « VOTE: nobody ». Pour parler à la ville, écris simplement ; à côté d'un vote, mets « Say: » au-dessus de tes mots.
  }
mafia-votes-needed = Il faut { $count } voix.
mafia-sleep = Cette nuit, tu n'as qu'à dormir.
mafia-your-order = { $deed ->
    [kill] Tu choisis de tuer { $name }.
    [protect] Tu protèges { $name } cette nuit.
    [investigate] Tu enquêtes sur { $name } cette nuit.
   *[vote] Tu votes pour chasser { $name }.
  }
mafia-you-spare = Tu votes pour ne chasser personne.
mafia-nobody = personne
mafia-masks-off = Les masques tombent :
mafia-night-was = La nuit { $number }, { $deeds }.
mafia-deed-was = { $deed ->
    [kill] la Mafia a visé { $name }
    [protect] le médecin a protégé { $name }
   *[investigate] le policier a enquêté sur { $name }
  }
mafia-nothing-happened = personne n'a bougé
mafia-name-needed = Cette nuit, tu dois nommer quelqu'un.
mafia-not-twice = Tu as protégé { $name } la nuit dernière. Choisis quelqu'un d'autre.
mafia-not-yourself = Choisis quelqu'un d'autre que toi.
mafia-other-order = Tu ne peux pas donner cet ordre maintenant. Je n'en ai parlé à personne.
mafia-night-order-by-day = Cela ressemble à ton ordre pour la nuit : je n'en ai parlé à personne. Envoie-le à la nuit tombée, ou mets « Say: » au-dessus si la ville doit l'entendre.
mafia-dead-are-silent = Les morts ne parlent pas : personne ne t'entend.
mafia-town-sleeps = La ville dort, et personne ne t'entend. Tu pourras reparler à l'aube.
fictionary-title = Jeu du dictionnaire
fictionary-rules = Je donne un mot anglais rare, et chacun invente une définition, de préférence en anglais. Je les mélange avec la vraie, et tout le monde vote. Trouver la vraie rapporte 2 points, et chaque voix pour ta fausse t'en rapporte 1. Les mots viennent de WordNet, de l'université de Princeton.
fictionary-round = Manche { $number } sur { $rounds }. Le dictionnaire s'ouvre à une page poussiéreuse.
fictionary-ballot = Voici les définitions de la manche { $number }. Une seule ne ment pas.
fictionary-ask-definition = Invente un sens que les autres croiront, sans le chercher. Réponds « Definition: TON TEXTE ».
fictionary-ask-vote = Laquelle est la vraie ? Réponds « VOTE: LETTRE ».
fictionary-your-definition = Ta définition est « { $text } »
fictionary-your-vote = Tu votes pour { $letter }.
fictionary-reveal = Alors, que veut dire « { $word } » ? D'abord, les mensonges.
fictionary-fake = { $count ->
    [0] C'est une invention de { $author }, et personne n'y a cru.
   *[other] C'est une invention de { $author }, qui a berné { $voters } ! (+{ $count })
  }
fictionary-truth = { $count ->
    [0] C'est ce que dit le dictionnaire, et personne ne l'a cru.
   *[other] C'est ce que dit le dictionnaire. Bien vu, { $voters } ! (+2)
  }
fictionary-not-your-own = C'est la tienne. Vote pour une autre.
fictionary-no-such-letter = Vote pour une lettre de A à { $last }.
fictionary-no-vote-yet = Il n'y a encore rien à voter.
fictionary-too-late = Les définitions pour ce mot sont closes.
corpse-title = Cadavre exquis
corpse-rules = Vous écrivez un texte ensemble, à tour de rôle. Chacun n'en voit que les quatre derniers mots, jusqu'à ce que je déplie le tout.
corpse-your-turn = Le papier plié arrive chez toi, au tour { $round } sur { $rounds }.
corpse-ask-first = La page est blanche. Commence par « Text: TES MOTS », en { $most } caractères au plus, et arrête-toi en pleine phrase.
corpse-ask = Continue avec « Text: TES MOTS », en { $most } caractères au plus. Le mieux est de t'arrêter en pleine phrase.
corpse-your-text = Ta partie est « { $text } »
corpse-unfolded = Pli après pli, le papier s'ouvre :
corpse-written-by = Écrit tour à tour par { $names }.
diplomacy-title = Diplomacy
diplomacy-rules = Sept puissances se disputent l'Europe, et celle qui possède { $centres } centres de ravitaillement après un automne gagne. Toutes ordonnent en secret, et les ordres s'exécutent en même temps. Une unité va dans une province voisine, tient, ou en soutient une autre là où elle pourrait aller elle-même. Chaque soutien ajoute un à sa force ; la plus forte prend la province, et une égalité ne change rien. Un centre est à toi si ton unité s'y trouve après l'automne, et chaque hiver tu as autant d'unités que de centres.
diplomacy-rules-of-orders = Écris un ordre par ligne : « Paris vers Bourgogne » ou « A PAR - BUR », « Marseille soutient Paris vers Bourgogne », « Brest tient », « F ENG C A LON - BEL » pour un convoi. Un nouvel ordre remplace l'ancien de cette unité. La phase finit quand chacun a ordonné chaque unité, sauf si tu écris « attends », puis « prêt ». Si tu manques un délai, je complète tes ordres.
diplomacy-rules-of-talk = Ce qui suit une ligne « To: Allemagne » ne va qu'à cette puissance, et ce qui suit « Say: » à toutes. Aucune promesse n'engage.
diplomacy-rules-of-ending = « nulle » est un vote secret. Quand chaque personne l'a donné, les survivants se partagent la nulle, comme après { $years } ans sans qu'un centre change de mains. Après l'automne { $last }, le plus de centres l'emporte.
diplomacy-trademark = Diplomacy est une marque de Hasbro, avec qui ce bot n'a aucun lien.
diplomacy-power = { $power ->
    [Austria] Autriche
    [England] Angleterre
    [France] France
    [Germany] Allemagne
    [Italy] Italie
    [Russia] Russie
   *[Turkey] Turquie
  }
diplomacy-phase = { $season ->
    [spring] Printemps
    [fall] Automne
   *[winter] Hiver
  } { $year }, { $kind ->
    [moves] mouvements
    [retreats] retraites
   *[builds] ajustements
  }
diplomacy-power-taken = Quelqu'un a demandé avant toi cette puissance ({ $power }), la tienne a donc été tirée au sort.
diplomacy-power-unclear = Ta ligne « Power: » ne nommait aucune des sept puissances, la tienne a donc été tirée au sort.
diplomacy-press-unclear = La ligne « Press: » ne disait ni « none » ni « full », on peut donc parler dans cette partie.
diplomacy-until-unclear = La ligne « Until: » ne donnait pas d'année de { $first } à { $last }, je l'ai donc ignorée.
diplomacy-no-press = On ne parle pas dans cette partie : je ne transmets rien, et ne dis qu'à la fin qui joue quelle puissance.
diplomacy-bot-is-silent = { $power }, c'est moi, et je ne négocie pas.
diplomacy-no-such-power = « { $name } » n'est pas une puissance, je n'ai donc rien transmis. Écris sur une ligne « To: » et l'une de { $powers }, et tes mots en dessous.
diplomacy-players = À la table : { $players }
diplomacy-played-by-bot = { $power } (bot)
diplomacy-played-by = { $power } ({ $name })
diplomacy-results = Les résultats ({ $phase }) :
diplomacy-gains = { $power } : gain de { $centres }.
diplomacy-filled-in = Le délai est passé, j'ai donc ordonné pour toi : { $orders }.
diplomacy-eliminated = Ta puissance n'a plus ni centre ni unité. Je t'écrirai à la fin de la partie.
diplomacy-victory = Victoire avec { $centres } centres : { $power } !
diplomacy-last-year = { $count ->
    [one] La dernière année est finie. Victoire avec le plus de centres : { $powers } !
   *[other] La dernière année est finie. Nulle entre ceux qui ont le plus de centres : { $powers }.
  }
diplomacy-stalemate = Aucun centre n'a changé de mains depuis { $years } ans. Nulle entre { $powers }.
diplomacy-agreed = Tous ont voté pour la paix. Nulle entre { $powers }.
diplomacy-ask-moves = Réponds avec un ordre pour chacune de tes unités, comme « { $example } ». « options » montre tout ce qu'elles peuvent faire.
diplomacy-ask-retreats = Chaque unité délogée doit faire retraite (R) ou être dissoute (D). Choisis parmi { $orders }.
diplomacy-ask-builds = { $count ->
    [one] Tu peux construire une unité.
   *[other] Tu peux construire { $count } unités.
  } Choisis parmi { $orders }. WAIVE renonce à une construction.
diplomacy-ask-disbands = { $count ->
    [one] Tu dois dissoudre une unité.
   *[other] Tu dois dissoudre { $count } unités.
  } Écris « dissoudre » et la province.
diplomacy-missing = { $count ->
    [one] Il manque un ordre.
   *[other] Il manque { $count } ordres.
  }
diplomacy-nothing-due = Tu n'as rien à ordonner dans cette phase.
diplomacy-write-orders = Écrire mes ordres
diplomacy-legal-orders = Ordres possibles
diplomacy-unordered = J'attends encore un ordre pour { $units }, même si c'est de tenir.
diplomacy-complete = Tes ordres sont complets.
diplomacy-unmatched = Attention : « { $order } » ne sert à rien, car ton unité a un autre ordre.
diplomacy-waiting = La phase reste ouverte jusqu'à ce que tu écrives « prêt », ou jusqu'à son délai.
diplomacy-vote-stands = Ton vote secret pour la nulle tient jusqu'à ce que tu écrives « pas de nulle ». Il finit la partie quand chaque personne l'a donné, sauf si un bot a plus de centres que chacune.
diplomacy-vote-withdrawn = Tu ne votes pas pour la nulle.
diplomacy-failure = { $order } — FAILS: { $why ->
    [bounced] bloquée par une autre unité
    [repelled] l'unité sur place a tenu
    [own] une unité de la même puissance s'y trouve
    [convoy] aucun convoi n'a porté l'armée
    [cut] le soutien a été coupé
    [unmatched] cette unité a fait autre chose
   *[beaten] battue par une attaque plus forte
  }
diplomacy-fate = { $result } ({ $fate ->
    [dislodged] délogée
   *[destroyed] détruite
  })
diplomacy-unused = Je n'ai pas pu utiliser « { $text } » : { $why }
diplomacy-more-unused = Autres ordres que je n'ai pas pu utiliser : { $count }.
diplomacy-not-orders = Je ne lis aucun ordre dans { $lines }, et ne l'ai transmis à personne.
diplomacy-unknown-province = aucune province ne s'appelle « { $name } ».
diplomacy-ambiguous-province = « { $name } » peut désigner { $fits }.
diplomacy-unknown-form = nomme une unité et ce qu'elle fait, comme dans « A PAR - BUR » ou « A PAR H ». Si c'est pour les autres, mets-le sous « To: » ou « Say: ».
diplomacy-unsure = c'est une question, une négation ou une condition. Si c'est pour les autres, mets-le sous « To: » ou « Say: ».
diplomacy-too-long = le message est trop long, j'ai donc arrêté de lire ici.
diplomacy-other-phase = { $kind ->
    [moves] dans cette phase on ne peut que bouger, tenir, soutenir et convoyer.
    [retreats] cette phase n'a que des retraites et des dissolutions.
   *[builds] cette phase n'a que des constructions et des dissolutions.
  }
diplomacy-no-unit = il n'y a pas d'unité en { $province }.
diplomacy-foreign-unit = { $unit } est à une autre puissance ({ $owner }).
diplomacy-other-kind = l'unité sur place est { $unit }. A est une armée, et F une flotte.
diplomacy-already-there = { $unit } y est déjà.
diplomacy-army-at-sea = { $province } est une mer, où aucune armée ne peut entrer.
diplomacy-fleet-inland = { $province } n'a pas de côte pour une flotte.
diplomacy-out-of-reach = { $unit } ne peut pas atteindre { $province } en un mouvement.
diplomacy-which-coast = { $province } a deux côtes. Écris l'une de { $coasts }.
diplomacy-no-such-coast = { $province } n'a pas cette côte.
diplomacy-support-out-of-reach = { $unit } ne pourrait pas aller en { $province }, et ne peut donc pas y soutenir.
diplomacy-supports-itself = une unité ne peut pas se soutenir elle-même.
diplomacy-cannot-convoy = seule une flotte en mer convoie, et elle ne porte qu'une armée.
diplomacy-no-route = aucune chaîne de flottes ne relie { $from } à { $to }.
diplomacy-off-route = aucun convoi de { $from } à { $to } n'a besoin de { $unit }.
diplomacy-not-dislodged = { $unit } n'est pas délogée.
diplomacy-retreat-closed = { $province } est occupée, a vu un blocage, ou l'attaquant en venait.
diplomacy-no-builds = tu n'as rien à construire cet hiver.
diplomacy-no-disbands = tu n'as pas d'unité en trop.
diplomacy-not-home = { $province } n'est pas un de tes centres d'origine.
diplomacy-home-lost = { $province } est maintenant à une autre puissance.
diplomacy-home-occupied = il y a déjà une unité à { $province }.
diplomacy-which-kind = dis si { $province } reçoit une armée ou une flotte.
diplomacy-too-many = c'est plus que cette phase n'en accepte ({ $due }).
story-title = Histoire mot à mot
story-rules = Vous racontez une histoire ensemble, un mot chacun à tour de rôle. Après une phrase finie, le suivant peut la terminer. Elle s'arrête aussi à { $most } mots.
story-your-turn = Le prochain mot est à toi.
story-ask = Réponds « My word: MOT », avec sa ponctuation.
story-may-end = Ou termine l'histoire avec « My word: THE END ».
story-your-word = Ton mot est « { $word } »
story-you-end = Tu termines l'histoire.
story-is-told = L'histoire est contée, en { $count } mots que personne n'avait prévus.
story-one-word-only = Un seul mot, s'il te plaît.
story-in-mid-sentence = L'histoire ne peut pas finir en pleine phrase. Un mot suivi d'un point termine la phrase.
nomic-title = Nomic
nomic-clerk = Au Nomic, jouer, c'est changer les règles. Je suis le greffier : je numérote, je compte, je tiens les règles et le score, toujours selon les règles de départ. Je n'interprète pas ce que vous adoptez ; vous l'appliquez vous-mêmes, en proposant des points.
nomic-rule = { $number ->
    [101] Les règles en vigueur lient tout le monde.
    [102] Au départ, les 100 sont immuables et les 200 modifiables.
    [103] Changer les règles, c'est en créer, en amender ou en abroger une.
    [104] Toute proposition en bonne forme est mise aux voix.
    [105] Quiconque joue peut voter.
    [106] Une proposition est écrite avant son vote.
    [107] Rien ne prend effet avant la fin de son vote.
    [108] Les propositions sont numérotées à partir de 301.
    [109] Rendre modifiable une règle immuable demande l'unanimité.
    [201] Les tours suivent l'ordre d'arrivée.
    [202] Un tour est une proposition et son vote.
    [203] Plus de la moitié des joueurs adopte une proposition.
    [204] Ce qui est adopté vaut aussitôt.
    [205] Tous commencent sans points.
    [206] Une proposition adoptée vaut 1 point à son auteur.
    [207] Le premier à 10 points gagne.
    [208] Entre deux règles modifiables en conflit, le plus petit numéro l'emporte.
   *[209] Aucun changement ne peut rendre les règles contradictoires.
  }
nomic-immutable-rules = Les règles immuables :
nomic-mutable-rules = Les règles modifiables :
nomic-numbered = { $number }. { $text }
nomic-floor = { $name } a la parole, pour la proposition { $number }.
nomic-your-floor = Tu as la parole, pour la proposition { $number }.
nomic-moves = Silence dans la salle ! L'assemblée vote sur la proposition { $number }, de { $name }.
nomic-ask-proposal = Réponds « Enact: TEXTE » (créer), « Amend 203: TEXTE » (amender), « Repeal 203 » (abroger), « Transmute 105 » (transmuer) ou « Points: NOM +2, NOM -1 ».
nomic-ask-vote = Réponds « VOTE on { $number }: YES », ou avec NO ou ABSTAIN (abstention).
nomic-votes-needed = Il faut { $count } voix pour l'adopter.
nomic-as-it-stands = La règle { $number } dit pour l'instant : { $text }
nomic-voters = { $vote ->
    [YES] Pour : { $names }
    [NO] Contre : { $names }
   *[ABSTAIN] Abstentions : { $names }
  }
nomic-your-proposal = Ta proposition est : { $text }
nomic-your-vote = Tu votes { $vote }.
nomic-no-such-rule = Aucune règle n'a ce numéro. « règles » les montre.
nomic-immutable = La règle { $number } est immuable. Il faut d'abord adopter « Transmute { $number } ».
nomic-too-many-rules = Je peux tenir { $most } règles. Abrogez-en une d'abord.
nomic-points-unclear = Écris les points ainsi : « Points: NOM +2, NOM -1 », avec 1000 au plus pour chacun.
