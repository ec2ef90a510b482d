//! The JSON of forms, actions and answers, for a front-end that speaks it. [`Route`] reads a
//! whole request of the web API. Nothing in a request is trusted, and none can name a file or a seed.
//!
//! ```
//! use battleship_app::{Party, Ports, Presence, Side, Table, json};
//!
//! let form = json::Form::parse(br#"{"rules": "shared", "opponent": "hard"}"#, json::Limits::NONE)?;
//! let mut party = Party::new(Table::new(&form.setup()?, Ports::in_memory(7))?);
//! let presence = Presence::default();
//!
//! let request = json::Request::parse(br#"{"fire": [[0, 0]]}"#)?;
//! let applied = request.apply(&mut party, Side::Host, &presence)?;
//! party.table_mut().let_computers_move();
//! let scene = json::Scene::of(&party, Some(Side::Host), applied.screen(), &presence);
//! assert_eq!(serde_json::to_value(scene)?["words"]["headline"], "Your turn");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod chances;
mod consultation;
mod fields;
mod form;
mod guide;
mod panel;
mod placing;
mod query;
mod rejection;
mod request;
mod route;
mod scene;
mod scores;
mod values;
mod wording;

pub use advice::{Advice, NotTaken, Odds, PositionOdds, advice, not_taken, odds};
pub use chances::{Judgement, review};
pub use consultation::{Consultation, Sheet};
pub use fields::Fields;
pub use form::{Form, Limits};
pub use panel::Panel;
pub use placing::{Placed, Placing};
pub use query::{About, Frame, Query, Response, finished};
pub use rejection::{Rejection, RejectionKind};
pub use request::{Applied, Ask, Request, Way, Yes};
pub use route::{GameRoute, Route};
pub use scene::Scene;
pub use scores::{Score, scores};
pub use wording::Wording;
