//! The clerk's minutes.

use super::proposal::Change;
use super::says::Says;
use super::{Ballot, Nomic, Proposal, VOTES};
use crate::groups::rules::{GroupRules, Order, SeatResult};
use crate::groups::view::{Choice, Shared, View, lines};
use crate::text::Arg;

impl Nomic {
    pub(super) fn view_of(&self, seat: usize, own: Option<&Order>) -> View {
        let mut view = View {
            news: Vec::from_iter(self.last.as_ref().map(|it| self.minutes(it))),
            state: vec![self.roster.scoreboard(&self.points)],
            ..View::default()
        };
        let (name, number) = (self.roster.name(self.author), self.number);
        view.headline = Some(match (self.standing(seat), &self.proposal) {
            (SeatResult::Abandoned, _) => Shared::TooFewLeft.into(),
            (SeatResult::Open, Some(proposal)) => {
                self.ask_vote(&mut view, proposal, own);
                Says::NomicMoves { name, number }.into()
            }
            (SeatResult::Open, None) if seat == self.author => {
                view.request = lines![Says::NomicAskProposal];
                view.choices = vec![Choice::blank("Enact")];
                let text = own.and_then(|it| Some(self.wording(&self.proposal_of(it)?)));
                view.order
                    .extend(text.map(|text| Says::NomicYourProposal { text }.into()));
                Says::NomicYourFloor { number }.into()
            }
            (SeatResult::Open, None) => Says::NomicFloor { name, number }.into(),
            _ => self.roster.winners(&self.winners()),
        });
        view
    }

    fn ask_vote(&self, view: &mut View, proposal: &Proposal, own: Option<&Order>) {
        let (number, players) = (self.number, self.roster.present().count());
        let mut lines = lines![self.heading(proposal)];
        if let Change::Amend(number) | Change::Repeal(number) | Change::Transmute(number) =
            proposal.change
            && let Some(rule) = self.rules.get(&number)
        {
            let text = rule.text.clone();
            lines.push(Says::NomicAsItStands { number, text }.into());
        }
        view.state.insert(0, lines);
        let count = match proposal.change {
            Change::Transmute(_) => players,
            _ => players / 2 + 1,
        };
        view.request = lines![
            Says::NomicAskVote { number },
            Says::NomicVotesNeeded { count }
        ];
        let choice = |vote| Choice::new(vote, format!("VOTE on {number}: {vote}"));
        view.choices = VOTES.map(choice).into();
        let vote = own.and_then(|it| VOTES.get(it.index()?).copied());
        view.order
            .extend(vote.map(|vote| Says::NomicYourVote { vote }.into()));
    }

    fn heading(&self, proposal: &Proposal) -> String {
        format!("PROPOSAL {}: {}", proposal.number, self.wording(proposal))
    }

    fn wording(&self, Proposal { change, words, .. }: &Proposal) -> String {
        match change {
            Change::Enact => format!("Enact “{words}”"),
            Change::Amend(number) => format!("Amend {number} “{words}”"),
            Change::Repeal(number) => format!("Repeal {number}"),
            Change::Transmute(number) => format!("Transmute {number}"),
            Change::Points(gains) => {
                let gain =
                    |&(seat, gain): &(usize, i64)| format!("{} {gain:+}", self.roster.name(seat));
                format!(
                    "Points {}",
                    gains.iter().map(gain).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }

    fn minutes(&self, ballot: &Ballot) -> Vec<Arg> {
        let [yes, no, abstain] = ballot.voters.each_ref().map(Vec::len);
        let result = if ballot.has_passed {
            "PASSED"
        } else {
            "FAILED"
        };
        let mut lines = lines![
            self.heading(&ballot.proposal),
            format!("{result} ({yes}-{no}-{abstain})")
        ];
        for (vote, voters) in VOTES.into_iter().zip(&ballot.voters) {
            let names = self.roster.names(voters.clone());
            lines.extend((!voters.is_empty()).then(|| Says::NomicVoters { vote, names }.into()));
        }
        lines
    }

    pub(super) fn rule_book(&self) -> Vec<Vec<Arg>> {
        let section = |heading: Says, is_mutable: bool| {
            let rules = self.rules.iter().filter(|it| it.1.is_mutable == is_mutable);
            let rules = rules.map(|(&number, rule)| Says::NomicNumbered {
                number,
                text: rule.text.clone(),
            });
            [heading].into_iter().chain(rules).map(Arg::from).collect()
        };
        vec![
            lines![Says::NomicClerk],
            section(Says::NomicImmutableRules, false),
            section(Says::NomicMutableRules, true),
        ]
    }
}
