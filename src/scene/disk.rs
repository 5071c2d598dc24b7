//! A disk: a shaded band between two ellipses.

use super::geometry::{TILT, point};
use super::trig::cos;
use super::{Ink, Layout, Pose, Shade, Shape};
use crate::rules::Colour;
use std::f64::consts::PI;

/// Red, orange, green, teal and violet in OKLCH, each dark enough to carry a white number.
const PAINTS: [[f64; 3]; 5] = [
    [60.0, 53.0, 27.0],
    [68.0, 42.0, 58.0],
    [60.0, 38.0, 148.0],
    [57.0, 29.0, 225.0],
    [52.0, 46.0, 300.0],
];

/// A plain disk's colour: the five paints in order, blended for a taller tower.
pub fn paint(disk: u8, disks: u8) -> Ink {
    let along = f64::from(disk - 1) * 4.0 / f64::from(disks.max(5) - 1);
    let index = (along as usize).min(3);
    let [from, to] = [PAINTS[index], PAINTS[index + 1]];
    let blend = |part: usize| from[part] + (to[part] - from[part]) * (along - index as f64);
    // Yellow at its neighbours' lightness would be olive.
    let lighter = (1.0 - (blend(2) - 95.0).abs() / 37.0).max(0.0) * 11.0;
    Ink::Paint((blend(0) + lighter) as u8, blend(1) as u8, blend(2) as u16)
}

pub(super) fn ink_of(colour: Colour) -> Ink {
    match colour {
        Colour::Red => Ink::Red,
        Colour::Blue => Ink::Blue,
    }
}

/// Adds + for red or − for blue, so that colours read in greyscale.
pub(super) fn pole_mark(shape: &mut Shape, colour: Colour, y: f64, reach: f64) -> &mut Shape {
    shape.move_to(-reach, y).line_to(reach, y);
    if colour == Colour::Red {
        shape.move_to(0.0, y - reach).line_to(0.0, y + reach);
    }
    shape.stroke(Ink::White, 1.0, (reach * 0.42).max(1.1))
}

pub(super) fn draw(layout: &Layout, disk: u8, pose: Pose, shapes: &mut Vec<Shape>) {
    // Past a quarter turn the other face shows, which is the same picture with its colours swapped.
    let half_turns = pose.turn.round();
    let angle = (pose.turn - half_turns) * PI;
    let frame = || Shape::turned(point(pose.x, pose.y), angle);
    let up = layout
        .puzzle
        .rules
        .magnetic()
        .then_some(Colour::BOTH[(half_turns as i32 & 1) as usize]);
    let paint = paint(disk, layout.disks);
    let (upper, lower) = up.map_or((paint, paint), |up| (ink_of(up), ink_of(up.turned())));

    let radius = layout.radius(disk);
    let radii = point(radius, radius * TILT * cos(angle));
    let bottom = layout.thickness / 2.0;
    // A sliver of the step shows above a sunk disk.
    let top = if layout.recessed() {
        -bottom * 0.8
    } else {
        -bottom
    };

    frame()
        .cylinder(top, bottom, radii)
        .fill(lower)
        .onto(shapes);
    if up.is_some() {
        // Even stripes on a stack of thin disks would blur to purple.
        let seam = if bottom < 3.0 { bottom * 0.55 } else { 0.0 };
        frame().cylinder(top, seam, radii).fill(upper).onto(shapes);
    }
    let edge = layout.hairline().min(bottom * 0.4);
    frame()
        .cylinder(top, bottom, radii)
        .shade(Shade::Convex)
        .stroke(Ink::Burn, 0.22, edge)
        .onto(shapes);
    frame()
        .ellipse(top, radius, radii.y)
        .fill(upper)
        .shade(Shade::Sheen)
        .stroke(Ink::White, 0.45, edge)
        .onto(shapes);
    if layout.recessed() {
        frame()
            .ellipse(top, radius * 0.8, radii.y * 0.8)
            .stroke(Ink::White, 0.2, edge)
            .onto(shapes);
    } else {
        let hole = layout.unit * 0.034;
        frame()
            .ellipse(top, hole, radii.y * hole / radius)
            .wash(Ink::Burn, 0.8)
            .onto(shapes);
    }

    match up {
        Some(up) if bottom >= 5.0 => {
            let reach = (bottom * 0.27).min(layout.unit * 0.03);
            pole_mark(&mut frame(), up, radii.y + top / 2.0, reach).onto(shapes);
            pole_mark(&mut frame(), up.turned(), radii.y + bottom / 2.0, reach).onto(shapes);
        }
        None if bottom >= 5.5 => {
            // In a recess the wider disk above hides the top of this one's rim.
            let low = if layout.recessed() { 0.2 } else { 0.0 };
            let size = (bottom * 1.15).min(layout.unit * 0.09).max(10.0);
            frame()
                .text(
                    disk.to_string(),
                    point(0.0, radii.y + bottom * low),
                    size,
                    Ink::White,
                )
                .onto(shapes);
        }
        _ => {}
    }
}

/// The soft shadow of a disk on what it lies on.
pub(super) fn draw_contact(layout: &Layout, disk: u8, pose: Pose, shapes: &mut Vec<Shape>) {
    let radius = layout.radius(disk) * 1.13;
    Shape::at(pose.x + radius * 0.02, pose.y + layout.thickness / 2.0)
        .ellipse(radius * 0.025, radius, radius * TILT)
        .shade(Shade::Pool)
        .onto(shapes);
}
