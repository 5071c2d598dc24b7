use super::support::puzzle;
use crate::play::{Event, Movie, Subject};
use crate::solve::Algorithm;

fn movie() -> Movie {
    let plan = Algorithm::Classic.plan(&puzzle("disks=2")).unwrap();
    Movie::new(plan, Subject::Algorithm(Algorithm::Classic))
}

fn run(movie: &mut Movie, seconds: f64, looping: bool) -> String {
    movie.elapse(seconds, 1.0);
    let beats = std::iter::from_fn(|| movie.next_beat(looping)).map(|beat| match beat {
        Event::Showed(made) => made.to_string(),
        other => format!("{other:?}"),
    });
    beats.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_counts_as_it_takes_off_and_the_end_comes_when_the_last_one_lands() {
    let mut movie = movie();
    movie.play();
    assert_eq!(run(&mut movie, 0.25, false), "AB");
    assert_eq!(movie.in_flight().map(|(_, done)| done), Some(0.25));
    assert_eq!(run(&mut movie, 2.5, false), "AC BC");
    assert!(movie.playing() && movie.at() == 3);
    assert_eq!(run(&mut movie, 0.25, false), "Ended");
    assert!(!movie.playing() && movie.in_flight().is_none());
    movie.play();
    assert_eq!(run(&mut movie, 0.0, false), "AB");
}

#[test]
fn a_loop_rests_at_its_end_and_starts_over() {
    let mut movie = movie();
    movie.play();
    assert_eq!(run(&mut movie, 3.0, true), "AB AC BC Ended");
    assert_eq!(run(&mut movie, 1.0, true), "");
    assert_eq!(run(&mut movie, 1.0, true), "Sought AB");
}

#[test]
fn a_paused_disk_lands_and_no_other_takes_off() {
    let mut movie = movie();
    movie.play();
    run(&mut movie, 0.5, false);
    movie.pause();
    assert_eq!(run(&mut movie, 60.0, false), "");
    assert_eq!((movie.at(), movie.in_flight()), (1, None));
}

#[test]
fn steps_and_seeks_stay_within_the_movie() {
    let mut movie = movie();
    assert_eq!(movie.step(false), None);
    assert!(movie.seek(3) && !movie.seek(4));
    assert_eq!(movie.step(true), None);
    assert_eq!(movie.step(false).unwrap().to_string(), "CB");
    assert_eq!(
        (movie.at(), movie.position().to_string()),
        (2, "/1/2".into())
    );
}

#[test]
fn a_movie_paused_in_its_last_move_still_ends_once() {
    let mut movie = movie();
    movie.play();
    assert_eq!(run(&mut movie, 2.5, true), "AB AC BC");
    movie.pause();
    assert_eq!(run(&mut movie, 1.0, true), "Ended");
    movie.pause();
    assert_eq!(run(&mut movie, 9.0, true), "");
}
