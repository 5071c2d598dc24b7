use crate::study::Recipe;
use crate::study::recipe_run::Ending;
use proptest::prelude::*;

#[test]
fn cards_are_read_as_people_write_them() {
    for text in [
        "n-1 x z; 1 x y; n-1 z y",
        " N − 1 X→Z ;1 x->y;n–1 z>y; ",
        "Sol[n-1,x,z]\r\nSol[1,x,y]\r\nSol[n-1,z,y]",
    ] {
        let recipe: Recipe = text.parse().unwrap();
        assert_eq!(recipe.to_string(), "n-1 x z; 1 x y; n-1 z y");
        assert_eq!(recipe.count_formula(), "2·S(n−1) + 1");
    }
    let begun: Recipe = "1 ? y".parse().unwrap();
    assert_eq!(begun.to_string(), "1 ? y; ? ? ?; ? ? ?");
    for bad in ["n-2 x y", "1 x", "1 x y z", "1 a b", "???;???;???;???"] {
        assert!(bad.parse::<Recipe>().is_err(), "{bad}");
    }
}

proptest! {
    #[test]
    fn fuzz_what_is_read_reads_back(text in "((n-1|[n1?é])[ ,]?[xyz?X]{1,3}[;\n]?){0,4}|.*") {
        if let Ok(recipe) = text.parse::<Recipe>() {
            prop_assert_eq!(recipe.to_string().parse(), Ok(recipe));
        }
    }
}

const RIGHT: &str = "n-1 x z; 1 x y; n-1 z y";

fn every_recipe() -> Vec<String> {
    let cross = |firsts: &[String], seconds: &[String], gap: &str| -> Vec<String> {
        let pairs = |first| {
            seconds
                .iter()
                .map(move |next| format!("{first}{gap}{next}"))
        };
        firsts.iter().flat_map(pairs).collect()
    };
    let counts = ["n-1", "n", "1"].map(String::from);
    let roles = ["x", "y", "z"].map(String::from);
    let cards = cross(&cross(&counts, &roles, " "), &roles, " ");
    cross(&cross(&cards, &cards, "; "), &cards, "; ")
}

/// A second reading of the cards, on plain stacks, which finds out the slow way that a recipe
/// goes on for ever. An error is the card at which it stops.
struct Oracle<'a> {
    cards: Vec<Vec<&'a str>>,
    stacks: [Vec<u8>; 3],
    moves: usize,
}

impl Oracle<'_> {
    fn carry(&mut self, n: u8, x: usize, y: usize, card: u8, depth: u8) -> Result<(), u8> {
        if x == y || depth > 12 {
            return Err(card);
        }
        if n == 1 {
            let disk = *self.stacks[x].last().ok_or(card)?;
            if self.stacks[y].last().is_some_and(|&top| top < disk) {
                return Err(card);
            }
            self.stacks[x].pop();
            self.stacks[y].push(disk);
            self.moves += 1;
            return Ok(());
        }
        let place = |word: &str| [x, y, 3 - x - y]["xyz".find(word).unwrap()];
        (0..3).try_for_each(|index| {
            let words = &self.cards[usize::from(index)];
            let disks = [1, n, 0, n - 1][if words[0] == "1" { 0 } else { words[0].len() }];
            self.carry(disks, place(words[1]), place(words[2]), index, depth + 1)
        })
    }
}

#[test]
fn of_all_recipes_just_one_works_and_each_ends_as_a_second_reading_says() {
    let recipes = every_recipe();
    assert_eq!(recipes.len(), 27 * 27 * 27);
    for text in recipes {
        let recipe: Recipe = text.parse().unwrap();
        assert_eq!(recipe.works(), text == RIGHT, "{text}");
        for disks in 1..=Recipe::MOST_DISKS {
            let mut oracle = Oracle {
                cards: text.split("; ").map(|c| c.split(' ').collect()).collect(),
                stacks: [(1..=disks).rev().collect(), Vec::new(), Vec::new()],
                moves: 0,
            };
            let verdict = oracle.carry(disks, 0, 2, 0, 0);
            let run = recipe.run(disks).unwrap();
            let stopped_at = run.open.last().and_then(|call| Some(call.card? - 1));
            assert_eq!(run.blamed.is_none(), run.ending == Ending::Done, "{text}");
            if let Some(blamed) = run.blamed {
                let card = |text: &'_ str| {
                    text.split("; ")
                        .nth(usize::from(blamed - 1))
                        .map(String::from)
                };
                assert_ne!(card(&text), card(RIGHT), "{text} blames a right card");
                let mut played = run.moves.iter().flatten().chain(&run.open);
                assert!(played.any(|call| call.card == Some(blamed)), "{text}");
            }
            if run.ending == Ending::Endless {
                assert!(verdict.is_err(), "{text} ends at height {disks}");
                let card = recipe.cards[usize::from(stopped_at.unwrap())];
                assert_eq!(card.words()[0], "n");
                continue;
            }
            let arrived = verdict.is_ok() && oracle.stacks[2].len() == disks.into();
            assert_eq!(
                (stopped_at, run.moves.len(), run.ending == Ending::Done),
                (verdict.err(), oracle.moves, arrived),
                "{text} at height {disks}"
            );
        }
    }
}

#[test]
fn the_count_grows_out_of_the_cards() {
    let recipe: Recipe = RIGHT.parse().unwrap();
    for (disks, half) in (2..=8).zip([1, 3, 7, 15, 31, 63, 127]) {
        assert_eq!(recipe.run(disks).unwrap().moves_per_card(), [half, 1, half]);
    }
    assert!(recipe.run(0).is_none() && recipe.run(9).is_none());
}

#[test]
fn each_way_to_fail_has_its_name() {
    for (text, failure, ending) in [
        ("n x y; 1 x y; 1 x y", 2, Ending::Endless),
        ("n-1 x x; 1 x y; 1 x y", 2, Ending::SamePlace),
        ("n-1 x y; 1 x y; 1 z y", 2, Ending::Illegal),
        ("1 z y; 1 x y; 1 x y", 2, Ending::Illegal),
        ("1 x z; 1 x y; 1 z y", 3, Ending::Misplaced),
        ("n-1 x z; 1 x y; n-1 z ?", 2, Ending::Blank),
    ] {
        let recipe: Recipe = text.parse().unwrap();
        assert_eq!(recipe.first_failure(), Some(failure), "{text}");
        let run = recipe.run(failure).unwrap();
        assert_eq!(
            (run.ending, run.empty),
            (ending, text.starts_with("1 z")),
            "{text}"
        );
    }
}
