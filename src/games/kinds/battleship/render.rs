//! The two boards as one side sees them.

use super::battle::{Battle, Shot};
use super::chart::{Chart, ShotResult};
use super::fleet::Fleet;
use super::messages::{Says, named};
use super::sea::{Cells, each, name};
use crate::engine::{Move, Rules, Side};
use crate::games::state::{Deed, Notation, Render, Verb};
use crate::games::view::{Cell, Diagram, Highlight, Panel, View};
use crate::text::{Arg, Message};

impl Chart {
    fn glyph(&self, cell: usize) -> &'static str {
        match (self.hits >> cell & 1, self.misses >> cell & 1) {
            (1, _) => "X",
            (_, 1) => "O",
            _ => ".",
        }
    }

    fn letters(&self) -> Vec<String> {
        self.sea
            .grid
            .letters()
            .iter()
            .map(|letter| letter.to_uppercase())
            .collect()
    }

    fn text(&self) -> String {
        let glyphs: Vec<&str> = each(self.sea.all()).map(|cell| self.glyph(cell)).collect();
        let rows = glyphs.chunks(self.sea.grid.width).zip(1..);
        rows.fold(
            format!("   {}", self.letters().join(" ")),
            |text, (row, number)| format!("{text}\n{number:<2} {}", row.join(" ")),
        )
    }
}

impl Battle {
    fn fleet(&self, side: Option<Side>) -> Option<&Fleet> {
        self.fleets[side?.index()].as_ref()
    }

    /// The shots of `side`, over `ships`.
    fn diagram(&self, side: Side, ships: Cells, is_playable: bool) -> Diagram {
        let chart = &self.charts[side.index()];
        let last = self
            .log
            .iter()
            .flatten()
            .rfind(|shot| shot.by == side)
            .map(|shot| shot.cell);
        let cell = |cell: usize| {
            let (glyph, symbol, owner) = match chart.glyph(cell) {
                "X" => ("X", None, Some(Side::Second)),
                "O" => ("O", Some('○'), Some(Side::First)),
                _ if last == Some(cell) => ("?", None, None),
                _ if ships >> cell & 1 == 1 => ("#", Some('■'), None),
                _ => ("", None, None),
            };
            let is_wreck = chart.wrecks() >> cell & 1 == 1;
            Cell {
                glyph: glyph.into(),
                symbol,
                owner,
                highlight: if is_wreck {
                    Highlight::Danger
                } else {
                    Highlight::last_if(last == Some(cell))
                },
                play: (is_playable && glyph.is_empty()).then(|| name(cell)),
                ..Cell::default()
            }
        };
        let cells: Vec<Cell> = each(self.sea.all()).map(cell).collect();
        Diagram {
            columns: chart.letters(),
            rows: self.sea.grid.numbers(),
            cells: cells
                .chunks(self.sea.grid.width)
                .map(<[Cell]>::to_vec)
                .collect(),
            ..Diagram::default()
        }
    }

    /// The ships that `side` has yet to sink. Of a fleet that its player keeps, only the lengths are known.
    fn afloat(&self, side: Side) -> Vec<(&'static str, usize)> {
        let mut ships = self.sea.ships.to_vec();
        for &(wreck, length) in &self.charts[side.index()].sunk {
            let name = each(wreck).next().and_then(|cell| self.ship_at(side, cell));
            let fits = |ship: &(&str, usize)| name.map_or(ship.1 == length, |name| ship.0 == name);
            if let Some(index) = ships.iter().rposition(fits) {
                ships.remove(index);
            }
        }
        ships
    }

    /// The name of the ship that a shot by `side` finds on `cell`, where the bot keeps that fleet.
    fn ship_at(&self, side: Side, cell: usize) -> Option<&'static str> {
        let index = self.fleet(Some(side.other()))?.ship_at(cell)?;
        Some(self.sea.ships[index].0)
    }

    fn told(&self, Shot { by, cell, answer }: Shot, viewer: Side) -> Vec<String> {
        let ship = self.ship_at(by, cell).unwrap_or("ship");
        let answer = answer.map(|answer| match answer {
            ShotResult::Miss => "MISS".into(),
            ShotResult::Hit => "HIT".into(),
            ShotResult::Sunk(_) if by == viewer => format!("HIT — You sunk my {ship}!"),
            ShotResult::Sunk(_) => format!("HIT — I sunk your {ship}!"),
        });
        let shot = (by != viewer).then(|| format!("My shot: {}", name(cell)));
        shot.into_iter()
            .chain(answer.map(|answer| format!("{}: {answer}", name(cell))))
            .collect()
    }

    fn commitment(&self, viewer: Option<Side>) -> Option<String> {
        let fleet = self.fleet(viewer.map(Side::other))?;
        Some(format!("Commitment: {}", fleet.commitment(self.sea)))
    }
}

fn listed(ships: &[(&'static str, usize)]) -> Arg {
    let item = |&(ship, length): &(&'static str, usize)| Says::ShipWithLength {
        ship: named(ship),
        length,
    };
    ships.iter().map(item).collect()
}

impl Render for Battle {
    fn variant_line(&self) -> Option<String> {
        self.sea.id.contains(' ').then(|| self.sea.id.into())
    }

    fn text(&self, viewer: Option<Side>) -> String {
        let own = viewer.unwrap_or(Side::First);
        let blocks = [
            Some(format!("Your shots:\n{}", self.charts[own.index()].text())),
            self.is_dealt()
                .then(|| format!("My shots:\n{}", self.charts[own.other().index()].text())),
            self.fleet(viewer)
                .map(|fleet| format!("Your ships: {}", fleet.list(self.sea))),
            self.commitment(viewer),
        ];
        blocks
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    fn move_lines(&self, viewer: Side, count: usize, _written: Option<&str>) -> Option<String> {
        let shots = self
            .log
            .iter()
            .skip(self.log.len().saturating_sub(count))
            .flatten();
        let lines: Vec<String> = shots.flat_map(|&shot| self.told(shot, viewer)).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn view(&self, viewer: Option<Side>, _last_turn: &[Move]) -> View {
        let own = viewer.unwrap_or(Side::First);
        let ships = self
            .fleet(viewer)
            .map_or(0, |fleet| fleet.ships.iter().sum());
        // A tap could not answer the last shot.
        let can_shoot = self.outcome().is_none() && self.unanswered().is_none();
        let (mut theirs, mut yours) = (
            self.diagram(own, 0, can_shoot),
            self.diagram(own.other(), ships, false),
        );
        if viewer.is_some() {
            (theirs.title, yours.title) = (
                Some(Says::ShipsTheirs.into()),
                Some(Says::ShipsYours.into()),
            );
            let afloat =
                |side: Side| Some(listed(&self.afloat(side))).filter(|ships| !ships.is_empty());
            theirs.caption = afloat(own).map(|ships| Says::ShipsTheirsAfloat { ships }.into());
            yours.caption =
                afloat(own.other()).map(|ships| Says::ShipsYoursAfloat { ships }.into());
        }
        let answers = self
            .unanswered()
            .map(|_| self.legal_moves())
            .unwrap_or_default();
        let panels = [Panel::Diagram(theirs), Panel::Diagram(yours)].into_iter();
        // It binds from the first mail on, and is checked after the last.
        let is_news = self.log.len() <= 2 || self.outcome().is_some();
        let commitment = self.commitment(viewer).filter(|_| is_news);
        View {
            panels: panels.chain(commitment.map(Panel::Text)).collect(),
            other_moves: answers
                .into_iter()
                .map(|mv| self.token(mv).into())
                .collect(),
        }
    }

    fn deed(&self, mv: Move) -> Option<Deed> {
        let mut after = self.clone();
        after.play(mv);
        let shot = after.log.pop()??;
        let (cell, ship) = (name(shot.cell), self.ship_at(shot.by, shot.cell).map(named));
        let object: Arg = match (shot.answer, ship) {
            (None, _) => cell.into(),
            (Some(ShotResult::Miss), _) => Says::ShotMisses { cell }.into(),
            (Some(ShotResult::Sunk(_)), Some(ship)) => Says::ShotSinks { cell, ship }.into(),
            _ => Says::ShotHits { cell }.into(),
        };
        Some(Deed::new(Verb::Fire, object))
    }

    fn prompt(&self) -> Message {
        let free: Vec<usize> = each(self.charts[self.side_to_move().index()].unknown()).collect();
        let example = free
            .get(free.len() * 4 / 9)
            .copied()
            .map(name)
            .unwrap_or_default();
        match self.unanswered() {
            Some(cell) => Says::ShipsPromptAnswer {
                cell: name(cell),
                example,
            },
            None => Says::ShipsPrompt { example },
        }
        .into()
    }

    fn goal(&self) -> Message {
        Says::ShipsGoal {
            lengths: listed(self.sea.ships),
        }
        .into()
    }

    fn primer(&self) -> Message {
        if self.fleets.iter().all(Option::is_some) {
            Says::ShipsPrimer
        } else {
            Says::ShipsPrimerKept
        }
        .into()
    }

    fn ending(&self) -> Message {
        Says::ShipsAllSunk.into()
    }

    fn revealed(&self, viewer: Side) -> Option<Message> {
        let line = self.fleet(Some(viewer.other()))?.line(self.sea);
        Some(
            Says::ShipsRevealed {
                line: format!("Fleet: {line}"),
            }
            .into(),
        )
    }
}
