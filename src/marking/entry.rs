use super::{Attempt, Question, Solve, TowerRecord, Trust};
use crate::play::{Tally, Totals};
use serde::Serialize;

/// What a pupil has done in one step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Entry {
    /// A prediction, an explanation or a recipe's cards.
    pub answer: Option<String>,
    /// A prediction as it stood when the pupil saw it marked, if it has changed since.
    pub first: Option<String>,
    #[serde(flatten)]
    pub record: TowerRecord,
    pub kept: Option<Kept>,
    /// The best game's result, where a platform had no room for its moves. It proves nothing.
    pub noted: Option<Solve>,
    /// A platform had no room for the end of the answer, or for the game in progress.
    pub cut: Option<bool>,

    // These three are never handed in.
    /// The pupil has seen whether the prediction is right.
    pub marked: Option<bool>,
    pub snapshot: Option<String>,
    /// The part of `earlier` that the snapshot's tower knows nothing of.
    pub carried: Option<Totals>,
}

/// The best game, once it is no longer among the attempts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Kept {
    pub moves: String,
    pub helped: bool,
}

impl Question {
    /// The entry with what its tower has recorded by now. Its mark never gets worse.
    pub fn with_record(&self, mut entry: Entry, record: TowerRecord) -> Entry {
        let before = self.mark(&entry, Trust::Checked);
        (entry.record, entry.cut) = (record, None);
        if let Some(carried) = entry.carried {
            let earlier = entry.record.earlier.get_or_insert_default();
            earlier.add(carried.attempts, carried.solved, &carried.tally);
        }
        let now = self.mark(&entry, Trust::Checked);
        if before.best.is_some_and(|best| best.beats(now.best)) {
            entry.kept = before.kept();
        }
        entry
    }

    /// The entry for a tower that has no snapshot: the best game, the moves of the game in progress
    /// if it began at the puzzle's start, and totals for all else.
    pub fn summary(&self, mut entry: Entry) -> Entry {
        let mark = self.mark(&entry, Trust::Checked);
        let start = self.puzzle.start().to_string();
        let last = entry.record.attempts.pop();
        let going = last.filter(|last| !last.moves.is_empty() && last.start == start);
        let mut totals = mark.effort;
        entry.record.attempts.clear();
        if let Some(going) = going {
            totals.attempts -= 1;
            totals.solved -= u32::from(going.solved);
            let tally = Tally::default();
            entry.record.attempts.push(Attempt { tally, ..going });
        }
        entry.carried = Some(totals).filter(|totals| *totals != Totals::default());
        entry.record.earlier = entry.carried;
        (entry.kept, entry.snapshot) = (mark.kept(), None);
        entry
    }
}
