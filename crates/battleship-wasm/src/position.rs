//! Positions, for the npm package.

use crate::text::{self, Arguments, JsonResult, TRACKER, invalid, refused, write};
use battleship_app::{Answer, ShipQuery, json};
use battleship_bots::{self as bots, Grid};
use battleship_core::{Letters, Player, ShipId, Size, Tile, View, random::Purpose};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

/// Their JSON has about 30 MB.
const MOST_SAMPLED_TILES: usize = 1 << 24;

/// What is known about one board.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Position(bots::Position, Letters);

#[derive(Deserialize)]
#[serde(untagged)]
enum GridArgument {
    Text(String),
    Lines(Vec<String>),
    Cells(Vec<Vec<Value>>),
}

#[derive(Serialize)]
struct Outcome {
    outcome: Answer,
    ship: Option<ShipId>,
    chance: f64,
}

#[derive(Serialize)]
struct Place {
    tiles: Vec<Tile>,
    chance: f64,
}

fn by_tile<T>(size: Size, value: impl Fn(Tile) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..size.columns()).map(|column| value(Tile::new(row, column))).collect();
    (0..size.rows()).map(row).collect()
}

fn cell(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Position {
    fn arguments(&self, text: &str) -> JsonResult<Arguments<'_>> {
        Arguments::parse(text, self.0.rules(), self.1)
    }
}

#[wasm_bindgen]
impl Position {
    /// `grid` is JSON too. Without one, the board is empty.
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str, grid: Option<String>) -> JsonResult<Self> {
        let setup = text::form(form)?.setup().map_err(refused)?;
        let Some(grid) = grid else {
            let view = View::opening(&setup.rules().map_err(refused)?, Player::First);
            return Ok(Self(TRACKER.with_borrow_mut(|it| it.position(&view)), setup.letters()));
        };
        let grid = serde_json::from_str(&grid)
            .map_err(|_| invalid("a grid is a text, a list of texts or a list of rows of marks"))?;
        let position = setup.position(|fleet, size| match grid {
            GridArgument::Text(text) => Grid::parse(&text, fleet, size),
            GridArgument::Lines(lines) => Grid::parse(&lines.join("\n"), fleet, size),
            GridArgument::Cells(rows) => {
                let rows = rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)));
                Grid::from_cells(&Vec::from_iter(rows), fleet, size)
            }
        });
        Ok(Self(position.map_err(refused)?, setup.letters()))
    }

    /// The object of `battleship odds --json`.
    pub fn summary(&self) -> String {
        write(&json::odds(&self.0))
    }

    /// For each tile, whether it can still be fired at.
    pub fn legal(&self) -> String {
        write(&by_tile(self.0.rules().size(), |tile| self.0.check(tile).is_ok()))
    }

    /// Its grid as text.
    pub fn text(&self) -> String {
        self.0.grid().to_string()
    }

    /// Draws layouts, each as rows with 0 for water and k + 1 for ship k.
    pub fn sample(&self, count: usize, seed: u64) -> JsonResult {
        let size = self.0.rules().size();
        let most = MOST_SAMPLED_TILES / size.area();
        if count > most {
            return Err(invalid(format!("at most {most} samples of this board are drawn at once")));
        }
        let (sampler, mut random) = (self.0.sampler(), Purpose::Samples.random(seed));
        let draw = |_| {
            let layout = sampler.draw(&mut random).ok_or_else(|| invalid("no layout was found"))?;
            Ok(by_tile(size, |tile| layout.ship_at(tile).map_or(0, |ship| ship.index() + 1)))
        };
        Ok(write(&(0..count).map(draw).collect::<JsonResult<Vec<_>>>()?))
    }

    /// Where a `ship` can lie, the likeliest place first.
    pub fn placements(&self, arguments: &str) -> JsonResult {
        let ship: ShipQuery = self.arguments(arguments)?.needed("ship")?;
        let places = self.0.placements(ship.find(self.0.rules().fleet()).map_err(refused)?[0]);
        let places =
            places.iter().map(|&(it, chance)| Place { tiles: it.tiles().collect(), chance });
        Ok(write(&Vec::from_iter(places)))
    }

    /// The answers that a shot at a `tile` can get.
    pub fn outcomes(&self, arguments: &str) -> JsonResult {
        let outcomes = self.0.outcomes(self.arguments(arguments)?.tile()?).into_iter();
        let outcomes =
            outcomes.map(|(it, chance)| Outcome { outcome: it.into(), ship: it.ship(), chance });
        Ok(write(&Vec::from_iter(outcomes)))
    }

    /// The position after a shot with this `tile`, `outcome` and any `ship`.
    pub fn after(&self, arguments: &str) -> JsonResult<Self> {
        let after = self.arguments(arguments)?.report()?.applied_to(&self.0);
        Ok(Self(after.map_err(invalid)?, self.1))
    }
}
