use super::{DiskMove, MAX_POSTS, Post, Shift, Side};

pub const MAX_DISKS: u8 = 64;

/// A set of disks: disk k is bit k - 1.
pub(super) type Disks = u64;

pub(super) fn only(disk: u8) -> Disks {
    1 << (disk - 1)
}

/// Where every disk lies, and which way up. Prints as `5,4,3/2/1` or `R:5,4/B:3/B:2,1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    posts: u8,
    /// The size rule fixes the order within a stack, so a set is enough.
    stacks: [Disks; MAX_POSTS],
    /// How many sides a disk has; 1 if it is plain.
    sides: u8,
    /// All disks of a stack show the same side. An empty post has red, so that equal positions
    /// compare equal.
    shown: [Side; MAX_POSTS],
}

impl Position {
    pub(crate) fn empty(posts: usize, sides: u8) -> Position {
        Position {
            posts: posts as u8,
            stacks: [0; MAX_POSTS],
            sides,
            shown: [Side::Red; MAX_POSTS],
        }
    }

    /// Adds a disk that is not there yet. Its stack then shows `up`, which is red for plain disks.
    pub(crate) fn put(&mut self, disk: u8, post: Post, up: Side) {
        self.stacks[post.index()] |= only(disk);
        self.shown[post.index()] = up;
    }

    pub(crate) fn posts(&self) -> impl DoubleEndedIterator<Item = Post> + Clone + use<> {
        Post::first(self.posts.into())
    }

    pub(crate) fn disks(&self) -> u8 {
        self.posts().map(|post| self.height(post)).sum()
    }

    /// How many disks lie on a post.
    pub(crate) fn height(&self, post: Post) -> u8 {
        self.stacks[post.index()].count_ones() as u8
    }

    /// A post's disks, bottom to top.
    pub(crate) fn stack(&self, post: Post) -> impl Iterator<Item = u8> + use<> {
        let mut rest = self.stacks[post.index()];
        std::iter::from_fn(move || {
            let disk = rest.checked_ilog2()? as u8 + 1;
            rest &= !only(disk);
            Some(disk)
        })
    }

    pub(crate) fn top(&self, post: Post) -> Option<u8> {
        let stack = self.stacks[post.index()];
        (stack != 0).then(|| stack.trailing_zeros() as u8 + 1)
    }

    pub(crate) fn post_of(&self, disk: u8) -> Option<Post> {
        let disk = (1..=MAX_DISKS).contains(&disk).then(|| only(disk))?;
        self.posts().find(|p| self.stacks[p.index()] & disk != 0)
    }

    /// The side that a post's disks show; `None` if it is empty or they are plain.
    pub(crate) fn side(&self, post: Post) -> Option<Side> {
        let shows = self.sides > 1 && self.stacks[post.index()] != 0;
        shows.then_some(self.shown[post.index()])
    }

    /// The post that holds every disk, if one does.
    pub(crate) fn tower_post(&self) -> Option<Post> {
        let disks = self.disks();
        self.posts().find(|&post| self.height(post) == disks)
    }

    /// Whether both have the same posts, disks and sort of disk.
    pub(crate) fn is_like(&self, other: &Position) -> bool {
        let shape = |p: &Position| (p.posts, p.disks(), p.sides);
        shape(self) == shape(other)
    }

    /// The position after a move that is known to be legal.
    #[must_use]
    pub(crate) fn after(&self, made: DiskMove) -> Position {
        self.carried(made, self.shown[made.from.index()].turned(1, self.sides))
    }

    /// The position from which that move led here. No move need lead back to it.
    #[must_use]
    pub(crate) fn before(&self, made: DiskMove) -> Position {
        let up = self.shown[made.to.index()].turned_back(self.sides);
        self.carried(made.reversed(), up)
    }

    #[must_use]
    pub(crate) fn shifted(&self, shift: &Shift) -> Position {
        let mut shifted = Position {
            stacks: shift.restack(self.stacks),
            ..*self
        };
        if self.sides > 1 {
            for post in self.posts() {
                let up = shifted.top(post).and_then(|top| {
                    let was = self.shown[self.post_of(top)?.index()];
                    Some(was.turned(shift.turns(top, self.sides), self.sides))
                });
                shifted.shown[post.index()] = up.unwrap_or(Side::Red);
            }
        }
        shifted
    }

    fn carried(mut self, way: DiskMove, up: Side) -> Position {
        let from = way.from.index();
        self.stacks[from] &= !only(way.disk);
        if self.stacks[from] == 0 {
            self.shown[from] = Side::Red;
        }
        self.put(way.disk, way.to, up);
        self
    }
}
