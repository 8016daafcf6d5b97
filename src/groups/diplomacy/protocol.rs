//! The lines of JSON that `engine diplomacy` reads and writes.

use std::collections::BTreeMap;
use std::str::FromStr;

use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

use super::player;
use super::rules::{Draft, NotationError, Order, Orders, Place, Position, PositionError, Power};
use crate::engine::{Budget, Level};

/// In bytes. A hundred years of orders take a quarter of it.
pub(crate) const LONGEST_LINE: usize = 1 << 20;

type ByPower = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
struct Request {
    start: Option<Start>,
    #[serde(default)]
    phases: Vec<ByPower>,
    ask: Option<String>,
}

#[derive(Deserialize)]
struct Start {
    phase: String,
    units: ByPower,
    centers: ByPower,
}

#[derive(Debug, thiserror::Error)]
enum RequestError {
    #[error("a request is a JSON object")]
    NoObject,
    #[error("a request has at most {LONGEST_LINE} bytes")]
    TooLong,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// The answer to one line.
pub(crate) fn answer(line: &[u8], level: Level, budget: Budget, rng: &mut Rng) -> String {
    let choose = |position: &Position, power| player::choose(position, power, level, budget, rng);
    try_answer(line, choose)
        .unwrap_or_else(|error| json!({ "error": error.to_string() }))
        .to_string()
}

fn try_answer(
    line: &[u8],
    choose: impl FnOnce(&Position, Power) -> Vec<Order>,
) -> Result<Value, RequestError> {
    if line.len() > LONGEST_LINE {
        return Err(RequestError::TooLong);
    }
    if !line.trim_ascii_start().starts_with(b"{") {
        return Err(RequestError::NoObject);
    }
    let request: Request = serde_json::from_slice(line)?;
    let asked = request.ask.as_deref().map(power).transpose()?;
    let mut position = request.start.map_or(Ok(Position::opening()), start)?;
    for phase in &request.phases {
        let mut orders = Orders::default();
        for (power, draft) in pairs::<Draft>(phase)? {
            // An illegal order is void.
            let _ = position
                .check(power, draft)
                .and_then(|it| position.add_order(power, &mut orders[power as usize], it));
        }
        position.play(&orders);
    }
    let mut answer = json!({
        "phase": position.winner().map_or(position.phase().to_string(), |_| "COMPLETED".into()),
        "units": by_power(|power| texts(position.units_of(power))),
        "dislodged": by_power(|power| texts(position.dislodged_of(power).map(|it| it.unit))),
        "centers": by_power(|power| texts(position.centres(power))),
    });
    if let Some(power) = asked {
        answer["orders"] = texts(choose(&position, power)).into();
    }
    Ok(answer)
}

fn start(start: Start) -> Result<Position, RequestError> {
    let centres = pairs::<Place>(&start.centers)?;
    let owners: Vec<_> = centres
        .into_iter()
        .map(|(power, place)| (power, place.province))
        .collect();
    Ok(Position::new(
        start.phase.parse()?,
        pairs(&start.units)?,
        &owners,
    )?)
}

fn power(name: &str) -> Result<Power, NotationError> {
    name.parse().map_err(|_| NotationError::new(name, "power"))
}

fn pairs<T: FromStr<Err = NotationError>>(
    lists: &ByPower,
) -> Result<Vec<(Power, T)>, NotationError> {
    let mut pairs = Vec::new();
    for (name, texts) in lists {
        let power = power(name)?;
        for text in texts {
            pairs.push((power, text.parse()?));
        }
    }
    Ok(pairs)
}

fn by_power(list: impl Fn(Power) -> Vec<String>) -> ByPower {
    Power::ALL
        .into_iter()
        .map(|power| (power.to_string().to_uppercase(), list(power)))
        .collect()
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|it| it.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answered(line: &str) -> Value {
        let answer = answer(
            line.as_bytes(),
            Level::Easy,
            Budget(&|| 1.0),
            &mut Rng::with_seed(1),
        );
        serde_json::from_str(&answer).unwrap()
    }

    #[test]
    fn plays_the_phases_and_ignores_illegal_orders() {
        let answer = answered(
            r#"{"phases": [{"FRANCE": ["A PAR - BUR", "F BRE - PAR", "A MUN - RUH"]}], "ask": "FRANCE"}"#,
        );
        assert_eq!(answer["phase"], "F1901M");
        assert_eq!(
            answer["units"]["FRANCE"],
            json!(["F BRE", "A BUR", "A MAR"])
        );
        assert_eq!(
            answer["units"]["GERMANY"],
            json!(["A BER", "F KIE", "A MUN"])
        );
        let ordered = answer["orders"].as_array().unwrap().iter();
        let units: Vec<&str> = ordered.map(|it| &it.as_str().unwrap()[..5]).collect();
        assert_eq!(units, ["F BRE", "A BUR", "A MAR"]);
    }

    #[test]
    fn bad_input_is_named() {
        let start = |units: &str| {
            format!(r#"{{"start": {{"phase": "S1901M", "units": {units}, "centers": {{}}}}}}"#)
        };
        for (line, error) in [
            ("[null, [], null]".into(), "a request is a JSON object"),
            (
                " ".repeat(LONGEST_LINE + 1),
                "a request has at most 1048576 bytes",
            ),
            (r#"{"ask": "SPAIN"}"#.into(), r#""SPAIN" is no power"#),
            (
                r#"{"phases": [{"ITALY": ["A ROM - OZ"]}]}"#.into(),
                r#""OZ" is no province"#,
            ),
            (
                start(r#"{"ITALY": ["F SPA"]}"#),
                "F SPA cannot stand on the map",
            ),
            (
                start(r#"{"ITALY": ["A SPA", "F SPA/NC"]}"#),
                "SPA has two units",
            ),
            (
                start("{}").replace("S1901M", "W1901M"),
                r#""W1901M" is no phase"#,
            ),
        ] {
            assert_eq!(answered(&line), json!({ "error": error }));
        }
    }
}
