//! The commands that put a movie on show, steer it, and leave it.

use super::{Attempt, Beat, Command, Event, Screening, Session, Showing, Subject};
use crate::rules::{Fault, OptionError};
use crate::solve::Plan;

impl Session {
    pub(super) fn show_as(&mut self, showing: &Showing, asked: bool) -> Result<Event, OptionError> {
        let moves = self.given_moves.as_ref();
        self.screening = Screening::read(showing, self.puzzle(), &self.solver, moves)?;
        (self.waiting_movie, self.handed_over) = (None, false);
        self.settle();
        if asked && matches!(self.subject(), Some(Subject::Algorithm(_))) {
            self.game.see_solution(true);
        }
        Ok(Event::Shown)
    }

    pub(super) fn play_aside(&mut self, plan: Plan, subject: Subject) -> Event {
        self.put_movie_away();
        let aside = self.screening.insert(Screening::new(plan, subject));
        aside.movie.play();
        Event::Shown
    }

    pub(super) fn return_to_other(&mut self) -> Option<Event> {
        if !self.can_go_back() {
            return None;
        }
        if self.screening.is_some() {
            self.put_movie_away();
        } else {
            self.settle();
            self.screening = self.waiting_movie.take();
        }
        Some(Event::Shown)
    }

    pub(super) fn take_over(&mut self) -> Option<Event> {
        let mut attempt = Attempt::new(*self.movie()?.position(), 0);
        attempt.tally.helped = true;
        attempt.tally.saw_solution = !matches!(self.subject()?, Subject::Moves | Subject::Replay);
        self.put_movie_away();
        self.game.begin(attempt);
        self.others.forget_redo();
        Some(Event::Shown)
    }

    /// Shows the game. The exhibit's own movie waits, paused.
    pub(super) fn put_movie_away(&mut self) {
        let own = !self.is_aside();
        if let Some(mut screening) = self.screening.take().filter(|_| own) {
            screening.movie.pause();
            (self.waiting_movie, self.handed_over) = (Some(screening), true);
        }
        self.settle();
    }

    pub(super) fn steer_movie(
        &mut self,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), OptionError> {
        let Some(Screening { movie, .. }) = &mut self.screening else {
            return Ok(());
        };
        let (before, length) = (movie.at(), movie.plan().length());
        events.extend(match *command {
            Command::Play => {
                movie.play();
                Some(Event::Played)
            }
            Command::Restart => {
                movie.pause();
                movie.seek(0);
                Some(Event::Paused)
            }
            Command::Pause => {
                movie.pause();
                Some(Event::Paused)
            }
            Command::Seek(at) if movie.seek(at) => Some(Event::Sought),
            Command::Seek(at) => {
                return Err(Fault::OutOfRange(0, length).blame("at", &at.to_string()));
            }
            Command::Step { forward: true } => movie.step_forward().map(Event::Stepped),
            Command::Step { forward: false } => movie.step_back().map(Event::Stepped),
            Command::Advance {
                seconds,
                speed,
                looping,
            } => {
                movie.elapse(seconds, speed);
                movie.next_beat(looping).map(|beat| match beat {
                    Beat::Move(made) => Event::Showed(made),
                    Beat::End => Event::Ended,
                    Beat::Rewind => Event::Sought,
                })
            }
            _ => None,
        });
        // A playing movie reports its own end, once the last disk has landed.
        if movie.at() == length && before != length && !movie.playing() {
            events.push(Event::Ended);
        }
        Ok(())
    }
}
