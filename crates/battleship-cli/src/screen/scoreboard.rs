//! The panel beside the board: scores or the second board, the ships, and the last shots.

use super::{
    canvas::{Canvas, right_of, take_rows},
    grid::{Accent, Fit, Grid, Viewport},
    theme::Theme,
};
use battleship_app::{
    BoardPicture, Face, Legend, Picture, ShipPicture,
    words::{self, pad},
};
use battleship_core::{Outcome, Placement, Player, Shot, Tile};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

const NAME_WIDTH: usize = 11;
/// Ships longer than this show their damage as a number.
const MOST_PIPS: u8 = 5;

/// A picture, from the side of one player.
pub struct Scoreboard<'a> {
    picture: &'a Picture,
    side: Player,
    legend: Legend,
}

impl<'a> Scoreboard<'a> {
    pub fn new(picture: &'a Picture, side: Player) -> Self {
        Self { picture, side, legend: Legend::new(picture.rules().fleet()) }
    }

    /// How a tile of the board that this side fires at looks.
    pub fn target_look(&self, tile: Tile) -> (Face, Accent) {
        look(self.picture.target(self.side), tile)
    }

    /// How a tile of the board that the other side fires at looks.
    pub fn home_look(&self, tile: Tile) -> (Face, Accent) {
        look(self.picture.target(self.side.other()), tile)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let ships = self.picture.rules().fleet().ships().len().min(12) as u16;
        let gap = u16::from(self.picture.home(self.side).is_none() || area.height > 24);
        if let Some(home) = self.picture.home(self.side) {
            let room = area.height.saturating_sub(ships + 4 + 2 * gap);
            let used = self.draw_home(canvas, Rect { height: room, ..area }, home);
            take_rows(&mut area, used + gap);
        } else if self.picture.rules().scoring().is_some() {
            self.draw_scores(canvas, take_rows(&mut area, 4));
        }
        self.draw_fleet(canvas, take_rows(&mut area, 1 + ships + gap));
        canvas.heading(take_rows(&mut area, 1), "Last shots");
        for (row, &shot) in area.rows().zip(self.picture.shots().iter().rev()).take(12) {
            canvas.write(row, self.shot_line(canvas.theme, shot, row.width.into()));
        }
    }

    fn draw_scores(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        canvas.heading(take_rows(&mut area, 1), "Score");
        for (row, player) in area.rows().zip(Player::BOTH) {
            let has_turn = self.picture.turn() == Some(player);
            let (marker, style) = if has_turn {
                ("▶", canvas.theme.banner(Some(player)))
            } else {
                (" ", canvas.theme.player(player))
            };
            let name = pad(self.picture.name(player), usize::from(row.width).saturating_sub(10));
            canvas.write(
                row,
                Span::styled(
                    format!(
                        "{marker} {name}{:>7} ",
                        self.picture.points().unwrap_or_default()[player]
                    ),
                    style,
                ),
            );
        }
    }

    /// Returns the rows that it used.
    fn draw_home(&self, canvas: &mut Canvas<'_>, mut area: Rect, home: &BoardPicture) -> u16 {
        let title = format!("{}'s fleet", words::fit(self.picture.name(self.side), 20));
        canvas.heading(take_rows(&mut area, 1), &title);
        let fit = Fit::new(self.picture.rules().size(), area.width, area.height);
        let last = home.last_shot();
        let first_ship = home.ships()[0].place().map(Placement::start);
        let mut viewport = Viewport::around(last.or(first_ship).unwrap_or_default(), fit);
        viewport.settle(self.picture.rules().size(), fit);
        let look = &|tile| self.home_look(tile);
        Grid {
            rules: self.picture.rules(),
            fit,
            viewport,
            has_cursor: false,
            is_clickable: false,
            look,
        }
        .draw(canvas, area);
        1 + fit.height()
    }

    fn draw_fleet(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (rules, theme) = (self.picture.rules(), canvas.theme);
        let (legend, heading) = (&self.legend, take_rows(&mut area, 1));
        canvas.heading(heading, "Ships");
        let columns = match self.picture.home(self.side) {
            Some(_) => " target  own",
            None if rules.scoring().is_some() => " damage  points",
            None => " damage",
        };
        canvas.write(
            right_of(heading, NAME_WIDTH as u16 + 4),
            Span::styled(format!("{columns} "), theme.quiet()),
        );
        for (row, ship) in area.rows().zip(self.picture.target(self.side).ships()) {
            let face = Face::Struck(ship.id());
            let mut line = Line::from_iter([
                Span::styled(format!(" {} ", legend.mark(face)), theme.face(legend, face, false)),
                format!(" {} ", pad(ship.name(), NAME_WIDTH)).into(),
            ]);
            line.extend(damage(theme, legend, ship));
            if let Some(home) = self.picture.home(self.side) {
                line.extend(damage(theme, legend, &home.ships()[ship.id().index()]));
            } else if rules.scoring().is_some() {
                line.push_span(
                    match Player::BOTH
                        .map(|player| rules.points(player, Outcome::Hit(Some(ship.id()))))
                    {
                        [first, second] if first == second => first.to_string(),
                        [first, second] => format!("{first}/{second}"),
                    },
                );
            }
            canvas.write(row, line);
        }
    }

    fn shot_line(&self, theme: Theme, shot: Shot, width: usize) -> Line<'static> {
        let rules = self.picture.rules();
        let what = words::outcome(rules, shot.outcome()).replacen(" the ", " ", 1);
        let points = Some(shot.points().get())
            .filter(|&it| it > 0)
            .map_or(String::new(), |it| format!("+{it}"));
        let tile_width = words::notation(rules)
            .tile(Tile::new(rules.size().rows() - 1, rules.size().columns() - 1))
            .len();
        let points_width = if rules.scoring().is_some() { 4 } else { 0 };
        let name_width = width.saturating_sub(17 + tile_width + points_width).min(20);
        let tile = words::notation(rules).tile(shot.tile());
        let style = if shot.outcome().is_hit() { theme.text().bold() } else { theme.quiet() };
        Line::from_iter([
            Span::styled(
                pad(self.picture.name(shot.player()), name_width),
                theme.player(shot.player()).not_bold(),
            ),
            Span::styled(
                format!(" {tile:tile_width$} {}{points:>points_width$}", pad(&what, 15)),
                style,
            ),
        ])
    }
}

fn look(board: &BoardPicture, tile: Tile) -> (Face, Accent) {
    (
        board.face(tile),
        if board.last_shot() == Some(tile) { Accent::LastShot } else { Accent::None },
    )
}

/// Eight cells that show the hits on `ship`.
fn damage(theme: Theme, legend: &Legend, ship: &ShipPicture) -> [Span<'static>; 2] {
    let hits = ship.hits();
    let (struck, whole) = match ship.length() {
        length if length == hits => ("sunk".into(), String::new()),
        length @ ..=MOST_PIPS => ("■".repeat(hits.into()), "□".repeat((length - hits).into())),
        length => (hits.to_string(), format!("/{length}")),
    };
    let rest = pad(&whole, 8 - struck.chars().count());
    [
        Span::styled(struck, theme.swatch(legend, Face::Struck(ship.id()))),
        Span::styled(rest, theme.quiet()),
    ]
}
