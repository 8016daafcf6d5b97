//! The forms that an order can take.

use std::ops::Range;

use super::tokens::Token;
use super::vocabulary::Keyword;
use crate::groups::diplomacy::rules::{Coast, Draft, Named, Place, Province, Provinces, UnitKind};

/// Why words give no order, whatever the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    UnknownProvince {
        name: String,
    },
    AmbiguousProvince {
        name: String,
        fits: Provinces,
    },
    /// A unit is named, but not what it is to do, or the words are in no known form.
    UnknownForm,
    /// The line asks, denies or sets a condition.
    Unsure,
    /// The rest of the text was not read.
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Name(Named),
    Word(Keyword),
}

/// The words between two commas or the like, without those that say nothing.
pub(super) struct Clause {
    items: Vec<Item>,
    /// What is wrong with the first name that fits no single province. It stands in `items` as any province.
    bad_name: Option<Unreadable>,
    /// For each name, whether it is surely a province's.
    is_sure: Vec<bool>,
    /// Whether a word is short for a province's name, or a slip of it.
    has_likeness: bool,
    /// Whether it began with "to", "move" or the like.
    begins_with_to: bool,
}

impl Clause {
    pub fn new(line: &str, tokens: &[(Token, Range<usize>)]) -> Clause {
        use Keyword::*;
        let mut clause = Clause {
            items: Vec::new(),
            bad_name: None,
            is_sure: Vec::new(),
            has_likeness: false,
            begins_with_to: false,
        };
        let (mut kind, mut coast) = (None, None);
        let is_unknown = |token: Token| token == Token::Other(Provinces::new());
        for run in tokens.chunk_by(|a, b| is_unknown(a.0) && is_unknown(b.0)) {
            let text = &line[run[0].1.start..run[run.len() - 1].1.end];
            let follows_name = kind.is_none() && matches!(clause.items.last(), Some(Item::Name(_)));
            let province = match run[0].0 {
                Token::Province(province) => province,
                Token::Other(fits) => clause.only_fit(text, fits),
                Token::Keyword(keyword) => {
                    match keyword {
                        Army => kind = Some(UnitKind::Army),
                        Fleet => kind = Some(UnitKind::Fleet),
                        North => coast = clause.add_coast(Coast::North),
                        East => coast = clause.add_coast(Coast::East),
                        South => coast = clause.add_coast(Coast::South),
                        In if follows_name => clause.add_word(To),
                        In | Filler | Power => {}
                        _ => clause.add_word(keyword),
                    }
                    continue;
                }
            };
            clause.is_sure.push(matches!(run[0].0, Token::Province(_)));
            clause.items.push(Item::Name(Named {
                kind: kind.take(),
                place: Place {
                    province,
                    coast: coast.take(),
                },
            }));
        }
        if coast.is_some() {
            clause.bad_name.get_or_insert(Unreadable::UnknownForm);
        }
        clause
    }

    fn only_fit(&mut self, name: &str, fits: Provinces) -> Province {
        let name = name.to_owned();
        self.has_likeness |= !fits.is_empty();
        self.bad_name = self.bad_name.take().or(match fits.len() {
            0 => Some(Unreadable::UnknownProvince { name }),
            1 => None,
            _ => Some(Unreadable::AmbiguousProvince { name, fits }),
        });
        fits.iter().next().unwrap_or(Province::Adr)
    }

    /// Gives the coast to the name before it, or else hands it back for the next.
    fn add_coast(&mut self, coast: Coast) -> Option<Coast> {
        // As in SPA-SC.
        if let [.., Item::Name(named), Item::Word(Keyword::To)] = self.items[..]
            && named.place.coast.is_none()
            && named.place.province.coasts().contains(&coast)
        {
            self.items.pop();
        }
        let Some(Item::Name(named)) = self.items.last_mut() else {
            return Some(coast);
        };
        named.place.coast.replace(coast).map(|_| coast)
    }

    /// "Moves to" is one word, "to hold" is "hold", and a leading "move" or dash says nothing.
    fn add_word(&mut self, keyword: Keyword) {
        use Keyword::*;
        match (self.items.last(), keyword) {
            (None, To) => self.begins_with_to = true,
            (Some(Item::Word(To | Retreat)), To) | (Some(Item::Word(Via)), Convoy) => {}
            (Some(Item::Name(_)), Attack) => self.items.push(Item::Word(To)),
            (Some(Item::Word(To)), _) => {
                self.items.pop();
                self.add_word(keyword);
            }
            _ => self.items.push(Item::Word(keyword)),
        }
    }

    /// In "build A PAR, F BRE" the second clause takes the verb of the first.
    pub fn continue_from(&mut self, earlier: &Clause) {
        if let (
            [Item::Name(_)],
            [
                verb @ Item::Word(Keyword::Build | Keyword::Disband | Keyword::Hold),
                _,
            ],
        ) = (&self.items[..], &earlier.items[..])
            && (self.is_sure[0] || self.names_a_kind())
        {
            self.items.insert(0, *verb);
        }
    }

    /// Such as a greeting: nothing in it belongs to an order.
    pub fn is_chat(&self) -> bool {
        !self.has_likeness
            && !self.is_sure.contains(&true)
            && self.items.iter().all(|it| matches!(it, Item::Name(_)))
    }

    /// Such as "to Burgundy" or "by convoy", which can only go on from what stands before the comma.
    pub fn is_tail(&self) -> bool {
        match self.items[..] {
            [Item::Name(_)] => self.begins_with_to && (self.is_sure[0] || self.has_likeness),
            [Item::Word(Keyword::Via), ..] => true,
            _ => false,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.form().is_some()
    }

    fn names_a_kind(&self) -> bool {
        self.items
            .iter()
            .any(|it| matches!(it, Item::Name(Named { kind: Some(_), .. })))
    }

    /// Errs towards yes, since an order that is taken for talk is shown to the rivals.
    pub fn looks_like_order(&self) -> bool {
        let sure = self.is_sure.iter().filter(|&&it| it).count();
        let is_for_all = self.items.len() == 2
            && [Keyword::All, Keyword::Hold]
                .iter()
                .all(|&it| self.items.contains(&Item::Word(it)));
        let is_unit = |it: &Item| matches!(it, Item::Name(Named { kind: Some(_), .. }));
        let mut names = self
            .items
            .iter()
            .filter(|it| matches!(it, Item::Name(_)))
            .zip(&self.is_sure);
        match self.form() {
            Some(_) => {
                sure > 0 || self.bad_name.is_none() || self.has_likeness && self.is_sure.len() > 1
            }
            None => {
                names.any(|(name, &is_sure)| is_sure && is_unit(name))
                    || sure > 1
                    || sure == 1 && self.is_tail()
                    || is_for_all
            }
        }
    }

    pub fn draft(&self) -> Result<Draft, Unreadable> {
        match (self.form(), &self.bad_name) {
            (Some(draft), None) => Ok(draft),
            (Some(_), Some(bad_name)) => Err(bad_name.clone()),
            (None, _) => Err(Unreadable::UnknownForm),
        }
    }

    fn form(&self) -> Option<Draft> {
        use Item::{Name as N, Word as W};
        use Keyword::*;
        let by_sea = |unit, to: Named| Draft::Move {
            unit,
            to: to.place,
            by_convoy: true,
        };
        Some(match self.items[..] {
            [W(Waive)] | [W(Build), W(Waive)] => Draft::Waive,
            [N(unit), W(Hold)] | [W(Hold), N(unit)] => Draft::Hold(unit),
            [N(unit), W(Hold), N(same)] if same.place == unit.place => Draft::Hold(unit),
            [N(unit), W(To), N(to)] | [W(Attack), N(to), W(With), N(unit)] => Draft::Move {
                unit,
                to: to.place,
                by_convoy: false,
            },
            [N(unit), W(To), N(to), W(Via | Convoy)] | [W(Convoy), N(unit), W(To), N(to)] => {
                by_sea(unit, to)
            }
            [N(unit), W(To), N(to), W(Via), N(sea)] | [N(unit), W(To), N(sea), W(To), N(to)]
                if sea.place.province.is_sea()
                    && !unit.place.province.is_sea()
                    && !to.place.province.is_sea() =>
            {
                by_sea(unit, to)
            }
            [N(unit), W(Support), N(other)]
            | [N(unit), W(Support), N(other), W(Hold)]
            | [W(Support), N(other), W(With), N(unit)] => Draft::Support {
                unit,
                other,
                to: None,
            },
            [N(unit), W(Support), N(other), W(To), N(to)]
            | [N(unit), W(Support), N(other), W(To), N(to), W(Via)]
            | [N(unit), W(Support), W(To), N(other), W(To), N(to)]
            | [W(Support), N(other), W(To), N(to), W(With), N(unit)] => Draft::Support {
                unit,
                other,
                to: Some(to.place),
            },
            [N(unit), W(Convoy), N(other), W(To), N(to)]
            | [W(Convoy), N(other), W(To), N(to), W(With), N(unit)] => Draft::Convoy {
                unit,
                other,
                to: to.place,
            },
            [N(unit), W(Retreat), N(to)] | [W(Retreat), N(unit), W(To), N(to)] => {
                Draft::Retreat { unit, to: to.place }
            }
            [N(unit), W(Disband)] | [W(Disband), N(unit)] => Draft::Disband(unit),
            [N(unit), W(Build)] | [W(Build), N(unit)] => Draft::Build(unit),
            _ => return None,
        })
    }
}
