use crate::support::*;
use battleship_core::{Orientation::*, *};
use proptest::prelude::*;

#[test]
fn places_add_up_to_the_known_layout_counts() {
    let counts = [("3", &[3, 2][..], 36), ("1x13", &[5, 4, 3, 2], 0), ("1x14", &[5, 4, 3, 2], 24)];
    for (size, fleet, count) in counts {
        assert_eq!(all_layouts(&rules(Mode::Solo, size, fleet)).len(), count);
    }
    assert_eq!(all_layouts(&rules(Mode::Solo, "5", &[5, 4, 3, 2])).len(), 16_416);
}

#[test]
fn an_illegal_place_is_explained() {
    let rules = builder(Mode::Classic, "5", &[3, 2]).spacing(Spacing::NoTouch).build().unwrap();
    let [cruiser, destroyer] = [0, 1].map(|index| rules.fleet().ships()[index].id());
    let mut draft = Draft::new(&rules);
    draft.place(cruiser, at(2, 1), Horizontal).unwrap();
    let why = |ship, tile, way| draft.check(ship, tile, way).unwrap_err().to_string();
    assert_eq!(why(destroyer, at(1, 2), Vertical), "Destroyer and Cruiser share 2*2");
    assert_eq!(why(destroyer, at(5, 5), Vertical), "Destroyer sticks out of the 5x5 board");
    assert_eq!(
        why(destroyer, at(3, 4), Vertical),
        "Destroyer touches Cruiser at 3*4, and ships may not touch"
    );
    let stranger = Rules::classic().fleet().ships()[4].id();
    assert_eq!(why(stranger, at(1, 1), Vertical), "the fleet has no such ship");
    assert_eq!(draft.finish().unwrap_err().to_string(), "the Destroyer is missing");
    assert_eq!(draft.check(cruiser, at(2, 2), Horizontal), Ok(()), "a ship may move over itself");
}

#[test]
fn filling_fails_without_harm_when_placed_ships_are_in_the_way() {
    let rules = rules(Mode::Classic, "1x5", &[2, 3]);
    let mut draft = Draft::new(&rules);
    draft.place(rules.fleet().ships()[0].id(), at(1, 2), Horizontal).unwrap();
    let before = draft.clone();
    assert_eq!(draft.fill(&mut SeededRandom::new(1)), Err(FitError::CannotFit));
    assert_eq!(draft, before);
}

#[test]
fn a_layout_from_placements_reports_every_fault() {
    let rules = rules(Mode::Solo, "5", &[3, 2, 2, 1]);
    let places = [3, 2, 3].map(|length| Placement::new(at(1, 1), Horizontal, length));
    assert_eq!(
        Layout::new(&rules, places).unwrap_err().to_string(),
        "Destroyer and Cruiser share 1*1; Destroyer has 3 tiles, needs 2; the Patrol Boat is missing"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_edits_leave_the_fleet_exactly_right(
        rules in any_rules(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..8_u8, 0..8_u8, 0..3_usize), 0..30),
    ) {
        let mut draft = Draft::new(&rules);
        for (ship, row, column, action) in edits {
            let (ship, before) = (ship.get(rules.fleet().ships()).id(), draft.clone());
            let start = Tile::new(row, column);
            if let Some(&way) = [Horizontal, Vertical].get(action) {
                prop_assert_eq!(draft.place(ship, start, way), before.check(ship, start, way));
                prop_assert!(before.check(ship, start, way).is_ok() || draft == before);
            } else {
                prop_assert_eq!(draft.remove(ship), before.placement(ship));
            }
        }
        let by_hand = draft.clone();
        let filled = draft.fill(&mut SeededRandom::new(1));
        let unplaced = Vec::from_iter(by_hand.unplaced().cloned());
        prop_assert_eq!(filled.is_ok(), has_room(&by_hand, &unplaced));
        if filled.is_ok() {
            let layout = draft.finish().unwrap();
            assert_legal(&layout, &rules);
            prop_assert_eq!(&Draft::from_layout(&rules, &layout), &draft);
            for (ship, place) in layout.ships() {
                prop_assert!(by_hand.placement(ship.id()).is_none_or(|kept| kept == place));
            }
            prop_assert!(rules.size().tiles().all(|t| draft.ship_at(t) == layout.ship_at(t)));
        }
    }
}

#[test]
fn missing_ships_of_one_name_are_told_once() {
    let rules = RuleSet::Russian.rules();
    let missing = "3 ships called Destroyer are missing";
    assert_eq!(Draft::new(&rules).finish().unwrap_err().faults()[2].to_string(), missing);
    assert_eq!(Layout::new(&rules, []).unwrap_err().faults()[2].to_string(), missing);
    let faults = Layout::parse("10\nBattleship A1 H", rules.fleet()).unwrap_err().to_string();
    assert_eq!(faults.lines().nth(1), Some(missing));
}
