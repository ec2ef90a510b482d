//! The stored forms of turns and shots.

use super::Invalid;
use crate::{Outcome, Player, Points, Rules, ShipId, Shot, Size, Tile, Turn};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct TurnForm {
    player: Player,
    shots_left: u16,
}

fn read_turn(player: Player, shots_left: u16) -> Result<Turn, Invalid> {
    match shots_left {
        0 => Err("a turn has at least one shot left".into()),
        _ => Ok(Turn::new(player, shots_left)),
    }
}

stored_as!(
    Turn,
    TurnForm,
    write: |turn| TurnForm { player: turn.player(), shots_left: turn.shots_left() },
    read: |form| read_turn(form.player, form.shots_left),
);

#[derive(Serialize, Deserialize)]
struct ShotForm {
    player: Player,
    tile: Tile,
    outcome: Outcome,
    points: Points,
    shots_left: u16,
}

fn read_shot(
    ShotForm { player, tile, outcome, points, shots_left }: ShotForm,
) -> Result<Shot, Invalid> {
    let turn = read_turn(player, shots_left)?;
    if !Size::LARGEST.contains(tile) {
        return Err("the tile of a shot is on no board".into());
    }
    if points > Rules::most_points(outcome) {
        return Err("no rules give that many points for this answer".into());
    }
    Ok(match outcome {
        Outcome::Miss => Shot::miss(turn, tile),
        hit => Shot::hit(turn, tile, hit.ship().unwrap_or(ShipId::new(0)), hit, points),
    })
}

stored_as!(
    Shot,
    ShotForm,
    write: |shot| ShotForm {
        player: shot.player(),
        tile: shot.tile(),
        outcome: shot.outcome(),
        points: shot.points(),
        shots_left: shot.turn().shots_left(),
    },
    read: read_shot,
);
