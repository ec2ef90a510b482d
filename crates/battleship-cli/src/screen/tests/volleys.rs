//! Marking and firing a volley.

use super::*;

#[test]
fn tiles_are_marked_and_unmarked_before_they_are_fired_and_marks_are_not_saved() {
    let plan = with(with(classic(), Setting::Rules, "salvo"), Setting::Bot, "easy");
    let mut user = User::playing(&plan, Theme(Colours::Full));
    user.type_in("adB2\nC3\nx");
    assert!(user.shows("Name 5 tiles at once, not 2."));
    user.type_in("qpc\n");
    assert!(user.shows("0 of 5 marked") && user.game().history().is_empty());

    user.fire(&["E5", "A1", "A2", "A1", "J9", "C3", "A1"]);
    looks::snapshot("volley", &mut user);
    user.fire(&["H8"]);
    assert!(user.shows("The volley is full") && user.game().history().is_empty());
    user.click("x Fire");
    let fired = Vec::from_iter(user.game().history().iter().map(|shot| shot.tile()));
    assert_eq!(fired, ["E5", "A2", "J9", "C3", "A1"].map(|tile| tile.parse().unwrap()));
}
