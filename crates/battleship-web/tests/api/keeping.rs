//! Which games are kept, and for how long.

use crate::support::*;
use serde_json::json;

fn age(server: &Server, seat: &Pass, days: u32) {
    let change = format!("touched = touched - {days} * 86400");
    sql(server, &format!("UPDATE games SET {change} WHERE id = '{}'", seat.game));
}

fn archived(seat: &Pass, round: u32) -> Pass {
    Pass { game: format!("{}-{round}", seat.game), ..seat.clone() }
}

/// Which of them a restarted server still has.
async fn kept(server: &mut Server, seats: &[Pass]) -> Vec<bool> {
    server.restart();
    let mut kept = Vec::new();
    for seat in seats {
        kept.push(server.get(seat, "").await.status == 200);
    }
    kept
}

#[tokio::test]
async fn old_games_go_only_to_make_room_and_the_finished_ones_first() {
    let mut server = Server::start("--max-games 5");
    let mut seats = Vec::new();
    for (days, is_finished) in [(400, false), (40, true), (50, true), (29, true)] {
        let seat = server.create(json!({})).await.pass("seat");
        if is_finished {
            server.act(&seat, json!({"resign": true})).await.ok();
        }
        age(&server, &seat, days);
        seats.push(seat);
    }
    server.restart();
    for left in [
        [true, true, true, true],
        [true, true, false, true],
        [true, false, false, true],
        [false, false, false, true],
    ] {
        server.create(json!({})).await;
        assert_eq!(kept(&mut server, &seats).await, left);
    }
    server.post("/api/games", json!({})).await.refused(429, "all the games that it can");
}

#[tokio::test]
async fn a_full_store_deletes_nothing_before_the_days_that_were_asked_for() {
    let server = Server::start("--max-games 1 --keep-days 90");
    age(&server, &server.create(json!({})).await.pass("seat"), 60);
    server.post("/api/games", json!({})).await.refused(429, "all the games that it can");
}

#[tokio::test]
async fn abandoned_games_expire_and_a_damaged_one_harms_no_other() {
    let mut server = Server::start("--keep-days 2");
    let mut seats = Vec::new();
    for change in ["touched = touched - 3 * 86400", "touched = touched - 86400", "party = '{'"] {
        let seat = server.create(json!({})).await.pass("seat");
        sql(&server, &format!("UPDATE games SET {change} WHERE id = '{}'", seat.game));
        seats.push(seat);
    }
    server.restart();
    // This is stored after the expiry that a server starts with.
    server.create(json!({})).await;
    server.get(&seats[0], "").await.refused(404, "may have expired");
    server.get(&seats[1], "").await.ok();
    server.get(&seats[2], "").await.refused(503, "could not read");
}

#[tokio::test]
async fn a_game_outlasts_its_rematch_for_both_players_and_for_spectators() {
    let mut server = Server::start("--max-games 1");
    let (game, [host, guest]) = server.friends("classic").await;
    server.act(&host, json!({"fire": [[2, 3]]})).await.ok();
    let finished = server.act(&guest, json!({"resign": true})).await.ok();
    let save = server.get(&host, "/save").await.ok();
    server.get(&archived(&host, 1), "").await.refused(404, "no such game");
    for seat in [&host, &guest] {
        server.act(seat, json!({"rematch": true})).await.ok();
    }
    server.restart();

    let picture = server.get(&archived(&guest, 1), "").await.ok();
    for key in ["you", "boards", "shots", "winner", "series", "round"] {
        assert_eq!(picture[key], finished[key], "{key}");
    }
    assert_eq!((&picture["archived"], &picture["may"]["rematch"]), (&json!(true), &json!(false)));
    for pass in [&host, &guest, &game.pass("watch")] {
        assert_eq!(server.get(&archived(pass, 1), "/save").await.ok(), save);
    }
    let stranger = Pass { token: "0".repeat(32), ..archived(&host, 1) };
    server.get(&stranger, "/save").await.refused(403, "does not open");
    server.act(&archived(&host, 1), json!({"rematch": true})).await.refused(409, "earlier game");
    server.get(&archived(&host, 2), "").await.refused(404, "no such game");
    assert_eq!(server.get(&host, "").await.ok()["round"], 2);
}

#[tokio::test]
async fn twenty_games_before_a_rematch_are_kept_and_go_with_it() {
    let mut server = Server::start("--max-games 1");
    let seat = server.create(json!({})).await.pass("seat");
    for _ in 0..21 {
        server.act(&seat, json!({"resign": true})).await.ok();
        server.act(&seat, json!({"rematch": true})).await.ok();
    }
    let rounds = [1, 2, 21].map(|round| archived(&seat, round));
    assert_eq!(kept(&mut server, &rounds).await, [false, true, true]);
    age(&server, &seat, 31);
    server.create(json!({})).await;
    assert_eq!(kept(&mut server, &rounds).await, [false; 3]);
}
