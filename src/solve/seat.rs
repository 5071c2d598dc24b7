//! The three-post solver's view of a position.

use crate::rules::{Colour, Position, Post, Rules};

pub(super) const SEATS: usize = 6;
pub(super) const FLOORS: usize = 27;

/// A post and an upward colour. Plain disks count as red, and never turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Seat {
    pub post: Post,
    pub up: Colour,
}

impl Seat {
    pub fn of(disk: u8, position: &Position) -> Seat {
        let post = position.post_of(disk).unwrap_or(Post::A);
        let up = position.colour(post).unwrap_or(Colour::Red);
        Seat { post, up }
    }

    pub fn numbered(index: usize) -> Seat {
        Seat {
            post: Post::ALL[index / 2],
            up: Colour::BOTH[index % 2],
        }
    }

    pub fn index(self) -> usize {
        self.post.index() * 2 + self.up as usize
    }
}

/// The colour that each post presents: all that the top disks feel of the rest and the bases.
#[derive(Clone, Copy)]
pub(super) struct Floor([Option<Colour>; 3]);

impl Floor {
    pub fn of_bases(rules: &Rules) -> Floor {
        let plain = (!rules.magnetic()).then_some(Colour::Red);
        Floor([Post::A, Post::B, Post::C].map(|post| rules.base(post).or(plain)))
    }

    pub fn admits(self, seat: Seat) -> bool {
        self.0[seat.post.index()].is_none_or(|colour| colour == seat.up)
    }

    /// The floor once a disk lies on it.
    pub fn under(mut self, seat: Seat) -> Floor {
        self.0[seat.post.index()] = Some(seat.up);
        self
    }

    pub fn index(self) -> usize {
        let digit = |colour: Option<Colour>| colour.map_or(0, |colour| colour as usize + 1);
        digit(self.0[0]) * 9 + digit(self.0[1]) * 3 + digit(self.0[2])
    }
}
