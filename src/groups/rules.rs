//! What a game for a group tells its table.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::seed::Seed;
use super::view::{Shared, View};
use crate::engine::{Budget, Level};
use crate::text::{Arg, Language, Message};

/// What is the same at every table of one game.
#[derive(Debug)]
pub(crate) struct GroupGame {
    /// As it is stored. It is also the key of its names in each `orders.toml`.
    pub name: &'static str,
    pub title: fn() -> Message,
    pub seats: RangeInclusive<usize>,
    /// What the organiser may choose, and what each member may wish for.
    pub options: &'static [Term],
    pub wishes: &'static [Term],
    /// The labels of orders. Such a line ends the talk above it.
    pub labels: &'static [&'static str],
    /// Whether the bot takes every seat that is empty or left, and completes missing orders.
    pub bot_fills_seats: bool,
    /// Whether some orders are secret, so that a late reply must not pass for talk.
    pub has_secrets: bool,
    /// The ids of its messages, to which a test holds the catalogues.
    #[cfg_attr(not(test), expect(dead_code))]
    pub messages: &'static [&'static str],
    pub start: fn(&Setup) -> Box<dyn GroupRules>,
}

/// A labelled line of a mail before the start.
#[derive(Debug)]
pub(crate) struct Term {
    /// In lower case.
    pub label: &'static str,
    /// What is stored of its text. Only the [`OPENING`] may keep the writer's own words, since `forget` erases that.
    pub kept: fn(&str) -> String,
}

pub(super) const OPENING: &str = "opening";

/// All that a game begins with. A seat is an index into `names`, in the order of joining.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub seed: Seed,
    pub names: Vec<String>,
    /// The seats that the bot holds from the start.
    pub bots: Vec<usize>,
    pub rounds: Option<usize>,
    /// By label.
    pub options: BTreeMap<String, String>,
    /// For each seat, by label.
    pub wishes: Vec<BTreeMap<String, String>>,
}

/// All that one seat has ordered in one phase, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Order {
    /// In the game's own notation, which names a member by seat.
    pub choice: String,
    /// The sender's own words. `forget` replaces them, so no rule may depend on them.
    pub words: String,
}

pub(crate) struct Phase {
    /// As in `X-PBEM-Phase`.
    pub name: String,
    /// Unless the table has a clock of its own.
    pub hours: i64,
    /// Whether a missing order counts towards being out.
    pub counts_misses: bool,
}

/// The new text of a mail, without what stands below `Say:` or `To:`.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    pub text: &'a str,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OrderReading {
    /// It takes the place of the seat's earlier order. The notes say what else could not be used.
    Order(Order, Vec<Arg>),
    /// To be asked about. The text is talk as well only if it can hold no secret.
    Guess {
        order: Order,
        is_talk: bool,
    },
    Refused(Vec<Arg>),
    /// To a question that only this game knows. It changes nothing.
    Answer(Vec<Arg>),
    /// Nothing in it looks like an order.
    Nothing,
}

/// Whom some talk is meant for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Unlabelled,
    /// Below `Say:`.
    Table,
    /// Below `To:`, with the name as typed.
    One(String),
}

/// As in `X-PBEM-Result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SeatResult {
    Open,
    Won,
    Lost,
    Draw,
    Finished,
    Abandoned,
}

/// A game between two phases. It never holds an order of the phase in hand: `own` is the seat's order so far.
pub(crate) trait GroupRules: Debug + Send + Sync {
    fn phase(&self) -> Phase;

    /// The same for every seat while it is `Open`.
    fn standing(&self, seat: usize) -> SeatResult;

    /// Whether the phase still waits for this seat.
    fn awaits(&self, seat: usize, own: Option<&Order>) -> bool;

    fn read(&self, seat: usize, own: Option<&Order>, text: Text) -> OrderReading;

    /// Ends the phase, with one entry for each seat. An order that makes no sense counts as none.
    fn resolve(&mut self, orders: &[Option<Order>]);

    fn view(&self, seat: usize, own: Option<&Order>) -> View;

    /// How the game is played, in paragraphs.
    fn rules(&self) -> Vec<Vec<Arg>>;

    /// Who hears what a seat says, or why nobody does.
    fn hearers(&self, seat: usize, address: &Audience) -> Result<Vec<usize>, Arg>;

    /// Whether more now hear this seat than in the phase before, so that its late talk must not be passed on.
    fn has_new_hearers(&self, _seat: usize) -> bool {
        false
    }

    /// What the others call a seat when it talks.
    fn name(&self, seat: usize) -> String;

    /// The seat's person has resigned, or has been silent too long.
    fn leave(&mut self, seat: usize);

    /// They have written again. Only for a game in which the bot fills seats.
    fn come_back(&mut self, _seat: usize) {}

    /// Whether these orders end the phase although some seat is awaited, as the last vote for a draw does.
    fn ends_early(&self, _orders: &[Option<Order>]) -> bool {
        false
    }

    /// Whether a seat is mailed when this phase begins.
    fn is_told(&self, _seat: usize) -> bool {
        true
    }

    /// What a person would write to give an order that no single link holds.
    fn written(&self, _seat: usize, _order: &Order) -> Option<String> {
        None
    }

    /// The bot's order for a seat. Unless the game knows better, it taps any of the seat's choices.
    fn stand_in(
        &self,
        seat: usize,
        own: Option<&Order>,
        _level: Level,
        _budget: Budget,
        rng: &mut Rng,
    ) -> Order {
        any_choice(self, seat, own, rng)
    }
}

pub(super) fn any_choice<R: GroupRules + ?Sized>(
    game: &R,
    seat: usize,
    own: Option<&Order>,
    rng: &mut Rng,
) -> Order {
    let choice = rng.choice(game.view(seat, own).choices).unwrap_or_default();
    match game.read(seat, own, Text::english(&choice.line)) {
        OrderReading::Order(order, _) => order,
        _ => Order::default(),
    }
}

impl GroupGame {
    /// The convention's page for it.
    pub fn link(&self) -> String {
        let page = self.name.replace(' ', "-");
        format!("https://strangerloops.com/experiments/pbem-games/{page}.md")
    }
}

impl Order {
    pub fn choice(choice: impl ToString) -> Order {
        Order {
            choice: choice.to_string(),
            words: String::new(),
        }
    }

    pub fn words(words: impl ToString) -> Order {
        Order {
            choice: String::new(),
            words: words.to_string(),
        }
    }

    /// The choice, where it is a seat or a place in a list.
    pub fn index(&self) -> Option<usize> {
        self.choice.parse().ok()
    }
}

impl<'a> Text<'a> {
    pub fn english(text: &'a str) -> Text<'a> {
        Text {
            text,
            language: Language::ENGLISH,
        }
    }
}

impl OrderReading {
    pub fn of(order: Result<Order, Arg>) -> OrderReading {
        match order {
            Ok(order) => OrderReading::Order(order, Vec::new()),
            Err(why) => OrderReading::refused(why),
        }
    }

    /// An order in plain words. One that is in doubt and not allowed was most likely none.
    pub fn plain(order: Result<Order, Arg>, is_sure: bool, is_talk: bool) -> OrderReading {
        match order {
            _ if is_sure => OrderReading::of(order),
            Ok(order) => OrderReading::Guess { order, is_talk },
            Err(_) => OrderReading::Nothing,
        }
    }

    pub fn refused(why: impl Into<Arg>) -> OrderReading {
        OrderReading::Refused(vec![why.into()])
    }

    pub fn not_wanted() -> OrderReading {
        OrderReading::refused(Shared::NoOrderWanted)
    }
}
