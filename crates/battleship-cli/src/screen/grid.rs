//! A board of tiles that grows with the terminal, and scrolls when it cannot shrink.

use super::{
    action::{Action, Direction},
    canvas::Canvas,
};
use battleship_app::{Face, Legend, words};
use battleship_core::{Notation, Rules, Size, Tile};
use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

const LABEL_WIDTH: u16 = 3;
const ARROWS_WIDTH: u16 = 15;
/// The most rows that a tile takes.
const LARGEST: u16 = 6;

/// How a board fits an area.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The cells from one tile to the next, across and down.
    pitch: (u16, u16),
    rows: u8,
    columns: u8,
    scrolls: bool,
}

impl Fit {
    /// A cell is about twice as tall as wide, so tiles are twice as many columns as rows. The
    /// smallest are three columns by one row, which leaves room to mark them.
    pub fn new(size: Size, width: u16, height: u16) -> Self {
        let (rows, columns) = (u16::from(size.rows()), u16::from(size.columns()));
        let (width, height) = (width.saturating_sub(LABEL_WIDTH), height.saturating_sub(1));
        let scale = (width / (2 * columns)).min(height / rows).min(LARGEST);
        let pitch = if scale >= 2 { (2 * scale, scale) } else { (3, 1) };
        let scrolls = columns * pitch.0 > width || rows * pitch.1 > height;
        let height = height.saturating_sub(scrolls.into());
        let (rows, columns) = (rows.min(height / pitch.1), columns.min(width / pitch.0));
        Self { pitch, rows: rows as u8, columns: columns as u8, scrolls }
    }

    /// As `new`, but with tiles of two columns rather than scrolling, for a board that is only
    /// looked at.
    pub fn snug(size: Size, width: u16, height: u16) -> Self {
        let narrow =
            Self { pitch: (2, 1), rows: size.rows(), columns: size.columns(), scrolls: false };
        match Self::new(size, width, height) {
            fit if fit.scrolls && narrow.width() <= width && narrow.height() <= height => narrow,
            fit => fit,
        }
    }

    pub fn is_large(self) -> bool {
        self.pitch.1 > 1
    }

    pub fn width(self) -> u16 {
        let arrows = if self.scrolls { ARROWS_WIDTH } else { 0 };
        LABEL_WIDTH + (u16::from(self.columns) * self.pitch.0).max(arrows)
    }

    pub fn height(self) -> u16 {
        1 + u16::from(self.rows) * self.pitch.1 + u16::from(self.scrolls)
    }
}

/// The part of a board that is on screen, and the cursor, which always lies in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub cursor: Tile,
    corner: Tile,
    /// The rows and columns that were last drawn.
    shown: (u8, u8),
    /// A tile to bring on screen at the next drawing.
    wanted: Option<Tile>,
}

impl Viewport {
    /// One that is centred on `tile`, as far as the board allows.
    pub fn around(tile: Tile, fit: Fit) -> Self {
        let corner = Tile::new(
            tile.row().saturating_sub(fit.rows / 2),
            tile.column().saturating_sub(fit.columns / 2),
        );
        Self { corner, ..Self::default() }
    }

    pub fn show(&mut self, tile: Tile) {
        self.wanted = Some(tile);
    }

    /// Puts the cursor on `tile`, and brings that into view.
    pub fn aim_at(&mut self, tile: Tile) {
        self.cursor = tile;
        self.show(tile);
    }

    /// Handles moving and scrolling on a board of `size`.
    pub fn update(&mut self, action: &Action, size: Size) {
        let shifted = |tile: Tile, direction: Direction, (rows, columns): (u8, u8)| {
            let shift = |at: u8, step: i8, by: u8, side: u8| {
                at.saturating_add_signed(step * by.cast_signed()).min(side - 1)
            };
            let (down, right) = direction.step();
            Tile::new(
                shift(tile.row(), down, rows, size.rows()),
                shift(tile.column(), right, columns, size.columns()),
            )
        };
        match *action {
            Action::Move(direction) => self.aim_at(shifted(self.cursor, direction, (1, 1))),
            Action::Scroll(direction) => self.corner = shifted(self.corner, direction, (3, 3)),
            Action::Page(direction) => self.corner = shifted(self.corner, direction, self.shown),
            _ => {}
        }
    }

    /// Settles where the board and the cursor are, before they are drawn at `fit`.
    pub fn settle(&mut self, size: Size, fit: Fit) {
        let resized =
            (self.shown != (fit.rows, fit.columns) && self.shown != (0, 0)).then_some(self.cursor);
        let wanted = self.wanted.take().or(resized);
        let axis = |along: fn(Tile) -> u8, shown: u8, side: u8| {
            let last = shown.saturating_sub(1);
            let first = along(self.corner);
            let first = wanted
                .map_or(first, |tile| first.clamp(along(tile).saturating_sub(last), along(tile)));
            let first = first.min(side - 1 - last);
            (first, along(self.cursor).clamp(first, first + last))
        };
        let rows = axis(Tile::row, fit.rows, size.rows());
        let columns = axis(Tile::column, fit.columns, size.columns());
        (self.corner, self.cursor) = (Tile::new(rows.0, columns.0), Tile::new(rows.1, columns.1));
        self.shown = (fit.rows, fit.columns);
    }
}

/// What sets a tile apart from the others of its face.
#[derive(Clone, Copy, PartialEq)]
pub enum Accent {
    None,
    /// It was shot in the last turn.
    LastShot,
    /// Its chance of a ship, and that as a share of the best chance.
    Odds(f64, f64),
    /// It is marked for the next volley.
    Marked,
    /// A ship is about to go here.
    Preview,
    Forbidden,
}

pub struct Grid<'a> {
    pub rules: &'a Rules,
    pub notation: Notation,
    pub fit: Fit,
    pub viewport: Viewport,
    pub has_cursor: bool,
    pub is_clickable: bool,
    pub look: &'a dyn Fn(Tile) -> (Face, Accent),
}

impl Grid<'_> {
    /// Draws from the top left of `area`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (Fit { pitch, rows, columns, .. }, corner) = (self.fit, self.viewport.corner);
        let (notation, legend) = (self.notation, Legend::new(self.rules.fleet()));
        let (theme, cursor) = (canvas.theme, self.has_cursor.then_some(self.viewport.cursor));
        let label_style = |along: fn(Tile) -> u8, tile| {
            if cursor.is_some_and(|cursor| along(cursor) == along(tile)) {
                theme.accent()
            } else {
                theme.quiet()
            }
        };
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let tile = Tile::new(corner.row() + row, corner.column() + column);
            let x = area.x + LABEL_WIDTH + u16::from(column) * pitch.0;
            let y = area.y + 1 + u16::from(row) * pitch.1;
            let cells = Rect::new(x, y, pitch.0 - u16::from(pitch.1 > 1), pitch.1);
            if row == 0 {
                // Labels of two digits would run together above the narrowest tiles.
                let label = notation.column(tile);
                let label = match label.chars().next_back() {
                    Some(last) if pitch.0 <= 2 => format!(" {last}"),
                    _ => label,
                };
                let label = Span::styled(label, label_style(Tile::column, tile));
                canvas.write(Rect { y: area.y, ..cells }, Line::from(label).centered());
            }
            if column == 0 {
                let label = Span::styled(
                    format!("{:>2}", notation.row(tile)),
                    label_style(Tile::row, tile),
                );
                canvas.write(Rect::new(area.x, y + (pitch.1 - 1) / 2, 2, 1), label);
            }
            self.draw_tile(canvas, cells, tile, &legend, cursor == Some(tile));
            if self.is_clickable {
                canvas.on_click(cells, Action::Tile(tile));
            }
        }
        if self.fit.scrolls && self.is_clickable {
            self.draw_arrows(canvas, area);
        }
    }

    fn draw_tile(
        &self,
        canvas: &mut Canvas<'_>,
        cells: Rect,
        tile: Tile,
        legend: &Legend,
        is_cursor: bool,
    ) {
        let (theme, (face, accent)) = (canvas.theme, (self.look)(tile));
        let is_shaded = cells.height == 1 && (tile.row() + tile.column()) % 2 == 1;
        let style = match (accent, face) {
            (Accent::Forbidden, _) => theme.forbidden(),
            (Accent::Marked, _) => theme.marked(),
            (Accent::Preview, _) => theme.aimed(),
            (_, Face::Unshot | Face::Water) if is_cursor => theme.aimed(),
            (Accent::Odds(_, share), _) => theme.heat(share),
            (Accent::LastShot, Face::Miss) => theme.last_miss(),
            _ => theme.face(legend, face, is_shaded),
        };
        let mark = match (accent, face) {
            (Accent::Forbidden, _) => "!".into(),
            (Accent::Marked, _) => "+".into(),
            (Accent::Odds(chance, _), _) => words::percent(chance),
            (_, Face::Unshot) => "·".into(),
            _ => legend.mark(face).to_string(),
        };
        let room = usize::from(cells.width).saturating_sub(2);
        let text = match accent {
            Accent::LastShot if room == 0 => format!(">{mark}"),
            _ if is_cursor && mark.chars().count() == room + 1 => format!("[{mark}"),
            _ if mark.chars().count() > room => format!("{mark:>0$}", usize::from(cells.width)),
            _ if is_cursor => format!("[{mark:^room$}]"),
            Accent::LastShot => format!(">{mark:^room$}<"),
            _ => mark,
        };
        // The last row of a large tile is half filled, which leaves a gap as wide as a column.
        let body = Rect { height: (cells.height - 1).max(1), ..cells };
        let has_texture =
            !theme.has_colour() && cells.height > 1 && accent == Accent::None && !is_cursor;
        let texture = match face {
            Face::Unshot if has_texture => "░",
            Face::Afloat(_) if has_texture => "▒",
            _ => " ",
        };
        canvas.fill(body, texture, style);
        if cells.height > 1 && theme.has_colour() {
            canvas.fill(
                Rect { y: body.bottom(), height: 1, ..cells },
                "▀",
                Style { fg: style.bg, ..Style::new() },
            );
        }
        canvas.write(
            Rect { y: cells.y + (cells.height - 1) / 2, ..body },
            Line::from(text).centered(),
        );
    }

    /// An arrow for each side that has more board, so that a mouse without a wheel can scroll.
    fn draw_arrows(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (fit, corner, size) = (self.fit, self.viewport.corner, self.rules.size());
        let arrows = [
            (" ◀ ", Direction::Left, corner.column() > 0),
            (" ▲ ", Direction::Up, corner.row() > 0),
            (" ▼ ", Direction::Down, corner.row() + fit.rows < size.rows()),
            (" ▶ ", Direction::Right, corner.column() + fit.columns < size.columns()),
        ];
        let mut row = Rect::new(area.x + LABEL_WIDTH, area.y + fit.height() - 1, ARROWS_WIDTH, 1);
        for (arrow, direction, has_more) in arrows {
            let style = if has_more { canvas.theme.control() } else { canvas.theme.line() };
            row = canvas.control(row, Line::styled(arrow, style), Action::Page(direction));
        }
    }
}
