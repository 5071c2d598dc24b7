//! Words and numbers as people type them.

use super::{Fault, OptionError};
use std::ops::RangeInclusive;

/// The longest value read, in bytes: room for the longest move list on numbered lines.
pub const MAX_TEXT: usize = 2_000_000;

/// Spaces, and the invisible marks that come along with pasted text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}')
}

/// Reads an option's value with `read`, and blames the option for a fault. Blank is `None`.
pub(crate) fn read_option<T>(
    option: &'static str,
    value: &str,
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, OptionError> {
    let read = given(value).and_then(|text| text.map(read).transpose());
    read.map_err(|fault| fault.of(option, value))
}

fn given(value: &str) -> Result<Option<&str>, Fault> {
    if value.len() > MAX_TEXT {
        return Err(Fault::TooLong);
    }
    Ok(Some(value.trim_matches(is_blank)).filter(|text| !text.is_empty()))
}

pub(crate) fn read_choice<T: Copy>(
    text: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Fault> {
    let names: Vec<_> = choices.iter().map(|&choice| name(choice)).collect();
    Ok(choices[find_name(text, &names)?])
}

fn find_name(text: &str, names: &[&str]) -> Result<usize, Fault> {
    let found = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text));
    found.ok_or_else(|| Fault::NotAChoice(names.join(", ")))
}

/// Reads a whole number, plain or grouped in threes as any of our languages prints it.
///
/// ```
/// use ionah::rules::read_count;
///
/// assert_eq!(read_count("1,048,575", 0..=u128::MAX), Ok(1_048_575));
/// assert_eq!(read_count("1.048.575", 0..=u128::MAX), Ok(1_048_575));
/// assert!(read_count("1.5", 0..=u128::MAX).is_err());
/// ```
///
/// # Errors
/// The text is anything else, or the number is outside `range`.
pub fn read_count(text: &str, range: RangeInclusive<u128>) -> Result<u128, Fault> {
    let count = grouped_number(text.trim_matches(is_blank)).filter(|n| range.contains(n));
    count.ok_or(Fault::OutOfRange(*range.start(), *range.end()))
}

fn grouped_number(text: &str) -> Option<u128> {
    let Some(mark) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return text.parse().ok();
    };
    let (head, tail) = text.split_once(mark)?;
    let grouping = is_blank(mark) || matches!(mark, ',' | '.' | '\'' | '’' | '_');
    let threes = tail.split(mark).all(|group| group.len() == 3);
    let digits: String = text.chars().filter(|&c| c != mark).collect();
    let leads = (1..=3).contains(&head.len()) && !head.starts_with('0');
    (grouping && leads && threes).then(|| digits.parse().ok())?
}
