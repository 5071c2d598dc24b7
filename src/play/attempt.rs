use crate::rules::{DiskMove, Position};
use serde::{Serialize, Serializer};

/// What went on in an attempt besides its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tally {
    /// Going back to the first detour is one.
    pub hints: u32,
    pub refused: u32,
    pub undone: u32,
    pub saw_solution: bool,
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub milliseconds: u32,
    /// Help was asked for, or a link or kept game says so.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "true"))]
    pub helped: bool,
}

fn as_seconds<S: Serializer>(milliseconds: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(f64::from(milliseconds.saturating_add(50) / 100) / 10.0)
}

impl Tally {
    /// What counts as help, for a verdict and for a mark.
    pub(crate) fn had_help(&self) -> bool {
        self.helped || self.hints > 0 || self.saw_solution
    }

    /// Whether nothing but time has passed.
    pub(crate) fn is_blank(&self) -> bool {
        self.refused == 0 && self.undone == 0 && !self.had_help()
    }

    /// For play that goes on once the counts have been booked.
    pub(super) fn clear_counts(&mut self) {
        (self.hints, self.refused, self.undone, self.milliseconds) = (0, 0, 0, 0);
    }
}

/// One try at a puzzle, from a restart or a movie's position to a win or the next try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    pub start: Position,
    pub moves: Vec<DiskMove>,
    /// Moves before `start` that a snapshot had no room for.
    pub unlisted: u32,
    pub solved: bool,
    pub tally: Tally,
    /// Fixed at the win: a hint or the solution had been seen, other than as this attempt's help.
    pub(crate) helped_before: bool,
    pub(super) id: u32,
}

impl Attempt {
    pub(super) fn new(start: Position, id: u32) -> Attempt {
        Attempt {
            start,
            moves: Vec::new(),
            unlisted: 0,
            solved: false,
            tally: Tally::default(),
            helped_before: false,
            id,
        }
    }

    /// A movie has made the moves up to its start.
    pub(super) fn handed_over(start: Position) -> Attempt {
        let mut attempt = Attempt::new(start, 0);
        (attempt.tally.helped, attempt.tally.saw_solution) = (true, true);
        attempt
    }

    pub(crate) fn move_count(&self) -> usize {
        self.moves.len() + self.unlisted as usize
    }

    pub(super) fn position_after(&self, moves: usize) -> Position {
        let made = self.moves.iter().take(moves);
        made.fold(self.start, |position, &made| position.after(made))
    }

    /// Whether nothing has happened in it.
    pub(super) fn is_blank(&self) -> bool {
        self.move_count() == 0 && self.tally.is_blank()
    }
}
