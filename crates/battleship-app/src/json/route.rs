//! The routes of the API. A host stores the games, and chooses where slow work runs.

use super::{
    consultation::Consultation,
    fields::Fields,
    form::{Form, Limits},
    placing::Placing,
    query::Query,
    rejection::{Rejection, RejectionKind},
    request::Request,
};
use crate::party::Precondition;
use alloc::{format, string::String, vec::Vec};
use battleship_core::Letters;

/// What a request to the API asks for. The server and the static site's worker both start here.
///
/// ```
/// use battleship_app::json::{GameRoute, Route};
///
/// let route = Route::parse("POST", "games/7f/actions?shots=0", br#"{"fire": [[0, 0]]}"#)?;
/// assert!(matches!(route, Route::Game { route: GameRoute::Act(_), .. }));
/// assert_eq!(Route::parse("GET", "chess", b"").unwrap_err().kind().status(), 404);
/// # Ok::<(), battleship_app::json::Rejection>(())
/// ```
#[derive(Debug)]
pub enum Route {
    /// `POST setup` is answered with the form's [panel](Form::panel).
    Setup(Form),
    /// `POST assistant` is answered by [running](Consultation::run) it.
    Assistant(Consultation),
    /// `POST placing` is answered by [running](Placing::run) it.
    Placing(Placing),
    /// `GET scores` is answered with the [high scores](super::scores).
    Scores,
    /// `POST games` starts a game.
    NewGame(Form),
    /// `games/ID`, or an address below it.
    Game {
        /// The host's own name for the game.
        id: String,
        /// What a letter in a tile means to whoever asks.
        letters: Letters,
        /// What is asked of the game.
        route: GameRoute,
    },
}

/// What a request asks of one game. [`Route`] has an example.
#[derive(Debug)]
pub enum GameRoute {
    /// `GET games/ID` is answered with the [`Scene`](super::Scene).
    Scene,
    /// `GET glance` is the same for a list of games, so it does not count as a return to the game.
    Glance,
    /// `POST actions` is answered with the scene after the computer's reply.
    Act(Request),
    /// `GET review` is answered with the [review](super::review) of the finished game.
    Review,
    /// `GET review?expert=false` is its quick first part, [`Review::of_shots`](crate::Review::of_shots).
    Shots,
    /// `GET progress` is answered with the [`Progress`](crate::Progress) of that review, or `null`.
    Progress,
    /// The game answers this one by itself.
    Query(Query),
}

impl Route {
    /// Reads a request. `target` is what follows `/api/`, with any query string.
    ///
    /// # Errors
    /// If there is no such address, it takes another method, or its query or body is wrong.
    pub fn parse(method: &str, target: &str, body: &[u8]) -> Result<Self, Rejection> {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let mut query = Fields::of_query(query);
        let game = |id: &str, mut query: Fields, route| {
            let letters = query.take("letters")?.unwrap_or_default();
            let route = match route {
                GameRoute::Act(request) => GameRoute::Act(request.with_letters(letters)),
                other => other,
            };
            Ok(Self::Game { id: id.into(), letters, route })
        };
        let form = || Form::parse(body, Limits::PAGE);
        let (expected, route) = match Vec::from_iter(path.split('/'))[..] {
            ["setup"] => ("POST", form().map(Self::Setup)),
            ["assistant"] => ("POST", Consultation::parse(body, Limits::PAGE).map(Self::Assistant)),
            ["placing"] => ("POST", Placing::parse(body, Limits::PAGE).map(Self::Placing)),
            ["scores"] => ("GET", Ok(Self::Scores)),
            ["games"] => ("POST", form().map(Self::NewGame)),
            ["games", id] => ("GET", game(id, query, GameRoute::Scene)),
            ["games", id, "actions"] => {
                ("POST", action(body, &mut query).and_then(|route| game(id, query, route)))
            }
            ["games", id, part] => {
                let route = GameRoute::to_get(part, &mut query)?;
                ("GET", game(id, query, route))
            }
            _ => return Err(Rejection::no_such_page()),
        };
        if method != expected {
            let why = format!("that address takes only the method {expected}");
            return Err(Rejection::new(RejectionKind::WrongMethod, why));
        }
        route
    }
}

impl GameRoute {
    fn to_get(part: &str, query: &mut Fields) -> Result<Self, Rejection> {
        Ok(match part {
            "glance" => Self::Glance,
            "review" if query.take("expert")? == Some(false) => Self::Shots,
            "review" => Self::Review,
            "progress" => Self::Progress,
            "about" => Self::Query(Query::About),
            "save" => Self::Query(Query::Save),
            "places" => {
                let missing = || Rejection::invalid("the query needs a `ship` and a `shape`");
                let (ship, shape) =
                    query.take("ship")?.zip(query.take("shape")?).ok_or_else(missing)?;
                Self::Query(Query::Places(ship, shape))
            }
            "replay" => Self::Query(Query::Replay {
                shot: query.take("shot")?.unwrap_or(0),
                step: query.take("step")?.unwrap_or(0),
                ships: query.take("ships")? == Some(true),
            }),
            _ => return Err(Rejection::no_such_page()),
        })
    }
}

fn action(body: &[u8], query: &mut Fields) -> Result<GameRoute, Rejection> {
    let mut request = Request::parse(body)?;
    request.precondition = Precondition {
        round: query.take("round")?,
        player: query.take("player")?,
        shots: query.take("shots")?,
    };
    request.holds_screen |= query.take("look")? == Some(true);
    Ok(GameRoute::Act(request))
}
