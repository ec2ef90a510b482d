//! Any bytes, as a layout file.
#![no_main]

use battleship_core::{Fleet, LayoutParser, Letters, RuleSet, Spacing};
use battleship_fuzz::{assert_sound, assert_well_told};
use std::sync::LazyLock;

static GAMES: LazyLock<[(Fleet, Spacing); 5]> = LazyLock::new(|| {
    [
        (RuleSet::Solo, Spacing::MayTouch),
        (RuleSet::Shared, Spacing::MayTouch),
        (RuleSet::Classic, Spacing::NoTouch),
        (RuleSet::Russian, Spacing::Corners),
        (RuleSet::Portuguese, Spacing::NoTouch),
    ]
    .map(|(set, spacing)| (set.rules().fleet().clone(), spacing))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A faulty text is read in up to six ways, so each input gets only the game that its lines suit best.
    let ships = bytes.iter().filter(|&&byte| byte == b'\n').count().saturating_sub(1);
    let (fleet, spacing) =
        GAMES.iter().min_by_key(|it| it.0.ships().len().abs_diff(ships)).unwrap();
    let letters = Letters::ALL[bytes.len() % Letters::ALL.len()];
    match LayoutParser::new(fleet).spacing(*spacing).letters(letters).parse_bytes(bytes) {
        Ok(layout) => assert_sound(&layout, *spacing),
        Err(error) => assert_well_told(&error),
    }
});
