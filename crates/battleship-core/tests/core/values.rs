use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;
use std::{collections::HashSet, str::FromStr};

#[test]
fn sizes_parse_within_their_limits() {
    for text in ["8x10", "8 10", " 8 X 10 ", "8×10", "08*10.0"] {
        assert_eq!(text.parse(), Size::new(8, 10), "{text}");
    }
    for text in ["", "8x", "x8", "8x8x8", "8 8 8", "eight", "8.5", "+8"] {
        assert!(matches!(text.parse::<Size>(), Err(SizeError::Malformed(_))), "{text}");
    }
    assert_eq!("-3".parse::<Size>(), Err(SizeError::NotPositive));
    assert_eq!(Size::new(0, 5), Err(SizeError::NotPositive));
    assert_eq!(Size::new(99, 100), Err(SizeError::TooLarge));
    assert_eq!("4294967304".parse::<Size>(), Err(SizeError::TooLarge));
}

#[test]
fn neighbours_stop_at_the_edges() {
    let around = |tile| Size::new(2, 3).unwrap().neighbours(tile).collect::<Vec<_>>();
    assert_eq!(around(at(1, 3)), [at(1, 2), at(2, 3)]);
    assert_eq!(around(at(2, 2)), [at(1, 2), at(2, 1), at(2, 3)]);
}

#[test]
fn moves_parse_row_first() {
    let parse = |text| Tile::parse(text, Size::new(8, 8).unwrap()).map_err(|e| e.to_string());
    for text in ["3*2", "3 2", "3,2", " 3 , 2 ", "c2", "C 2"] {
        assert_eq!(parse(text), Ok(at(3, 2)), "{text}");
    }
    for text in ["", "32", "3*", "*2", "3**2", "3 2 1", "-3*2", "é2", "abc1"] {
        assert_eq!(parse(text), Err(format!("`{text}` is not a tile")));
    }
    assert_eq!(parse("259*2").unwrap_err(), "259*2 is outside the 8x8 board");
    assert!(parse("0*1").unwrap_err().contains("count from 1"));
}

#[test]
fn every_tile_reads_back_in_both_notations() {
    let size = Size::new(99, 99).unwrap();
    for (index, tile) in size.tiles().enumerate() {
        assert_eq!(size.index(tile), Some(index));
        for notation in [Notation::Numbered, Notation::Lettered] {
            assert_eq!(Tile::parse(&notation.tile(tile), size), Ok(tile));
        }
    }
    assert_eq!(Notation::Lettered.tile(at(27, 1)), "AA1");
}

#[test]
fn fleets_refuse_what_a_layout_could_not_hold() {
    assert_eq!(Fleet::from_lengths([]), Err(FleetError::Empty));
    assert_eq!(Fleet::from_lengths([0]), Err(FleetError::Length(0)));
    assert_eq!(Fleet::from_lengths([100]), Err(FleetError::Length(100)));
    assert_eq!(Fleet::from_lengths(std::iter::repeat(1)), Err(FleetError::TooManyShips));
    for name in ["", "7th", "a;b", "a*b", "a#b", "a\nb", "a\x1b", "a```b"] {
        assert!(matches!(Fleet::new([(name, 2)]), Err(FleetError::Name(_))), "{name}");
    }
}

#[test]
fn names_keep_their_text_and_show_it_tamed() {
    let name = PlayerName::new(" 李;\"Zoë\"\x1b[2J\u{9b}\u{202e} ").unwrap();
    assert_eq!(name.as_str(), "李;\"Zoë\"\x1b[2J\u{9b}\u{202e}");
    assert_eq!(name.to_string(), "李;\"Zoë\"�[2J��");
    assert_eq!(PlayerName::new(" \t"), Err(NameError::Blank));
    assert_eq!(PlayerName::new(&"é".repeat(101)), Err(NameError::TooLong));
}

#[test]
fn only_real_days_are_dates() {
    assert_eq!(Date::new(2000, 2, 29).unwrap().to_string(), "2000-02-29");
    for (year, month, day) in [(1900, 2, 29), (2026, 4, 31), (2026, 13, 1), (2026, 1, 0)] {
        assert_eq!(Date::new(year, month, day), None);
    }
}

#[test]
fn what_a_store_prints_parses_back() {
    fn reads_back<T: ToString + FromStr + PartialEq>(value: T) -> bool {
        value.to_string().to_uppercase().parse().ok() == Some(value)
    }
    assert!([Mode::Solo, Mode::Shared, Mode::Classic].into_iter().all(reads_back));
    assert!([Scoring::Equal, Scoring::Compensated, Scoring::Custom].into_iter().all(reads_back));
    assert!(reads_back(GameId::new(u128::MAX)) && reads_back(at(99, 1)));
    assert!(reads_back(Date::new(987, 6, 5).unwrap()));
    let why = "du\x1bel".parse::<Mode>().unwrap_err();
    assert_eq!(why.to_string(), "`du�el` is not solo, shared or classic");
    assert!("2026-02-30".parse::<Date>().is_err() && "xyz".parse::<GameId>().is_err());
}

#[test]
fn players_and_outcomes_print_in_words() {
    let sunk = Outcome::Sunk(Rules::solo().fleet().ships()[0].id());
    let text = format!("{} {} {:4}|{sunk}", Player::Second, Outcome::Miss, Outcome::Hit(None));
    assert_eq!(text, "Player 2 miss hit |sunk");
}

#[test]
fn a_search_can_keep_games_and_views_in_a_hash_table() {
    let start = Game::new(&Rules::shared(), [canonical()]).unwrap();
    let mut game = start.clone();
    game.fire(at(1, 7)).unwrap();
    let moved = game.clone();
    game.undo();
    let games = [&start, &moved, &game];
    assert_eq!(HashSet::from(games).len(), 2);
    assert_eq!(HashSet::from(games.map(|game| game.view(Player::First))).len(), 2);
}

#[test]
fn public_types_cross_threads_and_errors_work_with_the_question_mark() {
    fn shareable<T: Send + Sync + Clone + std::fmt::Debug + Eq>() {}
    shareable::<(Rules, Layout, Draft, Game, View<'static>, Match, HighScores, SeededRandom)>();
    fn fails() -> Result<Game, Box<dyn std::error::Error + Send + Sync>> {
        Ok(Game::from_source(&Rules::shared(), &mut TextLayout::new("0"))?)
    }
    assert_eq!(fails().unwrap_err().to_string(), "line 1: the size must be positive");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_placement_is_accepted_only_if_it_lies_on_the_board(row: u8, column: u8, length: u8, upright: bool) {
        let way = if upright { Orientation::Vertical } else { Orientation::Horizontal };
        let placement = Placement::new(Tile::new(row, column), way, length);
        prop_assert!(placement.tiles().all(|tile| placement.contains(tile)));
        let rules = rules(Mode::Solo, "99", &[length.clamp(1, 99)]);
        let (along, across) = if upright { (row, column) } else { (column, row) };
        let fits = length > 0 && across < 99 && u16::from(along) + u16::from(length) <= 99;
        prop_assert_eq!(Layout::new(&rules, [placement]).is_ok(), fits);
        prop_assert!(rules.size().placements(rules.fleet().ships()[0].shapes()).all(|place| rules.size().contains(place.end())));
    }
}

#[test]
fn a_move_is_read_in_every_spelling_that_has_one_reading() {
    let size = Size::new(10, 10).unwrap();
    for text in [
        "5A",
        "5 a",
        "a-5",
        "1-5",
        "1 – 5",
        "Ａ５",
        "１＊５",
        "１　５",
        "(1, 5)",
        "[A5]",
        "1x5",
        "1.5",
        "5,A",
    ] {
        assert_eq!(Tile::parse(text, size), Ok(at(1, 5)), "{text}");
    }
    for text in ["15", "-1-5", "a--5", "A5B", "a-b", "1-5-2", "(1,5", "5é", ""] {
        assert!(matches!(Tile::parse(text, size), Err(TileError::Malformed(_))), "{text}");
    }
}
