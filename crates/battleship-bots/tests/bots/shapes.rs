//! Shaped ships and islands, against counts from an independent counter.

use battleship_bots::{Bot, Contest, Level, Odds, Tally};
use battleship_core::*;

fn drawn(size: &str, hulls: &[&str], spacing: Spacing) -> RulesBuilder {
    let fleet = Fleet::of_hulls(hulls.iter().map(|hull| ("Ship", hull.parse().unwrap()))).unwrap();
    Rules::builder(Mode::Classic).size(size.parse().unwrap()).fleet(fleet).spacing(spacing)
}

fn bent(rules: Rules) -> RulesBuilder {
    rules.to_builder().fleet(rules.fleet().bent(true).unwrap())
}

#[test]
fn empty_boards_have_the_known_counts() {
    use Spacing::{MayTouch, NoTouch};
    let islands = ["C3", "C4", "G7"].map(|it| it.parse::<Tile>().unwrap());
    let crates = ["2x3", "3", "3", "3", "2", "2", "2", "2", "2"];
    for (rules, layouts, corner) in [
        (drawn("3", &["xx/x.", "2"], MayTouch), 80, "0.4250"),
        (drawn("5", &["xxx/.x.", "3"], NoTouch), 328, "0.1890"),
        (drawn("6", &[".x./x.x", ".x./x.x", "2"], NoTouch), 19_416, "0.1887"),
        (bent(drawn("5", &["4", "3"], MayTouch).build().unwrap()), 13_096, "0.1335"),
        (drawn("5x9", &crates, MayTouch), 67_012_390_694_880, "0.3996"),
        (RuleSet::Planes.rules().to_builder(), 400_896, "0.0000"),
        (RuleSet::Portuguese.rules().to_builder(), 1_778_905_228_686_412_032, "0.3158"),
        (bent(RuleSet::Russian.rules()), 39_141_500_967_283_968_000, "0.2207"),
        (Rules::classic().to_builder().islands(islands), 16_776_343_382, "0.0905"),
    ] {
        let odds = Odds::of(&View::opening(&rules.build().unwrap(), Player::First));
        assert_eq!(odds.layouts().exact(), Some(layouts));
        assert_eq!(format!("{:.4}", odds.chance(Tile::new(0, 0))), corner, "{layouts}");
    }
}

/// The ship-by-ship count is used for the first of each pair. The drawing of a straight ship with a
/// head is not straight, so the sweep counts that fleet, in which the ship has each place twice.
#[test]
fn both_methods_agree_on_boards_of_over_128_tiles() {
    for (size, spacing) in
        [("12", Spacing::MayTouch), ("4x40", Spacing::NoTouch), ("3x85", Spacing::Corners)]
    {
        let [straight, headed] = ["2", "hx"].map(|last| {
            let rules = drawn(size, &["3", "2", "1", last], spacing).build().unwrap();
            let mut view = View::opening(&rules.to_solo(), Player::First);
            view.observe(Tile::new(2, 11), Outcome::Miss).unwrap();
            Odds::of(&view)
        });
        assert_eq!(2 * straight.layouts().exact().unwrap(), headed.layouts().exact().unwrap());
        assert!(
            straight
                .size()
                .tiles()
                .all(|it| (straight.chance(it) - headed.chance(it)).abs() < 1e-12)
        );
    }
    let large = Rules::classic().to_builder().size("15".parse().unwrap()).build().unwrap();
    assert_eq!(
        Odds::of(&View::opening(&large, Player::First)).layouts().exact(),
        Some(5_081_105_547_824)
    );
}

#[test]
fn the_brazilian_odds_are_an_estimate_with_a_margin() {
    let odds = Odds::of(&View::opening(&RuleSet::Brazilian.rules(), Player::First));
    assert!(odds.margin() > 0.0 && odds.margin() < 0.1, "{}", odds.margin());
}

#[test]
fn each_level_up_to_the_expert_finds_the_planes_sooner_than_the_one_below() {
    let contest = Contest::alone(&RuleSet::Planes.rules(), 1);
    let shots = [Level::Easy, Level::Normal, Level::Hard, Level::Expert].map(|level| {
        let (mut bot, mut tally) = (level.bot(), Tally::default());
        for number in 0..100 {
            contest.play(number, &mut [&mut bot as &mut dyn Bot], &mut tally).unwrap();
        }
        tally.shots().value()
    });
    assert!(shots.is_sorted_by(|lower, higher| lower > higher) && shots[3] < 13.5, "{shots:?}");
}
