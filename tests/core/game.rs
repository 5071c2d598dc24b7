use super::support::{moves, one_move, puzzle, seeded};
use crate::play::Game;
use crate::rules::{Move, Post};
use proptest::prelude::*;

#[test]
fn either_other_post_wins() {
    for list in ["AC AB CB", "AB AC BC"] {
        let mut game = Game::new(&puzzle("disks=2"));
        for wanted in moves(list) {
            assert!(!game.solved());
            game.make(wanted).unwrap();
        }
        assert!(game.solved());
    }
}

#[test]
fn a_restart_forgets_help_and_undoing_it_brings_the_help_back() {
    let mut game = Game::new(&puzzle(""));
    game.make(one_move("AC")).unwrap();
    game.mark_helped();
    game.restart();
    assert!(!game.helped());
    game.mark_helped();
    game.undo();
    assert!(game.helped());
    game.redo();
    assert!(game.helped() && game.moves().is_empty());
    game.restart();
    assert!(!game.helped());
}

proptest! {
    #![proptest_config(seeded())]

    /// The model is a list of snapshots with a cursor.
    #[test]
    fn history_behaves_like_a_list_of_snapshots(actions in prop::collection::vec(0..14usize, 0..120)) {
        let puzzle = puzzle("kind=magnetic&disks=4");
        let mut game = Game::new(&puzzle);
        let (mut snapshots, mut cursor) = (vec![(*puzzle.start(), 0)], 0);
        for action in actions {
            let (position, count) = snapshots[cursor];
            let next = match action {
                0..9 => {
                    let wanted = Move::new(Post::ALL[action / 3], Post::ALL[action % 3]);
                    let after = puzzle.rules().apply(&position, wanted);
                    prop_assert_eq!(game.make(wanted).err(), after.err());
                    after.ok().map(|after| (after, count + 1))
                }
                9 => {
                    game.restart();
                    (count > 0).then_some(snapshots[0])
                }
                10 | 11 => {
                    prop_assert_eq!(game.undo().is_some(), cursor > 0);
                    cursor = cursor.saturating_sub(1);
                    None
                }
                _ => {
                    prop_assert_eq!(game.redo().is_some(), cursor + 1 < snapshots.len());
                    cursor = (cursor + 1).min(snapshots.len() - 1);
                    None
                }
            };
            if let Some(next) = next {
                cursor += 1;
                snapshots.splice(cursor.., [next]);
            }
            prop_assert_eq!((*game.position(), game.moves().len()), snapshots[cursor]);
        }
    }
}
