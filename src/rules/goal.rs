use super::{MAX_POSTS, Position, Post};
use std::fmt;

/// What counts as solved. Prints as the `goal` option writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The whole tower on any post that is marked, whichever colour is up.
    Posts([bool; MAX_POSTS]),
    Position(Position),
}

impl Goal {
    pub(crate) fn any_of(posts: impl Iterator<Item = Post>) -> Goal {
        let mut marked = [false; MAX_POSTS];
        posts.for_each(|post| marked[post.index()] = true);
        Goal::Posts(marked)
    }

    /// The goal posts; none if the goal is a position.
    pub fn posts(&self) -> impl DoubleEndedIterator<Item = Post> {
        Post::first(MAX_POSTS)
            .filter(move |post| matches!(self, Goal::Posts(marked) if marked[post.index()]))
    }

    pub fn reached(&self, position: &Position) -> bool {
        match self {
            Goal::Posts(marked) => position.tower_post().is_some_and(|p| marked[p.index()]),
            Goal::Position(goal) => goal == position,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::Posts(_) => self.posts().try_for_each(|post| post.fmt(f)),
            Goal::Position(position) => position.fmt(f),
        }
    }
}
