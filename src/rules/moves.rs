use super::Post;
use serde::Serialize;
use std::fmt;

/// A move as a player asks for it; the position says which disk it takes. Prints as `AC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Move {
    pub from: Post,
    pub to: Post,
}

/// A move with the disk that makes it. Disk 1 is the top of a full tower. Prints as `AC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DiskMove {
    pub disk: u8,
    pub from: Post,
    pub to: Post,
}

impl Move {
    pub fn new(from: Post, to: Post) -> Move {
        Move { from, to }
    }

    pub(crate) fn of(self, disk: u8) -> DiskMove {
        let Move { from, to } = self;
        DiskMove { disk, from, to }
    }
}

impl DiskMove {
    /// The same disk going the other way. The rules need not allow that.
    #[must_use]
    pub(crate) fn reversed(self) -> DiskMove {
        Move::new(self.to, self.from).of(self.disk)
    }
}

impl From<DiskMove> for Move {
    fn from(made: DiskMove) -> Move {
        Move::new(made.from, made.to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Display for DiskMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Move::from(*self).fmt(f)
    }
}
