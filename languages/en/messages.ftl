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
   *[master] master
  }
the-bot = me
some-friend = Your opponent
against-people = against people

## Starting

game-on = Game on!
rematch-on = A rematch it is!
taken-over = I'll pick the game up from your board.
retrying = Here is the position before it went wrong. This game is not rated.
old-game-abandoned = Our game of { $game } in this thread is abandoned.
not-your-move-yet = The side that you chose moves second, so your move was not played.
level-for-rating = My nearest level to { $rating } is { $level }.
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
game-name = { $name ->
    [dots-and-boxes] dots and boxes
    [connect-four] connect four
   *[other] { $name }
  }
variant-name = { $game } { $details }
no-such-game = There is no game called "{ $name }". Try one of: { $games }.

## The moves, and how the game stands

you-played = You played { $turn }.
i-played = I played { $turn }.
they-played = { $opponent } played { $turn }.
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
ask-rematch = Rematch?
also-with-bot = Also: hint, board, resign, help. Level: { $level }.
also-with-person = Also: board, draw, undo, resign, help.
also-with-secrets = Also: board, draw, resign, help.
after-game = Reply with rematch or new game. Also: review, stats, help.
picture-of-game = A picture of the position
tap-help = Tap your move, then press Send.
button = { $command ->
    [hint] Hint
    [undo] Undo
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

confirm-resign = Do you want to resign this game? Reply yes if so.
confirm-undo = Do you want to take back your last turn? Reply yes if so.
confirm-rematch = Do you want to leave this game and begin again? Reply yes if so.
confirm-stop = Do you want no more mail from me? Reply yes if so.
confirm-forget = Do you want me to erase your games, your ratings and all else that I have about you? That cannot be undone. If so, reply yes to this very mail.
resign-or-stop = Do you mean this game, or all mail? Reply resign to give the game up, or stop to hear no more from me.
nothing-changed = All right, nothing has changed.
here-is-the-board = Here is the game as it stands.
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
undone = I have taken back your last turn, and my answer to it.
nothing-to-undo = You have no move to take back in this game.
no-undo = Moves cannot be taken back in this game.
arranged = Your ships are noted.
draw-accepted = I accept your offer of a draw.
draw-declined = Thank you for the offer of a draw, but I'd rather go on.
no-draw-offers = I play this game to its end, so I can't agree to a draw.
level-is = My level is { $level }. To change it, write easy, medium or hard.
level-set = From now on my level in this game is { $level }.
master-failed = The program that plays the level master failed, so I made this move myself. This game will not be rated.
no-such-level = I have no such level here.
language-set = I will write to you in English.
name-set = The rankings will call you { $name }.
bad-name = A name has up to { $most } letters, digits, spaces and hyphens, and nothing else.
paused = Your deadlines are put off by { $days ->
    [one] one day
   *[other] { $days } days
  }.
pause-used-up = You have used this year's { $most } days of pause.
muted = I won't pass on your opponent's remarks in this game. Write unmute to get them again.
unmuted = I will pass on your opponent's remarks again.
no-record = Only chess has a PGN file.
record-attached = The game so far is attached as a PGN file.
cannot-do-that = I don't do odds, clocks or puzzles, so I have left that part out.
plan-kept = Noted: { $line }
plan-refused = I have dropped "{ $line }". { $why }
plan-unread = I have dropped "{ $line }", as I can't read it as your opponent's next move and your answer.
stopped = Understood: you will get no more mail from me, unless you challenge me again.
forgotten = I have erased what I had about you.
hello = Hello! I play board games by mail. To begin, write "Let's play tic-tac-toe". You may add your side, your first move, and easy, medium or hard.
how-to-move = To move, reply with your move alone, or in a plain sentence.
going-quiet = That makes many mails without a move, so I'll be quiet now: for a day, or until you move in one of your games.
commands =
    You can also write:
    board, or rules: see the position, or how the game is won
    hint: get a suggestion
    undo: take back your last turn
    resign: give the game up
    draw: offer a draw
    easy, medium or hard: change my level
    rematch, or new game: start again
    review: see where a finished game turned
    games, stats, or ranking: see your open games, your record, or the best players
    name Pat: choose your name in the rankings
    pause: put off your deadlines
    language de: choose another language (de, en, es, fr, pt)
    stop: get no more mail from me
    forget me: have your data erased
games-heading = These are the games you can ask me for:
games-footer = To play a friend, send them your challenge with me in Cc.
start-button = { $game }
start-mail = Let's play { $game }!

## After a game

lost-with = { $kept ->
    [win] You lost it with { $played }; { $better } would have won.
    [draw] You lost it with { $played }; { $better } would have drawn.
   *[unknown] It went wrong with { $played }; { $better } was better.
  }
offer-retry = Reply retry to play on from before that move.
offer-easier = For a game at the level { $name }, reply rematch { $level }.
no-retry = I can only replay a game that you lost to me, in which nothing was hidden.
no-review-yet = That must wait until this game is over.
no-review = A game with hidden parts has no review.
review-heading = These are the moves on which the game turned.
review-clean = I find no move on which this game turned.
review-line = { $kept ->
    [win] - Move { $number }, { $side }: { $played } gave up a win that { $better } would have kept.
    [draw] - Move { $number }, { $side }: { $played } lost, where { $better } would have drawn.
   *[unknown] - Move { $number }, { $side }: { $played } was a mistake, and { $better } was better.
  }
review-note = { $better } was better.

## Lists

no-open-games = You have no open games.
open-games = These are your open games.
game-line = - { $id } is { $game } (opponent: { $opponent }; moves so far: { $moves })
no-stats = You have not finished a game yet.
stats-heading = This is your record.
tally-line = - { $game }, { $opponents }: { $won } won, { $drawn } drawn, { $lost } lost
rating-line = - Your rating at { $game } is { $rating }.
ranking-heading = These are the best players at { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Nobody with a rating has chosen a name yet.
own-place = With { $rating } you are number { $place }. To choose or change your name, write a line such as: name Pat
unranked = You have no rating at this game yet.

## Mail that finds no game

no-game = You have no open game with me. To begin one, write "Let's play tic-tac-toe".
which-game = Which game do you mean? Please reply in its thread, or add a line with "Game:" and its code.
not-your-game = That game is another player's, so I have left it as it is. For one of your own, write "Let's play tic-tac-toe".
bad-code = That code is not one that you can use: it may be mistyped, used up, or meant for another address.
game-damaged = I'm sorry, my record of that game is damaged, so I can't go on with it. You are welcome to start another.
too-large = Your mail is over my limit of { $bytes } bytes, so I have not read it. Please send it again without attachments.
cannot-open = I cannot open your mail, because it is encrypted or packed in winmail.dat. Please send it again as plain text or HTML.

## Between people

waiting-for = I'll referee this game. It begins when { $address } replies to all with a yes or a move; until then I write nothing to them.
pass-on-code = I'll referee this game. Pass on my address and the line below, or the button's link, but not this whole mail. It begins when your opponent sends me that line.
join-link = Join the game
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
no-hints = I give no hints in a game between people.
no-levels = A game between people has no level.
opponent-paused = { $opponent } is away, and has { $days ->
    [one] one more day
   *[other] { $days } more days
  } to move.
opponent-gone = Your opponent is no longer playing here.
reminder = It is still your move. This is my only reminder.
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
chess-check = Check!
chess-prompt = Reply with a move, such as { $example }.
chess-goal = Whoever checkmates the other's king wins. Stalemate, threefold repetition, fifty moves without a capture or a pawn move, and too few pieces to mate are draws.
chess-primer = Write moves as Nf3, g1f3 or O-O. In the diagram of letters, White is upper case.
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
ghost-challenge = a challenge
ghost-word = the word { $word }
ghost-no-word = a bluff, and it is called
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
ship-missing = Your fleet lacks its { $ship }. Please send all your ships in one mail.
ship-misshapen = The { $ship } takes { $length } cells in a straight line.
ship-off-board = Your { $ship } does not fit on the board.
ships-touch = Your { $one } and your { $other } touch, and ships may meet at a corner at most.
ships-too-late = Your ships have been shot at, so they stay where they are.
shot-again = You have shot at { $cell } already.
shot-needs-answer = I first need the answer to the shot at { $cell }, such as "{ $cell }: MISS".
shot-not-asked = I keep the fleets in this game, so { $cell } needs no answer.
shot-cannot-miss = { $cell } cannot be a miss: after the earlier answers, the fleet fits only with a ship there.
shot-cannot-hit = { $cell } cannot be a hit: after the earlier answers, no ship fits there without touching another.
shot-must-sink = If { $cell } is a hit, then it sinks a ship, as there is no room for a longer one.
shot-cannot-sink = { $cell } cannot sink a ship of length { $length }: that does not fit the earlier answers.
ships-theirs = Your shots
ships-yours = Your ships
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
sprouts-ambiguous = The line { $line } can be drawn in { $count } ways. Reply with a letter, or with the line and the other live dots on each side of it in brackets.{ $list }
sprouts-prompt = Reply with two dots, such as { $example }.
sprouts-goal = Join two dots, or one to itself, without crossing a line; a new dot appears on the line. A dot takes three ends of lines. Whoever cannot move loses.
sprouts-primer = Join two dots, as in 1-2, or one to itself, as in 1-1. If that can be done in several ways, I will ask which. A dot with three lines is dead.
sprouts-no-line-left = No line is left to draw.
