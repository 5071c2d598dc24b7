//! Numbers for the timeline and the lesson's figures.

mod balance;
mod course;
pub(crate) mod design;
mod lanes;
mod linear_rule;
mod map;
mod places;
mod recipe;
pub(crate) mod recipe_run;
mod sequence;
mod weights;

pub use balance::Balance;
pub use linear_rule::LinearRule;
pub use places::{Place, places};
pub use sequence::{Sequence, Term};

pub(crate) use {
    course::Course,
    lanes::Lane,
    map::{Spot, Visits},
    recipe::Recipe,
    sequence::Method,
    weights::read_weights,
};
