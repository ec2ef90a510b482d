//! Ships that are not straight, and islands.

use battleship_core::*;

fn fleet(hulls: &[(&str, &str)]) -> Fleet {
    Fleet::of_hulls(hulls.iter().map(|(name, hull)| (name, hull.parse().unwrap()))).unwrap()
}

fn tile(name: &str) -> Tile {
    name.parse().unwrap()
}

#[test]
fn a_ship_lies_in_each_different_image_of_its_drawing() {
    let ways = |hull| fleet(&[("Ship", hull)]).ships()[0].shapes().len();
    let hulls = ["1", "4", "2x2", "2x3", "xxx/.x.", "xxx/x..", ".x./x.x", "hx", "xhx"];
    assert_eq!(hulls.map(ways), [1, 2, 1, 2, 4, 8, 4, 4, 2]);
    let bent = Fleet::from_lengths(1..=6).unwrap().bent(true).unwrap();
    let counts = bent.ships().iter().map(|it| (it.shapes().len(), it.forms().len()));
    assert_eq!(Vec::from_iter(counts), [(1, 1), (2, 1), (6, 2), (19, 5), (63, 12), (216, 35)]);
}

#[test]
fn a_faulty_shape_is_refused_with_its_cause() {
    for (drawing, cause) in [
        ("../..", ShapeError::Empty),
        ("0x3", ShapeError::Empty),
        ("x.x", ShapeError::InPieces),
        ("hxh", ShapeError::TwoHeads),
        ("9x2", ShapeError::TooLarge),
        (&"xx/".repeat(100_000), ShapeError::TooLarge),
    ] {
        assert_eq!(drawing.parse::<Shape>(), Err(cause));
    }
    assert_eq!(Fleet::from_lengths([7]).unwrap().bent(true), Err(FleetError::BentLength(7)));
}

#[test]
fn a_board_without_room_is_refused() {
    let on = |size: &str, hull| {
        Rules::builder(Mode::Classic).size(size.parse().unwrap()).fleet(fleet(&[("Ship", hull)]))
    };
    let outside = on("3", "2").islands([tile("D1")]).build().unwrap_err();
    assert_eq!(outside.to_string(), "the island 4*1 is outside the 3x3 board");
    for crowded in [on("2x9", "3x3"), on("3", "2x2").islands([tile("B2")])] {
        assert!(Layout::random(&crowded.build().unwrap(), &mut SeededRandom::new(1)).is_err());
    }
}

#[test]
fn a_layout_lists_a_shaped_ship_in_any_order_and_a_fault_draws_the_shape() {
    let fleet = fleet(&[("Carrier", "xxx/.x.")]);
    let layout = Layout::parse("5\nCarrier C2 B1 A2 B2", &fleet).unwrap();
    assert_eq!(layout.placements()[0].shape().to_string(), ".x/xx/.x");
    assert_eq!(Layout::parse(&layout.to_string(), &fleet), Ok(layout));
    let fault = Layout::parse("5\nCarrier A1 A2 A3 B1", &fleet).unwrap_err().to_string();
    assert!(fault.contains("Carrier needs the shape xxx/.x."), "{fault}");
}

#[test]
fn a_plane_sinks_by_its_head_alone_and_an_island_takes_no_shot() {
    let rules =
        Rules::builder(Mode::Solo).size("4".parse().unwrap()).disclosure(Disclosure::Sinkings);
    let rules = rules.fleet(fleet(&[("Plane", "hxx"), ("Boat", "1")])).islands([tile("B1")]);
    let rules = rules.build().unwrap();
    let parse = |text| LayoutParser::for_rules(&rules).parse(text);
    assert!(parse("4\nPlane A1 A2 A3\nBoat B1").unwrap_err().to_string().contains("on the island"));

    let mut game = Game::new(&rules, [parse("4\nPlane A1 A2 A3\nBoat D4").unwrap()]).unwrap();
    assert_eq!(game.fire(tile("B1")), Err(Refusal::Island(tile("B1"))));
    let [plane, boat] = [0, 1].map(|at| Outcome::Sunk(rules.fleet().ships()[at].id()));
    let answers = ["A2", "A1", "A3", "D4"].map(|name| game.fire(tile(name)).unwrap().outcome());
    assert_eq!(answers, [Outcome::Hit(None), plane, Outcome::Hit(None), boat]);
    assert!(game.ending().is_some());
}
