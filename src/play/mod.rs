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
pub(crate) use command::Source;
pub use event::Event;
pub use game::Game;
pub use hand::{Gesture, Hand, Touch};
pub use movie::Movie;
pub(crate) use record::{MAX_ATTEMPTS, Totals};
pub use screening::{Mode, Screening, Subject};
pub use session::{Hint, Session};
pub(crate) use shown::Shown;
pub use snapshot::Snapshot;
pub(crate) use state::State;
pub use verdict::{Help, Verdict};
