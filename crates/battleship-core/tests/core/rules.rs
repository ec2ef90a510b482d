use battleship_core::{RulesFault::*, *};

#[test]
fn presets_are_as_documented_and_pass_validation() {
    let summary = |rules: Rules| {
        assert_eq!(rules.to_builder().build().as_ref(), Ok(&rules));
        format!("{} {:?}: {}", rules.size(), rules.disclosure(), rules.fleet())
    };
    assert_eq!(summary(Rules::solo()), "10x10 HitsOnly: Battleship 3, Battleship 3, Battleship 3");
    assert_eq!(
        summary(Rules::shared()),
        "8x8 Ships: Carrier 5, Battleship 4, Submarine 3, Destroyer 2"
    );
    assert_eq!(
        summary(Rules::classic()),
        "10x10 Sinkings: Carrier 5, Battleship 4, Cruiser 3, Submarine 3, Destroyer 2"
    );
}

#[test]
fn nonsense_is_refused_all_at_once() {
    let faults = |builder: RulesBuilder| builder.build().unwrap_err().faults().to_vec();
    let (shared, classic) = (|| Rules::builder(Mode::Shared), || Rules::builder(Mode::Classic));
    assert_eq!(
        faults(classic().salvo(Salvo::Fixed(0)).scoring(Scoring::Equal)),
        [EmptySalvo, PointsOutsideSharedGame]
    );
    assert_eq!(faults(shared().salvo(Salvo::PerShipAfloat)), [SalvoWithoutOwnShips]);
    assert_eq!(
        faults(classic().salvo(Salvo::PerShipAfloat).disclosure(Disclosure::HitsOnly)),
        [SalvoTellsSinkings]
    );
    assert_eq!(faults(shared().disclosure(Disclosure::Sinkings)), [PointsTellShips]);
    assert_eq!(faults(shared().points(&[1, 2, 3, 4], &[1])), [PointsDoNotMatchFleet]);
    assert_eq!(faults(shared().scoring(Scoring::Custom)), [PointsDoNotMatchFleet]);
}

#[test]
fn built_in_points_follow_a_changed_fleet() {
    let fleet = Fleet::from_lengths([7, 1]).unwrap();
    let rules = Rules::shared().to_builder().fleet(fleet).build().unwrap();
    let points = |ship: &Ship| rules.points(Player::First, Outcome::Sunk(ship.id())).get();
    assert_eq!(rules.fleet().ships().iter().map(points).collect::<Vec<_>>(), [40, 240]);
}
