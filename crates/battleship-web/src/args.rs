//! The command line.

use crate::{
    limits::{self, ServerLimits},
    site::PublicUrl,
};
use clap::Parser;
use std::{net::SocketAddr, time::Duration};

/// Battleship in a browser: against the computer, at one screen, or with a friend by link.
///
/// Games and high scores are kept in the data folder, which BATTLESHIP_DATA_DIR moves.
#[derive(Parser)]
#[command(version)]
pub struct Args {
    /// Where to listen; 0.0.0.0 lets other machines in, and port 0 takes a free one
    /// (default: 127.0.0.1:8437)
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    pub listen: Option<SocketAddr>,
    /// Do not open the page in a browser
    #[arg(long)]
    pub no_open: bool,
    /// The name by which others reach the server, such as `https://ships.example.org`
    #[arg(long)]
    pub url: Option<PublicUrl>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = limits::seconds)]
    pub stop_after: Option<Duration>,
    /// Open this address in a browser, and do nothing else
    #[arg(long, hide = true)]
    pub only_open: Option<String>,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: ServerLimits,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.strip_prefix("localhost:").map(|port| format!("127.0.0.1:{port}"));
    (numeric.as_deref().unwrap_or(text).parse())
        .map_err(|_| "expected an IP address and a port, like 0.0.0.0:8437 or [::1]:8437")
}
