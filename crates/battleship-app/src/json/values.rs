//! Reads the value of a setting: as it is typed after its flag, or as a picture's rules print it.

use crate::setup::{Choice, Setting};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use battleship_core::{Disclosure, Firing, Fleet, Salvo};
use serde::Deserialize;
use serde_json::{Number, Value};

/// Also read from `[rows, columns]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sides {
    rows: Number,
    columns: Number,
}

/// Also read from `[name, length]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedShip {
    name: String,
    length: u8,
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
        (Setting::Fleet, Value::Array(ships)) => Choice::Fleet(fleet(ships)?),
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

/// Each item of the list is exactly one ship.
fn fleet(items: &[Value]) -> Result<Fleet, String> {
    let mut ships = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let ship = ship(item).ok_or_else(|| {
            let forms = r#"a length from 1 to 99, ["Sloop", 2] or {"name": "Sloop", "length": 2}"#;
            format!("ship {} of the list is not {forms}", index + 1)
        })?;
        ships.push(ship);
    }
    Fleet::new(ships).map_err(|why| why.to_string())
}

fn ship(item: &Value) -> Option<(String, u8)> {
    if let Ok(NamedShip { name, length }) = NamedShip::deserialize(item) {
        return Some((name, length));
    }
    let Ok(Choice::Fleet(fleet)) = typed(Setting::Fleet, item) else { return None };
    let [ship] = fleet.ships() else { return None };
    Some((ship.name().into(), ship.length()))
}
