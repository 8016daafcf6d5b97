### Every sentence that the bot writes in German. docs/languages.md explains the format.

## Names

side = { $side ->
    [first] Spieler 1
    [second] Spieler 2
    [White] Weiß
    [Black] Schwarz
   *[other] { $side }
  }
level-name = { $level ->
    [easy] leicht
    [medium] mittel
    [hard] schwer
    [master] Meister
   *[other] { $level }
  }
the-bot = ich
bot-at-level = den Bot auf Stufe { $level }
some-friend = Dein Gegenüber
against-people = gegen Menschen
date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
  } { $year }

## Starting

game-on = Los geht’s!
rematch-on = Auf zur Revanche!
taken-over = Ich spiele von deinem Brett aus weiter.
retrying = Hier ist die Stellung, bevor es schiefging. Diese Partie wird nicht gewertet.
old-game-abandoned = Unsere bisherige Partie in diesem Mailverlauf ({ $game }) ist damit abgebrochen.
not-your-move-yet = Deine Seite fängt nicht an, darum habe ich deinen Zug nicht ausgeführt.
level-for-rating = Einer Wertung von { $rating } kommt meine Stufe „{ $level }“ am nächsten.
level-about = Ich spiele etwa mit einer Wertung von { $rating }.
unknown-game = Tut mir leid, dieses Spiel kann ich nicht.
no-game-started = Ich habe keine Partie begonnen.
already-over = Die Partie auf diesem Brett ist schon zu Ende.
too-many-games = Mehr offene Partien gehen bei mir nicht: Die Grenze liegt bei { $most }. Bitte spiel erst eine zu Ende oder gib eine auf.
invitation =
    Lust auf eine Partie { $game }?

    Möchtest du { $first } sein und anfangen, oder lieber { $second }? Sag einfach Bescheid!
invitation-level = Ich würde auf der Stufe „{ $level }“ spielen.
invitation-stop = Wenn du nichts mehr von mir hören möchtest, antworte auf diese Mail mit dem Wort „stop“.
run-by = Diesen Bot betreibt { $contact }.
confirm-challenge = Möchtest du { $game } gegen mich spielen? Dann antworte mit „ja“. Für eine Partie gegen einen Menschen schreib „gegen einen Freund“.
confirm-invitation = Möchtest du { $game } gegen einen anderen Menschen spielen, und ich leite die Partie? Dann antworte mit „ja“. Sonst schreib „Ich möchte gegen dich spielen“.
game-name = { $name ->
    [tic-tac-toe] Tic-Tac-Toe
    [gomoku] Gomoku
    [nim] Nim
    [dots-and-boxes] Käsekästchen
    [chess] Schach
    [connect-four] Vier gewinnt
    [ghost] Ghost
    [superghost] SuperGhost
    [battleship] Schiffe versenken
    [sprouts] Sprouts
   *[other] { $name }
  }
game-title = { $name ->
    [tic-tac-toe] Tic-Tac-Toe
    [gomoku] Gomoku
    [connect-four] Vier gewinnt
    [nim] Nim
    [dots-and-boxes] Käsekästchen
    [chess] Schach
    [ghost] Ghost
    [superghost] SuperGhost
    [xyzzy] Xyzzy
    [battleship] Schiffe versenken
    [sprouts] Sprouts
   *[other] { $name }
  }
game-blurb = { $name ->
    [tic-tac-toe] drei in einer Reihe
    [gomoku] fünf in einer Reihe
    [connect-four] vier Steine in Reihe
    [nim] meide das letzte Holz
    [dots-and-boxes] Kästchen schließen
    [chess] setz den König matt
    [ghost] Wortspiel auf Englisch
    [battleship] finde die Flotte
    [sprouts] zieh die letzte Linie
   *[other] { $name }
  }
game-about = { $name ->
    [tic-tac-toe] Tic-Tac-Toe ist das schnellste Spiel hier und am leichtesten zu lernen.
    [gomoku] Gomoku ist wie Tic-Tac-Toe auf einem großen Brett, mit Platz für echte Taktik.
    [connect-four] Bei Vier gewinnt werft ihr abwechselnd Steine in einen Rahmen mit sieben Spalten.
    [nim] Bei Nim nehmt ihr abwechselnd beliebig viele Hölzer von einem von mehreren Haufen.
    [dots-and-boxes] Bei Käsekästchen verbindet ihr abwechselnd zwei benachbarte Punkte. Wer ein Kästchen schließt, bekommt es und zieht noch einmal.
    [chess] Schach wird nach den üblichen Regeln gespielt. Du kannst jeden Zug antippen oder schreiben.
    [ghost] Bei Ghost hängt ihr abwechselnd einen Buchstaben an ein wachsendes Wort.
    [superghost] SuperGhost ist ein Wortspiel, bei dem ihr abwechselnd vorn oder hinten einen Buchstaben anfügt.
    [xyzzy] Xyzzy ist das Wortspiel Ghost mit längeren Wörtern: Ihr hängt abwechselnd einen Buchstaben an.
    [battleship] Bei Schiffe versenken versteckt jede Seite eine Flotte, und ihr schießt abwechselnd auf ein Feld.
    [sprouts] Sprouts ist ein Spiel für Papier und Bleistift, das mit ein paar Punkten beginnt.
   *[other] Das ist { $name }.
  }
other-variants = Du kannst auch danach fragen: { $variants }.
variant-name = { $game } { $details }
no-such-game = Ein Spiel namens „{ $name }“ gibt es nicht. Zur Wahl stehen: { $games }.

## The moves, and how the game stands

you-played = Du hast { $turn } gespielt.
i-played = Ich habe { $turn } gespielt.
they-played = { $opponent } hat { $turn } gespielt.
you-did = { $verb ->
    [challenge] Du hast { $object } angezweifelt.
    [name] Du hast { $object } genannt.
    [admit] Du hattest kein Wort für { $object }.
   *[fire] Dein Schuss ging auf { $object }.
  }
i-did = { $verb ->
    [challenge] Ich zweifle { $object } an.
    [name] Mein Wort ist { $object }.
    [admit] Ich habe kein Wort für { $object }: Das war ein Bluff.
   *[fire] Mein Schuss ging auf { $object }.
  }
they-did = { $verb ->
    [challenge] { $opponent } zweifelt { $object } an.
    [name] { $opponent } hat { $object } genannt.
    [admit] { $opponent } hatte kein Wort für { $object }.
   *[fire] Der Schuss von { $opponent } ging auf { $object }.
  }
remark = { $motive ->
    [blocks] { $variety ->
        [0] Da mache ich dicht.
       *[other] Aus der Reihe wird nichts!
      }
    [forks] { $variety ->
        [0] Das ist eine Doppeldrohung.
       *[other] Zwei Drohungen auf einmal.
      }
    [captures] { $variety ->
        [0] Da greife ich zu.
       *[other] Das kommt in meine Sammlung.
      }
    [saves-piece] { $variety ->
        [0] Schnell in Sicherheit.
       *[other] Da wurde es mir zu brenzlig.
      }
   *[takes-box] { $variety ->
        [0] Danke für das Kästchen.
       *[other] Das geht auf mein Konto.
      }
  }
move-again = Du bist noch einmal dran.
i-am = Ich bin { $side }.
i-am-you-are = Ich bin { $mine }, du bist { $yours }.
you-are = Du bist { $side }.
they-write = { $opponent } schreibt:
words-passed = { $opponent } bekommt deine Worte:
words-waiting = { $opponent } bekommt deine Worte mit einer späteren Mail:
words-not-passed = Deine Worte habe ich nicht weitergegeben, weil dein Gegenüber gerade keine annimmt.
your-turn = Du bist dran!
their-turn = { $opponent } ist am Zug. Ich melde mich, sobald du dran bist.
i-win = Ich habe gewonnen. Danke für die Partie!
you-win = Du hast gewonnen. Gut gespielt!
they-win = { $opponent } hat gewonnen. Danke für die Partie!
its-a-draw = Unentschieden. Danke für die Partie!
you-resigned = Du hast aufgegeben.
they-resigned = Dein Gegenüber hat aufgegeben.
draw-agreed = Beide Seiten sind sich einig.
your-time-ran-out = Deine Zeit ist abgelaufen.
their-time-ran-out = Die Zeit deines Gegenübers ist abgelaufen.
unfinished = Diese Partie wurde nicht zu Ende gespielt.
opponent-unreached = Meine Mails haben dein Gegenüber nicht erreicht. Die Partie endet deshalb hier und wird nicht gewertet.
you-unreached = Meine Mails zu deinem Zug haben dich nicht erreicht. Die Partie endet deshalb hier und wird nicht gewertet.
opponent-blocked = Dein Gegenüber kann hier nicht mehr spielen. Die Partie endet deshalb und wird nicht gewertet.
annulled = Die Person, die mich betreibt, hat diese Partie annulliert. Sie zählt nicht.
ask-rematch = Revanche?
also-with-bot = Außerdem: Tipp, Brett, aufgeben, Hilfe. Stufe: { $level }.
how-to-ease = Neu in diesem Spiel? Antworte mit „leicht“, dann spiele ich sanfter.
also-with-person = Außerdem: Brett, Remis, rückgängig, aufgeben, Hilfe.
also-in-tournament = Du kannst auch „Remis“, „aufgeben“, „Tabelle“, „zurücktreten“ oder „Hilfe“ schreiben.
in-gathering = Schreib „Hilfe“, um zu sehen, was du hier tun kannst.
after-tournament-game = Schreib „Tabelle“ für den Turnierstand oder „Analyse“, um zu sehen, wo die Partie kippte.
also-with-secrets = Außerdem: Brett, Remis, aufgeben, Hilfe.
after-game = Antworte mit „Revanche“ oder „neues Spiel“. Außerdem: Analyse, Statistik, Hilfe.
picture-of-game = Ein Bild der Stellung
tap-help = Tippe auf deinen Zug und dann auf „Senden“.
button-help = Ein Tippen schreibt die Mail für dich. Drück dann auf „Senden“.
yes-button = Ja
no-button = Nein
rules-link = Regeln
button = { $command ->
    [hint] Tipp
    [undo] Rückgängig
    [draw] Remis anbieten
    [set-level] Leichter spielen
    [rematch] Revanche
    [retry] Neuer Versuch
   *[review] Analyse
  }

## Moves that are not played

nothing-played = Es wurde kein Zug ausgeführt.
no-move-found = Ich habe in deiner Mail keinen Zug gefunden, es bleibt also alles, wie es war.
confirm-move = Meinst du { $turn }? Dann antworte mit „ja“. Sonst schick mir einen anderen Zug.
which-move = Ich weiß nicht, welchen Zug du meinst: { $turns }. Bitte schick mir nur einen.
unreadable-move = „{ $text }“ verstehe ich nicht als Zug.
board-shows-other = Du schreibst { $written }, aber dein Brett zeigt { $drawn }.
board-disagrees = Du schreibst { $written }, aber dein Brett zeigt etwas anderes. { $why }
board-does-not-follow = Dein Brett ergibt sich nicht durch einen Zug von dir aus dem Brett unten.
move-and-command = In deiner Mail steht ein Zug, aber du gibst darin auch auf oder nimmst einen zurück. Bitte eins nach dem anderen.
stale = Das ist die Antwort auf eine frühere Stellung. Die Partie ist inzwischen weitergegangen.
not-your-turn = Du bist gerade nicht dran.
game-over = Diese Partie ist zu Ende.
game-is-over = Die Partie ist zu Ende.
turn-is-over = Dein Zug ist schon vor { $rest } zu Ende.
after-the-game = Das kann ich nicht beantworten. Aber „Analyse“ zeigt dir, wo die Partie gekippt ist, und „Hilfe“, was ich sonst noch kann.
game-is-on = Unsere Partie läuft noch. Für eine andere schreib mir eine neue Mail oder antworte mit „neues Spiel“.
needs-thread = Damit ich sicher bin, dass du es bist, brauche ich das als Antwort auf eine Mail von mir, zum Beispiel auf diese.
no-board = In deiner Mail finde ich kein Brett.
unreadable-rows = Ich kann die Reihen auf deinem Brett nicht erkennen.
boards-differ = Deine Mail zeigt verschiedene Stellungen.
whose-move = Ich kann nicht erkennen, wer auf diesem Brett am Zug ist. Sag mir bitte, welche Seite du spielst.
last-move-not-yours = Du bist { $side }, aber der letzte Zug auf diesem Brett war nicht deiner.

## Commands

confirm-rematch = Möchtest du diese Partie abbrechen und neu anfangen? Dann antworte mit „ja“.
confirm-command = { $command ->
    [start] Willst du jetzt starten, mit allen, die dabei sind?
    [resign] Möchtest du diese Partie aufgeben?
    [undo] Möchtest du deinen letzten Zug zurücknehmen?
    [draw] Möchtest du Remis anbieten?
    [hint] Möchtest du einen Tipp? Ein Sieg nach einem Tipp wird nicht gewertet.
   *[other] Meinst du den Befehl „{ $command }“?
  } Dann antworte mit „ja“.
confirm-pause = Sollen sich deine Fristen um { $days } Tage verlängern? Dann antworte mit „ja“.
confirm-level = Soll ich auf der Stufe { $level } weiterspielen? Dann antworte mit „ja“.
confirm-stop = Möchtest du keine Mails mehr von mir bekommen? Dann antworte mit „ja“.
stop-resigns = Damit würdest du diese Partien aufgeben:
game-at-stake = - { $game }, gegen { $opponent }
confirm-forget = Soll ich deine Partien, deine Wertungen und alles andere löschen, was ich über dich gespeichert habe? Das lässt sich nicht rückgängig machen. Wenn du das möchtest, antworte auf genau diese Mail mit „ja“.
resign-or-stop = Meinst du diese Partie oder alle Mails? Antworte mit „aufgeben“, um die Partie zu beenden, oder mit „stop“, um nichts mehr von mir zu hören.
nothing-changed = Alles klar, es bleibt, wie es ist.
here-is-the-board = So steht die Partie gerade.
legal-moves = Erlaubt sind diese Züge: { $moves }
not-in-this-game = Das bewirkt in dieser Partie nichts. Schreib „Hilfe“, um zu sehen, was geht.
hint = An deiner Stelle würde ich mir { $turn } ansehen. Gespielt wird erst, wenn du es sagst.
reason = { $motive ->
    [wins] Das gewinnt sofort.
    [mates] Das setzt matt.
    [blocks] Das blockiert eine Reihe, die ich sonst vollmache.
    [forks] Das stellt zwei Drohungen auf einmal auf.
    [captures] Damit schlägst du etwas von mir.
    [saves-piece] Das rettet eine angegriffene Figur.
   *[takes-box] Das bringt dir ein Kästchen.
  }
why-i-played = { $motive ->
    [wins] Ich habe { $turn } gespielt, weil das gewinnt.
    [mates] Ich habe { $turn } gespielt, weil das mattsetzt.
    [blocks] Ich habe { $turn } gespielt, um eine Reihe von dir zu blockieren.
    [forks] Ich habe { $turn } gespielt, um zwei Drohungen auf einmal aufzustellen.
    [captures] Ich habe { $turn } gespielt, um etwas von dir zu schlagen.
    [saves-piece] Ich habe { $turn } gespielt, um eine Figur zu retten.
    [takes-box] Ich habe { $turn } gespielt, um mir ein Kästchen zu holen.
   *[none] Für { $turn } gibt es keinen einfachen Grund: Nach meiner Berechnung sah das am besten aus.
  }
no-move-yet = Ich habe noch nicht gezogen.
undone = Ich habe deinen letzten Zug und meine Antwort darauf zurückgenommen.
nothing-to-undo = In dieser Partie hast du keinen Zug, den du zurücknehmen könntest.
no-undo = In diesem Spiel lassen sich Züge nicht zurücknehmen.
arranged = Ich habe mir deine Aufstellung notiert.
draw-accepted = Ich nehme dein Remisangebot an.
draw-declined = Danke für das Remisangebot, aber ich spiele lieber weiter.
no-draw-offers = Dieses Spiel spiele ich immer zu Ende, auf ein Remis kann ich mich also nicht einlassen.
level-is = Ich spiele auf der Stufe „{ $level }“. Zum Ändern schreib „leicht“, „mittel“, „schwer“ oder eine Wertung wie „Stufe 1200“.
level-set = Ab jetzt spiele ich diese Partie auf der Stufe „{ $level }“.
no-such-level = Diese Stufe gibt es hier nicht.
master-failed = Das Programm für die Stufe „Meister“ ist ausgefallen, darum habe ich diesen Zug selbst gemacht. Die Partie wird nicht gewertet.
language-set = Ich schreibe dir ab jetzt auf Deutsch.
name-set = In den Ranglisten heißt du jetzt { $name }.
bad-name = Ein Name hat höchstens { $most } Zeichen, und zwar nur Buchstaben, Ziffern, Leerzeichen und Bindestriche.
name-of-bot = Diesen Namen könnte man mit meinem verwechseln. Bitte wähle einen anderen.
paused = Deine Fristen verlängern sich um { $days ->
    [one] einen Tag
   *[other] { $days } Tage
  }. Bis zum { $date }!
pause-used-up = Deine { $most } Pausentage für dieses Jahr sind aufgebraucht.
pause-too-short = Eine Pause dauert mindestens einen Tag, also hat sich nichts geändert.
muted = In dieser Partie leite ich dir keine Bemerkungen deines Gegenübers mehr weiter. Mit „unmute“ bekommst du sie wieder.
unmuted = Ich leite dir die Bemerkungen deines Gegenübers wieder weiter.
no-record = Eine PGN-Datei gibt es nur beim Schach.
record-attached = Die bisherige Partie findest du als PGN-Datei im Anhang.
cannot-do-that = Vorgaben, Aufgaben, eine Uhr gegen mich, Schweizer System und K.-o.-Turniere biete ich nicht an, also habe ich das weggelassen.
plan-kept = Notiert: { $line }
plan-refused = „{ $line }“ habe ich verworfen. { $why }
plan-unread = „{ $line }“ habe ich verworfen, weil ich darin nicht den nächsten Zug der Gegenseite und deine Antwort erkenne.
plans-kept = Eine Zeile mit bedingten Zügen habe ich notiert.
plans-dropped = Eine Zeile mit bedingten Zügen habe ich verworfen: Sie ist nicht erlaubt oder nicht lesbar.
plans-cancelled = Deine bedingten Züge sind gestrichen.
stopped = Verstanden: Du bekommst keine Mails mehr von mir, es sei denn, du forderst mich wieder heraus.
forgotten = Ich habe gelöscht, was ich über dich gespeichert hatte. Nicht erreichen kann ich die Mails in unseren Postfächern und denen deiner Gegenüber, und die Protokolle und Sicherungen der Person, die mich betreibt.
hello = Hallo! Ich spiele Brettspiele per Mail, Zug um Zug. Such dir eins aus:
name-a-game = Sag mir zum Start, welches Spiel es sein soll, etwa „Lass uns Tic-Tac-Toe spielen“. Das ist das leichteste. Du kannst auch „Was ist Nim?“ fragen oder „Hilfe“ schreiben.
how-to-move = Um zu ziehen, antworte einfach mit deinem Zug, allein oder in einem kurzen Satz.
going-quiet = Das waren jetzt viele Mails ohne Zug, darum bin ich erst einmal still: einen Tag lang oder bis du in einer deiner Partien ziehst.
commands-heading = Du kannst schreiben:
command-help = { $command ->
    [board] Brett: die Stellung sehen
    [moves] moves: die erlaubten Züge sehen
    [rules] Regeln: nachlesen, wie man gewinnt
    [hint] Tipp: einen Vorschlag bekommen
    [why] warum: fragen, warum ich so gezogen habe
    [undo] rückgängig: deinen letzten Zug zurücknehmen
    [resign] aufgeben: die Partie verloren geben
    [draw] Remis: ein Unentschieden anbieten
    [set-level] leicht, mittel oder schwer: meine Stufe ändern
    [cancel-plans] cancel conditions: deine bedingten Züge streichen
    [mute] mute: keine Worte deines Gegenübers mehr bekommen
    [unmute] unmute: sie wieder bekommen
    [rematch] Revanche: noch einmal spielen, mit getauschten Seiten
    [retry] retry: vor dem Verlustzug weiterspielen
    [review] Analyse: sehen, wo die Partie gekippt ist
    [pgn] pgn: die Partie als Datei bekommen
    [new-game] neues Spiel: eine andere Partie anfangen
    [games] Partien: deine offenen Partien sehen
    [stats] Statistik: deine Bilanz und Wertungen sehen
    [ranking] Rangliste: die Besten sehen
    [standings] Tabelle: den Turnierstand sehen
    [withdraw] zurücktreten: das Turnier verlassen
    [lobby] Lobby: sehen, wer auf einen Gegner wartet
    [start] starten: beginnen, wenn du es ausrichtest
    [call-off] absagen: es abblasen
    [add-bot] Bot hinzufügen: mich mitspielen lassen
    [remove] entferne Pat: jemanden von der Liste nehmen
    [name] Name Kim: deinen Namen wählen
    [pause] Pause: deine Fristen verlängern
    [language] language en: eine andere Sprache wählen (de, en, es, fr, pt)
    [stop] stop: keine Mails mehr von mir bekommen
    [forget] vergiss mich: deine Daten löschen lassen
   *[other] { $command }
  }
games-footer = Schreib zum Start „Lass uns Schach spielen“. Mit „Stufe leicht“ spiele ich sanfter, mit „gegen einen Freund“ leite ich eure Partie. Mehr zeigt „Hilfe“.
start-button = { $game } spielen
start-mail = Lass uns { $game } spielen!
how-to-start = Schreib zum Start: „{ $mail }“

## After a game

lost-with = { $kept ->
    [win] Mit { $played } hast du die Partie verloren; mit { $better } hättest du gewonnen.
    [draw] Mit { $played } hast du die Partie verloren; mit { $better } hättest du ein Remis erreicht.
   *[unknown] Mit { $played } ging es schief; besser war { $better }.
  }
offer-retry = Antworte mit „neuer Versuch“, um ab der Stellung vor diesem Zug weiterzuspielen.
offer-level = Für eine engere Partie antworte mit „Revanche { $rating }“, dann spiele ich etwa mit dieser Wertung.
no-retry = Wiederholen kann ich nur eine beendete Partie, in der nichts verdeckt war, und nur ab einem deiner Züge.
no-review-yet = Das geht erst, wenn diese Partie zu Ende ist.
no-review = Für Spiele, in denen etwas verdeckt ist, gibt es keine Analyse.
review-heading = Bei diesen Zügen ist die Partie gekippt.
review-clean = Ich finde keinen Zug, bei dem diese Partie gekippt wäre.
review-opening = Eröffnung: { $name }.
review-tally = { $side }: { $inaccuracies } { $inaccuracies ->
    [1] Ungenauigkeit
   *[other] Ungenauigkeiten
  }, { $mistakes } { $mistakes ->
    [1] Fehler
   *[other] Fehler
  }, { $blunders } { $blunders ->
    [1] Patzer
   *[other] Patzer
  }.
review-graph = Die Gewinnchance für { $side }, Zug für Zug.
review-key = Auf jedem Brett ist der gespielte Zug rot und der bessere grün.
review-move = Zug { $number }, { $side }: { $played } war { $grade ->
    [inaccuracy] eine Ungenauigkeit
    [mistake] ein Fehler
   *[blunder] ein Patzer
  }.
review-grade = { $grade ->
    [inaccuracy] Ungenauigkeit.
    [mistake] Fehler.
   *[blunder] Patzer.
  }
review-chance = Die Gewinnchance fiel von { $kept } % auf { $left } %.
review-proven = { $change ->
    [win-to-draw] Aus einem Sieg wurde ein Unentschieden.
    [win-to-loss] Aus einem Sieg wurde eine Niederlage.
    [at-once] Gegen bestes Spiel war die Partie verloren, aber nun ist sie es sofort.
   *[draw-to-loss] Aus einem Unentschieden wurde eine Niederlage.
  }
review-allows = Die Antwort darauf ist { $answer }.
review-better = Besser war { $better }.
review-better-line = Besser war { $better }, etwa mit der Folge { $line }.
review-retry = Für einen neuen Versuch ab dort antworte mit „retry { $number }“.
review-retry-button = Ab hier neu versuchen

## Lists

no-open-games = Du hast keine offenen Partien.
open-games = Das sind deine offenen Partien.
game-standing = { $turn ->
    [yours] Du bist am Zug, bis { $date }
    [theirs] Die Gegenseite ist am Zug, bis { $date }
   *[waiting] Noch nicht begonnen
  }
game-against = { $game } gegen { $opponent }
no-stats = Du hast noch keine Partie beendet.
stats-heading = Das ist deine Bilanz.
tally-line = - { $game }, { $opponents }: { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
rating-line = { $standing ->
    [provisional] - Deine Wertung bei { $game }: { $rating } (vorläufig).
   *[established] - Deine Wertung bei { $game }: { $rating }.
  }
ranking-heading = Das sind die Besten bei { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Noch hat niemand einen Namen und genug gewertete Partien für die Liste.
own-place = Mit { $rating } stehst du auf Platz { $place }. Um deinen Namen zu wählen oder zu ändern, schreib eine Zeile wie: Name Kim
unranked = In diesem Spiel hast du noch keine Wertung.
provisional = Deine Wertung ist vorläufig, bis du fünf gewertete Partien gespielt hast, gegen mich oder gegen mindestens drei Leute.

## Mail that finds no game

no-game = Du hast keine offene Partie mit mir. Schreib „Lass uns Tic-Tac-Toe spielen“, um eine zu beginnen.
which-game = Welche Partie meinst du? Bitte antworte auf eine Mail zu dieser Partie oder füge eine Zeile mit „Game:“ und ihrem Code hinzu.
not-your-game = Diese Partie gehört jemand anderem, darum lasse ich sie, wie sie ist. Für eine eigene schreib „Lass uns Tic-Tac-Toe spielen“.
other-address = Diese Partie wird von einer anderen Adresse aus gespielt, also habe ich nichts geändert. Bitte antworte von { $address }. Gehört dir auch diese Adresse, antworte mit „link“; dann frage ich dort, ob ich beide verbinden soll.
how-to-link = Um zwei Adressen zu verbinden, nimm eine Mail von mir zu einer Partie der ersten und antworte darauf von der zweiten. Dann sage ich dir, wie es weitergeht.
link-asked = Ich habe bei deiner anderen Adresse nachgefragt. Sobald du von dort mit „ja“ antwortest, kannst du von beiden aus spielen.
confirm-link = Ist { $address } auch deine Adresse? Dann antworte auf genau diese Mail mit „ja“. Wer diese Adresse hat, kann danach deine Partien spielen. Gehört sie dir nicht, tu nichts.
linked = Ab jetzt gilt auch { $address } als deine Adresse.
bad-code = Diesen Code kannst du nicht verwenden: Vielleicht ist er falsch geschrieben, schon eingelöst oder für eine andere Adresse gedacht.
game-damaged = Tut mir leid, meine Aufzeichnung dieser Partie ist beschädigt, ich kann sie also nicht fortsetzen. Fang gern eine neue an.
game-lost = Es tut mir leid: Meine Daten mussten aus einer Sicherung wiederhergestellt werden, und deine Partie { $game } (Gegenseite: { $opponent }) ist nicht darin. Sie zählt nicht. Bitte fang sie neu an; du kannst die Stellung mitschicken.
too-large = Deine Mail ist größer als die erlaubten { $bytes } Bytes, darum habe ich sie nicht gelesen. Bitte schick sie noch einmal ohne Anhänge.
cannot-open = Ich kann deine Mail nicht öffnen, weil sie verschlüsselt oder in winmail.dat verpackt ist. Bitte schick sie noch einmal als reinen Text oder HTML.

## Between people

waiting-for = Ich leite diese Partie. Sie beginnt, sobald { $address } über „Allen antworten“ ein Ja oder einen Zug schickt; bis dahin schreibe ich nichts an diese Adresse.
pass-on-code = Ich leite diese Partie. Leite diese Mail an dein Gegenüber weiter, oder gib meine Adresse und die Zeile unten weiter. Es geht los, sobald ich von dort die Zeile bekomme.
join-link = Mitspielen
invite-button = Gegenüber einladen
invite-mail = Spielst du mit mir { $game } per Mail? Schick dazu die Zeile unten an { $address }. Dort wird das Brett für uns geführt.
join-help = Wurde dir diese Mail weitergeleitet?
still-waiting = Diese Partie hat noch nicht begonnen: Dein Gegenüber fehlt noch. Mit „aufgeben“ ziehst du die Einladung zurück.
not-with-yourself = Dein Gegenüber braucht eine eigene Adresse.
say-yes-to-join = { $opponent } lädt dich zu einer Partie { $game } ein, die ich leiten würde. Antworte mit „ja“, um anzufangen, oder mit „nein“, um abzulehnen.
refereeing = Eure Partie { $game } hat begonnen, und ich leite sie. Schick mir deine Züge als Antwort auf meine Mails. { $opponent } bekommt sie dann von mir.
declined = Du hast die Einladung abgelehnt, und ich habe das ausgerichtet.
declined-by-guest = Deine Einladung wurde abgelehnt.
withdrawn = Ich habe deine Einladung zurückgezogen.
offer-made = { $offer ->
    [draw] Ich habe dein Remisangebot weitergegeben.
    [undo] Ich habe dein Gegenüber gefragt, ob du deinen letzten Zug zurücknehmen darfst.
   *[rematch] Ich habe ausgerichtet, dass du eine Revanche anbietest.
  }
offer-received = { $offer ->
    [draw] { $opponent } bietet Remis an. Mit „ja“ nimmst du an, mit einem Zug lehnst du ab.
    [undo] { $opponent } möchte den eigenen letzten Zug zurücknehmen. Mit „ja“ erlaubst du es, mit einem Zug lehnst du ab.
   *[rematch] { $opponent } bietet eine Revanche an. Mit „ja“ nimmst du an.
  }
offer-turned-down = { $opponent } hat dein Angebot abgelehnt.
offer-refused = Du hast das Angebot abgelehnt.
offered-before = Das wurde in dieser Stellung schon einmal angeboten, und öfter geht es nicht.
no-offer-open = Von deinem Gegenüber liegt kein Angebot vor, es gibt also nichts anzunehmen.
undo-agreed = Abgemacht: Die Züge sind zurückgenommen.
may-retract = Hast du einen anderen Zug gemeint, antworte mit „rückgängig“, bevor { $opponent } zieht. Dafür muss niemand zustimmen.
you-retracted = Dein Zug ist zurückgenommen.
they-retracted = { $opponent } hat den letzten Zug zurückgenommen. Ich hatte ihn einem Satz entnommen und vielleicht falsch verstanden.
no-hints = In einer Partie zwischen Menschen gebe ich keine Tipps.
no-levels = Eine Partie zwischen Menschen hat keine Stufe.
opponent-paused = { $opponent } macht Pause und hat für den Zug { $days ->
    [one] einen Tag
   *[other] { $days } Tage
  } länger Zeit.
opponent-gone = Dein Gegenüber spielt hier nicht mehr.
reminder = Du bist immer noch dran. Ich erinnere dich nur dieses eine Mal.
restored = Es tut mir leid: Meine Daten mussten aus einer Sicherung wiederhergestellt werden, die letzten Züge können also fehlen. Die Partie geht aus der Stellung unten weiter, und die Zeit läuft neu.
span = { $count } { $count ->
    [1] { $unit ->
        [days] Tag
        [hours] Stunde
        [minutes] Minute
       *[seconds] Sekunde
      }
   *[other] { $unit ->
        [days] Tage
        [hours] Stunden
        [minutes] Minuten
       *[seconds] Sekunden
      }
  }
pace-per-move = Bedenkzeit pro Zug: { $time }.
pace-bank = Jede Seite hat { $time } Guthaben. Jeder Zug füllt es um { $gain } auf, bis es voll ist.
usual-pace = Die übliche Zeit pro Zug.
bad-terms = Ich kann „{ $line }“ nicht lesen. Schreib es wie „Clock: 3 days“, „Clock: 10 days + 1“ oder „Rounds: 2“.
bad-pace = Die Bedenkzeit kann zehn Sekunden bis 365 Tage betragen, und ein Zug kann nicht mehr als das ganze Guthaben bringen.
bad-rounds = In meinen Turnieren spielt jeder gegen jeden, einmal oder zweimal. „Rounds:“ kann also 1 oder 2 sein.
seek-counts = Du stehst auf der Liste, und ich schreibe dir, sobald ich einen Gegner habe. Antworte mit „aufgeben“, um dich zu streichen.
confirm-seek = Antworte mit „ja“, dann suche ich dir einen Gegner. Deine Adresse sieht er nie.
confirm-seeking = Soll ich dir einen Menschen für eine Partie { $game } suchen? Dann antworte mit „ja“.
others-waiting = Andere, die auf eine Partie { $game } warten: { $count }.
seek-lapsed = In 14 Tagen wollte niemand eine Partie { $game } in deinem Tempo, also habe ich dich von der Liste genommen. Antworte mit „ja“, um gegen mich zu spielen.
lobby-heading = Diese Spieler warten auf einen Gegner:
seek-line = - { $game }, Wertung { $rating }. { $pace }
lobby-empty = Gerade wartet niemand auf einen Gegner.
how-to-seek = Schreib zum Beispiel „Ich möchte Schach gegen irgendjemanden spielen“. Du bekommst jemanden, der dasselbe Spiel mit derselben Zeit sucht. Eine Zeile wie „Clock: 3 days“ legt die Zeit pro Zug fest.
confirm-tournament = Möchtest du ein Turnier in { $game } ausrichten? Dann antworte mit „ja“.
tournament-terms = { $rounds ->
    [twice] In diesem Turnier ({ $game }) spielt jeder zweimal gegen jeden, alle Partien gleichzeitig.
   *[once] In diesem Turnier ({ $game }) spielt jeder gegen jeden, alle Partien gleichzeitig.
  }
gather-by-code = Gib den Spielern meine Adresse und die Zeile unten. Wer mir diese Zeile schickt, ist dabei.
gather-by-reply = Wer deine Mail bekommen hat, ist mit einem Ja an alle dabei. Alle anderen schicken mir die Zeile unten.
organiser-commands = Wenn mindestens drei dabei sind, antworte auf diese Mail mit „starten“. Bis dahin geht auch „Bot hinzufügen“, „entferne Pat“ oder „absagen“. Eine Antwort auf diese Mail gilt als deine, gib also nur die Zeile weiter.
say-yes-to-enter = Du bist zu einem Turnier ({ $game }) eingeladen, das ich leite. Antworte mit „ja“, um mitzuspielen.
entered = Du bist dabei, als { $name }.
wait-for-start = Sobald das Turnier startet, bekommst du für jede Partie eine Mail. Bis dahin kannst du mit „Name: Pat“ deinen Namen wählen oder mit „aufgeben“ aussteigen.
left-gathering = Du bist nicht mehr unter den Spielern.
member-added = { $name } ist dabei.
member-removed = { $name } ist nicht mehr unter den Spielern.
you-were-removed = Die Turnierleitung hat dich von der Liste für das Turnier ({ $game }) genommen.
called-off = Das Turnier ({ $game }) ist abgesagt.
tournament-begun = Das Turnier hat begonnen, mit { $games } Partien. Jeder bekommt für jede seiner Partien eine Mail. Antworte jederzeit mit „Tabelle“, um den Stand zu sehen.
mail-budget = Es braucht etwa { $mails } Mails, und ich darf { $limit } am Tag senden. { $days ->
    [1] Diese Grenze hält es also nicht auf.
   *[other] Es dauert also mindestens { $days } Tage.
  }
tournament-title = { $first } - { $second }, Turnier { $id } ({ $game })
tournament-game = Das Turnier ({ $game }) hat begonnen. Hier geht es um deine Partie gegen { $opponent }; schick mir deine Züge als Antwort.
no-tournament = Das geht nur in einem Turnier, das begonnen hat. Schreib es als Antwort auf eine Mail dieses Turniers.
tie-breaks = Bei Gleichstand zählen die Siege, dann SB: die Punkte der Besiegten und die halben Punkte der Remisgegner.
confirm-withdraw = Willst du vom Turnier zurücktreten? Damit gibst du alle deine offenen Partien darin auf ({ $games }). Dann antworte mit „ja“.
you-withdrew = Du bist vom Turnier zurückgetreten. Deine beendeten Partien zählen weiter.
tournament-over = Das Turnier ({ $game }) ist zu Ende. Danke fürs Mitspielen! Hier ist der Endstand.
has-begun = Das hat schon begonnen, die Spieler stehen also fest.
was-called-off = Das wurde abgesagt oder nicht binnen 30 Tagen gestartet.
gathering-full = Alle { $most } Plätze sind vergeben.
too-few-players = Zum Start braucht es { $least } Spieler, bisher sind es { $count }. Du kannst warten oder einen Bot hinzufügen.
only-organiser = Das kann nur die Turnierleitung.
no-such-member = Ich weiß nicht, wer gemeint ist. Schreib den Namen so, wie er in der Liste steht.
not-in-tournament = In einer Turnierpartie gibt es keine Zugrücknahme und keine Revanche.
id-renewed = Dein Gegenüber hat eine Kopie deiner Mail bekommen und hätte damit in deinem Namen schreiben können. Deshalb hast du eine neue Kennung, und meine früheren Mails gelten nicht mehr. Bitte antworte auf diese, und nur an mich.
move-by = Bitte zieh bis zum { $date }, sonst verlierst du auf Zeit.

## Tic-tac-toe and gomoku

mnk-bad-size = Ein Brett hat 3 bis { $most } Felder pro Seite, { $size } geht also nicht.
mnk-bad-row = Auf { $size } ist eine Gewinnreihe 3 bis { $most } Felder lang, nicht { $row }.
mnk-other-size = Dieses Brett hat nicht die Größe { $size }.
uneven-marks = Auf diesem Brett stehen { $crosses } X und { $noughts } O. Das kann nicht sein: X fängt an, danach geht es abwechselnd.
two-winners = Auf diesem Brett haben beide Seiten eine Gewinnreihe.
played-on-after-win = Auf diesem Brett wurde nach einer Gewinnreihe weitergespielt.
mnk-no-such-number = Ein Feld { $cell } gibt es nicht: Die Felder heißen 1 bis 9 oder a1 bis c3.
no-such-cell = Ein Feld { $cell } gibt es nicht: Die Felder heißen { $first } bis { $last }.
mnk-cell-taken = Auf Feld { $cell } steht schon ein { $mark }.
mnk-mark-missing = Auf deinem Brett fehlt das { $mark } auf { $cell }.
mnk-place = { $cell ->
    [1] 1 (oben links)
    [2] 2 (oben Mitte)
    [3] 3 (oben rechts)
    [4] 4 (Mitte links)
    [5] 5 (Mitte)
    [6] 6 (Mitte rechts)
    [7] 7 (unten links)
    [8] 8 (unten Mitte)
   *[9] 9 (unten rechts)
  }
mnk-variant = Es gewinnt, wer { $row } in einer Reihe hat; a1 ist oben links.
mnk-prompt-numbers = Antworte mit einem freien Feld: { $cells }.
mnk-prompt = Antworte mit einem freien Feld, zum Beispiel { $example }.
mnk-goal = Wer zuerst { $row } Zeichen in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal. X und O besetzen abwechselnd ein freies Feld.
mnk-primer-numbers = Die Felder sind so nummeriert:
mnk-primer = Nenn ein Feld mit dem Buchstaben seiner Spalte und der Nummer seiner Zeile.
winning-row = Damit ist die Reihe { $cells } komplett.
board-full = Das Brett ist voll.

## Connect four

four-no-such-column = Eine Spalte { $column } gibt es nicht: Die Spalten heißen 1 bis 7.
four-column-full = Spalte { $column } ist voll.
four-floats = Auf diesem Brett hängt ein Stein in der Luft.
four-has-letters = Bei „Vier gewinnt“ stehen Zahlen über den Spalten.
four-move = Spalte { $column }
four-prompt = Antworte mit einer Spalte: { $columns }.
four-goal = Wer zuerst vier Steine in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal. Ein Stein fällt in seiner Spalte ganz nach unten.
four-primer = Nenn die Nummer einer Spalte, und dein Stein fällt dort nach unten.
four-in-a-line = Das sind vier in einer Reihe.

## Nim

nim-bad-piles = Nim hat 1 bis { $piles } Haufen mit je 1 bis { $objects } Hölzchen.
nim-bars-disagree = Bei einem deiner Haufen passen die Striche nicht zur Zahl.
nim-unreadable = { $text } verstehe ich nicht als Zug. Ein Beispiel: Mit B2 nimmst du 2 von Haufen B.
nim-no-such-pile = Einen Haufen { $pile } gibt es nicht.
nim-pile-empty = Haufen { $pile } ist leer.
nim-takes-nothing = Du musst mindestens ein Hölzchen nehmen.
nim-too-few = Haufen { $pile } hat nur noch { $count } Hölzchen.
nim-move = { $token } ({ $objects } von Haufen { $pile })
nim-prompt = Antworte mit einem Haufen und der Anzahl, die du nimmst, zum Beispiel { $example }.
nim-last-loses = Wer das letzte Hölzchen nimmt, verliert.
nim-last-wins = Wer das letzte Hölzchen nimmt, gewinnt.
nim-primer = Pro Zug nimmst du ein oder mehrere Hölzchen von einem Haufen: Mit B2 nimmst du 2 von Haufen B.

## Dots and boxes

dots-bad-size = Käsekästchen hat 3 bis { $most } Punkte pro Seite, { $size } geht also nicht.
dots-box-unowned = In einem geschlossenen Kästchen auf diesem Brett steht weder A noch B.
dots-box-open = Ein Kästchen auf diesem Brett gehört schon jemandem, hat aber keine vier Seiten.
dots-misaligned = Die senkrechten Linien auf deinem Brett stehen nicht unter den Punkten.
dots-unreadable = { $text } verstehe ich nicht als Linie. Ein Beispiel: 1-2 verbindet die Punkte 1 und 2.
no-such-dot = Einen Punkt { $dot } gibt es nicht: Die Punkte heißen 1 bis { $last }.
dots-not-neighbours = Die Punkte { $one } und { $other } liegen weder direkt nebeneinander noch direkt untereinander.
dots-line-drawn = Die Linie { $line } ist schon gezogen.
dots-prompt = Antworte mit einer Linie, zum Beispiel { $example }.
dots-goal = Wer mehr Kästchen schließt, gewinnt.
dots-take-all = Alle { $boxes } Kästchen nehmen
dots-leave-two = { $boxes } nehmen, zwei lassen
dots-primer = Verbinde zwei benachbarte Punkte. Wer ein Kästchen schließt, bekommt es und ist noch einmal dran. Du kannst alle Linien eines Zuges auf einmal schicken, durch Kommas getrennt.
dots-ending = Nach Kästchen steht es { $most } zu { $least }.

## Chess

chess-impossible = Diese Stellung kann im Schach nicht entstehen.
chess-kings-touch = Diese Stellung kann im Schach nicht entstehen: Die Könige stehen nebeneinander.
chess-unreadable = { $text } verstehe ich nicht als Schachzug. Züge sehen so aus: e4, Nf3 oder O-O.
chess-illegal = { $text } ist hier nicht erlaubt.
chess-in-check = Dein König steht im Schach, und { $text } ändert daran nichts.
chess-exposes-king = Nach { $text } stünde dein König im Schach.
chess-no-capture = Auf { $square } gibt es nichts zu schlagen.
chess-own-piece = Auf { $square } steht eine deiner eigenen Figuren.
chess-cannot-reach = { $piece ->
    [pawn] Keiner deiner Bauern kommt nach { $square }.
    [knight] Dein Springer kommt nicht nach { $square }.
    [bishop] Dein Läufer kommt nicht nach { $square }.
    [rook] Dein Turm kommt nicht nach { $square }.
    [queen] Deine Dame kommt nicht nach { $square }.
   *[king] Dein König kommt nicht nach { $square }.
  }
chess-cannot-castle = So kannst du nicht rochieren: König und Turm dürfen noch nicht gezogen haben, zwischen ihnen darf nichts stehen, und der Weg des Königs darf nicht angegriffen sein.
chess-ambiguous = { $text } kann Verschiedenes heißen: { $moves }.
chess-other-history = Die Züge vor { $text } sind nicht die letzten dieser Partie.
chess-wrong-number = Wir sind bei Zug { $due }, nicht bei Zug { $number }.
chess-record-fails = Die Notation der Partie stimmt bei Zug { $number } nicht. { $why }
chess-record-unreadable = „{ $text }“ in der Notation kann ich nicht lesen, und ich übernehme eine Partie nur ganz.
chess-record-null-move = Die Notation enthält einen Nullzug, den es im Schach nicht gibt.
chess-record-too-long = Die Notation ist mir zu lang. Schick sie ohne Kommentare, oder schick eine FEN.
chess-record-open-comment = Ein Kommentar oder eine Variante in der Notation wird nicht geschlossen, also fehlen vielleicht Züge.
chess-record-lacks-start = Die Notation beginnt nicht bei Zug 1. Schick sie ganz, oder schick eine FEN.
chess-other-variant = Ich spiele nur normales Schach, nicht { $name }.
chess-check = Schach!
chess-prompt = Antworte mit einem Zug, zum Beispiel { $example }.
chess-goal = Wer den gegnerischen König mattsetzt, gewinnt. Remis ist die Partie bei Patt, bei dreifacher Stellungswiederholung, nach fünfzig Zügen ohne Schlagen oder Bauernzug und wenn das Material nicht zum Mattsetzen reicht.
chess-primer = Schreib Züge wie Sf3, Nf3, g1f3 oder O-O. Bei mir und hinter „Move:“ gelten die englischen Buchstaben: N Springer, B Läufer, R Turm, Q Dame, K König, P Bauer.
chess-legend = Im Diagramm hat Weiß die Großbuchstaben.
checkmate = Schachmatt.
stalemate = Patt.
insufficient-material = Keine Seite hat noch genug Material zum Mattsetzen.
fifty-moves = Seit fünfzig Zügen wurde nichts geschlagen und kein Bauer gezogen.
repetition = Dieselbe Stellung ist dreimal vorgekommen.

## Ghost

ghost-other-list = Diese Partie wurde mit der Wortliste { $list } gespielt, und die habe ich nicht.
ghost-unreadable = { $text } ist kein einzelner Buchstabe.
ghost-other-fragment = Bisher steht da „{ $fragment }“, und pro Zug kommt ein Buchstabe dazu.
ghost-only-at-end = In dieser Partie kommt der Buchstabe ans Ende.
ghost-nothing-to-challenge = Noch gibt es nichts anzuzweifeln.
ghost-too-long = So lang ist kein Wort, du kannst also nur noch anzweifeln.
ghost-word-does-not-fit = Ich brauche ein englisches Wort mit mindestens { $least } Buchstaben, das aus { $fragment } werden kann, und { $word } ist keins.
ghost-not-in-list = { $word } steht nicht in meiner Liste englischer Wörter. Nenn ein anderes Wort oder gib auf.
ghost-letter = { $letter } (ergibt { $fragment })
ghost-challenge = CHALLENGE! (anzweifeln)
ghost-word = das Wort { $word }
ghost-no-word = BLUFF! (kein Wort)
ghost-prompt = Antworte mit einem Buchstaben oder mit CHALLENGE!, wenn du glaubst, dass kein englisches Wort passt.
ghost-prompt-either-end = Antworte mit der neuen Buchstabenfolge, etwa S{ $fragment } oder { $fragment }S, oder mit CHALLENGE!, wenn du glaubst, dass kein englisches Wort passt.
ghost-prompt-word = Nenn hinter „Word:“ ein englisches Wort, das aus { $fragment } werden kann, oder gib auf.
ghost-goal = Wer ein englisches Wort mit mindestens { $least } Buchstaben vollendet, verliert. Ein Buchstabe, der zu keinem Wort führt, ist ein Bluff: Wer blufft und auf ein CHALLENGE! hin kein Wort nennen kann, verliert ebenfalls.
ghost-primer = Abwechselnd kommt hinten ein Buchstabe dazu. Es muss ein englisches Wort daraus werden können, aber du darfst keins vollenden.
ghost-primer-either-end = Abwechselnd kommt vorn oder hinten ein Buchstabe dazu. Es muss ein englisches Wort daraus werden können, aber du darfst keins vollenden.
ghost-completed = { $word } ist ein englisches Wort.
ghost-challenge-fails = { $word } passt, der Zweifel war also unberechtigt.
ghost-challenge-holds = Es wurde kein Wort genannt, der Zweifel war also berechtigt.

## Battleship

ships-bad-size = „Schiffe versenken“ spiele ich auf 10x10 oder 5x5, { $size } geht also nicht.
ship-name = { $ship ->
    [Carrier] Flugzeugträger
    [Battleship] Schlachtschiff
    [Cruiser] Kreuzer
    [Submarine] U-Boot
    [Destroyer] Zerstörer
   *[Patrol] Patrouillenboot
  }
ship-with-length = { $ship } { $length }
ship-missing = In deiner Flotte fehlt das Schiff „{ $ship }“. Bitte schick alle Schiffe in einer Mail.
ship-misshapen = Das Schiff „{ $ship }“ belegt { $length } Felder in gerader Linie.
ship-off-board = Dein Schiff „{ $ship }“ passt so nicht aufs Brett.
ships-touch = Deine Schiffe „{ $one }“ und „{ $other }“ berühren sich, und das dürfen sie höchstens an einer Ecke.
ships-too-late = Auf deine Schiffe wurde schon geschossen, sie bleiben also, wo sie sind.
shot-again = Auf { $cell } hast du schon geschossen.
shot-needs-answer = Ich brauche erst die Antwort auf den Schuss auf { $cell }, zum Beispiel „{ $cell }: MISS“.
shot-of-unknown-game = Du antwortest auf einen Schuss, aber ich kenne diese Partie nicht. Schiffe versenken lässt sich nicht übernehmen, weil die Flotten verborgen sind. Antworte auf die letzte Mail unserer Partie, oder beginne eine neue ohne Antwort.
shot-not-asked = In dieser Partie verwalte ich die Flotten, zu { $cell } brauche ich also keine Antwort.
shot-cannot-miss = { $cell } kann kein Fehlschuss sein: Nach den bisherigen Antworten passt die Flotte nur, wenn dort ein Schiff liegt.
shot-cannot-hit = { $cell } kann kein Treffer sein: Nach den bisherigen Antworten passt dort kein Schiff hin, ohne ein anderes zu berühren.
shot-must-sink = Wenn { $cell } ein Treffer ist, ist das Schiff auch versenkt, denn für ein längeres ist kein Platz.
shot-cannot-sink = { $cell } kann kein Schiff der Länge { $length } versenken: Das passt nicht zu den bisherigen Antworten.
ships-theirs = Deine Schüsse
ships-yours = Deine Schiffe
ships-theirs-afloat = Noch zu versenken: { $ships }.
ships-yours-afloat = Von deinen schwimmen noch: { $ships }.
shot-misses = { $cell }: Wasser
shot-hits = { $cell }: Treffer
shot-sinks = { $cell }: { $ship } versenkt
ships-prompt = Antworte mit dem Feld, auf das du schießt, zum Beispiel { $example }.
ships-prompt-answer = Antworte mit dem Ergebnis für { $cell } und deinem eigenen Schuss, zum Beispiel „{ $cell }: MISS“ und „Shot: { $example }“.
ships-goal = Wer zuerst alle gegnerischen Schiffe versenkt, gewinnt. Die Schiffe und ihre Längen: { $lengths }. Sie liegen waagerecht oder senkrecht und berühren sich nicht.
ships-primer = X steht für einen Treffer, O für Wasser. Die Prüfsumme („Commitment“) beweist am Ende, dass die andere Flotte nicht verschoben wurde. Bis zum ersten Schuss auf deine Flotte kannst du eine andere Aufstellung schicken, mit einer Zeile pro Schiff wie „Cruiser: A1 horizontal“.
ships-primer-kept = X steht für einen Treffer, O für Wasser. Du verwaltest deine Flotte selbst, beantworte also jeden meiner Schüsse, bevor du feuerst. Die Prüfsumme („Commitment“) beweist am Ende, dass ich meine Schiffe nicht verschoben habe.
ships-all-sunk = Das war das letzte Schiff.
ships-revealed =
    { $line }
    Die Prüfsumme („Commitment“) ist der SHA-256-Wert dieser Zeile nach „Fleet: “, ohne Zeilenende.

## Sprouts

sprouts-bad-count = Sprouts beginnt mit 1 bis { $most } Punkten.
sprouts-needs-record = Der Zustand der Punkte allein legt die Stellung nicht fest. Bitte schick die bisherigen Züge hinter „Game record:“.
sprouts-status-differs = Dein Spielstand ergibt sich nicht durch eine neue Linie aus dem Stand unten, oder er passt zu mehreren Linien.
sprouts-unreadable = { $text } verstehe ich nicht als Linie. Ein Beispiel: 1-2 verbindet die Punkte 1 und 2.
sprouts-other-dot = Der nächste neue Punkt hat die Nummer { $dot }.
sprouts-dot-spent = An einem Punkt ist Platz für drei Linienenden, und Punkt { $dot } hat schon { $lines }.
sprouts-apart = Die Punkte { $one } und { $other } lassen sich nicht verbinden, ohne eine Linie zu kreuzen.
sprouts-no-such-way = So wie in { $text } kann keine Linie verlaufen. In die Klammern gehören alle anderen lebenden Punkte auf jeder Seite der Linie.
sprouts-ambiguous = Die Linie { $line } lässt sich auf { $count } Arten ziehen. Antworte mit einem Buchstaben.{ $list }
sprouts-way = { $letter }) { $way }
sprouts-alone = { $line }, abseits der anderen Punkte
sprouts-beside = { $line }, mit { $dots } auf einer Seite
sprouts-parting = { $line }, zwischen { $one } und { $other }
sprouts-prompt = Antworte mit zwei Punkten, zum Beispiel { $example }.
sprouts-goal = Verbinde zwei Punkte oder einen mit sich selbst, ohne eine Linie zu kreuzen; auf der Linie entsteht ein neuer Punkt. An einem Punkt ist Platz für drei Linienenden. Wer nicht mehr ziehen kann, verliert.
sprouts-primer = Verbinde zwei Punkte, etwa 1-2, oder einen mit sich selbst, etwa 1-1. Geht das auf mehrere Arten, frage ich nach. Ein Punkt mit drei Linien ist tot.
sprouts-no-line-left = Es lässt sich keine Linie mehr ziehen.

## Games for groups

table-terms = Also { $game }, für { $least } bis { $most } Leute. Ich leite das Spiel, damit alle mitspielen können.
table-begins = Das Spiel beginnt! Bitte antworte auf diese Mail, und sei es nur mit „status“: Solange du mir nie geantwortet hast, schicke ich dir nichts weiter.
table-has-begun = Das Spiel hat begonnen, und alle Mitspielenden haben ihre erste Mail.
table-order-kept = Notiert. Bis die Phase endet, ersetzt eine neue Anweisung diese.
table-only-order = Worte neben einer Anweisung gebe ich nicht weiter. Was die anderen hören sollen, schreibst du unter eine Zeile „Say:“.
table-confirm-order = Meinst du die Anweisung unten? Sie gilt erst, wenn du mit „ja“ antwortest.
table-line = { $line }
table-late-order = Deine Mail antwortet auf eine Phase, die vorbei ist, also habe ich ihr keine Anweisung entnommen. So steht es jetzt; antworte auf diese Mail, um weiterzuspielen.
table-late-words = Deine Mail antwortet auf eine Phase, die vorbei ist. Falls sie ein Geheimnis enthält, habe ich nur weitergegeben, was unter „Say:“ stand. Antworte auf diese Mail, um weiterzuspielen.
table-late-talk = Das hast du für eine frühere Phase geschrieben, und jetzt würden es mehr Leute hören. Darum habe ich es niemandem weitergesagt.
table-talk-cut = Aus einer Mail gebe ich höchstens { $pieces } Nachrichten mit je { $length } Zeichen weiter. Bitte schick den Rest noch einmal.
table-talk-empty = Unter „Say:“ oder „To:“ habe ich nichts zum Weitergeben gefunden.
table-needs-reply = Das könnte jeder in deinem Namen geschickt haben, also habe ich nichts damit gemacht. Bitte schick es als Antwort auf diese Mail.
table-id-renewed = Jemand aus der Runde hat deine Mail auch bekommen und könnte in deinem Namen schreiben. Darum hast du eine neue Kennung, und nur Antworten auf diese und spätere Mails gelten. Schreib nur an mich.
table-will-hear = { $count ->
    [0] Es ist niemand da, der deine Worte hört.
   *[other] Deine Worte gehen an { $names }.
  }
table-says = { $hearers ->
    [one] { $name } sagt, nur zu dir:
   *[all] { $name } sagt:
  }
table-reminder = Die Runde wartet noch auf dich, und die Zeit wird knapp.
table-you-missed = Von dir kam nicht rechtzeitig eine Anweisung, also ging das Spiel ohne sie weiter.
table-you-are-out = Du hast zwei Fristen hintereinander verpasst. Damit bist du aus diesem Spiel, und ich schicke dir nichts mehr dazu.
table-you-have-left = Du hast dieses Spiel verlassen.
table-bot-takes-seat = Ab jetzt spiele ich auf deinem Platz. Mit jeder Antwort holst du ihn dir zurück.
table-cannot-pause = Eine ganze Runde kann nicht auf einen warten, darum hat dieses Spiel keine Pause.
table-restored = Ich wurde aus einer Sicherung wiederhergestellt, und die Uhr beginnt von vorn. Bitte prüfe unten, ob deine Anweisung noch stimmt.
table-is-over = Dieses Spiel ist vorbei. Frag mich jederzeit nach einem neuen.
table-stop-leaves = Du würdest auch jedes Spiel verlassen, das du mit einer Gruppe spielst.
table-ends-by = Diese Phase endet, sobald alle Anweisungen da sind, sonst am { $date } um { $time } UTC.
table-also = Außerdem: „Say:“ über Worten an die anderen, status, Regeln, aufgeben.
table-tap-help = Tippe auf deine Wahl und dann auf „Senden“.
table-say-yes = Du bist zu einer Runde { $game } eingeladen, die ich leite. Antworte mit ja, um mitzumachen.
table-organiser = Sobald genug dabei sind, antworte auf diese Mail mit start. Bis dahin geht auch add bot, remove Pat oder cancel. Eine Antwort auf diese Mail gilt als deine, gib also nur die Zeile weiter.
table-wait-for-start = Ich schreibe dir, sobald das Spiel gestartet wird. Bis dahin kannst du mit „Name: Pat“ deinen Namen wählen oder mit aufgeben aussteigen.
table-removed = Du wurdest von der Liste für { $game } genommen.
table-called-off = Die Runde { $game } ist abgesagt.
table-games = Für drei oder mehr leite ich { $games }.
no-order-wanted = Diese Anweisung ist von dir gerade nicht gefragt, also habe ich nichts damit gemacht.
nobody-called = Ich finde im Spiel niemanden namens „{ $name }“. Zur Wahl stehen { $names }.
words-too-long = Das sind { $length } Zeichen, und ich kann { $most } annehmen. Bitte kürze es.
words-missing = Hinter „{ $label }“ habe ich keine Wörter gefunden.
talk-is-public = In diesem Spiel gibt es keine privaten Nachrichten, also habe ich nichts weitergegeben. Schreib „Say:“ über das, was alle lesen dürfen.
talk-needs-label = Ich habe nichts weitergegeben, falls es geheim ist. Schreib „Say:“ über das, was alle lesen dürfen.
too-few-left = Es sind zu wenige übrig, also endet das Spiel hier.
winners-are = { $count ->
    [one] { $names } gewinnt!
   *[other] { $names } teilen sich den Sieg!
  }
waiting-for-writer = { $name } hat den Stift. Ich melde mich, sobald du dran bist.
mafia-title = Mafia
mafia-rules = Die Mafia ({ $mafia } von euch) kennt sich und tötet jede Nacht jemanden. Tagsüber reden alle und stimmen ab; wer die Stimmen von mehr als der Hälfte der Lebenden bekommt, scheidet aus. Die Stadt gewinnt, wenn keine Mafia mehr übrig ist, und die Mafia, sobald sie so zahlreich ist wie der Rest.
mafia-rules-of-helpers = Die Stadt hat zwei heimliche Helfer. Jede Nacht schützt der Arzt (Doctor) jemanden, und der Polizist (Cop) erfährt, ob jemand zur Mafia gehört.
mafia-night-falls = Nacht { $number } bricht herein. Ein Fenster nach dem anderen wird dunkel.
mafia-day-breaks = Tag { $number } bricht an, und die Glocke ruft die Stadt auf den Platz.
mafia-winner = { $side ->
    [Mafia] Niemand kann ihr mehr die Stirn bieten. Die Mafia gewinnt!
   *[Town] Die Mafia ist besiegt, und die Stadt schläft wieder ruhig. Die Stadt gewinnt!
  }
mafia-found-dead = { $variety ->
    [0] Man zählt durch, und zählt noch einmal. Eine Tür ist zu geblieben: { $name } ist tot.
    [1] Der Bäcker sieht den Hut im Brunnen als Erster. { $name } hat die Nacht nicht überlebt.
    [2] In einem Fenster brennt noch Licht, und der Tee daneben ist kalt. { $name } ist tot.
   *[3] Um drei bellten die Hunde, und niemand wagte nachzusehen. { $name } kommt nicht mehr auf den Platz.
  }
mafia-quiet-night = Eine Tür nach der anderen geht auf, bis zur allerletzten. In dieser Nacht ist niemand gestorben.
mafia-eliminated = { $variety ->
    [0] Die Hände gehen hoch, und der Platz verstummt. Die Stadt hat { $name } gewählt.
   *[1] Kein Bitten hilft. Bei Sonnenuntergang schließt sich das Tor hinter { $name }.
  }
mafia-no-majority = Die Stadt streitet bis zum Abend, und kein Name hat die Mehrheit. Alle gehen heim und verriegeln die Tür.
mafia-was = { $role ->
    [Mafia] Im Mantel steckt ein schwarzer Handschuh: { $name } gehörte zur Mafia!
    [Doctor] Im Mantel steckt ein Stethoskop: { $name } war der Arzt.
    [Cop] Im Mantel steckt eine Dienstmarke: { $name } war der Polizist.
   *[Villager] Im Mantel steckt nur ein Hausschlüssel: { $name } war unschuldig.
  }
mafia-left-town = { $name } hat die Stadt verlassen und einen Mantel zurückgelassen.
mafia-votes-for = Gegen { $name } ({ $count }): { $voters }
mafia-votes-for-nobody = Gegen niemanden ({ $count }): { $voters }
mafia-you-are = { $role ->
    [Mafia] Du gehörst zur Mafia. Schau unschuldig.
    [Doctor] Du bist der Arzt, auf der Seite der Stadt. Nur du weißt es.
    [Cop] Du bist der Polizist, auf der Seite der Stadt. Nur du weißt es.
   *[Villager] Du gehörst zur Stadt. Deine Waffen sind dein Verstand und deine Stimme.
  }
mafia-you-are-dead = Du bist ausgeschieden. Du kannst bis zum Ende zusehen und gewinnst mit deiner Seite.
mafia-ask = { $deed ->
    [kill] Wer stirbt heute Nacht? Antworte mit „Kill: NAME“. Was du heute Nacht sonst schreibst, geht nur an die übrige Mafia.
    [protect] Wen schützt du heute Nacht? Antworte mit „Protect: NAME“. Du darfst dich selbst wählen, aber niemanden zweimal hintereinander.
    [investigate] Wen überprüfst du heute Nacht? Antworte mit „Investigate: NAME“, und du erfährst es im Morgengrauen.
   *[vote] Wen soll die Stadt hinauswerfen? Antworte mit „VOTE: NAME“ oder „VOTE: nobody“. Um mit der Stadt zu reden, schreib einfach; neben einer Stimme setze „Say:“ über deine Worte.
  }
mafia-votes-needed = Nötig sind { $count } Stimmen.
mafia-sleep = Heute Nacht musst du nur schlafen.
mafia-your-order = { $deed ->
    [kill] Du willst { $name } töten.
    [protect] Du schützt heute Nacht { $name }.
    [investigate] Du überprüfst heute Nacht { $name }.
   *[vote] Du stimmst dafür, { $name } hinauszuwerfen.
  }
mafia-you-spare = Du stimmst dafür, niemanden hinauszuwerfen.
mafia-nobody = niemand
mafia-masks-off = Die Masken fallen:
mafia-night-was = Nacht { $number }: { $deeds }.
mafia-deed-was = { $deed ->
    [kill] die Mafia griff { $name } an
    [protect] der Arzt schützte { $name }
   *[investigate] der Polizist überprüfte { $name }
  }
mafia-nothing-happened = niemand rührte sich
mafia-name-needed = Heute Nacht musst du jemanden nennen.
mafia-not-twice = Du hast { $name } schon letzte Nacht geschützt. Wähle jemand anderen.
mafia-not-yourself = Wähle jemand anderen als dich selbst.
mafia-other-order = Diese Anweisung kannst du jetzt nicht geben. Ich habe niemandem davon erzählt.
mafia-night-order-by-day = Das klingt nach deiner Anweisung für die Nacht, also habe ich es niemandem erzählt. Schick sie, wenn es Nacht wird, oder setze „Say:“ darüber, wenn die Stadt es hören soll.
mafia-dead-are-silent = Tote reden nicht: Niemand hört dich.
mafia-town-sleeps = Die Stadt schläft, und niemand hört dich. Ab dem Morgengrauen kannst du wieder reden.
fictionary-title = Lexikonspiel
fictionary-rules = Ich nenne ein seltenes englisches Wort, und alle erfinden eine Definition, am besten auf Englisch. Ich mische sie mit der echten, und alle stimmen ab. Die echte zu finden bringt 2 Punkte, und jede Stimme für deine Fälschung bringt dir 1. Die Wörter stammen aus WordNet von der Princeton University.
fictionary-round = Runde { $number } von { $rounds }. Das Lexikon klappt auf einer staubigen Seite auf.
fictionary-ballot = Die Definitionen der Runde { $number } sind da. Nur eine ist nicht gelogen.
fictionary-ask-definition = Erfinde eine Bedeutung, die die anderen glauben, ohne nachzuschlagen. Antworte mit „Definition: DEIN TEXT“.
fictionary-ask-vote = Welche ist die echte? Antworte mit „VOTE: BUCHSTABE“.
fictionary-your-definition = Deine Definition lautet „{ $text }“
fictionary-your-vote = Du stimmst für { $letter }.
fictionary-reveal = Was also bedeutet „{ $word }“? Zuerst die Lügen.
fictionary-fake = { $count ->
    [0] Das hat { $author } erfunden, und niemand fiel darauf herein.
   *[other] Das hat { $author } erfunden und damit { $voters } hereingelegt! (+{ $count })
  }
fictionary-truth = { $count ->
    [0] So steht es im Lexikon, und niemand von euch hat es geglaubt.
   *[other] So steht es im Lexikon. Gut erkannt, { $voters }! (+2)
  }
fictionary-not-your-own = Das ist deine eigene. Stimme für eine andere.
fictionary-no-such-letter = Stimme für einen Buchstaben von A bis { $last }.
fictionary-no-vote-yet = Es gibt noch nichts abzustimmen.
fictionary-too-late = Für dieses Wort nehme ich keine Definitionen mehr an.
corpse-title = Cadavre exquis
corpse-rules = Ihr schreibt reihum einen gemeinsamen Text. Jeder sieht nur die letzten vier Wörter, bis ich am Ende das Ganze auffalte.
corpse-your-turn = Das gefaltete Blatt kommt zu dir, in Runde { $round } von { $rounds }.
corpse-ask-first = Das Blatt ist leer. Beginne mit „Text: DEINE WORTE“, in bis zu { $most } Zeichen, und hör mitten im Satz auf.
corpse-ask = Schreib von dort weiter mit „Text: DEINE WORTE“, in bis zu { $most } Zeichen. Am besten hörst du mitten im Satz auf.
corpse-your-text = Dein Teil lautet „{ $text }“
corpse-unfolded = Falte um Falte öffnet sich das Blatt:
corpse-written-by = Der Reihe nach geschrieben von { $names }.
diplomacy-title = Diplomacy
diplomacy-rules = Sieben Mächte kämpfen um Europa, und wer nach einem Herbst { $centres } Versorgungszentren besitzt, gewinnt. Alle befehlen geheim, und alle Befehle werden zugleich ausgeführt. Eine Einheit zieht in eine Nachbarprovinz, hält oder unterstützt eine andere dort, wohin sie selbst ziehen könnte. Jede Unterstützung erhöht deren Stärke um eins; die stärkste bekommt die Provinz, und bei Gleichstand ändert sich nichts. Ein Zentrum gehört dir, wenn deine Einheit nach dem Herbst darin steht, und jeden Winter bekommst du so viele Einheiten, wie du Zentren hast.
diplomacy-rules-of-orders = Schreib einen Befehl pro Zeile: „Paris nach Burgund“ oder „A PAR - BUR“, „Marseille unterstützt Paris nach Burgund“, „Brest hält“, „F ENG C A LON - BEL“ für einen Konvoi. Ein neuer Befehl ersetzt den alten dieser Einheit. Die Phase endet, wenn alle jede Einheit befehligt haben, außer du schreibst „warte“ und später „bereit“. Verpasst du eine Frist, ergänze ich deine Befehle.
diplomacy-rules-of-talk = Worte unter einer Zeile „To: Deutschland“ gehen nur an diese Macht, Worte unter „Say:“ an alle. Kein Versprechen bindet.
diplomacy-rules-of-ending = „Remis“ ist eine geheime Stimme. Haben alle Personen sie abgegeben, teilen sich die Überlebenden das Remis, ebenso nach { $years } Jahren, in denen kein Zentrum den Besitzer wechselt. Nach dem Herbst { $last } gewinnen die meisten Zentren.
diplomacy-trademark = Diplomacy ist eine Marke von Hasbro, mit dem dieser Bot nicht verbunden ist.
diplomacy-power = { $power ->
    [Austria] Österreich
    [England] England
    [France] Frankreich
    [Germany] Deutschland
    [Italy] Italien
    [Russia] Russland
   *[Turkey] Türkei
  }
diplomacy-phase = { $season ->
    [spring] Frühjahr
    [fall] Herbst
   *[winter] Winter
  } { $year }, { $kind ->
    [moves] Züge
    [retreats] Rückzüge
   *[builds] Auf- und Abbau
  }
diplomacy-power-taken = Jemand hat vor dir um { $power } gebeten, darum wurde deine Macht ausgelost.
diplomacy-power-unclear = Deine Zeile „Power:“ nannte keine der sieben Mächte, darum wurde deine ausgelost.
diplomacy-press-unclear = Die Zeile „Press:“ sagte weder „none“ noch „full“, darum darf in diesem Spiel geredet werden.
diplomacy-until-unclear = Die Zeile „Until:“ nannte kein Jahr von { $first } bis { $last }, darum lasse ich sie weg.
diplomacy-no-press = In diesem Spiel wird nicht geredet: Ich gebe nichts weiter und verrate erst am Ende, wer welche Macht spielt.
diplomacy-bot-is-silent = { $power } spiele ich, und ich verhandle nicht.
diplomacy-no-such-power = „{ $name }“ ist keine Macht, darum habe ich nichts weitergegeben. Schreib „To:“ und eine von { $powers } in eine Zeile, und deine Worte darunter.
diplomacy-players = Am Tisch: { $players }
diplomacy-played-by-bot = { $power } (Bot)
diplomacy-played-by = { $power } ({ $name })
diplomacy-results = Die Ergebnisse ({ $phase }):
diplomacy-gains = { $power } gewinnt { $centres }.
diplomacy-filled-in = Die Zeit war um, darum habe ich für dich befohlen: { $orders }.
diplomacy-eliminated = Deine Macht hat kein Zentrum und keine Einheit mehr. Ich schreibe, wenn das Spiel vorbei ist.
diplomacy-victory = { $power } gewinnt mit { $centres } Zentren!
diplomacy-last-year = { $count ->
    [one] Das letzte Jahr ist vorbei. { $powers } hat die meisten Zentren und gewinnt!
   *[other] Das letzte Jahr ist vorbei. { $powers } haben die meisten Zentren und teilen sich das Remis.
  }
diplomacy-stalemate = Seit { $years } Jahren hat kein Zentrum den Besitzer gewechselt, darum teilen sich { $powers } das Remis.
diplomacy-agreed = Alle haben für den Frieden gestimmt, darum teilen sich { $powers } das Remis.
diplomacy-ask-moves = Antworte mit einem Befehl für jede deiner Einheiten, etwa „{ $example }“. „Optionen“ zeigt alles, was sie tun können.
diplomacy-ask-retreats = Jede vertriebene Einheit muss sich zurückziehen (R) oder auflösen (D). Wähle aus { $orders }.
diplomacy-ask-builds = { $count ->
    [one] Du darfst eine Einheit bauen.
   *[other] Du darfst { $count } Einheiten bauen.
  } Wähle aus { $orders }. WAIVE verzichtet auf einen Aufbau.
diplomacy-ask-disbands = { $count ->
    [one] Du musst eine Einheit auflösen.
   *[other] Du musst { $count } Einheiten auflösen.
  } Schreib „entferne“ und die Provinz.
diplomacy-missing = { $count ->
    [one] Ein Befehl fehlt noch.
   *[other] { $count } Befehle fehlen noch.
  }
diplomacy-nothing-due = In dieser Phase hast du nichts zu befehlen.
diplomacy-write-orders = Befehle schreiben
diplomacy-legal-orders = Mögliche Befehle
diplomacy-unordered = Ich warte noch auf einen Befehl für { $units }, auch wenn er Halten lautet.
diplomacy-complete = Deine Befehle sind vollständig.
diplomacy-unmatched = Vorsicht: „{ $order }“ hilft nichts, denn diese deine Einheit hat einen anderen Befehl.
diplomacy-waiting = Die Phase bleibt offen, bis du „bereit“ schreibst oder die Frist abläuft.
diplomacy-vote-stands = Deine geheime Stimme für ein Remis gilt, bis du „kein Remis“ schreibst. Sie beendet das Spiel, sobald alle Personen so stimmen, außer ein Bot hat mehr Zentren als jede von euch.
diplomacy-vote-withdrawn = Du stimmst nicht für ein Remis.
diplomacy-failure = { $order } — FAILS: { $why ->
    [bounced] von einer anderen Einheit abgeprallt
    [repelled] die Einheit dort hielt stand
    [own] dort steht eine Einheit derselben Macht
    [convoy] kein Konvoi trug die Armee
    [cut] die Unterstützung wurde abgeschnitten
    [unmatched] diese Einheit tat etwas anderes
   *[beaten] von einem stärkeren Angriff geschlagen
  }
diplomacy-fate = { $result } ({ $fate ->
    [dislodged] vertrieben
   *[destroyed] vernichtet
  })
diplomacy-unused = „{ $text }“ konnte ich nicht verwenden: { $why }
diplomacy-more-unused = Weitere Befehle, die ich nicht verwenden konnte: { $count }.
diplomacy-not-orders = In { $lines } lese ich keinen Befehl, und ich habe es niemandem weitergegeben.
diplomacy-unknown-province = Keine Provinz heißt „{ $name }“.
diplomacy-ambiguous-province = „{ $name }“ passt auf { $fits }.
diplomacy-unknown-form = Nenne eine Einheit und was sie tut, wie in „A PAR - BUR“ oder „A PAR H“. Ist es für andere gedacht, schreib es unter „To:“ oder „Say:“.
diplomacy-unsure = Es fragt, verneint oder stellt eine Bedingung. Ist es für andere gedacht, schreib es unter „To:“ oder „Say:“.
diplomacy-too-long = Die Mail ist zu lang, darum habe ich hier aufgehört zu lesen.
diplomacy-other-phase = { $kind ->
    [moves] In dieser Phase gibt es nur Züge, Halten, Unterstützungen und Konvois.
    [retreats] In dieser Phase gibt es nur Rückzüge und Auflösungen.
   *[builds] In dieser Phase gibt es nur Auf- und Abbau.
  }
diplomacy-no-unit = In { $province } steht keine Einheit.
diplomacy-foreign-unit = { $unit } gehört einer anderen Macht ({ $owner }).
diplomacy-other-kind = Dort steht { $unit }. A ist eine Armee, F eine Flotte.
diplomacy-already-there = { $unit } steht schon dort.
diplomacy-army-at-sea = { $province } ist ein Meer, das keine Armee betreten kann.
diplomacy-fleet-inland = { $province } hat keine Küste für eine Flotte.
diplomacy-out-of-reach = { $unit } erreicht { $province } nicht in einem Zug.
diplomacy-which-coast = { $province } hat zwei Küsten. Schreib eine von { $coasts }.
diplomacy-no-such-coast = { $province } hat keine solche Küste.
diplomacy-support-out-of-reach = { $unit } könnte nicht nach { $province } ziehen und kann darum dort nicht unterstützen.
diplomacy-supports-itself = Eine Einheit kann sich nicht selbst unterstützen.
diplomacy-cannot-convoy = Nur eine Flotte auf See bildet einen Konvoi, und sie trägt nur eine Armee.
diplomacy-no-route = Keine Kette von Flotten führt von { $from } nach { $to }.
diplomacy-off-route = Kein Konvoi von { $from } nach { $to } braucht { $unit }.
diplomacy-not-dislodged = { $unit } ist nicht vertrieben.
diplomacy-retreat-closed = { $province } ist besetzt, war umkämpft, oder der Angreifer kam von dort.
diplomacy-no-builds = Du darfst in diesem Winter nichts bauen.
diplomacy-no-disbands = Du hast keine Einheit zu viel.
diplomacy-not-home = { $province } ist keines deiner Heimatzentren.
diplomacy-home-lost = { $province } gehört jetzt einer anderen Macht.
diplomacy-home-occupied = In { $province } steht schon eine Einheit.
diplomacy-which-kind = Sag, ob { $province } eine Armee oder eine Flotte bekommt.
diplomacy-too-many = Das ist mehr, als diese Phase von dir annimmt ({ $due }).
story-title = Ein-Wort-Geschichte
story-rules = Ihr erzählt gemeinsam eine Geschichte, reihum mit je einem Wort. Nach einem fertigen Satz darf der Nächste sie beenden. Bei { $most } Wörtern endet sie von selbst.
story-your-turn = Das nächste Wort gehört dir.
story-ask = Antworte mit „My word: WORT“, Satzzeichen direkt daran.
story-may-end = Oder beende die Geschichte mit „My word: THE END“.
story-your-word = Dein Wort ist „{ $word }“
story-you-end = Du beendest die Geschichte.
story-is-told = Die Geschichte ist erzählt, in { $count } Wörtern, die niemand so geplant hat.
story-one-word-only = Bitte nur ein Wort.
story-in-mid-sentence = Die Geschichte kann nicht mitten im Satz enden. Ein Wort mit Punkt beendet den Satz.
nomic-title = Nomic
nomic-clerk = In Nomic ist jeder Zug eine Regeländerung. Ich führe Protokoll: Ich nummeriere, zähle und verwalte Regeln und Punkte, stets nach den Anfangsregeln. Was ihr beschließt, lege ich nicht aus; ihr wendet es selbst an, mit Anträgen auf Punkte.
nomic-rule = { $number ->
    [101] Die geltenden Regeln binden alle.
    [102] Zu Beginn sind die 100er unveränderlich und die 200er veränderlich.
    [103] Regeln ändern heißt: eine erlassen, umformulieren oder aufheben.
    [104] Über jeden ordentlichen Antrag wird abgestimmt.
    [105] Wer mitspielt, darf abstimmen.
    [106] Ein Antrag liegt vor der Abstimmung schriftlich vor.
    [107] Nichts gilt, bevor seine Abstimmung beendet ist.
    [108] Anträge werden ab 301 durchnummeriert.
    [109] Eine unveränderliche Regel wird nur einstimmig veränderlich.
    [201] Es geht reihum, in der Folge des Beitritts.
    [202] Ein Zug ist ein Antrag mit seiner Abstimmung.
    [203] Mehr als die Hälfte der Spielenden nimmt einen Antrag an.
    [204] Was angenommen ist, gilt sofort.
    [205] Alle beginnen ohne Punkte.
    [206] Ein angenommener Antrag bringt seinem Urheber 1 Punkt.
    [207] Wer zuerst 10 Punkte hat, gewinnt.
    [208] Widersprechen sich zwei veränderliche Regeln, gilt die kleinere Nummer.
   *[209] Keine Änderung darf die Regeln widersprüchlich machen.
  }
nomic-immutable-rules = Die unveränderlichen Regeln:
nomic-mutable-rules = Die veränderlichen Regeln:
nomic-numbered = { $number }. { $text }
nomic-floor = { $name } hat das Wort, für Antrag { $number }.
nomic-your-floor = Du hast das Wort, für Antrag { $number }.
nomic-moves = Ruhe im Saal! Abgestimmt wird über Antrag { $number } von { $name }.
nomic-ask-proposal = Antworte mit „Enact: TEXT“ (erlassen), „Amend 203: TEXT“ (ändern), „Repeal 203“ (aufheben), „Transmute 105“ (umwandeln) oder „Points: NAME +2, NAME -1“.
nomic-ask-vote = Antworte mit „VOTE on { $number }: YES“, oder mit NO oder ABSTAIN (Enthaltung).
nomic-votes-needed = Zur Annahme sind { $count } Stimmen nötig.
nomic-as-it-stands = Regel { $number } lautet bisher: { $text }
nomic-voters = { $vote ->
    [YES] Dafür: { $names }
    [NO] Dagegen: { $names }
   *[ABSTAIN] Enthalten: { $names }
  }
nomic-your-proposal = Dein Antrag lautet: { $text }
nomic-your-vote = Du stimmst mit { $vote }.
nomic-no-such-rule = Keine Regel hat diese Nummer. „Regeln“ zeigt sie alle.
nomic-immutable = Regel { $number } ist unveränderlich. Zuerst muss „Transmute { $number }“ angenommen werden.
nomic-too-many-rules = Ich kann { $most } Regeln verwalten. Hebt zuerst eine auf.
nomic-points-unclear = Schreib Punkte als „Points: NAME +2, NAME -1“, mit höchstens 1000 pro Person.
