use super::{Mode, Movie, Session};
use crate::rules::Position;
use serde::Serialize;

/// What an element tells its page of a session. [`Event::Changed`](super::Event) says that it differs.
#[derive(PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct State {
    mode: Mode,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    position: Position,
    move_count: u32,
    solved: bool,
    helped: bool,
    playing: bool,
    at: Option<String>,
    length: Option<String>,
}

impl State {
    pub fn of(session: &Session) -> State {
        let movie = session.movie();
        State {
            mode: movie.map_or(Mode::Play, |_| Mode::Watch),
            position: *session.position(),
            move_count: session.own_moves() as u32,
            solved: session.puzzle().goal.reached(session.position()),
            helped: session.game.helped(),
            playing: movie.is_some_and(Movie::playing),
            at: movie.map(|movie| movie.at().to_string()),
            length: movie.map(|movie| movie.plan().length().to_string()),
        }
    }
}
