//! Reads the value of a setting: as it is typed after its flag, or as a picture's rules print it.

use crate::setup::{Choice, Setting};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use battleship_core::{Disclosure, Firing, Fleet, Hull, Salvo, ShapeError, Tile};
use serde::Deserialize;
use serde_json::{Number, Value};

/// Also read from `[rows, columns]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sides {
    rows: Number,
    columns: Number,
}

/// Also read from `[name, length]`. The length may be a drawing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedShip {
    name: String,
    length: Value,
    /// As a picture's rules print it.
    #[serde(default)]
    shape: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Volley {
    FixedVolley(u16),
    PerShipAfloatVolley,
}

/// The choices that `value` stands for. A salvo that is a volley makes two.
pub(super) fn choices(setting: Setting, value: &Value) -> Result<Vec<Choice>, String> {
    let choice = match (setting, value) {
        (Setting::Size, Value::Array(_) | Value::Object(_)) => {
            let Sides { rows, columns } = Sides::deserialize(value)
                .map_err(|_| r#"expected 8, "8x10", [8, 10] or {"rows": 8, "columns": 10}"#)?;
            typed(setting, &format!("{rows}x{columns}").into())?
        }
        (Setting::Fleet, Value::Array(ships)) => return fleet(ships),
        (Setting::Islands, Value::Array(tiles)) => islands(tiles)?,
        (Setting::Tells, _) => {
            Disclosure::deserialize(value).map(Choice::Tells).or_else(|_| typed(setting, value))?
        }
        (Setting::Salvo, _) => return salvo(value),
        _ => typed(setting, value)?,
    };
    Ok(vec![choice])
}

fn typed(setting: Setting, value: &Value) -> Result<Choice, String> {
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Bool(is_on) => if *is_on { "on" } else { "off" }.into(),
        _ => return Err("expected a text, a number, true or false".into()),
    };
    setting.parse(&text).map_err(|why| why.to_string())
}

fn salvo(value: &Value) -> Result<Vec<Choice>, String> {
    let volley = |salvo| vec![Choice::Salvo(salvo), Choice::Volley(Firing::Volley)];
    Ok(match (Volley::deserialize(value), Salvo::deserialize(value)) {
        (Ok(Volley::FixedVolley(shots)), _) => volley(Salvo::Fixed(shots)),
        (Ok(Volley::PerShipAfloatVolley), _) => volley(Salvo::PerShipAfloat),
        (_, Ok(salvo)) => vec![Choice::Salvo(salvo)],
        _ => vec![typed(Setting::Salvo, value)?],
    })
}

/// Each item of the list is exactly one ship. If one is bent, the fleet is.
fn fleet(items: &[Value]) -> Result<Vec<Choice>, String> {
    let mut ships = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        ships.push(ship(item).map_err(|why| {
            let forms =
                r#"a length from 1 to 99, a shape, ["Sloop", 2] or {"name": "Sloop", "length": 2}"#;
            why.map_or_else(
                || format!("ship {number} of the list is not {forms}"),
                |why| format!("ship {number} of the list: {why}"),
            )
        })?);
    }
    let fleet = Fleet::of_hulls(ships).map_err(|why| why.to_string())?;
    let bent = fleet.is_bent().then_some(Choice::Bent(true));
    Ok([Choice::Fleet(fleet)].into_iter().chain(bent).collect())
}

/// The error is the fault of a drawing, if that is the trouble.
fn ship(item: &Value) -> Result<(String, Hull), Option<ShapeError>> {
    let hull = |text: &str| {
        text.parse().map_err(|why| Some(why).filter(|it| !matches!(it, ShapeError::Malformed(_))))
    };
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    if let Ok(NamedShip { name, length, shape }) = NamedShip::deserialize(item) {
        let given: Hull = hull(&text(&length))?;
        return Ok(match shape.as_deref() {
            None => (name, given),
            Some("bent") => (name, Hull::Bent(given.length())),
            Some(drawing) => (name, hull(drawing)?),
        });
    }
    let Ok(Choice::Fleet(fleet)) = typed(Setting::Fleet, item) else {
        return Err(hull(text(item).rsplit(' ').next().unwrap_or_default()).err().flatten());
    };
    let [ship] = fleet.ships() else { return Err(None) };
    Ok((ship.name().into(), ship.hull()))
}

/// A list of tiles as text. Each is `[row, column]` from 0, or as it is typed.
fn islands(tiles: &[Value]) -> Result<Choice, String> {
    let text = |tile: &Value| match (Tile::deserialize(tile), tile.as_str()) {
        (Ok(tile), _) => Ok(tile.to_string()),
        (_, Some(text)) => Ok(text.into()),
        _ => Err(r#"expected tiles like [2, 2] or "C3""#),
    };
    typed(
        Setting::Islands,
        &tiles.iter().map(text).collect::<Result<Vec<_>, _>>()?.join(" ").into(),
    )
}
