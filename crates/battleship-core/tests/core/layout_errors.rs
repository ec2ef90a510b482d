//! Texts that the parser must refuse.

use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;

fn refuse(bytes: impl AsRef<[u8]>) -> ParseError {
    LayoutParser::new(Rules::shared().fleet()).parse_bytes(bytes.as_ref()).unwrap_err()
}

/// Each fault, with the text that it marks.
fn describe(error: &ParseError) -> String {
    let describe = |fault: &ParseFault| match fault.line_text().zip(fault.span()) {
        Some((line, span)) => format!("  {fault}  <{}>\n", printable(&line[span])),
        None => format!("  {fault}\n"),
    };
    error.faults().iter().map(describe).collect()
}

#[test]
fn every_invalid_sample_is_refused_on_the_expected_lines_only() {
    let mut report = String::new();
    for row in text("layouts/invalid/expected.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let error = refuse(data(&format!("layouts/invalid/{}", fields[0])));
        let line = |fault: &ParseFault| fault.line().map_or("-".into(), |line| line.to_string());
        assert_eq!(
            error.faults().iter().map(line).collect::<Vec<_>>().join(","),
            fields[1],
            "{row}"
        );
        report += &format!("{}\n{}", fields[0], describe(&error));
    }
    insta::assert_snapshot!(report);
}

#[test]
fn every_typed_sample_has_its_right_result() {
    let mut report = String::new();
    for row in text("layouts/typed/expected.tsv").lines().skip(1) {
        let (file, right) = row.split_once('\t').unwrap();
        match LayoutParser::new(Rules::shared().fleet())
            .parse_bytes(&data(&format!("layouts/typed/{file}")))
        {
            Ok(layout) => assert!(layout == canonical() && right.contains("canonical"), "{row}"),
            Err(error) => {
                assert!(
                    error.faults().len() == 1 && !right.contains("canonical"),
                    "{row}: {error}"
                );
                report += &format!("{file}\n{}", describe(&error));
            }
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn other_slips_are_told_once() {
    let plain = canonical().to_string();
    let slips = [
        ("size last", format!("{}8\n", &plain[2..])),
        ("not a size", format!("2026-12-25 final\n{plain}")),
        ("only a title", "Friday".into()),
        ("only a size", "8".into()),
        ("prose below", format!("{plain}good luck, have fun\n")),
        ("no name", plain.replace("Destroyer;", "")),
        ("name last", plain.replace("Destroyer;1*7;1*8", "1*7;1*8;Destroyer")),
        ("a remark", plain.replace("1*8", "1*8;checked")),
        ("no tiles", plain.replace(";1*7;1*8", "")),
        ("wrong ends", plain.replace("3*2;3*3;3*4;3*5;3*6", "3*2;3*5")),
        ("other notation", plain.replace("1*7;1*8", "1.7;1.8")),
        ("backwards", plain.replace("1*7;1*8", "A1 left")),
        ("runs off", plain.replace("1*7;1*8", "A8 across")),
        ("labelled size", plain.replacen('8', "Size: 800", 1)),
        ("json", "{\n\"Carrier\": [\n\"C2\",\n\"C6\"\n]\n}".into()),
        ("hashes", format!("8\n{}", ". . # # . . . .\n".repeat(8))),
        ("negative", plain.replace("1*7", "-1*7")),
        ("huge", plain.replace("1*7", "4294967297*7")),
        ("name and tile", plain.replace("Destroyer;1*7", "Destoyer;9*7")),
        ("escape", plain.replace("Carrier", "Carrier\x1b[2J")),
        ("binary", "PK\x03\x04\0\0".into()),
    ];
    let report = slips.map(|(slip, text)| format!("{slip}\n{}", describe(&refuse(text))));
    insta::assert_snapshot!(report.concat());
}

#[test]
fn a_parser_for_rules_holds_to_their_size_and_spacing() {
    let rules = Rules::builder(Mode::Shared).size("9".parse().unwrap()).spacing(Spacing::NoTouch);
    let text = canonical().to_string().replace("1*7;1*8", "2*7;2*8");
    assert_eq!(
        LayoutParser::for_rules(&rules.build().unwrap()).parse(&text).unwrap_err().to_string(),
        "line 1: the layout is 8x8, but this game needs 9x9\n\
         line 5: Destroyer touches Carrier at 2*7, and ships may not touch"
    );
}

#[test]
fn a_flood_of_faults_is_capped() {
    let error = refuse(format!("{}{}", canonical(), "x;1*1\n".repeat(170_000)));
    assert_eq!((error.faults().len(), error.omitted()), (20, 169_980));
    let long_line = refuse(format!("{}Carrier{}", canonical(), ";1*1".repeat(250_000)));
    assert!(long_line.to_string().len() < 200);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_single_breaking_change_is_refused_at_its_line(
        seed: u64,
        ship in 1..=4_usize,
        tile: prop::sample::Index,
        change in 0..8,
    ) {
        let layout = Layout::random(&Rules::shared(), &mut SeededRandom::new(seed)).unwrap();
        let text = layout.to_string();
        let mut lines: Vec<Vec<String>> = text.lines().map(|l| l.split(';').map(Into::into).collect()).collect();
        let other_line = lines[ship % 4 + 1].clone();
        let fields = &mut lines[ship];
        let tile = 1 + tile.index(fields.len() - 1);
        match change {
            0 => fields[0].push('q'),
            1 => fields[tile].push('q'),
            2 => fields[tile] = "9*1".into(),
            3 => fields[tile] = "1*0".into(),
            4 => fields.push(fields[tile].clone()),
            5 => drop(fields.pop()),
            6 => fields.push(other_line[1].clone()),
            _ => drop(fields.remove(0)),
        }
        let error = refuse(lines.iter().map(|fields| fields.join(";") + "\n").collect::<String>());
        prop_assert_eq!(error.faults().iter().map(ParseFault::line).collect::<Vec<_>>(), [Some(ship + 1)]);
    }

    #[test]
    fn faults_are_printable_and_mark_whole_characters(text in "(8\n)?([Carier;*#1-9é李 \n\r\x1b\u{9b}]|Carrier){0,30}") {
        for fault in refuse(&text).faults() {
            prop_assert!(!fault.to_string().contains(char::is_control));
            if let Some((line, span)) = fault.line_text().zip(fault.span()) {
                prop_assert!(line.get(span).is_some_and(|marked| !marked.is_empty()));
            }
        }
    }
}
