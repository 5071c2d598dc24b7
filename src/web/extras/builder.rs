//! What the builder asks about the puzzle that is being made.

use crate::rules::{
    Kind, MAX_DISKS, MAX_POSTS, MAX_SIDES, Position, Post, Puzzle, Side, read_count,
};
use crate::study::design::{self, Change, Wishes};
use crate::web::convert::{OptionTexts, Texts, report};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an arrangement has to fit, and how it does.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DesignBoard {
    kind: Kind,
    disks: u8,
    sides: u8,
    /// A letter a post.
    bases: Vec<char>,
    /// Each allowed move, as in `AB`.
    routes: Vec<String>,
    first_tower: String,
    last_tower: String,
    start: Option<Arranged>,
    goal: Option<Arranged>,
    most_disks: u8,
    most_posts: u8,
    most_sides: u8,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Arranged {
    /// The post of each disk, disk 1 first.
    posts: Vec<u8>,
    /// The colour that each post's disks show.
    colours: Vec<Option<Side>>,
}

impl From<Position> for Arranged {
    fn from(position: Position) -> Arranged {
        let posts = (1..=position.disks()).filter_map(|disk| position.post_of(disk));
        Arranged {
            posts: posts.map(|post| post.index() as u8).collect(),
            colours: position.posts().map(|post| position.side(post)).collect(),
        }
    }
}

fn wishes(draft: &OptionTexts) -> Wishes {
    Wishes::read(&draft.read().options())
}

#[wasm_bindgen(js_name = tidyWishes)]
pub fn tidy_wishes(draft: &OptionTexts) -> Texts {
    Texts::of(&wishes(draft).tidied())
}

#[wasm_bindgen(js_name = fitWishes)]
pub fn fit_wishes(draft: &OptionTexts) -> Texts {
    Texts::of(&wishes(draft).fitted())
}

#[wasm_bindgen(js_name = designBoard)]
pub fn design_board(draft: &OptionTexts) -> Ts<DesignBoard> {
    let wishes = wishes(draft);
    let (board, (start, goal)) = (wishes.board(), wishes.arranged());
    let rules = board.rules();
    report(&DesignBoard {
        kind: rules.kind,
        disks: board.disks(),
        sides: rules.sides(),
        bases: rules.base_letters().chars().collect(),
        routes: rules.allowed_moves().map(|way| way.to_string()).collect(),
        first_tower: board.start().to_string(),
        last_tower: board.goal().to_string(),
        start: start.map(Arranged::from),
        goal: goal.map(Arranged::from),
        most_disks: MAX_DISKS,
        most_posts: MAX_POSTS as u8,
        most_sides: MAX_SIDES,
    })
}

/// The wish for `start` or `goal` after a `slide` of `disk` to the post, a `gather` or a `turn`.
#[wasm_bindgen]
pub fn rearrange(
    draft: &OptionTexts,
    name: &str,
    change: &str,
    post: usize,
    disk: u8,
) -> Option<String> {
    let post = *Post::ALL.get(post)?;
    let change = match change {
        "gather" => Change::Gather(post),
        "turn" => Change::Turn(post),
        _ => Change::Slide(disk, post),
    };
    wishes(draft).changed(name, change)
}

/// `scramble` and `seed` for a scramble that looks like one, if there is any.
#[wasm_bindgen(js_name = offerScramble)]
pub fn offer_scramble(puzzle: &OptionTexts) -> Option<Texts> {
    let puzzle = Puzzle::new(&puzzle.read().options()).ok()?;
    let (distance, seed) = design::offer_scramble(&puzzle)?;
    Some(Texts::of(&[
        ("scramble", distance.to_string()),
        ("seed", seed.to_string()),
    ]))
}

#[wasm_bindgen(js_name = nextSeed)]
pub fn next_seed(options: &OptionTexts) -> u64 {
    let written = options.read();
    let options = written.options();
    let seed = read_count(options.seed, 0..=u64::MAX.into()).unwrap_or(1) as u64;
    match (
        Puzzle::new(&options),
        read_count(options.scramble, 0..=u128::MAX),
    ) {
        (Ok(puzzle), Ok(distance)) => design::next_seed(&puzzle, distance, seed),
        _ => seed.wrapping_add(1),
    }
}
