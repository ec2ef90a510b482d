//! Your own bot against each of ours.

use battleship_bots::{Bot, Level, play_out};
use battleship_core::{
    Ending, Game, Outcome, Player, RandomSource, Rules, SeededRandom, Tile, View, random,
};

/// Fires beside its hits, and otherwise at the dark squares of a chessboard.
struct Chequers;

impl Bot for Chequers {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        let board = view.target();
        let appeal = |tile: Tile| {
            let is_hit = |beside| board.outcome(beside) == Some(Outcome::Hit(None));
            (
                board.size().neighbours(tile).any(is_hit),
                (tile.row() + tile.column()).is_multiple_of(2),
            )
        };
        let most = view.legal_shots().map(appeal).max()?;
        let best: Vec<Tile> = view.legal_shots().filter(|&tile| appeal(tile) == most).collect();
        random::choose(random, &best).copied()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (rules, mut random) = (Rules::classic(), SeededRandom::new(1));
    for level in Level::ALL {
        let (mut opponent, mut wins) = (level.bot(), 0);
        for _ in 0..100 {
            let mut game = Game::random(&rules, &mut random)?;
            if play_out(&mut game, &mut [&mut Chequers, &mut opponent], &mut random)?
                == Ending::Won(Player::First)
            {
                wins += 1;
            }
        }
        println!("Chequers won {wins:3} of 100 against {level}");
    }
    Ok(())
}
