//! Boards as lines of text.

use crate::colours::Colours;
use anstyle::{Ansi256Color, AnsiColor, Style};
use battleship_app::{Assistant, BoardPicture, Face, Hint, Hue, Legend, Picture, words};
use battleship_core::{Letters, Tile};

const WIDTH: usize = 80;
/// What a table of high scores of that width leaves for a name.
pub const WIDEST_NAME: usize = 36;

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
        Face::Island => AnsiColor::Black.on(AnsiColor::Yellow),
        Face::Miss => AnsiColor::BrightWhite.on(AnsiColor::Blue),
        Face::Hit => AnsiColor::Black.on(AnsiColor::BrightRed),
        Face::Struck(ship) => AnsiColor::Black.on(hue(ship)),
        Face::Afloat(_) => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack),
    }
}

fn painted(text: String, style: Style, colours: Colours) -> String {
    if colours == Colours::None { text } else { format!("{style}{text}{style:#}") }
}

fn painter(picture: &Picture, colours: Colours) -> impl Fn(Face, String) -> String {
    let legend = Legend::new(picture.rules().fleet());
    move |face, text| painted(text, style(&legend, face), colours)
}

pub fn board(picture: &Picture, board: &BoardPicture, colours: Colours) -> String {
    words::board(picture, board, painter(picture, colours))
}

/// The assistant's own fleet with the opponent's shots, if it has one.
pub fn own_board(assistant: &Assistant, letters: Letters, colours: Colours) -> Option<String> {
    let (board, rules) = (assistant.own_board()?, assistant.rules());
    let legend = Legend::new(rules.fleet());
    Some(words::grid(rules.size(), assistant.words(letters).notation(), 3, |tile| {
        let face = board.face(tile);
        painted(format!(" {} ", legend.mark(face)), style(&legend, face), colours)
    }))
}

/// As `board` without colour, with `*` on one tile and `!` on another.
pub fn marked(picture: &Picture, board: &BoardPicture, starred: Tile, stressed: Tile) -> String {
    let legend = Legend::new(picture.rules().fleet());
    let mark = |tile| match tile {
        _ if tile == starred => '*',
        _ if tile == stressed => '!',
        _ => legend.mark(board.face(tile)),
    };
    words::grid(picture.rules().size(), picture.notation(), 3, |tile| format!(" {} ", mark(tile)))
}

/// The boards, the scores and the ships afloat.
pub fn position(picture: &Picture, colours: Colours) -> String {
    let wrap =
        |line: &String| textwrap::fill(line, textwrap::Options::new(WIDTH).subsequent_indent("  "));
    let afloat = Vec::from_iter(words::afloat(picture).iter().map(wrap)).join("\n");
    format!("{}\n\n{afloat}", words::boards(picture, painter(picture, colours)))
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
pub fn heat_map(hint: &Hint, letters: Letters, colours: Colours) -> String {
    let (rules, odds, legend) = (hint.rules(), hint.odds(), Legend::new(hint.rules().fleet()));
    let notation = words::notation(rules, letters);
    let basis = match words::basis(odds) {
        Ok(basis) => basis,
        Err(why_not) => return why_not.into(),
    };
    let cell = |tile| match (hint.board().face(tile), odds.chance(tile)) {
        (Face::Unshot, chance) => {
            let text = if chance > 0.0 && chance < 1.0 {
                format!("{:.1}", (100.0 * chance).clamp(0.1, 99.9))
            } else {
                words::percent(chance)
            };
            (text, heat(hint.heat(tile), colours))
        }
        (face, _) => (legend.mark(face).into(), style(&legend, face)),
    };
    let grid = words::grid(rules.size(), notation, 5, |tile| {
        let (text, style) = cell(tile);
        painted(format!("{text:>4} "), style, colours)
    });
    let names: Vec<_> = hint.likeliest().take(8).map(|tile| notation.tile(tile)).collect();
    let advice = if names.is_empty() {
        String::new()
    } else if rules.fleet().has_heads() {
        format!("\nBest for finding the heads: {}", names.join(", "))
    } else {
        format!("\nLikeliest: {} ({:.2}%)", names.join(", "), 100.0 * hint.best_chance())
    };
    format!("Chance of a ship in percent, {basis}\n\n{grid}\n{advice}")
}
