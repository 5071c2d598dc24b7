//! Every sentence is checked against the moves themselves, played one by one.

use super::support::{seeded, written};
use crate::film::captions::{OPENING, READING};
use crate::film::{Closing, Sentence, Story};
use crate::play::{Session, Shown};
use crate::rules::{DiskMove, Move, Position, Post, Refusal, write_moves};
use crate::solve::Solver;
use proptest::prelude::*;

/// Options as `kind=magnetic&subject=62`. `None` if they do not fit together.
fn shown(query: &str) -> Option<Shown> {
    let written = written(query);
    let mut options = written.options();
    let start = Session::new(&options).ok()?.puzzle().start.to_string();
    if !options.scramble.is_empty() {
        options.start = &start;
    }
    Shown::read(&options).ok()
}

fn story(shown: &Shown) -> Story {
    let least = Solver::new(&shown.puzzle).least(shown.plan.start());
    Story::of(shown, least.ok().flatten())
}

/// Their lengths.
fn chapters(shown: &Shown) -> Vec<u128> {
    let chapters = story(shown).chapters;
    assert!(
        chapters
            .windows(2)
            .all(|pair| pair[0].end() == pair[1].first)
    );
    chapters.iter().map(|chapter| chapter.length).collect()
}

fn ending(query: &str) -> Vec<Closing> {
    story(&shown(query).unwrap()).ending
}

/// Returns how many sentences it has checked.
fn check(shown: &Shown, label: &str) -> usize {
    let (
        chapters,
        Story {
            captions, ending, ..
        },
    ) = (chapters(shown), story(shown));
    let rules = shown.puzzle.rules;
    let moves: Vec<DiskMove> = shown.plan.moves().collect();
    let mut positions = vec![*shown.plan.start()];
    for &made in &moves {
        positions.push(
            rules
                .apply(&positions[positions.len() - 1], made.into())
                .unwrap(),
        );
    }
    let (length, end) = (moves.len(), positions[moves.len()]);
    let solved = shown.puzzle.goal.reached(&end);
    let least = Solver::new(&shown.puzzle)
        .least(&positions[0])
        .ok()
        .flatten();
    assert_eq!(chapters.iter().sum::<u128>(), length as u128, "{label}");
    assert!(!chapters.contains(&0), "{label}");
    assert_eq!(
        (captions[0].first, captions[0].sentence),
        (0, Sentence::Rule)
    );

    for (index, caption) in captions.iter().enumerate() {
        let label = format!("{label}: {caption:?}");
        let first = caption.first as usize;
        let until = captions
            .get(index + 1)
            .map_or(length, |next| next.first as usize);
        if first < length {
            let needed = if index == 0 { OPENING } else { READING };
            assert!(until - first >= length.min(needed as usize), "{label}");
        }
        let on = |position: &Position, mut disks: std::ops::RangeInclusive<u8>, post| {
            disks.all(|disk| position.post_of(disk) == Some(post))
        };
        let highest = |moves: &[DiskMove]| moves.iter().map(|made| made.disk).max().unwrap_or(0);
        let (during, after) = (&moves[first..until], &positions[until]);
        let true_to_moves = match caption.sentence {
            Sentence::Rule => index == 0,
            Sentence::Task { from, to } => {
                solved && positions[0].tower_post() == Some(from) && end.tower_post() == Some(to)
            }
            Sentence::Free {
                count,
                disk,
                aside,
                to,
            } => {
                let last = moves[until - 1];
                (last.disk, last.to) == (disk, to)
                    && count > 0
                    && count == disk - 1
                    && on(after, 1..=disk - 1, aside)
            }
            Sentence::Gather {
                top,
                disk: bottom,
                to,
            } => top < bottom && highest(during) <= bottom && on(after, top..=bottom, to),
            Sentence::Finish { count, to } => {
                let waiting = on(&positions[first], count + 1..=end.disks(), to);
                solved && until == length && waiting && end.tower_post() == Some(to)
            }
            Sentence::Travel { disk, to } => highest(during) <= disk && on(after, disk..=disk, to),
            Sentence::Home { disk, to } => {
                solved && highest(&moves[first..]) < disk && on(&end, disk..=disk, to)
            }
            Sentence::Repelled { disk, aside, to } | Sentence::NoRoute { disk, aside, to } => {
                let refusal = match caption.sentence {
                    Sentence::Repelled { .. } => Refusal::Magnet,
                    _ => Refusal::Route,
                };
                // While it is said, the disk lies where it cannot go straight from.
                let next = moves[first..]
                    .iter()
                    .find(|made| made.disk == disk)
                    .unwrap();
                let cleared = without_top(&positions[first], disk, aside);
                let refused = rules.check(&cleared, Move::new(next.from, to)) == Err(refusal);
                refused && next.to == aside && highest(during) < disk && on(&end, disk..=disk, to)
            }
        };
        assert!(true_to_moves, "{label}");
    }
    let length = length as u128;
    for closing in &ending {
        let true_to_moves = match *closing {
            Closing::Solved { count }
            | Closing::BesidePlain { count, .. }
            | Closing::BesideBoth { count, .. } => solved && count == length,
            Closing::Unsolved { count } => !solved && count == length,
            Closing::Shortest => solved && least == Some(length),
            Closing::Shorter { count } => least == Some(count) && count < length,
            Closing::Named { count } => shown.subject.unwrap().name() == count.to_string(),
        };
        assert!(true_to_moves, "{label}: {closing:?}");
    }
    captions.len() + ending.len()
}

fn without_top(position: &Position, disk: u8, aside: Post) -> Position {
    (1..disk).fold(*position, |position, above| {
        position.after(Move::new(position.post_of(above).unwrap(), aside).of(above))
    })
}

#[test]
fn the_83_moves_tell_their_story() {
    use Post::{A, B, C};
    use Sentence::*;
    let shown = shown("kind=magnetic&subject=62").unwrap();
    let Story {
        captions, ending, ..
    } = story(&shown);
    assert_eq!(chapters(&shown), [30, 1, 26, 1, 4, 1, 8, 1, 11]);
    let told: Vec<_> = captions.iter().map(|it| (it.first, it.sentence)).collect();
    #[rustfmt::skip]
    assert_eq!(told, [
        (0, Rule),
        (8, Task { from: A, to: C }),
        (17, Free { count: 4, disk: 5, aside: B, to: C }),
        (31, Home { disk: 5, to: C }),
        (40, Repelled { disk: 4, aside: A, to: C }),
        (49, Free { count: 3, disk: 4, aside: C, to: A }),
        (58, Free { count: 2, disk: 3, aside: A, to: B }),
        (63, Free { count: 3, disk: 4, aside: B, to: C }),
        (72, Home { disk: 4, to: C }),
        (77, Finish { count: 3, to: C }),
    ]);
    #[rustfmt::skip]
    assert_eq!(ending, [
        Closing::BesideBoth { count: 83, plain: 31, coloured: 121 },
        Closing::Shortest,
        Closing::Named { count: 62 },
    ]);
}

#[test]
fn every_algorithm_is_told_truly() {
    let towers = [
        "kind=ionah",
        "kind=hanoi&posts=4",
        "kind=hanoi&posts=5",
        "kind=magnetic",
        "kind=magnetic&bases=RNB",
        "kind=magnetic&bases=RBB",
        "kind=magnetic&bases=RRB",
        "kind=magnetic&bases=RRR",
        "kind=magnetic&posts=4",
        "kind=magnetic&sides=3",
        "kind=magnetic&sides=4",
    ];
    let subjects = [
        "classic",
        "frame-stewart",
        "100",
        "semi-free",
        "67",
        "62",
        "optimal",
        "show-me",
    ];
    let variants = [
        "",
        "routes=adjacent",
        "routes=cyclic",
        "scramble=13",
        "scramble=40&seed=7",
        "goal=B",
        "routes=AB BA BC CA",
    ];
    let mut checked = 0;
    for (tower, subject) in towers
        .iter()
        .flat_map(|tower| subjects.map(|it| (tower, it)))
    {
        for (disks, variant) in (1..=6).flat_map(|disks| variants.map(|it| (disks, it))) {
            let query = format!("{tower}&disks={disks}&{variant}&subject={subject}");
            checked += shown(&query).map_or(0, |shown| check(&shown, &query));
        }
    }
    assert!(checked > 2500, "{checked}");
}

#[test]
fn ways_to_a_goal_position_are_told_truly() {
    for query in [
        "kind=hanoi&goal=5,2/4,1/3",
        "kind=hanoi&start=5,1/4,3/2&goal=4,3/5/2,1&routes=cyclic",
        "kind=magnetic&goal=B:5,2/R:4,1/B:3",
        "kind=magnetic&goal=B:5,4,3,2,1//",
    ] {
        let shown = shown(&format!("{query}&subject=optimal")).unwrap();
        assert!(check(&shown, query) >= 3, "{query}");
        assert!(chapters(&shown).contains(&1), "{query}");
    }
}

#[test]
fn it_is_shortest_only_where_that_is_proved() {
    for disks in 1..=64 {
        let ending = ending(&format!("kind=magnetic&disks={disks}&subject=62"));
        assert_eq!(ending.contains(&Closing::Shortest), disks <= 6, "{disks}");
    }
    #[rustfmt::skip]
    assert_eq!(ending("kind=magnetic&disks=7&subject=62")[..2], [
        Closing::BesideBoth { count: 691, plain: 127, coloured: 1093 },
        Closing::Shorter { count: 687 },
    ]);
    let tall = "kind=hanoi&disks=20&subject=frame-stewart";
    assert!(ending(&format!("{tall}&posts=4")).contains(&Closing::Shortest));
    assert_eq!(
        ending(&format!("{tall}&posts=5")),
        [Closing::Solved { count: 111 }]
    );
}

#[test]
fn the_ending_s_numbers_are_those_of_the_algorithms() {
    let length = |query: String| shown(&query).unwrap().plan.length();
    for (disks, name) in (3..=64).flat_map(|disks| [(disks, 62), (disks, 67)]) {
        let magnetic = format!("kind=magnetic&disks={disks}&subject");
        let moves = length(format!("{magnetic}={name}"));
        let plain = length(format!("kind=hanoi&disks={disks}&subject=classic"));
        let coloured = length(format!("{magnetic}=100"));
        let ending = ending(&format!("{magnetic}={name}"));
        assert_eq!(
            ending[0],
            Closing::BesideBoth {
                count: moves,
                plain,
                coloured
            }
        );
        if disks >= 10 {
            let percent = (moves * 100 + coloured / 2) / coloured;
            assert_eq!(ending.last(), Some(&Closing::Named { count: percent }));
        }
    }
}

#[test]
fn a_move_list_is_cut_at_its_bottom_disk() {
    let chapters = |moves: &str| chapters(&shown(&format!("disks=3&moves={moves}")).unwrap());
    assert_eq!(chapters("AC AB CB AC BA BC AC"), [3, 1, 3]);
    assert_eq!(chapters("AC AB CB"), [1, 1, 1]);
    assert_eq!(chapters("AB BA AB BA"), [1, 1, 1, 1]);
    assert_eq!(chapters("AB BA AB BA AB"), [1, 3, 1]);
    assert_eq!(chapters(&"AB BA ".repeat(500)), [1, 998, 1]);
    assert_eq!(chapters(""), []);
}

proptest! {
    #![proptest_config(seeded())]

    /// A player who wanders, follows hints for a while, and may give up.
    #[test]
    fn fuzz_recorded_games_are_told_truly(
        tower in prop::sample::select(&[
            "disks=3", "disks=4", "disks=4&routes=adjacent", "disks=4&posts=4",
            "kind=magnetic&disks=3", "kind=magnetic&disks=4", "kind=magnetic&disks=4&posts=4", "kind=magnetic&disks=3&sides=3&posts=4",
        ][..]),
        turns in prop::collection::vec(0..24_usize, 0..160),
    ) {
        let puzzle = shown(tower).unwrap().puzzle;
        let (solver, mut position, mut moves) = (Solver::new(&puzzle), puzzle.start, Vec::new());
        for turn in turns {
            let stray = puzzle.rules.legal_moves(&position).nth(turn);
            let Some(hint) = solver.hint(&position).unwrap() else { break };
            moves.push(stray.unwrap_or(hint));
            position = position.after(stray.unwrap_or(hint));
        }
        let query = format!("{tower}&subject=replay&moves={}", write_moves(moves.into_iter()));
        check(&shown(&query).unwrap(), &query);
    }
}
