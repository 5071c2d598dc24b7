use super::support::{puzzle, seeded};
use crate::marking::{
    Attempt, PuzzleMark, mark_games, prediction_points, read_prediction, recipe_points,
};
use crate::play::Game;
use crate::rules::{Move, Post};
use crate::solve::Solver;
use proptest::prelude::*;

const SEVEN: &str = "AC AB CB AC BA BC AC";
const EIGHT: &str = "AB BC AB CB AC BA BC AC";

fn mark(query: &str, attempts: &[Attempt]) -> PuzzleMark {
    let option = |name: &str| {
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let found = pairs.find(|pair| pair.0 == name);
        found.map_or("", |pair| pair.1).to_owned()
    };
    mark_games(&option, attempts).unwrap()
}

fn game(moves: &str) -> Attempt<'_> {
    Attempt {
        moves,
        ..Attempt::default()
    }
}

fn helped(moves: &str) -> Attempt<'_> {
    Attempt {
        helped: true,
        ..game(moves)
    }
}

fn summary(mark: &PuzzleMark) -> (u8, Option<(usize, usize, bool)>) {
    let best = mark
        .best
        .map(|best| (best.attempt, best.moves, best.helped));
    (mark.points, best)
}

#[test]
fn the_best_solve_counts_and_help_taints_only_what_follows_it() {
    let of = |attempts: &[Attempt]| summary(&mark("disks=3", attempts));
    assert_eq!(of(&[]), (0, None));
    assert_eq!(of(&[game("AC AB")]), (0, None));
    assert_eq!(of(&[game(EIGHT)]), (1, Some((0, 8, false))));
    assert_eq!(of(&[game(EIGHT), game(SEVEN)]), (2, Some((1, 7, false))));
    assert_eq!(of(&[game(SEVEN), helped(SEVEN)]), (2, Some((0, 7, false))));
    assert_eq!(of(&[helped(""), game(SEVEN)]), (1, Some((1, 7, true))));
    assert_eq!(of(&[game(EIGHT), helped(SEVEN)]), (1, Some((1, 7, true))));
}

#[test]
fn no_claim_and_no_start_is_believed() {
    let claimed = |start, moves| Attempt {
        start,
        moves,
        claims_solved: true,
        helped: false,
    };
    let attempts = [
        claimed("", "AC AB"),
        claimed("", "AC AC AC"),
        claimed("", "seven"),
        claimed("1//", "AC"),
        claimed("1//3,2", "AC"),
    ];
    let mark = mark("disks=3", &attempts);
    assert_eq!(summary(&mark), (0, None));
    assert_eq!(mark.unsound, [0, 1, 2, 3]);
    assert!(mark.finished_partway);
}

#[test]
fn another_pupils_scramble_solves_nothing() {
    let solver = Solver::new(&puzzle("disks=4"));
    let theirs = solver.scramble(6, 1).unwrap();
    assert_ne!(theirs, solver.scramble(6, 2).unwrap());
    let way = solver.shortest(&theirs).unwrap().unwrap();
    let moves: Vec<_> = way.moves().map(|made| made.to_string()).collect();
    let (start, moves) = (theirs.to_string(), moves.join(" "));
    let attempt = [Attempt {
        start: &start,
        ..game(&moves)
    }];
    assert_eq!(mark("disks=4&scramble=6&seed=1", &attempt).points, 2);
    assert_eq!(mark("disks=4&scramble=6&seed=2", &attempt).points, 0);
}

#[test]
fn the_first_detour_is_the_earliest_attempts() {
    let attempts = [game("AC"), game("AC AB CA"), game(EIGHT)];
    let detour = mark("disks=3&goal=C", &attempts).detour.unwrap();
    assert_eq!(detour.position.to_string(), "3/2/1");
    assert_eq!(detour.made.to_string(), "CA");
    assert_eq!(detour.better.unwrap().to_string(), "CB");
    assert_eq!(mark("disks=3", &[game(SEVEN)]).detour, None);
}

#[test]
fn a_search_for_the_fewest_stops_at_the_heights_that_the_docs_give() {
    // Each is one move from its goal, so the searches end at once.
    for (kind, posts, most) in [
        ("hanoi", 4, 10),
        ("magnetic", 4, 8),
        ("hanoi", 5, 8),
        ("magnetic", 5, 6),
    ] {
        let fewest = |disks: u8| {
            let below: Vec<_> = (2..=disks).rev().map(|disk| disk.to_string()).collect();
            let (red, blue) = if kind == "magnetic" {
                ("R:", "B:")
            } else {
                ("", "")
            };
            let start = format!("{blue}1{}{red}{}", "/".repeat(posts - 1), below.join(","));
            mark(&format!("kind={kind}&start={start}"), &[]).fewest
        };
        assert_eq!(
            [most, most + 1].map(fewest),
            [Some(1), None],
            "{kind} on {posts}"
        );
    }
}

#[test]
fn the_fewest_is_missing_where_there_is_no_way_or_no_proof() {
    assert_eq!(mark("kind=magnetic&bases=RRR&disks=2", &[]).fewest, None);
    assert_eq!(mark("posts=5&disks=4", &[]).fewest, Some(7));
    assert_eq!(mark("posts=5&disks=9", &[]).fewest, None);
    assert_eq!(mark("posts=4&disks=12", &[game("AB BA")]).fewest, Some(81));
    let tall = |name: &str| match name {
        "posts" => "5".into(),
        "disks" | "scramble" => "9".into(),
        _ => String::new(),
    };
    assert_eq!(mark_games(&tall, &[]).unwrap_err().option(), "scramble");
}

#[test]
fn only_a_recipe_that_works_earns_points() {
    assert_eq!(recipe_points("n-1 x z; 1 x y; n-1 z y"), 2);
    for cards in [
        "",
        "n-1 x y; 1 x y; n-1 z y",
        "n x z; 1 x y; n z y",
        "it works",
    ] {
        assert_eq!(recipe_points(cards), 0, "{cards}");
    }
}

#[test]
fn predictions_are_read_as_typed() {
    let thousand = [
        "1023",
        " 1.023 ",
        "1,023 moves",
        "1 023",
        "1\u{202f}023 coups",
        "1'023",
        "Ich glaube, 1.023 Züge.",
        "2^10 - 1 = 1023",
        "1023 = 2·511 + 1",
        "10 disks take 1023 moves!",
        "1023 for 10 disks",
        "１０２３",
        "١٬٠٢٣",
    ];
    for answer in thousand {
        assert_eq!(read_prediction(answer, 10), Some(1023), "{answer}");
    }
    let unclear = [
        "",
        "lots",
        "1,5",
        "10.23",
        "-1023",
        "1022 or 1023",
        "2^10",
        "2¹⁰",
        "10-1023",
        "511+512",
    ];
    for answer in unclear {
        assert_eq!(read_prediction(answer, 10), None, "{answer}");
    }
    assert_eq!(read_prediction("10", 10), Some(10));
    let legend = read_prediction("18 446 744 073 709 551 615", 64);
    assert_eq!(legend, Some(u64::MAX.into()));
}

#[test]
fn a_prediction_that_was_corrected_after_marking_earns_half() {
    assert_eq!(prediction_points(Some(63), 63, false), 2);
    assert_eq!(prediction_points(Some(63), 63, true), 1);
    assert_eq!(prediction_points(Some(64), 63, false), 0);
    assert_eq!(prediction_points(None, 63, false), 0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_a_number_survives_its_words(number: u64, before in "[a-zé ]{0,9}", after in "[a-z!. ]{0,9}", noise in ".{0,30}") {
        let answer = format!("{before}{number}{after}");
        prop_assert_eq!(read_prediction(&answer, 5), Some(number.into()));
        if read_prediction(&noise, 5).is_some() {
            prop_assert!(noise.contains(char::is_numeric));
        }
    }

    #[test]
    fn fuzz_points_follow_from_the_moves_alone(
        wishes in prop::collection::vec((0..3usize, 0..3usize), 0..24),
        claims_solved: bool,
        noise in "[A-D1-3/, ]{0,12}",
    ) {
        let posts: Vec<Post> = puzzle("disks=2").start().posts().collect();
        let mut played = Game::new(&puzzle("disks=2"));
        for (from, to) in wishes {
            if !played.solved() {
                let _ = played.make(Move::new(posts[from], posts[to]));
            }
        }
        let moves: Vec<_> = played.moves().iter().map(ToString::to_string).collect();
        let text = moves.join(" ");
        let attempts = [
            Attempt { claims_solved, ..game(&text) },
            Attempt { start: &noise, moves: "ZZ", claims_solved, helped: true },
        ];
        let mark = mark("disks=2", &attempts);
        let points = u8::from(played.solved()) + u8::from(played.solved() && moves.len() == 3);
        prop_assert_eq!(mark.points, points);
        prop_assert_eq!(mark.unsound.contains(&0), claims_solved && !played.solved());
        prop_assert!(mark.unsound.contains(&1));
    }
}
