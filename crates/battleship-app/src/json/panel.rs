//! The start panel, made from the app's settings.

use super::{
    form::{Form, Limits},
    guide::Guide,
    rejection::Rejection,
    wording::rules_text,
};
use crate::{
    setup::{Choice, Input, Setting, Setup},
    words,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Level;
use battleship_core::{Layout, SeededRandom};
use serde::Serialize;

const LONGEST_EXAMPLE: usize = 20;

/// The controls of a start panel.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Panel {
    settings: Vec<Field>,
    levels: &'static [Level],
    has_opponent: bool,
    /// Whether a layout is the player's own fleet, and not the one to sink.
    has_own_fleet: bool,
    game: String,
    rules: String,
    guide: Guide,
    /// A layout file for this game, unless it has a fault or a great many ships.
    example: Option<String>,
    /// Why the game cannot start as it is.
    fault: Option<Rejection>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Field {
    key: &'static str,
    label: &'static str,
    input: &'static str,
    applies: bool,
    value: String,
    remark: String,
    choices: Vec<FieldChoice>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FieldChoice {
    value: String,
    label: String,
}

impl Form {
    /// The controls to show for it: which settings apply and what they offer, and why the game cannot
    /// start, if it cannot.
    pub fn panel(&self) -> Panel {
        let whole = self.setup();
        let setup = whole.as_ref().unwrap_or(&self.choices);
        let rules = setup.nearest_rules();
        let fault = whole.clone().and_then(|setup| Ok(setup.check()?)).err();
        let example = (fault.is_none() && rules.fleet().ships().len() <= LONGEST_EXAMPLE)
            .then(|| Layout::random(&rules, &mut SeededRandom::new(0)));
        Panel {
            settings: Form::settings()
                .map(|setting| Field::of(setup, setting, self.limits))
                .collect(),
            levels: Level::ALL,
            has_opponent: setup.applies(Setting::Bot),
            has_own_fleet: setup.owners().len() > 1,
            game: words::title(&rules),
            rules: rules_text(&rules),
            guide: Guide::of(&rules),
            example: example.and_then(Result::ok).map(|layout| layout.to_string()),
            fault,
        }
    }
}

impl Field {
    fn of(setup: &Setup, setting: Setting, limits: Limits) -> Self {
        let (chosen, mut choices) = (setup.chosen(setting), setup.offers(setting));
        if setting == Setting::Rules {
            choices = setting.choices();
        } else if !setting.choices().is_empty() && !choices.contains(&chosen) {
            choices.push(chosen.clone());
        }
        let offer = |choice: &Choice| FieldChoice {
            value: choice.to_string(),
            label: choice.plain_label(),
        };
        Self {
            key: setting.key(),
            label: setting.label(),
            input: match setting.input() {
                Input::Switch => "switch",
                Input::Text if choices.is_empty() => "text",
                Input::List | Input::Text => "list",
            },
            applies: setup.applies(setting),
            value: chosen.to_string(),
            remark: match setting {
                Setting::Size => format!("{}, up to {}.", setting.question(), limits.side),
                Setting::Salvo => "How many shots a turn has.".into(),
                _ => setup.remark(setting),
            },
            choices: choices.iter().map(offer).collect(),
        }
    }
}
