//! Signals, and what the system may deny.

use crate::support::*;
use rustix::process::{Pid, Signal, kill_process, kill_process_group, test_kill_process};
use serde_json::json;
use std::{
    fs,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    process::Command,
    time::Duration,
};
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};

fn id(server: &Server) -> Pid {
    Pid::from_raw(server.process_id().cast_signed()).unwrap()
}

#[tokio::test]
async fn a_stop_answers_what_is_in_flight_and_leaves_every_game_in_the_one_file() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut server = Server::start("");
        if signal == Signal::HUP && is_under_nohup() {
            continue;
        }
        let seat = server.create(json!({})).await.pass("seat");
        let (_socket, _idle) = (Socket::open(&server.address, &seat).await, server.client().await);
        let (mut slow, body) =
            (TcpStream::connect(&server.address).await.unwrap(), r#"{"fire": [[0, 0]]}"#);
        let head = format!(
            "POST /api/games/{}/actions HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {}\r\n\
             expect: 100-continue\r\ncontent-length: {}\r\n\r\n",
            seat.game,
            seat.token,
            body.len()
        );
        slow.write_all(head.as_bytes()).await.unwrap();
        slow.read_u8().await.unwrap();
        kill_process(id(&server), signal).unwrap();
        while TcpStream::connect(&server.address).await.is_ok() {
            sleep(Duration::from_millis(10)).await;
        }
        slow.write_all(body.as_bytes()).await.unwrap();
        let mut answer = String::new();
        slow.read_to_string(&mut answer).await.unwrap();
        assert!(answer.contains("200 OK"), "{answer}");
        assert_eq!(server.exit_code(), Some(0));

        let backup = TempDir::new().unwrap();
        fs::copy(server.database(), backup.path().join("web.sqlite")).unwrap();
        assert_eq!(
            Server::start_in(backup, "").get(&seat, "").await.ok()["shots"][0]["tile"],
            json!([0, 0])
        );
    }
}

/// The server inherits that from whoever runs the tests.
fn is_under_nohup() -> bool {
    Command::new("sh").args(["-c", "kill -s HUP $$"]).status().unwrap().success()
}

#[tokio::test]
async fn a_server_under_nohup_outlives_its_terminal() {
    let mut server = Server::start("");
    server.restart_as(|usual| like(&usual, "exec nohup \"$0\" \"$@\""));
    kill_process(id(&server), Signal::HUP).unwrap();
    let seat = server.create(json!({})).await.pass("seat");
    server.act(&seat, json!({"fire": [[0, 0]]})).await.ok();
}

#[tokio::test]
async fn a_server_whose_time_is_up_leaves_no_log() {
    let mut server = Server::start("");
    server.create(json!({})).await;
    server.restart_as(|usual| {
        like(&usual, "exec \"$0\" --no-open --listen 127.0.0.1:0 --stop-after 1")
    });
    assert_eq!(server.exit_code(), Some(0));
    assert!(!server.data.path().join("web.sqlite-wal").exists());
}

/// A shell `script` with the program of `usual` as `$0`, and its arguments and variables.
fn like(usual: &Command, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(usual.get_program()).args(usual.get_args());
    shell.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn ctrl_c_leaves_the_browser_open() {
    let mut server = Server::start("");
    let [browser, noted] = ["browser", "id"].map(|name| server.data.path().join(name));
    fs::write(&browser, "#!/bin/sh\necho $$ >\"$BATTLESHIP_DATA_DIR/id\"\nexec sleep 60\n")
        .unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    server.restart_as(|usual| {
        let mut opening = like(&usual, "exec \"$0\" --listen 127.0.0.1:0 --stop-after 60");
        opening.env("BROWSER", &browser).process_group(0);
        opening
    });
    let opened = async {
        loop {
            match fs::read_to_string(&noted).unwrap_or_default().trim().parse() {
                Ok(id) => return Pid::from_raw(id).unwrap(),
                Err(_) => sleep(Duration::from_millis(10)).await,
            }
        }
    };
    let opened = timeout(PATIENCE, opened).await.unwrap();
    let group = rustix::process::getpgid(Some(opened)).unwrap();
    kill_process_group(id(&server), Signal::INT).unwrap();
    assert_eq!(server.exit_code(), Some(0));
    assert!(group != id(&server) && test_kill_process(opened).is_ok());
    kill_process(opened, Signal::KILL).unwrap();
}

#[tokio::test]
async fn a_limit_on_the_size_of_files_refuses_the_move() {
    let mut server = Server::start("");
    server.restart_as(|usual| like(&usual, "ulimit -f 200; exec \"$0\" \"$@\""));
    let seat = server.create(json!({"rules": "classic"})).await.pass("seat");
    let mut last = json!(null);
    for _ in 0..200 {
        match server.act(&seat, json!({"fill": true})).await {
            answer if answer.status == 200 => last = answer.json(),
            answer => {
                answer.refused(503, "nothing has changed");
                server.restart();
                return assert_eq!(server.get(&seat, "").await.ok(), last);
            }
        }
    }
    panic!("the limit was not reached");
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[tokio::test]
async fn a_move_whose_sync_failed_is_not_there_after_a_restart() {
    let mut server = Server::start("");
    let [library, failures] = ["failing.so", "failures"].map(|name| server.data.path().join(name));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/failing_sync.rs");
    let built = Command::new("rustc")
        .args(["--edition=2024", "--crate-type=cdylib", source, "-o"])
        .arg(&library)
        .status();
    assert!(built.unwrap().success());
    let seat = server.create(json!({})).await.pass("seat");
    for (count, words) in [(1, "nothing has changed"), (9, "may after a restart")] {
        server.restart_as(|mut command| {
            command.env("LD_PRELOAD", &library).env("FAILING_SYNCS", &failures);
            command
        });
        // The first write begins the log, which takes a sync of its own.
        server.create(json!({})).await;
        fs::write(&failures, "x".repeat(count)).unwrap();
        server.act(&seat, json!({"fire": [[0, 0]]})).await.refused(503, words);
        server.restart();
        assert_eq!(server.get(&seat, "").await.ok()["shots"], json!([]));
    }
}
