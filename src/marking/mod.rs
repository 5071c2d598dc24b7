//! Marks a pupil's work from what can be checked: moves are played again from the puzzle's own
//! start, and counts come from the solver. The pupil's page, a platform's score and the class
//! table all ask `Question::mark`.

mod entry;
mod games;
mod mark;
mod prediction;
mod question;
mod record;

pub(crate) use entry::{Entry, Kept};
pub use games::mark_games;
pub use mark::Mark;
pub(crate) use mark::{Solve, Trust};
pub use prediction::read_prediction;
pub(crate) use question::{Question, Task};
pub use record::Attempt;
pub(crate) use record::TowerRecord;

/// What a puzzle, a prediction or a recipe is worth at most.
const FULL_POINTS: u32 = 2;
