//! What no answer or push may hold.

use crate::support::*;
use serde_json::{Value, json};

/// The two differ in every ship, and leave the first two rows empty.
const FLEETS: [&str; 2] = [
    "10\nCarrier C1 H\nBattleship D1 H\nCruiser E1 H\nSubmarine F1 H\nDestroyer G1 H",
    "10\nCarrier F10 V\nBattleship G9 V\nCruiser H8 V\nSubmarine H7 V\nDestroyer I6 V",
];

/// All that the host and a spectator are told in a game against `fleet`, but for the clock.
async fn overheard(server: &Server, fleet: &str) -> Vec<Value> {
    let game =
        server.create(json!({"rules": "classic", "opponent": "friend", "layout": FLEETS[0]})).await;
    let (host, guest) = (game.pass("seat"), server.client().await.join(&game).await);
    let mut heard = Vec::new();
    let moves = [
        (&guest, json!({"load": fleet})),
        (&guest, json!({"ready": true})),
        (&host, json!({"fire": [[0, 0]]})),
        (&guest, json!({"fire": [[0, 5]]})),
    ];
    for (seat, action) in moves {
        server.act(seat, action).await.ok();
        for pass in [&host, &game.pass("watch"), &game.pass("invite")] {
            for rest in [
                "",
                "/about",
                "/places?ship=0&shape=xxxxx",
                "/replay?ships=true",
                "/review",
                "/save",
            ] {
                heard.push(server.get(pass, rest).await.json());
            }
            heard.push(Socket::open(&server.address, pass).await.until(|_| true).await);
        }
    }
    for fields in heard.iter_mut().filter_map(Value::as_object_mut) {
        fields.retain(|key, _| key != "claim_in" && key != "here");
    }
    heard
}

/// A seed, an id or a token would differ between the two games, and so would a ship.
#[tokio::test]
async fn nothing_that_is_told_depends_on_a_secret() {
    let server = Server::start("");
    let heard = overheard(&server, FLEETS[0]).await;
    assert_eq!(heard, overheard(&server, FLEETS[1]).await);
    assert!(heard.iter().any(|it| it["shots"][1]["outcome"] == "miss"));
}

#[tokio::test]
async fn one_screen_shows_a_fleet_only_while_its_owner_is_due_and_looking() {
    let server = Server::start("");
    let seat = server.create(json!({"rules": "classic"})).await.pass("seat");
    for (query, action, viewer) in [
        ("", json!({"fill": true}), json!(null)),
        ("", json!({"look": true}), json!("first")),
        ("?look=true", json!({"fill": true}), json!("first")),
        ("?look=true", json!({"ready": true}), json!(null)),
        ("", json!({"place": null}), json!(null)),
        ("?player=first", json!({"look": true}), json!("first")),
        ("?look=true", json!({"fire": [[0, 0]]}), json!(null)),
        ("", json!({"fire": [[0, 0]]}), json!(null)),
    ] {
        let picture =
            server.client().await.post(&seat, &format!("/actions{query}"), action).await.ok();
        assert_eq!(picture["viewer"], viewer);
        assert_eq!(picture["boards"].to_string().contains("afloat"), !viewer.is_null());
        // What a reload or another tab gets.
        let pushed = Socket::open(&server.address, &seat).await.until(|_| true).await;
        for fresh in [server.get(&seat, "").await.ok(), pushed] {
            assert!(!fresh["boards"].to_string().contains("afloat"));
        }
    }
    let late =
        server.client().await.post(&seat, "/actions?player=second", json!({"look": true})).await;
    late.refused(409, "meant for Player 2");
}

#[tokio::test]
async fn a_token_opens_only_what_it_is_for() {
    let server = Server::start("");
    let ((game, [host, _]), (_, [stranger, _])) =
        (server.friends("classic").await, server.friends("classic").await);
    let resign = json!({"resign": true});
    server.act(&game.pass("watch"), resign.clone()).await.refused(403, "only watch");
    server.act(&game.pass("invite"), resign.clone()).await.refused(403, "only for joining");
    let foreign = Pass { game: host.game.clone(), ..stranger };
    server.act(&foreign, resign).await.refused(403, "does not open");
    assert_eq!(Socket::open(&server.address, &foreign).await.until(|_| true).await["status"], 403);
    let path = format!("/api/games/{}", host.game);
    server.client().await.send("GET", &path, &[], "").await.refused(401, "token is needed");
    server.get(&Pass { game: "0".repeat(16), ..host }, "").await.refused(404, "no such game");
}

#[tokio::test]
async fn tokens_have_128_bits_and_are_not_stored() {
    let server = Server::start("");
    let (game, [host, guest]) = server.friends("classic").await;
    let files = std::fs::read_dir(server.data.path()).unwrap();
    let stored =
        Vec::from_iter(files.flat_map(|it| std::fs::read(it.unwrap().path()).unwrap_or_default()));
    let is_stored = |bytes: &[u8]| stored.windows(bytes.len()).any(|it| it == bytes);
    assert!(is_stored(host.game.as_bytes()));
    for Pass { token, .. } in [host, guest, game.pass("watch"), game.pass("invite")] {
        let bytes = hex::decode(&token).unwrap();
        assert!(bytes.len() == 16 && !is_stored(&bytes) && !is_stored(token.as_bytes()));
    }
}
