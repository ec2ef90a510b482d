//! The real binary on loopback, and a client for it. The load benchmark uses them too.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use axum::body::Bytes;
use futures_util::{SinkExt, StreamExt};
use http_body_util::{BodyExt, Full};
use hyper::{HeaderMap, Request, client::conn::http1::SendRequest};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};
use tempfile::TempDir;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

/// Only a broken test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// It is killed when dropped, and stops by itself if it is not.
pub struct Server {
    child: Child,
    pub address: String,
    pub data: TempDir,
    flags: String,
}

pub fn command(data: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-web"));
    command.args(["--no-open", "--listen", "127.0.0.1:0", "--stop-after", "600"]);
    command.args(flags.split_whitespace()).env("BATTLESHIP_DATA_DIR", data);
    command
}

fn spawn(mut command: Command) -> (Child, String) {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut url = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
    let address = url.strip_prefix("http://").and_then(|it| it.strip_suffix("/\n"));
    (child, address.expect("the first line is the URL").into())
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_in(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), flags)
    }

    pub fn start_in(data: TempDir, flags: &str) -> Self {
        let (child, address) = spawn(command(data.path(), flags));
        Self { child, address, data, flags: flags.into() }
    }

    /// With no warning, as `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.restart_as(|command| command);
    }

    pub fn restart_as(&mut self, change: impl FnOnce(Command) -> Command) {
        self.kill();
        (self.child, self.address) = spawn(change(command(self.data.path(), &self.flags)));
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn database(&self) -> PathBuf {
        self.data.path().join("web.sqlite")
    }

    pub async fn client(&self) -> Client {
        Client::connect(&self.address).await
    }

    pub async fn get(&self, pass: &Pass, rest: &str) -> Response {
        self.client().await.get(pass, rest).await
    }

    pub async fn act(&self, pass: &Pass, action: Value) -> Response {
        self.client().await.post(pass, "/actions", action).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Response {
        self.client().await.send("POST", path, &[], body.to_string()).await
    }

    pub async fn create(&self, body: Value) -> Game {
        self.client().await.create(body).await
    }

    /// The host's and the guest's passes, with both fleets placed at random.
    pub async fn friends(&self, rules: &str) -> (Game, [Pass; 2]) {
        let game = self.create(json!({"rules": rules, "name": "Ada", "opponent": "friend"})).await;
        let seats = [game.pass("seat"), self.client().await.join(&game).await];
        for seat in &seats {
            if self.get(seat, "").await.ok()["may"]["place"] == true {
                self.act(seat, json!({"place": null})).await.ok();
            }
        }
        (game, seats)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The answer to creating one.
pub struct Game(pub Value);

impl Game {
    pub fn pass(&self, kind: &str) -> Pass {
        let text = |key: &str| self.0[key].as_str().unwrap().to_owned();
        Pass { game: text("game"), token: text(kind) }
    }
}

#[derive(Clone)]
pub struct Pass {
    pub game: String,
    pub token: String,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("no JSON: {self:?}"))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{:?}", self.body);
        self.json()
    }

    #[track_caller]
    pub fn refused(&self, status: u16, words: &str) {
        let said = self.json()["error"].as_str().is_some_and(|error| error.contains(words));
        assert!(self.status == status && said, "{} {:?}", self.status, self.body);
    }
}

/// One kept-alive connection.
pub struct Client {
    sender: SendRequest<Full<Bytes>>,
    address: String,
}

async fn stream(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

impl Client {
    pub async fn connect(address: &str) -> Self {
        let io = TokioIo::new(stream(address).await);
        let (sender, connection) = hyper::client::conn::http1::handshake(io).await.unwrap();
        tokio::spawn(connection);
        Self { sender, address: address.into() }
    }

    pub async fn send(
        &mut self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl Into<Bytes>,
    ) -> Response {
        let builder = Request::builder().method(method).uri(path).header("host", &self.address);
        let mut request = builder.body(Full::new(body.into())).unwrap();
        for (name, value) in headers {
            let name: hyper::header::HeaderName = name.parse().unwrap();
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        self.sender.ready().await.unwrap();
        let response = timeout(PATIENCE, self.sender.send_request(request)).await.unwrap();
        let (head, body) = response.unwrap().into_parts();
        let body = body.collect().await.unwrap().to_bytes();
        Response { status: head.status.as_u16(), headers: head.headers, body }
    }

    pub async fn ask(&mut self, method: &str, pass: &Pass, rest: &str, body: Vec<u8>) -> Response {
        let (path, token) =
            (format!("/api/games/{}{rest}", pass.game), format!("Bearer {}", pass.token));
        self.send(method, &path, &[("authorization", &token)], body).await
    }

    pub async fn get(&mut self, pass: &Pass, rest: &str) -> Response {
        self.ask("GET", pass, rest, Vec::new()).await
    }

    pub async fn post(&mut self, pass: &Pass, rest: &str, body: Value) -> Response {
        self.ask("POST", pass, rest, body.to_string().into()).await
    }

    pub async fn create(&mut self, body: Value) -> Game {
        Game(self.send("POST", "/api/games", &[], body.to_string()).await.ok())
    }

    pub async fn join(&mut self, game: &Game) -> Pass {
        let invitation = game.pass("invite");
        let joined = self.post(&invitation, "/join", json!({"name": "Bo"})).await.ok();
        Pass { token: joined["seat"].as_str().unwrap().into(), ..invitation }
    }
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub async fn open(address: &str, pass: &Pass) -> Self {
        let url = format!("ws://{address}/api/games/{}/events", pass.game);
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        let opened = client_async_with_config(url, stream(address).await, Some(config)).await;
        let mut socket = opened.unwrap().0;
        socket.send(Message::text(json!({"token": pass.token}).to_string())).await.unwrap();
        Self(socket)
    }

    /// The next push that is no heartbeat, or `None` once the socket is closed.
    pub async fn text(&mut self) -> Option<Utf8Bytes> {
        loop {
            match self.0.next().await?.ok()? {
                Message::Text(text) if !text.starts_with(r#"{"silent"#) => return Some(text),
                _ => {}
            }
        }
    }

    pub async fn until(&mut self, is_awaited: impl Fn(&Value) -> bool) -> Value {
        loop {
            let text = timeout(PATIENCE, self.text()).await.unwrap().expect("the socket is closed");
            match serde_json::from_str(&text).unwrap() {
                push if is_awaited(&push) => return push,
                _ => {}
            }
        }
    }
}

/// A move at the first free tiles, for the seat that `picture` was made for.
pub fn next_move(picture: &Value) -> Value {
    let boards = picture["boards"].as_array().unwrap();
    let target = boards.iter().find(|board| board["owner"] != picture["you"]).unwrap();
    let mut free = Vec::new();
    for (row, faces) in target["tiles"].as_array().unwrap().iter().enumerate() {
        let faces = faces.as_array().unwrap().iter().enumerate();
        free.extend(
            faces.filter(|(_, it)| *it == "unshot" || *it == "water").map(|(at, _)| [row, at]),
        );
    }
    json!({"fire": free[..picture["tiles_due"].as_u64().unwrap() as usize]})
}

/// Lets `seats` place and fire until the game ends, and returns its last picture.
pub async fn play_out(server: &Server, seats: &[Pass]) -> Value {
    let mut client = server.client().await;
    for seat in seats.iter().cycle().take(5000) {
        let picture = client.get(seat, "").await.ok();
        let action = match &picture["may"] {
            _ if picture["phase"] == "over" => return picture,
            may if may["place"] == true => json!({"place": null}),
            may if may["fire"] == true => next_move(&picture),
            _ => continue,
        };
        client.post(seat, "/actions", action).await.ok();
    }
    panic!("the game does not end");
}

pub fn sql(server: &Server, statements: &str) {
    rusqlite::Connection::open(server.database()).unwrap().execute_batch(statements).unwrap();
}
