//! What changes while someone plays or watches: a game, a movie, a hand, and the three together.

mod apply;
mod attempt;
mod command;
mod event;
mod game;
mod hand;
mod movie;
mod other_puzzles;
mod playing;
mod record;
mod screening;
mod searching;
mod session;
mod shown;
mod snapshot;
mod state;
mod verdict;
mod watching;

pub use attempt::{Attempt, Tally};
pub use command::Command;
pub use event::Event;
pub use game::Game;
pub use hand::Touch;
pub use session::Session;
pub use snapshot::Snapshot;
pub use verdict::{Help, Verdict};

pub(crate) use command::Source;
pub(crate) use hand::{Gesture, Hand};
pub(crate) use movie::Movie;
pub(crate) use record::{MAX_ATTEMPTS, Totals};
pub(crate) use screening::{Mode, Subject};
pub(crate) use session::Hint;
pub(crate) use shown::Shown;
pub(crate) use state::State;
