//! Placing ships by hand.

use super::*;

#[test]
fn an_illegal_place_is_shown_and_not_taken_and_a_ship_can_be_moved() {
    let mut user = User::playing(&with(classic(), Setting::Bot, "easy"), Theme(Colours::Full));
    user.fire(&["A8"]);
    assert!(user.shows("would stick out") && user.shows("[!]"));
    user.fire(&["A1"]);
    user.click("Done");
    assert!(user.shows("The Battleship is missing."));
    for label in ["Random", "Carrier", "Clear", "Rotate"] {
        user.click(label);
    }
    user.fire(&["B2"]);
    user.click("Random");
    user.click("Done");
    let carrier = user.game().view(Player::First).own_layout().unwrap().ships().next().unwrap().1;
    assert_eq!((carrier.start(), carrier.end()), (Tile::new(1, 1), Tile::new(5, 1)));
}

#[test]
fn the_mouse_reaches_the_rules_while_placing_on_the_smallest_screen() {
    let mut user = User::playing(&with(classic(), Setting::Bot, "easy"), Theme(Colours::Full));
    user.resize(60, 16);
    user.click("Rules");
    assert!(user.shows("Each player hides a fleet"));
}

#[test]
fn random_never_moves_a_ship_that_was_placed_by_hand() {
    let fleets = ["a", "aa"].map(|keys| {
        let mut user = User::playing(&with(classic(), Setting::Bot, "easy"), Theme(Colours::Full));
        user.type_in(&format!("\n{keys}d"));
        user.game().reveal_layouts()[0].to_string()
    });
    assert!(fleets[0] != fleets[1] && fleets.iter().all(|it| it.contains("Carrier;1*1;1*2")));
}

fn placing() -> User {
    User::playing(&with(classic(), Setting::Bot, "easy"), Theme(Colours::Full))
}

fn start_of(user: &User, ship: usize) -> Option<Tile> {
    let picture = user.app.table().unwrap().picture(Player::First);
    picture.home(Player::First).unwrap().ships()[ship].placement().map(|place| place.start())
}

#[test]
fn the_next_ship_never_starts_out_on_the_last_one() {
    let mut user = placing();
    user.fire(&["J1"]);
    assert!(!user.shows("!") && !user.shows("overlap"), "by mouse");
    user.type_in("k");
    for _ in 0..4 {
        assert!(!user.shows("!"), "by keyboard\n{}", user.text());
        user.type_in("\n");
    }
    assert!(user.shows("All placed"));
}

#[test]
fn a_click_always_picks_a_ship_up_and_a_drag_drops_it() {
    let mut user = placing();
    user.fire(&["A1", "A3"]);
    assert!(start_of(&user, 0).is_none() && user.shows("to place the Carrier"));
    user.fire(&["B4"]);
    assert_eq!(start_of(&user, 0), "B2".parse().ok(), "it is held by the tile that was clicked");
    user.drag(user.cell_of("B6"), user.cell_of("E10"));
    user.drag(user.find("Destroyer"), user.cell_of("J1"));
    assert_eq!([start_of(&user, 0), start_of(&user, 4)], ["E6", "J1"].map(|it| it.parse().ok()));
    user.drag(user.cell_of("G1"), user.cell_of("H1"));
    assert_eq!(
        [start_of(&user, 1), start_of(&user, 2)],
        ["G1".parse().ok(), None],
        "one press places one ship"
    );
}

#[test]
fn a_typed_tile_places_the_ship_in_hand_and_gives_no_command() {
    let mut user = placing();
    user.type_in("B2\nC3\nc9\nD4\n");
    let starts = ["B2", "C3", "D4"].map(|it| it.parse().ok());
    assert_eq!([0, 1, 2].map(|ship| start_of(&user, ship)), starts);
}

#[test]
fn a_ship_that_is_dropped_on_another_goes_back() {
    let mut user = placing();
    user.fire(&["A1", "C1"]);
    user.drag(user.cell_of("C1"), user.cell_of("A2"));
    assert!(user.shows("would overlap") && start_of(&user, 1) == "C1".parse().ok());
}
