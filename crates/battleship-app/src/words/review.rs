//! A review in words.

use super::{grammar::counted, odds::percent};
use crate::review::{Review, ReviewedShot, Verdict};
use alloc::{
    format,
    string::{String, ToString},
};

/// `Shot 7: Ada fired at A1 and missed. Its chance was 8%, and E5 had 21%.`
pub fn reviewed_shot(review: &Review, shot: &ReviewedShot) -> String {
    let [number, name, tile, chance, best, best_chance, _] = review_row(review, shot);
    let result = if shot.shot().outcome().is_hit() { "hit" } else { "missed" };
    let better = match review.picture().rules().fleet().has_heads() {
        true => format!("{best} would have told more"),
        false => format!("{best} had {best_chance}"),
    };
    format!(
        "Shot {number}: {name} fired at {tile} and {result}. Its chance was {chance}, and {better}."
    )
}

/// The cells of a shot, for each of [`ReviewColumn::ALL`].
pub fn review_row(review: &Review, reviewed: &ReviewedShot) -> [String; 7] {
    ReviewColumn::ALL.map(|column| column.cell(review, reviewed))
}

/// A column in the table of a review's shots.
///
/// ```
/// assert_eq!(battleship_app::words::ReviewColumn::Best.heading(), "Best");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReviewColumn {
    /// The shot's number.
    Number,
    /// Who fired it.
    Player,
    /// Where it fell.
    Tile,
    /// Its chance of a hit.
    Chance,
    /// The likeliest tile on offer.
    Best,
    /// The chance of that.
    BestChance,
    /// What it did.
    Outcome,
}

impl ReviewColumn {
    /// Those of [`review_row`], in its order.
    pub const ALL: [Self; 7] = [
        Self::Number,
        Self::Player,
        Self::Tile,
        Self::Chance,
        Self::Best,
        Self::BestChance,
        Self::Outcome,
    ];

    /// What stands above it.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Number => "Shot",
            Self::Player => "Player",
            Self::Tile => "Tile",
            Self::Chance => "Chance",
            Self::Best => "Best",
            Self::BestChance => "Its chance",
            Self::Outcome => "Answer",
        }
    }

    /// What it holds for one shot.
    pub fn cell(self, review: &Review, reviewed: &ReviewedShot) -> String {
        let (shot, notation) = (reviewed.shot(), review.picture().notation());
        match self {
            Self::Number => reviewed.number().to_string(),
            Self::Player => review.picture().name(shot.player()).into(),
            Self::Tile => notation.tile(shot.tile()),
            Self::Chance => percent(reviewed.chance()) + "%",
            Self::Best => notation.tile(reviewed.best()),
            Self::BestChance => percent(reviewed.best_chance()) + "%",
            Self::Outcome => shot.outcome().to_string(),
        }
    }
}

/// One player's game, in three sentences.
pub fn verdict(review: &Review, verdict: &Verdict) -> String {
    let (name, expected) = (review.picture().name(verdict.player()), verdict.expected_hits());
    let (hits, shots) = (counted(verdict.hits(), "hit"), counted(verdict.shots(), "shot"));
    let luck =
        Some(verdict.hits() as f64 - expected).filter(|luck| luck.abs() >= 0.05).unwrap_or(0.0);
    let own = format!(
        "{name} made {hits} in {shots}, where {expected:.1} were to be expected. Luck: {luck:+.1}."
    );
    match verdict.expert_games {
        0 => own,
        games => format!(
            "{own} The expert needs {:.1} ± {:.1} shots for that whole fleet (the mean of {games} games).",
            verdict.expert_shots(),
            verdict.expert_std_error,
        ),
    }
}

/// What the luck in a [`verdict`] means.
pub const LUCK: &str =
    "Luck is how many more hits a player made than those same shots make on average.";
