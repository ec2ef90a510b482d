//! Folders and locks that belong to somebody else.

use crate::{BINARY, EVERY_SHIP, Home, Run, finish};
use std::{
    fs::{self, File, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Command, Stdio},
};

const NOBODY: u32 = 65534;

fn set_mode(home: &Home, name: &str, mode: u32) {
    fs::set_permissions(home.path(name), Permissions::from_mode(mode)).unwrap();
}

/// Runs as a user whom permissions bind: as nobody, if the tests are root's.
fn run_bound(home: &Home, args: &str, input: &str) -> Run {
    let mut command = home.command(args);
    if fs::metadata(home.path(".")).unwrap().uid() == 0 {
        set_mode(home, ".", 0o777);
        if !home.path("battleship").exists() {
            // By another process: a file that this one had open for writing could not be run.
            assert!(
                Command::new("cp")
                    .arg(BINARY)
                    .arg(home.path("battleship"))
                    .status()
                    .unwrap()
                    .success()
            );
        }
        command = Command::new(home.path("battleship"));
        command
            .args(args.split(' '))
            .current_dir(home.path("."))
            .env("BATTLESHIP_DATA_DIR", "data");
        command.uid(NOBODY).gid(NOBODY).stdout(Stdio::piped()).stderr(Stdio::piped());
    }
    fs::write(home.path("input"), input).unwrap();
    finish(command.stdin(File::open(home.path("input")).unwrap()).spawn().unwrap())
}

#[test]
fn a_folder_that_cannot_be_synced_takes_a_save() {
    let home = Home::new();
    fs::create_dir(home.path("inbox")).unwrap();
    set_mode(&home, "inbox", 0o333);
    let run = run_bound(&home, "play --save inbox/game", "1*1\n");
    set_mode(&home, "inbox", 0o755);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn anothers_lock_file_blocks_nothing_when_it_is_left_over_and_a_resume_while_it_is_held() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    set_mode(&home, "data", 0o777);
    for mode in [0o444, 0o000] {
        let _ = fs::remove_file(home.path("data/.scores.json.lock"));
        File::create(home.path("data/.scores.json.lock"))
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
        set_mode(&home, "data/.scores.json.lock", mode);
        assert_eq!(run_bound(&home, "play --layout fleet.txt", EVERY_SHIP).err, "");
    }
    assert_eq!(home.score_count(), 2);

    run_bound(&home, "play --save game", "1*1\n");
    let held = File::create(home.path(".game.lock")).unwrap();
    held.lock().unwrap();
    for mode in [0o444, 0o000] {
        set_mode(&home, ".game.lock", mode);
        assert!(run_bound(&home, "resume game", "").err.contains("in use"));
    }
}

#[test]
fn a_limit_on_the_size_of_files_is_told_and_kills_nothing() {
    let home = Home::new();
    let script = r#"ulimit -f 0; printf '1*1\n2*2\n' | "$0" play --save game.json"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_battleship")]).current_dir(home.path(""));
    let output = shell.env("BATTLESHIP_DATA_DIR", home.path("data")).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(out.contains("fired at 2*2") && err.contains("File too large"), "{err}");
    assert_eq!(output.status.code(), Some(1));
}
