//! The session changes first and the picture catches up, so no input waits for an animation.

use super::marks::Landing;
use super::motion::{Flight, carry, dragged_pose};
use super::order::{Place, back_to_front};
use super::picture::{Part, trail};
use super::refusal::Refused;
use super::{Layout, Pose, celebration, invitation};
use crate::play::{Event, Session};
use crate::rules::{DiskMove, Move, Post, Refusal};

/// When more disks than this are out of place, as after a restart, they jump.
const MOST_IN_FLIGHT: usize = 3;
/// The last disk lands first.
const CELEBRATION_DELAY: f64 = 300.0;
const CELEBRATION_MILLISECONDS: f64 = 2200.0;

struct Track {
    /// Where the session wants the disk.
    aim: Place,
    shown: Pose,
    flight: Option<Flight>,
}

impl Track {
    fn place(&self) -> Place {
        match self.aim {
            Place::Dragged(_) => Place::Dragged(self.shown),
            Place::Stacked(rest) if rest == self.shown => self.aim,
            _ => Place::Flying(self.shown),
        }
    }
}

/// Turns a session into frames.
#[derive(Default)]
pub struct Stage {
    layout: Option<Layout>,
    /// By disk, from disk 1.
    tracks: Vec<Track>,
    celebrating_since: Option<f64>,
    refused: Option<Refused>,
}

impl Stage {
    /// The frame at `now`, in milliseconds. With `calm`, disks change place without flying.
    /// Between 0 and 1, `invited` is how far the ghost hand is.
    pub fn parts(
        &mut self,
        session: &mut Session,
        layout: &Layout,
        now: f64,
        calm: bool,
        invited: f64,
    ) -> Vec<Part> {
        let aims: Vec<Place> = (1..=layout.disks)
            .map(|disk| aim(session, layout, disk, calm))
            .collect();
        let changed = aims
            .iter()
            .zip(&self.tracks)
            .filter(|(aim, track)| **aim != track.aim);
        let jump = calm || session.movie().is_some() || changed.count() > MOST_IN_FLIGHT;
        if self.layout.replace(*layout) != Some(*layout) || jump {
            let settled = |&aim: &Place| Track {
                aim,
                shown: aim.pose(),
                flight: None,
            };
            self.tracks = aims.iter().map(settled).collect();
        }
        self.launch(&aims, layout, now);
        match session.take_cue() {
            Some(Event::Refused(wanted, rule)) => {
                self.refuse(session, layout, wanted, rule, now, calm)
            }
            Some(Event::Solved) if !calm => self.celebrating_since = Some(now + CELEBRATION_DELAY),
            _ => {}
        }
        self.fly(layout, now);

        let position = session.position();
        let mut places: Vec<Place> = self.tracks.iter().map(Track::place).collect();
        let mut marks = self.marks(session, layout, calm);
        let won = self.celebration(session, now);
        if let Some(done) = won.filter(|&done| done < 1.0) {
            celebration::act_out(layout, done, &mut places, &mut marks);
        }
        let mut parts = back_to_front(layout, position, &places, &marks);
        if let Some(done) = won {
            let x = position
                .tower_post()
                .map_or(layout.width / 2.0, |post| layout.x(post));
            parts.push(Part::Celebration { x, done });
        }
        if invited > 0.0 {
            invitation::add(layout, position, invited, &mut parts);
        }
        parts
    }

    /// Whether the last frame left something still on its way.
    pub fn moving(&self) -> bool {
        self.celebrating_since.is_some() || self.tracks.iter().any(|track| track.flight.is_some())
    }

    fn launch(&mut self, aims: &[Place], layout: &Layout, now: f64) {
        for (track, &aim) in self.tracks.iter_mut().zip(aims) {
            if aim != track.aim
                && !matches!((aim, track.aim), (Place::Dragged(_), Place::Dragged(_)))
            {
                track.flight = Some(Flight::toward(layout, track.shown, aim, now));
            }
            track.aim = aim;
        }
    }

    fn fly(&mut self, layout: &Layout, now: f64) {
        for (track, disk) in self.tracks.iter_mut().zip(1..) {
            let wanted = track.aim.pose();
            let flying = track
                .flight
                .as_ref()
                .and_then(|flight| flight.pose(layout, disk, wanted, now));
            track.shown = flying.unwrap_or(wanted);
            track.flight.take_if(|_| flying.is_none());
        }
    }

    fn refuse(
        &mut self,
        session: &Session,
        layout: &Layout,
        wanted: Move,
        rule: Refusal,
        now: f64,
        calm: bool,
    ) {
        let position = *session.position();
        let disk = position
            .top(wanted.from)
            .filter(|_| wanted.from != wanted.to);
        self.refused = disk.map(|disk| Refused {
            position,
            disk,
            wanted,
            rule,
        });
        if let Some(refused) = self.refused.filter(|_| !calm) {
            let track = &mut self.tracks[usize::from(refused.disk) - 1];
            track.flight = Some(Flight::refused(
                layout,
                track.shown,
                track.aim.pose(),
                &refused,
                now,
            ));
        }
    }

    /// What lies on the stacks: a movie's trail, the last refusal, and where a disk may land.
    fn marks(&mut self, session: &Session, layout: &Layout, calm: bool) -> Vec<Part> {
        let (position, held) = (session.position(), session.hand.held().is_some());
        let mut marks = Vec::new();
        let busy = held || session.hint().is_some() || session.movie().is_some();
        self.refused
            .take_if(|refused| busy || refused.position != *position);
        if let Some(refused) = self.refused {
            marks.push(Part::Refused(refused));
            if layout.recessed() && refused.rule == Refusal::Size {
                marks.push(Part::Ledge(refused.wanted.to, refused.disk, 1.0));
            }
            // Once the disk has left, its ghost keeps the cause in the picture.
            let shown = self.tracks[usize::from(refused.disk) - 1].shown;
            let (trial, home) = (refused.trial(layout), layout.rest(refused.disk, position));
            let gone = (shown.x - trial.x) / (home.x - trial.x);
            if refused.rule != Refusal::Route {
                marks.push(Part::Ghost(
                    refused.disk,
                    trial,
                    0.62 * gone.clamp(0.0, 1.0),
                ));
            }
        }
        if let Some(movie) = session.movie()
            && let Some((made, done)) = movie.in_flight().filter(|_| !calm)
        {
            let [from, to] = [movie.departed(), position].map(|at| layout.rest(made.disk, at));
            trail(layout, made.disk, from, to, done, &mut marks);
        }
        for post in position.posts() {
            if let Some(made) = landing(session, post) {
                let aimed = session
                    .hand
                    .drag()
                    .is_some_and(|touch| touch.post == Some(post));
                let below = position.height(post);
                marks.push(Part::Landing(Landing { made, below, aimed }));
                marks.push(if held {
                    Part::Beacon(post)
                } else {
                    Part::Arrow(made.into())
                });
            }
        }
        marks
    }

    /// How far the win has got, from 0 to 1, if there is one.
    fn celebration(&mut self, session: &Session, now: f64) -> Option<f64> {
        let won =
            session.movie().is_none() && session.game().solved() && session.hand.held().is_none();
        let done = self
            .celebrating_since
            .map_or(1.0, |since| (now - since) / CELEBRATION_MILLISECONDS);
        self.celebrating_since.take_if(|_| !won || done >= 1.0);
        (won && done > 0.0).then_some(done.min(1.0))
    }
}

fn aim(session: &Session, layout: &Layout, disk: u8, calm: bool) -> Place {
    let position = session.position();
    let rest = layout.rest(disk, position);
    if let Some(movie) = session.movie() {
        return match movie.in_flight() {
            Some((made, done)) if made.disk == disk && !calm => {
                let from = layout.rest(disk, movie.departed());
                Place::Flying(carry(layout, disk, from, rest, done))
            }
            _ => Place::Stacked(rest),
        };
    }
    let hand = &session.hand;
    let nudged = Place::Flying(Pose {
        y: rest.y - layout.unit * 0.07,
        ..rest
    });
    match hand.held() {
        Some(post) if position.top(post) == Some(disk) => match hand.drag() {
            Some(touch) => Place::Dragged(dragged_pose(layout, disk, rest, touch.x, touch.y)),
            None if hand.undecided() => nudged,
            None => Place::Flying(Pose {
                y: layout.hover(),
                ..rest
            }),
        },
        None if session.hint().is_some_and(|hint| hint.next.disk == disk) => nudged,
        _ => Place::Stacked(rest),
    }
}

/// The move to mark on a post: the held disk's if it is legal, else the hint's.
fn landing(session: &Session, post: Post) -> Option<DiskMove> {
    match session.hand.held() {
        Some(held) => session
            .puzzle()
            .rules
            .check(session.position(), Move::new(held, post))
            .ok(),
        None => session
            .hint()
            .map(|hint| hint.next)
            .filter(|next| next.to == post),
    }
}
