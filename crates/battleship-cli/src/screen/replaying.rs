//! The screen that steps through a saved game.

use super::{
    action::{Action, Direction},
    canvas::{Button, Canvas},
    grid::{Grid, Viewport},
    scoreboard::Scoreboard,
    stage::{self, Stage},
};
use battleship_app::{Replay, words};
use battleship_core::Player;
use ratatui::crossterm::event::KeyCode;

pub struct Replaying {
    pub replay: Replay,
    viewport: Viewport,
    /// Whether it was opened from another screen, to which it can go back.
    has_way_back: bool,
}

impl Replaying {
    pub fn new(replay: Replay, has_way_back: bool) -> Self {
        Self { replay, viewport: Viewport::default(), has_way_back }
    }

    pub fn update(&mut self, action: &Action) {
        self.replay.step(match *action {
            Action::ShowShips => return self.replay.toggle_ships(),
            Action::Step(shots) => shots,
            Action::Confirm | Action::Move(Direction::Right | Direction::Down) => 1,
            Action::Move(Direction::Left | Direction::Up) => -1,
            _ => return self.viewport.update(action, self.replay.picture().rules().size()),
        });
        if let Some(tile) = self.replay.picture().target(Player::First).last_shot() {
            self.viewport.show(tile);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let picture = self.replay.picture();
        let (rules, stage) = (picture.rules(), Stage::scored(canvas.area(), picture.rules()));
        let scoreboard = Scoreboard::new(&picture, Player::First);
        self.viewport.settle(rules.size(), stage.fit);
        let (fit, viewport, look) =
            (stage.fit, self.viewport, &|tile| scoreboard.target_look(tile));
        Grid {
            rules,
            notation: picture.notation(),
            fit,
            viewport,
            has_cursor: false,
            is_clickable: true,
            look,
        }
        .draw(canvas, stage.board);
        scoreboard.draw(canvas, &stage);
        stage.banner(canvas, &format!("Replay. {}", self.replay.headline()), None, rules);
        if let Some(&shot) = picture.shots().last() {
            stage.message(canvas, &words::shot(&picture, shot), canvas.theme.player(shot.player()));
        }
        stage::bind_navigation(canvas);
        let step = |key, label, shots| Button { key, label, action: Action::Step(shots) };
        let mut buttons = vec![
            step(KeyCode::Home, "First", isize::MIN),
            step(KeyCode::Left, "Back", -1),
            step(KeyCode::Right, "Next", 1),
            step(KeyCode::End, "Last", isize::MAX),
        ];
        buttons.extend(
            self.replay.is_finished().then(|| Button::new('s', "Ships", Action::ShowShips)),
        );
        canvas.on_key(KeyCode::Char('r'), Action::Rules);
        buttons.extend((canvas.area().width >= 72).then(Button::rules));
        if self.has_way_back {
            canvas.on_key(KeyCode::Esc, Action::Back);
            buttons.push(Button::new('q', "Close", Action::Back));
        } else {
            buttons.push(Button::new('q', "Quit", Action::Quit));
        }
        stage.footer(canvas, "", &buttons);
    }
}
