### Every sentence that the bot writes in English. docs/languages.md explains the format.

## Names

side = { $side ->
    [first] the first player
    [second] the second player
    [White] White
    [Black] Black
   *[other] { $side }
  }
level-name = { $level ->
    [easy] easy
    [medium] medium
    [hard] hard
    [master] master
   *[other] { $level }
  }
the-bot = me
bot-at-level = the bot on { $level }
some-friend = Your opponent
against-people = against people
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  } { $year }

## Starting

game-on = Game on!
rematch-on = A rematch it is!
taken-over = I'll pick the game up from your board.
retrying = Here is the position before it went wrong. This game is not rated.
old-game-abandoned = Our game of { $game } in this thread is abandoned.
not-your-move-yet = The side that you chose moves second, so your move was not played.
level-for-rating = My nearest level to { $rating } is { $level }.
level-about = I will play at about { $rating }.
unknown-game = I'm sorry, I don't play that game.
no-game-started = No game was started.
already-over = The game on that board is already over.
too-many-games = You have reached my limit of open games, which is { $most }. Please finish or resign one first.
invitation =
    Want to play { $game }?

    You can be { $first } (goes first) or { $second }. Let me know!
invitation-level = I would play at the level { $level }.
invitation-stop = To hear no more from me, answer this mail with the word stop.
run-by = This bot is run by { $contact }.
confirm-challenge = Do you want to play { $game } against me? Reply yes to begin. To play a person, write "against a friend".
confirm-invitation = Do you want to play { $game } against another person, with me as referee? Reply yes if so. To play me, write "Let's play against you".
game-name = { $name ->
    [dots-and-boxes] dots and boxes
    [connect-four] connect four
   *[other] { $name }
  }
game-title = { $name ->
    [tic-tac-toe] Tic-Tac-Toe
    [gomoku] Gomoku
    [connect-four] Connect Four
    [nim] Nim
    [dots-and-boxes] Dots and Boxes
    [chess] Chess
    [ghost] Ghost
    [superghost] SuperGhost
    [xyzzy] Xyzzy
    [battleship] Battleship
    [sprouts] Sprouts
   *[other] { $name }
  }
game-blurb = { $name ->
    [tic-tac-toe] three in a row
    [gomoku] five in a row
    [connect-four] drop discs, line up four
    [nim] avoid the last piece
    [dots-and-boxes] close the most boxes
    [chess] mate the king
    [ghost] never finish a word
    [battleship] sink the hidden fleet
    [sprouts] draw the last line
   *[other] { $name }
  }
game-about = { $name ->
    [tic-tac-toe] Tic-tac-toe is the quickest game here, and the easiest to learn.
    [gomoku] Gomoku is like tic-tac-toe on a large board, with room for real tactics.
    [connect-four] In connect four you take turns to drop discs into an upright frame of seven columns.
    [nim] In nim you take turns to remove as many objects as you like from one of several piles.
    [dots-and-boxes] In dots and boxes you take turns to join two neighbouring dots. Who draws the fourth side of a box owns it, and moves again.
    [chess] Chess is played by the usual rules, and you can tap each move or write it.
    [ghost] In ghost you take turns to add a letter to the end of a growing word.
    [superghost] SuperGhost is a word game in which you take turns to add a letter at either end.
    [xyzzy] Xyzzy is the word game ghost with longer words: you take turns to add a letter at the end.
    [battleship] In battleship each side hides a fleet on a grid, and you take turns to shoot at one cell.
    [sprouts] Sprouts is a game for pencil and paper, which begins with a few dots.
   *[other] This is { $name }.
  }
other-variants = You can also ask for { $variants }.
variant-name = { $game } { $details }
no-such-game = There is no game called "{ $name }". Try one of: { $games }.

## The moves, and how the game stands

you-played = You played { $turn }.
i-played = I played { $turn }.
they-played = { $opponent } played { $turn }.
you-did = { $verb ->
    [challenge] You challenged { $object }.
    [name] You named { $object }.
    [admit] You had no word for { $object }.
   *[fire] You fired at { $object }.
  }
i-did = { $verb ->
    [challenge] I challenge { $object }.
    [name] My word is { $object }.
    [admit] I have no word for { $object }: I was bluffing.
   *[fire] I fired at { $object }.
  }
they-did = { $verb ->
    [challenge] { $opponent } challenges { $object }.
    [name] { $opponent } named { $object }.
    [admit] { $opponent } had no word for { $object }.
   *[fire] { $opponent } fired at { $object }.
  }
remark = { $motive ->
    [blocks] { $variety ->
        [0] That blocks you.
       *[other] Not that line!
      }
    [forks] { $variety ->
        [0] That's a fork.
       *[other] Two threats at once.
      }
    [captures] { $variety ->
        [0] That takes one of yours.
       *[other] One for my collection.
      }
    [saves-piece] { $variety ->
        [0] Out of harm's way.
       *[other] That one was in danger.
      }
   *[takes-box] { $variety ->
        [0] Thanks for the box.
       *[other] That adds to my score.
      }
  }
move-again = It is still your move.
i-am = I'm { $side }.
i-am-you-are = I'm { $mine }, you're { $yours }.
you-are = You're { $side }.
they-write = { $opponent } writes:
words-passed = { $opponent } gets your words:
words-waiting = { $opponent } will get your words with a later mail:
words-not-passed = Your words were not passed on, as your opponent takes no more at present.
your-turn = Your turn!
their-turn = { $opponent } is to move. I'll write when it is your turn.
i-win = I win. Good game!
you-win = You win. Well played!
they-win = { $opponent } wins. Good game!
its-a-draw = It's a draw. Good game!
you-resigned = You have resigned.
they-resigned = Your opponent has resigned.
draw-agreed = A draw is agreed.
your-time-ran-out = Your time has run out.
their-time-ran-out = Your opponent's time has run out.
unfinished = This game was left unfinished.
opponent-unreached = My mail did not reach your opponent, so the game ends here and is not rated.
you-unreached = My mail about your turn did not reach you, so the game ends here and is not rated.
opponent-blocked = Your opponent can no longer play here, so the game ends and is not rated.
annulled = The person who runs me has annulled this game, so it counts for nothing.
ask-rematch = Rematch?
also-with-bot = Also: hint, board, resign, help. Level: { $level }.
how-to-ease = New to this game? Reply easy, and I'll play gently.
also-with-person = Also: board, draw, undo, resign, help.
also-in-tournament = You can also write draw, resign, standings, withdraw or help.
in-gathering = Write help to see what you can do here.
after-tournament-game = Write standings to see the table, or review to see where the game turned.
also-with-secrets = Also: board, draw, resign, help.
after-game = Reply with rematch or new game. Also: review, stats, help.
picture-of-game = A picture of the position
tap-help = Tap your move, then press Send.
button-help = A tap writes the mail for you. Then press Send.
yes-button = Yes
no-button = No
rules-link = Rules
button = { $command ->
    [hint] Hint
    [undo] Undo
    [draw] Offer a draw
    [set-level] Play easier
    [rematch] Rematch
    [retry] Retry
   *[review] Review
  }

## Moves that are not played

nothing-played = Nothing was played.
no-move-found = I found no move in your mail, so nothing was played.
confirm-move = Did you mean { $turn }? Reply yes to play it, or send another move.
which-move = I can't tell which move you mean: { $turns }. Please send one by itself.
unreadable-move = I can't read "{ $text }" as a move.
board-shows-other = You wrote { $written }, but your board shows { $drawn }.
board-disagrees = You wrote { $written }, but your board shows something else. { $why }
board-does-not-follow = Your board is not the one below with one turn of yours added.
move-and-command = Your mail has a move, and also resigns or takes one back. Please send one at a time.
stale = That answers an earlier position, and the game has moved on.
not-your-turn = It is not your turn.
game-over = This game is over.
game-is-over = The game is over.
turn-is-over = Your turn is over before { $rest }.
after-the-game = I can't answer that, but review shows where this game turned, and help lists what else I know.
game-is-on = Our game is still on. For another, write to me in a new mail, or reply with new game.
needs-thread = To be sure that it is you, I need that as a reply to a mail of mine. This one will do.
no-board = There is no board in your mail.
unreadable-rows = I can't make out the rows of the board you drew.
boards-differ = Your mail shows positions that differ.
whose-move = I can't tell whose move it is on that board. Please say which side you play.
last-move-not-yours = You play { $side }, but on that board the last move was not yours.

## Commands

confirm-rematch = Do you want to leave this game and begin again? Reply yes if so.
confirm-command = { $command ->
    [start] Do you want to start now, with those who are in?
    [resign] Do you want to resign this game?
    [undo] Do you want to take back your last turn?
    [draw] Do you want to offer a draw?
    [hint] Do you want a hint? A win after a hint is not rated.
   *[other] Did you mean the command "{ $command }"?
  } Reply yes if so.
confirm-pause = Do you want your deadlines put off by { $days } days? Reply yes if so.
confirm-level = Do you want me to play on at the level { $level }? Reply yes if so.
confirm-stop = Do you want no more mail from me? Reply yes if so.
stop-resigns = That would resign these games:
game-at-stake = - { $game }, against { $opponent }
confirm-forget = Do you want me to erase your games, your ratings and all else that I have about you? That cannot be undone. If so, reply yes to this very mail.
resign-or-stop = Do you mean this game, or all mail? Reply resign to give the game up, or stop to hear no more from me.
nothing-changed = All right, nothing has changed.
here-is-the-board = Here is the game as it stands.
legal-moves = The legal moves are: { $moves }
not-in-this-game = That does nothing in this game. Write help to see what does.
hint = Nothing is played until you send a move. In your place I would consider { $turn }.
reason = { $motive ->
    [wins] It wins on the spot.
    [mates] It mates.
    [blocks] It blocks a line that I would complete.
    [forks] It makes two threats at once.
    [captures] It takes something of mine.
    [saves-piece] It saves a piece that is under attack.
   *[takes-box] It takes a box.
  }
why-i-played = { $motive ->
    [wins] I played { $turn } because it won.
    [mates] I played { $turn } because it mated.
    [blocks] I played { $turn } to block a line of yours.
    [forks] I played { $turn } to make two threats at once.
    [captures] I played { $turn } to take something of yours.
    [saves-piece] I played { $turn } to save a piece.
    [takes-box] I played { $turn } to take a box.
   *[none] There is no one plain reason for { $turn }: it looked best as far ahead as I looked.
  }
no-move-yet = I have not moved yet.
undone = I have taken back your last turn, and my answer to it.
nothing-to-undo = You have no move to take back in this game.
no-undo = Moves cannot be taken back in this game.
arranged = Your ships are noted.
draw-accepted = I accept your offer of a draw.
draw-declined = Thank you for the offer of a draw, but I'd rather go on.
no-draw-offers = I play this game to its end, so I can't agree to a draw.
level-is = My level is { $level }. To change it, write easy, medium, hard, or a rating as in "level 1200".
level-set = From now on my level in this game is { $level }.
master-failed = The program that plays the level master failed, so I made this move myself. This game will not be rated.
no-such-level = I have no such level here.
language-set = I will write to you in English.
name-set = The rankings will call you { $name }.
bad-name = A name has up to { $most } letters, digits, spaces and hyphens, and nothing else.
name-of-bot = That name could be taken for mine. Please choose another.
paused = Your deadlines are put off by { $days ->
    [one] one day
   *[other] { $days } days
  }. See you on { $date }!
pause-used-up = You have used this year's { $most } days of pause.
pause-too-short = A pause lasts at least one day, so nothing has changed.
muted = I won't pass on your opponent's remarks in this game. Write unmute to get them again.
unmuted = I will pass on your opponent's remarks again.
no-record = Only chess has a PGN file.
record-attached = The game so far is attached as a PGN file.
cannot-do-that = I don't do odds, puzzles, clocks in games against me, or Swiss and knockout tournaments, so I have left that part out.
plan-kept = Noted: { $line }
plan-refused = I have dropped "{ $line }". { $why }
plan-unread = I have dropped "{ $line }", as I can't read it as your opponent's next move and your answer.
plans-kept = I have noted a line of conditional moves.
plans-dropped = I have dropped a line of conditional moves, as it is not legal or I can't read it.
plans-cancelled = Your conditional moves are cancelled.
stopped = Understood: you will get no more mail from me, unless you challenge me again.
forgotten = I have erased what I had about you. I cannot reach the mails that you and I have sent, which are in our mailboxes and your opponents', nor the logs and backups of the person who runs me.
hello = Hello! I play board games by mail, one move at a time. Pick one:
name-a-game = To begin, tell me which game, as in "Let's play tic-tac-toe". That one is the easiest. You can also ask "What is nim?", or write help.
how-to-move = To move, reply with your move alone, or in a plain sentence.
going-quiet = That makes many mails without a move, so I'll be quiet now: for a day, or until you move in one of your games.
commands-heading = You can write:
command-help = { $command ->
    [board] board: see the position
    [moves] moves: list the legal moves
    [rules] rules: see how a game is won
    [hint] hint: get a suggestion
    [why] why: ask why I made my last move
    [undo] undo: take back your last turn
    [resign] resign: give the game up
    [draw] draw: offer a draw
    [set-level] easy, medium or hard: change my level
    [cancel-plans] cancel conditions: drop your conditional moves
    [mute] mute: get no more of your opponent's words
    [unmute] unmute: get them again
    [rematch] rematch: play again, with sides swapped
    [retry] retry: play on from before the move that lost
    [review] review: see where the game turned
    [pgn] pgn: get the game as a file
    [new-game] new game: start another game
    [games] games: see your open games
    [stats] stats: see your record and ratings
    [ranking] ranking: see the best players
    [standings] standings: see the tournament's table
    [withdraw] withdraw: leave the tournament
    [lobby] lobby: see who is waiting for an opponent
    [start] start: begin, if you are the organiser
    [call-off] cancel: call it off
    [add-bot] add bot, or add bot easy: let me take part
    [remove] remove Pat: take a player off the list
    [name] name Pat: choose your name
    [pause] pause: put off your deadlines
    [language] language de: choose another language (de, en, es, fr, pt)
    [stop] stop: get no more mail from me
    [forget] forget me: have your data erased
   *[other] { $command }
  }
games-footer = To begin, write "Let's play chess". Add "on easy" for a gentle game, or "against a friend" to have me referee. For more, write help.
start-button = Play { $game }
start-mail = Let's play { $game }!
how-to-start = To play it, write "{ $mail }"

## After a game

lost-with = { $kept ->
    [win] You lost it with { $played }; { $better } would have won.
    [draw] You lost it with { $played }; { $better } would have drawn.
   *[unknown] It went wrong with { $played }; { $better } was better.
  }
offer-retry = Reply retry to play on from before that move.
offer-level = For a closer game, reply rematch { $rating }, and I will play at about that rating.
no-retry = I can only replay a finished game in which nothing was hidden, from one of your own moves.
no-review-yet = That must wait until this game is over.
no-review = A game with hidden parts has no review.
review-heading = These are the moves on which the game turned.
review-clean = I find no move on which this game turned.
review-opening = Opening: { $name }.
review-tally = { $side }: { $inaccuracies } { $inaccuracies ->
    [1] inaccuracy
   *[other] inaccuracies
  }, { $mistakes } { $mistakes ->
    [1] mistake
   *[other] mistakes
  }, { $blunders } { $blunders ->
    [1] blunder
   *[other] blunders
  }.
review-graph = The chance of winning for { $side }, move by move.
review-key = On each board, red is what was played and green what was better.
review-move = Move { $number }, { $side }: { $played } was { $grade ->
    [inaccuracy] an inaccuracy
    [mistake] a mistake
   *[blunder] a blunder
  }.
review-grade = { $grade ->
    [inaccuracy] Inaccuracy.
    [mistake] Mistake.
   *[blunder] Blunder.
  }
review-chance = The chance of winning fell from { $kept }% to { $left }%.
review-proven = { $change ->
    [win-to-draw] It turned a win into a draw.
    [win-to-loss] It turned a win into a loss.
    [at-once] Against best play the game was lost, but now it is lost at once.
   *[draw-to-loss] It turned a draw into a loss.
  }
review-allows = The answer to it is { $answer }.
review-better = Better was { $better }.
review-better-line = Better was { $better }, which might go on { $line }.
review-retry = To try again from there, reply retry { $number }.
review-retry-button = Retry from here

## Lists

no-open-games = You have no open games.
open-games = These are your open games.
game-standing = { $turn ->
    [yours] Your move, by { $date }
    [theirs] Their move, by { $date }
   *[waiting] Not begun yet
  }
game-against = { $game } against { $opponent }
no-stats = You have not finished a game yet.
stats-heading = This is your record.
tally-line = - { $game }, { $opponents }: { $won } won, { $drawn } drawn, { $lost } lost
rating-line = { $standing ->
    [provisional] - Your rating at { $game } is { $rating } (provisional).
   *[established] - Your rating at { $game } is { $rating }.
  }
ranking-heading = These are the best players at { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Nobody has a name and enough rated games to be listed yet.
own-place = With { $rating } you are number { $place }. To choose or change your name, write a line such as: name Pat
unranked = You have no rating at this game yet.
provisional = Your rating is provisional until you have played five rated games, against me or against at least three people.

## Mail that finds no game

no-game = You have no open game with me. To begin one, write "Let's play tic-tac-toe".
which-game = Which game do you mean? Please reply in its thread, or add a line with "Game:" and its code.
not-your-game = That game is another player's, so I have left it as it is. For one of your own, write "Let's play tic-tac-toe".
other-address = That game is played from another address, so I have left it as it is. Please answer from { $address }. If that address is yours too, reply link, and I will ask there whether to join the two.
how-to-link = To join two addresses, take a mail of mine about a game of the first, and reply to it from the second. I will then tell you what to do.
link-asked = I have asked at your other address. Once you reply yes from there, you can play from both.
confirm-link = Is { $address } your address too? If so, reply yes to this very mail. Whoever has that address can then play your games. If it is not yours, do nothing.
linked = From now on { $address } counts as you.
bad-code = That code is not one that you can use: it may be mistyped, used up, or meant for another address.
game-damaged = I'm sorry, my record of that game is damaged, so I can't go on with it. You are welcome to start another.
game-lost = I'm sorry: my records had to be restored from a backup, and your game of { $game } (opponent: { $opponent }) is not in it. It counts for nothing. Please start it again; you may send the position to go on from.
too-large = Your mail is over my limit of { $bytes } bytes, so I have not read it. Please send it again without attachments.
cannot-open = I cannot open your mail, because it is encrypted or packed in winmail.dat. Please send it again as plain text or HTML.

## Between people

waiting-for = I'll referee this game. It begins when { $address } replies to all with a yes or a move; until then I write nothing to them.
pass-on-code = I'll referee this game. Forward this mail to your opponent, or send them my address and the line below. The game begins when they send me that line.
join-link = Join the game
invite-button = Invite your opponent
invite-mail = Want to play { $game } with me by mail? To join, send the line below to { $address }, which keeps the board for us.
join-help = Was this mail forwarded to you?
still-waiting = This game has not begun: your opponent has yet to join. To withdraw the invitation, write resign.
not-with-yourself = Your opponent needs an address of their own.
say-yes-to-join = { $opponent } invites you to a game of { $game }, which I would referee. Reply yes to begin, or no to decline.
refereeing = Your game of { $game } has begun, and I am its referee. Send me your moves by replying to my mails. { $opponent } gets them from me.
declined = You have declined the invitation, and I have said so to the sender.
declined-by-guest = Your invitation was declined.
withdrawn = Your invitation is withdrawn.
offer-made = { $offer ->
    [draw] I have passed on your offer of a draw.
    [undo] I have asked your opponent whether you may take back your last turn.
   *[rematch] I have passed on your offer of a rematch.
  }
offer-received = { $offer ->
    [draw] { $opponent } offers a draw. Reply yes to accept; a move declines.
    [undo] { $opponent } asks to take back their last turn. Reply yes to allow it; a move declines.
   *[rematch] { $opponent } offers a rematch. Reply yes to accept.
  }
offer-turned-down = { $opponent } has declined your offer.
offer-refused = You have declined the offer.
offered-before = That has been offered once in this position, which is the most.
no-offer-open = Your opponent has no offer open, so there is nothing to accept.
undo-agreed = It is agreed: the moves are taken back.
may-retract = If that is not the move you meant, reply undo before { $opponent } has moved. It needs nobody's consent.
you-retracted = Your move is taken back.
they-retracted = { $opponent } has taken back their last move, which I had read from a sentence and may have misread.
no-hints = I give no hints in a game between people.
no-levels = A game between people has no level.
opponent-paused = { $opponent } is away, and has { $days ->
    [one] one more day
   *[other] { $days } more days
  } to move.
opponent-gone = Your opponent is no longer playing here.
reminder = It is still your move. This is my only reminder.
restored = I'm sorry: my records had to be restored from a backup, so the latest moves may be missing. The game goes on from the position below, and its time starts again.
span = { $count } { $count ->
    [1] { $unit ->
        [days] day
        [hours] hour
        [minutes] minute
       *[seconds] second
      }
   *[other] { $unit ->
        [days] days
        [hours] hours
        [minutes] minutes
       *[seconds] seconds
      }
  }
pace-per-move = Each move has { $time }.
pace-bank = Each side has a bank of { $time }, to which every move adds { $gain }, up to that size.
usual-pace = The usual time for each move.
bad-terms = I can't read "{ $line }". Write it as in "Clock: 3 days", "Clock: 10 days + 1" or "Rounds: 2".
bad-pace = A clock can give from ten seconds to 365 days, and a move can't add more than the whole bank.
bad-rounds = In my tournaments everyone plays everyone, once or twice. So "Rounds:" can be 1 or 2.
seek-counts = You are on the list, and I'll write when I have an opponent for you. Reply resign to take yourself off it.
confirm-seek = Reply yes, and I'll look for an opponent. They will never see your address.
confirm-seeking = Do you want me to find you a person to play { $game } with? Reply yes if so.
others-waiting = Others waiting for a game of { $game }: { $count }.
seek-lapsed = Nobody has asked for a game of { $game } at your pace in 14 days, so I have taken you off the list. Reply yes to play me instead.
lobby-heading = These players are waiting for an opponent:
seek-line = - { $game }, rated { $rating }. { $pace }
lobby-empty = Nobody is waiting for an opponent just now.
how-to-seek = To be paired, write for example "Let's play chess with anyone". You are paired with someone who asks for the same game and time. A line such as "Clock: 3 days" sets the time for each move.
confirm-tournament = Do you want to hold a { $game } tournament? Reply yes if so.
tournament-terms = { $rounds ->
    [twice] In this { $game } tournament everyone plays everyone twice, all games at once.
   *[once] In this { $game } tournament everyone plays everyone, all games at once.
  }
gather-by-code = Give the players my address and the line below. Whoever sends me that line is in.
gather-by-reply = The people you wrote to can join by replying to all with a yes. Anyone else joins by sending me the line below.
organiser-commands = When three or more are in, reply start to this mail. Until then you can also reply add bot, remove Pat, or cancel. A reply to this mail counts as yours, so pass on only the line.
say-yes-to-enter = You are invited to a { $game } tournament, which I referee. Reply yes to enter.
entered = You are in, as { $name }.
wait-for-start = You get a mail for each of your games when the organiser starts. Until then you can reply "Name: Pat" to choose your name, or resign to leave.
left-gathering = You are no longer among the players.
member-added = { $name } is in.
member-removed = { $name } is no longer among the players.
you-were-removed = The organiser has taken you off the list for the { $game } tournament.
called-off = The { $game } tournament is called off.
tournament-begun = The tournament has begun, with { $games } games. Each player gets a mail for each of theirs. Reply standings at any time to see the table.
mail-budget = It will take some { $mails } mails, and I may send { $limit } a day. { $days ->
    [1] So that limit will not hold it up.
   *[other] So it will last at least { $days } days.
  }
tournament-title = { $first } - { $second }, { $game } tournament { $id }
tournament-game = The { $game } tournament has begun. This thread is for your game against { $opponent }; reply to my mails here with your moves.
no-tournament = That needs a tournament that has begun. Write it in reply to any mail of that tournament.
tie-breaks = Ties go by wins, and then by SB: the points of those you beat, and half of those you drew with.
confirm-withdraw = Do you want to withdraw from the tournament? That resigns all your open games in it ({ $games }). Reply yes if so.
you-withdrew = You have withdrawn from the tournament. Your finished games stand.
tournament-over = The { $game } tournament is over. Thank you for playing! Here is the final table.
has-begun = That has already begun, so its players can no longer change.
was-called-off = That was called off, or was not started within 30 days.
gathering-full = All { $most } places are taken.
too-few-players = It takes { $least } players to start, and so far there are { $count }. You can wait for more, or add a bot.
only-organiser = Only the organiser can do that.
no-such-member = I can't tell which player that is. Write the name as it stands in the list.
not-in-tournament = A tournament game has no undo and no rematch.
id-renewed = Your opponent got a copy of your mail, and with it could have written in your name. So you have a new id, and my earlier mails count no longer. Please reply to this one, and to me alone.
move-by = Please move by { $date }, or you lose on time.

## Tic-tac-toe and gomoku

mnk-bad-size = A board has 3 to { $most } cells on each side, so { $size } won't do.
mnk-bad-row = On { $size } a winning row is 3 to { $most } long, not { $row }.
mnk-other-size = That board is not { $size }.
uneven-marks = That board has { $crosses } X and { $noughts } O, which can't happen: X moves first, and then turns alternate.
two-winners = On that board both sides have a winning row.
played-on-after-win = On that board play went on after a winning row.
mnk-no-such-number = There is no cell { $cell }: they are 1 to 9, or a1 to c3.
no-such-cell = There is no cell { $cell }: they are { $first } to { $last }.
mnk-cell-taken = Cell { $cell } is already taken by { $mark }.
mnk-mark-missing = Your board has no { $mark } on { $cell }.
mnk-place = { $cell ->
    [1] 1 (top left)
    [2] 2 (top middle)
    [3] 3 (top right)
    [4] 4 (middle left)
    [5] 5 (centre)
    [6] 6 (middle right)
    [7] 7 (bottom left)
    [8] 8 (bottom middle)
   *[9] 9 (bottom right)
  }
mnk-variant = { $row } in a row wins; a1 is top left.
mnk-prompt-numbers = Reply with a free cell: { $cells }.
mnk-prompt = Reply with a free cell, such as { $example }.
mnk-goal = The first to have { $row } marks in a row wins: across, down or diagonally. X and O take turns to mark a free cell.
mnk-primer-numbers = The cells are numbered:
mnk-primer = Name a cell by its column letter and row number.
winning-row = That completes { $cells }.
board-full = The board is full.

## Connect four

four-no-such-column = There is no column { $column }: they are 1 to 7.
four-column-full = Column { $column } is full.
four-floats = On that board a disc has nothing under it.
four-has-letters = A board of connect four has numbers above its columns.
four-move = column { $column }
four-prompt = Reply with a column: { $columns }.
four-goal = The first to have four discs in a line wins: across, down or diagonally. A disc falls to the bottom of its column.
four-primer = Name a column by its number, and your disc falls to the bottom of it.
four-in-a-line = That makes four in a line.

## Nim

nim-bad-piles = Nim has 1 to { $piles } piles of 1 to { $objects } objects.
nim-bars-disagree = The bars and the number of one of your piles disagree.
nim-unreadable = I can't read { $text } as a move: B2 takes 2 from pile B.
nim-no-such-pile = There is no pile { $pile }.
nim-pile-empty = Pile { $pile } is empty.
nim-takes-nothing = A move takes at least one object.
nim-too-few = Pile { $pile } has only { $count } left.
nim-move = { $token } ({ $objects } from pile { $pile })
nim-prompt = Reply with a pile and how many to take, such as { $example }.
nim-last-loses = Whoever takes the last object loses.
nim-last-wins = Whoever takes the last object wins.
nim-primer = A move takes one or more objects from one pile: B2 takes 2 from pile B.

## Dots and boxes

dots-bad-size = Dots and boxes has 3 to { $most } dots on each side, so { $size } won't do.
dots-box-unowned = A closed box on that board has neither A nor B in it.
dots-box-open = A box on that board has an owner but not four sides.
dots-misaligned = The upright lines of the board you drew don't stand under its dots.
dots-unreadable = I can't read { $text } as a line: 1-2 joins dots 1 and 2.
no-such-dot = There is no dot { $dot }: they are 1 to { $last }.
dots-not-neighbours = Dots { $one } and { $other } are not neighbours in a row or column.
dots-line-drawn = The line { $line } is already drawn.
dots-prompt = Reply with a line, such as { $example }.
dots-goal = Whoever closes more boxes wins.
dots-take-all = Take all { $boxes } boxes
dots-leave-two = Take { $boxes }, and leave two
dots-primer = Join two neighbouring dots. Who closes a box owns it and moves again; you may send all the lines of a turn at once, with commas between.
dots-ending = The boxes stand { $most } to { $least }.

## Chess

chess-impossible = That position can't arise in chess.
chess-kings-touch = That position can't arise in chess: the kings stand side by side.
chess-unreadable = I can't read { $text } as a chess move, such as e4, Nf3 or O-O.
chess-illegal = { $text } is not a legal move here.
chess-in-check = Your king is in check, and { $text } does not get it out.
chess-exposes-king = { $text } would leave your king in check.
chess-no-capture = There is nothing to take on { $square }.
chess-own-piece = A piece of your own stands on { $square }.
chess-cannot-reach = { $piece ->
    [pawn] No pawn of yours can reach { $square }.
    [knight] Your knight cannot reach { $square }.
    [bishop] Your bishop cannot reach { $square }.
    [rook] Your rook cannot reach { $square }.
    [queen] Your queen cannot reach { $square }.
   *[king] Your king cannot reach { $square }.
  }
chess-cannot-castle = You cannot castle that way: king and rook must be unmoved, with nothing between them and no attack on the king's path.
chess-ambiguous = { $text } could be any of these: { $moves }.
chess-other-history = The moves before { $text } are not the last ones of this game.
chess-wrong-number = This is move { $due }, not move { $number }.
chess-record-fails = The game record fails at move { $number }. { $why }
chess-record-unreadable = I cannot read “{ $text }” in the game record, and take a record over only whole.
chess-record-null-move = The game record has a null move, which chess does not allow.
chess-record-too-long = The game record is too long for me. Send it without its comments, or send a FEN.
chess-record-open-comment = A comment or variation in the game record is never closed, so moves may be missing.
chess-record-lacks-start = The game record does not begin at move 1. Send all of it, or a FEN.
chess-other-variant = I play standard chess only, and not { $name }.
chess-check = Check!
chess-prompt = Reply with a move, such as { $example }.
chess-goal = Whoever checkmates the other's king wins. Stalemate, threefold repetition, fifty moves without a capture or a pawn move, and too few pieces to mate are draws.
chess-primer = Write moves as Nf3, g1f3 or O-O.
chess-legend = In the diagram of letters, White is upper case.
checkmate = Checkmate.
stalemate = Stalemate.
insufficient-material = Neither side has enough left to mate.
fifty-moves = Fifty moves have passed without a capture or a pawn move.
repetition = The same position has come up three times.

## Ghost

ghost-other-list = That game was played with the word list { $list }, which I do not have.
ghost-unreadable = I can't read { $text } as one letter.
ghost-other-fragment = The fragment is "{ $fragment }", and a move adds one letter to that.
ghost-only-at-end = In this game a letter goes at the end.
ghost-nothing-to-challenge = There is no fragment to challenge yet.
ghost-too-long = No word is that long, so all that is left is to challenge.
ghost-word-does-not-fit = I need a word of { $least } letters or more that { $fragment } can become, and { $word } is none.
ghost-not-in-list = { $word } is not in my list. Name another word, or resign.
ghost-letter = { $letter }, making { $fragment }
ghost-challenge = CHALLENGE!
ghost-word = the word { $word }
ghost-no-word = BLUFF! (no word)
ghost-prompt = Reply with a letter, or with CHALLENGE! if you think that no word fits.
ghost-prompt-either-end = Reply with the new fragment, such as S{ $fragment } or { $fragment }S, or with CHALLENGE! if you think that no word fits.
ghost-prompt-word = Name a word that { $fragment } can become, after "Word:", or resign.
ghost-goal = Whoever completes an English word of { $least } letters or more loses. A letter that leads to no word is a bluff: if it is challenged and no word is named, it loses.
ghost-primer = Take turns to add a letter at the end, on the way to an English word, but do not complete one.
ghost-primer-either-end = Take turns to add a letter at either end, on the way to an English word, but do not complete one.
ghost-completed = { $word } is a word.
ghost-challenge-fails = { $word } fits, so the challenge fails.
ghost-challenge-holds = No word was named, so the challenge holds.

## Battleship

ships-bad-size = Battleship is played on 10x10 or 5x5, so { $size } won't do.
ship-name = { $ship ->
    [Carrier] Carrier
    [Battleship] Battleship
    [Cruiser] Cruiser
    [Submarine] Submarine
    [Destroyer] Destroyer
   *[Patrol] Patrol
  }
ship-with-length = { $ship } { $length }
ship-missing = Your fleet lacks its { $ship }. Please send all your ships in one mail.
ship-misshapen = The { $ship } takes { $length } cells in a straight line.
ship-off-board = Your { $ship } does not fit on the board.
ships-touch = Your { $one } and your { $other } touch, and ships may meet at a corner at most.
ships-too-late = Your ships have been shot at, so they stay where they are.
shot-again = You have shot at { $cell } already.
shot-needs-answer = I first need the answer to the shot at { $cell }, such as "{ $cell }: MISS".
shot-of-unknown-game = You answer a shot, but I know no such game. Battleship cannot be taken over, since the fleets are hidden. Reply to the last mail of our game, or start a new one without an answer.
shot-not-asked = I keep the fleets in this game, so { $cell } needs no answer.
shot-cannot-miss = { $cell } cannot be a miss: after the earlier answers, the fleet fits only with a ship there.
shot-cannot-hit = { $cell } cannot be a hit: after the earlier answers, no ship fits there without touching another.
shot-must-sink = If { $cell } is a hit, then it sinks a ship, as there is no room for a longer one.
shot-cannot-sink = { $cell } cannot sink a ship of length { $length }: that does not fit the earlier answers.
ships-theirs = Your shots
ships-yours = Your ships
ships-theirs-afloat = Left to sink: { $ships }.
ships-yours-afloat = Yours still afloat: { $ships }.
shot-misses = { $cell } and missed
shot-hits = { $cell } and hit
shot-sinks = { $cell } and sank the { $ship }
ships-prompt = Reply with a cell to shoot at, such as { $example }.
ships-prompt-answer = Reply with what { $cell } did and your own shot, such as "{ $cell }: MISS" and "Shot: { $example }".
ships-goal = Whoever first sinks all the other's ships wins. These are their lengths: { $lengths }. Ships are straight, and may meet at a corner but not along a side.
ships-primer = X marks a hit and O a miss. The commitment proves at the end that the other fleet has not moved. Until the first shot at your own, you can send another, with a line for each ship such as "Cruiser: A1 horizontal".
ships-primer-kept = X marks a hit and O a miss. You keep your own fleet, so answer each of my shots before you fire. The commitment proves at the end that my ships have not moved.
ships-all-sunk = That was the last ship.
ships-revealed =
    { $line }
    The commitment is the SHA-256 of that line after "Fleet: ", with no line end.

## Sprouts

sprouts-bad-count = Sprouts begins with 1 to { $most } dots.
sprouts-needs-record = The status of the dots does not fix a position. Please send the moves so far, after "Game record:".
sprouts-status-differs = What you give as the state is not the one below with one line added, or it fits several lines.
sprouts-unreadable = I can't read { $text } as a line: 1-2 joins dots 1 and 2.
sprouts-other-dot = The next new dot is number { $dot }.
sprouts-dot-spent = A dot takes three ends of lines, and dot { $dot } has { $lines } already.
sprouts-apart = Dots { $one } and { $other } cannot be joined without crossing a line.
sprouts-no-such-way = No line runs as { $text } says. In brackets go all the other live dots on each side of it.
sprouts-ambiguous = The line { $line } can be drawn in { $count } ways. Reply with a letter.{ $list }
sprouts-way = { $letter }) { $way }
sprouts-alone = { $line }, away from other dots
sprouts-beside = { $line }, with { $dots } on one side
sprouts-parting = { $line }, parting { $one } from { $other }
sprouts-prompt = Reply with two dots, such as { $example }.
sprouts-goal = Join two dots, or one to itself, without crossing a line; a new dot appears on the line. A dot takes three ends of lines. Whoever cannot move loses.
sprouts-primer = Join two dots, as in 1-2, or one to itself, as in 1-1. If that can be done in several ways, I will ask which. A dot with three lines is dead.
sprouts-no-line-left = No line is left to draw.

## Games for groups

table-terms = { $game } it is, for { $least } to { $most } players. I moderate, so that everyone can play.
table-begins = The game begins! Please reply to this mail, if only with “status”: until you have once answered me, I send you no more.
table-has-begun = The game has begun, and each player has their first mail.
table-order-kept = Noted. Until the phase ends, a new order replaces this one.
table-only-order = Words beside an order are not passed on. For the others to hear something, put it below a line “Say:”.
table-confirm-order = Is the order below what you meant? It counts only once you reply “yes”.
table-line = { $line }
table-late-order = Your mail answers a phase that is over, so I have taken no order from it. Here is how things stand; reply to this mail to go on.
table-late-words = Your mail answers a phase that is over. In case it holds a secret, I have passed on only what stood below “Say:”. Reply to this mail to go on.
table-late-talk = You wrote that for an earlier phase, and more people would hear it now. So I have told nobody at all.
table-talk-cut = I pass on at most { $pieces } messages of { $length } characters from one mail. Please send the rest again.
table-talk-empty = I found no words to pass on below “Say:” or “To:”.
table-needs-reply = Anyone could have sent that in your name, so I have done nothing with it. Please send it as a reply to this mail.
table-id-renewed = Another player got your mail too, and could have written in your name. So you have a new id, and only replies to this and later mails count. Write to me alone.
table-will-hear = { $count ->
    [0] Nobody is there to hear your words.
   *[other] Your words go to { $names }.
  }
table-says = { $hearers ->
    [one] { $name } says, to you alone:
   *[all] { $name } says:
  }
table-reminder = The table is still waiting for you, and time is running out.
table-you-missed = No order came from you in time, so the game went on without one.
table-you-are-out = You have missed two deadlines in a row, so you are out of this game, and I'll send no more of it.
table-you-have-left = You have left this game.
table-bot-takes-seat = I play your seat from now on. Any reply takes it back.
table-cannot-pause = A whole table cannot wait for one player, so this game has no pause.
table-restored = I have been restored from a backup, and the clock starts again. Please check below that your order is as you gave it.
table-is-over = This game is over. Ask me for another whenever you like.
table-stop-leaves = You would also leave every game that you play with a group.
table-ends-by = This phase ends once all orders are in, or else on { $date }, at { $time } UTC.
table-also = Also: “Say:” above words for the others, status, rules, resign.
table-tap-help = Tap your choice, then press Send.
table-say-yes = You are invited to a game of { $game }, which I moderate. Reply yes to join.
table-organiser = When enough players are in, reply start to this mail. Until then you can also reply add bot, remove Pat, or cancel. A reply to this mail counts as yours, so pass on only the line.
table-wait-for-start = I'll write when the organiser starts the game. Until then you can reply "Name: Pat" to choose your name, or resign to leave.
table-removed = The organiser has taken you off the list for { $game }.
table-called-off = The game of { $game } is called off.
table-games = For three or more, I moderate { $games }.
no-order-wanted = That order is not wanted from you now, so I have done nothing with it.
nobody-called = I find nobody in the game called “{ $name }”. Choose from { $names }.
words-too-long = That has { $length } characters, and I can take { $most }. Please shorten it.
words-missing = I found no words after “{ $label }”.
talk-is-public = This game has no private words, so I have passed nothing on. Write “Say:” above what all may read.
talk-needs-label = I have passed nothing on, in case it is a secret. Write “Say:” above what all may read.
too-few-left = Too few players are left, so the game ends here.
winners-are = { $count ->
    [one] { $names } wins!
   *[other] { $names } share the win!
  }
waiting-for-writer = { $name } has the pen. I'll write when it comes to you.
mafia-title = Mafia
mafia-rules = The Mafia ({ $mafia } of you) know each other, and kill someone each night. Each day all talk and vote, and whoever gets the votes of more than half of the living is out. The Town wins when no Mafia is left, and the Mafia win when they are as many as the rest.
mafia-rules-of-helpers = The Town has two secret helpers. Each night the Doctor protects someone, and the Cop learns whether someone is Mafia.
mafia-night-falls = Night { $number } falls. One by one, the windows go dark.
mafia-day-breaks = Day { $number } breaks, and the bell calls the town to the square.
mafia-winner = { $side ->
    [Mafia] Nobody is left to stand up to them. The Mafia win!
   *[Town] The last of the Mafia is gone, and the town sleeps soundly. The Town wins!
  }
mafia-found-dead = { $variety ->
    [0] Heads are counted, and counted again. One door has stayed shut: { $name } is dead.
    [1] The baker is the first to see the hat in the fountain. { $name } did not live through the night.
    [2] A lamp still burns in one window, and the tea beside it is cold. { $name } is dead.
   *[3] The dogs barked at three, and nobody dared to look. { $name } will not be coming to the square.
  }
mafia-quiet-night = Door after door opens, down to the very last. Nobody died in the night.
mafia-eliminated = { $variety ->
    [0] The hands go up, and the square falls silent. The town has chosen { $name }.
   *[1] No plea helps. At sundown the gates close behind { $name }.
  }
mafia-no-majority = The town argues until dusk, and no name has a majority. All go home, and bolt their doors.
mafia-was = { $role ->
    [Mafia] In the coat is a black glove: { $name } was of the Mafia!
    [Doctor] In the coat is a stethoscope: { $name } was the Doctor.
    [Cop] In the coat is a badge: { $name } was the Cop.
   *[Villager] In the coat is only a door key: { $name } was an honest Villager.
  }
mafia-left-town = { $name } has left town, and a coat behind.
mafia-votes-for = Against { $name } ({ $count }): { $voters }
mafia-votes-for-nobody = Against nobody ({ $count }): { $voters }
mafia-you-are = { $role ->
    [Mafia] You are of the Mafia. Look innocent.
    [Doctor] You are the Doctor, on the Town's side. Only you know.
    [Cop] You are the Cop, on the Town's side. Only you know.
   *[Villager] You are a Villager. Your weapons are your wits and your vote.
  }
mafia-you-are-dead = You are out. You can watch to the end, and you win if your side does.
mafia-ask = { $deed ->
    [kill] Who dies tonight? Reply “Kill: NAME”. Anything else that you write tonight goes only to the rest of the Mafia.
    [protect] Whom do you protect tonight? Reply “Protect: NAME”. You may choose yourself, but nobody twice running.
    [investigate] Whom do you investigate tonight? Reply “Investigate: NAME”, and I'll tell you at dawn.
   *[vote] Whom should the town throw out? Reply “VOTE: NAME” or “VOTE: nobody”. To talk to the town, just write; beside a vote, put “Say:” above your words.
  }
mafia-votes-needed = It takes { $count } votes.
mafia-sleep = You have nothing to do tonight but sleep.
mafia-your-order = { $deed ->
    [kill] You choose to kill { $name }.
    [protect] You protect { $name } tonight.
    [investigate] You investigate { $name } tonight.
   *[vote] You vote to throw out { $name }.
  }
mafia-you-spare = You vote to throw out nobody.
mafia-nobody = nobody
mafia-masks-off = The masks come off:
mafia-night-was = In night { $number }, { $deeds }.
mafia-deed-was = { $deed ->
    [kill] the Mafia went for { $name }
    [protect] the Doctor protected { $name }
   *[investigate] the Cop looked into { $name }
  }
mafia-nothing-happened = nobody stirred
mafia-name-needed = Tonight you must name someone.
mafia-not-twice = You protected { $name } last night. Choose someone else.
mafia-not-yourself = Choose someone other than yourself.
mafia-other-order = You cannot give that order now. I have told nobody of it.
mafia-night-order-by-day = That reads like your order for the night, so I have told nobody. Send it when night falls, or put “Say:” above it if the town should hear it.
mafia-dead-are-silent = The dead tell no tales: nobody hears you.
mafia-town-sleeps = The town is asleep, and nobody hears you. You can talk again at dawn.
fictionary-title = Fictionary
fictionary-rules = I name a rare English word, and each of you makes up a definition. I shuffle them with the true one, and all vote. Finding the true one earns 2 points, and each vote for your fake earns you 1. The words are from WordNet, by Princeton University.
fictionary-round = Round { $number } of { $rounds }. The dictionary falls open at a dusty page.
fictionary-ballot = The definitions of round { $number } are in. Only one of them is no lie.
fictionary-ask-definition = Make up a meaning that the others will believe, without looking it up. Reply “Definition: YOUR TEXT”.
fictionary-ask-vote = Which is the true one? Reply “VOTE: LETTER”.
fictionary-your-definition = Your definition is “{ $text }”
fictionary-your-vote = You vote for { $letter }.
fictionary-reveal = So what does “{ $word }” mean? First, the lies.
fictionary-fake = { $count ->
    [0] { $author } made that up, and nobody fell for it.
   *[other] { $author } made that up, and fooled { $voters }! (+{ $count })
  }
fictionary-truth = { $count ->
    [0] That is what the dictionary says, and not one of you believed it.
   *[other] That is what the dictionary says. Well spotted, { $voters }! (+2)
  }
fictionary-not-your-own = That one is your own. Vote for another.
fictionary-no-such-letter = Vote for one letter from A to { $last }.
fictionary-no-vote-yet = There is nothing to vote on yet.
fictionary-too-late = The definitions for this word are closed.
corpse-title = Exquisite corpse
corpse-rules = You write one text together, in turn. Each sees only its last four words, until I unfold the whole at the end.
corpse-your-turn = The folded paper comes to you, in round { $round } of { $rounds }.
corpse-ask-first = The page is blank. Begin with “Text: YOUR WORDS”, in up to { $most } characters, and stop in mid-sentence.
corpse-ask = Go on from there with “Text: YOUR WORDS”, in up to { $most } characters. It is best to stop in mid-sentence.
corpse-your-text = Your part is “{ $text }”
corpse-unfolded = Fold by fold, the paper opens:
corpse-written-by = Written in turn by { $names }.
diplomacy-title = Diplomacy
diplomacy-rules = Seven powers fight over Europe, and whoever owns { $centres } supply centres after a Fall wins. All order in secret, and all orders are carried out at once. A unit moves to a neighbouring province, holds, or supports another unit where it could move itself. Each support adds one to that unit's strength; the strongest gets the province, and a tie changes nothing. A centre becomes yours if your unit stands in it after a Fall, and each Winter you get as many units as you have centres.
diplomacy-rules-of-orders = Write one order to a line: “Paris to Burgundy” or “A PAR - BUR”, “Marseilles supports Paris to Burgundy”, “Brest holds”, “English Channel convoys London to Belgium”. A new order replaces that unit's old one. The phase ends when everyone has ordered every unit, unless you write “wait”, and later “ready”. If you miss a deadline, I fill in your orders.
diplomacy-rules-of-talk = Words below a line “To: Germany” go to that power alone, and words below “Say:” to all. No promise binds.
diplomacy-rules-of-ending = “draw” is a secret vote. When every person has cast it, the survivors share a draw, as they do after { $years } years in which no centre changes hands. After the Fall of { $last }, most centres win.
diplomacy-trademark = Diplomacy is a trademark of Hasbro, with which this bot is not affiliated.
diplomacy-power = { $power }
diplomacy-phase = { $season ->
    [spring] Spring
    [fall] Fall
   *[winter] Winter
  } { $year }, { $kind ->
    [moves] moves
    [retreats] retreats
   *[builds] builds and disbands
  }
diplomacy-power-taken = Someone asked for { $power } before you, so your power was drawn by lot.
diplomacy-power-unclear = Your “Power:” line named none of the seven powers, so yours was drawn by lot.
diplomacy-press-unclear = The “Press:” line said neither “none” nor “full”, so this game has talk.
diplomacy-until-unclear = The “Until:” line named no year from { $first } to { $last }, so I have left it out.
diplomacy-no-press = This game has no talk: I pass nothing on, and tell who plays which power only at the end.
diplomacy-bot-is-silent = I play { $power }, and I do not negotiate.
diplomacy-no-such-power = “{ $name }” is no power, so I have passed nothing on. Write “To:” and one of { $powers } on a line, and your words below it.
diplomacy-players = At the table: { $players }
diplomacy-played-by-bot = { $power } (bot)
diplomacy-played-by = { $power } ({ $name })
diplomacy-results = The results of { $phase }:
diplomacy-gains = { $power } gains { $centres }.
diplomacy-filled-in = The time ran out, so I ordered for you: { $orders }.
diplomacy-eliminated = Your power has no centre and no unit left. I'll write when the game is over.
diplomacy-victory = { $power } wins with { $centres } centres!
diplomacy-last-year = { $count ->
    [one] The last year is over. { $powers } has the most centres, and wins!
   *[other] The last year is over. { $powers } have the most centres, and share a draw.
  }
diplomacy-stalemate = No centre has changed hands for { $years } years, so { $powers } share a draw.
diplomacy-agreed = Everyone has voted for peace, so { $powers } share a draw.
diplomacy-ask-moves = Reply with one order for each of your units, such as “{ $example }”. “options” lists all that they can do.
diplomacy-ask-retreats = Each dislodged unit must retreat (R) or disband (D). Choose from { $orders }.
diplomacy-ask-builds = { $count ->
    [one] You may build one unit.
   *[other] You may build { $count } units.
  } Choose from { $orders }. WAIVE gives up one build.
diplomacy-ask-disbands = { $count ->
    [one] You must disband one unit.
   *[other] You must disband { $count } units.
  } Write “disband” and the province.
diplomacy-missing = { $count ->
    [one] One more order is due.
   *[other] { $count } more orders are due.
  }
diplomacy-nothing-due = You have nothing to order in this phase.
diplomacy-write-orders = Write my orders
diplomacy-legal-orders = Legal orders
diplomacy-unordered = I still wait for an order for { $units }, even if it is to hold.
diplomacy-complete = Your orders are complete.
diplomacy-unmatched = Take care: “{ $order }” helps nothing, since that unit of yours has another order.
diplomacy-waiting = The phase stays open until you write “ready”, or until its deadline.
diplomacy-vote-stands = Your secret vote for a draw stands until you write “no draw”. It ends the game once every person has cast it, unless a bot has more centres than each of you.
diplomacy-vote-withdrawn = You are not voting for a draw.
diplomacy-failure = { $order } — FAILS: { $why ->
    [bounced] bounced by another unit
    [repelled] the unit there stood firm
    [own] a unit of the same power is there
    [convoy] no convoy carried the army
    [cut] the support was cut
    [unmatched] that unit did something else
   *[beaten] beaten by a stronger attack
  }
diplomacy-fate = { $result } ({ $fate ->
    [dislodged] dislodged
   *[destroyed] destroyed
  })
diplomacy-unused = I could not use “{ $text }”: { $why }
diplomacy-more-unused = Further orders that I could not use: { $count }.
diplomacy-not-orders = I read no order in { $lines }, and have passed it to nobody.
diplomacy-unknown-province = no province is called “{ $name }”.
diplomacy-ambiguous-province = “{ $name }” could be any of { $fits }.
diplomacy-unknown-form = name one unit and what it does, as in “A PAR - BUR” or “A PAR H”. If it is talk, put it below “To:” or “Say:”.
diplomacy-unsure = it asks, denies or sets a condition. If it is talk, put it below “To:” or “Say:”.
diplomacy-too-long = the mail is too long, so I stopped reading here.
diplomacy-other-phase = { $kind ->
    [moves] this phase takes only moves, holds, supports and convoys.
    [retreats] this phase takes only retreats and disbands.
   *[builds] this phase takes only builds and disbands.
  }
diplomacy-no-unit = no unit is in { $province }.
diplomacy-foreign-unit = { $unit } belongs to { $owner }.
diplomacy-other-kind = the unit there is { $unit }. A is an army, and F a fleet.
diplomacy-already-there = { $unit } is already there.
diplomacy-army-at-sea = { $province } is a sea, which no army can enter.
diplomacy-fleet-inland = { $province } has no coast for a fleet.
diplomacy-out-of-reach = { $unit } cannot reach { $province } in one move.
diplomacy-which-coast = { $province } has two coasts. Write one of { $coasts }.
diplomacy-no-such-coast = { $province } has no such coast.
diplomacy-support-out-of-reach = { $unit } could not move to { $province }, so it cannot support there.
diplomacy-supports-itself = a unit cannot support itself.
diplomacy-cannot-convoy = only a fleet in a sea convoys, and it carries only an army.
diplomacy-no-route = no chain of fleets leads from { $from } to { $to }.
diplomacy-off-route = no convoy from { $from } to { $to } needs { $unit }.
diplomacy-not-dislodged = { $unit } is not dislodged.
diplomacy-retreat-closed = { $province } is occupied, was the scene of a bounce, or is where the attacker came from.
diplomacy-no-builds = you have no build this Winter.
diplomacy-no-disbands = you have no unit too many.
diplomacy-not-home = { $province } is not one of your home centres.
diplomacy-home-lost = { $province } belongs to another power now.
diplomacy-home-occupied = a unit is already in { $province }.
diplomacy-which-kind = say whether { $province } gets an army or a fleet.
diplomacy-too-many = it is more than the { $due } that this phase takes from you.
story-title = One word story
story-rules = You tell a story together, each adding one word in turn. After a finished sentence, the next writer may end it. It also ends at { $most } words.
story-your-turn = The next word is yours.
story-ask = Reply “My word: WORD”, with any punctuation attached.
story-may-end = Or end the story with “My word: THE END”.
story-your-word = Your word is “{ $word }”
story-you-end = You end the story.
story-is-told = The story is told, in { $count } words that none of you planned.
story-one-word-only = One word only, please.
story-in-mid-sentence = The story cannot end in mid-sentence. A word with a full stop finishes the sentence.
nomic-title = Nomic
nomic-clerk = In Nomic, a move is a change of the rules. I am the clerk: I number, count, and keep the rules and the score, always as the first rules say. I do not interpret what you adopt; you apply it yourselves, with proposals of points.
nomic-rule = { $number ->
    [101] The rules in force bind everyone.
    [102] At the start, the 100s are immutable and the 200s mutable.
    [103] To change the rules is to enact, amend or repeal one.
    [104] Each proper proposal gets its vote.
    [105] Everyone who plays may vote.
    [106] A proposal is put in writing before its vote.
    [107] Nothing takes effect before its vote is over.
    [108] Proposals are numbered in order, from 301.
    [109] Making an immutable rule mutable takes everyone's yes.
    [201] Turns go round in the order of joining.
    [202] A turn is one proposal and its vote.
    [203] More than half of the players adopt a proposal.
    [204] What is adopted holds at once.
    [205] All start without points.
    [206] An adopted proposal earns its author 1 point.
    [207] The first to reach 10 points wins.
    [208] Of two mutable rules in conflict, the lower number prevails.
   *[209] No change may make the rules contradict themselves.
  }
nomic-immutable-rules = The immutable rules:
nomic-mutable-rules = The mutable rules:
nomic-numbered = { $number }. { $text }
nomic-floor = { $name } has the floor, for proposal { $number }.
nomic-your-floor = You have the floor, for proposal { $number }.
nomic-moves = Order, order! The house votes on proposal { $number }, by { $name }.
nomic-ask-proposal = Reply with one of “Enact: TEXT”, “Amend 203: TEXT”, “Repeal 203”, “Transmute 105” or “Points: NAME +2, NAME -1”.
nomic-ask-vote = Reply “VOTE on { $number }: YES”, or with NO or ABSTAIN.
nomic-votes-needed = It takes { $count } votes to pass.
nomic-as-it-stands = Rule { $number } now says: { $text }
nomic-voters = { $vote ->
    [YES] In favour: { $names }
    [NO] Against: { $names }
   *[ABSTAIN] Abstaining: { $names }
  }
nomic-your-proposal = Your proposal is: { $text }
nomic-your-vote = You vote { $vote }.
nomic-no-such-rule = No rule has that number. “rules” lists them.
nomic-immutable = Rule { $number } is immutable. “Transmute { $number }” must pass first.
nomic-too-many-rules = I can keep { $most } rules. Repeal one first.
nomic-points-unclear = Write points as “Points: NAME +2, NAME -1”, with at most 1000 for each.
