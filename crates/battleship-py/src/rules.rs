//! `Rules`.

use crate::{
    pickling::{Reduced, reduce, restore},
    values::{self, class, invalid, items, wrong_type},
};
use battleship_app::{Choice, Setting, Setup, words};
use battleship_core::{Letters, RuleSet, Rules, Size, Tile, printable};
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
/// `scoring`, `spacing`, `tells`, `salvo`, `volley`, `again_on_hit` and `letters`.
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

    fn setup(&self) -> Setup {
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

/// A value as it would be typed after its flag. Lists are joined by the first of `joints`.
fn typed(value: &Bound<'_, PyAny>, joints: &[&str]) -> PyResult<String> {
    const MOST_SHIPS: usize = Size::MAX_SIDE as usize * Size::MAX_SIDE as usize;
    if let Ok(switch) = value.extract::<bool>() {
        Ok(if switch { "on" } else { "off" }.into())
    } else if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let (Ok(_), [joint, inner @ ..]) = (value.len(), joints) {
        let parts = items(value, MOST_SHIPS, "values")?;
        Ok(parts.iter().map(|part| typed(part, inner)).collect::<PyResult<Vec<_>>>()?.join(joint))
    } else if value.hasattr("__index__")? {
        Ok(values::whole(value, "a size, a length or a salvo", 0, u16::MAX.into())?.to_string())
    } else {
        Err(wrong_type("text, a whole number or a list", value))
    }
}

fn choice(key: &str, value: &Bound<'_, PyAny>) -> PyResult<Option<Choice>> {
    let (setting, text) = match SHORTHANDS.iter().find(|(name, ..)| *name == key) {
        Some(&(_, setting, text)) => (setting, value.is_truthy()?.then(|| text.into())),
        None => {
            let unknown = || {
                let all = words::one_of(&Vec::from_iter(settings().map(keyword)));
                PyTypeError::new_err(format!(
                    "`{}` is not an option: expected {all}",
                    words::fit(&printable(key), 40)
                ))
            };
            let named = settings().find(|&setting| keyword(setting) == key);
            let setting =
                named.or((key == "mode").then_some(Setting::Rules)).ok_or_else(unknown)?;
            let joints: &[&str] = if setting == Setting::Size { &["x"] } else { &[",", " "] };
            (setting, (!value.is_none()).then(|| typed(value, joints)).transpose()?)
        }
    };
    let parse =
        |text: String| setting.parse(&text).map_err(|why| invalid(format!("wrong {key}: {why}")));
    text.map(parse).transpose()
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
        let mut choices = Vec::new();
        for (key, value) in options.into_iter().flat_map(|options| options.iter()) {
            choices.extend(choice(&key.extract::<String>()?, &value)?);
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
            .map(|ship| class.call1((ship.name(), ship.length())))
            .collect()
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
