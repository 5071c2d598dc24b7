//! The classic algorithm and Uri Levy's, from "The Magnetic Tower of Hanoi" (arXiv:1003.0225).

use super::leg::Step;
use crate::rules::{Move, Post};
use Line::{Carry, Shift};
use Role::{D, I, S};
use Table::*;

/// A way to carry the top disks from a source to a destination by way of a third post.
#[derive(Clone, Copy)]
pub(super) enum Table {
    Classic,
    /// Leaves the tower's colour as it was; the other magnetic ones turn it over.
    Same,
    Levy100,
    Levy100Up,
    SemiFree,
    Levy67,
    Levy67Up,
    Levy62,
}

const TABLES: usize = Levy62 as usize + 1;

/// Source, intermediate, destination.
#[derive(Clone, Copy)]
enum Role {
    S,
    I,
    D,
}

/// A line of a table for n disks. Its number says which disk: n less that number.
enum Line {
    /// That disk moves.
    Shift(u8, Role, Role),
    /// That disk and all above it are carried.
    Carry(Table, u8, [Role; 3]),
}

#[rustfmt::skip]
fn lines(table: Table, disks: u8) -> &'static [Line] {
    match (table, disks) {
        (SemiFree | Levy67 | Levy67Up | Levy62, 1) => &[Shift(0, S, D)],
        // Of the two four-move solutions, this one gives Levy's colour crossings.
        (Levy67 | Levy67Up | Levy62, 2) => &[Shift(1, S, D), Shift(1, D, I), Shift(0, S, D), Shift(1, I, D)],
        (Classic, _) => &[Carry(Classic, 1, [S, D, I]), Shift(0, S, D), Carry(Classic, 1, [I, S, D])],
        (Same, _) => &[
            Carry(Same, 1, [S, I, D]), Shift(0, S, I), Carry(Same, 1, [D, I, S]), Shift(0, I, D),
            Carry(Same, 1, [S, I, D]),
        ],
        (Levy100, _) => &[Carry(Levy100, 1, [S, D, I]), Shift(0, S, D), Carry(Same, 1, [I, S, D])],
        (Levy100Up, _) => &[Carry(Same, 1, [S, D, I]), Shift(0, S, D), Carry(Levy100Up, 1, [I, S, D])],
        (SemiFree, _) => &[
            Carry(SemiFree, 2, [S, I, D]), Shift(1, S, I), Carry(Same, 2, [D, S, I]), Shift(0, S, D),
            Carry(Same, 2, [I, S, D]), Shift(1, I, S), Carry(Levy100, 2, [D, S, I]), Shift(1, S, D),
            Carry(Levy100Up, 2, [I, S, D]),
        ],
        (Levy67, _) => &[
            Carry(Levy67, 1, [S, D, I]), Shift(0, S, D), Carry(Same, 2, [I, S, D]), Shift(1, I, S),
            Carry(Levy100, 2, [D, S, I]), Shift(1, S, D), Carry(Levy100Up, 2, [I, S, D]),
        ],
        (Levy67Up, _) => &[
            Carry(Levy100, 2, [S, D, I]), Shift(1, S, D), Carry(Levy100Up, 2, [I, D, S]), Shift(1, D, I),
            Carry(Same, 2, [S, D, I]), Shift(0, S, D), Carry(Levy67Up, 1, [I, S, D]),
        ],
        (Levy62, _) => &[
            Carry(Levy67, 1, [S, D, I]), Shift(0, S, D), Carry(Same, 2, [I, S, D]), Shift(1, I, S),
            Carry(SemiFree, 3, [D, I, S]), Shift(2, D, I), Carry(Same, 3, [S, D, I]), Shift(1, S, D),
            Carry(Levy67Up, 2, [I, S, D]),
        ],
    }
}

/// Carries a tower between three posts, given as source, intermediate and destination.
pub(super) fn carry(table: Table, disks: u8, posts: [Post; 3]) -> Step {
    let mut known = vec![None; usize::from(disks + 1) * TABLES * 9];
    expand(table, disks, posts, &mut known)
}

fn expand(table: Table, disks: u8, posts: [Post; 3], known: &mut [Option<Step>]) -> Step {
    if disks == 0 {
        return Step::Nothing;
    }
    let post = |role: Role| posts[role as usize];
    let key =
        (usize::from(disks) * TABLES + table as usize) * 9 + post(S).index() * 3 + post(D).index();
    if let Some(step) = &known[key] {
        return step.clone();
    }
    let steps = lines(table, disks).iter().map(|line| match *line {
        Shift(above, from, to) => Step::Move(Move::new(post(from), post(to)).of(disks - above)),
        Carry(table, above, roles) => expand(table, disks - above, roles.map(post), known),
    });
    let step = Step::chain(steps.collect());
    known[key] = Some(step.clone());
    step
}
