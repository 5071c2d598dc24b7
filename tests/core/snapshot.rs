//! Kept games.

use super::support::seeded;
use super::visitor::{PUZZLES, act, actions, apply, game_of, open, play, replayed, showing};
use crate::play::{Command, Session, Snapshot};
use crate::rules::Move;
use proptest::prelude::*;

fn restore(session: &mut Session, kept: &Snapshot) -> bool {
    session.apply(Command::Restore(kept), 0.0).is_ok()
}

#[test]
fn a_snapshot_without_room_keeps_the_position_and_the_count_and_claims_nothing_more() {
    let mut session = open("disks=2");
    play(&mut session, "AB BC CB AC");
    let mut copy = open("disks=2");
    assert!(restore(&mut copy, &session.snapshot(0)));
    assert_eq!((copy.position(), copy.own_moves()), (session.position(), 4));
    play(&mut copy, "BC");
    let verdict = copy.verdict().unwrap();
    assert_eq!(
        (verdict.moves, verdict.over, verdict.perfect),
        (5, None, false)
    );
}

#[test]
fn a_kept_game_opens_only_under_its_own_rules() {
    let first = Snapshot {
        version: 1,
        rules: "ionah NNN any 3,2,1// BC".into(),
        start: "3,2,1//".into(),
        moves: "AC AB".into(),
        helped: true,
        ..Snapshot::default()
    };
    let mut session = open("disks=3");
    session.apply(Command::Restore(&first), 0.0).unwrap();
    assert_eq!((session.own_moves(), session.game().helped()), (2, true));

    let plates = open("kind=magnetic&disks=2&sides=3").snapshot(9);
    for other in ["sides=2", "sides=4", "sides=3&routes=AB BA AC"] {
        assert!(!restore(
            &mut open(&format!("kind=magnetic&disks=2&{other}&goal=BC")),
            &plates
        ));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_record_survives_a_snapshot(actions in actions(120)) {
        let mut session = replayed(&actions);
        let query = PUZZLES.into_iter().find(|query| open(query).puzzle() == session.puzzle());
        let mut copy = open(query.unwrap());
        prop_assert!(restore(&mut copy, &session.snapshot(usize::MAX)));
        prop_assert_eq!(game_of(&copy), game_of(&session));
        prop_assert_eq!(copy.verdict(), session.verdict());
        prop_assert!(copy.game().attempts().eq(session.game().attempts()));
        // What is still owed to the next attempt has to survive too.
        for each in [&mut copy, &mut session] {
            apply(each, Command::Show(showing("play")));
            apply(each, Command::Restart);
        }
        prop_assert_eq!(copy.game().helped_before(), session.game().helped_before());
    }

    #[test]
    fn fuzz_a_damaged_snapshot_opens_as_a_legal_game_or_changes_nothing(
        actions in prop::collection::vec(prop_oneof![0..15usize, 19..42usize], 0..40),
        edits in prop::collection::vec((any::<usize>(), any::<usize>(), "[0-9A-D ;|,/é]{0,11}", 0..4usize), 1..4),
        version in prop_oneof![4 => Just(2), 1 => 0..4u32],
        helped: bool,
        from_movie: bool,
    ) {
        let mut kept = replayed(&actions).snapshot(usize::MAX);
        for (field, place, text, cut) in edits {
            let Snapshot { rules, start, moves, tally, attempts, totals, .. } = &mut kept;
            let value = [rules, start, moves, tally, attempts, totals].into_iter().nth(field % 6).unwrap();
            let mut letters: Vec<char> = value.chars().collect();
            let place = place % (letters.len() + 1);
            letters.splice(place..(place + cut).min(letters.len()), text.chars());
            *value = letters.into_iter().collect();
        }
        (kept.version, kept.helped, kept.from_movie) = (version, helped, from_movie);
        let mut session = open("disks=2&moves=AB");
        let before = session.snapshot(9);
        if restore(&mut session, &kept) {
            for attempt in session.game().attempts() {
                let wanted: Vec<Move> = attempt.moves.iter().map(|&made| made.into()).collect();
                prop_assert!(session.puzzle().replay(&attempt.start, &wanted).is_ok());
            }
            for (step, action) in (0..42).chain(actions).enumerate() {
                act(&mut session, action, step as f64);
                session.verdict();
            }
        } else {
            prop_assert_eq!(session.snapshot(9), before);
        }
    }
}
