//! Nearly valid layouts of any fleet. The parser must accept exactly those that are legal.
#![no_main]

use arbitrary::Arbitrary;
use battleship_core::{
    Disclosure, Fleet, Hull, Layout, LayoutParser, Letters, Mode, Notation, Orientation, Placement,
    Rules, Size, Spacing, Tile,
};
use battleship_fuzz::{assert_sound, assert_well_told};

const DRAWINGS: [&str; 6] =
    ["xx/x.", "2x3", ".x./x.x", "xxx/.x./.x.", "xhx", "..h../xxxxx/..x../.xxx."];

#[derive(Arbitrary, Debug)]
struct Input<'a> {
    size: (u8, u8),
    is_labelled: bool,
    spacing: u8,
    letters: u8,
    /// Text to put into the file, and where.
    slip: Option<(u8, &'a str)>,
    islands: Vec<(u8, u8)>,
    ships: Vec<Ship<'a>>,
}

#[derive(Arbitrary, Debug)]
struct Ship<'a> {
    length: u8,
    start: (u8, u8),
    is_vertical: bool,
    /// One of [`DRAWINGS`], and the way in which it is turned.
    drawing: Option<(u8, u8)>,
    form: Form,
    is_lettered: bool,
    separator: u8,
    name: Option<&'a str>,
}

#[derive(Arbitrary, Debug)]
enum Form {
    EveryTile,
    Ends,
    Range,
    Direction,
    Backwards,
}

impl Ship<'_> {
    fn name(&self) -> &str {
        self.name.unwrap_or("Ship 1")
    }

    fn hull(&self) -> Hull {
        match self.drawing {
            Some((which, _)) => DRAWINGS[usize::from(which) % DRAWINGS.len()].parse().unwrap(),
            None => Hull::Straight(self.length % 5 + 1),
        }
    }

    fn placement(&self) -> Placement {
        let start = Tile::new(self.start.0 % 12, self.start.1 % 12);
        if let (Hull::Drawn(shape), Some((_, way))) = (self.hull(), self.drawing) {
            return Placement::of(start, shape.images()[usize::from(way) % shape.images().len()]);
        }
        let way = if self.is_vertical { Orientation::Vertical } else { Orientation::Horizontal };
        Placement::new(start, way, self.hull().length())
    }

    /// Only a plain fleet, of equal ships with a known name, takes every form.
    fn line(&self, is_plain: bool, letters: Letters) -> String {
        let (place, separator) =
            (self.placement(), [";", ",", "\t", " ", " | "][usize::from(self.separator % 5)]);
        let notation =
            if self.is_lettered && is_plain { letters.notation() } else { Notation::Numbered };
        let [start, end] = [place.start(), place.end()].map(|tile| notation.tile(tile));
        let words = match self.form {
            _ if self.drawing.is_some() => {
                place.tiles().rev().map(|it| notation.tile(it)).collect()
            }
            Form::Direction if is_plain => {
                vec![start, if self.is_vertical { "V" } else { "across" }.into()]
            }
            Form::Backwards if is_plain => {
                vec![end, if self.is_vertical { "VU" } else { "left" }.into()]
            }
            Form::Ends if start != end => vec![end, start],
            Form::Range if start != end => vec![format!("{start}-{end}")],
            _ => place.tiles().rev().map(|tile| notation.tile(tile)).collect(),
        };
        format!("{}{separator}{}\n", self.name().trim(), words.join(separator))
    }
}

libfuzzer_sys::fuzz_target!(|input: Input<'_>| {
    let Ok(fleet) = Fleet::of_hulls(input.ships.iter().map(|it| (it.name(), it.hull()))) else {
        return;
    };
    let size = Size::new(input.size.0 % 16 + 1, input.size.1 % 16 + 1).unwrap();
    let spacing =
        [Spacing::MayTouch, Spacing::NoTouch, Spacing::Corners][usize::from(input.spacing % 3)];
    let letters = Letters::ALL[usize::from(input.letters) % Letters::ALL.len()];
    let islands =
        input.islands.iter().map(|it| Tile::new(it.0 % size.rows(), it.1 % size.columns()));
    let rules =
        Rules::builder(Mode::Solo).size(size).fleet(fleet).spacing(spacing).islands(islands);
    let rules = rules.disclosure(Disclosure::Sinkings).build().unwrap();

    let mut text = if input.is_labelled {
        format!("Size: {size}\nShip,From,To\n")
    } else {
        format!("{size}\n")
    };
    // A direction does not tell namesakes apart, and a heading must not be a ship's name.
    let is_plain = |ship: &Ship<'_>| {
        ship.name.is_none() && ship.drawing.is_none() && ship.length == input.ships[0].length
    };
    let is_plain = input.ships.iter().all(is_plain);
    if !is_plain {
        text = format!("{size}\n");
    }
    text.extend(input.ships.iter().map(|ship| ship.line(is_plain, letters)));
    let parser = LayoutParser::for_rules(&rules).letters(letters);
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
