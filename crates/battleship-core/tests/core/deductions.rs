use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;

/// What is deduced on one row after `shots`, each a column and `o`, `x` or the index of the ship
/// that it sank: that index for a placed wreck, `-` for known water, and otherwise `.`.
fn deduced(size: &str, fleet: &[u8], spacing: Spacing, shots: &[(u8, char)]) -> String {
    let rules = builder(Mode::Solo, size, fleet).disclosure(Disclosure::Sinkings).spacing(spacing);
    let rules = rules.build().unwrap();
    let (mut view, ships) = (View::opening(&rules, Player::First), rules.fleet().ships());
    for &(column, answer) in shots {
        let outcome = match answer.to_digit(10) {
            Some(ship) => Outcome::Sunk(ships[ship as usize].id()),
            None if answer == 'x' => Outcome::Hit(None),
            None => Outcome::Miss,
        };
        view.observe(at(1, column), outcome).unwrap();
    }
    let known = view.target().deduce();
    let mark = |tile| {
        let is_here =
            |ship: &Ship| known.sunk_placement(ship.id()).is_some_and(|it| it.contains(tile));
        let wreck = ships.iter().position(is_here).map(|index| char::from(b'0' + index as u8));
        wreck.unwrap_or(if known.is_water(tile) { '-' } else { '.' })
    };
    rules.size().tiles().map(mark).collect()
}

#[test]
fn a_wreck_is_placed_once_the_answers_leave_it_one_place() {
    let row = |shots: &[_]| deduced("1x9", &[3, 2], Spacing::MayTouch, shots);
    assert_eq!(row(&[(3, 'x'), (4, '1')]), "..11.....");
    assert_eq!(row(&[(3, 'x'), (4, '1'), (5, 'x')]), "..11.....", "a later hit is another ship");
    let in_doubt = [(3, 'x'), (5, 'x'), (4, '1')];
    assert_eq!(row(&in_doubt), ".........");
    assert_eq!(row(&[&in_doubt[..], &[(2, 'o')]].concat()), "..11.....", "no other ship fits at 3");
    assert_eq!(row(&[&in_doubt[..], &[(2, 'x'), (1, '0')]].concat()), "00011....");
}

#[test]
fn the_spacing_rules_out_the_tiles_around_a_ship_but_not_those_that_it_may_take() {
    let two_rows = |shots: &[_]| deduced("2x7", &[3, 2], Spacing::NoTouch, shots);
    assert_eq!(two_rows(&[(2, 'x')]), [".......", "-.-...."].concat());
    assert_eq!(two_rows(&[(2, 'x'), (3, 'x')]), [".......", "----..."].concat());
    assert_eq!(two_rows(&[(1, 'x'), (2, '1')]), ["11-....", "---...."].concat());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8 * seeded().cases, ..seeded() })]

    /// What is wrong of some layout that fits the answers is wrong in the game with that layout.
    #[test]
    fn nothing_is_deduced_wrongly(game in any_game()) {
        for player in Player::BOTH {
            let (view, layout) = (game.view(player), game.reveal_target(player));
            let (board, known) = (view.target(), view.target().deduce());
            for tile in board.size().tiles().filter(|&tile| known.is_water(tile)) {
                prop_assert_eq!((layout.ship_at(tile), board.outcome(tile)), (None, None));
            }
            let rules = game.rules();
            let is_plain = rules.spacing() != Spacing::MayTouch || rules.disclosure() == Disclosure::Ships;
            for (ship, place) in layout.ships() {
                let was_told = board.shots().any(|shot| shot.outcome() == Outcome::Sunk(ship.id()));
                match known.sunk_placement(ship.id()) {
                    Some(deduced) => prop_assert!(was_told && deduced == place),
                    None => prop_assert!(!(was_told && is_plain) || rules.fleet().has_heads()),
                }
            }
        }
    }
}
