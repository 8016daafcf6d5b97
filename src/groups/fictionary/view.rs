//! The word, the ballot and the reveal.

use super::{Definition, Fictionary, evened, letter};
use crate::groups::rules::{GroupRules, Order, SeatResult};
use crate::groups::view::{Choice, Shared, View, lines};
use crate::text::{Arg, messages};

messages! {
    pub(super) enum Says {
        FictionaryTitle,
        FictionaryRules,
        FictionaryRound { number: usize, rounds: usize },
        FictionaryBallot { number: usize },
        FictionaryAskDefinition,
        FictionaryAskVote,
        FictionaryYourDefinition { text: String },
        FictionaryYourVote { letter: char },
        FictionaryReveal { word: &'static str },
        FictionaryFake { author: String, count: usize, voters: Arg },
        FictionaryTruth { count: usize, voters: Arg },
        FictionaryNotYourOwn,
        FictionaryNoSuchLetter { last: char },
        FictionaryNoVoteYet,
        FictionaryTooLate,
    }
}

fn listed(place: usize, definition: &Definition) -> String {
    format!("{}) {}", letter(place), definition.text)
}

impl Fictionary {
    pub(super) fn view_of(&self, seat: usize, own: Option<&Order>) -> View {
        let mut view = View::default();
        if !self.is_vote() {
            view.news = self.reveal();
        }
        let scores = (!self.rounds.is_empty()).then(|| self.roster.scoreboard(&self.points));
        view.state.extend(scores);
        let (number, rounds) = (self.rounds.len() + 1, self.words.len());
        let Some(entry) = self.entry() else {
            view.headline = Some(self.roster.winners(&self.leaders()));
            return view;
        };
        if self.standing(seat) == SeatResult::Abandoned {
            view.headline = Some(Shared::TooFewLeft.into());
            return view;
        }
        view.state
            .push(lines![format!("The word is: {}", entry.word)]);
        if !self.is_vote() {
            view.headline = Some(Says::FictionaryRound { number, rounds }.into());
            view.request = lines![Says::FictionaryAskDefinition];
            view.choices = vec![Choice::blank("Definition")];
            let text = own.map(|order| evened(&order.words));
            view.order
                .extend(text.map(|text| Says::FictionaryYourDefinition { text }.into()));
            return view;
        }
        let ballot = || self.ballot.iter().enumerate();
        view.headline = Some(Says::FictionaryBallot { number }.into());
        view.state.push(
            ballot()
                .map(|(place, it)| listed(place, it).into())
                .collect(),
        );
        view.request = lines![Says::FictionaryAskVote];
        let others = ballot().filter(|(_, it)| it.author != Some(seat));
        let choice = |(place, _)| Choice::new(letter(place), format!("VOTE: {}", letter(place)));
        view.choices = others.map(choice).collect();
        let voted = own.and_then(Order::index).map(letter);
        view.order
            .extend(voted.map(|letter| Says::FictionaryYourVote { letter }.into()));
        view
    }

    /// The fakes from the least believed to the most, and then the truth.
    fn reveal(&self) -> Vec<Vec<Arg>> {
        let Some((ballot, entry)) = self.rounds.iter().zip(&self.words).next_back() else {
            return Vec::new();
        };
        let mut definitions: Vec<_> = ballot.iter().enumerate().collect();
        definitions.sort_by_key(|(_, it)| (it.author.is_none(), it.voters.len()));
        let told = definitions.into_iter().map(|(place, it)| {
            let (count, voters) = (it.voters.len(), self.roster.names(it.voters.clone()));
            match it.author.map(|seat| self.roster.name(seat)) {
                Some(author) => lines![
                    listed(place, it),
                    Says::FictionaryFake {
                        author,
                        count,
                        voters
                    }
                ],
                None => lines![
                    format!("True: {}", letter(place)),
                    listed(place, it),
                    Says::FictionaryTruth { count, voters }
                ],
            }
        });
        let opening = lines![Says::FictionaryReveal { word: entry.word }];
        [opening].into_iter().chain(told).collect()
    }
}
