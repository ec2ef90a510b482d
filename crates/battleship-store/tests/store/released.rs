//! The files in `data/first-release` and `data/second-release` were written by that release's code, and never change.

use crate::sample;
use battleship_core::HighScoreStore;
use battleship_store::{SaveFile, ScoreFile};
use std::fs;

#[test]
fn saves_are_read_and_written_back_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let saves =
        ["first", "second"].map(|it| fs::read_dir(sample(&format!("{it}-release/saves"))).unwrap());
    let saves = Vec::from_iter(saves.into_iter().flatten());
    assert_eq!(saves.len(), 9 + 5);
    for save in saves {
        let (pinned, copy) = (save.unwrap().path(), folder.path().join("copy"));
        SaveFile::hold(&copy).unwrap().write(&SaveFile::read(&pinned).unwrap()).unwrap();
        assert_eq!(fs::read_to_string(copy).unwrap(), fs::read_to_string(pinned).unwrap());
    }
}

#[test]
fn high_scores_are_read_and_written_back_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let (pinned, copy) = (sample("first-release/scores.json"), folder.path().join("copy"));
    for entry in ScoreFile::new(&pinned).entries().unwrap() {
        ScoreFile::new(&copy).add(entry).unwrap();
    }
    assert_eq!(fs::read_to_string(copy).unwrap(), fs::read_to_string(pinned).unwrap());
}
