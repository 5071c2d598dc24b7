//! A hint beside a plain breadth-first search, natively and in one run.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../core/oracle.rs"]
mod oracle;

use ionah::play::Game;
use ionah::rules::{Options, Puzzle};
use ionah::solve::Solver;
use std::time::Instant;

const DISKS: u8 = 10;
const LATER_HINTS: u32 = 1000;

fn main() {
    let disks = DISKS.to_string();
    let options = Options {
        kind: "magnetic",
        disks: &disks,
        goal: "C",
        ..Options::default()
    };
    let puzzle = Puzzle::new(&options).unwrap();
    let solver = Solver::new(&puzzle);

    let began = Instant::now();
    let distance = solver.distance(puzzle.start()).unwrap();
    let first = began.elapsed();

    let (began, mut game) = (Instant::now(), Game::new(&puzzle));
    for _ in 0..LATER_HINTS {
        let hint = solver.hint(game.position()).unwrap().unwrap();
        game.make(hint.into()).unwrap();
    }
    let later = began.elapsed() / LATER_HINTS;

    let oracle = oracle::Oracle {
        sides: 2,
        bases: vec!['N'; 3],
        routes: "any".into(),
    };
    let tower = (1..=DISKS).rev().map(|disk| (disk, 'R')).collect();
    let began = Instant::now();
    let distances = oracle.distances(&vec![tower, vec![], vec![]]);
    let search = began.elapsed();

    let solved = distances
        .iter()
        .filter(|(stacks, _)| stacks[2].len() == usize::from(DISKS));
    assert_eq!(solved.map(|(_, &moves)| moves).min(), distance);
    println!(
        "Natively at {DISKS} magnetic disks: first hint {first:.1?}, later hints {later:.1?}, \
         breadth-first search of {} positions {search:.1?}",
        distances.len()
    );
}
