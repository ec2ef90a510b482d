//! Many games at once on loopback: `cargo bench -p battleship-web`.
//!
//! Each seat has a socket, and the moves share a few connections, as behind a proxy. Moves are due at fixed
//! times. A move's delay runs from then until it is answered and the opponent has it, so a server
//! that falls behind cannot hide that.

#[path = "../tests/api/support.rs"]
mod support;

use futures_util::future::join_all;
use serde_json::json;
use std::{sync::Arc, time::Duration};
use support::{Client, Pass, Server, Socket};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep_until, timeout},
};

const MOVES_A_SECOND: u32 = 2000;
const SECONDS: u32 = 10;
const CONNECTIONS: usize = 250;
/// Games are first played to depths up to this, so that their pictures have the usual sizes.
const DEEPEST_START: usize = 60;
/// Firing row by row, the game lasts 199 shots.
const FLEET: &str =
    "10\nCarrier B2 H\nBattleship D4 V\nCruiser E7 H\nSubmarine H1 V\nDestroyer J9 H";

struct Seat {
    pass: Pass,
    /// The shots in its latest push.
    seen: watch::Receiver<usize>,
}

struct Game {
    seats: [Seat; 2],
    client: Arc<Mutex<Client>>,
    shots: usize,
}

impl Seat {
    async fn take(address: &str, pass: Pass, client: &mut Client) -> Self {
        client.post(&pass, "/actions", json!({"place": FLEET})).await.ok();
        let ((tell, seen), mut socket) = (watch::channel(0), Socket::open(address, &pass).await);
        tokio::spawn(async move {
            while let Some(text) = socket.text().await {
                tell.send_replace(text.matches(r#""outcome""#).count());
            }
        });
        Self { pass, seen }
    }
}

impl Game {
    async fn start(address: &str, shared: &Arc<Mutex<Client>>) -> Self {
        let mut client = shared.lock().await;
        let game = client.create(json!({"rules": "classic", "opponent": "friend"})).await;
        let joined = client.join(&game).await;
        let seats = [
            Seat::take(address, game.pass("seat"), &mut client).await,
            Seat::take(address, joined, &mut client).await,
        ];
        Self { seats, client: shared.clone(), shots: 0 }
    }

    async fn fire(&mut self) {
        let (pass, tile) = (&self.seats[self.shots % 2].pass, self.shots / 2);
        let action = json!({"fire": [[tile / 10, tile % 10]]});
        let answer = self.client.lock().await.post(pass, "/actions", action).await;
        assert_eq!(answer.status, 200, "{:?}", answer.body);
        self.shots += 1;
        let shots = self.shots;
        let pushed = self.seats[shots % 2].seen.wait_for(|&seen| seen >= shots);
        timeout(support::PATIENCE, pushed).await.expect("a push is late").expect("a socket closed");
    }
}

async fn load(count: usize, runs: usize) {
    // Here one address stands for thousands, and each game waits while the others are set up.
    let server = Server::start(
        "--max-connections 100000 --max-games 200000 --max-rate 1000000 --idle-time 280",
    );
    let connect = async |_| Arc::new(Mutex::new(Client::connect(&server.address).await));
    let (clients, mut games) = (join_all((0..CONNECTIONS).map(connect)).await, Vec::new());
    while games.len() < count {
        let batch = clients.iter().zip(games.len()..count).map(async |(client, number)| {
            let mut game = Game::start(&server.address, client).await;
            while game.shots < number % DEEPEST_START {
                game.fire().await;
            }
            game
        });
        games.extend(join_all(batch).await);
    }
    for _ in 0..runs {
        games = run(games).await;
    }
    println!("{count} games: peak memory {}", peak_memory(&server, count));
}

async fn run(games: Vec<Game>) -> Vec<Game> {
    let (start, gap, count) = (
        Instant::now() + Duration::from_millis(200),
        Duration::from_secs(1) / MOVES_A_SECOND,
        games.len(),
    );
    let runs = games.into_iter().zip(0..).map(|(mut game, number): (Game, u32)| {
        tokio::spawn(async move {
            let mut delays = Vec::new();
            for slot in (number..MOVES_A_SECOND * SECONDS).step_by(count) {
                let due = start + gap * slot;
                sleep_until(due).await;
                game.fire().await;
                delays.push(due.elapsed());
            }
            (delays, game)
        })
    });
    let (delays, games): (Vec<_>, _) =
        join_all(runs).await.into_iter().map(|run| run.expect("a game failed")).unzip();
    let (took, mut delays) = (start.elapsed(), delays.concat());
    delays.sort();
    let [median, high, worst] =
        [500, 990, 1000].map(|mille| delays[(delays.len() - 1) * mille / 1000]);
    let rate = delays.len() as f64 / took.as_secs_f64();
    println!(
        "{rate:.0} moves a second; median {median:.1?}, 99th percentile {high:.1?}, slowest {worst:.1?}"
    );
    games
}

/// German games against the master start together, and a classic one against the expert beside them.
async fn masters(count: usize, moves: usize) {
    let server = Server::start("--max-rate 1000000 --idle-time 280");
    // Returns the time of the slowest move.
    let play = async |rules: &str, level: &str, moves: usize| {
        let mut client = Client::connect(&server.address).await;
        let game = client.create(json!({"rules": rules, "opponent": level})).await;
        let (pass, mut slowest) = (game.pass("seat"), Duration::ZERO);
        client.post(&pass, "/actions", json!({"place": null})).await.ok();
        for tile in 0..moves {
            let (start, action) = (Instant::now(), json!({"fire": [[tile / 10, tile % 10]]}));
            // The computer may still be thinking when the server stops waiting for it.
            while client.post(&pass, "/actions", action.clone()).await.status == 409 {
                sleep_until(Instant::now() + Duration::from_millis(500)).await;
            }
            slowest = slowest.max(start.elapsed());
        }
        slowest
    };
    let crowd = join_all((0..count).map(|_| play("german", "master", moves)));
    let beside = async {
        sleep_until(Instant::now() + Duration::from_millis(700)).await;
        play("classic", "expert", 15).await
    };
    let (_, slowest) = tokio::join!(crowd, beside);
    println!(
        "beside {count} German masters: slowest classic move {slowest:.1?}; peak memory {}",
        peak_memory(&server, count)
    );
}

fn peak_memory(server: &Server, games: usize) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process_id()))
        .unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<usize>().ok()
    });
    kibibytes.map_or("not known on this system".into(), |all| {
        format!("{} MB, {} KB a game", all * 1024 / 1_000_000, all * 1024 / 1000 / games)
    })
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Nofile);
        setrlimit(Nofile, Rlimit { current: limit.maximum, ..limit })
            .expect("the benchmark needs two files for each game");
    }
    let number = |name: &str, usual: usize| {
        std::env::var(name).map_or(usual, |text| text.parse().expect(name))
    };
    for count in [12, 200].into_iter().filter(|&count| count <= number("MASTERS", 200)) {
        masters(count, 4).await;
    }
    load(number("GAMES", 5000), number("RUNS", 10)).await;
}
