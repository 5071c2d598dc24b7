//! What a movie says once it is over.

use super::Closing;
use crate::play::{Shown, Subject};
use crate::solve::Algorithm;

pub(super) fn of(shown: &Shown, least: Option<u128>) -> Vec<Closing> {
    let count = shown.plan.length();
    if count == 0 {
        return Vec::new();
    }
    if !shown.puzzle.goal.reached(&shown.plan.end()) {
        return vec![Closing::Unsolved { count }];
    }
    let mut ending = vec![comparison(shown).unwrap_or(Closing::Solved { count })];
    match least {
        Some(least) if least < count => ending.push(Closing::Shorter { count: least }),
        Some(_) => ending.push(Closing::Shortest),
        None => {}
    }
    match shown.subject {
        Some(Subject::Algorithm(Algorithm::Levy62)) => ending.push(Closing::Named { count: 62 }),
        Some(Subject::Algorithm(Algorithm::Levy67)) => ending.push(Closing::Named { count: 67 }),
        _ => {}
    }
    ending
}

/// Only where the task is the same: a magnetic tower carried whole among three posts.
fn comparison(shown: &Shown) -> Option<Closing> {
    let (puzzle, count) = (&shown.puzzle, shown.plan.length());
    let alike = matches!(shown.subject, Some(Subject::Algorithm(_)))
        && puzzle.rules.sides() == 2
        && puzzle.rules.post_count == 3
        && puzzle.has_usual_start()
        && shown.plan.end().tower_post().is_some();
    // One more disk moves the others twice on the plain tower, and three times on the coloured.
    let (mut plain, mut coloured) = (0, 0);
    for _ in 0..puzzle.disks() {
        (plain, coloured) = (2 * plain + 1, 3 * coloured + 1);
    }
    match count {
        _ if !alike || count == plain => None,
        _ if count == coloured => Some(Closing::BesidePlain { count, plain }),
        _ => Some(Closing::BesideBoth {
            count,
            plain,
            coloured,
        }),
    }
}
