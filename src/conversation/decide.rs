//! Applies the guards to a plan, lets the bot move, and gives the decision.

use super::decision::{Answer, Decision, Refusal, Speech, Turn};
use super::guards::{held_back, never_answered, within_game_limit};
use super::new_text::NewText;
use super::plan::{Plan, Post, Start, plan};
use super::records::{Consent, DAY, Dossier, Match, Situation, Status};
use super::thinker::Thinker;
use crate::engine::Level;
use crate::mail::Incoming;

/// The answer with this number since a sender's last move is the last.
const LAST_IDLE_ANSWER: u32 = 8;
pub(crate) fn decide(
    mail: &Incoming,
    dossier: &Dossier,
    situation: &Situation,
    thinker: &mut Thinker,
) -> Decision {
    let mut standing = dossier.standing.clone();
    if standing
        .quiet_since
        .is_some_and(|since| situation.now >= since + DAY)
    {
        (standing.quiet_since, standing.idle_answers) = (None, 0);
    }
    if matches!(&standing.consent, Consent::OnTrial(id) if dossier.open.iter().all(|game| game.id != *id))
    {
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
    let text = NewText::of(
        mail,
        situation.bot_name,
        situation.bot_address,
        &dossier.sent,
    );
    let post = Post {
        mail,
        text: &text,
        dossier,
    };
    let plan = match situation.too_large {
        Some(limit) => Plan::Say(
            Speech::Refused(Refusal::TooLarge(limit)),
            post.own_game().cloned(),
        ),
        None => match plan(post) {
            Some(plan) => within_game_limit(plan, dossier, situation),
            None => return silence("small talk after a finished game"),
        },
    };
    if let Some(why) = held_back(&plan, post, &standing, situation.now) {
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
    standing.quiet_since = if going_quiet {
        Some(situation.now)
    } else {
        standing.quiet_since.filter(|_| !moved)
    };

    let mut changed = Vec::new();
    let (speech, mut game) = carry_out(plan, post, situation, thinker, &mut changed);
    // Any word in a game's thread shows that somebody is there to be reminded.
    if let Some(game) = game.as_mut().filter(|game| {
        changed.is_empty() && game.is_open() && !game.answered && post.own_game().is_some()
    }) {
        game.answered = true;
        changed.push((game.clone(), Some(game.turn)));
    }
    Decision {
        summary: speech.summary(),
        answer: Some(Answer {
            speech,
            game,
            going_quiet,
        }),
        changed,
        standing,
    }
}

fn carry_out(
    plan: Plan,
    post: Post,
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
        Plan::Greet => (Speech::Help, None),
        Plan::Stop => (Speech::Stopped, post.own_game().cloned()),
        Plan::Hint(game) => (
            Speech::Hint(game.game.described(&thinker.turn(&game.game, Level::Hard))),
            Some(game),
        ),
        Plan::Resign(game) => (
            Speech::Resigned,
            save(Match {
                status: Status::BotWon,
                ..game
            }),
        ),
        Plan::Undo(mut game) => match game.game.undo_turn(game.bot.other()) {
            true => (Speech::Undone, save(game)),
            false => (Speech::Refused(Refusal::NothingToUndo), Some(game)),
        },
        Plan::Play {
            mut game,
            turn,
            offers_draw,
            ..
        } => {
            let theirs = (!turn.is_empty()).then(|| game.game.described(&turn));
            game.game.play_turn(&turn);
            let draw_offered = offers_draw && !game.game.is_over();
            let agreed = draw_offered && thinker.accepts_draw(&game);
            game.status = if agreed { Status::Draw } else { Status::Open };
            let ours = if agreed {
                None
            } else {
                thinker.answer(&mut game)
            };
            (
                Speech::Turn(Turn {
                    opening: None,
                    theirs,
                    ours,
                    draw_offered,
                }),
                if turn.is_empty() && !agreed {
                    Some(game)
                } else {
                    save(game)
                },
            )
        }
        Plan::Start(Start {
            game,
            theirs,
            bot,
            level,
            opening,
            follows,
            ..
        }) => {
            if let Some(old) = follows.filter(Match::is_open) {
                save(Match {
                    status: Status::Abandoned,
                    ..old
                });
            }
            let (id, address) = (
                situation.fresh_id.to_owned(),
                post.mail.from.clone().unwrap_or_default(),
            );
            let level = level.unwrap_or(situation.level);
            let answered = post.own_game().is_some() || post.dossier.thread.invited.is_some();
            let mut game = Match {
                id,
                address,
                game,
                bot,
                level,
                status: Status::Open,
                turn: 1,
                answered,
            };
            let ours = thinker.answer(&mut game);
            changed.push((game.clone(), None));
            (
                Speech::Turn(Turn {
                    opening: Some(opening),
                    theirs,
                    ours,
                    draw_offered: false,
                }),
                Some(game),
            )
        }
    }
}
