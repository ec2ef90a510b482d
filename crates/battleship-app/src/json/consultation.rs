//! The assistant for a screen that keeps the game itself, and sends it along with each request.

use super::{
    chances::Chances,
    fields::{Fields, short, wrong},
    form::{Form, Limits},
    rejection::Rejection,
    wording::Labels,
};
use crate::{
    assistant::{Assistant, Notes, Remedy, Shooter},
    picture::BoardPicture,
    setup::{Choice, SetupError},
    words,
};
use alloc::{
    boxed::Box,
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Tracker;
use battleship_core::{Layout, Letters, RandomSource, Tile};
use core::mem;
use serde::Serialize;
use serde_json::Value;

/// As many as a [`Remedy`] has.
const MOST_LINES: usize = 2;

/// One request to an assistant of which nothing is kept.
///
/// It is `{"form": FORM}` to start, with `"own_fleet": true` to have one hidden; or `{"state": TEXT,
/// "lines": [LINE, ...]}` to go on, with the `state` of the last answer, and any `letters`.
///
/// ```
/// use battleship_app::json::{Consultation, Limits};
///
/// let request = Consultation::parse(br#"{"form": {"rules": "shared"}, "lines": ["miss"]}"#, Limits::NONE)?;
/// let sheet = request.run(&mut Default::default(), &mut battleship_core::SeededRandom::new(7))?;
/// assert_eq!(serde_json::to_value(sheet)?["told"], "4*4: miss.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Consultation {
    start: Start,
    letters: Letters,
    lines: Vec<String>,
}

#[derive(Debug)]
enum Start {
    Form { form: Box<Form>, hides_fleet: bool },
    State(Box<Notes>),
}

/// All that the assistant's screen shows.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    /// To send with the next request.
    state: String,
    game: String,
    /// The fields of a form for the same rules.
    form: BTreeMap<&'static str, String>,
    labels: Labels,
    board: BoardPicture,
    chances: Chances,
    /// The tile to fire at, or those that are left of a volley.
    advised: Vec<Tile>,
    volley_size: Option<u16>,
    advice: String,
    told: Option<String>,
    warning: Option<String>,
    own_board: Option<BoardPicture>,
    turn: Option<Shooter>,
    winner: Option<Shooter>,
    question: Option<Question>,
}

/// Why the last line was not taken.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Question {
    sentence: String,
    suspects: Vec<Tile>,
    remedies: Vec<Remedy>,
}

impl Consultation {
    /// Reads `body`, which is quick.
    ///
    /// # Errors
    /// If it is no such request, or its game passes `limits`.
    pub fn parse(body: &[u8], limits: Limits) -> Result<Self, Rejection> {
        let mut fields = Fields::parse(body)?;
        let (letters, lines) =
            (fields.take("letters")?, fields.take::<Vec<String>>("lines")?.unwrap_or_default());
        let (start, usual) = match (fields.take::<Value>("form")?, fields.take::<String>("state")?)
        {
            (Some(form), None) => {
                let form = Form::parse(form.to_string().as_bytes(), limits)?;
                let (letters, hides_fleet) =
                    (form.choices.letters(), fields.take("own_fleet")? == Some(true));
                (Start::Form { form: form.into(), hides_fleet }, letters)
            }
            (None, Some(state)) => {
                let notes: Notes =
                    serde_json::from_str(&state).map_err(|why| wrong("state", short(why)))?;
                limits.check(&Choice::Size(notes.rules.size()))?;
                limits.check(&Choice::Fleet(notes.rules.fleet().clone()))?;
                (Start::State(notes.into()), Letters::default())
            }
            _ => return Err(Rejection::invalid("give either `form` or `state`")),
        };
        fields.finish()?;
        if lines.len() > MOST_LINES {
            return Err(Rejection::invalid("a request has at most two lines"));
        }
        Ok(Self { start, letters: letters.unwrap_or(usual), lines })
    }

    /// Works the answer out, which can take seconds. A line that is not taken becomes its `question`.
    ///
    /// # Errors
    /// If the form or the state describes no game.
    pub fn run(
        self,
        tracker: &mut Tracker,
        random: &mut dyn RandomSource,
    ) -> Result<Sheet, Rejection> {
        let mut assistant = match self.start {
            Start::State(notes) => Assistant::from_notes(*notes, tracker.clone())?,
            Start::Form { form, hides_fleet } => {
                let (rules, mut own_fleet) = (form.setup()?.rules()?, form.layout()?);
                if hides_fleet && own_fleet.is_none() {
                    own_fleet = Some(
                        Layout::random(&rules, random)
                            .map_err(|why| SetupError::NoRoom(rules.size(), why))?,
                    );
                }
                Assistant::start(&rules, own_fleet, tracker.clone())?
            }
        };
        assistant.set_letters(self.letters);
        let question = self.lines.iter().find_map(|line| {
            let refused = assistant.tell(line).err()?;
            let suspects = refused
                .suspects()
                .unwrap_or_default()
                .iter()
                .map(|suspect| suspect.tile())
                .collect();
            Some(Question {
                sentence: words::sentence(refused.headline()),
                suspects,
                remedies: assistant.remedies(&refused, line),
            })
        });
        *tracker = mem::take(&mut assistant.tracker);
        let hint = assistant.hint();
        Ok(Sheet {
            state: serde_json::to_string(&assistant).unwrap_or_default(),
            game: words::variants(hint.rules()),
            form: Form::fields_for(hint.rules()),
            labels: Labels::of(assistant.notation(), hint.rules().size()),
            board: hint.board().clone(),
            chances: Chances::of(hint),
            advised: hint.advised().into(),
            volley_size: assistant.volley_size(),
            advice: assistant.advice(),
            told: assistant.last_told(),
            warning: assistant.warning(),
            own_board: assistant.own_board(),
            turn: assistant.turn(),
            winner: assistant.winner(),
            question,
        })
    }
}
