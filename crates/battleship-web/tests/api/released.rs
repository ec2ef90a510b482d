//! The `web.sqlite` of each release.

use crate::support::*;
use serde_json::{Value, json};
use std::{fs, path::Path};
use tempfile::TempDir;

/// A server on a copy of a sample, and a seat of each of its games. With a seat are the fields that
/// it `showed` in that release, and the ships of each board when the game is resigned, as `fleets`.
fn open(sample: &str, flags: &str) -> (Server, Vec<Value>) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(sample);
    let folder = TempDir::new().unwrap();
    fs::copy(sample.with_extension("sqlite"), folder.path().join("web.sqlite")).unwrap();
    let seats = fs::read(sample.with_extension("json")).unwrap();
    (Server::start_in(folder, flags), serde_json::from_slice(&seats).unwrap())
}

/// Where the ships of each board lie, as `[row, column, orientation]`.
fn fleets(picture: &Value) -> Value {
    let place = |ship: &Value| {
        let place = &ship["placement"];
        json!([place["start"][0], place["start"][1], place["orientation"]])
    };
    let ships =
        |board: &Value| Value::from_iter(board["ships"].as_array().unwrap().iter().map(place));
    picture["boards"].as_array().unwrap().iter().map(ships).collect()
}

#[tokio::test]
async fn every_game_has_its_ships_shots_and_result_and_goes_on() {
    for (sample, games) in [("web-v1", 6), ("web-v1-third-release", 5), ("web-v2", 2)] {
        let (server, seats) = open(sample, "");
        assert_eq!(seats.len(), games);
        for seat in seats {
            let pass = Game(seat.clone()).pass("token");
            let mut picture = server.get(&pass, "").await.ok();
            // One was stored with a fleet on show at a shared screen, and opens behind the curtain.
            if picture["may"]["look"] == true {
                assert!(picture["viewer"].is_null());
                picture = server.act(&pass, json!({"look": true})).await.ok();
            }
            for (key, value) in seat["showed"].as_object().unwrap() {
                let shown = picture.pointer(&format!("/{key}"));
                assert_eq!(shown, Some(value), "{key} of {}", pass.game);
            }
            let links = server.client().await.post(&pass, "/links", json!({})).await.ok();
            let watch = Pass { token: links["watch"].as_str().unwrap().into(), ..pass.clone() };
            server.get(&watch, "").await.ok();
            if picture["phase"] != "over" {
                picture = server.act(&pass, json!({"resign": true})).await.ok();
            }
            if !seat["fleets"].is_null() {
                assert_eq!(fleets(&picture), seat["fleets"], "{}", pass.game);
            }
            if picture["called_off"] == false {
                server.act(&pass, json!({"rematch": true})).await.ok();
            }
        }
    }
}

#[tokio::test]
async fn the_finished_game_of_an_upgraded_file_is_the_first_to_make_room() {
    let (server, seats) = open("web-v1", "--max-games 6");
    sql(&server, "UPDATE games SET touched = 0");
    server.create(json!({})).await;
    for seat in seats {
        let status = server.get(&Game(seat.clone()).pass("token"), "").await.status;
        assert_eq!(status, if seat["showed"]["phase"] == "over" { 404 } else { 200 });
    }
}
