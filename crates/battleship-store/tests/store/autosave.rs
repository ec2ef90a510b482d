use battleship_core::*;
use battleship_store::{Autosave, DataDir, FileCause, SaveFile};
use std::{fs, path::PathBuf};
use tempfile::TempDir;

/// A shared game between two people, fired row by row.
fn played(id: u128, shots: usize) -> Match {
    let game = Game::random(&Rules::shared(), &mut SeededRandom::new(1)).unwrap();
    let mut played =
        Match::new(GameId::new(id), game, PerPlayer::from_fn(|it| Seat::person(it.into())));
    for tile in played.game().rules().size().tiles().take(shots) {
        let _ = played.fire(tile);
    }
    played
}

fn folders() -> (TempDir, DataDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (data, mine) = (DataDir::new(folder.path().join("data")), folder.path().join("disk/mine"));
    (folder, data, mine)
}

fn is_listed(data: &DataDir, played: &Match) -> bool {
    data.saves().list().iter().flatten().any(|saved| saved.played() == played)
}

#[test]
fn a_finished_copy_that_moves_in_does_not_replace_the_unfinished_original() {
    let (_folder, data, mine) = folders();
    Autosave::new(&data).save(&played(1, 5)).unwrap();
    for _ in 0..2 {
        SaveFile::hold(&mine).unwrap().write(&played(1, 64)).unwrap();
        Autosave::to_file(&data, &mine).unwrap().save(&played(2, 64)).unwrap();
    }
    assert!(is_listed(&data, &played(1, 5)) && is_listed(&data, &played(1, 64)));
    assert_eq!(data.saves().list().len(), 2, "an equal state is kept once");
}

#[test]
fn a_state_that_was_copied_over_a_running_game_is_kept() {
    let (folder, data, mine) = folders();
    let (mut running, other) =
        (Autosave::to_file(&data, &mine).unwrap(), folder.path().join("other"));
    running.save(&played(1, 1)).unwrap();
    SaveFile::hold(&other).unwrap().write(&played(1, 9)).unwrap();
    fs::copy(other, &mine).unwrap();
    running.save(&played(1, 2)).unwrap();
    assert!(is_listed(&data, &played(1, 9)) && is_listed(&data, &played(1, 2)));
    fs::write(&mine, "my notes").unwrap();
    assert!(running.save(&played(1, 3)).is_err() && fs::read(&mine).unwrap() == b"my notes");
}

#[test]
fn a_game_on_an_absent_disk_is_not_forgotten() {
    let (folder, data, mine) = folders();
    Autosave::to_file(&data, &mine).unwrap().save(&played(1, 3)).unwrap();
    let (disk, away) = (folder.path().join("disk"), folder.path().join("away"));
    fs::rename(&disk, &away).unwrap();
    Autosave::new(&data).save(&played(2, 64)).unwrap();
    assert!(data.saves().list().iter().all(Result::is_ok));
    fs::rename(away, disk).unwrap();
    assert!(is_listed(&data, &played(1, 3)));
}

#[test]
fn a_win_is_kept_until_it_is_in_the_high_scores() {
    let (_folder, data, _) = folders();
    (0..25).for_each(|id| Autosave::new(&data).save(&played(id, 64)).unwrap());
    assert_eq!(data.saves().list().len(), 25);
    for id in 0..26 {
        data.scores()
            .add(played(id, 64).high_score(Date::new(2026, 12, 25).unwrap()).unwrap())
            .unwrap();
    }
    Autosave::new(&data).save(&played(25, 64)).unwrap();
    assert_eq!(data.saves().list().len(), 20);
}

#[test]
fn a_read_only_save_is_left_alone() {
    let (_folder, data, mine) = folders();
    SaveFile::hold(&mine).unwrap().write(&played(1, 3)).unwrap();
    let mut permissions = fs::metadata(&mine).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&mine, permissions).unwrap();
    let error = Autosave::resume(&data, &mine).unwrap().0.save(&played(1, 4)).unwrap_err();
    assert!(error.to_string().contains("read-only"));
    assert_eq!(SaveFile::read(&mine).unwrap(), played(1, 3));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_does_not_exist_yet_is_written_through() {
    use std::os::unix::fs::symlink;
    let (folder, data, mine) = folders();
    let [link, circle] = ["link", "circle"].map(|name| folder.path().join(name));
    symlink("disk/mine", &link).unwrap();
    Autosave::to_file(&data, &link).unwrap().save(&played(1, 3)).unwrap();
    assert!(link.is_symlink() && SaveFile::read(mine).unwrap() == played(1, 3));
    symlink("circle", &circle).unwrap();
    assert!(SaveFile::hold(circle).unwrap_err().to_string().contains("circle"));
}

#[test]
fn a_note_beside_a_game_stays_with_that_game() {
    let (_folder, _, mine) = folders();
    let mut file = SaveFile::hold(&mine).unwrap();
    file.write(&played(1, 3)).unwrap();
    fs::write(&mine, fs::read_to_string(&mine).unwrap().replacen('{', r#"{"note":"final","#, 1))
        .unwrap();
    let kept = [played(1, 4), played(2, 4)].map(|next| {
        file.write(&next).unwrap();
        fs::read_to_string(&mine).unwrap().contains(r#""note":"final""#)
    });
    assert_eq!(kept, [true, false]);
}

#[test]
fn a_game_is_deleted_unless_it_is_being_played() {
    let (_folder, data, mine) = folders();
    let mut running = Autosave::to_file(&data, &mine).unwrap();
    running.save(&played(1, 3)).unwrap();
    let listed = data.saves().list().remove(0).unwrap();
    assert!(matches!(data.saves().delete(&listed).unwrap_err().cause(), FileCause::InUse));
    drop(running);
    data.saves().delete(&listed).unwrap();
    assert!(!mine.exists() && fs::read_dir(data.path().join("saves")).unwrap().count() == 0);
}
