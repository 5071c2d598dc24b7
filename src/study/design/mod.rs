//! A puzzle while someone is still making it, in the builder.

mod arrangement;
mod scramble_offer;
mod wishes;

pub(crate) use arrangement::Change;
pub(crate) use scramble_offer::{next_seed, offer_scramble};
pub(crate) use wishes::Wishes;
