use super::{Colour, DiskMove, MAX_POSTS, Move, Position, Post};

/// Which tower. Ionah and Hanoi share their rules and differ in picture and words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ionah,
    Hanoi,
    Magnetic,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Ionah, Kind::Hanoi, Kind::Magnetic];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Ionah => "ionah",
            Kind::Hanoi => "hanoi",
            Kind::Magnetic => "magnetic",
        }
    }
}

/// Between which posts a disk may travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routes {
    Any,
    /// To a neighbour only.
    Adjacent,
    /// One post to the right, and from the last to the first.
    Cyclic,
}

impl Routes {
    pub const ALL: [Routes; 3] = [Routes::Any, Routes::Adjacent, Routes::Cyclic];

    pub fn name(self) -> &'static str {
        match self {
            Routes::Any => "any",
            Routes::Adjacent => "adjacent",
            Routes::Cyclic => "cyclic",
        }
    }

    pub(crate) fn allow(self, from: Post, to: Post, posts: usize) -> bool {
        match self {
            Routes::Any => true,
            Routes::Adjacent => from.index().abs_diff(to.index()) == 1,
            Routes::Cyclic => (from.index() + 1) % posts == to.index(),
        }
    }
}

/// The rule that a move breaks. The rules are checked in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no disk to take")]
    Empty,
    #[error("the disk must go to another post")]
    SamePost,
    #[error("the routes do not lead that way")]
    Route,
    #[error("a disk may not land on one with a lower number")]
    Size,
    #[error("equal colours may not touch")]
    Magnet,
}

impl Refusal {
    pub fn name(self) -> &'static str {
        match self {
            Refusal::Empty => "empty",
            Refusal::SamePost => "same-post",
            Refusal::Route => "route",
            Refusal::Size => "size",
            Refusal::Magnet => "magnet",
        }
    }
}

/// What decides whether a move is legal. A [`Puzzle`](super::Puzzle) holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) kind: Kind,
    pub(crate) routes: Routes,
    pub(crate) post_count: usize,
    pub(crate) bases: [Option<Colour>; MAX_POSTS],
}

impl Rules {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn routes(&self) -> Routes {
        self.routes
    }

    pub fn magnetic(&self) -> bool {
        self.kind == Kind::Magnetic
    }

    pub fn posts(&self) -> impl DoubleEndedIterator<Item = Post> + Clone + use<> {
        Post::first(self.post_count)
    }

    pub(crate) fn last_post(&self) -> Post {
        Post::ALL[self.post_count - 1]
    }

    pub(crate) fn post_named(&self, letter: char) -> Option<Post> {
        Post::from_letter(letter).filter(|&post| post <= self.last_post())
    }

    /// The colour of a post's base; `None` if it is neutral.
    pub fn base(&self, post: Post) -> Option<Colour> {
        self.bases[post.index()]
    }

    /// The bases as the `bases` option writes them: `RNB`.
    pub fn base_letters(&self) -> String {
        let letter = |post| self.base(post).map_or('N', Colour::letter);
        self.posts().map(letter).collect()
    }

    /// What a post's top disk shows, else its base.
    pub fn post_colour(&self, position: &Position, post: Post) -> Option<Colour> {
        position.colour(post).or(self.base(post))
    }

    /// Finds the disk that a move takes.
    ///
    /// # Errors
    /// The first rule that the move breaks.
    pub fn check(&self, position: &Position, wanted: Move) -> Result<DiskMove, Refusal> {
        let Move { from, to } = wanted;
        let disk = position.top(from).ok_or(Refusal::Empty)?;
        if from == to {
            return Err(Refusal::SamePost);
        }
        if to > self.last_post() || !self.routes.allow(from, to, self.post_count) {
            return Err(Refusal::Route);
        }
        if position.top(to).is_some_and(|top| top < disk) {
            return Err(Refusal::Size);
        }
        // The disk turns over, so the face that is up now is the one that touches.
        let touching = position.colour(from);
        if touching.is_some() && touching == self.post_colour(position, to) {
            return Err(Refusal::Magnet);
        }
        Ok(wanted.of(disk))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// The first rule that the move breaks.
    pub fn apply(&self, position: &Position, wanted: Move) -> Result<Position, Refusal> {
        Ok(position.after(self.check(position, wanted)?))
    }

    pub fn legal_moves(&self, position: &Position) -> impl Iterator<Item = DiskMove> {
        self.posts()
            .flat_map(|from| self.posts().map(move |to| Move::new(from, to)))
            .filter_map(|wanted| self.check(position, wanted).ok())
    }

    /// The colours that a stack may show on a post. Plain disks count as red.
    pub(crate) fn colours_on(&self, post: Post) -> &'static [Colour] {
        match self.base(post) {
            None if self.magnetic() => &Colour::BOTH,
            None | Some(Colour::Red) => &[Colour::Red],
            Some(Colour::Blue) => &[Colour::Blue],
        }
    }

    pub(crate) fn tower(&self, disks: u8, post: Post, up: Colour) -> Position {
        let mut tower = Position::empty(self.post_count, self.magnetic());
        (1..=disks).for_each(|disk| tower.put(disk, post, up));
        tower
    }
}
