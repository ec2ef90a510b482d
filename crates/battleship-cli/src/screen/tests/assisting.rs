//! The assistant and the review.

use super::*;
use crate::advisor::Advisor;
use battleship_app::Assistant;
use battleship_core::RuleSet;

fn assisted(set: RuleSet) -> User {
    let advisor = Advisor {
        assistant: Assistant::new(&set.rules()).unwrap(),
        letters: Default::default(),
        file: None,
    };
    User::opening(Theme(Colours::Full), |_| Opening::Assist(advisor.into()))
}

#[test]
fn the_mouse_alone_answers_names_a_ship_and_undoes() {
    let mut user = assisted(RuleSet::Shared);
    let click = |user: &mut User, label| {
        user.click(label);
        user.wait();
    };
    click(&mut user, "Miss");
    assert!(user.shows("4*4: miss."));
    user.fire(&["1*1"]);
    click(&mut user, "Hit");
    assert!(user.shows("Which ship was hit at 1*1?"));
    user.press([KeyCode::Down, KeyCode::Enter]);
    user.wait();
    looks::snapshot("assist", &mut user);
    click(&mut user, "Sunk");
    assert!(user.shows("cannot have sunk"));
    click(&mut user, "Close");
    click(&mut user, "Undo");
    assert!(user.shows("Took back 1*1"));
}

#[test]
fn answers_given_while_it_thinks_go_to_the_next_advice() {
    let mut user = assisted(RuleSet::Shared);
    user.type_in("mmm");
    user.wait();
    assert_eq!(user.text().matches('~').count(), 3);
}

#[test]
fn a_typed_tile_or_line_answers_nothing_else() {
    let mut user = assisted(RuleSet::SeaBattle8);
    for line in ["B7 miss", "h2 miss", "a1"] {
        user.type_in(line);
        user.press([KeyCode::Enter]);
        user.wait();
    }
    assert!(user.shows("H2: miss.") && user.shows("the answer at A1?"));
    assert_eq!(user.text().matches('~').count(), 2);
}

#[test]
fn quick_presses_all_change_the_size_of_a_volley() {
    let mut user = assisted(RuleSet::Salvo);
    user.type_in("---+");
    user.wait();
    assert!(user.shows("have 3 shots"));
}

#[test]
fn the_result_window_opens_a_review_which_can_be_broken_off() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.fire(&EVERY_SHIP);
    user.click("Review");
    assert!(user.shows("Working out"));
    user.press([KeyCode::Esc]);
    user.wait();
    assert!(user.shows("Games won"));
    user.click("Review");
    user.wait();
    looks::snapshot("review", &mut user);
}

#[test]
fn a_slip_is_mended_from_the_contradiction_or_by_a_click() {
    let mut user = assisted(RuleSet::SeaBattle8);
    for line in ["A2 miss", "B1 miss", "A1 hit"] {
        user.type_in(line);
        user.press([KeyCode::Enter]);
        user.wait();
    }
    user.click("A2 was a hit");
    user.wait();
    assert!(user.shows("A1: hit."));
    user.fire(&["2*1"]);
    user.click("Forget");
    user.wait();
    assert!(user.shows("Forgot B1."));
}

#[test]
fn a_letter_that_is_a_command_and_a_space_begin_a_tile() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.type_in("h 7\n");
    user.type_in("h  ");
    let fired = Vec::from_iter(user.game().history().iter().map(|shot| shot.tile().to_string()));
    assert_eq!(fired, ["8*7", "8*6"]);
}
