use super::support::{one_move, session, written};
use super::visitor::{apply, play};
use crate::play::{Command, Event, Session};
use crate::rules::Fault;

/// As the status line gets it, once any search has run.
fn least(session: &Session) -> Option<Option<u128>> {
    if let Some(mut job) = session.job_for_status() {
        while !job.advance(10_000) {}
    }
    session.known_least()
}

#[test]
fn a_hint_counts_as_help_makes_no_move_and_lasts_until_one_is_made() {
    let mut session = session("disks=3&moves=AB");
    apply(&mut session, Command::Hint);
    let hint = session.hint().unwrap();
    assert_eq!((hint.next.to_string(), hint.remaining), ("AC".into(), 6));
    assert!(session.game().helped() && session.game().moves().len() == 1);
    play(&mut session, "AC");
    assert_eq!(session.hint(), None);
}

#[test]
fn leaving_show_me_gives_the_game_back() {
    let mut session = session("disks=3&moves=AC AB");
    assert_eq!(apply(&mut session, Command::ShowMe)[0], Event::Shown);
    apply(&mut session, Command::Seek(5));
    assert_eq!(session.position().to_string(), "//3,2,1");
    apply(&mut session, Command::GoBack);
    assert_eq!(session.position().to_string(), "3/2/1");
    assert!(session.game().helped() && session.game().can_undo() && session.movie().is_none());
}

#[test]
fn try_from_here_is_a_new_helped_game_that_can_restart_or_return_to_the_movie() {
    let mut session = session("disks=3&mode=watch&at=4");
    apply(&mut session, Command::TryFromHere);
    assert_eq!(session.position().to_string(), "/2,1/3");
    assert!(session.game().helped() && !session.game().can_undo());
    assert_eq!(least(&session), Some(Some(3)));
    apply(&mut session, Command::Restart);
    assert_eq!(
        (least(&session), session.game().helped()),
        (Some(Some(7)), false)
    );
    apply(&mut session, Command::GoBack);
    assert_eq!(session.movie().unwrap().at(), 4);
}

#[test]
fn the_first_detour_is_found_and_can_be_undone() {
    assert_eq!(session("disks=2&moves=AB AC BC").first_detour(), None);
    assert_eq!(
        session("disks=2&goal=C&moves=AC CB AC BC").first_detour(),
        Some(0)
    );
    let mut session = session("disks=2&moves=AB AC BA AC");
    let events = apply(&mut session, Command::BackToDetour);
    assert_eq!(events[0], Event::Detour(one_move("BA").of(1)));
    assert_eq!(session.position().to_string(), "/1/2");
    assert!(session.game().can_redo());
}

#[test]
fn the_least_is_given_only_where_it_is_proved_or_searched() {
    assert_eq!(least(&session("posts=4&disks=64")), Some(Some(18_433)));
    assert_eq!(least(&session("posts=5&disks=8")), Some(Some(23)));
    assert_eq!(least(&session("posts=5&disks=11")), None);
    let refused = session("posts=4&disks=64").apply(Command::Hint, 0.0);
    assert!(matches!(
        refused.unwrap_err().fault(),
        Fault::TooLarge { .. }
    ));
    assert_eq!(
        least(&session("kind=magnetic&routes=cyclic&disks=2&mode=watch")),
        Some(None)
    );
}

#[test]
fn changing_what_is_shown_keeps_the_game_and_a_bad_change_keeps_everything() {
    let mut session = session("disks=3");
    play(&mut session, "AB");
    apply(
        &mut session,
        Command::Show(written("mode=watch&at=7").options()),
    );
    assert!(
        session
            .apply(Command::Show(written("mode=watch&at=8").options()), 0.0)
            .is_err()
    );
    assert_eq!(session.position().to_string(), "//3,2,1");
    apply(&mut session, Command::Show(written("").options()));
    assert_eq!(session.position().to_string(), "3,2/1/");
}

#[test]
fn a_long_move_list_is_a_movie_like_any_other() {
    let session = session(&format!(
        "disks=1&mode=watch&moves={}",
        "AB BC CA ".repeat(700)
    ));
    let plan = session.movie().unwrap().plan();
    assert_eq!(plan.length(), 2100);
    assert_eq!(
        super::support::replay(session.puzzle(), plan),
        *plan.start()
    );
}
