//! The module `battleship._core`. It converts values and holds no rule. Its docstrings are here, and
//! its types in `_core.pyi`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod assistant;
mod bot;
mod cache;
mod episodes;
mod game;
mod heat_map;
mod layout;
mod pickling;
mod planes;
mod position;
mod rules;
mod saving;
mod shared;
mod simulate;
mod values;
mod view;
mod waiting;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        assistant::PyAssistant, bot::PyBot, episodes::Episodes, game::PyGame, layout::PyLayout,
        position::PyPosition, rules::PyRules, simulate::Simulation, view::PyView,
    };

    use pyo3::prelude::*;

    /// The first array runs Python code to load NumPy. If that happened later in a daemon thread, the
    /// interpreter's exit could end the thread under a Rust call, which aborts the process.
    #[pymodule_init]
    fn load_numpy(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.py().import("numpy")?;
        numpy::PyArray1::from_vec(module.py(), vec![0_u8]);
        Ok(())
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
