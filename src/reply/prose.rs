//! The bot's sentences.

use crate::conversation::{Match, Opening, Refusal, Speech, Status, Tally, Turn};
use crate::games::KINDS;

pub(super) const GOING_QUIET: &str = "That makes eight mails without a move, so I'll be quiet now: for a day, or until you move in one of your games.";

const COMMANDS: &str = "You can also write:\n\
    board: see the position again\n\
    hint: get a suggestion\n\
    undo: take back your last turn\n\
    resign: give the game up\n\
    draw: offer a draw, in chess\n\
    rematch, or new game: start again\n\
    games, or stats: see your open games, or your record\n\
    stop: get no more mail from me";

/// What stands above the board.
pub(super) fn opening(speech: &Speech, game: Option<&Match>) -> String {
    match speech {
        Speech::Turn(turn) => game.map(|game| turn_text(turn, game)).unwrap_or_default(),
        Speech::Refused(refusal) => refusal_text(refusal),
        Speech::Board => "Here is the game as it stands.".into(),
        Speech::Hint(mv) => {
            format!("In your place I would consider {mv}. Nothing is played until you say so.")
        }
        Speech::Undone => "I have taken back your last turn, and my answer to it.".into(),
        Speech::Resigned => "You have resigned this game.".into(),
        Speech::Help if game.is_some() => {
            "To move, reply with your move alone, or in a plain sentence.".into()
        }
        Speech::Help => {
            "Hello! I play board games by mail. To begin, write \"Let's play tic-tac-toe\". \
            You may add your side, your first move, and easy, medium or hard."
                .into()
        }
        Speech::Stats(record) => stats(record),
        Speech::Games(games) if games.is_empty() => "You have no open games with me.".into(),
        Speech::Games(games) => format!("These are your open games:\n{}", list(games)),
        Speech::Stopped => {
            "Understood: you will get no more mail from me, unless you challenge me again.".into()
        }
        Speech::Reminder => "It is still your move in our game. This is my only reminder.".into(),
        Speech::Invitation(game) => {
            let [first, second] = game.kind().facts().sides;
            format!(
                "Want to play {}?\n\nYou can be {first} (goes first) or {second}. Let me know!",
                game.variant()
            )
        }
    }
}

/// What stands below it.
pub(super) fn closing(speech: &Speech, game: Option<&Match>) -> Vec<String> {
    let state = game
        .filter(|_| !matches!(speech, Speech::Stopped))
        .map(state);
    let extras = match speech {
        Speech::Help => vec![COMMANDS.into(), games_offered()],
        Speech::Refused(Refusal::UnknownGame) => vec![games_offered()],
        Speech::Invitation(_) => {
            vec!["To hear no more from me, answer this mail with the word stop.".into()]
        }
        _ => Vec::new(),
    };
    state.into_iter().chain(extras).collect()
}

fn turn_text(turn: &Turn, game: &Match) -> String {
    let (mine, yours) = (
        game.game.side_name(game.bot),
        game.game.side_name(game.bot.other()),
    );
    let goes_on =
        turn.opening.is_none() && turn.theirs.is_some() && turn.ours.is_none() && game.is_open();
    let sentences = [
        turn.opening.map(|opening| match opening {
            Opening::Challenge => "Game on!".into(),
            Opening::Rematch => "A rematch it is!".into(),
            Opening::Takeover => "I'll pick the game up from your board.".into(),
        }),
        turn.theirs
            .as_ref()
            .map(|theirs| format!("You played {theirs}.")),
        goes_on.then(|| "That earns you another move.".into()),
        turn.draw_offered.then(
            || match game.status == Status::Draw && !game.game.is_over() {
                true => "I accept your offer of a draw.".into(),
                false => "Thank you for the offer of a draw, but I'd rather go on.".into(),
            },
        ),
        Some(if turn.opening.is_some() {
            format!("I'm {mine}, you're {yours}.")
        } else {
            format!("I'm {mine}.")
        }),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join(" ")
}

fn state(game: &Match) -> String {
    let how = |otherwise: &str| {
        if game.game.is_over() {
            game.game.rules().ending()
        } else {
            otherwise.into()
        }
    };
    let result = match game.status {
        Status::Open => return "Your turn!".into(),
        Status::BotWon => format!("I win {}. Good game!", how("by resignation")),
        Status::PlayerWon => format!("You win {}. Well played!", how("by resignation")),
        Status::Draw => format!("It's a draw {}. Good game!", how("by agreement")),
        Status::Abandoned => "This game was left unfinished.".into(),
    };
    format!("{result} Rematch?")
}

fn refusal_text(refusal: &Refusal) -> String {
    let unplayed = |why: &str| format!("{why} Nothing was played.");
    match refusal {
        Refusal::NotUnderstood => "I found no move in your mail, so nothing was played.".into(),
        Refusal::Illegal(why) => unplayed(why),
        Refusal::Unsure(moves) => format!(
            "Did you mean {}? I won't guess, so nothing was played. Please send the move by itself.",
            moves.join(" or ")
        ),
        Refusal::UnreadableMove(text) => unplayed(&format!("I can't read \"{text}\" as a move.")),
        Refusal::Disagree(written, Some(drawn)) => {
            unplayed(&format!("You wrote {written}, but your board shows {drawn}."))
        }
        Refusal::Disagree(written, None) => {
            unplayed(&format!("You wrote {written}, but your board shows something else."))
        }
        Refusal::BoardDoesNotFollow => unplayed("Your board is not the one below with one turn of yours added."),
        Refusal::MoveAndCommand => {
            unplayed("Your mail has a move, and also resigns or takes one back. Please send one at a time.")
        }
        Refusal::Stale => unplayed("That answers an earlier position, and the game has moved on."),
        Refusal::GameOver => "This game is over, so nothing was changed.".into(),
        Refusal::NothingToUndo => "You have no move to take back in this game.".into(),
        Refusal::NeedsThread => {
            "To be sure that it is you, I need that as a reply in the game's thread. This mail will do.".into()
        }
        Refusal::NoDrawOffers => "This game is always played to its end, so I can't agree to a draw.".into(),
        Refusal::NoGame => "You have no open game with me. To begin one, write \"Let's play tic-tac-toe\".".into(),
        Refusal::WhichGame(games) => format!(
            "Which game do you mean? Please reply in its thread, or add a line with \"Game:\" and its code.\n{}",
            list(games)
        ),
        Refusal::NotYourGame => "That game is another player's, so I have left it as it is. \
            For one of your own, write \"Let's play tic-tac-toe\"."
            .into(),
        Refusal::UnknownGame => "I'm sorry, I don't play that game.".into(),
        Refusal::CannotStart(why) => format!("{why} No game was started."),
        Refusal::TooManyGames(most) => {
            format!("You have reached my limit of open games, which is {most}. Please finish or resign one first.")
        }
        Refusal::TooLarge(bytes) => {
            format!(
                "Your mail is over my limit of {bytes} bytes, so I have not read it. \
                 Please send it again without attachments."
            )
        }
    }
}

fn games_offered() -> String {
    KINDS.iter().rev().fold(
        "These are the games you can ask me for:".into(),
        |text, kind| format!("{text}\n- {}", kind.facts().names),
    )
}

fn list(games: &[Match]) -> String {
    let line = |game: &Match| {
        let (side, moves) = (
            game.game.side_name(game.bot.other()),
            game.game.moves().len(),
        );
        format!(
            "- {} is {}, with you as {side} (moves so far: {moves})",
            game.id,
            game.game.variant()
        )
    };
    games.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn stats(record: &[Tally]) -> String {
    if record.is_empty() {
        return "You have not finished a game with me yet.".into();
    }
    let line = |Tally {
                    variant,
                    level,
                    won,
                    drawn,
                    lost,
                }: &Tally| {
        format!("\n- {variant}, {level}: {won} won, {drawn} drawn, {lost} lost")
    };
    format!(
        "This is your record against me:{}",
        record.iter().map(line).collect::<String>()
    )
}
