//! Guides that need no reading: where a disk may land, and a hint's arrow.

use super::geometry::point;
use super::routes::arrow;
use super::{Ink, Layout, Shape};
use crate::rules::{DiskMove, Move, Post};

pub(super) fn line_width(layout: &Layout) -> f64 {
    (layout.unit * 0.009).max(2.0)
}

/// The outline of a disk's underside, were it to lie on a post with so many below it.
pub(super) fn footprint(layout: &Layout, disk: u8, post: Post, below: u8) -> Shape {
    let radius = layout.radius(disk);
    let mut ring = Shape::at(
        layout.x(post),
        layout.level(disk, below) + layout.thickness / 2.0,
    );
    ring.ellipse(0.0, radius, radius * layout.tilt);
    ring
}

/// A ring where a disk would lie, with so many below it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    pub made: DiskMove,
    pub below: u8,
    /// The disk is over that column, which fills the ring.
    pub aimed: bool,
}

impl Landing {
    pub(super) fn draw(self, layout: &Layout, shapes: &mut Vec<Shape>) {
        let width = line_width(layout);
        let mut ring = footprint(layout, self.made.disk, self.made.to, self.below);
        ring.wash(Ink::White, if self.aimed { 0.5 } else { 0.2 })
            .stroke(Ink::White, 0.85, width * 1.8);
        if self.aimed {
            ring.wash(Ink::Guide, 0.3)
                .stroke(Ink::Guide, 1.0, width * 1.2);
        } else {
            ring.dash(Ink::Guide, width * 1.15);
        }
        ring.onto(shapes);
    }
}

/// A pointer above a post that would take the disk.
pub(super) fn draw_beacon(layout: &Layout, post: Post, shapes: &mut Vec<Shape>) {
    let size = (layout.unit * 0.04).max(6.0);
    Shape::at(layout.x(post), (layout.tip() - size * 1.2).max(size * 1.3))
        .move_to(-size, -size)
        .line_to(0.0, 0.0)
        .line_to(size, -size)
        .stroke(Ink::Guide, 1.0, line_width(layout) * 1.6)
        .onto(shapes);
}

/// An arch from above one post to above another. Returns the height of its top.
pub(super) fn draw_arrow(layout: &Layout, way: Move, ink: Ink, shapes: &mut Vec<Shape>) -> f64 {
    let width = line_width(layout) * 1.8;
    let foot = layout.tip() - width * 2.0;
    let rise = (layout.unit * 0.42).min((foot - width * 5.0) * 1.3);
    let ends = [way.from, way.to].map(|post| point(layout.x(post), foot));
    let mut arch = Shape::at(0.0, 0.0);
    arrow(&mut arch, ends, -rise, width * 3.0, [false, true]);
    arch.stroke(ink, 1.0, width).onto(shapes);
    foot - rise * 0.75
}
