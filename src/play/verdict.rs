use super::Session;
use serde::Serialize;

/// The help behind a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Help {
    /// None was asked for in this attempt, but a hint or the solution had been seen.
    Before,
    During,
    /// The solution made the first moves, and the player only the rest.
    Finish,
}

/// What can truthfully be said of a won game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Verdict {
    pub moves: u32,
    /// How many more than the fewest from where the attempt began, if that is known.
    pub over: Option<u32>,
    /// The whole puzzle, in the fewest moves, unaided.
    pub perfect: bool,
    pub help: Option<Help>,
}

impl Session {
    /// `None` unless the player's moves have brought the game to its goal.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.game.solved() {
            // It finishes any search that the count needs.
            let _ = self.solver.least(self.game.start());
        }
        self.known_verdict()
    }

    /// The same without searching.
    pub(crate) fn known_verdict(&self) -> Option<Verdict> {
        let (game, attempt) = (&self.game, &self.game.attempt);
        let moves = attempt.move_count() as u32;
        if !game.solved() || moves == 0 {
            return None;
        }
        let listed = attempt.unlisted == 0;
        let whole = listed && attempt.start == self.puzzle().start;
        let help = match game.helped() {
            true if listed && !whole => Some(Help::Finish),
            true => Some(Help::During),
            false => game.helped_before().then_some(Help::Before),
        };
        let least = self.known_from(&attempt.start).flatten();
        let over = least
            .filter(|_| listed)
            .and_then(|least| moves.checked_sub(least.try_into().ok()?));
        Some(Verdict {
            moves,
            over,
            help,
            perfect: whole && help.is_none() && over == Some(0),
        })
    }
}
