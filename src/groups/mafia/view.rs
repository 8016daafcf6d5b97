//! What each member of the town is told.

use super::orders::Deed;
use super::says::Says;
use super::{Day, Mafia, Night, Role};
use crate::groups::rules::Order;
use crate::groups::view::{Choice, View, lines};
use crate::text::Arg;

/// How many ways the catalogues have to tell of one death.
const VARIETIES: usize = 4;

impl Mafia {
    pub(super) fn view_of(&self, seat: usize, own: Option<&Order>) -> View {
        let number = self.days.len() + 1;
        let mut view = View {
            news: self.news(),
            state: vec![self.secrets(seat), self.town()],
            ..View::default()
        };
        let headline = match self.has_mafia_won() {
            Some(true) => Says::MafiaWinner { side: "Mafia" },
            Some(false) => Says::MafiaWinner { side: "Town" },
            None if self.is_night() => Says::MafiaNightFalls { number },
            None => Says::MafiaDayBreaks { number },
        };
        view.headline = Some(headline.into());
        match self.wanted(seat) {
            _ if self.has_mafia_won().is_some() => view.news.extend(self.revelation()),
            Some(deed) => self.ask(&mut view, seat, deed, own),
            None if self.roster.has(seat) => view.request = lines![Says::MafiaSleep],
            None => view.request = lines![Says::MafiaYouAreDead],
        }
        view
    }

    fn ask(&self, view: &mut View, seat: usize, deed: Deed, own: Option<&Order>) {
        view.request = lines![Says::MafiaAsk { deed: deed.into() }];
        let is_offered = |&target: &usize| match deed {
            Deed::Kill => self.roles[target] != Role::Mafia,
            Deed::Vote => target != seat,
            _ => self.order(seat, deed, target).is_ok(),
        };
        let choice = |target| {
            let name = self.roster.name(target);
            Choice::new(name.clone(), format!("{}: {name}", deed.label()))
        };
        view.choices = self
            .roster
            .present()
            .filter(is_offered)
            .map(choice)
            .collect();
        if deed == Deed::Vote {
            let count = self.roster.present().count() / 2 + 1;
            view.request.push(Says::MafiaVotesNeeded { count }.into());
            let nobody = Choice::new(Says::MafiaNobody, "VOTE: nobody".into());
            view.choices.push(nobody);
        }
        view.order = match own.map(Order::index) {
            None => Vec::new(),
            Some(None) => lines![Says::MafiaYouSpare],
            Some(Some(target)) => lines![Says::MafiaYourOrder {
                deed: deed.into(),
                name: self.roster.name(target),
            }],
        };
    }

    /// All that this seat knows and the town does not.
    fn secrets(&self, seat: usize) -> Vec<Arg> {
        let role = self.roles[seat];
        let mut lines = lines![format!("Role: {role}")];
        if role == Role::Mafia {
            let mafia = self.roster.all().filter(|&it| self.roles[it] == role);
            lines.push(format!("Mafia: {}", self.roster.list(mafia)).into());
        }
        let suspects = self.nights.iter().filter_map(|night| night.investigated);
        for suspect in suspects.filter(|_| role == Role::Cop) {
            let is_mafia = self.roles[suspect] == Role::Mafia;
            let side = if is_mafia { "Mafia" } else { "Town" };
            lines.push(format!("Investigated: {} is {side}", self.roster.name(suspect)).into());
        }
        if self.wanted(seat).is_some() || self.phases_played() == 0 {
            lines.push(Says::MafiaYouAre { role: role.into() }.into());
        }
        lines
    }

    fn town(&self) -> Vec<Arg> {
        let living = self.roster.list(self.roster.present());
        let out = |seat| format!("Out: {} ({})", self.roster.name(seat), self.roles[seat]);
        let dead = self.roster.all().filter(|&seat| !self.roster.has(seat));
        let lines = [format!("Remaining players: {living}")].into_iter();
        lines.chain(dead.map(out)).map(Arg::from).collect()
    }

    fn news(&self) -> Vec<Vec<Arg>> {
        let mut news = match (self.nights.last(), self.days.last()) {
            (_, Some(day)) if self.is_night() => self.dusk(day),
            (Some(&night), _) => vec![self.dawn(night)],
            _ => Vec::new(),
        };
        for &(seat, phases) in &self.leavers {
            if phases + 1 >= self.phases_played() {
                let name = self.roster.name(seat);
                news.push(lines![Says::MafiaLeftTown { name }, self.was(seat)]);
            }
        }
        news
    }

    fn was(&self, seat: usize) -> Says {
        Says::MafiaWas {
            name: self.roster.name(seat),
            role: self.roles[seat].into(),
        }
    }

    fn dawn(&self, night: Night) -> Vec<Arg> {
        let Some(victim) = night.victim() else {
            return lines![Says::MafiaQuietNight];
        };
        let (name, variety) = (self.roster.name(victim), self.variety());
        lines![Says::MafiaFoundDead { name, variety }, self.was(victim)]
    }

    /// From what all know, so that the choice of words tells nothing.
    fn variety(&self) -> usize {
        (self.nights.len() + self.roles.len()) % VARIETIES
    }

    fn dusk(&self, day: &Day) -> Vec<Vec<Arg>> {
        let tally = |target: Option<usize>| {
            let votes = day.votes.iter().filter(|vote| vote.1 == target);
            let (count, voters) = (
                votes.clone().count(),
                self.roster.names(votes.map(|it| it.0)),
            );
            let line = match target.map(|seat| self.roster.name(seat)) {
                Some(name) => Says::MafiaVotesFor {
                    name,
                    count,
                    voters,
                },
                None => Says::MafiaVotesForNobody { count, voters },
            };
            (count > 0).then(|| (count, line.into()))
        };
        let targets = self.roster.all().map(Some).chain([None]);
        let mut tallies: Vec<(usize, Arg)> = targets.filter_map(tally).collect();
        tallies.sort_by_key(|it| std::cmp::Reverse(it.0));
        let verdict = match day.eliminated {
            Some(seat) => {
                let (name, variety) = (self.roster.name(seat), self.variety() % 2);
                lines![Says::MafiaEliminated { name, variety }, self.was(seat)]
            }
            None => lines![Says::MafiaNoMajority],
        };
        vec![verdict, tallies.into_iter().map(|it| it.1).collect()]
    }

    /// Every role and every night.
    fn revelation(&self) -> [Vec<Arg>; 2] {
        let role = |seat| format!("{} ({})", self.roster.name(seat), self.roles[seat]).into();
        let mut roles = lines![Says::MafiaMasksOff];
        roles.extend(self.roster.all().map(role).collect::<Vec<Arg>>());
        let night = |(night, number): (&Night, usize)| {
            let deeds = [
                (Deed::Kill, night.attacked),
                (Deed::Protect, night.protected),
                (Deed::Investigate, night.investigated),
            ];
            let told = deeds.into_iter().filter_map(|(deed, target)| {
                let (deed, name) = (deed.into(), self.roster.name(target?));
                Some(Says::MafiaDeedWas { deed, name })
            });
            let deeds = Some(told.collect::<Arg>()).filter(|it| !it.is_empty());
            let deeds = deeds.unwrap_or(Says::MafiaNothingHappened.into());
            Says::MafiaNightWas { number, deeds }.into()
        };
        [roles, self.nights.iter().zip(1..).map(night).collect()]
    }
}
