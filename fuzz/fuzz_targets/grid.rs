//! Any bytes, as a grid.

#![no_main]

use battleship_bots::{Grid, Position};
use battleship_core::{Fleet, Mode, Rules};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let fleet = Fleet::from_lengths([3, 2, 2]).unwrap();
    let grid = match Grid::parse_bytes(bytes, &fleet, None) {
        Ok(grid) => grid,
        Err(error) => {
            let message = error.to_string();
            return assert!(
                message.len() < 500 && !message.contains(char::is_control),
                "{message}"
            );
        }
    };
    assert_eq!(Grid::parse(&grid.to_string(), &fleet, Some(grid.size())).as_ref(), Ok(&grid));
    let rules = Rules::builder(Mode::Classic).fleet(fleet).build().unwrap();
    if grid.size().area() <= 64
        && let Ok(position) = Position::new(&rules, &grid)
    {
        let ship_tiles: f64 = grid.size().tiles().map(|tile| position.odds().chance(tile)).sum();
        assert!((ship_tiles - 7.0).abs() < 1e-6, "{position:?}");
    }
});
