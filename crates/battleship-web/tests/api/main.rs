//! The API, against a real server and a real SQLite file.

mod bodies;
mod friends;
mod guards;
mod keeping;
mod limits;
mod playing;
mod released;
mod secrets;
#[cfg(unix)]
mod stopping;
mod storing;
mod support;

const SHARED_LAYOUT: &str =
    "8\nCarrier;3*2;3*6\nBattleship;5*6;8*6\nSubmarine;5*2;7*2\nDestroyer;1*7;1*8\n";
