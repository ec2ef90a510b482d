//! `Rules`.

use crate::{
    cache,
    pickling::{Reduced, reduce, restore},
    values::{self, class, invalid, items, wrong_type},
    waiting::{self, Length},
};
use battleship_app::{Answer, Choice, Report, Setting, Setup, ShipQuery, words};
use battleship_bots::Tracker;
use battleship_core::{Letters, RuleSet, Rules, ShipId, Size, Tile, printable};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyString},
};
use serde::{Deserialize, Serialize};

/// Flags that stand for a value of another.
const SHORTHANDS: [(&str, Setting, &str); 4] = [
    ("no_touch", Setting::Spacing, "no-touch"),
    ("no_salvo", Setting::Salvo, "off"),
    ("no_volley", Setting::Volley, "off"),
    ("no_again_on_hit", Setting::AgainOnHit, "off"),
];

/// A named set of rules, or other `Rules`, with any options changed.
///
/// The options are the flags of the `battleship` command, with `_` for `-`: `size`, `fleet`,
/// `scoring`, `spacing`, `tells`, `salvo`, `volley`, `again_on_hit`, `bent`, `islands` and `letters`.
#[pyclass(name = "Rules", module = "battleship", frozen, eq, hash)]
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PyRules {
    pub rules: Rules,
    /// How tiles are read and written.
    pub letters: Letters,
}

impl PyRules {
    /// `Rules`, or the name of a set.
    pub fn of(rules: &Bound<'_, PyAny>) -> PyResult<Self> {
        match rules.cast::<Self>() {
            Ok(rules) => Ok(rules.get().clone()),
            Err(_) => Self::new(Some(rules), None),
        }
    }

    pub fn tile(&self, value: &Bound<'_, PyAny>) -> PyResult<Tile> {
        values::tile(value, self.rules.size(), self.letters)
    }

    /// The ships that a number or a name can mean. There is at least one.
    pub fn ships(&self, ship: &Bound<'_, PyAny>) -> PyResult<Vec<ShipId>> {
        let query = match ship.extract() {
            Ok(name) => ShipQuery::Name(name),
            Err(_) => {
                ShipQuery::Number(values::whole(ship, "a ship", 0, u16::MAX.into())? as usize)
            }
        };
        query.find(self.rules.fleet()).map_err(invalid)
    }

    pub fn report(
        &self,
        tile: &Bound<'_, PyAny>,
        outcome: &str,
        ship: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Report> {
        let answer = Answer::ALL.into_iter().find(|answer| answer.to_string() == outcome);
        let answer = answer.ok_or_else(|| invalid("an outcome is 'miss', 'hit' or 'sunk'"))?;
        let ships = ship.map(|ship| self.ships(ship)).transpose()?;
        Ok(Report::new(self.tile(tile)?, answer).about(ships.unwrap_or_default()))
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::from(self.rules.clone());
        setup.choose(Choice::Letters(self.letters));
        setup
    }
}

fn settings() -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(|setting| !matches!(setting, Setting::Rules | Setting::Bot))
}

fn keyword(setting: Setting) -> String {
    setting.key().replace('-', "_")
}

/// A single value, as it would be typed after its flag.
fn typed(value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(switch) = value.extract::<bool>() {
        Ok(if switch { "on" } else { "off" }.into())
    } else if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if value.hasattr("__index__")? {
        Ok(values::whole(value, "a size, a length or a salvo", 0, u16::MAX.into())?.to_string())
    } else {
        Err(wrong_type("text, a whole number, True or False", value))
    }
}

/// Whether `value` is meant as one value, and not as a list or a dict of them.
fn is_single(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.len().is_err()
}

/// The two parts of a size or a ship, which are given as a pair or as a dict with these `keys`.
fn parts<'py>(value: &Bound<'py, PyAny>, keys: [&str; 2]) -> PyResult<[Bound<'py, PyAny>; 2]> {
    let [first, second] = keys;
    let parts = match value.cast::<PyDict>() {
        _ if value.len()? != 2 => None,
        Ok(dict) => dict.get_item(first)?.zip(dict.get_item(second)?).map(Into::into),
        // A set has no first and second, and fails here.
        Err(_) if items(value, 2, "values").is_ok() => value.extract().ok(),
        Err(_) => None,
    };
    parts.ok_or_else(|| {
        invalid(format!("expected ({first}, {second}), or a dict with just those two keys"))
    })
}

/// The fleet of a list that has one item for each ship.
fn fleet(ships: &Bound<'_, PyAny>) -> PyResult<Choice> {
    const MOST_SHIPS: usize = Size::MAX_SIDE as usize * Size::MAX_SIDE as usize;
    let mut texts = Vec::new();
    for (ship, number) in items(ships, MOST_SHIPS, "ships")?.iter().zip(1..) {
        let text = match is_single(ship) {
            true => Some(typed(ship)?),
            false => match parts(ship, ["name", "length"]) {
                Ok([name, length]) if name.is_instance_of::<PyString>() => {
                    Some(format!("{} {}", typed(&name)?, typed(&length)?))
                }
                _ => None,
            },
        };
        let is_one_ship = |text: &String| {
            !matches!(Setting::Fleet.parse(text), Ok(Choice::Fleet(fleet)) if fleet.ships().len() > 1)
                && !text.trim().is_empty()
        };
        texts.push(text.filter(is_one_ship).ok_or_else(|| {
            invalid(format!(
                "wrong fleet: item {number} is not one ship; give a length, a shape, or a name with either as a pair"
            ))
        })?);
    }
    Setting::Fleet.parse(&texts.join(",")).map_err(|why| invalid(format!("wrong fleet: {why}")))
}

fn choice(key: &str, value: &Bound<'_, PyAny>) -> PyResult<Option<Choice>> {
    let parse = |setting: Setting, text: &str| {
        setting.parse(text).map(Some).map_err(|why| invalid(format!("wrong {key}: {why}")))
    };
    if let Some(&(_, setting, text)) = SHORTHANDS.iter().find(|(name, ..)| *name == key) {
        return match value.extract::<Option<bool>>() {
            Ok(Some(true)) => parse(setting, text),
            Ok(_) => Ok(None),
            Err(_) => Err(wrong_type(&format!("True or False as {key}"), value)),
        };
    }
    let named = settings().find(|&setting| keyword(setting) == key);
    let Some(setting) = named.or((key == "mode").then_some(Setting::Rules)) else {
        let all = words::one_of(&Vec::from_iter(settings().map(keyword)));
        let key = words::fit(&printable(key), 40);
        return Err(PyTypeError::new_err(format!("`{key}` is not an option: expected {all}")));
    };
    let largest = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).map_err(invalid)?;
    match setting {
        _ if value.is_none() => Ok(None),
        _ if is_single(value) => parse(setting, &typed(value)?),
        Setting::Fleet => fleet(value).map(Some),
        Setting::Islands => {
            let tile = |it: &Bound<'_, PyAny>| match it.extract::<String>() {
                Ok(text) => Ok(text),
                Err(_) => Ok(values::tile(it, largest, Letters::default())?.to_string()),
            };
            let tiles = items(value, largest.area(), "islands")?
                .iter()
                .map(tile)
                .collect::<PyResult<Vec<_>>>()?;
            parse(setting, &tiles.join(" "))
        }
        Setting::Size => {
            let [rows, columns] = parts(value, ["rows", "columns"])?;
            parse(setting, &format!("{}x{}", typed(&rows)?, typed(&columns)?))
        }
        _ => Err(wrong_type(&format!("a single value as {key}"), value)),
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (rules=None, **options))]
    fn new(
        rules: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let mut setup = Setup::from(Rules::classic());
        if let Some(rules) = rules {
            match (rules.cast::<Self>(), rules.cast::<PyString>()) {
                (Ok(rules), _) => setup = rules.get().setup(),
                (_, Ok(name)) => {
                    setup.choose(Setting::Rules.parse(name.to_str()?).map_err(invalid)?)
                }
                _ => return Err(wrong_type("Rules, or the name of a set", rules)),
            }
        }
        let mut choices = Vec::<Choice>::new();
        for (key, value) in options.into_iter().flat_map(|options| options.iter()) {
            let Some(choice) = choice(&key.extract::<String>()?, &value)? else { continue };
            let setting = choice.setting();
            if choices.iter().any(|other| other.setting() == setting && *other != choice) {
                return Err(invalid(format!("two options disagree about {}", keyword(setting))));
            }
            choices.push(choice);
        }
        choices.sort_by_key(|choice| settings().position(|setting| setting == choice.setting()));
        choices.into_iter().for_each(|choice| setup.choose(choice));
        Ok(Self { rules: setup.rules().map_err(invalid)?, letters: setup.letters() })
    }

    /// The names of the sets.
    #[staticmethod]
    fn names() -> Vec<String> {
        RuleSet::ALL.iter().map(RuleSet::to_string).collect()
    }

    /// The board's `(rows, columns)`.
    #[getter]
    pub fn size(&self) -> (usize, usize) {
        (self.rules.size().rows().into(), self.rules.size().columns().into())
    }

    /// Each ship's name and length. A ship's number is its place in this list.
    #[getter]
    fn fleet<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let class = class(py, "Ship")?;
        self.rules
            .fleet()
            .ships()
            .iter()
            .map(|ship| values::named_tuple(&class, (ship.name(), ship.length())))
            .collect()
    }

    /// For each ship, its length as text or its drawing, such as "xxx/.x.".
    #[getter]
    fn shapes(&self) -> Vec<String> {
        self.rules.fleet().ships().iter().map(|ship| ship.hull().to_string()).collect()
    }

    /// The tiles on which no ship lies and nobody fires.
    #[getter]
    fn islands(&self) -> Vec<values::Pair> {
        self.rules.islands().iter().copied().map(values::pair).collect()
    }

    /// "classic" for a fleet each, "shared" for one fleet and points, or "solo".
    #[getter]
    fn mode(&self) -> String {
        self.rules.mode().to_string()
    }

    /// The options that apply, as text. `Rules(rules.mode, **rules.options)` are the same rules.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (setup, options) = (self.setup(), PyDict::new(py));
        for setting in settings().filter(|&setting| setup.applies(setting)) {
            options.set_item(keyword(setting), setup.chosen(setting).to_string())?;
        }
        Ok(options)
    }

    /// Whether the environments estimate the odds under these rules, instead of counting them.
    fn _needs_estimates(&self, py: Python<'_>) -> PyResult<bool> {
        let rules = self.rules.clone();
        waiting::run(py, Length::under(&rules), move |_| {
            !cache::sharing(Tracker::new()).is_quick_under(&rules)
        })
    }

    fn __str__(&self) -> String {
        words::rules(&self.rules)
    }

    fn __repr__(&self) -> String {
        format!("<Rules {}>", words::variants(&self.rules))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, self)
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text)
    }
}
