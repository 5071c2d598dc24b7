//! A visitor who gives a session any command.

use super::support::{moves, written};
use crate::play::{Command, Event, Session};
use crate::rules::{DiskMove, Move, Options, Position, Post, Puzzle};
use proptest::prelude::*;

pub fn open(query: &str) -> Session {
    Session::new(&written(query).options()).unwrap()
}

pub fn apply(session: &mut Session, command: Command) -> Vec<Event> {
    session.apply(command, 0.0).unwrap()
}

pub fn play(session: &mut Session, list: &str) {
    for wanted in moves(list) {
        assert!(matches!(
            apply(session, Command::Make(wanted))[0],
            Event::Moved(_)
        ));
    }
}

pub fn showing(mode: &str) -> Options<'_> {
    Options {
        mode,
        ..Options::default()
    }
}

pub const PUZZLES: [&str; 4] = [
    "disks=2",
    "disks=1&routes=cyclic",
    "kind=magnetic&disks=2",
    "kind=magnetic&disks=2&sides=3",
];
pub const UNDO: usize = 0;
const REDO: usize = 1;
pub const DETOUR: usize = 2;

/// Any command, by number. Half of the moves are good ones, so that games are won.
pub fn act(session: &mut Session, action: usize, now: f64) -> Vec<Event> {
    let good = session.solver().hint(session.game().position()).unwrap();
    let playing = session.movie().is_none();
    let other = written(PUZZLES[action.saturating_sub(15) % PUZZLES.len()]);
    let command = match action {
        UNDO | 3 if playing => Command::Undo,
        REDO if playing => Command::Redo,
        DETOUR if playing => Command::BackToDetour,
        4 => Command::Restart,
        5 if playing => Command::Hint,
        6 if playing => Command::ShowMe,
        7 if playing => Command::Replay,
        8 => Command::TryFromHere,
        9 => Command::Show(showing("watch")),
        10 => Command::Choose(showing("watch")),
        11 | 12 => Command::Show(showing("play")),
        13 | 14 => Command::Step { forward: true },
        15..19 => Command::Switch {
            options: other.options(),
            label: "",
            resume: now % 2.0 == 0.0,
        },
        19..28 if playing => {
            Command::Make(Move::new(Post::ALL[action % 3], Post::ALL[action / 3 % 3]))
        }
        28.. if playing => good.map_or(Command::Restart, |good| Command::Make(good.into())),
        _ => Command::GoBack,
    };
    session.apply(command, now).unwrap()
}

pub fn replayed(actions: &[usize]) -> Session {
    let mut session = open(PUZZLES[0]);
    for (step, &action) in actions.iter().enumerate() {
        act(&mut session, action, step as f64 * 1001.0);
    }
    session
}

pub fn game_of(session: &Session) -> (Puzzle, Position, Vec<DiskMove>) {
    (
        *session.puzzle(),
        *session.game().start(),
        session.game().moves().to_vec(),
    )
}

pub fn actions(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..42usize, 0..most)
}
