//! The board of Hanoi and the Magnetic Tower, with its posts and coloured pads.

use super::disk::ink_of;
use super::geometry::{TILT, point};
use super::{Ink, Layout, Shade, Shape, wood};
use crate::rules::Post;
use std::f64::consts::{PI, TAU};

const POST_RADIUS: f64 = 0.026;
const PAD_RADIUS: f64 = 0.47;

pub(super) fn draw(layout: &Layout, shapes: &mut Vec<Shape>) {
    wood::draw_slab(layout, layout.apron, shapes);
    let unit = layout.unit;
    for post in layout.puzzle.rules.posts() {
        let foot = || Shape::at(layout.x(post), layout.deck);
        if let Some(base) = layout.puzzle.rules.base(post) {
            let radii = point(PAD_RADIUS * unit, PAD_RADIUS * unit * TILT);
            foot()
                .cylinder(0.0, unit * 0.016, radii)
                .fill(ink_of(base))
                .wash(Ink::Burn, 0.4)
                .onto(shapes);
            foot()
                .ellipse(0.0, radii.x, radii.y)
                .fill(ink_of(base))
                .wash(Ink::White, 0.3)
                .stroke(Ink::White, 0.5, layout.hairline())
                .onto(shapes);
        }
        foot()
            .ellipse(unit * 0.003, unit * 0.07, unit * 0.07 * TILT)
            .shade(Shade::Pool)
            .onto(shapes);
        draw_post(layout, post, layout.deck, shapes);
    }
}

/// The part of a post above `foot`: all of it, or what comes up through a disk.
pub(super) fn draw_post(layout: &Layout, post: Post, foot: f64, shapes: &mut Vec<Shape>) {
    let radius = POST_RADIUS * layout.unit;
    let dome = (layout.tip() + radius * 0.8).min(foot);
    Shape::at(layout.x(post), 0.0)
        .arc(
            point(0.0, dome),
            point(radius, dome - layout.tip()),
            PI,
            TAU,
        )
        .arc(point(0.0, foot), point(radius, radius * TILT), 0.0, PI)
        .fill(Ink::Metal)
        .shade(Shade::Convex)
        .onto(shapes);
}
