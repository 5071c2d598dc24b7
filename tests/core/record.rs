//! Commands, and the record that follows from them.

use super::support::{moves, seeded};
use super::visitor::{
    DETOUR, PUZZLES, UNDO, act, actions, apply, game_of, open, play, replayed, showing,
};
use crate::play::{Command, Event, Help, MAX_ATTEMPTS, Session, Subject};
use crate::rules::{DiskMove, Position, Puzzle};
use proptest::prelude::*;

fn help(session: &Session) -> Option<Help> {
    let verdict = session.verdict().unwrap();
    assert!(verdict.help.is_none() || !verdict.perfect);
    verdict.help
}

#[test]
fn a_finish_from_the_solution_is_called_one_and_undo_leads_back_to_the_game() {
    let mut session = open("disks=3");
    play(&mut session, "AC AB");
    for command in [Command::ShowMe, Command::Seek(4), Command::TryFromHere] {
        apply(&mut session, command);
    }
    play(&mut session, "AC");
    assert_eq!(help(&session), Some(Help::Finish));
    apply(&mut session, Command::Undo);
    assert_eq!(apply(&mut session, Command::Undo)[0], Event::Jumped);
    assert_eq!(session.position().to_string(), "3/2/1");
    assert_eq!(session.own_moves(), 2);
}

#[test]
fn the_record_counts_what_happened_and_the_time_that_it_took() {
    let mut session = open("disks=2");
    let make = |text| Command::Make(moves(text)[0]);
    let script = [
        (make("AC"), 1_000.0),
        (make("AC"), 2_000.0),
        (Command::Undo, 3_000.0),
        (Command::Hint, 4_000.0),
        (Command::Hint, 4_500.0),
        (Command::Restart, 5_000.0),
        (make("AB"), 6_000.0),
        // An hour's break counts as five minutes.
        (make("AC"), 3_606_000.0),
        (make("BC"), 3_607_000.0),
        (Command::Replay, 3_700_000.0),
    ];
    for (command, now) in script {
        session.apply(command, now).unwrap();
    }
    let summary: Vec<_> = session
        .game()
        .attempts()
        .map(|attempt| {
            let tally = attempt.tally;
            (
                attempt.moves.len(),
                attempt.solved,
                tally.hints,
                tally.refused,
                tally.undone,
                tally.milliseconds,
            )
        })
        .collect();
    assert_eq!(
        summary,
        [(0, false, 1, 1, 1, 4_000), (3, true, 0, 0, 0, 302_000)]
    );
    assert_eq!(help(&session), Some(Help::Before));
}

#[test]
fn going_back_to_the_detour_is_a_hint_in_a_new_attempt() {
    let mut session = open("disks=2&moves=AB AC BA AC");
    apply(&mut session, Command::BackToDetour);
    play(&mut session, "BC");
    let summary: Vec<_> = session
        .game()
        .attempts()
        .map(|a| (a.moves.len(), a.tally.hints))
        .collect();
    assert_eq!(summary, [(4, 0), (3, 1)]);
    assert_eq!(help(&session), Some(Help::During));
}

#[test]
fn the_oldest_attempts_fold_into_totals_with_their_help() {
    let mut session = open("disks=1");
    apply(&mut session, Command::Hint);
    for _ in 0..150 {
        apply(&mut session, Command::Restart);
        play(&mut session, "AB");
    }
    let (listed, totals) = (session.game().attempts().count(), *session.game().totals());
    assert_eq!(
        (listed, totals.attempts, totals.solved, totals.tally.hints),
        (100, 51, 50, 1)
    );
    assert_eq!(help(&session), Some(Help::Before));
}

proptest! {
    #![proptest_config(seeded())]

    /// A game is only ever given up by taking it back oneself, and redo then returns to it.
    #[test]
    fn undo_brings_back_every_game_that_the_visitor_had(actions in actions(120)) {
        let mut session = open(PUZZLES[0]);
        let mut had = Vec::new();
        for (step, &action) in actions.iter().enumerate() {
            let before = game_of(&session);
            let events = act(&mut session, action, step as f64);
            let went_back = matches!(action, UNDO | 3 | DETOUR)
                && events.iter().any(|e| matches!(e, Event::Undone(_) | Event::Jumped | Event::Switched | Event::Detour(_)));
            if went_back {
                let mut again = replayed(&actions[..=step]);
                while game_of(&again) != before {
                    prop_assert!(again.can_redo());
                    apply(&mut again, Command::Redo);
                }
                let now = game_of(&session);
                had.retain(|game: &(Puzzle, Position, Vec<DiskMove>)| {
                    let taken_back = game.0 == before.0 && game.1 == before.1 && before.2.starts_with(&game.2);
                    !taken_back || (game.0, game.1) == (now.0, now.1) && now.2.starts_with(&game.2)
                });
            } else if !before.2.is_empty() || before.1 != *before.0.start() {
                had.push(before);
            }
        }
        apply(&mut session, Command::Show(showing("play")));
        let mut reached = vec![game_of(&session)];
        while !apply(&mut session, Command::Undo).is_empty() {
            reached.push(game_of(&session));
        }
        for game in had {
            prop_assert!(reached.contains(&game), "{game:?}");
        }
    }

    /// The model only watches the screen: a hint, a detour or a solution in motion is help.
    #[test]
    fn no_sequence_hides_help_and_no_win_changes(actions in actions(200)) {
        let mut session = open(PUZZLES[0]);
        let mut helped: Vec<Puzzle> = Vec::new();
        let mut wins = Vec::new();
        for (step, &action) in actions.iter().enumerate() {
            let events = act(&mut session, action, step as f64);
            let puzzle = *session.puzzle();
            let solution = session.movie().is_some_and(|shown| {
                let moving = shown.at() > 0 || shown.playing();
                matches!(shown.subject, Subject::ShowMe | Subject::Algorithm(_)) && moving
            });
            if solution || events.iter().any(|e| matches!(e, Event::Hinted(_) | Event::Detour(_))) {
                helped.push(puzzle);
            }
            let attempts: Vec<_> = session.game().attempts().cloned().collect();
            if events.contains(&Event::Solved) {
                let verdict = session.verdict().unwrap();
                let recorded = attempts.iter().any(|a| a.tally.helped || a.tally.saw_solution);
                prop_assert!(!helped.contains(&puzzle) || verdict.help.is_some() && recorded);
                prop_assert_eq!(verdict.help.is_some(), recorded);
                let least = session.solver().distance(puzzle.start()).unwrap();
                prop_assert_eq!(verdict.perfect, !recorded && least == Some(verdict.moves.into()));
                wins.push((puzzle, attempts.last().unwrap().clone()));
            }
            prop_assert!(attempts.len() < MAX_ATTEMPTS);
            for (_, win) in wins.iter().filter(|win| win.0 == puzzle) {
                prop_assert!(win.solved && attempts.contains(win));
            }
        }
    }
}
