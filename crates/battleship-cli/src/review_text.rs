//! A review as plain text, for the command and for the window.

use crate::boards;
use battleship_app::{Review, ReviewedShot, words};

const WORST_SHOWN: usize = 3;
const WIDEST_NAME: usize = 12;

/// The verdicts, wrapped to `width`, then the worst shots with their boards, then every shot.
pub fn review_text(review: &Review, width: usize) -> String {
    let mut parts = Vec::from_iter(
        review
            .verdicts()
            .iter()
            .map(|verdict| textwrap::fill(&words::verdict(review, verdict), width)),
    );
    parts.push(textwrap::fill(words::LUCK, width));
    for (rank, it) in review.worst(WORST_SHOWN).into_iter().enumerate() {
        let board =
            boards::marked(review.picture(), &review.board_before(it), it.shot().tile(), it.best());
        parts.extend(
            (rank == 0).then(|| "The worst shots (* fired at, ! the best on offer)".into()),
        );
        parts
            .push(format!("{}\n{board}", textwrap::fill(&words::reviewed_shot(review, it), width)));
    }
    let line = |[number, name, tile, chance, best, best_chance, answer]: [&str; 7]| {
        let name = words::pad(name, WIDEST_NAME);
        format!("{number:>4} {name} {tile:5} {chance:>6}  {best:5} {best_chance:>6}  {answer}")
    };
    let row =
        |it: &ReviewedShot| line(words::review_row(review, it).each_ref().map(String::as_str));
    let header = line(["Shot", "Player", "Tile", "Chance", "Best", "Chance", "Answer"]);
    let table = Vec::from_iter([header].into_iter().chain(review.shots().iter().map(row)));
    parts.extend((table.len() > 1).then(|| table.join("\n")));
    parts.join("\n\n")
}
