//! The assistant for a screen that keeps the game itself, and sends it along with each request.

use super::{
    chances::Chances,
    fields::{Fields, short, wrong},
    form::{Form, Limits},
    rejection::Rejection,
    wording::Labels,
};
use crate::{
    assistant::{Assistant, Command, Notes, PaperShot, Remedy, Shooter, Stored},
    picture::BoardPicture,
    words,
};
use alloc::{
    boxed::Box,
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Tracker;
use battleship_core::{Letters, RandomSource, Tile};
use core::mem;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Far more than a [`Remedy`] has.
const MOST_COMMANDS: usize = 64;

/// One request to an assistant of which nothing is kept.
///
/// It is `{"form": FORM}` to start, with `"own_fleet": true` to have one hidden and `"first"` to say
/// who begins; or `{"state": TEXT}` to go on from the `state` of the last answer. Either may have
/// `letters`, and `commands` to carry out as one change.
///
/// ```
/// use battleship_app::json::{Consultation, Limits};
///
/// let body = br#"{"form": {"rules": "shared"}, "commands": [{"answer": {"tile": [3, 3], "answer": "miss"}}]}"#;
/// let request = Consultation::parse(body, Limits::NONE)?;
/// let sheet = request.run(&mut Default::default(), &mut battleship_core::SeededRandom::new(7))?;
/// assert_eq!(serde_json::to_value(sheet)?["told"], "4*4: miss.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Consultation {
    start: Start,
    letters: Letters,
    commands: Vec<Command>,
}

#[derive(Debug)]
enum Start {
    Form { form: Box<Form>, hides_fleet: bool, first: Option<Shooter> },
    State(Box<Notes>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum State {
    Text(String),
    /// Version 1 of the page's stored game, which has a whole state for each step of undo and redo.
    Steps {
        states: Vec<String>,
        undone: Vec<String>,
    },
}

impl State {
    fn notes(self) -> Result<Notes, Rejection> {
        let read = |text: &String| {
            let stored = serde_json::from_str::<Stored>(text);
            stored.map(Notes::from).map_err(|why| wrong("state", short(why)))
        };
        let (states, undone) = match self {
            Self::Text(text) => return read(&text),
            Self::Steps { states, undone } => (states, undone),
        };
        let steps = states.iter().chain(undone.iter().rev()).map(read);
        let notes = Notes::from_steps(steps.collect::<Result<_, _>>()?, undone.len());
        notes.ok_or_else(|| wrong("state", "it has no steps"))
    }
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
    /// The ways to label the board that the user can choose from.
    letters: &'static [Letters],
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
    /// The shots of both sides, oldest first.
    history: Vec<HistoryLine>,
    /// The last so many of them are the opponent's last turn, which you have to answer.
    to_answer: usize,
    can_undo: bool,
    can_redo: bool,
    question: Option<Question>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct HistoryLine {
    shot: PaperShot,
    /// The answer in words, with any ship.
    answer: String,
}

/// Why the commands were not taken.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Question {
    sentence: String,
    /// If the answer contradicts the others, the tiles whose answer could be the slip, the likeliest first.
    suspects: Option<Vec<Tile>>,
    remedies: Vec<Remedy>,
}

impl Consultation {
    /// Reads `body`, which is quick.
    ///
    /// # Errors
    /// If it is no such request, or its game passes `limits`.
    pub fn parse(body: &[u8], limits: Limits) -> Result<Self, Rejection> {
        let mut fields = Fields::parse(body)?;
        let letters = fields.take("letters")?;
        let commands = fields.take::<Vec<Command>>("commands")?.unwrap_or_default();
        let (start, usual) = match (fields.take::<Value>("form")?, fields.take::<State>("state")?) {
            (Some(form), None) => {
                let form = Form::parse(form.to_string().as_bytes(), limits)?;
                let (letters, hides_fleet) =
                    (form.choices.letters(), fields.take("own_fleet")? == Some(true));
                (
                    Start::Form { form: form.into(), hides_fleet, first: fields.take("first")? },
                    letters,
                )
            }
            (None, Some(state)) => {
                let notes = state.notes()?;
                limits.check_rules(&notes.rules)?;
                (Start::State(notes.into()), Letters::default())
            }
            _ => return Err(Rejection::invalid("give either `form` or `state`")),
        };
        fields.finish()?;
        if commands.len() > MOST_COMMANDS {
            return Err(Rejection::invalid(format!(
                "a request has at most {MOST_COMMANDS} commands"
            )));
        }
        Ok(Self { start, letters: letters.unwrap_or(usual), commands })
    }

    /// Works the answer out, which can take seconds. Commands that are not taken become its `question`.
    ///
    /// # Errors
    /// If the form or the state describes no game.
    pub fn run(
        self,
        tracker: &mut Tracker,
        random: &mut dyn RandomSource,
    ) -> Result<Sheet, Rejection> {
        let mut assistant = match self.start {
            Start::State(notes) => Assistant::open(*notes, tracker.clone())?,
            Start::Form { form, hides_fleet, first } => {
                let (setup, mut own_fleet) = (form.setup()?, form.layout()?);
                if hides_fleet && own_fleet.is_none() {
                    own_fleet = Some(setup.random_layout(random.next_u64())?);
                }
                let mut notes = Notes::new(setup.rules()?, own_fleet);
                notes.first = first;
                Assistant::open(notes, tracker.clone())?
            }
        };
        let question = assistant.apply(&self.commands).err().map(|refused| Question {
            sentence: words::sentence(refused.headline(self.letters)),
            suspects: refused.suspect_tiles(),
            remedies: refused.remedies(self.letters),
        });
        *tracker = mem::take(&mut assistant.tracker);
        let (hint, said) = (assistant.hint(), assistant.words(self.letters));
        Ok(Sheet {
            state: serde_json::to_string(&assistant).unwrap_or_default(),
            game: words::title(hint.rules()),
            form: Form::fields_for(hint.rules()),
            labels: Labels::of(said.notation(), hint.rules().size()),
            letters: Letters::ALL,
            board: hint.board().clone(),
            chances: Chances::of(hint),
            advised: hint.advised().into(),
            volley_size: assistant.volley_size(),
            advice: said.advice(),
            told: said.last(),
            warning: said.warning(),
            own_board: assistant.own_board(),
            turn: assistant.turn(),
            winner: assistant.winner(),
            history: assistant
                .shots()
                .into_iter()
                .map(|shot| HistoryLine { shot, answer: said.answer(shot) })
                .collect(),
            to_answer: assistant.just_received().len(),
            can_undo: assistant.can_undo(),
            can_redo: assistant.can_redo(),
            question,
        })
    }
}
