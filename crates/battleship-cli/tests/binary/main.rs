//! The real binary, through pipes and in a pseudo-terminal.

mod advice;
#[cfg(unix)]
mod arena;
mod commands;
mod keeping;
#[cfg(unix)]
mod permissions;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;

use serde_json::Value;
use std::{
    io::Write,
    process::{Child, Command, Stdio},
};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_battleship");
const LAYOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/shared.txt");
/// Sinks the ships of `LAYOUT`. The second player wins, 340 to 270.
const EVERY_SHIP: &str = "3*2\n3*3\n3*4\n3*5\n3*6\n5*6\n6*6\n7*6\n8*6\n5*2\n6*2\n7*2\n1*7\n1*8\n";

/// A folder to run in, with the data folder inside it and `LAYOUT` as `fleet.txt`.
struct Home(TempDir);

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        std::fs::copy(LAYOUT, home.path("fleet.txt")).unwrap();
        home
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args.split(' ').filter(|it| !it.is_empty())).current_dir(self.0.path());
        command.env("BATTLESHIP_DATA_DIR", "data");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn spawn(&self, args: &str, input: &str) -> Child {
        let mut child = self.command(args).spawn().unwrap();
        // A refused command ends without reading.
        let _ = child.stdin.as_mut().unwrap().write_all(input.as_bytes());
        child
    }

    fn run(&self, args: &str, input: &str) -> Run {
        finish(self.spawn(args, input))
    }

    fn json(&self, args: &str) -> Value {
        let run = self.run(args, "");
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
        serde_json::from_str(&run.out).unwrap()
    }

    fn score_count(&self) -> usize {
        self.json("scores --all --json").as_array().unwrap().len()
    }
}

/// Waits for `child`, and checks that it wrote no colour or other control character.
fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        ![&out, &err].iter().any(|it| it.contains(|c: char| c.is_control() && c != '\n')),
        "{out}{err}"
    );
    Run { code: output.status.code(), out, err }
}
