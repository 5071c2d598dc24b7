use super::support::{moves, puzzle};
use crate::rules::Puzzle;
use crate::solve::{Algorithm, Plan};
use crate::study::Course;

fn after(puzzle: &Puzzle, made: &str) -> (Option<u128>, bool, bool) {
    let wanted = moves(made);
    let made = puzzle.replay(puzzle.start(), &wanted).unwrap();
    let trail = Plan::of_moves(*puzzle.start(), &made);
    let algorithm = Algorithm::default_for(puzzle);
    let course = Course::of(puzzle, algorithm, &trail, trail.length()).unwrap();
    (course.at, course.stepped, course.direct)
}

#[test]
fn a_detour_is_never_taken_for_the_solution() {
    let tower = puzzle("kind=ionah&disks=5");
    assert_eq!(after(&tower, ""), (Some(0), false, true));
    assert_eq!(after(&tower, "AC AB CB"), (Some(3), true, true));
    assert_eq!(after(&tower, "AB AC BC"), (Some(3), true, true));
    assert_eq!(after(&tower, "AB BA"), (Some(0), false, false));
    assert_eq!(after(&tower, "AB BC"), (Some(1), false, false));
    assert_eq!(after(&tower, "AB BC AB"), (Some(2), true, false));
    assert_eq!(after(&tower, "AC AB CB AC CA"), (Some(3), false, false));
    assert_eq!(after(&tower, "AC AB CA"), (None, false, false));
}

#[test]
fn every_position_of_a_solution_is_found() {
    for (algorithm, tower) in [
        (Algorithm::Classic, puzzle("kind=hanoi&disks=6")),
        (
            Algorithm::Levy100,
            puzzle("kind=magnetic&disks=5&bases=RBB"),
        ),
        (
            Algorithm::Levy100,
            puzzle("kind=magnetic&disks=5&bases=RRB"),
        ),
        (
            Algorithm::SemiFree,
            puzzle("kind=magnetic&disks=6&bases=RNB"),
        ),
        (Algorithm::Levy67, puzzle("kind=magnetic&disks=6")),
        (Algorithm::Levy62, puzzle("kind=magnetic&disks=7")),
        (
            Algorithm::FrameStewart,
            puzzle("kind=hanoi&disks=12&posts=4"),
        ),
    ] {
        let plan = algorithm.plan(&tower).unwrap();
        for made in 0..=plan.length() {
            let course = Course::of(&tower, algorithm, &plan, made).unwrap();
            assert!(course.direct, "{algorithm:?} after {made}");
        }
    }
}

#[test]
fn the_tallest_tower_is_found_at_once() {
    let tower = puzzle("kind=magnetic&disks=64");
    let plan = Algorithm::Levy62.plan(&tower).unwrap();
    let made = plan.length() / 7 * 5;
    let course = Course::of(&tower, Algorithm::Levy62, &plan, made).unwrap();
    assert_eq!(course.at, Some(made));
}
