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
    let windows_1252 = [b"\x8aibenik caf\xe9\r\n", plain.as_bytes(), b"# \xa9 2026"].concat();
    assert_eq!(parse(&windows_1252), Ok(canonical()));
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

/// `layout` as a person or a program might write it, with every choice drawn from `random`.
fn respell(layout: &Layout, letters: Letters, random: &mut SeededRandom) -> String {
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
                (pick(&[" V", ";down"]), letters.notation())
            }
            "directed" => (pick(&[" h", ",Across"]), Notation::Numbered),
            "lettered" => ("", letters.notation()),
            _ => ("", Notation::Numbered),
        };
        let backwards = match (direction, placement.orientation()) {
            ("", _) => "",
            (_, Orientation::Vertical) => pick(&["", " up", ",VU"]),
            (_, Orientation::Horizontal) => pick(&["", " Left", ";hl"]),
        };
        if !direction.is_empty() {
            tiles = vec![if backwards.is_empty() { placement.start() } else { placement.end() }];
        }
        let direction = if backwards.is_empty() { direction } else { backwards };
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
        encoding in 0..4_usize,
        letters in select(Letters::ALL),
    ) {
        let rules = Rules::builder(Mode::Shared).size(size.parse().unwrap()).build().unwrap();
        let mut random = SeededRandom::new(seed);
        let layout = Layout::random(&rules, &mut random).unwrap();
        let letters = letters.check(rules.size()).map_or(Letters::Columns, |()| letters);
        let (text, parser) = (respell(&layout, letters, &mut random), LayoutParser::new(rules.fleet()));
        prop_assert_eq!(parser.letters(letters).parse_bytes(&encode(&text, encoding)), Ok(layout), "{}", text);
    }

    #[test]
    fn a_numbered_fleet_on_one_line_parses_the_same(
        letters in select(Letters::ALL),
        between in select(&["; ", ", ", " ", " / "]),
        seed: u64,
    ) {
        let (rules, notation) = (RuleSet::Russian.rules(), letters.notation());
        let mut random = SeededRandom::new(seed);
        let layout = Layout::random(&rules, &mut random).unwrap();
        let mut ships = Vec::from_iter(layout.ships().map(|(ship, place)| {
            let earlier = &rules.fleet().ships()[..=ship.id().index()];
            let number = earlier.iter().filter(|other| other.name() == ship.name()).count();
            format!("{ship} {number} {} {:?}", notation.tile(place.start()), place.orientation())
        }));
        random::shuffle(&mut random, &mut ships);
        let text = format!("10{between}{}", ships.join(between));
        prop_assert_eq!(LayoutParser::for_rules(&rules).letters(letters).parse(&text), Ok(layout), "{}", text);
    }

    #[test]
    fn a_tile_reads_back_in_its_own_letters_and_never_in_the_other_alphabet(
        letters in select(Letters::ALL),
        (row, column) in (0..99_u8, 0..28_u8),
    ) {
        let (tile, size) = (Tile::new(row, column), Size::new(99, 28).unwrap());
        let text = letters.notation().tile(tile);
        for text in [text.clone(), text.to_lowercase(), tile.to_string()] {
            prop_assert_eq!(letters.tile(&text, size), Ok(tile));
        }
        let foreign = if letters == Letters::Cyrillic { Letters::Columns } else { Letters::Cyrillic };
        prop_assert!(foreign.tile(&text, size).unwrap_err().to_string().contains("--letters"));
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

#[test]
fn layouts_from_other_games_are_read_or_get_one_fault_that_names_the_option() {
    let usual = LayoutParser::new(Rules::shared().fleet());
    let read = |parser: &LayoutParser, name: &str| {
        parser.parse_bytes(&data(&format!("layouts/written/{name}")))
    };
    for name in ["left-and-up.txt", "paired-directions.csv", "one-line.txt"] {
        assert_eq!(read(&usual, name), Ok(canonical()), "{name}");
    }
    for (name, parser, option) in [
        ("no-size.csv", usual.clone().default_size(canonical().size()), "--size"),
        ("letters-are-columns.txt", usual.clone().letters(Letters::Columns), "--letters columns"),
        ("cyrillic.txt", usual.clone().letters(Letters::Cyrillic), "--letters cyrillic"),
    ] {
        assert_eq!(read(&parser, name), Ok(canonical()), "{name}");
        let error = read(&usual, name).unwrap_err();
        assert!(error.faults().len() == 1 && error.to_string().contains(option), "{error}");
    }
    let numbered =
        read(&LayoutParser::new(&Fleet::from_lengths([3, 3, 2]).unwrap()), "numbered-ships.txt");
    let starts = Vec::from_iter(numbered.unwrap().placements().iter().map(|place| place.start()));
    assert_eq!(starts, [at(1, 1), at(3, 1), at(5, 1)]);
}

#[test]
fn a_written_layout_with_a_slip_is_blamed_for_that() {
    let fault = |bytes: &[u8]| parse(bytes).unwrap_err().to_string();
    let spoilt = |name: &str, old, new| {
        text(&format!("layouts/written/{name}")).replace(old, new).into_bytes()
    };
    assert_eq!(
        fault(&spoilt("left-and-up.txt", "C6 left", "C4 left")),
        "line 2: Carrier sticks out of the 8x8 board"
    );
    assert_eq!(fault(&spoilt("one-line.txt", "A7", "A9")), "line 1: A9 is outside the 8x8 board");
    assert!(
        fault(&spoilt("cyrillic.txt", "Ж1", "Ж9")).starts_with("line 2: б3 has a Cyrillic letter")
    );
    let windows_1251 = b"8\nCarrier;\xe13;\xe53\nBattleship;\xc55-\xc58\nSubmarine;\xe15;\xe17\nDestroyer;\xc61;\xc71";
    assert!(fault(windows_1251).ends_with("save it as UTF-8"));
    let named = b"8\nCarrier;3*2;3*6\nCuirass\xe9;5*6;8*6\nSubmarine;5*2;7*2\nDestroyer;1*7;1*8";
    assert_eq!(
        fault(named),
        "line 3: this file is not in UTF-8, and cannot be read; save it as UTF-8"
    );
    let unmarked =
        Vec::from_iter(canonical().to_string().encode_utf16().flat_map(u16::to_le_bytes));
    assert!(fault(&unmarked).ends_with("in UTF-8"));
    let titled = [b"caf\xe9\n", &spoilt("left-and-up.txt", "A7", "A9")[..]].concat();
    assert_eq!(fault(&titled), "line 6: A9 is outside the 8x8 board");
}

fn classic(text: &str) -> Result<String, String> {
    let rules = Rules::classic();
    let layout = LayoutParser::for_rules(&rules).default_size(rules.size()).parse(text);
    layout.map(|it| it.to_string()).map_err(|error| error.to_string())
}

#[test]
fn an_unknown_ship_on_the_first_line_is_no_title() {
    let fleet = "(the fleet has Carrier, Battleship, Cruiser, Submarine, Destroyer)";
    let extra = text("layouts/misread/first-line-extra-ship.csv");
    for ship in ["Frigate,A8,V", "Frigate A8-A10", "Frigate 1 8 V", "Frigate (1,8) (1,9)"] {
        let text = format!("Friday B2\n{}", extra.replace("Frigate,A8,V", ship));
        assert_eq!(classic(&text), Err(format!("line 2: no such ship: `Frigate` {fleet}")));
    }
    assert_eq!(
        classic(&text("layouts/misread/first-line-unknown-ship.txt")),
        Err(format!("line 1: no such ship: `Aircraft Carrier` {fleet}; did you mean Carrier?"))
    );
    for title in ["Round B2", "Match 12 25", "Ship,T1,T2", "Frigate A8 V\nSize: 10"] {
        assert!(classic(&extra.replace("Frigate,A8,V", title)).is_ok(), "{title}");
    }
}

#[test]
fn pairs_of_numbers_and_columns_in_any_order_are_read() {
    let layout = "10\nCarrier;2*3;2*4;2*5;2*6;2*7\nBattleship;4*1;5*1;6*1;7*1\n\
                  Cruiser;5*5;5*6;5*7\nSubmarine;7*9;8*9;9*9\nDestroyer;10*2;10*3\n";
    let [apart, bracketed, reordered] =
        ["row-column-apart.txt", "bracketed-pairs.txt", "columns-in-another-order.csv"]
            .map(|name| text(&format!("layouts/misread/{name}")));
    let by_axes =
        "3,2,H,Carrier\n1,4,V,Battleship\n5,5,H,Cruiser\n9,7,V,Submarine\n2,J,H,Destroyer";
    for text in [
        apart.replace(' ', ","),
        apart.replace("2 3 H", "2 3 2 7").replace("Cruiser", "Cruiser 1").replace('\n', "; "),
        apart,
        bracketed.replace(" (2,3);(2,4);(2,5);(2,6);(2,7)", "( 2, 3 )-[2;7]"),
        bracketed,
        reordered.replace("by the edge", "\"was on D2, D3\""),
        reordered.replace(',', "\t"),
        format!("Friday\n10\n{}", reordered.replace(',', ";")),
        reordered,
        format!("Column,Row,Direction,Ship\n{by_axes}"),
        format!("X,Y,Orientation,Name\n{by_axes}"),
        layout.replacen('\n', "\nShip;From;To;Notes\n", 1),
    ] {
        assert_eq!(classic(&text).as_deref(), Ok(layout), "{text}");
    }
    let spoilt = format!("Column,Row,Direction,Ship\n{}", by_axes.replace("3,2,H", "9,2,H"));
    assert_eq!(classic(&spoilt), Err("line 2: Carrier sticks out of the 10x10 board".into()));
}
