//! The picture as data: where things are, how they move, and the shapes that show them.

mod block;
mod board;
mod celebration;
mod disk;
mod geometry;
mod layout;
mod marks;
mod motion;
mod picture;
mod shape;
mod signs;
mod stage;
mod trig;
mod wood;

pub use disk::paint;
pub use geometry::{Point, Rect};
pub use layout::{Column, Layout};
pub use motion::Pose;
pub use picture::{Picture, Piece};
pub use shape::{Coat, Ink, Segment, Shade, Shape};
pub use stage::Stage;
