//! Positions, moves, their notation, and what is legal.

mod error;
mod goal;
mod law;
mod move_list;
mod moves;
mod named;
mod options;
mod position;
mod position_text;
mod post;
mod puzzle;
mod puzzle_text;
mod routes;
mod shift;
mod side;
mod typed;

pub use error::{Fault, OptionError};
pub use goal::Goal;
pub use law::{Kind, Refusal, Rules};
pub(crate) use move_list::write_moves;
pub use move_list::{MAX_MOVES, read_move, read_moves};
pub use moves::{DiskMove, Move};
pub(crate) use named::named;
pub use options::Options;
pub(crate) use options::Written;
pub use position::{MAX_DISKS, Position};
pub use post::{MAX_POSTS, Post};
pub use puzzle::Puzzle;
pub(crate) use puzzle_text::read_bases;
pub(crate) use routes::RouteSet;
pub use routes::Routes;
pub(crate) use shift::Shift;
pub use side::{MAX_SIDES, Side};
pub use typed::{MAX_TEXT, read_count};
pub(crate) use typed::{read_choice, read_number, read_option};
