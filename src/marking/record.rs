//! A game's attempts in writing: the element's `record`, and the heart of a hand-in.

use crate::play::{Game, Tally, Totals};
use crate::rules::write_moves;
use serde::Serialize;

/// One attempt at a puzzle. Marking plays it again, and believes only its tally.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt<Text> {
    /// A position; blank for the puzzle's own start.
    pub start: Text,
    pub moves: Text,
    pub solved: bool,
    #[serde(flatten)]
    pub tally: Tally,
    /// Moves before `start` that a kept game had no room for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlisted: Option<u32>,
    /// It was won after help that no earlier attempt tells of: undo has taken that attempt up again.
    #[serde(skip_serializing_if = "std::ops::Not::not", rename = "helpedBefore")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "true"))]
    pub helped_before: bool,
}

impl Attempt<String> {
    /// A tower that was only looked at, or only just restarted, has an attempt too.
    pub(super) fn is_begun(&self) -> bool {
        !self.moves.is_empty() || !self.tally.is_blank()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TowerRecord {
    /// Oldest first.
    pub attempts: Vec<Attempt<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Totals>,
}

impl TowerRecord {
    pub fn of(game: &Game) -> TowerRecord {
        let mut earlier = *game.totals();
        earlier.tally.helped |= game.helped_at_outset();
        earlier.tally = written(earlier.tally);
        let mut told = earlier.tally.had_help();
        let attempts = game.attempts().map(|attempt| {
            told |= attempt.tally.had_help();
            Attempt {
                start: attempt.start.to_string(),
                moves: write_moves(attempt.moves.iter().copied()),
                solved: attempt.solved,
                tally: written(attempt.tally),
                unlisted: Some(attempt.unlisted).filter(|&moves| moves > 0),
                helped_before: attempt.solved && attempt.helped_before && !told,
            }
        });
        TowerRecord {
            attempts: attempts.collect(),
            earlier: Some(earlier).filter(|it| it.attempts > 0 || it.tally.had_help()),
        }
    }

    pub(super) fn totals(&self) -> Totals {
        let mut totals = self.earlier.unwrap_or_default();
        for attempt in &self.attempts {
            totals.add(
                attempt.is_begun().into(),
                attempt.solved.into(),
                &attempt.tally,
            );
        }
        totals
    }
}

/// In writing, `helped` stands only for help that no other field tells of.
fn written(mut tally: Tally) -> Tally {
    tally.helped &= tally.hints == 0 && !tally.saw_solution;
    tally
}
