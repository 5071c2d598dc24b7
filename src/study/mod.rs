//! Numbers for the timeline and the lesson's figures.

mod colours;

pub use colours::{ColourHistory, Crossing, Spell};
