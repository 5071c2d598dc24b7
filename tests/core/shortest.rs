use super::oracle::{FACES, Oracle, ROUTES, Stacks, three_post_oracles};
use super::support::{puzzle, replay, rows, tower};
use crate::rules::{Fault, Post, Puzzle};
use crate::solve::Solver;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn distance_text(puzzle: &Puzzle) -> String {
    let distance = Solver::new(puzzle).distance(puzzle.start()).unwrap();
    distance.map_or("none".into(), |distance| distance.to_string())
}

#[test]
fn whole_towers_match_the_table() {
    for [kind, bases, routes, disks, moves] in rows(include_str!("../data/shortest.tsv")) {
        let last = Post::ALL[bases.len() - 1];
        let options = format!(
            "{}&routes={routes}&disks={disks}&goal={last}",
            tower(kind, bases)
        );
        assert_eq!(distance_text(&puzzle(&options)), moves, "{options}");
    }
}

#[test]
fn distances_match_the_table() {
    for [kind, bases, routes, start, goal, moves] in rows(include_str!("../data/distances.tsv")) {
        let options = format!(
            "{}&routes={routes}&start={start}&goal={goal}",
            tower(kind, bases)
        );
        assert_eq!(distance_text(&puzzle(&options)), moves, "{options}");
    }
}

/// The plan is legal, ends at the goal and is as long as the oracle says; the hint gains a move.
fn check(oracle: &Oracle, start: &Stacks, goal: &str, expected: Option<u128>) -> Option<Post> {
    let options = format!(
        "{}&start={}&goal={goal}",
        oracle.options(),
        oracle.text(start)
    );
    let puzzle = puzzle(&options);
    let solver = Solver::new(&puzzle);
    let plan = solver.shortest(puzzle.start()).unwrap();
    assert_eq!(
        plan.as_ref().map(|plan| plan.length()),
        expected,
        "{options}"
    );
    let hint = solver.hint(puzzle.start()).unwrap();
    assert_eq!(hint.is_some(), expected > Some(0));
    if let Some(hint) = hint {
        let next = puzzle.rules().apply(puzzle.start(), hint.into()).unwrap();
        assert_eq!(
            solver.distance(&next).unwrap(),
            expected.map(|d| d - 1),
            "{options}"
        );
    }
    let end = replay(&puzzle, &plan?);
    assert!(puzzle.goal().reached(&end), "{options}");
    end.tower_post()
}

fn check_from(oracle: &Oracle, start: &Stacks, goals: &[&Stacks]) {
    let distances = oracle.distances(start);
    for &goal in goals {
        check(
            oracle,
            start,
            &oracle.text(goal),
            distances.get(goal).copied(),
        );
    }
    let disks = start.iter().flatten().count();
    let to_post = |post: &Post| {
        let towers = distances
            .iter()
            .filter(|(stacks, _)| stacks[post.index()].len() == disks);
        towers.map(|(_, &distance)| distance).min()
    };
    for letters in ["C", "BC", "AB"] {
        let posts: Vec<Post> = letters.chars().filter_map(Post::from_letter).collect();
        let least = posts.iter().filter_map(to_post).min();
        let last_nearest = posts
            .into_iter()
            .rfind(|post| least.is_some() && to_post(post) == least);
        assert_eq!(check(oracle, start, letters, least), last_nearest);
    }
}

fn check_samples(oracle: &Oracle, disks: u8, goals: usize, rng: &mut TestRng) {
    let all = oracle.positions(disks);
    let mut sample = || &all[rng.next_u32() as usize % all.len()];
    let start = sample();
    let mut goals: Vec<_> = (0..goals).map(|_| sample()).collect();
    // Under one-way rules most positions are out of reach, so some goals are taken from within it.
    let distances = oracle.distances(start);
    let within: Vec<_> = all
        .iter()
        .filter(|&stacks| distances.contains_key(stacks))
        .collect();
    goals.extend((0..3).map(|_| within[rng.next_u32() as usize % within.len()]));
    check_from(oracle, start, &goals);
}

/// The routes that a number's bits pick from all moves, on random bases, mostly neutral.
pub fn mix(sides: usize, posts: usize, routes: u32, rng: &mut TestRng) -> Oracle {
    let letters = || Post::first(posts);
    let moves = letters().flat_map(|from| {
        letters()
            .filter(move |&to| to != from)
            .map(move |to| format!("{from}{to}"))
    });
    let picked: Vec<_> = moves
        .enumerate()
        .filter(|(bit, _)| routes >> bit & 1 == 1)
        .map(|(_, way)| way)
        .collect();
    let mut base = || {
        FACES[..sides]
            .chars()
            .nth(rng.next_u32() as usize % (3 * sides))
            .filter(|_| sides > 1)
    };
    Oracle {
        sides,
        bases: letters().map(|_| base().unwrap_or('N')).collect(),
        routes: if picked.is_empty() {
            "none".into()
        } else {
            picked.join(" ")
        },
    }
}

pub fn seeded_rng() -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[62; 32])
}

#[test]
fn all_pairs_up_to_height_3_agree_with_breadth_first_search() {
    for oracle in ROUTES.into_iter().flat_map(three_post_oracles) {
        for disks in 1..=3 {
            let all = oracle.positions(disks);
            let goals: Vec<_> = all.iter().collect();
            all.iter()
                .for_each(|start| check_from(&oracle, start, &goals));
        }
    }
}

#[test]
fn samples_up_to_height_7_agree_with_breadth_first_search() {
    let mut rng = seeded_rng();
    for oracle in ROUTES.into_iter().flat_map(three_post_oracles) {
        for disks in [4, 4, 5, 5, 6, 7] {
            check_samples(&oracle, disks, 6, &mut rng);
        }
    }
}

#[test]
fn all_63_sets_of_routes_agree_with_breadth_first_search_for_all_sides() {
    let mut rng = seeded_rng();
    for (sides, routes) in (1..=4).flat_map(|sides| (1..64).map(move |routes| (sides, routes))) {
        for disks in [1, 2, 2, 3, 3, 4, 5] {
            check_samples(&mix(sides, 3, routes, &mut rng), disks, 2, &mut rng);
        }
        // A whole tower gets farthest.
        let free = Oracle {
            bases: vec!['N'; 3],
            ..mix(sides, 3, routes, &mut rng)
        };
        for disks in 1..=7 {
            let tower = vec![
                (1..=disks).rev().map(|disk| (disk, 'R')).collect(),
                vec![],
                vec![],
            ];
            check_from(&free, &tower, &[]);
        }
    }
}

#[test]
fn random_routes_and_sides_on_four_and_five_posts_agree_with_breadth_first_search() {
    let mut rng = seeded_rng();
    for case in 0..160 {
        let (sides, posts) = (1 + case % 4, 4 + case / 4 % 2);
        let routes = rng.next_u32() | rng.next_u32();
        check_samples(
            &mix(sides, posts, routes, &mut rng),
            1 + (case / 8 % 3) as u8,
            2,
            &mut rng,
        );
    }
}

#[test]
fn distances_with_more_sides_and_other_routes_match_the_table() {
    for [sides, bases, routes, start, goal, moves] in
        rows(include_str!("../data/theory-distances.tsv"))
    {
        let oracle = Oracle {
            sides: sides.parse().unwrap(),
            bases: bases.chars().collect(),
            routes: routes.into(),
        };
        let options = format!("{}&start={start}&goal={goal}", oracle.options());
        let puzzle = puzzle(&options);
        assert_eq!(distance_text(&puzzle), moves, "{options}");
        // The plan is too long to replay, so it is tried at a few moves.
        if let Some(plan) = Solver::new(&puzzle).shortest(puzzle.start()).unwrap() {
            assert!(puzzle.goal().reached(&plan.end()), "{options}");
            for index in (0..plan.length().min(7)).map(|part| plan.length() / 7 * part) {
                let (before, made) = (
                    plan.position_at(index).unwrap(),
                    plan.move_at(index).unwrap(),
                );
                assert_eq!(
                    puzzle.rules().apply(&before, made.into()).ok(),
                    plan.position_at(index + 1)
                );
            }
        }
    }
}

#[test]
fn four_and_five_posts_agree_with_breadth_first_search() {
    let mut rng = seeded_rng();
    let towers = [
        (1, "NNNN"),
        (1, "NNNNN"),
        (2, "NNNN"),
        (2, "RBNR"),
        (2, "NNNNN"),
        (2, "BNRNB"),
    ];
    for routes in ROUTES {
        for (sides, bases) in towers {
            let oracle = Oracle {
                sides,
                bases: bases.chars().collect(),
                routes: routes.into(),
            };
            for disks in [1, 2, 3, 3, 4] {
                check_samples(&oracle, disks, 4, &mut rng);
            }
        }
    }
}

#[test]
fn a_search_past_the_limit_is_refused_with_the_limit() {
    for (tower, posts, disks, sort) in [
        ("hanoi", 4, 12, "plain"),
        ("hanoi", 5, 10, "plain"),
        ("magnetic", 4, 10, "magnetic"),
        ("magnetic", 5, 8, "magnetic"),
    ] {
        let solver = |disks| {
            Solver::new(&puzzle(&format!(
                "kind={tower}&posts={posts}&disks={disks}"
            )))
        };
        assert_eq!(solver(disks).check_size(), Ok(()));
        assert_eq!(
            solver(disks + 1).check_size(),
            Err(Fault::TooLarge { posts, disks, sort })
        );
    }
}

#[test]
fn a_position_of_another_puzzle_is_refused() {
    let solver = Solver::new(&puzzle("kind=magnetic&bases=RRB&disks=2"));
    for other in [
        "disks=2",
        "kind=magnetic&disks=3",
        "kind=magnetic&disks=2&posts=4",
        "kind=magnetic&start=/B:2,1/",
    ] {
        assert!(solver.distance(puzzle(other).start()).is_err(), "{other}");
    }
}
