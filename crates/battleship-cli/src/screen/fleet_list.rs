//! The ships of a board with their damage, as a table or as tightly as the room demands.

use super::{
    canvas::{Canvas, right_of, take_rows},
    theme::Theme,
};
use battleship_app::{BoardPicture, Face, Legend, Picture, ShipPicture, words::pad};
use battleship_core::{Outcome, Player, Rules, Tile};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

const NAME_WIDTHS: std::ops::RangeInclusive<usize> = 11..=13;
const DAMAGE_WIDTH: usize = 8;
/// Ships longer than this show their damage as a number.
const MOST_PIPS: u8 = 5;

pub struct FleetList {
    legend: Legend,
    theme: Theme,
}

impl FleetList {
    pub fn new(rules: &Rules, theme: Theme) -> Self {
        Self { legend: Legend::new(rules.fleet()), theme }
    }

    /// A heading, and a row for each ship with its damage on both of `side`'s boards or its points.
    pub fn draw_table(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        picture: &Picture,
        side: Player,
    ) {
        let (rules, target, home) = (picture.rules(), picture.target(side), picture.home(side));
        let (heading, name_width) = (take_rows(&mut area, 1), name_width(target));
        canvas.heading(heading, "Ships");
        let columns = match home {
            Some(_) => " target  own ",
            None if rules.scoring().is_some() => " damage  points ",
            None => " damage ",
        };
        canvas.write(
            right_of(heading, name_width as u16 + 4),
            Span::styled(columns, self.theme.quiet()),
        );
        for (row, ship) in area.rows().zip(target.ships()) {
            let mut line = Line::from_iter([
                self.mark(ship, " "),
                format!(" {} ", pad(ship.name(), name_width)).into(),
            ]);
            line.extend(self.damage(ship, DAMAGE_WIDTH));
            if let Some(home) = home {
                line.extend(self.damage(&home.ships()[ship.id().index()], 1));
            } else if rules.scoring().is_some() {
                line.push_span(
                    match Player::BOTH.map(|it| rules.points(it, Outcome::Hit(Some(ship.id())))) {
                        [first, second] if first == second => first.to_string(),
                        [first, second] => format!("{first}/{second}"),
                    },
                );
            }
            canvas.write(row, line);
        }
    }

    /// The ships of `board` in columns, with their names if there is room for those.
    pub fn draw_tight(&self, canvas: &mut Canvas<'_>, area: Rect, board: &BoardPicture) {
        let ships = board.ships();
        let columns = ships.len().div_ceil(usize::from(area.height).max(1));
        let (width, name_width) = (usize::from(area.width) / columns, name_width(board));
        let named = |ship: &ShipPicture| {
            let name = format!(
                " {} ",
                pad(ship.name(), name_width.min(width.saturating_sub(9)).max(ship.name().width()))
            );
            Line::from_iter(
                [self.mark(ship, ""), name.into()]
                    .into_iter()
                    .chain(self.damage(ship, usize::from(columns == 1))),
            )
        };
        if ships.iter().all(|ship| named(ship).width() < width + usize::from(columns == 1)) {
            for (column, ships) in (0..).zip(ships.chunks(ships.len().div_ceil(columns))) {
                let cells = Rect { width: width as u16, ..right_of(area, column * width as u16) };
                cells.rows().zip(ships).for_each(|(row, ship)| canvas.write(row, named(ship)));
            }
            return;
        }
        let mut lines = vec![Line::default()];
        for ship in ships {
            let chip =
                Line::from_iter([self.mark(ship, "")].into_iter().chain(self.damage(ship, 0)));
            let is_last_row = lines.len() >= area.height.into();
            match lines.last_mut() {
                Some(line) if line.width() == 0 => *line = chip,
                Some(line) if is_last_row || line.width() + chip.width() < area.width.into() => {
                    line.extend([Span::raw(" ")].into_iter().chain(chip))
                }
                _ => lines.push(chip),
            }
        }
        if lines.iter().any(|line| line.width() > area.width.into()) {
            let afloat =
                ships.iter().filter(|ship| !ship.is_sunk()).map(|ship| self.mark(ship, ""));
            lines = vec![Line::from_iter([Span::raw("Afloat: ")].into_iter().chain(afloat))];
        }
        area.rows().zip(lines).for_each(|(row, line)| canvas.write(row, line));
    }

    fn mark(&self, ship: &ShipPicture, margin: &str) -> Span<'static> {
        let face = Face::Struck(ship.id());
        Span::styled(
            format!("{margin}{}{margin}", self.legend.mark(face)),
            self.theme.face(&self.legend, face, false),
        )
    }

    /// The hits on `ship`, in at least `width` cells. A width of 0 asks for the shortest form.
    fn damage(&self, ship: &ShipPicture, width: usize) -> [Span<'static>; 2] {
        let (struck, whole) = match (ship.hits(), ship.length()) {
            _ if ship.is_sunk() && width > 0 => ("sunk".into(), String::new()),
            (0, _) if dots(ship).is_some() => (String::new(), dots(ship).unwrap_or_default()),
            (hits, length @ ..=MOST_PIPS) => {
                ("■".repeat(hits.into()), "□".repeat((length - hits).into()))
            }
            (hits, length) => (hits.to_string(), format!("/{length}")),
        };
        let rest = format!("{whole:0$}", width.saturating_sub(struck.chars().count()));
        let swatch = self.theme.swatch(&self.legend, Face::Struck(ship.id()));
        [Span::styled(struck, swatch), Span::styled(rest, self.theme.quiet())]
    }
}

/// The shape of a drawn ship on one line, in Braille dots. A character has four rows of two.
pub fn dots(ship: &ShipPicture) -> Option<String> {
    const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let drawn = ship.drawing()?;
    let shape = [drawn, drawn.turned()].into_iter().find(|shape| shape.rows() <= 4)?;
    let cell = |left: u8| {
        let here = shape.tiles().filter(|tile| tile.column() / 2 == left);
        let bit = |tile: Tile| BITS[usize::from(tile.row())][usize::from(tile.column() % 2)];
        char::from_u32(0x2800 + here.map(bit).sum::<u32>())
    };
    (0..shape.columns().div_ceil(2)).map(cell).collect()
}

pub fn name_width(board: &BoardPicture) -> usize {
    let widest = board.ships().iter().map(|ship| ship.name().width()).max().unwrap_or(0);
    widest.clamp(*NAME_WIDTHS.start(), *NAME_WIDTHS.end())
}
