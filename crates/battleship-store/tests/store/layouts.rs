use crate::seeded;
use battleship_core::{Game, GameError, LayoutParser, Rules};
use battleship_store::{FileCause, FileError, LayoutFile};
use proptest::prelude::*;
use std::{fs, path::Path};

fn refuse(path: &Path) -> FileError {
    LayoutFile::new(path).read(&LayoutParser::new(Rules::shared().fleet())).unwrap_err()
}

fn report(bytes: impl AsRef<[u8]>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fleet.txt");
    fs::write(&path, bytes).unwrap();
    refuse(&path).report().replace(&*path.to_string_lossy(), "fleet.txt")
}

#[test]
fn what_is_not_a_layout_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(refuse(folder.path()).cause(), FileCause::Folder));
    assert!(matches!(refuse(&folder.path().join("none")).cause(), FileCause::Missing));
    assert!(report(vec![b'\n'; 1 << 20]).contains("empty"));
    assert_eq!(
        report(vec![b'\n'; (1 << 20) + 1]),
        "error: fleet.txt: the file is too large: the limit is 1 MiB"
    );
}

#[cfg(unix)]
#[test]
fn endless_files_are_refused() {
    assert!(matches!(refuse(Path::new("/dev/zero")).cause(), FileCause::TooLarge(_)));
    let folder = tempfile::tempdir().unwrap();
    let silent_pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&silent_pipe).status().unwrap().success());
    assert!(matches!(refuse(&silent_pipe).cause(), FileCause::Endless));
}

#[test]
fn the_port_hands_back_the_file_error() {
    let error = Game::from_source(&Rules::solo(), &mut LayoutFile::new("none.txt")).unwrap_err();
    let GameError::Source(error) = error else { panic!("{error}") };
    assert_eq!(error.downcast_ref::<FileError>().unwrap().path(), Path::new("none.txt"));
}

#[test]
fn long_and_hostile_lines_are_quoted_short_and_tame() {
    let wide =
        format!("8\n\t李\x1b[2J;1*1\nCarrier{};1*0{}\n", ";1*1".repeat(9000), ";".repeat(9000));
    insta::assert_snapshot!(report(wide));
    assert!(report(format!("8\n{}", "x;1*1\n".repeat(100))).ends_with("error: and 84 more"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_report_holds_a_control_character(text in "(8\n)?([x;*19é李 \t\n\r\x1b\u{9b}\u{301}\u{200d}👨]{1,40}|Carrier;){0,9}") {
        prop_assert!(!report(text).contains(|c: char| c.is_control() && c != '\n'));
    }
}
