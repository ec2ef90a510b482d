//! What survives a kill and a failing store.

use crate::support::*;
use rusqlite::Connection;
use serde_json::{Value, json};
use std::{fs, path::Path};
use tempfile::TempDir;

/// Without what depends on the clock.
fn position(mut picture: Value) -> Value {
    picture["claim_in"].take();
    picture
}

/// What a server that does not start says.
fn complaint(data: &Path) -> String {
    let output = command(data, "").output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn whatever_was_acknowledged_survives_a_kill() {
    let mut server = Server::start("");
    let game = server.create(json!({"rules": "classic", "opponent": "friend"})).await;
    server.restart();
    let (host, guest) = (game.pass("seat"), server.client().await.join(&game).await);
    for (seat, action) in [
        (&guest, json!({"put": [0, [2, 2], "vertical"]})),
        (&guest, json!({"fill": true})),
        (&guest, json!({"ready": true})),
        (&host, json!({"place": null})),
        (&host, json!({"fire": [[2, 2]]})),
        (&guest, json!({"resign": true})),
        (&guest, json!({"rematch": true})),
        (&host, json!({"rematch": true})),
    ] {
        let acknowledged = server.act(seat, action).await.ok();
        server.restart();
        assert_eq!(position(server.get(seat, "").await.ok()), position(acknowledged));
    }
}

#[tokio::test]
async fn a_failing_store_refuses_the_move_and_enters_no_score() {
    let server = Server::start("");
    let body = json!({"size": 2, "fleet": "1", "layout": "2\nPatrol Boat;1*1"});
    let seat = server.create(body).await.pass("seat");
    let (before, win) = (server.get(&seat, "").await.ok(), json!({"fire": [[0, 0]]}));
    sql(
        &server,
        "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'full'); END",
    );
    server.act(&seat, win.clone()).await.refused(503, "nothing has changed");
    sql(&server, "DROP TRIGGER full");

    let holder = Connection::open(server.database()).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.act(&seat, win.clone()).await.refused(503, "nothing has changed");
    server.post("/api/games", json!({})).await.refused(503, "nothing has changed");
    drop(holder);

    assert_eq!(server.get(&seat, "").await.ok(), before);
    assert!(!server.data.path().join("scores.json").exists());
    assert_eq!(
        server.act(&seat, win).await.ok()["standing"],
        "That is number 1 in the high scores."
    );
}

#[tokio::test]
async fn a_computers_move_that_was_not_stored_is_made_after_all() {
    let mut server = Server::start("");
    let seat = server.create(json!({"opponent": "easy"})).await.pass("seat");
    let mut socket = Socket::open(&server.address, &seat).await;
    let trigger =
        "BEFORE UPDATE ON games WHEN NEW.revision = 3 BEGIN SELECT RAISE(FAIL, 'full'); END";
    sql(&server, &format!("CREATE TRIGGER full {trigger}"));
    tokio::select! {
        _ = socket.until(|push| push["turn"] == "second") => {}
        _ = server.act(&seat, json!({"fire": [[0, 0]]})) => {}
    }
    server.kill();
    sql(&server, "DROP TRIGGER full");
    server.restart();
    let picture =
        Socket::open(&server.address, &seat).await.until(|push| push["turn"] == "first").await;
    assert_eq!(picture["shots"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_second_server_on_one_folder_points_to_the_first() {
    let server = Server::start("");
    let seat = server.create(json!({})).await.pass("seat");
    let said = complaint(server.data.path());
    assert!(said.contains("already serves") && said.contains(&server.address), "{said}");
    server.act(&seat, json!({"fire": [[0, 0]]})).await.ok();
}

/// As on a file system that has no locks.
#[cfg(unix)]
#[tokio::test]
async fn two_servers_without_the_lock_overwrite_no_move() {
    let one = Server::start("");
    let seat = one.create(json!({})).await.pass("seat");
    let folder = TempDir::new().unwrap();
    std::os::unix::fs::symlink(one.database(), folder.path().join("web.sqlite")).unwrap();
    let other = Server::start_in(folder, "");
    other.act(&seat, json!({"fire": [[0, 0]]})).await.ok();
    one.act(&seat, json!({"fire": [[1, 1]]})).await.refused(409, "changed elsewhere");
    let picture = one.act(&seat, json!({"fire": [[1, 1]]})).await.ok();
    assert_eq!([0, 1].map(|at| &picture["shots"][at]["tile"]), [&json!([0, 0]), &json!([1, 1])]);
}

#[test]
fn a_file_that_is_not_ours_to_use_is_named_and_left_alone() {
    for (making, words) in [
        (
            "PRAGMA application_id = 0x42534850; PRAGMA user_version = 3",
            "needs a newer battleship-web",
        ),
        ("CREATE TABLE recipes (name)", "another program's"),
        ("", "not a database"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("web.sqlite");
        match making {
            "" => fs::write(&path, "shopping list ".repeat(20)).unwrap(),
            _ => Connection::open(&path).unwrap().execute_batch(making).unwrap(),
        }
        let (before, said) = (fs::read(&path).unwrap(), complaint(folder.path()));
        assert!(said.contains(words) && said.contains("web.sqlite"), "{said}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[tokio::test]
async fn a_file_that_is_cut_short_beside_its_log_is_named_and_both_are_left_alone() {
    let mut server = Server::start("");
    for _ in 0..20 {
        server.create(json!({})).await;
    }
    sql(&server, "PRAGMA wal_checkpoint(TRUNCATE)");
    server.create(json!({})).await;
    server.kill();
    let log = server.data.path().join("web.sqlite-wal");
    let (whole, logged) = (fs::read(server.database()).unwrap(), fs::read(&log).unwrap());
    for length in [Some(8192), Some(50), Some(0), None] {
        match length {
            Some(length) => fs::write(server.database(), &whole[..length]).unwrap(),
            None => fs::remove_file(server.database()).unwrap(),
        }
        let said = complaint(server.data.path());
        assert!(said.contains("web.sqlite") && !said.contains("it is whole"), "{said}");
        assert_eq!(fs::read(server.database()).ok().map(|bytes| bytes.len()), length);
        assert!(fs::read(&log).unwrap() == logged);
    }
}

#[tokio::test]
async fn a_backup_that_is_restored_beside_a_later_log_is_told_from_damage() {
    let mut server = Server::start("");
    let seat = server.create(json!({})).await.pass("seat");
    sql(&server, "PRAGMA wal_checkpoint(TRUNCATE)");
    let backup = fs::read(server.database()).unwrap();
    for _ in 0..20 {
        server.create(json!({})).await;
    }
    sql(&server, "PRAGMA wal_checkpoint(TRUNCATE)");
    server.create(json!({})).await;
    server.kill();
    fs::write(server.database(), &backup).unwrap();
    let said = complaint(server.data.path());
    assert!(said.contains("web.sqlite-wal belongs to another copy"), "{said}");
    assert!(fs::read(server.database()).unwrap() == backup);

    fs::remove_file(server.data.path().join("web.sqlite-wal")).unwrap();
    server.restart();
    server.get(&seat, "").await.ok();
}
