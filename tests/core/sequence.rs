use super::oracle::Oracle;
use super::shortest::{mix, seeded_rng};
use super::support::{puzzle, rows, seeded};
use crate::study::{LinearRule, Method, Sequence};
use proptest::prelude::*;

fn counted(options: &str, heights: usize) -> Sequence {
    let mut sequence = Sequence::new(&puzzle(options)).unwrap();
    while sequence.terms().len() < heights && !sequence.advance(1000) {}
    sequence
}

fn counts(sequence: &Sequence) -> Vec<String> {
    let text = |term: &Option<crate::study::Term>| {
        term.as_ref()
            .map_or("none".into(), |term| term.moves.to_string())
    };
    sequence.terms().iter().map(text).collect()
}

#[test]
fn counts_and_rules_match_the_table() {
    for [sides, posts, routes, goal, moves, at_64, rule, from] in
        rows(include_str!("../data/theory.tsv"))
    {
        let tower = Oracle {
            sides: sides.parse().unwrap(),
            bases: vec!['N'; posts.parse().unwrap()],
            routes: routes.into(),
        };
        let options = format!("{}&goal={goal}", tower.options());
        let first: Vec<_> = moves.split(',').collect();
        let sequence = counted(&options, if at_64 == "-" { first.len() } else { 64 });
        let counts = counts(&sequence);
        assert_eq!(counts[..first.len()], first, "{options}");
        assert_eq!(
            counts.get(63).map_or("-", String::as_str),
            at_64,
            "{options}"
        );
        let found = sequence.rule().map_or("- -".into(), |found| {
            format!("{:?} {}", found.coefficients, found.from)
        });
        assert_eq!(
            found.replace(['[', ']'], "").replace(", ", ","),
            format!("{rule} {from}")
        );
        for term in sequence.terms().iter().flatten() {
            assert_eq!(term.moves_per_disk.iter().sum::<u128>(), term.moves);
        }
    }
}

#[test]
fn the_growth_is_the_largest_root_and_is_exact_where_it_can_be() {
    for (options, growth, exact) in [
        ("", 2.0, Some("2")),
        ("kind=magnetic", 3.0, Some("3")),
        ("kind=magnetic&sides=3", 1.0 + 3f64.sqrt(), Some("1 + √3")),
        (
            "routes=AB BA BC CA",
            (1.0 + 17f64.sqrt()) / 2.0,
            Some("(1 + √17)/2"),
        ),
        ("routes=AB BA BC CA CB", 2.342_923_082_777, None),
    ] {
        let rule = counted(options, 64).rule().unwrap();
        assert!(
            (rule.growth() - growth).abs() < 1e-9,
            "{options}: {}",
            rule.growth()
        );
        assert_eq!(rule.exact_growth().as_deref(), exact);
    }
}

#[test]
fn on_three_posts_every_tower_with_a_way_has_a_rule_that_gives_its_growth() {
    let (mut rng, mut ruled) = (seeded_rng(), 0);
    for case in 0..4 * 63 * 4 {
        let mut tower = mix(1 + case % 4, 3, 1 + case as u32 / 4 % 63, &mut rng);
        tower.bases[0] = 'N';
        let sequence = counted(&tower.options(), 64);
        let [.., Some(before), Some(last)] = sequence.terms() else {
            assert_eq!(sequence.rule(), None);
            continue;
        };
        let step = last.moves as f64 / before.moves as f64;
        let growth = sequence.rule().map_or(0.0, |rule| rule.growth());
        assert!((growth - step).abs() < 2e-3, "{}", tower.options());
        ruled += 1;
    }
    assert!(ruled > 80, "{ruled}");
}

#[test]
fn no_rule_is_fitted_to_too_few_terms_or_survives_one_wrong_digit() {
    let mut hanoi: Vec<u128> = (1..=64).map(|n| (1 << n) - 1).collect();
    assert_eq!(LinearRule::of(&hanoi[..15]), None);
    let rule = LinearRule::of(&hanoi[..16]).unwrap();
    assert_eq!((rule.fitted, rule.confirmed), (4, 12));
    // This one would pass in the arithmetic that the fitting uses.
    hanoi[63] += (1 << 61) - 1;
    assert_eq!(LinearRule::of(&hanoi), None);

    let four_posts = counted("posts=4", 64);
    assert_eq!(
        (four_posts.method(), counts(&four_posts)[63].as_str()),
        (Method::Theorem, "18433")
    );
    assert_eq!(four_posts.rule(), None);
}

#[test]
fn a_sequence_needs_a_start_and_goal_that_every_height_has() {
    for options in ["goal=AC", "goal=3/2/1&disks=3", "start=3/2/1"] {
        assert!(Sequence::new(&puzzle(options)).is_err(), "{options}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_the_rule_found_predicts_terms_that_it_never_saw(
        coefficients in prop::collection::vec(0..3u128, 0..5),
        first in prop::collection::vec(1..1000u128, 6..9),
    ) {
        let mut terms = first;
        while terms.len() < 41 {
            let weights = [1].iter().chain(&coefficients);
            terms.push(weights.zip(terms.iter().rev()).map(|(weight, term)| weight * term).sum());
        }
        let rule = LinearRule::of(&terms[..40]).unwrap();
        let products = rule.coefficients.iter().zip(terms[..40].iter().rev()).map(|(&c, &term)| i128::from(c) * term as i128);
        prop_assert_eq!(products.sum::<i128>(), terms[40] as i128);
    }

    #[test]
    fn fuzz_random_terms_get_no_rule(terms in prop::collection::vec(any::<u128>(), 0..64)) {
        prop_assert_eq!(LinearRule::of(&terms), None);
    }
}
