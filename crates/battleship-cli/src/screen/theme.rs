//! Colours, at each depth that a terminal may have.
//!
//! The screen paints its own background, so it reads the same on dark and light terminals.

use crate::colours::Colours;
use battleship_app::{Face, Hue, Legend};
use battleship_core::{PerPlayer, Player};
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme(pub Colours);

/// One colour, as one of 256 and as one of 16.
type Ink = (u8, Color);

const NIGHT: Ink = (234, Color::Black);
const BLACK: Ink = (16, Color::Black);
const WHITE: Ink = (231, Color::White);
const CYAN: Ink = (51, Color::LightCyan);

impl Theme {
    pub fn has_colour(self) -> bool {
        self.0 != Colours::None
    }

    fn colour(self, (full, sixteen): Ink) -> Color {
        match self.0 {
            Colours::None => Color::Reset,
            Colours::Sixteen => sixteen,
            Colours::Full => Color::Indexed(full),
        }
    }

    fn ink(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    /// `ink` on `paper`. Without colour, reversed.
    fn block(self, ink: Ink, paper: Ink) -> Style {
        let style = self.ink(ink).bg(self.colour(paper));
        if self.has_colour() { style } else { style.reversed() }
    }

    /// As `block`, but plain without colour.
    fn tint(self, ink: Ink, paper: Ink) -> Style {
        self.ink(ink).bg(self.colour(paper))
    }

    pub fn text(self) -> Style {
        self.tint((253, Color::Gray), NIGHT)
    }

    pub fn quiet(self) -> Style {
        self.ink((247, Color::Gray))
    }

    pub fn line(self) -> Style {
        self.ink((241, Color::DarkGray))
    }

    pub fn accent(self) -> Style {
        self.ink((81, Color::LightCyan)).bold()
    }

    pub fn error(self) -> Style {
        self.ink((210, Color::LightRed)).bold()
    }

    pub fn control(self) -> Style {
        self.tint(WHITE, (238, Color::DarkGray))
    }

    /// The control that has the keyboard, or lies under the pointer.
    pub fn focused(self) -> Style {
        self.block(BLACK, (81, Color::LightCyan)).bold()
    }

    fn player_ink(player: Player) -> Ink {
        PerPlayer::new((81, Color::LightCyan), (213, Color::LightMagenta))[player]
    }

    pub fn player(self, player: Player) -> Style {
        self.ink(Self::player_ink(player)).bold()
    }

    /// The bar at the top, in the colour of `player` if it is about one.
    pub fn banner(self, player: Option<Player>) -> Style {
        self.block(BLACK, player.map_or((250, Color::Gray), Self::player_ink)).bold()
    }

    /// `is_shaded` tells neighbours apart where tiles have no gaps between them.
    pub fn face(self, legend: &Legend, face: Face, is_shaded: bool) -> Style {
        match face {
            Face::Unshot => {
                self.tint((248, Color::Gray), (240 - u8::from(is_shaded), Color::DarkGray))
            }
            Face::Water => self.tint((110, Color::LightBlue), (17, Color::Black)),
            Face::Island => self.block(BLACK, (143, Color::Yellow)),
            Face::Miss => self.tint((153, Color::White), (25, Color::Blue)),
            Face::Hit => self.block(BLACK, (208, Color::LightRed)).bold(),
            Face::Afloat(_) => self.tint(BLACK, (109, Color::Cyan)),
            Face::Struck(ship) => {
                let (ink, paper) = match legend.hue(ship) {
                    Hue::Red => (WHITE, (160, Color::Red)),
                    Hue::Green => (BLACK, (40, Color::Green)),
                    Hue::Yellow => (BLACK, (220, Color::LightYellow)),
                    Hue::White => (BLACK, WHITE),
                    Hue::Magenta => (BLACK, (171, Color::Magenta)),
                    Hue::Teal => (BLACK, (43, Color::LightGreen)),
                };
                self.block(ink, paper).bold()
            }
        }
    }

    /// The colour of a face, for text.
    pub fn swatch(self, legend: &Legend, face: Face) -> Style {
        Style { fg: self.face(legend, face, false).bg, ..Style::new() }
    }

    pub fn last_miss(self) -> Style {
        self.tint(WHITE, (33, Color::LightBlue)).bold()
    }

    /// The tile that a shot or a ship would take.
    pub fn aimed(self) -> Style {
        self.block(BLACK, CYAN).bold()
    }

    pub fn marked(self) -> Style {
        self.block(BLACK, (229, Color::LightYellow)).bold()
    }

    pub fn forbidden(self) -> Style {
        self.block(WHITE, (196, Color::Red)).bold()
    }

    /// An unshot tile whose chance is `share` of the best one.
    pub fn heat(self, share: f64) -> Style {
        const COLD_TO_HOT: [(Ink, Ink); 6] = [
            (WHITE, (238, Color::DarkGray)),
            (WHITE, (59, Color::DarkGray)),
            (WHITE, (95, Color::DarkGray)),
            (BLACK, (138, Color::Gray)),
            (BLACK, (180, Color::Gray)),
            (BLACK, (223, Color::Yellow)),
        ];
        let step = (share * (COLD_TO_HOT.len() - 1) as f64 + 1e-6) as usize;
        let (ink, paper) = COLD_TO_HOT[step.min(COLD_TO_HOT.len() - 1)];
        if step + 1 < COLD_TO_HOT.len() {
            self.tint(ink, paper)
        } else {
            self.block(ink, paper).bold()
        }
    }
}
