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
        let movie = self.movie()?;
        let (at, position) = (movie.at(), *movie.position());
        let attempt = match movie.subject {
            Subject::ShowMe if at == 0 => None,
            // The moves so far are the player's own, as after an undo.
            Subject::Replay => (at < movie.plan().length()).then(|| {
                let mut attempt = self.game.attempt.clone();
                attempt.moves.truncate(at as usize);
                attempt
            }),
            _ if movie.begun || position != self.puzzle().start => {
                Some(Attempt::handed_over(position))
            }
            _ => self.game.can_restart().then(|| Attempt::new(position, 0)),
        };
        self.put_movie_away();
        if let Some(attempt) = attempt {
            self.game.begin(attempt);
        }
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
