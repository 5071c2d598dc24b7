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
pub use law::{Refusal, Rules};
pub use move_list::read_moves;
pub use moves::{DiskMove, Move};
pub use options::Options;
pub use position::Position;
pub use post::Post;
pub use puzzle::Puzzle;
pub use side::Side;
pub use typed::read_count;

pub(crate) use goal::Goal;
pub(crate) use law::Kind;
pub(crate) use move_list::{MAX_MOVES, read_move, write_moves};
pub(crate) use named::named;
pub(crate) use options::Written;
pub(crate) use position::MAX_DISKS;
pub(crate) use post::MAX_POSTS;
pub(crate) use puzzle_text::read_bases;
pub(crate) use routes::{RouteSet, Routes};
pub(crate) use shift::Shift;
pub(crate) use side::MAX_SIDES;
pub(crate) use typed::{MAX_TEXT, read_choice, read_number, read_option};
