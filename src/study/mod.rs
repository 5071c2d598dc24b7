//! Numbers for the timeline and the lesson's figures.

mod balance;
mod colours;
mod map;
mod places;

pub use balance::Balance;
pub use colours::{ColourHistory, Crossing, Spell};
pub use map::{Map, Spot};
pub use places::{Place, places};
