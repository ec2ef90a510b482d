//! `review`.

use super::{
    front_end::FrontEnd,
    picking::{Pick, pick},
    progress::bar,
};
use crate::{failure::Failure, files, review_text::review_text, saved::Purpose, world::World};
use battleship_app::Review;

use std::{io, ops::ControlFlow, path::PathBuf};

/// `None` if the user chose no game.
pub fn show(file: Option<PathBuf>, json: bool, world: &World) -> Result<Option<String>, Failure> {
    let front_end = if json { FrontEnd::Piped } else { FrontEnd::choose(true) };
    let Pick::File(file) = pick(file, Purpose::Review, front_end, world)? else { return Ok(None) };
    let bar = bar(0, "steps");
    let review = Review::of(&world.read_game(&file)?, |progress| {
        bar.set_length(progress.total() as u64);
        bar.set_position(progress.done() as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    let review =
        review.map_err(|error| Failure::Refused(format!("{}: {error}", files::path(&file))))?;
    Ok(Some(match json {
        true => serde_json::to_string(&review).map_err(io::Error::from)?,
        false => review_text(&review.with_letters(world.letters()), 78),
    }))
}
