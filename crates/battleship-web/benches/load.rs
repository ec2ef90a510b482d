//! Many games at once on loopback: `cargo bench -p battleship-web`.
//!
//! Each seat has a socket and a connection for its moves, as a browser has. Moves are due at fixed
//! times. A move's delay runs from then until it is answered and the opponent has it, so a server
//! that falls behind cannot hide that.

#[path = "../tests/api/support.rs"]
mod support;

use futures_util::future::join_all;
use serde_json::json;
use std::time::Duration;
use support::{Client, Pass, Server, Socket};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};

const MOVES_A_SECOND: u32 = 1000;
const SECONDS: u32 = 20;
/// Games are first played to depths up to this, so that their pictures have the usual sizes.
const DEEPEST_START: usize = 90;
/// Firing row by row, the game lasts 199 shots.
const FLEET: &str =
    "10\nCarrier B2 H\nBattleship D4 V\nCruiser E7 H\nSubmarine H1 V\nDestroyer J9 H";

struct Seat {
    pass: Pass,
    client: Client,
    /// The shots in its latest push.
    seen: watch::Receiver<usize>,
}

struct Game {
    seats: [Seat; 2],
    shots: usize,
}

impl Seat {
    async fn take(address: &str, pass: Pass, mut client: Client) -> Self {
        client.post(&pass, "/actions", json!({"place": FLEET})).await.ok();
        let ((tell, seen), mut socket) = (watch::channel(0), Socket::open(address, &pass).await);
        tokio::spawn(async move {
            while let Some(text) = socket.text().await {
                tell.send_replace(text.matches(r#""outcome""#).count());
            }
        });
        Self { pass, client, seen }
    }
}

impl Game {
    async fn start(address: &str) -> Self {
        let [mut host, mut guest] =
            [Client::connect(address).await, Client::connect(address).await];
        let game = host.create(json!({"rules": "classic", "opponent": "friend"})).await;
        let joined = guest.join(&game).await;
        let seats = [
            Seat::take(address, game.pass("seat"), host).await,
            Seat::take(address, joined, guest).await,
        ];
        Self { seats, shots: 0 }
    }

    async fn fire(&mut self) {
        let (seat, tile) = (&mut self.seats[self.shots % 2], self.shots / 2);
        let answer = seat
            .client
            .post(&seat.pass, "/actions", json!({"fire": [[tile / 10, tile % 10]]}))
            .await;
        assert_eq!(answer.status, 200, "{:?}", answer.body);
        self.shots += 1;
        let shots = self.shots;
        let pushed = self.seats[shots % 2].seen.wait_for(|&seen| seen >= shots);
        timeout(support::PATIENCE, pushed).await.expect("a push is late").expect("a socket closed");
    }
}

async fn measure(count: u32) {
    // Here one address stands for thousands, and each game waits while the others are set up.
    let server = Server::start("--max-connections 20000 --max-rate 1000000 --idle-time 180");
    let mut games = Vec::new();
    while games.len() < count as usize {
        let batch = (games.len()..games.len() + 100).map(async |number| {
            let mut game = Game::start(&server.address).await;
            while game.shots < number % DEEPEST_START {
                game.fire().await;
            }
            game
        });
        games.extend(join_all(batch).await);
    }
    let (start, gap) =
        (Instant::now() + Duration::from_secs(1), Duration::from_secs(1) / MOVES_A_SECOND);
    let runs = games.into_iter().zip(0..).map(|(mut game, number): (Game, u32)| {
        tokio::spawn(async move {
            let mut delays = Vec::new();
            for slot in (number..MOVES_A_SECOND * SECONDS).step_by(count as usize) {
                let due = start + gap * slot;
                sleep_until(due).await;
                game.fire().await;
                delays.push(due.elapsed());
            }
            // The game stays connected until all are done.
            (delays, game)
        })
    });
    let runs =
        Vec::from_iter(join_all(runs).await.into_iter().map(|run| run.expect("a game failed")));
    let (took, mut delays) = (start.elapsed(), Vec::from_iter(runs.iter().flat_map(|run| &run.0)));
    delays.sort();
    let [median, high, worst] =
        [500, 990, 1000].map(|mille| delays[(delays.len() - 1) * mille / 1000]);
    let rate = delays.len() as f64 / took.as_secs_f64();
    println!(
        "{count} games: {rate:.0} moves a second; median {median:.1?}, 99th percentile {high:.1?}, \
         slowest {worst:.1?}; peak memory {}",
        peak_memory(&server).unwrap_or("not known on this system".into()),
    );
}

fn peak_memory(server: &Server) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process_id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(format!("{} MB", line.split_whitespace().nth(1)?.parse::<u64>().ok()? * 1024 / 1_000_000))
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let raised = setrlimit(Nofile, Rlimit { current: Some(10_000), ..getrlimit(Nofile) });
        raised.expect("the benchmark needs 10,000 open files");
    }
    for games in [200, 2000] {
        measure(games).await;
    }
}
