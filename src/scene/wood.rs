//! A slab of wood: its shadow, its top in perspective, and its front.

use super::geometry::{point, rect, scatter};
use super::trig::sin;
use super::{Ink, Layout, Shade, Shape};

/// `edge` is where the top meets the front.
pub(super) fn draw_slab(layout: &Layout, edge: f64, shapes: &mut Vec<Shape>) {
    let (half, unit, hairline) = (layout.half_width(), layout.unit, layout.hairline());
    let (back, ground) = (layout.back(), layout.ground);
    let centred = || Shape::at(layout.width / 2.0, 0.0);
    // Many faint layers make a soft shadow without the cost of a blur.
    for layer in 1..=10 {
        let spread = unit * 0.005 * f64::from(layer);
        let reach = half - unit * 0.05 + spread;
        let shadow = rect(-reach, ground - spread * 2.0, reach, ground + spread);
        let alpha = 0.062 - 0.005 * f64::from(layer);
        centred()
            .rounded(shadow, 0.0, spread * 1.4)
            .wash(Ink::Burn, alpha)
            .onto(shapes);
    }

    let far = half - (edge - back) * 0.24;
    let corners = [
        (-far, back),
        (far, back),
        (half, edge + 1.0),
        (-half, edge + 1.0),
    ];
    centred()
        .polygon(&corners)
        .fill(Ink::Wood)
        .wash(Ink::Cream, 0.5)
        .onto(shapes);
    draw_grain(layout, (back, far), (edge, half), unit * 0.02, shapes);

    let front = rect(-half, edge, half, ground);
    let corner = (unit * 0.035).min((ground - edge) / 2.0);
    centred()
        .rounded(front, 0.0, corner)
        .fill(Ink::Wood)
        .shade(Shade::Upright)
        .stroke(Ink::Burn, 0.16, hairline)
        .onto(shapes);
    draw_grain(
        layout,
        (edge, half),
        (ground - corner / 2.0, half),
        unit * 0.03,
        shapes,
    );
    centred()
        .move_to(-half + hairline, edge)
        .line_to(half - hairline, edge)
        .stroke(Ink::White, 0.55, hairline * 1.5)
        .onto(shapes);
}

/// Wavy lines between a top and a bottom edge, each given as its height and half width.
fn draw_grain(
    layout: &Layout,
    top: (f64, f64),
    bottom: (f64, f64),
    gap: f64,
    shapes: &mut Vec<Shape>,
) {
    let gap = gap.max(3.0);
    let lines = ((bottom.0 - top.0) / gap) as u32;
    for line in 1..lines {
        let down = (f64::from(line) + scatter(line, 0) * 0.7 - 0.35) / f64::from(lines);
        let half = top.1 + (bottom.1 - top.1) * down - layout.hairline() * 2.0;
        // Neighbours share most of their wave, as growth rings do.
        let wave = |knot: u32| {
            let shared = sin(f64::from(knot) * 1.9 + f64::from(line) * 0.33);
            let y = gap * (shared * 0.5 + (scatter(line, knot + 1) - 0.5) * 0.3);
            point(half * (f64::from(knot) / 4.5 - 1.0), y)
        };
        let mut grain = Shape::at(layout.width / 2.0, top.0 + (bottom.0 - top.0) * down);
        grain.move_to(-half, wave(0).y);
        for knot in [0, 3, 6] {
            let (before, after) = (wave(knot + 2), wave(knot + 4));
            let end = point(wave(knot + 3).x, (before.y + after.y) / 2.0);
            grain.curve_to([wave(knot + 1), before, end]);
        }
        let weight = scatter(line, 20);
        grain
            .stroke(
                Ink::Burn,
                0.03 + 0.06 * scatter(line, 30),
                layout.hairline() * (0.7 + 1.6 * weight * weight),
            )
            .onto(shapes);
    }
}
