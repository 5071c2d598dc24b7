//! Move lists as people type them: `AC AB`, `a-c; a-b`, `1. A → C`, `13 12`.

use super::error::excerpt;
use super::typed::is_blank;
use super::{Fault, Move, Post, Rules};

pub const MAX_MOVES: usize = 100_000;

/// Reads a list of moves between the posts of `rules`, legal or not. A list without post
/// letters numbers its posts from 1.
///
/// ```
/// use ionah::rules::{Options, Puzzle, read_moves};
///
/// let puzzle = Puzzle::new(&Options::default())?;
/// let typed = read_moves("1. a -> c\n2. A→B", puzzle.rules())?;
/// assert_eq!(typed, read_moves("AC AB", puzzle.rules())?);
/// assert_eq!(typed, read_moves("1-3 12", puzzle.rules())?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The text has more than 100,000 moves, or else the first thing that is not a move.
pub fn read_moves(text: &str, rules: &Rules) -> Result<Vec<Move>, Fault> {
    // `moves=13` is as likely to be meant as a count.
    let number = text.trim_matches(is_blank);
    if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::NotAMove(1, excerpt(number), rules.last_post()));
    }
    read_list(text, rules)
}

pub(super) fn read_list(text: &str, rules: &Rules) -> Result<Vec<Move>, Fault> {
    // A move has two post letters, and counting them is far quicker than reading to the limit.
    let letters = text
        .bytes()
        .filter(|byte| matches!(byte, b'A'..=b'E' | b'a'..=b'e'))
        .count();
    if letters > 2 * MAX_MOVES {
        return Err(Fault::TooManyMoves);
    }
    let mut moves = Vec::new();
    for line in text.split(['\n', '\r']) {
        let bullet = |c| is_blank(c) || matches!(c, '-' | '–' | '*' | '•');
        let mut rest = line.trim_start_matches(bullet);
        loop {
            rest = rest.trim_start_matches(is_separator);
            if rest.is_empty() {
                break;
            }
            let number = moves.len() + 1;
            if letters == 0 && number > MAX_MOVES {
                return Err(Fault::TooManyMoves);
            }
            let (written, first_post) = match letters {
                0 => (skip_own_number(rest, number), b'1'),
                _ => (skip_number(rest), b'A'),
            };
            let Some((wanted, after)) = leading_move(written, first_post, rules) else {
                let word = first_word(written).unwrap_or(rest);
                return Err(Fault::NotAMove(number, excerpt(word), rules.last_post()));
            };
            moves.push(wanted);
            rest = after;
        }
    }
    Ok(moves)
}

/// Reads a single move.
///
/// # Errors
/// The text is not exactly one move between the posts of `rules`.
pub fn read_move(text: &str, rules: &Rules) -> Result<Move, Fault> {
    match read_list(text, rules)?[..] {
        [wanted] => Ok(wanted),
        _ => Err(Fault::Expected("one move, as in AC")),
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';' | '.' | '"')
}

fn first_word(text: &str) -> Option<&str> {
    text.split(is_separator).find(|word| !word.is_empty())
}

/// Skips a label such as `12.`, `12)`, `(12)` or `12:`.
fn skip_number(text: &str) -> &str {
    let digits = text.trim_start_matches(['(', '#']);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    if after.len() == digits.len() {
        return text;
    }
    after.trim_start_matches(|c| is_separator(c) || matches!(c, ')' | ':' | '-'))
}

/// Among numbered posts a label must be the move's own number, with a mark after it.
fn skip_own_number(text: &str, number: usize) -> &str {
    let labelled = text
        .trim_start_matches(['(', '#'])
        .strip_prefix(&number.to_string());
    let after = labelled.and_then(|rest| rest.strip_prefix(['.', ')', ':']));
    let after = after.map(|rest| rest.trim_start_matches(is_separator));
    after.filter(|rest| !rest.is_empty()).unwrap_or(text)
}

/// The move at the start of the text, and what follows it. Post A is written as `first_post`.
fn leading_move<'a>(text: &'a str, first_post: u8, rules: &Rules) -> Option<(Move, &'a str)> {
    let leading_post = |text: &'a str| {
        let sign = text.bytes().next()?.to_ascii_uppercase();
        let index = usize::from(sign.wrapping_sub(first_post));
        Some((*Post::ALL[..rules.post_count].get(index)?, text.get(1..)?))
    };
    let (from, rest) = leading_post(text)?;
    let arrow = |c| is_blank(c) || matches!(c, '-' | '–' | '—' | '−' | '=' | '>' | '→' | '⇒' | '➔');
    let rest = [" to ", " TO ", " To "]
        .iter()
        .find_map(|to| rest.strip_prefix(to))
        .unwrap_or(rest);
    let (to, rest) = leading_post(rest.trim_start_matches(arrow))?;
    rest.chars()
        .next()
        .is_none_or(is_separator)
        .then_some((Move::new(from, to), rest))
}

/// A move list as [`read_moves`] reads it: `AC AB CB`.
pub(crate) fn write_moves(moves: impl Iterator<Item = super::DiskMove>) -> String {
    let mut text = String::new();
    for made in moves {
        text.extend([made.from.letter(), made.to.letter(), ' ']);
    }
    text.pop();
    text
}
