### Every sentence that the bot writes in Spanish: neutral, with "tú". docs/languages.md explains the format.

## Names

# Other messages select on these words.
side = { $side ->
    [first] primero
    [second] segundo
    [White] blancas
    [Black] negras
   *[other] { $side }
  }
level-name = { $level ->
    [easy] fácil
    [medium] intermedio
    [hard] difícil
   *[master] maestro
  }
the-bot = yo
some-friend = Tu rival
against-people = contra personas

## Starting

game-on = ¡A jugar!
rematch-on = ¡Vamos con la revancha!
taken-over = Retomo la partida desde tu tablero.
retrying = Esta es la posición de antes del error. Esta partida no cuenta para tu puntuación.
old-game-abandoned = Dejamos sin terminar la partida de { $game } de este hilo.
not-your-move-yet = El bando que elegiste no es el que empieza, así que no hice tu jugada.
level-for-rating = Mi nivel más cercano a { $rating } es el { $level }.
unknown-game = Lo siento, no sé jugar a eso.
no-game-started = No empecé ninguna partida.
already-over = La partida de ese tablero ya terminó.
too-many-games = Llegaste a mi límite de partidas abiertas, que es de { $most }. Termina o abandona alguna primero.
invitation =
    ¿Quieres jugar una partida de { $game }?

    Puedes jugar { $first ->
      [primero] en primer o en segundo lugar
     *[other] con { $first } (empiezas tú) o con { $second }
    }. ¡Tú eliges!
invitation-level = Yo jugaría en el nivel { $level }.
invitation-stop = Si no quieres que te escriba más, responde a este correo con la palabra «stop».
run-by = Este bot está a cargo de { $contact }.
game-name = { $name ->
    [tic-tac-toe] tres en raya
    [dots-and-boxes] puntos y cajas
    [chess] ajedrez
    [connect-four] cuatro en raya
    [ghost] fantasma
    [superghost] superfantasma
    [battleship] batalla naval
    [sprouts] brotes
   *[other] { $name }
  }
variant-name = { $game } { $details }
no-such-game = No hay ningún juego llamado «{ $name }». Prueba con uno de estos: { $games }.

## The moves, and how the game stands

you-played = Jugaste { $turn }.
i-played = Yo jugué { $turn }.
they-played = { $opponent } jugó { $turn }.
remark = { $motive ->
    [blocks] { $variety ->
        [0] Te cierro el paso.
       *[other] ¡Por ahí no!
      }
    [forks] { $variety ->
        [0] Eso es un ataque doble.
       *[other] Dos amenazas a la vez.
      }
    [captures] { $variety ->
        [0] Me llevo una de las tuyas.
       *[other] Una más para mi colección.
      }
    [saves-piece] { $variety ->
        [0] Ya está a salvo.
       *[other] Esa pieza corría peligro.
      }
   *[takes-box] { $variety ->
        [0] Gracias por la caja.
       *[other] Sigo sumando.
      }
  }
move-again = Te toca otra vez.
i-am = { $side ->
    [primero] Soy el primer jugador.
    [segundo] Soy el segundo jugador.
   *[other] Juego con { $side }.
  }
i-am-you-are = { $mine ->
    [primero] Yo juego primero y tú después.
    [segundo] Tú juegas primero y yo después.
   *[other] Yo juego con { $mine } y tú con { $yours }.
  }
you-are = Juegas { $side ->
    [primero] en primer lugar
    [segundo] en segundo lugar
   *[other] con { $side }
  }.
they-write = { $opponent } escribe:
your-turn = ¡Te toca!
their-turn = { $opponent } juega ahora. Te escribo cuando te toque.
i-win = Gané. ¡Buena partida!
you-win = Ganaste. ¡Bien jugado!
they-win = { $opponent } ganó. ¡Buena partida!
its-a-draw = Empate. ¡Buena partida!
you-resigned = Te rendiste.
they-resigned = Tu rival se rindió.
draw-agreed = Los dos bandos están de acuerdo.
your-time-ran-out = Se te acabó el tiempo.
their-time-ran-out = A tu rival se le acabó el tiempo.
unfinished = Esta partida quedó sin terminar.
ask-rematch = ¿Revancha?
also-with-bot = También: pista, tablero, rendirse, ayuda. Nivel: { $level }.
also-with-person = También: tablero, tablas, deshacer, rendirse, ayuda.
also-with-secrets = También: tablero, tablas, rendirse, ayuda.
after-game = Responde «revancha» o «nueva partida». También: análisis, resultados, ayuda.
picture-of-game = Imagen de la posición
tap-help = Toca tu jugada y luego pulsa Enviar.
button = { $command ->
    [hint] Pista
    [undo] Deshacer
    [rematch] Revancha
    [retry] Reintentar
   *[review] Análisis
  }

## Moves that are not played

nothing-played = No se hizo ninguna jugada.
no-move-found = No encontré ninguna jugada en tu correo, así que todo sigue igual.
confirm-move = ¿Querías jugar { $turn }? Responde «sí» para confirmarlo, o envía otra jugada.
which-move = No sé cuál de estas jugadas quieres hacer: { $turns }. Envíame solo una, por favor.
unreadable-move = No reconozco ninguna jugada en «{ $text }».
board-shows-other = Según tu texto juegas { $written }, pero según tu tablero juegas { $drawn }.
board-disagrees = Según tu texto juegas { $written }, pero tu tablero muestra otra cosa. { $why }
board-does-not-follow = Tu tablero no resulta de añadir un turno tuyo al de abajo.
move-and-command = En tu correo haces una jugada y además te rindes o pides deshacer otra. Envíame una cosa a la vez, por favor.
stale = Eso responde a una posición anterior, y la partida ya avanzó.
not-your-turn = No es tu turno.
game-over = Esta partida ya terminó.
game-is-over = La partida terminó.
turn-is-over = Tu turno termina antes de { $rest }.
after-the-game = A eso no sé responder, pero con «análisis» verás dónde se decidió la partida, y con «ayuda», qué más sé hacer.
game-is-on = Nuestra partida sigue en marcha. Si quieres otra, escríbeme un correo nuevo o responde «nueva partida».
needs-thread = Para saber que eres tú, necesito que me lo pidas respondiendo a un correo mío. Este mismo sirve.
no-board = En tu correo no hay ningún tablero.
unreadable-rows = No distingo las filas del tablero que dibujaste.
boards-differ = Tu correo muestra posiciones distintas.
whose-move = No sé a quién le toca en ese tablero. Dime con qué bando juegas, por favor.
last-move-not-yours = Juegas { $side ->
    [primero] en primer lugar
    [segundo] en segundo lugar
   *[other] con { $side }
  }, pero en ese tablero la última jugada no fue tuya.

## Commands

confirm-resign = ¿Quieres rendirte en esta partida? Responde «sí» para confirmarlo.
confirm-undo = ¿Quieres deshacer tu último turno? Responde «sí» para confirmarlo.
confirm-rematch = ¿Quieres dejar esta partida y empezar de nuevo? Responde «sí» para confirmarlo.
confirm-stop = ¿Quieres que deje de escribirte? Responde «sí» para confirmarlo.
confirm-forget = ¿Quieres que borre tus partidas, tus puntuaciones y todo lo demás que guardo sobre ti? No hay vuelta atrás. Para confirmarlo, responde «sí» a este mismo correo.
resign-or-stop = ¿Te refieres a esta partida o a todos los correos? Responde «rendirse» para abandonar la partida, o «stop» para que no te escriba más.
nothing-changed = De acuerdo, todo sigue igual.
here-is-the-board = Así va la partida.
hint = En tu lugar, yo pensaría en jugar { $turn }. No se juega nada hasta que tú lo digas.
reason = { $motive ->
    [wins] Gana en el acto.
    [mates] Da mate.
    [blocks] Bloquea una línea que yo iba a completar.
    [forks] Crea dos amenazas a la vez.
    [captures] Captura una de mis piezas.
    [saves-piece] Salva una pieza amenazada.
   *[takes-box] Cierra una caja.
  }
why-i-played = { $motive ->
    [wins] Jugué { $turn } porque con eso ganaba.
    [mates] Jugué { $turn } porque daba mate.
    [blocks] Jugué { $turn } para bloquearte una línea.
    [forks] Jugué { $turn } para crear dos amenazas a la vez.
    [captures] Jugué { $turn } para capturar una de tus piezas.
    [saves-piece] Jugué { $turn } para salvar una pieza.
    [takes-box] Jugué { $turn } para cerrar una caja.
   *[none] Jugué { $turn } sin un motivo concreto: me pareció lo mejor hasta donde alcancé a calcular.
  }
undone = Deshice tu último turno y mi respuesta.
nothing-to-undo = No tienes ninguna jugada que deshacer en esta partida.
no-undo = En este juego no se pueden deshacer jugadas.
arranged = Ya anoté tus barcos.
draw-accepted = Acepto las tablas.
draw-declined = Gracias por ofrecer tablas, pero prefiero seguir.
no-draw-offers = En este juego siempre sigo hasta el final, así que no puedo aceptar un empate.
level-is = Juego en el nivel { $level }. Para cambiarlo, escribe «fácil», «intermedio» o «difícil».
level-set = A partir de ahora juego esta partida en el nivel { $level }.
master-failed = El programa que juega en el nivel maestro falló, así que esta jugada la hice yo. Esta partida no contará para tu puntuación.
no-such-level = Aquí no tengo ese nivel.
language-set = Te escribiré en español.
name-set = En las clasificaciones aparecerás como { $name }.
bad-name = Un nombre puede tener hasta { $most } caracteres, y solo letras, cifras, espacios y guiones.
paused = Tus plazos se alargan { $days ->
    [one] un día
   *[other] { $days } días
  }.
pause-used-up = Ya usaste los { $most } días de pausa de este año.
muted = No te pasaré los comentarios de tu rival en esta partida. Escribe «unmute» para volver a recibirlos.
unmuted = Volveré a pasarte los comentarios de tu rival.
no-record = Solo el ajedrez tiene archivo PGN.
record-attached = Te adjunto en un archivo PGN lo jugado hasta ahora.
cannot-do-that = No doy ventaja, ni uso reloj, ni planteo problemas, así que pasé por alto esa parte.
plan-kept = Anotado: { $line }
plan-refused = Descarté «{ $line }». { $why }
plan-unread = Descarté «{ $line }», porque no veo ahí la próxima jugada de tu rival y tu respuesta.
stopped = Entendido: no te escribiré más, a menos que vuelvas a retarme.
forgotten = Borré todo lo que guardaba sobre ti.
hello = ¡Hola! Conmigo puedes jugar a juegos de mesa por correo. Para empezar, escribe «Juguemos al tres en raya». Puedes añadir tu bando, tu primera jugada y el nivel: fácil, intermedio o difícil.
how-to-move = Para jugar, responde solo con tu jugada, o dímela en una frase sencilla.
going-quiet = Ya van muchos correos sin jugada, así que dejo de responder por un día, o hasta que juegues en alguna de tus partidas.
commands =
    También puedes escribir:
    tablero o reglas: ver la posición, o cómo se gana
    pista: pedir una sugerencia
    deshacer: anular tu último turno
    rendirse: abandonar la partida
    tablas: ofrecer un empate
    fácil, intermedio o difícil: cambiar mi nivel
    revancha o nueva partida: volver a empezar
    análisis: ver dónde se decidió una partida terminada
    partidas, resultados o clasificación: ver tus partidas abiertas, tu historial o quién va en cabeza
    nombre Alex: elegir tu nombre en las clasificaciones
    pausa: alargar tus plazos
    language en: elegir otro idioma (de, en, es, fr, pt)
    stop: no recibir más correos míos
    olvídame: borrar tus datos
games-heading = Estos son los juegos que puedes pedirme, con estos nombres o en español (tres en raya, cuatro en raya, puntos y cajas, ajedrez, fantasma, batalla naval, brotes):
games-footer = Para jugar con otra persona, envíale tu reto y ponme en copia (Cc).
start-button = { $game }
start-mail = ¡Juguemos una partida de { $game }!

## After a game

lost-with = { $kept ->
    [win] La partida se te escapó al jugar { $played }; jugando { $better } habrías ganado.
    [draw] La partida se te escapó al jugar { $played }; jugando { $better } habrías empatado.
   *[unknown] La cosa se torció al jugar { $played }; era mejor jugar { $better }.
  }
offer-retry = Responde «reintentar» para retomar la partida justo antes de esa jugada.
offer-easier = Para una partida en el nivel { $name }, responde «revancha { $level ->
    [easy] fácil
    [medium] intermedio
   *[hard] difícil
  }».
no-retry = Solo puedo retomar una partida que hayas perdido contra mí y en la que no hubiera nada oculto.
no-review-yet = Para eso hay que esperar a que termine la partida.
no-review = Las partidas con información oculta no tienen análisis.
review-heading = Estas son las jugadas que decidieron la partida.
review-clean = No encuentro ninguna jugada que cambiara el rumbo de la partida.
review-line = - Jugada { $number } ({ $side ->
    [primero] primer jugador
    [segundo] segundo jugador
   *[other] { $side }
  }): { $kept ->
    [win] jugar { $played } dejó escapar la victoria; había que jugar { $better }.
    [draw] jugar { $played } llevó a la derrota; jugar { $better } aseguraba el empate.
   *[unknown] jugar { $played } fue un error; era mejor jugar { $better }.
  }
review-note = Era mejor jugar { $better }.

## Lists

no-open-games = No tienes partidas abiertas.
open-games = Estas son tus partidas abiertas.
game-line = - { $id }: { $game } (rival: { $opponent }; jugadas hasta ahora: { $moves })
no-stats = Todavía no has terminado ninguna partida.
stats-heading = Estos son tus resultados.
tally-line = - { $game }, { $opponents }: { $won ->
    [one] { $won } victoria
   *[other] { $won } victorias
  }, { $drawn ->
    [one] { $drawn } empate
   *[other] { $drawn } empates
  }, { $lost ->
    [one] { $lost } derrota
   *[other] { $lost } derrotas
  }
rating-line = - Tu puntuación en { $game } es { $rating }.
ranking-heading = Esta es la clasificación de { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Nadie con puntuación ha elegido nombre todavía.
own-place = Con { $rating } puntos ocupas el puesto { $place }. Para elegir o cambiar tu nombre, escribe una línea como esta: nombre Alex
unranked = Todavía no tienes puntuación en este juego.

## Mail that finds no game

no-game = No tienes ninguna partida abierta conmigo. Para empezar una, escribe «Juguemos al tres en raya».
which-game = ¿A qué partida te refieres? Responde en su hilo, o añade una línea con «Game:» y su código.
not-your-game = Esa partida es de otra persona, así que la dejé como estaba. Para empezar la tuya, escribe «Juguemos al tres en raya».
bad-code = Ese código no te sirve: puede que esté mal escrito, que ya se haya usado o que sea para otra dirección.
game-damaged = Lo siento, mi registro de esa partida está dañado y no puedo continuarla. Si quieres, empezamos otra.
too-large = Tu correo supera mi límite de { $bytes } bytes, así que no lo leí. Envíalo de nuevo sin adjuntos, por favor.
cannot-open = No puedo abrir tu correo porque viene cifrado o dentro de un winmail.dat. Envíalo de nuevo como texto sin formato o HTML, por favor.

## Between people

waiting-for = Yo arbitro esta partida. Empezará cuando { $address } responda a todos con un sí o una jugada; hasta entonces no le escribiré.
pass-on-code = Yo arbitro esta partida. Pásale a tu rival mi dirección y la línea de abajo, o el enlace del botón, pero no este correo entero. Empezamos cuando me envíe esa línea.
join-link = Unirme a la partida
still-waiting = Esta partida no ha empezado: falta que se una tu rival. Para retirar la invitación, escribe «rendirse».
not-with-yourself = Tu rival necesita su propia dirección de correo.
say-yes-to-join = { $opponent } te invita a una partida de { $game } que arbitraría yo. Responde «sí» para empezar o «no» para rechazarla.
refereeing = Tu partida de { $game } ya empezó, y yo hago de árbitro. Envíame tus jugadas respondiendo a mis correos. { $opponent } las recibirá a través de mí.
declined = Rechazaste la invitación, y ya avisé a quien la envió.
declined-by-guest = Rechazaron tu invitación.
withdrawn = Tu invitación queda retirada.
offer-made = { $offer ->
    [draw] Le pasé a tu rival tu oferta de tablas.
    [undo] Le pregunté a tu rival si te deja deshacer tu último turno.
   *[rematch] Le pasé a tu rival tu propuesta de revancha.
  }
offer-received = { $offer ->
    [draw] { $opponent } ofrece tablas. Responde «sí» para aceptarlas; si haces una jugada, las rechazas.
    [undo] { $opponent } pide deshacer su último turno. Responde «sí» para permitirlo; si haces una jugada, lo rechazas.
   *[rematch] { $opponent } propone la revancha. Responde «sí» para aceptarla.
  }
offer-turned-down = { $opponent } rechazó tu propuesta.
offer-refused = Rechazaste la propuesta.
offered-before = Eso ya se propuso en esta posición, y solo se puede una vez.
no-offer-open = Tu rival no tiene ninguna propuesta pendiente, así que no hay nada que aceptar.
undo-agreed = De acuerdo: las jugadas quedan anuladas.
no-hints = No doy pistas en partidas entre personas.
no-levels = Las partidas entre personas no tienen nivel.
opponent-paused = { $opponent } está ausente y tiene { $days ->
    [one] un día más
   *[other] { $days } días más
  } para jugar.
opponent-gone = Tu rival ya no juega aquí.
reminder = Sigue siendo tu turno. Solo te lo recordaré esta vez.
move-by = Tienes hasta el { $date } para jugar; si no, pierdes por tiempo.

## Tic-tac-toe and gomoku

mnk-bad-size = Un tablero tiene de 3 a { $most } casillas por lado, así que { $size } no sirve.
mnk-bad-row = En { $size }, la línea ganadora puede ser de 3 a { $most } casillas, no de { $row }.
mnk-other-size = Ese tablero no es de { $size }.
uneven-marks = Ese tablero tiene { $crosses } X y { $noughts } O, y eso no puede ser: empieza X y luego se alternan los turnos.
two-winners = En ese tablero los dos bandos tienen una línea ganadora.
played-on-after-win = En ese tablero se siguió jugando después de una línea ganadora.
mnk-no-such-number = No existe la casilla { $cell }: las casillas van del 1 al 9, o de a1 a c3.
no-such-cell = No existe la casilla { $cell }: las casillas van de { $first } a { $last }.
mnk-cell-taken = La casilla { $cell } ya está ocupada por una { $mark }.
mnk-mark-missing = A tu tablero le falta la { $mark } en { $cell }.
mnk-place = { $cell ->
    [1] 1 (arriba a la izquierda)
    [2] 2 (arriba en el centro)
    [3] 3 (arriba a la derecha)
    [4] 4 (en medio a la izquierda)
    [5] 5 (centro)
    [6] 6 (en medio a la derecha)
    [7] 7 (abajo a la izquierda)
    [8] 8 (abajo en el centro)
   *[9] 9 (abajo a la derecha)
  }
mnk-variant = Se gana con { $row } en línea; a1 está arriba a la izquierda.
mnk-prompt-numbers = Responde con una casilla libre: { $cells }.
mnk-prompt = Responde con una casilla libre, por ejemplo { $example }.
mnk-goal = Gana quien primero ponga { $row } marcas en línea: en horizontal, vertical o diagonal. X y O se turnan para marcar una casilla libre.
mnk-primer-numbers = Las casillas se numeran así:
mnk-primer = Indica la casilla con la letra de su columna y el número de su fila.
winning-row = Con eso se completa la línea { $cells }.
board-full = El tablero está lleno.

## Connect four

four-no-such-column = No existe la columna { $column }: las columnas van del 1 al 7.
four-column-full = La columna { $column } está llena.
four-floats = En ese tablero hay una ficha sin nada debajo.
four-has-letters = El tablero de cuatro en raya lleva números sobre las columnas.
four-move = en la columna { $column }
four-prompt = Responde con una columna: { $columns }.
four-goal = Gana quien primero ponga cuatro fichas en línea: en horizontal, vertical o diagonal. Cada ficha cae hasta el fondo de su columna.
four-primer = Indica el número de una columna, y tu ficha caerá hasta el fondo.
four-in-a-line = ¡Cuatro en raya!

## Nim

nim-bad-piles = En el nim hay de 1 a { $piles } montones, de 1 a { $objects } objetos cada uno.
nim-bars-disagree = En uno de tus montones, las barras no coinciden con el número.
nim-unreadable = No reconozco ninguna jugada en { $text }. Por ejemplo, B2 quita 2 del montón B.
nim-no-such-pile = No existe el montón { $pile }.
nim-pile-empty = El montón { $pile } está vacío.
nim-takes-nothing = En cada jugada hay que quitar al menos un objeto.
nim-too-few = En el montón { $pile } solo { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
  }.
nim-move = { $token } ({ $objects } del montón { $pile })
nim-prompt = Responde con el montón y el número de objetos que quitas, por ejemplo { $example }.
nim-last-loses = Pierde quien se lleva el último objeto.
nim-last-wins = Gana quien se lleva el último objeto.
nim-primer = En cada jugada se quitan uno o más objetos de un solo montón: B2 quita 2 del montón B.

## Dots and boxes

dots-bad-size = El tablero de puntos y cajas tiene de 3 a { $most } puntos por lado, así que { $size } no sirve.
dots-box-unowned = En ese tablero hay una caja cerrada sin A ni B dentro.
dots-box-open = En ese tablero hay una caja que tiene dueño sin tener los cuatro lados.
dots-misaligned = En el tablero que dibujaste, las líneas verticales no quedan debajo de los puntos.
dots-unreadable = No reconozco ninguna línea en { $text }. Por ejemplo, 1-2 une los puntos 1 y 2.
no-such-dot = No existe el punto { $dot }: los puntos van del 1 al { $last }.
dots-not-neighbours = Los puntos { $one } y { $other } no son vecinos en una fila ni en una columna.
dots-line-drawn = La línea { $line } ya está trazada.
dots-prompt = Responde con una línea, por ejemplo { $example }.
dots-goal = Gana quien cierra más cajas.
dots-primer = Une dos puntos vecinos. Quien cierra una caja se la queda y vuelve a jugar; puedes enviar juntas todas las líneas de un turno, separadas por comas.
dots-ending = En cajas, el resultado es { $most } a { $least }.

## Chess

chess-impossible = Esa posición no puede darse en ajedrez.
chess-kings-touch = Esa posición no puede darse en ajedrez: los reyes están uno junto al otro.
chess-unreadable = No reconozco ninguna jugada de ajedrez en { $text }. Prueba con algo como e4, Nf3 u O-O.
chess-illegal = { $text } no es una jugada legal en esta posición.
chess-in-check = Tu rey está en jaque, y { $text } no lo remedia.
chess-exposes-king = { $text } dejaría a tu rey en jaque.
chess-no-capture = No hay nada que capturar en { $square }.
chess-own-piece = En { $square } hay una pieza tuya.
chess-cannot-reach = { $piece ->
    [pawn] Ningún peón tuyo puede llegar a { $square }.
    [knight] Tu caballo no puede llegar a { $square }.
    [bishop] Tu alfil no puede llegar a { $square }.
    [rook] Tu torre no puede llegar a { $square }.
    [queen] Tu dama no puede llegar a { $square }.
   *[king] Tu rey no puede llegar a { $square }.
  }
chess-cannot-castle = No puedes enrocar por ese lado: el rey y la torre no deben haberse movido, y no puede haber piezas entre ellos ni casillas atacadas en el camino del rey.
chess-ambiguous = { $text } puede ser cualquiera de estas jugadas: { $moves }.
chess-other-history = Las jugadas anteriores a { $text } no son las últimas de esta partida.
chess-wrong-number = Vamos por la jugada { $due }, no por la { $number }.
chess-record-fails = El registro de la partida tiene un error en la jugada { $number }. { $why }
chess-check = ¡Jaque!
chess-prompt = Responde con una jugada, por ejemplo { $example }.
chess-goal = Gana quien da jaque mate al rey contrario. Hay tablas por rey ahogado, por triple repetición, tras cincuenta jugadas sin capturas ni movimientos de peón, y cuando no quedan piezas suficientes para dar mate.
chess-primer = Escribe las jugadas como Nf3, g1f3 u O-O, o con palabras: «caballo a f3». Yo uso las letras inglesas: K rey, Q dama, R torre, B alfil, N caballo. En el diagrama de letras, las blancas van en mayúscula.
checkmate = Jaque mate.
stalemate = Rey ahogado.
insufficient-material = A ningún bando le quedan piezas suficientes para dar mate.
fifty-moves = Pasaron cincuenta jugadas sin capturas ni movimientos de peón.
repetition = La misma posición se repitió tres veces.

## Ghost

ghost-other-list = Esa partida se jugó con la lista de palabras { $list }, y yo no la tengo.
ghost-unreadable = Necesito una sola letra, y { $text } no lo es.
ghost-other-fragment = El fragmento es «{ $fragment }», y cada jugada le añade una letra.
ghost-only-at-end = En este juego las letras se añaden al final.
ghost-nothing-to-challenge = Todavía no hay ningún fragmento que desafiar.
ghost-too-long = No hay palabras tan largas, así que solo queda desafiar.
ghost-word-does-not-fit = Necesito una palabra en inglés de { $least } letras o más que pueda formarse a partir de { $fragment }, y { $word } no sirve.
ghost-not-in-list = { $word } no está en mi lista de palabras en inglés. Di otra, o escribe «me rindo».
ghost-letter = { $letter } (queda { $fragment })
ghost-challenge = CHALLENGE! (desafío)
ghost-word = la palabra { $word }
ghost-no-word = sin tener ninguna palabra (un engaño descubierto)
ghost-prompt = Responde con una letra, o con CHALLENGE! si crees que no encaja ninguna palabra en inglés.
ghost-prompt-either-end = Responde con el nuevo fragmento, como S{ $fragment } o { $fragment }S, o con CHALLENGE! si crees que no encaja ninguna palabra en inglés.
ghost-prompt-word = Escribe tras «Word:» una palabra en inglés que pueda formarse a partir de { $fragment }, o responde «me rindo».
ghost-goal = Pierde quien completa una palabra en inglés de { $least } letras o más. También pierde quien pone una letra que no lleva a ninguna palabra, si recibe un desafío y no puede nombrar una.
ghost-primer = Se juega con palabras en inglés. Por turnos, se añade una letra al final para ir formando una palabra, pero sin llegar a completarla.
ghost-primer-either-end = Se juega con palabras en inglés. Por turnos, se añade una letra al principio o al final para ir formando una palabra, pero sin llegar a completarla.
ghost-completed = { $word } es una palabra en inglés.
ghost-challenge-fails = { $word } encaja, así que pierde quien desafió.
ghost-challenge-holds = No se nombró ninguna palabra, así que gana quien desafió.

## Battleship

ships-bad-size = La batalla naval se juega en 10x10 o en 5x5, así que { $size } no sirve.
ship-missing = A tu flota le falta el barco { $ship }. Envíame todos tus barcos en un solo correo, por favor.
ship-misshapen = El barco { $ship } ocupa { $length } casillas en línea recta.
ship-off-board = Tu barco { $ship } se sale del tablero.
ships-touch = Tus barcos { $one } y { $other } se tocan, y solo pueden hacerlo por una esquina.
ships-too-late = Ya hubo disparos contra tus barcos, así que se quedan donde están.
shot-again = Ya disparaste a { $cell }.
shot-needs-answer = Antes necesito la respuesta al disparo a { $cell }, por ejemplo «{ $cell }: MISS» si fue agua.
shot-not-asked = En esta partida las flotas las llevo yo, así que no hace falta responder a { $cell }.
shot-cannot-miss = { $cell } no puede ser agua: según las respuestas anteriores, la flota solo cabe si ahí hay un barco.
shot-cannot-hit = El disparo a { $cell } no puede haber acertado: según las respuestas anteriores, ahí no cabe ningún barco sin tocar a otro.
shot-must-sink = Si el disparo a { $cell } acertó, también hundió el barco, porque no hay espacio para un barco más largo.
shot-cannot-sink = El disparo a { $cell } no puede hundir un barco de { $length } casillas: no cuadra con las respuestas anteriores.
ships-theirs = Tus disparos
ships-yours = Tus barcos
ships-prompt = Responde con la casilla a la que disparas, por ejemplo { $example }.
ships-prompt-answer = Responde con el resultado de { $cell } y con tu disparo, por ejemplo «{ $cell }: MISS» y «Shot: { $example }».
ships-goal = Gana quien primero hunde toda la flota contraria. Estos son los barcos y sus tamaños: { $lengths }. Van en línea recta y no se tocan.
ships-primer = X significa «tocado» (HIT) y O, «agua» (MISS). Al final, la línea Commitment demuestra que la otra flota no se movió. Hasta el primer disparo contra la tuya, puedes enviarme otra, con una línea por barco, como «Cruiser: A1 horizontal».
ships-primer-kept = X significa «tocado» (HIT) y O, «agua» (MISS). Tu flota la llevas tú, así que responde a cada disparo mío antes de hacer el tuyo. Al final, la línea Commitment demuestra que mis barcos no se movieron.
ships-all-sunk = Ese era el último barco.
ships-revealed =
    { $line }
    El valor de Commitment es el SHA-256 de lo que sigue a «Fleet: » en esa línea, sin el salto de línea.

## Sprouts

sprouts-bad-count = En una partida de brotes hay de 1 a { $most } puntos iniciales.
sprouts-needs-record = El estado de los puntos no basta para fijar una posición. Envíame las jugadas hechas hasta ahora, después de «Game record:».
sprouts-status-differs = El estado que indicas no es el de abajo con una línea más, o encaja con varias líneas.
sprouts-unreadable = No reconozco ninguna línea en { $text }. Por ejemplo, 1-2 une los puntos 1 y 2.
sprouts-other-dot = El próximo punto nuevo es el { $dot }.
sprouts-dot-spent = Cada punto admite tres extremos de línea, y el { $dot } ya tiene { $lines }.
sprouts-apart = Los puntos { $one } y { $other } no se pueden unir sin cruzar una línea.
sprouts-no-such-way = Ninguna línea puede ir como dice { $text }. Entre corchetes van todos los demás puntos vivos que quedan a cada lado.
sprouts-ambiguous = La línea { $line } se puede trazar de { $count } maneras. Responde con una letra, o con la línea y, entre corchetes, los demás puntos vivos que quedan a cada lado.{ $list }
sprouts-prompt = Responde con dos puntos, por ejemplo { $example }.
sprouts-goal = Une dos puntos, o uno consigo mismo, sin cruzar ninguna línea; sobre la línea aparece un punto nuevo. Cada punto admite tres extremos de línea. Pierde quien no puede jugar.
sprouts-primer = Une dos puntos, como en 1-2, o uno consigo mismo, como en 1-1. Si hay varias maneras de hacerlo, te preguntaré cuál quieres. Un punto con tres líneas está muerto.
sprouts-no-line-left = Ya no queda ninguna línea por trazar.
