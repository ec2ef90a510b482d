//! Each limit has a clear refusal, and leaves the server serving.

use crate::support::*;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

/// All that the server says to `bytes` before it hangs up.
async fn raw(server: &Server, bytes: &str) -> String {
    let (mut stream, mut said) =
        (TcpStream::connect(&server.address).await.unwrap(), String::new());
    stream.write_all(bytes.as_bytes()).await.unwrap();
    timeout(PATIENCE, stream.read_to_string(&mut said)).await.unwrap().unwrap();
    said
}

#[tokio::test]
async fn bodies_are_bounded_in_size_and_time_and_silence_ends_a_connection() {
    let server = Server::start("--idle-time 1");
    let head = "POST /api/games HTTP/1.1\r\nHost: localhost\r\n";
    let said = raw(&server, &format!("{head}Content-Length: 262145\r\n\r\n")).await;
    assert!(said.starts_with("HTTP/1.1 413") && said.contains("at most 256 KiB"), "{said}");
    let chunked =
        format!("{head}Transfer-Encoding: chunked\r\n\r\n40001\r\n{}", " ".repeat(0x40001));
    assert!(raw(&server, &chunked).await.starts_with("HTTP/1.1 413"));
    assert!(
        raw(&server, &format!("{head}Content-Length: 2\r\n\r\n{{"))
            .await
            .starts_with("HTTP/1.1 408")
    );
    assert_eq!(tokio::join!(raw(&server, head), raw(&server, "")), (String::new(), String::new()));
}

#[tokio::test]
async fn a_page_that_answers_no_ping_counts_as_away() {
    let server = Server::start("--idle-time 2");
    let (_, [host, guest]) = server.friends("shared").await;
    let mut awake = Socket::open(&server.address, &host).await;
    awake.until(|_| true).await;
    let _asleep = Socket::open(&server.address, &guest).await;
    awake.until(|push| push["here"] == json!([true, true])).await;
    awake.until(|push| push["here"] == json!([true, false])).await;
}

#[tokio::test]
async fn games_are_bounded() {
    let server = Server::start("--max-games 2");
    let games = [server.create(json!({})).await, server.create(json!({})).await];
    server.post("/api/games", json!({})).await.refused(429, "all the games that it can");
    server.act(&games[0].pass("seat"), json!({"fire": [[0, 0]]})).await.ok();
}

#[tokio::test]
async fn one_address_cannot_ask_or_start_games_without_end() {
    for (flags, path, allowed, words) in [
        ("--max-rate 1", "/api/setup", 5, "Too many requests"),
        ("--max-games 1000", "/api/games", 100, "Too many games"),
    ] {
        let server = Server::start(flags);
        let mut client = server.client().await;
        for count in 0.. {
            let answer = client.send("POST", path, &[], "{}").await;
            if answer.status != 200 {
                answer.refused(429, words);
                assert!(count >= allowed && answer.headers.contains_key("retry-after"));
                break;
            }
            assert!(count < 1000, "{flags}");
        }
    }
}

#[tokio::test]
async fn connections_are_bounded_and_sockets_count() {
    let server = Server::start("--max-connections 4");
    let mut client = server.client().await;
    let seat = client.create(json!({})).await.pass("seat");
    let mut socket = Socket::open(&server.address, &seat).await;
    socket.until(|_| true).await;
    let said = raw(&server, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await;
    assert!(said.starts_with("HTTP/1.1 429") && said.contains("Too many connections"), "{said}");
    client.get(&seat, "").await.ok();
    drop(socket);
    let is_served =
        async || raw(&server, "GET / HTTP/1.0\r\nHost: localhost\r\n\r\n").await.contains("200 OK");
    timeout(PATIENCE, async { while !is_served().await {} }).await.unwrap();
}

#[tokio::test]
async fn spectators_cannot_crowd_the_players_out() {
    let server = Server::start("");
    let game = server.create(json!({})).await;
    let mut sockets = Vec::new();
    for (kind, most, words) in [("watch", 200, "200 spectators"), ("seat", 16, "16 tabs")] {
        for count in 0..=most {
            let mut socket = Socket::open(&server.address, &game.pass(kind)).await;
            let first = socket.until(|_| true).await;
            assert_eq!(first["error"].as_str().is_some_and(|it| it.contains(words)), count == most);
            sockets.push(socket);
        }
    }
}
