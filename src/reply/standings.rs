//! A tournament's table: as exact lines, and as a crosstable that fits a phone.

use askama::Template;

use crate::conversation::Roll;
use crate::referee::{Match, Score, Standing, results_of, standings};

#[derive(Template)]
#[template(path = "crosstable.html")]
pub(super) struct Crosstable {
    rows: Vec<Row>,
}

struct Row {
    standing: Standing,
    name: String,
    is_readers: bool,
    /// Against each player in the order of the rows. `None` against themself.
    cells: Vec<Option<String>>,
}

impl Crosstable {
    /// `None` unless the letter is to show the standings.
    pub fn of(roll: &Roll) -> Option<Crosstable> {
        let scores: Vec<Score> = roll
            .games
            .as_ref()?
            .iter()
            .filter_map(Match::score)
            .collect();
        let names: Vec<&str> = roll
            .gathering
            .players()
            .map(|member| member.person.name.as_str())
            .collect();
        let reader = roll
            .place
            .and_then(|place| roll.gathering.members.get(place))
            .filter(|member| member.plays);
        let table = standings(names.len(), &scores);
        let row = |standing: &Standing| {
            let against = |other: &Standing| {
                let results = results_of(standing.number, &scores)
                    .filter(|&(opponent, _)| opponent == other.number);
                (other.number != standing.number).then(|| {
                    results
                        .map(|(_, halves)| ["0", "½", "1"][halves as usize])
                        .collect()
                })
            };
            let name = names[standing.number];
            Row {
                standing: standing.clone(),
                // Somebody who has been forgotten has none.
                name: if name.is_empty() { "?" } else { name }.to_owned(),
                is_readers: reader.is_some_and(|reader| reader.person.name == name),
                cells: table.iter().map(against).collect(),
            }
        };
        Some(Crosstable {
            rows: table.iter().map(row).collect(),
        })
    }

    /// The same in every language.
    pub fn lines(&self) -> String {
        let line = |Row {
                        standing:
                            Standing {
                                place,
                                points,
                                wins,
                                sb,
                                ..
                            },
                        name,
                        ..
                    }: &Row| {
            let plural = |is_one: bool| if is_one { "" } else { "s" };
            format!(
                "\n{place}. {name}: {points} point{}, {wins} win{}, {sb} SB",
                plural(*points == 1.0),
                plural(*wins == 1)
            )
        };
        self.rows
            .iter()
            .map(line)
            .fold("Standings:".to_owned(), |text, line| text + &line)
    }
}
