use super::shortest::{mix, seeded_rng};
use super::support::{error, puzzle, session};
use crate::rules::Fault;
use crate::solve::Solver;
use proptest::prelude::Rng;
use std::collections::HashSet;

#[test]
fn a_scramble_lies_exactly_that_far_from_the_goal_and_varies_with_the_seed() {
    // The last figure is the least variety: a magnetic tower has few positions at any distance.
    let cases = [
        ("disks=5", 11, 4),
        ("kind=magnetic&bases=RNB", 74, 4),
        ("posts=4&routes=cyclic", 20, 6),
        ("goal=3/2/1&disks=3", 5, 2),
        ("disks=20", 777, 6),
        ("kind=magnetic&disks=14&routes=adjacent", 5000, 2),
        ("kind=magnetic&disks=64", 10u128.pow(29), 6),
        ("kind=magnetic&sides=3&disks=20", 123_456, 2),
        ("routes=AB BA BC CA&disks=20", 123_456, 4),
    ];
    for (options, distance, variety) in cases {
        let solver = Solver::new(&puzzle(options));
        let scrambles: HashSet<_> = (0..12)
            .map(|seed| solver.scramble(distance, seed).unwrap())
            .collect();
        assert!(
            scrambles.len() >= variety,
            "{options} gave {} positions",
            scrambles.len()
        );
        for position in scrambles {
            assert_eq!(solver.distance(&position), Ok(Some(distance)), "{options}");
        }
    }
}

/// Pages and links hold only the seed: these positions are part of the public contract.
#[test]
fn released_seeds_keep_their_positions() {
    let cases = [
        ("scramble=12", "4,2,1/5,3/"),
        ("scramble=40&seed=7&kind=magnetic", "R:4,1/R:5/B:3,2"),
        ("scramble=9&seed=2026&posts=4", "5,2/1/4/3"),
        (
            "scramble=1000&seed=3&disks=13",
            "10,3,2,1/8,7,6,4/13,12,11,9,5",
        ),
        (
            "scramble=9000&seed=3&disks=12&kind=magnetic",
            "B:8,1/R:9,6/R:12,11,10,7,5,4,3,2",
        ),
    ];
    let found = cases.map(|(options, _)| session(options).position().to_string());
    assert_eq!(found, cases.map(|(_, position)| position));
}

#[test]
fn under_one_way_rules_every_distance_up_to_the_greatest_can_be_scrambled() {
    let mut rng = seeded_rng();
    for case in 0..60 {
        let (sides, posts) = (1 + case % 4, 3 + case / 4 % 2);
        let oracle = mix(sides, posts, rng.next_u32() | rng.next_u32(), &mut rng);
        let start = oracle.text(&oracle.positions(3)[0]);
        let puzzle = puzzle(&format!("{}&start={start}", oracle.options()));
        let solver = Solver::new(&puzzle);
        let distance =
            |stacks| solver.distance(&puzzle.read_position(&oracle.text(stacks)).unwrap());
        let all = oracle.positions(3);
        let greatest = all
            .iter()
            .filter_map(|stacks| distance(stacks).unwrap())
            .max()
            .unwrap();
        for wanted in 0..=greatest {
            let scrambled = solver.scramble(wanted, case as u64).unwrap();
            assert_eq!(
                solver.distance(&scrambled),
                Ok(Some(wanted)),
                "{}",
                oracle.options()
            );
        }
        assert_eq!(
            solver.scramble(greatest + 1, 1),
            Err(Fault::TooFar(greatest))
        );
    }
}

#[test]
fn a_tall_tower_that_cannot_be_carried_can_still_be_scrambled_at_its_top() {
    for rules in [
        "kind=magnetic&sides=4",
        "routes=AB BC",
        "kind=magnetic&routes=cyclic",
    ] {
        let solver = |disks| Solver::new(&puzzle(&format!("{rules}&disks={disks}")));
        let (short, tall) = (solver(8), solver(30));
        let Err(Fault::TooFar(greatest)) = short.scramble(1000, 1) else {
            panic!("{rules} has positions far from the goal");
        };
        assert!(greatest > 0);
        assert_eq!(
            tall.scramble(greatest + 1, 1),
            Err(Fault::TooFar(greatest)),
            "{rules}"
        );
        for wanted in 0..=greatest {
            assert_eq!(
                tall.distance(&tall.scramble(wanted, 5).unwrap()),
                Ok(Some(wanted))
            );
        }
    }
}

#[test]
fn a_scramble_that_cannot_be_made_says_why() {
    assert!(error("scramble=32").ends_with("use at most 31."));
    assert!(error("scramble=1048576&disks=20").ends_with("use at most 1048575."));
    assert!(error("scramble=3&start=3/2/1").contains("cannot be combined with start"));
    assert!(error("scramble=3&posts=4&disks=13").contains("limit of 12 plain disks"));
}
