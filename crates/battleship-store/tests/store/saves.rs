use battleship_core::*;
use battleship_store::{Autosave, DataDir, FileCause, SaveFile, Saves};
use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

fn played(id: u128, shots: usize) -> Match {
    let rules = Rules::builder(Mode::Classic).spacing(Spacing::NoTouch).salvo(Salvo::PerShipAfloat);
    let game = Game::random(&rules.build().unwrap(), &mut SeededRandom::new(1)).unwrap();
    let seats = PerPlayer::new(
        Seat::person("Zoë".parse().unwrap()),
        Seat::computer("Computer".parse().unwrap(), "hard"),
    );
    let mut played = Match::new(GameId::new(id), game, seats).with_bot_seed(u64::MAX);
    played.note_hint();
    for _ in 0..shots {
        if let Some(tile) = played.game().legal_shots().next() {
            played.fire(tile).unwrap();
        }
    }
    played
}

/// Ends a game under an automatic save, which prunes the folder.
fn end_a_game(data: &DataDir) {
    Autosave::new(data).save(&played(99, 200)).unwrap();
}

#[test]
fn a_held_file_is_refused_to_others_and_leaves_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut file = SaveFile::hold(&path).unwrap();
    assert_eq!(file.contents().unwrap(), None);
    file.write(&played(1, 3)).unwrap();
    let other_name = folder.path().join("./game");
    assert!(matches!(SaveFile::hold(other_name).unwrap_err().cause(), FileCause::InUse));
    assert_eq!(SaveFile::read(&path).unwrap(), played(1, 3));
    drop(file);
    assert_eq!(SaveFile::hold(&path).unwrap().contents().unwrap(), Some(played(1, 3)));
    assert!(cfg!(not(unix)) || fs::read_dir(folder.path()).unwrap().count() == 1);
}

#[test]
fn pruning_keeps_the_latest_twenty_finished_games_and_everything_else() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(folder.path());
    let saves = data.saves();
    fs::create_dir(folder.path().join("saves")).unwrap();
    for id in 0..25 {
        let path = saves.path_for(GameId::new(id));
        SaveFile::hold(&path).unwrap().write(&played(id, if id == 0 { 1 } else { 200 })).unwrap();
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(id as u64);
        File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }
    fs::write(folder.path().join("saves/damaged.json"), "{").unwrap();
    end_a_game(&data);
    let ids: Vec<_> =
        saves.list().iter().map(|it| it.as_ref().ok().map(|it| it.played().id().get())).collect();
    assert_eq!(
        ids,
        [99].into_iter()
            .chain((6..25).rev())
            .chain([0])
            .map(Some)
            .chain([None])
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_game_saved_elsewhere_is_listed_until_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(folder.path());
    let (saves, path) = (data.saves(), folder.path().join("mine"));
    let mut file = SaveFile::hold(&path).unwrap();
    file.write(&played(1, 3)).unwrap();
    saves.link(GameId::new(1), &path).unwrap();
    end_a_game(&data);
    let is_listed = || saves.list().iter().flatten().any(|game| game.path() == path);
    assert!(is_listed());
    file.write(&played(1, 200)).unwrap();
    end_a_game(&data);
    assert!(!is_listed() && path.exists());
}

#[test]
fn a_game_too_large_to_read_back_does_not_replace_a_good_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = SaveFile::hold(folder.path().join("game")).unwrap();
    file.write(&played(1, 3)).unwrap();
    let seats = PerPlayer::from_fn(|player| Seat::computer(player.into(), "x".repeat(8 << 20)));
    let error =
        file.write(&Match::new(GameId::new(2), played(1, 3).game().clone(), seats)).unwrap_err();
    assert!(matches!(error.cause(), FileCause::TooLarge(_)));
    assert_eq!(file.contents().unwrap(), Some(played(1, 3)));
    assert!(Saves::new(file.path()).list()[0].is_err(), "a file is no folder of saves");
}
