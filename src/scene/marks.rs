//! Guides that need no reading: where a disk may land, and a hint's arrow.

use super::geometry::{TILT, point};
use super::{Ink, Layout, Shape};
use crate::rules::{DiskMove, Post};

fn line_width(layout: &Layout) -> f64 {
    (layout.unit * 0.009).max(2.0)
}

/// A ring where the disk would lie; filled while the disk is over that column.
pub(super) fn draw_landing(
    layout: &Layout,
    landing: DiskMove,
    below: u8,
    aimed: bool,
    shapes: &mut Vec<Shape>,
) {
    let (radius, width) = (layout.radius(landing.disk), line_width(layout));
    let side = if layout.recessed() { -0.4 } else { 0.5 };
    let y = layout.level(landing.disk, below) + side * layout.thickness;
    let mut ring = Shape::at(layout.x(landing.to), y);
    ring.ellipse(0.0, radius, radius * TILT)
        .wash(Ink::Cream, if aimed { 0.55 } else { 0.18 });
    ring.stroke(Ink::White, 0.75, width * 1.7);
    if aimed {
        ring.wash(Ink::Guide, 0.3)
            .stroke(Ink::Guide, 1.0, width * 1.2);
    } else {
        ring.dash(Ink::Guide, width * 1.15);
    }
    ring.onto(shapes);
}

/// A pointer above a post that would take the disk.
pub(super) fn draw_beacon(layout: &Layout, post: Post, shapes: &mut Vec<Shape>) {
    let size = (layout.unit * 0.04).max(6.0);
    Shape::at(layout.x(post), layout.tip() - size * 1.2)
        .move_to(-size, -size)
        .line_to(0.0, 0.0)
        .line_to(size, -size)
        .stroke(Ink::Guide, 1.0, line_width(layout) * 1.6)
        .onto(shapes);
}

/// An arch that ends in the beacon of the post that the disk should go to.
pub(super) fn draw_arrow(layout: &Layout, next: DiskMove, shapes: &mut Vec<Shape>) {
    let (from, to) = (layout.x(next.from), layout.x(next.to));
    let foot = layout.tip() - (layout.unit * 0.04).max(6.0) * 1.4;
    let control = foot - (layout.unit * 0.42).min(foot * 1.2);
    Shape::at(0.0, 0.0)
        .move_to(from, foot)
        .curve_to([point(from, control), point(to, control), point(to, foot)])
        .stroke(Ink::Guide, 1.0, line_width(layout) * 1.6)
        .onto(shapes);
    draw_beacon(layout, next.to, shapes);
}
