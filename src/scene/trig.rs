//! Sine and cosine to a millionth. The exact ones would be 3 kB of every page's download.

use std::f64::consts::{FRAC_PI_2, PI};

pub(super) fn sin(angle: f64) -> f64 {
    let half_turns = (angle / PI).round();
    let x = angle - half_turns * PI;
    // Taylor's series, innermost term first.
    let series = [110.0, 72.0, 42.0, 20.0, 6.0]
        .iter()
        .fold(1.0, |sum, step| 1.0 - sum * x * x / step);
    if half_turns as i32 & 1 == 0 {
        x * series
    } else {
        -x * series
    }
}

pub(super) fn cos(angle: f64) -> f64 {
    sin(angle + FRAC_PI_2)
}

#[test]
fn they_agree_with_the_exact_ones() {
    for angle in (-4000..4000).map(|step| f64::from(step) / 50.0) {
        assert!((sin(angle) - angle.sin()).abs() < 1e-6);
        assert!((cos(angle) - angle.cos()).abs() < 1e-6);
    }
}
