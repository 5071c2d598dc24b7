//! What a movie says about itself: its chapters, its captions and its ending.
//!
//! All of it is read off the plan and its positions, so it holds for any movie.

pub(crate) mod captions;
mod chapters;
mod ending;
mod sentence;

use crate::play::Shown;
use captions::Caption;
use chapters::Span;
pub(crate) use sentence::{Closing, Sentence};

#[derive(serde::Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Story {
    pub length: u128,
    pub chapters: Vec<Span>,
    /// In order, the first from the start.
    pub captions: Vec<Caption>,
    /// Said once all moves have landed, if there are any.
    pub ending: Vec<Closing>,
}

impl Story {
    /// `least` is the fewest moves from the plan's start, where that is proved and may be told.
    pub(crate) fn of(shown: &Shown, least: Option<u128>) -> Story {
        let chapters = chapters::of(shown);
        Story {
            length: shown.plan.length(),
            captions: captions::of(shown, &chapters),
            ending: ending::of(shown, least),
            chapters,
        }
    }
}
