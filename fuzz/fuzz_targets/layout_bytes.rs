//! Any bytes, as a layout file of each preset.
#![no_main]

use battleship_core::{LayoutParser, Letters, RuleSet, Rules, Spacing};
use battleship_fuzz::{assert_sound, assert_well_told};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = [
        (Rules::shared(), Spacing::MayTouch),
        (Rules::classic(), Spacing::NoTouch),
        (Rules::solo(), Spacing::MayTouch),
        (RuleSet::Russian.rules(), Spacing::Corners),
    ];
    // The length picks the letters, so each game meets all of them.
    let letters = Letters::ALL.iter().cycle().skip(bytes.len() % Letters::ALL.len());
    for ((rules, spacing), &letters) in games.into_iter().zip(letters) {
        match LayoutParser::new(rules.fleet()).spacing(spacing).letters(letters).parse_bytes(bytes)
        {
            Ok(layout) => assert_sound(&layout, spacing),
            Err(error) => assert_well_told(&error),
        }
    }
});
