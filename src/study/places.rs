/// One digit of a number, and what its place is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Place {
    pub digit: u8,
    pub value: u128,
}

/// A number's digits, units first, with leading zeros up to `width` places or the last place
/// that fits a `u128`. Empty for a base below 2.
///
/// ```
/// let digits: Vec<u8> = ionah::study::places(98, 3, 1).iter().map(|p| p.digit).collect();
/// assert_eq!(digits, [2, 2, 1, 0, 1]);
/// ```
pub fn places(number: u128, base: u8, width: u8) -> Vec<Place> {
    let base = u128::from(base);
    let mut places = Vec::new();
    let mut next = (base >= 2).then_some(1);
    while let Some(value) = next.filter(|&value| value <= number || places.len() < width.into()) {
        let digit = (number / value % base) as u8;
        places.push(Place { digit, value });
        next = value.checked_mul(base);
    }
    places
}
