use crate::{sample, seeded};
use battleship_core::*;
use battleship_store::{DataDir, ScoreFile};
use proptest::prelude::*;
use std::{fs, sync::Barrier, thread};

fn entry(id: u128, name: &str, points: u32) -> HighScore {
    let (date, size) = (Date::new(2026, 12, 25).unwrap(), Size::new(8, 10).unwrap());
    let (id, name, points) = (GameId::new(id), name.parse().unwrap(), Points::new(points));
    HighScore::new(id, name, points, date, size, Scoring::Compensated)
}

#[test]
fn the_file_has_its_documented_form() {
    let folder = tempfile::tempdir().unwrap();
    DataDir::new(folder.path().join("new")).scores().add(entry(1, "Zoë;\"李\"", 340)).unwrap();
    insta::assert_snapshot!(fs::read_to_string(folder.path().join("new/scores.json")).unwrap());
}

/// Users have files like this one. Add samples; never change it.
#[test]
fn version_1_still_opens() {
    let entries = ScoreFile::new(sample("scores-v1.json")).entries().unwrap();
    assert_eq!(entries, [entry(u128::MAX, "Zoë;\"李\"", 340), entry(2, "Bo", 410)]);
}

#[test]
fn fifty_games_ending_at_once_give_fifty_entries_and_readers_never_see_half_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let (data, start) = (DataDir::new(folder.path()), Barrier::new(100));
    thread::scope(|scope| {
        for id in 0..100 {
            let (mut store, start) = (data.scores(), &start);
            scope.spawn(move || {
                start.wait();
                store.add(entry(id / 2, "Ada", 1)).unwrap();
                assert!(store.entries().unwrap().contains(&entry(id / 2, "Ada", 1)));
            });
        }
    });
    assert_eq!(data.scores().entries().unwrap().len(), 50);
}

#[test]
fn what_a_killed_writer_left_does_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = DataDir::new(folder.path()).scores();
    store.add(entry(1, "Ada", 1)).unwrap();
    fs::write(folder.path().join(".scores.json.new"), "{\"form").unwrap();
    fs::write(folder.path().join(".scores.json.lock"), "").unwrap();
    store.add(entry(2, "Bo", 2)).unwrap();
    assert_eq!(store.entries().unwrap().len(), 2);
    assert!(!folder.path().join(".scores.json.new").exists());
}

#[test]
fn fields_that_we_do_not_know_are_kept_to_the_letter() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut text) =
        (folder.path().join("scores.json"), fs::read_to_string(sample("scores-v1.json")).unwrap());
    let added = [
        ("\"scores\"", r#""club": [1e999]"#),
        ("\"name\"", r#""big": 123456789012345678901234567890"#),
        ("\"rows\"", r#""depth": 2"#),
    ];
    for (before, field) in added {
        text = text.replacen(before, &format!("{field}, {before}"), 1);
    }
    fs::write(&path, text).unwrap();
    ScoreFile::new(&path).add(entry(9, "Ada", 1)).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(added.iter().all(|(_, field)| text.contains(field)), "{text}");
    assert_eq!(ScoreFile::new(&path).entries().unwrap().len(), 3);
}

#[test]
fn a_missing_or_blank_file_is_an_empty_list() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.json");
    assert_eq!(ScoreFile::new(&path).entries().unwrap(), []);
    fs::write(&path, "\u{feff} \r\n").unwrap();
    assert_eq!(ScoreFile::new(&path).entries().unwrap(), []);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let good = fs::read_to_string(sample("scores-v1.json")).unwrap();
    let files = [
        (good[..good.len() / 2].into(), "damaged"),
        (good.replace("2026-12-25", "2026-02-30"), "a real day"),
        (good.replace("compensated", "\\u001b[2J"), "�[2J"),
        (good.replace("\"version\": 1", "\"version\": 2"), "newer version (format 2)"),
        (fs::read_to_string(sample("save-v1.json")).unwrap(), "not a battleship-scores file"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.json");
    for (text, cause) in files {
        fs::write(&path, &text).unwrap();
        let error = ScoreFile::new(&path).add(entry(1, "Ada", 1)).unwrap_err().to_string();
        assert!(error.contains("scores.json") && error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_survive_a_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    fs::write(&real, "").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&real, &link).unwrap();
    ScoreFile::new(&link).add(entry(1, "Ada", 1)).unwrap();
    assert_eq!(ScoreFile::new(&real).entries().unwrap().len(), 1);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o664);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn both_stores_give_back_what_was_added(games in prop::collection::vec(("(?s).{0,20}\\S", any::<u32>()), 0..8)) {
        let folder = tempfile::tempdir().unwrap();
        let added: Vec<_> = (0..).zip(&games).map(|(id, (name, points))| entry(id, name, *points)).collect();
        let stores: [Box<dyn HighScoreStore>; 2] =
            [Box::new(MemoryScores::new()), Box::new(DataDir::new(folder.path()).scores())];
        for mut store in stores {
            for entry in added.iter().chain(&added) {
                HighScores::enter(&mut *store, entry.clone()).unwrap();
            }
            prop_assert_eq!(&store.entries().unwrap(), &added);
        }
    }
}
