use super::{Attempt, Tally};
use serde::Serialize;

/// Past this many attempts the oldest fold into totals.
pub const MAX_ATTEMPTS: usize = 100;

/// The attempts that are no longer listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Totals {
    pub attempts: u32,
    pub solved: u32,
    #[serde(flatten)]
    pub tally: Tally,
}

impl Totals {
    pub(crate) fn add(&mut self, attempts: u32, solved: u32, tally: &Tally) {
        let own = &mut self.tally;
        self.attempts = self.attempts.saturating_add(attempts);
        self.solved = self.solved.saturating_add(solved);
        own.hints = own.hints.saturating_add(tally.hints);
        own.refused = own.refused.saturating_add(tally.refused);
        own.undone = own.undone.saturating_add(tally.undone);
        own.milliseconds = own.milliseconds.saturating_add(tally.milliseconds);
        own.saw_solution |= tally.saw_solution;
        own.helped |= tally.helped;
    }
}

/// The attempts that were won or left. Nothing takes help out of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub attempts: Vec<Attempt>,
    pub totals: Totals,
    /// There was help before this record began.
    pub helped_before: bool,
    /// The solution was seen after a win, which never changes: the next attempt gets the mark.
    pub seen_since_win: bool,
    pub last_id: u32,
}

impl Record {
    pub fn had_help(&self) -> bool {
        let listed = self.attempts.iter().any(|past| past.tally.had_help());
        listed || self.totals.tally.had_help() || self.helped_before || self.seen_since_win
    }

    pub fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// A won attempt has been booked already.
    pub fn leave(&mut self, attempt: &Attempt) {
        if !attempt.solved && !attempt.is_blank() {
            self.attempts.push(attempt.clone());
        }
    }

    /// Makes an attempt the one in progress, unless it is won.
    pub fn enter(&mut self, attempt: &mut Attempt) {
        if attempt.solved {
            return;
        }
        match self.attempts.iter().position(|past| past.id == attempt.id) {
            Some(index) => drop(self.attempts.remove(index)),
            // It is new, or its counts are in the totals.
            None => attempt.tally.clear_counts(),
        }
        attempt.tally.saw_solution |= std::mem::take(&mut self.seen_since_win);
        while self.attempts.len() >= MAX_ATTEMPTS {
            let oldest = self.attempts.remove(0);
            self.totals.add(1, oldest.solved.into(), &oldest.tally);
        }
    }
}
