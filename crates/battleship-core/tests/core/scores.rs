use crate::support::*;
use battleship_core::*;

const DAY: Date = Date::new(2026, 12, 25).unwrap();

/// A match on one row that is filled with ships of one tile.
fn played(mode: Mode, ships: usize, first: Seat, hint: bool) -> Match {
    let rules = rules(mode, &format!("1x{ships}"), &vec![1; ships]);
    let game = Game::random(&rules, &mut SeededRandom::new(1)).unwrap();
    let seats = PerPlayer::new(first, Seat::computer(Player::Second.into(), "easy"));
    let mut played = Match::new(GameId::new(7), game, seats);
    assert_eq!(played.high_score(DAY), None, "an unfinished game");
    if hint {
        played.note_hint();
    }
    while let Some(tile) = played.game().legal_shots().next() {
        played.fire(tile).unwrap();
    }
    played
}

#[test]
fn only_a_persons_unaided_win_on_points_earns_an_entry() {
    let ada = || Seat::person("Ada".parse().unwrap());
    let mut won = played(Mode::Shared, 1, ada(), false);
    won.note_hint();
    let entry = won.high_score(DAY).unwrap();
    assert_eq!((entry.name().as_str(), entry.points().get(), entry.game()), ("Ada", 240, won.id()));

    let computer = Seat::computer(Player::First.into(), "hard");
    assert_eq!(played(Mode::Shared, 1, computer, false).high_score(DAY), None);
    assert_eq!(played(Mode::Shared, 1, ada(), true).high_score(DAY), None, "a hint");
    assert_eq!(played(Mode::Shared, 2, ada(), false).high_score(DAY), None, "a tie");
    assert_eq!(played(Mode::Classic, 1, ada(), false).high_score(DAY), None);
}

#[test]
fn the_ranking_keeps_all_shows_ten_and_puts_the_earlier_first() {
    let mut store: Box<dyn HighScoreStore> = Box::new(MemoryScores::new());
    for id in (0..12).chain([3]) {
        let (name, points) = (Player::First.into(), Points::new(id as u32 / 2));
        let size = Rules::shared().size();
        store
            .add(HighScore::new(GameId::new(id), name, points, DAY, size, Scoring::Equal))
            .unwrap();
    }
    let ranking = HighScores::load(&store).unwrap();
    let ids: Vec<_> = ranking.all().iter().map(|entry| entry.game().get()).collect();
    assert_eq!(ids, [10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1]);
    assert_eq!(ranking.top(), &ranking.all()[..10]);
    assert_eq!(ranking.rank(GameId::new(1)), Some(12));
}
