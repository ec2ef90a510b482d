//! Accepts connections, within the limits on their number and their idle time.

use crate::{error::HttpError, limits::ServerLimits};
use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    collections::HashMap,
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};
use tower_service::Service;

/// A connection is wound up after this long, and cut after as long again. That ends one whose peer
/// has stopped reading. A WebSocket is not concerned.
const LIFETIME: Duration = Duration::from_secs(300);
/// The connections that are being told that there is no room. Any more are just closed.
const MOST_TURNED_AWAY: usize = 64;
/// For those, the store, the high scores and the runtime.
const SPARE_FILES: u32 = 128;
const MAX_HEAD_BYTES: usize = 32 << 10;

/// One counted connection. A WebSocket keeps it when it takes the connection over.
pub struct Peer {
    pub address: IpAddr,
    connections: Arc<OpenConnections>,
}

struct OpenConnections {
    most: u32,
    most_of_one_address: u32,
    /// All open connections, and those of each address.
    open: Mutex<(u32, HashMap<IpAddr, u32>)>,
}

impl OpenConnections {
    fn open(&self) -> MutexGuard<'_, (u32, HashMap<IpAddr, u32>)> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Peer, HttpError> {
        let (all, by_address) = &mut *self.open();
        if *all >= self.most {
            return Err(HttpError::too_many(
                "The server has all the connections that it can take.",
            ));
        }
        let own = by_address.entry(address).or_default();
        if *own >= self.most_of_one_address {
            return Err(HttpError::too_many("Too many connections come from your address."));
        }
        (*all, *own) = (*all + 1, *own + 1);
        Ok(Peer { address, connections: self.clone() })
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let (all, by_address) = &mut *self.connections.open();
        *all -= 1;
        if let Some(own @ 2..) = by_address.remove(&self.address) {
            by_address.insert(self.address, own - 1);
        }
    }
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back. On Windows this would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every page comes back at once.
    socket.listen(4096)
}

pub async fn accept(
    listener: TcpListener,
    router: Router,
    limits: ServerLimits,
    stopping: &watch::Sender<()>,
) {
    let most = files_allowed(limits.max_connections.get().saturating_add(SPARE_FILES));
    let most = most.saturating_sub(SPARE_FILES).max(1);
    let connections = Arc::new(OpenConnections {
        most,
        // Where the system allows far fewer than were asked for, a tenth is left for the others.
        most_of_one_address: limits.max_connections.get().div_ceil(2).min(most - most / 10),
        open: Mutex::default(),
    });
    let turned_away = Arc::new(Semaphore::new(MOST_TURNED_AWAY));
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Most likely the system is out of files, which only time mends.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        match connections.admit(from.ip().to_canonical()) {
            Ok(peer) => drop(tokio::spawn(converse(
                stream,
                peer,
                router.clone(),
                limits,
                stopping.subscribe(),
            ))),
            Err(error) => {
                let Ok(permit) = turned_away.clone().try_acquire_owned() else { continue };
                tokio::spawn(async move {
                    let _ = timeout(Duration::from_secs(1), turn_away(stream, error)).await;
                    drop(permit);
                });
            }
        }
    }
}

/// A connection's errors are its peer's doing, and end only that connection.
async fn converse(
    stream: TcpStream,
    peer: Peer,
    router: Router,
    limits: ServerLimits,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let peer = Arc::new(peer);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        router.clone().call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.idle_time)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    let _ = timeout(LIFETIME, connection).await;
}

async fn turn_away(mut stream: TcpStream, error: HttpError) -> io::Result<()> {
    let (status, body) = (error.status(), error.json().to_string());
    let head = "content-type: application/json\r\nconnection: close\r\nretry-after: 1";
    let answer =
        format!("HTTP/1.1 {status}\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}

/// Raises the system's limit on open files towards `wanted`, and returns how many there may be.
#[cfg(unix)]
fn files_allowed(wanted: u32) -> u32 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let (limit, number) = (getrlimit(Resource::Nofile), |it: Option<u64>| it.unwrap_or(u64::MAX));
    let raised = number(limit.maximum).min(wanted.into()).max(number(limit.current));
    let allowed = setrlimit(Resource::Nofile, Rlimit { current: Some(raised), ..limit })
        .map_or(number(limit.current), |()| raised);
    allowed.min(wanted.into()) as u32
}

#[cfg(not(unix))]
fn files_allowed(wanted: u32) -> u32 {
    wanted
}
