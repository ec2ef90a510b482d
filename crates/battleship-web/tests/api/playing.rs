//! Games at one screen.

use crate::{SHARED_LAYOUT, support::*};
use battleship_bots::Level;
use battleship_core::{HighScoreStore, RuleSet};
use battleship_store::{DataDir, SaveFile};
use serde_json::json;

#[tokio::test]
async fn every_named_set_is_played_to_its_end() {
    let server = Server::start("");
    for set in RuleSet::ALL {
        let game =
            server.create(json!({"rules": set.key(), "name": "Ada", "opponent": "normal"})).await;
        let end = play_out(&server, &[game.pass("seat")]).await;
        assert_eq!(end["rules"], json!(set.rules()));
        assert!(end["turn"].is_null() && end["words"]["result"].is_string(), "{set}");
    }
}

#[tokio::test]
async fn every_level_has_replied_when_a_move_is_answered() {
    let server = Server::start("");
    for level in Level::ALL {
        let body = json!({"rules": "shared", "size": 6, "opponent": level, "player": "second"});
        let seat = server.create(body).await.pass("seat");
        let opened = server.get(&seat, "").await.ok();
        assert_eq!(opened["shots"][0]["player"], "first");
        let picture = server.act(&seat, next_move(&opened)).await.ok();
        assert_eq!(
            (picture["shots"].as_array().unwrap().len(), &picture["turn"]),
            (3, &json!("second"))
        );
    }
}

#[tokio::test]
async fn a_win_enters_the_terminals_high_scores_once_and_downloads_as_a_save() {
    let mut server = Server::start("");
    let body = json!({"name": "Ada", "other_name": "Bo", "layout": SHARED_LAYOUT, "scoring": "compensated"});
    let seat = server.create(body).await.pass("seat");
    let end = play_out(&server, std::slice::from_ref(&seat)).await;
    server.restart();
    assert_eq!(
        server.get(&seat, "").await.ok()["standing"],
        "That is number 1 in the high scores."
    );
    let entries = DataDir::new(server.data.path()).scores().entries().unwrap();
    let listed = server.client().await.send("GET", "/api/scores", &[], "").await.ok();
    assert_eq!((entries.len(), &listed[0]["points"]), (1, &json!(entries[0].points())));

    let path = server.data.path().join("download.json");
    std::fs::write(&path, server.get(&seat, "/save").await.body).unwrap();
    let played = SaveFile::read(&path).unwrap();
    assert_eq!(
        (json!(played.game().history()), played.id()),
        (end["shots"].clone(), entries[0].game())
    );

    let frame = server.get(&seat, "/replay?shot=6&step=1").await.ok();
    assert_eq!(frame["words"]["log"][6], "Ada fired at A7: hit the Destroyer, +60 points.");
    let review = server.get(&seat, "/review").await.ok();
    assert_eq!(review["rows"].as_array().unwrap().len(), played.game().history().len());
}

#[tokio::test]
async fn damaged_high_scores_stop_no_game_and_show_no_path() {
    let server = Server::start("");
    let scores = server.data.path().join("scores.json");
    std::fs::write(&scores, "{").unwrap();
    let seat = server.create(json!({"layout": SHARED_LAYOUT})).await.pass("seat");
    let end = play_out(&server, &[seat]).await;
    assert_eq!(end["standing"], "The server could not use its high scores.");
    let listed = server.client().await.send("GET", "/api/scores", &[], "").await;
    assert_eq!(listed.json(), json!({"error": "The server could not read its high scores."}));
    assert_eq!(std::fs::read(scores).unwrap(), b"{");
}

#[tokio::test]
async fn a_hint_has_the_odds_and_costs_the_high_score() {
    let server = Server::start("");
    let seat = server.create(json!({"rules": "shared"})).await.pass("seat");
    let hinted = server.act(&seat, json!({"hint": true})).await.ok();
    assert!(hinted["hint"]["basis"].as_str().unwrap().ends_with("chance of a ship, in percent."));
    assert_eq!(
        play_out(&server, &[seat]).await["standing"],
        "A game with hints enters no high score."
    );
}

#[tokio::test]
async fn the_panel_offers_what_applies_and_names_a_layouts_faults_by_line() {
    let server = Server::start("");
    let panel = server.post("/api/setup", json!({"rules": "salvo"})).await.ok();
    let fields = panel["settings"].as_array().unwrap();
    let idle =
        Vec::from_iter(fields.iter().filter(|it| it["applies"] == false).map(|it| &it["key"]));
    assert_eq!(
        (idle, fields[0]["choices"].as_array().unwrap().len()),
        (vec![&json!("scoring")], RuleSet::ALL.len())
    );

    let crowded = server.post("/api/setup", json!({"rules": "german", "size": 8})).await.ok();
    assert!(crowded["fault"]["error"].as_str().unwrap().contains("larger size"));

    let body = json!({"layout": SHARED_LAYOUT.replace("1*8", "1*9").as_bytes()});
    let fault = json!({"line": 5, "cause": "1*9 is outside the 8x8 board.", "quote": ["Destroyer;1*7;", "1*9", ""]});
    assert_eq!(
        server.post("/api/setup", body.clone()).await.ok()["fault"]["faults"],
        json!([fault])
    );
    server.post("/api/games", body).await.refused(400, "line 5");
}

#[tokio::test]
async fn a_form_takes_a_fleet_as_a_list_and_a_salvo_as_a_switch() {
    let server = Server::start("");
    let form = json!({"rules": "classic", "fleet": ["Galleon 4", "Sloop 2"], "salvo": true});
    let seat = server.create(form).await.pass("seat");
    let rules = &server.act(&seat, json!({"place": null})).await.ok()["rules"];
    assert_eq!(rules["salvo"], "per-ship-afloat");
    assert_eq!(
        rules["fleet"],
        json!([{"name": "Galleon", "length": 4}, {"name": "Sloop", "length": 2}])
    );
    server.post("/api/games", json!({"fleet": [3, 0.5]})).await.refused(400, "ship 2 of the list");
}

#[tokio::test]
async fn a_refusal_names_its_cause_and_changes_nothing() {
    let server = Server::start("");
    for (body, words) in [
        (json!({"rules": "chess"}), "`chess` is not shared"),
        (json!({"opponent": "run:ls"}), "expected friend, person, easy"),
        (json!({"rules": "solo", "opponent": "friend"}), "no seat for a friend"),
        (json!({"size": 27}), "at most 26 rows"),
        (json!({"layout": SHARED_LAYOUT.replacen('8', "99", 1)}), "at most 26 rows"),
        (json!({"size": 26, "fleet": "1,".repeat(41)}), "at most 40 ships"),
        (json!({"rules": "german", "size": 8}), "larger size"),
        (json!({"name": "x".repeat(101)}), "`name`: a name has at most 100"),
        (json!({"seed": 1}), "no field `seed`"),
        (json!({"layout": "/etc/hostname"}), "layout was not read"),
        (json!([]), "no JSON object"),
    ] {
        server.post("/api/games", body).await.refused(400, words);
    }
    let seat = server.create(json!({"rules": "solo"})).await.pass("seat");
    let before = server.act(&seat, json!({"fire": [[0, 0]]})).await.ok();
    for (action, status, words) in [
        (json!({"fire": [[0, 0]]}), 409, "A1 has already been shot"),
        (json!({"fire": [[10, 0]]}), 409, "outside the 10x10 board"),
        (json!({"fire": [[-1, 0]]}), 400, "Wrong `fire`"),
        (json!({"place": null}), 409, "already placed"),
        (json!({"resign": false}), 400, "expected true"),
        (json!({"claim": true}), 409, "only from a friend"),
        (json!({"rematch": true}), 409, "finished game"),
        (json!({"look": true}), 409, "nothing more"),
        (json!({"fire": [[1, 1]], "resign": true}), 400, "one field"),
    ] {
        server.act(&seat, action).await.refused(status, words);
    }
    assert_eq!(server.get(&seat, "").await.ok(), before);
}

#[tokio::test]
async fn an_action_that_names_its_player_and_position_counts_once() {
    let server = Server::start("");
    let seat = server.create(json!({"rules": "classic", "again-on-hit": true})).await.pass("seat");
    let mut client = server.client().await;
    for (query, action, words) in [
        ("player=first", json!({"place": null}), "meant for Player 1"),
        ("round=1&player=second&shots=0", json!({"place": null}), "meant for Player 2"),
        ("shots=0", json!({"fire": [[0, 0]]}), "another position"),
    ] {
        let path = format!("/actions?{query}");
        let once = client.post(&seat, &path, action.clone()).await.ok();
        client.post(&seat, &path, action).await.refused(409, words);
        assert_eq!(client.get(&seat, "").await.ok(), once);
    }
    for query in ["player=third", "shots=-1"] {
        let answer =
            client.post(&seat, &format!("/actions?{query}"), json!({"resign": true})).await;
        answer.refused(400, query.split('=').next().unwrap());
    }
}

#[tokio::test]
async fn a_game_that_is_given_up_unplayed_shows_no_fleet_and_has_no_review() {
    let server = Server::start("");
    let seat = server.create(json!({"rules": "classic", "opponent": "easy"})).await.pass("seat");
    let end = server.act(&seat, json!({"resign": true})).await.ok();
    assert!(!end["boards"].to_string().contains("afloat") && end["may"]["review"] == false);
    server.get(&seat, "/review").await.refused(409, "nothing to review");
}
