//! What a mail means in the situation in which it comes. This is all that the conversation learns of its prose.

use enumset::EnumSet;

use super::Reading;
use super::act::Act;
use super::challenge::Challenge;
use super::command::{Command, Effect};
use super::confidence::{Confidence, Cost};
use super::model::{Guess, Model, Text};
use super::moves::{self, MoveLine, Said};
use super::orders::{self, Absence, Answer, Orders};
use super::prose::sentences;
use super::situation::{Occasion, Prompt, Situation};
use crate::engine::Level;
use crate::games::{Clarity, Game};
use crate::text::{Language, Tag, Word, WordTable, any, tags_of};

#[derive(Clone, Debug, Default)]
pub(crate) struct Meaning {
    /// The move in the situation's game.
    pub said: Said,
    /// Whether that move was read by the notation alone.
    pub is_notation: bool,
    /// Whether the prose is one move, command or answer and nothing else, so that no words are left to pass on.
    pub is_lone: bool,
    /// Whether the prose asks about a move or withdraws one, so that a drawing may only illustrate it.
    pub wavers: bool,
    /// Whether it asks something, and so is no small talk.
    pub has_question: bool,
    /// The conversation adds [`Command::NewGame`] where a challenge calls for it.
    pub sure: EnumSet<Command>,
    /// Those that the bot should ask about first.
    pub unsure: EnumSet<Command>,
    pub answer: Option<Answer>,
    pub challenge: Option<Challenge>,
    /// For [`Command::SetLevel`], or a new game.
    pub level: Option<Level>,
    pub language: Option<Language>,
    pub name: Option<String>,
    pub absence: Option<Absence>,
    /// For [`Command::Retry`]: which of the sender's turns to play again.
    pub turn_number: Option<usize>,
    /// What the model made of the text, if it was asked.
    pub guess: Option<Guess>,
}

impl Reading {
    pub fn meaning(&self, situation: &Situation) -> Meaning {
        let Some(game) = situation.game else {
            return self.after_preamble(situation);
        };
        let lines = self.move_lines.iter().map(|line| line.words.as_slice());
        let stated: Vec<&[Word]> = lines.chain(self.prose.stated()).collect();
        let Some(preamble) = game.state().preamble(&stated) else {
            return self.after_preamble(situation);
        };
        let mut next = game.clone();
        let goes_on = next.play(&preamble).is_ok() && !next.is_over();
        let mut meaning = self.after_preamble(&Situation {
            game: goes_on.then_some(&next),
            ..*situation
        });
        meaning.said = match meaning.said {
            Said::Move(notation) if notation != preamble => {
                Said::Move(format!("{preamble}, {notation}"))
            }
            Said::Likely(notation) => Said::Likely(format!("{preamble}, {notation}")),
            _ => Said::Move(preamble),
        };
        meaning
    }

    /// The move with which a challenge begins `game`.
    pub fn opening_move(&self, game: &Game) -> Said {
        self.meaning(&Situation {
            game: Some(game),
            ..Situation::default()
        })
        .said
    }

    fn after_preamble(&self, situation: &Situation) -> Meaning {
        let by_notation = self
            .orders
            .as_ref()
            .and_then(|it| self.by_notation(it, situation));
        let mut meaning = by_notation.unwrap_or_else(|| self.by_model(situation));
        let asks_nothing =
            meaning.sure.is_empty() && meaning.challenge.is_none() && !meaning.wavers;
        if let Some((line, game)) = self.subject_move.as_ref().zip(situation.game)
            && meaning.said == Said::Nothing
            && asks_nothing
        {
            meaning.said = moves::on_move_lines(std::slice::from_ref(line), game);
            meaning.is_notation = true;
        }
        meaning
            .sure
            .extend(self.name.as_ref().map(|_| Command::Name));
        meaning.name = self.name.clone();
        meaning.has_question = self.prose.has_question();
        meaning
    }

    /// `None` unless the whole text is notation.
    fn by_notation(&self, orders: &Orders, situation: &Situation) -> Option<Meaning> {
        let mut meaning = Meaning {
            sure: orders.commands,
            answer: orders.answer,
            ..Meaning::default()
        };
        // Below a subject that names a game, "easy" is a challenge.
        let is_named = self.subject.iter().any(|word| word.is_in(WordTable::GAMES));
        let may_be_challenge = (situation.occasion, situation.prompt) == (Occasion::NoGame, None)
            && (orders.words.is_empty()
                || (is_named && orders.commands.is_subset(Command::SetLevel.into())));
        if let Some(game) = situation.game {
            let lone = |words| moves::lone(words, game, Clarity::Common).map(Said::Move);
            meaning.said = match orders.rest.as_slice() {
                _ if self.move_lines.iter().any(|line| line.lone(game).is_none()) => return None,
                [] if self.has_move_line() => moves::on_move_lines(&self.move_lines, game),
                // In ghost, "Y" is a yes and a move.
                [] => lone(&orders.words)
                    .filter(|_| orders.answer.is_some())
                    .unwrap_or_default(),
                rest => lone(rest).filter(|_| !self.has_move_line())?,
            };
        } else if !orders.rest.is_empty() || may_be_challenge {
            return None;
        }
        let words = self
            .move_lines
            .iter()
            .flat_map(|line: &MoveLine| &line.words);
        if words.chain(&orders.rest).any(|word| word.is_mark("="))
            && situation.game.is_some_and(|it| it.facts().has_draw_offers)
        {
            meaning.sure |= Command::Draw;
        }
        if meaning.sure.remove(Command::NewGame) {
            meaning.challenge = Some(Challenge {
                is_sure: true,
                is_explicit: true,
                ..Challenge::default()
            });
        }
        (meaning.is_notation, meaning.is_lone) = (true, true);
        let number = orders.words.iter().find_map(|word| word.number);
        meaning.turn_number = number.filter(|_| meaning.sure.contains(Command::Retry));
        let sets_level = !meaning
            .sure
            .is_disjoint(Command::SetLevel | Command::Rematch | Command::AddBot);
        meaning.level = orders::level(&orders.words)
            .or(number.and_then(Level::rated))
            .filter(|_| sets_level);
        meaning
            .sure
            .extend(meaning.level.map(|_| Command::SetLevel));
        Some(meaning.with_values(&orders.words))
    }

    fn by_model(&self, situation: &Situation) -> Meaning {
        let text = self.text(situation);
        let guess = match situation {
            // A challenge is read again for its move, but only if it mentions one.
            Situation {
                occasion: Occasion::NoGame,
                prompt: None,
                ..
            } if text.candidates.is_empty() => self.first_guess().clone(),
            _ => Model::get().guess(&text, situation),
        };
        let mut meaning = Meaning {
            is_notation: self.has_move_line(),
            wavers: wavers(&self.prose.words),
            challenge: self.challenge(&text, &guess, situation),
            ..Meaning::default()
        };
        if meaning.challenge.is_none() {
            meaning.take_act(&text, &guess, situation);
            // Whoever answers the welcome has had the help, and gets it again only by its name.
            if self.is_reply && situation.occasion == Occasion::NoGame {
                meaning.sure -= Command::Help;
            }
        } else if situation.occasion == Occasion::Invitation {
            meaning.answer = Some(Answer::LikelyYes);
        } else if text
            .words
            .iter()
            .any(|word| word.value(WordTable::REQUESTS) == Some(Command::Unmet))
        {
            // The model gives one act, but a challenge may also ask for odds or a clock.
            meaning.sure |= Command::Unmet;
        }
        if let Some(game) = situation.game {
            meaning.said = match moves::on_move_lines(&self.move_lines, game) {
                Said::Nothing => meaning.move_in_prose(&text, &guess, situation),
                labelled => moves::beside_prose(labelled, &text, &guess, game),
            };
            // A game that is taken over has its last move in the drawing.
            if situation.occasion == Occasion::NoGame
                && !self.drawings.is_empty()
                && !self.has_move_line()
                && matches!(meaning.said, Said::Likely(_))
            {
                meaning.said = Said::Nothing;
            }
            if matches!(&meaning.said, Said::Move(notation) if game.read_turn(notation).is_ok()) {
                meaning.challenge.take_if(|challenge| !challenge.is_sure);
            }
        }
        // The model knows no `master`. "On master" asks for it, and "I'm no master" does not.
        let names_master = |words: &[Word]| orders::level(words) == Some(Level::Master);
        let is_master = (guess.level > Some(Level::Easy) && names_master(&text.words))
            || text.words.array_windows().any(|pair @ [before, _]| {
                before.is(Tag::Preposition | Tag::Level) && names_master(pair.as_slice())
            });
        let has_level = meaning.challenge.is_some()
            || (meaning.sure | meaning.unsure).contains(Command::SetLevel)
            || !meaning.sure.is_disjoint(Command::Rematch | Command::AddBot);
        meaning.level = if is_master {
            Some(Level::Master)
        } else {
            guess.level
        }
        .filter(|_| has_level);
        meaning.guess = Some(guess);
        meaning.with_values(&text.words)
    }

    /// The tags of each word, and the likeliest moves and acts behind `meaning`.
    pub fn explain(&self, meaning: &Meaning) -> String {
        let Some(guess) = &meaning.guess else {
            return "Notation alone\n".to_owned();
        };
        let tagged = |words: &[Word]| {
            words
                .iter()
                .map(|word| format!("{word} "))
                .collect::<String>()
        };
        let mut lines: Vec<String> = sentences(&self.prose.words)
            .map(|it| tagged(it).trim().to_owned())
            .collect();
        lines.retain(|line| !line.is_empty());
        let percent = |chance: f32| format!("{:.0}%", 100.0 * chance);
        lines.extend(
            guess
                .moves
                .iter()
                .take(4)
                .map(|(it, chance)| format!("Move {it}: {}", percent(*chance))),
        );
        lines.extend(
            guess
                .acts
                .iter()
                .take(3)
                .map(|(it, chance)| format!("Act {it}: {}", percent(*chance))),
        );
        lines.join("\n") + "\n"
    }
}

impl Meaning {
    /// Does the likeliest act other than talk, or asks about it.
    fn take_act(&mut self, text: &Text, guess: &Guess, situation: &Situation) {
        // To ask for what is on offer is to accept it.
        let same = |act| match (act, situation.prompt) {
            (Act::Command(Command::Draw), Some(Prompt::Draw)) => Act::Yes,
            (Act::Yes | Act::Starts, Some(Prompt::Rematch)) => Act::Command(Command::Rematch),
            _ => act,
        };
        let most = if text.is_whole {
            Confidence::Sure
        } else {
            Confidence::Likely
        };
        let is_offered = matches!(situation.prompt, Some(Prompt::Draw | Prompt::Undo));
        for act in guess.acts.iter().take(3).map(|it| same(it.0)) {
            let chance = guess
                .acts
                .iter()
                .filter(|it| same(it.0) == act)
                .map(|it| it.1)
                .sum();
            match (act, cost(act, situation).confidence(chance).min(most)) {
                (Act::Yes, Confidence::Sure) => self.answer = Some(Answer::Yes),
                // An offer is asked about, whereas a move that we asked about is played on this.
                (Act::Yes, Confidence::Likely) if is_offered || chance >= 0.7 => {
                    self.answer = Some(Answer::LikelyYes)
                }
                (Act::No, Confidence::Sure) => self.answer = Some(Answer::No),
                (Act::Command(command), Confidence::Sure) => self.sure |= command,
                // Small talk after a game gets silence, and no question.
                (Act::Command(Command::Rematch), Confidence::Likely) if chance < 0.5 => continue,
                (Act::Command(command), Confidence::Likely) => self.unsure |= command,
                _ => continue,
            }
            return;
        }
    }

    /// The bot asks one question, about a move or about what else the mail may want.
    fn move_in_prose(&self, text: &Text, guess: &Guess, situation: &Situation) -> Said {
        let asks_more = !(self.sure | self.unsure).is_empty()
            || self.answer.is_some_and(|it| it != Answer::No)
            || self.challenge.is_some();
        let of_move = guess.moves.first().map_or(0.0, |it| it.1);
        let of_act = guess
            .acts
            .iter()
            .find(|it| it.0 != Act::Talk)
            .map_or(0.0, |it| it.1);
        // Between people, "Will you take 3 or 7?" is talk to pass on, but a bare "3 or 7?" is for the referee.
        let is_for_us = !situation.is_against_person || text.words.len() <= 5;
        let awaits_move = is_for_us && situation.occasion == Occasion::OpenGame;
        let is_first = situation.occasion == Occasion::NoGame;
        match moves::in_prose(
            text,
            guess,
            if is_first { Cost::Opening } else { Cost::Move },
        ) {
            Said::Likely(_) if asks_more && of_move < of_act.min(0.5) => Said::Nothing,
            said @ (Said::Nothing | Said::Likely(_))
                if awaits_move && !asks_more && of_move < 0.5 =>
            {
                moves::undecided(text).unwrap_or(said)
            }
            said => said,
        }
    }

    /// Fills in what its commands need, and drops those that lack it.
    fn with_values(mut self, words: &[Word]) -> Meaning {
        let has = |command| (self.sure | self.unsure).contains(command);
        self.absence = orders::absence(words).filter(|_| has(Command::Pause));
        self.language = orders::language(words).filter(|_| self.sure.contains(Command::Language));
        let lacking = [
            (Command::Language, self.language.is_none()),
            (Command::SetLevel, self.level.is_none()),
        ];
        let lacking: EnumSet<Command> = lacking
            .into_iter()
            .filter(|it| it.1)
            .map(|it| it.0)
            .collect();
        (self.sure, self.unsure) = (self.sure - lacking, self.unsure - lacking);
        self
    }
}

fn cost(act: Act, situation: &Situation) -> Cost {
    let is_open = situation.occasion == Occasion::OpenGame;
    match act {
        Act::Yes if situation.prompt != Some(Prompt::Invitation) => Cost::Grave,
        Act::No if is_open => Cost::Move,
        // The bot asks before these anyway, or refuses them.
        Act::Command(Command::Forget | Command::Quit) => Cost::Slight,
        Act::Command(Command::Hint | Command::SetLevel) if situation.is_against_person => {
            Cost::Slight
        }
        Act::Command(Command::Retry) => Cost::Slight,
        Act::Command(command) if matches!(command.effect(), Effect::Ends | Effect::Spends) => {
            Cost::Grave
        }
        _ => Cost::Slight,
    }
}

/// No text with a drawing is labelled, so this is a rule: the writer asks or supposes about a move of their own.
fn wavers(words: &[Word]) -> bool {
    any(words, Tag::Defer | Tag::Forbid)
        || sentences(words).any(|words| {
            let tags = tags_of(words);
            let is_open = tags.contains(Tag::If) || words.iter().any(|word| word.is_mark("?"));
            let is_own = tags.contains(Tag::Pronoun)
                || (tags.contains(Tag::Me)
                    && !tags.is_disjoint(Tag::Verb | Tag::Played | Tag::Past));
            (is_open && is_own && tags.is_disjoint(Tag::You | Tag::Your | Tag::Commit))
                || (tags.contains(Tag::Hedge) && words.len() <= 5)
        })
}
