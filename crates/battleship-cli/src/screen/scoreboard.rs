//! The panel beside the board: scores or the second board, the ships, and the last shots.

use super::{
    canvas::{Canvas, right_of, take_rows},
    grid::{Accent, Fit, Grid, Viewport},
    theme::Theme,
};
use crate::{
    face::{Face, Marks},
    wording::{self, pad},
};
use battleship_core::{Board, Game, Layout, Match, Outcome, Player, Ship, Shot, Tile, View};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

const NAME_WIDTH: usize = 11;
/// Ships longer than this show their damage as a number.
const MOST_PIPS: u8 = 5;

/// `game` as one of its players sees it.
pub struct Scoreboard<'a> {
    played: &'a Match,
    game: &'a Game,
    view: View<'a>,
    /// The viewer's own ships, if they may be shown.
    own: Option<&'a Layout>,
}

impl<'a> Scoreboard<'a> {
    pub fn new(played: &'a Match, game: &'a Game, viewer: Player, shows_own_ships: bool) -> Self {
        let view = game.view(viewer);
        let may_show = view.own_layout().is_some() && (shows_own_ships || game.ending().is_some());
        Self { played, game, own: may_show.then(|| game.reveal_target(viewer.other())), view }
    }

    /// How a tile of the board that the viewer fires at looks. Its ships show once the game ends.
    pub fn target_look(&self, tile: Tile) -> (Face, Accent) {
        let revealed = self.game.ending().map(|_| self.game.reveal_target(self.view.player()));
        look(self.view.target(), revealed, tile)
    }

    /// How a tile of the viewer's own board looks, in a game that has one.
    pub fn home_look(&self, tile: Tile) -> (Face, Accent) {
        look(self.view.home().unwrap_or(self.view.target()), self.own, tile)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let ships = self.game.rules().fleet().ships().len().min(12) as u16;
        let gap = u16::from(self.view.home().is_none() || area.height > 24);
        if let Some(home) = self.view.home() {
            let room = area.height.saturating_sub(ships + 4 + 2 * gap);
            let used = self.draw_home(canvas, Rect { height: room, ..area }, home);
            take_rows(&mut area, used + gap);
        } else if self.game.rules().scoring().is_some() {
            self.draw_scores(canvas, take_rows(&mut area, 4));
        }
        self.draw_fleet(canvas, take_rows(&mut area, 1 + ships + gap));
        canvas.heading(take_rows(&mut area, 1), "Last shots");
        for (row, &shot) in area.rows().zip(self.game.history().iter().rev()).take(12) {
            canvas.write(row, self.shot_line(canvas.theme, shot, row.width.into()));
        }
    }

    fn name(&self, player: Player) -> String {
        self.played.seat(player).name().to_string()
    }

    fn draw_scores(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        canvas.heading(take_rows(&mut area, 1), "Score");
        for (row, player) in area.rows().zip(Player::BOTH) {
            let has_turn = self.game.turn().is_some_and(|turn| turn.player() == player);
            let (marker, style) = if has_turn {
                ("▶", canvas.theme.banner(Some(player)))
            } else {
                (" ", canvas.theme.player(player))
            };
            let name = pad(&self.name(player), usize::from(row.width).saturating_sub(10));
            canvas.write(
                row,
                Span::styled(format!("{marker} {name}{:>7} ", self.game.score(player)), style),
            );
        }
    }

    /// Returns the rows that it used.
    fn draw_home(&self, canvas: &mut Canvas<'_>, mut area: Rect, home: Board<'_>) -> u16 {
        let title = format!("{}'s fleet", wording::fit(&self.name(self.view.player()), 20));
        canvas.heading(take_rows(&mut area, 1), &title);
        let fit = Fit::new(home.size(), area.width, area.height);
        let last = home.shots().next_back().map(Shot::tile);
        let first_ship =
            self.own.and_then(|own| own.ships().next()).map(|(_, place)| place.start());
        let mut viewport = Viewport::around(last.or(first_ship).unwrap_or_default(), fit);
        viewport.settle(home.size(), fit);
        let look = &|tile| self.home_look(tile);
        Grid {
            rules: self.game.rules(),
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
        let (rules, theme) = (self.game.rules(), canvas.theme);
        let (marks, heading) = (Marks::new(rules.fleet()), take_rows(&mut area, 1));
        canvas.heading(heading, "Ships");
        let columns = match self.view.home() {
            Some(_) => " target  own",
            None if rules.scoring().is_some() => " damage  points",
            None => " damage",
        };
        canvas.write(
            right_of(heading, NAME_WIDTH as u16 + 4),
            Span::styled(format!("{columns} "), theme.quiet()),
        );
        for (row, ship) in area.rows().zip(rules.fleet().ships()) {
            let face = Face::Struck(ship.id());
            let mut line = Line::from_iter([
                Span::styled(format!(" {} ", marks.of(face)), theme.face(face, false)),
                format!(" {} ", pad(ship.name(), NAME_WIDTH)).into(),
            ]);
            line.extend(damage(theme, ship, self.view.target().damage(ship.id())));
            if let Some(home) = self.view.home() {
                let place = self.own.and_then(|own| own.placement(ship.id()));
                let seen = place.map(|it| {
                    it.tiles().filter(|&tile| home.outcome(tile).is_some()).count() as u8
                });
                line.extend(damage(theme, ship, seen.unwrap_or(home.damage(ship.id()))));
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
        let rules = self.game.rules();
        let what = wording::outcome(rules, shot.outcome()).replacen(" the ", " ", 1);
        let points = Some(shot.points().get())
            .filter(|&it| it > 0)
            .map_or(String::new(), |it| format!("+{it}"));
        let tile_width = wording::notation(rules)
            .tile(Tile::new(rules.size().rows() - 1, rules.size().columns() - 1))
            .len();
        let points_width = if rules.scoring().is_some() { 4 } else { 0 };
        let name_width = width.saturating_sub(17 + tile_width + points_width).min(20);
        let tile = wording::notation(rules).tile(shot.tile());
        let style = if shot.outcome().is_hit() { theme.text().bold() } else { theme.quiet() };
        Line::from_iter([
            Span::styled(
                pad(&self.name(shot.player()), name_width),
                theme.player(shot.player()).not_bold(),
            ),
            Span::styled(
                format!(" {tile:tile_width$} {}{points:>points_width$}", pad(&what, 15)),
                style,
            ),
        ])
    }
}

fn look(board: Board<'_>, ships: Option<&Layout>, tile: Tile) -> (Face, Accent) {
    let is_last =
        board.outcome(tile).is_some() && board.shots().next_back().map(Shot::tile) == Some(tile);
    (Face::of(board, ships, tile), if is_last { Accent::LastShot } else { Accent::None })
}

/// Eight cells that show `hits` on `ship`.
fn damage(theme: Theme, ship: &Ship, hits: u8) -> [Span<'static>; 2] {
    let (struck, whole) = match ship.length() {
        length if length == hits => ("sunk".into(), String::new()),
        length @ ..=MOST_PIPS => ("■".repeat(hits.into()), "□".repeat((length - hits).into())),
        length => (hits.to_string(), format!("/{length}")),
    };
    let rest = pad(&whole, 8 - struck.chars().count());
    [Span::styled(struck, theme.swatch(Face::Struck(ship.id()))), Span::styled(rest, theme.quiet())]
}
