//! A whole front-end in JSON lines, saved and scored. It speaks the JSON of the web API.
//!
//! It reads an action a line, such as `{"fire": [[2, 3]]}` or `{"resign": true}`, and prints your
//! picture or `{"error": ...}`. Its arguments are a data folder and a form. It goes on with the latest
//! unfinished game in that folder, or else starts the form's: the shared game against the computer.

use battleship_app::{
    Party, Phase, Ports, Presence, Screen, Side, Table,
    json::{Form, Limits, Rejection, Request, Scene},
};
use battleship_store::{Autosave, DataDir, SystemRandom, today};
use std::{env, error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let data = DataDir::new(env::args().nth(1).unwrap_or("json-lines-data".into()));
    let form = env::args().nth(2).unwrap_or(r#"{"opponent": "hard"}"#.into());
    let mut party = Party::new(open(&data, &form)?);
    println!("{}", serde_json::to_string(&scene(&mut party, Screen::default()))?);
    let mut lines = io::stdin().lines();
    while party.table().phase() != Phase::Over {
        let Some(line) = lines.next().transpose()? else { break };
        let answer = match act(&mut party, &line) {
            Ok(scene) => serde_json::to_string(&scene)?,
            Err(rejection) => serde_json::to_string(&rejection)?,
        };
        println!("{answer}");
    }
    Ok(())
}

fn open(data: &DataDir, form: &str) -> Result<Table<Autosave>, Box<dyn Error>> {
    let ports = |saves| Ports::new(saves, data.scores(), SystemRandom, today);
    let mut saved = data.saves().list().into_iter().flatten();
    if let Some(saved) = saved.find(|saved| saved.played().game().ending().is_none()) {
        let (saves, played) = Autosave::resume(data, saved.path())?;
        return Ok(Table::resume(played, ports(saves))?);
    }
    let setup = Form::parse(form.as_bytes(), Limits::NONE)?.setup()?;
    Ok(Table::new(&setup, ports(Autosave::new(data)))?)
}

fn act(party: &mut Party<Autosave>, line: &str) -> Result<Scene, Rejection> {
    let applied =
        Request::parse(line.as_bytes())?.apply(party, Side::Host, &Presence::default())?;
    let scene = scene(party, applied.screen());
    Ok(match applied.hint() {
        Some(job) => scene.with_hint(&job.run()),
        None => scene,
    })
}

/// Lets the computer move, and tells how things stand.
fn scene(party: &mut Party<Autosave>, screen: Screen) -> Scene {
    party.table_mut().let_computers_move();
    party.table_mut().take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    Scene::of(party, Some(Side::Host), screen, &Presence::default())
}
