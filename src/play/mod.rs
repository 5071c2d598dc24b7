//! What changes while someone plays or watches: a game, a movie, a hand, and the three together.

mod apply;
mod attempt;
mod command;
mod game;
mod hand;
mod movie;
mod other_puzzles;
mod playing;
mod record;
mod screening;
mod searching;
mod session;
mod settings;
mod shown;
mod snapshot;
mod verdict;
mod watching;

pub use attempt::{Attempt, Tally};
pub use command::{Command, Event};
pub use game::Game;
pub use hand::{Gesture, Hand, Touch};
pub use movie::{Beat, Movie};
pub use record::{MAX_ATTEMPTS, Totals};
pub use screening::{Screening, Subject};
pub use session::{Cue, Hint, Session};
pub use settings::Showing;
pub(crate) use shown::Shown;
pub use verdict::{Help, Verdict};
