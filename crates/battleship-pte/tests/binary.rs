//! The real binary, through pipes.

use std::{
    fs::{self, File},
    io::{Read, Write},
    process::{Command, Output, Stdio},
};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn pte(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-pte"));
    command.args(args).current_dir(DATA).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: &str) -> Output {
    pte(args).stdin(File::open(format!("{DATA}/{input}")).unwrap()).output().unwrap()
}

#[test]
fn the_sample_games_match_to_the_byte() {
    for game in ["win", "exit"] {
        let output = run(&["--layout", "sample-layout.txt"], &format!("{game}.in"));
        assert_eq!(output.stdout, fs::read(format!("{DATA}/{game}.out")).unwrap());
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

/// A run shows what is typed after each prompt, as a terminal does.
#[test]
fn the_sample_runs_that_the_manual_links_to_are_true() {
    const PROMPT: &str = "(x to exit) :";
    for name in ["cheat-and-exit", "win"] {
        let run = fs::read_to_string(format!("{DATA}/run-{name}.txt")).unwrap();
        let (args, shown) =
            run.strip_prefix("$ battleship-pte ").unwrap().split_once('\n').unwrap();
        let (mut typed, mut printed) = (String::new(), String::new());
        for line in shown.split_inclusive('\n') {
            let (output, input) =
                line.split_at(line.find(PROMPT).map_or(line.len(), |at| at + PROMPT.len()));
            printed += output;
            typed += input;
        }
        let mut child =
            pte(&Vec::from_iter(args.split(' '))).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        assert_eq!(String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap(), printed);
    }
}

#[test]
fn a_seed_repeats_its_game() {
    let game = |seed| run(&["--seed", seed], "exit.in").stdout;
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
}

#[test]
fn the_prompt_comes_before_the_wait_and_a_closed_pipe_ends_quietly() {
    let mut child = pte(&[]).stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdout, mut seen) = (child.stdout.take().unwrap(), Vec::new());
    while !seen.ends_with(b"(x to exit) :") {
        let mut byte = [0];
        stdout.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    drop(stdout);
    child.stdin.as_mut().unwrap().write_all(b"45\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn bad_files_and_bad_usage_start_no_game() {
    let cases: [(&[&str], _, _); 3] = [
        (&["--layout", "none.txt"], 1, "none.txt: no such file"),
        (&["--layout", "win.in"], 1, "this is not a layout"),
        (&["--seed", "\x07"], 2, "--seed"),
    ];
    for (args, code, cause) in cases {
        let output = run(args, "exit.in");
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0));
        assert!(stderr.contains(cause) && !stderr.contains('\x07'), "{stderr}");
    }
}

#[test]
fn help_and_version_work() {
    for (flag, text) in [("--help", "Example:"), ("--version", env!("CARGO_PKG_VERSION"))] {
        let output = run(&[flag], "exit.in");
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(text));
    }
}
