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
    [master] maestro
   *[other] { $level }
  }
the-bot = yo
bot-at-level = el bot en nivel { $level }
some-friend = Tu rival
against-people = contra personas
date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
  } de { $year }

## Starting

game-on = ¡A jugar!
rematch-on = ¡Vamos con la revancha!
taken-over = Retomo la partida desde tu tablero.
retrying = Esta es la posición de antes del error. Esta partida no cuenta para tu puntuación.
old-game-abandoned = Dejamos sin terminar la partida de { $game } de este hilo.
not-your-move-yet = El bando que elegiste no es el que empieza, así que no hice tu jugada.
level-for-rating = Mi nivel más cercano a { $rating } es el { $level }.
level-about = Jugaré con un nivel cercano a { $rating }.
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
confirm-challenge = ¿Quieres una partida de { $game } contra mí? Responde «sí» para empezar. Para jugar con una persona, escribe «contra un amigo».
confirm-invitation = ¿Quieres una partida de { $game } contra otra persona, conmigo de árbitro? Responde «sí» para confirmarlo. Si no, escribe «Quiero jugar contra ti».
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
game-title = { $name ->
    [tic-tac-toe] Tres en raya
    [gomoku] Gomoku
    [connect-four] Cuatro en raya
    [nim] Nim
    [dots-and-boxes] Puntos y cajas
    [chess] Ajedrez
    [ghost] Fantasma
    [superghost] Superfantasma
    [xyzzy] Xyzzy
    [battleship] Batalla naval
    [sprouts] Brotes
   *[other] { $name }
  }
game-blurb = { $name ->
    [tic-tac-toe] alinea tres marcas
    [gomoku] alinea cinco marcas
    [connect-four] alinea cuatro fichas
    [nim] evita la última pieza
    [dots-and-boxes] cierra más cajas
    [chess] da mate al rey
    [ghost] palabras en inglés
    [battleship] hunde la flota oculta
    [sprouts] traza la última línea
   *[other] { $name }
  }
game-about = { $name ->
    [tic-tac-toe] El tres en raya es el juego más rápido de aquí, y el más fácil de aprender.
    [gomoku] El gomoku es como el tres en raya en un tablero grande, con sitio para la táctica.
    [connect-four] En el cuatro en raya se dejan caer fichas por turnos en un marco de siete columnas.
    [nim] En el nim se quitan por turnos tantos objetos como se quiera de uno de los montones.
    [dots-and-boxes] En puntos y cajas se unen por turnos dos puntos vecinos. Quien cierra una caja se la queda y vuelve a jugar.
    [chess] El ajedrez se juega con las reglas de siempre. Puedes tocar cada jugada o escribirla.
    [ghost] En el fantasma se añade por turnos una letra al final de una palabra que va creciendo.
    [superghost] El superfantasma es un juego de palabras en el que se añade por turnos una letra al principio o al final.
    [xyzzy] Xyzzy es el fantasma con palabras más largas: se añade por turnos una letra al final.
    [battleship] En la batalla naval cada bando esconde una flota, y se dispara por turnos a una casilla.
    [sprouts] Brotes es un juego de lápiz y papel que empieza con unos pocos puntos.
   *[other] Esto es { $name }.
  }
other-variants = También puedes pedir: { $variants }.
variant-name = { $game } { $details }
no-such-game = No hay ningún juego llamado «{ $name }». Prueba con uno de estos: { $games }.

## The moves, and how the game stands

you-played = Jugaste { $turn }.
i-played = Yo jugué { $turn }.
they-played = { $opponent } jugó { $turn }.
you-did = { $verb ->
    [challenge] Desafiaste { $object }.
    [name] Dijiste la palabra { $object }.
    [admit] No tenías palabra para { $object }.
   *[fire] Disparaste a { $object }.
  }
i-did = { $verb ->
    [challenge] Desafío { $object }.
    [name] Mi palabra es { $object }.
    [admit] No tengo palabra para { $object }: era un engaño.
   *[fire] Yo disparé a { $object }.
  }
they-did = { $verb ->
    [challenge] { $opponent } desafía { $object }.
    [name] { $opponent } dijo la palabra { $object }.
    [admit] { $opponent } no tenía palabra para { $object }.
   *[fire] { $opponent } disparó a { $object }.
  }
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
words-passed = { $opponent } recibe tus palabras:
words-waiting = { $opponent } recibirá tus palabras con un próximo correo:
words-not-passed = No transmití tus palabras, porque tu rival no recibe más por ahora.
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
opponent-unreached = Mis correos no llegaron a tu rival, así que la partida termina aquí y no puntúa.
you-unreached = Mis correos sobre tu turno no te llegaron, así que la partida termina aquí y no puntúa.
opponent-blocked = Tu rival ya no puede jugar aquí, así que la partida termina y no puntúa.
annulled = Quien me administra anuló esta partida, así que no cuenta.
ask-rematch = ¿Revancha?
also-with-bot = También: pista, tablero, rendirse, ayuda. Nivel: { $level }.
how-to-ease = ¿Eres principiante? Responde «fácil» y jugaré más suave.
also-with-person = También: tablero, tablas, deshacer, rendirse, ayuda.
also-in-tournament = También puedes escribir «tablas», «abandono», «tabla del torneo», «retirarme» o «ayuda».
in-gathering = Escribe «ayuda» para ver qué puedes hacer aquí.
after-tournament-game = Escribe «tabla del torneo» para ver cómo va, o «análisis» para ver dónde giró la partida.
also-with-secrets = También: tablero, tablas, rendirse, ayuda.
after-game = Responde «revancha» o «nueva partida». También: análisis, resultados, ayuda.
picture-of-game = Imagen de la posición
tap-help = Toca tu jugada y luego pulsa Enviar.
button-help = Un toque escribe el correo por ti. Luego pulsa Enviar.
yes-button = Sí
no-button = No
rules-link = Reglas
button = { $command ->
    [hint] Pista
    [undo] Deshacer
    [draw] Ofrecer tablas
    [set-level] Más fácil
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

confirm-rematch = ¿Quieres dejar esta partida y empezar de nuevo? Responde «sí» para confirmarlo.
confirm-command = { $command ->
    [start] ¿Quieres empezar ahora, con los inscritos?
    [resign] ¿Quieres rendirte en esta partida?
    [undo] ¿Quieres deshacer tu último turno?
    [draw] ¿Quieres ofrecer tablas?
    [hint] ¿Quieres una pista? Una victoria tras una pista no puntúa.
   *[other] ¿Querías la orden «{ $command }»?
  } Responde «sí» para confirmarlo.
confirm-pause = ¿Quieres alargar tus plazos { $days } días? Responde «sí» para confirmarlo.
confirm-level = ¿Quieres que siga jugando en el nivel { $level }? Responde «sí» para confirmarlo.
confirm-stop = ¿Quieres que deje de escribirte? Responde «sí» para confirmarlo.
stop-resigns = Con eso abandonarías estas partidas:
game-at-stake = - { $game }, contra { $opponent }
confirm-forget = ¿Quieres que borre tus partidas, tus puntuaciones y todo lo demás que guardo sobre ti? No hay vuelta atrás. Para confirmarlo, responde «sí» a este mismo correo.
resign-or-stop = ¿Te refieres a esta partida o a todos los correos? Responde «rendirse» para abandonar la partida, o «stop» para que no te escriba más.
nothing-changed = De acuerdo, todo sigue igual.
here-is-the-board = Así va la partida.
legal-moves = Las jugadas permitidas son: { $moves }
not-in-this-game = Eso no hace nada en esta partida. Escribe «ayuda» para ver qué puedes pedir.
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
no-move-yet = Todavía no he jugado.
undone = Deshice tu último turno y mi respuesta.
nothing-to-undo = No tienes ninguna jugada que deshacer en esta partida.
no-undo = En este juego no se pueden deshacer jugadas.
arranged = Ya anoté tus barcos.
draw-accepted = Acepto las tablas.
draw-declined = Gracias por ofrecer tablas, pero prefiero seguir.
no-draw-offers = En este juego siempre sigo hasta el final, así que no puedo aceptar un empate.
level-is = Juego en el nivel { $level }. Para cambiarlo, escribe «fácil», «intermedio», «difícil» o una puntuación, como «nivel 1200».
level-set = A partir de ahora juego esta partida en el nivel { $level }.
master-failed = El programa que juega en el nivel maestro falló, así que esta jugada la hice yo. Esta partida no contará para tu puntuación.
no-such-level = Aquí no tengo ese nivel.
language-set = Te escribiré en español.
name-set = En las clasificaciones aparecerás como { $name }.
bad-name = Un nombre puede tener hasta { $most } caracteres, y solo letras, cifras, espacios y guiones.
name-of-bot = Ese nombre podría confundirse con el mío. Elige otro, por favor.
paused = Tus plazos se alargan { $days ->
    [one] un día
   *[other] { $days } días
  }. ¡Hasta el { $date }!
pause-used-up = Ya usaste los { $most } días de pausa de este año.
pause-too-short = Una pausa dura al menos un día, así que nada ha cambiado.
muted = No te pasaré los comentarios de tu rival en esta partida. Escribe «unmute» para volver a recibirlos.
unmuted = Volveré a pasarte los comentarios de tu rival.
no-record = Solo el ajedrez tiene archivo PGN.
record-attached = Te adjunto en un archivo PGN lo jugado hasta ahora.
cannot-do-that = No ofrezco ventajas, problemas, reloj contra mí, sistema suizo ni eliminatorias, así que he dejado eso fuera.
plan-kept = Anotado: { $line }
plan-refused = Descarté «{ $line }». { $why }
plan-unread = Descarté «{ $line }», porque no veo ahí la próxima jugada de tu rival y tu respuesta.
plans-kept = Anoté una línea de jugadas condicionales.
plans-dropped = Descarté una línea de jugadas condicionales: no es legal o no la entiendo.
plans-cancelled = Tus jugadas condicionales quedan anuladas.
stopped = Entendido: no te escribiré más, a menos que vuelvas a retarme.
forgotten = Borré todo lo que guardaba sobre ti. No puedo llegar a los correos que ya están en nuestros buzones y en los de tus rivales, ni a los registros y copias de seguridad de quien me administra.
hello = ¡Hola! Juego a juegos de mesa por correo, jugada a jugada. Elige uno:
name-a-game = Para empezar, dime qué juego quieres, por ejemplo «Juguemos al tres en raya». Es el más fácil. También puedes preguntar «¿Qué es el nim?» o escribir «ayuda».
how-to-move = Para jugar, responde solo con tu jugada, o dímela en una frase sencilla.
going-quiet = Ya van muchos correos sin jugada, así que dejo de responder por un día, o hasta que juegues en alguna de tus partidas.
commands-heading = Puedes escribir:
command-help = { $command ->
    [board] tablero: ver la posición
    [moves] moves: ver las jugadas permitidas
    [rules] reglas: ver cómo se gana
    [hint] pista: pedir una sugerencia
    [why] por qué: preguntar por mi última jugada
    [undo] deshacer: anular tu último turno
    [resign] rendirse: abandonar la partida
    [draw] tablas: ofrecer un empate
    [set-level] fácil, intermedio o difícil: cambiar mi nivel
    [cancel-plans] cancel conditions: retirar tus jugadas condicionales
    [mute] mute: no recibir más palabras de tu rival
    [unmute] unmute: volver a recibirlas
    [rematch] revancha: jugar otra vez, cambiando de lado
    [retry] retry: seguir desde antes de la jugada perdedora
    [review] análisis: ver dónde se decidió la partida
    [pgn] pgn: recibir la partida como archivo
    [new-game] nueva partida: empezar otra partida
    [games] partidas: ver tus partidas abiertas
    [stats] resultados: ver tu historial y tus puntuaciones
    [ranking] clasificación: ver quién va en cabeza
    [standings] tabla del torneo: ver cómo va
    [withdraw] retirarme: dejar el torneo
    [lobby] sala de espera: ver quién espera un rival
    [start] empezar: comenzar, si lo organizas tú
    [call-off] cancelar el torneo: suspenderlo
    [add-bot] añadir bot: dejarme participar
    [remove] expulsar Pat: quitar a alguien de la lista
    [name] nombre Alex: elegir tu nombre
    [pause] pausa: alargar tus plazos
    [language] language en: elegir otro idioma (de, en, es, fr, pt)
    [stop] stop: no recibir más correos míos
    [forget] olvídame: borrar tus datos
   *[other] { $command }
  }
games-footer = Para empezar, escribe «Juguemos al ajedrez». Añade «nivel fácil» para una partida suave, o «contra un amigo» para que yo arbitre. Para más, escribe «ayuda».
start-button = Jugar: { $game }
start-mail = ¡Juguemos una partida de { $game }!
how-to-start = Para jugar, escribe «{ $mail }»

## After a game

lost-with = { $kept ->
    [win] La partida se te escapó al jugar { $played }; jugando { $better } habrías ganado.
    [draw] La partida se te escapó al jugar { $played }; jugando { $better } habrías empatado.
   *[unknown] La cosa se torció al jugar { $played }; era mejor jugar { $better }.
  }
offer-retry = Responde «reintentar» para retomar la partida justo antes de esa jugada.
offer-level = Para una partida más reñida, responde «revancha { $rating }» y jugaré más o menos con esa puntuación.
no-retry = Solo puedo retomar una partida terminada en la que no hubiera nada oculto, desde una jugada tuya.
no-review-yet = Para eso hay que esperar a que termine la partida.
no-review = Las partidas con información oculta no tienen análisis.
review-heading = Estas son las jugadas que decidieron la partida.
review-clean = No encuentro ninguna jugada que cambiara el rumbo de la partida.
review-opening = Apertura: { $name }.
review-tally = { $side }: { $inaccuracies } { $inaccuracies ->
    [1] imprecisión
   *[other] imprecisiones
  }, { $mistakes } { $mistakes ->
    [1] error
   *[other] errores
  }, { $blunders } { $blunders ->
    [1] error grave
   *[other] errores graves
  }.
review-graph = La probabilidad de ganar ({ $side }), jugada a jugada.
review-key = En cada tablero, la jugada hecha va en rojo y la mejor en verde.
review-move = Jugada { $number } ({ $side }): { $played } fue { $grade ->
    [inaccuracy] una imprecisión
    [mistake] un error
   *[blunder] un error grave
  }.
review-grade = { $grade ->
    [inaccuracy] Imprecisión.
    [mistake] Error.
   *[blunder] Error grave.
  }
review-chance = La probabilidad de ganar bajó del { $kept } % al { $left } %.
review-proven = { $change ->
    [win-to-draw] Convirtió una victoria en un empate.
    [win-to-loss] Convirtió una victoria en una derrota.
    [at-once] Contra el mejor juego la partida estaba perdida, pero ahora se pierde de inmediato.
   *[draw-to-loss] Convirtió un empate en una derrota.
  }
review-allows = La réplica es { $answer }.
review-better = Era mejor { $better }.
review-better-line = Era mejor { $better }, y podría seguir { $line }.
review-retry = Para reintentarlo desde ahí, responde «retry { $number }».
review-retry-button = Reintentar desde aquí

## Lists

no-open-games = No tienes partidas abiertas.
open-games = Estas son tus partidas abiertas.
game-standing = { $turn ->
    [yours] Te toca, hasta el { $date }
    [theirs] Le toca a tu rival, hasta el { $date }
   *[waiting] Aún no ha empezado
  }
game-against = { $game } contra { $opponent }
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
rating-line = { $standing ->
    [provisional] - Tu puntuación en { $game } es { $rating } (provisional).
   *[established] - Tu puntuación en { $game } es { $rating }.
  }
ranking-heading = Esta es la clasificación de { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Nadie tiene todavía un nombre y suficientes partidas puntuadas para aparecer.
own-place = Con { $rating } puntos ocupas el puesto { $place }. Para elegir o cambiar tu nombre, escribe una línea como esta: nombre Alex
unranked = Todavía no tienes puntuación en este juego.
provisional = Tu puntuación es provisional hasta que juegues cinco partidas puntuadas, contra mí o contra al menos tres personas.

## Mail that finds no game

no-game = No tienes ninguna partida abierta conmigo. Para empezar una, escribe «Juguemos al tres en raya».
which-game = ¿A qué partida te refieres? Responde en su hilo, o añade una línea con «Game:» y su código.
not-your-game = Esa partida es de otra persona, así que la dejé como estaba. Para empezar la tuya, escribe «Juguemos al tres en raya».
other-address = Esa partida se juega desde otra dirección, así que no la toqué. Responde desde { $address }. Si esa dirección también es tuya, responde «link» y preguntaré allí si debo unir las dos.
how-to-link = Para unir dos direcciones, toma un correo mío sobre una partida de la primera y respóndelo desde la segunda. Después te diré qué hacer.
link-asked = Pregunté en tu otra dirección. En cuanto respondas «sí» desde allí, podrás jugar desde las dos.
confirm-link = ¿{ $address } también es tu dirección? Si es así, responde «sí» a este mismo correo. Quien tenga esa dirección podrá jugar tus partidas. Si no es tuya, no hagas nada.
linked = Desde ahora, { $address } también cuenta como tu dirección.
bad-code = Ese código no te sirve: puede que esté mal escrito, que ya se haya usado o que sea para otra dirección.
game-damaged = Lo siento, mi registro de esa partida está dañado y no puedo continuarla. Si quieres, empezamos otra.
game-lost = Lo siento: hubo que restaurar mis datos desde una copia, y tu partida de { $game } (rival: { $opponent }) no está en ella. No cuenta. Empiézala de nuevo; puedes enviar la posición.
too-large = Tu correo supera mi límite de { $bytes } bytes, así que no lo leí. Envíalo de nuevo sin adjuntos, por favor.
cannot-open = No puedo abrir tu correo porque viene cifrado o dentro de un winmail.dat. Envíalo de nuevo como texto sin formato o HTML, por favor.

## Between people

waiting-for = Yo arbitro esta partida. Empezará cuando { $address } responda a todos con un sí o una jugada; hasta entonces no le escribiré.
pass-on-code = Yo arbitro esta partida. Reenvía este correo a tu rival, o pásale mi dirección y la línea de abajo. Empezamos cuando me envíe esa línea.
join-link = Unirme a la partida
invite-button = Invitar a tu rival
invite-mail = ¿Jugamos una partida de { $game } por correo? Para unirte, envía la línea de abajo a { $address }, que lleva el tablero.
join-help = ¿Te han reenviado este correo?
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
may-retract = Si no es la jugada que querías, responde «deshacer» antes de que juegue { $opponent }. No hace falta que nadie lo acepte.
you-retracted = Tu jugada queda anulada.
they-retracted = { $opponent } retiró su última jugada, que yo había sacado de una frase y quizá entendí mal.
no-hints = No doy pistas en partidas entre personas.
no-levels = Las partidas entre personas no tienen nivel.
opponent-paused = { $opponent } está ausente y tiene { $days ->
    [one] un día más
   *[other] { $days } días más
  } para jugar.
opponent-gone = Tu rival ya no juega aquí.
reminder = Sigue siendo tu turno. Solo te lo recordaré esta vez.
restored = Lo siento: hubo que restaurar mis datos desde una copia, así que pueden faltar las últimas jugadas. La partida sigue desde la posición de abajo, y el plazo empieza de nuevo.
span = { $count } { $count ->
    [1] { $unit ->
        [days] día
        [hours] hora
        [minutes] minuto
       *[seconds] segundo
      }
   *[other] { $unit ->
        [days] días
        [hours] horas
        [minutes] minutos
       *[seconds] segundos
      }
  }
pace-per-move = Tiempo por jugada: { $time }.
pace-bank = Cada bando tiene una reserva de { $time }, a la que cada jugada añade { $gain }, sin superarla.
usual-pace = El tiempo habitual por jugada.
bad-terms = No entiendo «{ $line }». Escríbelo como «Clock: 3 days», «Clock: 10 days + 1» o «Rounds: 2».
bad-pace = El reloj puede dar de diez segundos a 365 días, y una jugada no puede añadir más que toda la reserva.
bad-rounds = En mis torneos juegan todos contra todos, una o dos veces. Así que «Rounds:» puede ser 1 o 2.
seek-counts = Estás en la lista, y te escribiré cuando tenga un rival para ti. Responde «abandono» para salir de ella.
confirm-seek = Responde «sí» y te buscaré un rival. Nunca verá tu dirección.
confirm-seeking = ¿Quieres que te busque a alguien para una partida de { $game }? Si es así, responde «sí».
others-waiting = Otras personas que esperan una partida de { $game }: { $count }.
seek-lapsed = En 14 días nadie ha pedido una partida de { $game } a tu ritmo, así que te he quitado de la lista. Responde «sí» para jugar contra mí.
lobby-heading = Estos jugadores esperan un rival:
seek-line = - { $game }, puntuación { $rating }. { $pace }
lobby-empty = Ahora mismo nadie espera un rival.
how-to-seek = Escribe por ejemplo «Quiero jugar al ajedrez con cualquiera». Te emparejaré con quien pida el mismo juego y el mismo ritmo. Una línea como «Clock: 3 days» fija el tiempo por jugada.
confirm-tournament = ¿Quieres organizar un torneo de { $game }? Si es así, responde «sí».
tournament-terms = { $rounds ->
    [twice] En este torneo de { $game } juegan todos contra todos dos veces, todas las partidas a la vez.
   *[once] En este torneo de { $game } juegan todos contra todos, todas las partidas a la vez.
  }
gather-by-code = Da a los jugadores mi dirección y la línea de abajo. Quien me envíe esa línea queda inscrito.
gather-by-reply = Quienes recibieron tu mensaje se inscriben respondiendo sí a todos. Los demás me envían la línea de abajo.
organiser-commands = Cuando haya al menos tres, responde «empezar» a este mensaje. Hasta entonces también puedes responder «añadir bot», «expulsar Pat» o «cancelar el torneo». Una respuesta a este mensaje cuenta como tuya, así que pasa solo la línea.
say-yes-to-enter = Te invitan a un torneo de { $game }, que yo arbitro. Responde «sí» para inscribirte.
entered = Estás dentro, como { $name }.
wait-for-start = Cuando empiece, recibirás un mensaje por cada partida. Hasta entonces puedes responder «Name: Pat» para elegir tu nombre, o «abandono» para salir.
left-gathering = Ya no estás entre los jugadores.
member-added = { $name } participa.
member-removed = { $name } ya no está entre los jugadores.
you-were-removed = Quien organiza el torneo de { $game } te ha quitado de la lista.
called-off = El torneo de { $game } se ha cancelado.
tournament-begun = El torneo ha empezado, con { $games } partidas. Cada jugador recibe un mensaje por cada una de las suyas. Responde «tabla del torneo» para ver cómo va.
mail-budget = Harán falta unos { $mails } mensajes, y puedo enviar { $limit } al día. { $days ->
    [1] Ese límite no lo retrasará.
   *[other] Así que durará al menos { $days } días.
  }
tournament-title = { $first } - { $second }, torneo de { $game } { $id }
tournament-game = El torneo de { $game } ha empezado. Este hilo es el de tu partida contra { $opponent }; envía tus jugadas respondiendo aquí.
no-tournament = Eso requiere un torneo ya empezado. Escríbelo en respuesta a un mensaje de ese torneo.
tie-breaks = Los empates se deciden por victorias y luego por SB: los puntos de los rivales vencidos y la mitad de los empatados.
confirm-withdraw = ¿Quieres retirarte del torneo? Abandonarías todas tus partidas abiertas en él ({ $games }). Si es así, responde «sí».
you-withdrew = Te has retirado del torneo. Tus partidas terminadas siguen contando.
tournament-over = El torneo de { $game } ha terminado. ¡Gracias por jugar! Esta es la tabla final.
has-begun = Eso ya ha empezado, así que los jugadores ya no pueden cambiar.
was-called-off = Eso se canceló, o no empezó en 30 días.
gathering-full = Las { $most } plazas están ocupadas.
too-few-players = Hacen falta { $least } jugadores para empezar, y hay { $count }. Puedes esperar, o añadir un bot.
only-organiser = Eso solo puede hacerlo quien organiza.
no-such-member = No sé de qué jugador se trata. Escribe el nombre tal como aparece en la lista.
not-in-tournament = En una partida de torneo no se deshacen jugadas ni hay revancha.
id-renewed = Tu rival recibió una copia de tu correo, y con ella podría escribir en tu nombre. Por eso tienes un código nuevo, y mis correos anteriores ya no valen. Responde a este, y solo a mí.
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
dots-take-all = Tomar las { $boxes } cajas
dots-leave-two = Tomar { $boxes } y dejar dos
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
chess-record-unreadable = No entiendo «{ $text }» en el registro de la partida, y solo retomo un registro entero.
chess-record-null-move = El registro de la partida tiene una jugada nula, que el ajedrez no permite.
chess-record-too-long = El registro de la partida es demasiado largo. Envíalo sin comentarios, o envía un FEN.
chess-record-open-comment = Un comentario o una variante del registro no se cierra, así que pueden faltar jugadas.
chess-record-lacks-start = El registro de la partida no empieza en la jugada 1. Envíalo entero, o envía un FEN.
chess-other-variant = Solo juego al ajedrez normal, no a { $name }.
chess-check = ¡Jaque!
chess-prompt = Responde con una jugada, por ejemplo { $example }.
chess-goal = Gana quien da jaque mate al rey contrario. Hay tablas por rey ahogado, por triple repetición, tras cincuenta jugadas sin capturas ni movimientos de peón, y cuando no quedan piezas suficientes para dar mate.
chess-primer = Escribe las jugadas como Nf3, g1f3 u O-O, o con palabras: «caballo a f3». Yo uso las letras inglesas: K rey, Q dama, R torre, B alfil, N caballo.
chess-legend = En el diagrama de letras, las blancas van en mayúscula.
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
ghost-no-word = BLUFF! (ninguna palabra)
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
ship-name = { $ship ->
    [Carrier] portaaviones
    [Battleship] acorazado
    [Cruiser] crucero
    [Submarine] submarino
    [Destroyer] destructor
   *[Patrol] patrullero
  }
ship-with-length = { $ship } { $length }
ship-missing = A tu flota le falta el { $ship }. Envíame todos tus barcos en un solo correo, por favor.
ship-misshapen = El { $ship } ocupa { $length } casillas en línea recta.
ship-off-board = Tu { $ship } se sale del tablero.
ships-touch = Tu { $one } y tu { $other } se tocan, y solo pueden hacerlo por una esquina.
ships-too-late = Ya hubo disparos contra tus barcos, así que se quedan donde están.
shot-again = Ya disparaste a { $cell }.
shot-needs-answer = Antes necesito la respuesta al disparo a { $cell }, por ejemplo «{ $cell }: MISS» si fue agua.
shot-of-unknown-game = Respondes a un disparo, pero no conozco esa partida. No puedo retomarla, porque las flotas están ocultas. Responde al último correo de nuestra partida, o empieza otra sin esa respuesta.
shot-not-asked = En esta partida las flotas las llevo yo, así que no hace falta responder a { $cell }.
shot-cannot-miss = { $cell } no puede ser agua: según las respuestas anteriores, la flota solo cabe si ahí hay un barco.
shot-cannot-hit = El disparo a { $cell } no puede haber acertado: según las respuestas anteriores, ahí no cabe ningún barco sin tocar a otro.
shot-must-sink = Si el disparo a { $cell } acertó, también hundió el barco, porque no hay espacio para un barco más largo.
shot-cannot-sink = El disparo a { $cell } no puede hundir un barco de { $length } casillas: no cuadra con las respuestas anteriores.
ships-theirs = Tus disparos
ships-yours = Tus barcos
ships-theirs-afloat = Quedan por hundir: { $ships }.
ships-yours-afloat = De los tuyos siguen a flote: { $ships }.
shot-misses = { $cell }: agua
shot-hits = { $cell }: tocado
shot-sinks = { $cell }: { $ship } hundido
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
sprouts-ambiguous = La línea { $line } se puede trazar de { $count } maneras. Responde con una letra.{ $list }
sprouts-way = { $letter }) { $way }
sprouts-alone = { $line }, lejos de los demás puntos
sprouts-beside = { $line }, con { $dots } a un solo lado
sprouts-parting = { $line }, separando { $one } de { $other }
sprouts-prompt = Responde con dos puntos, por ejemplo { $example }.
sprouts-goal = Une dos puntos, o uno consigo mismo, sin cruzar ninguna línea; sobre la línea aparece un punto nuevo. Cada punto admite tres extremos de línea. Pierde quien no puede jugar.
sprouts-primer = Une dos puntos, como en 1-2, o uno consigo mismo, como en 1-1. Si hay varias maneras de hacerlo, te preguntaré cuál quieres. Un punto con tres líneas está muerto.
sprouts-no-line-left = Ya no queda ninguna línea por trazar.

## Games for groups

table-terms = Jugamos a: { $game }, de { $least } a { $most } personas. Yo modero, para que todos puedan jugar.
table-begins = ¡Empieza la partida! Responde a este correo, aunque sea con «status»: mientras no me hayas respondido nunca, no te envío nada más.
table-has-begun = La partida ha empezado, y cada cual tiene su primer correo.
table-order-kept = Anotado. Hasta que acabe la fase, una orden nueva sustituye a esta.
table-only-order = No transmito las palabras que acompañan a una orden. Lo que quieras que oigan los demás, escríbelo bajo una línea «Say:».
table-confirm-order = ¿Querías dar la orden de abajo? Solo cuenta si respondes «sí».
table-line = { $line }
table-late-order = Tu correo responde a una fase que ya acabó, así que no he tomado ninguna orden de él. Así están las cosas; responde a este correo para seguir.
table-late-words = Tu correo responde a una fase que ya acabó. Por si contiene un secreto, solo he transmitido lo que iba bajo «Say:». Responde a este correo para seguir.
table-late-talk = Escribiste eso para una fase anterior, y ahora lo oiría más gente. Por eso no se lo he dicho a nadie.
table-talk-cut = De un correo transmito como mucho { $pieces } mensajes de { $length } caracteres. Vuelve a enviar el resto, por favor.
table-talk-empty = No he encontrado nada que transmitir debajo de «Say:» o «To:».
table-needs-reply = Cualquiera podría haber enviado eso en tu nombre, así que no he hecho nada. Envíalo como respuesta a este correo.
table-id-renewed = Otro jugador también recibió tu correo y podría escribir en tu nombre. Por eso tienes un identificador nuevo, y solo cuentan las respuestas a este correo y a los siguientes. Escríbeme solo a mí.
table-will-hear = { $count ->
    [0] No hay nadie que oiga tus palabras.
   *[other] Tus palabras llegarán a { $names }.
  }
table-says = { $hearers ->
    [one] { $name } te dice, en privado:
   *[all] { $name } dice:
  }
table-reminder = La mesa te sigue esperando, y se acaba el tiempo.
table-you-missed = No llegó a tiempo ninguna orden tuya, así que la partida siguió sin ella.
table-you-are-out = Has dejado pasar dos plazos seguidos, así que quedas fuera de esta partida y no te enviaré más de ella.
table-you-have-left = Has dejado esta partida.
table-bot-takes-seat = Desde ahora juego yo en tu lugar. Con cualquier respuesta lo recuperas.
table-cannot-pause = Una mesa entera no puede esperar a una persona, así que esta partida no tiene pausa.
table-restored = Me han restaurado desde una copia, y el plazo empieza de nuevo. Comprueba abajo que tu orden sigue como la diste.
table-is-over = Esta partida ha terminado. Pídeme otra cuando quieras.
table-stop-leaves = También dejarías todas tus partidas en grupo.
table-ends-by = Esta fase acaba cuando estén todas las órdenes, o si no el { $date }, a las { $time } UTC.
table-also = También: «Say:» encima de palabras para los demás, status, reglas, rendirse.
table-tap-help = Toca tu elección y luego pulsa Enviar.
table-say-yes = Te invitan a una partida de { $game }, que yo modero. Responde sí para unirte.
table-organiser = Cuando haya bastante gente, responde start a este correo. Hasta entonces también puedes responder add bot, remove Pat o cancel. Una respuesta a este correo cuenta como tuya, así que pasa solo la línea.
table-wait-for-start = Te escribo cuando empiece la partida. Hasta entonces puedes responder «Name: Pat» para elegir tu nombre, o rendirse para salir.
table-removed = Te han quitado de la lista para { $game }.
table-called-off = Se cancela la partida de { $game }.
table-games = Para tres o más, modero { $games }.
no-order-wanted = Ahora no se espera esa orden de ti, así que no he hecho nada con ella.
nobody-called = No encuentro a nadie en juego que se llame «{ $name }». Elige entre { $names }.
words-too-long = Son { $length } caracteres, y admito { $most }. Acórtalo, por favor.
words-missing = No he encontrado palabras después de «{ $label }».
talk-is-public = En este juego no hay mensajes privados, así que no he transmitido nada. Escribe «Say:» encima de lo que todos puedan leer.
talk-needs-label = No he transmitido nada, por si es un secreto. Escribe «Say:» encima de lo que todos puedan leer.
too-few-left = Queda muy poca gente, así que la partida termina aquí.
winners-are = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡{ $names } comparten la victoria!
  }
waiting-for-writer = { $name } tiene la pluma. Te escribo cuando te toque.
mafia-title = Mafia
mafia-rules = La Mafia ({ $mafia } de vosotros) se conoce y mata a alguien cada noche. De día todos hablan y votan; quien recibe los votos de más de la mitad de los vivos queda fuera. El pueblo gana cuando no queda Mafia, y la Mafia cuando iguala en número al resto.
mafia-rules-of-helpers = El pueblo tiene dos aliados secretos. Cada noche el médico (Doctor) protege a alguien, y el policía (Cop) averigua si alguien es de la Mafia.
mafia-night-falls = Cae la noche { $number }. Una a una, las ventanas se apagan.
mafia-day-breaks = Amanece el día { $number }, y la campana llama al pueblo a la plaza.
mafia-winner = { $side ->
    [Mafia] Ya nadie puede hacerle frente. ¡Gana la Mafia!
   *[Town] La Mafia ha caído, y el pueblo duerme tranquilo. ¡Gana el pueblo!
  }
mafia-found-dead = { $variety ->
    [0] Se cuentan las cabezas, y se vuelven a contar. Una puerta sigue cerrada: { $name } ha muerto.
    [1] El panadero es el primero en ver el sombrero en la fuente. { $name } no ha sobrevivido a la noche.
    [2] Aún arde una lámpara en una ventana, y el té está frío. { $name } ha muerto.
   *[3] Los perros ladraron a las tres, y nadie se atrevió a mirar. { $name } ya no vendrá a la plaza.
  }
mafia-quiet-night = Se abre una puerta tras otra, hasta la última. Nadie ha muerto esta noche.
mafia-eliminated = { $variety ->
    [0] Se alzan las manos, y la plaza enmudece. El pueblo ha elegido a { $name }.
   *[1] No valen súplicas. Al atardecer, las puertas se cierran tras { $name }.
  }
mafia-no-majority = El pueblo discute hasta el anochecer, y ningún nombre tiene mayoría. Todos vuelven a casa y echan el cerrojo.
mafia-was = { $role ->
    [Mafia] En el abrigo hay un guante negro: ¡{ $name } era de la Mafia!
    [Doctor] En el abrigo hay un estetoscopio: { $name } era el médico.
    [Cop] En el abrigo hay una placa: { $name } era el policía.
   *[Villager] En el abrigo solo hay una llave: { $name } era inocente.
  }
mafia-left-town = { $name } se ha ido del pueblo y ha dejado un abrigo.
mafia-votes-for = Contra { $name } ({ $count }): { $voters }
mafia-votes-for-nobody = Contra nadie ({ $count }): { $voters }
mafia-you-are = { $role ->
    [Mafia] Eres de la Mafia. Pon cara de inocente.
    [Doctor] Eres el médico, del lado del pueblo. Solo tú lo sabes.
    [Cop] Eres el policía, del lado del pueblo. Solo tú lo sabes.
   *[Villager] Eres del pueblo. Tus armas son tu ingenio y tu voto.
  }
mafia-you-are-dead = Estás fuera. Puedes mirar hasta el final, y ganas si gana tu bando.
mafia-ask = { $deed ->
    [kill] ¿Quién muere esta noche? Responde «Kill: NOMBRE». Lo demás que escribas esta noche solo llega al resto de la Mafia.
    [protect] ¿A quién proteges esta noche? Responde «Protect: NOMBRE». Puedes elegirte a ti, pero a nadie dos veces seguidas.
    [investigate] ¿A quién investigas esta noche? Responde «Investigate: NOMBRE», y lo sabrás al amanecer.
   *[vote] ¿A quién debe expulsar el pueblo? Responde «VOTE: NOMBRE» o «VOTE: nobody». Para hablar al pueblo, escribe sin más; junto a un voto, pon «Say:» encima de tus palabras.
  }
mafia-votes-needed = Hacen falta { $count } votos.
mafia-sleep = Esta noche solo tienes que dormir.
mafia-your-order = { $deed ->
    [kill] Eliges matar a { $name }.
    [protect] Proteges a { $name } esta noche.
    [investigate] Investigas a { $name } esta noche.
   *[vote] Votas por expulsar a { $name }.
  }
mafia-you-spare = Votas por no expulsar a nadie.
mafia-nobody = nadie
mafia-masks-off = Caen las máscaras:
mafia-night-was = En la noche { $number }, { $deeds }.
mafia-deed-was = { $deed ->
    [kill] la Mafia fue a por { $name }
    [protect] el médico protegió a { $name }
   *[investigate] el policía investigó a { $name }
  }
mafia-nothing-happened = nadie se movió
mafia-name-needed = Esta noche tienes que nombrar a alguien.
mafia-not-twice = Ya protegiste a { $name } anoche. Elige a otra persona.
mafia-not-yourself = Elige a alguien que no seas tú.
mafia-other-order = Ahora no puedes dar esa orden. No se lo he contado a nadie.
mafia-night-order-by-day = Parece tu orden para la noche, así que no se lo he contado a nadie. Envíala cuando anochezca, o pon «Say:» encima si el pueblo debe oírlo.
mafia-dead-are-silent = Los muertos no hablan: nadie te oye.
mafia-town-sleeps = El pueblo duerme y nadie te oye. Podrás hablar de nuevo al amanecer.
fictionary-title = Juego del diccionario
fictionary-rules = Doy una palabra inglesa rara, y cada cual inventa una definición, mejor en inglés. Las mezclo con la verdadera, y todos votan. Acertar la verdadera da 2 puntos, y cada voto a la tuya te da 1. Las palabras son de WordNet, de la Universidad de Princeton.
fictionary-round = Ronda { $number } de { $rounds }. El diccionario se abre por una página polvorienta.
fictionary-ballot = Ya están las definiciones de la ronda { $number }. Solo una no miente.
fictionary-ask-definition = Inventa un significado que los demás se crean, sin buscarlo. Responde «Definition: TU TEXTO».
fictionary-ask-vote = ¿Cuál es la verdadera? Responde «VOTE: LETRA».
fictionary-your-definition = Tu definición es «{ $text }»
fictionary-your-vote = Votas por la { $letter }.
fictionary-reveal = Entonces, ¿qué significa «{ $word }»? Primero, las mentiras.
fictionary-fake = { $count ->
    [0] Lo inventó { $author }, y nadie picó.
   *[other] ¡Lo inventó { $author }, y engañó a { $voters }! (+{ $count })
  }
fictionary-truth = { $count ->
    [0] Eso dice el diccionario, y nadie se lo creyó.
   *[other] Eso dice el diccionario. ¡Bien visto, { $voters }! (+2)
  }
fictionary-not-your-own = Esa es la tuya. Vota por otra.
fictionary-no-such-letter = Vota por una letra de la A a la { $last }.
fictionary-no-vote-yet = Todavía no hay nada que votar.
fictionary-too-late = Ya no se admiten definiciones para esta palabra.
corpse-title = Cadáver exquisito
corpse-rules = Escribís un texto juntos, por turnos. Cada cual ve solo las últimas cuatro palabras, hasta que lo despliego entero al final.
corpse-your-turn = Te llega el papel doblado, en la ronda { $round } de { $rounds }.
corpse-ask-first = La página está en blanco. Empieza con «Text: TUS PALABRAS», hasta { $most } caracteres, y para a mitad de frase.
corpse-ask = Sigue desde ahí con «Text: TUS PALABRAS», hasta { $most } caracteres. Lo mejor es parar a mitad de frase.
corpse-your-text = Tu parte es «{ $text }»
corpse-unfolded = Pliegue a pliegue, el papel se abre:
corpse-written-by = Escrito por turnos por { $names }.
diplomacy-title = Diplomacy
diplomacy-rules = Siete potencias luchan por Europa, y gana quien tenga { $centres } centros de suministro tras un otoño. Todas ordenan en secreto, y las órdenes se ejecutan a la vez. Una unidad va a una provincia vecina, se mantiene o apoya a otra allí donde ella misma podría ir. Cada apoyo suma uno a su fuerza; la más fuerte se queda la provincia, y un empate no cambia nada. Un centro es tuyo si tu unidad está en él tras el otoño, y cada invierno tienes tantas unidades como centros.
diplomacy-rules-of-orders = Escribe una orden por línea: «París a Borgoña» o «A PAR - BUR», «Marsella apoya París a Borgoña», «Brest mantiene», «F ENG C A LON - BEL» para un convoy. Una orden nueva sustituye a la anterior de esa unidad. La fase termina cuando todos han ordenado cada unidad, salvo que escribas «espera», y más tarde «listo». Si se te pasa un plazo, completo tus órdenes.
diplomacy-rules-of-talk = Lo que escribas bajo una línea «To: Alemania» llega solo a esa potencia, y bajo «Say:» a todas. Ninguna promesa obliga.
diplomacy-rules-of-ending = «tablas» es un voto secreto. Cuando todas las personas lo han dado, los supervivientes empatan, igual que tras { $years } años sin que un centro cambie de manos. Tras el otoño de { $last } gana quien tenga más centros.
diplomacy-trademark = Diplomacy es una marca de Hasbro, con la que este bot no tiene relación.
diplomacy-power = { $power ->
    [Austria] Austria
    [England] Inglaterra
    [France] Francia
    [Germany] Alemania
    [Italy] Italia
    [Russia] Rusia
   *[Turkey] Turquía
  }
diplomacy-phase = { $season ->
    [spring] Primavera de
    [fall] Otoño de
   *[winter] Invierno de
  } { $year }, { $kind ->
    [moves] movimientos
    [retreats] retiradas
   *[builds] ajustes
  }
diplomacy-power-taken = Alguien pidió { $power } antes que tú, así que tu potencia salió por sorteo.
diplomacy-power-unclear = Tu línea «Power:» no nombraba ninguna de las siete potencias, así que la tuya salió por sorteo.
diplomacy-press-unclear = La línea «Press:» no decía «none» ni «full», así que en esta partida se puede hablar.
diplomacy-until-unclear = La línea «Until:» no daba un año entre { $first } y { $last }, así que la he omitido.
diplomacy-no-press = En esta partida no se habla: no transmito nada, y solo al final digo quién lleva cada potencia.
diplomacy-bot-is-silent = { $power } la llevo yo, y no negocio.
diplomacy-no-such-power = «{ $name }» no es una potencia, así que no he transmitido nada. Escribe en una línea «To:» y una de { $powers }, y tus palabras debajo.
diplomacy-players = En la mesa: { $players }
diplomacy-played-by-bot = { $power } (bot)
diplomacy-played-by = { $power } ({ $name })
diplomacy-results = Los resultados ({ $phase }):
diplomacy-gains = { $power } gana { $centres }.
diplomacy-filled-in = Se acabó el plazo, así que ordené por ti: { $orders }.
diplomacy-eliminated = A tu potencia no le quedan centros ni unidades. Te escribiré cuando acabe la partida.
diplomacy-victory = ¡{ $power } gana con { $centres } centros!
diplomacy-last-year = { $count ->
    [one] Acabó el último año. ¡{ $powers } tiene más centros y gana!
   *[other] Acabó el último año. { $powers } tienen más centros y empatan.
  }
diplomacy-stalemate = Ningún centro ha cambiado de manos en { $years } años, así que empatan { $powers }.
diplomacy-agreed = Todos han votado por la paz, así que empatan { $powers }.
diplomacy-ask-moves = Responde con una orden para cada una de tus unidades, como «{ $example }». «opciones» muestra todo lo que pueden hacer.
diplomacy-ask-retreats = Cada unidad desalojada debe retirarse (R) o disolverse (D). Elige entre { $orders }.
diplomacy-ask-builds = { $count ->
    [one] Puedes construir una unidad.
   *[other] Puedes construir { $count } unidades.
  } Elige entre { $orders }. WAIVE renuncia a una.
diplomacy-ask-disbands = { $count ->
    [one] Debes disolver una unidad.
   *[other] Debes disolver { $count } unidades.
  } Escribe «disolver» y la provincia.
diplomacy-missing = { $count ->
    [one] Falta una orden.
   *[other] Faltan { $count } órdenes.
  }
diplomacy-nothing-due = En esta fase no tienes nada que ordenar.
diplomacy-write-orders = Escribir mis órdenes
diplomacy-legal-orders = Órdenes posibles
diplomacy-unordered = Aún espero una orden para { $units }, aunque sea mantenerse.
diplomacy-complete = Tus órdenes están completas.
diplomacy-unmatched = Cuidado: «{ $order }» no sirve de nada, porque esa unidad tuya tiene otra orden.
diplomacy-waiting = La fase sigue abierta hasta que escribas «listo», o hasta su plazo.
diplomacy-vote-stands = Tu voto secreto por las tablas vale hasta que escribas «sin tablas». Termina la partida cuando todas las personas lo den, salvo que un bot tenga más centros que cada una.
diplomacy-vote-withdrawn = No votas por las tablas.
diplomacy-failure = { $order } — FAILS: { $why ->
    [bounced] rebotó con otra unidad
    [repelled] la unidad de allí resistió
    [own] allí hay una unidad de la misma potencia
    [convoy] ningún convoy llevó al ejército
    [cut] el apoyo fue cortado
    [unmatched] esa unidad hizo otra cosa
   *[beaten] vencida por un ataque más fuerte
  }
diplomacy-fate = { $result } ({ $fate ->
    [dislodged] desalojada
   *[destroyed] destruida
  })
diplomacy-unused = No he podido usar «{ $text }»: { $why }
diplomacy-more-unused = Otras órdenes que no he podido usar: { $count }.
diplomacy-not-orders = No leo ninguna orden en { $lines }, y no se lo he pasado a nadie.
diplomacy-unknown-province = ninguna provincia se llama «{ $name }».
diplomacy-ambiguous-province = «{ $name }» puede ser cualquiera de { $fits }.
diplomacy-unknown-form = nombra una unidad y lo que hace, como en «A PAR - BUR» o «A PAR H». Si es para otros, ponlo bajo «To:» o «Say:».
diplomacy-unsure = pregunta, niega o pone una condición. Si es para otros, ponlo bajo «To:» o «Say:».
diplomacy-too-long = el correo es demasiado largo, así que dejé de leer aquí.
diplomacy-other-phase = { $kind ->
    [moves] en esta fase solo se mueve, se mantiene, se apoya y se convoya.
    [retreats] en esta fase solo hay retiradas y disoluciones.
   *[builds] en esta fase solo se construye y se disuelve.
  }
diplomacy-no-unit = no hay ninguna unidad en { $province }.
diplomacy-foreign-unit = { $unit } es de { $owner }.
diplomacy-other-kind = la unidad de allí es { $unit }. A es un ejército, y F una flota.
diplomacy-already-there = { $unit } ya está allí.
diplomacy-army-at-sea = { $province } es un mar, donde no entra ningún ejército.
diplomacy-fleet-inland = { $province } no tiene costa para una flota.
diplomacy-out-of-reach = { $unit } no llega a { $province } en un movimiento.
diplomacy-which-coast = { $province } tiene dos costas. Escribe una de { $coasts }.
diplomacy-no-such-coast = { $province } no tiene esa costa.
diplomacy-support-out-of-reach = { $unit } no podría ir a { $province }, así que no puede apoyar allí.
diplomacy-supports-itself = una unidad no puede apoyarse a sí misma.
diplomacy-cannot-convoy = solo convoya una flota en el mar, y solo lleva a un ejército.
diplomacy-no-route = ninguna cadena de flotas lleva de { $from } a { $to }.
diplomacy-off-route = ningún convoy de { $from } a { $to } necesita a { $unit }.
diplomacy-not-dislodged = { $unit } no está desalojada.
diplomacy-retreat-closed = { $province } está ocupada, hubo allí un rebote, o de allí vino el atacante.
diplomacy-no-builds = este invierno no puedes construir.
diplomacy-no-disbands = no te sobra ninguna unidad.
diplomacy-not-home = { $province } no es uno de tus centros de origen.
diplomacy-home-lost = { $province } es ahora de otra potencia.
diplomacy-home-occupied = ya hay una unidad en { $province }.
diplomacy-which-kind = di si en { $province } va un ejército o una flota.
diplomacy-too-many = es más de lo que admite esta fase ({ $due }).
story-title = Historia palabra a palabra
story-rules = Contáis una historia juntos, con una palabra por turno. Tras una frase acabada, el siguiente puede terminarla. También termina a las { $most } palabras.
story-your-turn = La próxima palabra es tuya.
story-ask = Responde «My word: PALABRA», con su puntuación.
story-may-end = O termina la historia con «My word: THE END».
story-your-word = Tu palabra es «{ $word }»
story-you-end = Terminas la historia.
story-is-told = La historia está contada, en { $count } palabras que nadie planeó.
story-one-word-only = Solo una palabra, por favor.
story-in-mid-sentence = La historia no puede acabar a mitad de frase. Una palabra con punto cierra la frase.
nomic-title = Nomic
nomic-clerk = En Nomic, jugar es cambiar las reglas. Soy el secretario: numero, cuento y llevo las reglas y los puntos, siempre según las reglas iniciales. No interpreto lo que aprobáis; lo aplicáis vosotros, con propuestas de puntos.
nomic-rule = { $number ->
    [101] Las reglas vigentes obligan a todos.
    [102] Al principio, las 100 son inmutables y las 200 mutables.
    [103] Cambiar las reglas es promulgar, enmendar o derogar una.
    [104] Toda propuesta en regla se vota.
    [105] Quien juega puede votar.
    [106] Una propuesta se escribe antes de votarla.
    [107] Nada rige antes de que acabe su votación.
    [108] Las propuestas se numeran desde 301.
    [109] Hacer mutable una regla inmutable exige unanimidad.
    [201] Los turnos siguen el orden de llegada.
    [202] Un turno es una propuesta y su votación.
    [203] Más de la mitad de los jugadores aprueba una propuesta.
    [204] Lo aprobado rige de inmediato.
    [205] Todos empiezan sin puntos.
    [206] Una propuesta aprobada da 1 punto a su autor.
    [207] Gana quien llegue primero a 10 puntos.
    [208] Entre dos reglas mutables en conflicto, prevalece el número menor.
   *[209] Ningún cambio puede hacer contradictorias las reglas.
  }
nomic-immutable-rules = Las reglas inmutables:
nomic-mutable-rules = Las reglas mutables:
nomic-numbered = { $number }. { $text }
nomic-floor = { $name } tiene la palabra, para la propuesta { $number }.
nomic-your-floor = Tienes la palabra, para la propuesta { $number }.
nomic-moves = ¡Orden en la sala! Se vota la propuesta { $number }, de { $name }.
nomic-ask-proposal = Responde «Enact: TEXTO» (promulgar), «Amend 203: TEXTO» (enmendar), «Repeal 203» (derogar), «Transmute 105» (transmutar) o «Points: NOMBRE +2, NOMBRE -1».
nomic-ask-vote = Responde «VOTE on { $number }: YES», o con NO o ABSTAIN (abstención).
nomic-votes-needed = Hacen falta { $count } votos para aprobarla.
nomic-as-it-stands = La regla { $number } dice ahora: { $text }
nomic-voters = { $vote ->
    [YES] A favor: { $names }
    [NO] En contra: { $names }
   *[ABSTAIN] Abstenciones: { $names }
  }
nomic-your-proposal = Tu propuesta es: { $text }
nomic-your-vote = Votas { $vote }.
nomic-no-such-rule = Ninguna regla tiene ese número. «reglas» las muestra.
nomic-immutable = La regla { $number } es inmutable. Antes hay que aprobar «Transmute { $number }».
nomic-too-many-rules = Puedo llevar { $most } reglas. Derogad una primero.
nomic-points-unclear = Escribe los puntos así: «Points: NOMBRE +2, NOMBRE -1», con 1000 como máximo para cada cual.
