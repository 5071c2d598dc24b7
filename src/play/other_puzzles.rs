//! A visitor who picks another tower or height loses neither their game nor its record.

use super::{Event, Session};
use crate::solve::Solver;
use std::mem::{replace, swap, take};

/// The puzzles that the visitor has left, each at most once.
#[derive(Default)]
pub(super) struct OtherPuzzles {
    /// What undo leads back to.
    pub behind: Vec<Session>,
    /// What redo leads on to.
    pub ahead: Vec<Session>,
    /// Those that are kept for their record alone.
    past: Vec<Session>,
}

impl OtherPuzzles {
    pub fn forget_redo(&mut self) {
        while let Some(session) = self.ahead.pop() {
            self.past.push(session);
        }
    }
}

impl Session {
    /// Every puzzle that has been on show, in an order that ends with undo's way back to this one.
    pub(crate) fn visited(&self) -> impl Iterator<Item = &Session> {
        let others = &self.others;
        let left = others.past.iter().chain(&others.ahead);
        left.chain(&others.behind).chain([self])
    }

    pub(super) fn switch(&mut self, mut to: Session, label: &str, resume: bool) -> Event {
        to.label = label.into();
        let mut left = self.exchange(to);
        let others = &mut self.others;
        others.forget_redo();
        left.game.forget_redo();
        if left.game.can_undo() || !left.game.is_bare(&left.game.attempt) {
            others.behind.push(left);
        } else {
            others.past.push(left);
        }
        for sessions in [&mut others.behind, &mut others.past] {
            let same = |known: &Session| known.puzzle() == self.game.puzzle();
            if let Some(index) = sessions.iter().position(same) {
                let fresh = replace(&mut self.game, sessions.remove(index).game).attempt;
                self.game.forget_redo();
                let known = &self.game.attempt;
                if !resume && (known.start != fresh.start || known.moves != fresh.moves) {
                    self.game.begin(fresh);
                }
            }
        }
        Event::Switched
    }

    /// Undoes a switch, or with `ahead` does it again.
    pub(super) fn revisit(&mut self, ahead: bool) -> Option<Event> {
        let others = &mut self.others;
        let to = if ahead {
            others.ahead.pop()
        } else {
            others.behind.pop()
        }?;
        let left = self.exchange(to);
        let others = &mut self.others;
        if ahead {
            &mut others.behind
        } else {
            &mut others.ahead
        }
        .push(left);
        Some(Event::Switched)
    }

    /// Returns the session that it leaves, in play and holding on to no search.
    fn exchange(&mut self, mut other: Session) -> Session {
        (other.others, other.clock) = (take(&mut self.others), self.clock);
        swap(self, &mut other);
        other.settle();
        other.solver = Solver::new(other.puzzle());
        (other.movie, other.waiting_movie, other.handed_over) = (None, None, false);
        other
    }
}
