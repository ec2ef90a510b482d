//! Nearly valid layouts of any fleet. The parser must accept exactly those that are legal.
#![no_main]

use arbitrary::Arbitrary;
use battleship_core::{
    Fleet, Layout, LayoutParser, Mode, Orientation, Placement, Rules, Size, Spacing, Tile,
};
use battleship_fuzz::{assert_sound, assert_well_told};

#[derive(Arbitrary, Debug)]
struct Input<'a> {
    size: (u8, u8),
    no_touch: bool,
    /// Text to put into the file, and where.
    slip: Option<(u8, &'a str)>,
    ships: Vec<Ship<'a>>,
}

#[derive(Arbitrary, Debug)]
struct Ship<'a> {
    length: u8,
    start: (u8, u8),
    is_vertical: bool,
    by_its_ends: bool,
    separator: u8,
    name: Option<&'a str>,
}

impl Ship<'_> {
    fn name(&self) -> &str {
        self.name.unwrap_or("Ship 1")
    }

    fn placement(&self) -> Placement {
        let way = if self.is_vertical { Orientation::Vertical } else { Orientation::Horizontal };
        Placement::new(Tile::new(self.start.0 % 12, self.start.1 % 12), way, self.length % 5 + 1)
    }

    fn line(&self) -> String {
        let (place, separator) =
            (self.placement(), [";", ",", "\t", " ", " | "][usize::from(self.separator % 5)]);
        let is_listed =
            |tile: &Tile| !self.by_its_ends || [place.start(), place.end()].contains(tile);
        let tiles: String = place
            .tiles()
            .rev()
            .filter(is_listed)
            .map(|tile| format!("{separator}{tile}"))
            .collect();
        format!("{}{tiles}\n", self.name().trim())
    }
}

libfuzzer_sys::fuzz_target!(|input: Input<'_>| {
    let Ok(fleet) = Fleet::new(input.ships.iter().map(|it| (it.name(), it.placement().length())))
    else {
        return;
    };
    let size = Size::new(input.size.0 % 16 + 1, input.size.1 % 16 + 1).unwrap();
    let spacing = if input.no_touch { Spacing::NoTouch } else { Spacing::MayTouch };
    let rules =
        Rules::builder(Mode::Solo).size(size).fleet(fleet).spacing(spacing).build().unwrap();

    let mut text = format!("{size}\n{}", input.ships.iter().map(Ship::line).collect::<String>());
    let parser = LayoutParser::for_rules(&rules);
    assert_eq!(
        parser.parse(&text).ok(),
        Layout::new(&rules, input.ships.iter().map(Ship::placement)).ok()
    );

    if let Some((at, slip)) = input.slip {
        text.insert_str(text.floor_char_boundary(at.into()), slip);
    }
    match parser.parse(&text) {
        Ok(layout) => assert_sound(&layout, spacing),
        Err(error) => assert_well_told(&error),
    }
});
