//! A look back at a finished game: how good each shot was, and how lucky.

use crate::{
    hint::Hint,
    picture::{BoardPicture, Picture, Series, Viewer},
    words,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::{Contest, Level, Tally};
use battleship_core::{Game, Match, Player, Shot, Tile};
use core::ops::ControlFlow;
use serde::Serialize;

/// Each shot of a finished game, judged by what its player knew at the time.
///
/// ```
/// use battleship_app::{Action, Ports, Review, Setup, Table};
/// use battleship_core::{Player, Tile};
/// use std::ops::ControlFlow;
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
/// table.act(Player::Second, Action::Resign)?;
/// let review = Review::of(table.reveal_match().unwrap(), |progress| {
///     println!("{} of {}", progress.done(), progress.total());
///     ControlFlow::Continue(())
/// })?;
/// let corner = review.worst(3)[0];
/// assert!(corner.chance() < corner.best_chance());
/// assert!(review.verdicts()[0].expected_hits() < 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    shots: Vec<ReviewedShot>,
    players: Vec<Verdict>,
    #[serde(skip)]
    picture: Picture,
    #[serde(skip)]
    game: Game,
}

/// One shot of a [`Review`], which has an example.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ReviewedShot {
    number: usize,
    #[serde(flatten)]
    shot: Shot,
    chance: f64,
    best: Tile,
    best_chance: f64,
    /// That of the odds: 0 unless they are an estimate.
    margin: f64,
}

/// One player's game in a [`Review`], which has an example.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Verdict {
    player: Player,
    shots: usize,
    hits: usize,
    expected_hits: f64,
    /// The mean over `expert_games`, and its standard error.
    expert_shots: f64,
    expert_std_error: f64,
    expert_games: u64,
}

/// How far a [`Review`], which has an example, has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    done: usize,
    total: usize,
}

/// Why there is no [`Review`].
///
/// ```
/// use battleship_app::{Ports, Review, ReviewError, Setup, Table};
///
/// let table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let review = Review::of(table.reveal_match().unwrap(), |_| std::ops::ControlFlow::Continue(()));
/// assert_eq!(review.unwrap_err(), ReviewError::Unfinished);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The game is still going on, so a review would be a hint.
    #[error("the game is unfinished; a review would give its odds away")]
    Unfinished,
    /// The caller broke it off.
    #[error("the review was broken off")]
    BrokenOff,
}

impl Review {
    /// Works it out, which takes seconds, and for the largest fleets tens of them. `report` hears of
    /// each step, and can break it off.
    ///
    /// # Errors
    /// If the game is not over, or `report` says so.
    pub fn of(
        played: &Match,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, ReviewError> {
        let (game, rules) = (played.game(), played.game().rules());
        game.ending().ok_or(ReviewError::Unfinished)?;
        // The expert thinks longer where there are more ships.
        let expert_games: u64 = if rules.fleet().ships().len() > 6 { 6 } else { 24 };
        let total = game.history().len() + rules.mode().boards() * expert_games as usize;
        let mut progress = Progress { done: 0, total };
        let mut step = |steps: usize| {
            progress.done += steps;
            report(progress).continue_value().ok_or(ReviewError::BrokenOff)
        };
        step(0)?;
        let shots = judge_shots(game, &mut step)?;
        let (mut expert, mut tallies) = (Level::Expert.bot(), Vec::new());
        for &player in &Player::BOTH[..rules.mode().boards()] {
            let (contest, mut tally) = (
                Contest::on_layouts(rules, [game.reveal_target(player).clone()], 0),
                Tally::default(),
            );
            for number in 0..expert_games {
                // The layout is this game's own, and the expert always has a legal shot.
                let _ = contest.as_ref().map(|it| it.play(number, &mut [&mut expert], &mut tally));
                step(1)?;
            }
            tallies.push(tally);
        }
        let players = rules.mode().players().iter().copied().zip(tallies.iter().cycle());
        Ok(Self {
            players: players.map(|(player, expert)| Verdict::new(player, &shots, expert)).collect(),
            shots,
            picture: Picture::of_game(played, game, Viewer::Spectator, Series::default()),
            game: game.clone(),
        })
    }

    /// The game at its end, for its names and rules.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Every shot, in order.
    pub fn shots(&self) -> &[ReviewedShot] {
        &self.shots
    }

    /// The `count` shots that fell furthest short of the best, worst first.
    pub fn worst(&self, count: usize) -> Vec<&ReviewedShot> {
        let loss = |shot: &ReviewedShot| shot.best_chance - shot.chance;
        let mut shots =
            Vec::from_iter(self.shots.iter().filter(|shot| loss(shot) > 2.0 * shot.margin + 1e-9));
        shots.sort_by(|one, other| loss(other).total_cmp(&loss(one)));
        shots.truncate(count);
        shots
    }

    /// The board as the player of `shot` knew it when choosing that.
    pub fn board_before(&self, shot: &ReviewedShot) -> BoardPicture {
        let mut game = self.game.clone();
        while game.history().len() >= shot.number && game.undo().is_some() {}
        BoardPicture::of(&game.view(shot.shot.player()), None)
    }

    /// One for each player.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.players
    }

    /// `Shot 7: Ada fired at A1 (8%), where E5 had 21%.`
    pub fn tell_shot(&self, shot: &ReviewedShot) -> String {
        let [number, name, tile, chance, best, best_chance, _] = self.row(shot);
        format!("Shot {number}: {name} fired at {tile} ({chance}), where {best} had {best_chance}.")
    }

    /// The cells of a table: the shot's number, player, tile and chance; the best tile and its
    /// chance; and the answer.
    pub fn row(&self, reviewed: &ReviewedShot) -> [String; 7] {
        let (shot, notation) = (reviewed.shot, words::notation(self.picture.rules()));
        [
            reviewed.number.to_string(),
            self.picture.name(shot.player()).into(),
            notation.tile(shot.tile()),
            words::percent(reviewed.chance) + "%",
            notation.tile(reviewed.best),
            words::percent(reviewed.best_chance) + "%",
            shot.outcome().to_string(),
        ]
    }

    /// A verdict in three sentences.
    pub fn tell(&self, verdict: &Verdict) -> String {
        let Verdict {
            player,
            shots,
            hits,
            expected_hits,
            expert_shots,
            expert_std_error,
            expert_games,
        } = *verdict;
        let (name, luck) = (self.picture.name(player), hits as f64 - expected_hits);
        format!(
            "{name} made {} in {}, where {expected_hits:.1} were to be expected. Luck: {luck:+.1}. \
             The expert needs {expert_shots:.1} ± {expert_std_error:.1} shots for that whole fleet (the mean of {expert_games} games).",
            words::counted(hits, "hit"),
            words::counted(shots, "shot"),
        )
    }
}

/// Goes back move by move. All the shots of a volley are judged by the odds before it.
fn judge_shots(
    game: &Game,
    step: &mut impl FnMut(usize) -> Result<(), ReviewError>,
) -> Result<Vec<ReviewedShot>, ReviewError> {
    let (mut before, mut shots, mut end) = (game.clone(), Vec::new(), game.history().len());
    while let Some(last) = before.undo() {
        let (view, start) = (before.view(last.player()), before.history().len());
        let hint = Hint::of(&view);
        let mut on_offer: Vec<Tile> = view.target().unshot().collect();
        on_offer.sort_by(|&one, &other| hint.heat(other).total_cmp(&hint.heat(one)));
        for (&shot, number) in game.history()[start..end].iter().zip(start + 1..) {
            let (chance, margin) = (hint.odds().chance(shot.tile()), hint.odds().margin());
            let best = on_offer
                .first()
                .copied()
                .filter(|&it| hint.heat(it) > hint.heat(shot.tile()))
                .unwrap_or(shot.tile());
            shots.push(ReviewedShot {
                number,
                shot,
                chance,
                best,
                best_chance: hint.odds().chance(best),
                margin,
            });
            on_offer.retain(|&tile| tile != shot.tile());
        }
        step(end - start)?;
        end = start;
    }
    shots.sort_by_key(|shot| shot.number);
    Ok(shots)
}

impl ReviewedShot {
    /// Its place in the game, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The shot, with its answer.
    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// The chance that it would hit.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The likeliest tile on offer: not shot, and not named earlier in the same volley.
    pub fn best(&self) -> Tile {
        self.best
    }

    /// The chance of that tile.
    pub fn best_chance(&self) -> f64 {
        self.best_chance
    }
}

impl Verdict {
    fn new(player: Player, shots: &[ReviewedShot], expert: &Tally) -> Self {
        let own = shots.iter().filter(|it| it.shot.player() == player);
        Self {
            player,
            shots: own.clone().count(),
            hits: own.clone().filter(|it| it.shot.outcome().is_hit()).count(),
            expected_hits: own.fold(0.0, |sum, it| sum + it.chance),
            expert_shots: expert.shots().value(),
            expert_std_error: expert.shots().std_error(),
            expert_games: expert.games(),
        }
    }

    /// Whose game it is about.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The hits that were made.
    pub fn hits(&self) -> usize {
        self.hits
    }

    /// The sum of the chances of the shots. What the hits have over this is luck.
    pub fn expected_hits(&self) -> f64 {
        self.expected_hits
    }

    /// The mean shots in which the expert sinks the fleet that this player fired at.
    pub fn expert_shots(&self) -> f64 {
        self.expert_shots
    }
}

impl Progress {
    /// The steps that are done.
    pub fn done(self) -> usize {
        self.done
    }

    /// The steps in all.
    pub fn total(self) -> usize {
        self.total
    }
}
