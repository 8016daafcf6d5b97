//! Reads a proposal, and holds it against the rules as they stand.

use serde::{Deserialize, Serialize};

use super::says::Says;
use super::{Nomic, Proposal};
use crate::groups::labels::{self, one_line};
use crate::groups::plain;
use crate::groups::rules::{Order, OrderReading, Text};
use crate::text::Arg;

const LONGEST_RULE: usize = 600;
/// So that the rules fit in one mail.
const MOST_RULES: usize = 100;
const MOST_POINTS: i64 = 1_000;
const KINDS: [&str; 5] = ["enact", "amend", "repeal", "transmute", "points"];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Change {
    Enact,
    Amend(usize),
    Repeal(usize),
    Transmute(usize),
    /// Seats, and what each gains.
    Points(Vec<(usize, i64)>),
}

impl Change {
    pub fn order(&self, words: &str) -> Order {
        Order {
            choice: serde_json::to_string(self).unwrap_or_default(),
            words: words.to_owned(),
        }
    }
}

/// What follows `start`, in any case, and the marks after it.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(start.len())?;
    let is_whole = head.eq_ignore_ascii_case(start) && !rest.starts_with(char::is_alphabetic);
    is_whole.then(|| rest.trim_start_matches([' ', ':', '*', '#', '-', '—']))
}

impl Nomic {
    pub(super) fn proposal_of(&self, order: &Order) -> Option<Proposal> {
        Some(Proposal {
            number: self.number,
            author: self.author,
            change: serde_json::from_str(&order.choice).ok()?,
            words: order.words.clone(),
        })
    }

    pub(super) fn read_proposal(&self, text: Text) -> OrderReading {
        // The convention's page puts `PROPOSAL 301:` before the kind of change.
        if let Some(line) = labels::find(text.text, &["proposal"]) {
            let mut words = line.paragraph();
            // There, an empty line may stand between the kind and the wording.
            if line.line.split(' ').count() <= 4
                && self.change(&words).is_some_and(|it| it.is_err())
            {
                words = format!("{words} {}", line.next_paragraph());
            }
            return OrderReading::of(self.change(&words).unwrap_or_else(|| self.enact(&words)));
        }
        if let Some(line) = labels::find(text.text, &KINDS) {
            let order = self.change(&format!("{}: {}", line.label, line.paragraph()));
            return order.map_or(OrderReading::Nothing, OrderReading::of);
        }
        if labels::find(text.text, &["vote"]).is_some() {
            return OrderReading::not_wanted();
        }
        // `Repeal 203` has no colon. With more words on its line, it may be talk.
        let is_short = |line: &&str| line.split_whitespace().count() <= 3;
        let lines = text.text.lines().map(str::trim).filter(is_short);
        let mut numbered = lines.filter(|line| line.contains(|c: char| c.is_ascii_digit()));
        if let Some(order) = numbered.find_map(|line| self.change(line)) {
            return OrderReading::of(order);
        }
        let words = one_line(text.text);
        let wording = plain::after_phrase(&words, "propose");
        let proposed = wording.map(|it| self.change(it).unwrap_or_else(|| self.enact(it)));
        match proposed.or_else(|| self.change(&words)) {
            Some(Ok(order)) => OrderReading::Guess {
                order,
                is_talk: false,
            },
            _ => OrderReading::Nothing,
        }
    }

    /// `None` unless the text begins with a kind of change.
    fn change(&self, text: &str) -> Option<Result<Order, Arg>> {
        let (kind, rest) = (KINDS.into_iter()).find_map(|kind| Some((kind, after(text, kind)?)))?;
        let rest = (["a new rule", "new rule", "rule"].into_iter())
            .find_map(|noun| after(rest, noun).filter(|_| kind != "enact" || noun != "rule"))
            .unwrap_or(rest);
        Some(match kind {
            "enact" => self.enact(rest),
            "points" => self.gains(rest).map(|it| Change::Points(it).order("")),
            _ => self.change_of_rule(kind, rest),
        })
    }

    fn enact(&self, words: &str) -> Result<Order, Arg> {
        if self.rules.len() >= MOST_RULES {
            return Err(Says::NomicTooManyRules { most: MOST_RULES }.into());
        }
        Ok(Change::Enact.order(&labels::bounded(words, "Enact", LONGEST_RULE)?))
    }

    fn change_of_rule(&self, kind: &str, text: &str) -> Result<Order, Arg> {
        let words = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text.strip_suffix(words).and_then(|it| it.parse().ok());
        let found = number.and_then(|number| self.rules.get_key_value(&number));
        let (&number, rule) = found.ok_or(Says::NomicNoSuchRule)?;
        match kind {
            "transmute" => Ok(Change::Transmute(number).order("")),
            _ if !rule.is_mutable => Err(Says::NomicImmutable { number }.into()),
            "repeal" => Ok(Change::Repeal(number).order("")),
            _ => {
                let words = after(words, "").unwrap_or(words);
                Ok(Change::Amend(number).order(&labels::bounded(words, "Amend", LONGEST_RULE)?))
            }
        }
    }

    fn gains(&self, text: &str) -> Result<Vec<(usize, i64)>, Arg> {
        let gain = |part: &str| {
            let part = part.trim().trim_end_matches('.').replace('−', "-");
            let (name, gain) = part.rsplit_once(' ').ok_or(Says::NomicPointsUnclear)?;
            let gain = (gain.parse().ok()).filter(|it| (-MOST_POINTS..=MOST_POINTS).contains(it));
            let gain = gain.ok_or(Says::NomicPointsUnclear)?;
            Ok((self.roster.find(name)?, gain))
        };
        let gains: Vec<_> = text
            .split([',', ';'])
            .map(gain)
            .collect::<Result<_, Arg>>()?;
        let is_short = gains.len() <= self.points.len();
        is_short
            .then_some(gains)
            .ok_or(Says::NomicPointsUnclear.into())
    }
}
