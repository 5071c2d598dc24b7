use super::Balance;
use crate::rules::{Fault, read_count};

/// What six powers of three weigh together. Every load up to the total is drawn.
const MOST_TOTAL: u128 = 364;

/// Weights as people type them, lightest first.
///
/// # Errors
/// They are no whole numbers or past the limits, or a comma could be a decimal one.
pub(crate) fn read_weights(text: &str) -> Result<Vec<u16>, Fault> {
    let unfit = Fault::Expected("1 to 6 whole numbers that add up to at most 364");
    if has_decimal_comma(text) {
        return Err(Fault::Expected(
            "whole numbers with one sort of mark between them, since 1,5 could be one weight or two",
        ));
    }
    let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let weights = words.filter(|word| !word.is_empty());
    let weights = weights.map(|word| read_count(word, 1..=MOST_TOTAL).ok());
    let weights: Vec<u128> = weights.collect::<Option<_>>().ok_or(unfit.clone())?;
    let total: u128 = weights.iter().sum();
    if weights.len() > Balance::MOST_WEIGHTS || !(1..=MOST_TOTAL).contains(&total) {
        return Err(unfit);
    }
    let mut weights: Vec<u16> = weights.iter().map(|&weight| weight as u16).collect();
    weights.sort_unstable();
    Ok(weights)
}

/// A comma stands right between two digits, while other numbers are parted without one.
fn has_decimal_comma(text: &str) -> bool {
    let mut gaps: Vec<&str> = text.split(|c: char| c.is_ascii_digit()).skip(1).collect();
    gaps.pop();
    gaps.contains(&",") && gaps.iter().any(|gap| !gap.is_empty() && !gap.contains(','))
}
