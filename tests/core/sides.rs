use super::shortest::{mix, seeded_rng};
use super::support::{moves, puzzle, try_puzzle};
use crate::play::Game;
use crate::rules::{Move, Post};
use crate::solve::Algorithm;
use proptest::prelude::Rng;

#[test]
fn every_move_agrees_with_the_oracle_and_undo_restores_the_position() {
    let mut rng = seeded_rng();
    for case in 0..24 {
        let (sides, posts) = (1 + case % 4, 3 + case / 4 % 2);
        let oracle = mix(sides, posts, rng.next_u32() | rng.next_u32(), &mut rng);
        for stacks in oracle.positions(3) {
            let start = oracle.text(&stacks);
            let mut game = Game::new(&puzzle(&format!("{}&start={start}", oracle.options())));
            let before = *game.position();
            for (from, to) in (0..posts * posts).map(|pair| (pair / posts, pair % posts)) {
                let made = game.make(Move::new(Post::ALL[from], Post::ALL[to]));
                let expected = oracle
                    .after(&stacks, from, to)
                    .map(|after| oracle.text(&after));
                assert_eq!(
                    made.ok().map(|_| game.position().to_string()),
                    expected,
                    "{start}"
                );
                game.undo();
                assert_eq!(game.position(), &before);
            }
        }
    }
}

#[test]
fn colours_that_the_disks_lack_or_that_contradict_a_base_are_named() {
    for (options, cause) in [
        (
            "kind=hanoi&sides=3",
            r#"sides="3": only the magnetic tower"#,
        ),
        ("kind=magnetic&sides=5", "from 2 to 4"),
        ("kind=magnetic&sides=1", "from 2 to 4"),
        (
            "kind=magnetic&start=Y:1//",
            r#"no yellow side; add sides="3""#,
        ),
        (
            "kind=magnetic&sides=3&goal=//g:1&disks=1",
            r#"no green side; add sides="4""#,
        ),
        ("kind=magnetic&sides=3&bases=RNG", "with four G"),
        (
            "kind=magnetic&sides=3&bases=YNN",
            "a yellow base under A needs a start",
        ),
        (
            "kind=magnetic&sides=4&bases=NNG&start=//Y:1",
            "post C has a green base",
        ),
    ] {
        let message = try_puzzle(options).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let plates = puzzle("kind=magnetic&sides=3&disks=2");
    let refused = plates.replay(plates.start(), &moves("AB BA")).unwrap_err();
    assert!(
        refused
            .to_string()
            .starts_with("move 2, BA, breaks the magnet rule: a plate")
    );
}

#[test]
fn two_sides_are_the_magnetic_tower_and_the_named_algorithms_fit_no_more() {
    assert_eq!(puzzle("kind=magnetic&sides=2"), puzzle("kind=magnetic"));
    let plates = puzzle("kind=magnetic&sides=3");
    assert_eq!(Algorithm::default_for(&plates), Algorithm::Optimal);
    assert_eq!(
        Algorithm::ALL
            .iter()
            .filter(|named| named.fits(&plates))
            .count(),
        1
    );
}
