//! Ionah's block, cut open through its funnels: in the whole block the top disk hides the rest.

use super::geometry::{TILT, point};
use super::{Ink, Layout, Shade, Shape, wood};
use std::f64::consts::{PI, TAU};

pub(super) fn draw(layout: &Layout, shapes: &mut Vec<Shape>) {
    wood::draw_slab(layout, layout.deck, shapes);
    let (depth, edge) = (
        layout.thickness,
        layout.hairline().min(layout.thickness / 5.0),
    );
    for post in layout.puzzle.rules.posts() {
        for disk in 1..=layout.disks {
            let radius = layout.radius(disk) + layout.unit * 0.012;
            let radii = point(radius, radius * TILT);
            let step = || Shape::at(layout.x(post), layout.level(disk, 0) - depth / 2.0);
            let mut wall = step();
            wall.arc(point(0.0, 0.0), radii, PI, TAU)
                .line_to(radius, depth)
                .line_to(-radius, depth)
                .close();
            wall.fill(Ink::Wood).shade(Shade::Concave).onto(shapes);

            let shadow = 0.04 + 0.14 * f64::from(disk) / f64::from(layout.disks);
            let mut ledge = step();
            ledge.arc(point(0.0, depth), radii, PI, TAU).close();
            ledge
                .fill(Ink::Wood)
                .wash(Ink::Cream, 0.5)
                .wash(Ink::Burn, shadow)
                .stroke(Ink::Burn, 0.2, edge)
                .onto(shapes);
        }
    }
}
