use super::{Command, Event, Subject};
use crate::rules::{DiskMove, Fault, OptionError, Position};
use crate::solve::Plan;

/// Moves a second while paused: a single step looks the same at any speed.
const STEP_SPEED: f64 = 2.0;
/// How long a looping movie shows its end.
const LOOP_REST_SECONDS: f64 = 1.5;

/// A plan with a cursor. The cursor counts a move as it takes off, and the picture catches up.
#[derive(Clone, Debug)]
pub struct Movie {
    pub subject: Subject,
    /// It has played, or stood past its start.
    pub(super) begun: bool,
    plan: Plan,
    at: u128,
    position: Position,
    /// The position on show before `last`.
    departed: Position,
    playing: bool,
    /// The move that led to the cursor, in the direction that it was shown.
    last: Option<DiskMove>,
    /// How much of that move has been shown. Past 1, the excess belongs to the moves to come.
    progress: f64,
    /// Seconds since a playing movie announced its end.
    rested: Option<f64>,
    /// It was paused with its last move in the air, and has yet to announce its end.
    end_owed: bool,
}

impl Movie {
    pub fn new(plan: Plan, subject: Subject) -> Movie {
        let position = *plan.start();
        Movie {
            subject,
            begun: false,
            plan,
            at: 0,
            position,
            departed: position,
            playing: false,
            last: None,
            progress: 1.0,
            rested: None,
            end_owed: false,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn at(&self) -> u128 {
        self.at
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn playing(&self) -> bool {
        self.playing
    }

    /// The move still in the air, and how much of it is done, from 0 to 1.
    pub fn in_flight(&self) -> Option<(DiskMove, f64)> {
        Some((self.last?, self.progress)).filter(|_| self.progress < 1.0)
    }

    /// The position that the move in the air has left, forward or backward.
    pub(crate) fn departed(&self) -> &Position {
        &self.departed
    }

    /// Carries out a command that is meant for a movie, and ignores any other.
    pub fn steer(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), OptionError> {
        let (before, length) = (self.at, self.plan.length());
        events.extend(match *command {
            Command::Play => {
                self.play();
                Some(Event::Played)
            }
            Command::Restart => {
                self.pause();
                self.seek(0);
                Some(Event::Paused)
            }
            Command::Pause => {
                self.pause();
                Some(Event::Paused)
            }
            Command::Seek(at) if self.seek(at) => Some(Event::Sought),
            Command::Seek(at) => {
                return Err(Fault::OutOfRange(0, length).blame("at", &at.to_string()));
            }
            Command::Step { forward } => self.step(forward).map(Event::Stepped),
            Command::Advance {
                seconds,
                speed,
                looping,
            } => {
                self.elapse(seconds, speed);
                self.next_beat(looping)
            }
            _ => None,
        });
        // A playing movie reports its own end, once the last disk has landed.
        if self.at == length && before != length && !self.playing {
            events.push(Event::Ended);
        }
        Ok(())
    }

    /// Plays on, or from the beginning if the movie is over.
    pub fn play(&mut self) {
        if !self.playing && self.at == self.plan.length() {
            self.seek(0);
        }
        (self.playing, self.end_owed) = (self.plan.length() > 0, false);
    }

    pub fn pause(&mut self) {
        self.end_owed |= self.playing && self.at == self.plan.length() && self.rested.is_none();
        self.playing = false;
        self.progress = self.progress.min(1.0);
    }

    /// Jumps to the position after `at` moves, and says whether there is one.
    pub fn seek(&mut self, at: u128) -> bool {
        let Some(position) = self.plan.position_at(at) else {
            return false;
        };
        (self.at, self.position) = (at, position);
        (self.last, self.progress, self.rested) = (None, 1.0, None);
        true
    }

    /// Pauses and shows the next move, or the last one being taken back, if there is one.
    pub fn step(&mut self, forward: bool) -> Option<DiskMove> {
        self.pause();
        self.show(forward, 0.0)
    }

    /// Lets time pass at `speed` moves a second. [`Movie::next_beat`] then yields what fell due.
    pub fn elapse(&mut self, seconds: f64, speed: f64) {
        if self.playing {
            self.progress += seconds * speed;
            self.rested = self.rested.map(|rested| rested + seconds);
        } else {
            self.progress = (self.progress + seconds * STEP_SPEED).min(1.0);
        }
    }

    /// Does the next thing that is due. One at a time, so that each is seen with its own state.
    pub fn next_beat(&mut self, looping: bool) -> Option<Event> {
        if self.progress < 1.0 {
            return None;
        }
        if !self.playing {
            let owed = std::mem::take(&mut self.end_owed) && self.at == self.plan.length();
            return owed.then_some(Event::Ended);
        }
        if let Some(made) = self.show(true, self.progress - 1.0) {
            return Some(Event::Showed(made));
        }
        match self.rested {
            None => {
                (self.playing, self.rested) = (looping, Some(0.0));
                Some(Event::Ended)
            }
            Some(rested) if rested < LOOP_REST_SECONDS => None,
            Some(_) => {
                self.seek(0);
                Some(Event::Sought)
            }
        }
    }

    fn show(&mut self, forward: bool, progress: f64) -> Option<DiskMove> {
        let index = self.at.checked_sub((!forward).into())?;
        let made = self.plan.move_at(index)?;
        self.departed = self.position;
        (self.at, self.position, self.last) = match forward {
            true => (index + 1, self.position.after(made), Some(made)),
            false => (index, self.position.before(made), Some(made.reversed())),
        };
        (self.progress, self.rested) = (progress, None);
        self.last
    }
}
