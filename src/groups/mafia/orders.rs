//! The orders of Mafia, labelled or in plain words.

use super::view::Says;
use super::{GAME, Mafia, Role};
use crate::groups::labels;
use crate::groups::plain::{self, Plain, Target};
use crate::groups::rules::{Order, Reading, Text};
use crate::text::Arg;

/// Stands for `VOTE: nobody` among the seats.
const NOBODY: usize = usize::MAX;

/// In lower case, each is also its label and the key of its verbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Deed {
    Kill,
    Protect,
    Investigate,
    Vote,
}

impl Deed {
    pub fn label(self) -> &'static str {
        match self {
            Deed::Kill => "Kill",
            Deed::Protect => "Protect",
            Deed::Investigate => "Investigate",
            Deed::Vote => "VOTE",
        }
    }
}

impl Role {
    fn deed(self) -> Option<Deed> {
        match self {
            Role::Mafia => Some(Deed::Kill),
            Role::Doctor => Some(Deed::Protect),
            Role::Cop => Some(Deed::Investigate),
            Role::Villager => None,
        }
    }
}

impl Mafia {
    pub(super) fn wanted(&self, seat: usize) -> Option<Deed> {
        match self.is_night() {
            _ if !self.roster.has(seat) || self.has_mafia_won().is_some() => None,
            true => self.roles[seat].deed(),
            false => Some(Deed::Vote),
        }
    }

    pub(super) fn order(&self, seat: usize, deed: Deed, target: usize) -> Result<Order, Arg> {
        let name = self.roster.name(target);
        let protected = self.nights.last().and_then(|night| night.protected);
        match deed {
            Deed::Vote if target == NOBODY => Ok(Order::choice("nobody")),
            _ if target == NOBODY => Err(Says::MafiaNameNeeded.into()),
            _ if !self.roster.has(target) => Err(self.roster.nobody_called(&name)),
            Deed::Protect if protected == Some(target) => Err(Says::MafiaNotTwice { name }.into()),
            Deed::Kill | Deed::Investigate if target == seat => Err(Says::MafiaNotYourself.into()),
            _ => Ok(Order::choice(target)),
        }
    }

    pub(super) fn read_order(&self, seat: usize, text: Text) -> Reading {
        let wanted = self.wanted(seat);
        let mut targets = self.roster.targets();
        targets.extend([
            Target::listed(seat, "myself"),
            Target::listed(NOBODY, "nobody"),
        ]);
        let own_line = wanted.and_then(|deed| labels::find(text.text, &[deed.into()]));
        if let Some((deed, line)) = wanted.zip(own_line) {
            let target = Target::named(&targets, line.value());
            let target = target.ok_or_else(|| self.roster.nobody_called(line.value()));
            return Reading::of(target.and_then(|it| self.order(seat, deed, it)));
        }
        if labels::find(text.text, GAME.labels).is_some() {
            return Reading::refused(Says::MafiaOtherOrder);
        }
        // An order for the night that comes by day would give its writer away.
        let tells_role = |deed: Deed| {
            plain::has_phrase(text.text, deed.into())
                && plain::read(text, deed.into(), &targets) >= Plain::Likely(0)
        };
        let Some(deed) = wanted else {
            return Reading::Nothing;
        };
        let guess = |target| match self.order(seat, deed, target) {
            // By night only the Mafia are heard, and they may know.
            Ok(order) => Reading::Guess {
                order,
                is_talk: matches!(deed, Deed::Vote | Deed::Kill),
            },
            Err(_) => Reading::Nothing,
        };
        match plain::read(text, deed.into(), &targets) {
            Plain::Sure(target) => Reading::of(self.order(seat, deed, target)),
            _ if deed == Deed::Vote && self.roles[seat].deed().is_some_and(tells_role) => {
                Reading::refused(Says::MafiaNightOrderByDay)
            }
            Plain::Likely(target) => guess(target),
            Plain::Named(target) if self.is_night() => guess(target),
            _ => Reading::Nothing,
        }
    }
}
