//! What is said of a game that was taken over from a movie.

use super::support::session;
use super::visitor::{apply, play};
use crate::play::{Command, Help, Session};

const SOLUTION: &str = "AC AB CB AC BA BC AC";

fn said(session: &Session) -> (u32, Option<u32>, Option<Help>, bool) {
    let verdict = session.verdict().unwrap();
    (verdict.moves, verdict.over, verdict.help, verdict.perfect)
}

fn take_over_at(session: &mut Session, at: u128) {
    for command in [Command::Pause, Command::Seek(at), Command::TryFromHere] {
        apply(session, command);
    }
}

#[test]
fn a_game_taken_up_from_its_replay_counts_all_its_moves_and_keeps_its_help() {
    for (help, perfect) in [(None, true), (Some(Help::During), false)] {
        for at in 0..=7 {
            let mut session = session("disks=3");
            if help.is_some() {
                apply(&mut session, Command::Hint);
            }
            play(&mut session, SOLUTION);
            apply(&mut session, Command::Replay);
            take_over_at(&mut session, at as u128);
            play(&mut session, SOLUTION.get(3 * at..).unwrap_or_default());
            assert_eq!(said(&session), (7, Some(0), help, perfect), "from {at}");
        }
    }
}

#[test]
fn a_movie_that_never_began_is_no_help() {
    let mut session = session("disks=3&mode=watch");
    apply(&mut session, Command::TryFromHere);
    assert!(!session.can_undo());
    play(&mut session, SOLUTION);
    assert_eq!(said(&session), (7, Some(0), None, true));
}

#[test]
fn a_movie_that_was_wound_back_is() {
    for query in ["mode=watch", "mode=watch&moves=AC AB"] {
        let mut session = session(&format!("disks=3&{query}"));
        apply(&mut session, Command::Seek(2));
        take_over_at(&mut session, 0);
        play(&mut session, SOLUTION);
        assert_eq!(said(&session), (7, Some(0), Some(Help::During), false));
    }
}

#[test]
fn show_me_at_its_start_gives_back_the_players_own_moves() {
    let mut session = session("disks=3&moves=AC AB");
    apply(&mut session, Command::ShowMe);
    take_over_at(&mut session, 0);
    play(&mut session, "CB AC BA BC AC");
    assert_eq!(said(&session), (7, Some(0), Some(Help::During), false));
}

#[test]
fn a_finish_is_one_after_any_movie_and_in_a_link() {
    let finish = (1, Some(0), Some(Help::Finish), false);
    for query in ["algorithm=classic".into(), format!("moves={SOLUTION}")] {
        let mut session = session(&format!("disks=3&mode=watch&{query}"));
        take_over_at(&mut session, 6);
        play(&mut session, "AC");
        assert_eq!(said(&session), finish);
    }
    assert_eq!(said(&session("disks=3&from=1//3,2&moves=AC")), finish);
}
