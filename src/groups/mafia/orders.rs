//! The orders of Mafia, labelled or in plain words.

use super::says::Says;
use super::{GAME, Mafia, Role};
use crate::groups::labels;
use crate::groups::plain::{self, Target};
use crate::groups::rules::{Order, OrderReading, Text};
use crate::reading::{Chosen, OrderKind};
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
    const BY_NIGHT: [Deed; 3] = [Deed::Kill, Deed::Protect, Deed::Investigate];

    fn kind(self) -> OrderKind {
        match self {
            Deed::Kill => OrderKind::Kill,
            Deed::Protect => OrderKind::Protect,
            Deed::Investigate => OrderKind::Investigate,
            Deed::Vote => OrderKind::Vote,
        }
    }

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

    pub(super) fn read_order(&self, seat: usize, text: Text) -> OrderReading {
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
            return OrderReading::of(target.and_then(|it| self.order(seat, deed, it)));
        }
        if labels::find(text.text, GAME.labels).is_some() {
            return OrderReading::refused(Says::MafiaOtherOrder);
        }
        wanted.map_or(OrderReading::Nothing, |deed| {
            self.read_plain(seat, deed, text, &targets)
        })
    }

    fn read_plain(&self, seat: usize, deed: Deed, text: Text, targets: &[Target]) -> OrderReading {
        let read = |deed: Deed| plain::read(text, self.roster.wanted(deed.kind(), seat));
        let has_verb = |deed: Deed| plain::has_phrase(text.text, deed.into());
        let has_own_verb = has_verb(deed);
        // An order for the night that comes by day would give its writer away.
        let tells_role = |own: Deed| has_verb(own) && !has_own_verb && read(own).is_some();
        if self.roles[seat].deed().is_some_and(tells_role) {
            return OrderReading::refused(Says::MafiaNightOrderByDay);
        }
        // By night only the Mafia are heard, and they may know.
        let is_talk = matches!(deed, Deed::Vote | Deed::Kill);
        let Some(plain) = read(deed) else {
            // Where nobody listens, any name is worth a question.
            let named = Target::mentioned(targets, text.text).filter(|_| !is_talk);
            return named.map_or(OrderReading::Nothing, |target| {
                OrderReading::plain(self.order(seat, deed, target), false, false)
            });
        };
        let target = match plain.chosen {
            Chosen::One(target) => target,
            _ => NOBODY,
        };
        // The model takes it for granted that a name is for the deed in hand.
        let is_for_deed = has_own_verb || !Deed::BY_NIGHT.into_iter().any(has_verb);
        let order = self.order(seat, deed, target);
        OrderReading::plain(order, plain.is_sure && is_for_deed, is_talk)
    }
}
