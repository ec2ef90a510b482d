//! Boards as lines of text.

use crate::{
    face::{Face, Hue, Marks},
    wording,
};
use anstyle::{Ansi256Color, AnsiColor, Style};
use battleship_bots::Odds;
use battleship_core::{Board, Game, Layout, Match, Mode, Player, Rules, Ship, Tile, View};

const WIDTH: usize = 80;
const GUTTER: usize = 4;
/// Leaves room for a name above a small board.
const NARROWEST: usize = 30;

fn style(face: Face) -> Style {
    let hue = |ship| match Hue::of(ship) {
        Hue::Red => AnsiColor::Red,
        Hue::Green => AnsiColor::Green,
        Hue::Yellow => AnsiColor::Yellow,
        Hue::White => AnsiColor::White,
        Hue::Magenta => AnsiColor::Magenta,
    };
    // Ships are filled in: white or yellow letters alone would vanish on a light terminal.
    match face {
        Face::Unshot => AnsiColor::BrightBlack.on_default(),
        Face::Miss => AnsiColor::BrightWhite.on(AnsiColor::Blue),
        Face::Hit => AnsiColor::Black.on(AnsiColor::BrightRed),
        Face::Struck(ship) => AnsiColor::Black.on(hue(ship)),
        Face::Afloat(_) => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack),
    }
}

/// Labels and rows of equal width. Each cell is `width` characters wide.
fn grid(
    rules: &Rules,
    width: usize,
    has_colour: bool,
    cell: impl Fn(Tile) -> (String, Style),
) -> Vec<String> {
    let (size, notation) = (rules.size(), wording::notation(rules));
    let line = |label: String, cell: &dyn Fn(u8) -> String| {
        format!("{label:>2} {}", (0..size.columns()).map(cell).collect::<String>())
    };
    let header = line(String::new(), &|column| {
        format!("{:>1$} ", notation.column(Tile::new(0, column)), width - 1)
    });
    let row = |row| {
        line(notation.row(Tile::new(row, 0)), &|column| {
            let (text, style) = cell(Tile::new(row, column));
            let style = if has_colour { style } else { Style::new() };
            format!("{style}{text:>0$} {style:#}", width - 1)
        })
    };
    [header].into_iter().chain((0..size.rows()).map(row)).collect()
}

pub fn faces(rules: &Rules, has_colour: bool, face: impl Fn(Tile) -> Face) -> Vec<String> {
    let marks = Marks::new(rules.fleet());
    grid(rules, 3, has_colour, |tile| (marks.of(face(tile)).into(), style(face(tile))))
}

pub fn joined(lines: &[String]) -> String {
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// The boards of `game`, the scores and the ships afloat. Unhit ships show only on the board of
/// `viewer`, and everywhere once the game is over.
pub fn position(played: &Match, game: &Game, viewer: Option<Player>, has_colour: bool) -> String {
    let rules = game.rules();
    let target_of = |player: Player| {
        let (view, owner) = (game.view(player), game.view(player.other()));
        let ships: Option<&Layout> = match game.ending() {
            Some(_) => Some(game.reveal_target(player)),
            None => owner.own_layout().filter(|_| viewer == Some(owner.player())),
        };
        let lines = faces(rules, has_colour, |tile| Face::of(view.target(), ships, tile));
        (lines, afloat(rules, view.target()))
    };
    if rules.mode() != Mode::Classic {
        let (lines, afloat) = target_of(Player::First);
        let scores =
            wording::scores(played, game).map_or(String::new(), |it| format!("Scores: {it}\n"));
        return format!("{}\n\n{scores}Afloat: {afloat}", joined(&lines));
    }
    let drawn = 3 + 3 * usize::from(rules.size().columns());
    let width = drawn.max(NARROWEST);
    let left = viewer.unwrap_or(Player::First);
    let [(left, left_afloat), (right, right_afloat)] = [left, left.other()].map(|player| {
        let (mut lines, afloat) = target_of(player);
        let fleet = format!("{}'s fleet", played.seat(player.other()).name());
        let margin = " ".repeat(width - drawn);
        lines.iter_mut().for_each(|line| line.push_str(&margin));
        lines.insert(0, wording::pad(&format!("   {fleet}"), width));
        (
            lines,
            textwrap::fill(
                &format!("Afloat in {fleet}: {afloat}"),
                textwrap::Options::new(WIDTH).subsequent_indent("  "),
            ),
        )
    });
    let boards = if 2 * width + GUTTER <= WIDTH {
        joined(
            &left
                .iter()
                .zip(right)
                .map(|(left, right)| format!("{left}{:GUTTER$}{right}", ""))
                .collect::<Vec<_>>(),
        )
    } else {
        format!("{}\n\n{}", joined(&right), joined(&left))
    };
    format!("{boards}\n\n{left_afloat}\n{right_afloat}")
}

fn afloat(rules: &Rules, board: Board<'_>) -> String {
    let ship = |ship: &Ship| match board.damage(ship.id()) {
        _ if rules.scoring().is_none() => ship.to_string(),
        damage => format!("{ship} {damage}/{}", ship.length()),
    };
    let ships: Vec<_> = board.afloat().map(ship).collect();
    if ships.is_empty() { "none".into() } else { ships.join(", ") }
}

/// Each unshot tile's chance in percent, with the likeliest named below.
pub fn heat_map(view: &View<'_>, odds: &Odds, has_colour: bool) -> String {
    const COLD_TO_HOT: [u8; 8] = [153, 152, 151, 187, 222, 221, 214, 202];
    let (rules, board, marks) = (view.rules(), view.target(), Marks::new(view.rules().fleet()));
    let open = || board.size().tiles().filter(|&tile| board.outcome(tile).is_none());
    let top = open().map(|tile| odds.chance(tile)).fold(0.0, f64::max);
    let lines =
        grid(rules, 5, has_colour, |tile| match (Face::of(board, None, tile), odds.chance(tile)) {
            (Face::Unshot, chance) => {
                let heat =
                    COLD_TO_HOT[(chance / top * (COLD_TO_HOT.len() - 1) as f64).round() as usize];
                let text = if chance > 0.0 && chance < 1.0 {
                    format!("{:.1}", (100.0 * chance).clamp(0.1, 99.9))
                } else {
                    wording::percent(chance)
                };
                (text, Ansi256Color(16).on(Ansi256Color(heat)))
            }
            (face, _) => (marks.of(face).into(), style(face)),
        });
    let likeliest = open().filter(|&tile| top > 0.0 && odds.chance(tile) >= top * (1.0 - 1e-9));
    let names: Vec<_> = likeliest.take(8).map(|tile| wording::notation(rules).tile(tile)).collect();
    let advice = if names.is_empty() {
        String::new()
    } else {
        format!("\nLikeliest: {} ({:.2}%)", names.join(", "), 100.0 * top)
    };
    format!(
        "Chance of a ship in percent, over {}\n\n{}\n{advice}",
        wording::layout_count(odds),
        joined(&lines)
    )
}
