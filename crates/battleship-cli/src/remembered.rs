//! What the start panel keeps from one run to the next.

use crate::{
    pace::Pace,
    plan::{self, Plan},
};
use battleship_app::Setting;
use battleship_core::{Player, PlayerName};
use battleship_store::{DataDir, FileError};
use clap::ValueEnum;

const NAMES: [(Player, &str); 2] = [(Player::First, "p1"), (Player::Second, "p2")];
const PACE: &str = "pace";

/// The plan that was last started. A value that this release does not know is passed over.
pub fn recall(data: &DataDir) -> Result<Plan, FileError> {
    let (settings, mut plan) = (data.settings().read()?, Plan::default());
    for &setting in Setting::ALL {
        let choice = settings.get(setting.key()).and_then(|text| setting.parse(text).ok());
        if let Some(choice) =
            choice.filter(|it| plan::is_for_two(it) && *it != plan.setup.chosen(setting))
        {
            let before = plan.clone();
            plan.choose(choice);
            if plan.setup.rules().is_err() {
                plan = before;
            }
        }
    }
    for (player, key) in NAMES {
        plan.setup.set_name(player, settings.get(key).and_then(|name| name.parse().ok()));
    }
    plan.pace = settings.get(PACE).and_then(|it| Pace::from_str(it, true).ok()).unwrap_or_default();
    Ok(plan)
}

pub fn remember(data: &DataDir, plan: &Plan) -> Result<(), FileError> {
    let choices = Setting::ALL.iter().map(|&it| (it.key(), plan.setup.chosen(it).to_string()));
    let names = NAMES
        .map(|(player, key)| (key, plan.setup.name(player).map_or("", PlayerName::as_str).into()));
    let all = choices.chain(names).chain([(PACE, plan.pace.to_string())]);
    data.settings().update(all.map(|(key, value)| (key.into(), value)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    /// The second release's start panel wrote this file. Add samples; never change it.
    #[test]
    fn the_panels_version_1_is_recalled_and_kept_whole() {
        let pinned = include_str!("../tests/data/settings-panel-v1.json");
        let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        fs::write(old.path().join("settings.json"), pinned).unwrap();
        let [old, new] = [&old, &new].map(|folder| DataDir::new(folder.path()));
        remember(&new, &recall(&old).unwrap()).unwrap();
        let mut kept = new.settings().read().unwrap();
        for (newer, value) in [("letters", "rows"), ("bent", "off"), ("islands", "")] {
            assert_eq!(kept.remove(newer).as_deref(), Some(value));
        }
        assert_eq!(kept, old.settings().read().unwrap());
    }
}
