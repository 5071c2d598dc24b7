use super::support::{moves, puzzle, replay, rows, tower};
use crate::rules::{Move, Post, Puzzle};
use crate::solve::{Algorithm, Plan, Solver};
use crate::study::Lane;

fn planned(algorithm: &str, bases: &str, disks: &str) -> (Puzzle, Plan) {
    let kind = if algorithm == "classic" {
        "hanoi"
    } else {
        "magnetic"
    };
    let puzzle = puzzle(&format!("{}&disks={disks}", tower(kind, bases)));
    (
        puzzle,
        algorithm
            .parse::<Algorithm>()
            .unwrap()
            .plan(&puzzle)
            .unwrap(),
    )
}

fn joined<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    values
        .into_iter()
        .map(|value| value.to_string())
        .collect::<Vec<_>>()
        .join(",")
}

#[test]
fn lengths_moves_per_disk_and_crossings_match_the_table() {
    for [algorithm, bases, disks, length, per_disk, crossings] in
        rows(include_str!("../data/algorithms.tsv"))
    {
        let (puzzle, plan) = planned(algorithm, bases, disks);
        assert_eq!(plan.length().to_string(), length, "{algorithm} at {disks}");
        assert_eq!(plan.moves_per_disk().iter().sum::<u128>(), plan.length());
        if per_disk != "-" {
            assert_eq!(
                joined(plan.moves_per_disk()),
                per_disk,
                "{algorithm} at {disks}"
            );
            assert!(puzzle.goal().reached(&replay(&puzzle, &plan)));
        }
        if crossings != "-" {
            let lanes = Post::first(3).map(|post| Lane::of(puzzle.rules(), &plan, post));
            let counts = lanes.map(|lane| lane.crossings.len());
            assert_eq!(joined(counts), crossings, "{algorithm} at {disks}");
        }
    }
}

#[test]
fn seeks_match_the_table() {
    for [algorithm, disks, after, position] in rows(include_str!("../data/seek.tsv")) {
        let (_, plan) = planned(algorithm, "NNN", disks);
        assert_eq!(
            plan.position_at(after.parse().unwrap())
                .unwrap()
                .to_string(),
            position
        );
    }
}

#[test]
fn the_movie_is_levys_with_eight_crossings() {
    let (puzzle, plan) = planned("62", "NNN", "5");
    let ours: Vec<Move> = plan.moves().map(Move::from).collect();
    let lines = include_str!("../data/movie-62.txt").lines();
    let listed = lines.filter(|line| !line.starts_with('#')).flat_map(moves);
    assert_eq!(ours, listed.collect::<Vec<_>>());
    let lanes = Lane::all(puzzle.rules(), &plan);
    assert_eq!(lanes.iter().flat_map(|lane| &lane.crossings).count(), 8);
    assert_eq!(lanes[0].crossings, [(71, 73), (74, 76)]);
    for (algorithm, disks, lanes) in [("67", "8", 3), ("100", "8", 0), ("classic", "3", 0)] {
        let (puzzle, plan) = planned(algorithm, "NNN", disks);
        assert_eq!(Lane::all(puzzle.rules(), &plan).len(), lanes, "{algorithm}");
    }
}

#[test]
fn an_algorithm_that_accepts_a_puzzle_solves_it() {
    let mut accepted = Vec::new();
    for oracle in super::oracle::three_post_oracles("any")
        .iter()
        .filter(|o| o.bases[0] != 'B')
    {
        for (goal, algorithm) in ["B", "C"]
            .into_iter()
            .flat_map(|goal| Algorithm::ALL.map(|a| (goal, a)))
        {
            let puzzle = puzzle(&format!("{}&goal={goal}", oracle.options()));
            if let Ok(plan) = algorithm.plan(&puzzle) {
                assert!(puzzle.goal().reached(&replay(&puzzle, &plan)));
                accepted.push((algorithm, goal));
            }
        }
    }
    // 100 suits RBB and RRB with any letters made N: 8 + 8 colourings, 4 of them shared.
    let counts =
        Algorithm::ALL.map(|a| accepted.iter().filter(|&&found| found == (a, "C")).count());
    assert_eq!(counts[..6], [1, 12, 4, 2, 1, 1]);
}

#[test]
fn the_default_algorithm_suits_the_puzzle() {
    let cases = [
        ("", "classic"),
        ("posts=4", "frame-stewart"),
        ("kind=magnetic", "62"),
        ("kind=magnetic&goal=B", "62"),
        ("kind=magnetic&bases=semi-free", "semi-free"),
        ("kind=magnetic&bases=coloured", "100"),
        ("kind=magnetic&bases=RRB", "100"),
        ("kind=magnetic&bases=RNN", "optimal"),
        ("kind=magnetic&posts=4", "optimal"),
        ("kind=magnetic&disks=2&goal=//R:2,1", "optimal"),
        ("routes=cyclic", "optimal"),
        ("start=3/2/1", "optimal"),
        ("start=3,2,1//", "classic"),
    ];
    for (options, name) in cases {
        assert_eq!(
            Algorithm::default_for(&puzzle(options)).name(),
            name,
            "{options}"
        );
    }
}

#[test]
fn frame_stewart_is_legal_at_every_height_and_shortest_where_searched() {
    for (posts, disks) in [4, 5]
        .into_iter()
        .flat_map(|posts| (1..=64).map(move |disks| (posts, disks)))
    {
        let puzzle = puzzle(&format!("posts={posts}&disks={disks}"));
        let plan = Algorithm::FrameStewart.plan(&puzzle).unwrap();
        assert!(puzzle.goal().reached(&replay(&puzzle, &plan)));
        if let Ok(distance) = Solver::new(&puzzle).distance(puzzle.start()) {
            assert_eq!(distance, Some(plan.length()));
        }
        // The k-th smallest increment 2^t comes C(t + posts - 3, t) times (OEIS A007664, A007665).
        let repeats = |t: usize| {
            if posts == 4 {
                t + 1
            } else {
                (t + 1) * (t + 2) / 2
            }
        };
        let increments = (0..).flat_map(|t| std::iter::repeat_n(1u128 << t, repeats(t)));
        assert_eq!(plan.length(), increments.take(disks).sum());
    }
}
