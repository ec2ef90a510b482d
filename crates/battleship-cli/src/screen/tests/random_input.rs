//! Any keys, clicks and resizes, in any order.

use super::*;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

#[derive(Clone, Debug)]
enum Input {
    Key(KeyCode),
    /// At a share of the screen's width and height.
    Mouse(MouseEventKind, f64, f64),
    Resize(u16, u16),
    Wait,
}

fn inputs(letters: &str) -> impl Strategy<Value = Vec<Input>> + use<> {
    use {KeyCode::*, MouseEventKind::*};
    let keys = [
        Enter,
        Esc,
        Tab,
        BackTab,
        Backspace,
        KeyCode::Up,
        KeyCode::Down,
        Left,
        Right,
        PageUp,
        PageDown,
        Home,
        End,
    ];
    let keys: Vec<_> = keys.into_iter().chain(letters.chars().map(Char)).collect();
    let mouse = |kinds: Vec<MouseEventKind>| {
        (select(kinds), 0.0..1.0, 0.0..1.0).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y))
    };
    let input = prop_oneof![
        8 => select(keys).prop_map(Input::Key),
        8 => mouse(vec![MouseEventKind::Down(MouseButton::Left)]),
        3 => mouse(vec![Moved, MouseEventKind::Up(MouseButton::Left), ScrollDown, ScrollUp, ScrollRight, MouseEventKind::Down(MouseButton::Right)]),
        1 => (1..80_u16, 1..24_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        3 => (60..150_u16, 16..50_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        1 => Just(Input::Wait),
    ];
    prop::collection::vec(input, 0..60)
}

impl User {
    fn cell_at_share(&self, x: f64, y: f64) -> (u16, u16) {
        let area = self.buffer().area;
        ((x * f64::from(area.width)) as u16, (y * f64::from(area.height)) as u16)
    }

    fn give(&mut self, input: &Input) {
        match *input {
            Input::Key(key) => self.press([key]),
            Input::Mouse(kind, x, y) => self.mouse(kind, self.cell_at_share(x, y)),
            Input::Resize(width, height) => self.resize(width, height),
            Input::Wait => self.wait(),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_click_fires_at_the_tile_drawn_under_it(
        size in select(&["8", "10", "3x5", "1x20", "20x1", "12x30", "99"]),
        inputs in inputs("hjklrs "),
    ) {
        let mut setup = Plan::default();
        setup.choose(Setting::Size.parse(size).unwrap());
        let mut user = User::playing(&setup, Theme(Colours::Full));
        for input in inputs {
            let Some(before) = user.started().map(|it| it.game().clone()).filter(|it| it.turn().is_some()) else { break };
            let Input::Mouse(MouseEventKind::Down(MouseButton::Left), x, y) = input else {
                user.give(&input);
                continue;
            };
            let is_covered = user.shows("╭") || user.buffer().area.width < 60 || user.buffer().area.height < 16;
            let drawn = (!is_covered).then(|| user.tile_at(user.cell_at_share(x, y))).flatten();
            user.give(&input);
            let history = user.started().map_or(&[][..], |it| it.game().history());
            let fired = history.get(before.history().len()).map(|shot| shot.tile());
            prop_assert_eq!(fired, drawn.filter(|&tile| before.check(tile).is_ok()), "{}", user.text());
        }
    }

    #[test]
    fn every_screen_survives_and_shows_control_characters_as_text(
        opening in 0..4,
        theme in select(&[Theme(Colours::Full), Theme(Colours::None)]),
        inputs in inputs("gacdfrsmnpqy?19é李\x1b\u{9b}"),
    ) {
        // The screen library drops a control character that reaches it, which would join two of these.
        let names = [&"ѣ\x1bѣ\u{9b}ѣ李".repeat(16), "e\u{301}👨‍💻"];
        let mut user = match opening {
            0 => User::playing(&named(classic(), names), theme),
            1 => User::playing(&with(named(shared(), names), Setting::Bot, "hard"), theme),
            _ => User::opening(theme, |_| Opening::Panel(None)),
        };
        for input in inputs {
            user.give(&input);
            let screen = user.rows().concat();
            prop_assert!(!screen.contains("ѣѣ") && !screen.contains(char::is_control), "{}", screen);
        }
    }
}
