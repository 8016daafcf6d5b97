//! Where one side's ships lie, and the line by which the bot commits to that.

use fastrand::Rng;
use ring::digest::{SHA256, digest};

use super::messages::{Says, named};
use super::sea::{Cells, Sea, each, is_upright, name, with_corners, with_sides};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Fleet {
    /// In the order of [`Sea::ships`].
    pub ships: Vec<Cells>,
    pub salt: String,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Fleet {
    /// Any fleet with no contact, each as likely as another. Eight of the bytes place it, and the rest are its salt.
    pub fn dealt(sea: &Sea, secret: &[u8]) -> Fleet {
        let (seed, salt) = secret.split_first_chunk().unwrap_or((&[0; 8], &[]));
        let mut rng = Rng::with_seed(u64::from_le_bytes(*seed));
        let placements: Vec<Vec<Cells>> = sea
            .ships
            .iter()
            .map(|&(_, length)| sea.placements(length))
            .collect();
        loop {
            let ships: Vec<Cells> = placements
                .iter()
                .map(|own| own[rng.usize(..own.len())])
                .collect();
            if contact(&ships, with_corners).is_none() {
                return Fleet {
                    ships,
                    salt: hex(salt),
                };
            }
        }
    }

    /// Reads fields such as `Carrier:A1h`, which may end in the length that was drawn. Other fields are passed over.
    pub fn read(sea: &Sea, text: &str, salt: &str) -> Result<Fleet, Says> {
        let ship = |&(ship, length): &(&'static str, usize)| {
            let mut fields = text
                .split(' ')
                .filter_map(|field| field.strip_prefix(ship)?.strip_prefix(':'));
            let place = fields
                .next_back()
                .ok_or(Says::ShipMissing { ship: named(ship) })?;
            let (bow, drawn) = place.split_once(['h', 'v']).ok_or(Says::ShipMisshapen {
                ship: named(ship),
                length,
            })?;
            if !drawn.is_empty() && drawn.parse() != Ok(length) {
                return Err(Says::ShipMisshapen {
                    ship: named(ship),
                    length,
                });
            }
            let cells = sea
                .cell(bow)
                .and_then(|bow| sea.ship(bow, length, place.contains('v')));
            cells.ok_or(Says::ShipOffBoard { ship: named(ship) })
        };
        let ships = sea
            .ships
            .iter()
            .map(ship)
            .collect::<Result<Vec<Cells>, Says>>()?;
        match contact(&ships, with_sides).map(|pair| pair.map(|index| sea.ships[index].0)) {
            Some([one, other]) => Err(Says::ShipsTouch {
                one: named(one),
                other: named(other),
            }),
            None => Ok(Fleet {
                ships,
                salt: salt.into(),
            }),
        }
    }

    pub fn from_line(sea: &Sea, line: &str) -> Option<Fleet> {
        Fleet::read(sea, line, line.split_once("salt:")?.1).ok()
    }

    pub fn line(&self, sea: &Sea) -> String {
        let field = |(&ship, (title, _)): (&Cells, &(&str, usize))| {
            let bow = name(ship.trailing_zeros() as usize);
            format!("{title}:{bow}{}", if is_upright(ship) { 'v' } else { 'h' })
        };
        let fields: Vec<String> = self.ships.iter().zip(sea.ships).map(field).collect();
        format!(
            "battleship {} {} salt:{}",
            sea.grid,
            fields.join(" "),
            self.salt
        )
    }

    pub fn commitment(&self, sea: &Sea) -> String {
        hex(digest(&SHA256, self.line(sea).as_bytes()).as_ref())
    }

    /// As in `Carrier A1-E1, Battleship C3-C6`.
    pub fn list(&self, sea: &Sea) -> String {
        let item = |(&ship, (title, _)): (&Cells, &(&str, usize))| {
            let ends =
                [each(ship).next(), each(ship).last()].map(|end| end.map(name).unwrap_or_default());
            format!("{title} {}", ends.join("-"))
        };
        self.ships
            .iter()
            .zip(sea.ships)
            .map(item)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn ship_at(&self, cell: usize) -> Option<usize> {
        self.ships.iter().position(|ship| ship >> cell & 1 == 1)
    }
}

/// The first two ships of which one lies within the `reach` of the other.
fn contact(ships: &[Cells], reach: fn(Cells) -> Cells) -> Option<[usize; 2]> {
    let mut pairs = (0..ships.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
    pairs.find(|&[one, other]| reach(ships[one]) & ships[other] != 0)
}
