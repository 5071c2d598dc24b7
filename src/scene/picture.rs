//! A frame as a list of parts, and what changed since the last one.

use super::geometry::point;
use super::motion::carry;
use super::refusal::Refused;
use super::{Damage, Ink, Layout, Point, Pose, Rect, Shape};
use super::{block, board, celebration, disk, invitation, marks, signs};
use crate::rules::{DiskMove, Post};

/// Something in the picture, small enough to compare with the last frame's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// The wood and all that is fixed to it.
    Furniture,
    Contact {
        disk: u8,
        pose: Pose,
    },
    Disk {
        disk: u8,
        pose: Pose,
    },
    /// A post where it comes up through a disk.
    Post {
        post: Post,
        foot: f64,
    },
    Landing {
        landing: DiskMove,
        below: u8,
        aimed: bool,
    },
    Beacon(Post),
    Arrow(DiskMove),
    Celebration {
        x: f64,
        done: f64,
    },
}

/// A piece, or one of the things that explain the pieces. A last number is an opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Piece(Piece),
    /// Draws nothing. The parts before it are at rest, and those after it may move in every frame.
    Air,
    /// The number of a disk that is too thin to carry it.
    Tag(u8, Pose),
    /// One dot of a path.
    Dot(Point),
    Refused(Refused),
    Ghost(u8, Pose, f64),
    Hand(Point, f64),
    /// A disk's ledge, lit up.
    Ledge(Post, u8, f64),
    /// A disk's rim, lit up.
    Lit(u8, Pose, f64),
}

impl Part {
    pub(super) fn draw(&self, layout: &Layout, shapes: &mut Vec<Shape>) {
        let first = shapes.len();
        match *self {
            Part::Piece(piece) => piece.draw(layout, shapes),
            Part::Air => {}
            Part::Tag(disk, pose) => disk::draw_tag(layout, disk, pose, shapes),
            Part::Dot(Point { x, y }) => {
                let radius = marks::line_width(layout) * 0.9;
                Shape::at(x, y)
                    .ellipse(0.0, radius, radius)
                    .fill(Ink::Gold)
                    .onto(shapes);
            }
            Part::Refused(refused) => refused.draw(layout, shapes),
            Part::Ghost(disk, pose, _) => disk::draw(layout, disk, pose, shapes),
            Part::Ledge(post, disk, _) => block::draw_lit_ledge(layout, post, disk, shapes),
            Part::Hand(tip, _) => invitation::draw_hand(layout, tip, shapes),
            Part::Lit(disk, pose, _) => celebration::draw_lit(layout, disk, pose, shapes),
        }
        if let Part::Ghost(.., opacity)
        | Part::Hand(_, opacity)
        | Part::Lit(.., opacity)
        | Part::Ledge(.., opacity) = *self
        {
            for shape in &mut shapes[first..] {
                shape.fade(opacity);
            }
        }
    }
}

impl Piece {
    fn draw(self, layout: &Layout, shapes: &mut Vec<Shape>) {
        match self {
            Piece::Furniture if layout.board => {
                let draw = if layout.recessed() {
                    block::draw
                } else {
                    board::draw
                };
                draw(layout, shapes);
                if layout.labels {
                    signs::draw(layout, shapes);
                }
            }
            Piece::Furniture => {}
            Piece::Contact { disk, pose } => disk::draw_contact(layout, disk, pose, shapes),
            Piece::Disk { disk, pose } => disk::draw(layout, disk, pose, shapes),
            Piece::Post { post, foot } => board::draw_post(layout, post, foot, shapes),
            Piece::Landing {
                landing,
                below,
                aimed,
            } => {
                marks::draw_landing(layout, landing, below, aimed, shapes);
            }
            Piece::Beacon(post) => marks::draw_beacon(layout, post, shapes),
            Piece::Arrow(next) => {
                marks::draw_arrow(layout, next.from, next.to, Ink::Guide, shapes);
            }
            Piece::Celebration { x, done } => celebration::draw(layout, x, done, shapes),
        }
    }
}

/// Adds evenly spaced dots along the way that a carried disk has come above the posts.
pub(super) fn trail(
    layout: &Layout,
    disk: u8,
    from: Pose,
    to: Pose,
    done: f64,
    parts: &mut Vec<Part>,
) {
    const SAMPLES: f64 = 240.0;
    let gap = marks::line_width(layout) * 7.0;
    let (mut last, mut gone) = (from, 0.0);
    for sample in 0..(done * SAMPLES) as u32 {
        let pose = carry(layout, disk, from, to, f64::from(sample) / SAMPLES);
        let (across, down) = (pose.x - last.x, pose.y - last.y);
        let step = (across * across + down * down).sqrt();
        gone += step;
        if gone > gap {
            gone -= gap;
            let dot = point(pose.x - across * gone / step, pose.y - down * gone / step);
            if dot.y < layout.tip() {
                parts.push(Part::Dot(dot));
            }
        }
        last = pose;
    }
}

/// The parts on the canvas, back to front, each with its shapes.
#[derive(Default)]
pub struct Picture {
    layout: Option<Layout>,
    parts: Vec<(Part, Vec<Shape>)>,
}

impl Picture {
    /// Takes the next frame, and returns the area that has to be repainted for it.
    pub fn update(&mut self, layout: &Layout, pieces: &[Piece]) -> Option<Rect> {
        let parts: Vec<Part> = pieces.iter().copied().map(Part::Piece).collect();
        let mut damage = Damage::default();
        self.take(layout, &parts, &mut damage);
        damage.patches().iter().copied().reduce(Rect::union)
    }

    /// As [`Picture::update`], with all parts, and adding to `damage`.
    pub(crate) fn take(&mut self, layout: &Layout, parts: &[Part], damage: &mut Damage) {
        let mut old = std::mem::take(&mut self.parts);
        if self.layout.as_ref() != Some(layout) {
            self.layout = Some(*layout);
            old.clear();
            damage.add(layout.area());
        }
        let mut touch = |shapes: &[Shape]| {
            for shape in shapes {
                damage.add(shape.bounds());
            }
        };
        // Matching only forward repaints a part that has changed its place in the order, too.
        let mut unmatched = &mut old[..];
        for &part in parts {
            let shapes = if let Some(index) = unmatched.iter().position(|(old, _)| *old == part) {
                let (passed, rest) = unmatched.split_at_mut(index + 1);
                unmatched = rest;
                std::mem::take(&mut passed[index].1)
            } else {
                let mut drawn = Vec::new();
                part.draw(layout, &mut drawn);
                touch(&drawn);
                drawn
            };
            self.parts.push((part, shapes));
        }
        old.iter().for_each(|(_, gone)| touch(gone));
    }

    /// The shapes that reach into an area, back to front.
    pub fn shapes_in(&self, area: Rect) -> impl Iterator<Item = &Shape> {
        let shapes = self.parts.iter().flat_map(|(_, shapes)| shapes);
        shapes.filter(move |shape| shape.bounds().overlaps(&area))
    }
}
