//! The commands that act on the game.

use super::{Event, Gesture, Hint, Session, Subject};
use crate::rules::{Move, OptionError};
use crate::solve::Plan;

impl Session {
    pub(super) fn follow(
        &mut self,
        gesture: Option<Gesture>,
        events: &mut Vec<Event>,
    ) -> Option<Event> {
        match gesture? {
            Gesture::Move(wanted) => self.try_move(wanted, events),
            Gesture::PutBack(_) => Some(Event::PutBack),
            Gesture::Lift(_) => None,
        }
    }

    /// Returns what the move leads to, if anything.
    pub(super) fn try_move(&mut self, wanted: Move, events: &mut Vec<Event>) -> Option<Event> {
        self.settle();
        match self.game.make(wanted) {
            Ok(made) => {
                self.others.forget_redo();
                events.push(Event::Moved(made));
                self.cue = self.game.solved().then_some(Event::Solved);
            }
            Err(refusal) => {
                self.cue = Some(Event::Refused(wanted, refusal));
            }
        }
        self.cue
    }

    pub(super) fn restart(&mut self) -> Option<Event> {
        self.settle();
        self.game.can_restart().then(|| {
            self.game.restart();
            self.others.forget_redo();
            Event::Jumped
        })
    }

    pub(super) fn give_hint(&mut self) -> Result<Option<Event>, OptionError> {
        let way = self.way_on()?;
        let first = way.and_then(|way| Some((way.move_at(0)?, way.length())));
        let Some((next, remaining)) = first else {
            return Ok(self.no_way_on());
        };
        // Asking again for the hint on show tells nothing new.
        if self.hint.is_none() {
            self.game.take_hint();
        }
        self.settle();
        self.hint = Some(Hint { next, remaining });
        Ok(Some(Event::Hinted(next)))
    }

    pub(super) fn show_way_on(&mut self) -> Result<Option<Event>, OptionError> {
        let Some(way) = self.way_on()?.filter(|way| way.length() > 0) else {
            return Ok(self.no_way_on());
        };
        self.game.see_solution(true);
        Ok(Some(self.play_aside(way, Subject::ShowMe)))
    }

    pub(super) fn back_to_detour(&mut self) -> Option<Event> {
        let kept = self.first_detour()?;
        let detour = self.game.moves()[kept];
        self.settle();
        while self.game.moves().len() > kept {
            self.game.undo();
        }
        self.game.take_hint();
        Some(Event::Detour(detour))
    }

    fn way_on(&self) -> Result<Option<Plan>, OptionError> {
        let way = self.solver.shortest(self.game.position());
        way.map_err(|fault| fault.blame("disks", &self.puzzle().disks().to_string()))
    }

    fn no_way_on(&self) -> Option<Event> {
        (!self.game.solved()).then_some(Event::NoWayOn)
    }
}
