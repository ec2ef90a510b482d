//! A review in words.

use super::{grammar::counted, odds::percent, play::notation};
use crate::review::{Review, ReviewedShot, Verdict};
use alloc::{
    format,
    string::{String, ToString},
};

/// `Shot 7: Ada fired at A1 (8%), where E5 had 21%.`
pub fn reviewed_shot(review: &Review, shot: &ReviewedShot) -> String {
    let [number, name, tile, chance, best, best_chance, _] = review_row(review, shot);
    format!("Shot {number}: {name} fired at {tile} ({chance}), where {best} had {best_chance}.")
}

/// The cells of a table: the shot's number, player, tile and chance; the best tile and its chance;
/// and the answer.
pub fn review_row(review: &Review, reviewed: &ReviewedShot) -> [String; 7] {
    let (shot, notation) = (reviewed.shot(), notation(review.picture().rules()));
    [
        reviewed.number().to_string(),
        review.picture().name(shot.player()).into(),
        notation.tile(shot.tile()),
        percent(reviewed.chance()) + "%",
        notation.tile(reviewed.best()),
        percent(reviewed.best_chance()) + "%",
        shot.outcome().to_string(),
    ]
}

/// One player's game, in three sentences.
pub fn verdict(review: &Review, verdict: &Verdict) -> String {
    let (name, expected) = (review.picture().name(verdict.player()), verdict.expected_hits());
    let (hits, shots) = (counted(verdict.hits(), "hit"), counted(verdict.shots(), "shot"));
    let luck = verdict.hits() as f64 - expected;
    format!(
        "{name} made {hits} in {shots}, where {expected:.1} were to be expected. Luck: {luck:+.1}. \
         The expert needs {:.1} ± {:.1} shots for that whole fleet (the mean of {} games).",
        verdict.expert_shots(),
        verdict.expert_std_error,
        verdict.expert_games,
    )
}
