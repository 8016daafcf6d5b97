//! The cases as `training/train_reader.py` reads them: a line with the acts, and then one for each example.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use serde::Serialize;

use super::case::{Case, Label};
use super::variations::{Chat, moved, too_late};
use crate::engine::{Level, Side};
use crate::games::{Game, kind_named};
use crate::reading::model::{Input, LEVELS, OTHER_GAMES, OTHER_MOVES, SIDES, Text};
use crate::reading::{Act, Command, Occasion, Prompt, Standing};
use crate::text::{Tag, Word, WordTable, any};

/// An act with fewer cases than this is shown more often, and in more variations.
const FEW: usize = 400;
/// A text of so few words is common in real mail and quick to learn from, so it is shown twice. Orders are few, and come once more.
const SHORT: usize = 7;
/// The chance that an epoch shows a variation.
const VARIATION_SHARE: f32 = 0.4;
const NO_MOVE: usize = 0;
const UNLISTED_MOVE: usize = 1;

#[derive(Serialize)]
struct Example {
    input: Input,
    right: Right,
    /// How often it is shown in an epoch.
    share: f32,
}

/// For each head, the choices that the label allows. None stands for any.
#[derive(Default, Serialize)]
struct Right {
    act: Vec<usize>,
    #[serde(rename = "move")]
    mv: Vec<usize>,
    game: Vec<usize>,
    side: Vec<usize>,
    level: Vec<usize>,
}

pub(crate) fn write_examples(folder: &Path, mut out: impl Write) -> Result<()> {
    let cases = Case::all(folder)?;
    let (chat, mut rng) = (Chat::among(&cases), Rng::with_seed(1));
    let name = |case: &Case| case.label.act.unwrap_or(Act::Talk).to_string();
    let mut counts: HashMap<String, usize> = HashMap::new();
    cases
        .iter()
        .for_each(|case| *counts.entry(name(case)).or_default() += 1);
    let acts: Vec<String> = Act::all().map(|act| act.to_string()).collect();
    writeln!(out, "{}", serde_json::to_string(&acts)?)?;
    for case in &cases {
        let rarity = (FEW / counts[&name(case)]).min(5);
        let is_short = case.text.split_whitespace().count() <= SHORT;
        let repeats = 1 + u8::from(is_short) + u8::from(case.order.is_some());
        let mut examples = vec![Example::of(case, f32::from(repeats) + rarity as f32 / 4.0)];
        // A challenge is read a second time, for its move.
        if case.game.is_none() && case.label.game.is_some() {
            let game = case.label.game.clone();
            examples.push(Example::of(
                &Case {
                    game,
                    ..case.clone()
                },
                1.0,
            ));
        }
        let is_talk = case.label.act.is_none_or(|act| act == Act::Talk);
        for _ in 0..rarity + usize::from(!is_talk) + usize::from(rng.bool()) {
            let elsewhere = moved(case, &mut rng);
            examples.extend(elsewhere.iter().map(|it| Example::of(it, VARIATION_SHARE)));
            let base = elsewhere
                .filter(|_| rng.u8(..4) == 0)
                .unwrap_or(case.clone());
            examples.push(Example::of(&chat.reworded(base, &mut rng), VARIATION_SHARE));
        }
        if rng.u8(..8) == 0 {
            examples.extend(Example::illegal(case, &mut rng));
        }
        for example in examples {
            writeln!(out, "{}", serde_json::to_string(&example)?)?;
        }
    }
    Ok(out.flush()?)
}

impl Example {
    fn of(case: &Case, share: f32) -> Example {
        let (label, text) = (&case.label, case.reading().text(&case.situation()));
        let allowed = acts(case);
        let mut right = Right {
            act: places(Act::all(), |act| allowed.contains(&act)),
            mv: match case.game.is_some() || case.order.is_some() {
                true => moves(label, &text, case.game.as_ref()),
                false => Vec::new(),
            },
            ..Right::default()
        };
        if label.act.is_some_and(|act| Act::CHALLENGES.contains(&act)) {
            right.game = games(case, &text);
        }
        if let Some(side) = label.side {
            right.side = places(SIDES, |it| it == named_side(side, label, &text.words));
        }
        if label.side.is_some() || label.level.is_some() {
            // Labels leave out the level that is played anyway.
            let says_hard = |word: &Word| {
                [WordTable::LEVELS, WordTable::LEVEL_REQUESTS]
                    .into_iter()
                    .any(|it| word.value(it) >= Some(Level::Hard))
            };
            let level = label
                .level
                .or(text.words.iter().any(says_hard).then_some(Level::Hard));
            right.level = places(LEVELS, |it| it == level);
        }
        // Any other mail names no side, or its label would not say so.
        if label.side.is_none()
            && !text
                .words
                .iter()
                .any(|it| it.is_in(WordTable::SIDES) || it.is(Tag::Begin) || it.ordinal.is_some())
        {
            right.side = places(SIDES, |it| it.is_none());
        }
        if right.level.is_empty()
            && !text
                .words
                .iter()
                .any(|it| it.is_in(WordTable::LEVELS) || it.is_in(WordTable::LEVEL_REQUESTS))
        {
            right.level = places(LEVELS, |it| it.is_none());
        }
        Example {
            input: text.input(&case.situation()),
            right,
            share,
        }
    }

    /// No text is labelled with an illegal move, yet people make them.
    fn illegal(case: &Case, rng: &mut Rng) -> Option<Example> {
        let before = case.reading().text(&case.situation());
        let meant = before
            .moves()
            .filter(|it| Some(&it.notation) == case.label.plays.as_ref());
        let ranges: Vec<_> = meant.map(|it| &it.range).collect();
        let late = too_late(case, rng)?;
        let after = late.reading().text(&late.situation());
        let same = places(after.moves(), |it| {
            ranges.contains(&&it.range) && it.standing != Standing::Legal
        });
        let mut example = Example::of(&late, VARIATION_SHARE);
        example.right.mv = same.iter().map(|at| at + OTHER_MOVES).collect();
        (!same.is_empty() && same.len() == ranges.len()).then_some(example)
    }
}

fn places<T>(all: impl IntoIterator<Item = T>, is_right: impl Fn(T) -> bool) -> Vec<usize> {
    let all = all.into_iter().enumerate();
    all.filter_map(|(at, it)| is_right(it).then_some(at))
        .collect()
}

fn acts(case: &Case) -> Vec<Act> {
    let beside_a_move = Command::Draw | Command::Rematch | Command::Pause | Command::SetLevel;
    let harmful = Command::Resign | Command::Undo | Command::Stop | Command::Quit;
    let mut acts = match case.label.act {
        Some(act) => vec![act],
        None if case.prompt == Some(Prompt::Draw) || case.prompt == Some(Prompt::Undo) => {
            vec![Act::Talk, Act::No]
        }
        None => {
            let open = if case.label.plays.is_some() {
                beside_a_move
            } else {
                !harmful
            };
            open.iter().map(Act::Command).chain([Act::Talk]).collect()
        }
    };
    let rematch = Act::Command(Command::Rematch);
    match (case.prompt, case.label.act) {
        // A move is an answer too.
        (Some(Prompt::Invitation), _) if case.label.plays.is_some() => acts.push(Act::Yes),
        (Some(_), _) if case.label.plays.is_some() => acts.push(Act::No),
        (Some(Prompt::Rematch), Some(act)) if act == Act::Yes || act == rematch => {
            acts = vec![Act::Yes, rematch]
        }
        _ => {}
    }
    acts
}

fn moves(label: &Label, text: &Text, game: Option<&Game>) -> Vec<usize> {
    let Some(notation) = &label.plays else {
        // An invitation's label does not say whether it opens with a move.
        let is_open = label.game.is_some() && label.side.is_none();
        return if is_open { Vec::new() } else { vec![NO_MOVE] };
    };
    let could_be = |written: &str| {
        game.is_some_and(|game| {
            let mut choices = game.choices(written).into_iter();
            choices.any(|mv| game.notation(&[mv]) == *notation)
        })
    };
    let right = places(text.moves(), |it| {
        it.notation == *notation || could_be(&it.notation)
    });
    match right.as_slice() {
        [] if text.moves().count() == 0 => vec![NO_MOVE, UNLISTED_MOVE],
        [] => vec![UNLISTED_MOVE],
        _ => right.iter().map(|at| at + OTHER_MOVES).collect(),
    }
}

fn games(case: &Case, text: &Text) -> Vec<usize> {
    let names = text.names.iter().map(|&at| &text.words[at..=at]);
    let right = match &case.label.game {
        Some(game) => {
            let is_exact = |word| game.kind().variant(word).as_deref() == Ok(game.variant());
            let exact = places(names.clone(), |word| {
                kind_named(word) == Some(game.kind()) && is_exact(word)
            });
            let alike = places(names, |word| kind_named(word) == Some(game.kind()));
            if exact.is_empty() { alike } else { exact }
        }
        None if case.occasion == Occasion::NoGame => {
            places(names, |word| kind_named(word).is_none())
        }
        None => return Vec::new(),
    };
    let right: Vec<usize> = right.iter().map(|at| at + OTHER_GAMES).collect();
    if right.is_empty() { vec![0] } else { right }
}

/// A label gives the side that the sender gets, named or not. The usual one counts as named if a word could name it.
fn named_side(side: Side, label: &Label, words: &[Word]) -> Option<Side> {
    let facts = label.game.as_ref()?.facts();
    let is_usual = (side == Side::First) == (facts.challenger_begins || label.plays.is_some());
    let names = |word: &Word| {
        let is_side = facts
            .sides
            .iter()
            .any(|it| word.is_listed(WordTable::SIDES, it));
        (is_side && !word.is(Tag::Article)) || matches!(word.ordinal, Some(1 | 2))
    };
    let gives_way = side == Side::Second
        && words
            .split(|it| it.is(Tag::End))
            .any(|it| any(it, Tag::Begin) && any(it, Tag::You));
    (!is_usual || gives_way || words.iter().any(names)).then_some(side)
}
