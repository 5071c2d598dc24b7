//! What is true of a movie. The page has the words, under `caption` or `end` and the variant's
//! name. Fields fill the placeholders of the same name, and `count` also picks the plural.

use crate::rules::Post;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "word")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Sentence {
    /// The tower's rule.
    Rule,
    /// The movie carries the whole tower.
    Task { from: Post, to: Post },
    /// The `count` disks above a disk gather on `aside`, and then the disk goes to `to`.
    Free {
        count: u8,
        disk: u8,
        aside: Post,
        to: Post,
    },
    /// The disks from `top` to `disk` end up on one post.
    Gather { top: u8, disk: u8, to: Post },
    /// So many top disks join the others, and that solves the puzzle.
    Finish { count: u8, to: Post },
    /// No disk with a higher number moves meanwhile. `to` may be where it began.
    Travel { disk: u8, to: Post },
    /// The disk lies where the goal wants it, and moves no more.
    Home { disk: u8, to: Post },
    /// The disk's colour keeps it from going straight `to` its place, so it goes `aside`.
    Repelled { disk: u8, aside: Post, to: Post },
    /// The same for want of a route.
    NoRoute { disk: u8, aside: Post, to: Post },
}

/// Unless it says otherwise, `count` is the movie's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "word")]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub enum Closing {
    Solved {
        count: u128,
    },
    Unsolved {
        count: u128,
    },
    /// A magnetic solution beside the plain tower of the same height.
    BesidePlain {
        count: u128,
        plain: u128,
    },
    /// … and beside the coloured tower.
    BesideBoth {
        count: u128,
        plain: u128,
        coloured: u128,
    },
    Shortest,
    /// So few moves would do.
    Shorter {
        count: u128,
    },
    /// The algorithm tends to so many per cent of the coloured tower's moves, and has that name.
    Named {
        count: u128,
    },
}
