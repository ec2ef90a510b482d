//! Boards as text, for a font of even width.

use super::{columns::pad, play::points};
use crate::picture::{BoardPicture, Face, Legend, Picture, ShipPicture};
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Notation, Player, Size, Tile};
use core::fmt;

/// Two boards stand side by side if they fit in this.
const WIDTH: usize = 80;
const GUTTER: usize = 4;
/// Leaves room for a name above a small board.
const NARROWEST: usize = 30;
const TILE_WIDTH: usize = 3;

/// Any text for each tile, between the labels of the rows and columns. Each `cell` must show `width`
/// columns wide.
pub fn grid(size: Size, notation: Notation, width: usize, cell: impl Fn(Tile) -> String) -> String {
    joined(lines(size, notation, width, cell))
}

fn lines(
    size: Size,
    notation: Notation,
    width: usize,
    cell: impl Fn(Tile) -> String,
) -> Vec<String> {
    let line = |label: String, cell: &dyn Fn(u8) -> String| {
        format!("{label:>2} {}", String::from_iter((0..size.columns()).map(cell)))
    };
    let heading =
        |column| format!("{:>1$} ", notation.column(Tile::new(0, column)), width.saturating_sub(1));
    let row = |row| line(notation.row(Tile::new(row, 0)), &|column| cell(Tile::new(row, column)));
    [line(String::new(), &heading)].into_iter().chain((0..size.rows()).map(row)).collect()
}

fn joined(lines: Vec<String>) -> String {
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}

/// One board of `picture`, in the marks of its [`Legend`]. `paint` may put colour codes around the
/// text of each tile; `|_, text| text` leaves it plain.
pub fn board(
    picture: &Picture,
    board: &BoardPicture,
    paint: impl Fn(Face, String) -> String,
) -> String {
    joined(board_lines(picture, board, &paint))
}

fn board_lines(
    picture: &Picture,
    board: &BoardPicture,
    paint: &dyn Fn(Face, String) -> String,
) -> Vec<String> {
    let (rules, legend) = (picture.rules(), Legend::new(picture.rules().fleet()));
    let cell = |face| paint(face, format!(" {} ", legend.mark(face)));
    lines(rules.size(), picture.notation(), TILE_WIDTH, |tile| cell(board.face(tile)))
}

/// The only [`board`], or both with their owners' names: the viewer's target on the left, or below
/// where they do not fit in 80 columns.
pub fn boards(picture: &Picture, paint: impl Fn(Face, String) -> String) -> String {
    let Some(shooters) = shooters(picture) else {
        return board(picture, picture.target(Player::First), paint);
    };
    let drawn = TILE_WIDTH * (1 + usize::from(picture.rules().size().columns()));
    let width = drawn.max(NARROWEST);
    let [left, right] = shooters.map(|shooter| {
        let title = pad(&format!("   {}'s fleet", picture.name(shooter.other())), width);
        let lines = board_lines(picture, picture.target(shooter), &paint).into_iter();
        Vec::from_iter(
            [title].into_iter().chain(lines.map(|line| line + &" ".repeat(width - drawn))),
        )
    });
    if 2 * width + GUTTER > WIDTH {
        return format!("{}\n\n{}", joined(right), joined(left));
    }
    joined(
        left.iter()
            .zip(right)
            .map(|(left, right)| format!("{left}{:GUTTER$}{right}", ""))
            .collect(),
    )
}

/// The lines that go below the [`boards`]: any points, and the ships afloat on each.
pub fn afloat(picture: &Picture) -> Vec<String> {
    let ship = |ship: &ShipPicture| match ship.hits() {
        0 => ship.name().into(),
        hits => format!("{} ({hits} of {} hit)", ship.name(), ship.length()),
    };
    let ships = |shooter: Player| {
        let ships = picture.target(shooter).ships().iter().filter(|ship| !ship.is_sunk());
        let ships: Vec<String> = ships.map(ship).collect();
        if ships.is_empty() { "none".into() } else { ships.join(", ") }
    };
    let Some(shooters) = shooters(picture) else {
        let scores = points(picture).map(|points| format!("Scores: {points}"));
        return scores.into_iter().chain([format!("Afloat: {}", ships(Player::First))]).collect();
    };
    let line = |shooter: Player| {
        format!("Afloat in {}'s fleet: {}", picture.name(shooter.other()), ships(shooter))
    };
    shooters.map(line).into()
}

/// In a game with two boards, the viewer and then the other.
fn shooters(picture: &Picture) -> Option<[Player; 2]> {
    let first = picture.viewer().unwrap_or(Player::First);
    picture.home(first).map(|_| [first, first.other()])
}

/// The plain [`boards`](crate::words::boards), and the ships [`afloat`](crate::words::afloat).
///
/// ```
/// use battleship_app::{Action, Ports, Setup, Table};
/// use battleship_core::Player;
///
/// let mut setup = Setup::default();
/// setup.choose(battleship_app::Setting::Size.parse("2x3")?);
/// setup.choose(battleship_app::Setting::Fleet.parse("2")?);
/// setup.set_layout(Player::First, Some(setup.parser()?.parse("2x3\nDestroyer A1 A2")?));
/// let mut table = Table::new(&setup, Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fire(vec!["A1".parse()?]))?;
/// assert_eq!(table.picture(Player::First).to_string(), "    1  2  3
///  1  D  .  .
///  2  .  .  .
///
/// Scores: Player 1 has 60, Player 2 has 0
/// Afloat: Destroyer (1 of 2 hit)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", boards(self, |_, text| text), afloat(self).join("\n"))
    }
}
