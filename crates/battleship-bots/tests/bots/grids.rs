//! Reading grids.

use crate::seeded;
use battleship_bots::{Grid, GridCause};
use battleship_core::*;
use proptest::prelude::*;

const PLAIN: &str = ". . o . . .\n. x x . . .\n. . . . s s\n2 . o . # .\n";

fn read(text: &str, size: Option<&str>) -> Result<String, String> {
    let grid = Grid::parse(text, Rules::classic().fleet(), size.map(|it| it.parse().unwrap()));
    grid.map(|grid| grid.to_string()).map_err(|error| error.to_string())
}

fn labelled(text: &str, labels: [&str; 4], between: &str) -> String {
    text.lines().zip(labels).map(|(line, label)| format!("{label}{between}{line}\n")).collect()
}

#[test]
fn a_grid_reads_the_same_however_it_is_typed_or_saved() {
    let (packed, csv) = (PLAIN.replace(' ', ""), PLAIN.replace(' ', ","));
    let sparse = csv.replace('.', "");
    let (numbers, letters) = (["1", "2", "3", "4"], ["A", "B", "C", "D"]);
    for text in [
        PLAIN.to_uppercase().replace('.', "?").replace('O', "~"),
        PLAIN.replace('o', "0").replace('\n', "\r\n\r\n"),
        PLAIN.replace('.', "-1").replace('2', "2.0").replace('\n', "\r"),
        format!("\u{feff}Position 12, move 3\n\n```text\n{packed}```\n"),
        format!("\t{}", packed.replace('\n', "\n\t")),
        format!("1. A 4 x 6 board\n{PLAIN}"),
        format!("ABCDEF\n{packed}"),
        format!("  123456\n{}", labelled(&packed, letters, " ")),
        format!("   1 2 3 4 5 6\n{}", labelled(PLAIN, letters, ": ")),
        format!("  А Б В Г Д Е\n  +-----+\n{}", labelled(PLAIN, numbers, " | ")),
        format!("1 2 3 4 5 6\n{PLAIN}"),
        labelled(PLAIN, letters, " "),
        format!("sep=;\n{}", csv.replace(',', ";")),
        format!("Friday,,,,,,,\n,,,,,,,\n{},,,,,,,\n", csv.replace('\n', ",,\n")),
        format!("\"{}", csv.replace(',', "\",\"").replace('\n', "\"\n\""))
            .replace("\"\n\"\"", "")
            .trim_end_matches('"')
            .into(),
        csv.replace(',', ", "),
        sparse.replace(',', "\t"),
        format!(",0,1,2,3,4,5\n{}", labelled(&sparse, ["0", "1", "2", "3"], ",")),
        format!(
            ",,,,,,,\n,A,B,C,D,E,F,\n{},,,,,,,\n",
            labelled(&sparse.replace('\n', ",\n"), numbers, ",")
        ),
        sparse,
    ] {
        assert_eq!(read(&text, None).as_deref(), Ok(PLAIN), "{text}");
    }
    let utf16 =
        Vec::from_iter(format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [utf16, [b"Caf\xe9\n", PLAIN.as_bytes()].concat()] {
        assert_eq!(
            Grid::parse_bytes(&bytes, Rules::classic().fleet(), None).unwrap().to_string(),
            PLAIN
        );
    }
}

#[test]
fn empty_rows_of_a_spreadsheet_are_tiles_and_ships_past_the_ninth_have_two_digits() {
    assert_eq!(read(",,\n,x,\n,,\n", None).unwrap(), ". . .\n. x .\n. . .\n");
    assert_eq!(read("\t\t\n\tx\t\n\t\t\n", None).unwrap(), ". . .\n. x .\n. . .\n");
    let russian = RuleSet::Russian.rules();
    let grid = Grid::parse("10 .\n. 1", russian.fleet(), None).unwrap();
    assert_eq!(grid.mark(Tile::new(0, 0)).ship(), Some(russian.fleet().ships()[9].id()));
}

#[test]
fn numbers_along_an_edge_are_labels_or_ships_as_the_size_says() {
    let text = labelled(PLAIN, ["1", "2", "3", "4"], " ");
    assert!(read(&text, None).unwrap_err().contains("could be labels or ships"));
    assert_eq!(read(&text, Some("4x6")).unwrap(), PLAIN);
    assert_eq!(read(&text, Some("4x7")).unwrap(), text);
    assert_eq!(read("1 2 3\n. . .\n. . .", None).unwrap().lines().count(), 3);
    assert_eq!(read("1 2 3\n. . .\n. . .\n. . .", None).unwrap().lines().count(), 3);
}

#[test]
fn a_fault_is_named_with_its_place() {
    let why = |text: &str| read(text, None).unwrap_err();
    assert_eq!(
        why(&format!("Title\n{}", &PLAIN[2..])),
        "line 2: this row has 5 tiles, but the others have 6"
    );
    assert!(why(&PLAIN.replacen('o', "q", 1)).starts_with("line 1, column 3: `q` is not a mark;"));
    assert!(
        why(&PLAIN.replacen('o', "m", 1).replace(' ', ""))
            .starts_with("line 1, column 3: `m` is not")
    );
    assert!(why("miss,,\n,x,\n,,").starts_with("line 1, column 1: `miss` is not"));
    for noted in [".,o,.,my first guess\n.,.,.,\n.,.,.,", ",o,,my first guess\n,x,,\n,,,"] {
        assert!(why(noted).starts_with("line 1, column 4: `my first guess` is not"), "{noted}");
    }
    assert!(why(". o . my first guess\n. . .\n. . .").starts_with("line 1"));
    assert!(why(&PLAIN.replace("x x", "xx")).starts_with("line 2, column 2: `xx` is not"));
    assert!(why(&PLAIN.replace('#', "\x1b")).starts_with("line 4, column 5: `�` is not"));
    assert!(why(&PLAIN.replace('2', "7")).starts_with("line 4, column 1: there is no ship 7"));
    assert_eq!(read(PLAIN, Some("10")).unwrap_err(), "the grid is 4x6, but the board is 10x10");
    for (text, cause) in [
        ("Only a title".into(), GridCause::Empty),
        ("PK\x03\x04\0".into(), GridCause::NotText),
        (".".repeat(100), GridCause::TooLarge),
        (".\n".repeat(600_000), GridCause::TooLarge),
    ] {
        assert_eq!(why(&text), cause.to_string());
    }
    let cells =
        Grid::from_cells(&[vec!["-1", "0"], vec!["1", "y"]], Rules::classic().fleet(), None);
    assert!(cells.unwrap_err().to_string().starts_with("row 2, column 2: `y`"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_read_prints_and_reads_back(text in "([.oxs12,; \t\n]|Title|A B\n){0,24}") {
        let fleet = Fleet::from_lengths([3, 2]).unwrap();
        match Grid::parse(&text, &fleet, None) {
            Ok(grid) => prop_assert_eq!(Grid::parse(&grid.to_string(), &fleet, Some(grid.size())), Ok(grid)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
