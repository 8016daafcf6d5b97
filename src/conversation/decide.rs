//! Applies the guards to a plan, lets the bot move, and gives the decision.

use fastrand::Rng;

use super::decision::{Answer, Decision, Opening, Refusal, Speech, Turn};
use super::new_text::NewText;
use super::plan::{Letter, Plan, Start, plan};
use super::records::{Consent, Dossier, Match, Standing, Status};
use crate::engine::{Level, Move, Outcome, POINT, Value};
use crate::games::{Game, kind_linked};
use crate::mail::{Author, Incoming};

const DAY: i64 = 24 * 60 * 60;
/// The answer with this number since a sender's last move is the last.
const LAST_IDLE_ANSWER: u32 = 8;
/// A level game of this many plies may be agreed drawn.
const LONG_GAME: usize = 60;

/// Everything that a decision depends on, besides the mail and the dossier.
pub(crate) struct Situation<'a> {
    pub bot_name: &'a str,
    pub bot_address: &'a str,
    pub level: Level,
    pub most_open_games: usize,
    pub blocked: bool,
    /// The size limit, if the mail is over it and only its headers were fetched.
    pub too_large: Option<u32>,
    pub now: i64,
    /// For a game that this mail starts.
    pub fresh_id: &'a str,
}

/// The leave to search.
pub(crate) struct Thinker<'a> {
    pub rng: Rng,
    /// Called before each move, and gives its `should_stop`.
    pub timer: &'a dyn Fn() -> Box<dyn FnMut() -> bool + 'a>,
}

pub(crate) fn decide(mail: &Incoming, dossier: &Dossier, situation: &Situation, thinker: &mut Thinker) -> Decision {
    let mut standing = dossier.standing.clone();
    if standing.quiet_since.is_some_and(|since| situation.now >= since + DAY) {
        (standing.quiet_since, standing.idle_answers) = (None, 0);
    }
    if matches!(&standing.consent, Consent::OnTrial(id) if dossier.open.iter().all(|game| game.id != *id)) {
        standing.consent = Consent::Stopped;
    }
    let silence = |why: &str| Decision {
        answer: None,
        changed: Vec::new(),
        standing: dossier.standing.clone(),
        summary: format!("silence: {why}"),
    };
    if let Some(why) = never_answered(mail, situation) {
        return silence(why);
    }
    let text = NewText::of(mail, situation.bot_name, situation.bot_address, &dossier.sent);
    let letter = Letter { mail, text: &text, dossier };
    let plan = match situation.too_large {
        Some(limit) => Plan::Say(Speech::Refused(Refusal::TooLarge(limit)), letter.own_game().cloned()),
        None => within_game_limit(plan(letter), dossier, situation),
    };
    if let Some(why) = held_back(&plan, letter, &standing, situation.now) {
        return silence(why);
    }

    let moved = matches!(&plan, Plan::Play { turn, .. } if !turn.is_empty());
    standing.consent = match (&plan, standing.consent) {
        (Plan::Stop, _) => Consent::Stopped,
        (_, Consent::Stopped) => Consent::OnTrial(situation.fresh_id.to_owned()),
        _ => Consent::Given,
    };
    if matches!(plan, Plan::Greet) {
        standing.helped_at = Some(situation.now);
    }
    standing.idle_answers = if moved { 0 } else { standing.idle_answers + 1 };
    let going_quiet = standing.idle_answers == LAST_IDLE_ANSWER;
    standing.quiet_since = if going_quiet { Some(situation.now) } else { standing.quiet_since.filter(|_| !moved) };

    let mut changed = Vec::new();
    let (speech, mut game) = carry_out(plan, letter, situation, thinker, &mut changed);
    // Any word in a game's thread shows that somebody is there to be reminded.
    if let Some(game) = game
        .as_mut()
        .filter(|game| changed.is_empty() && game.is_open() && !game.answered && letter.own_game().is_some())
    {
        game.answered = true;
        changed.push((game.clone(), Some(game.turn)));
    }
    Decision { summary: speech.summary(), answer: Some(Answer { speech, game, going_quiet }), changed, standing }
}

fn never_answered(mail: &Incoming, situation: &Situation) -> Option<&'static str> {
    match mail.author {
        Author::Bounce(_) => Some("a bounce or report"),
        Author::Notice(what) => Some(what),
        _ if mail.from.is_none() => Some("no single sender to answer"),
        _ if mail.sender() == situation.bot_address.to_lowercase() => Some("our own mail"),
        _ if situation.blocked => Some("a blocked sender"),
        _ if mail.forged => Some("a forged sender"),
        _ => None,
    }
}

fn within_game_limit(plan: Plan, dossier: &Dossier, situation: &Situation) -> Plan {
    match plan {
        Plan::Start(start)
            if dossier.open_count >= situation.most_open_games
                && !start.follows.as_ref().is_some_and(Match::is_open) =>
        {
            Plan::Say(Speech::Refused(Refusal::TooManyGames(situation.most_open_games)), None)
        }
        plan => plan,
    }
}

/// Why this plan must not be carried out.
fn held_back(plan: &Plan, letter: Letter, standing: &Standing, now: i64) -> Option<&'static str> {
    let moves = matches!(plan, Plan::Play { turn, .. } if !turn.is_empty());
    let proper_turn = match plan {
        Plan::Play { labelled, .. } => *labelled && moves,
        Plan::Start(start) => {
            start.follows.is_none()
                && (start.opening == Opening::Challenge || start.opening == Opening::Takeover && start.labelled)
        }
        _ => false,
    };
    let in_thread = |id: &String| letter.own_game().is_some_and(|game| game.id == *id);
    match (plan, &standing.consent) {
        (Plan::Silence(why), _) => Some(why),
        _ if letter.mail.author == Author::Program && !(proper_turn && kind_linked(&letter.written()).is_some()) => {
            Some("automatic mail that is no proper turn")
        }
        (Plan::Stop, Consent::Stopped) => Some("already stopped"),
        (Plan::Stop, _) => None,
        _ if standing.quiet_since.is_some() && !moves => Some("too many mails without a move"),
        (Plan::Greet, _) if standing.helped_at.is_some_and(|at| now < at + DAY) => Some("help was sent within a day"),
        (_, Consent::Given)
        | (Plan::Start(Start { opening: Opening::Challenge | Opening::Rematch, .. }), Consent::Stopped) => None,
        (_, Consent::OnTrial(id)) if in_thread(id) => None,
        _ => Some("the sender said stop"),
    }
}

fn carry_out(
    plan: Plan,
    letter: Letter,
    situation: &Situation,
    thinker: &mut Thinker,
    changed: &mut Vec<(Match, Option<u32>)>,
) -> (Speech, Option<Match>) {
    let mut save = |mut game: Match| {
        (game.turn, game.answered) = (game.turn + 1, true);
        changed.push((game.clone(), Some(game.turn - 1)));
        Some(game)
    };
    match plan {
        Plan::Say(speech, game) => (speech, game),
        Plan::Greet | Plan::Silence(_) => (Speech::Help, None),
        Plan::Stop => (Speech::Stopped, letter.own_game().cloned()),
        Plan::Hint(game) => (Speech::Hint(game.game.described(&thinker.turn(&game.game, Level::Hard))), Some(game)),
        Plan::Resign(game) => (Speech::Resigned, save(Match { status: Status::BotWon, ..game })),
        Plan::Undo(mut game) => match game.game.undo_turn(game.bot.other()) {
            true => (Speech::Undone, save(game)),
            false => (Speech::Refused(Refusal::NothingToUndo), Some(game)),
        },
        Plan::Play { mut game, turn, offers_draw, .. } => {
            let theirs = (!turn.is_empty()).then(|| game.game.described(&turn));
            game.game.play_turn(&turn);
            let draw_offered = offers_draw && !game.game.is_over();
            let agreed = draw_offered && thinker.accepts_draw(&game);
            game.status = if agreed { Status::Draw } else { Status::Open };
            let ours = if agreed { None } else { thinker.answer(&mut game) };
            (
                Speech::Turn(Turn { opening: None, theirs, ours, draw_offered }),
                if turn.is_empty() && !agreed { Some(game) } else { save(game) },
            )
        }
        Plan::Start(Start { game, theirs, bot, level, opening, follows, .. }) => {
            if let Some(old) = follows.filter(Match::is_open) {
                save(Match { status: Status::Abandoned, ..old });
            }
            let (id, address) = (situation.fresh_id.to_owned(), letter.mail.from.clone().unwrap_or_default());
            let level = level.unwrap_or(situation.level);
            let answered = letter.own_game().is_some() || letter.dossier.thread.invited.is_some();
            let mut game = Match { id, address, game, bot, level, status: Status::Open, turn: 1, answered };
            let ours = thinker.answer(&mut game);
            changed.push((game.clone(), None));
            (Speech::Turn(Turn { opening: Some(opening), theirs, ours, draw_offered: false }), Some(game))
        }
    }
}

impl Thinker<'_> {
    fn turn(&mut self, game: &Game, level: Level) -> Vec<Move> {
        game.choose_turn(level, &mut self.rng, self.timer)
    }

    /// Makes the bot's move if it has one, and notes how the game then stands.
    fn answer(&mut self, game: &mut Match) -> Option<String> {
        let turn = if game.game.side_to_move() == game.bot { self.turn(&game.game, game.level) } else { Vec::new() };
        let written = game.game.written(&turn);
        game.game.play_turn(&turn);
        game.status = match game.game.outcome() {
            None => Status::Open,
            Some(Outcome::Draw) => Status::Draw,
            Some(Outcome::Won(side)) if side == game.bot => Status::BotWon,
            Some(Outcome::Won(_)) => Status::PlayerWon,
        };
        (!turn.is_empty()).then_some(written)
    }

    fn accepts_draw(&mut self, game: &Match) -> bool {
        let finding = game.game.search(&mut self.rng, &mut (self.timer)());
        let ours = if game.game.side_to_move() == game.bot { finding.score } else { -finding.score };
        let content_with = if game.game.moves().len() >= LONG_GAME { POINT / 4 } else { -POINT };
        finding.value == Value::Draw || ours <= content_with
    }
}
