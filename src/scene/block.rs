//! Ionah's block, cut open through its funnels: in the whole block the top disk hides the rest.

use super::disk::ink;
use super::palette::{LIGHT, SHADOW};
use super::{Ink, Layout, Shade, Shape, wood};
use crate::rules::Post;

pub(super) fn draw(layout: &Layout, shapes: &mut Vec<Shape>) {
    wood::draw_slab(layout, layout.deck, shapes);
    for post in layout.puzzle.rules.posts() {
        for disk in 1..=layout.disks {
            draw_step(layout, post, disk, shapes);
        }
        draw_profile(layout, post, shapes);
    }
}

/// Of the step that takes a disk.
fn step_radius(layout: &Layout, disk: u8) -> f64 {
    layout.radius(disk) + layout.unit * 0.014
}

/// A disk's ledge, as if no step were cut below it.
fn ledge(layout: &Layout, post: Post, disk: u8) -> Shape {
    let radius = step_radius(layout, disk);
    let mut ledge = Shape::at(
        layout.x(post),
        layout.level(disk, 0) + layout.thickness / 2.0,
    );
    ledge.half_ellipse(0.0, radius, -radius * layout.tilt);
    ledge
}

/// A wall and the ledge at its foot. The next step hides the ledge's middle.
fn draw_step(layout: &Layout, post: Post, disk: u8, shapes: &mut Vec<Shape>) {
    let (depth, radius) = (layout.thickness, step_radius(layout, disk));
    let far = -radius * layout.tilt;
    let step = || {
        let mut step = Shape::at(layout.x(post), layout.level(disk, 0) - depth / 2.0);
        step.half_ellipse(0.0, radius, far)
            .line_to(radius, depth)
            .line_to(-radius, depth);
        step
    };
    let deep = f64::from(disk) / f64::from(layout.disks.max(4));
    step()
        .fill(Ink::Wood)
        .wash(Ink::Paint(33, 20, 50), 0.42 + 0.3 * deep)
        .onto(shapes);
    let ledge = || ledge(layout, post, disk);
    ledge()
        .fill(ink(layout, disk))
        .wash(Ink::Cream, 0.16)
        .onto(shapes);
    // Little light gets into the corner where the ledge meets the wall.
    for layer in 1..=(depth / 5.0).min(7.0) as u8 {
        let reach = f64::from(layer * layer) * depth / 49.0;
        ledge()
            .half_ellipse(-reach * 0.55, -radius, far)
            .wash(SHADOW, 0.055)
            .onto(shapes);
        // On the ledge it is too narrow to need every layer.
        if layer % 2 == 1 {
            ledge()
                .half_ellipse(0.0, -radius, far + reach * 0.12)
                .wash(SHADOW, 0.085)
                .onto(shapes);
        }
    }
    Shape::at(layout.x(post), layout.level(disk, 0) - depth / 2.0)
        .half_ellipse(0.0, radius, far)
        .stroke(Ink::Cream, 0.45, layout.hairline().min(depth * 0.12))
        .onto(shapes);
    // The left edge of the cut stands between the lamp and the recess.
    step()
        .shade_across(Shade::Concave, -radius * 1.5, radius)
        .shade_across(Shade::Concave, -radius * 1.1, layout.unit * 0.16 - radius)
        .onto(shapes);
}

/// A bright line round the mouth and down the stepped cut.
fn draw_profile(layout: &Layout, post: Post, shapes: &mut Vec<Shape>) {
    let (mouth, depth) = (step_radius(layout, 1), layout.thickness);
    let mut line = Shape::at(layout.x(post), layout.deck);
    line.half_ellipse(0.0, mouth, -mouth * layout.tilt);
    for side in [-1.0, 1.0] {
        line.move_to(side * mouth, 0.0);
        for disk in 1..=layout.disks {
            let (x, y) = (side * step_radius(layout, disk), f64::from(disk) * depth);
            line.line_to(x, y - depth).line_to(x, y);
        }
        line.line_to(0.0, f64::from(layout.disks) * depth);
    }
    line.stroke(Ink::Cream, 1.0, layout.hairline() * 1.3)
        .onto(shapes);
}

/// A ledge that has lit up.
pub(super) fn draw_lit_ledge(layout: &Layout, post: Post, disk: u8, shapes: &mut Vec<Shape>) {
    let inner = if disk < layout.disks {
        step_radius(layout, disk + 1)
    } else {
        0.0
    };
    ledge(layout, post, disk)
        .half_ellipse(0.0, -inner, -inner * layout.tilt)
        .close()
        .glow(LIGHT, layout.unit * 0.035)
        .fill(ink(layout, disk))
        .wash(Ink::White, 0.4)
        .onto(shapes);
}
