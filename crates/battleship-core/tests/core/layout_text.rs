//! Texts that the parser must accept.

use crate::support::*;
use battleship_core::*;
use proptest::{prelude::*, sample::select};
use std::{fs, path::Path};

fn parse(bytes: &[u8]) -> Result<Layout, ParseError> {
    LayoutParser::new(Rules::shared().fleet()).parse_bytes(bytes)
}

#[test]
fn every_valid_sample_reads_as_the_canonical_one() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/layouts/valid");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 14);
    for file in files {
        let printed = parse(&fs::read(&file).unwrap()).map(|layout| layout.to_string());
        assert_eq!(printed, Ok(text("layouts/valid/canonical.txt")), "{}", file.display());
    }
}

#[test]
fn what_editors_and_spreadsheets_add_is_harmless() {
    let plain = canonical().to_string();
    let full_width = |c| if c > ' ' { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let texts = [
        format!("sep=;\n{plain}"),
        format!("Ship;Tile 1;Tile 2\n\"Final, on 8x8\"\n{plain}"),
        format!("```text\n{plain}```\n"),
        format!("{plain}\x1a"),
        plain.replacen('8', "8.0", 1),
        // These were titles before a size could have a label, or a tile a letter.
        format!("Size: 10\nCarrier B2 H\n{plain}"),
        plain.replacen('8', "Friday\nBoard size = 8x8\nA title", 1),
        plain.replace("3*2;3*3;3*4;3*5;3*6", "C2 to C6"),
        plain.replace("3*2;3*3;3*4;3*5;3*6", "3*6 –3*2"),
        plain.replace('\n', "\n;;"),
        plain.replace("3*2", "=\"3*2\""),
        plain.replace("3*2", "'3*2"),
        plain.replace("3*2", "03*02\u{200b}"),
        plain.chars().map(full_width).collect(),
    ];
    for text in texts {
        assert_eq!(parse(text.as_bytes()), Ok(canonical()), "{text}");
    }
    let windows_1252 = [b"\x8aibenik caf\xe9\r\n\xa0", plain.as_bytes()].concat();
    assert_eq!(parse(&windows_1252), Ok(canonical()));
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        4 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        5 => marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        6 => marked.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
        _ => text.into(),
    }
}

/// `layout` as a person or a program might write it, with every choice drawn from `random`.
fn respell(layout: &Layout, random: &mut SeededRandom) -> String {
    let mut order = random.clone();
    let mut pick = |options: &[&'static str]| *random::choose(random, options).unwrap();
    let (rows, columns) = (layout.size().rows(), layout.size().columns());
    let mut lines = Vec::new();
    for (ship, placement) in layout.ships() {
        let mut tiles: Vec<_> = match pick(&["ends", "all"]) {
            "ends" => vec![placement.start(), placement.end()],
            _ => placement.tiles().collect(),
        };
        random::shuffle(&mut order, &mut tiles);
        let (direction, notation) = match pick(&["directed", "lettered", "plain"]) {
            "directed" if placement.orientation() == Orientation::Vertical => {
                (pick(&[" V", ";down"]), Notation::Lettered)
            }
            "directed" => (pick(&[" h", ",Across"]), Notation::Numbered),
            "lettered" => ("", Notation::Lettered),
            _ => ("", Notation::Numbered),
        };
        if !direction.is_empty() {
            tiles = vec![placement.start()];
        }
        let quote = pick(&["", "", "\"", "'"]);
        let name = match pick(&["upper", "lower"]) {
            "upper" => ship.name().to_uppercase(),
            _ => ship.name().to_lowercase(),
        };
        let mut line = format!("{}{quote}{name}{quote}", pick(&["", " ", "\t"]));
        for tile in tiles {
            let separator = pick(&[";", ",", "\t", " ", " ; ", "|", ": ", ";\u{a0}"]);
            let tile = notation.tile(tile).replace('*', pick(&["*", " * ", "* "]));
            line += &format!("{separator}{quote}{tile}{quote}");
        }
        lines.push(line + direction);
    }
    random::shuffle(&mut order, &mut lines);
    lines.insert(0, format!("{rows}{}{columns}", pick(&["x", " ", " X ", ";", ","])));
    lines.insert(0, pick(&["", "Zoë's 2nd match", "# 1*1"]).into());
    let finish = |line: String| {
        line + pick(&["", ";", ",,,", "  ", " // 9*9", "#!"])
            + pick(&["\n", "\r\n", "\r", "\n;;\n\n"])
    };
    lines.into_iter().map(finish).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn printing_and_parsing_is_the_identity(
        ships in prop::collection::vec((prop_oneof!["\\pL\\PC{0,8}", "[aA][ 1'a]{0,3}"], 1..9_u8), 1..6),
        (rows, columns) in (8..=99_u8, 6..=99_u8),
        seed: u64,
    ) {
        let fleet = Fleet::new(ships);
        prop_assume!(fleet.is_ok());
        let rules = Rules::builder(Mode::Solo).size(Size::new(rows, columns).unwrap());
        let rules = rules.fleet(fleet.unwrap()).build().unwrap();
        let layout = Layout::random(&rules, &mut SeededRandom::new(seed)).unwrap();
        prop_assert_eq!(Layout::parse(&layout.to_string(), rules.fleet()), Ok(layout));
    }

    #[test]
    fn any_harmless_respelling_parses_the_same(
        size in select(&["8", "5x12", "1x20", "99"]),
        seed: u64,
        encoding in 0..9_usize,
    ) {
        let rules = Rules::builder(Mode::Shared).size(size.parse().unwrap()).build().unwrap();
        let mut random = SeededRandom::new(seed);
        let layout = Layout::random(&rules, &mut random).unwrap();
        let text = respell(&layout, &mut random);
        prop_assert_eq!(parse(&encode(&text, encoding)), Ok(layout), "{}", text);
    }
}

#[test]
fn the_size_line_may_be_left_out_only_where_the_parser_is_told_so() {
    let (layout, rules) = (canonical(), Rules::shared());
    let (text, strict) = (layout.to_string(), LayoutParser::for_rules(&rules));
    let (ships, lenient) =
        (text.split_once('\n').unwrap().1, strict.clone().default_size(rules.size()));
    assert_eq!([ships, &text].map(|it| lenient.parse(it)), [Ok(layout.clone()), Ok(layout)]);
    let fault = lenient.parse(&ships.replace("1*8", "1*9")).unwrap_err().to_string();
    assert_eq!(fault, "line 4: 1*9 is outside the 8x8 board");
    for parser in [strict.clone(), strict.default_size("9".parse().unwrap())] {
        assert_eq!(parser.parse(ships).unwrap_err().faults()[0].cause(), &ParseCause::NoSize);
    }
}
