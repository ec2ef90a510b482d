//! The page, and keeping other sites out.

use crate::support::*;

async fn status(server: &Server, headers: &[(&str, &str)]) -> u16 {
    server.client().await.send("POST", "/api/games", headers, "{}").await.status
}

#[tokio::test]
async fn only_our_own_page_under_our_own_name_is_served() {
    let server = Server::start("--url https://ships.example");
    let own = format!("http://{}", server.address);
    for (headers, expected) in [
        (&[("origin", own.as_str())][..], 200),
        (&[("host", "localhost:1"), ("origin", "http://localhost:1")], 200),
        (&[("host", "[::1]:1")], 200),
        (&[("host", "ships.example"), ("origin", "https://ships.example")], 200),
        (&[("origin", "https://ships.example")], 200),
        (&[("origin", "http://other.example")], 403),
        (&[("origin", "http://127.0.0.1:1")], 403),
        (&[("origin", "https://ships.example.other.example")], 403),
        (&[("origin", "null")], 403),
        (&[("host", "other.example"), ("origin", "http://other.example")], 403),
        (&[("host", "127.0.0.1.other.example")], 403),
        (&[("host", "other.example@localhost")], 403),
    ] {
        assert_eq!(status(&server, headers).await, expected, "{headers:?}");
    }
    let upgrade = [
        ("connection", "upgrade"),
        ("upgrade", "websocket"),
        ("sec-websocket-version", "13"),
        ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="),
    ];
    for (origin, expected) in [(own.as_str(), 101), ("http://other.example", 403)] {
        let headers = [&upgrade[..], &[("origin", origin)]].concat();
        let path = "/api/games/0000000000000000/events";
        assert_eq!(server.client().await.send("GET", path, &headers, "").await.status, expected);
    }
}

#[tokio::test]
async fn the_whole_page_is_served_under_a_strict_policy_in_under_75_kb() {
    let server = Server::start("");
    let (mut client, mut bytes) = (server.client().await, 0);
    let host: [(&str, &[u8]); 2] = [
        ("feed.js", include_bytes!("../../host/feed.js")),
        ("transport.js", include_bytes!("../../host/transport.js")),
    ];
    for (name, contents) in battleship_page::files().chain(host) {
        let path = format!("/{}", name.trim_start_matches("index.html"));
        let answer = client.send("GET", &path, &[], "").await;
        assert_eq!(answer.body, contents, "{path}");
        let policy = answer.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        bytes += client.send("GET", &path, &[("accept-encoding", "gzip")], "").await.body.len();
    }
    assert!((1..75_000).contains(&bytes), "{bytes}");
    for path in ["/../Cargo.toml", "/web.sqlite", "/page/main.js", "/%2e%2e/web.sqlite"] {
        client.send("GET", path, &[], "").await.refused(404, "no such page");
    }
    client.send("DELETE", "/api/games", &[], "").await.refused(405, "method");
}

#[tokio::test]
async fn the_page_is_compressed_and_sent_again_only_if_it_has_changed() {
    let server = Server::start("");
    let mut client = server.client().await;
    let plain = client.send("GET", "/game.js", &[], "").await;
    let packed = client.send("GET", "/game.js", &[("accept-encoding", "gzip, br")], "").await;
    assert!(
        packed.headers["content-encoding"] == "gzip" && 2 * packed.body.len() < plain.body.len()
    );
    assert_eq!(packed.headers["cache-control"], "no-cache");
    let kept = [("if-none-match", packed.headers["etag"].to_str().unwrap())];
    assert_eq!(client.send("GET", "/game.js", &kept, "").await.status, 304);
    assert_eq!(client.send("GET", "/main.js", &kept, "").await.status, 200);
    assert_eq!(
        client.send("GET", "/api/scores", &[], "").await.headers["cache-control"],
        "no-store"
    );
}

#[tokio::test]
async fn malformed_chunks_are_a_bad_request() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let server = Server::start("");
    let mut stream = tokio::net::TcpStream::connect(&server.address).await.unwrap();
    let request =
        "POST /api/games HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\nzz\r\n";
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 400") && answer.contains("malformed"), "{answer}");
}
