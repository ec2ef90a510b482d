//! The file adapters, on real files.

mod autosave;
mod layouts;
mod released;
mod saves;
mod scores;
mod settings;

use proptest::{prelude::ProptestConfig, test_runner::RngSeed};
use std::path::{Path, PathBuf};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}
