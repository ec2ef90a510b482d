//! What the fuzz targets assert.

use battleship_core::{Layout, ParseError, Spacing, printable};
use std::collections::HashMap;

/// A layout is legal, judged tile by tile, and prints as text that parses back to it.
pub fn assert_sound(layout: &Layout, spacing: Spacing) {
    assert_eq!(layout.ships().len(), layout.fleet().ships().len());
    let mut owners = HashMap::new();
    for (ship, placement) in layout.ships() {
        assert_eq!(placement.tiles().len(), usize::from(ship.length()));
        for tile in placement.tiles() {
            assert!(layout.size().contains(tile), "off the board");
            assert_eq!(owners.insert(tile, ship.id()), None, "overlap");
        }
    }
    let kept_clear: &[_] = match spacing {
        Spacing::NoTouch => &[(0, 1), (1, -1), (1, 0), (1, 1)],
        Spacing::Corners => &[(0, 1), (1, 0)],
        _ => &[],
    };
    for (&tile, ship) in &owners {
        for &(down, right) in kept_clear {
            let beside = layout.size().step(tile, down, right).and_then(|it| owners.get(&it));
            assert!(beside.is_none_or(|other| other == ship), "touching");
        }
    }
    assert_eq!(Layout::parse(&layout.to_string(), layout.fleet()).as_ref(), Ok(layout));
}

/// An error has a bounded list of printable faults, in order, each marking whole characters.
pub fn assert_well_told(error: &ParseError) {
    assert!((1..=20).contains(&error.faults().len()));
    assert!(error.faults().is_sorted_by_key(|fault| fault.line().unwrap_or(usize::MAX)));
    for fault in error.faults() {
        let message = fault.to_string();
        assert!(printable(&message) == message && message.len() < 500, "{message}");
        if let Some((line, span)) = fault.line_text().zip(fault.span()) {
            assert!(line.get(span).is_some_and(|marked| !marked.is_empty()));
        }
    }
}
