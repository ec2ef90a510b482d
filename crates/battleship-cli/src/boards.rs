//! Boards as lines of text.

use crate::colours::Colours;
use anstyle::{Ansi256Color, AnsiColor, Style};
use battleship_app::{BoardPicture, Face, Hint, Hue, Legend, Picture, ShipPicture, words};
use battleship_core::{Player, Rules, Tile};

const WIDTH: usize = 80;
const GUTTER: usize = 4;
/// Leaves room for a name above a small board.
const NARROWEST: usize = 30;

fn style(legend: &Legend, face: Face) -> Style {
    let hue = |ship| match legend.hue(ship) {
        Hue::Red => AnsiColor::Red,
        Hue::Green => AnsiColor::Green,
        Hue::Yellow => AnsiColor::Yellow,
        Hue::White => AnsiColor::White,
        Hue::Magenta => AnsiColor::Magenta,
        Hue::Teal => AnsiColor::BrightGreen,
    };
    // Ships are filled in: white or yellow letters alone would vanish on a light terminal.
    match face {
        Face::Unshot => AnsiColor::BrightBlack.on_default(),
        Face::Water => AnsiColor::BrightBlue.on_default(),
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
    colours: Colours,
    cell: impl Fn(Tile) -> (String, Style),
) -> Vec<String> {
    let (size, notation) = (rules.size(), words::notation(rules));
    let line = |label: String, cell: &dyn Fn(u8) -> String| {
        format!("{label:>2} {}", (0..size.columns()).map(cell).collect::<String>())
    };
    let header = line(String::new(), &|column| {
        format!("{:>1$} ", notation.column(Tile::new(0, column)), width - 1)
    });
    let row = |row| {
        line(notation.row(Tile::new(row, 0)), &|column| {
            let (text, style) = cell(Tile::new(row, column));
            let style = if colours != Colours::None { style } else { Style::new() };
            format!("{style}{text:>0$} {style:#}", width - 1)
        })
    };
    [header].into_iter().chain((0..size.rows()).map(row)).collect()
}

pub fn board(rules: &Rules, board: &BoardPicture, colours: Colours) -> Vec<String> {
    let legend = Legend::new(rules.fleet());
    let cell = |face| (legend.mark(face).into(), style(&legend, face));
    grid(rules, 3, colours, |tile| cell(board.face(tile)))
}

/// As `board` without colour, with `*` on one tile and `!` on another.
pub fn marked(rules: &Rules, board: &BoardPicture, starred: Tile, stressed: Tile) -> Vec<String> {
    let legend = Legend::new(rules.fleet());
    let mark = |tile| match tile {
        _ if tile == starred => '*',
        _ if tile == stressed => '!',
        _ => legend.mark(board.face(tile)),
    };
    grid(rules, 3, Colours::None, |tile| (mark(tile).into(), Style::new()))
}

pub fn joined(lines: &[String]) -> String {
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// The boards, the scores and the ships afloat.
pub fn position(picture: &Picture, colours: Colours) -> String {
    let rules = picture.rules();
    let target_of = |player: Player| {
        (board(rules, picture.target(player), colours), afloat(picture.target(player)))
    };
    if picture.home(Player::First).is_none() {
        let (lines, afloat) = target_of(Player::First);
        let scores = words::points(picture).map_or(String::new(), |it| format!("Scores: {it}\n"));
        return format!("{}\n\n{scores}Afloat: {afloat}", joined(&lines));
    }
    let drawn = 3 + 3 * usize::from(rules.size().columns());
    let width = drawn.max(NARROWEST);
    let left = picture.viewer().unwrap_or(Player::First);
    let [(left, left_afloat), (right, right_afloat)] = [left, left.other()].map(|player| {
        let (mut lines, afloat) = target_of(player);
        let fleet = format!("{}'s fleet", picture.name(player.other()));
        let margin = " ".repeat(width - drawn);
        lines.iter_mut().for_each(|line| line.push_str(&margin));
        lines.insert(0, words::pad(&format!("   {fleet}"), width));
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

fn afloat(board: &BoardPicture) -> String {
    let ship = |ship: &ShipPicture| match ship.hits() {
        0 => ship.name().into(),
        hits => format!("{} ({hits} of {} hit)", ship.name(), ship.length()),
    };
    let ships: Vec<String> = board.ships().iter().filter(|it| !it.is_sunk()).map(ship).collect();
    if ships.is_empty() { "none".into() } else { ships.join(", ") }
}

/// The style of a tile whose chance is `share` of the best.
fn heat(share: f64, colours: Colours) -> Style {
    const OF_256: [u8; 8] = [153, 152, 151, 187, 222, 221, 214, 202];
    const OF_16: [AnsiColor; 4] =
        [AnsiColor::Cyan, AnsiColor::White, AnsiColor::Yellow, AnsiColor::BrightRed];
    let step = |steps: usize| (share * (steps - 1) as f64).round() as usize;
    match colours {
        Colours::Full => Ansi256Color(16).on(Ansi256Color(OF_256[step(OF_256.len())])),
        Colours::Sixteen | Colours::None => AnsiColor::Black.on(OF_16[step(OF_16.len())]),
    }
}

/// Each unshot tile's chance in percent, with the likeliest named below.
pub fn heat_map(hint: &Hint, colours: Colours) -> String {
    let (rules, odds, legend) = (hint.rules(), hint.odds(), Legend::new(hint.rules().fleet()));
    let basis = match words::basis(odds) {
        Ok(basis) => basis,
        Err(why_not) => return why_not.into(),
    };
    let lines =
        grid(rules, 5, colours, |tile| match (hint.board().face(tile), odds.chance(tile)) {
            (Face::Unshot, chance) => {
                let text = if chance > 0.0 && chance < 1.0 {
                    format!("{:.1}", (100.0 * chance).clamp(0.1, 99.9))
                } else {
                    words::percent(chance)
                };
                (text, heat(hint.heat(tile), colours))
            }
            (face, _) => (legend.mark(face).into(), style(&legend, face)),
        });
    let names: Vec<_> =
        hint.likeliest().take(8).map(|tile| words::notation(rules).tile(tile)).collect();
    let advice = if names.is_empty() {
        String::new()
    } else {
        format!("\nLikeliest: {} ({:.2}%)", names.join(", "), 100.0 * hint.best_chance())
    };
    format!("Chance of a ship in percent, {basis}\n\n{}\n{advice}", joined(&lines))
}
