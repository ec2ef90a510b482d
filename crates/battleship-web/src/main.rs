//! The games in a browser. The server holds each game; the page draws pictures and sends actions.
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod args;
mod browser;
mod database;
mod error;
mod folder;
mod game;
mod http;
mod limits;
mod pool;

mod site;
mod stopping;
mod token;

use args::Args;
use battleship_console as console;
use battleship_store::DataDir;
use clap::Parser;
use database::Database;
use folder::FolderLock;
use game::{Record, Rooms};
use site::Site;
use std::{
    error::Error,
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    process::ExitCode,
};
use tokio::{net::TcpListener, runtime::Runtime};

/// It is fixed, because a browser remembers its games by the address.
const USUAL_PORT: u16 = 8437;

fn main() -> ExitCode {
    let args = Args::parse();
    if let Some(url) = &args.only_open {
        browser::open(url);
        return ExitCode::SUCCESS;
    }
    console::outlive_file_size_limit();
    let outcome = Runtime::new().map_err(Into::into).and_then(|runtime| {
        let outcome = runtime.block_on(run(args));
        runtime.shutdown_background();
        outcome
    });
    if let Err(error) = &outcome {
        console::complain(&format!("error: {error}"));
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

async fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let stop = stopping::requested(args.stop_after)?;
    let data = DataDir::locate_or_here();
    let lock = FolderLock::take(data.path())?;
    let database = Database::open(&data.path().join("web.sqlite"), Record::is_finished)?;
    let listener = listen(args.listen)?;
    let site = Site::new(listener.local_addr()?, args.url);
    lock.note_url(site.own_url());
    // Whoever started the server may have stopped reading.
    let _ = write!(io::stdout(), "{}", site.greeting());
    if !args.no_open {
        browser::open_apart(site.own_url());
    }
    let rooms = Rooms::new(database, data.scores(), pool::Pool::new()?, args.limits);
    tokio::select! {
        () = http::serve(listener, site, rooms.clone(), args.limits, stop) => {}
        () = rooms.keep_tidy() => {}
    }
    Ok(rooms.close().await?)
}

fn listen(chosen: Option<SocketAddr>) -> Result<TcpListener, String> {
    let address = chosen.unwrap_or((Ipv4Addr::LOCALHOST, USUAL_PORT).into());
    let listener = match http::bind(address) {
        Err(error) if chosen.is_none() && error.kind() == io::ErrorKind::AddrInUse => {
            console::complain(&format!("warning: port {USUAL_PORT} is in use; taking another"));
            http::bind((Ipv4Addr::LOCALHOST, 0).into())
        }
        listener => listener,
    };
    listener.map_err(|error| format!("cannot listen on {address}: {error}"))
}
