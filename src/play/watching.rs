//! The commands that put a movie on show and leave it.

use super::{Attempt, Event, Movie, Session, Subject};
use crate::rules::{OptionError, Options};
use crate::solve::Plan;

impl Session {
    pub(super) fn show_as(&mut self, options: &Options, asked: bool) -> Result<Event, OptionError> {
        let moves = self.given_moves.as_ref();
        self.movie = Movie::read(options, self.puzzle(), &self.solver, moves)?;
        (self.waiting_movie, self.handed_over) = (None, false);
        self.settle();
        if asked && matches!(self.subject(), Some(Subject::Algorithm(_))) {
            self.game.see_solution(true);
        }
        Ok(Event::Shown)
    }

    pub(super) fn play_aside(&mut self, plan: Plan, subject: Subject) -> Event {
        self.put_movie_away();
        self.movie.insert(Movie::new(plan, subject)).play();
        Event::Shown
    }

    pub(super) fn return_to_other(&mut self) -> Option<Event> {
        if !self.can_go_back() {
            return None;
        }
        if self.movie.is_some() {
            self.put_movie_away();
        } else {
            self.settle();
            self.movie = self.waiting_movie.take();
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
        if let Some(mut movie) = self.movie.take().filter(|_| own) {
            movie.pause();
            (self.waiting_movie, self.handed_over) = (Some(movie), true);
        }
        self.settle();
    }
}
