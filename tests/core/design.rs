use super::support::{lookup, puzzle, try_puzzle};
use crate::rules::{Post, Written};
use crate::solve::Solver;
use crate::study::design::{Change, Wishes, next_seed, offer_scramble};
use proptest::prelude::*;

fn wishes(address: &str) -> Wishes {
    Wishes::read(&Written::of_texts(&lookup(address)).options())
}

fn written(options: &[(&str, String)]) -> String {
    let pairs = options
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    pairs.collect::<Vec<_>>().join("&")
}

#[test]
fn wishes_are_fitted_to_each_other() {
    for (wished, fitted) in [
        ("bases=coloured", "kind=magnetic&disks=5&bases=RBB"),
        (
            "kind= Hanoi&bases=rbbn&sides=3",
            "kind=hanoi&disks=5&posts=4",
        ),
        ("start=3/2/1", "kind=ionah&disks=3&start=3/2/1"),
        ("start=/2/1&disks=4", "kind=ionah&disks=4&start=/4,3,2/1"),
        (
            "start=3//2/1&posts=3&goal=BD",
            "kind=ionah&disks=3&start=3//2,1&goal=B",
        ),
        (
            "start=Y:2/B:1/&bases=NRN",
            "kind=magnetic&disks=2&bases=NRN&start=R:2/R:1/",
        ),
        ("routes=ab bc ca cd", "kind=ionah&disks=5&routes=cyclic"),
        ("routes=DE", "kind=ionah&disks=5&routes=none"),
        ("disks=many&goal=1,1//", "kind=ionah&disks=many&goal=1,1//"),
    ] {
        assert_eq!(written(&wishes(wished).fitted()), fitted, "{wished}");
    }
}

#[test]
fn a_change_keeps_what_is_out_of_sight() {
    let low = wishes("kind=hanoi&disks=2&posts=3&start=B:4/B:3//R:2,1");
    let changed = |change| low.changed("start", change);
    assert_eq!(
        changed(Change::Slide(1, Post::A)).unwrap(),
        "B:4,1/B:3//R:2"
    );
    assert_eq!(changed(Change::Gather(Post::B)).unwrap(), "/B:4,3,2,1//");
    assert_eq!(changed(Change::Gather(Post::ALL[3])), None);
    let plates = wishes("sides=3&posts=3&start=B:2///R:1");
    assert_eq!(
        plates.changed("start", Change::Turn(Post::A)).unwrap(),
        "Y:2///R:1"
    );
    assert_eq!(
        plates.changed("start", Change::Turn(Post::C)).unwrap(),
        "B:2//B:1/"
    );
}

#[test]
fn an_offered_scramble_is_no_whole_tower_and_the_next_one_differs() {
    for rules in [
        "kind=hanoi",
        "kind=magnetic",
        "routes=cyclic",
        "posts=4",
        "goal=B",
    ] {
        for disks in 2..=6 {
            let puzzle = puzzle(&format!("{rules}&disks={disks}"));
            let (distance, seed) = offer_scramble(&puzzle).unwrap();
            let scrambled = Solver::new(&puzzle).scramble(distance, seed).unwrap();
            assert_eq!(scrambled.tower_post(), None, "{rules}, {disks} disks");
        }
    }
    let puzzle = puzzle("disks=3");
    let at = |seed| Solver::new(&puzzle).scramble(5, seed).unwrap();
    for seed in 1..30 {
        assert_ne!(at(next_seed(&puzzle, 5, seed)), at(seed));
    }
}

fn any_of(name: &'static str, values: &'static [&str]) -> impl Strategy<Value = String> {
    prop::sample::select(values).prop_map(move |value| format!("{name}={value}"))
}

const POSITIONS: &[&str] = &["", "3,2,1//", "/4/3,1/2", "G:2//Y:1//B:3", "B:1//"];

proptest! {
    #[test]
    fn fuzz_readable_wishes_always_fit(
        parts in [
            any_of("kind", &["", "hanoi", "MAGNETIC"]),
            any_of("sides", &["", "2", "3", "4"]),
            any_of("disks", &["", "1", "3", "64"]),
            any_of("posts", &["", "3", "4", "5"]),
            any_of("bases", &["", "free", "rbb", "NYGBR", "semi-free"]),
            any_of("routes", &["", "adjacent", "AB ED CA", "none"]),
            any_of("start", POSITIONS),
            any_of("goal", &["", "E", "bc", "G:2//Y:1//B:3", "/1/2"]),
        ],
    ) {
        let wished = wishes(&parts.join("&"));
        let fitted = written(&wished.fitted());
        prop_assert!(try_puzzle(&fitted).is_ok(), "{fitted}");
        prop_assert_eq!(written(&wishes(&written(&wished.tidied())).fitted()), fitted);
    }

    #[test]
    fn fuzz_no_wish_panics(text in "[0-9RBYGNa-e:,/ >-]{0,14}", post in 0..5usize, disk: u8) {
        let wished = Wishes::read(&Written::of_texts(&|_| text.clone()).options());
        wished.fitted();
        let post = Post::ALL[post];
        for change in [Change::Slide(disk, post), Change::Gather(post), Change::Turn(post)] {
            wished.changed("start", change);
        }
    }
}
