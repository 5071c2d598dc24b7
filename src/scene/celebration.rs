//! A burst of confetti, and a star that stays.

use super::disk::paint;
use super::geometry::{point, rect, scatter};
use super::motion::ease;
use super::trig::{cos, sin};
use super::{Ink, Layout, Point, Shade, Shape};
use std::f64::consts::PI;

const CONFETTI: u32 = 56;

/// `done` runs from 0 to 1, where only the star is left.
pub(super) fn draw(layout: &Layout, x: f64, done: f64, shapes: &mut Vec<Shape>) {
    let size = (layout.unit * 0.15).min(layout.tip() * 0.42);
    let centre = point(x, layout.tip() - size * 1.2);
    if done < 1.0 {
        (0..CONFETTI).for_each(|index| draw_confetto(layout, centre, index, done, shapes));
    }
    let grown = ease(done * 5.0) + 0.2 * (ease(done * 5.0) - ease(done * 3.0));
    let corners: [_; 10] = std::array::from_fn(|corner| {
        let angle = corner as f64 * PI / 5.0;
        let reach = size * grown * if corner % 2 == 0 { 0.92 } else { 0.46 };
        (reach * sin(angle), -reach * cos(angle))
    });
    let mut star = Shape::turned(centre, (grown - 1.0) * 1.2);
    star.polygon(&corners)
        .stroke(Ink::Gold, 1.0, size * grown * 0.16 + 0.01)
        .fill(Ink::Gold)
        .shade(Shade::Sheen)
        .onto(shapes);
}

fn draw_confetto(layout: &Layout, from: Point, index: u32, done: f64, shapes: &mut Vec<Shape>) {
    let unit = layout.unit;
    let flown = 1.0 - (1.0 - done).powi(4);
    let toward_middle = (layout.width / 2.0 - from.x) * 0.35;
    let x = from.x + flown * (toward_middle + (scatter(index, 1) - 0.5) * 2.0 * unit);
    let y = from.y
        + unit
            * (done * done * (0.5 + 0.6 * scatter(index, 2))
                + flown * (0.15 - 0.5 * scatter(index, 3)));
    let spin = done * 14.0 * (scatter(index, 4) - 0.5);
    let (half, flutter) = (
        (unit * 0.02).max(3.0),
        cos(spin * 2.0 + f64::from(index)).abs(),
    );
    let ink = if index % 6 == 5 {
        Ink::Gold
    } else {
        paint((index % 6) as u8 + 1, 5)
    };
    Shape::turned(point(x, y), spin + f64::from(index))
        .rounded(
            rect(-half, -half * 0.6 * flutter, half, half * 0.6 * flutter),
            0.0,
            0.0,
        )
        .wash(ink, ease((1.0 - done) * 4.0))
        .onto(shapes);
}
