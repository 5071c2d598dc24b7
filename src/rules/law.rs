use super::{DiskMove, MAX_POSTS, Move, Position, Post, RouteSet, Side, named};

named! {
    /// Which tower. Ionah and Hanoi share their rules and differ in picture and words.
    pub enum Kind {
        Ionah = "ionah",
        Hanoi = "hanoi",
        Magnetic = "magnetic",
    }
}

named! {
    /// The rule that a move breaks. The rules are checked in this order.
    #[derive(thiserror::Error)]
    pub enum Refusal {
        #[error("there is no disk to take")]
        Empty = "empty",
        #[error("the disk must go to another post")]
        SamePost = "same-post",
        #[error("the routes do not lead that way")]
        Route = "route",
        #[error("a disk may not land on one with a lower number")]
        Size = "size",
        #[error("equal colours may not touch")]
        Magnet = "magnet",
    }
}

/// What decides whether a move is legal. A [`Puzzle`](super::Puzzle) holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) kind: Kind,
    /// 1 unless the kind is magnetic.
    pub(crate) sides: u8,
    pub(crate) routes: RouteSet,
    pub(crate) post_count: usize,
    pub(crate) bases: [Option<Side>; MAX_POSTS],
}

impl Rules {
    /// How many sides a disk has: 1 if it is plain, 2 for a magnet, 3 or 4 for a plate.
    pub fn sides(&self) -> u8 {
        self.sides
    }

    pub(crate) fn magnetic(&self) -> bool {
        self.kind == Kind::Magnetic
    }

    pub(crate) fn posts(&self) -> impl DoubleEndedIterator<Item = Post> + Clone + use<> {
        Post::first(self.post_count)
    }

    pub(crate) fn last_post(&self) -> Post {
        Post::ALL[self.post_count - 1]
    }

    pub(crate) fn post_named(&self, letter: char) -> Option<Post> {
        Post::from_letter(letter).filter(|&post| post <= self.last_post())
    }

    /// The colour of a post's base; `None` if it is neutral.
    pub(crate) fn base_side(&self, post: Post) -> Option<Side> {
        self.bases[post.index()]
    }

    /// The bases as the `bases` option writes them: `RNB`.
    pub(crate) fn base_letters(&self) -> String {
        let letter = |post| self.base_side(post).map_or('N', Side::letter);
        self.posts().map(letter).collect()
    }

    /// What a post's top disk shows, else its base.
    pub(crate) fn post_side(&self, position: &Position, post: Post) -> Option<Side> {
        position.side(post).or(self.base_side(post))
    }

    /// Finds the disk that a move takes.
    ///
    /// # Errors
    /// The first rule that the move breaks.
    pub(crate) fn check(&self, position: &Position, wanted: Move) -> Result<DiskMove, Refusal> {
        let Move { from, to } = wanted;
        let disk = position.top(from).ok_or(Refusal::Empty)?;
        if from == to {
            return Err(Refusal::SamePost);
        }
        if !self.allows(from, to) {
            return Err(Refusal::Route);
        }
        if position.top(to).is_some_and(|top| top < disk) {
            return Err(Refusal::Size);
        }
        // For two sides this is the magnet rule: unlike faces touch when like ones are up.
        let landing = position.side(from).map(|up| up.turned(1, self.sides));
        if self
            .post_side(position, to)
            .is_some_and(|shown| Some(shown) != landing)
        {
            return Err(Refusal::Magnet);
        }
        Ok(wanted.of(disk))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// The first rule that the move breaks.
    pub(crate) fn apply(&self, position: &Position, wanted: Move) -> Result<Position, Refusal> {
        Ok(position.after(self.check(position, wanted)?))
    }

    pub(crate) fn legal_moves(&self, position: &Position) -> impl Iterator<Item = DiskMove> {
        self.allowed_moves()
            .filter_map(|wanted| self.check(position, wanted).ok())
    }

    /// The positions from which one move leads to this one.
    pub(crate) fn origins(&self, position: &Position) -> impl Iterator<Item = Position> {
        self.allowed_moves().filter_map(|way| {
            let made = way.of(position.top(way.to)?);
            let showed = position.side(way.to).map(|up| up.turned_back(self.sides));
            let lay_there = position.top(way.from).is_none_or(|top| top > made.disk)
                && self
                    .post_side(position, way.from)
                    .is_none_or(|shown| Some(shown) == showed);
            lay_there.then(|| position.before(made))
        })
    }

    /// The sides that a stack may show on a post. Plain disks count as red.
    pub(crate) fn sides_on(&self, post: Post) -> &'static [Side] {
        match self.base_side(post) {
            None => &Side::ALL[..self.sides.into()],
            Some(base) => std::slice::from_ref(&Side::ALL[base.index()]),
        }
    }

    pub(crate) fn tower(&self, disks: u8, post: Post, up: Side) -> Position {
        let mut tower = Position::empty(self.post_count, self.sides);
        (1..=disks).for_each(|disk| tower.put(disk, post, up));
        tower
    }
}
