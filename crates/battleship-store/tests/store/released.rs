//! What each release saved still opens. That release's code wrote the samples, and `saves.txt` says
//! what each holds. Add samples, and never change one.

use crate::sample;
use battleship_core::{HighScoreStore, Match, Player};
use battleship_store::{SaveFile, ScoreFile};
use std::fs;

fn contents(played: &Match) -> String {
    let game = played.game();
    let seats = Player::BOTH.map(|it| (played.seat(it).name().as_str(), played.seat(it).bot()));
    let places = game.reveal_layouts().iter().flat_map(|layout| layout.placements());
    let ships = String::from_iter(places.map(|it| format!(" {}-{}", it.start(), it.end())));
    let shots = String::from_iter(game.history().iter().map(|it| format!(" {}", it.tile())));
    format!("{} {seats:?}\n  ships{ships}\n  shots{shots}\n  {:?}\n", played.id(), game.ending())
}

#[test]
fn each_save_has_its_ships_shots_and_result_and_keeps_them_when_it_is_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    let expected = fs::read_to_string(sample("saves.txt")).unwrap();
    let names = Vec::from_iter(expected.lines().filter_map(|line| line.strip_prefix("# ")));
    assert_eq!(names.len(), 17);
    let mut found = String::new();
    for name in names {
        let (played, copy) =
            (SaveFile::read(sample(name)).unwrap(), folder.path().join(name.replace('/', "-")));
        SaveFile::hold(&copy).unwrap().write(&played).unwrap();
        assert_eq!(SaveFile::read(copy).unwrap(), played, "{name}");
        found += &format!("# {name}\n{}", contents(&played));
    }
    assert!(found == expected, "{found}");
}

#[test]
fn high_scores_keep_their_names_points_and_dates() {
    let entries = ScoreFile::new(sample("first-release/scores.json")).entries().unwrap();
    let row = |it: &battleship_core::HighScore| {
        format!(
            "{} {} {} {} {}",
            it.name().as_str(),
            it.points(),
            it.date(),
            it.size(),
            it.scoring()
        )
    };
    assert_eq!(
        Vec::from_iter(entries.iter().map(row)),
        [
            "Zoë;\"李\" 300 2026-12-25 8x8 equal",
            "\u{1b}[2J 301 2026-12-25 8x9 compensated",
            "Bo 302 2026-12-25 8x10 custom"
        ]
    );
}
