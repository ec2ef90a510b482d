//! A whole front-end: the shared game against the computer, in JSON lines, saved and scored.
//!
//! It reads an action a line, such as `{"fire": [[2, 3]]}` or `{"resign": true}`, and prints your
//! picture or `{"error": ...}`. It goes on with the latest unfinished game in its data folder.

use battleship_app::{Action, Choice, Phase, Ports, Reply, Setup, Table, words};
use battleship_bots::Level;
use battleship_core::{Date, Player, random};
use battleship_store::{Autosave, DataDir};
use serde_json::{Value, json};
use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let mut table =
        open(&DataDir::new(std::env::args().nth(1).unwrap_or("json-lines-data".into())))?;
    let me = table.shown_player().ok_or("the saved game is for two people")?;
    println!("{}", reply_to_move(&mut table, me));
    let mut lines = io::stdin().lines();
    while table.phase() != Phase::Over {
        let Some(line) = lines.next().transpose()? else { break };
        let answer = act(&mut table, me, &line);
        println!("{}", answer.unwrap_or_else(|error| json!({ "error": error.to_string() })));
    }
    Ok(())
}

fn open(data: &DataDir) -> Result<Table<Autosave>, Box<dyn Error>> {
    let ports = |saves| Ports::new(saves, data.scores(), random::from_fn(rand::random), today);
    let mut saved = data.saves().list().into_iter().flatten();
    if let Some(saved) = saved.find(|it| it.played().game().ending().is_none()) {
        let (saves, played) = Autosave::resume(data, saved.path())?;
        return Ok(Table::resume(played, ports(saves))?);
    }
    let mut setup = Setup::default();
    setup.choose(Choice::Bot(Some(Level::Hard)));
    Ok(Table::new(&setup, ports(Autosave::new(data)))?)
}

fn act(table: &mut Table<Autosave>, me: Player, line: &str) -> Result<Value, Box<dyn Error>> {
    Ok(match table.act(me, serde_json::from_str::<Action>(line)?)? {
        Reply::Hint(job) => json!({ "likeliest": Vec::from_iter(job.run().likeliest()) }),
        _ => reply_to_move(table, me),
    })
}

/// Lets the computer move, and tells how things stand.
fn reply_to_move(table: &mut Table<Autosave>, me: Player) -> Value {
    table.let_computers_move();
    table.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    let picture = table.picture(me);
    json!({
        "status": words::turn(&picture).or(words::result(&picture)),
        "standing": table.standing().map(|standing| standing.to_string()),
        "high_scores": table.ranking().map(|ranking| ranking.top()),
        "picture": picture,
    })
}

fn today() -> Option<Date> {
    jiff::ZonedDateTime::now().strftime("%Y-%m-%d").to_string().parse().ok()
}
