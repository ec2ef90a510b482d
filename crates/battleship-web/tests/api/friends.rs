//! Games between two machines.

use crate::support::*;
use serde_json::json;

#[tokio::test]
async fn an_invitation_seats_one_of_those_who_race_for_it() {
    let server = Server::start("");
    let game = server.create(json!({"rules": "shared", "name": "Ada", "opponent": "friend"})).await;
    let (host, invitation) = (game.pass("seat"), game.pass("invite"));
    server.act(&host, json!({"fire": [[0, 0]]})).await.refused(409, "has not joined");
    let about = server.get(&invitation, "/about").await.ok();
    assert_eq!((&about["host"], &about["closed"]), (&json!("Ada"), &json!(null)));

    let join = async |pass| server.client().await.post(pass, "/join", json!({"name": "Bo"})).await;
    join(&host).await.refused(403, "takes the invitation");
    let mut answers =
        <[_; 3]>::from(tokio::join!(join(&invitation), join(&invitation), join(&invitation)));
    answers.sort_by_key(|answer| answer.status);
    answers[0].ok();
    answers[1..].iter().for_each(|late| late.refused(409, "already taken"));
    assert_eq!(server.get(&host, "").await.ok()["names"], json!(["Ada", "Bo"]));
}

#[tokio::test]
async fn a_game_that_is_called_off_seats_nobody() {
    let server = Server::start("");
    let game = server.create(json!({"rules": "classic", "opponent": "friend"})).await;
    assert_eq!(
        server.act(&game.pass("seat"), json!({"resign": true})).await.ok()["may"]["rematch"],
        false
    );
    server
        .client()
        .await
        .post(&game.pass("invite"), "/join", json!({}))
        .await
        .refused(409, "called off");
}

#[tokio::test]
async fn moves_and_presence_are_pushed_to_every_tab() {
    let server = Server::start("");
    let (game, [host, guest]) = server.friends("classic").await;
    let mut tabs = Vec::new();
    for pass in [&host, &game.pass("watch"), &guest, &guest] {
        tabs.push(Socket::open(&server.address, pass).await);
    }
    tabs[0].until(|push| push["here"] == json!([true, true])).await;
    server.act(&guest, json!({"fire": [[0, 0]]})).await.refused(409, "not Bo's turn");
    server.act(&host, json!({"hint": true})).await.refused(409, "no hints");
    server.act(&host, json!({"fire": [[2, 3]]})).await.ok();
    for tab in &mut tabs {
        assert_eq!(
            tab.until(|push| push["turn"] == "second").await["shots"][0]["tile"],
            json!([2, 3])
        );
    }
    tabs.truncate(2);
    assert!(
        tabs[0].until(|push| push["here"] == json!([true, false])).await["claim_in"]
            .as_f64()
            .unwrap()
            > 60.0
    );
    server.act(&host, json!({"claim": true})).await.refused(409, "can be claimed in");
}

#[tokio::test]
async fn a_game_is_claimed_only_from_somebody_who_is_away_on_their_turn() {
    let server = Server::start("--claim-after 1");
    let (_, [host, guest]) = server.friends("classic").await;
    let (claim, wait) =
        (json!({"claim": true}), || tokio::time::sleep(std::time::Duration::from_millis(1100)));
    wait().await;
    server.act(&host, claim.clone()).await.refused(409, "away on their turn");

    let mut tabs =
        [Socket::open(&server.address, &host).await, Socket::open(&server.address, &guest).await];
    tabs[1].until(|_| true).await;
    server.act(&host, json!({"fire": [[0, 0]]})).await.ok();
    wait().await;
    server.act(&host, claim.clone()).await.refused(409, "away on their turn");

    let [mut own, gone] = tabs;
    drop(gone);
    own.until(|push| push["claim_in"].is_number()).await;
    wait().await;
    let end = server.act(&host, claim).await.ok();
    assert_eq!(
        (&end["winner"], &end["words"]["result"]),
        (&json!("first"), &json!("Bo ran out of time. Ada wins!"))
    );
}

#[tokio::test]
async fn a_rematch_takes_both_swaps_the_seats_and_drops_late_moves() {
    let server = Server::start("");
    let (_, seats @ [host, guest]) = &server.friends("shared").await;
    play_out(&server, seats).await;
    for _ in 0..2 {
        assert_eq!(server.act(host, json!({"rematch": true})).await.ok()["rematch"], "first");
    }
    assert!(server.act(guest, json!({"rematch": false})).await.ok()["rematch"].is_null());
    server.act(guest, json!({"rematch": true})).await.ok();
    let next = server.act(host, json!({"rematch": true})).await.ok();
    assert_eq!(
        (&next["you"], &next["names"], &next["round"]),
        (&json!("second"), &json!(["Bo", "Ada"]), &json!(2))
    );
    let late = server.client().await.post(host, "/actions?round=1", json!({"resign": true})).await;
    late.refused(409, "earlier game");
    assert_eq!(
        server.act(guest, json!({"fire": [[0, 0]]})).await.ok()["shots"][0]["player"],
        "first"
    );
}

#[tokio::test]
async fn a_join_can_be_repeated_with_its_key() {
    let mut server = Server::start("");
    let game = server.create(json!({"opponent": "friend", "player": "second"})).await;
    let (invitation, key) = (game.pass("invite"), "0123456789abcdef");
    let join =
        async |server: &Server, body| server.client().await.post(&invitation, "/join", body).await;
    join(&server, json!({"key": "short"})).await.refused(400, "16 to 64");
    join(&server, json!({"name": "Bo", "key": key})).await.ok();
    server.restart();
    let again = join(&server, json!({"name": "Cy", "key": key})).await.ok();
    let guest = Pass { token: again["seat"].as_str().unwrap().into(), ..invitation.clone() };
    let fired = server.act(&guest, json!({"fire": [[0, 0]]})).await.ok();
    assert_eq!((&fired["you"], &fired["names"][0]), (&json!("first"), &json!("Bo")));
    for other in [json!({}), json!({"key": "fedcba9876543210"})] {
        join(&server, other).await.refused(409, "already taken");
    }
}

#[tokio::test]
async fn a_glance_leaves_the_claim_clock_running_and_a_request_that_restarts_it_is_told() {
    let server = Server::start("--claim-after 1");
    let (_, [host, guest]) = server.friends("shared").await;
    let mut waiting = Socket::open(&server.address, &guest).await;
    waiting.until(|push| push["claim_in"].is_number()).await;
    tokio::time::sleep(std::time::Duration::from_millis(1100)).await;
    for _ in 0..2 {
        assert_eq!(server.get(&host, "/glance").await.ok()["claimed_in"], 0.0);
    }
    server.get(&host, "").await.ok();
    waiting.until(|push| push["claim_in"].as_f64().is_some_and(|left| left > 0.0)).await;
}

#[tokio::test]
async fn a_seat_gets_its_links_again_and_a_spectator_gets_none() {
    let server = Server::start("");
    let game = server.create(json!({"opponent": "friend"})).await;
    let links =
        async |kind| server.client().await.post(&game.pass(kind), "/links", json!({})).await;
    assert_eq!(
        links("seat").await.ok(),
        json!({"watch": game.0["watch"], "invite": game.0["invite"]})
    );
    links("watch").await.refused(403, "only watch");
}
