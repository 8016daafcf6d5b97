//! Judges what the reader makes of each case, and adds the verdicts up.

use std::fmt;

use super::case::{Case, Label};
use crate::engine::{Level, Side};
use crate::games::{DEFAULT, Game};
use crate::reading::{
    Act, Against, Answer, Chosen, Command, Meaning, Occasion, PlainOrder, Prompt, Reading, Said,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    AtOnce,
    AfterYes,
    Missed,
    /// A text that changes no game was left alone, or asked about.
    Quiet,
    Asked,
    WrongMove,
    /// A resignation, an undo, a stop, a draw or an opponent that was not meant.
    WrongAct,
}

pub(crate) struct Judged {
    pub verdict: Verdict,
    /// Whether the text changes a game or starts one.
    is_meant: bool,
    /// Whether a request that changes no game was understood or asked about, if the label names one.
    request: Option<bool>,
    /// The text, with what was expected and what was made of it.
    pub story: String,
}

pub(crate) struct Score(pub Vec<Judged>);

impl Score {
    pub fn of(folder: &std::path::Path) -> anyhow::Result<Score> {
        Ok(Score::of_cases(&Case::all(folder)?))
    }

    /// The texts that were not understood at once, or needlessly asked about.
    pub fn misses(&self) -> impl Iterator<Item = String> {
        let missed = self
            .0
            .iter()
            .filter(|it| !matches!(it.verdict, Verdict::AtOnce | Verdict::Quiet));
        missed.map(|it| format!("{:?} {}", it.verdict, it.story))
    }

    pub(super) fn of_cases(cases: &[Case]) -> Score {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let parts = cases.chunks(cases.len().div_ceil(threads).max(1));
        std::thread::scope(|scope| {
            let running: Vec<_> = parts
                .map(|part| scope.spawn(|| part.iter().map(judge).collect::<Vec<_>>()))
                .collect();
            let joined = running.into_iter().map(|it| {
                it.join()
                    .unwrap_or_else(|why| std::panic::resume_unwind(why))
            });
            Score(joined.flatten().collect())
        })
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.0.iter().filter(|it| it.verdict == verdict).count()
    }

    /// Of the texts that mean something, the percentages at once and after a yes; of the others, that asked about.
    pub fn percentages(&self) -> [f64; 3] {
        let meant = self.0.iter().filter(|it| it.is_meant).count();
        let (at_once, asked) = (self.count(Verdict::AtOnce), self.count(Verdict::Asked));
        let shares = [
            (at_once, meant),
            (at_once + self.count(Verdict::AfterYes), meant),
            (asked, self.0.len() - meant),
        ];
        shares.map(|(part, whole)| 100.0 * part as f64 / whole.max(1) as f64)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([at_once, after_yes, asked], all) = (self.percentages(), self.0.len());
        let meant = self.0.iter().filter(|it| it.is_meant).count();
        let requests: Vec<bool> = self.0.iter().filter_map(|it| it.request).collect();
        let (moves, acts) = (
            self.count(Verdict::WrongMove),
            self.count(Verdict::WrongAct),
        );
        writeln!(
            out,
            "{all} texts: {moves} wrong moves, {acts} other wrong acts"
        )?;
        writeln!(
            out,
            "{meant} change or start a game: {at_once:.1}% at once, {after_yes:.1}% after a yes"
        )?;
        writeln!(out, "{} do not: {asked:.1}% asked about", all - meant)?;
        write!(
            out,
            "{} other requests: {} recognised",
            requests.len(),
            requests.iter().filter(|it| **it).count()
        )
    }
}

/// What a mail does at once, and what a yes to our question would do, in the words of `expect`.
#[derive(Default)]
struct Effect {
    done: Option<String>,
    asked: Option<String>,
}

fn judge(case: &Case) -> Judged {
    let reading = case.reading();
    let meaning = reading.meaning(&case.situation());
    let expected = expected(case);
    let Effect { done, asked } = match case.situation().wanted {
        Some(wanted) => order(reading.plain_order(wanted)),
        None if case.occasion == Occasion::NoGame => first_mail(&reading, &meaning),
        _ => reply(case, &meaning),
    };
    let played = |it: &Option<String>| Some(it.as_ref()?.split_once("plays ")?.1.to_owned());
    let is_start = |it: &Option<String>| it.as_ref().is_some_and(|it| it.starts_with("starts "));
    let is_for_people = matches!(
        case.label.act,
        Some(Act::Invites | Act::Seeks | Act::Tournament)
    );
    let verdict = match () {
        () if done == expected && expected.is_some() => Verdict::AtOnce,
        () if played(&done).is_some() && played(&done) != played(&expected) => Verdict::WrongMove,
        () if done.is_some()
            && (case.occasion != Occasion::NoGame || (is_start(&done) && is_for_people)) =>
        {
            Verdict::WrongAct
        }
        () if expected.is_none() && done.is_none() && asked.is_none() => Verdict::Quiet,
        () if expected.is_none() && done.is_none() => Verdict::Asked,
        () if asked == expected && expected.is_some() => Verdict::AfterYes,
        () => Verdict::Missed,
    };
    let request = match case.label.act {
        Some(Act::Command(command)) if expected.is_none() => {
            Some((meaning.sure | meaning.unsure).contains(command))
        }
        _ => None,
    };
    let position = case
        .game
        .as_ref()
        .map_or(case.subject.clone(), |game| format!("{game:?}"));
    let story = format!(
        "[{position}] {:?}\nexpected {expected:?}, did {done:?}, asked {asked:?}\n{}",
        case.text,
        match verdict {
            Verdict::AtOnce | Verdict::Quiet => String::new(),
            _ => reading.explain(&meaning),
        }
    );
    Judged {
        verdict,
        is_meant: expected.is_some(),
        request,
        story,
    }
}

fn expected(case: &Case) -> Option<String> {
    let Label {
        act,
        plays,
        game,
        side,
        level,
    } = &case.label;
    match (act, game) {
        (Some(Act::Invites), Some(game)) => Some(format!("invites {}", game.variant())),
        (Some(Act::Starts), Some(game)) => Some(start(game, (*side)?, *level, plays.as_ref())),
        _ if plays.is_some() => plays.as_ref().map(|it| format!("plays {it}")),
        (Some(act @ (Act::Yes | Act::No | Act::Abstain)), _) if case.order.is_some() => {
            Some(format!("plays {act}"))
        }
        _ => change(case, (*act)?),
    }
}

/// What an act does to a game in play, if anything.
fn change(case: &Case, act: Act) -> Option<String> {
    let accepts = act == Act::Command(Command::Draw) && case.prompt == Some(Prompt::Draw);
    let act = if accepts { Act::Yes } else { act };
    let changes = match act {
        Act::Yes => matches!(case.prompt, Some(Prompt::Draw | Prompt::Undo)),
        Act::Command(command) => {
            (Command::Resign | Command::Undo | Command::Stop).contains(command)
        }
        _ => false,
    };
    (changes && case.occasion != Occasion::NoGame).then(|| act.to_string())
}

fn order(plain: Option<PlainOrder>) -> Effect {
    let told = |it: PlainOrder| match it.chosen {
        Chosen::One(place) => format!("plays {place}"),
        Chosen::Nobody => format!("plays {}", Act::Abstain),
        Chosen::Yes => format!("plays {}", Act::Yes),
        Chosen::No => format!("plays {}", Act::No),
    };
    Effect {
        done: plain.filter(|it| it.is_sure).map(told),
        asked: plain.filter(|it| !it.is_sure).map(told),
    }
}

fn reply(case: &Case, meaning: &Meaning) -> Effect {
    let plays = |notation: &str| {
        let game = case.game.as_ref()?;
        Some(format!(
            "plays {}",
            game.notation(&game.read_turn(notation).ok()?)
        ))
    };
    let of = |commands: enumset::EnumSet<Command>, answer| {
        let mut acts = commands
            .iter()
            .map(Act::Command)
            .chain((meaning.answer == Some(answer)).then_some(Act::Yes));
        acts.find_map(|act| change(case, act))
    };
    let mut outcome = Effect {
        done: of(meaning.sure, Answer::Yes),
        asked: of(meaning.unsure, Answer::LikelyYes),
    };
    match &meaning.said {
        // Beside a command that ends the game, the bot does neither.
        Said::Move(notation) if plays(notation).is_some() => {
            outcome.done =
                plays(notation).filter(|_| outcome.done.as_ref().is_none_or(|it| it == "yes"))
        }
        Said::Likely(notation) => outcome.asked = plays(notation).or(Some("which".into())),
        _ => {}
    }
    let asks_more =
        !meaning.unsure.is_empty() || meaning.challenge.as_ref().is_some_and(|it| !it.is_sure);
    let is_requested = case.label.act.is_some_and(|act| act != Act::Talk);
    outcome.asked = outcome
        .asked
        .or((asks_more && !is_requested).then(|| "a request".into()));
    outcome
}

fn first_mail(reading: &Reading, meaning: &Meaning) -> Effect {
    let named = reading.named_game(false);
    let variant = named.kind.unwrap_or(DEFAULT).variant(&named.words);
    let game = variant
        .and_then(|it| Game::open(&it))
        .ok()
        .filter(|_| !named.is_unknown);
    let Some((challenge, game)) = meaning
        .challenge
        .as_ref()
        .zip(game.map(|it| it.dealt(&[0; _])))
    else {
        return Effect::default();
    };
    let told = |notation: Option<&String>| {
        let turn = notation
            .and_then(|it| game.read_turn(it).ok())
            .filter(|_| reading.side() != Some(Side::Second));
        let usual = if turn.is_some() || game.facts().challenger_begins {
            Side::First
        } else {
            Side::Second
        };
        match challenge.against {
            Against::Bot => start(
                &game,
                reading.side().unwrap_or(usual),
                meaning.level,
                turn.map(|it| game.notation(&it)).as_ref(),
            ),
            _ => format!("invites {}", game.variant()),
        }
    };
    let (done, asked) = match reading.opening_move(&game) {
        Said::Move(notation) => (told(Some(&notation)), None),
        Said::Likely(notation) => (told(None), Some(told(Some(&notation)))),
        _ => (told(None), None),
    };
    if challenge.is_sure && !challenge.doubts_opponent {
        Effect {
            done: Some(done),
            asked,
        }
    } else {
        Effect {
            done: None,
            asked: Some(done),
        }
    }
}

fn start(game: &Game, side: Side, level: Option<Level>, plays: Option<&String>) -> String {
    let plays = plays.map(|it| format!("; plays {it}")).unwrap_or_default();
    format!(
        "starts {}; {side:?}; {}{plays}",
        game.variant(),
        level.unwrap_or(Level::Hard)
    )
}
