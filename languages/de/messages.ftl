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
   *[master] Meister
  }
the-bot = ich
some-friend = Dein Gegenüber
against-people = gegen Menschen

## Starting

game-on = Los geht’s!
rematch-on = Auf zur Revanche!
taken-over = Ich spiele von deinem Brett aus weiter.
retrying = Hier ist die Stellung, bevor es schiefging. Diese Partie wird nicht gewertet.
old-game-abandoned = Unsere bisherige Partie in diesem Mailverlauf ({ $game }) ist damit abgebrochen.
not-your-move-yet = Deine Seite fängt nicht an, darum habe ich deinen Zug nicht ausgeführt.
level-for-rating = Einer Wertung von { $rating } kommt meine Stufe „{ $level }“ am nächsten.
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
variant-name = { $game } { $details }
no-such-game = Ein Spiel namens „{ $name }“ gibt es nicht. Zur Wahl stehen: { $games }.

## The moves, and how the game stands

you-played = Du hast { $turn } gespielt.
i-played = Ich habe { $turn } gespielt.
they-played = { $opponent } hat { $turn } gespielt.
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
ask-rematch = Revanche?
also-with-bot = Außerdem: Tipp, Brett, aufgeben, Hilfe. Stufe: { $level }.
also-with-person = Außerdem: Brett, Remis, rückgängig, aufgeben, Hilfe.
also-with-secrets = Außerdem: Brett, Remis, aufgeben, Hilfe.
after-game = Antworte mit „Revanche“ oder „neues Spiel“. Außerdem: Analyse, Statistik, Hilfe.
picture-of-game = Ein Bild der Stellung
tap-help = Tippe auf deinen Zug und dann auf „Senden“.
button = { $command ->
    [hint] Tipp
    [undo] Rückgängig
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

confirm-resign = Möchtest du diese Partie aufgeben? Dann antworte mit „ja“.
confirm-undo = Möchtest du deinen letzten Zug zurücknehmen? Dann antworte mit „ja“.
confirm-rematch = Möchtest du diese Partie abbrechen und neu anfangen? Dann antworte mit „ja“.
confirm-stop = Möchtest du keine Mails mehr von mir bekommen? Dann antworte mit „ja“.
confirm-forget = Soll ich deine Partien, deine Wertungen und alles andere löschen, was ich über dich gespeichert habe? Das lässt sich nicht rückgängig machen. Wenn du das möchtest, antworte auf genau diese Mail mit „ja“.
resign-or-stop = Meinst du diese Partie oder alle Mails? Antworte mit „aufgeben“, um die Partie zu beenden, oder mit „stop“, um nichts mehr von mir zu hören.
nothing-changed = Alles klar, es bleibt, wie es ist.
here-is-the-board = So steht die Partie gerade.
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
undone = Ich habe deinen letzten Zug und meine Antwort darauf zurückgenommen.
nothing-to-undo = In dieser Partie hast du keinen Zug, den du zurücknehmen könntest.
no-undo = In diesem Spiel lassen sich Züge nicht zurücknehmen.
arranged = Ich habe mir deine Aufstellung notiert.
draw-accepted = Ich nehme dein Remisangebot an.
draw-declined = Danke für das Remisangebot, aber ich spiele lieber weiter.
no-draw-offers = Dieses Spiel spiele ich immer zu Ende, auf ein Remis kann ich mich also nicht einlassen.
level-is = Ich spiele auf der Stufe „{ $level }“. Zum Ändern schreib „leicht“, „mittel“ oder „schwer“.
level-set = Ab jetzt spiele ich diese Partie auf der Stufe „{ $level }“.
no-such-level = Diese Stufe gibt es hier nicht.
master-failed = Das Programm für die Stufe „Meister“ ist ausgefallen, darum habe ich diesen Zug selbst gemacht. Die Partie wird nicht gewertet.
language-set = Ich schreibe dir ab jetzt auf Deutsch.
name-set = In den Ranglisten heißt du jetzt { $name }.
bad-name = Ein Name hat höchstens { $most } Zeichen, und zwar nur Buchstaben, Ziffern, Leerzeichen und Bindestriche.
paused = Deine Fristen verlängern sich um { $days ->
    [one] einen Tag
   *[other] { $days } Tage
  }.
pause-used-up = Deine { $most } Pausentage für dieses Jahr sind aufgebraucht.
muted = In dieser Partie leite ich dir keine Bemerkungen deines Gegenübers mehr weiter. Mit „unmute“ bekommst du sie wieder.
unmuted = Ich leite dir die Bemerkungen deines Gegenübers wieder weiter.
no-record = Eine PGN-Datei gibt es nur beim Schach.
record-attached = Die bisherige Partie findest du als PGN-Datei im Anhang.
cannot-do-that = Vorgaben, Bedenkzeiten und Rätsel gibt es bei mir nicht, diesen Teil habe ich also übergangen.
plan-kept = Notiert: { $line }
plan-refused = „{ $line }“ habe ich verworfen. { $why }
plan-unread = „{ $line }“ habe ich verworfen, weil ich darin nicht den nächsten Zug der Gegenseite und deine Antwort erkenne.
stopped = Verstanden: Du bekommst keine Mails mehr von mir, es sei denn, du forderst mich wieder heraus.
forgotten = Ich habe gelöscht, was ich über dich gespeichert hatte.
hello = Hallo! Ich spiele Brettspiele per Mail. Schreib zum Start „Lass uns Tic-Tac-Toe spielen“. Wenn du magst, nenn dazu deine Seite, deinen ersten Zug und die Stufe: leicht, mittel oder schwer.
how-to-move = Um zu ziehen, antworte einfach mit deinem Zug, allein oder in einem kurzen Satz.
going-quiet = Das waren jetzt viele Mails ohne Zug, darum bin ich erst einmal still: einen Tag lang oder bis du in einer deiner Partien ziehst.
commands =
    Du kannst auch schreiben:
    Brett oder Regeln: die Stellung sehen oder nachlesen, wie man gewinnt
    Tipp: einen Vorschlag bekommen
    rückgängig: deinen letzten Zug zurücknehmen
    aufgeben: die Partie verloren geben
    Remis: ein Unentschieden anbieten
    leicht, mittel oder schwer: meine Stufe ändern
    Revanche oder neues Spiel: neu anfangen
    Analyse: sehen, wo eine beendete Partie gekippt ist
    Partien, Statistik oder Rangliste: deine offenen Partien, deine Bilanz oder die Bestenliste sehen
    Name Kim: deinen Namen für die Ranglisten wählen
    Pause: deine Fristen verlängern
    language en: eine andere Sprache wählen (de, en, es, fr, pt)
    stop: keine Mails mehr von mir bekommen
    vergiss mich: deine Daten löschen lassen
games-heading = Diese Spiele stehen zur Wahl, auch unter ihren deutschen Namen (Vier gewinnt, Käsekästchen, Schach, Schiffe versenken):
games-footer = Wenn du gegen jemand anderen spielen möchtest, schick der Person deine Herausforderung und setz mich in Cc.
start-button = { $game }
start-mail = Lass uns { $game } spielen!

## After a game

lost-with = { $kept ->
    [win] Mit { $played } hast du die Partie verloren; mit { $better } hättest du gewonnen.
    [draw] Mit { $played } hast du die Partie verloren; mit { $better } hättest du ein Remis erreicht.
   *[unknown] Mit { $played } ging es schief; besser war { $better }.
  }
offer-retry = Antworte mit „neuer Versuch“, um ab der Stellung vor diesem Zug weiterzuspielen.
offer-easier = Für eine Partie auf der Stufe „{ $name }“ antworte mit „Revanche { $level ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
  }“.
no-retry = Wiederholen kann ich nur eine Partie, die du gegen mich verloren hast und in der nichts verdeckt war.
no-review-yet = Das geht erst, wenn diese Partie zu Ende ist.
no-review = Für Spiele, in denen etwas verdeckt ist, gibt es keine Analyse.
review-heading = Bei diesen Zügen ist die Partie gekippt.
review-clean = Ich finde keinen Zug, bei dem diese Partie gekippt wäre.
review-line = { $kept ->
    [win] - Zug { $number }, { $side }: { $played } vergab den Sieg; { $better } hätte gewonnen.
    [draw] - Zug { $number }, { $side }: { $played } führte zur Niederlage; { $better } hätte das Remis gehalten.
   *[unknown] - Zug { $number }, { $side }: { $played } war ein Fehler; besser war { $better }.
  }
review-note = Besser war { $better }.

## Lists

no-open-games = Du hast keine offenen Partien.
open-games = Das sind deine offenen Partien.
game-line = - { $id }: { $game } (Gegenseite: { $opponent }; bisherige Züge: { $moves })
no-stats = Du hast noch keine Partie beendet.
stats-heading = Das ist deine Bilanz.
tally-line = - { $game }, { $opponents }: { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
rating-line = - Deine Wertung bei { $game }: { $rating }.
ranking-heading = Das sind die Besten bei { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Bisher hat niemand mit einer Wertung einen Namen gewählt.
own-place = Mit { $rating } stehst du auf Platz { $place }. Um deinen Namen zu wählen oder zu ändern, schreib eine Zeile wie: Name Kim
unranked = In diesem Spiel hast du noch keine Wertung.

## Mail that finds no game

no-game = Du hast keine offene Partie mit mir. Schreib „Lass uns Tic-Tac-Toe spielen“, um eine zu beginnen.
which-game = Welche Partie meinst du? Bitte antworte auf eine Mail zu dieser Partie oder füge eine Zeile mit „Game:“ und ihrem Code hinzu.
not-your-game = Diese Partie gehört jemand anderem, darum lasse ich sie, wie sie ist. Für eine eigene schreib „Lass uns Tic-Tac-Toe spielen“.
bad-code = Diesen Code kannst du nicht verwenden: Vielleicht ist er falsch geschrieben, schon eingelöst oder für eine andere Adresse gedacht.
game-damaged = Tut mir leid, meine Aufzeichnung dieser Partie ist beschädigt, ich kann sie also nicht fortsetzen. Fang gern eine neue an.
too-large = Deine Mail ist größer als die erlaubten { $bytes } Bytes, darum habe ich sie nicht gelesen. Bitte schick sie noch einmal ohne Anhänge.
cannot-open = Ich kann deine Mail nicht öffnen, weil sie verschlüsselt oder in winmail.dat verpackt ist. Bitte schick sie noch einmal als reinen Text oder HTML.

## Between people

waiting-for = Ich leite diese Partie. Sie beginnt, sobald { $address } über „Allen antworten“ ein Ja oder einen Zug schickt; bis dahin schreibe ich nichts an diese Adresse.
pass-on-code = Ich leite diese Partie. Gib meine Adresse und die Zeile unten weiter, oder den Link hinter dem Button, aber nicht diese ganze Mail. Es geht los, sobald mir dein Gegenüber die Zeile schickt.
join-link = Mitspielen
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
no-hints = In einer Partie zwischen Menschen gebe ich keine Tipps.
no-levels = Eine Partie zwischen Menschen hat keine Stufe.
opponent-paused = { $opponent } macht Pause und hat für den Zug { $days ->
    [one] einen Tag
   *[other] { $days } Tage
  } länger Zeit.
opponent-gone = Dein Gegenüber spielt hier nicht mehr.
reminder = Du bist immer noch dran. Ich erinnere dich nur dieses eine Mal.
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
chess-check = Schach!
chess-prompt = Antworte mit einem Zug, zum Beispiel { $example }.
chess-goal = Wer den gegnerischen König mattsetzt, gewinnt. Remis ist die Partie bei Patt, bei dreifacher Stellungswiederholung, nach fünfzig Zügen ohne Schlagen oder Bauernzug und wenn das Material nicht zum Mattsetzen reicht.
chess-primer = Schreib Züge wie Sf3, Nf3, g1f3 oder O-O. Bei mir und hinter „Move:“ gelten die englischen Buchstaben: N Springer, B Läufer, R Turm, Q Dame, K König, P Bauer. Im Diagramm hat Weiß die Großbuchstaben.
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
ghost-no-word = einen Bluff (der aufgeflogen ist)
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
ship-missing = In deiner Flotte fehlt das Schiff „{ $ship }“. Bitte schick alle Schiffe in einer Mail.
ship-misshapen = Das Schiff „{ $ship }“ belegt { $length } Felder in gerader Linie.
ship-off-board = Dein Schiff „{ $ship }“ passt so nicht aufs Brett.
ships-touch = Deine Schiffe „{ $one }“ und „{ $other }“ berühren sich, und das dürfen sie höchstens an einer Ecke.
ships-too-late = Auf deine Schiffe wurde schon geschossen, sie bleiben also, wo sie sind.
shot-again = Auf { $cell } hast du schon geschossen.
shot-needs-answer = Ich brauche erst die Antwort auf den Schuss auf { $cell }, zum Beispiel „{ $cell }: MISS“.
shot-not-asked = In dieser Partie verwalte ich die Flotten, zu { $cell } brauche ich also keine Antwort.
shot-cannot-miss = { $cell } kann kein Fehlschuss sein: Nach den bisherigen Antworten passt die Flotte nur, wenn dort ein Schiff liegt.
shot-cannot-hit = { $cell } kann kein Treffer sein: Nach den bisherigen Antworten passt dort kein Schiff hin, ohne ein anderes zu berühren.
shot-must-sink = Wenn { $cell } ein Treffer ist, ist das Schiff auch versenkt, denn für ein längeres ist kein Platz.
shot-cannot-sink = { $cell } kann kein Schiff der Länge { $length } versenken: Das passt nicht zu den bisherigen Antworten.
ships-theirs = Deine Schüsse
ships-yours = Deine Schiffe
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
sprouts-ambiguous = Die Linie { $line } lässt sich auf { $count } Arten ziehen. Antworte mit einem Buchstaben oder mit der Linie und, in Klammern, den anderen lebenden Punkten auf jeder Seite.{ $list }
sprouts-prompt = Antworte mit zwei Punkten, zum Beispiel { $example }.
sprouts-goal = Verbinde zwei Punkte oder einen mit sich selbst, ohne eine Linie zu kreuzen; auf der Linie entsteht ein neuer Punkt. An einem Punkt ist Platz für drei Linienenden. Wer nicht mehr ziehen kann, verliert.
sprouts-primer = Verbinde zwei Punkte, etwa 1-2, oder einen mit sich selbst, etwa 1-1. Geht das auf mehrere Arten, frage ich nach. Ein Punkt mit drei Linien ist tot.
sprouts-no-line-left = Es lässt sich keine Linie mehr ziehen.
