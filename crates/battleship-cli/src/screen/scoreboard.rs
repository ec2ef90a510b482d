//! What stands around the board: scores or the second board, the ships, and the last turns.

use super::{
    canvas::{Canvas, take_rows},
    fleet_list::{self, FleetList},
    grid::{Accent, Fit, Grid, Viewport},
    stage::{FEWEST_SHOT_ROWS, PANEL, Stage},
    theme::Theme,
};
use battleship_app::{
    BoardPicture, Face, Picture,
    words::{self, pad},
};
use battleship_core::{Placement, Player, Shot, Tile};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

const WIDEST_NAME: usize = 14;

/// A picture, from the side of one player.
pub struct Scoreboard<'a> {
    picture: &'a Picture,
    side: Player,
}

impl<'a> Scoreboard<'a> {
    pub fn new(picture: &'a Picture, side: Player) -> Self {
        Self { picture, side }
    }

    /// How a tile of the board that this side fires at looks.
    pub fn target_look(&self, tile: Tile) -> (Face, Accent) {
        look(self.picture.target(self.side), tile)
    }

    /// How a tile of the board that the other side fires at looks.
    pub fn home_look(&self, tile: Tile) -> (Face, Accent) {
        look(self.picture.target(self.side.other()), tile)
    }

    /// Draws all but the main board.
    pub fn draw(&self, canvas: &mut Canvas<'_>, stage: &Stage) {
        let (picture, mut area) = (self.picture, stage.panel);
        let (list, home) = (FleetList::new(picture.rules(), canvas.theme), picture.home(self.side));
        self.draw_turns(canvas, stage.turns);
        if let Some(home) = home.filter(|_| !stage.below_board.is_empty()) {
            let rows = area.height.saturating_sub(1).min(1 + stage.fit.height());
            let used = self.draw_home(canvas, Rect { height: rows, ..area }, home);
            take_rows(&mut area, used);
            canvas.heading(stage.above_board, &self.fleet_title(self.side.other()));
            list.draw_tight(canvas, stage.below_board, picture.target(self.side));
            return list.draw_tight(canvas, area, home);
        }
        let ships = picture.rules().fleet().ships().len() as u16;
        let gap = u16::from(home.is_none() || area.height > 24);
        if let Some(home) = home {
            let shot_rows = if stage.turns.is_empty() { FEWEST_SHOT_ROWS } else { 0 };
            let room = area.height.saturating_sub(1 + ships.min(12) + shot_rows + 2 * gap);
            let used = self.draw_home(canvas, Rect { height: room, ..area }, home);
            take_rows(&mut area, used + gap);
        } else if picture.points().is_some() {
            self.draw_scores(canvas, take_rows(&mut area, 4));
        }
        if area.width < PANEL || area.height <= ships {
            canvas.heading(take_rows(&mut area, 1), "Ships");
            return list.draw_tight(canvas, area, picture.target(self.side));
        }
        list.draw_table(canvas, take_rows(&mut area, 1 + ships + gap), picture, self.side);
        if area.height >= FEWEST_SHOT_ROWS {
            canvas.heading(take_rows(&mut area, 1), "Last shots");
            for (row, &shot) in area.rows().zip(picture.shots().iter().rev()).take(12) {
                canvas.write(row, self.shot_line(canvas.theme, shot, row.width.into()));
            }
        }
    }

    /// Each player's whole last turn, the earlier one first.
    pub fn draw_turns(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let Some(last) = self.picture.shots().last().map(|shot| shot.player()) else { return };
        let told = [last.other(), last].map(|player| {
            let name = self.name(player, WIDEST_NAME);
            let text = words::last_turn(self.picture, player).map(|turn| format!("{name}: {turn}"));
            let lines = text.iter().flat_map(|text| textwrap::wrap(text, usize::from(area.width)));
            (player, Vec::from_iter(lines.map(String::from)))
        });
        let rows = usize::from(area.height);
        let first_rows = told[0].1.len().min((rows / 2).max(rows.saturating_sub(told[1].1.len())));
        for ((player, lines), rows) in told.iter().zip([first_rows, rows - first_rows]) {
            for (index, line) in lines.iter().enumerate().take(rows) {
                // What has no row of its own runs off the last one, which then ends in dots.
                let line = if index + 1 == rows { lines[index..].join(" ") } else { line.clone() };
                canvas.next_row(
                    &mut area,
                    Span::styled(line, canvas.theme.player(*player).not_bold()),
                );
            }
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
            let width = usize::from(row.width).saturating_sub(10);
            let name = pad(&self.name(player, width), width);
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

    /// Cut to `width`, with the number of the seat if the other name would then look the same.
    fn name(&self, player: Player, width: usize) -> String {
        let cut = |player: Player, width: usize| words::fit(self.picture.name(player), width);
        match cut(player, width) {
            name if name != cut(player.other(), width) => name,
            _ => format!(
                "{}{}",
                cut(player, width.saturating_sub(1)),
                1 + u8::from(player == Player::Second)
            ),
        }
    }

    fn fleet_title(&self, owner: Player) -> String {
        format!("{}'s fleet", self.name(owner, 20))
    }

    /// Returns the rows that it used.
    fn draw_home(&self, canvas: &mut Canvas<'_>, mut area: Rect, home: &BoardPicture) -> u16 {
        canvas.heading(take_rows(&mut area, 1), &self.fleet_title(self.side));
        let fit = Fit::snug(self.picture.rules().size(), area.width, area.height);
        let last = home.last_shot();
        let first_ship = home.ships()[0].placement().map(Placement::start);
        let mut viewport = Viewport::around(last.or(first_ship).unwrap_or_default(), fit);
        viewport.settle(self.picture.rules().size(), fit);
        let look = &|tile| self.home_look(tile);
        Grid {
            rules: self.picture.rules(),
            notation: self.picture.notation(),
            fit,
            viewport,
            has_cursor: false,
            is_clickable: false,
            look,
        }
        .draw(canvas, area);
        1 + fit.height()
    }

    fn shot_line(&self, theme: Theme, shot: Shot, width: usize) -> Line<'static> {
        let rules = self.picture.rules();
        let what = words::outcome(rules, shot.outcome()).replacen(" the ", " ", 1);
        let what_width = "sank ".len() + fleet_list::name_width(self.picture.target(self.side))
            - usize::from(rules.scoring().is_some());
        let points = Some(shot.points().get())
            .filter(|&it| it > 0)
            .map_or(String::new(), |it| format!("+{it}"));
        let tile_width = self
            .picture
            .notation()
            .tile(Tile::new(rules.size().rows() - 1, rules.size().columns() - 1))
            .chars()
            .count();
        let points_width = if rules.scoring().is_some() { 4 } else { 0 };
        let name_width = width.saturating_sub(2 + what_width + tile_width + points_width).min(20);
        let tile = self.picture.notation().tile(shot.tile());
        let style = if shot.outcome().is_hit() { theme.text().bold() } else { theme.quiet() };
        Line::from_iter([
            Span::styled(
                pad(&self.name(shot.player(), name_width), name_width),
                theme.player(shot.player()).not_bold(),
            ),
            Span::styled(
                format!(" {tile:tile_width$} {}{points:>points_width$}", pad(&what, what_width)),
                style,
            ),
        ])
    }
}

fn look(board: &BoardPicture, tile: Tile) -> (Face, Accent) {
    (
        board.face(tile),
        if board.last_turn().contains(&tile) { Accent::LastShot } else { Accent::None },
    )
}
