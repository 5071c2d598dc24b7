use super::games::{Detour, Played};
use super::{Entry, FULL_POINTS, Kept, Question, Task, read_prediction};
use crate::play::Totals;
use crate::rules::named;
use crate::study::Recipe;
use serde::Serialize;
use std::cmp::Reverse;

/// Whether a result counts that has no moves to show for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// The pupil's page believes what it noted earlier.
    Noted,
    Checked,
}

/// A game that led from the puzzle's start to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Solve {
    pub moves: u32,
    /// In that attempt or before it.
    pub helped: bool,
    pub points: u32,
}

impl Solve {
    /// By points, then by moves.
    pub fn beats(self, other: Option<Solve>) -> bool {
        let rank = |solve: Solve| (solve.points, Reverse(solve.moves));
        Some(rank(self)) > other.map(rank)
    }
}

named! {
    pub enum Grade {
        None = "none",
        Half = "half",
        Full = "full",
    }
}

/// What a pupil's work on one step comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(missing_as_null, large_number_types_as_bigints)
)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub points: u32,
    /// 0 where only a teacher can judge.
    pub worth: u32,
    /// `None` if there is no way, or nobody knows.
    pub fewest: Option<u128>,
    /// `None` if the step is worth nothing.
    pub(crate) grade: Option<Grade>,
    pub(crate) begun: bool,
    /// There is a solve, an answer that can be read, or a recipe that works.
    pub(crate) done: bool,
    pub(crate) predicted: Option<u128>,
    /// The prediction was another one when the pupil saw it marked.
    pub(crate) revised: bool,
    pub(crate) effort: Totals,
    /// In any attempt, even after the best.
    pub(crate) helped: bool,
    /// The kept game, and each attempt that was begun or is unsound.
    pub(crate) games: Vec<Played>,
    pub(crate) best: Option<Solve>,
    /// The best one's place in `games`.
    pub(crate) best_game: Option<u32>,
    /// An attempt reached the goal from some other start, as after "Try it from here".
    pub(crate) finished_partway: bool,
    /// In the earliest attempt that has one.
    pub(crate) detour: Option<Detour>,
}

impl Mark {
    pub(super) fn kept(&self) -> Option<Kept> {
        Some(Kept {
            moves: self
                .games
                .get(self.best_game? as usize)?
                .attempt
                .moves
                .clone(),
            helped: self.best?.helped,
        })
    }
}

impl Question {
    pub fn mark(&self, entry: &Entry, trust: Trust) -> Mark {
        let answer = entry.answer.as_deref().unwrap_or_default();
        let answered = !answer.trim().is_empty();
        let effort = entry.record.totals();
        let mut mark = Mark {
            worth: self.worth(),
            fewest: self.fewest,
            effort,
            helped: effort.tally.had_help(),
            ..Mark::default()
        };
        let points;
        (mark.done, points) = match self.task {
            Task::Explain => (answered, 0),
            Task::Recipe => {
                let works = answer.parse().is_ok_and(|recipe: Recipe| recipe.works());
                (works, if works { FULL_POINTS } else { 0 })
            }
            Task::Predict => {
                let disks = self.puzzle.disks();
                mark.predicted = read_prediction(answer, disks);
                let differs = |first| read_prediction(first, disks) != mark.predicted;
                mark.revised = entry.first.as_deref().is_some_and(differs);
                match self.fewest {
                    None => (answered, 0),
                    fewest if mark.predicted != fewest => (mark.predicted.is_some(), 0),
                    _ => (true, if mark.revised { 1 } else { FULL_POINTS }),
                }
            }
            Task::Puzzle => {
                self.replay(entry, &mut mark);
                let noted = entry.noted.filter(|_| trust == Trust::Noted);
                if noted.is_some_and(|noted| noted.beats(mark.best)) {
                    (mark.best, mark.best_game) = (noted, None);
                }
                let tried = self.fewest == Some(0) || effort.attempts > 0;
                let done = mark.best.is_some() || mark.worth == 0 && tried;
                (done, mark.best.map_or(0, |best| best.points))
            }
        };
        mark.points = points.min(mark.worth);
        mark.grade = (mark.worth > 0).then_some(match mark.points {
            0 => Grade::None,
            points if points < mark.worth => Grade::Half,
            _ => Grade::Full,
        });
        let played = entry.noted.is_some() || effort.attempts > 0 || !mark.games.is_empty();
        mark.begun = answered || played;
        mark
    }

    fn worth(&self) -> u32 {
        match (self.task, self.fewest) {
            // Nobody could tell whether a solve earns the point for the fewest moves.
            (Task::Puzzle, None) => u32::from(!self.no_way),
            (Task::Explain, _) | (Task::Predict, None) | (Task::Puzzle, Some(0)) => 0,
            _ => FULL_POINTS,
        }
    }
}
